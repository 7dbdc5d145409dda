import pytest

from covidml.build.folders import read_record, staged, write_record
from covidml.errors import InputError


def write_run(folder, number, *, then=None):
    with staged(folder, "toy") as stage:
        (stage / "models").mkdir()
        (stage / "models" / f"{number}.joblib").touch()
        write_record(stage, {"chapter": "toy", "number": number})
        if then:
            raise then


def test_an_interrupted_run_leaves_the_last_good_one(tmp_path):
    write_run(tmp_path, 1)
    with pytest.raises(KeyboardInterrupt):
        write_run(tmp_path, 2, then=KeyboardInterrupt)
    assert read_record(tmp_path)["number"] == 1
    assert {path.name for path in tmp_path.rglob("*")} == {"run.json", "models", "1.joblib"}


def test_a_run_replaces_the_last_one_whole_and_nothing_else(tmp_path):
    write_run(tmp_path, 1)
    (tmp_path / "notes.txt").touch()
    (tmp_path / "report.html").touch()
    write_run(tmp_path, 2)
    left = {path.name for path in tmp_path.rglob("*")}
    assert left == {"run.json", "models", "2.joblib", "notes.txt"}


def test_someone_elses_files_are_not_overwritten(tmp_path):
    (tmp_path / "models").mkdir()
    (mine := tmp_path / "models" / "mine.pkl").touch()
    with pytest.raises(InputError, match="not a run's folder"):
        write_run(tmp_path, 1)
    assert mine.exists()
