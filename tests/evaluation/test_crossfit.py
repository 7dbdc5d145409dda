import numpy as np
import pandas as pd
import pytest
from imblearn.over_sampling import SMOTE
from imblearn.pipeline import make_pipeline
from sklearn.base import clone
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_predict
from sklearn.preprocessing import FunctionTransformer, StandardScaler

from covidml.evaluation import cross_fit, holdout, kfold
from covidml.models import NetworkClassifier


def stays(seed=0, count=60):
    rng = np.random.default_rng(seed)
    patient = np.repeat(np.arange(count), rng.integers(1, 4, count))
    index = pd.MultiIndex.from_arrays([patient, np.arange(len(patient))], names=["patient", "time"])
    outcome = pd.Series((patient % 3 == 0).astype(int), index)
    return pd.DataFrame(rng.normal(size=(len(index), 3)), index).add(outcome, axis=0), outcome


@pytest.mark.parametrize("seed", range(5))
def test_splits_keep_patients_whole_and_classes_even(seed):
    _, outcome = stays(seed)
    patient = outcome.index.get_level_values("patient")
    for splits in [
        kfold(outcome, repeats=2, seed=seed, validation=0.25),
        holdout(outcome, repeats=3, seed=seed, validation=0.25),
        holdout(outcome, seed=seed, inner_folds=4),
    ]:
        for split in splits:
            parts = [patient[part].unique() for part in split[2:]]
            assert sorted(np.concatenate(parts)) == list(range(60))
            assert (len(parts[1]), sum(parts[1] % 3 == 0)) == (12, 4)
            assert abs(len(parts[2]) - 12) <= 2
        assert len({tuple(split.train) for split in splits}) == len(splits)


def test_it_matches_scikit_learn():
    rows, outcome = stays()
    splits, model = kfold(outcome), make_pipeline(StandardScaler(), LogisticRegression())
    ours = cross_fit({"model": model}, rows, outcome, splits).predictions.sort_values("time")
    folds = [(split.train, split.test) for split in splits]
    expected = cross_val_predict(model, rows, outcome, cv=folds, method="predict_proba")
    np.testing.assert_allclose(ours["risk"], expected[:, 1])
    assert ours["outcome"].tolist() == outcome.tolist()


@pytest.mark.parametrize("steers", [False, True])
def test_fitted_pipelines_are_ordinary_and_owe_nothing_to_their_test_rows(steers):
    rows, outcome = stays()
    splits = kfold(outcome, folds=3)
    network = NetworkClassifier(epochs=9, learning_rate=0.1, restore_best=steers, random_state=0)
    models = {
        "network": make_pipeline(StandardScaler(), SMOTE(random_state=0), network),
        "logistic": make_pipeline(StandardScaler(), LogisticRegression()),
    }
    fit = cross_fit(models, rows, outcome, splits)
    assert fit.fitted["network"][0][0] is fit.fitted["logistic"][0][0]

    train, test = splits[0].train, splits[0].test
    for name, (first, *_) in fit.fitted.items():
        refitted = clone(first).fit(rows.iloc[train], outcome.iloc[train])
        given = fit.predictions.query(f"model == {name!r} and fold == 0")["risk"]
        for model in (first, refitted):
            np.testing.assert_allclose(model.predict_proba(rows.iloc[test])[:, 1], given, atol=1e-4)


@pytest.mark.parametrize("seed", range(8))
def test_folds_by_row_are_stratified_and_keep_each_first_row_in_its_patients_fold(seed):
    _, outcome = stays(seed, count=47)
    splits = kfold(outcome, by="row", seed=seed)
    counts = np.array([np.bincount(outcome.iloc[split.test]) for split in splits])
    assert np.ptp(counts, axis=0).max() <= 1
    assert sorted(np.concatenate([split.test for split in splits])) == list(range(len(outcome)))
    firsts = set(np.flatnonzero(~outcome.index.get_level_values("patient").duplicated()))
    for by_row, by_patient in zip(splits, kfold(outcome, seed=seed), strict=True):
        assert firsts & set(by_row.test) == firsts & set(by_patient.test) != set(by_row.test)


def test_a_network_in_a_nested_pipeline_keeps_its_validation_rows():
    rows, outcome = stays()
    network = NetworkClassifier(hidden_layers=(3,), epochs=4, restore_best=True, random_state=0)
    flat = make_pipeline(StandardScaler(), network)
    models = {"flat": flat, "nested": make_pipeline("passthrough", flat)}
    splits = kfold(outcome, folds=2, validation=0.25)
    fit = cross_fit(models, rows, outcome, splits)
    risks = fit.predictions.groupby("model")["risk"].agg(list)
    np.testing.assert_allclose(risks["nested"], risks["flat"], atol=1e-6)
    nested = fit.fitted["nested"][0]
    assert not np.isnan(nested[-1][-1].history_["validation_loss"]).any()
    first = risks["nested"][: len(splits[0].test)]
    np.testing.assert_allclose(nested.predict_proba(rows.iloc[splits[0].test])[:, 1], first)


def test_two_lambdas_are_two_steps():
    rows, outcome = stays()
    steps = {"first": lambda values: values[[0]], "second": lambda values: values[[1]]}
    models = {
        name: make_pipeline(FunctionTransformer(step), "passthrough", LogisticRegression())
        for name, step in steps.items()
    }
    splits = kfold(outcome)
    together = cross_fit(models, rows, outcome, splits).predictions.query("model == 'second'")
    alone = cross_fit({"alone": LogisticRegression()}, rows[[1]], outcome, splits).predictions
    np.testing.assert_allclose(together["risk"], alone["risk"])
