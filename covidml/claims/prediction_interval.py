"""Where one more rerun should fall."""

from collections.abc import Callable
from math import floor

import numpy as np
from scipy.special import stdtrit

FEWEST_RERUNS = 20
FEWEST_FOR_RANKS = 199  # The lowest and highest of these make a 99% interval.

Scale = tuple[Callable[[np.ndarray], np.ndarray], Callable[[np.ndarray], np.ndarray]]


def prediction_interval(reruns: np.ndarray, level: float) -> tuple[float, float]:
    """The interval that holds one more rerun with this probability.

    With enough reruns it lies between two of them, whatever their distribution. With fewer it is
    mean ± t s sqrt(1 + 1/n), on a scale that evens out the skew.

    >>> reruns = np.arange(1.0, 200)
    >>> prediction_interval(reruns, 0.9), prediction_interval(reruns, 0.99)
    ((10.0, 190.0), (1.0, 199.0))
    """
    count, tail = len(reruns), (1 - level) / 2
    if count >= FEWEST_FOR_RANKS:
        rank, ordered = floor(tail * (count + 1) + 1e-9), np.sort(reruns)
        return float(ordered[rank - 1]), float(ordered[-rank])
    there, back = _even_scale(reruns)
    values = there(reruns)
    half = stdtrit(count - 1, 1 - tail) * values.std(ddof=1) * np.sqrt(1 + 1 / count)
    low, high = back(values.mean() + np.array([-half, half])).round(12)
    return float(low), float(high)


def _even_scale(reruns: np.ndarray) -> Scale:
    """The arcsine for shares and the root for counts. Unlike a logarithm, both take a zero."""
    if reruns.min() < 0:
        return np.asarray, np.asarray
    if reruns.max() > 1:
        return np.sqrt, lambda roots: roots.clip(0) ** 2
    return (
        lambda shares: np.arcsin(np.sqrt(shares)),
        lambda angles: np.sin(angles.clip(0, np.pi / 2)) ** 2,
    )
