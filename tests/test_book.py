"""The notebooks as committed, and the whole book as built."""

import json

import pandas as pd
import pytest
from bs4 import BeautifulSoup

from covidml.claims import papers
from covidml.models import load_model
from covidml.pages.results import REFERENCE, Results
from covidml.parameters import declared
from covidml.paths import chapters, notebook_of


@pytest.mark.parametrize("chapter", chapters())
def test_a_notebook_has_no_outputs_and_explains_its_parameters(chapter):
    cells = json.loads(notebook_of(chapter).read_text())["cells"]
    assert not any(cell.get("outputs") for cell in cells)
    for parameter in declared(notebook_of(chapter)).values():
        assert parameter.help, parameter.name
        parameter.read(parameter.default)


@pytest.mark.slow
@pytest.mark.parametrize("chapter", papers())
def test_a_paper_on_twins_says_so_and_tests_nothing(built_book, chapter):
    run, headline = built_book / "runs" / chapter, papers()[chapter].headline
    claims = pd.read_csv(run / "claims.csv")
    assert len(claims) >= 25
    assert set(claims["verdict"]) == {"inconsistent", "not tested"}
    assert claims["reason"].notna().all()
    assert "Synthetic patients show" in (built_book / "html" / f"{chapter}.html").read_text()

    metrics = pd.read_csv(run / "metrics.csv")
    own = metrics[(metrics["model"] == headline.model) & (metrics["metric"] == headline.metric)]
    assert {"published", "strict"} <= set(own["protocol"])
    assert load_model(run / "models" / f"{headline.model}.json").headline


@pytest.mark.slow
@pytest.mark.parametrize("chapter", chapters())
def test_a_page_holds_the_summary_and_every_figure_of_its_run(built_book, chapter):
    cells = json.loads((built_book / "runs" / chapter / "notebook.ipynb").read_text())["cells"]
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    figures = [output for output in outputs if "image/png" in output.get("data", {})]
    page = BeautifulSoup((built_book / "html" / f"{chapter}.html").read_text(), "html.parser")
    assert "This run used" in page.select_one(".summary").text
    assert len(figures) > 0
    assert [image["alt"] for image in page.select("article img")] == [
        figure["metadata"]["image/png"]["alt"] for figure in figures
    ]


@pytest.mark.slow
def test_a_book_on_twins_shows_the_recorded_findings_as_recorded(built_book):
    assert "These findings are recorded" in (built_book / "html" / "index.html").read_text()


def test_the_recorded_run_is_real_and_no_stand_in_reproduces_a_value():
    recorded = Results.read(REFERENCE)
    assert recorded.full_and_real
    judged = recorded.claims[recorded.claims["verdict"].str.contains("reproduced")]
    assert set(judged["data"]) == {"original"}
    assert not {"guadiana2022", "reina2023"} & set(judged["chapter"])


@pytest.mark.parametrize("chapter", papers())
def test_the_claims_file_has_each_stated_setting_at_the_notebooks_default(chapter):
    stated = {p.name: p.default for p in declared(notebook_of(chapter)).values() if p.stated}
    assert {name: each.value for name, each in papers()[chapter].settings.items()} == stated
