"""From a cohort's measurements to model rows.

Model rows are a float DataFrame, indexed by ``patient`` and by ``time`` in days since admission,
with a column a variable. Age, sex and history can be asked for like any other variable.
"""

from covidml.cohorts.flow import Flow
from covidml.cohorts.rows import (
    admission_values,
    daily_values,
    days_to_outcome,
    extremes,
    first_values,
    last_values,
    outcome_of,
    tested_early,
)
from covidml.cohorts.windows import around_admission, before_outcome, within

__all__ = [
    "Flow",
    "admission_values",
    "around_admission",
    "before_outcome",
    "daily_values",
    "days_to_outcome",
    "extremes",
    "first_values",
    "last_values",
    "outcome_of",
    "tested_early",
    "within",
]
