import json
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression, RidgeClassifier
from sklearn.pipeline import make_pipeline

from covidml.errors import InputError
from covidml.models.saved import SavedModel, load_model
from covidml.models.shipped import shipped_models

ROWS = pd.DataFrame(
    {"age": [40.0, 55, 70, 85], "crp": [5.0, 90, 20, 160], "ldh": [200.0, 300, 250, 700]}
)


def fitted(classifier):
    return make_pipeline(SimpleImputer(), classifier).fit(ROWS, [0, 1, 0, 1])


@pytest.fixture
def model():
    return SavedModel(
        estimator=fitted(LogisticRegression()),
        name="logistic",
        title="Logistic regression",
        chapter="transport",
        outcome="death",
        inputs=["age", "crp", "ldh"],
        output="risk",
        required=["age"],
        trained_on=("tongji",),
        data="synthetic",
    )


def test_a_model_survives_saving_with_its_units(model, tmp_path):
    model.save(tmp_path / "models" / "m.json")
    loaded = load_model(tmp_path / "models" / "m.json")
    assert loaded.inputs == {"age": "years", "crp": "mg/L", "ldh": "U/L"}
    expected = model.estimator.predict_proba(ROWS)[:, 1]
    np.testing.assert_allclose(loaded.score(ROWS[["ldh", "age", "crp"]])["risk"], expected)


def test_rows_keep_their_place_with_what_was_filled_or_the_reason(model):
    rows = pd.DataFrame({"age": [60, np.nan, np.nan], "crp": [30, 30, np.nan]}, index=[7, 7, 2])
    result = model.score(rows)
    assert result.index.tolist() == [7, 7, 2]
    assert result["risk"].notna().tolist() == [True, False, False]
    assert result["filled"].tolist() == [1, 0, 0]
    assert result["reason"].tolist() == ["", "missing age", "none of the model's inputs"]


def test_a_model_without_probabilities_gives_its_decision_function(model):
    ridge = replace(model, estimator=fitted(RidgeClassifier()), output="score", required=())
    np.testing.assert_allclose(ridge.score(ROWS)["score"], ridge.estimator.decision_function(ROWS))


def test_a_misspelt_input_is_refused(model):
    with pytest.raises(InputError, match="Did you mean 'crp'"):
        replace(model, inputs=["age", "crpp"])


def test_a_loaded_estimator_predicts_as_scikit_learns(model, tmp_path):
    model.save(tmp_path / "m.json")
    loaded = load_model(tmp_path / "m.json").estimator
    for method in ("predict", "predict_proba", "decision_function"):
        expected = getattr(model.estimator, method)(ROWS)
        for rows in (ROWS, ROWS.to_numpy(), ROWS[["ldh", "age", "crp"]]):
            np.testing.assert_allclose(getattr(loaded, method)(rows), expected)
    assert loaded.score(ROWS, [0, 1, 0, 1]) == model.estimator.score(ROWS, [0, 1, 0, 1])


def test_the_rules_and_the_provenance_survive_saving(model, tmp_path):
    model = (
        replace(model, quick=True)
        .within(pd.concat([ROWS] * 5, ignore_index=True))
        .with_rules(fewest_inputs=3, hours_after=6)
    )
    model.save(tmp_path / "m.json")
    loaded = load_model(tmp_path / "m.json")
    assert replace(loaded, estimator=None) == replace(model, estimator=None)
    assert loaded.rules.ranges["crp"] == (5, 160)
    assert "quick run" in " ".join(loaded.cautions)


def test_a_typed_model_has_no_range_and_owes_nothing_to_twins_or_haste(model):
    for changes in ({"typed": True}, {"trained_on": ()}):
        typed = replace(model, quick=True, **changes).within(
            pd.concat([ROWS] * 5, ignore_index=True)
        )
        assert (typed.rules.ranges, typed.cautions) == ({}, [])


def test_an_estimator_gets_each_input_in_the_unit_that_it_states(model, tmp_path):
    replace(model, inputs=model.inputs | {"crp": "mg/dL"}).save(tmp_path / "m.json")
    risks = load_model(tmp_path / "m.json").score(ROWS.assign(crp=10 * ROWS["crp"] / 2))["risk"]
    np.testing.assert_allclose(risks, model.score(ROWS.assign(crp=ROWS["crp"] / 2))["risk"])


def test_a_model_whose_fill_would_be_a_few_patients_values_is_not_saved(model):
    with pytest.raises(InputError, match="few patients who have age, crp, ldh"):
        model.within(ROWS)


def test_an_input_that_no_step_fills_is_required(model):
    plain = replace(model, estimator=LogisticRegression().fit(ROWS, [0, 1, 0, 1])).as_saved()
    assert plain.score(ROWS.assign(ldh=np.nan))["reason"][0] == "missing ldh"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format_version": 3}, "format 3 .* newer covidml"),
        ({"inputs": {"age": "years", "crp": "kg", "ldh": "U/L"}}, "unit of crp 'kg'"),
        ({"inputs": {"age": "years", "crp": "mg/L"}}, "damaged .its steps do not lead"),
        ({"outcome": "fever"}, "damaged .outcome"),
        ({"required": ["spo2"]}, "Unknown input 'spo2'"),
        ({"steps": []}, "damaged .steps"),
        ({"steps": [{"kind": "eval", "code": "1"}]}, "damaged .steps"),
        ({"steps": [{"kind": "dense", "weights": "?", "bias": [0]}]}, "damaged .steps"),
        ({"steps": [{"kind": "dense", "weights": [1, None, 1], "bias": [0]}]}, "finite"),
        ({"steps": [{"kind": "pick", "columns": [7]}]}, "damaged .its steps do not lead"),
    ],
)
def test_a_damaged_or_newer_file_gets_one_line(model, tmp_path, change, message):
    model.save(path := tmp_path / "m.json")
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change))
    with pytest.raises(InputError, match=message) as refusal:
        load_model(path)
    assert "\n" not in str(refusal.value)


def test_a_file_that_is_no_model_is_refused(model, tmp_path):
    model.save(path := tmp_path / "m.json")
    for content in [b"", b"age,crp\n1,2\n", b"[1]", b"{}", b"[" * 9999, path.read_bytes()[:-40]]:
        path.write_bytes(content)
        with pytest.raises(InputError, match="is no model file"):
            load_model(path)
    with pytest.raises(InputError, match="no model file"):
        load_model(tmp_path / "absent.json")
    with pytest.raises(InputError, match="Did you mean 'pooled'"):
        load_model("poled")


def test_the_shipped_models_are_small_real_and_fully_trained():
    files = shipped_models()
    assert {"pooled", "ko2020/edrnet"} < files.keys()
    assert sum(path.stat().st_size for path in files.values()) < 5_000_000
    assert [name for name in files if load_model(name).cautions] == []


def test_scoring_imports_no_library_that_trains():
    code = (
        "import sys, pandas; from covidml.models import load_model;"
        "load_model('pooled').score(pandas.DataFrame({'age': [70], 'crp': [90]}));"
        "assert not {'xgboost', 'tensorflow'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
