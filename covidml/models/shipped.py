"""Finding model files: those of some runs, and those of the recorded run, which ship."""

from pathlib import Path

from covidml.build.folders import read_record
from covidml.errors import InputError, unknown
from covidml.paths import REFERENCE, chapters


def model_files(runs: Path) -> list[Path]:
    """The models that the chapters saved in a folder of runs, in the order of the book."""
    files = []
    for run in (runs / name for name in chapters()):
        # A user's own files may lie among them. A record that lists none cannot tell.
        written = read_record(run).get("files")
        found = sorted(run.glob("models/*.json"))
        files += [path for path in found if written is None or f"models/{path.name}" in written]
    return files


def shipped_models() -> dict[str, Path]:
    """By name. A paper's model has its chapter in front: ``ko2020/edrnet``, but ``pooled``."""
    return {
        f"{path.parts[-3]}/{path.stem}".removeprefix("transport/"): path
        for path in model_files(REFERENCE)
    }


def find_model(name: str | Path) -> Path:
    """The file that a path or a shipped model's name stands for."""
    path, shipped = Path(name), shipped_models()
    if path.is_file():
        return path
    if (short := path.as_posix().removeprefix("transport/")) in shipped:
        return shipped[short]
    if not path.suffix:
        raise unknown("model", str(name), shipped)
    if (beside := path.with_suffix(".json")).is_file():
        raise InputError(f"There is no file {path}: models are saved as JSON, so use {beside}.")
    raise InputError(f"There is no model file {path}: look in the models/ folder of a run.")
