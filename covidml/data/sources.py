"""Where the public files are kept, and how those that are missing are fetched."""

import errno
import hashlib
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import pooch
import requests

from covidml.data.public import COHORTS
from covidml.errors import InputError

HOST = "https://raw.githubusercontent.com"
CONNECT_SECONDS, READ_SECONDS = 3, 15


class SourceFile(NamedTuple):
    """One public file. ``reason`` says why it could not be had."""

    cohort: str
    file: str
    sha256: str
    reason: str = ""

    @property
    def present(self) -> bool:
        return not self.reason


def data_folder() -> Path:
    """``COVIDML_DATA``, or else the user's cache."""
    given = os.environ.get("COVIDML_DATA")
    if not given:
        return Path(pooch.os_cache("covidml"))
    if not Path(given).is_dir():
        raise InputError(f"COVIDML_DATA is {given}, which is not a folder.")
    return Path(given).resolve()


def obtain(name: str, mode: str) -> SourceFile:
    """Check a cohort's file, fetching it first if need be.

    A file that cannot be fetched is an error only in the mode ``real``. A file with the wrong
    checksum always is, and is never overwritten.
    """
    source = COHORTS[name]
    path = data_folder() / source.file
    reason = "" if path.exists() else _download(source.url, source.sha256, path)
    if reason and mode == "real":
        raise InputError(f"{reason} Put the file at {path}, or use `--data synthetic`.")
    if not reason and (found := hashlib.sha256(path.read_bytes()).hexdigest()) != source.sha256:
        raise InputError(
            f"{path} has the wrong checksum: expected SHA-256 {source.sha256}, got {found}. "
            "Move it away, and the public file will be fetched again."
        )
    return SourceFile(name, source.file, source.sha256, reason)


def prepare(mode: str) -> list[SourceFile]:
    """`obtain` every file, side by side so that a dead network costs one timeout."""
    names = {source.file: name for name, source in reversed(COHORTS.items())}.values()
    with ThreadPoolExecutor(len(names)) as pool:
        return sorted(pool.map(lambda name: obtain(name, mode), names))


def _download(url: str, sha256: str, path: Path) -> str:
    """Returns why it failed, or nothing."""
    url = f"{os.environ.get('COVIDML_MIRROR', HOST).rstrip('/')}/{url}"
    pooch.get_logger().setLevel("WARNING")
    downloader = pooch.HTTPDownloader(timeout=(CONNECT_SECONDS, READ_SECONDS))
    try:
        pooch.retrieve(url, f"sha256:{sha256}", path.name, path.parent, downloader=downloader)
    except requests.HTTPError as error:
        return f"{path.name} could not be fetched: {error}."
    except OSError as error:  # No network, or a folder that cannot be written to.
        if error.errno in (errno.ENOSPC, errno.EDQUOT):  # no reason to go on with a twin
            raise InputError(f"The disk has no room for {path}.") from None
        return f"{path.name} could not be fetched from {url} ({type(error).__name__})."
    except ValueError as error:
        raise InputError(f"The download of {url} has the wrong checksum. {error}") from None
    return ""
