"""A full disk and too little memory, told from an error's text, as it may be another process's."""

import errno
import os

_FULL_DISK = [os.strerror(code) for code in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)]
_NO_MEMORY = [
    os.strerror(errno.ENOMEM),
    "MemoryError",
    "ResourceExhaustedError",  # TensorFlow
    "bad_alloc",  # XGBoost
    "failed to map segment",  # importing a library
    "can't start new thread",
]


def shortage_in(error: str) -> str | None:
    """A sentence on what ran out, if that is what this error reports."""
    for sign in _FULL_DISK:
        if sign in error:
            return f"The disk has no room for the results ({sign.lower()})."
    if any(sign in error for sign in _NO_MEMORY):
        return "There is too little memory to finish."
    return None
