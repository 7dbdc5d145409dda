"""The claims of one run, each with its evidence and its verdict."""

from collections.abc import Sequence
from dataclasses import replace
from fnmatch import filter as matching
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from covidml.claims.paper import Paper
from covidml.claims.printed import Printed
from covidml.claims.verdicts import (
    Conditions,
    Verdict,
    data_kind,
    judge_band,
    judge_difference,
    judge_exact,
)
from covidml.data import Cohort
from covidml.data.disclosure import exempt, hide, is_hidden, is_hidden_total, is_small
from covidml.evaluation.estimate import Estimate, spread

COLUMNS = [
    *("id", "claim", "source", "printed", "published", "obtained", "low", "high"),
    *("data", "verdict", "reason", "weak"),
]
HIDDEN_NOTE = "Ours is hidden, as it would describe fewer than five patients."


class Ledger:
    """Takes a notebook's evidence, claim by claim, and computes the verdicts.

    Every method takes the claim's id in the paper's file. Percentages are given as fractions.
    ``on`` names a further cohort that the evidence rests on, ``converged`` says whether the
    networks behind it levelled off, and ``note`` adds a sentence to the reason.
    """

    def __init__(
        self,
        chapter: str,
        paper: Paper,
        cohort: Cohort,
        *,
        quick: bool = False,
        changed: Sequence[str] = (),
    ) -> None:
        self._chapter, self._paper, self._cohort = chapter, paper, cohort
        self._conditions = Conditions(
            data=data_kind(chapter, cohort), quick=quick, changed=tuple(changed)
        )
        self._rows: dict[str, dict[str, Any]] = {}
        for key, claim in paper.claims.items():
            if claim.untested:
                self.untested(key, claim.untested)

    def arithmetic(self, key: str, implied: float | tuple[float, float], working: str) -> None:
        """A printed value against the value, or range, that the paper's other numbers imply."""
        low, high = implied if isinstance(implied, tuple) else (implied, implied)
        consistent = self._paper.printed(key).agrees(low, high)
        band = (low, high) if low < high else (np.nan, np.nan)
        self._put(key, _consistency(consistent, working), Estimate((low + high) / 2, *band))

    def statement(self, key: str, *, consistent: bool, working: str) -> None:
        """A statement in words, against a calculation on the paper's own numbers."""
        self._put(key, _consistency(consistent, working))

    def exact(self, key: str, obtained: float, **how: Any) -> None:
        """A count, or a value that no split or seed can move.

        On a user's table, a whole number is screened as a count of patients.
        """
        verdict = judge_exact(self._paper.printed(key), obtained)
        with exempt(how.get("on") or self._cohort):
            small = float(obtained).is_integer() and is_small(obtained)
            obtained = hide(obtained, small or is_hidden_total(obtained))
        self._test(key, verdict, Estimate(obtained, np.nan, np.nan), **how)

    def cells(
        self, key: str, printed: pd.DataFrame, obtained: pd.DataFrame, **how: Any
    ) -> pd.DataFrame:
        """A descriptive table, which counts once. Returns which of its printed cells agree.

        ``printed`` holds text and ``obtained`` numbers, under the same labels.
        """
        texts = printed.stack().dropna()
        ours = obtained.stack().reindex(texts.index).astype(float)
        agree = texts.combine(ours, lambda text, value: Printed(text).agrees(value)).astype(bool)
        verdict = Verdict(
            "reproduced" if agree.all() else "not reproduced",
            f"{agree.sum()} of its {agree.size} cells agree at the printed precision.",
        )
        self._test(key, verdict, Estimate(agree.sum(), np.nan, np.nan), **how)
        self._rows[key] |= {"printed": f"{agree.size} cells", "published": agree.size}
        return agree.unstack().reindex_like(printed)

    def reruns(
        self,
        key: str,
        values: ArrayLike,
        *,
        each: str,
        baseline: ArrayLike | None = None,
        hidden: bool = False,
        **how: Any,
    ) -> None:
        """A value that depends on splits or seeds. ``each`` says what one rerun is.

        The test is weak where the band of a plain ``baseline`` covers the printed value too.
        A ``hidden`` band is judged, but not shown.
        """
        printed, band = self._paper.printed(key), spread(values)
        count = int(np.isfinite(np.asarray(values, dtype=float)).sum())
        self._test(key, judge_band(printed, band, count, each), hide(band, hidden), **how)
        if baseline is not None and self._rows[key]["verdict"] == "reproduced":
            plain = spread(baseline)
            if plain.low <= printed.value <= plain.high:
                self._rows[key]["weak"] = True
                self._rows[key]["reason"] += " A weak test: a plain baseline passes it too."

    def comparison(self, key: str, difference: Estimate, **how: Any) -> None:
        """A paired difference, signed so that the paper says it is positive."""
        defined = not np.isnan(difference).any()
        evidence = difference if defined else Estimate(np.nan, np.nan, np.nan)
        self._test(key, judge_difference(difference), evidence, needs_original=False, **how)

    def untested(
        self,
        pattern: str,
        reason: str,
        obtained: float | Estimate = np.nan,
        *,
        on: Cohort | None = None,
    ) -> None:
        """Claims that this run cannot test. The id may hold ``*``."""
        if not isinstance(obtained, Estimate):
            obtained = Estimate(obtained, np.nan, np.nan)
        for key in self._matching(pattern):
            self._put(key, Verdict("not tested", reason), obtained, data=self._data(on))

    def verdict(self, key: str) -> str:
        """One claim's verdict, for sentences that depend on it."""
        return str(self._rows[key]["verdict"])

    def in_words(self, key: str) -> str:
        """The verdict as a finding should give it, which owns up to a weak test."""
        return self.verdict(key) + " by a weak test" * self._rows[key]["weak"]

    def table(self, *patterns: str) -> pd.DataFrame:
        """The claims whose ids match, or all. Each must have had its evidence by now."""
        keys = [key for pattern in patterns or ["*"] for key in self._matching(pattern)]
        if missing := [key for key in keys if key not in self._rows]:
            raise KeyError(f"No cell gave evidence for: {', '.join(missing)}.")
        return pd.DataFrame([self._rows[key] for key in dict.fromkeys(keys)], columns=COLUMNS)

    def _matching(self, pattern: str) -> list[str]:
        if keys := matching(self._paper.claims, pattern):
            return keys
        raise KeyError(f"No claim of {self._chapter} matches {pattern!r}.")

    def _data(self, on: Cohort | None) -> str:
        return data_kind(self._chapter, self._cohort, on or self._cohort)

    def _test(
        self,
        key: str,
        verdict: Verdict,
        obtained: Estimate,
        *,
        needs_original: bool = True,
        on: Cohort | None = None,
        converged: bool = True,
        note: str = "",
    ) -> None:
        conditions = replace(self._conditions, data=self._data(on), converged=converged)
        if obstacle := conditions.obstacle(needs_original=needs_original):
            verdict = Verdict("not tested", obstacle)
        elif np.isnan(obtained.value):
            verdict = Verdict("not tested", "The value is undefined on these patients.")
        verdict = verdict._replace(reason=f"{verdict.reason} {note}".strip())
        self._put(key, verdict, obtained, data=conditions.data)

    def _put(
        self, key: str, verdict: Verdict, obtained: Estimate | None = None, data: str | None = None
    ) -> None:
        claim = self._paper.claims[key]
        if key in self._rows and self.verdict(key) == "inconsistent":
            return  # The first rule that applies decides, whatever a run then finds.
        if is_hidden(obtained):
            obtained, verdict = None, verdict._replace(reason=f"{verdict.reason} {HIDDEN_NOTE}")
        value, low, high = obtained or (np.nan, np.nan, np.nan)
        self._rows[key] = {
            "id": key,
            "claim": claim.claim,
            "source": claim.source,
            "printed": claim.published or "",
            "published": Printed(claim.published).value if claim.published else np.nan,
            "obtained": float(value),
            "low": float(low),
            "high": float(high),
            "data": data or self._conditions.data,
            **verdict._asdict(),
            "weak": False,
        }


def _consistency(consistent: bool, working: str) -> Verdict:
    if consistent:
        return Verdict("not tested", f"{working} That fits, but arithmetic cannot confirm it.")
    return Verdict("inconsistent", working)
