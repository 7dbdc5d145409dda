"""What ends a command early, as one sentence and a failing exit status."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from covidml.errors import InputError


@contextmanager
def plain_failures() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        sys.exit(f"Error: {error}")
