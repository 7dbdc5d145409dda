"""The transport chapter as it is run: on the book's twins, and on the public cohorts."""

import subprocess
import sys

import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression

from covidml.build.folders import read_record
from covidml.data import COHORTS
from covidml.models import SavedModel, load_model
from covidml.paths import BOOK

pytestmark = pytest.mark.slow


def test_no_model_of_the_book_is_scored_in_a_hospital_that_trained_it(built_book):
    runs = built_book / "runs"
    frozen = pd.read_csv(runs / "transport/metrics.csv").query("protocol == 'frozen'")
    cells = frozen[~frozen["model"].str.startswith("transport/")][["model", "cohort"]]
    assert cells["model"].nunique() >= 5
    for key, cohort in cells.drop_duplicates().to_numpy():
        chapter, name = key.split("/")
        model = load_model(runs / chapter / "models" / f"{name}.json")
        assert COHORTS[cohort].hospital not in {COHORTS[each].hospital for each in model.trained_on}


def test_the_pooled_model_needs_age_and_one_result(built_book):
    pooled = load_model(built_book / "runs/transport/models/pooled.json")
    patients = pd.DataFrame({"age": [40, 85, None, 85], "crp": [50, 50, 50, None]})
    young, old, *others = pooled.score(patients)["risk"]
    assert 0 < young < old < 1 and pd.isna(others).all()
    assert "outcomerea" not in pooled.trained_on


def test_the_chapter_gives_the_known_transfer_values_and_scores_a_table(real_data, tmp_path):
    ages = pd.DataFrame({"age": [40, 60, 70, 90]})
    SavedModel(
        estimator=LogisticRegression().fit(ages, [0, 1, 0, 1]),
        name="by_age",
        title="A model of age",
        chapter="ko2020",
        outcome="death",
        inputs=["age"],
        output="risk",
        trained_on=("antonius",),
        data="stand-in",
    ).save(tmp_path / "runs/ko2020/models/by_age.json")
    command = [
        "covidml",
        "run",
        "transport",
        "--data",
        "real",
        "--quick",
        "--out",
        tmp_path / "out",
    ]
    command += ["-p", "runs", tmp_path / "runs", "-p", "cohort", BOOK / "guide/example.csv"]
    run = subprocess.run([sys.executable, "-m", *command], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr

    metrics = pd.read_csv(tmp_path / "out/metrics.csv")
    found = metrics.set_index(["protocol", "model", "cohort", "metric"])["value"].sort_index()
    plain = found["frozen", "transport/plain", "stonybrook"]
    assert plain["auc"] == pytest.approx(0.79, abs=0.005)
    assert plain["observed_over_expected"] == pytest.approx(0.14 / 0.47, abs=0.01)
    yan = found["first values", "transport/yan"].unstack()[["tp", "fp", "fn", "tn"]]
    assert yan.loc[["tongji", "antonius", "stonybrook"]].to_numpy().tolist() == [
        [149, 39, 10, 153],
        [53, 147, 8, 97],
        [121, 545, 21, 333],
    ]

    # Its paper studied Tongji, and we trained it at St. Antonius.
    auc = found["frozen", "ko2020/by_age"].unstack()["auc"]
    assert set(auc.index) == {"ictcf", "stonybrook", "montefiore", "outcomerea", "own"}
    assert auc["stonybrook"] == pytest.approx(0.731, abs=5e-4)
    finding = read_record(tmp_path / "out")["finding"]
    assert f"{auc['own']:.2f}" in finding
    assert f"{found['left out', 'transport/pooled', 'own', 'auc']:.2f}" in finding
