"""Other units that a variable comes in, and the way from each to the variable's own."""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from covidml.data.variables import VARIABLES
from covidml.errors import unknown

# Spellings of one unit, after `_spelling` has dropped case and spaces.
_SAME = {
    "109/l": "103/ul k/ul 1000/ul /nl thou/ul k/mm3 103/mm3",
    "1012/l": "106/ul m/ul /pl t/l 106/mm3",
    "/ul": "/mm3 cells/ul cells/mm3 106/l",
    "": "ratio",
    "mg/l": "ug/ml mgl",
    "mg/dl": "mgdl",
    "ng/ml": "ug/l",
    "pg/ml": "ng/l",
    "u/l": "iu/l ui/l units/l",
    "%": "percent pct",
    "/min": "bpm beats/min breaths/min 1/min rpm",
    "years": "year y yr yrs ans jahre anos",
    "s": "sec seconds",
    "c": "celsius degc",
    "f": "fahrenheit degf",
    "mm/h": "mm/hr",
    "ml/min/1.73m2": "ml/min ml/min/1.73",
}
_USUAL_SPELLING = {other: usual for usual, others in _SAME.items() for other in others.split()}


class Conversion(NamedTuple):
    """``value * factor + offset`` is in the variable's own unit."""

    factor: float
    offset: float
    common: bool


@cache
def conversions() -> dict[str, dict[str, Conversion]]:
    """By variable and unit, starting with the variable's own."""
    table = {name: {unit: Conversion(1, 0, True)} for name, unit in VARIABLES["unit"].items()}
    for row in pd.read_csv(Path(__file__).with_name("units.csv")).itertuples():
        for name in row.variables.split("|"):
            table[name][row.unit] = Conversion(row.factor, row.offset, bool(row.common))
    return table


def units_of(variable: str, *, common: bool = False) -> list[str]:
    """The units that we can convert, or only those that laboratories commonly report."""
    return [unit for unit, way in conversions()[variable].items() if way.common or not common]


def find_unit(variable: str, written: str) -> str | None:
    """The variable's unit that some text stands for.

    >>> find_unit("wbc", "x10^3/uL"), find_unit("crp", "MG/DL"), find_unit("crp", "kg")
    ('10⁹/L', 'mg/dL', None)
    """
    spelling = _spelling(written)
    return next((unit for unit in units_of(variable) if _spelling(unit) == spelling), None)


def is_unit(written: str) -> bool:
    """Whether some text is a unit of any variable."""
    return _spelling(written) in _all_spellings()


def convert(values: Any, variable: str, unit: str) -> Any:
    """Values in the variable's own unit.

    >>> convert(14.2, "crp", "mg/dL"), convert(98.6, "temperature", "°F")
    (np.float64(142.0), np.float64(37.0))
    """
    found = find_unit(variable, unit)
    if found is None:
        raise unknown(f"unit of {variable}", unit, units_of(variable))
    factor, offset, _ = conversions()[variable][found]
    # Rounded, so that a value on a printed cut-off stays on it.
    return np.round(values * factor + offset, 10)


@cache
def _all_spellings() -> set[str]:
    return {_spelling(unit) for units in conversions().values() for unit in units if unit}


@cache
def _spelling(unit: str) -> str:
    text = unicodedata.normalize("NFKC", unit.replace("º", "")).lower().replace("_", "/")
    basis = "".join(re.findall("feu|ddu", text))  # D-dimer's, which is written anywhere
    text = re.sub(r"[,;(\s]*(?:feu|ddu)\)?|\s|°", "", text).replace("μ", "u").replace("mc", "u")
    text = re.sub(r"^[x×*]?10(?:\^|\*+|e)?(?=\d)", "10", text)
    return _USUAL_SPELLING.get(text, text) + basis
