import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from covidml.claims import Ledger, Paper, Printed
from covidml.data import Cohort
from covidml.evaluation.estimate import Estimate

PAPER = Paper(
    title="Toy",
    summary="A toy.",
    needs={},
    headline={"claim": "auc", "model": "model", "metric": "auc"},
    appraisal={},
    claims={
        "auc": {"claim": "AUC", "source": "Table 1", "published": "0.90"},
        "deaths": {"claim": "Deaths", "source": "Table 1", "published": "166"},
        "better": {"claim": "It is better", "source": "Text"},
        "table": {"claim": "The cohort", "source": "Table 2"},
    },
)


def cohort(**fields):
    return Cohort(
        name="c", title="c", patients=pd.DataFrame(), measurements=pd.DataFrame(), **fields
    )


ORIGINAL, STAND_IN, TWIN = cohort(original_of=("toy",)), cohort(), cohort(synthetic=True)


def verdicts(ledger, **how):
    """Evidence that agrees with every claim."""
    ledger.exact("deaths", 166, **how)
    ledger.reruns("auc", np.linspace(0.85, 0.95, 200), each="one split", **how)
    ledger.comparison("better", Estimate(0.1, 0.05, 0.15), **how)
    ledger.cells("table", pd.DataFrame({"n": ["1.5"]}), pd.DataFrame({"n": [1.52]}), **how)
    return ledger.table()["verdict"].tolist()


def test_original_patients_can_reproduce():
    expected = ["reproduced", "reproduced", "holds", "reproduced"]
    assert verdicts(Ledger("toy", PAPER, ORIGINAL)) == expected


@pytest.mark.parametrize(("patients", "on"), [(STAND_IN, None), (ORIGINAL, STAND_IN)])
def test_a_stand_in_tests_comparisons_alone(patients, on):
    expected = ["not tested", "not tested", "holds", "not tested"]
    assert verdicts(Ledger("toy", PAPER, patients), on=on) == expected


@pytest.mark.parametrize(
    ("patients", "run", "how", "reason"),
    [
        (TWIN, {}, {}, "synthetic"),
        (ORIGINAL, {}, {"on": TWIN}, "synthetic"),
        (TWIN, {}, {"on": ORIGINAL}, "synthetic"),
        (cohort(synthetic=True, original_of=("toy",)), {}, {}, "synthetic"),
        (ORIGINAL, {"quick": True}, {}, "quick"),
        (ORIGINAL, {"changed": ["dropout"]}, {}, "dropout"),
        (ORIGINAL, {}, {"converged": False}, "converged"),
    ],
)
def test_what_tests_nothing(patients, run, how, reason):
    ledger = Ledger("toy", PAPER, patients, **run)
    assert set(verdicts(ledger, **how)) == {"not tested"}
    assert ledger.table()["reason"].str.contains(reason).all()


@pytest.mark.parametrize(
    ("low", "high", "verdict"),
    [
        (0.01, 0.2, "holds"),
        (-0.2, -0.01, "fails"),
        (-0.1, 0.1, "inconclusive"),
        (0, 0.1, "inconclusive"),
        (np.nan, np.nan, "not tested"),
    ],
)
def test_comparisons(low, high, verdict):
    ledger = Ledger("toy", PAPER, ORIGINAL)
    ledger.comparison("better", Estimate(0.0, low, high))
    assert ledger.verdict("better") == verdict


@pytest.mark.parametrize(
    ("values", "verdict"),
    [
        (np.linspace(0.70, 0.91, 199), "reproduced"),  # only by its rounding, 0.895 to 0.905
        (np.linspace(0.70, 0.896, 199), "borderline"),
        (np.linspace(0.70, 0.894, 199), "not reproduced"),
        (np.linspace(0.91, 0.99, 200), "not reproduced"),
        (np.linspace(0.80, 0.89, 20), "borderline"),
        (np.linspace(0.80, 0.85, 20), "not reproduced"),
        ([0.8] * 49 + [0.9], "borderline"),
        (np.linspace(0.80, 0.99, 19), "not tested"),
    ],
)
def test_bands(values, verdict):
    ledger = Ledger("toy", PAPER, ORIGINAL)
    ledger.reruns("auc", values, each="one split")
    assert ledger.verdict("auc") == verdict
    assert ledger.table("auc")["obtained"][0] == np.median(values)


@pytest.mark.parametrize(("top", "weak"), [(0.95, True), (0.8, False)])
def test_a_band_that_a_baseline_passes_is_weak(top, weak):
    ledger = Ledger("toy", PAPER, ORIGINAL)
    values = np.linspace(0.85, 0.95, 50)
    ledger.reruns("auc", values, each="one split", baseline=np.linspace(0.6, top, 50))
    assert ledger.table("auc")["weak"][0] == weak
    assert ledger.in_words("auc") == "reproduced" + ", as it is by a plain baseline" * weak


def test_the_reason_counts_the_reruns_that_reached_the_printed_value():
    ledger = Ledger("toy", PAPER, ORIGINAL)
    ledger.reruns("auc", [0.85] * 47 + [0.896, 0.9, 0.95], each="one split")
    assert "Of 50 reruns, each one split, 3 came out as high." in ledger.table("auc")["reason"][0]


@pytest.mark.parametrize(
    ("low", "high", "verdict"),
    [
        (-0.019, 0.019, "holds"),
        (0.005, 0.015, "holds"),
        (-0.03, 0.01, "inconclusive"),
        (0.021, 0.1, "fails"),
        (-0.1, -0.021, "fails"),
    ],
)
def test_no_difference_needs_an_interval_within_the_margin(low, high, verdict):
    ledger = Ledger("toy", PAPER, STAND_IN)
    ledger.no_different("better", Estimate((low + high) / 2, low, high))
    assert ledger.verdict("better") == verdict


def test_a_changed_setting_voids_only_the_claims_that_depend_on_it():
    settings = {"dropout": {"value": 0.3, "bears_on": ["a*", "better"]}}
    paper = Paper(**dict(PAPER) | {"settings": settings})
    notebook = {"dropout": 0.3}
    ledger = Ledger("toy", paper, ORIGINAL, parameters=notebook)
    assert "not tested" not in verdicts(ledger)
    notebook["dropout"] = 0.1  # as an edit to any cell would
    assert verdicts(ledger) == ["not tested", "reproduced", "not tested", "reproduced"]
    with pytest.raises(ValueError, match="No claim matches 'auk'"):
        Paper(**dict(PAPER) | {"settings": {"dropout": {"value": 0.3, "bears_on": ["auk"]}}})


def test_inconsistent_needs_no_data_and_comes_first():
    ledger = Ledger("toy", PAPER, TWIN, quick=True)
    ledger.arithmetic("deaths", 361 - 149, "361 less 149.")
    ledger.exact("deaths", 166)
    ledger.arithmetic("auc", (0.88, 0.896), "Within rounding.")
    assert ledger.table("deaths", "auc")["verdict"].tolist() == ["inconsistent", "not tested"]


def test_a_table_counts_once_and_needs_every_cell():
    ledger = Ledger("toy", PAPER, ORIGINAL)
    printed = pd.DataFrame({"n": ["195", "212"], "p": ["<0.001", None]}, index=["lived", "died"])
    ours = pd.DataFrame({"n": [166, 195], "p": [0.5, 1e-5]}, index=["died", "lived"])
    agree = ledger.cells("table", printed, ours)
    row = ledger.table("table").iloc[0]
    assert (row["verdict"], row["published"], row["obtained"]) == ("not reproduced", 3, 2)
    assert agree["n"].tolist() == [True, False]


def test_a_claim_without_evidence_is_an_error():
    with pytest.raises(KeyError, match="auc"):
        Ledger("toy", PAPER, ORIGINAL).table()


@settings(derandomize=True, max_examples=200)
@given(st.floats(0.001, 999), st.integers(0, 4), st.sampled_from("f%e"))
def test_a_number_agrees_with_its_own_rounding_alone(number, digits, style):
    printed = Printed(f"{number:.{digits}{style}}")
    low, high = printed.bounds
    assert printed.agrees(number * (1 - 1e-12), number * (1 + 1e-12))
    assert not printed.agrees(number + 1.01 * (high - low))
