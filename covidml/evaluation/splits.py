"""Splits of model rows. They keep each patient's rows together unless asked not to.

Each function takes the outcome of the rows, whose index has a ``patient`` level.
"""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
import pandas as pd

from covidml.errors import InputError


class Split(NamedTuple):
    """Positions of rows. Validation rows are held apart from training, to make choices on."""

    repeat: int
    fold: int
    train: np.ndarray
    test: np.ndarray
    validation: np.ndarray | None = None


def _by_patient(outcome: pd.Series) -> pd.Series:
    return outcome.groupby(level="patient").max()


def _places(labels: pd.Series, rng: np.random.Generator) -> pd.Series:
    """Each unit's place in a shuffled queue with one class ahead, so that dealing stratifies."""
    queue = labels.sample(frac=1, random_state=rng).sort_values(kind="stable")
    return pd.Series(np.arange(len(queue)), queue.index)


def _evenly(places: Any, share: float) -> Any:
    """Pick this share of the places, evenly along the queue."""
    return (places * share + 1e-9) % 1 < share


def _scattered(
    place: np.ndarray, outcome: pd.Series, folds: int, rng: np.random.Generator
) -> np.ndarray:
    """New places for all but each patient's first row, which even out each class over the folds."""
    place, later = place.copy(), outcome.index.get_level_values("patient").duplicated()
    for label in outcome.unique():
        own = outcome.to_numpy() == label
        taken = np.bincount(place[own & ~later] % folds, minlength=folds)
        ranks, dealt = np.divmod(np.arange(own.sum() + folds), folds)
        free = np.flatnonzero(ranks >= taken[dealt])
        place[own & later] = rng.permutation(free[: (own & later).sum()])
    return place


def _split(repeat: int, fold: int, test: np.ndarray, apart: np.ndarray) -> Split:
    train, validation = np.flatnonzero(~test & ~apart), np.flatnonzero(~test & apart)
    return Split(repeat, fold, train, np.flatnonzero(test), validation if len(validation) else None)


def kfold(
    outcome: pd.Series,
    *,
    folds: int = 5,
    repeats: int = 1,
    seed: int = 0,
    by: Literal["patient", "row"] = "patient",
    validation: float = 0.0,
    among: Sequence[pd.Series] = (),
) -> list[Split]:
    """Repeated stratified cross-validation.

    Parameters
    ----------
    by
        With "row", a patient's first row stays in the patient's fold and the rest are scattered,
        so that the rows are stratified.
    validation
        The share of each training fold that is held apart.
    among
        The outcomes of other sets of rows. Folds are dealt once to all their patients, so that
        a patient keeps one fold across the sets.

    Examples
    --------
    >>> patients = pd.Index(list("aabbccdd"), name="patient")
    >>> splits = kfold(pd.Series([0, 0, 0, 0, 1, 1, 1, 1], patients), folds=2)
    >>> ["".join(patients[split.test]) for split in splits]
    ['aadd', 'bbcc']
    """
    known = _by_patient(pd.concat(among or [outcome]))
    if not (2 <= folds <= len(known) and repeats >= 1 and 0 <= validation < 1):
        raise InputError(
            f"Expected 2 to {len(known)} folds, at least 1 repeat and a validation share "
            f"below 1, got {folds}, {repeats} and {validation}."
        )
    others = _by_patient(outcome).drop(known.index, errors="ignore")
    patients = outcome.index.get_level_values("patient")
    splits = []
    for repeat in range(repeats):
        rng = np.random.default_rng([seed, repeat])
        place = pd.concat([_places(known, rng), _places(others, rng)])[patients].to_numpy()
        if by == "row":
            place = _scattered(place, outcome, folds, rng)
        rank, dealt = np.divmod(place, folds)
        for fold in range(folds):
            # Shifted, so that each fold holds other patients apart.
            apart = _evenly(rank + dealt + fold, validation)
            splits.append(_split(repeat, fold, dealt == fold, apart))
    return splits


def holdout(
    outcome: pd.Series,
    *,
    test: float = 0.2,
    repeats: int = 1,
    seed: int = 0,
    stratify: bool = True,
    inner_folds: int = 0,
    validation: float = 0.0,
) -> list[Split]:
    """Repeated splits into training and test patients.

    With ``inner_folds``, each repeat gives that many splits, which share its test rows and
    each hold one fold of the other patients apart. Otherwise ``validation`` is the share held
    apart.
    """
    if not (0 < test < 1 and repeats >= 1 and 0 <= validation < 1):
        raise InputError(
            "Expected a test share between 0 and 1, at least 1 repeat and a validation share "
            f"below 1, got {test}, {repeats} and {validation}."
        )
    labels, patients = _by_patient(outcome) * stratify, outcome.index.get_level_values("patient")
    splits = []
    for repeat in range(repeats):
        rng = np.random.default_rng([seed, repeat])
        tested = _evenly(_places(labels, rng) + rng.integers(len(labels)), test)
        rest = _places(labels[tested.index[~tested]], rng).reindex(patients, fill_value=0)
        apart = [rest % inner_folds == fold for fold in range(inner_folds)]
        for fold, held in enumerate(apart or [_evenly(rest, validation)]):
            splits.append(_split(repeat, fold, tested[patients].to_numpy(), held.to_numpy()))
    return splits
