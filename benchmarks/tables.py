"""`covidml check` and `covidml predict` on a large and a small table, each in a fresh process."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd

from benchmarks.book import cost
from covidml.cohorts import first_values
from covidml.data import label, load_cohort
from covidml.data.twins import TWINS
from covidml.models.saved import load_model

LARGE, SMALL, WIDTH = 100_000, 200, 30


def measure(runs: Path) -> dict[str, str]:
    """Seconds and peak memory of `check`, and of `predict` with each model under `runs`."""
    pool = _values_of_twins()
    commands: dict[str, tuple[list[str], list[str]]] = {"check": (["check"], [])}
    for path in sorted(runs.glob("*/models/*.json")):
        name = f"predict, {path.parents[1].name}/{path.stem}"
        commands[name] = (["predict", str(path)], list(load_model(path).inputs))

    figures = {}
    with TemporaryDirectory() as folder:
        for name, (words, inputs) in commands.items():
            variables = list(dict.fromkeys([*inputs, *pool]))[: max(WIDTH, len(inputs))]
            for patients in (LARGE, SMALL):
                table = Path(folder, "table.csv")
                _table(pool, variables, patients).to_csv(table)
                figures[f"{name}, {patients:,} patients"] = cost(*words, table)
    return figures


def _values_of_twins() -> dict[str, np.ndarray]:
    """For each variable, values to draw from, gaps included."""
    pool: dict[str, np.ndarray] = {}
    for name in sorted(TWINS, key=lambda name: name != "tongji"):
        twin = load_cohort(name, data="synthetic").plausible()
        for variable, values in first_values(twin, twin.variables()).items():
            pool.setdefault(variable, values.round(3).to_numpy())
    return pool


def _table(pool: dict[str, np.ndarray], variables: list[str], patients: int) -> pd.DataFrame:
    random = np.random.default_rng(0)
    table = pd.DataFrame({label(name): random.choice(pool[name], patients) for name in variables})
    table["Death"] = random.choice(["Yes", "No"], patients, p=[0.2, 0.8])
    return table.rename_axis("Patient ID")
