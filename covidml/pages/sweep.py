"""The table and the figure that end a sweep."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from covidml.build.concealing import without_folders
from covidml.build.folders import costly_kind, read_record
from covidml.build.sweep_folder import staged_summary
from covidml.claims import papers
from covidml.display.sweep import sweep_figure
from covidml.evaluation import METRIC_LABELS


def summarise(
    chapter: str, runs: Mapping[Path, Mapping[str, Any]], errors: Mapping[Path, str], folder: Path
) -> str:
    """Write ``sweep.csv`` and ``sweep.png``, and return the headline metric's table as text."""
    table = pd.concat(_rows(run, point, errors.get(run)) for run, point in runs.items())
    records = [read_record(run) for run in runs if run not in errors]
    kinds = {kind for record in records if (kind := costly_kind(record))}
    synthetic = any(record["data"] == "synthetic" for record in records)
    with staged_summary(folder, chapter, kinds) as stage:
        table.to_csv(stage / "sweep.csv", index=False)
        return _headline(chapter, table, stage / "sweep.png", synthetic=synthetic)


def _headline(chapter: str, table: pd.DataFrame, figure: Path, *, synthetic: bool) -> str:
    shown = table.reindex(columns=["setting", "protocol", "model", "metric", "value"])
    if paper := papers().get(chapter):
        metric = paper.headline.metric
        shown = shown[shown["model"] == paper.headline.model]
    else:
        metric = "auc"
    shown = shown[shown["metric"] == metric].dropna()
    if shown.empty:
        return "No point gave a headline metric."
    label = METRIC_LABELS[metric] + (" on synthetic patients" if synthetic else "")
    sweep_figure(shown, label).savefig(figure)
    spread = shown.groupby(["setting", "protocol"], sort=False)["value"]
    return f"{label}\n{spread.agg(['count', 'median', 'min', 'max']).round(3).to_string()}"


def _rows(run: Path, point: Mapping[str, Any], error: str | None) -> pd.DataFrame:
    """A point's metrics, or one row with its error. No cell starts with a user's own text."""
    rows = pd.DataFrame(index=[0]) if error else pd.read_csv(run / "metrics.csv")
    setting = ", ".join(f"{name} {value}" for name, value in point.items() if name != "seed")
    rows.insert(0, "setting", setting or "defaults")
    rows.insert(1, "seed", point.get("seed"))
    if error:
        return rows.assign(folder=run.name, error=without_folders(error), hashes=None)
    return rows.assign(folder=run.name, error=None, hashes=_hashes(run))


def _hashes(run: Path) -> str:
    """Each cohort that the run read, with its files' SHA-256."""
    return "; ".join(
        f"{cohort['name']}: {' '.join(cohort['hashes'].values()) or 'twin'}"
        for cohort in read_record(run)["cohorts"]
    )
