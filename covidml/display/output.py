"""What a cell puts on the page."""

import re
from base64 import b64encode
from collections import Counter
from collections.abc import Collection, Iterable
from html import escape
from io import BytesIO
from typing import Any

import matplotlib.pyplot as plt
import pandas as pd
from IPython.display import HTML, Markdown, display
from matplotlib.figure import Figure

from covidml.data import label
from covidml.data.disclosure import HIDDEN
from covidml.display.prose import paragraphs
from covidml.display.screening import screened_text
from covidml.display.tables import Formats, captioned, table_html

_shown: Counter[str] = Counter()


def restart_numbering() -> None:
    """Number figures and tables from 1 again."""
    _shown.clear()


def _number(kind: str, paper: str | None) -> str:
    _shown[kind] += 1
    return f"{kind} {_shown[kind]}" + (f" (the paper's {paper})." if paper else ".")


def say(markdown: str) -> None:
    """Prose that depends on the run, in `paragraphs`. Pass any text of a user's through `plain`."""
    display(Markdown(screened_text(paragraphs(markdown))))


def plain(text: object) -> str:
    r"""Text that stays text inside Markdown.

    >>> print(plain("<b>*ward*"))
    \<b\>\*ward\*
    """
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", " ".join(str(text).split()))


def join(words: Iterable[str], none: str = "none") -> str:
    """A list as a sentence has it.

    >>> join(["age", "LDH", "CRP"])
    'age, LDH and CRP'
    """
    *most, last = list(words) or [none]
    return f"{', '.join(most)} and {last}" if most else last


def named(variables: Iterable[str]) -> str:
    """Variables as a sentence lists them. An abbreviation keeps its capitals.

    >>> named(["age", "inr", "d_dimer", "wbc"])
    'age, INR, D-dimer and white cell count'
    """
    texts = [label(name, unit=False) for name in variables]
    return join(text[0].lower() + text[1:] if text[1:2].islower() else text for text in texts)


def show_figure(figure: Figure, caption: str, *, alt: str, paper: str | None = None) -> None:
    """A numbered figure. The caption says what to see in it, and ``alt`` what is drawn."""
    image = BytesIO()
    figure.savefig(image, format="png")
    plt.close(figure)
    alt, caption = screened_text(" ".join(alt.split())), screened_text(caption)
    display(
        {"image/png": b64encode(image.getvalue()).decode(), "text/plain": alt},
        metadata={"image/png": {"alt": alt}},
        raw=True,
    )
    title = f"<strong>{_number('Figure', paper)}</strong> {escape(caption)}"
    display(HTML(f'<p class="figure-caption">{title}</p>'))


def show_table(
    table: pd.DataFrame,
    caption: str,
    *,
    paper: str | None = None,
    formats: Formats = None,
    index: bool = True,
    folded: bool = False,
    public: Collection[Any] = (),
    nested: bool = False,
) -> None:
    """A numbered table. A long one can start ``folded`` under its caption.

    On a user's table, whole numbers are screened as counts of patients. ``public`` names the
    columns that count something else and the rows of published cohorts, and ``nested`` says that
    rows are subsets of one another.
    """
    html = table_html(table, formats, index=index, public=public, nested=nested)
    show_html_table(html, caption, paper=paper, folded=folded)


def show_html_table(
    table: str, caption: str, *, paper: str | None = None, folded: bool = False
) -> None:
    """A numbered table that is already HTML."""
    caption = screened_text(caption)
    if HIDDEN in table:
        caption += " What is hidden would describe fewer than five patients."
    display(HTML(captioned(table, _number("Table", paper), caption, folded=folded)))
