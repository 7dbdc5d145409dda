"""The box at the top of a chapter: which data it ran on, and what it found."""

from collections.abc import Sequence

import pandas as pd

from covidml.data import Cohort
from covidml.data.disclosure import HIDDEN, is_private
from covidml.display.claims import tally
from covidml.display.output import join, plain
from covidml.display.screening import screened_text

_MEANING = {
    "original": "These are the paper's own patients.",
    "stand-in": (
        "These patients are a **stand-in** for the paper's own. They can test its comparisons, "
        "but can neither confirm nor refute a printed value."
    ),
    "synthetic": (
        "**Synthetic patients show that the code runs, and nothing about medicine or the papers.**"
    ),
}


def data_statement(
    cohorts: Sequence[Cohort], kind: str | None, *, quick: bool, changed: Sequence[str]
) -> str:
    """Which data a run used and what that allows, in Markdown. ``kind`` is of the first cohort."""
    names = [f"{len(cohort.patients):,} patients of {cohort.title}" for cohort in cohorts]
    if kind:
        sentences = [f"This run used {names[0]}.", _MEANING[kind]]
        if names[1:]:
            sentences.append(f"Some sections also use {join(names[1:])}.")
    else:
        sentences = [f"This run used {join(names)}."]
    if kind != "synthetic" and any(cohort.synthetic for cohort in cohorts):
        sentences.append(_MEANING["synthetic"])
    if any(map(is_private, cohorts)):
        sentences.append(
            f"Counts of one to four patients, and figures that would give them back, read {HIDDEN} "
            "or are merged. Curves and bars rest on groups of five or more."
        )
    if quick:
        sentences.append(
            "**It was a quick run**, with few repeats and epochs, so it tests nothing."
        )
    if changed:
        sentences.append(f"**The paper's protocol was changed** in {join(changed)}.")
    return " ".join(sentences)


def summary_box(data: str, finding: str, claims: pd.DataFrame | None, *, caution: bool) -> str:
    """The box in Markdown: the `data_statement`, the finding (plain text), then the verdicts."""
    paragraphs = [f"**Data.** {screened_text(data)}"]
    if finding:
        paragraphs.append(f"**Finding.** {plain(finding)}")
    if claims is not None:
        paragraphs.append(f"**{len(claims)} claims:** {tally(claims)}")
    return "\n\n".join([f'<div class="summary{" caution" * caution}">', *paragraphs, "</div>"])
