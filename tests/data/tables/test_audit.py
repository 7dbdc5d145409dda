import numpy as np
import pandas as pd
import pytest

from covidml.data.tables.reading import read_table
from covidml.data.tables.summary import summarise

MARKERS = {"LDH (U/L)": 300, "ALT": 30, "AST": 35, "Ferritin (ng/mL)": 500, "CRP (mg/L)": 60}


@pytest.fixture
def table():
    random = np.random.default_rng(0)
    death = random.random(200) < 0.3
    markers = {
        header: (median * random.lognormal(0.3 * death, 0.4)).round(1)
        for header, median in MARKERS.items()
    }
    return pd.DataFrame({"ID": range(200), **markers, "Ward": "A", "Death": death})


@pytest.fixture
def warnings(write):
    return lambda table: summarise(read_table(write(table.to_csv(index=False))))["warnings"]


def test_an_honest_table_has_no_warning(table, warnings):
    assert warnings(table) == []


def test_a_value_that_gives_the_outcome_away(table, warnings):
    table["LDH (U/L)"] += 900 * table["Death"]
    table["Ward"] = np.where(table["Death"], "Mortuary", "Home")
    used, ignored = warnings(table)
    assert used.startswith("Lactate dehydrogenase gives death away")
    assert ignored.startswith("'Ward' gives death away")


def test_a_test_that_only_the_dead_had(table, warnings):
    table["ALT"] = table["ALT"].where(table["Death"])
    assert "whether it is missing has an AUC of 1.00" in warnings(table)[0]


def test_gaps_that_give_the_outcome_away_only_together(table, warnings):
    for at, header in enumerate(MARKERS):
        table[header] = table[header].mask(table["Death"] & (table["ID"] % 5 == at))
    (warning,) = warnings(table)
    assert warning.startswith("The pattern of missing values gives death away")


def test_repeated_ids_count_once(table, warnings, read):
    table = pd.concat([table, table[:3]])
    assert "3 ids are in more than one row" in warnings(table)[0]
    assert len(read(table.to_csv(index=False)).patients) == 200


def test_one_patient_under_two_ids(table, warnings):
    table = pd.concat([table, table[:4].assign(ID=range(900, 904))])
    assert "4 have the same values" in warnings(table)[0]


def test_two_patients_under_one_id(read):
    notes = read("ID,Date,Age,Sex\n1,2020-03-01,40,M\n1,2020-04-01,80,F\n").notes
    assert ["disagree on sex" in notes[0], "disagree on age" in notes[1]] == [True, True]


def test_dates_that_cannot_be_of_one_stay(read):
    left, early = read(
        "ID,Admission date,Discharge date,Date,LDH (U/L)\n"
        "1,2020-03-10 14:00,2020-03-10,2020-03-09,200\n"
        "2,2020-03-10,2020-03-02,2020-03-10,300\n"
        "3,2020-03-10,2020-03-20,2019-03-10,400\n"
    ).notes
    assert "fewer than 5 patients left hospital before" in left
    assert "fewer than 5 patients have results from over a week before" in early


def test_a_report_gets_counts_and_none_of_the_users_text(table, read):
    table["CRP (mg/L)"] = ["<0.5", "-5", "<script>", *table["CRP (mg/L)"][3:]]
    cohort = read(table.rename(columns={"CRP (mg/L)": "CRP [mg/L] !"}).to_csv(index=False))
    assert cohort.title == "your table"
    counts = [note.split(": ")[1] for note in cohort.notes[1:]]
    assert counts == ["C-reactive protein, fewer than 5."] * 3
