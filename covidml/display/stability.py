"""How far one patient's risk moves between runs that differ only in their seed."""

import pandas as pd
from matplotlib.ticker import PercentFormatter

from covidml.data.disclosure import FEWEST
from covidml.display.figures.canvas import GUIDE, canvas
from covidml.display.output import say, show_figure


def show_run_to_run(predictions: pd.DataFrame, *, output: str = "risk") -> None:
    """The figure and its finding, from the predictions of `fit_averaged`."""
    runs = predictions.pivot(index=["patient", "time"], columns="repeat", values="risk")
    runs = runs.groupby("patient").first()
    each = pd.DataFrame(
        {"mean": runs.mean(axis=1), "low": runs.quantile(0.05, 1), "high": runs.quantile(0.95, 1)}
    )
    groups = max(min(len(each) // (2 * FEWEST), 20), 1)
    typical = each.groupby(pd.qcut(each["mean"].rank(method="first"), groups)).mean()

    figure, ax = canvas(None, 3.4)
    ax.plot([0, 1], [0, 1], **GUIDE)
    ax.vlines(typical["mean"], typical["low"], typical["high"], linewidth=2.5)
    ax.set(xlabel=f"A patient's {output}, as the mean of all runs", ylabel="From a single run")
    for axis in (ax.xaxis, ax.yaxis):
        axis.set_major_formatter(PercentFormatter(1) if output == "risk" else "{x:.1f}")
    show_figure(
        figure,
        f"How far one patient's {output} moves over {runs.shape[1]} runs of the network for death "
        "that differ only in their seed. A bar spans nine runs in ten, averaged over a group of "
        "like patients.",
        alt=f"Bars of the range of a patient's {output} from single runs, against the runs' mean.",
    )
    widest = typical.loc[(typical["high"] - typical["low"]).idxmax()]
    mean, low, high = (format(value, ".0%" if output == "risk" else ".2f") for value in widest)
    say(f"""
        Where the runs differ most, a patient whose mean {output} is {mean} gets from {low} to
        {high} from a single run. So the saved model averages all {runs.shape[1]}.
    """)
