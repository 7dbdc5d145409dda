"""The format of a twin's summary, and the committed summaries."""

from datetime import date
from pathlib import Path

import yaml
from pydantic import BaseModel

from covidml.data.twins.distributions import Distribution
from covidml.errors import unknown

FOLDER = Path(__file__).parent / "summaries"
TWINS = tuple(sorted(path.stem for path in FOLDER.glob("*.yaml")))


class Marker(BaseModel, extra="forbid"):
    """One measured variable in one group of patients.

    Attributes
    ----------
    first, last
        The distribution of patients' first results and, where it was repeated, of their last.
    ever, first_day
        The share of tested patients who have a result at all, and on their first test day
        (by default the same).
    later_days
        Among patients who ever have a result, the share of later test days with one.
    """

    first: Distribution
    last: Distribution | None = None
    ever: float = 1
    first_day: float | None = None
    later_days: float = 1


class Group(BaseModel, extra="forbid"):
    """The patients who share their outcomes and their site.

    Attributes
    ----------
    labels
        Their ``death``, ``icu`` and ``site``, where the source has them.
    untested
        The share with no measurement at all.
    traits
        What a patient has one of: age, sex, history, and the timing of the stay. Timing is in
        days: ``admission_day`` from the summary's ``start``, ``days_to_first_test`` from
        admission, ``days_between_tests``, and ``days_to_end`` from the last test day (or from
        admission, if untested). ``test_days`` and ``times_a_day`` are counts.
    missing
        The share of patients who lack each trait.
    """

    labels: dict[str, float | str | None]
    patients: int
    untested: float = 0
    traits: dict[str, Distribution]
    missing: dict[str, float] = {}
    markers: dict[str, Marker]


class Summary(BaseModel, extra="forbid"):
    """All that the generator knows of a cohort.

    Attributes
    ----------
    title
        How prose names the source.
    columns
        The columns of the source's patients table.
    start
        The first of the month in which admissions began, where the source has dates.
    decimals
        The digits that each variable is recorded to.
    factors, pairs
        Correlation within groups, on the normal scale: the product of two variables' loadings
        on the factors, plus their entry in ``pairs``.
    persistence
        The correlation of a patient's first and last results.
    panels
        Markers that are ordered, and go missing, together.
    panel_correlation
        How far having one panel on a day goes with having another, on the normal scale.
    printed
        Whether the means are a paper's, which the twin must keep even where cells do not add up.
    notes
        What the reader should know of this twin.
    """

    name: str
    title: str
    printed: bool = False
    notes: list[str] = []
    columns: list[str]
    start: date | None = None
    groups: list[Group]
    decimals: dict[str, int]
    factors: dict[str, list[float]] = {}
    pairs: dict[str, dict[str, float]] = {}
    persistence: dict[str, float] = {}
    panels: list[list[str]]
    panel_correlation: float = 0


def read_summary(name: str) -> Summary:
    """The committed summary of a cohort."""
    if name not in TWINS:
        raise unknown("twin", name, TWINS)
    text = (FOLDER / f"{name}.yaml").read_text(encoding="utf-8")
    return Summary.model_validate(yaml.load(text, Loader=yaml.CSafeLoader))


def write_summary(summary: Summary, folder: Path = FOLDER) -> Path:
    """Save a summary under its cohort's name."""
    content = summary.model_dump(exclude_defaults=True)
    text = yaml.safe_dump(content, sort_keys=False, default_flow_style=None, width=100)
    header = (
        "# Written by `python -m covidml.data.twins`. The fields are explained in summary.py.\n"
    )
    path = folder / f"{summary.name}.yaml"
    path.write_text(header + text, encoding="utf-8")
    return path
