"""The aggregate results of all chapters, from a build or from the recorded run."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from covidml.build.folders import read_record
from covidml.paths import REFERENCE, chapters


@dataclass(frozen=True)
class Results:
    """Each chapter's record, and all their claims and metrics with a ``chapter`` column."""

    records: dict[str, dict[str, Any]]
    claims: pd.DataFrame
    metrics: pd.DataFrame
    recorded: bool

    @classmethod
    def read(cls, runs: Path) -> "Results":
        records = {name: record for name in chapters() if (record := read_record(runs / name))}

        def stacked(file: str) -> pd.DataFrame:
            tables = [
                pd.read_csv(runs / name / file, dtype={"printed": str}).assign(chapter=name)
                for name in records
            ]
            return pd.concat([table for table in tables if len(table)] or tables, ignore_index=True)

        return cls(records, stacked("claims.csv"), stacked("metrics.csv"), runs == REFERENCE)

    @property
    def full_and_real(self) -> bool:
        """Whether every chapter ran its whole protocol on real patients."""
        return all(
            record["data"] != "synthetic" and not record["parameters"]["quick"]
            for record in self.records.values()
        )


def shown_results(runs: Path) -> Results:
    """This build's results if they can test a claim, or else the recorded ones."""
    results = Results.read(runs)
    return results if results.full_and_real or not REFERENCE.exists() else Results.read(REFERENCE)
