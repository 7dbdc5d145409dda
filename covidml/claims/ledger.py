"""The claims of one run, each with its evidence and its verdict."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fnmatch import filter as matching
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from covidml.claims.paper import Paper, Setting
from covidml.claims.printed import Printed
from covidml.claims.verdicts import (
    Conditions,
    Verdict,
    band_of,
    data_kind,
    judge_difference,
    judge_exact,
    judge_no_difference,
    judge_reruns,
)
from covidml.data import Cohort
from covidml.data.disclosure import exempt, hide, is_hidden, is_hidden_total, is_small
from covidml.evaluation.estimate import Estimate

COLUMNS = [
    *("id", "claim", "source", "printed", "published", "obtained", "low", "high"),
    *("data", "verdict", "reason", "weak", "kind", "misprint"),
]
HIDDEN_NOTE = "Ours is hidden, as it would describe fewer than five patients."


class Ledger:
    """Takes a notebook's evidence, claim by claim, and computes the verdicts.

    Every method takes the claim's id in the paper's file. Percentages are given as fractions.
    ``on`` names a further cohort that the evidence rests on, ``converged`` says whether the
    networks behind it levelled off, and ``note`` adds a sentence to the reason.

    A claim is not tested if it depends on a stated setting that is named in ``changed``, or to
    which ``parameters`` gives another value when the evidence comes in.
    """

    def __init__(
        self,
        chapter: str,
        paper: Paper,
        cohort: Cohort,
        *,
        quick: bool = False,
        changed: Sequence[str] = (),
        parameters: Mapping[str, Any] | None = None,
    ) -> None:
        self._chapter, self._paper, self._cohort = chapter, paper, cohort
        self._conditions = Conditions(data=data_kind(chapter, cohort), quick=quick)
        self._changed, self._parameters = changed, parameters or {}
        self._rows: dict[str, dict[str, Any]] = {}
        for key, claim in paper.claims.items():
            if claim.untested:
                self.untested(key, claim.untested)

    def arithmetic(self, key: str, implied: float | tuple[float, float], working: str) -> None:
        """A printed value against the value, or range, that the paper's other numbers imply."""
        low, high = implied if isinstance(implied, tuple) else (implied, implied)
        consistent = self._paper.printed(key).agrees(low, high)
        band = (low, high) if low < high else (np.nan, np.nan)
        self._consistency(key, consistent, working, Estimate((low + high) / 2, *band))

    def statement(self, key: str, *, consistent: bool, working: str) -> None:
        """A statement in words, against a calculation on the paper's own numbers."""
        self._consistency(key, consistent, working)

    def exact(self, key: str, obtained: float, **how: Any) -> None:
        """A count, or a value that no split or seed can move.

        On a user's table, a whole number is screened as a count of patients.
        """
        verdict = judge_exact(self._paper.printed(key), obtained)
        with exempt(how.get("on") or self._cohort):
            small = float(obtained).is_integer() and is_small(obtained)
            obtained = hide(obtained, small or is_hidden_total(obtained))
        self._test(key, "exact", verdict, Estimate(obtained, np.nan, np.nan), **how)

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
        self._test(key, "exact", verdict, Estimate(agree.sum(), np.nan, np.nan), **how)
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

        That a plain ``baseline`` reproduces it too is noted as ``weak``, and changes no verdict.
        A ``hidden`` band is judged, but not shown.
        """
        printed, values = self._paper.printed(key), _defined(values)
        verdict = judge_reruns(printed, values, each)
        self._test(key, "reruns", verdict, hide(band_of(values), hidden), **how)
        plain = band_of(_defined([] if baseline is None else baseline))
        if self.verdict(key) == "reproduced" and printed.agrees(plain.low, plain.high):
            self._rows[key]["weak"] = True
            self._rows[key]["reason"] += " A plain baseline reaches it too."

    def comparison(self, key: str, difference: Estimate, **how: Any) -> None:
        """A paired difference, signed so that the paper says it is positive."""
        self._compare(key, judge_difference(difference), difference, **how)

    def no_different(self, key: str, difference: Estimate, **how: Any) -> None:
        """A paired difference in AUC, accuracy or another share, which the paper says is none."""
        self._compare(key, judge_no_difference(difference), difference, **how)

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
            self._put(key, "untested", Verdict("not tested", reason), obtained, data=self._data(on))

    def verdict(self, key: str) -> str:
        """One claim's verdict, for sentences that depend on it."""
        return str(self._rows[key]["verdict"])

    def in_words(self, key: str) -> str:
        """The verdict as a finding should give it, with what a plain baseline does."""
        return self.verdict(key) + ", as it is by a plain baseline" * self._rows[key]["weak"]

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

    def _consistency(
        self, key: str, consistent: bool, working: str, implied: Estimate | None = None
    ) -> None:
        verdict = Verdict("inconsistent", working)
        if consistent:
            verdict = Verdict(
                "not tested", f"{working} That fits, but arithmetic cannot confirm it."
            )
        self._put(key, "arithmetic", verdict, implied)

    def _compare(self, key: str, verdict: Verdict, difference: Estimate, **how: Any) -> None:
        evidence = Estimate(np.nan, np.nan, np.nan) if np.isnan(difference).any() else difference
        self._test(key, "comparison", verdict, evidence, **how)

    def _changes_under(self, key: str) -> tuple[str, ...]:
        """The changed settings that a claim depends on."""
        names = dict.fromkeys([*self._changed, *self._paper.changed(self._parameters)])
        unlisted = Setting(value=None)  # bears on every claim
        return tuple(name for name in names if self._paper.settings.get(name, unlisted).bears(key))

    def _test(
        self,
        key: str,
        kind: str,
        verdict: Verdict,
        obtained: Estimate,
        *,
        on: Cohort | None = None,
        converged: bool = True,
        note: str = "",
    ) -> None:
        conditions = replace(
            self._conditions,
            data=self._data(on),
            converged=converged,
            changed=self._changes_under(key),
        )
        if obstacle := conditions.obstacle(needs_original=kind != "comparison"):
            verdict = Verdict("not tested", obstacle)
        elif np.isnan(obtained.value):
            verdict = Verdict("not tested", "The value is undefined on these patients.")
        verdict = verdict._replace(reason=f"{verdict.reason} {note}".strip())
        self._put(key, kind, verdict, obtained, data=conditions.data)

    def _put(
        self,
        key: str,
        kind: str,
        verdict: Verdict,
        obtained: Estimate | None = None,
        data: str | None = None,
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
            "kind": kind,
            "misprint": claim.misprint and verdict.verdict == "inconsistent",
        }


def _defined(values: ArrayLike) -> np.ndarray:
    numbers = np.asarray(values, dtype=float)
    return numbers[np.isfinite(numbers)]
