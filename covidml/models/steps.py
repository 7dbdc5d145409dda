"""The arithmetic of a model file: plain steps, each from rows of numbers to as many new rows.

The last step leaves one number a row, the model's output. A gap is NaN, and stays so unless a
step fills it. book/_extra/calculator/evaluate.js runs the same steps in a browser.
"""

from base64 import b64decode, b64encode
from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self, TypeAlias

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, PlainValidator, model_validator
from scipy.special import expit

from covidml.models.packed import DEEPEST, Packed


def _floats(values: Any) -> np.ndarray:
    if isinstance(values, str):
        values = np.frombuffer(b64decode(values, validate=True), "<f4")
    array = np.asarray(values)
    if array.dtype.kind not in "fi" or not np.isfinite(array).all():
        raise ValueError("expected finite numbers")
    return array if array.dtype == np.float32 else array.astype(float)


def _positions(values: Any) -> np.ndarray:
    array = np.asarray(values)
    if array.dtype.kind != "i" or (array < 0).any():
        raise ValueError("expected positions")
    return array


def _plain(array: np.ndarray) -> Any:
    """Lists of numbers, but base64 for single precision, in which the large models come."""
    if array.dtype == np.float32:
        return b64encode(array.astype("<f4").tobytes()).decode()
    return array.tolist()


Floats: TypeAlias = Annotated[np.ndarray, PlainValidator(_floats), PlainSerializer(_plain)]
Positions: TypeAlias = Annotated[np.ndarray, PlainValidator(_positions), PlainSerializer(_plain)]


class Data(BaseModel):
    """A part of a model file."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


class Pick(Data):
    kind: Literal["pick"] = "pick"
    columns: Positions

    def run(self, rows: np.ndarray) -> np.ndarray:
        return rows[:, self.columns]


class Join(Data):
    """The results of several lists of steps, side by side."""

    kind: Literal["join"] = "join"
    branches: list[list["Step"]]

    def run(self, rows: np.ndarray) -> np.ndarray:
        return np.hstack([run(branch, rows) for branch in self.branches])


class Fill(Data):
    kind: Literal["fill"] = "fill"
    values: Floats

    def run(self, rows: np.ndarray) -> np.ndarray:
        return np.where(np.isnan(rows), self.values, rows)


class Scale(Data):
    kind: Literal["scale"] = "scale"
    factors: Floats
    offsets: Floats

    def run(self, rows: np.ndarray) -> np.ndarray:
        return rows * self.factors + self.offsets


class Log1p(Data):
    kind: Literal["log1p"] = "log1p"

    def run(self, rows: np.ndarray) -> np.ndarray:
        return np.log1p(rows)


class Spline(Data):
    """Basis functions of one column, as polynomials: one below the knots, then one from each."""

    kind: Literal["spline"] = "spline"
    column: Annotated[int, Field(ge=0)]
    knots: Floats
    terms: Floats

    def run(self, rows: np.ndarray) -> np.ndarray:
        values = rows[:, self.column]
        piece = np.searchsorted(self.knots, values, side="right")
        distance = values - self.knots[np.maximum(piece - 1, 0)]
        return np.polynomial.polynomial.polyval(distance, self.terms[piece].T, tensor=False).T


class Dense(Data):
    """Weighted sums. The weights of the first sum come first."""

    kind: Literal["dense"] = "dense"
    weights: Floats
    bias: Floats
    relu: bool = False

    @property
    def kernel(self) -> np.ndarray:
        return self.weights.reshape(len(self.bias), -1).T

    def run(self, rows: np.ndarray) -> np.ndarray:
        sums = rows @ self.kernel.astype(float)
        sums += self.bias.astype(float)
        return np.maximum(sums, 0, out=sums) if self.relu else sums


class Sigmoid(Data):
    kind: Literal["sigmoid"] = "sigmoid"

    def run(self, rows: np.ndarray) -> np.ndarray:
        return expit(rows)


class Trees(Data):
    """A sum of shallow trees of ``size`` splits each, laid out as in `Packed`."""

    kind: Literal["trees"] = "trees"
    features: Positions
    thresholds: Floats
    size: Annotated[int, Field(ge=1, lt=2**DEEPEST)]
    splits: Positions
    leaves: Floats

    def run(self, rows: np.ndarray) -> np.ndarray:
        splits = self.splits.reshape(-1, self.size)
        leaves = self.leaves.reshape(len(splits), 2 ** self.size.bit_length()).astype(float)
        packed = Packed(self.features, self.thresholds, splits, leaves)
        return _unless_a_gap(rows, packed.sum_of_leaves(rows))


class DeepTrees(Data):
    """A sum of trees of any shape, laid out as in `Nodes`."""

    kind: Literal["deep_trees"] = "deep_trees"
    roots: Positions
    children: Positions
    features: Positions
    thresholds: Floats
    values: Floats

    @model_validator(mode="after")
    def _ends(self) -> Self:
        if (self.children < np.arange(len(self.values))[:, None]).any():
            raise ValueError("a tree leads back to its root")
        return self

    def run(self, rows: np.ndarray) -> np.ndarray:
        total, children = np.zeros(len(rows)), self.children.ravel()
        starts = np.arange(0, rows.size, rows.shape[1])[:, None]
        trees_at_once = max(2**16 // len(rows), 1)
        for first in range(0, len(self.roots), trees_at_once):
            nodes = self.roots[None, first : first + trees_at_once]
            while True:
                right = rows.take(starts + self.features[nodes]) > self.thresholds[nodes]
                before, nodes = nodes, children[2 * nodes + right]
                if (nodes == before).all():
                    break
            total += self.values[nodes].sum(axis=1, dtype=float)
        return _unless_a_gap(rows, total)


class Points(Data):
    """The number of values strictly inside their (column, low, high). None is an open end."""

    kind: Literal["points"] = "points"
    ranges: list[tuple[Annotated[int, Field(ge=0)], float | None, float | None]]

    def run(self, rows: np.ndarray) -> np.ndarray:
        points = np.zeros((len(rows), 1))
        for column, low, high in self.ranges:
            above = rows[:, [column]] > (-np.inf if low is None else low)
            points += above & (rows[:, [column]] < (np.inf if high is None else high))
        return points


class Flag(Data):
    """1 above a number of points, and otherwise 0."""

    kind: Literal["flag"] = "flag"
    above: float

    def run(self, rows: np.ndarray) -> np.ndarray:
        return (rows > self.above).astype(float)


Step: TypeAlias = Annotated[
    Pick
    | Join
    | Fill
    | Scale
    | Log1p
    | Spline
    | Dense
    | Sigmoid
    | Trees
    | DeepTrees
    | Points
    | Flag,
    Field(discriminator="kind"),
]
Join.model_rebuild()


def run(steps: Sequence[Step], rows: np.ndarray) -> np.ndarray:
    """The rows after each step in turn.

    >>> run([Fill(values=[2, 3]), Dense(weights=[1, 10], bias=[0.5])], np.array([[1, np.nan]]))
    array([[31.5]])
    """
    for step in steps:
        rows = step.run(rows)
    return rows


def _unless_a_gap(rows: np.ndarray, sums: np.ndarray) -> np.ndarray:
    return np.where(np.isnan(rows).any(axis=1), np.nan, sums)[:, None]
