"""Tables as HTML, with sensible digits and every cell escaped."""

import re
from collections.abc import Collection, Mapping
from html import escape
from numbers import Integral, Real
from typing import Any

import pandas as pd

from covidml.data.disclosure import HIDDEN, is_hidden, is_small, protected
from covidml.display.screening import screened_table
from covidml.evaluation.estimate import Estimate

Formats = str | Mapping[Any, str] | None


def cell_text(value: Any, spec: str | None = None) -> str:
    """One cell. Without a format, a number gets three significant digits.

    >>> [cell_text(value) for value in (1704, 0.93, 58.912, 12586.7, 2.4e-46, float("nan"))]
    ['1,704', '0.930', '58.9', '12,587', '2.4e-46', '–']
    """
    if is_hidden(value):
        return HIDDEN
    if isinstance(value, Estimate):
        point, low, high = (cell_text(number, spec or "z.3f") for number in value)
        return point if pd.isna(value.low) else f"{point} ({low} to {high})"
    if pd.isna(value):
        return "–"
    if pd.api.types.is_bool(value):
        return "yes" if value else "no"
    if not isinstance(value, Real):
        return str(value)
    if spec:
        return format(value, spec)
    size = abs(float(value))
    if isinstance(value, Integral) or not 0 < size < 100:
        return f"{value:,.0f}"
    return format(value, ".1e" if size < 0.001 else "#.3g")


def described(values: pd.Series) -> str:
    """The median and quartiles, or the count and share of a yes-or-no variable.

    >>> [described(pd.Series(each)) for each in (range(101), [0, 1] * 5, range(9))]
    ['50 (25 to 75)', '5 (50%)', '–']
    """
    if values.count() < 10:  # The quartiles of so few would be single patients' values.
        return "–"
    if values.dropna().isin([0, 1]).all():
        if is_small(values.sum(), (1 - values).sum()):
            return HIDDEN
        return f"{values.sum():,.0f} ({values.mean():.0%})"
    middle, low, high = (f"{float(f'{q:.3g}'):,g}" for q in values.quantile([0.5, 0.25, 0.75]))
    return f"{middle} ({low} to {high})"


def table_html(
    table: pd.DataFrame,
    formats: Formats = None,
    *,
    index: bool = True,
    public: Collection[Any] = (),
    nested: bool = False,
) -> str:
    """The ``<table>`` of a frame. ``formats`` is one format, or one for each named column."""
    specs = {name: formats.get(name) if isinstance(formats, Mapping) else formats for name in table}
    if protected():
        table = screened_table(table, specs, public=public, nested=nested)
    text = table.astype(object)
    for position, column in enumerate(table.columns):
        spec = specs[column]
        text.iloc[:, position] = [cell_text(value, spec) for value in table.iloc[:, position]]
    if index:
        # As ordinary columns, the labels share the header's one row.
        names = [name or "Item" for name in table.index.names]
        text = text.reset_index(names=names, allow_duplicates=True)
    with pd.option_context("display.max_colwidth", None):
        text = text.rename_axis(columns=[None] * text.columns.nlevels)
        html = str(text.to_html(index=False, border=0))
    # A narrow column breaks before an interval, never inside it.
    return re.sub(r"\(([-+\d.,%]+) to ([-+\d.,%]+)\)", r"(\1&nbsp;to&nbsp;\2)", html)


def scrolling(table: str, name: str) -> str:
    """A table in a region that scrolls, by keyboard too, on a narrow screen."""
    region = f'class="scroll" role="region" tabindex="0" aria-label="{escape(name)}"'
    return f"<div {region}>{table}</div>"


def captioned(table: str, number: str, caption: str, *, folded: bool = False) -> str:
    """A table under its numbered caption."""
    title, body = f"<strong>{escape(number)}</strong> {escape(caption)}", scrolling(table, number)
    if folded:
        return f'<details class="folded"><summary>{title}</summary>{body}</details>'
    return f'<p class="table-caption">{title}</p>{body}'
