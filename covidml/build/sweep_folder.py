"""A sweep's own two files, beside the run folders of its points."""

import csv
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from covidml.build.folders import check_replaceable, make_folder
from covidml.build.replacing import KEPT, hashes_in, read_json, replace_files, unchanged, write_json
from covidml.build.scratch import scratch
from covidml.errors import InputError

_RECORD = ".sweep.json"
_SUMMARY = ("sweep.csv", "sweep.png")


def check_sweep_folder(folder: Path, chapter: str) -> None:
    """Refuse a folder with another chapter's sweep, or with a summary that no sweep wrote."""
    record = read_json(folder / _RECORD)
    if (other := record.get("chapter", chapter)) != chapter:
        raise InputError(f"{folder} holds a sweep of {other}, not of {chapter}. Choose another.")
    if not record and (points := _points_in(folder / "sweep.csv")):
        # A sweep's table, though no record vouches for it: it will be kept.
        for point in points:
            check_replaceable(folder / point, chapter)
        return
    ours = unchanged(folder, record.get("files", {}))
    for name in _SUMMARY:
        if os.path.lexists(folder / name) and name not in ours:
            raise InputError(
                f"{folder / name} was not written by a sweep, or has been edited since. "
                "Move it away, or choose another folder."
            )


@contextmanager
def staged_summary(folder: Path, chapter: str, kinds: set[str]) -> Iterator[Path]:
    """An empty folder to write the summary in. ``kinds`` are those of the points' full runs."""
    make_folder(folder)
    with scratch(folder) as stage:
        yield stage
        last = read_json(folder / _RECORD)
        record = {"chapter": chapter, "kinds": sorted(kinds), "files": hashes_in(stage)}
        write_json(stage / _RECORD, record)
        # Like a full run, its summary gives way only to another of its kind.
        replaced = last.get("files", {}) if kinds.issuperset(last.get("kinds", [])) else {}
        replace_files(
            stage, folder, record=_RECORD, last=replaced, kept=folder / KEPT, outdated=_SUMMARY
        )


def _points_in(table: Path) -> set[str]:
    """The folders that a sweep's table names. Any other file names none."""
    if not table.is_file():
        return set()
    rows = csv.DictReader(table.read_text(encoding="utf-8", errors="replace").splitlines())
    try:
        if {"setting", "seed", "folder", "error"} <= set(rows.fieldnames or ()):
            return {row["folder"] for row in rows if row["folder"]}
    except csv.Error:
        pass
    return set()
