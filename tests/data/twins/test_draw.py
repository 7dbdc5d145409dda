import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

from covidml.data import VARIABLES, load_cohort
from covidml.data.twins import TWINS, draw_twin
from covidml.data.twins.draw import draw
from covidml.data.twins.summary import read_summary
from covidml.errors import InputError

PUBLIC = sorted(set(TWINS) - {"valencia"})


def first_values(cohort):
    rows = cohort.measurements.sort_values("time", kind="stable")
    first = rows.groupby(["patient", "variable"])["value"].first().unstack()
    return first.reindex(cohort.patients.index)


def test_the_seed_decides_the_twin():
    one, again, other = (draw_twin("tongji", seed=seed) for seed in (1, 1, 2))
    assert one.patients.equals(again.patients)
    assert one.measurements.equals(again.measurements)
    assert not one.patients["age"].equals(other.patients["age"])


@pytest.mark.parametrize("name", TWINS)
def test_a_twin_says_what_it_is_and_is_well_formed(name):
    twin = draw_twin(name)
    rows = twin.measurements
    assert twin.synthetic and not twin.original_of and not twin.hashes
    assert "synthetic" in twin.title and "synthetic" in twin.notes[0]
    assert twin.patients.index.is_unique
    assert rows["patient"].isin(twin.patients.index).all()
    assert not rows.duplicated(["patient", "time", "variable"]).any()
    limits = VARIABLES.loc[rows["variable"]]
    assert rows["value"].between(limits["low"].to_numpy(), limits["high"].to_numpy()).all()


@pytest.mark.parametrize("name", PUBLIC)
def test_a_twin_is_near_its_summary(name):
    summary = read_summary(name)
    group = max(summary.groups, key=lambda group: group.patients)
    twin = draw(summary.model_copy(update={"groups": [group]}), patients=3000)
    first = first_values(twin).dropna(how="all")
    for variable, marker in group.markers.items():
        values = first.reindex(columns=[variable])[variable]
        assert values.notna().mean() == pytest.approx(marker.ever, abs=0.05), variable
        if marker.ever > 0.3 and isinstance(marker.first, list):
            middle = len(marker.first) // 2
            lower, median, upper = marker.first[middle - 1 : middle + 2]
            allowed = 0.15 * (upper - lower) + 10.0 ** -summary.decimals[variable]
            assert values.median() == pytest.approx(median, abs=allowed), variable


@pytest.mark.parametrize("name", TWINS)
@pytest.mark.parametrize("patients", [1, 57])
def test_any_size_can_be_drawn(name, patients):
    assert len(draw_twin(name, patients=patients).patients) == patients


def test_a_larger_twin_keeps_its_death_rate_and_its_order_tells_nothing():
    deaths = draw_twin("stonybrook", patients=20_000).patients["death"]
    assert deaths.mean() == pytest.approx(142 / 1020, abs=1e-4)
    assert roc_auc_score(deaths, np.arange(len(deaths))) == pytest.approx(0.5, abs=0.02)


@pytest.mark.parametrize("patients", [0, -5, 2.5, "many", 10**9])
def test_an_impossible_size_is_refused(patients):
    with pytest.raises(InputError, match="from 1 to 200,000"):
        draw_twin("tongji", patients=patients)


def test_a_misspelt_name_gets_a_suggestion():
    with pytest.raises(InputError, match="Did you mean 'tongji'"):
        draw_twin("tonji")


def test_the_tongji_twin_has_the_awkward_parts_of_its_source():
    twin = draw_twin("tongji")
    rows = twin.measurements
    assert rows["patient"].nunique() < len(twin.patients)
    wait = rows.groupby("patient")["time"].min() - twin.patients["admitted"]
    assert 0.02 < (wait > pd.Timedelta(days=1)).mean() < 0.2
    assert rows.groupby(["patient", rows["time"].dt.date])["time"].nunique().mean() > 1.5
    assert (twin.patients["ended"] >= twin.patients["admitted"]).all()


def test_valencia_has_the_papers_patients_and_about_its_samples():
    twin = draw_twin("valencia")
    patients = twin.patients
    severe = (patients["death"] == 1) | (patients["icu"] == 1)
    assert (len(patients), patients["death"].sum(), patients["icu"].sum()) == (2935, 392, 142)
    assert severe.sum() == 534
    samples = twin.measurements.pivot(index=["patient", "time"], columns="variable", values="value")
    is_severe = severe[samples.index.get_level_values("patient")].to_numpy()
    assert len(samples) == pytest.approx(8844, rel=0.05)
    assert is_severe.sum() == pytest.approx(1604, rel=0.1)
    assert samples.groupby(is_severe)["ldh"].mean().tolist() == pytest.approx([266, 387], rel=0.1)
    assert samples["haemoglobin"].corr(samples["haematocrit"]) == pytest.approx(0.96, abs=0.03)
    assert samples["ldh"].corr(samples["ldh"].groupby("patient").shift()) > 0.5


@pytest.mark.parametrize("name", PUBLIC)
def test_a_twin_has_the_shape_of_its_source(real_data, name):
    real, twin = load_cohort(name, data="real"), draw_twin(name)
    assert twin.patients.dtypes.to_dict() == real.patients.dtypes.to_dict()
    assert twin.measurements.dtypes.to_dict() == real.measurements.dtypes.to_dict()
    assert len(twin.patients) == len(real.patients)
    assert len(twin.measurements) == pytest.approx(len(real.measurements), rel=0.15)
    patients_with = first_values(real).count()
    assert set(patients_with.index[patients_with >= 20]) <= set(first_values(twin))
    assert set(first_values(twin)) <= set(patients_with.index)


@pytest.mark.parametrize("name", PUBLIC)
def test_no_twin_patient_is_a_real_one(real_data, name):
    real, twin = (
        first_values(cohort).join(cohort.patients.filter(["age", "sex"])).dropna(thresh=3)
        for cohort in (load_cohort(name, data="real"), draw_twin(name))
    )
    assert len(twin) > 50
    assert twin.merge(real).empty


@pytest.mark.parametrize("name", ["tongji", "ictcf", "antonius"])
def test_the_white_cells_of_a_sample_fit_in_their_total(name):
    results = draw_twin(name).measurements
    samples = results.pivot(index=["patient", "time"], columns="variable", values="value")
    cells = samples.filter(regex="^(neutro|lympho|mono|eosino|baso)")
    assert (cells.filter(like="_percent").sum(axis=1) <= 100.25).all()
    assert not (cells.filter(like="_count").max(axis=1) > samples["wbc"]).any()
