"""A notebook's parameters: their kinds, and the check that runs before any training.

The cell tagged ``parameters`` is the only declaration. Each line gives a name, a kind from this
module, a plain literal and a comment, which becomes the parameter's help::

    dropout: Stated[Fraction] = 0.3  # Share of units dropped in training
"""

import ast
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import yaml
from pydantic import Field, TypeAdapter, ValidationError

from covidml.errors import InputError, unknown

_Kind = TypeVar("_Kind")

Stated = Annotated[_Kind, "stated"]
"""Marks a setting that the paper states. Its claims file has the value, under ``settings``."""

Seed = Annotated[int, Field(ge=0, lt=2**31)]
Count = Annotated[int, Field(ge=1, le=100_000)]
Folds = Annotated[int, Field(ge=2, le=100)]
Positive = Annotated[float, Field(gt=0, allow_inf_nan=False)]
NonNegative = Annotated[float, Field(ge=0, allow_inf_nan=False)]
Fraction = Annotated[float, Field(ge=0, lt=1)]
Share = Annotated[float, Field(gt=0, lt=1)]
Ratio = Annotated[float, Field(gt=0, le=1)]
Layers = Annotated[list[Annotated[int, Field(ge=1, le=1024)]], Field(min_length=1, max_length=10)]
Data = Literal["auto", "real", "synthetic"]
Source = Annotated[str, Field(min_length=1), "source"]
"""A public cohort's name, or the path of a table or a mapping."""


@dataclass(frozen=True)
class Parameter:
    """One line of a parameters cell."""

    name: str
    kind: str
    default: Any
    help: str

    @property
    def stated(self) -> bool:
        return self.kind.startswith("Stated[")

    @property
    def names_data(self) -> bool:
        return "Source" in self.kind

    def read(self, value: Any) -> Any:
        """The value in this parameter's type. Shells and YAML hand over much of it as text."""
        adapter = TypeAdapter(eval(self.kind, globals()))
        given = value
        if value in ("None", "null"):
            value = None
        elif isinstance(value, str) and value.startswith("[") and not self.names_data:
            with suppress(yaml.YAMLError):  # what is no list is refused by name below
                value = yaml.safe_load(value)
        try:
            # Strictly, or a stray `true` would pass for the number 1.
            return adapter.validate_python(value, strict=isinstance(value, bool))
        except ValidationError as error:
            cause = error.errors()[0]["msg"]
            raise InputError(f"Parameter {self.name!r} cannot be {given!r}. {cause}.") from None


def declared(notebook: Path) -> dict[str, Parameter]:
    """The parameters of a notebook, by name."""
    cells = json.loads(notebook.read_text(encoding="utf-8"))["cells"]
    (cell,) = (cell for cell in cells if "parameters" in cell["metadata"].get("tags", ()))
    source = "".join(cell["source"])
    parameters = {}
    for line in ast.parse(source).body:
        if not (isinstance(line, ast.AnnAssign) and line.value and line.end_lineno):
            raise InputError(
                f"{notebook.name}: write each parameter as `name: Kind = literal`, "
                f"not `{ast.unparse(line)}`."
            )
        name = ast.unparse(line.target)
        comment = source.splitlines()[line.end_lineno - 1].partition("  # ")[2]
        kind, default = ast.unparse(line.annotation), ast.literal_eval(line.value)
        parameters[name] = Parameter(name, kind, default, comment)
    return parameters


def validated(parameters: Mapping[str, Parameter], given: Mapping[str, Any]) -> dict[str, Any]:
    """The given values in their declared types. An unknown name or a bad value is refused."""
    for name in given:
        if name not in parameters:
            raise unknown("parameter", name, parameters)
    return {name: parameters[name].read(value) for name, value in given.items()}
