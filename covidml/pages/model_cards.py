"""What is said of a model wherever it is offered: where it is from, and how it did elsewhere."""

from typing import NamedTuple

import pandas as pd

from covidml.data import COHORTS
from covidml.display.output import join, named
from covidml.evaluation.estimate import Estimate
from covidml.evaluation.metrics import METRIC_LABELS
from covidml.models import SavedModel


class Elsewhere(NamedTuple):
    """A model in the hospitals that it had not seen: in a sentence or two, and a row for each."""

    summary: str
    table: pd.DataFrame


def is_rule(model: SavedModel) -> bool:
    """Whether a model from a file says only yes or no."""
    return bool(model.estimator.steps[-1].kind == "flag")


def origin(model: SavedModel) -> str:
    """Whose patients it learnt from."""
    cohorts = join(COHORTS[name].title if name in COHORTS else name for name in model.trained_on)
    if model.typed:
        return "Taken from its paper as printed."
    if model.data == "synthetic":
        return f"Trained on synthetic patients, drawn to resemble {cohorts}."
    if model.data == "stand-in" and model.chapter != "transport":
        return f"Trained on {cohorts}, as a stand-in: this is not the authors' own model."
    return f"Trained on {cohorts}."


def needs(model: SavedModel) -> str:
    """The least that must be known of a patient."""
    if len(model.required) == len(model.inputs):
        return "It needs all its inputs."
    among = [*(named([name]) for name in model.required), "a test or vital sign"]
    fewest = model.rules.fewest_of(model.inputs)
    return f"It needs {fewest} of its {len(model.inputs)} inputs, among them {join(among)}."


def elsewhere(model: SavedModel, metrics: pd.DataFrame) -> Elsewhere:
    """What the transport chapter's metrics say of a model."""
    tested_as = "transport/yan" if is_rule(model) else model.key  # The rule is a baseline there.
    wanted = ["auc", "observed_over_expected"] if model.output == "risk" else ["auc"]
    found = metrics[
        (metrics["model"] == tested_as)
        & metrics["protocol"].isin(["frozen", "left out"])
        & metrics["metric"].isin(wanted)
    ].dropna(subset="value")
    spans = {
        metric: " to ".join(dict.fromkeys(f"{end:.2f}" for end in (values.min(), values.max())))
        for metric, values in found.groupby("metric")["value"]
    }
    if "auc" not in spans:
        return Elsewhere("It could not be tested in another hospital.", pd.DataFrame())
    cells: dict[str, dict[str, str]] = {}
    for row in found.itertuples():
        hospital = COHORTS[row.cohort].hospital if row.cohort in COHORTS else row.cohort
        estimate = Estimate(row.value, row.low, row.high) if pd.notna(row.low) else row.value
        cells.setdefault(row.cohort, {"Hospital": hospital})
        cells[row.cohort][METRIC_LABELS[row.metric]] = f"{estimate:.2f}"
    where = "another hospital" if len(cells) == 1 else f"{len(cells)} other hospitals"
    summary = f"In {where}: AUC {spans['auc']}."
    if "observed_over_expected" in spans:
        summary += f" The true rate was {spans['observed_over_expected']} times its mean risk."
    return Elsewhere(summary, pd.DataFrame(cells.values()))
