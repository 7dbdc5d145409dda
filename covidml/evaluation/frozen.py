"""A saved model in another hospital: whether it can be judged there, and how it is mended."""

from collections.abc import Collection, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
import pandas as pd
from scipy.special import expit

from covidml.cohorts import Flow, outcome_of
from covidml.data import COHORTS, OUTCOMES, Cohort, label
from covidml.evaluation.calibration import fit_recalibration
from covidml.evaluation.crossfit import predictions_table
from covidml.evaluation.metrics import columns
from covidml.evaluation.smoothing import Smoother, logit
from covidml.models import SavedModel

FEWEST_EVENTS = 10
_MOST_NAMED = 5


class Frozen(NamedTuple):
    """One model on one cohort: its predictions, or the reason why there are none.

    ``filled`` is the share of the scored patients' inputs that the model had to fill in. The
    predictions have each patient's share, in a column of the same name.
    """

    predictions: pd.DataFrame | None = None
    filled: float = np.nan
    reason: Literal["", "other outcome", "same patients", "few inputs", "few events"] = ""
    detail: str = ""


def needs_of(cohort: Cohort) -> dict[str, Any]:
    """What a user's table must have to be scored, as the arguments of `Cohort.require`."""
    if "icu" in cohort.patients and "death" not in cohort.patients:
        return {"outcome": "icu", "events": FEWEST_EVENTS}
    return {"outcome": "death", "events": FEWEST_EVENTS, "variables": ["age"]}


def may_have_seen(model: SavedModel, cohort: Cohort) -> bool:
    """Whether the model was trained, by us or by its paper, in the cohort's hospital.

    We cannot tell users' tables apart, so they all count as one hospital. One that holds a
    paper's own patients is also of that paper's hospital.
    """
    seen = _hospitals(model.trained_on, [model.chapter])
    return not seen.isdisjoint(_hospitals([cohort.name], cohort.original_of))


def _hospitals(cohorts: Collection[str], papers: Collection[str]) -> set[str]:
    """Where these cohorts and the patients of these papers are from, by any name that we have."""
    studied = [name for name, source in COHORTS.items() if {*papers} & {*source.original_of}]
    names = [*cohorts, *papers, *studied]
    return {COHORTS[name].hospital if name in COHORTS else name for name in names}


def score_frozen(model: SavedModel, cohort: Cohort, *, most_filled: float = 1) -> Frozen:
    """Score a cohort as ``predict`` would, unless that would say nothing of the model.

    Patients of unknown outcome, and those whom the model's rules refuse, are left out.
    """
    if model.outcome not in cohort.patients:
        return Frozen(reason="other outcome", detail=f"{OUTCOMES[model.outcome]} is not recorded")
    if may_have_seen(model, cohort):
        return Frozen(reason="same patients", detail="The model may have seen these patients")

    rows = model.rows_of(Flow(cohort, model.outcome).cohort)
    scored = model.score(rows).dropna(subset=model.output)
    gaps = scored["filled"].to_numpy() / len(model.inputs)
    outcome = outcome_of(cohort, scored, model.outcome)
    too_few = min(outcome.sum(), (1 - outcome).sum()) < FEWEST_EVENTS
    if too_few and len(scored) < len(rows) / 2:
        return Frozen(reason="few inputs", detail=_what_is_lacking(model, rows))
    if too_few:
        detail = f"Fewer than {FEWEST_EVENTS} patients had the outcome, or were spared it"
        return Frozen(reason="few events", detail=detail)
    if gaps.mean() > most_filled:
        detail = f"{gaps.mean():.0%} of its inputs would be filled in"
        return Frozen(reason="few inputs", detail=detail)
    predictions = predictions_table(outcome, scored[model.output], model.key)
    return Frozen(predictions.assign(threshold=model.threshold, filled=gaps), gaps.mean())


def _what_is_lacking(model: SavedModel, rows: pd.DataFrame) -> str:
    inputs = model.prepare(rows).inputs
    absent = [name for name in inputs if inputs[name].isna().all()]
    if vital := [name for name in absent if name in model.required]:
        return f"It cannot do without: {_named(vital)}"
    fewest = f"{model.rules.fewest_of(model.inputs)} of its {len(model.inputs)} inputs"
    detail = f"Too few adults have the {fewest} that it needs"
    return f"{detail}. Nobody has: {_named(absent)}" if absent else detail


def _named(variables: Sequence[str]) -> str:
    names = ", ".join(label(name, unit=False) for name in variables[:_MOST_NAMED])
    return f"{names} and {more} more" if (more := len(variables[_MOST_NAMED:])) else names


def error_after_recalibration(
    predictions: pd.DataFrame,
    sizes: Sequence[int],
    *,
    draws: int = 100,
    seed: int = 0,
) -> pd.DataFrame:
    """The calibration error left after recalibrating on so many patients: a row a draw.

    Each draw shuffles the patients (one row each), fits a level and a slope on the first so many,
    and judges every size on those who come after the largest. Size 0 leaves a risk as it is.
    A sample with only one outcome gives no mapping, and so NaN.
    """
    outcome, risk, _ = columns(predictions)
    x = logit(risk) if risk.min() >= 0 and risk.max() <= 1 else risk
    rng = np.random.default_rng(seed)
    queues = np.array([rng.permutation(len(x)) for _ in range(draws)])
    judged = queues.argsort(axis=1) >= max(sizes)

    # A linear map of x moves no patient's smoothed rate, so one curve a draw serves all sizes.
    position = expit((x - x.mean()) / (x.std() or 1))
    observed = Smoother(outcome, position, judged.T.astype(float)).curve(position)

    def error(size: int) -> np.ndarray:
        samples = queues[:, :size]
        fits = [fit_recalibration(outcome[i], x[i]) if size else (0, 1) for i in samples]
        intercept, slope = np.array(fits).T[..., None]
        return np.mean(np.abs(observed - expit(intercept + slope * x)), axis=1, where=judged)

    return pd.DataFrame({size: error(size) for size in sizes})
