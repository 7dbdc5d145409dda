"""Boruta (Kursa and Rudnicki, J Stat Softw 2010), with the defaults of its R package."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.stats import binom

from covidml.models.permutation_forest import binned, permutation_losses

TREES, ROUNDS = 500, 100
_LEVEL = 0.01
_FEWEST_SHADOWS = 5


class Ranking(NamedTuple):
    """Each variable's median importance while it was in play, and whether it was confirmed."""

    importance: pd.Series
    confirmed: pd.Series


def decide(hits: np.ndarray, rounds: int) -> np.ndarray:
    """1 to confirm each variable, -1 to reject it or 0, by binomial tests with Bonferroni's bound.

    >>> decide(np.array([9, 8, 1, 0]), rounds=9)
    array([ 1,  0,  0, -1])
    """
    level = _LEVEL / len(hits)
    confirm, reject = binom.sf(hits - 1, rounds, 0.5) < level, binom.cdf(hits, rounds, 0.5) < level
    return confirm.astype(int) - reject


def boruta(
    rows: pd.DataFrame, outcome: ArrayLike, *, trees: int = TREES, rounds: int = ROUNDS, seed: int
) -> Ranking:
    """Grow forests on the variables and their shuffled copies, until each variable is decided.

    A variable scores a hit when it beats the best copy, and leaves once it is rejected. Importance
    is the Z score of the accuracy that the trees lose when a variable is shuffled.
    """
    rng, bins = np.random.default_rng(seed), binned(rows)
    hits, decisions = np.zeros((2, bins.shape[1]), dtype=int)
    history = np.full((rounds, bins.shape[1]), np.nan)
    for done, importance in enumerate(history, start=1):
        in_play = decisions >= 0
        real = shadows = bins[:, in_play]
        while shadows.shape[1] < _FEWEST_SHADOWS:
            shadows = np.hstack([shadows, shadows])
        both = np.hstack([real, rng.permuted(shadows, axis=0)])
        scores = _z_scores(permutation_losses(both, outcome, trees=trees, rng=rng))
        importance[in_play], of_shadows = np.split(scores, [in_play.sum()])
        hits += importance > of_shadows.max()
        decisions = np.where(decisions == 0, decide(hits, done), decisions)
        if decisions.all():
            break
    medians = np.nanmedian(history, axis=0)
    return Ranking(pd.Series(medians, rows.columns), pd.Series(decisions > 0, rows.columns))


def importance_of(rows: ArrayLike, outcome: ArrayLike, *, trees: int, seed: int) -> np.ndarray:
    """Boruta's measure from one forest: enough to rank variables, though not to confirm them."""
    rng = np.random.default_rng(seed)
    return _z_scores(permutation_losses(binned(rows), outcome, trees=trees, rng=rng))


def _z_scores(losses: np.ndarray) -> np.ndarray:
    error = losses.std(axis=0) / np.sqrt(len(losses))
    return losses.mean(axis=0) / np.where(error > 0, error, 1)
