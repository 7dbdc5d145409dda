"""The one generator: from a summary to a synthetic cohort."""

import numpy as np
import pandas as pd
from scipy.special import ndtr

from covidml.data.cohort import Cohort
from covidml.data.twins.correlation import mixing_matrix
from covidml.data.twins.distributions import values_at
from covidml.data.twins.summary import Group, Marker, Summary, read_summary
from covidml.data.variables import VARIABLES, WHITE_CELLS
from covidml.errors import InputError

MOST_PATIENTS = 200_000
MINUTES_A_DAY = 24 * 60
NOTE = (
    "These patients are synthetic: they were drawn at random from a summary of the source. "
    "They show that the code runs, and are no evidence for or against a claim."
)


def draw_twin(name: str, *, patients: int | None = None, seed: int = 0) -> Cohort:
    """A synthetic cohort with the shape of a real one, and by default its size.

    >>> twin = draw_twin("valencia")
    >>> len(twin.patients), int(twin.patients["death"].sum()), twin.synthetic
    (2935, 392, True)
    """
    return draw(read_summary(name), patients=patients, seed=seed)


def draw(summary: Summary, *, patients: int | None = None, seed: int = 0) -> Cohort:
    """Draw a cohort from a summary.

    Within each group, traits and first results follow a Gaussian copula. A result that lies a
    share t of the way from a patient's first to their last has the normal score
    w z + sqrt(1 - w²) e, where z is the first score, e is new and w = persistence ** t. Its
    distribution moves in step, from that of first results to that of last ones.
    """
    sizes = _group_sizes(summary, patients)
    random = np.random.default_rng(seed)
    names = [*summary.groups[0].traits, *summary.groups[0].markers]
    mixing = mixing_matrix(names, summary.factors, summary.pairs)
    # Numbers are dealt at random, so that neither id nor order gives the outcome away.
    dealt = np.split(random.permutation(sizes.sum()), sizes.cumsum()[:-1])
    parts = [
        _draw_group(summary, group, numbers, mixing, random)
        for group, numbers in zip(summary.groups, dealt, strict=True)
    ]
    table = pd.concat([people for people, _ in parts]).sort_index()
    ids = pd.Index("twin-" + (table.index + 1).astype(str).str.zfill(6), name="patient")
    results = pd.concat([rows for _, rows in parts], ignore_index=True)
    del parts
    results = results.sort_values(["patient", "time"], ignore_index=True)
    results["patient"] = ids.take(results["patient"])
    results["variable"] = pd.Index(names).take(results["variable"])
    if not summary.printed:
        results["value"] = _with_possible_cells(results)
    return Cohort(
        name=summary.name,
        title=f"a synthetic twin of {summary.title}",
        patients=table.set_axis(ids),
        measurements=results,
        synthetic=True,
        notes=(NOTE, *summary.notes),
    )


def _with_possible_cells(results: pd.DataFrame) -> pd.Series:
    """The values, with the white cells of each sample made to fit together.

    The copula knows nothing of sums, and a model refuses a patient with an impossible one.
    """
    cells = results[results["variable"].str.startswith((*WHITE_CELLS, "wbc"))]
    samples = cells.groupby(["patient", "time"], dropna=False, sort=False).ngroup()
    shares, counts, wbc = (
        cells["value"].where(cells["variable"].str.endswith(ending))
        for ending in ("_percent", "_count", "wbc")
    )
    total = shares.groupby(samples).transform("sum")
    is_whole = shares.groupby(samples).transform("count") == len(WHITE_CELLS)
    values = results["value"].copy()
    values.update((100 * shares / total).round(1)[is_whole | (total > 100)])
    values.update(wbc.clip(lower=counts.groupby(samples).transform("max")))
    return values


def _group_sizes(summary: Summary, patients: int | None) -> np.ndarray:
    sizes = np.array([group.patients for group in summary.groups])
    if patients is None:
        return sizes
    if not isinstance(patients, int | np.integer) or not 1 <= patients <= MOST_PATIENTS:
        raise InputError(
            f"A twin takes a count of patients from 1 to {MOST_PATIENTS:,}, not {patients!r}."
        )
    return np.diff((sizes.cumsum() * patients / sizes.sum()).round().astype(int), prepend=0)


def _draw_group(
    summary: Summary,
    group: Group,
    numbers: np.ndarray,
    mixing: pd.DataFrame,
    random: np.random.Generator,
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """One group's patients and measurements, with numbers in place of ids and variable names."""
    scores = _correlated(len(numbers), mixing, random)
    traits = pd.DataFrame(
        {
            name: _recorded(name, values_at(scores[name].to_numpy(), distribution), summary)
            for name, distribution in group.traits.items()
        }
    )
    tested = random.random(len(numbers)) >= group.untested
    days = _test_days(traits[tested])
    owner = days["patient"].to_numpy()
    new_scores = _correlated(len(days), mixing[list(group.markers)], random)

    panels = len(summary.panels)
    by_patient = _panel_chances(len(numbers), panels, summary.panel_correlation, random)[:, owner]
    by_day = _panel_chances(len(days), panels, summary.panel_correlation, random)
    first_day = (days["number"] == 0).to_numpy()
    rows = []
    for position, panel in enumerate(summary.panels):
        minutes = days["minute"] + position % days["times"] * days["minutes_apart"]
        times = _timestamps(minutes.to_numpy(), summary)
        later_chance = pd.Series(np.where(first_day, np.inf, by_day[position]))
        # A marker that a patient has, but not on the first day, is certain on the likeliest day.
        likeliest = (later_chance == later_chance.groupby(owner).transform("min")).to_numpy()
        for name in panel:
            marker = group.markers[name]
            ever = by_patient[position] < marker.ever
            at_once = ever if marker.first_day is None else by_patient[position] < marker.first_day
            later = ever & (by_day[position] < marker.later_days)
            taken = np.where(first_day, at_once, later) | (ever & ~at_once & likeliest)
            values = _course(
                marker,
                summary.persistence.get(name, 0),
                owner[taken],
                scores[name].to_numpy(),
                new_scores[name].to_numpy()[taken],
            )
            rows.append(
                pd.DataFrame(
                    {
                        "patient": numbers[owner[taken]],
                        "time": times[taken],
                        "variable": np.int16(mixing.columns.get_loc(name)),
                        "value": _recorded(name, values, summary),
                    }
                )
            )
    people = _patients(summary, group, traits, days, random)
    return people.set_axis(numbers), pd.concat(rows, ignore_index=True)


def _correlated(rows: int, mixing: pd.DataFrame, random: np.random.Generator) -> pd.DataFrame:
    return random.standard_normal((rows, len(mixing))) @ mixing


def _panel_chances(
    rows: int, panels: int, correlation: float, random: np.random.Generator
) -> np.ndarray:
    """A uniform draw for each panel and row. A marker is taken where it is under its share."""
    shared = np.sqrt(correlation) * random.standard_normal(rows)
    return ndtr(shared + np.sqrt(1 - correlation) * random.standard_normal((panels, rows)))


def _recorded(name: str, values: np.ndarray, summary: Summary) -> np.ndarray:
    """Values as a hospital would record them: rounded, and within the plausible range."""
    values = values.round(summary.decimals.get(name, 4))
    if name in VARIABLES.index:
        return values.clip(VARIABLES.at[name, "low"], VARIABLES.at[name, "high"])
    return values


def _test_days(traits: pd.DataFrame) -> pd.DataFrame:
    """One row a patient and test day. Where the source has no timing, each patient has one."""
    counts = ["test_days", "days_between_tests", "times_a_day"]
    plan = traits.reindex(columns=counts, fill_value=1).clip(lower=1)
    opening = traits.reindex(columns=["admission_day", "days_to_first_test"]).sum(
        axis=1, skipna=False
    )
    plan = plan.assign(opening=opening).loc[plan.index.repeat(plan["test_days"].round())]
    number = plan.groupby(level=0).cumcount()
    day = plan["opening"] + np.floor(number * plan["days_between_tests"] + 0.5)
    minute = (day * MINUTES_A_DAY).round()
    times = plan["times_a_day"].round()
    # Panels are drawn an hour apart, or closer where the last would pass midnight.
    apart = ((MINUTES_A_DAY - 1 - minute % MINUTES_A_DAY) // times).clip(upper=60)
    days = {"number": number, "minute": minute, "times": times, "minutes_apart": apart}
    return pd.DataFrame(days).rename_axis("patient").reset_index()


def _course(
    marker: Marker, persistence: float, owner: np.ndarray, first: np.ndarray, new: np.ndarray
) -> np.ndarray:
    """One marker's results, in order of patient and time."""
    counts = np.bincount(owner)
    earlier = np.arange(len(owner)) - (counts.cumsum() - counts)[owner]
    progress = earlier / np.maximum(counts[owner] - 1, 1)
    weight = persistence**progress
    scores = weight * first[owner] + np.sqrt(1 - weight**2) * new
    values = values_at(scores, marker.first)
    if marker.last is None:
        return values
    return values + progress * (values_at(scores, marker.last) - values)


def _patients(
    summary: Summary,
    group: Group,
    traits: pd.DataFrame,
    days: pd.DataFrame,
    random: np.random.Generator,
) -> pd.DataFrame:
    labels = {name: np.nan if value is None else value for name, value in group.labels.items()}
    table = traits.assign(**labels)
    if "admission_day" in traits:
        admitted = (traits["admission_day"] * MINUTES_A_DAY).round()
        table["admitted"] = _timestamps(admitted.to_numpy(), summary)
    if "days_to_end" in traits:
        last_seen = days.groupby("patient")["minute"].max().reindex(traits.index).fillna(admitted)
        ended = (last_seen + traits["days_to_end"] * MINUTES_A_DAY).round().clip(lower=admitted)
        table["ended"] = _timestamps(ended.to_numpy(), summary)
    for name, share in group.missing.items():
        table[name] = table[name].mask(random.random(len(table)) < share)
    return table.reindex(columns=summary.columns)


def _timestamps(minutes: np.ndarray, summary: Summary) -> np.ndarray:
    return np.datetime64(summary.start, "us") + minutes.astype("timedelta64[m]")
