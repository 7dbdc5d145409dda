"""``covidml upgrade``: a model of format 1, written again in today's format."""

from pathlib import Path
from typing import Annotated

import typer

from covidml.cli.options import console


def upgrade(
    old: Annotated[list[Path], typer.Argument(help="One or more .joblib files of format 1.")],
) -> None:
    """Write OLD.json beside each OLD.joblib, which is left as it is."""
    from covidml.models.format1 import upgrade_file

    for path in old:
        new, model = upgrade_file(path)
        console.print("\n  ".join([f"Wrote {new}.", *model.cautions]))
