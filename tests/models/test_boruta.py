import numpy as np
import pandas as pd
import pytest
from scipy.special import expit
from sklearn.ensemble import RandomForestClassifier

import covidml.models.boruta
from covidml.errors import InputError
from covidml.models.boruta import boruta, decide, importance_of
from covidml.models.permutation_forest import BINS, binned, permutation_losses


@pytest.fixture(scope="module")
def planted():
    rng = np.random.default_rng(0)
    rows = pd.DataFrame(rng.normal(size=(500, 9))).add_prefix("noise_")
    rows.columns = ["strong", "weak", "sign", *rows.columns[3:]]
    rows["sign"] = (rows["sign"] > 0.5).astype(float)
    risk = expit(2 * rows["strong"] - rows["weak"] + 2 * rows["sign"] - 1)
    return rows, (rng.random(500) < risk).to_numpy(int)


def test_the_losses_are_those_of_scikit_learns_trees(planted):
    rows, outcome = planted
    bins, rng = binned(rows), np.random.default_rng(0)
    forest = RandomForestClassifier(300, random_state=0).fit(bins, outcome)
    theirs = np.zeros((300, 9))
    for loss, tree, drawn in zip(theirs, forest, forest.estimators_samples_, strict=True):
        unseen, truth = np.delete(bins, drawn, axis=0), np.delete(outcome, drawn)
        right = (tree.predict(unseen) == truth).mean()
        for variable in range(9):
            shuffled = unseen.copy()
            rng.shuffle(shuffled[:, variable])
            loss[variable] = right - (tree.predict(shuffled) == truth).mean()
    ours = permutation_losses(bins, outcome, trees=3000, rng=rng)
    error = theirs.std(axis=0) / np.sqrt(len(theirs))
    assert (np.abs(ours.mean(axis=0) - theirs.mean(axis=0)) < 4 * error).all()
    assert ours.std(axis=0) == pytest.approx(theirs.std(axis=0), rel=0.2)


def test_bins_keep_the_order_and_ignore_the_scale():
    values = np.random.default_rng(0).lognormal(size=(10 * BINS, 1))
    assert (binned(values) == binned(np.log(values))).all()
    assert (binned(np.sort(values, axis=0)).ravel() == np.repeat(range(BINS), 10)).all()


def test_planted_variables_are_confirmed_and_lead(planted):
    importance, confirmed = boruta(*planted, trees=100, rounds=30, seed=0)
    assert set(importance.nlargest(3).index) == {"strong", "weak", "sign"}
    assert confirmed[["strong", "weak", "sign"]].all()
    assert not confirmed.filter(like="noise").any()


def test_one_forest_ranks_the_planted_variables_first(planted):
    assert set(np.argsort(importance_of(*planted, trees=200, seed=0))[-3:]) == {0, 1, 2}


def test_the_seed_decides_the_result(planted):
    first, again, other = (boruta(*planted, trees=10, rounds=3, seed=s)[0] for s in (0, 0, 1))
    assert first.equals(again)
    assert not first.equals(other)


def test_decisions_follow_a_worked_example():
    # Five variables: the bound is 0.01 / 5 = 0.002. No miss in 8 has a chance of 1/256, and in 9 of
    # 1/512. At most one miss in 13 has 14/8192 = 0.0017, and at most two 92/8192.
    assert decide(np.array([8, 7, 4, 1, 0]), 8).tolist() == [0, 0, 0, 0, 0]
    assert decide(np.array([9, 8, 4, 1, 0]), 9).tolist() == [1, 0, 0, 0, -1]
    assert decide(np.array([12, 11, 6, 2, 1]), 13).tolist() == [1, 0, 0, 0, -1]


def test_rejected_variables_leave_and_it_stops_when_all_are_decided(monkeypatch):
    widths = []

    def scripted(bins, outcome, *, trees, rng):
        """The first variable always beats the copies, and the second from the second round."""
        widths.append(bins.shape[1])
        losses = np.zeros((1, bins.shape[1]))
        losses[0, :2] = 1, len(widths) > 1
        return losses

    monkeypatch.setattr(covidml.models.boruta, "permutation_losses", scripted)
    ranking = boruta(pd.DataFrame(np.eye(5)), [0, 1, 0, 1, 0], seed=0)
    assert widths == [5 + 5] * 9 + [2 + 8] * 4
    assert ranking.confirmed.tolist() == [True, True, False, False, False]


def test_gaps_and_other_outcomes_are_refused(planted):
    rows, outcome = planted
    with pytest.raises(InputError, match="missing value"):
        boruta(rows.where(rows > -2), outcome, seed=0)
    for wrong in (outcome + 1, outcome[1:]):
        with pytest.raises(InputError, match="0 or 1"):
            boruta(rows, wrong, seed=0)
