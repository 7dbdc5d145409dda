"""A saved model's answer for each patient of a user's table."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from covidml.cohorts import first_values
from covidml.data.tables.audit import OUTCOME_WORDS, cell_warnings, deduced_units, repeated_ids
from covidml.data.tables.doubts import MappingNeeded
from covidml.data.tables.reading import read_table
from covidml.errors import InputError
from covidml.models.saved import SavedModel, load_model
from covidml.models.use import MAY_BE_HIGHER


def predict(model: SavedModel | str | Path, table: str | Path) -> pd.DataFrame:
    """Score each patient of a table, or of a mapping's table, by the model's rules.

    The model is a `SavedModel`, its file, or the name of one that ships. The result is that of
    `SavedModel.score`, with a row a patient, in the file's order and indexed by ``id``.
    ``attrs["notes"]`` holds our remarks on the model and the table.
    """
    saved = model if isinstance(model, SavedModel) else load_model(model)
    inputs, rules = list(saved.inputs), saved.rules
    reading = read_table(table, inputs=inputs, if_clear=rules.reads(inputs)[len(inputs) :])
    cohort = reading.cohort()
    rows = saved.rows_of(cohort).droplevel("time")

    read = {content.variable for content in reading.contents}
    lacking = [name for name in inputs if name in rules.derived and rows[name].isna().any()]
    for sources in (rules.derived[name].sources for name in lacking):
        doubts = [doubt for name in sources for doubt in reading.unread.get(name, [])]
        if doubts and {*sources} <= {*read, *reading.unread}:
            raise MappingNeeded(*doubts)
    if read.isdisjoint([*inputs, *rules.sources(inputs)]):
        raise InputError(
            f"{table} has none of the model's inputs: {', '.join(inputs)}. "
            "`covidml check` shows how its columns are read, and a mapping can name them."
        )

    ever = first_values(cohort, list(rows)).droplevel("time") if cohort.dated else rows
    result = _with_timing(saved.score(rows), saved, ever.notna() & rows.isna())
    result.loc[reading.several_stays, "reason"] = "more than one stay: give each an id of its own"
    result.attrs["notes"] = [
        *_model_notes(saved, ever, result),
        *deduced_units(reading),
        *cell_warnings(reading),
        *repeated_ids(reading),
        *(f"{name} is in doubt, so nothing was checked against it." for name in reading.unread),
    ]
    return result.rename_axis("id")


def _with_timing(result: pd.DataFrame, model: SavedModel, mistimed: pd.DataFrame) -> pd.DataFrame:
    """The result, saying so where a value was left out for the time that it was taken."""
    used = list(dict.fromkeys([*model.inputs, *model.rules.sources(model.inputs)]))
    mistimed = mistimed.loc[mistimed[used].any(axis=1), used]
    for column, rows in mistimed.groupby(
        np.where(result["reason"][mistimed.index], "reason", "note")
    ):
        names = rows.dot(rows.columns + ", ").str.removesuffix(", ")
        words = "; left out " + names + f", as results count only {model.rules.window}"
        result.loc[rows.index, column] = (result[column][rows.index] + words).str.removeprefix("; ")
    return result


def _model_notes(model: SavedModel, rows: pd.DataFrame, result: pd.DataFrame) -> Iterator[str]:
    outcome = OUTCOME_WORDS[model.outcome]
    meaning = "its risk" if model.output == "risk" else "a score, which ranks and is no probability"
    yield f"{model.title} predicts {outcome}, and gives {meaning}. For research, not for care."
    yield from model.cautions
    derived = {
        name: count
        for name in model.inputs
        if (count := result["note"].str.contains(f"{name} worked out", regex=False).sum())
    }
    if absent := [name for name in model.inputs if rows[name].isna().all() and name not in derived]:
        yield f"The table has no values of these inputs: {', '.join(absent)}."
    for name, count in derived.items():
        sources = " and ".join(model.rules.sources([name]))
        yield f"{name} was worked out from {sources} for {count:,} of the patients."
    if held := result["note"].str.contains(MAY_BE_HIGHER).sum():
        yield (
            f"For {held:,} of the patients a value is beyond those that the model learnt from. "
            f"It was held at the edge, so {MAY_BE_HIGHER}: see the column `note`."
        )
