"""Each trap in the public files: on a made-up file, and then in the real ones."""

from functools import cache

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix, roc_auc_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from covidml.cohorts import (
    admission_values,
    before_outcome,
    daily_values,
    first_values,
    last_values,
    outcome_of,
    within,
)
from covidml.cohorts.leaks import tail_rates
from covidml.data import COHORTS, VARIABLES, load_cohort
from covidml.data.cohort import from_wide
from covidml.data.public.columns import headers_of
from covidml.data.public.montefiore import ALIGNED_ROWS
from covidml.data.units import find_unit
from covidml.models.rules import YanRule

DAY = pd.Timestamp("2020-03-01")


@pytest.fixture
def read(tmp_path):
    """Write columns as a cohort's file, and read its patients and results by patient."""

    def read(name, columns):
        path = tmp_path / COHORTS[name].file.replace("/", "-")
        if path.suffix == ".txt":
            path.write_text("\n".join(columns))
        else:
            table = pd.DataFrame(columns)
            (table.to_csv if path.suffix == ".csv" else table.to_excel)(path, index=False)
        patients, results = from_wide(COHORTS[name].read(path))
        return patients, results.groupby(["patient", "variable"])["value"].agg(list).to_dict()

    return read


@pytest.mark.parametrize("source", sorted({each.reader.split(".")[0] for each in COHORTS.values()}))
def test_every_header_names_a_variable_and_a_unit_of_it(source):
    headers = headers_of(source)
    others = ["patient", "time", "admitted", "ended", "death", "icu"]
    assert headers.index.is_unique
    assert headers["variable"].isin([*VARIABLES.index, *others]).all()
    assert all(find_unit(row.variable, row.unit) for row in headers.itertuples() if row.unit)


def test_tongji_ids_are_carried_down_and_headers_stripped(read):
    patients, results = read(
        "tongji",
        {
            "PATIENT_ID": [1, None, 2, 3],
            "RE_DATE": [DAY, DAY + pd.Timedelta(hours=5), DAY, None],
            "gender": [1, 1, 2, 2],
            "Red blood cell distribution width ": [12, 13, 14, None],
            "Hypersensitive cardiac troponinI": [None, 1900, None, None],
        },
    )
    assert patients["sex"].to_dict() == {"1": 1, "2": 0, "3": 0}
    assert results == {("1", "rdw_cv"): [12, 13], ("2", "rdw_cv"): [14], ("1", "troponin"): [1.9]}


def test_the_second_tongji_file_has_ids_of_its_own(read):
    patients, _ = read("tongji_110", {"PATIENT_ID": [1], "Lactate dehydrogenase": [300]})
    assert list(patients.index) == ["test-1"]


def test_both_stony_brook_spellings_are_read_and_crp_and_d_dimer_converted(read):
    shared = {"Headahce": [1], "CRP": [4.12], "D.dimer": [350], "HR": [1288]}
    one = read("stonybrook", shared | {"Gender": [1], "Lymphocyte": [9]})
    other = read("stonybrook_icu", shared | {"Gender..female.0..male1.": [1], "Lymphocytes": [9]})
    for patients, results in (one, other):
        assert patients.loc["1"].to_dict() == {"sex": 1, "headache": 1}
        values = {variable: value for (_, variable), (value,) in results.items()}
        assert values == {"crp": 41.2, "d_dimer": 0.7, "heart_rate": 1288, "lymphocyte_percent": 9}


def test_montefiore_zeros_are_gaps_and_its_age_is_not_the_band(read):
    patients, results = read(
        "montefiore",
        {
            "Age": ["0-60", ">80"],
            "Age.1": [41, 88],
            "Death": [0, 1],
            "LOS": [3, 9],
            "Severity": [1, 8],
            "DM Simple": [0, 1],
            "DM Complicated": [0, 1],
            "CrctProtein": [0, 12.5],
            "Creatinine": [1, 0],
            "Temp": [-17.7778, 38],
            "MAP": [0, 0],
        },
    )
    assert patients.to_dict("list") == {"death": [0, 1], "age": [41, 88], "diabetes": [0, 1]}
    assert results == {("1", "creatinine"): [88.4], ("2", "crp"): [125], ("2", "temperature"): [38]}


def test_only_the_whole_montefiore_file_has_arterial_pressure(read):
    columns = {"Death": [1], "DM Simple": [0], "DM Complicated": [0], "MAP": [40], "OsSats": [90]}
    assert read("montefiore", columns)[1] == {("1", "spo2"): [90]}
    assert read("montefiore_all", columns)[1]["1", "mean_arterial_pressure"] == [40]
    assert "mean_arterial_pressure" not in load_cohort("montefiore", data="synthetic").variables()


def test_ictcf_nested_results(read):
    def line(number, outcome, site, blood):
        nested = f"$#$Routine Urine Test$White cells@WBC@55@0-9 /ul$#$Routine Blood Test${blood}$#$"
        return (
            f"Patient {number}\t60\tMale\tPositive\tPositive\t60\t{outcome}\tMild\t{site}\t{nested}"
        )

    patients, results = read(
        "ictcf",
        [
            line(1, "Cured", "Union", "a@CRP@<3.14@<8 mg/L$b@WBC@11.5 &#8593;@4-10 G/L$c@PDW@16@%"),
            line(2, "Deceased", "Liyuan", "a@HSCRP@90&#8593;@0-6 mg/L$c@PDW@12@fL$d@LDH@@U/L"),
            line(3, "Unknown", "Union", "a@CRP@7@<8 mg/L"),
        ],
    )
    assert patients["death"].to_dict() == {"Patient 1": 0, "Patient 2": 1}
    assert results == {
        ("Patient 1", "crp"): [3.14],
        ("Patient 1", "wbc"): [11.5],
        ("Patient 2", "crp"): [90],
        ("Patient 2", "pdw"): [12],
    }


def test_antonius_keeps_those_who_were_never_admitted(read):
    patients, results = read(
        "antonius",
        {
            "Gender": ["Female", "Male"],
            "Date of presentation emergency room": DAY,
            "Date of admission": ["No", DAY],
            "Date of discharge": [DAY, "No"],
            "Date of death": [None, DAY + pd.Timedelta(days=4)],
            "Admission to ICU": ["No", "Yes"],
            "Survival/death": ["Alive", "Deceased"],
            "LD": [200, 500],
        },
    )
    assert patients["admitted"].tolist() == [DAY, DAY]
    assert_allclose(patients[["sex", "icu", "death"]], [[0, 0, 0], [1, 1, 1]])
    assert results == {("1", "ldh"): [200], ("2", "ldh"): [500]}


def test_outcomerea_days_become_rows_and_full_stops_gaps(read):
    times = dict.fromkeys(["date_ICU_admi", "date_death", "date_hospital_end"], DAY)
    days = {"ldh_j1": 400, "ldh_j2": 500, "crp_J1": ".", "crp_J2": 80, "ddimere_J1": 1500}
    _, results = read("outcomerea", {"id": [7], "Death_D28": 0, "L_pourc_J1": "."} | times | days)
    assert results == {("7", "ldh"): [400, 500], ("7", "crp"): [80], ("7", "d_dimer"): [1.5]}


@pytest.fixture
def real(real_data):
    return _real


@cache
def _real(name):
    return load_cohort(name, data="real")


@pytest.mark.parametrize(
    ("name", "outcome", "patients", "events"),
    [
        ("tongji", "death", 375, 174),
        ("tongji_110", "death", 110, 13),
        ("stonybrook", "death", 1020, 142),
        ("stonybrook_icu", "icu", 1106, 271),
        ("montefiore", "death", 3800, 972),
        ("montefiore_all", "death", 4711, 1148),
        ("ictcf", "death", 719, 57),
        ("antonius", "death", 305, 61),
        ("antonius", "icu", 305, 42),
        ("outcomerea", "death", 178, 61),
    ],
)
def test_patients_and_events(real, name, outcome, patients, events):
    assert real(name).patients[outcome].agg(["count", "sum"]).tolist() == [patients, events]


@pytest.mark.parametrize("name", COHORTS)
def test_units_agree_with_tongjis(real, name):
    """A wrong unit is out tenfold or more. Troponin, interleukins and FDP can truly be too."""
    cohorts = real(name), real("tongji")
    ours, tongji = (each.measurements.groupby("variable")["value"].median() for each in cohorts)
    ratios = (ours / tongji).filter(regex="^(?!troponin|il|fdp)").dropna()
    assert len(ratios) >= 3
    assert ratios[~ratios.between(1 / 8, 8)].to_dict() == {}
    assert len(cohorts[0].plausible().measurements) > 0.99 * len(cohorts[0].measurements)


def test_tongjis_patients_with_tests(real):
    cohort = real("tongji")
    tested = cohort.only(cohort.measurements["patient"]).patients
    assert (len(tested), tested["death"].sum(), tested["sex"].sum()) == (361, 166, 212)
    assert tested["age"].mean() == pytest.approx(58.91, abs=0.005)
    assert tested["age"].std() == pytest.approx(16.49, abs=0.03)
    assert within(cohort, 24).measurements["patient"].nunique() == 332
    assert within(cohort, 24, of="first test").measurements["patient"].nunique() == 361
    assert len(daily_values(cohort, ["crp"])) == 1704


def test_tongjis_faults(real):
    cohort = real("tongji")
    assert cohort.patients["death"].is_monotonic_increasing
    all_times, in_time = (
        len(each.measurements.groupby(["patient", "time"]))
        for each in (cohort, before_outcome(cohort))
    )
    assert all_times - in_time == 71
    negative = "variable == 'platelet_count' and value < 0"
    assert len(cohort.measurements.query(negative)) == 4
    assert cohort.plausible().measurements.query(negative).empty
    assert "viral_rna" in cohort.variables() and len(cohort.variables("marker")) == 73


def test_stony_brooks_impossible_values_stay_until_asked(real):
    cohort = real("stonybrook")
    assert first_values(cohort, ["heart_rate"]).max().item() > 1000
    assert first_values(cohort.plausible(), ["heart_rate"]).max().item() < 300
    assert COHORTS["stonybrook"].hospital == COHORTS["stonybrook_icu"].hospital
    auc = roc_auc_score(cohort.patients["death"], cohort.patients["age"])
    assert auc == pytest.approx(0.731, abs=5e-4)


def test_montefiore_slips_by_a_row_after_those_that_we_keep(real):
    cohort = real("montefiore_all")
    crp, died = first_values(cohort, ["crp"])["crp"].droplevel("time"), cohort.patients["death"]
    parts = [
        crp[:ALIGNED_ROWS],
        crp[ALIGNED_ROWS - 300 : ALIGNED_ROWS],
        crp[3840:],
        crp.shift()[3840:],
    ]
    kept, last_kept, late, moved = (
        roc_auc_score(died[p.dropna().index], p.dropna()) for p in parts
    )
    assert [kept, late, moved] == pytest.approx([0.72, 0.50, 0.71], abs=0.01)
    assert last_kept > 0.65


@pytest.mark.parametrize(
    ("name", "leaks"),
    [("montefiore_all", ["mean_arterial_pressure"]), ("montefiore", []), ("ictcf", [])],
)
def test_the_screen_finds_arterial_pressure_alone_among_undated_results(real, name, leaks):
    cohort = real(name).only(real(name).patients.index[:ALIGNED_ROWS])
    rows = admission_values(cohort, cohort.variables("vital", "marker"))
    tails = tail_rates(rows, outcome_of(cohort, rows))
    assert tails.query("suspect")["variable"].tolist() == leaks


@pytest.mark.parametrize(
    ("name", "values", "tp_fp_fn_tn"),
    [
        ("tongji", last_values, [156, 6, 3, 186]),
        ("tongji", first_values, [149, 39, 10, 153]),
        ("antonius", first_values, [53, 147, 8, 97]),
        ("stonybrook", first_values, [121, 545, 21, 333]),
    ],
)
def test_yans_rule(real, name, values, tp_fp_fn_tn):
    rows = values(real(name), YanRule.inputs).dropna()
    counts = confusion_matrix(YanRule().fit().predict(rows), outcome_of(real(name), rows))
    assert counts.ravel()[::-1].tolist() == tp_fp_fn_tn


def test_a_plain_model_from_wuhan_expects_too_many_deaths_in_new_york(real):
    inputs = ["age", "ldh", "crp", "lymphocyte_percent"]
    train, test = (first_values(real(name), inputs).dropna() for name in ["tongji", "stonybrook"])
    model = make_pipeline(StandardScaler(), LogisticRegression())
    risk = model.fit(train, outcome_of(real("tongji"), train)).predict_proba(test)[:, 1]
    died = outcome_of(real("stonybrook"), test)
    found = [roc_auc_score(died, risk), risk.mean(), died.mean()]
    assert found == pytest.approx([0.79, 0.47, 0.14], abs=0.005)


def test_valencias_printed_coefficients_rank_tongjis_patients(real):
    # Reina Reina et al., Tables 4 and 2: the coefficient, and the SD in our units.
    printed = {
        "ldh": (0.821, 153.32),
        "age": (0.663, 17.75),
        "rdw_sd": (0.338, 5.33),
        "neutrophil_count": (0.308, 3.61),
        "basophil_count": (0.217, 0.02),
        "crp": (0.211, 67.63),
        "platelet_count": (-0.421, 113.56),
        "basophil_percent": (-0.276, 0.26),
        "mchc": (-0.204, 12.9),
    }
    rows = first_values(real("tongji"), list(printed)).dropna()
    score = rows @ np.divide(*np.transpose(list(printed.values())))
    assert len(rows) == 345
    assert roc_auc_score(outcome_of(real("tongji"), rows), score) == pytest.approx(0.970, abs=5e-4)
