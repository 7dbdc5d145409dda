"""The model file, format 2: JSON, whose loading runs no code."""

from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field, ValidationError, model_validator
from pydantic_core import from_json

from covidml.errors import InputError
from covidml.models.steps import Data, Step, run
from covidml.models.use import Rules, Variable

FORMAT_VERSION = 2
_PICKLE = b"\x80"  # how every file of format 1 starts


@cache
def library_versions() -> dict[str, str]:
    """For the record alone: a file loads whatever the versions are."""
    return {name: version(name) for name in ("covidml", "numpy", "scikit-learn")}


class Provenance(Data):
    """Where a model came from. The fields are those of `SavedModel`."""

    chapter: str
    trained_on: tuple[str, ...]
    typed: bool
    data: Literal["original", "stand-in", "synthetic"]
    quick: bool
    headline: bool
    remarks: tuple[str, ...]
    versions: dict[str, str]


class ModelFile(Data):
    """A file's content. The fields are those of `SavedModel`, with steps for its estimator."""

    format_version: int = FORMAT_VERSION
    name: str
    title: str
    outcome: Literal["death", "icu"]
    output: Literal["risk", "score"]
    threshold: float | None
    inputs: Annotated[dict[Variable, str], Field(min_length=1)]
    required: tuple[str, ...]
    rules: Rules
    provenance: Provenance
    steps: Annotated[list[Step], Field(min_length=1)]

    @model_validator(mode="after")
    def _steps_fit_together(self) -> Self:
        try:
            fits = run(self.steps, np.ones((1, len(self.inputs)))).shape == (1, 1)
        except (ValueError, IndexError, TypeError):
            fits = False
        if not fits:
            raise ValueError("its steps do not lead from its inputs to one number")
        return self

    @classmethod
    def read(cls, path: Path) -> Self:
        text = path.read_bytes()
        if (
            text.startswith(_PICKLE)
            and (beside := path.with_suffix(".json")).is_file()
            and beside != path
        ):
            raise InputError(
                f"{path} is a model of format 1: use {beside}, which `covidml upgrade` or a later "
                "run has written."
            )
        if text.startswith(_PICKLE):
            raise InputError(
                f"{path} is a model of format 1: run `covidml upgrade {path}`, and use the "
                ".json file that it writes."
            )
        try:
            content = from_json(text)
        except ValueError as error:
            raise InputError(f"{path} is damaged, or is no model file ({error}).") from None
        found = content.get("format_version") if isinstance(content, dict) else None
        if not isinstance(found, int):
            raise InputError(f"{path} is no model file: look in the models/ folder of a run.")
        if found != FORMAT_VERSION:
            raise InputError(
                f"{path} has model format {found} and this covidml reads format {FORMAT_VERSION}, "
                "so it needs a newer covidml."
            )
        try:
            return cls.model_validate(content)
        except ValidationError as error:
            raise InputError(f"{path} is damaged ({_first_cause(error.errors()[0])}).") from None

    def write(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(self.model_dump_json() + "\n", encoding="utf-8")


def _first_cause(error: Any) -> str:
    cause = error["msg"].removeprefix("Value error, ").partition(". ")[0][:200]
    return ": ".join(filter(None, [".".join(map(str, error["loc"])), cause]))
