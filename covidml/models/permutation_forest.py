"""A random forest that only measures importance, fast enough for Boruta's millions of trees.

It follows R's ranger: a bootstrap sample a tree, Gini splits among sqrt(p) variables, and no limit
on depth. Unlike ranger, it splits a variable only between bins of its ranks.
"""

import numpy as np
from numba import njit
from numba.cpython.unsafe.numbers import trailing_zeros
from numpy.typing import ArrayLike
from scipy.stats import rankdata

from covidml.errors import InputError

BINS = 32
# A tree is a table with a row a node. A node's right child comes straight after its left.
# Indices are unsigned throughout, which spares each the check for a negative one.
_VARIABLE, _CUT, _LEFT, _CALL, _START, _END = range(6)
_LEAF = 2**31  # in place of a variable


def binned(rows: ArrayLike) -> np.ndarray:
    """Each column as up to `BINS` whole numbers, in order. With so few values, each has its own.

    >>> binned([[0.5, 1], [90, 0], [7, 0]]).tolist()
    [[0, 1], [2, 0], [1, 0]]
    """
    values = np.asarray(rows, dtype=float)
    if np.isnan(values).any():
        raise InputError("Expected rows with no missing value. Fill the gaps first.")
    distinct = rankdata(values, "dense", axis=0) - 1
    quantile = (rankdata(values, axis=0) - 0.5) * BINS // len(values)
    return np.where(distinct.max(axis=0) < BINS, distinct, quantile).astype(np.uint8)


def permutation_losses(
    bins: np.ndarray, outcome: ArrayLike, *, trees: int, rng: np.random.Generator
) -> np.ndarray:
    """The out-of-bag accuracy that each tree (a row) loses when each variable is shuffled.

    ``bins`` comes from `binned`, and the outcome is 0 or 1.
    """
    labels = np.asarray(outcome)
    # The compiled code checks no index.
    if labels.shape != bins.shape[:1] or not np.isin(labels, [0, 1]).all():
        raise InputError(f"Expected an outcome of 0 or 1 for each of the {len(bins)} rows.")
    if bins.dtype != np.uint8 or bins.max() >= BINS:
        raise InputError(f"Expected bins from 0 to {BINS - 1}, as `binned` gives them.")
    losses = np.zeros((trees, bins.shape[1]))
    tree = np.zeros((2 * len(bins), 6), dtype=np.uint32)
    _forest(np.ascontiguousarray(bins.T), labels.astype(np.uint8), tree, losses, rng)
    return losses


@njit(error_model="numpy")
def _forest(
    columns: np.ndarray,
    labels: np.ndarray,
    tree: np.ndarray,
    losses: np.ndarray,
    rng: np.random.Generator,
) -> None:
    size = len(labels)
    for loss in losses:
        draws = np.zeros(size, dtype=np.int32)
        for _ in range(size):
            draws[int(rng.random() * size)] += 1
        _grow(columns, labels, draws, tree, rng)
        _add_losses(columns, labels, _rows_where(draws == 0), tree, loss, rng)


@njit
def _rows_where(chosen: np.ndarray) -> np.ndarray:
    rows, count = np.zeros(len(chosen), dtype=np.uint32), 0
    for row in range(len(chosen)):
        rows[count] = row
        count += chosen[row]
    return rows[:count]


@njit
def _shuffle(values: np.ndarray, places: int, rng: np.random.Generator) -> None:
    """Fill the first places with a random choice of the values."""
    for place in range(places):
        other = place + int(rng.random() * (len(values) - place))
        values[place], values[other] = values[other], values[place]


@njit(error_model="numpy")
def _grow(
    columns: np.ndarray,
    labels: np.ndarray,
    draws: np.ndarray,
    tree: np.ndarray,
    rng: np.random.Generator,
) -> None:
    """Fill in the tree. Each node owns a stretch of the rows that were drawn."""
    drawn, variables = _rows_where(draws > 0), np.arange(len(columns)).astype(np.uint32)
    tried, counts = int(len(columns) ** 0.5), np.zeros((BINS, 2), dtype=np.int32)
    tree[0, _START], tree[0, _END] = 0, len(drawn)
    node, nodes = 0, 1
    while node < nodes:
        start, end = tree[node, _START], tree[node, _END]
        rows, total, events = drawn[start:end], 0, 0
        for row in rows:
            total += draws[row]
            events += draws[row] * labels[row]
        tree[node, _VARIABLE] = _LEAF
        tree[node, _CALL] = 2 * events + rng.random() - 0.5 > total  # a tie falls either way
        if 0 < events < total:
            _shuffle(variables, tried, rng)
            best = 0.0
            for variable in variables[:tried]:
                filled = 0
                for row in rows:
                    value = columns[variable, row]
                    counts[value, labels[row]] += draws[row]
                    filled |= 1 << value
                purity, cut = _best_cut(counts, filled, total, events)
                if purity > best:
                    best, tree[node, _VARIABLE], tree[node, _CUT] = purity, variable, cut
        if tree[node, _VARIABLE] != _LEAF:
            middle = start + _partition(rows, columns[tree[node, _VARIABLE]], tree[node, _CUT])
            tree[node, _LEFT] = nodes
            tree[nodes, _START], tree[nodes, _END] = start, middle
            tree[nodes + 1, _START], tree[nodes + 1, _END] = middle, end
            nodes += 2
        node += 1


@njit(error_model="numpy")
def _best_cut(counts: np.ndarray, filled: int, total: int, events: int) -> tuple[float, int]:
    """The purity of the split with the least Gini impurity, and its last bin on the left.

    ``filled`` has a bit for each bin that holds a row, as most hold none. The purity is 0 if there
    is no split. The counts are left empty for the next variable.
    """
    best, cut, left, left_events = 0.0, 0, 0, 0
    while True:
        value: int = trailing_zeros(filled)  # type: ignore[call-arg]
        left += counts[value, 0] + counts[value, 1]
        left_events += counts[value, 1]
        counts[value, 0] = counts[value, 1] = 0
        filled &= filled - 1
        if not filled:
            return best, cut
        # The greater this is, the less Gini impurity the two sides hold.
        purity = left_events**2 / left + (events - left_events) ** 2 / (total - left)
        midway = (value + trailing_zeros(filled)) // 2
        cut = midway if purity > best else cut
        best = max(best, purity)


@njit
def _partition(rows: np.ndarray, column: np.ndarray, cut: int) -> int:
    """Move the rows that go left to the front, and count them."""
    left = 0
    for place in range(len(rows)):
        row = rows[place]
        rows[place], rows[left] = rows[left], row
        left += column[row] <= cut
    return left


@njit(error_model="numpy")
def _add_losses(
    columns: np.ndarray,
    labels: np.ndarray,
    unseen: np.ndarray,
    tree: np.ndarray,
    loss: np.ndarray,
    rng: np.random.Generator,
) -> None:
    """Follow each unseen row down the tree, and aside wherever a shuffled value would turn it.

    The rows are put in random order, and each takes a variable from the row so many places on.
    """
    count = len(unseen)
    _shuffle(unseen, count, rng)
    shifts = [int(rng.random() * count) for _ in columns]
    donors = np.concatenate((unseen, unseen))
    last_turned = np.full(len(columns), -1)
    turned, calls = np.zeros(len(columns), np.int64), np.zeros(len(columns), np.int64)
    for place, row in enumerate(unseen):
        node, turns = np.uint32(0), 0
        while tree[node, _VARIABLE] != _LEAF:
            variable = tree[node, _VARIABLE]
            value = columns[variable, donors[place + shifts[variable]]]
            own = _child(tree, node, columns[variable, row])
            aside = _child(tree, node, value)
            if aside != own and last_turned[variable] != place:
                while tree[aside, _VARIABLE] != _LEAF:
                    asked = tree[aside, _VARIABLE]
                    answer = value if asked == variable else columns[asked, row]
                    aside = _child(tree, aside, answer)
                last_turned[variable] = place
                turned[turns], calls[turns] = variable, tree[aside, _CALL]
                turns += 1
            node = own
        was_right = int(tree[node, _CALL] == labels[row])
        for turn in range(turns):
            loss[turned[turn]] += (was_right - int(calls[turn] == labels[row])) / count


@njit
def _child(tree: np.ndarray, node: np.uint32, value: np.uint8) -> np.uint32:
    return np.uint32(tree[node, _LEFT] + (value > tree[node, _CUT]))
