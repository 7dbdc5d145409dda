"""From values by row to the two tables of a cohort."""

from collections import defaultdict

import numpy as np
import pandas as pd

from covidml.data.tables.codes import CODED
from covidml.data.tables.contents import Content
from covidml.data.tables.doubts import in_column, in_table
from covidml.data.tables.mapping import TableMapping
from covidml.data.variables import MEASURED, of_kind

# Where a table counts days from admission and has no dates, any day serves as day 0.
DAY_ZERO = pd.Timestamp("2020-01-01")
TIMED = of_kind(*MEASURED)


def patient_rows(
    contents: list[Content], index: pd.Index, mapping: TableMapping, *, is_long: bool
) -> pd.DataFrame:
    """Each row's patient and time, and all else that is not a measurement."""
    given = defaultdict(list)
    for content in contents:
        if content.variable not in TIMED:
            given[content.variable].append(content.values)
    rows = pd.DataFrame({name: _join(name, parts) for name, parts in given.items()}, index=index)
    is_timed = is_long or "time" in rows or "day" in rows
    rows["patient"] = _patient_ids(rows, mapping, is_long=is_long, is_timed=is_timed)

    if "died_on" in rows:
        rows["ended"] = rows.pop("died_on").fillna(rows.get("ended", pd.NaT))
    if {"time", "day"} <= set(rows) and "admitted" not in rows:
        days = pd.to_timedelta(np.floor(rows["day"].where(rows["day"].abs() < 10_000)), "D")
        rows["admitted"] = rows["time"].dt.normalize() - days
    if "time" not in rows and "day" in rows:
        if "admitted" not in rows:
            rows = rows.assign(admitted=DAY_ZERO).drop(columns="ended", errors="ignore")
        admitted = rows.groupby("patient")["admitted"].transform("min").fillna(DAY_ZERO)
        days = pd.to_timedelta(rows["day"].where(rows["day"].abs() < 10_000), "D")
        rows["time"] = admitted + days.dt.round("s")
    elif "time" in rows and "clock" in rows:
        rows["time"] = (rows["time"].dt.normalize() + rows["clock"]).fillna(rows["time"])
    rows["time"] = pd.Series(rows.get("time"), index=index).astype("datetime64[us]")
    return rows.drop(columns=["day", "clock"], errors="ignore")


def _join(variable: str, parts: list[pd.Series]) -> pd.Series:
    """Of two columns mapped to one variable, either "yes" counts; otherwise the first value."""
    if len(parts) == 1:
        return parts[0]
    by_row = pd.concat(parts).groupby(level=0)
    return by_row.max() if variable in CODED else by_row.first()


def _patient_ids(
    rows: pd.DataFrame, mapping: TableMapping, *, is_long: bool, is_timed: bool
) -> pd.Series:
    if "patient" not in rows:
        if is_long:
            cause = "The table has a row a measurement, and no column is known to name the patient."
            raise in_column(cause, "HEADER", ["patient"])
        return pd.Series(np.arange(1, len(rows) + 1), index=rows.index).astype(str)
    ids = rows["patient"]
    blank = ids.isna()
    if not blank.any():
        return ids
    if mapping.blank_ids is None and (is_timed or blank.mean() > 0.2):
        cause = f"The patient's id is blank in {blank.sum():,} rows, first in row {blank.idxmax()}."
        raise in_table(cause, "blank_ids", ["same-as-above", "new-patient"])
    if mapping.blank_ids == "same-as-above":
        ids = ids.ffill()
    return ids.fillna("row " + rows.index.to_series().astype(str))


def with_several_stays(rows: pd.DataFrame) -> pd.Index:
    """The patients with admissions days apart or, with no admission date, a month with no row."""
    times = rows.reindex(columns=["admitted", "time"]).astype("datetime64[us]").dropna(how="all")
    patients = rows["patient"][times.index]
    admitted = times["admitted"].groupby(patients)
    gaps = times["time"].sort_values().groupby(patients).diff().groupby(patients).max()
    apart = (admitted.max() - admitted.min()).dt.days > 2
    return apart.index[apart | (admitted.min().isna() & (gaps.dt.days > 30))]


def with_admissions(rows: pd.DataFrame) -> pd.DataFrame:
    """A patient's first row stands in for an unknown admission, whichever columns were read."""
    if rows["time"].isna().all():
        return rows
    times = rows.reindex(columns=["admitted", "time"]).astype("datetime64[us]")
    first = times.groupby(rows["patient"]).transform("min")
    return rows.assign(admitted=first["admitted"].fillna(first["time"]))


def in_time_order(rows: pd.DataFrame) -> pd.DataFrame:
    """Rows from the earliest on; the file's order decides where there are no dates."""
    return rows.sort_values([name for name in ("time", "admitted") if name in rows], kind="stable")


def to_patients(rows: pd.DataFrame) -> pd.DataFrame:
    """One row a patient, in the file's order.

    What is "yes" in any row is "yes", as a death is in a row a day. Otherwise the earliest counts.
    """
    facts = in_time_order(rows).drop(columns="time").set_index("patient")
    if not facts.index.is_unique:
        groups = facts.groupby("patient", sort=False)
        latest = [name for name in facts if name == "ended" or (name in CODED and name != "sex")]
        facts = groups.first().assign(**groups[latest].max())
    return facts.reindex(pd.Index(rows["patient"].unique(), name="patient"))


def to_measurements(contents: list[Content], rows: pd.DataFrame) -> pd.DataFrame:
    """One row a result, each variable's from the earliest on."""
    measured = [content for content in contents if content.variable in TIMED]
    variables = pd.Index(dict.fromkeys(content.variable for content in measured), dtype=str)
    rows = in_time_order(rows)
    none = [np.empty(0, int)]
    at = np.concatenate([rows.index.get_indexer(each.values.index) for each in measured] or none)
    codes = np.repeat(
        variables.get_indexer([content.variable for content in measured]),
        [len(content.values) for content in measured],
    )
    values = np.concatenate([content.values for content in measured] or none, dtype=float)
    order = np.lexsort((at, codes))
    return (
        rows[["patient", "time"]]
        .iloc[at[order]]
        .reset_index(drop=True)
        .assign(variable=variables.take(codes[order]), value=values[order])
    )
