"""The two parts of "A stricter look" that every paper's chapter shows."""

import numpy as np
import pandas as pd

from covidml.data.disclosure import is_hidden
from covidml.display.figures import plot_calibration, plot_ladder, plot_net_benefit
from covidml.display.figures.canvas import new_figure
from covidml.display.output import join, plain, say, show_figure, show_table
from covidml.evaluation.estimate import Estimate
from covidml.evaluation.ladder import Ladder
from covidml.evaluation.metrics import METRIC_LABELS
from covidml.evaluation.report import StrictReport
from covidml.evaluation.sample_size import ANTICIPATED_AUC


def by_interval(estimate: Estimate, centre: float, *, below: str, across: str, above: str) -> str:
    """The words for where an interval lies.

    >>> by_interval(Estimate(0.8, 0.6, 1.1), 1, below="fewer", across="as many", above="more")
    'as many'
    """
    if np.isnan(estimate.low):
        return "cannot be judged on so few patients"
    return above if estimate.low > centre else below if estimate.high < centre else across


def cost_in_words(cost: Estimate) -> str:
    """What a step's paired interval allows one to say.

    >>> cost_in_words(Estimate(-0.02, -0.03, -0.01))
    'gains 0.020 (0.010 to 0.030)'
    """
    if not any(cost):
        return "changes nothing"
    gain = cost if is_hidden(cost) else Estimate(-cost.value, -cost.high, -cost.low)
    return by_interval(
        cost,
        0,
        below=f"gains {gain:.3f}",
        across=f"{'costs next to nothing' if cost.is_negligible else 'has an unclear cost'}: "
        f"{cost:z.3f}",
        above=f"costs {cost:.3f}",
    )


def show_ladder(ladder: Ladder) -> None:
    """The ladder's figure, and a sentence for each step."""
    table, label = ladder.table, METRIC_LABELS[ladder.metric]
    first, last = table["value"].iloc[[0, -1]]
    show_figure(
        plot_ladder(table, ladder.metric),
        f"{label} as the protocol changes one step at a time, each step keeping those above it. "
        "Whiskers are 95% intervals from resampling patients.",
        alt=f"{label} goes from {first.value:.3f} to {last.value:.3f} in {len(table) - 1} steps.",
    )
    steps = [f"- **{plain(step)}** {cost_in_words(c)}." for step, c in table["cost"][1:].items()]
    whole = (
        f"{label} goes from {first:.3f} to {last:.3f}. "
        f"The whole ladder {cost_in_words(ladder.total_cost)}."
    )
    say("\n".join([*steps, "", whole]))


def _show_estimates(table: pd.DataFrame, caption: str, formats: str | None = None) -> None:
    named = table.rename(columns=lambda name: METRIC_LABELS.get(name, name.capitalize()))
    named.index = named.index.set_names([name.capitalize() for name in named.index.names])
    show_table(named, caption, formats=formats and dict.fromkeys(METRIC_LABELS.values(), formats))


def _discrimination(report: StrictReport) -> None:
    _show_estimates(
        report.discrimination,
        f"Discrimination under the strict protocol, on {report.patients:,} patients of whom "
        f"{report.events:,} had the outcome. Intervals (95%) resample patients.",
    )
    lines = []
    for rival, gap in report.auc_over.items():
        verdict = by_interval(
            gap,
            0,
            below="ranks patients worse",
            across="ranks patients about as well"
            if gap.is_negligible
            else "may be better or worse",
            above="ranks patients better",
        )
        size = "" if np.isnan(gap.low) else f": the difference in AUC is {gap:z.3f}"
        lines.append(f"- Against *{plain(rival)}*, *{plain(report.model)}* {verdict}{size}.")
    say("\n".join(lines))


def _calibration(report: StrictReport) -> None:
    mapped = (
        f" The output of {join(report.scores)} is a score, so it was first mapped to a risk on "
        "patients held apart: these figures judge the mapped risk."
    )
    _show_estimates(
        report.calibration,
        "Calibration. Observed over expected and the slope are ideally 1, and the rest 0. The "
        "error is the mean distance from the smoothed curve. Noise can only add to it, so its "
        f"interval leans high.{mapped if report.scores else ''}",
    )
    figure = new_figure(3.6)
    left, right = figure.subplots(1, 2)
    plot_calibration(report.curves, ax=left)
    plot_net_benefit(report.net_benefit, ax=right)
    show_figure(
        figure,
        "Left: smoothed calibration curves with 95% bands; below the diagonal, risks are too high. "
        "Right: net benefit, in true positives a patient after the cost of false alarms.",
        alt=f"Calibration and decision curves of {join(report.calibration.index)}.",
    )
    if report.model not in report.calibration.index:
        say("Too few patients were held apart to map the score to a risk.")
        return
    ours, benefit = report.calibration.loc[report.model], report.net_benefit
    level = by_interval(
        ours["observed_over_expected"],
        1,
        below="is too high",
        across="is not clearly off",
        above="is too low",
    )
    width = by_interval(
        ours["calibration_slope"],
        1,
        below="is too wide",
        across="is not clearly off",
        above="is too narrow",
    )
    ahead = benefit[report.model] > benefit.drop(columns=report.model).max(axis=1)
    say(
        f"The average risk from *{plain(report.model)}* {level}, and the spread of its risks "
        f"{width}. Its net benefit is the highest at {ahead.sum()} of the {len(ahead)} thresholds "
        f"from {ahead.index[0]:.0%} to {ahead.index[-1]:.0%}, a count that has no interval."
    )


def _sample_size(report: StrictReport) -> None:
    size = report.sample_size
    share = report.patients / size.patients
    say(
        f"By Riley's criteria, a regression with {report.parameters} candidate parameters, at an "
        f"anticipated AUC of {ANTICIPATED_AUC} and this outcome rate, "
        f"needs **{size.patients:,.0f} patients**: {size.shrinkage:,.0f} to "
        f"keep shrinkage within 10%, {size.optimism:,.0f} to limit optimism, and "
        f"{size.overall_risk:,.0f} to know the overall risk within 5 points. This run has "
        f"{report.patients:,}, {'which is enough' if share >= 1 else 'which is too few'}. "
        "A network or a forest usually needs more than a regression."
    )


def show_strict_report(report: StrictReport) -> None:
    """Discrimination, calibration, net benefit, subgroups and sample size, with their reading."""
    _discrimination(report)
    _calibration(report)
    if report.subgroups.empty:
        say("These patients have no recorded age or sex, so there are no results by group.")
    else:
        _show_estimates(report.subgroups, "Results by age and sex, with 95% intervals.", ".2f")
    _sample_size(report)
