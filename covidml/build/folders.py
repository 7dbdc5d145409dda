"""Run folders. One is written whole or not at all, so a failure leaves the last good run."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from covidml.errors import InputError

# The record goes last: until it lands, the folder does not pass for the new run.
_ENTRIES = ("notebook.ipynb", "report.html", "claims.csv", "metrics.csv", "models", "run.json")


def read_record(folder: Path) -> dict[str, Any]:
    """A finished run's ``run.json``, or nothing."""
    path = folder / "run.json"
    return json.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}


def write_record(folder: Path, record: dict[str, Any]) -> None:
    (folder / "run.json").write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")


def make_folder(folder: Path) -> None:
    """Make an output folder, or say why it cannot be."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write to {folder}: {error.strerror}.") from None


def check_replaceable(folder: Path, chapter: str) -> None:
    """Refuse a folder where a run would overwrite another chapter's, or files that no run wrote."""
    if (other := read_record(folder).get("chapter", chapter)) != chapter:
        raise InputError(f"{folder} holds a run of {other}, not of {chapter}. Choose another.")
    taken = [name for name in _ENTRIES if (folder / name).exists()]
    if taken and "chapter" not in read_record(folder):
        raise InputError(
            f"{folder} holds {', '.join(taken)} but is not a run's folder. Choose another."
        )


@contextmanager
def staged(folder: Path, chapter: str) -> Iterator[Path]:
    """An empty folder to write a run in, whose files replace the last run's if all goes well."""
    check_replaceable(folder, chapter)
    make_folder(folder)
    with TemporaryDirectory(prefix=".unfinished-", dir=folder, ignore_cleanup_errors=True) as name:
        yield Path(name)
        shutil.rmtree(folder / "models", ignore_errors=True)
        for entry in _ENTRIES:
            if (new := Path(name, entry)).exists():
                new.replace(folder / entry)
            else:
                (folder / entry).unlink(missing_ok=True)
