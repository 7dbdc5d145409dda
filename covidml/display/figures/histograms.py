"""Histograms of patients' values."""

from typing import Any

import numpy as np
import pandas as pd
import seaborn as sns
from matplotlib.axes import Axes

from covidml.data.disclosure import inner_range, pooled, protected


def plot_histogram(
    values: pd.Series, edges: np.ndarray, *, ax: Axes, hue: pd.Series | None = None, **style: Any
) -> Axes:
    """Bars between evenly spaced edges, stacked by ``hue``. The index has a level ``patient``.

    On a user's table the tails join the end bars, and thin bars are merged at their mean height.
    """
    known = values.notna().to_numpy()
    values, weights = values[known], None
    classes = None if hue is None else hue[known].reset_index(drop=True)
    if protected() and len(values):
        values = values.clip(*inner_range(values, 0))
        bars = np.digitize(values, edges[1:-1])
        patients = values.index.get_level_values("patient")
        first_bars = pooled(bars, patients, 0 if classes is None else classes)
        kept = np.append(np.unique(first_bars), bars.max() + 1)
        edges, weights = edges[kept], 1 / np.diff(kept)[kept.searchsorted(first_bars)]
    x = values.reset_index(drop=True)
    return sns.histplot(
        x=x, hue=classes, weights=weights, bins=list(edges), multiple="stack", ax=ax, **style
    )
