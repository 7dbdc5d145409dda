"""``covidml check``: how a table is read, and which chapters it can serve."""

import json
import re
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console
from rich.table import Table

from covidml.cli.options import console
from covidml.errors import unknown

if TYPE_CHECKING:
    from covidml.data.cohort import Cohort


def check(
    table: Annotated[Path, typer.Argument(help="CSV, TSV, Excel or Parquet, or a YAML mapping.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the same as JSON.")] = False,
    draft: Annotated[
        Path | None, typer.Option(help="Write a mapping to complete, in this new .yml file.")
    ] = None,
) -> None:
    """Show how a table of your own patients is read, and which chapters it can serve."""
    from covidml.data.tables.draft import write_draft
    from covidml.data.tables.reading import read_table
    from covidml.data.tables.summary import summarise

    if draft:
        write_draft(table, draft)
        console.print(f"Wrote {draft}. Complete it, then run `covidml check {draft}`.")
        return
    reading = read_table(table)
    cohort = reading.cohort()
    summary = summarise(reading) | {"chapters": _chapters(cohort), "limits": _limits(cohort)}
    if as_json:
        print(json.dumps(summary, indent=2))
    else:
        _show(summary)


def _chapters(cohort: "Cohort") -> dict[str, dict[str, Any]]:
    from covidml.claims import papers
    from covidml.cohorts import tested_early
    from covidml.evaluation.frozen import needs_of

    needs = {chapter: paper.needs for chapter, paper in papers().items()}
    for chapter in cohort.original_of:
        if chapter not in needs:
            raise unknown("chapter in original_of", chapter, needs)
    needs["transport"] = needs_of(cohort)

    # Each chapter judges its models on blood tests that are known at the bedside.
    bedside = replace(cohort, patients=cohort.patients.loc[tested_early(cohort)])
    who = "with a blood test" + " in their first 24 hours" * cohort.dated
    one_marker: dict[str, Any] = {"markers": 1}
    lacks = {
        chapter: cohort.unmet(**one_marker | required)
        or [f"{lack} among patients {who}" for lack in bedside.unmet(**required)]
        for chapter, required in needs.items()
    }
    return {chapter: {"ready": not unmet, "needs": unmet} for chapter, unmet in lacks.items()}


def _limits(cohort: "Cohort") -> list[str]:
    """How the report of a ready chapter falls short of the book's."""
    limits = ["A chapter uses those of its paper's inputs that the table has, and names the rest."]
    if not cohort.dated:
        limits.append(
            "Without dates of admission and of tests, sections on timing are left out, and every "
            "result is taken to be known at admission."
        )
    elif "ended" not in cohort.patients:
        limits.append("Without dates of discharge, sections on time to the outcome are left out.")
    if "icu" not in cohort.patients:
        limits.append("Without a column of ICU admissions, the models of it are left out.")
    return limits


def _show(summary: dict[str, Any]) -> None:
    out = Console(markup=False, highlight=False, emoji=False)
    out.width = out.width if out.is_terminal else 200
    counts = [f"{summary['patients']:,} patients"]
    for name, events in [("deaths", summary["events"]), ("ICU admissions", summary["icu_events"])]:
        counts.append(f"no column of {name}" if events is None else f"{events:,} {name}")
    out.print(f"{', '.join(counts)} ({summary['rows']:,} rows, {summary['layout']})\n")

    grid = Table(box=None, pad_edge=False)
    for heading in ["Column", "Read as", "Unit"]:
        grid.add_column(heading, overflow="fold", no_wrap=heading == "Read as")
    for heading in ["Median", "Missing", "Implausible"]:
        grid.add_column(heading, justify="right", no_wrap=True)
    for column in summary["columns"]:
        variable = summary["variables"].get(column["variable"], {})
        units = dict.fromkeys(filter(None, [column["unit"], variable.get("unit")]))
        grid.add_row(
            _printable(column["header"]),
            column["variable"],
            _printable(" to ".join(units)),
            "" if column["unit"] is None or not variable["count"] else f"{variable['median']:.4g}",
            f"{column['missing']:.0%}" if column["missing"] else "",
            f"{column['implausible']:,}" if column["implausible"] else "",
        )
    out.print(grid)

    chapters = [
        f"{name}: " + ("ready" if answer["ready"] else f"needs {'; '.join(answer['needs'])}")
        for name, answer in summary["chapters"].items()
    ]
    for title, lines in [
        ("Ignored", [", ".join(summary["ignored"])] if summary["ignored"] else []),
        ("Notes", summary["notes"]),
        ("Warnings", summary["warnings"]),
        ("Chapters", chapters),
        ("Limits", summary["limits"]),
    ]:
        if lines:
            out.print(f"\n{title}", style="bold")
            out.print("\n".join(f"  {_printable(text)}" for text in lines), soft_wrap=True)


def _printable(text: str) -> str:
    """A header must not be able to steer the terminal, nor a unit lose its power of ten."""
    if Console().options.ascii_only:
        text = text.replace("10⁹", "10^9").replace("10¹²", "10^12")
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)
