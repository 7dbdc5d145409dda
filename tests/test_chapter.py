"""What a chapter does with a model that it is given to keep."""

import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.svm import SVC

from covidml import chapter as module
from covidml.chapter import Chapter
from covidml.cohorts import admission_values, outcome_of
from covidml.models import SavedModel, load_model
from covidml.parameters import declared
from covidml.paths import notebook_of


@pytest.mark.parametrize("classifier", [LogisticRegression(), SVC()])
def test_a_model_is_saved_with_its_ranges_or_the_page_says_why_not(
    classifier, tmp_path, monkeypatch
):
    monkeypatch.setattr(module, "say", (said := []).append)
    parameters = {name: each.default for name, each in declared(notebook_of("cohorts")).items()}
    chapter = Chapter("cohorts", parameters | {"data": "synthetic", "out": str(tmp_path)})
    cohort = chapter.load("stonybrook")
    rows = admission_values(cohort, ["age", "crp"]).dropna()
    model = SavedModel(
        estimator=classifier.fit(rows, outcome_of(cohort, rows)),
        name="mine",
        title="Mine",
        chapter="cohorts",
        outcome="death",
        inputs=list(rows),
        output="score",
        trained_on=(cohort.name,),
        data=chapter.data,
    )
    assert chapter.keep(model).score(rows)["score"].count() > 1000
    chapter.finish("Done.")
    if isinstance(classifier, SVC):
        assert "evaluated, but not saved" in said[0] and "SVC" in said[0]
        assert list((tmp_path / "models").glob("*")) == []
    else:
        assert load_model(tmp_path / "models/mine.json").rules.ranges["crp"][1] < rows["crp"].max()
