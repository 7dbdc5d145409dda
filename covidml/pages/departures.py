"""Where a build departs from the recorded run, and which departures stop CI."""

import numpy as np
import pandas as pd

from covidml.claims import papers
from covidml.pages.results import Results

# Another processor rounds differently, and a network's training carries that a long way.
HEADLINE_TOLERANCE = 0.02
SAVED_MODEL_TOLERANCE = 0.015
ROUNDING = 1e-6

# What noise may turn a verdict into, or back from. Any other change is a failure.
_BETWEEN = {"borderline": {"reproduced", "not reproduced"}, "inconclusive": {"holds", "fails"}}
_METRIC = ["chapter", "protocol", "model", "cohort", "metric"]


def departures(now: Results, recorded: Results) -> pd.DataFrame:
    """A row for each: what departs, both values, the rule that it breaks, and if that ``fails``."""
    claims = _paired(recorded.claims, now.claims, ["chapter", "id"])
    before, after = claims["verdict"]["recorded"], claims["verdict"]["now"]
    next_door = [
        one in _BETWEEN.get(other, ()) or other in _BETWEEN.get(one, ())
        for one, other in zip(before, after, strict=True)
    ]
    is_fixed = claims["kind"].isin(["exact", "arithmetic"]).any(axis=1)

    metrics = _paired(recorded.metrics, now.metrics, _METRIC)
    value, names = metrics["value"], metrics.index.to_frame()
    is_count = metrics["low"]["recorded"].isna() & (value["recorded"] % 1 == 0)
    is_fixed_metric = is_count | (names["protocol"] == "described")
    is_saved = names["protocol"].isin(["frozen", "left out"]) & (names["metric"] == "auc")
    headlines = [(name, p.headline.model, p.headline.metric) for name, p in papers().items()]
    is_headline = metrics.index.droplevel(["protocol", "cohort"]).isin(headlines)

    found = [
        ("another verdict", True, claims["verdict"][(before != after) & ~np.array(next_door)]),
        ("a fixed value", True, _beyond(claims["obtained"][is_fixed], ROUNDING, ROUNDING)),
        ("a fixed value", True, _beyond(value[is_fixed_metric], ROUNDING, ROUNDING)),
        ("a headline", True, _beyond(value[is_headline], HEADLINE_TOLERANCE)),
        ("a saved model", True, _beyond(value[is_saved], SAVED_MODEL_TOLERANCE)),
        ("a neighbouring verdict", False, claims["verdict"][next_door]),
    ]
    return pd.concat(
        rows.set_axis([" / ".join(map(str, key)) for key in rows.index]).assign(
            departure=rule, fails=fails
        )
        for rule, fails, rows in found
    )


def _paired(recorded: pd.DataFrame, now: pd.DataFrame, keys: list[str]) -> pd.DataFrame:
    """Each column as a pair. A row that one side lacks is missing there."""
    sides = {"recorded": recorded.set_index(keys), "now": now.set_index(keys)}
    return pd.concat(sides, axis="columns").swaplevel(axis="columns")


def _beyond(values: pd.DataFrame, absolute: float, relative: float = 0) -> pd.DataFrame:
    return values[~np.isclose(values["now"], values["recorded"], relative, absolute, True)]
