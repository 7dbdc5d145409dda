"""Intervals that resample patients, never rows.

The statistic is the metric of each repeat, its folds pooled, averaged over the repeats where
it is defined. A patient drawn twice counts twice in every row and every repeat, so repeats
steady the value without narrowing the interval as new patients would. The fitted models are
held fixed: the interval covers the choice of test patients, not of training patients.
"""

from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd

from covidml.data.disclosure import hide
from covidml.errors import InputError
from covidml.evaluation.counts import ratio
from covidml.evaluation.estimate import Estimate, spread
from covidml.evaluation.metrics import Sample, columns, gives_away, groups, listed, of_model

RESAMPLES = 1000
# The most weights held as floats at once.
_BLOCK = 2_000_000


class Bootstrap:
    """One set of resamples of all the patients in some tables, so that results are paired."""

    def __init__(self, *tables: pd.DataFrame, resamples: int = RESAMPLES, seed: int = 0) -> None:
        ids = pd.concat([table["patient"].drop_duplicates() for table in tables])
        # Sorted as text, so that the order of rows and tables changes no result.
        self.patients = pd.Index(sorted(ids.unique(), key=str))
        size, rng = len(self.patients), np.random.default_rng(seed)
        # The first column is the sample itself.
        self.weights = np.ones((size, resamples + 1), dtype=np.uint8)
        for draw in self.weights.T[1:]:
            draw[:] = np.bincount(rng.integers(size, size=size), minlength=size)

    def apply(
        self, predictions: pd.DataFrame, statistic: Callable[[Sample], np.ndarray]
    ) -> np.ndarray:
        """One model's statistic averaged over repeats. Resamples run along the last axis."""
        outcome, risk, threshold = columns(predictions)
        if predictions.groupby(["repeat", "fold"])["model"].nunique().max() > 1:
            names = ", ".join(map(str, predictions["model"].unique()))
            raise InputError(f"Expected the predictions of one model, got {names}.")
        patient = self.patients.get_indexer(predictions["patient"])
        total, defined = np.zeros(1), np.zeros(1)
        for rows in groups(predictions, ["repeat"])[1]:
            drawn = self.weights[patient[rows]]
            blocks = np.array_split(drawn, min(1 + drawn.size // _BLOCK, drawn.shape[1]), axis=1)
            samples = (
                Sample(outcome[rows], risk[rows], threshold[rows], block.astype(float))
                for block in blocks
            )
            values = np.concatenate([statistic(sample) for sample in samples], axis=-1)
            total, defined = total + np.nan_to_num(values), defined + ~np.isnan(values)
        return ratio(total, defined)

    def draws(self, predictions: pd.DataFrame, metrics: str | Sequence[str]) -> np.ndarray:
        """A row a metric: its value, and then its value in each resample."""
        return self.apply(predictions, lambda s: np.array([s.metric(m) for m in listed(metrics)]))

    def estimates(self, predictions: pd.DataFrame, metrics: str | Sequence[str]) -> list[Estimate]:
        """Each metric with its 95% interval, hidden if it would give back a small count."""
        return [
            hide(summarise(draws), gives_away(predictions, metric))
            for metric, draws in zip(listed(metrics), self.draws(predictions, metrics), strict=True)
        ]


def summarise(draws: np.ndarray) -> Estimate:
    """The first draw, with the central 95% of the rest unless over a fifth are undefined."""
    if np.isnan(draws[0]) or np.isnan(draws).mean() > 0.2:
        return Estimate(float(draws[0]), np.nan, np.nan)
    return Estimate.around(float(draws[0]), *spread(draws[1:])[1:])


def interval(
    predictions: pd.DataFrame, metric: str = "auc", *, resamples: int = RESAMPLES, seed: int = 0
) -> Estimate:
    """One model's metric with its 95% interval."""
    bootstrap = Bootstrap(predictions, resamples=resamples, seed=seed)
    return bootstrap.estimates(predictions, metric)[0]


def intervals(
    predictions: pd.DataFrame,
    metrics: str | Sequence[str] = "auc",
    by: str | Sequence[str] = "model",
    *,
    resamples: int = RESAMPLES,
    seed: int = 0,
) -> pd.DataFrame:
    """A table of Estimates: a column for each metric, and a row for each model or group."""
    bootstrap = Bootstrap(predictions, resamples=resamples, seed=seed)
    index, positions = groups(predictions, listed(by))
    cells = [bootstrap.estimates(predictions.iloc[rows], metrics) for rows in positions]
    return pd.DataFrame(cells, index=index, columns=listed(metrics))


def difference(
    first: pd.DataFrame,
    second: pd.DataFrame,
    metric: str = "auc",
    *,
    resamples: int = RESAMPLES,
    seed: int = 0,
) -> Estimate:
    """First minus second, paired by patient. The tables may differ in rows and in patients."""
    bootstrap = Bootstrap(first, second, resamples=resamples, seed=seed)
    return summarise(bootstrap.draws(first, metric)[0] - bootstrap.draws(second, metric)[0])


def compare(
    predictions: pd.DataFrame,
    first: str,
    second: str,
    metric: str = "auc",
    *,
    resamples: int = RESAMPLES,
    seed: int = 0,
) -> Estimate:
    """The paired difference of two models in one table, first minus second."""
    tables = of_model(predictions, first), of_model(predictions, second)
    return difference(*tables, metric, resamples=resamples, seed=seed)
