"""Remarks on a table: what was done to its values, repeated patients, and leaks of the outcome.

Notes and cohort warnings go into reports, so they hold counts and our own labels, never a user's
text, and ``write`` puts each count into words. Column warnings quote the table, and are for the
terminal.
"""

from collections.abc import Callable, Iterator

import numpy as np
import pandas as pd

from covidml.data.tables.reading import Reading
from covidml.data.tables.text import first_of, present
from covidml.data.variables import OUTCOMES, VARIABLES, label

# The best single marker in the public cohorts reaches about 0.93 on first values.
LEAKING_VALUE = 0.98
LEAKING_GAP = 0.9
OUTCOME_WORDS = {"death": "death", "icu": "ICU admission"}

Write = Callable[[int], str]
_in_full: Write = "{:,}".format


def deduced_units(reading: Reading) -> Iterator[str]:
    """The units that the table does not state."""
    if deduced := [
        f"{label(content.variable, unit=False)} in {content.unit}"
        for content in reading.contents
        if content.unit and not content.unit_was_stated and content.variable != "age"
    ]:
        yield f"Where the table states no unit, only one fits the values: {'; '.join(deduced)}."
    bases = [str(each.unit)[-3:] for each in reading.contents if each.variable == "d_dimer"]
    if set(bases) - {"FEU", "DDU"}:
        yield (
            "D-dimer's unit names no basis, so it is read as FEU. If the assay reports DDU, which "
            "are half as high, write DDU in the unit."
        )


def value_notes(reading: Reading, write: Write = _in_full) -> Iterator[str]:
    """What was deduced, set aside or read at a limit."""
    yield from deduced_units(reading)
    contents = [content for content in reading.contents if content.variable in VARIABLES.index]
    fate = "kept, as the mapping asks" if reading.mapping.keep_implausible else "treated as missing"
    names = [label(content.variable, unit=False) for content in contents]
    for sentence, counts in {
        f"Implausible values were {fate}": [len(content.implausible) for content in contents],
        "Cells with no number were treated as missing": [len(c.unreadable) for c in contents],
        "Values past an assay's limit were read as that limit": [c.censored for c in contents],
    }.items():
        totals = pd.Series(counts).groupby(names).sum()
        if listed := "; ".join(f"{name}, {write(n)}" for name, n in totals.items() if n):
            yield f"{sentence}: {listed}."


def cohort_warnings(reading: Reading, write: Write = _in_full) -> Iterator[str]:
    """Repeated patients, and variables or gaps that give an outcome away."""
    measured = _first_results(reading)
    facts = reading.patients.filter(VARIABLES.index).reset_index(drop=True)
    first = pd.concat([facts, measured], axis=1)

    yield from repeated_ids(reading, write)
    yield from _odd_dates(reading, write)
    if twins := first[measured.count(axis=1) >= 5].duplicated().sum():
        yield (
            f"Repeated patients: {write(twins)} have the same values as another patient. If they "
            "were entered twice, a model can be tested on patients that it was trained on."
        )
    for name, outcome in _outcomes(reading):
        known = first.loc[outcome.index]
        for variable, values in known.items():
            if leak := _leak(values, outcome):
                what = label(variable, unit=False)
                yield f"{what} gives {name} away: {leak}. Was it known at admission?"
        if (auc := _separation(known.isna().sum(axis=1), outcome)) >= LEAKING_GAP:
            yield (
                f"The pattern of missing values gives {name} away (AUC {auc:.2f} for their "
                "number). A model would learn who was tested, and seem better than it is."
            )


def _first_results(reading: Reading) -> pd.DataFrame:
    """The first result of each variable, by the patient's number."""
    results, patients = reading.measurements, reading.patients.index
    codes, ids = pd.factorize(results["patient"])  # Millions of ids are slow to match as text.
    numbered = results["value"].set_axis(patients.get_indexer(ids)[codes])
    firsts = {
        variable: values[~values.index.duplicated()]
        for variable, values in numbered.groupby(results["variable"].array, sort=False)
    }
    return pd.DataFrame(firsts, index=range(len(patients)))


def repeated_ids(reading: Reading, write: Write = _in_full) -> Iterator[str]:
    """Ids that stand for more than one stay, or more than one person."""
    rows = reading.rows[reading.rows["patient"].duplicated(keep=False)]
    if len(rows) and reading.layout == "a row a patient":
        yield (
            f"Repeated patients: {write(rows['patient'].nunique())} ids are in more than one row. "
            "Each counts as one patient, with the first values, and an outcome if any row has it."
        )
    stable = rows.filter(["age", "sex", "admitted"]).groupby(rows["patient"])
    spread = stable.max() - stable.min()
    for name, limit, what in [
        ("sex", 0, "sex; are they different people?"),
        ("age", 1, "age; are they different people?"),
        ("admitted", pd.Timedelta(0), "admission date; their stays count as one."),
    ]:
        if name in spread and (count := (spread[name] > limit).sum()):
            yield f"Repeated patients: the rows of {write(count)} ids disagree on {what}"


def _odd_dates(reading: Reading, write: Write) -> Iterator[str]:
    stays = reading.patients.reindex(columns=["admitted", "ended"]).astype("datetime64[us]")
    admitted = stays["admitted"].dt.normalize()
    first_test = reading.rows.groupby("patient")["time"].min().reindex(stays.index)
    for what, is_odd in {
        "left hospital before their admission": stays["ended"] < admitted,
        # Windows count forward from admission, so such a result would pass for the first.
        "have results from over a week before admission": (admitted - first_test).dt.days > 7,
    }.items():
        if count := is_odd.sum():
            yield f"Dates: {write(count)} patients {what}. Are the dates right, and of one stay?"


def cell_warnings(reading: Reading) -> Iterator[str]:
    """What could not be read: the ids, or a column's cells, with where the first one is."""
    if not any(content.variable == "patient" for content in reading.contents):
        yield "No column is known as the patient's id, so each row counts as another patient."
    for content in reading.contents:
        if len(content.unreadable):
            yield (
                f"{content.column.header!r}: {len(content.unreadable):,} unreadable, treated as "
                f"missing, such as {first_of(content.unreadable)}."
            )


def column_warnings(reading: Reading) -> Iterator[str]:
    """What the table's owner should look at, beyond what a report can say."""
    yield from cell_warnings(reading)
    for content in reading.contents:
        nines = content.values.isin([999, 9999, 99999]) if content.unit else pd.Series([False])
        if nines.sum() > max(2, 0.02 * len(nines)):
            yield (
                f"{content.column.header!r} is often {content.values[nines].iloc[0]:.0f}. If that "
                "stands for a missing value, list it under `missing:` in a mapping."
            )
    for name, outcome in _outcomes(reading):
        for column in reading.ignored:
            cells = present(column.cells)
            cells = cells.set_axis(reading.patient_numbers.loc[cells.index])
            cells = cells[~cells.index.duplicated()].reindex(outcome.index)
            if leak := _leak(_ranked(cells, outcome), outcome):
                yield f"{column.header!r} gives {name} away: {leak}. It is not used; keep it so."


def _outcomes(reading: Reading) -> Iterator[tuple[str, pd.Series]]:
    """Each outcome where it is known, by the patient's number."""
    for name, outcome in reading.patients.filter(list(OUTCOMES)).reset_index(drop=True).items():
        yield OUTCOME_WORDS[name], outcome.dropna() == 1


def _ranked(cells: pd.Series, outcome: pd.Series) -> pd.Series:
    """Text as numbers: a few categories by their event rate, many as the numbers they may be."""
    if cells.nunique() <= min(20, cells.count() / 10):
        return outcome.groupby(cells).transform("mean")
    return pd.to_numeric(cells, errors="coerce").fillna(0).where(cells.notna())


def _leak(values: pd.Series, outcome: pd.Series) -> str | None:
    known = values.notna()
    if (auc := _separation(known, outcome)) >= LEAKING_GAP:
        return f"whether it is missing has an AUC of {auc:.2f}"
    if (auc := _separation(values[known], outcome[known])) >= LEAKING_VALUE:
        return f"alone, it has an AUC of {auc:.2f}"
    return None


def _separation(values: pd.Series, outcome: pd.Series) -> float:
    """The AUC in whichever direction is higher, by ranks; none where chance could make it 1."""
    events, others = outcome.sum(), (~outcome).sum()
    if min(events, others) < 5 or events + others < 20:
        return np.nan
    auc = (values.rank()[outcome].mean() - (events + 1) / 2) / others
    return max(auc, 1 - auc)
