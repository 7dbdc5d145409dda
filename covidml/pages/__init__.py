"""The parts of the book's prose pages that come from the runs.

A page takes one in with ``{include} _generated/<name>.md``.
"""

from pathlib import Path

from covidml.pages import calculator, findings, status
from covidml.pages.results import Results, shown_results


def generate(runs: Path) -> dict[str, str | bytes]:
    """Every generated file, by its path among the book's sources."""
    results = shown_results(runs)
    parts: dict[str, str | bytes] = {
        "origin.md": findings.origin(results),
        "findings.md": findings.overview(results),
        "headlines.png": findings.headline_image(results),
        "headlines.md": findings.headline_table(results),
        "claims.md": findings.all_claims(results),
        "choices.md": findings.choices(results),
        "appraisal.md": findings.appraisal(),
        "credits.md": status.credits(),
        "status.md": status.runs_table(Results.read(runs)),
        "parameters.md": status.parameter_tables(),
        "variables.md": status.variable_table(),
    }
    return {f"_generated/{name}": content for name, content in parts.items()} | calculator.files(
        runs
    )
