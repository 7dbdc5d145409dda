"""``covidml predict``: a saved model's answer for each patient, as CSV."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from covidml.cli.options import console

# Where a spreadsheet would start a formula: at a cell's start, whichever separator it expects.
FORMULA = r"(^|[;\t\r\n])(\s*[=+\-@])"


def predict(
    model: Annotated[str, typer.Argument(help="A name from `covidml models`, or a model file.")],
    table: Annotated[Path, typer.Argument(help="A table of patients, or its YAML mapping.")],
) -> None:
    """Write each patient's risk or score as CSV, on standard output."""
    from covidml import prediction

    result = prediction.predict(model, table)
    for note in result.attrs["notes"]:
        console.print(note)
    console.print(f"Scored {(result['reason'] == '').sum():,} of {len(result):,} patients.")
    result.index = result.index.str.replace(FORMULA, r"\1'\2", regex=True)
    sys.stdout.buffer.write(result.to_csv(float_format="%.8g", lineterminator="\n").encode())
