"""The steps from a file to patients and measurements, and the record of what was read."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import pandas as pd

from covidml.data.cohort import Cohort
from covidml.data.tables.assembly import (
    patient_rows,
    to_measurements,
    to_patients,
    with_admissions,
    with_several_stays,
)
from covidml.data.tables.contents import Content, ContentReader
from covidml.data.tables.doubts import Doubt, MappingNeeded, in_column
from covidml.data.tables.layout import Column, find_columns
from covidml.data.tables.mapping import TableMapping, load_mapping
from covidml.data.tables.sheets import find_table
from covidml.data.variables import VARIABLES


@dataclass(frozen=True, kw_only=True)
class Reading:
    """A table as it was understood. `rows` has each row's patient, time and patient's facts.

    `unread` has the doubts about each variable that was only asked for `if_clear`. In a table
    read for scoring, the patients with `several_stays` have no measurements: we cannot tell which
    stay is meant.
    """

    path: Path
    mapping: TableMapping
    layout: str
    columns: list[Column]
    contents: list[Content]
    rows: pd.DataFrame
    patients: pd.DataFrame
    measurements: pd.DataFrame
    unread: dict[str, list[Doubt]]
    several_stays: pd.Index

    @property
    def ignored(self) -> list[Column]:
        """The columns, or the tests, that nothing was taken from."""
        used = {content.column.header for content in self.contents}
        return [column for column in self.columns if column.header not in used]

    @cached_property
    def patient_numbers(self) -> pd.Series:
        """For each row, its patient's position in `patients`."""
        return pd.Series(pd.factorize(self.rows["patient"])[0], index=self.rows.index)

    def cohort(self, notes: tuple[str, ...] = ()) -> Cohort:
        """The patients in the shape that everything else reads."""
        files = dict.fromkeys([self.mapping.file, self.path])
        return Cohort(
            name="own",
            title="your table",
            patients=self.patients,
            measurements=self.measurements,
            original_of=self.mapping.original_of,
            hashes={path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in files},
            notes=notes,
        )


def read_table(
    path: str | Path, *, inputs: Collection[str] | None = None, if_clear: Collection[str] = ()
) -> Reading:
    """Read a table or a mapping, or raise `MappingNeeded` with all that is in doubt.

    With a model's `inputs`, the table is read for scoring. Only they are read, and the variables
    in `if_clear` that raise no doubt, so no other column can stop a prediction. Implausible values
    are kept, for the model's rules to answer for.
    """
    mapping = load_mapping(Path(path))
    table = find_table(mapping)
    columns, is_long = find_columns(table.cells, mapping)
    reader = ContentReader(columns, mapping, table.separator)
    contents, doubts = reader.read(None if inputs is None else _needed(reader, inputs))
    if doubts:
        raise MappingNeeded(*doubts)
    if inputs is None and not any(content.variable in VARIABLES.index for content in contents):
        headers = ", ".join(repr(column.header[:40]) for column in columns[:8])
        cause = f"No column is known as a variable. The headers found: {headers}."
        raise in_column(cause, "HEADER", ["age", {"variable": "crp", "unit": "mg/L"}])

    unread = {}
    for variable in if_clear:
        more, doubts = reader.read([variable])
        taken = {content.column.header for content in contents}
        if doubts:
            unread[variable] = doubts
        else:
            contents += [content for content in more if content.column.header not in taken]

    kept = contents
    if inputs is None and not mapping.keep_implausible:
        kept = [_without_implausible(content) for content in contents]
    rows = patient_rows(kept, table.cells.index, mapping, is_long=is_long)
    is_daily = rows["time"].notna().any() and not rows["patient"].is_unique
    measurements, several_stays = to_measurements(kept, rows), pd.Index([])
    if inputs is not None:
        several_stays, rows = with_several_stays(rows), with_admissions(rows)
        measurements = measurements[~measurements["patient"].isin(several_stays)]
    return Reading(
        path=Path(path),
        mapping=mapping,
        layout="a row a " + ("measurement" if is_long else "test day" if is_daily else "patient"),
        columns=columns,
        contents=kept,
        rows=rows,
        patients=to_patients(rows),
        measurements=measurements,
        several_stays=several_stays,
        unread=unread,
    )


def _needed(reader: ContentReader, inputs: Collection[str]) -> list[str]:
    """A model's inputs and the ids, with the dates if they bear on which results count."""
    ids, _ = reader.read(["patient"])
    repeats = any(len(id_.values.unique()) < len(id_.column.cells) for id_ in ids)
    given = {name for meaning in reader.meanings.values() for name in meaning.variables}
    stay = given & {"admitted", "ended", "died_on"}
    if "day" in given or ("time" in given and (stay or repeats)):
        return [*inputs, "patient", "time", "day", *stay]
    return [*inputs, "patient", *["admitted"] * repeats]


def _without_implausible(content: Content) -> Content:
    return replace(content, values=content.values.drop(content.implausible.index))
