"""Whom a model may score, and with which values.

The transport chapter, ``predict`` and the calculator all go by a model's `Rules`.
book/_extra/calculator/rules.js reads the same rules, and a browser test holds the two together.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from math import ceil, floor, log10
from typing import Annotated, Literal, NamedTuple

import numpy as np
import pandas as pd
from pydantic import AfterValidator, Field

from covidml.cohorts import around_admission, first_values
from covidml.cohorts.windows import HOURS_BEFORE_ADMISSION
from covidml.data import VARIABLES, Cohort, of_kind
from covidml.data.variables import MEASURED, WHITE_CELLS, is_implausible
from covidml.errors import unknown
from covidml.models.steps import Data

MAY_BE_HIGHER = "the true risk may be higher"
# A range leaves out this share of the patients at each end, and never ends on one of the last few.
OUTER_SHARE, FEWEST_OUTSIDE = 0.01, 5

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
    derived: dict[Variable, Derivation] = DERIVED
    limits: tuple[Limit, ...] = LIMITS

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
        return first_values(early, self.reads(inputs))

    def prepare(
        self, rows: pd.DataFrame, inputs: Sequence[str], required: Collection[str] = ()
    ) -> Prepared:
        """Apply the rules to model rows. A column that is absent counts as missing."""
        given = rows.reindex(columns=self.reads(inputs)).astype(float)
        wrong = given.apply(lambda values: is_implausible(values, str(values.name))).astype(bool)
        values = given.mask(wrong)

        # A wrong value is not a gap to fill: it may be a slip, or the sickest patient of all.
        used, notes = wrong & wrong.columns.isin([*inputs, "age"]), []
        measured = values.copy()
        for name, way in self._derivations(given.columns).items():
            sources = list(way.sources)
            needed = given[name].isna() & given[sources].notna().all(axis=1)
            worked_out = _FORMULAS[way.formula](*(measured[each] for each in sources)).round(10)
            values[name] = measured[name].mask(needed, worked_out)
            if name in inputs:
                used[sources] |= wrong[sources].mul(needed, axis=0)
                notes.append((needed, f"{name} worked out from {' and '.join(sources)}"))

        chosen = values[list(inputs)]
        refusals = [
            _sentences([(used[name], _implausible(name)) for name in used], rows.index),
            _sentences([(values["age"] < self.youngest, f"under {self.youngest:g}")], rows.index),
            _sentences(self._breaches(values, inputs), rows.index),
            self._too_little(chosen.notna(), required),
        ]
        reason = refusals[0]
        for later in refusals[1:]:
            reason = reason.where(reason != "", later)

        held = chosen.copy()
        for name, (low, high) in self.ranges.items():
            held[name] = chosen[name].clip(low, high)
            for edge, beyond in [(low, chosen[name] < low), (high, chosen[name] > high)]:
                notes.append((beyond, f"{name} held at {_in_its_unit(edge, name)}"))
        notes.append(((held.ne(chosen) & chosen.notna()).any(axis=1), MAY_BE_HIGHER))
        return Prepared(held, reason, _sentences(notes, rows.index).where(reason == "", ""))

    def _derivations(self, known: Collection[str]) -> dict[str, Derivation]:
        """Those among these variables. Some serve only the limits."""
        ways = self.derived.items()
        return {name: way for name, way in ways if {name, *way.sources} <= set(known)}

    def _limits(self, inputs: Collection[str]) -> list[Limit]:
        """The limits on an input, or on what it can be worked out from."""
        used = {*inputs, *self.sources(inputs)}
        return [limit for limit in self.limits if used.intersection(limit.variables)]

    def _breaches(
        self, values: pd.DataFrame, inputs: Collection[str]
    ) -> Iterator[tuple[pd.Series, str]]:
        for limit in self._limits(inputs):
            parts = values[list(limit.parts)]
            whole = values[limit.whole] if isinstance(limit.whole, str) else limit.whole
            least = (parts - limit.rounding).sum(axis=1).round(10)
            yield least > whole, f"impossible: {limit.breach}"

    def _too_little(self, known: pd.DataFrame, required: Collection[str]) -> pd.Series:
        count, fewest = known.sum(axis=1), self.fewest_of(known.columns)
        results = known.filter(of_kind(*MEASURED))
        lacks = _sentences([(~known[name], name) for name in required], known.index, ", ")
        too_few = f" of its {known.shape[1]} inputs known, and it needs {fewest}"
        reasons = [
            (count == 0, "none of the model's inputs"),
            (lacks != "", "missing " + lacks),
            (~results.any(axis=1) & (results.shape[1] > 0), "none of its vital signs or tests"),
            (count < fewest, "only " + count.astype(str) + too_few),
        ]
        return pd.Series("", known.index, dtype=str).case_when(reasons)


def training_ranges(rows: pd.DataFrame) -> dict[str, tuple[float, float]]:
    """The range that each continuous column of some model rows is known over.

    It runs from the 1st to the 99th percentile of the patients, and rounds both. So neither end
    is one patient's extreme value.

    >>> rows = pd.DataFrame({"sex": 1, "ldh": np.arange(1000.0, 0, -1) ** 1.1})
    >>> training_ranges(rows.rename_axis("patient"))
    {'ldh': (13.0, 2000.0)}
    """
    # A pool's hospitals can use the same ids.
    levels = [place for place, name in enumerate(rows.index.names) if name != "time"]
    patients = rows.groupby(level=levels)
    ranges = {}
    for name in rows.columns.intersection(["age", *of_kind("vital", "marker")]):
        lowest, highest = (np.sort(patients[name].agg(end).dropna()) for end in ("min", "max"))
        if count := len(lowest):
            place = min(max(ceil(OUTER_SHARE * count), FEWEST_OUTSIDE), ceil(count / 2))
            low, high = lowest[place - 1], highest[-place]
            ranges[name] = _rounded(low, high - low), _rounded(high, high - low)
    return ranges


def _rounded(value: float, span: float) -> float:
    """To two digits, or more where the range is narrow beside the value, as for sodium."""
    size = min(abs(value), span or np.inf)
    return round(float(value), 1 - floor(log10(size))) if size else 0.0


def _in_its_unit(value: float, name: str) -> str:
    return f"{value:g} {VARIABLES.at[name, 'unit']}".strip()


def _implausible(name: str) -> str:
    low, high = VARIABLES.loc[name, ["low", "high"]]
    return f"implausible {name} (outside {low:g} to {_in_its_unit(high, name)})"


def _sentences(
    phrases: Iterable[tuple[pd.Series, str]],
    index: pd.Index,
    between: str = "; ",
) -> pd.Series:
    """For each row, the phrases that apply to it."""
    text = np.full(len(index), "", dtype=object)
    for applies, phrase in phrases:
        text[applies.to_numpy()] += between + phrase
    return pd.Series(text, index, dtype=str).str.removeprefix(between)
