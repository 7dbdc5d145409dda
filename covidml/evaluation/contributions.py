"""How much each input moves a tree model's output towards the outcome."""

from typing import Any

import numpy as np
import pandas as pd
import shap

from covidml.data.disclosure import FEWEST, protected


def tree_contributions(model: Any, rows: pd.DataFrame) -> shap.Explanation:
    """SHAP values of a fitted forest or XGBoost model: a row a patient, a column an input.

    A positive value points to the outcome. With ``base_values``, a row adds up to a forest's
    probability, or to XGBoost's log odds (Lundberg et al., Nat Mach Intell 2020).
    """
    explanation = shap.TreeExplainer(model)(rows)
    # A forest is explained once for each class, and the first class is survival.
    return explanation[:, :, 1] if explanation.values.ndim == 3 else explanation


def in_groups(explanation: shap.Explanation) -> shap.Explanation:
    """On a user's table, a row for every five patients with like values of an input, not for one.

    It has their mean contribution and their median value.
    """
    if not protected():
        return explanation
    order = np.argsort(explanation.data, axis=0, kind="stable")
    groups = np.array_split(order, len(order) // FEWEST)
    inputs = np.arange(order.shape[1])
    return shap.Explanation(
        np.array([explanation.values[group, inputs].mean(axis=0) for group in groups]),
        data=np.array([np.median(explanation.data[group, inputs], axis=0) for group in groups]),
        feature_names=explanation.feature_names,
    )
