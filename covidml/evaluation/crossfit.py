"""Fit models on each split's training rows, and predict the rows that they did not see."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pickle import PicklingError
from typing import Any, NamedTuple

import joblib
import numpy as np
import pandas as pd
from sklearn import config_context
from sklearn.base import clone
from sklearn.pipeline import Pipeline

from covidml.errors import InputError
from covidml.evaluation.splits import Split
from covidml.models import NetworkClassifier, Task, fit_stack, output_of

# Networks wait to be trained together until their rows hold this many values.
_MOST_WAITING = 30_000_000


@dataclass(frozen=True)
class CrossFit:
    """What `cross_fit` found.

    Attributes
    ----------
    predictions, validation
        For the test rows and the validation rows: patient, time, repeat, fold, model, outcome
        and risk.
    fitted
        Each model's ordinary fitted estimators, in the order of the splits.
    """

    predictions: pd.DataFrame
    validation: pd.DataFrame
    fitted: dict[str, list[Any]]


class _Fold(NamedTuple):
    """One split's rows after some steps, and those steps, fitted."""

    rows: Any
    outcome: np.ndarray
    unseen: dict[str, Any]
    steps: tuple[Any, ...] = ()


def predictions_table(
    outcome: pd.Series, risk: Any, model: str, *, repeat: Any = 0, fold: Any = 0
) -> pd.DataFrame:
    """Risks of model rows, in the shape that every metric reads."""
    rows = outcome.index.to_frame(index=False)[["patient", "time"]]
    return rows.assign(
        repeat=repeat,
        fold=fold,
        model=model,
        outcome=outcome.to_numpy(),
        risk=np.asarray(risk, dtype=float),
    )


def cross_fit(
    models: Mapping[str, Any],
    rows: pd.DataFrame,
    outcome: pd.Series,
    splits: Sequence[Split],
    *,
    weights: pd.Series | None = None,
    keep: bool = True,
) -> CrossFit:
    """Fit a copy of each model on each split. All networks are trained as one stack.

    Pipelines that start with equal steps share them, so each is fitted once a split. Each split
    draws its own seed from every ``random_state``. A network is given the split's validation
    rows; where there are none, and they could not steer it, it records its loss on the test rows.

    Parameters
    ----------
    weights
        The weight of each row in the last step. They cannot pass through a sampler.
    keep
        Whether to keep the fitted models. Hundreds of deep forests fill the memory.
    """
    labels = outcome.to_numpy()
    fitted: dict[str, list[Any]] = {name: [] for name in models}
    risks: dict[tuple[str, str], list[np.ndarray]] = {}
    waiting: list[tuple[str, Task, _Fold]] = []

    def predict(name: str, model: Any, fold: _Fold) -> None:
        for part, unseen in fold.unseen.items():
            risks.setdefault((part, name), []).append(output_of(model, unseen))

    keys = {name: list(map(_key, steps_of(model)[:-1])) for name, model in models.items()}
    for split in splits:
        if len(np.unique(labels[split.train])) < 2:
            raise InputError("A training fold has patients of one outcome only. Use fewer folds.")
        parts = {"test": split.test, "validation": split.validation}
        unseen = {part: rows.iloc[held] for part, held in parts.items() if held is not None}
        done = {(): _Fold(rows.iloc[split.train], labels[split.train], unseen)}
        weight = None if weights is None else weights.to_numpy()[split.train]
        for name, template in models.items():
            model = _seeded(template, split)
            fold, last = _prepare(model, keys[name], done), steps_of(model)[-1]
            if isinstance(last, NetworkClassifier):
                part = "validation" if "validation" in unseen or last.steers else "test"
                watched = (fold.unseen[part], labels[parts[part]]) if part in unseen else None
                waiting.append((name, Task(last, fold.rows, fold.outcome, weight, watched), fold))
            else:
                extra = {} if weight is None else {"sample_weight": weight}
                with config_context(skip_parameter_validation=split is not splits[0]):
                    predict(name, last.fit(fold.rows, fold.outcome, **extra), fold)
            if keep:
                fitted[name].append(model)
        if split is splits[-1] or sum(np.size(t.rows) for _, t, _ in waiting) > _MOST_WAITING:
            fit_stack([task for _, task, _ in waiting])
            for name, task, fold in waiting:
                predict(name, task.network, fold)
            waiting.clear()

    test, validation = (
        pd.concat(
            [_table(outcome, splits, part, name, risks.get((part, name), [])) for name in models],
            ignore_index=True,
        )
        for part in ("test", "validation")
    )
    return CrossFit(test, validation, fitted)


def steps_of(*estimators: Any) -> list[Any]:
    """The estimators in one flat list, with pipelines opened at any depth and no empty steps."""
    return [step for step, _, _ in _slots(*estimators)]


def _slots(*estimators: Any) -> Iterator[tuple[Any, Any, int]]:
    """Each step that does something, the pipeline's list that holds it, and its place there."""
    for estimator in estimators:
        if not isinstance(estimator, Pipeline):
            yield from [] if estimator in (None, "passthrough") else [(estimator, None, 0)]
            continue
        for at, (_, part) in enumerate(estimator.steps):
            for step, holder, place in _slots(part):
                yield (step, estimator.steps, at) if holder is None else (step, holder, place)


def _key(step: Any) -> str:
    """Equal for equal steps. One that holds a lambda is equal only to itself."""
    try:
        return str(joblib.hash(clone(step)))
    except PicklingError:
        return str(id(step))


def _seeded(template: Any, split: Split) -> Any:
    """A copy whose seeds depend on the split, so that reruns differ in their seeds too."""
    model = clone(template)
    seeds = {
        name: int(np.random.default_rng([value, split.repeat, split.fold]).integers(2**31))
        for name, value in model.get_params().items()
        if name.endswith("random_state") and isinstance(value, int)
    }
    return model.set_params(**seeds)


def _prepare(model: Any, keys: list[str], done: dict[Any, _Fold]) -> _Fold:
    """Fit all steps but the last, taking those that another model has fitted from `done`."""
    fold = done[()]
    for position, (step, holder, place) in enumerate(list(_slots(model))[:-1]):
        key = tuple(keys[: position + 1])
        if key not in done:
            done[key] = _advance(fold, step)
        fold = done[key]
        holder[place] = (holder[place][0], fold.steps[-1])
    return fold


def _advance(fold: _Fold, step: Any) -> _Fold:
    steps = (*fold.steps, step)
    if hasattr(step, "fit_resample"):  # a sampler touches the training rows alone
        rows, outcome = step.fit_resample(fold.rows, fold.outcome)
        return _Fold(rows, outcome, fold.unseen, steps)
    rows = step.fit_transform(fold.rows, fold.outcome)
    unseen = {part: step.transform(values) for part, values in fold.unseen.items()}
    return _Fold(rows, fold.outcome, unseen, steps)


def _table(
    outcome: pd.Series, splits: Sequence[Split], part: str, name: str, risks: list[np.ndarray]
) -> pd.DataFrame:
    used = [split for split in splits if getattr(split, part) is not None]
    sizes, nothing = [len(risk) for risk in risks], np.empty(0, dtype=int)
    return predictions_table(
        outcome.iloc[np.concatenate([nothing, *(getattr(split, part) for split in used)])],
        np.concatenate([nothing, *risks]),
        name,
        repeat=np.repeat([split.repeat for split in used], sizes),
        fold=np.repeat([split.fold for split in used], sizes),
    )
