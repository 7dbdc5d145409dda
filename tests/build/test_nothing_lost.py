"""Through the commands: what a run or a build must leave alone, and must not give away."""

import shutil
from pathlib import Path

import pytest

from covidml.paths import BOOK

pytestmark = pytest.mark.slow

STORED_RUN = Path(__file__).parents[1] / "stored" / "run"


def test_a_quick_or_synthetic_build_costs_no_full_one(project, public_file):
    def build(*words):
        ran = project.command("covidml", "build", *words)
        assert ran.returncode == 0, ran.stderr
        return ran.stderr

    build()
    full, page = project.read("_build/runs/toy/run.json"), project.read("_build/html/toy.html")
    assert '"synthetic": false' in full
    build("--quick")
    assert '"quick": true' in project.read("_build/runs/toy/run.json")
    assert project.read("_build/html/toy.html") != page
    build("--data", "synthetic")
    assert "toy: up to date" in build()
    assert project.read("_build/runs/toy/run.json") == full
    assert project.read("_build/html/toy.html") == page


def test_a_quick_run_keeps_the_full_one_and_a_relative_data_folder_works(
    project, public_file, monkeypatch
):
    monkeypatch.setenv("COVIDML_DATA", "data")
    ran = project.command("covidml", "run", "toy", "--data", "real")
    assert ran.returncode == 0, ran.stderr
    full = project.read("_runs/toy/report.html")
    ran = project.command("covidml", "run", "toy", "--quick")
    assert "The last full run is kept in" in ran.stderr
    assert project.read("_runs/toy/kept/full/report.html") == full
    assert project.read("_runs/toy/report.html") != full


def test_rendering_keeps_what_the_user_put_in_html(project):
    html = project.root / "_build" / "html"
    (html / ".git").mkdir(parents=True)
    mine = {"CNAME": "book.example", ".git/HEAD": "main"}
    for name, text in mine.items():
        (html / name).write_text(text)
    project.write("book/_static/old.css", "")
    assert project.covidml("build").returncode == 0
    mine["_static/mine.css"] = "a {}"
    (html / "_static/mine.css").write_text("a {}")
    (html / "index.html").write_text("edited")
    (project.root / "book/_static/old.css").unlink()

    assert project.covidml("build").returncode == 0
    assert {name: (html / name).read_text() for name in mine} == mine
    assert not (html / "_static/old.css").exists()
    assert "Front" in (html / "index.html").read_text()
    assert project.read("_build/kept/1/index.html") == "edited"


@pytest.mark.parametrize("released", [False, True])
def test_executing_a_runs_notebook_in_its_folder_deletes_nothing(project, released):
    folder = project.root / "run"
    if released:
        shutil.copytree(STORED_RUN, folder)
    else:
        assert project.covidml("run", "toy", "--out", "run").returncode == 0
    before = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    ran = project.command("papermill", "run/notebook.ipynb", "again.ipynb", "--cwd", "run")
    assert ran.returncode == 0, ran.stderr
    pages = [folder / "notebook.ipynb", folder / "report.html"]
    assert all(path.read_bytes() == before[path] for path in (pages if released else before))


def test_no_output_holds_the_tables_folder(project, tmp_path):
    tables = [tmp_path / "Secret ward" / name / "table.csv" for name in "ab"]
    for table in tables:
        table.parent.mkdir(parents=True)
        shutil.copyfile(BOOK / "guide/example.csv", table)
    project.write_notebook(before="print(cohort)\nassert seed == 0, f'Not {cohort}'\n")
    assert project.covidml("run", "toy", "-p", "cohort", tables[0]).returncode == 0
    ran = project.covidml("sweep", "toy", "-g", "cohort", "{},{}".format(*tables), "--seeds", "2")
    assert "2 of 4 points failed" in ran.stderr
    summary = project.read("_runs/toy-sweep/sweep.csv")
    for words in ("cohort table.csv (1)", "cohort table.csv (2)", "Not <folder>/table.csv"):
        assert words in summary
    for path in (project.root / "_runs").rglob("*"):
        assert "Secret" not in path.name
        assert "pytest" not in path.name  # a long name is cut short
        assert path.is_dir() or b"Secret" not in path.read_bytes(), path

    # Nor does the stored notebook settle for other patients, under the same name or by default.
    shutil.copyfile(tables[0], project.root / "table.csv")
    ran = project.command("papermill", "_runs/toy/notebook.ipynb", "again.ipynb")
    assert ran.returncode != 0
    assert "There is no file <folder>/table.csv" in ran.stderr
