"""Who is left after each exclusion."""

from collections.abc import Iterable

import numpy as np
import pandas as pd

from covidml.data import Cohort
from covidml.data.disclosure import hide, hide_total, is_small

EVENTS = {"death": "Deaths", "icu": "ICU admissions"}


class Flow:
    """Narrows a cohort step by step, and counts. Patients of unknown outcome go first.

    Attributes
    ----------
    cohort
        The patients who are left.
    """

    def __init__(self, cohort: Cohort, outcome: str = "death") -> None:
        self.cohort, self._outcome = cohort, outcome
        self._counts: dict[str, tuple[int, int]] = {}
        self.keep("In the data", cohort.patients.index)
        if (known := cohort.patients[outcome].dropna()).size < len(cohort.patients):
            self.keep("With a known outcome", known.index)

    def keep(self, step: str, patients: Iterable[str]) -> Cohort:
        """Go on with only these patients."""
        self.cohort = self.cohort.only(patients)
        outcome = self.cohort.patients[self._outcome]
        self._counts[step] = len(outcome), int(outcome.sum())
        return self.cohort

    def table(self) -> pd.DataFrame:
        """Patients and events after each step, and how many the step left out.

        On a user's table, a step that leaves out only a few shares a row with its neighbour.
        """
        columns = ["Patients", EVENTS[self._outcome]]
        table = pd.DataFrame.from_dict(self._merged(), orient="index", columns=columns)
        table["Left out"] = -table["Patients"].diff().fillna(0).astype(int)
        # Nor may two rows differ by a few patients with the outcome, or by a few without it.
        classes = np.column_stack([table[columns[1]], table["Patients"] - table[columns[1]]])
        near = [is_small(*(own - classes[row + 1 :]).ravel()) for row, own in enumerate(classes)]
        if any(near):
            events = map(hide, table[columns[1]], near)
            table[columns[1]] = pd.Series(events, table.index, dtype=object)
        return table.rename_axis("Step")

    def _merged(self) -> dict[str, tuple[int, int]]:
        """The counts, without those that lie near the last or near the one shown before."""
        merged: dict[str, tuple[int, int]] = {}
        names: list[str] = []
        shown, last = np.inf, len(self.cohort.patients)
        for step, (patients, events) in self._counts.items():
            names.append(step[0].lower() + step[1:] if names else step)
            if is_small(shown - patients, patients - last):
                hide_total(patients)
            else:
                merged["; ".join(names)] = patients, events
                shown, names = patients, []
        return merged
