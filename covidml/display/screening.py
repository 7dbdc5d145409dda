"""The screen that every table and sentence passes on its way to a page.

It finds small counts by their form, so a new table is safe without its author's help. The rule
itself is in `covidml.data.disclosure`.
"""

import re
from collections.abc import Collection, Mapping
from numbers import Integral, Real
from typing import Any

import numpy as np
import pandas as pd

from covidml.data.disclosure import (
    FEW,
    HIDDEN,
    count_text,
    hide_total,
    is_hidden,
    is_hidden_total,
    is_small,
)
from covidml.evaluation.estimate import Estimate

_WHOLE = r"\d+(?:,\d{3})*"
_PEOPLE = r"(?:more |other |severe )?(?:patient|shared|death|died|survivor|others|sample|row)"
_COUNT_IN_TEXT = re.compile(
    rf"(?<![\w.,-])({_WHOLE})(?=(?:\s+of\s+(?:the\s+)?({_WHOLE}))?\**\s+{_PEOPLE})"
)
_SHARE_IN_TEXT = re.compile(r"(?<![\d.])(?!95%)[\d.]+%")
# "3", "3 of 40", "3 (8%)" or "3 (printed 7)", but not a median with its quartiles.
_COUNT_IN_CELL = re.compile(rf"({_WHOLE})(?: of ({_WHOLE}))?(?: \((?:[\d.]+%|printed .*)\))?")


def _number(digits: str | None) -> float:
    return float(digits.replace(",", "")) if digits else np.inf


def screened_text(text: str) -> str:
    """Prose in which no small count stands before a word for patients, nor a share beside it."""
    return "".join(map(_screened_sentence, re.split(r"(?<=\.)(?=\s)", text)))


def _screened_sentence(sentence: str) -> str:
    def screened(match: re.Match[str]) -> str:
        count, total = map(_number, match.groups())
        if is_small(count, total - count):
            return count_text(count, total)
        return f"about {round(count, -1):,.0f}" if is_hidden_total(count) else match[0]

    result = _COUNT_IN_TEXT.sub(screened, sentence)
    has_small = any(result.count(words) > sentence.count(words) for words in (FEW, "nearly all"))
    return _SHARE_IN_TEXT.sub(HIDDEN, result) if has_small else result


def screened_table(
    table: pd.DataFrame,
    specs: Mapping[Any, str | None],
    *,
    public: Collection[Any] = (),
    nested: bool = False,
) -> pd.DataFrame:
    """The table without the numbers of each row that holds or implies a small count.

    Any whole number is a count of patients, outside the columns and rows that ``public`` names.
    ``specs`` has each column's format. Where the rows are ``nested`` sets of patients, a row
    also loses its counts and shares if one differs little from that in a larger row.
    """
    screened = table.astype(object)
    places = [place for place, name in enumerate(table.columns) if name not in public]
    formats = [specs[table.columns[place]] or "" for place in places]
    cells = screened.iloc[:, places].to_numpy()
    counts, shares = np.full((2, *cells.shape), np.nan)
    for column, spec in enumerate(formats):
        if spec.endswith("%"):
            shares[:, column] = [cell if _is_number(cell) else np.nan for cell in cells[:, column]]
        else:
            counts[:, column] = _counts(cells[:, column], spec)

    shown: list[np.ndarray] = []
    for row in np.argsort(-np.nansum(counts, axis=1), kind="stable"):
        own = counts[row]
        if any(name in public for name in _names(table, row)):
            continue
        if is_small(*own, *_complements(cells[row], own, shares[row])):
            hidden = np.isfinite(own) | [_is_result(cell) for cell in cells[row]]
        elif nested and any(is_small(*np.abs(own - larger)) for larger in shown):
            hidden = np.isfinite(own) | np.isfinite(shares[row])
            hide_total(np.nanmax(own))
        else:
            shown.append(own)
            continue
        screened.iloc[row, np.array(places)[hidden]] = HIDDEN
    return screened


def _names(table: pd.DataFrame, row: int) -> list[str]:
    """The text in a row's labels and cells."""
    labels = table.index.to_frame().iloc[row]
    return [cell for cell in [*labels, *table.iloc[row]] if isinstance(cell, str)]


def _is_number(cell: Any) -> bool:
    is_real = isinstance(cell, Real) and not pd.api.types.is_bool(cell)
    return is_real and not is_hidden(cell) and bool(np.isfinite(cell))


def _is_result(cell: Any) -> bool:
    is_text = isinstance(cell, str) and cell[:1].isdigit()
    return is_text or _is_number(cell) or isinstance(cell, Estimate)


def _counts(column: np.ndarray, spec: str) -> list[float]:
    """The count in each cell. Floats are counts only if all are whole and show no decimals."""
    all_whole = all(float(cell).is_integer() for cell in column if _is_number(cell))
    floats_count = all_whole and (not spec or spec.endswith(".0f"))

    def count(cell: Any) -> float:
        if isinstance(cell, str) and (match := _COUNT_IN_CELL.fullmatch(cell)):
            return _number(match[1])
        is_count = _is_number(cell) and (floats_count or isinstance(cell, Integral))
        return float(cell) if is_count else np.nan

    return [count(cell) for cell in column]


def _complements(cells: np.ndarray, counts: np.ndarray, shares: np.ndarray) -> list[float]:
    """What each count of a row leaves of its total: the one that it names, else the one that a
    share in the next cell implies, else the row's largest count."""
    rests = []
    for cell, count, share in zip(cells, counts, [*shares[1:], np.nan], strict=False):
        if np.isnan(count):
            continue
        if isinstance(cell, str):
            rests.append(_number(cell.partition(" of ")[2].partition(" ")[0]) - count)
        else:
            rests.append(round(count / share - count) if share > 0 else np.nanmax(counts) - count)
    return rests
