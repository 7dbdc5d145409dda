"""Model rows: one a patient, or one a patient and day."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
import pandas as pd

from covidml.cohorts.windows import around_admission, days_since, patient_times
from covidml.data import Cohort, of_kind

DAY = pd.Timedelta(days=1)


def first_values(cohort: Cohort, variables: Sequence[str]) -> pd.DataFrame:
    """Each patient's earliest result of each variable. Every patient gets a row, at time 0."""
    return _per_patient(cohort, variables, "first")


def last_values(cohort: Cohort, variables: Sequence[str]) -> pd.DataFrame:
    """Each patient's latest result of each variable."""
    return _per_patient(cohort, variables, "last")


def admission_values(cohort: Cohort, variables: Sequence[str], hours: float = 24) -> pd.DataFrame:
    """What is known at the bedside: the first plausible values within hours of admission."""
    return first_values(around_admission(cohort, hours).plausible(), variables)


def tested_early(cohort: Cohort, hours: float = 24) -> pd.Index:
    """The patients of a strict protocol: those with a plausible blood test around admission."""
    results = around_admission(cohort, hours).plausible().measurements
    return pd.Index(results["patient"][results["variable"].isin(of_kind("marker"))].unique())


def extremes(cohort: Cohort, markers: Sequence[str]) -> pd.DataFrame:
    """Each patient's lowest and highest result, in columns such as ``crp_min`` and ``crp_max``."""
    ends = [_per_patient(cohort, markers, end).add_suffix(f"_{end}") for end in ("min", "max")]
    columns = [f"{name}_{end}" for name in markers for end in ("min", "max")]
    return pd.concat(ends, axis=1)[columns]


def daily_values(
    cohort: Cohort,
    variables: Sequence[str],
    *,
    day: Literal["calendar", "from admission", "to outcome"] = "calendar",
) -> pd.DataFrame:
    """A row for each patient and day with any result, holding the day's earliest values.

    A day is a calendar day, or 24 hours counted on from admission or back from the outcome.
    The row's time is that of its first result. A patient's undated results make one row.
    """
    results = cohort.measurements.assign(since=days_since(cohort).fillna(0))
    days = {
        "calendar": results["time"].dt.normalize(),
        "from admission": np.floor(results["since"]),
        "to outcome": (patient_times(cohort, "ended") - results["time"]) // DAY,
    }[day]
    results["time"] = results.groupby(["patient", days], dropna=False)["since"].transform("min")
    index = pd.MultiIndex.from_frame(results[["patient", "time"]].drop_duplicates()).sort_values()
    wanted = results[results["variable"].isin(variables)].sort_values("since", kind="stable")
    values = wanted.groupby(["patient", "time", "variable"])["value"].first().unstack()
    return _with_traits(cohort, values.reindex(index), variables)


def outcome_of(cohort: Cohort, rows: pd.DataFrame, outcome: str = "death") -> pd.Series:
    """The outcome of each row's patient, as 1 or 0. `Flow` leaves out those whose is unknown."""
    values = cohort.patients[outcome].reindex(rows.index.get_level_values("patient"))
    return values.astype(int).set_axis(rows.index)


def days_to_outcome(cohort: Cohort, rows: pd.DataFrame) -> pd.Series:
    """Days from each row to death or discharge, missing where either time is unknown."""
    times = cohort.patients.reindex(columns=["admitted", "ended"]).astype("datetime64[us]")
    first_test = cohort.measurements.groupby("patient")["time"].min()
    stay = (times["ended"] - times["admitted"].fillna(first_test)) / DAY
    stays = stay.where(first_test.reindex(stay.index).notna())
    stays = stays.reindex(rows.index.get_level_values("patient")).set_axis(rows.index)
    # Rounded, so that a whole number of days stays whole.
    return (stays - rows.index.get_level_values("time")).round(9).rename("days_to_outcome")


def _per_patient(cohort: Cohort, variables: Sequence[str], statistic: str) -> pd.DataFrame:
    results = cohort.measurements
    results = results[results["variable"].isin(variables)].sort_values("time", kind="stable")
    values = results.groupby(["patient", "variable"])["value"].agg(statistic).unstack()
    patients = cohort.patients.index
    index = pd.MultiIndex.from_arrays(
        [patients, np.zeros(len(patients))], names=["patient", "time"]
    )
    return _with_traits(cohort, values.reindex(patients).set_axis(index), variables)


def _with_traits(cohort: Cohort, values: pd.DataFrame, variables: Sequence[str]) -> pd.DataFrame:
    """The columns in the order asked for. One that the cohort lacks is all missing."""
    traits = cohort.patients.filter(variables).reindex(values.index.get_level_values("patient"))
    rows = pd.concat([values, traits.set_axis(values.index)], axis=1)
    return rows.reindex(columns=list(variables)).astype(float).rename_axis(columns=None)
