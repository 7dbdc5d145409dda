"""What TRIPOD+AI asks of a model's out-of-fold predictions, beside its baselines."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import pandas as pd

from covidml.data.disclosure import is_small, pooled
from covidml.evaluation.bootstrap import RESAMPLES, Bootstrap, intervals, summarise
from covidml.evaluation.calibration import CALIBRATION, calibration_curve, net_benefit, recalibrate
from covidml.evaluation.estimate import Estimate
from covidml.evaluation.metrics import listed, of_model
from covidml.evaluation.sample_size import ANTICIPATED_AUC, SampleSize, riley_sample_size

AGE_BANDS = [0, 50, 70]


def count_patients(predictions: pd.DataFrame) -> tuple[int, int]:
    """The number of patients, and of those with the outcome."""
    outcome = predictions.groupby("patient")["outcome"].max()
    return len(outcome), int(outcome.sum())


def _age_band(start: float, end: float) -> str:
    if end == np.inf:
        return f"{start:.0f} and over" if start else "Any age"
    return f"{start:.0f} to {end - 1:.0f}" if start else f"Under {end:.0f}"


def _members(predictions: pd.DataFrame, patients: pd.DataFrame) -> dict[str, np.ndarray]:
    """Each group's rows. A small group could be had by subtraction, so it joins a neighbour."""
    known = patients.reindex(index=predictions["patient"], columns=["age", "sex"]).astype(float)
    bands = pd.cut(known["age"], [*AGE_BANDS, np.inf], right=False, labels=AGE_BANDS).astype(float)
    outcome = predictions["outcome"].to_numpy()

    def groups_of(values: pd.Series) -> np.ndarray:
        # Those with no value join the largest group if they are few, and are otherwise in none.
        lacking = values.isna().to_numpy()
        if is_small(*known.index.to_series()[lacking].groupby(outcome[lacking]).nunique()):
            values = values.fillna(values.mode().max())
        has, groups = values.notna().to_numpy(), np.full(len(values), np.nan)
        groups[has] = pooled(values[has], values.index[has], outcome[has])
        return groups

    age, sex = groups_of(bands), groups_of(known["sex"])
    merged = bands[age < bands].unique()
    starts = [start for start in AGE_BANDS if start not in merged]
    members = {_age_band(start, end): age == start for start, end in pairwise([*starts, np.inf])}
    if not (sex < known["sex"]).any():
        members |= {"Women": sex == 0, "Men": sex == 1}
    return members


def by_age_and_sex(
    predictions: pd.DataFrame,
    patients: pd.DataFrame,
    metrics: str | Sequence[str] = "auc",
    *,
    resamples: int = RESAMPLES,
    seed: int = 0,
) -> pd.DataFrame:
    """Counts and Estimates indexed by group and model. `patients` is a cohort's table of them."""
    members = _members(predictions, patients)
    parts = [predictions[member].assign(group=name) for name, member in members.items()]
    rows, by = pd.concat(parts), ["group", "model"]
    if rows.empty:
        return pd.DataFrame(columns=[*by, "patients", "events", *listed(metrics)]).set_index(by)
    table = intervals(rows, metrics, by, resamples=resamples, seed=seed)
    counts = [count_patients(part) for _, part in rows.groupby(by, sort=False)]
    return pd.DataFrame(counts, table.index, ["patients", "events"]).join(table)


@dataclass(frozen=True, kw_only=True)
class StrictReport:
    """The tables of `strict_report`. Their cells are Estimates, curves and counts aside."""

    model: str
    scores: tuple[str, ...]
    patients: int
    events: int
    parameters: int
    discrimination: pd.DataFrame
    auc_over: dict[str, Estimate]
    calibration: pd.DataFrame
    curves: pd.DataFrame
    net_benefit: pd.DataFrame
    subgroups: pd.DataFrame
    sample_size: SampleSize


def strict_report(
    predictions: pd.DataFrame,
    patients: pd.DataFrame,
    *,
    model: str,
    parameters: int,
    scores: Sequence[str] = (),
    validation: pd.DataFrame | None = None,
    resamples: int = RESAMPLES,
    seed: int = 0,
) -> StrictReport:
    """Judge `model` beside every other model in `predictions`.

    Parameters
    ----------
    patients
        A cohort's patients table, for age and sex.
    parameters
        The number of candidate predictors before any selection, for Riley's criteria.
    scores
        The models whose output only ranks: points, or trained with SMOTE or class weights.
        Discrimination reads their raw output, and all else a risk from `recalibrate`.
    validation
        The predictions to fit that mapping on. Without them it is fitted on the other folds.
    """
    total, events = count_patients(of_model(predictions, model))
    tables = {name: of_model(predictions, name) for name in predictions["model"].unique()}
    mapped = {name: recalibrate(of_model(predictions, name), validation) for name in listed(scores)}
    # A fold whose held-apart patients are all of one class has no mapping, and so no risks.
    risks = pd.concat((tables | mapped).values()).dropna(subset="risk")

    bootstrap = Bootstrap(predictions, resamples=resamples, seed=seed)
    ranking = ["auc", "average_precision"]
    draws = {name: bootstrap.draws(rows, ranking) for name, rows in tables.items()}
    cells = [list(map(summarise, drawn)) for drawn in draws.values()]
    auc = {name: drawn[0] for name, drawn in draws.items()}

    options = {"resamples": resamples, "seed": seed}
    subgroups = by_age_and_sex(predictions, patients, "auc", **options)
    observed = by_age_and_sex(risks, patients, "observed_over_expected", **options)
    return StrictReport(
        model=model,
        scores=tuple(mapped),
        patients=total,
        events=events,
        parameters=parameters,
        discrimination=pd.DataFrame(cells, pd.Index(draws, name="model"), ranking),
        auc_over={name: summarise(auc[model] - auc[name]) for name in auc if name != model},
        calibration=intervals(risks, CALIBRATION, "model", **options),
        curves=calibration_curve(risks, **options),
        net_benefit=net_benefit(risks),
        subgroups=subgroups.join(observed["observed_over_expected"]),
        sample_size=riley_sample_size(
            parameters=parameters, prevalence=events / total, auc=ANTICIPATED_AUC
        ),
    )
