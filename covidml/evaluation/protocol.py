"""One way to train and test, with the shortcuts that papers take as plain fields."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
import pandas as pd
from imblearn.pipeline import make_pipeline
from sklearn.base import clone

from covidml.errors import InputError, unknown
from covidml.evaluation.choices import (
    GRID,
    apply_thresholds,
    apply_winners,
    choose_models,
    choose_thresholds,
)
from covidml.evaluation.crossfit import CrossFit, cross_fit, steps_of
from covidml.evaluation.splits import Split

_OPTIONS = {
    "split_by": ("patient", "row"),
    "threshold_on": ("fixed", "validation", "test"),
    "winner_on": ("validation", "test"),
}


def _resampled_index(sampler: Any, rows: pd.DataFrame, resampled: pd.DataFrame) -> pd.Index:
    """Real rows keep their patient, and each invented row becomes a patient of its own."""
    if hasattr(sampler, "sample_indices_"):
        return rows.index[sampler.sample_indices_]
    if not np.array_equal(resampled[: len(rows)], rows, equal_nan=True):
        raise InputError(f"Expected {sampler} to keep the real rows and add its own after them.")
    invented = [(f"synthetic row {i}", 0.0) for i in range(len(rows), len(resampled))]
    return pd.MultiIndex.from_tuples([*rows.index, *invented], names=rows.index.names)


def fit_on_all_rows(
    steps: Sequence[Any], rows: pd.DataFrame, outcome: pd.Series
) -> tuple[pd.DataFrame, pd.Series]:
    """The rows and outcome after steps that saw them all. This leaks, on purpose."""
    for step in map(clone, steps_of(*steps)):
        if hasattr(step, "fit_resample"):
            resampled, labels = step.fit_resample(rows, outcome)
            index = _resampled_index(step, rows, resampled)
            rows, outcome = resampled.set_axis(index), labels.set_axis(index)
        else:
            values = step.fit_transform(rows, outcome)
            if not isinstance(values, pd.DataFrame):
                named = hasattr(step, "get_feature_names_out")
                values = pd.DataFrame(
                    values, columns=step.get_feature_names_out() if named else None
                )
            rows = values.set_axis(rows.index)
    return rows, outcome


@dataclass(frozen=True, kw_only=True, eq=False)
class Protocol:
    """How a model is trained and tested. The defaults leak nothing.

    Attributes
    ----------
    rows, outcome
        Model rows and their outcome.
    model
        An estimator, or candidates by name, of which each fold picks a winner.
    before_split
        Transformers and samplers fitted on all rows, test rows too.
    in_folds
        Those fitted on each fold's training rows, ahead of the model.
    split_by
        With "row", a patient's rows can fall on both sides of a split.
    threshold_on, threshold, threshold_metric, threshold_grid
        The cut-off is `threshold` when "fixed", or else the best of `threshold_grid` by
        `threshold_metric` on each fold's "validation" or "test" rows.
    winner_on, winner_metric
        The rows and the metric that choose among candidates.
    validation
        The share of each training fold that is held apart. By default it is a fifth where a
        choice is made on it, and otherwise none.
    name
        The model's name in the predictions.
    """

    rows: pd.DataFrame
    outcome: pd.Series
    model: Any
    before_split: Sequence[Any] = ()
    in_folds: Sequence[Any] = ()
    split_by: Literal["patient", "row"] = "patient"
    threshold_on: Literal["fixed", "validation", "test"] = "fixed"
    threshold: float = 0.5
    threshold_metric: str = "balanced_accuracy"
    threshold_grid: Sequence[float] = tuple(GRID)
    winner_on: Literal["validation", "test"] = "validation"
    winner_metric: str = "auc"
    validation: float = 0.0
    name: str = "The paper's model"

    def __post_init__(self) -> None:
        for field, options in _OPTIONS.items():
            if getattr(self, field) not in options:
                raise unknown(field, str(getattr(self, field)), options)
        if not self.rows.index.equals(self.outcome.index):
            raise InputError(
                f"Expected rows and outcome on one index, got {len(self.rows)} rows and "
                f"{len(self.outcome)} outcomes that differ in it. Change the two together."
            )

    @property
    def candidates(self) -> Mapping[str, Any]:
        return self.model if isinstance(self.model, Mapping) else {"model": self.model}

    @property
    def validation_share(self) -> float:
        chooses = len(self.candidates) > 1 and self.winner_on == "validation"
        return self.validation or 0.2 * (chooses or self.threshold_on == "validation")

    def fits_like(self, other: "Protocol") -> bool:
        """Whether the two differ only in what is decided after fitting."""
        given = ("rows", "outcome", "model", "before_split", "in_folds")
        return all(getattr(self, name) is getattr(other, name) for name in given) and (
            (self.split_by, self.validation_share) == (other.split_by, other.validation_share)
        )

    def fit(self, deal: Callable[..., list[Split]]) -> tuple[CrossFit, list[Split]]:
        """The candidates cross-fitted on the splits that `deal`, a `kfold`, gives; and those."""
        rows, outcome = fit_on_all_rows(self.before_split, self.rows, self.outcome)
        models = {
            name: make_pipeline(*steps_of(*self.in_folds, model)) if self.in_folds else model
            for name, model in self.candidates.items()
        }
        splits = deal(outcome, by=self.split_by, validation=self.validation_share)
        return cross_fit(models, rows, outcome, splits), splits

    def decide(self, fit: CrossFit, predictions: pd.DataFrame) -> pd.DataFrame:
        """Some of the fit's predictions, with each fold's threshold and from its winner alone."""
        tables = {"test": fit.predictions, "validation": fit.validation}

        def called(rows: pd.DataFrame) -> pd.DataFrame:
            if self.threshold_on == "fixed":
                return rows.assign(threshold=self.threshold)
            searched = tables[self.threshold_on]
            chosen = choose_thresholds(searched, self.threshold_metric, self.threshold_grid)
            return apply_thresholds(rows, chosen)

        if len(self.candidates) == 1:
            return called(predictions).assign(model=self.name)
        winners = choose_models(called(tables[self.winner_on]), self.winner_metric)
        return apply_winners(called(predictions), winners, self.name)
