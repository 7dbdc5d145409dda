"""Whom a model may score, and with which values.

The transport chapter, ``predict`` and the calculator all go by a model's `Rules`.
book/_extra/calculator/rules.js reads the same rules, and a browser test holds the two together.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from math import ceil, floor, log10
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias

import numpy as np
import pandas as pd
from pydantic import AfterValidator, Field

from covidml.cohorts import around_admission, first_values
from covidml.cohorts.windows import HOURS_BEFORE_ADMISSION, nearest_to
from covidml.data import VARIABLES, Cohort, of_kind
from covidml.data.disclosure import FEWEST
from covidml.data.variables import MEASURED, WHITE_CELLS, is_implausible
from covidml.errors import unknown
from covidml.models.steps import Data

Columns: TypeAlias = dict[str, np.ndarray]
Phrase: TypeAlias = tuple[np.ndarray, str]
"""The rows that some words apply to, and the words."""

MAY_BE_HIGHER = "the true risk may be higher"
# A range leaves out this share of the patients at each end, and never ends on one of the last few.
OUTER_SHARE = 0.01

_CELLS = (*WHITE_CELLS, "granulocyte")  # Immature ones may be counted as neutrophils too.
_FORMULAS = {
    "share": lambda count, total: 100 * count / total,
    "count": lambda share, total: share * total / 100,
    "mean pressure": lambda systolic, diastolic: (systolic + 2 * diastolic) / 3,
}


def known_variable(name: str) -> str:
    if name not in VARIABLES.index:
        raise unknown("variable", name, VARIABLES.index)
    return name


Variable = Annotated[str, AfterValidator(known_variable)]


class Derivation(Data):
    """How a value is worked out where it was not given."""

    formula: Literal["share", "count", "mean pressure"]
    sources: tuple[Variable, Variable]


class Limit(Data):
    """The parts cannot add up to more than the whole, give or take ``rounding`` for each."""

    parts: tuple[Variable, ...]
    whole: Variable | float
    rounding: float = 0
    breach: str

    @property
    def variables(self) -> tuple[str, ...]:
        return (*self.parts, self.whole) if isinstance(self.whole, str) else self.parts


DERIVED = {
    **{
        f"{cell}_percent": Derivation(formula="share", sources=(f"{cell}_count", "wbc"))
        for cell in _CELLS
    },
    **{
        f"{cell}_count": Derivation(formula="count", sources=(f"{cell}_percent", "wbc"))
        for cell in _CELLS
    },
    "mean_arterial_pressure": Derivation(
        formula="mean pressure", sources=("systolic_bp", "diastolic_bp")
    ),
}
LIMITS = (
    *(
        Limit(parts=(f"{cell}_count",), whole="wbc", breach=f"more {cell}s than white cells")
        for cell in _CELLS
    ),
    Limit(
        parts=tuple(f"{cell}_percent" for cell in WHITE_CELLS),
        whole=100,
        rounding=0.5,
        breach="shares of the white cells that add up to over 100%",
    ),
    Limit(parts=("diastolic_bp",), whole="systolic_bp", breach="diastolic above systolic pressure"),
)


class Prepared(NamedTuple):
    """Each patient's inputs, the reason if they get no result, and what to tell them if they do."""

    inputs: pd.DataFrame
    reason: pd.Series
    note: pd.Series


class Rules(Data):
    """What a model asks of a patient. It was validated under just these rules.

    Attributes
    ----------
    hours_before, hours_after
        Results count from so long before admission to so long after it, up to the outcome.
    youngest
        The lowest age that gets a result.
    fewest_inputs
        How many inputs must be known: by default half. One must be a vital sign or a test.
    ranges
        The values that it learnt from. One beyond its range is held at the edge.
    derived, limits
        The values that are worked out from others, and those that are impossible together.
    """

    hours_before: Annotated[float, Field(ge=0)] = HOURS_BEFORE_ADMISSION
    hours_after: Annotated[float, Field(gt=0)] = 24
    youngest: float = 18
    fewest_inputs: Annotated[int, Field(ge=1)] | None = None
    ranges: dict[Variable, tuple[float, float]] = Field(default_factory=dict)
    derived: dict[Variable, Derivation] = Field(default_factory=DERIVED.copy)
    limits: tuple[Limit, ...] = Field(default_factory=lambda: LIMITS)

    @property
    def window(self) -> str:
        """When a result must have been taken, in words."""
        return (
            f"from {self.hours_before:g} hours before admission to {self.hours_after:g} after, "
            "and not after the outcome"
        )

    def fewest_of(self, inputs: Collection[str]) -> int:
        return self.fewest_inputs or ceil(len(inputs) / 2)

    def sources(self, inputs: Collection[str]) -> list[str]:
        """What these inputs can be worked out from."""
        ways = [self.derived[name] for name in inputs if name in self.derived]
        return list(dict.fromkeys(source for way in ways for source in way.sources))

    def reads(self, inputs: Collection[str]) -> list[str]:
        """The inputs, then the variables that serve to work them out or to check them."""
        checks = [name for limit in self._limits(inputs) for name in limit.variables]
        return list(dict.fromkeys([*inputs, *self.sources(inputs), *checks, "age"]))

    def rows_of(self, cohort: Cohort, inputs: Collection[str]) -> pd.DataFrame:
        """Each patient's first values from around admission, of all that `prepare` reads."""
        early = around_admission(cohort, self.hours_after, hours_before=self.hours_before)
        names = self.reads(inputs)
        linked = [limit.variables for limit in self.limits]
        linked += [way.sources for way in self.derived.values()]
        # A total is compared with its parts, so it must come from the same sample as they do.
        for total in {limit.whole for limit in self._limits(inputs)}.intersection(names):
            parts = {name for group in linked if total in group for name in group} - {total}
            early = nearest_to(early, str(total), parts.intersection(names))
        return first_values(early, names)

    def prepare(
        self, rows: pd.DataFrame, inputs: Sequence[str], required: Collection[str] = ()
    ) -> Prepared:
        """Apply the rules to model rows. A column that is absent counts as missing."""
        names = self.reads(inputs)
        given = dict(zip(names, rows.reindex(columns=names).to_numpy(float).T, strict=True))
        values, wrong, notes = self._worked_out(given, inputs)
        known = {name: ~np.isnan(values[name]) for name in inputs}

        reason, unrefused = np.full(len(rows), "", dtype=object), np.ones(len(rows), dtype=bool)
        for refusals in [
            [(applies, _implausible(name)) for name, applies in wrong.items()],
            [(values["age"] < self.youngest, f"under {self.youngest:g}")],
            list(self._breaches(values, inputs)),
            *([refusal] for refusal in self._too_little(known, required)),
        ]:
            _add(reason, refusals, among=unrefused)
            unrefused &= ~np.any([applies for applies, _ in refusals], axis=0)

        beyond = []
        for name, (low, high) in self.ranges.items():
            for edge, applies in [(low, values[name] < low), (high, values[name] > high)]:
                beyond.append((applies, f"{name} held at {_in_its_unit(edge, name)}"))
            values[name] = values[name].clip(low, high)
        is_held = np.any([applies for applies, _ in beyond], axis=0)
        note = np.full(len(rows), "", dtype=object)
        _add(note, [*notes, *beyond, (is_held, MAY_BE_HIGHER)], among=unrefused)
        return Prepared(
            pd.DataFrame({name: values[name] for name in inputs}, rows.index),
            *(pd.Series(text, rows.index, dtype=str) for text in (reason, note)),
        )

    def _worked_out(
        self, given: Columns, inputs: Collection[str]
    ) -> tuple[Columns, Columns, list[Phrase]]:
        """The plausible and derived values, the implausible ones that matter, and the notes."""
        implausible = {name: is_implausible(values, name) for name, values in given.items()}
        measured = {name: np.where(implausible[name], np.nan, given[name]) for name in given}
        # A wrong value is not a gap to fill: it may be a slip, or the sickest patient of all.
        wrong = {name: implausible[name] for name in [*inputs, "age"]}
        values, notes = dict(measured), []
        for name, way in self.derived.items():
            if not {name, *way.sources} <= given.keys():
                continue
            first, second = way.sources
            needed = np.isnan(given[name]) & ~np.isnan(given[first] + given[second])
            worked_out = _FORMULAS[way.formula](measured[first], measured[second]).round(10)
            values[name] = np.where(needed, worked_out, measured[name])
            if name in inputs:  # The others serve only the limits.
                notes.append((needed, f"{name} worked out from {first} and {second}"))
                for source in way.sources:
                    wrong[source] = wrong.get(source, False) | (needed & implausible[source])
        return values, wrong, notes

    def _limits(self, inputs: Collection[str]) -> list[Limit]:
        """The limits on an input, or on what it can be worked out from."""
        used = {*inputs, *self.sources(inputs)}
        return [limit for limit in self.limits if used.intersection(limit.variables)]

    def _breaches(self, values: Columns, inputs: Collection[str]) -> Iterator[Phrase]:
        for limit in self._limits(inputs):
            least = np.nansum([values[name] - limit.rounding for name in limit.parts], axis=0)
            whole = values[limit.whole] if isinstance(limit.whole, str) else limit.whole
            yield least.round(10) > whole, f"impossible: {limit.breach}"

    def _too_little(self, known: Columns, required: Collection[str]) -> Iterator[Phrase]:
        """Each way to fall short. The first that applies is the reason."""
        count, fewest = np.sum(list(known.values()), axis=0), self.fewest_of(known)
        yield count == 0, "none of the model's inputs"
        lacks = np.full(len(count), "", dtype=object)
        _add(lacks, [(~known[name], name) for name in required], between=", ")
        for names in set(lacks) - {""}:
            yield lacks == names, f"missing {names}"
        if results := [known[name] for name in of_kind(*MEASURED) if name in known]:
            yield ~np.any(results, axis=0), "none of its vital signs or tests"
        for few in np.unique(count[count < fewest]):
            yield (
                count == few,
                f"only {few} of its {len(known)} inputs known, and it needs {fewest}",
            )


def by_patient(rows: pd.DataFrame) -> Any:
    """Rows grouped by all of their index but the time, as a pool's hospitals can share ids."""
    return rows.groupby(level=[at for at, name in enumerate(rows.index.names) if name != "time"])


def training_ranges(rows: pd.DataFrame) -> dict[str, tuple[float, float]]:
    """The range that each continuous column of some model rows is known over.

    It runs from the 1st to the 99th percentile of the patients, and rounds both. So neither end
    is one patient's extreme value. A column that under 20 patients have gets none.

    >>> rows = pd.DataFrame({"sex": 1, "ldh": np.arange(1000.0, 0, -1) ** 1.1})
    >>> training_ranges(rows.rename_axis("patient"))
    {'ldh': (13.0, 2000.0)}
    """
    patients = by_patient(rows)
    ranges = {}
    for name in rows.columns.intersection(["age", *of_kind("vital", "marker")]):
        lowest, highest = (np.sort(patients[name].agg(end).dropna()) for end in ("min", "max"))
        if len(lowest) >= 4 * FEWEST:
            place = max(ceil(OUTER_SHARE * len(lowest)), FEWEST)
            low, high = lowest[place - 1], highest[-place]
            ranges[name] = _rounded(low, high - low), _rounded(high, high - low)
    return ranges


def _rounded(value: float, span: float) -> float:
    """To two digits, or more where the range is narrow beside the value, as for sodium."""
    size = min(abs(value), span or np.inf)
    return round(float(value), 1 - floor(log10(size))) if size else 0.0


def _in_its_unit(value: float, name: str) -> str:
    return f"{value:g} {VARIABLES.at[name, 'unit']}".strip()


@cache
def _implausible(name: str) -> str:
    low, high = VARIABLES.loc[name, ["low", "high"]]
    return f"implausible {name} (outside {low:g} to {_in_its_unit(high, name)})"


def _add(texts: np.ndarray, phrases: list[Phrase], among: Any = True, between: str = "; ") -> None:
    """Add each phrase to the text of the rows that it applies to."""
    for applies, phrase in phrases:
        rows = np.flatnonzero(applies & among)
        texts[rows] = np.where(texts[rows] == "", phrase, texts[rows] + (between + phrase))
