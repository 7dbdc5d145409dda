"""A paper's file in ``book/claims/``: what it printed, and where."""

from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase as fnmatch
from io import StringIO
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import numpy as np
import pandas as pd
import yaml
from pydantic import AfterValidator, BaseModel, ConfigDict, model_validator

from covidml.claims.printed import Printed
from covidml.parameters import Parameter
from covidml.paths import chapters, claims_of


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Claim(_Entry):
    """One thing that the paper says."""

    claim: str
    source: str
    # Text, because YAML would read 0.780 as 0.78 and lose the precision.
    published: Annotated[str, AfterValidator(Printed)] | None = None
    untested: str | None = None
    """Why no run can test it, such as patients that we lack."""
    misprint: bool = False
    """Whether, if it is inconsistent, it is a slip that changes no result."""


class _Bearing(_Entry):
    bears_on: list[str] = ["*"]
    """The ids of the claims that depend on it. They may hold ``*``."""

    def bears(self, claim: str) -> bool:
        return any(fnmatch(claim, pattern) for pattern in self.bears_on)


class Setting(_Bearing):
    """A parameter whose value the paper states."""

    value: Any


class Choice(_Bearing):
    """Where we filled in the paper's protocol or departed from it, and on what grounds."""

    choice: str
    why: str


class Headline(_Entry):
    """The one figure that stands for the paper on the front page."""

    claim: str
    model: str
    metric: str


class Judgement(_Entry):
    """The risk of bias in one PROBAST domain, and the chapter's section that shows why."""

    risk: Literal["low", "high", "unclear"]
    reason: str
    evidence: str


class Paper(_Entry):
    """Everything that the book takes from one paper."""

    title: str
    summary: str
    needs: dict[str, Any]
    """What a cohort must have to run the chapter: the arguments of ``Cohort.require``."""
    headline: Headline
    appraisal: dict[Literal["participants", "predictors", "outcome", "analysis"], Judgement]
    claims: dict[str, Claim]
    settings: dict[str, Setting] = {}
    choices: list[Choice] = []
    tables: dict[str, str] = {}

    @model_validator(mode="after")
    def _patterns_match(self) -> Self:
        for entry in [*self.settings.values(), *self.choices]:
            for pattern in entry.bears_on:
                if not any(fnmatch(claim, pattern) for claim in self.claims):
                    raise ValueError(f"No claim matches {pattern!r}.")
        return self

    def changed(self, parameters: Mapping[str, Any]) -> list[str]:
        """The stated settings to which these parameters give another value."""
        return [
            name
            for name, setting in self.settings.items()
            if not np.array_equal(parameters.get(name, setting.value), setting.value)
        ]

    @classmethod
    def read(cls, path: Path, parameters: Iterable[Parameter] = ()) -> "Paper":
        """A `Stated` parameter that the file does not list is taken to be stated at its default."""
        content = yaml.safe_load(path.read_text(encoding="utf-8"))
        defaults = {each.name: {"value": each.default} for each in parameters if each.stated}
        return cls.model_validate(content | {"settings": defaults | content.get("settings", {})})

    def printed(self, claim: str) -> Printed:
        """The number that a claim prints."""
        published = self.claims[claim].published
        if published is None:
            raise KeyError(f"The claim {claim!r} prints no number.")
        return Printed(published)

    def table(self, name: str, *, text: bool = False) -> pd.DataFrame:
        """A printed table, indexed by its first column: as numbers, or as the printed text."""
        table = StringIO(self.tables[name])
        return pd.read_csv(table, index_col=0, skipinitialspace=True, dtype=str if text else None)


def papers() -> dict[str, Paper]:
    """Every paper in the book, by chapter."""
    files = {chapter: claims_of(chapter) for chapter in chapters()}
    return {chapter: Paper.read(path) for chapter, path in files.items() if path.exists()}
