"""The rule on small counts: a report on a user's table describes no group of 1 to 4 patients.

A chapter calls `protect` with each cohort that it loads. Until one is a user's, everything here
gives back what it was given, so published cohorts and twins keep their counts.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from covidml.data.cohort import Cohort
from covidml.data.public import COHORTS

FEWEST = 5
FEW = f"fewer than {FEWEST}"
HIDDEN = "[hidden]"


@dataclass
class _Run:
    protected: bool = False
    hidden_totals: set[int] = field(default_factory=set)


_run = _Run()


class Hidden(float):
    """A number that verdicts may use, and that no page or file shows."""

    def __format__(self, spec: str) -> str:
        return HIDDEN

    def __repr__(self) -> str:
        return HIDDEN


def is_private(cohort: Cohort) -> bool:
    """Whether the patients are neither published nor synthetic."""
    return not cohort.synthetic and cohort.name not in COHORTS


def protect(cohorts: Iterable[Cohort]) -> None:
    """Apply the rule from here on if any of a run's cohorts is private, and otherwise lift it."""
    _run.protected = any(map(is_private, cohorts))
    if not _run.protected:
        _run.hidden_totals.clear()


def protected() -> bool:
    """Whether the rule applies."""
    return _run.protected


@contextmanager
def exempt(cohort: Cohort | None = None) -> Iterator[None]:
    """Lift the rule for numbers that count no patients, or for this cohort if it is public."""
    before = _run.protected
    _run.protected = before and cohort is not None and is_private(cohort)
    try:
        yield
    finally:
        _run.protected = before


def is_small(*counts: float) -> bool:
    """Whether the rule forbids any of these counts. Zero describes nobody, and is shown."""
    return _run.protected and any(0 < count < FEWEST for count in counts)


def hide_total(total: int) -> None:
    """Keep a number of patients out of sentences and claims, as it is too near one on show."""
    _run.hidden_totals.add(total)


def is_hidden_total(total: float) -> bool:
    return _run.protected and total in _run.hidden_totals


def hide(value: Any, when: bool) -> Any:
    """A number or an Estimate, `Hidden` if the condition holds."""
    if not when:
        return value
    return value._make(map(Hidden, value)) if hasattr(value, "_make") else Hidden(value)


def is_hidden(value: Any) -> bool:
    """Whether a number or an Estimate is `Hidden`."""
    return isinstance(value[0] if isinstance(value, tuple) else value, Hidden)


def count_text(count: float, of: float = np.inf) -> str:
    """A count for a sentence. ``of`` is a total that the reader could subtract it from."""
    if is_small(count):
        return FEW
    return "nearly all" if is_small(of - count) else f"{count:,.0f}"


def share_of(flags: ArrayLike) -> float:
    """The share that is true among the known, `Hidden` if few are true or few are false."""
    known = pd.Series(np.asarray(flags, dtype=float)).dropna()
    return hide(known.mean(), is_small(known.sum(), (1 - known).sum()))


def without_sparse(values: pd.DataFrame) -> pd.DataFrame:
    """Model rows, blank in each column whose quartiles or mean would be a few patients' values."""
    if not _run.protected:
        return values
    enough = values.notna().groupby("patient").any().sum() >= 2 * FEWEST
    return values.loc[:, enough].reindex(columns=values.columns)


def inner_range(values: pd.Series, tail: float) -> tuple[float, float]:
    """The quantiles that cut off each tail, moved in until five patients lie at or beyond each.

    The index has a level ``patient``.
    """
    low, high = values.quantile([tail, 1 - tail])
    if _run.protected:
        each, middle = values.dropna().groupby("patient"), values.median()
        low = min(max(low, each.min().nsmallest(FEWEST).max()), middle)
        high = max(min(high, each.max().nlargest(FEWEST).min()), middle)
    return low, high


def pooled(values: ArrayLike, patients: ArrayLike, classes: ArrayLike = 0) -> np.ndarray:
    """Each value as the lowest of its group, where no group has 1 to 4 patients of any class.

    Groups are runs of neighbouring values, and equal values stay together.
    """
    values = np.asarray(values)
    if not _run.protected or not values.size:
        return values
    rows = pd.DataFrame(
        {"value": values, "patient": np.asarray(patients), "kind": np.asarray(classes)}
    )
    starts: list[Any] = []
    groups: list[defaultdict[Any, set[Any]]] = []  # the patients of each class

    def last_is_small() -> bool:
        return is_small(*map(len, groups[-1].values()))

    previous = None
    for value, patient, kind in rows.sort_values("value").itertuples(index=False):
        if not groups or (value != previous and not last_is_small()):
            starts.append(value)
            groups.append(defaultdict(set))
        groups[-1][kind].add(patient)
        previous = value
    while len(groups) > 1 and last_is_small():
        starts.pop()
        for kind, members in groups.pop().items():
            groups[-1][kind] |= members
    return np.array(starts)[np.searchsorted(starts, values, side="right") - 1]
