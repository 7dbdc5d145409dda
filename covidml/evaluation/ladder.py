"""From a paper's protocol to one fit for the bedside, one change at a time."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import partial
from typing import Any, TypeAlias

import numpy as np
import pandas as pd

from covidml.data.disclosure import hide
from covidml.errors import InputError, unknown
from covidml.evaluation.bootstrap import RESAMPLES, Bootstrap, summarise
from covidml.evaluation.crossfit import CrossFit
from covidml.evaluation.estimate import Estimate
from covidml.evaluation.metrics import direction, gives_away
from covidml.evaluation.protocol import Protocol
from covidml.evaluation.splits import Split, kfold

Rung: TypeAlias = Protocol | pd.DataFrame


@dataclass(frozen=True)
class Ladder:
    """What `run_ladder` found.

    Attributes
    ----------
    table
        A row a step, with the Estimates `value` and `cost`. The cost is paired with the step
        before, and is positive where the metric got worse.
    total_cost
        The last step against the first.
    predictions
        Each step's test predictions, after its choice of threshold and model.
    validation
        The same for its validation rows, where it has any.
    fits, splits
        Each protocol's cross-fit, with all candidates, and its splits, to fit baselines on.
    """

    metric: str
    table: pd.DataFrame
    total_cost: Estimate
    predictions: dict[str, pd.DataFrame]
    validation: dict[str, pd.DataFrame]
    fits: dict[str, CrossFit]
    splits: dict[str, list[Split]]

    @property
    def strict(self) -> pd.DataFrame:
        """The last step's predictions."""
        return self.predictions[self.table.index[-1]]


def _rungs(paper: Rung, steps: Mapping[str, Any], first: str) -> dict[str, Rung]:
    """Each step's whole protocol: its own changes on top of all the earlier ones."""
    if first in steps:
        raise InputError(f"The step {first!r} has the name of the first rung.")
    rungs, latest = {first: paper}, paper
    known = [field.name for field in fields(Protocol)]
    for label, step in steps.items():
        if isinstance(step, Mapping):
            if not isinstance(latest, Protocol):
                raise InputError(f"The step {label!r} changes fields, but no Protocol precedes it.")
            for name in step.keys() - known:
                raise unknown("protocol field", name, known)
            step = replace(latest, **step)
        rungs[label] = step
        if isinstance(step, Protocol):
            latest = step
    return rungs


def run_ladder(
    paper: Rung,
    steps: Mapping[str, Mapping[str, Any] | Rung],
    *,
    metric: str = "auc",
    folds: int = 5,
    repeats: int = 1,
    seed: int = 0,
    resamples: int = RESAMPLES,
    first: str = "As published",
) -> Ladder:
    """Run the paper's protocol and then each step, all on the same patient folds.

    `steps` maps a label to the fields that change, to a whole Protocol, or to one model's
    ready-made predictions. Changes add up. A step that changes only a threshold or the choice
    of model fits nothing again.
    """
    sign, rungs = direction(metric), _rungs(paper, steps, first)
    protocols = {label: rung for label, rung in rungs.items() if isinstance(rung, Protocol)}
    outcomes = [protocol.outcome for protocol in protocols.values()]
    shared = partial(kfold, folds=folds, repeats=repeats, seed=seed, among=outcomes)
    fits: dict[str, CrossFit] = {}
    splits: dict[str, list[Split]] = {}
    predictions, validation = {}, {}
    for label, rung in rungs.items():
        if isinstance(rung, pd.DataFrame):
            predictions[label] = rung
            continue
        same = [(fits[done], splits[done]) for done in fits if protocols[done].fits_like(rung)]
        fits[label], splits[label] = same[0] if same else rung.fit(shared)
        predictions[label] = rung.decide(fits[label], fits[label].predictions)
        if rung.validation_share:
            validation[label] = rung.decide(fits[label], fits[label].validation)

    bootstrap = Bootstrap(*predictions.values(), resamples=resamples, seed=seed)
    draws = np.vstack([bootstrap.draws(rows, metric) for rows in predictions.values()])
    costs = -sign * np.diff(draws, axis=0, prepend=np.nan)
    # A cost would give back the hidden value on either side of it.
    hidden = pd.Series([gives_away(rows, metric) for rows in predictions.values()])
    beside_hidden = hidden | hidden.shift(fill_value=False)
    table = pd.DataFrame(
        {
            "value": list(map(hide, map(summarise, draws), hidden)),
            "cost": list(map(hide, map(summarise, costs), beside_hidden)),
        },
        index=pd.Index(rungs, name="step"),
    )
    total = hide(summarise(sign * (draws[0] - draws[-1])), hidden.iloc[[0, -1]].any())
    return Ladder(metric, table, total, predictions, validation, fits, splits)
