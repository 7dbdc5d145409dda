"""What the first release wrote or read still opens, and loses nothing.

The run and the sweep are of the toy chapter on a twin, and the table is of synthetic patients.
The run has a model of ko2020 added. A ``read`` file is what that release made of its neighbour.
"""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest

from covidml.cli.options import parameters_in
from covidml.cli.run import checked_parameters
from covidml.cli.sweep import _points
from covidml.data import load_cohort

STORED = Path(__file__).parents[1] / "stored"


def contents(folder):
    return {path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_mapping_reads_the_same():
    cohort = load_cohort(STORED / "mapping/mapping.yml")
    assert (len(cohort.patients), cohort.patients["death"].sum()) == (30, 12)
    then = pd.read_csv(STORED / "mapping/read.csv", index_col="variable")
    now = cohort.measurements.groupby("variable", observed=True)["value"].agg(["count", "mean"])
    assert now.loc[then.index].to_numpy() == pytest.approx(then.to_numpy())


def test_a_parameter_file_reads_the_same():
    given = parameters_in(STORED / "parameters/ko2020.yml")
    points = _points(given.pop("grid"), {}, None)
    now = [checked_parameters("ko2020", given | point) for point in points]
    assert now == json.loads((STORED / "parameters/read.json").read_text())


@pytest.mark.slow
def test_a_run_folder_takes_new_runs_and_keeps_every_file(project):
    folder = shutil.copytree(STORED / "run", project.root / "run")
    for seed in "12":
        ran = project.covidml("run", "toy", "-p", "seed", seed, "--out", "run")
        assert ran.returncode == 0, ran.stderr
    assert "The result is 2.2." in project.read("run/report.html")
    assert (folder / "models/yan_rule.joblib").exists()
    assert contents(STORED / "run") <= contents(folder)
    assert [path.name for path in (folder / "kept").iterdir()] == ["1"]


@pytest.mark.slow
def test_a_sweep_folder_resumes_and_keeps_every_file(project):
    folder = shutil.copytree(STORED / "sweep", project.root / "sweep")
    for done in (0, 2):
        ran = project.covidml("sweep", "toy", "--seeds", "2", "--out", "sweep")
        assert (ran.returncode, f"{done} are already done" in ran.stderr) == (0, True), ran.stderr
    now, then = pd.read_csv(folder / "sweep.csv"), pd.read_csv(STORED / "sweep/sweep.csv")
    pd.testing.assert_frame_equal(now.iloc[:1, : then.shape[1]], then)
    assert contents(STORED / "sweep") <= contents(folder)
