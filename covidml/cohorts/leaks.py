"""A screen for inputs that tell the outcome too surely to have been known before it."""

import pandas as pd

TAIL = 0.05
FEWEST_IN_TAIL = 20
SUSPECT_RATE = 0.9


def tail_rates(rows: pd.DataFrame, outcome: pd.Series) -> pd.DataFrame:
    """How often the outcome came in each input's lowest and highest values, the highest rate first.

    A tail is `TAIL` of the patients who have the input, but at least `FEWEST_IN_TAIL`, and all who
    tie with them. It is suspect from `SUSPECT_RATE`. An input with too few values is left out.
    """
    tails = []
    for name, column in rows.items():
        values = column.dropna()
        size = max(int(TAIL * len(values)), FEWEST_IN_TAIL)
        if len(values) < 2 * size:
            continue
        ends = {"lowest": values.nsmallest, "highest": values.nlargest}
        for end, take in ends.items():
            fates = outcome.loc[take(size, keep="all").index]
            tails.append((name, end, len(fates), fates.sum()))
    table = pd.DataFrame(tails, columns=["variable", "end", "patients", "events"])
    table["rate"] = table["events"] / table["patients"]
    table["suspect"] = table["rate"] >= SUSPECT_RATE
    return table.sort_values(["rate", "patients"], ascending=False, ignore_index=True)
