from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit, logit
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from covidml.cohorts import first_values, outcome_of
from covidml.data import load_cohort
from covidml.evaluation import recalibrate, score
from covidml.evaluation.frozen import (
    error_after_recalibration,
    may_have_seen,
    needs_of,
    score_frozen,
)
from covidml.models import SavedModel

INPUTS = ["age", "crp", "ldh", "spo2"]


def twin(name):
    """The adults of a twin who have a CRP."""
    cohort = load_cohort(name, data="synthetic").plausible()
    cohort = cohort.only(cohort.patients.query("age >= 18").index)
    return cohort.only(cohort.measurements.query("variable == 'crp'")["patient"])


@pytest.fixture(scope="module")
def model():
    cohort = twin("stonybrook")
    rows = first_values(cohort, INPUTS)
    pipeline = make_pipeline(SimpleImputer(), LogisticRegression(max_iter=1000))
    return SavedModel(
        estimator=pipeline.fit(rows, outcome_of(cohort, rows)),
        name="plain",
        title="Plain",
        chapter="sixth",
        outcome="death",
        inputs=INPUTS,
        output="risk",
        trained_on=("stonybrook",),
        data="synthetic",
        threshold=0.2,
    )


def test_a_frozen_model_gives_its_own_risks_and_counts_what_it_filled(model):
    cohort = twin("antonius")
    rows, result = first_values(cohort, INPUTS), score_frozen(model, cohort)
    assert np.allclose(result.predictions["risk"], model.estimator.predict_proba(rows)[:, 1])
    assert result.predictions["outcome"].tolist() == cohort.patients["death"].tolist()
    assert set(result.predictions["threshold"]) == {0.2}
    assert result.filled == pytest.approx(rows.isna().mean(axis=None))
    assert result.predictions["filled"].tolist() == rows.isna().mean(axis=1).tolist()
    assert result.filled >= 0.25


def test_no_model_is_scored_in_its_own_hospital(model):
    assert score_frozen(model, twin("stonybrook")).reason == "same patients"
    assert (
        score_frozen(replace(model, outcome="icu"), twin("stonybrook_icu")).reason
        == "same patients"
    )


def test_a_model_typed_from_a_paper_has_seen_the_papers_patients(model):
    typed = replace(model, chapter="li2020", trained_on=())
    users = replace(twin("antonius"), name="own")
    assert may_have_seen(typed, twin("stonybrook"))
    assert may_have_seen(typed, replace(users, original_of=("li2020",)))
    assert not may_have_seen(typed, users)
    assert may_have_seen(replace(model, trained_on=("own",)), users)


def test_a_table_of_a_papers_patients_is_of_that_papers_hospital(model):
    users = replace(twin("antonius"), name="own", original_of=("ko2020",))
    assert may_have_seen(replace(model, trained_on=("tongji", "ictcf")), users)
    assert may_have_seen(replace(model, chapter="karthikeyan2020", trained_on=()), users)
    assert not may_have_seen(model, users)
    valencia = replace(users, original_of=("reina2023",))
    assert may_have_seen(replace(model, chapter="reina2023", trained_on=()), valencia)


def test_an_icu_model_is_never_scored_against_deaths(model):
    icu, cohort = replace(model, outcome="icu"), twin("antonius")
    assert score_frozen(icu, twin("montefiore")).reason == "other outcome"
    assert (
        score_frozen(icu, cohort).predictions["outcome"].tolist() == cohort.patients["icu"].tolist()
    )


def test_too_few_real_inputs_leave_the_cell_empty(model):
    result = score_frozen(model, twin("antonius"), most_filled=0.2)
    assert (result.predictions, result.reason) == (None, "few inputs")
    assert result.detail.endswith("of its inputs would be filled in")
    demanding = score_frozen(model.with_rules(fewest_inputs=4), twin("antonius"))
    assert demanding.detail.endswith(
        "4 of its 4 inputs that it needs. Nobody has: Oxygen saturation"
    )
    assert (
        "Oxygen saturation"
        in score_frozen(replace(model, required=["spo2"]), twin("antonius")).detail
    )


def test_a_table_of_deaths_needs_age_and_one_of_icu_admissions_does_not():
    cohort = twin("antonius")

    def lacks(*columns):
        table = replace(cohort, patients=cohort.patients.drop(columns=list(columns)))
        return table.unmet(**needs_of(table))

    assert lacks() == lacks("age", "death") == []
    assert lacks("age") == ["age (Age)"]
    assert lacks("icu", "death") == ["the outcome 'death'"]


def test_unknown_outcomes_are_left_out_and_few_events_refused(model):
    cohort = twin("antonius")
    died = cohort.patients.index[cohort.patients["death"] == 1]

    def with_deaths(count):
        patients = cohort.patients.copy()
        patients.loc[died[count:], "death"] = np.nan
        return score_frozen(model, replace(cohort, patients=patients))

    assert len(with_deaths(10).predictions) == len(cohort.patients) - len(died) + 10
    assert with_deaths(9).reason == "few events"


@pytest.fixture(scope="module")
def too_high():
    rng = np.random.default_rng(0)
    true = expit(rng.normal(-1.5, 1.2, 1500))
    table = {"outcome": (rng.random(1500) < true) * 1, "risk": expit(2 * logit(true) + 3)}
    return pd.DataFrame(table).assign(patient=range(1500), model="m", repeat=0, fold=0)


def test_the_error_is_that_of_recalibrating_and_scoring_apart(too_high):
    errors = error_after_recalibration(too_high, [0, 50, 200], draws=1, seed=3)
    queue = too_high.iloc[np.random.default_rng(3).permutation(len(too_high))]
    mended = [recalibrate(queue[200:], queue[:size]) for size in (50, 200)]
    expected = [score(rows, "calibration_error").iloc[0, 0] for rows in [queue[200:], *mended]]
    assert errors.iloc[0].tolist() == pytest.approx(expected, abs=0.002)


def test_more_local_patients_mend_more_and_points_work_too(too_high):
    errors = error_after_recalibration(too_high, [0, 50, 400], draws=40).median()
    assert errors[0] > 3 * errors[50] > 3 * errors[400]
    points = too_high.assign(risk=10 * logit(too_high["risk"]) + 7)
    from_points = error_after_recalibration(points, [400], draws=40).median()
    assert from_points[400] == pytest.approx(errors[400], abs=0.001)
