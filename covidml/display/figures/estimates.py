"""Figures of values with their uncertainty."""

from collections.abc import Mapping
from textwrap import fill

import numpy as np
import pandas as pd
import seaborn as sns
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from covidml.data.disclosure import HIDDEN, is_hidden
from covidml.display.figures.canvas import GUIDE, canvas, new_figure
from covidml.evaluation.estimate import Estimate, spread
from covidml.evaluation.metrics import METRIC_LABELS


def _legend_above(ax: Axes) -> None:
    ax.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=2, fontsize="small")


def plot_intervals(
    estimates: Mapping[str, Estimate] | pd.Series,
    label: str,
    *,
    printed: Mapping[str, float] | None = None,
    reference: float | None = None,
    ax: Axes | None = None,
) -> Figure:
    """A dot and whisker for each estimate, with printed values and a reference line if given."""
    named = dict(estimates)
    figure, ax = canvas(ax, 1.1 + 0.42 * len(named))
    shown = [[np.nan] * 3 if is_hidden(each) else each for each in named.values()]
    value, low, high = np.array(shown, dtype=float).T
    rows = np.arange(len(named))
    for row in rows[list(map(is_hidden, named.values()))]:
        ax.text(0.5, row, HIDDEN, ha="center", va="center", transform=ax.get_yaxis_transform())
    ax.hlines(rows, low, high, color="C0")
    ax.plot(value, rows, "o", color="C0", label="This run, with 95% interval")
    if printed:
        marks = [printed.get(name, np.nan) for name in named]
        ax.plot(marks, rows, "D", color="black", fillstyle="none", label="Printed in the paper")
        _legend_above(ax)
    if reference is not None:
        ax.axvline(reference, **GUIDE)
    ax.set_yticks(rows, [fill(str(name), 32) for name in named])
    ax.set(xlabel=label, ylim=(len(named) - 0.5, -0.5))
    return figure


def plot_ladder(table: pd.DataFrame, metric: str) -> Figure:
    """A ladder's table: the metric after each step, and beside it what the step costs."""
    figure = new_figure(1.2 + 0.55 * len(table))
    left, right = figure.subplots(1, 2, sharey=True)
    plot_intervals(table["value"], METRIC_LABELS[metric], ax=left)
    plot_intervals(table["cost"], "Cost of the step (paired)", reference=0, ax=right)
    for ax in (left, right):
        ax.xaxis.set_major_locator(MaxNLocator(4))
    return figure


def plot_spread(
    reruns: ArrayLike, label: str, *, printed: float | None = None, ax: Axes | None = None
) -> Figure:
    """A histogram of reruns with their central 95%, and the printed value if given."""
    figure, ax = canvas(ax, 3)
    band = spread(reruns)
    ax.axvspan(band.low, band.high, color="0.88", zorder=0, label="Central 95% of reruns")
    sns.histplot(x=np.asarray(reruns, dtype=float), bins=20, ax=ax)
    if printed is not None:
        ax.axvline(printed, color="black", linestyle="--", label=f"Printed: {printed:g}")
    ax.set(xlabel=label, ylabel="Reruns")
    _legend_above(ax)
    return figure
