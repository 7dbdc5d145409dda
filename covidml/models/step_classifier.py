"""The steps of a model file, behind scikit-learn's interface."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import check_array
from sklearn.utils.metaestimators import available_if

from covidml.errors import InputError
from covidml.models.steps import Step, run

_ROWS_AT_ONCE = 2048  # so that a layer's values stay in the processor's cache


class StepClassifier(ClassifierMixin, BaseEstimator):
    """A finished model. It takes a DataFrame with the `inputs`, or an array of them in order."""

    def __init__(self, *, inputs: Sequence[str], steps: Sequence[Step]) -> None:
        self.inputs = inputs
        self.steps = steps

    def __repr__(self, N_CHAR_MAX: int = 700) -> str:
        return f"StepClassifier({', '.join(step.kind for step in self.steps)})"

    def __sklearn_is_fitted__(self) -> bool:
        return True

    @property
    def classes_(self) -> np.ndarray:
        return np.array([0, 1])

    @property
    def feature_names_in_(self) -> np.ndarray:
        return np.array(self.inputs, dtype=object)

    @property
    def n_features_in_(self) -> int:
        return len(self.inputs)

    @property
    def counts_points(self) -> bool:
        return self.steps[-1].kind in ("points", "flag")

    def fit(self, X: Any = None, y: Any = None) -> Self:
        """Do nothing, as scikit-learn's ``FrozenEstimator`` does."""
        return self

    @available_if(lambda self: not self.counts_points)
    def predict_proba(self, X: Any) -> np.ndarray:
        risk = self._output(X).clip(0, 1)
        return np.column_stack([1 - risk, risk])

    @available_if(lambda self: self.counts_points or self.steps[-1].kind == "sigmoid")
    def decision_function(self, X: Any) -> np.ndarray:
        """The points, or the log-odds."""
        return self._output(X, self.steps if self.counts_points else self.steps[:-1])

    def predict(self, X: Any) -> np.ndarray:
        """1 from a probability of one half, or from one point."""
        return (self._output(X) >= 0.5).astype(int)

    def _output(self, X: Any, steps: Sequence[Step] | None = None) -> np.ndarray:
        if isinstance(X, pd.DataFrame):
            if absent := [name for name in self.inputs if name not in X]:
                raise InputError(f"Expected the columns {list(self.inputs)}; {absent} are absent.")
            X = X[list(self.inputs)]
        rows = check_array(X, dtype=float, ensure_all_finite="allow-nan")
        if rows.shape[1] != len(self.inputs):
            raise InputError(f"Expected {len(self.inputs)} columns, got {rows.shape[1]}.")
        blocks = np.split(rows, range(_ROWS_AT_ONCE, len(rows), _ROWS_AT_ONCE))
        output = np.concatenate([run(steps or self.steps, block)[:, 0] for block in blocks])
        if np.isnan(output).any():
            raise InputError("A row has a gap that this model does not fill.")
        return output
