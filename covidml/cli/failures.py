"""What ends a command early, as one sentence and a failing exit status."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any

from covidml.build.shortages import shortage_in
from covidml.errors import InputError


@contextmanager
def plain_failures() -> Iterator[None]:
    try:
        with _whole_output():
            yield
    except InputError as error:
        sys.exit(f"Error: {error}")
    except Exception as error:
        if shortage := shortage_in(f"{type(error).__name__}: {error}"):
            sys.exit(f"Error: {shortage}")
        if isinstance(error, OSError) and error.filename:
            sys.exit(f"Error: Cannot use {error.filename}: {error.strerror}.")
        if isinstance(error, OSError):
            sys.exit(f"Error: {error}")
        raise


@contextmanager
def _whole_output() -> Iterator[None]:
    """Standard output that arrives whole or fails, and takes any text in any encoding."""
    # Python's own may be unbuffered, and then drops what a write leaves over without a word.
    output = io.TextIOWrapper(
        io.BufferedWriter(_Outlet(sys.stdout)),
        encoding=getattr(sys.stdout, "encoding", "utf-8"),
        errors="replace",
        line_buffering=True,
    )
    with redirect_stdout(output):
        try:
            yield
        finally:
            output.flush()


class _Outlet(io.RawIOBase):
    """Fails with an `InputError`, as Typer and Rich would each swallow a broken pipe."""

    def __init__(self, stream: Any) -> None:
        # The stream is None if the command was started with it closed.
        self._raw = stream and getattr(stream.buffer, "raw", stream.buffer)
        self._failed = False

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return bool(self._raw and self._raw.isatty())

    def fileno(self) -> int:
        return int(self._raw.fileno()) if self._raw else super().fileno()

    def write(self, data: Any) -> int | None:
        if self._failed:  # said once, and not again by each flush on the way out
            return len(data)
        try:
            if self._raw:
                return self._raw.write(data)
            cause = "it is closed"
        except OSError as error:
            cause = str(error.strerror).lower()
        self._failed = True
        raise InputError(f"Standard output was cut off ({cause}), so it is incomplete.")
