import os
import subprocess
import sys
from contextlib import contextmanager

import pandas as pd
import pytest

pytestmark = pytest.mark.slow


def results(project):
    return pd.read_csv(project.root / "_runs/toy-sweep/sweep.csv")


def test_a_sweep_goes_past_a_failed_point_and_resumes(project):
    flag = project.root / "mended"
    project.write_notebook(before=f"import os\nassert seed != 1 or os.path.exists({str(flag)!r})\n")
    command = ("sweep", "toy", "-g", "rate", "1e-5,2", "--seeds", "2")
    ran = project.covidml(*command)
    assert (ran.returncode, "2 of 4 points failed" in ran.stderr) == (1, True), ran.stderr
    assert results(project)["error"].notna().tolist() == [False, True, False, True]

    flag.touch()
    ran = project.covidml(*command)
    assert (ran.returncode, "2 are already done" in ran.stderr) == (0, True), ran.stderr
    assert results(project)["value"].tolist() == [0.00002, 1.00002, 4, 5]
    assert "on synthetic patients" in ran.stdout
    assert (project.root / "_runs/toy-sweep/sweep.png").stat().st_size > 1000


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "nothing to vary"),
        (["-g", "rat", "1,2"], "Did you mean 'rate'?"),
        (["-g", "rate", "1,-2"], "'rate' cannot be -2"),
        (["-g", "rate", "1,2", "--seeds", "10000"], "limit is 10,000"),
    ],
)
def test_a_bad_grid_is_refused_before_any_point(project, words, cause):
    ran = project.covidml("sweep", "toy", *words)
    assert (ran.returncode, cause in ran.stderr) == (1, True), ran.stderr
    assert not (project.root / "_runs").exists()


@pytest.mark.parametrize("name", ["sweep.csv", "sweep.png"])
def test_a_file_that_no_sweep_wrote_is_refused_before_any_point(project, name):
    project.write(f"mine/{name}", "mine")
    ran = project.covidml("sweep", "toy", "--seeds", "1", "--out", "mine")
    assert (ran.returncode, f"{name} was not written by a sweep" in ran.stderr) == (1, True)
    assert [path.read_text() for path in (project.root / "mine").iterdir()] == ["mine"]


def test_an_edited_summary_and_another_chapters_sweep_are_refused(project):
    project.write("notebooks/other.ipynb", project.read("notebooks/toy.ipynb"))
    options = "--seeds", "1", "--out", "mine"
    assert project.covidml("sweep", "toy", *options).returncode == 0
    assert "holds a sweep of toy" in project.covidml("sweep", "other", *options).stderr
    project.write("mine/sweep.csv", project.read("mine/sweep.csv") + "my note\n")
    assert "has been edited" in project.covidml("sweep", "toy", *options).stderr


def test_a_quick_sweep_costs_no_full_one(project, public_file):
    def sweep(*words):
        ran = project.command("covidml", "sweep", "toy", "--seeds", "1", *words)
        assert ran.returncode == 0, ran.stderr
        return ran.stderr

    sweep()
    assert results(project)["hashes"].item() == f"stonybrook: {public_file}"
    full = project.read("_runs/toy-sweep/sweep.csv")
    sweep("--quick")
    assert project.read("_runs/toy-sweep/kept/1/sweep.csv") == full
    assert "1 are already done" in sweep()


@contextmanager
def one_thread_cluster(project, home, **environment):
    """The address of a cluster whose one worker has a folder and an environment of its own."""
    from distributed import LocalCluster

    home.mkdir()
    own = {"PYTHONPATH": str(project.root), "TMPDIR": str(home), **environment}
    with LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster:
        address = cluster.scheduler_address
        start = ["distributed.cli.dask_worker", address, "--no-nanny", "--no-dashboard"]
        command = [sys.executable, "-m", *start, "--host", "127.0.0.1", "--nthreads", "1"]
        with subprocess.Popen(command, cwd=home, env=os.environ | own) as worker:
            try:
                cluster.wait_for_workers(1, timeout=120)
                yield address
            finally:
                worker.terminate()


def test_a_cluster_whose_workers_live_elsewhere(project, tmp_path):
    project.write_notebook(before="import os\nassert os.environ['ON_THE_WORKER']\n")
    with one_thread_cluster(project, tmp_path / "worker", ON_THE_WORKER="yes") as address:
        ran = project.covidml("sweep", "toy", "--seeds", "2", "--scheduler", address)
    assert ran.returncode == 0, ran.stderr
    assert results(project)["value"].tolist() == [0.2, 1.2]
    assert results(project)["hashes"].tolist() == ["antonius: twin"] * 2
    assert not list((tmp_path / "worker").rglob("metrics.csv"))


def test_a_worker_that_lacks_the_data_cannot_pass_off_a_twin(project, public_file, tmp_path):
    home, command = tmp_path / "worker", ("covidml", "sweep", "toy", "--seeds", "1")
    with one_thread_cluster(project, home, COVIDML_DATA=str(home)) as address:
        ran = project.command(*command, "--scheduler", address)
    assert (ran.returncode, "ran on other data" in ran.stderr) == (1, True), ran.stderr
    assert "0 are already done" in project.command(*command).stderr
    assert results(project)["hashes"].item() == f"stonybrook: {public_file}"
