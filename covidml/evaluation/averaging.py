"""A model that does not hang on its seed: the mean of many runs on all the patients."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from covidml.evaluation.crossfit import cross_fit
from covidml.evaluation.splits import Split
from covidml.models.ensemble import SoftVote


class Averaged(NamedTuple):
    """The mean as one estimator, the fitted runs, and their predictions (a repeat a run)."""

    estimator: SoftVote
    runs: list[Any]
    predictions: pd.DataFrame


def fit_averaged(model: Any, rows: pd.DataFrame, outcome: pd.Series, *, runs: int) -> Averaged:
    """Fit a model on all the rows so many times, each with its own seeds, and average them.

    The predictions are on the training rows. They show how far runs differ, not how good they are.
    """
    everyone = np.arange(len(rows))
    splits = [Split(run, 0, everyone, everyone) for run in range(runs)]
    fit = cross_fit({"run": model}, rows, outcome, splits)
    members = {f"run {number}": each for number, each in enumerate(fit.fitted["run"])}
    return Averaged(SoftVote.of_fitted(members), fit.fitted["run"], fit.predictions)
