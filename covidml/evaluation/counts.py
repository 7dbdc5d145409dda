"""What follows from a confusion matrix, and intervals that need only printed numbers."""

from typing import Any, NamedTuple

import numpy as np
from scipy.stats import binomtest, norm

from covidml.data.disclosure import hide, is_small
from covidml.errors import InputError, unknown
from covidml.evaluation.estimate import Estimate


def ratio(top: Any, bottom: Any) -> Any:
    """top / bottom, and NaN where bottom is zero."""
    return np.divide(top, np.where(np.equal(bottom, 0), np.nan, bottom))


class Counts(NamedTuple):
    """A confusion matrix. Its cells may be arrays: one matrix a resample or a threshold.

    >>> f"{Counts(tp=9, fp=2, fn=1, tn=8).metric('mpcd'):.2f}"
    '0.72'
    """

    tp: Any
    fp: Any
    fn: Any
    tn: Any

    def metric(self, name: str) -> Any:
        """One of COUNT_METRICS, NaN where it is undefined."""
        if name not in COUNT_METRICS:
            raise unknown("metric of a confusion matrix", name, COUNT_METRICS)
        return COUNT_METRICS[name](self)


COUNT_METRICS = {
    "tp": lambda c: c.tp,
    "fp": lambda c: c.fp,
    "fn": lambda c: c.fn,
    "tn": lambda c: c.tn,
    "accuracy": lambda c: ratio(c.tp + c.tn, sum(c)),
    "sensitivity": lambda c: ratio(c.tp, c.tp + c.fn),
    "specificity": lambda c: ratio(c.tn, c.tn + c.fp),
    "balanced_accuracy": lambda c: (c.metric("sensitivity") + c.metric("specificity")) / 2,
    "precision": lambda c: ratio(c.tp, c.tp + c.fp),
    "npv": lambda c: ratio(c.tn, c.tn + c.fn),
    "f1": lambda c: ratio(2 * c.tp, 2 * c.tp + c.fn + c.fp),
    "f2": lambda c: ratio(5 * c.tp, 5 * c.tp + 4 * c.fn + c.fp),
    "mpcd": lambda c: c.metric("sensitivity") * c.metric("specificity"),
}


def counts_at(outcome: np.ndarray, risk: np.ndarray, thresholds: np.ndarray) -> Counts:
    """The confusion matrix at each threshold; a row is positive when risk >= threshold."""
    events, others = np.sort(risk[outcome == 1]), np.sort(risk[outcome == 0])
    fn, tn = np.searchsorted(events, thresholds), np.searchsorted(others, thresholds)
    return Counts(tp=len(events) - fn, fp=len(others) - tn, fn=fn, tn=tn)


def exact_interval(successes: float, trials: float) -> Estimate:
    """A proportion of independent trials with its Clopper-Pearson interval.

    >>> f"{exact_interval(13, 14):.0%}"
    '93% (66% to 100%)'
    """
    if not 0 <= successes <= trials:
        raise InputError(f"Expected between 0 and {trials} successes, got {successes}.")
    if trials == 0:
        return Estimate(np.nan, np.nan, np.nan)
    test = binomtest(round(successes), round(trials))
    estimate = Estimate(test.statistic, *map(float, test.proportion_ci(method="exact")))
    return hide(estimate, is_small(successes, trials - successes))


def hanley_mcneil(auc: float, events: int, non_events: int) -> Estimate:
    """An AUC's interval from the class sizes alone (Hanley and McNeil, Radiology 1982).

    The variance is (A(1 - A) + (m - 1)(Q1 - A²) + (n - 1)(Q2 - A²)) / mn for m events and
    n others, where Q1 = A / (2 - A) and Q2 = 2A² / (1 + A).

    >>> f"{hanley_mcneil(0.893, 51, 58):.2f}"
    '0.89 (0.83 to 0.96)'
    """
    q1, q2 = auc / (2 - auc), 2 * auc**2 / (1 + auc)
    top = auc * (1 - auc) + (events - 1) * (q1 - auc**2) + (non_events - 1) * (q2 - auc**2)
    margin = norm.ppf(0.975) * np.sqrt(ratio(top, events * non_events))
    return Estimate(auc, *np.clip([auc - margin, auc + margin], 0, 1).tolist())


def precision_at(prevalence: float, *, sensitivity: float, specificity: float) -> float:
    """The precision that a test would have at another prevalence, by Bayes' rule.

    >>> round(precision_at(0.1, sensitivity=0.9, specificity=0.9), 3)
    0.5
    """
    found = sensitivity * prevalence
    return float(ratio(found, found + (1 - specificity) * (1 - prevalence)))
