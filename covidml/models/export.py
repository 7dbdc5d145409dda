"""From a fitted estimator to the steps of a model file. No step holds a patient's row.

An estimator is known by its class's name and read through its attributes alone, so the stand-ins
for those in an old file take the same way as live ones.
"""

import json
from collections.abc import Iterable, Sequence
from math import factorial
from typing import Any

import numpy as np
from scipy.interpolate import BSpline

from covidml.errors import InputError
from covidml.models.extremes import RangeScale, folded
from covidml.models.packed import Nodes, Packed, nodes_of, pack
from covidml.models.steps import (
    DeepTrees,
    Dense,
    Fill,
    Flag,
    Join,
    Log1p,
    Pick,
    Points,
    Scale,
    Sigmoid,
    Spline,
    Step,
    Trees,
)

NEIGHBOUR_IMPUTERS = ("KNNImputer", "PMMImputer")
"""These fill a gap from training rows. A model file has each column's median instead."""


class NotExportable(InputError):
    """The estimator has a step that a model file cannot hold."""


def export(estimator: Any, inputs: Sequence[str]) -> list[Step]:
    """The steps that give `output_of` this estimator, for a row of these inputs.

    >>> from covidml.models.points import PointScore
    >>> export(PointScore(ranges={"age": (71, np.inf)}).fit(), ["crp", "age"])
    [Points(kind='points', ranges=[(1, 71.0, None)])]
    """
    fitted_on = getattr(estimator, "feature_names_in_", inputs)
    if list(fitted_on) != list(inputs):
        raise InputError(f"Expected a model fitted on {list(inputs)}, got {list(fitted_on)}.")
    steps = folded(_steps(estimator, inputs))
    if steps is None:
        raise NotExportable(
            "Its scaler holds patients' extreme values, and no layer follows to fold it into."
        )
    return steps


def _steps(part: Any, names: Sequence[str]) -> list[Step]:
    if part is None or part == "passthrough" or hasattr(part, "fit_resample"):
        return []
    if hasattr(part, "get_support"):
        return [Pick(columns=part.get_support(indices=True))]
    match kind := type(part).__name__:
        case "StepClassifier":
            return list(part.steps)
        case "FrozenEstimator":
            return _steps(part.estimator, names)
        case "Pipeline":
            return _pipeline(part, names)
        case "ColumnTransformer" if not part.transformer_weights:
            return [_columns(part)]
        case "SimpleImputer" if _fills_only_gaps(part):
            return _fill(part.statistics_.astype(float))
        case "KNNImputer" if _fills_only_gaps(part):
            return _fill(np.ma.median(np.ma.masked_invalid(part._fit_X), axis=0).filled(np.nan))
        case "PMMImputer":
            return _fill(part.centre_)
        case "StandardScaler":
            return [_standardised(part, part.mean_ if part.with_mean else None)]
        case "RobustScaler":
            return [_standardised(part, part.center_)]
        case "MinMaxScaler" if not part.clip:
            return [RangeScale(factors=part.scale_, offsets=part.min_)]
        case "MaxAbsScaler" if not getattr(part, "clip", False):
            return [RangeScale(factors=1 / part.scale_, offsets=0 * part.scale_)]
        case "FunctionTransformer" if part.func in (None, np.log1p):
            return [Log1p()] if part.func else []
        # Knots that the transformer chooses itself lie on the extreme patients' values.
        case "SplineTransformer" if not isinstance(part.knots, str) and (
            (part.extrapolation, part.handle_missing) == ("constant", "error")
        ):
            return [_splines(part)]
        case "LogisticRegression":
            return [_dense(part.coef_.T, part.intercept_), Sigmoid()]
        case "NetworkClassifier":
            return _network(part)
        case "LossWeightedEnsemble" | "NetworkAverage" | "SoftVote":
            members = Join(branches=[_steps(member, names) for member in part.members_])
            return [members, _dense(part.weights_[:, None], [0])]
        case "RandomForestClassifier":
            return [_trees(nodes_of([part], [1]))]
        case "PackedForests":
            return [_packed(Packed(part.features, part.thresholds, part.splits, part.leaves))]
        case "XGBClassifier" if part.objective == "binary:logistic" and not part.booster:
            return _boosted(json.loads(part.get_booster().save_raw("json"))["learner"])
        case "PointScore" | "SplinePointScore":
            return [_points(part.ranges_.items(), names)]
        case "YanRule":
            return _rule(part, names)
    raise NotExportable(f"A model file cannot hold its {kind} step as it is set.")


def _pipeline(pipeline: Any, names: Sequence[str]) -> list[Step]:
    *first, last = (step for _, step in pipeline.steps)
    steps = [step for part in first for step in _steps(part, names)]
    # A points table finds its columns by name.
    if first and type(last).__name__ in ("PointScore", "SplinePointScore", "YanRule"):
        names = first[-1].get_feature_names_out()
    return steps + _steps(last, names)


def _columns(transformer: Any) -> Join:
    names = list(getattr(transformer, "feature_names_in_", ()))
    positions = np.arange(transformer.n_features_in_)
    branches: list[list[Step]] = []
    for _, part, chosen in transformer.transformers_:
        if isinstance(chosen, slice):
            raise NotExportable("A model file cannot hold columns that are chosen by a slice.")
        columns = [names.index(each) if isinstance(each, str) else each for each in chosen]
        if part != "drop" and columns:
            branches.append([Pick(columns=positions[columns]), *_steps(part, ())])
    return Join(branches=branches)


def _fills_only_gaps(imputer: Any) -> bool:
    return not imputer.add_indicator and imputer.missing_values != imputer.missing_values


def _fill(values: np.ndarray) -> list[Step]:
    seen = np.flatnonzero(~np.isnan(values))  # A column that was never seen is dropped.
    picked: list[Step] = [Pick(columns=seen)] if len(seen) < len(values) else []
    return [*picked, Fill(values=values[seen])]


def _standardised(scaler: Any, centre: np.ndarray | None) -> Scale:
    factors = np.ones(scaler.n_features_in_) / (1 if scaler.scale_ is None else scaler.scale_)
    return Scale(factors=factors, offsets=-(0 if centre is None else centre) * factors)


def _dense(kernel: np.ndarray, bias: Any, *, relu: bool = False) -> Dense:
    return Dense(weights=kernel.T.ravel(), bias=bias, relu=relu)


def _network(network: Any) -> list[Step]:
    *hidden, last = zip(network.coefs_, network.intercepts_, strict=True)
    relu = network.activation == "relu"
    steps: list[Step] = []
    for layer in hidden:
        steps += [_dense(*layer, relu=True)] if relu else [_dense(*layer), Sigmoid()]
    return [*steps, _dense(*last), Sigmoid()]


def _points(ranges: Iterable[tuple[str, tuple[float, float]]], names: Sequence[str]) -> Points:
    return Points(
        ranges=[
            (
                list(names).index(name),
                None if low == -np.inf else low,
                None if high == np.inf else high,
            )
            for name, (low, high) in ranges
            if low < high
        ]
    )


def _rule(rule: Any, names: Sequence[str]) -> list[Step]:
    """Two points for LDH and one for each other marker: the rule flags more than one."""
    ldh, crp, lymphocytes = np.nextafter(rule.cutoffs, [0, 0, np.inf]).tolist()
    ranges = list(
        zip(rule.inputs, [(ldh, np.inf), (crp, np.inf), (-np.inf, lymphocytes)], strict=True)
    )
    return [_points([ranges[0], *ranges], names), Flag(above=1)]


def _splines(transformer: Any) -> Join:
    branches: list[list[Step]] = []
    for column, fitted in enumerate(transformer.bsplines_):
        basis = BSpline(fitted.t, fitted.c, fitted.k)
        knots = basis.t[basis.k : len(basis.t) - basis.k]
        starts = np.r_[knots[0], knots]
        terms = np.stack([basis(starts, nu) / factorial(nu) for nu in range(basis.k + 1)], axis=-1)
        terms[[0, -1], :, 1:] = 0  # Flat outside the knots.
        terms = terms if transformer.include_bias else terms[:, :-1]
        branches.append([Spline(column=column, knots=knots, terms=terms)])
    return Join(branches=branches)


def _as_if_float32(thresholds: np.ndarray) -> np.ndarray:
    """The libraries round a value to float32 first. These thresholds split alike without that."""
    near = thresholds.astype(np.float32)
    below = np.where(near > thresholds, np.nextafter(near, np.float32(-np.inf)), near)
    halfway = (below.astype(float) + np.nextafter(below, np.float32(np.inf))) / 2
    # A value just halfway rounds to the even side.
    return np.where(halfway.astype(np.float32) > below, np.nextafter(halfway, -np.inf), halfway)


def _trees(nodes: Nodes) -> Trees | DeepTrees:
    if packed := pack(nodes):
        return _packed(packed)
    thresholds, values = _as_if_float32(nodes.thresholds), nodes.values.astype(np.float32)
    return DeepTrees(**nodes._replace(thresholds=thresholds, values=values)._asdict())


def _packed(packed: Packed) -> Trees:
    return Trees(
        features=packed.features,
        thresholds=_as_if_float32(packed.thresholds),
        size=packed.splits.shape[1],
        splits=packed.splits.ravel(),
        leaves=packed.leaves.ravel().astype(np.float32),
    )


def _boosted(learner: dict[str, Any]) -> list[Step]:
    """XGBoost's trees, from its own description of them."""
    model = learner["gradient_booster"]["model"]
    rounds = int(learner["attributes"].get("best_iteration", -2)) + 1
    trees = model["trees"][: model["iteration_indptr"][rounds]]

    def joined(name: str) -> np.ndarray:
        return np.concatenate([tree[name] for tree in trees])

    # A leaf's condition is its value. XGBoost goes right from the threshold, not only above it.
    conditions = joined("split_conditions").astype(np.float32)
    nodes = Nodes.joined(
        [len(tree["parents"]) for tree in trees],
        joined("left_children"),
        joined("right_children"),
        features=joined("split_indices"),
        thresholds=np.nextafter(conditions, np.float32(-np.inf)),
        values=conditions,
    )
    base = float(learner["learner_model_param"]["base_score"].strip("[]"))
    return [_trees(nodes), _dense(np.ones((1, 1)), [np.log(base / (1 - base))]), Sigmoid()]
