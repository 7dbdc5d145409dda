import pickle

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.datasets import make_classification
from sklearn.ensemble import RandomForestClassifier, VotingClassifier
from sklearn.exceptions import NotFittedError
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import RepeatedStratifiedKFold, cross_validate
from sklearn.pipeline import make_pipeline

from covidml.errors import InputError
from covidml.models import NetworkClassifier
from covidml.models.ensemble import LossWeightedEnsemble, NetworkAverage, SoftVote, loss_weights

VALUES, Y = make_classification(120, 5, flip_y=0.1, random_state=0)
X = pd.DataFrame(VALUES, columns=list("abcde"))
FOREST = RandomForestClassifier(5, max_depth=3, random_state=0)
PIPELINE = make_pipeline(SimpleImputer(), LogisticRegression())


def ensemble(estimator):
    return LossWeightedEnsemble(estimator=estimator, folds=3, repeats=2, random_state=1)


def test_weights_follow_their_formulas():
    np.testing.assert_allclose(loss_weights([1, 2, 2]), [0.5, 0.25, 0.25])
    np.testing.assert_allclose(loss_weights([0, np.log(3)], "exponential"), [0.75, 0.25])
    np.testing.assert_allclose(loss_weights([1, 9], "equal"), [0.5, 0.5])
    np.testing.assert_allclose(loss_weights([0, 1]), [1, 0], atol=1e-12)


@pytest.mark.parametrize("losses", [[], [0.2, np.nan], [0.2, np.inf], [-0.1, 0.2]])
def test_losses_that_give_no_weights_are_refused(losses):
    with pytest.raises(InputError, match="losses"):
        loss_weights(losses)


def test_a_misspelt_weighting_gets_a_suggestion():
    with pytest.raises(InputError, match="inverse"):
        loss_weights([1], "invers")


@pytest.mark.parametrize("estimator", [FOREST, PIPELINE])
def test_fit_and_adopt_match_a_cross_validation_by_scikit_learn(estimator):
    folds = RepeatedStratifiedKFold(n_splits=3, n_repeats=2, random_state=1)
    run = cross_validate(estimator, X, Y, cv=folds, scoring="neg_log_loss", return_estimator=True)
    members, losses = run["estimator"], -run["test_score"]
    expected = np.average([member.predict_proba(X) for member in members], 0, 1 / losses)
    for model in (ensemble(estimator).fit(X, Y), ensemble(estimator).adopt(members, losses)):
        np.testing.assert_allclose(model.predict_proba(X), expected)


def test_each_member_needs_a_loss():
    with pytest.raises(InputError, match="Expected 1 losses, got 2"):
        ensemble(FOREST).adopt([clone(FOREST).fit(X, Y)], [0.1, 0.2])


def test_packed_forests_still_refuse_columns_in_another_order():
    with pytest.raises(ValueError, match="feature names"):
        ensemble(FOREST).fit(X, Y).predict_proba(X[list("edcba")])


def test_the_vote_matches_that_of_scikit_learn_and_keeps_its_labels():
    voters, labels = {"forest": FOREST, "regression": PIPELINE}, np.where(Y, "dead", "alive")
    expected = VotingClassifier(list(voters.items()), voting="soft").fit(X, labels)
    vote = SoftVote(estimators=voters).fit(X, labels)
    np.testing.assert_allclose(vote.predict_proba(X), expected.predict_proba(X))
    np.testing.assert_array_equal(vote.predict(X), expected.predict(X))


def test_a_vote_of_fitted_ensembles_can_be_saved_and_cloned_for_refitting():
    voters = {"forests": ensemble(FOREST).fit(X, Y), "regressions": ensemble(PIPELINE).fit(X, Y)}
    vote = pickle.loads(pickle.dumps(SoftVote.of_fitted(voters)))
    expected = np.mean([voter.predict_proba(X) for voter in voters.values()], axis=0)
    np.testing.assert_allclose(vote.predict_proba(X), expected)
    with pytest.raises(NotFittedError):
        clone(vote).predict(X)
    assert clone(vote).fit(X, 1 - Y).score(X, 1 - Y) > 0.8


def test_three_classes_and_no_voters_are_refused():
    with pytest.raises(InputError, match="two classes"):
        SoftVote(estimators={"forest": FOREST}).fit(X, np.arange(len(X)) % 3)
    with pytest.raises(InputError, match="at least one"):
        SoftVote.of_fitted({})


def test_an_average_of_networks_is_the_mean_of_runs_with_their_own_seeds_and_the_weights():
    rows = np.random.default_rng(0).normal(size=(40, 2))
    died, weights = rows[:, 0] > 0, np.linspace(0, 2, 40)
    network = NetworkClassifier(hidden_layers=(3,), epochs=3, random_state=0)
    average = NetworkAverage(network=network, runs=3).fit(rows, died, weights)
    alone = [clone(each).fit(rows, died, weights).predict_proba(rows) for each in average.members_]
    assert not np.allclose(alone[0], alone[1])
    np.testing.assert_allclose(average.predict_proba(rows), np.mean(alone, axis=0), atol=1e-6)
