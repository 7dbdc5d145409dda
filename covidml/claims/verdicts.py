"""The rules that turn evidence into a verdict."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from covidml.claims.prediction_interval import FEWEST_FOR_RANKS, FEWEST_RERUNS, prediction_interval
from covidml.claims.printed import Printed
from covidml.data import Cohort
from covidml.evaluation.estimate import MARGIN, Estimate

VERDICTS = (
    "reproduced",
    "borderline",
    "not reproduced",
    "holds",
    "fails",
    "inconclusive",
    "inconsistent",
    "not tested",
)


class Verdict(NamedTuple):
    verdict: str
    reason: str


def data_kind(chapter: str, *cohorts: Cohort) -> str:
    """What a result that rests on all of these cohorts can say about a chapter's paper."""
    if any(cohort.synthetic for cohort in cohorts):
        return "synthetic"
    return "original" if all(chapter in cohort.original_of for cohort in cohorts) else "stand-in"


@dataclass(frozen=True, kw_only=True)
class Conditions:
    """How a result was obtained."""

    data: str
    quick: bool = False
    changed: tuple[str, ...] = ()
    converged: bool = True

    def obstacle(self, *, needs_original: bool) -> str | None:
        """Why the result tests nothing, if so."""
        if self.data == "synthetic":
            return "The patients are synthetic."
        if self.quick:
            return "A quick run cuts the protocol short."
        if self.changed:
            return f"The paper's protocol was changed: {', '.join(self.changed)}."
        if not self.converged:
            return "The network had not converged."
        if needs_original and self.data != "original":
            return "It needs the paper's own patients; ours is from a stand-in."
        return None


def judge_exact(printed: Printed, obtained: float) -> Verdict:
    """A count or a deterministic value must agree at the printed precision."""
    if printed.agrees(obtained):
        return Verdict("reproduced", "It agrees at the printed precision.")
    return Verdict("not reproduced", "It differs at the printed precision.")


def band_of(reruns: np.ndarray) -> Estimate:
    """The median of reruns, with the 90% prediction interval if they are enough for one."""
    if len(reruns) < FEWEST_RERUNS:
        return Estimate(float(np.median(reruns)) if len(reruns) else np.nan, np.nan, np.nan)
    return Estimate.around(float(np.median(reruns)), *prediction_interval(reruns, 0.9))


def judge_reruns(printed: Printed, reruns: np.ndarray, each: str) -> Verdict:
    """A value that depends on splits or seeds, against where one more rerun should fall."""
    count = len(reruns)
    if count < FEWEST_RERUNS:
        return Verdict("not tested", f"It needs {FEWEST_RERUNS} reruns; there were {count}.")
    band, (low, high) = band_of(reruns), prediction_interval(reruns, 0.99)
    if count < FEWEST_FOR_RANKS:  # A t-interval can leave out a value that a rerun gave.
        low, high = min(low, reruns.min()), max(high, reruns.max())
    least, greatest = printed.bounds
    is_above = printed.value >= band.value
    reached = (reruns >= least if is_above else reruns <= greatest).sum()
    side = "high" if is_above else "low"
    evidence = f"Of {count} reruns, each {each}, {reached or 'none'} came out as {side}."
    if printed.agrees(band.low, band.high):
        return Verdict("reproduced", f"It meets the 90% prediction interval. {evidence}")
    if printed.agrees(low, high):
        return Verdict("borderline", f"It meets only the 99% prediction interval. {evidence}")
    return Verdict("not reproduced", f"It is outside the 99% prediction interval. {evidence}")


def judge_difference(difference: Estimate) -> Verdict:
    """A comparison rests on the paired interval of a difference that the paper says is positive."""
    if difference.low > 0:
        return Verdict("holds", "The 95% interval lies on the claimed side of zero.")
    if difference.high < 0:
        return Verdict("fails", "The 95% interval lies on the other side of zero.")
    return Verdict("inconclusive", "The 95% interval includes zero.")


def judge_no_difference(difference: Estimate) -> Verdict:
    """A claim of "no different" rests on the paired interval and the book's one margin."""
    if difference.is_negligible:
        return Verdict("holds", f"The 95% interval lies within the margin of ±{MARGIN}.")
    if difference.low > MARGIN or difference.high < -MARGIN:
        return Verdict("fails", f"The 95% interval lies beyond the margin of ±{MARGIN}.")
    return Verdict("inconclusive", f"The 95% interval crosses the margin of ±{MARGIN}.")
