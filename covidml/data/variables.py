"""Each variable's one name, label, unit and plausible range."""

from pathlib import Path
from typing import Any

import pandas as pd

VARIABLES = pd.read_csv(
    Path(__file__).with_name("variables.csv"), index_col="variable", keep_default_na=False
)
"""By name: ``kind``, ``label``, ``unit``, and the plausible ``low`` and ``high``."""

OUTCOMES = {"death": "Death", "icu": "ICU admission"}
WHITE_CELLS = ("neutrophil", "lymphocyte", "monocyte", "eosinophil", "basophil")
MEASURED = ("vital", "marker", "swab")
"""The kinds that stand in a cohort's measurements. The others are columns of its patients."""


def label(name: str, *, unit: bool = True) -> str:
    """How a page names a variable. Any other name comes back as it is.

    >>> label("crp"), label("crp", unit=False), label("sex")
    ('C-reactive protein (mg/L)', 'C-reactive protein', 'Male sex')
    """
    if name not in VARIABLES.index:
        return OUTCOMES.get(name, name)
    text, its_unit = VARIABLES.loc[name, ["label", "unit"]]
    return f"{text} ({its_unit})" if unit and its_unit else str(text)


def of_kind(*kinds: str) -> list[str]:
    """The names of the variables of these kinds.

    >>> of_kind("trait")
    ['age', 'sex']
    """
    return list(VARIABLES.index[VARIABLES["kind"].isin(kinds)])


def is_implausible(values: Any, variable: str | pd.Series) -> Any:
    """Whether each value lies outside the plausible range of its variable, or of the one named."""
    low, high = (VARIABLES[end] for end in ("low", "high"))
    if isinstance(variable, str):
        return (values < low[variable]) | (values > high[variable])
    # Mapping no names at all would give text.
    return (values < variable.map(low).astype(float)) | (values > variable.map(high).astype(float))
