import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy.special import expit
from sklearn.base import clone
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.pipeline import make_pipeline
from sklearn.utils.class_weight import compute_sample_weight

from covidml.errors import InputError
from covidml.evaluation.hospitals import leave_hospitals_out

SIZES = {"d": 40, "a": 200, "c": 60, "b": 90}
CANDIDATES = {
    name: make_pipeline(SimpleImputer(keep_empty_features=True), LogisticRegression(C=C, tol=1e-9))
    for name, C in {"loose": 10, "firm": 0.05, "flat": 1e-4}.items()
}


@pytest.fixture(scope="module")
def pool():
    """Ids repeat between hospitals, and only two hospitals have the second input."""
    rng = np.random.default_rng(0)
    keys = [(name, str(patient), 0) for name, size in SIZES.items() for patient in range(size)]
    index = pd.MultiIndex.from_tuples(keys, names=["hospital", "patient", "time"])
    rows = pd.DataFrame(rng.normal(size=(len(index), 2)), index, ["first", "second"])
    died = (rng.random(len(rows)) < expit(rows @ [0.5, 0.5] - 1)).astype(int)
    return rows.assign(second=rows["second"].where(index.isin(["a", "b"], "hospital"))), died


def by_hand(model, rows, died, tested):
    train, outcome = rows.drop(index=tested).dropna(axis=1, how="all"), died.drop(index=tested)
    weights = compute_sample_weight("balanced", train.index.get_level_values("hospital"))
    model = clone(model).fit(train, outcome, logisticregression__sample_weight=weights)
    return model.predict_proba(rows.loc[tested, list(train)])[:, 1]


def losses_by_hand(rows, died):
    tested = rows.index.unique("hospital")
    return pd.Series(
        {
            name: np.mean([log_loss(died[h], by_hand(model, rows, died, h)) for h in tested])
            for name, model in CANDIDATES.items()
        }
    )


@pytest.mark.filterwarnings("ignore::pandas.errors.PerformanceWarning")
def test_it_equals_nested_loops(pool):
    rows, died = pool
    found = leave_hospitals_out(CANDIDATES, rows, died)
    assert_allclose(found.final_losses, losses_by_hand(rows, died), rtol=1e-5)
    assert len(found.trials) == len(CANDIDATES) * len(rows)
    for name in SIZES:
        losses = losses_by_hand(rows.drop(index=name), died.drop(index=name))
        assert_allclose(found.losses.loc[name], losses, rtol=1e-5)
        risks = by_hand(CANDIDATES[losses.idxmin()], rows, died, name)
        assert_allclose(found.predictions[name]["risk"], risks, rtol=1e-4)
        assert found.predictions[name]["outcome"].tolist() == died[name].tolist()


def test_a_hospital_has_no_say_in_the_model_that_it_tests(pool):
    rows, died = pool
    here = rows.index.isin(["a"], "hospital")
    kept = ~here | (np.arange(len(rows)) % 2 == 0)
    before = leave_hospitals_out(CANDIDATES, rows, died)
    after = leave_hospitals_out(CANDIDATES, rows[kept], died.mask(here, 1 - died)[kept])
    assert_allclose(after.losses.loc["a"], before.losses.loc["a"])
    assert_allclose(after.predictions["a"]["risk"], before.predictions["a"]["risk"][kept[here]])
    assert not np.allclose(after.losses.loc["b"], before.losses.loc["b"])


def test_two_hospitals_are_too_few(pool):
    with pytest.raises(InputError, match="at least three hospitals"):
        leave_hospitals_out(CANDIDATES, *(each.loc[["a", "b"]] for each in pool))


def test_a_hospital_left_out_is_held_to_the_range_of_the_others(pool):
    rows, died = pool
    ldh = (300 + 50 * rows[["first"]]).set_axis(["ldh"], axis=1)
    risks = [
        leave_hospitals_out(CANDIDATES, ldh.mask(ldh.index.isin(["d"], 0)[:, None], value), died)
        .trials.query("hospital == 'd'")["risk"]
        .tolist()
        for value in (300, 900, 9000)
    ]
    assert risks[0] != risks[1] == risks[2]
