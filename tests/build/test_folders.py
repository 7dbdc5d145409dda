import subprocess
import sys

import pytest

from covidml.build.folders import read_record, reuse, staged, write_record
from covidml.errors import InputError


def write_run(folder, number, *, chapter="toy", quick=True, twins=(False,), pages=True, then=None):
    """Every file of the run holds its number, which is its key too."""
    record = {
        "chapter": chapter,
        "finding": "",
        "data": "stand-in",
        "cohorts": [{"synthetic": twin} for twin in twins],
        "parameters": {"quick": quick},
        "versions": {},
        "seconds": 1,
        "key": str(number),
    }
    with staged(folder, chapter) as stage:
        (stage / "models").mkdir()
        names = ["metrics.csv", f"models/{number}.json"]
        for name in names + (["notebook.ipynb", "report.html"] if pages else []):
            (stage / name).write_text(str(number))
        write_record(stage, record)
        if then:
            raise then


def files(folder):
    paths = [path for path in folder.rglob("*") if path.is_file() and path.name != "run.json"]
    return {path.relative_to(folder).as_posix(): path.read_text() for path in paths}


def run_of(number, below=""):
    names = ["metrics.csv", f"models/{number}.json", "notebook.ipynb", "report.html"]
    return {below + name: str(number) for name in names}


def test_an_interrupted_run_leaves_the_last_good_one(tmp_path):
    write_run(tmp_path, 1)
    with pytest.raises(KeyboardInterrupt):
        write_run(tmp_path, 2, then=KeyboardInterrupt)
    assert reuse(tmp_path, "1")
    assert files(tmp_path) == run_of(1)


def test_a_run_replaces_the_last_one_whole_and_nothing_else(tmp_path):
    write_run(tmp_path, 1)
    mine = {"notes.txt": "mine", "models/copy.json": "1"}
    for name, text in mine.items():
        (tmp_path / name).write_text(text)
    write_run(tmp_path, 2)
    assert files(tmp_path) == run_of(2) | mine
    assert read_record(tmp_path)["files"].keys() == run_of(2).keys()


def test_a_file_that_was_edited_or_is_in_the_way_is_kept(tmp_path, caplog):
    write_run(tmp_path, 1)
    for name in ("notebook.ipynb", "models/1.json", "models/2.json"):
        (tmp_path / name).write_text("mine")
    assert not reuse(tmp_path, "1")
    write_run(tmp_path, 2)
    assert str(tmp_path / "kept" / "1") in caplog.text
    (tmp_path / "notebook.ipynb").write_text("mine again")
    write_run(tmp_path, 3)
    assert files(tmp_path) == run_of(3) | {
        "models/1.json": "mine",
        "kept/1/notebook.ipynb": "mine",
        "kept/1/models/2.json": "mine",
        "kept/2/notebook.ipynb": "mine again",
    }


def test_someone_elses_files_are_not_overwritten(tmp_path):
    (tmp_path / "models").mkdir()
    (mine := tmp_path / "models" / "mine.pkl").touch()
    with pytest.raises(InputError, match="not a run's folder"):
        write_run(tmp_path, 1)
    assert mine.exists()


def test_another_chapters_folder_is_refused_even_if_it_finished_meanwhile(tmp_path):
    with pytest.raises(InputError, match="a run of other"), staged(tmp_path, "toy"):
        write_run(tmp_path, 1, chapter="other")
    with pytest.raises(InputError, match="a run of other"):
        write_run(tmp_path, 2)
    assert files(tmp_path) == run_of(1)


def test_a_run_that_writes_no_notebook_leaves_the_pages_to_the_next_that_does(tmp_path, caplog):
    write_run(tmp_path, 1)
    write_run(tmp_path, 2, pages=False)
    assert files(tmp_path) == run_of(2) | {"notebook.ipynb": "1", "report.html": "1"}
    assert "still shows the run before" in caplog.text
    write_run(tmp_path, 3)
    assert files(tmp_path) == run_of(3)


@pytest.mark.parametrize("lesser", [{"quick": True}, {"quick": False, "twins": [True]}])
def test_a_full_real_run_outlives_lesser_ones_and_comes_back(tmp_path, lesser):
    write_run(tmp_path, 1, quick=False)
    for number in (2, 3):
        write_run(tmp_path, number, **lesser)
    assert files(tmp_path) == run_of(3) | run_of(1, "kept/full/")
    assert not reuse(tmp_path, "2")
    assert reuse(tmp_path, "1")
    assert files(tmp_path) == run_of(1)
    assert not (tmp_path / "kept").exists()


def test_a_full_run_gives_way_only_to_its_own_kind(tmp_path):
    write_run(tmp_path, 1, quick=False)
    write_run(tmp_path, 2, quick=False, twins=[False, True])
    write_run(tmp_path, 3)
    with_twins = run_of(2, "kept/full-with-twins/")
    assert files(tmp_path) == run_of(3) | run_of(1, "kept/full/") | with_twins
    (tmp_path / "kept/full/report.html").write_text("mine")
    write_run(tmp_path, 4, quick=False)
    assert files(tmp_path) == run_of(4) | {"kept/full/report.html": "mine"} | with_twins


def test_a_killed_runs_leftovers_are_cleared_but_not_a_live_ones(tmp_path):
    script = (
        "import sys, pathlib, covidml.build.folders as folders\n"
        "with folders.staged(pathlib.Path(sys.argv[1]), 'toy'):\n"
        "    print(flush=True)\n"
        "    input()"
    )
    (tmp_path / ".unfinished-abcd1234").mkdir()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, tmp_path], **pipes) as other:
        other.stdout.readline()
        write_run(tmp_path, 1)
        assert len(list(tmp_path.glob(".unfinished-*"))) == 1
        other.kill()
    assert reuse(tmp_path, "1")
    assert not list(tmp_path.glob(".unfinished-*"))


@pytest.mark.parametrize(
    "content",
    [b"", b'{"chapter": "t', b"\xff\x00\xfe", b"[]", b'{"cohorts": 1}', b'{"files": {"../a": ""}}'],
)
def test_a_damaged_record_is_named_and_costs_no_file(tmp_path, content):
    write_run(tmp_path, 1)
    (tmp_path / "run.json").write_bytes(content)
    with pytest.raises(InputError, match=r"run\.json is damaged"):
        write_run(tmp_path, 2)
    assert files(tmp_path) == run_of(1)
