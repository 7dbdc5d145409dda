"""The book's figures. Each function returns a Figure, and those that take `ax` draw into it."""

from covidml.display.figures.curves import (
    plot_calibration,
    plot_confusion,
    plot_loss,
    plot_net_benefit,
    plot_roc,
)
from covidml.display.figures.diagram import plot_boxes
from covidml.display.figures.estimates import plot_intervals, plot_ladder, plot_spread
from covidml.display.figures.grids import plot_grid
from covidml.display.figures.histograms import plot_histogram

__all__ = [
    "plot_boxes",
    "plot_calibration",
    "plot_confusion",
    "plot_grid",
    "plot_histogram",
    "plot_intervals",
    "plot_ladder",
    "plot_loss",
    "plot_net_benefit",
    "plot_roc",
    "plot_spread",
]
