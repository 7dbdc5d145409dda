"""Figures of how models predict and train."""

from collections.abc import Mapping, Sequence
from textwrap import fill

import numpy as np
import pandas as pd
import seaborn as sns
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike
from sklearn.metrics import roc_curve

from covidml.data.disclosure import HIDDEN, pooled
from covidml.display.figures.canvas import GUIDE, canvas, line_styles, new_figure
from covidml.evaluation.metrics import gives_away, of_model, score


def plot_roc(predictions: pd.DataFrame, *, ax: Axes | None = None) -> Figure:
    """Each model's ROC curve over all its rows. The legend gives the mean AUC of its repeats."""
    figure, ax = canvas(ax, 4.5)
    auc = score(predictions, "auc")["auc"].groupby("model").mean()
    models = predictions.groupby("model", sort=False)
    for (model, rows), style in zip(models, line_styles(), strict=False):
        both = rows["outcome"].nunique() == 2
        risk = pooled(rows["risk"], rows["patient"])
        x, y = roc_curve(rows["outcome"], risk)[:2] if both else ([], [])
        ax.plot(x, y, label=f"{model} (AUC {auc[model]:.3f})", **style)
    ax.plot([0, 1], [0, 1], **GUIDE)
    ax.set(xlabel="1 − specificity", ylabel="Sensitivity")
    ax.legend(loc="lower right", fontsize="small")
    return figure


def plot_confusion(
    predictions: pd.DataFrame, *, classes: Sequence[str] = ("Survived", "Died")
) -> Figure:
    """Each model's confusion matrix: counts a repeat, shaded by their share of the row."""
    counts = score(predictions, ["tn", "fp", "fn", "tp"]).groupby("model", sort=False).mean()
    across = min(len(counts), 3)
    down = -(-len(counts) // across)
    figure = new_figure(2.6 * down)
    for place, (model, cells) in enumerate(counts.iterrows(), start=1):
        ax = figure.add_subplot(down, across, place)
        matrix = pd.DataFrame(cells.to_numpy().reshape(2, 2), index=classes, columns=classes)
        shares = matrix.div(matrix.sum(axis=1), axis=0).fillna(0)
        texts = matrix.round(1).map("{:g}".format)
        if gives_away(of_model(predictions, model), "tp"):
            shares, texts = 0 * shares, texts.map(lambda _: HIDDEN)
        sns.heatmap(shares, annot=texts, fmt="", vmin=0, vmax=1, cmap="Blues", cbar=False, ax=ax)
        ax.set(title=fill(str(model), 22), xlabel="Predicted", ylabel="Observed", aspect=1)
    return figure


def plot_calibration(curves: pd.DataFrame, *, ax: Axes | None = None) -> Figure:
    """The curves of `calibration_curve`, with their 95% bands."""
    figure, ax = canvas(ax, 4.5)
    for (model, c), style in zip(curves.groupby("model", sort=False), line_styles(), strict=False):
        ax.plot(c["risk"], c["value"], label=model, **style)
        ax.fill_between(c["risk"], c["low"], c["high"], color=style["color"], alpha=0.12, lw=0)
    ax.plot([0, 1], [0, 1], label="Perfect calibration", **GUIDE)
    ax.set(xlabel="Predicted risk", ylabel="Observed share", xlim=(0, 1), ylim=(0, 1))
    ax.legend(loc="upper left", fontsize="small")
    return figure


def plot_net_benefit(benefit: pd.DataFrame, *, ax: Axes | None = None) -> Figure:
    """The decision curves of `net_benefit`."""
    figure, ax = canvas(ax, 4)
    policies = {"Treat all": GUIDE, "Treat none": GUIDE | {"color": "black", "linestyle": ":"}}
    for name, style in zip(benefit, line_styles(), strict=False):
        ax.plot(benefit[name], label=name, **policies.get(name, style))
    top = max(benefit.max(axis=None), 0.01)
    ax.set(
        xlabel="Risk at which one would act", ylabel="Net benefit", ylim=(-0.15 * top, 1.5 * top)
    )
    ax.legend(loc="upper right", fontsize="small")
    return figure


def plot_loss(losses: Mapping[str, Sequence[ArrayLike]], *, ax: Axes | None = None) -> Figure:
    """The median and central 80% of networks' losses by epoch, among those still training.

    `losses` maps a label, such as "Validation", to one curve a network, of any lengths.
    """
    figure, ax = canvas(ax, 3.2)
    for (name, members), style in zip(losses.items(), line_styles(), strict=False):
        curves = pd.DataFrame([pd.Series(curve) for curve in members])
        low, middle, high = curves.quantile([0.1, 0.5, 0.9]).to_numpy()
        epochs = np.arange(1, len(middle) + 1)
        ax.plot(epochs, middle, label=name, **style)
        ax.fill_between(epochs, low, high, color=style["color"], alpha=0.18, lw=0)
    ax.set(xlabel="Epoch", ylabel="Loss")
    ax.legend()
    return figure
