"""The stacked trainer beside a Keras `fit` loop and a scikit-learn MLP loop, in one run."""

import time
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import keras
import numpy as np
from sklearn.base import clone
from sklearn.datasets import make_classification
from sklearn.metrics import log_loss
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import scale

from covidml.cohorts import first_values
from covidml.data.twins import draw_twin
from covidml.models import NetworkClassifier, Task, fit_stack, load_model
from covidml.models.network.stack import PART

# Each paper's design, with its training rows and inputs. All run 100 epochs here.
DESIGNS = {
    "ko2020": (325, 30, {"dropout": 0.3, "learning_rate": 1e-4, "batch_size": 64}),
    "karthikeyan2020": (
        1100,
        5,
        {"hidden_layers": (32, 16), "learning_rate": 1e-5, "batch_size": 16},
    ),
    "li2020": (
        918,
        6,
        {
            "hidden_layers": (6, 8, 16, 8, 4),
            "initializer": "he",
            "loss": "squared",
            "l2": 1e-4,
            "learning_rate": 0.01,
        },
    ),
    "guadiana2022": (
        2000,
        17,
        {
            "hidden_layers": (17, 10, 5),
            "activation": "sigmoid",
            "learning_rate": 0.03,
            "batch_size": 256,
        },
    ),
}
HELD_OUT = 36
KERAS_MEMBERS, MLP_MEMBERS = 3, 20


def _keras(design: NetworkClassifier, train: Any, held: Any) -> np.ndarray:
    keras.utils.set_random_seed(design.random_state)
    layers = [keras.Input(train[0].shape[1:])]
    penalty = keras.regularizers.L2(design.l2) if design.l2 else None
    dense = partial(keras.layers.Dense, kernel_regularizer=penalty)
    for units in design.hidden_layers:
        layers.append(dense(units, design.activation))
        layers += [keras.layers.Dropout(design.dropout)] if design.dropout else []
    model = keras.Sequential([*layers, dense(1, "sigmoid")])
    model.set_weights(design._member(Task(design, *train)).layers)  # where the stack starts
    loss = {"log": "binary_crossentropy", "squared": "mse"}[design.loss]
    model.compile(keras.optimizers.Adam(design.learning_rate), loss)
    model.fit(*train, design.batch_size, design.epochs, verbose=0, validation_data=held)
    return np.asarray(model(held[0]))[:, 0]


def _mlp(design: NetworkClassifier, train: Any, held: Any) -> np.ndarray:
    """It has no dropout and no squared loss, and records no validation loss: less work."""
    model = MLPClassifier(
        design.hidden_layers,
        {"relu": "relu", "sigmoid": "logistic"}[design.activation],
        alpha=0,
        batch_size=design.batch_size,
        learning_rate_init=design.learning_rate,
        max_iter=design.epochs,
        n_iter_no_change=design.epochs,
        random_state=design.random_state,
    )
    with warnings.catch_warnings(action="ignore"):
        return model.fit(*train).predict_proba(held[0])[:, 1]


def _stack(designs: list[NetworkClassifier], train: Any, held: Any) -> list[np.ndarray]:
    fit_stack([Task(design, *train, None, held) for design in designs])
    return [design.predict_proba(held[0])[:, 1] for design in designs]


def _looped(fit: Callable[..., np.ndarray]) -> Callable[..., list[np.ndarray]]:
    return lambda designs, *data: [fit(design, *data) for design in designs]


def timed(trainer: Callable[..., Any], paper: str, members: int) -> tuple[float, list[float]]:
    """Seconds a member, and each member's validation loss."""
    count, inputs, settings = DESIGNS[paper]
    rows, outcome = make_classification(
        count + HELD_OUT,
        inputs,
        n_informative=min(inputs - 2, 10),
        n_clusters_per_class=1,
        random_state=0,
    )
    rows = scale(rows).astype(np.float32)
    train, held = (rows[:count], outcome[:count]), (rows[count:], outcome[count:])
    design = NetworkClassifier(**settings)
    designs = [clone(design).set_params(random_state=seed) for seed in range(members)]
    started = time.perf_counter()
    risks = trainer(designs, train, held)
    seconds = (time.perf_counter() - started) / members
    return seconds, [log_loss(held[1], risk) for risk in risks]


def keras_member() -> float:
    """The seconds of one plain Keras `fit` of an EDRnet member: the unit of the book's times."""
    return timed(_looped(_keras), "ko2020", 1)[0]


def measure() -> dict[str, str]:
    keras.ops.zeros(1)  # TensorFlow's start counts against no one
    figures = {}
    for paper in DESIGNS:
        ours, our_losses = timed(_stack, paper, 100)
        figures[f"{paper}: stack of 100, with compiling"] = f"{100 * ours:.1f} s"
        few = KERAS_MEMBERS if paper == "ko2020" else 1
        for name, fit, members in [("Keras", _keras, few), ("MLP", _mlp, MLP_MEMBERS)]:
            theirs, losses = timed(_looped(fit), paper, members)
            figures[f"{paper}: {name} loop, scaled from {members}"] = (
                f"{100 * theirs:.0f} s, {theirs / ours:.1f} times the stack; validation loss "
                f"{np.mean(losses):.3f} against {np.mean(our_losses[:members]):.3f}"
            )
    for members in (10, 100, 1000):
        timed(_stack, "ko2020", min(members, PART))
        seconds, _ = timed(_stack, "ko2020", members)
        figures[f"ko2020: stack of {members}, compiled"] = f"{members * seconds:.2f} s"
    return figures


def measure_scoring(runs: Path) -> dict[str, str]:
    """The saved EDRnet on as many patients as its paper scored."""
    model = load_model(runs / "ko2020" / "models" / "edrnet.json")
    rows = first_values(draw_twin("tongji", seed=1), list(model.inputs)).head(106)
    started = time.perf_counter()
    model.score(rows)
    return {"EDRnet scores 106 patients, once loaded": f"{time.perf_counter() - started:.3f} s"}
