"""A value with its 95% interval."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from covidml.data.disclosure import HIDDEN, is_hidden

MARGIN = 0.02
"""A difference in AUC, accuracy or another share that the book counts as none."""


class Estimate(NamedTuple):
    """A value with its 95% interval. One format applies to all three numbers.

    >>> f"{Estimate(0.9, 0.851, 0.949):.0%}"
    '90% (85% to 95%)'
    """

    value: float
    low: float
    high: float

    @classmethod
    def around(cls, value: float, low: float, high: float) -> "Estimate":
        """With the interval stretched to hold the value, which one from biased draws may miss."""
        return cls(value, float(np.minimum(low, value)), float(np.maximum(high, value)))

    @property
    def is_negligible(self) -> bool:
        """Whether a difference is known to lie within `MARGIN` of zero."""
        return bool(self.low > -MARGIN and self.high < MARGIN)

    def __format__(self, spec: str) -> str:
        if is_hidden(self):
            return HIDDEN
        return f"{self.value:{spec}} ({self.low:{spec}} to {self.high:{spec}})"


def spread(reruns: ArrayLike) -> Estimate:
    """The median and the central 95% of reruns, leaving out those that are undefined.

    >>> spread(range(201))
    Estimate(value=100.0, low=5.0, high=195.0)
    """
    values = np.asarray(reruns, dtype=float)
    values = values[~np.isnan(values)]
    if not values.size:
        return Estimate(np.nan, np.nan, np.nan)
    return Estimate(*np.percentile(values, [50, 2.5, 97.5]).tolist())
