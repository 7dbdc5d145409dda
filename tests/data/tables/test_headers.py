"""Ordinary headers need no mapping, and a header that says more is not taken for less."""

import pytest

from covidml.data import VARIABLES, label
from covidml.data.tables.doubts import MappingNeeded
from covidml.data.tables.headers import ROLES, _synonyms, meaning_of


@pytest.mark.parametrize(
    ("header", "cell", "variable", "value"),
    [
        ("CRP (mg/dL)", 14.2, "crp", 142),
        ("crp_mg_l", 14.2, "crp", 14.2),
        ("C-reactive protein at admission, mg/L", 14.2, "crp", 14.2),
        ("SpO₂ %", 93, "spo2", 93),
        ("WBC", 7.5, "wbc", 7.5),
        ("WBC", 7500, "wbc", 7.5),
        ("Platelets", 210, "platelet_count", 210),
        ("Leukocytes [x10^3/µL]", 7.5, "wbc", 7.5),
        ("Lymphocytes (%)", 2, "lymphocyte_percent", 2),
        ("Lymphocytes (10E9/L)", 2, "lymphocyte_count", 2),
        ("Lymphocytes (absolute)", 2, "lymphocyte_count", 2),
        ("PCT (ng/mL)", 0.2, "procalcitonin", 0.2),
        ("PCT (%)", 0.2, "plateletcrit", 0.2),
        ("Hb (g/dL)", 13.5, "haemoglobin", 135),
        ("Temp", 98.6, "temperature", 37),
        ("D-dimer (µg/L FEU)", 850, "d_dimer", 0.85),
        ("Bilirubin (direct) (µmol/L)", 5, "direct_bilirubin", 5),
        ("CRP (mg/dL, normal <0.5)", 14.2, "crp", 142),
        ("CRP (mg/L) [0-5]", 14.2, "crp", 14.2),
        ("INR (ratio)", 1.1, "inr", 1.1),
        # A mole of urea weighs 60.06 g, and its nitrogen 28.01 g.
        ("Urea (mg/dL)", 60.06, "urea", 10),
        ("BUN (mg/dL)", 28.01, "urea", 10),
        ("Urea (BUN), mg/dL", 28.01, "urea", 10),
        ("BUN (mmol/L)", 10, "urea", 10),
    ],
)
def test_a_header_gives_the_variable_and_unit(read, header, cell, variable, value):
    (result,) = read(f"ID\t{header}\na\t{cell}\n").measurements.itertuples()
    assert (result.variable, result.value) == (variable, pytest.approx(value, rel=1e-3))


@pytest.mark.parametrize(
    "header", ["CRP day 3", "Peak CRP", "CRP > 10", "Age group", "ICU days", "BNP", "Urine sodium"]
)
def test_another_quantity_is_ignored(header):
    assert meaning_of(header) is None


@pytest.mark.parametrize(
    ("header", "cells", "variable"),
    [
        ("Death", "Yes No", "death"),
        ("Survived", "0 1", "death"),
        ("Outcome", "Died Discharged", "death"),
        ("Death (1=no; 2=yes)", "2 1", "death"),
        ("Death (0: yes; 1: no)", "0 1", "death"),
        ("Death (0 - dead / 1 - alive)", "0 1", "death"),
        ("Death (0 dead 1 alive)", "0 1", "death"),
        ("Death (1=yes)", "1 0", "death"),
        ("Death (1 year)", "1 0", "death"),
        ("Death (0/1)", "1 0", "death"),
        ("Outcome (1=non-survivor; 0=survivor)", "1 0", "death"),
        ("Survived (1=Y; 0=N)", "0 1", "death"),
        ("Sex (1=female)", "0 1", "sex"),
        ("Sex (male = 2; female = 1)", "2 1", "sex"),
        ("Diabetes (0=yes; 1=no)", "0 1", "diabetes"),
        ("Admitted to ICU", "TRUE FALSE", "icu"),
        ("Female", "0 1", "sex"),
        ("Sex (M=1 F=2)", "1 2", "sex"),
        ("History of diabetes", "y n", "diabetes"),
    ],
)
def test_a_header_says_which_answer_is_one(read, header, cells, variable):
    one, zero = cells.split()
    assert read(f"Age,{header}\n50,{one}\n60,{zero}\n").patients[variable].tolist() == [1, 0]


@pytest.mark.parametrize(
    "header", ["Survival (1=yes; 0=no)", "Outcome (1=yes)", "ICU (0=intensive care; 1=ward)"]
)
def test_a_key_that_we_cannot_follow_is_asked_about(read, header):
    with pytest.raises(MappingNeeded, match="not certain"):
        read(f"Age,{header}\n50,1\n60,0\n")


@pytest.mark.parametrize(
    "table",
    [
        "ID,Creatinine (urine) (mg/dL)\na,1.2\n",
        "ID,Test,Value,Unit\na,Creatinine (urine),1.2,mg/dL\n",
    ],
)
def test_a_unit_does_not_cover_up_another_remark(read, table):
    with pytest.raises(MappingNeeded, match="is marked 'urine'"):
        read(table)


def test_a_mapping_can_say_that_a_blank_is_a_no(read):
    table = "Age,Death\n50,Yes\n60,\n"
    assert read(table).patients["death"].isna().tolist() == [False, True]
    mapping = "columns: {Death: {variable: death, codes: {Yes: yes, '': no}}}"
    assert read(table, mapping).patients["death"].tolist() == [1, 0]


def test_race_in_words_does_not_stop_the_reading(read):
    assert list(read("Age,Race\n50,White\n60,Asian\n").patients) == ["age"]


def test_a_unit_in_the_cells_never_overrules_the_header(read):
    with pytest.raises(MappingNeeded, match="'5 mg/dl' in row 2"):
        read("ID,CRP (mg/L)\na,5 mg/dL\nb,7 mg/dL\n")


def test_each_row_of_a_long_table_has_its_own_unit(read):
    cohort = read(
        "ID,Test,Value,Unit\n,,-,\na,CRP,5,mg/dL\nb,CRP,5,mg/L\nb,BUN,28,mg/dL\nb,Mood,ok,\n"
    )
    assert cohort.measurements["value"].round().tolist() == [50, 5, 10]


def test_our_own_names_and_labels_are_known():
    for name in VARIABLES.index:
        assert name in meaning_of(name).variables
        assert meaning_of(label(name)).variables == (name,)


def test_every_synonym_names_something():
    named = {name for names in _synonyms().values() for name in names}
    assert named - {*VARIABLES.index, *ROLES} == {"alive", "status", "male", "female", "bun"}


@pytest.mark.parametrize(
    ("header", "value", "remarked"),
    [
        ("D-dimer (ng/mL)", 0.5, True),
        ("D-dimer (ng FEU/mL)", 0.5, False),
        ("D-dimer DDU (ng/mL)", 1, False),
        ("D-dimer (ng/mL; DDU)", 1, False),
        ("D-dimer (ng/mL) (DDU)", 1, False),
    ],
)
def test_d_dimers_basis_is_read_anywhere_or_remarked_on(header, value, remarked, read):
    cohort = read(f"ID,{header}\na,500\n")
    assert cohort.measurements["value"].tolist() == [value]
    assert any("read as FEU" in note for note in cohort.notes) == remarked
