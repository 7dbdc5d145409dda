"""Whether risks mean what they say, how to mend them, and what acting on them is worth."""

from typing import Literal

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.special import expit

from covidml.data.disclosure import inner_range, pooled, protected
from covidml.errors import InputError, unknown
from covidml.evaluation.bootstrap import RESAMPLES, Bootstrap, summarise
from covidml.evaluation.choices import GRID
from covidml.evaluation.counts import counts_at
from covidml.evaluation.metrics import FOLD, columns, groups
from covidml.evaluation.smoothing import fit_logistic, logit

CALIBRATION = [
    "observed_over_expected",
    "calibration_intercept",
    "calibration_slope",
    "calibration_error",
    "brier",
]


def calibration_curve(
    predictions: pd.DataFrame, *, resamples: int = RESAMPLES, seed: int = 0
) -> pd.DataFrame:
    """Each model's smoothed curve over the central 98% of its risks.

    The columns are model, risk, value, low and high. The curve is a logistic fit on a
    restricted cubic spline of the logit with four knots, averaged over repeats.
    """
    bootstrap = Bootstrap(predictions, resamples=resamples, seed=seed)

    def curve(rows: pd.DataFrame) -> pd.DataFrame:
        risk = np.linspace(*inner_range(rows.set_index("patient")["risk"], 0.01))
        draws = bootstrap.apply(rows, lambda sample: sample.smoother.curve(risk).T)
        return pd.DataFrame(map(summarise, draws), index=pd.Index(risk, name="risk"))

    curves = {model: curve(rows) for model, rows in predictions.groupby("model", sort=False)}
    return pd.concat(curves, names=["model"]).reset_index()


def fit_recalibration(
    outcome: ArrayLike, x: ArrayLike, method: Literal["logistic", "intercept"] = "logistic"
) -> tuple[float, float]:
    """a and b in logit P(outcome) = a + b x, where x is a score or the logit of a risk.

    "intercept" holds b at 1. "logistic" uses Platt's targets, (m + 1) / (m + 2) for m events
    and 1 / (n + 2) for n others, which keep the fit finite under separation. Both are NaN
    with one class.
    """
    if method not in ("logistic", "intercept"):
        raise unknown("recalibration", method, ["logistic", "intercept"])
    y, x = np.asarray(outcome, dtype=float), np.asarray(x, dtype=float)
    events, others, ones = y.sum(), (1 - y).sum(), np.ones((1, len(y)))
    if not events or not others:
        return np.nan, np.nan
    if method == "intercept":
        return float(fit_logistic(ones.T, y[None], ones, offset=x)[0, 0]), 1.0
    target = np.where(y == 1, (events + 1) / (events + 2), 1 / (others + 2))
    centre, scale = x.mean(), x.std() if np.ptp(x) else np.inf
    slope, level = fit_logistic(np.vander((x - centre) / scale, 2), target[None], ones)[0]
    return float(level - slope * centre / scale), float(slope / scale)


def recalibrate(
    predictions: pd.DataFrame,
    on: pd.DataFrame | None = None,
    method: Literal["logistic", "intercept"] = "logistic",
) -> pd.DataFrame:
    """The predictions with each score or risk mapped to a probability.

    Each fold's mapping is fitted on the same model, repeat and fold of `on` (validation or
    local patients), or else on the repeat's other folds, and never on the fold's own patients.
    Outputs within [0, 1] enter as logits, and points as they are. Thresholds are dropped,
    since they belong to the old scale.
    """
    source, keys = (predictions, FOLD[:2]) if on is None else (on, FOLD)
    outcome, source_risk, _ = columns(source)
    risk, mapped = columns(predictions)[1], np.empty(len(predictions))
    pools = dict(zip(*groups(source, keys), strict=True))
    for fold, rows in zip(*groups(predictions, FOLD), strict=True):
        pool = pools.get(fold[: len(keys)], rows[:0])
        pool = pool[~source["patient"].iloc[pool].isin(predictions["patient"].iloc[rows])]
        if not pool.size:
            raise InputError(
                f"No patients held apart to recalibrate model, repeat and fold {fold} on. "
                "Expected other folds, or validation predictions."
            )
        x = np.concatenate([source_risk[pool], risk[rows]])
        x = logit(x) if x.min() >= 0 and x.max() <= 1 else x
        intercept, slope = fit_recalibration(outcome[pool], x[: len(pool)], method)
        mapped[rows] = expit(intercept + slope * x[len(pool) :])
    return predictions.assign(risk=mapped).drop(columns="threshold", errors="ignore")


def net_benefit(predictions: pd.DataFrame, thresholds: ArrayLike = GRID) -> pd.DataFrame:
    """(TP - FP t / (1 - t)) / n at each threshold t (Vickers and Elkin, 2006).

    A column for each model, with repeats pooled, then "Treat all" and "Treat none".
    """
    cuts = np.asarray(thresholds, dtype=float)
    if not ((cuts >= 0) & (cuts < 1)).all():
        raise InputError(f"Expected thresholds from 0 to below 1, got {cuts.tolist()}.")

    def benefit(rows: pd.DataFrame) -> np.ndarray:
        outcome, risk, _ = columns(rows)
        tp, fp, *_ = counts_at(outcome, risk, cuts)
        if protected() and np.ptp(risk):
            # Counted only between groups of patients, so that no step is one patient's.
            edges = np.unique(pooled(risk, rows["patient"]))
            at_edges = counts_at(outcome, risk, edges)
            edges = np.append(edges, np.nextafter(risk.max(), np.inf))
            tp, fp = (np.interp(cuts, edges, [*counts, 0]) for counts in at_edges[:2])
        return (tp - fp * cuts / (1 - cuts)) / len(rows)

    curves = {model: benefit(rows) for model, rows in predictions.groupby("model", sort=False)}
    curves |= {"Treat all": benefit(predictions.assign(risk=1.0)), "Treat none": 0 * cuts}
    return pd.DataFrame(curves, index=pd.Index(cuts, name="threshold"))
