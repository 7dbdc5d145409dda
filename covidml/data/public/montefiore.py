"""Montefiore, New York: one row an admission."""

from pathlib import Path

import pandas as pd

from covidml.data.public.columns import canonical
from covidml.data.variables import MEASURED, of_kind

ALIGNED_ROWS = 3800
"""Soon after this row, the file's results sit one row off from its outcomes."""

LEAKS = ["mean_arterial_pressure"]
"""Nearly everyone with a low value died, so it is very probably not from admission."""


def read(path: Path) -> pd.DataFrame:
    """The part of the file that a model may be given."""
    return read_with_faults(path).head(ALIGNED_ROWS).drop(columns=LEAKS)


def read_with_faults(path: Path) -> pd.DataFrame:
    raw = pd.read_excel(path, engine="calamine")
    table = canonical(raw, "montefiore").assign(
        patient=raw.index + 1, diabetes=raw["DM Simple"] + raw["DM Complicated"]
    )
    # A missing result is 0, which for temperature has been converted from Fahrenheit.
    results = table.filter(of_kind(*MEASURED))
    return table.assign(**results.where(results > 0), **(table.filter(of_kind("history")) > 0))
