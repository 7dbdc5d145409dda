"""A saved model's answer for each patient of a user's table."""

from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from covidml.cohorts import first_values
from covidml.data import Cohort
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

    wanted = rules.sources(rows[inputs].columns[rows[inputs].isna().any()])
    if doubts := [doubt for name in wanted for doubt in reading.unread.get(name, [])]:
        raise MappingNeeded(*doubts)
    if not {*inputs, *wanted} & {content.variable for content in reading.contents}:
        raise InputError(
            f"{table} has none of the model's inputs: {', '.join(inputs)}. "
            "`covidml check` shows how its columns are read, and a mapping can name them."
        )

    result = saved.score(rows)
    result["reason"] = _with_timing(result["reason"], saved, cohort, rows)
    result.attrs["notes"] = [
        *_model_notes(saved, rows, result),
        *deduced_units(reading),
        *cell_warnings(reading),
        *repeated_ids(reading),
        *(f"{name} is in doubt, so nothing was checked against it." for name in reading.unread),
    ]
    return result.rename_axis("id")


def _with_timing(
    reason: pd.Series, model: SavedModel, cohort: Cohort, rows: pd.DataFrame
) -> pd.Series:
    """The reasons, with the cause where the table has results from the wrong time."""
    refused = reason.index[reason != ""]
    ever = first_values(cohort.only(refused), list(rows)).droplevel("time")
    mistimed = (ever.notna() & rows.loc[refused].isna()).any(axis=1)
    applies = mistimed.reindex(reason.index, fill_value=False)
    return reason.mask(applies, reason + f"; results count only {model.rules.window}")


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
