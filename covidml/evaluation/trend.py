"""Whether a rate rises at every step through ordered groups."""

from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike
from statsmodels.stats.proportion import confint_proportions_2indep

from covidml.evaluation.estimate import Estimate


def rises(events: ArrayLike, sizes: ArrayLike) -> list[Estimate]:
    """Each group's rate minus that of the group before, with Newcombe's 95% interval."""
    steps = []
    for before, after in pairwise(np.column_stack([events, sizes])):
        low, high = confint_proportions_2indep(*after, *before, method="newcomb")
        rise = after[0] / after[1] - before[0] / before[1]
        steps.append(Estimate(float(rise), float(low), float(high)))
    return steps


def smallest(steps: list[Estimate]) -> Estimate:
    """The least step: clearly above zero only if every step is, and clearly below if any is.

    >>> f"{smallest(rises([10, 50, 90], [100, 100, 100])):.2f}"
    '0.40 (0.28 to 0.51)'
    """
    if not steps:
        return Estimate(np.nan, np.nan, np.nan)
    return Estimate(*np.min(steps, axis=0).tolist())
