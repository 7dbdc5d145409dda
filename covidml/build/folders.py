"""Run folders. One is written whole or not at all, so a failure leaves the last good run.

A folder shows the run made last. A full run on real patients gives way only to another of its kind:
under any other it waits in ``kept/``, from where its cache key brings it back.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from covidml.build.replacing import (
    KEPT,
    damaged,
    hashes_in,
    log,
    read_json,
    replace_files,
    unchanged,
    write_json,
)
from covidml.build.scratch import clear_leftovers, scratch
from covidml.errors import InputError

_RECORD = "run.json"
_PAGES = ("notebook.ipynb", "report.html")
_ENTRIES = (*_PAGES, "claims.csv", "metrics.csv", "models", _RECORD)
_FIELDS = {
    "chapter": str,
    "finding": str,
    "data": str,
    "cohorts": list,
    "parameters": dict,
    "versions": dict,
    "seconds": int | float,
}
_FULL, _FULL_WITH_TWINS = "full", "full-with-twins"


def read_record(folder: Path) -> dict[str, Any]:
    """A finished run's ``run.json``, or nothing."""
    record = read_json(folder / _RECORD)
    typed = all(isinstance(record[name], kind) for name, kind in _FIELDS.items() if name in record)
    if not typed or not all(isinstance(cohort, dict) for cohort in record.get("cohorts", [])):
        raise damaged(folder / _RECORD)
    return record


def write_record(folder: Path, record: dict[str, Any]) -> None:
    write_json(folder / _RECORD, record)


def costly_kind(record: dict[str, Any]) -> str | None:
    """The kind of a full run on real patients. A quick or wholly synthetic one has none."""
    twins = [cohort.get("synthetic") for cohort in record.get("cohorts", [])]
    if record.get("parameters", {}).get("quick") or all(twins):
        return None
    return _FULL_WITH_TWINS if any(twins) else _FULL


def make_folder(folder: Path) -> None:
    """Make an output folder, or say why it cannot be."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write to {folder}: {error.strerror}.") from None


def check_replaceable(folder: Path, chapter: str) -> None:
    """Refuse a folder where a run would overwrite another chapter's, or files that no run wrote."""
    record = read_record(folder)
    if (other := record.get("chapter", chapter)) != chapter:
        raise InputError(f"{folder} holds a run of {other}, not of {chapter}. Choose another.")
    taken = [name for name in _ENTRIES if (folder / name).exists()]
    if taken and "chapter" not in record:
        raise InputError(
            f"{folder} holds {', '.join(taken)} but is not a run's folder. Choose another."
        )
    for path in (folder / "models", folder / KEPT):
        if path.is_file():
            raise InputError(f"{path} is a file, where a run needs a folder. Move it away.")
    for shelf in _shelves(folder):
        check_replaceable(shelf, chapter)


@contextmanager
def staged(folder: Path, chapter: str) -> Iterator[Path]:
    """An empty folder to write a run in, whose files replace the last run's if all goes well."""
    check_replaceable(folder, chapter)
    make_folder(folder)
    with scratch(folder) as stage:
        yield stage
        check_replaceable(folder, chapter)  # another may have finished there meanwhile
        last, kind = read_record(folder), costly_kind(read_record(stage))
        # A record with no list of files vouches for none, so `_land` keeps them all.
        if "files" in last and (last_kind := costly_kind(last)) and last_kind != kind:
            _copy_run(folder, shelf := folder / KEPT / last_kind)
            log.warning("The last full run is kept in %s.", shelf)
        _land(stage, folder)
        if kind:
            _remove_run(folder / KEPT / kind)


def reuse(folder: Path, key: str) -> bool:
    """Whether the folder holds the run of this key, after bringing it back if it was kept."""
    clear_leftovers(folder)
    if _holds(folder, key):
        return True
    for shelf in _shelves(folder):
        if _holds(shelf, key):
            _copy_run(shelf, folder)
            return True
    return False


def _shelves(folder: Path) -> list[Path]:
    shelves = (folder / KEPT / kind for kind in (_FULL, _FULL_WITH_TWINS))
    return [shelf for shelf in shelves if shelf.is_dir()]


def _holds(folder: Path, key: str) -> bool:
    record = read_record(folder)
    if record.get("key") != key:
        return False
    if not record.keys() >= {*_FIELDS, "files"}:
        raise damaged(folder / _RECORD)
    return unchanged(folder, record["files"]) == list(record["files"])


def _land(stage: Path, folder: Path) -> None:
    last = read_record(folder)
    last_files = dict(last.get("files", {}))
    files = hashes_in(stage)
    del files[_RECORD]
    outdated = [] if "files" in last else [_RECORD]
    if "notebook.ipynb" in files:
        outdated += _PAGES
    else:
        # The run is a notebook that someone else executes, and may be the very one in this folder.
        files |= {name: last_files.pop(name) for name in _PAGES if name in last_files}
        if (folder / "report.html").exists():
            log.warning("%s still shows the run before this one.", folder / "report.html")
    write_record(stage, read_record(stage) | {"files": files})
    replace_files(
        stage, folder, record=_RECORD, last=last_files, kept=folder / KEPT, outdated=outdated
    )


def _copy_run(source: Path, target: Path) -> None:
    record = read_record(source)
    with staged(target, record["chapter"]) as stage:
        (stage / "models").mkdir()
        present = [name for name in record["files"] if (source / name).is_file()]
        for name in present:
            (stage / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(source / name, stage / name)
        # A run with an edited file is worth keeping, but no cache may take it for its own.
        whole = unchanged(source, record["files"]) == list(record["files"])
        write_record(stage, record if whole else record | {"key": None})


def _remove_run(shelf: Path) -> None:
    record = read_record(shelf)
    if "files" not in record:
        return
    for name in unchanged(shelf, record["files"]):
        (shelf / name).unlink()
    _remove_if_empty(*sorted(shelf.rglob("*"), reverse=True))
    # The record stays with whatever the user has added or edited, as it is still a run's folder.
    if list(shelf.iterdir()) == [shelf / _RECORD]:
        (shelf / _RECORD).unlink()
    _remove_if_empty(shelf, shelf.parent)


def _remove_if_empty(*folders: Path) -> None:
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()
