"""Folders for unfinished work. Each is named after its process, so that leftovers can be told."""

import os
import platform
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

_PREFIX = ".unfinished-"


@contextmanager
def scratch(parent: Path, prefix: str = _PREFIX) -> Iterator[Path]:
    """An empty folder in ``parent``. If the process is killed, the next call there clears it."""
    clear_leftovers(parent, prefix)
    owned = f"{prefix}@{platform.node()}@{os.getpid()}@"
    with TemporaryDirectory(prefix=owned, dir=parent, ignore_cleanup_errors=True) as name:
        yield Path(name)


def clear_leftovers(parent: Path, prefix: str = _PREFIX) -> None:
    for folder in parent.glob(f"{prefix}*"):
        if not _in_use(folder):
            shutil.rmtree(folder, ignore_errors=True)


def _in_use(folder: Path) -> bool:
    match folder.name.split("@"):
        case [_, machine, process, _] if process.isdecimal():
            # On a shared disk, another machine's work cannot be seen to have ended.
            return machine != platform.node() or _is_alive(int(process))
        case _:
            return False


def _is_alive(process: int) -> bool:
    try:
        return bool(psutil.Process(process).status() != psutil.STATUS_ZOMBIE)
    except psutil.Error as error:
        return not isinstance(error, psutil.NoSuchProcess)
