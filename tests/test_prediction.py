import csv
import io

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC
from typer.testing import CliRunner

from covidml.cli import app
from covidml.errors import InputError
from covidml.models.saved import SavedModel
from covidml.models.shipped import shipped_models
from covidml.prediction import predict

TRAINING = pd.DataFrame(
    {
        "age": [40, 50, 60, 70, 80],
        "crp": [5, 90, 30, 60, 200],
        "lymphocyte_percent": [9, 7, 2, 8, 4],
    }
)


def saved(classifier, output):
    return SavedModel(
        estimator=make_pipeline(SimpleImputer(), classifier).fit(TRAINING, [0, 0, 1, 0, 1]),
        name="model",
        title="The model",
        chapter="transport",
        outcome="death",
        inputs=list(TRAINING),
        required=["age"],
        output=output,
        trained_on=("tongji",),
        data="synthetic",
    )


@pytest.fixture(scope="module")
def model():
    return saved(LogisticRegression(), "risk")


@pytest.fixture
def table(tmp_path):
    def write(text):
        (tmp_path / "table.csv").write_text(text, encoding="utf-8")
        return tmp_path / "table.csv"

    return write


def risk(model, age, crp, share=6):
    weights, intercept = model.estimator[-1].coef_[0], model.estimator[-1].intercept_[0]
    return pytest.approx(expit(intercept + np.dot(weights, [age, crp, share])))


def test_a_row_a_patient_in_the_files_order_and_the_models_units(model, table):
    result = predict(model, table("CRP (mg/dL),Age,ID\n12,71,z\n7.7,55,007\n3,,m\n3,550,a\n,,b\n"))
    assert result.index.tolist() == ["z", "007", "m", "a", "b"]
    assert result["risk"][:2].tolist() == [risk(model, 71, 120), risk(model, 55, 77)]
    assert result["risk"][2:].isna().all()
    assert result["filled"].tolist() == [1, 1, 0, 0, 0]
    assert result["reason"].tolist()[1:] == [
        "",
        "missing age",
        "implausible age (outside 0 to 120 years)",
        "none of the model's inputs",
    ]


def test_the_earliest_value_counts_wherever_its_row_is(model, table):
    rows = "b,2020-03-05,60,90\na,2020-03-02,50,10\nb,2020-03-01,60,\nb,2020-03-02,60,40\n"
    result = predict(model, table("ID,Date,Age,CRP (mg/L)\n" + rows))
    assert result["risk"].to_dict() == {"b": risk(model, 60, 40), "a": risk(model, 50, 10)}


def test_only_results_from_around_admission_count(model, table):
    dates = {
        "emergency visit": ("2020-02-28 22:00", ""),
        "next day": ("2020-03-02 00:00", ""),
        "day of death": ("2020-03-01 15:00", "2020-03-01 00:00"),
        "late": ("2020-03-02 00:01", ""),
        "earlier stay": ("2020-02-27 23:00", ""),
        "after death": ("2020-03-01 15:00", "2020-03-01 14:00"),
    }
    rows = [f"{name},70,2020-03-01,{taken},{died},90\n" for name, (taken, died) in dates.items()]
    rows += [
        "back,70,2020-03-01,2019-06-01 08:00,,2\n",
        "back,70,2020-03-01,2020-03-01 08:00,,90\n",
    ]
    header = "ID,Age,Admission date,Date,Date of death,CRP (mg/L)\n"
    result = predict(model, table(header + "".join(rows)))
    scored = ["emergency visit", "next day", "day of death", "back"]
    assert result["risk"].dropna().to_dict() == dict.fromkeys(scored, risk(model, 70, 90))
    assert result["reason"].drop(scored).str.contains("48 hours before admission to 24").all()


@pytest.mark.parametrize(
    "text",
    [
        "ID,Age,Day,CRP (mg/L)\na,70,5,90\n",
        "ID,Age,Date,CRP (mg/L),LDH (U/L)\na,70,2020-03-01,,300\na,70,2020-03-06,90,\n",
        "ID,Age,Date,Day,CRP (mg/L)\na,70,2020-03-21,20,90\n",
    ],
)
def test_a_late_result_is_known_by_its_day_or_by_other_tests(model, table, text):
    assert "results count only from" in predict(model, table(text))["reason"]["a"]


@pytest.mark.parametrize("header", ["Admission date", "Date"])
def test_an_id_with_two_stays_gets_a_reason(model, table, header):
    rows = "a,70,2019-06-01,2\na,70,2020-03-01,90\nb,70,2020-03-01,90\n"
    result = predict(model, table(f"ID,Age,{header},CRP (mg/L)\n{rows}"))
    assert result["risk"].dropna().to_dict() == {"b": risk(model, 70, 90)}
    assert result["reason"]["a"].startswith("more than one stay")


def test_a_patient_with_a_result_is_told_what_came_too_late(model, table):
    rows = "a,70,2020-03-01,90,\na,70,2020-03-09,,4\n"
    result = predict(model, table(f"ID,Age,Date,CRP (mg/L),Lymphocytes (%)\n{rows}"))
    assert result["risk"]["a"] == risk(model, 70, 90)
    assert result["note"]["a"].startswith("left out lymphocyte_percent, as results count only")
    assert not any("no values" in note for note in result.attrs["notes"])


def test_a_count_is_set_against_the_white_cells_of_its_own_sample(model, table):
    header = "ID,Age,Date,CRP (mg/L),Lymphocyte count (10^9/L),WBC (10^9/L)\n"
    rows = [
        f"{id_},70,2020-03-01 20:00,90,,{first}\n{id_},70,2020-03-02 07:00,,4,10\n"
        for id_, first in [("fell", 20), ("rose", 3)]
    ]
    result = predict(model, table(header + "".join(rows)))
    assert result["risk"].tolist() == [risk(model, 70, 90, 40)] * 2


def test_a_share_is_worked_out_from_the_counts_and_the_user_is_told(model, table):
    header = "ID,Age,CRP (mg/L),Lymphocyte count (10^9/L),WBC (10^9/L)\n"
    result = predict(model, table(header + "a,70,90,0.3,15\nb,70,90,2.4,6\nc,70,90,7,6\n"))
    assert result["risk"][:2].tolist() == [risk(model, 70, 90, 2), risk(model, 70, 90, 40)]
    assert result["note"]["a"] == "lymphocyte_percent worked out from lymphocyte_count and wbc"
    assert "more lymphocytes than white cells" in result["reason"]["c"]
    assert any(note.endswith("wbc for 2 of the patients.") for note in result.attrs["notes"])


def test_a_doubt_about_a_count_stops_only_a_prediction_that_needs_it(model, table):
    header = "Age,CRP (mg/L),Lymphocytes (%),Lymphocyte count (10^9/L),WBC (furlongs)\n"
    assert predict(model, table(header + "70,90,12,1,8\n"))["risk"]["1"] == risk(model, 70, 90, 12)
    assert predict(model, table("Age,CRP (mg/L),WBC (furlongs)\n70,90,8\n"))["risk"].count() == 1
    with pytest.raises(InputError, match="WBC"):
        predict(model, table(header + "70,90,,1,8\n"))


def test_doubts_about_other_columns_stop_nothing(model, table):
    result = predict(model, table("Age,CRP (mg/L),Sex,Outcome,Admitted\n60,9,1,2,03/04/2020\n"))
    assert result["risk"].to_dict() == {"1": risk(model, 60, 9)}
    notes = " ".join(result.attrs["notes"])
    assert "no values of these inputs: lymphocyte_percent" in notes
    assert "known as the patient's id" in notes
    assert "synthetic patients" in notes


def test_a_doubt_about_an_input_does(model, table):
    with pytest.raises(InputError, match=r"CRP: \{variable: crp, unit: mg/dL\}"):
        predict(model, table("Age,CRP\n60,8\n"))


def test_a_table_without_any_input_is_refused(model, table):
    with pytest.raises(InputError, match="none of the model's inputs: age, crp"):
        predict(model, table("ID,LDH\na,300\n"))


def test_a_score_is_not_called_a_risk(table):
    result = predict(saved(LinearSVC(), "score"), table("ID,Age,CRP (mg/L)\na,60,9\n"))
    assert list(result) == ["score", "filled", "reason", "note"]


def test_the_command_writes_csv_whose_ids_stay_text(model, table, tmp_path):
    model.save(tmp_path / "model.json")
    ids = ["=1+1", "@a", "-2", "a;=1", "José, 2", "P-1"]
    path = table("ID,Age,CRP (mg/L)\n" + "".join(f'"{each}",60,77\n' for each in ids))
    done = CliRunner().invoke(app, ["predict", str(tmp_path / "model.json"), str(path)])
    rows = list(csv.DictReader(io.StringIO(done.stdout)))
    assert [row["id"] for row in rows] == ["'=1+1", "'@a", "'-2", "a;'=1", "José, 2", "P-1"]
    assert float(rows[0]["risk"]) == risk(model, 60, 77)


@pytest.mark.parametrize("name", shipped_models())
def test_no_shipped_model_scores_a_child_or_an_age_alone(name, table):
    header = "ID,Age,Sex,CRP (mg/L),LDH (U/L),Lymphocytes (%)\n"
    result = predict(name, table(header + "baby,0.5,M,200,700,4\nage only,30,,,,\n"))
    assert result.iloc[:, 0].isna().all()
    assert result["reason"]["baby"] == "under 18"


def test_the_models_that_ship_are_listed_and_used_by_name(table):
    listed = CliRunner().invoke(app, ["models"]).stdout
    assert set(shipped_models()) <= set(listed.splitlines())
    assert "other hospitals: AUC 0." in listed
    path = table("ID,Age,CRP (mg/L)\nyoung,40,9\nold,85,250\n")
    done = CliRunner().invoke(app, ["predict", "pooled", str(path)])
    young, old = (float(row["risk"]) for row in csv.DictReader(io.StringIO(done.stdout)))
    assert 0 < young < old < 1
