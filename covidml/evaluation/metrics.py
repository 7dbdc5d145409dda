"""Every metric of a predictions table, defined once, under any weights on its rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from covidml.data.disclosure import hide, is_small, protected
from covidml.errors import InputError, unknown
from covidml.evaluation.counts import COUNT_METRICS, Counts, ratio
from covidml.evaluation.smoothing import Smoother

FOLD = ["model", "repeat", "fold"]

METRIC_LABELS = {
    "tp": "True positives",
    "fp": "False positives",
    "fn": "False negatives",
    "tn": "True negatives",
    "accuracy": "Accuracy",
    "sensitivity": "Sensitivity",
    "specificity": "Specificity",
    "balanced_accuracy": "Balanced accuracy",
    "precision": "Precision",
    "npv": "Negative predictive value",
    "f1": "F1 score",
    "f2": "F2 score",
    "mpcd": "Sensitivity × specificity",
    "auc": "AUC",
    "average_precision": "Average precision",
    "brier": "Brier score",
    "log_loss": "Log loss",
    "observed_over_expected": "Observed over expected",
    "calibration_slope": "Calibration slope",
    "calibration_intercept": "Calibration intercept",
    "calibration_error": "Calibration error",
}
_LOWER_IS_BETTER = {"fp", "fn", "brier", "log_loss", "calibration_error"}
_IDEAL = {"observed_over_expected": 1, "calibration_slope": 1, "calibration_intercept": 0}


def direction(metric: str) -> int:
    """1 if more of the metric is better, and -1 if less is."""
    if metric in _IDEAL:
        raise InputError(f"{metric!r} is best at {_IDEAL[metric]}, so it cannot rank models.")
    return -1 if metric in _LOWER_IS_BETTER else 1


@dataclass
class Sample:
    """Rows under weights of shape (rows, resamples). A metric gives one value a resample."""

    outcome: np.ndarray
    risk: np.ndarray
    threshold: np.ndarray
    weights: np.ndarray

    def metric(self, name: str) -> np.ndarray:
        if name not in METRIC_LABELS:
            raise unknown("metric", name, METRIC_LABELS)
        return self.counts.metric(name) if name in COUNT_METRICS else getattr(self, name)()

    @cached_property
    def counts(self) -> Counts:
        called, event = self.risk >= self.threshold, self.outcome == 1
        cells = [called & event, called & ~event, ~called & event, ~called & ~event]
        return Counts(*np.array(cells, dtype=float) @ self.weights)

    @cached_property
    def probability(self) -> np.ndarray:
        if self.risk.min() < 0 or self.risk.max() > 1:
            raise InputError(
                f"Expected risks between 0 and 1, got {self.risk.min():g} to {self.risk.max():g}. "
                "Map a score to a risk with `recalibrate` first."
            )
        return self.risk

    @cached_property
    def smoother(self) -> Smoother:
        return Smoother(self.outcome, self.probability, self.weights)

    def _below(self, outcome: int) -> tuple[np.ndarray, np.ndarray]:
        """One class's risks in order, and the weight that lies before each position."""
        rows = np.flatnonzero(self.outcome == outcome)
        rows = rows[np.argsort(self.risk[rows])]
        before = np.zeros((len(rows) + 1, self.weights.shape[1]))
        np.cumsum(self.weights[rows], axis=0, out=before[1:])
        return self.risk[rows], before

    def auc(self) -> np.ndarray:
        """The chance that an event outranks a non-event, a tie counting half."""
        others, before = self._below(0)
        risk, weights = self.risk[self.outcome == 1], self.weights[self.outcome == 1]
        beaten = before[others.searchsorted(risk)] + before[others.searchsorted(risk, "right")]
        return ratio((weights * beaten).sum(0) / 2, weights.sum(0) * before[-1])

    def average_precision(self) -> np.ndarray:
        """The precision at each event's own risk, averaged over events."""
        (others, others_before), (events, events_before) = self._below(0), self._below(1)
        tp = events_before[-1] - events_before[events.searchsorted(events)]
        fp = others_before[-1] - others_before[others.searchsorted(events)]
        gained = np.diff(events_before, axis=0) * ratio(tp, tp + fp)
        return ratio(np.nansum(gained, axis=0), events_before[-1])

    def _mean(self, values: np.ndarray) -> np.ndarray:
        return ratio(values @ self.weights, self.weights.sum(0))

    def brier(self) -> np.ndarray:
        return self._mean((self.probability - self.outcome) ** 2)

    def log_loss(self) -> np.ndarray:
        given = np.where(self.outcome == 1, self.probability, 1 - self.probability)
        return self._mean(-np.log(np.maximum(given, np.finfo(float).eps)))

    def observed_over_expected(self) -> np.ndarray:
        return ratio(self.outcome @ self.weights, self.probability @ self.weights)

    def calibration_slope(self) -> np.ndarray:
        return self.smoother.slope()

    def calibration_intercept(self) -> np.ndarray:
        return self.smoother.intercept()

    def calibration_error(self) -> np.ndarray:
        return self.smoother.error()


def listed(names: str | Sequence[str]) -> list[str]:
    return [names] if isinstance(names, str) else list(names)


def columns(predictions: pd.DataFrame) -> np.ndarray:
    """Outcome, risk and threshold as the three rows of an array, checked."""
    if predictions.empty:
        raise InputError("Expected some predictions, got an empty table.")
    table = predictions.reindex(columns=["outcome", "risk", "threshold"]).astype(float)
    values = table.fillna({"threshold": 0.5}).to_numpy().T
    if bad := int((~np.isin(values[0], (0, 1)) | ~np.isfinite(values[1])).sum()):
        raise InputError(f"Expected an outcome of 0 or 1 and a finite risk; {bad} rows lack one.")
    return values


def groups(predictions: pd.DataFrame, by: list[str]) -> tuple[pd.Index, Iterator[np.ndarray]]:
    """The groups in order of appearance, and the positions of each one's rows."""
    for name in by:
        if name not in predictions:
            raise unknown("column", name, predictions.columns)
    grouped = predictions.groupby(by, sort=False, dropna=False)
    sizes, order = grouped.size(), np.argsort(grouped.ngroup().to_numpy(), kind="stable")
    return sizes.index, iter(np.split(order, sizes.cumsum().to_numpy()[:-1]))


def score(
    predictions: pd.DataFrame,
    metrics: str | Sequence[str] = "auc",
    by: str | Sequence[str] = ("model", "repeat"),
) -> pd.DataFrame:
    """A column for each metric and a row for each group, indexed by `by`. Undefined is NaN."""
    values, names = columns(predictions), listed(metrics)
    index, positions = groups(predictions, listed(by))
    samples = (Sample(*values[:, rows], np.ones((len(rows), 1))) for rows in positions)  # type: ignore[call-arg]
    scores = [[sample.metric(name)[0] for name in names] for sample in samples]
    return pd.DataFrame(scores, index=index, columns=names)


def gives_away(predictions: pd.DataFrame, metric: str) -> bool:
    """Whether one model's metric, beside the numbers of patients, would give back a small count."""
    if not protected():
        return False
    outcome, risk, threshold = columns(predictions)
    wrong = (risk >= threshold) != outcome
    splits = [outcome]
    if metric in COUNT_METRICS:
        # Two of these fix the whole confusion matrix. A summary of both classes alone does not.
        splits.append(wrong if metric in ("accuracy", "mpcd") else 2 * outcome + wrong)
    patients, repeats = predictions["patient"], predictions["repeat"].to_numpy()
    for split in splits:
        in_a_repeat = patients.groupby([split, repeats]).nunique().groupby(level=0).mean()
        if is_small(*in_a_repeat):
            return True
    return False


def shown_scores(predictions: pd.DataFrame, metrics: Sequence[str]) -> pd.DataFrame:
    """Each model's `score` for a page: hidden where it `gives_away` a small count."""
    scores = score(predictions, metrics, "model").astype(object)
    for (model, metric), value in scores.stack().items():
        scores.at[model, metric] = hide(value, gives_away(of_model(predictions, model), metric))
    return scores


def of_model(predictions: pd.DataFrame, model: str) -> pd.DataFrame:
    """One model's rows."""
    rows = predictions[predictions["model"] == model]
    if rows.empty:
        raise unknown("model", model, predictions["model"].unique())
    return rows
