from io import BytesIO

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from covidml.display import figures, strict
from covidml.evaluation.estimate import Estimate
from covidml.evaluation.ladder import run_ladder
from covidml.evaluation.report import strict_report

pytestmark = pytest.mark.filterwarnings("error")


def study(size, level=-1):
    rng = np.random.default_rng(0)
    age, marker = rng.normal(size=(2, size))
    patients = pd.DataFrame({"age": 60 + 15 * age, "sex": np.arange(size) % 2}).rename(index=str)
    linear = age + 2 * marker + level
    rows = pd.DataFrame({"patient": patients.index, "outcome": rng.binomial(1, expit(linear))})
    rows = rows.assign(time=0.0, repeat=0, fold=np.arange(size) % 5)
    risks = {"Network": expit(linear + 2), "Age alone": expit(0.6 * (age + level))}
    return pd.concat(rows.assign(model=name, risk=risk) for name, risk in risks.items()), patients


@pytest.fixture
def prose(monkeypatch):
    said = []
    monkeypatch.setattr(strict, "say", said.append)
    return said


@pytest.mark.parametrize(
    ("scores", "level"), [([], "is too high"), (["Network"], "is not clearly off")]
)
def test_report_judges_a_score_after_mapping_it(prose, scores, level):
    report = strict_report(
        *study(500), model="Network", parameters=60, scores=scores, resamples=200
    )
    strict.show_strict_report(report)
    assert "ranks patients better" in prose[0]
    assert f"*Network* {level}" in prose[1]
    assert "too few" in prose[2]
    assert report.subgroups["patients"].sum() == 4 * 500


@pytest.mark.parametrize("level", [-6, -7, -30])
def test_report_survives_few_deaths_and_no_ages(prose, level):
    predictions, patients = study(100, level)
    options = {"model": "Network", "parameters": 5, "scores": ["Network"], "resamples": 50}
    strict.show_strict_report(strict_report(predictions, patients[[]], **options))
    assert "few patients" in prose[1]


def test_ladder_says_what_each_step_costs(prose):
    good, poor = (rows for _, rows in study(500)[0].groupby("model", sort=False))
    jittered = good.assign(risk=good["risk"] + 1e-3 * (-1) ** np.arange(500))
    steps = {"Same": good, "Noise": jittered, "Poor": poor, "Back": good}
    strict.show_ladder(run_ladder(good, steps))
    for words in [
        "Same** changes no",
        "Noise** costs next to nothing",
        "Poor** costs 0.",
        "Back** gains",
    ]:
        assert words in prose[0]


def test_figures_draw_what_they_are_given():
    predictions = study(200)[0]
    drawn = {
        "Network (AUC 0.": figures.plot_roc(predictions),
        "Survived": figures.plot_confusion(predictions),
        "Printed: 0.9": figures.plot_spread([0.7, 0.8, np.nan], "AUC", printed=0.9),
        "Validation": figures.plot_loss({"Validation": [[3, 2, 1], [4, 2]]}),
        "Scale": figures.plot_boxes(["Fill", "Scale", "Fit"], per_row=2),
        "Printed in": figures.plot_intervals({"A": Estimate(2, 1, 3)}, "AUC", printed={"A": 4}),
    }
    for text, figure in drawn.items():
        image = BytesIO()
        figure.savefig(image, format="svg")
        assert text in image.getvalue().decode()
