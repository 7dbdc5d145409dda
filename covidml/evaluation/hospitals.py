"""Choose and test a pooled model by leaving out whole hospitals.

The rows of a pool have a ``hospital`` level in their index, beside ``patient`` and ``time``.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd

from covidml.errors import InputError
from covidml.evaluation.crossfit import cross_fit
from covidml.evaluation.metrics import score
from covidml.evaluation.splits import Split
from covidml.models.use import training_ranges


@dataclass(frozen=True)
class LeftOut:
    """What `leave_hospitals_out` found.

    Attributes
    ----------
    losses
        A row for each hospital left out: each candidate's mean log loss in the others.
    predictions
        For each hospital, those of the candidate that its row of ``losses`` favours.
    trials
        Every candidate's predictions in each hospital left out, with a ``hospital`` column.
    final_losses
        Each candidate's mean log loss in all hospitals, to choose the final model by.
    fitted
        Each candidate's fitted copies.
    """

    losses: pd.DataFrame
    predictions: dict[str, pd.DataFrame]
    trials: pd.DataFrame
    final_losses: pd.Series
    fitted: dict[str, list[Any]]


def equal_weights(rows: pd.DataFrame) -> pd.Series:
    """A weight for each row, 1 on average, that gives every hospital the same total."""
    hospital = rows.index.get_level_values("hospital")
    sizes = hospital.value_counts()
    return pd.Series(len(rows) / len(sizes) / sizes[hospital].to_numpy(), rows.index)


def leave_hospitals_out(
    candidates: Mapping[str, Any], rows: pd.DataFrame, outcome: pd.Series
) -> LeftOut:
    """Nested validation, with hospitals of equal weight.

    The candidate for a hospital is chosen among the others alone, by leaving each of those out
    too. So each candidate is trained once without each hospital and once without each pair.
    An input that no training hospital has is blank for the tested ones too, and the others are
    held to the training hospitals' ranges, as a saved model would hold them.
    """
    hospital = rows.index.get_level_values("hospital")
    names = list(hospital.unique())
    if len(names) < 3:
        raise InputError(f"Expected at least three hospitals to leave out, got {len(names)}.")
    absences = [{*absent} for size in (1, 2) for absent in combinations(names, size)]

    # Each fold has its own copy of the rows, so that all can be trained in one stack.
    copies, weights, splits = [], [], []
    for fold, absent in enumerate(absences):
        away, positions = hospital.isin(absent), fold * len(rows) + np.arange(len(rows))
        copy = rows.loc[:, rows[~away].notna().any()].reindex(columns=rows.columns)
        for name, (low, high) in training_ranges(rows[~away]).items():
            copy.loc[away, name] = copy.loc[away, name].clip(low, high)
        copies.append(copy)
        weights.append(equal_weights(rows[~away]).reindex(rows.index))
        splits.append(Split(0, fold, positions[~away], positions[away]))
    pool, outcomes = pd.concat(copies), pd.concat([outcome] * len(copies))
    fit = cross_fit(candidates, pool, outcomes, splits, weights=pd.concat(weights))

    tested = hospital[np.concatenate([split.test for split in splits]) % len(rows)]
    trials = fit.predictions.assign(hospital=np.tile(tested, len(candidates)))
    loss = score(trials, "log_loss", ["fold", "hospital", "model"])["log_loss"].unstack()

    def mean_loss(without: Collection[str]) -> pd.Series:
        tests = [(absences.index({*without, name}), name) for name in names if name not in without]
        return loss.loc[tests, list(candidates)].mean()

    losses = pd.DataFrame({name: mean_loss([name]) for name in names}).T
    outer = trials[trials["fold"] < len(names)]
    predictions = {
        name: outer[(outer["hospital"] == name) & (outer["model"] == winner)]
        for name, winner in zip(names, losses.idxmin(axis=1), strict=True)
    }
    return LeftOut(losses, predictions, outer, mean_loss([]), fit.fitted)
