"""Takes single patients' extreme values out of a model's steps."""

from collections.abc import Sequence

import numpy as np

from covidml.models.steps import DeepTrees, Dense, Fill, Join, Log1p, Pick, Scale, Step, Trees


class RangeScale(Scale):
    """A scale made from each column's lowest and highest value, which could be read back."""


def folded(steps: Sequence[Step], scale: Scale | None = None) -> list[Step] | None:
    """The same arithmetic with each `RangeScale` folded into the next layer, if there is one.

    ``scale`` is one that is on its way there.
    """
    if not steps:
        return None if scale else []
    first, *rest = steps
    done: list[Step] = [first]
    match first:
        case Join():
            tried = [folded(branch, scale) for branch in first.branches]
            branches = [branch for branch in tried if branch is not None]
            if len(branches) < len(tried):
                return None
            done, scale = [Join(branches=branches)], None
        case Scale() if scale:
            factors, offsets = scale.factors * first.factors, first.run(scale.offsets)
            done, scale = [], Scale(factors=factors, offsets=offsets)
        case RangeScale():
            done, scale = [], first
        case Pick() if scale:
            scale = Scale(
                factors=scale.factors[first.columns], offsets=scale.offsets[first.columns]
            )
        case Fill() if scale:
            done = [Fill(values=(first.values - scale.offsets) / scale.factors)]
        case Dense() if scale:
            done, scale = [_scaled_layer(first, scale)], None
        case Trees() | DeepTrees() if scale:
            thresholds = first.thresholds - scale.offsets[first.features]
            thresholds /= scale.factors[first.features]
            done, scale = [first.model_copy(update={"thresholds": thresholds})], None
        case _ if scale:
            return None
    later = folded(rest, scale)
    return None if later is None else [*done, *later]


def _scaled_layer(layer: Dense, scale: Scale) -> Dense:
    # Rounded as the weights were, or their spare digits would give the factors back.
    kernel = (layer.kernel * scale.factors[:, None]).astype(layer.weights.dtype)
    # The bias makes up for that rounding in the middle of each range.
    middle = (0.5 - scale.offsets) / scale.factors
    bias = layer.bias + 0.5 * layer.kernel.sum(axis=0, dtype=float) - middle @ kernel
    return Dense(weights=kernel.T.ravel(), bias=bias, relu=layer.relu)


def without_outer_splits(steps: Sequence[Step], corners: np.ndarray) -> list[Step]:
    """The steps with each split that no held value can reach moved in to the edge.

    A tree can split next to its most extreme patient. ``corners`` has three rows: each input's
    lowest value, its highest, and a gap.
    """
    if not steps:
        return []
    step, *rest = steps
    if isinstance(step, Join):
        step = Join(branches=[without_outer_splits(each, corners) for each in step.branches])
    if isinstance(step, Trees | DeepTrees):
        low, high = np.nanmin(corners, axis=0), np.nanmax(corners, axis=0)
        margin = 1e-3 * (high - low) + 1e-9
        ends = (low - margin)[step.features], (high + margin)[step.features]
        step = step.model_copy(update={"thresholds": step.thresholds.clip(*ends)})
    if _keeps_order(step):
        rest = without_outer_splits(rest, step.run(corners))
    return [step, *rest]


def _keeps_order(step: Step) -> bool:
    if isinstance(step, Join):
        return all(_keeps_order(each) for branch in step.branches for each in branch)
    return isinstance(step, Pick | Fill | Scale | Log1p)
