"""Ensembles of two-class models, which can be put together from members fitted elsewhere.

scikit-learn's voting ensemble has to fit its own members, one at a time, and so could not use
networks that were trained as one stack.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, ClassifierMixin, clone
from sklearn.metrics import log_loss
from sklearn.model_selection import RepeatedStratifiedKFold
from sklearn.utils import _safe_indexing
from sklearn.utils.validation import check_is_fitted, validate_data

from covidml.errors import InputError, unknown
from covidml.models.network import NetworkClassifier, Task, fit_stack
from covidml.models.packed import PackedForests, can_pack

Weighting: TypeAlias = Literal["inverse", "exponential", "equal"]


def loss_weights(losses: ArrayLike, weighting: Weighting = "inverse") -> np.ndarray:
    """Weights that add up to one, in proportion to 1 / loss, to exp(-loss), or equal.

    >>> loss_weights([0.1, 0.3])
    array([0.75, 0.25])
    """
    loss = np.asarray(losses, dtype=float)
    if not (loss.size and np.isfinite(loss).all() and loss.min() >= 0):
        raise InputError(f"Expected finite losses of zero or more, got {loss.tolist()}.")
    options = {
        "inverse": 1 / np.maximum(loss, np.finfo(float).eps),
        "exponential": np.exp(loss.min() - loss),
        "equal": np.ones_like(loss),
    }
    if weighting not in options:
        raise unknown("weighting", weighting, options)
    return options[weighting] / options[weighting].sum()


class _Average(ClassifierMixin, BaseEstimator):
    """The weighted mean of the probabilities of `members_`."""

    def _use(self, members: Sequence[Any], weights: np.ndarray) -> Self:
        self.classes_ = members[0].classes_
        if len(self.classes_) != 2:
            raise InputError(f"Expected two classes, got {self.classes_.tolist()}.")
        # Packed forests know their columns by position alone, so the names are checked here.
        for name in ("n_features_in_", "feature_names_in_"):
            if hasattr(members[0], name):
                setattr(self, name, getattr(members[0], name))
        if all(map(can_pack, members)):
            members, weights = [PackedForests(members, weights)], np.ones(1)
        self.members_, self.weights_ = list(members), weights
        return self

    def predict_proba(self, X: Any) -> np.ndarray:
        check_is_fitted(self)
        validate_data(self, X, reset=False, skip_check_array=True)
        votes = zip(self.weights_, self.members_, strict=True)
        return np.clip(sum(weight * member.predict_proba(X) for weight, member in votes), 0, 1)

    def predict(self, X: Any) -> np.ndarray:
        """The second class from a probability of one half."""
        positive = self.predict_proba(X)[:, 1] >= 0.5
        return self.classes_[positive.astype(int)]


class LossWeightedEnsemble(_Average):
    """The models of a repeated cross-validation, averaged (Ko et al., J Med Internet Res 2020).

    The risk is the sum of w_m p_m over members m, where `loss_weights` gives w_m from the log
    loss of member m on the fold that it did not see. `fit` runs the cross-validation, by row, and
    `adopt` takes the members of one that has been run.

    Attributes
    ----------
    losses_
        The validation loss of each model.
    members_, weights_
        The models and their weights. Shallow forests are merged into one `PackedForests`.

    >>> from sklearn.dummy import DummyClassifier
    >>> members = [DummyClassifier().fit([[0]] * 10, [0] * n + [1] * (10 - n)) for n in (5, 1)]
    >>> ensemble = LossWeightedEnsemble(estimator=DummyClassifier()).adopt(members, [0.1, 0.3])
    >>> ensemble.predict_proba([[0]])
    array([[0.4, 0.6]])
    """

    def __init__(
        self,
        *,
        estimator: Any,
        weighting: Weighting = "inverse",
        folds: int = 10,
        repeats: int = 10,
        random_state: int | None = None,
    ) -> None:
        self.estimator = estimator
        self.weighting = weighting
        self.folds = folds
        self.repeats = repeats
        self.random_state = random_state

    def fit(self, X: Any, y: ArrayLike) -> Self:
        labels, members, losses = np.asarray(y), [], []
        splitter = RepeatedStratifiedKFold(
            n_splits=self.folds, n_repeats=self.repeats, random_state=self.random_state
        )
        for train, test in splitter.split(X, labels):
            member = clone(self.estimator).fit(_safe_indexing(X, train), labels[train])
            risks = member.predict_proba(_safe_indexing(X, test))
            members.append(member)
            losses.append(log_loss(labels[test], risks, labels=member.classes_))
        return self.adopt(members, losses)

    def adopt(self, members: Sequence[Any], losses: ArrayLike) -> Self:
        """Become the ensemble of these fitted copies of `estimator`, with these losses."""
        self.losses_ = np.asarray(losses, dtype=float)
        if self.losses_.shape != (len(members),):
            raise InputError(f"Expected {len(members)} losses, got {self.losses_.size}.")
        return self._use(members, loss_weights(self.losses_, self.weighting))


class SoftVote(_Average):
    """The plain mean of the named estimators' probabilities.

    >>> from sklearn.dummy import DummyClassifier
    >>> voters = {"prior": DummyClassifier(), "coin": DummyClassifier(strategy="uniform")}
    >>> SoftVote(estimators=voters).fit([[0]] * 4, [0, 1, 1, 1]).predict_proba([[0]])
    array([[0.375, 0.625]])
    """

    def __init__(self, *, estimators: Mapping[str, Any]) -> None:
        self.estimators = estimators

    def fit(self, X: Any, y: ArrayLike) -> Self:
        return self._share([clone(voter).fit(X, y) for voter in self.estimators.values()])

    @classmethod
    def of_fitted(cls, estimators: Mapping[str, Any]) -> Self:
        """The vote of estimators that are already fitted."""
        return cls(estimators=clone(dict(estimators)))._share(list(estimators.values()))

    def _share(self, members: Sequence[Any]) -> Self:
        if not members:
            raise InputError("Expected at least one estimator to vote, got none.")
        return self._use(members, np.full(len(members), 1 / len(members)))


class NetworkAverage(_Average):
    """The plain mean of so many runs of one network, each with a seed of its own."""

    def __init__(self, *, network: NetworkClassifier, runs: int = 20) -> None:
        self.network = network
        self.runs = runs

    def fit(self, X: Any, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        seeds = np.random.default_rng(self.network.random_state).integers(2**31, size=self.runs)
        members = [clone(self.network).set_params(random_state=int(seed)) for seed in seeds]
        fit_stack([Task(member, X, y, sample_weight) for member in members])
        return self._use(members, np.full(self.runs, 1 / self.runs))
