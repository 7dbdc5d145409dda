import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from covidml.models.use import Rules, training_ranges

INPUTS = ["age", "sex", "crp", "lymphocyte_percent", "neutrophil_count", "mean_arterial_pressure"]
PATIENT = {"age": 70, "sex": 1, "crp": 80}


def prepared(rules=None, inputs=INPUTS, **values):
    found = (rules or Rules()).prepare(pd.DataFrame([PATIENT | values]), inputs, inputs[:1])
    return [part.iloc[0] for part in found]


@pytest.mark.parametrize(
    ("values", "name", "expected"),
    [
        ({"lymphocyte_count": 0.3, "wbc": 15}, "lymphocyte_percent", 2),
        ({"neutrophil_percent": 80, "wbc": 15}, "neutrophil_count", 12),
        ({"systolic_bp": 120, "diastolic_bp": 60}, "mean_arterial_pressure", 80),
    ],
)
def test_a_value_is_worked_out_and_said_to_be_unless_it_was_given(values, name, expected):
    inputs, reason, note = prepared(**values)
    assert (inputs[name], reason) == (expected, "")
    assert note.startswith(f"{name} worked out from ")
    inputs, _, note = prepared(**values, **{name: expected + 1})
    assert (inputs[name], note) == (expected + 1, "")


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ({"age": 18}, ""),
        ({"age": 17.9}, "under 18"),
        ({"age": None}, "missing age"),
        ({"crp": None}, "none of its vital signs or tests"),
        ({"sex": None}, "only 2 of its 6 inputs known, and it needs 3"),
        ({"crp": 900}, "implausible crp (outside 0 to 800 mg/L)"),
        ({"wbc": 900}, ""),
        ({"wbc": 900, "lymphocyte_count": 1}, "implausible wbc (outside 0.05 to 400 10⁹/L)"),
        ({"wbc": 5, "lymphocyte_count": 5}, ""),
        ({"wbc": 5, "neutrophil_count": 5.01}, "impossible: more neutrophils than white cells"),
        ({"neutrophil_percent": 71, "lymphocyte_percent": 30}, ""),
        (
            {"neutrophil_percent": 72, "lymphocyte_percent": 30},
            "impossible: shares of the white cells that add up to over 100%",
        ),
        (
            {"wbc": 10, "neutrophil_count": 8, "lymphocyte_count": 4},
            "impossible: shares of the white cells that add up to over 100%",
        ),
        ({"systolic_bp": 70, "diastolic_bp": 120}, "impossible: diastolic above systolic pressure"),
    ],
)
def test_each_refusal_and_its_edge(values, reason):
    assert prepared(**values)[1] == reason


def test_a_model_without_age_still_refuses_a_child_but_not_for_what_it_does_not_use():
    assert prepared(inputs=["crp"], age=6)[1] == "under 18"
    assert prepared(inputs=["crp"], age=None, wbc=1, lymphocyte_count=2)[1] == ""


def test_a_value_beyond_the_range_is_held_and_the_result_says_so():
    rules = Rules(ranges={"crp": (1, 300), "age": (25, 90)})
    inputs, reason, note = prepared(rules, crp=700, age=25)
    assert (inputs["crp"], inputs["age"], reason) == (300, 25, "")
    assert note == "crp held at 300 mg/L; the true risk may be higher"
    assert prepared(rules)[2] == ""


@settings(derandomize=True, max_examples=25, deadline=None)
@given(patients=st.integers(20, 700), days=st.integers(1, 30), seed=st.integers(0, 99))
def test_no_range_ends_on_one_patients_extreme_however_many_rows_they_have(patients, days, seed):
    values = np.r_[np.random.default_rng(seed).uniform(50, 500, patients), [25000] * days]
    ids = [*range(patients), *[-1] * days]
    index = pd.MultiIndex.from_arrays([ids, range(len(ids))], names=["patient", "time"])
    low, high = training_ranges(pd.DataFrame({"ldh": values}, index))["ldh"]
    assert 45 <= low <= high <= 505


def test_a_narrow_range_keeps_its_digits_and_a_yes_or_no_has_none():
    rows = pd.DataFrame({"sodium": np.linspace(131, 148, 1000), "diabetes": 0})
    assert training_ranges(rows.rename_axis("patient")) == {"sodium": (131, 148)}
    assert training_ranges(rows[:19]) == {}
    assert training_ranges(rows) == {"sodium": (131, 148)}
