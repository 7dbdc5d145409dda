"""Claims and verdicts, as a reader sees them."""

from html import escape
from typing import Any

import pandas as pd

from covidml.claims import VERDICTS, Printed
from covidml.claims.ledger import HIDDEN_NOTE
from covidml.data.disclosure import HIDDEN, is_hidden
from covidml.display.output import show_html_table
from covidml.display.tables import cell_text

_MISPRINT = "A misprint, which changes no result. "


def badge(verdict: str, text: str = "") -> str:
    """A verdict in its colour. The word, not the colour, carries the meaning."""
    return f'<span class="verdict {verdict.replace(" ", "-")}">{text or verdict}</span>'


def tally(claims: pd.DataFrame) -> str:
    """How many claims got each verdict, as HTML."""
    counts = claims["verdict"].value_counts()
    texts = {verdict: f"{counts[verdict]} {verdict}" for verdict in VERDICTS if verdict in counts}
    if misprints := claims["misprint"].sum():
        texts["inconsistent"] += f" ({misprints} {'misprints' if misprints > 1 else 'misprint'})"
    return " ".join(badge(verdict, text) for verdict, text in texts.items())


def _ours(claim: Any) -> str:
    def write(number: float) -> str:
        if claim.printed.endswith("cells"):
            return f"{number:.0f} agree"
        if not claim.printed:
            return cell_text(number, "z.3f" if abs(number) < 1 else None)
        printed = Printed(claim.printed)
        whole = float(number).is_integer() and "." not in printed and "%" not in printed
        # One more digit than the paper's, or a near miss would look like a match.
        return printed.like(number, extra=0 if whole else 1)

    if pd.isna(claim.obtained):
        return HIDDEN if HIDDEN_NOTE in claim.reason else "–"
    band = "" if pd.isna(claim.low) else f"<small>{write(claim.low)} to {write(claim.high)}</small>"
    return write(claim.obtained) + band


def claims_html(claims: pd.DataFrame) -> str:
    """The ``<table>`` of claims: printed, ours, and the verdict with its reason."""
    rows = []
    for claim in claims.fillna({"printed": ""}).itertuples():
        paper = getattr(claim, "paper", "")
        source = f"{paper}, {claim.source}" if paper else claim.source
        reason = f"{_MISPRINT}{claim.reason}" if claim.misprint else claim.reason
        rows.append(
            f'<tr data-verdict="{claim.verdict}" data-paper="{escape(paper)}">'
            f"<td>{escape(claim.claim)}<small>{escape(source)}</small></td>"
            f"<td>{escape(claim.printed) or '–'}</td><td>{_ours(claim)}</td>"
            f"<td>{badge(claim.verdict)}<small>{escape(reason)}</small></td></tr>"
        )
    header = "".join(f"<th>{name}</th>" for name in ("Claim", "Printed", "Ours", "Verdict"))
    body = "\n".join(rows)
    return f'<table class="claims"><thead><tr>{header}</tr></thead><tbody>{body}</tbody></table>'


def show_claims(claims: pd.DataFrame, caption: str, *, folded: bool = False) -> None:
    """A numbered table of claims, from ``Ledger.table``."""
    show_html_table(claims_html(claims), caption, folded=folded)


def side_by_side(printed: pd.DataFrame, obtained: pd.DataFrame) -> pd.DataFrame:
    """Our table in the printed notation, with the printed cell wherever it differs.

    >>> side_by_side(pd.DataFrame({"n": ["195", "212"]}), pd.DataFrame({"n": [195, 166]}))["n"][1]
    '166 (printed 212)'
    """

    def compare(text: Any, value: float) -> str:
        if pd.isna(text) or is_hidden(value):
            return cell_text(value)
        cell = Printed(text)
        return text if cell.agrees(value) else f"{cell.like(value)} (printed {text})"

    ours = obtained.reindex_like(printed)
    return printed.apply(lambda column: column.astype(object).combine(ours[column.name], compare))
