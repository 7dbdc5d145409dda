"""What a model file's steps compute, hold and refuse. The browser tests run them in a browser."""

import numpy as np
import pandas as pd
import pytest
from imblearn.over_sampling import SMOTE
from imblearn.pipeline import make_pipeline
from sklearn.base import clone
from sklearn.compose import make_column_transformer
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_selection import SelectKBest
from sklearn.impute import KNNImputer, SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import (
    FunctionTransformer,
    MaxAbsScaler,
    MinMaxScaler,
    RobustScaler,
    SplineTransformer,
    StandardScaler,
)
from sklearn.svm import SVC
from xgboost import XGBClassifier

from covidml.errors import InputError
from covidml.models.ensemble import SoftVote
from covidml.models.export import NotExportable, export
from covidml.models.extremes import without_outer_splits
from covidml.models.pmm import PMMImputer
from covidml.models.steps import run

rng = np.random.default_rng(0)
ROWS = pd.DataFrame(rng.lognormal(size=(300, 3)).round(2), columns=["age", "crp", "ldh"])
DIED = (rng.random(300) < ROWS["crp"] / (1 + ROWS["crp"])).astype(int)
KNOTS = np.tile([[0.5], [1], [2], [4]], 3)


def forest(depth):
    return RandomForestClassifier(8, max_depth=depth, random_state=0)


def boosted(depth):
    return XGBClassifier(n_estimators=9, max_depth=depth, min_child_weight=0, n_jobs=1)


def exported(estimator):
    return export(estimator.fit(ROWS, DIED), list(ROWS))


@pytest.mark.parametrize("classifier", [forest(3), forest(None), boosted(2), boosted(12)])
@pytest.mark.parametrize("scaler", ["passthrough", StandardScaler(), MinMaxScaler()])
def test_trees_split_as_their_library_does_on_the_training_values_too(scaler, classifier):
    pipeline = clone(make_pipeline(scaler, classifier))
    steps, rows = exported(pipeline), pd.concat([ROWS, ROWS * 1.01, ROWS * 9])
    expected = pipeline.predict_proba(rows)[:, 1]
    np.testing.assert_allclose(run(steps, rows.to_numpy())[:, 0], expected, atol=3e-7)


@pytest.mark.parametrize(
    "steps",
    [
        [MinMaxScaler(), SMOTE(random_state=0)],
        [MaxAbsScaler(), SimpleImputer(), SelectKBest(k=2)],
        [MinMaxScaler(), StandardScaler(with_mean=False)],
        [RobustScaler()],
        [
            make_column_transformer(
                (FunctionTransformer(np.log1p), ["ldh"]), remainder="passthrough"
            )
        ],
        [SplineTransformer(knots=KNOTS, degree=2)],
    ],
)
def test_a_regression_gives_scikit_learns_risks(steps):
    pipeline = make_pipeline(*steps, LogisticRegression())
    risks = run(exported(pipeline), 3 * ROWS.to_numpy())[:, 0]
    np.testing.assert_allclose(risks, pipeline.predict_proba(3 * ROWS)[:, 1])


def test_a_scale_of_extremes_is_folded_into_every_member():
    vote = SoftVote(estimators={"one": LogisticRegression(), "other": forest(2)})
    steps = exported(make_pipeline(MinMaxScaler(), KNNImputer(), vote))
    assert [step.kind for step in steps] == ["fill", "join", "dense"]
    assert [branch[0].kind for branch in steps[1].branches] == ["dense", "trees"]


@pytest.mark.parametrize("imputer", [KNNImputer(), PMMImputer()])
def test_an_imputer_that_holds_patients_leaves_only_their_medians(imputer):
    fill, *_ = exported(make_pipeline(MinMaxScaler(), imputer, LogisticRegression()))
    np.testing.assert_allclose(fill.values, ROWS.median())


@pytest.mark.parametrize("classifier", [forest(4), forest(None), boosted(8)])
def test_splits_beyond_the_range_move_in_and_change_no_result_within_it(classifier):
    logged = make_column_transformer((FunctionTransformer(np.log1p), list(ROWS)))
    steps = exported(make_pipeline(logged, SimpleImputer(), classifier))
    low, high = ROWS.quantile([0.1, 0.9]).to_numpy()
    moved = without_outer_splits(steps, np.array([low, high, np.nan * low]))
    rows = ROWS.clip(low, high).mask(rng.random(ROWS.shape) < 0.1).to_numpy()
    np.testing.assert_array_equal(run(moved, rows), run(steps, rows))
    assert np.expm1(moved[2].thresholds.max()) < 1.01 * high.max()
    assert np.expm1(steps[2].thresholds.max()) > 1.01 * high.max()


@pytest.mark.parametrize(
    ("steps", "reason"),
    [
        ([SVC()], "SVC"),
        ([KNeighborsClassifier()], "KNeighborsClassifier"),
        ([FunctionTransformer(np.sqrt), LogisticRegression()], "FunctionTransformer"),
        ([MinMaxScaler(clip=True), LogisticRegression()], "MinMaxScaler"),
        ([KNNImputer(add_indicator=True), LogisticRegression()], "KNNImputer"),
        ([SimpleImputer(missing_values=0), LogisticRegression()], "SimpleImputer"),
        ([SplineTransformer(), LogisticRegression()], "SplineTransformer"),
        ([MinMaxScaler(), FunctionTransformer(np.log1p), LogisticRegression()], "extreme values"),
    ],
)
def test_what_a_file_cannot_hold_is_refused_with_the_reason(steps, reason):
    with pytest.raises(NotExportable, match=reason):
        exported(make_pipeline(*steps))


def test_inputs_in_another_order_than_the_fit_are_refused():
    with pytest.raises(InputError, match="Expected a model fitted on"):
        export(LogisticRegression().fit(ROWS, DIED), ["crp", "age", "ldh"])
