"""Many trees as a few arrays, which load and predict without a Python call a tree."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from sklearn.ensemble import RandomForestClassifier
from sklearn.utils import check_array

# Trees are padded to full depth and every split is evaluated, which pays only for shallow ones.
DEEPEST = 5
# Blocks of this many rows and trees stay in the processor's cache.
_ROWS, _TREES = 512, 64


class Nodes(NamedTuple):
    """The nodes of many trees, end to end.

    A row goes to a node's second child where its feature is over the threshold. A leaf is its
    own child on both sides, and its value is what it adds to the sum of the trees.
    """

    roots: np.ndarray
    children: np.ndarray
    features: np.ndarray
    thresholds: np.ndarray
    values: np.ndarray

    @classmethod
    def joined(
        cls, counts: Sequence[int], left: np.ndarray, right: np.ndarray, **others: np.ndarray
    ) -> "Nodes":
        """From trees that each count their nodes from 0, and give a leaf the child -1."""
        roots, children = np.cumsum([0, *counts[:-1]]), np.column_stack([left, right])
        itself = np.arange(len(children))[:, None]
        children = np.where(children < 0, itself, children + np.repeat(roots, counts)[:, None])
        return cls(roots, children, **others)


class Packed(NamedTuple):
    """Shallow trees, padded to one depth.

    Attributes
    ----------
    features, thresholds
        The distinct splits. A row goes right where its feature is over the threshold.
    splits
        A row a tree: the split at each node, level by level. Node i leads to 2i + 1 and 2i + 2.
    leaves
        A row a tree: what each leaf, from left to right, adds to the sum.
    """

    features: np.ndarray
    thresholds: np.ndarray
    splits: np.ndarray
    leaves: np.ndarray

    def sum_of_leaves(self, rows: np.ndarray) -> np.ndarray:
        blocks = [self._sum(rows[i : i + _ROWS]) for i in range(0, len(rows), _ROWS)]
        return np.concatenate(blocks)

    def _sum(self, rows: np.ndarray) -> np.ndarray:
        answers = np.empty((len(self.features), len(rows)), dtype=np.uint8)
        for feature in np.unique(self.features):
            asked = self.features == feature
            answers[asked] = rows[:, feature].astype(float) > self.thresholds[asked, None]
        depth = self.splits.shape[1].bit_length()
        total, step = np.zeros(len(rows)), _TREES * _ROWS // len(rows)
        for first in range(0, len(self.splits), step):
            right, leaves = answers[self.splits[first : first + step].T], self.leaves[first:][:step]
            # From the bottom up: which of the leaves under each node a row would reach.
            leaf = right[2 ** (depth - 1) - 1 :]
            for level in reversed(range(depth - 1)):
                skipped = 2 ** (depth - 1 - level)
                turn = right[2**level - 1 : 2 ** (level + 1) - 1]
                leaf = leaf[::2] + turn * (leaf[1::2] + skipped - leaf[::2])
            starts = np.arange(0, leaves.size, leaves.shape[1])[:, None]
            total += leaves.take(leaf[0] + starts).sum(axis=0, dtype=float)
        return total


def pack(nodes: Nodes) -> Packed | None:
    """The trees packed, or nothing if one is too deep."""
    levels = [nodes.roots[:, None]]
    while len(levels) < 2 or (nodes.children[levels[-1], 0] != levels[-1]).any():
        if len(levels) > DEEPEST:
            return None
        levels.append(nodes.children[levels[-1]].reshape(len(nodes.roots), -1))
    questions = np.column_stack([nodes.features, nodes.thresholds])
    distinct, split_of_node = np.unique(questions, axis=0, return_inverse=True)
    splits = split_of_node[np.hstack(levels[:-1])]
    return Packed(distinct[:, 0].astype(int), distinct[:, 1], splits, nodes.values[levels[-1]])


def nodes_of(forests: Sequence[Any], weights: ArrayLike) -> Nodes:
    """The trees of fitted two-class forests, whose sum is the forests' weighted mean risk."""
    trees = [tree.tree_ for forest in forests for tree in forest.estimators_]
    sizes = [len(forest.estimators_) for forest in forests]
    counts = [tree.node_count for tree in trees]

    def joined(name: str) -> np.ndarray:
        return np.concatenate([getattr(tree, name) for tree in trees])

    shares = np.repeat(np.repeat(np.divide(weights, sizes), sizes), counts)
    return Nodes.joined(
        counts,
        joined("children_left"),
        joined("children_right"),
        features=joined("feature").clip(0),
        thresholds=joined("threshold"),
        values=joined("value")[:, 0, 1] * shares,
    )


def can_pack(model: Any) -> bool:
    """Whether the model is a fitted random forest of shallow trees."""
    return isinstance(model, RandomForestClassifier) and all(
        tree.tree_.max_depth <= DEEPEST for tree in model.estimators_
    )


class PackedForests:
    """The weighted mean of fitted shallow forests, with the same risks as scikit-learn's.

    Its attributes are those of `Packed`. As in scikit-learn, rows are compared as float32.
    """

    def __init__(self, forests: Sequence[RandomForestClassifier], weights: ArrayLike) -> None:
        packed = pack(nodes_of(forests, weights))
        if packed is None:
            raise ValueError(f"Expected trees of at most {DEEPEST} levels.")
        self.features, self.thresholds, self.splits, self.leaves = packed

    def predict_proba(self, X: ArrayLike) -> np.ndarray:
        """The probability of each class."""
        packed = Packed(self.features, self.thresholds, self.splits, self.leaves)
        # Thousands of shares can add up to a hair over one.
        risk = packed.sum_of_leaves(check_array(X, dtype=np.float32)).clip(0, 1)
        return np.column_stack([1 - risk, risk])
