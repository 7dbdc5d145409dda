"""How a run, a sweep or a book replaces the last one in a folder that the user writes to as well.

Each leaves a record, whose ``files`` gives the SHA-256 of all that it wrote. Only a file that still
matches is ever deleted. Any other that is in the way is moved to a numbered folder of kept files.
"""

import hashlib
import json
import logging
import os
import shutil
from collections.abc import Iterable, Mapping
from itertools import count
from pathlib import Path
from typing import Any

from covidml.errors import InputError

KEPT = "kept"

log = logging.getLogger("covidml")


def read_json(path: Path) -> dict[str, Any]:
    """The record in a file, or nothing if there is no file."""
    if not path.is_file():
        return {}
    try:
        record = json.loads(path.read_bytes())
    except ValueError:
        raise damaged(path) from None
    files = record.get("files", {}) if isinstance(record, dict) else None
    if not isinstance(files, dict) or any(map(_leads_outside, files)):
        raise damaged(path)
    return dict(record)


def write_json(path: Path, record: Mapping[str, Any]) -> None:
    path.write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")


def damaged(path: Path) -> InputError:
    return InputError(f"{path} is damaged: restore it, or move its folder away and run again.")


def hashes_in(stage: Path) -> dict[str, str]:
    """The SHA-256 of every file below a folder, by its path there."""
    files = sorted(path for path in stage.rglob("*") if path.is_file())
    return {path.relative_to(stage).as_posix(): _hash(path) for path in files}


def unchanged(folder: Path, files: Mapping[str, str]) -> list[str]:
    """Those of a record's files that are still as they were written."""
    return [
        name
        for name, written in files.items()
        if (path := folder / name).is_file() and not path.is_symlink() and _hash(path) == written
    ]


def set_aside(folder: Path, names: Iterable[str], kept: Path) -> None:
    """Move whichever of these exist to a new folder in ``kept``, and say so."""
    present = [name for name in dict.fromkeys(names) if os.path.lexists(folder / name)]
    if not present:
        return
    place = next(path for number in count(1) if not (path := kept / str(number)).exists())
    for name in present:
        _move(folder / name, place / name)
    listed = ", ".join(present) if len(present) <= 8 else f"{len(present)} files"
    log.warning("Moved %s from %s to %s, so that nothing is overwritten.", listed, folder, place)


def replace_files(
    stage: Path,
    folder: Path,
    *,
    record: str,
    last: Mapping[str, str],
    kept: Path,
    outdated: Iterable[str] = (),
) -> None:
    """Move a stage's files into a folder, in the place of the ``last`` ones written there.

    ``record`` names the new record among them. ``outdated`` names other files that cannot stay.
    """
    new = [name for name in hashes_in(stage) if name != record]
    for path in stage.rglob("*"):
        if path.is_dir():
            (folder / path.relative_to(stage)).mkdir(exist_ok=True)
    ours = set(unchanged(folder, last))
    set_aside(folder, [name for name in [*new, *outdated] if name not in ours], kept)
    # In this order, a kill can leave a record short of its files, but never with another's.
    for name in ours:
        (folder / name).unlink()
    for name in [record, *new]:
        _move(stage / name, folder / name)


def _move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(source, target)


def _hash(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _leads_outside(name: str) -> bool:
    return bool(Path(name).anchor) or ".." in Path(name).parts
