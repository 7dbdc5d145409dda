"""What a page shows of small groups, once a user's table is loaded."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
import shap
from markdown_it import MarkdownIt

from covidml.claims import Ledger, papers
from covidml.cohorts import Flow
from covidml.data import load_cohort
from covidml.data.disclosure import HIDDEN, exempt, inner_range, is_hidden, pooled, protect
from covidml.display.figures import plot_confusion, plot_histogram, plot_roc
from covidml.display.figures.canvas import new_figure
from covidml.display.prose import paragraphs
from covidml.display.screening import screened_text
from covidml.display.summary import summary_box
from covidml.display.tables import described, table_html
from covidml.evaluation import by_age_and_sex, exact_interval, intervals, net_benefit
from covidml.evaluation.contributions import in_groups

TWIN = load_cohort("antonius", data="synthetic")
OWN = replace(TWIN, name="own", synthetic=False)


@pytest.fixture(autouse=True)
def _on_a_users_table():
    protect([TWIN, OWN])
    yield
    protect([])


@pytest.fixture
def predictions():
    """A hundred patients by rising risk. Of the 42 deaths, two are missed."""
    outcome = np.r_[np.zeros(60, int), np.ones(40, int)]
    outcome[[10, 30]] = 1
    columns = {"patient": np.arange(100), "outcome": outcome, "risk": np.arange(100) / 100}
    return pd.DataFrame(columns).assign(model="m", repeat=0, fold=0)


def hidden_cells(row, formats=None, **options):
    return table_html(pd.DataFrame([row]), formats, **options).count(HIDDEN)


@pytest.mark.parametrize(
    "row",
    [
        {"a": 0, "b": 0, "c": 1},
        {"a": 30.0, "b": 4.0},
        {"Patients": 40, "Deaths": 38, "AUC": 0.9},
        {"count": 38, "share": 0.95, "other": 500},
        {"a": "1 (2%)", "b": "30 (20%)"},
        {"found": "37 of 40", "share": 0.925},
    ],
)
def test_a_row_that_implies_a_small_count_loses_its_numbers(row):
    assert hidden_cells(row, {"share": ".0%"}) == len(row)
    with exempt(TWIN):
        assert hidden_cells(row, {"share": ".0%"}) == 0


def test_other_numbers_stay():
    assert hidden_cells({"n": 40, "deaths": 5, "none": 0, "median": "2 (1 to 4)", "p": 0.5}) == 0
    assert hidden_cells({"Folds": 3, "Patients": 40}, public=["Folds"]) == 0
    assert hidden_cells({"Hospital": "Tongji", "Deaths": 3}, public=["Tongji"]) == 0


def test_nested_rows_cannot_be_subtracted():
    html = table_html(pd.DataFrame({"n": [98, 100, 60]}), nested=True)
    assert [">98<" in html, ">100<" in html, ">60<" in html] == [False, True, True]


def test_a_condition_that_few_have_or_few_lack():
    few = pd.Series([1] + [0] * 20)
    assert [described(few), described(1 - few), described(0 * few)] == [HIDDEN, HIDDEN, "0 (0%)"]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (
            "**3 patients** (1.5%) left. 9% stayed.",
            "**fewer than 5 patients** ([hidden]) left. 9% stayed.",
        ),
        ("It finds 38 of the 40 deaths.", "It finds nearly all of the 40 deaths."),
        ("In 3 of 5 folds, 1,003 patients and 0.4 deaths.", None),
    ],
)
def test_sentences(text, shown):
    assert screened_text(text) == (shown or text)


def test_small_exclusions_are_merged():
    flow, everyone = Flow(OWN), OWN.patients.index
    flow.keep("Adults", everyone[2:])
    flow.keep("Tested", everyone[60:])
    assert flow.table()["Left out"].to_dict() == {"In the data": 0, "Adults; tested": 60}


def test_a_lone_small_exclusion_hides_the_total_before_it():
    flow, total = Flow(OWN), len(OWN.patients)
    flow.keep("Adults", OWN.patients.index[2:])
    assert flow.table()["Patients"].tolist() == [total - 2]
    assert screened_text(f"{total} patients") == f"about {round(total, -1)} patients"


def test_a_rate_that_gives_back_a_count_is_hidden(predictions):
    found = intervals(predictions, ["sensitivity", "specificity", "accuracy", "auc"], resamples=9)
    assert list(map(is_hidden, found.iloc[0])) == [True, True, False, False]
    assert f"{exact_interval(38, 40):.0%} {exact_interval(38, 40).value:.0%}" == "[hidden] [hidden]"
    assert {text.get_text() for text in plot_confusion(predictions).axes[0].texts} == {HIDDEN}


def test_a_hidden_claim_keeps_its_verdict():
    ledger = Ledger("ko2020", papers()["ko2020"], replace(OWN, original_of=("ko2020",)))
    ledger.exact("patients_untested", 3)
    claim = ledger.table("patients_untested").iloc[0]
    assert np.isnan(claim["obtained"])
    assert claim["verdict"] == "not reproduced"


def test_small_subgroups_join_their_neighbours(predictions):
    patients = pd.DataFrame(
        {"age": np.r_[[40] * 20, [60] * 50, [80] * 30], "sex": [0] * 3 + [1] * 97}
    )
    groups = by_age_and_sex(predictions, patients, resamples=9).droplevel("model")
    assert groups["patients"].to_dict() == {"Under 70": 70, "70 and over": 30}


def test_groups_count_patients_and_not_rows():
    groups = pooled(np.arange(24), np.arange(24) // 2)
    assert np.unique(groups).tolist() == [0, 9]


def test_curves_rest_on_groups_of_five(predictions):
    x, y = plot_roc(predictions).axes[0].lines[0].get_data()
    assert (np.diff(58 * x + 42 * y).round() >= 5).all()
    swapped = predictions.assign(
        outcome=predictions["outcome"].to_numpy()[np.r_[:10, 11, 10, 12:100]]
    )
    pd.testing.assert_frame_equal(net_benefit(predictions), net_benefit(swapped))


def test_no_bar_or_range_reaches_an_extreme_patient():
    values = pd.Series([*range(30), 1000.0]).rename_axis("patient")
    assert inner_range(values, 0.01) == (4, 26)
    bars = plot_histogram(values, np.arange(0, 1004, 2), ax=new_figure(2).subplots()).patches
    assert max(bar.get_x() + bar.get_width() for bar in bars) == 28
    patients = [round(bar.get_height() * bar.get_width() / 2) for bar in bars]
    assert min(patients) >= 5
    assert sum(patients) == len(values)


def test_a_dot_of_contributions_is_five_patients():
    values = np.arange(11.0)[::-1, None]
    dots = in_groups(shap.Explanation(2 * values, data=values, feature_names=["age"]))
    assert dots.values.ravel().tolist() == [5, 16]


@pytest.mark.parametrize("start", ["1. In 5", "2) of", "- 3", "+ 3", "# 3", "> 3", "===", "```"])
def test_a_wrapped_sentence_is_never_markup(start):
    page = MarkdownIt().render(paragraphs(f"It is worse in\n        {start} it is not."))
    assert page == f"<p>It is worse in {start.replace('>', '&gt;')} it is not.</p>\n"


def test_lists_and_paragraphs_that_were_meant():
    text = "\n  **Found:**\n\n  - worse in\n    1. Or not\n  - 2. Next\n\n  3. That is all.\n"
    assert MarkdownIt().render(paragraphs(text)).replace("\n", "") == (
        "<p><strong>Found:</strong></p><ul><li>worse in 1. Or not</li><li>2. Next</li></ul>"
        "<p>3. That is all.</p>"
    )


def test_a_finding_is_plain_text():
    box = summary_box("Some.", "Worse in\n1. *Or* <b>not</b>", None, caution=False)
    assert "Worse in 1. *Or* &lt;b&gt;not&lt;/b&gt;" in MarkdownIt().render(box)
