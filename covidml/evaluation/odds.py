"""The odds ratio of one yes-or-no sign, adjusted for nothing."""

import numpy as np
from numpy.typing import ArrayLike
from statsmodels.stats.contingency_tables import Table2x2

from covidml.data.disclosure import hide, is_small
from covidml.evaluation.estimate import Estimate


def crude_odds_ratio(exposed: ArrayLike, outcome: ArrayLike) -> tuple[Estimate, float]:
    """ad / bc with Woolf's interval, and its p-value. An empty cell leaves them undefined.

    >>> ratio, p = crude_odds_ratio([1] * 30 + [0] * 30, [1] * 20 + [0] * 30 + [1] * 10)
    >>> f"{ratio:.2f}, p = {p:.3f}"
    '4.00 (1.37 to 11.70), p = 0.011'
    """
    cell = 2 * np.asarray(exposed, dtype=int) + np.asarray(outcome, dtype=int)
    counts = np.bincount(cell, minlength=4).reshape(2, 2)
    if not counts.all():
        return Estimate(np.nan, np.nan, np.nan), np.nan
    table = Table2x2(counts)
    ratio = Estimate(*map(float, (table.oddsratio, *table.oddsratio_confint())))
    return hide(ratio, is_small(*counts.ravel())), float(table.oddsratio_pvalue())
