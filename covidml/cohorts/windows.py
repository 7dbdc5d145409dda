"""Which of a cohort's results count, by when they were taken."""

from collections.abc import Collection
from dataclasses import replace
from typing import Literal

import pandas as pd

from covidml.data import Cohort

Start = Literal["admission", "first test"]

HOURS_BEFORE_ADMISSION = 48
"""Long enough for the emergency visit that led to it. Older results are of another stay."""


def patient_times(cohort: Cohort, column: str) -> pd.Series:
    """A time from the patients table beside each result, missing where there is none."""
    times = cohort.patients.reindex(columns=[column])[column].astype("datetime64[us]")
    return times.reindex(cohort.measurements["patient"]).set_axis(cohort.measurements.index)


def days_since(cohort: Cohort, start: Start = "admission") -> pd.Series:
    """Each result's time in days. The first test stands in for an unknown admission time."""
    results = cohort.measurements
    origin = results.groupby("patient")["time"].transform("min")
    if start == "admission":
        origin = patient_times(cohort, "admitted").fillna(origin)
    return (results["time"] - origin) / pd.Timedelta(days=1)


def within(cohort: Cohort, hours: float, *, of: Start = "admission") -> Cohort:
    """The cohort with only this stay's results, up to so many hours on. Undated results stay."""
    this_stay = _without(cohort, days_since(cohort) < -HOURS_BEFORE_ADMISSION / 24)
    return _without(this_stay, days_since(this_stay, of) > hours / 24)


def around_admission(
    cohort: Cohort, hours: float = 24, *, hours_before: float = HOURS_BEFORE_ADMISSION
) -> Cohort:
    """The cohort with the results that a prediction at admission may use. Undated results stay."""
    days, ended = days_since(cohort), patient_times(cohort, "ended")
    # An outcome with no time of day may have come at any time that day.
    times = cohort.measurements["time"]
    too_late = times.mask(ended == ended.dt.normalize(), times.dt.normalize()) > ended
    return _without(cohort, (days < -hours_before / 24) | (days > hours / 24) | too_late)


def before_outcome(cohort: Cohort, hours: float = 0) -> Cohort:
    """The cohort without the results taken after the outcome, or in the last hours before it."""
    limit = patient_times(cohort, "ended") - pd.Timedelta(hours=hours)
    return _without(cohort, cohort.measurements["time"] > limit)


def nearest_to(cohort: Cohort, variable: str, others: Collection[str]) -> Cohort:
    """The cohort with only those results of a variable that are nearest to the first of others."""
    results = cohort.measurements
    if results["time"].isna().all():
        return cohort
    own = results[results["variable"] == variable]
    firsts = results[results["variable"].isin(others)].groupby("patient")["time"].min()
    distance = (own["time"] - firsts.reindex(own["patient"]).to_numpy()).abs()
    is_further = distance > distance.groupby(own["patient"]).transform("min")
    return _without(cohort, is_further.reindex(results.index, fill_value=False))


def _without(cohort: Cohort, dropped: pd.Series) -> Cohort:
    return replace(cohort, measurements=cohort.measurements[~dropped].reset_index(drop=True))
