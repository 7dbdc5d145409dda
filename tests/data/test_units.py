import numpy as np
import pandas as pd
import pytest

from covidml.data import VARIABLES
from covidml.data.units import conversions, convert, find_unit, is_unit, units_of
from covidml.data.variables import is_implausible
from covidml.errors import InputError


@pytest.mark.parametrize(
    ("variable", "grams_a_mole", "per_mole"),
    [
        ("creatinine", 113.12, 1e6),
        ("urea", 60.06, 1e3),
        ("glucose", 180.16, 1e3),
        ("cholesterol", 386.65, 1e3),
        ("uric_acid", 168.11, 1e6),
        ("bilirubin", 584.66, 1e6),
        ("calcium", 40.078, 1e3),
    ],
)
def test_mass_becomes_amount_by_the_molar_mass(variable, grams_a_mole, per_mole):
    assert convert(1, variable, "mg/dL") == pytest.approx(0.01 / grams_a_mole * per_mole, rel=1e-3)


@pytest.mark.parametrize(
    ("value", "variable", "unit", "expected"),
    [
        (28.014, "urea", "mg/dL as BUN", 10),  # two atoms of nitrogen a molecule
        (212, "temperature", "°F", 100),
        (32, "temperature", "degF", 0),
        (500, "d_dimer", "ng/mL FEU", 0.5),
        (7400, "wbc", "cells/mm3", 7.4),
        (13.5, "haemoglobin", "g/dl", 135),
        (1, "ldh", "ukat/L", 60),
        (0.94, "spo2", "fraction", 94),
    ],
)
def test_known_equivalents(value, variable, unit, expected):
    assert convert(value, variable, unit) == pytest.approx(expected, rel=1e-3)


def test_a_value_on_a_cut_off_stays_on_it():
    assert (convert(4.12, "crp", "mg/dL"), convert(0.57, "spo2", "fraction")) == (41.2, 57)


def test_gaps_and_the_index_survive():
    values = convert(pd.Series([1.5, np.nan], ["a", "b"]), "crp", "mg/dL")
    assert values.equals(pd.Series([15, np.nan], ["a", "b"]))


@pytest.mark.parametrize("written", ["10^9/L", "x10*9/l", "10E9/L", "K/µL", "10³/μL", "/nL"])
def test_spellings_of_one_unit(written):
    assert find_unit("platelet_count", written) == "10⁹/L"
    assert is_unit(written)


def test_a_unit_of_another_variable_is_refused():
    assert not is_unit("ward")
    with pytest.raises(InputError, match=r"unit of crp 'mmol/L'.*mg/L, mg/dL"):
        convert(1, "crp", "mmol/L")


def test_no_unit_of_a_variable_is_mistaken_for_another():
    assert list(conversions()) == list(VARIABLES.index)
    for variable in VARIABLES.index:
        assert [find_unit(variable, unit) for unit in units_of(variable)] == units_of(variable)


def test_the_ends_of_a_range_and_gaps_are_plausible():
    assert (VARIABLES["low"] < VARIABLES["high"]).all()
    values = pd.Series([9.9, 10, 100, 100.1, np.nan])
    for variable in ["spo2", pd.Series(["spo2"] * 5)]:
        assert is_implausible(values, variable).tolist() == [True, False, False, True, False]


def test_a_table_with_no_result_has_no_implausible_one():
    assert is_implausible(pd.Series(dtype=float), pd.Series(dtype=str)).empty


@pytest.mark.parametrize(
    ("unit", "expected"),
    [
        *((unit, 0.5) for unit in ("ng/mL", "ng/mL FEU", "µg FEU/L", "ug/l (feu)")),
        *((unit, 1.0) for unit in ("ng/mL DDU", "DDU ng/ml", "µg/L, DDU")),
    ],
)
def test_d_dimer_in_ddu_is_doubled(unit, expected):
    assert convert(500, "d_dimer", unit) == expected
