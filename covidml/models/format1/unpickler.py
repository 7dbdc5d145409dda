"""Reads what joblib wrote, with a stand-in for each class. No name in the file is imported."""

import math
import pickle
from pathlib import Path
from typing import Any, BinaryIO, ClassVar

import numpy as np

from covidml.errors import InputError
from covidml.models.format1.stand_ins import STAND_INS, StandIn


class _Type(StandIn):
    """``numpy.dtype``: of plain numbers or objects, or of records of plain numbers."""

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        _, order, _, names, fields, size = state[:6]
        self.dtype = np.dtype(order + self.arguments[0])
        if names:
            formats, offsets = zip(*(fields[name][:2] for name in names), strict=True)
            types = [each.dtype for each in formats]
            layout: Any = {"names": names, "formats": types, "offsets": offsets, "itemsize": size}
            self.dtype = np.dtype(layout)


class _Objects(StandIn):
    """An array of objects, such as the names of columns."""

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.items = list(state[-1])


class _ArrayHeader(StandIn):
    """What joblib pickles in an array's place. The array's bytes follow it in the file."""


def _scalar(kind: _Type, content: bytes) -> Any:
    return np.frombuffer(content, kind.dtype)[0].item()


def _bytes(content: bytes) -> bytes:
    return b"" + content


_PLUMBING = {
    "builtins.bytearray": _bytes,
    "builtins.slice": slice,
    "joblib.numpy_pickle.NumpyArrayWrapper": _ArrayHeader,
    "numpy._core.multiarray._reconstruct": _Objects,
    "numpy._core.multiarray.scalar": _scalar,
    "numpy.dtype": _Type,
    "numpy.ndarray": StandIn,
}


# The one written in Python, as only it lets a step be replaced. joblib's own is built on it too.
class _Unpickler(pickle._Unpickler):
    stack: list[Any]
    dispatch: ClassVar[dict[int, Any]] = dict(pickle._Unpickler.dispatch)

    def __init__(self, file: BinaryIO) -> None:
        super().__init__(file)
        self.file = file
        self.classes: set[str] = set()

    def find_class(self, module: str, name: str) -> Any:
        found = (_PLUMBING | STAND_INS).get(f"{module}.{name}")
        if found is None:
            raise InputError(
                f"It names {f'{module}.{name}'[:80]!r}, which no chapter saved, so it was not run."
            )
        self.classes.add(name)
        return found

    def load_build(self) -> None:
        state, target = self.stack.pop(), self.stack[-1]
        if not isinstance(target, StandIn):
            raise ValueError("state for something that is no stand-in")
        target.__setstate__(state)
        if isinstance(target, _ArrayHeader):
            self.stack[-1] = self._array(target)

    dispatch[pickle.BUILD[0]] = load_build

    def _array(self, header: Any) -> np.ndarray:
        dtype = header.dtype.dtype
        if dtype.hasobject:
            return np.array(_Unpickler(self.file).load().items, dtype=object)
        self.file.read(self.file.read(1)[0])  # padding
        values = np.frombuffer(self.file.read(math.prod(header.shape) * dtype.itemsize), dtype)
        return values.reshape(header.shape, order=header.order)


def read_pickle(path: Path) -> tuple[Any, set[str]]:
    """A file's content, and the names of the classes in it."""
    with path.open("rb") as file:
        reader = _Unpickler(file)
        return reader.load(), reader.classes
