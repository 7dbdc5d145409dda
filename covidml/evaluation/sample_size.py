"""The patients needed to develop a model of a binary outcome (Riley et al., BMJ 2020)."""

from typing import NamedTuple

import numpy as np
from scipy.special import expit, logit, xlogy
from scipy.stats import norm

from covidml.errors import InputError

ANTICIPATED_AUC = 0.8
"""What a study would plan on. Its own AUC is optimistic just when its patients are too few."""


class SampleSize(NamedTuple):
    """The patients that each criterion asks for."""

    shrinkage: float
    optimism: float
    overall_risk: float

    @property
    def patients(self) -> float:
        """The number that meets all three."""
        return float(np.max(self))


def _entropy(p: np.ndarray | float) -> np.ndarray:
    return -xlogy(p, p) - xlogy(1 - p, 1 - p)


def cox_snell_r2(auc: float, prevalence: float) -> float:
    """The R² that an AUC implies when the score is normal with equal variance in each class.

    This is the model of Riley, Van Calster and Collins (Stat Med 2021), integrated, not simulated.

    >>> round(cox_snell_r2(0.81, 0.77), 2)
    0.21
    """
    if not (0.5 < auc < 1 and 0 < prevalence < 1):
        return np.nan
    gap = np.sqrt(2) * norm.ppf(auc)
    z, weights = np.polynomial.hermite_e.hermegauss(80)
    risks = expit(logit(prevalence) + gap * (z + np.array([[gap], [-gap]]) / 2))
    left = np.array([prevalence, 1 - prevalence]) @ _entropy(risks) @ weights / weights.sum()
    return float(1 - np.exp(2 * (left - _entropy(prevalence))))


def riley_sample_size(
    *, parameters: int, prevalence: float, auc: float | None = None, r2: float | None = None
) -> SampleSize:
    """The size for shrinkage of at most 10%, optimism in Nagelkerke's R² of at most 0.05, and
    the overall risk within 0.05, from the expected AUC or Cox-Snell R².

    For a shrinkage factor S, n = parameters / ((S - 1) ln(1 - R² / S)). A model no better than
    chance, or a perfect one, gives NaN.

    >>> riley_sample_size(parameters=24, prevalence=0.174, r2=0.288)
    SampleSize(shrinkage=623.0, optimism=662.0, overall_risk=221.0)
    """
    if auc is not None and r2 is None:
        r2 = cox_snell_r2(auc, prevalence)
    elif auc is not None or r2 is None:
        raise InputError(f"Expected one of auc and r2, got auc={auc} and r2={r2}.")
    most = 1 - np.exp(-2 * _entropy(prevalence))
    if not 0 < r2 < most:
        return SampleSize(np.nan, np.nan, np.nan)
    factors = np.array([0.9, r2 / (r2 + 0.05 * most)])
    sizes = parameters / ((factors - 1) * np.log(1 - r2 / factors))
    overall = (1.96 / 0.05) ** 2 * prevalence * (1 - prevalence)
    return SampleSize(*np.ceil([*sizes, overall]).tolist())
