"""A stand-in for each class that format 1 holds: the class's name and state, and no behaviour."""

import json
from io import BytesIO
from typing import Any, Self

import numpy as np


class StandIn:
    arguments: tuple[Any, ...]

    def __new__(cls, *arguments: Any) -> Self:
        made = super().__new__(cls)
        made.arguments = arguments
        return made

    def __setstate__(self, state: Any) -> None:
        vars(self).update(state)


class Oversampler(StandIn):
    fit_resample = None


class YanRule(StandIn):
    inputs = ("ldh", "crp", "lymphocyte_percent")
    cutoffs = (365, 41.2, 14.7)


class Tree(StandIn):
    def __setstate__(self, state: Any) -> None:
        nodes = state["nodes"]
        self.node_count, self.value = state["node_count"], state["values"]
        self.children_left, self.children_right = nodes["left_child"], nodes["right_child"]
        self.feature, self.threshold = nodes["feature"], nodes["threshold"]


class BSpline(StandIn):
    def __setstate__(self, state: Any) -> None:
        # SciPy 1.17 made the arrays private, and 1.18 moved them into an inner spline.
        state = vars(state[0]) if isinstance(state, tuple) else state
        self.t, self.c, self.k = (state.get(name, state.get(f"_{name}")) for name in "tck")


class XGBClassifier(StandIn):
    _Booster: "Booster"

    def get_booster(self) -> "Booster":
        return self._Booster


class Booster(StandIn):
    handle: bytes

    def save_raw(self, kind: str) -> str:
        return json.dumps(_ubjson(BytesIO(self.handle))["Model"])


_NUMBERS = {b"i": ">i1", b"U": ">u1", b"I": ">i2", b"l": ">i4", b"L": ">i8", b"d": ">f4"}


def _ubjson(file: BytesIO, marker: bytes = b"") -> Any:
    """The next value, in the binary JSON that XGBoost pickles itself as (ubjson.org)."""

    def numbers(kind: bytes, count: int) -> list[Any]:
        dtype = np.dtype(_NUMBERS[kind])
        return list(np.frombuffer(file.read(count * dtype.itemsize), dtype).tolist())

    match marker := marker or file.read(1):
        case b"{":
            keys = iter(lambda: file.read(1), b"}")
            return {file.read(_ubjson(file, key)).decode(): _ubjson(file) for key in keys}
        case b"[" if file.read(1) == b"$":
            kind, _ = file.read(1), file.read(1)
            return numbers(kind, _ubjson(file))
        case b"[":
            return [_ubjson(file) for _ in range(_ubjson(file))]
        case b"S":
            return file.read(_ubjson(file)).decode()
        case b"T" | b"F" | b"Z":
            return {b"T": True, b"F": False, b"Z": None}[marker]
    return numbers(marker, 1)[0]


_PLAIN = [
    "covidml.models.ensemble.LossWeightedEnsemble",
    "covidml.models.ensemble.SoftVote",
    "covidml.models.network.classifier.NetworkClassifier",
    "covidml.models.packed.PackedForests",
    "covidml.models.points.PointScore",
    "imblearn.pipeline.Pipeline",
    "scipy._lib.array_api_compat.numpy._aliases.asarray",
    "sklearn.compose._column_transformer.ColumnTransformer",
    "sklearn.ensemble._forest.RandomForestClassifier",
    "sklearn.impute._base.SimpleImputer",
    "sklearn.impute._knn.KNNImputer",
    "sklearn.linear_model._logistic.LogisticRegression",
    "sklearn.pipeline.Pipeline",
    "sklearn.preprocessing._data.MaxAbsScaler",
    "sklearn.preprocessing._data.MinMaxScaler",
    "sklearn.preprocessing._data.RobustScaler",
    "sklearn.preprocessing._data.StandardScaler",
    "sklearn.preprocessing._function_transformer.FunctionTransformer",
    "sklearn.preprocessing._polynomial.SplineTransformer",
    "sklearn.tree._classes.DecisionTreeClassifier",
]
STAND_INS: dict[str, Any] = {
    **{name: type(name.rpartition(".")[2], (StandIn,), {}) for name in _PLAIN},
    "covidml.models.oversampling.Oversampler": Oversampler,
    "covidml.models.rules.YanRule": YanRule,
    "numpy.log1p": np.log1p,
    "scipy.interpolate._bsplines.BSpline": BSpline,
    "scipy.interpolate._bsplines._BSpline": BSpline,
    "sklearn.tree._tree.Tree": Tree,
    "xgboost.core.Booster": Booster,
    "xgboost.sklearn.XGBClassifier": XGBClassifier,
}
