"""Computed prose as Markdown, where only what its author meant is markup."""

import re

# What opens a list, heading, quotation, rule, fence, table, target or comment at a line's start.
_OPENER = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+*](?: |$)|[#>%:=|~]|```|---|\(\S+\)=$))")


def paragraphs(text: str) -> str:
    r"""Each paragraph, and each item of a list, on one line, so that no wrapped line is markup.

    An empty line ends a paragraph. One that opens with "- " is a list, with an item at each "- ".

    >>> paragraphs("It is worse in\n    1. In 5 it is not.")
    'It is worse in 1. In 5 it is not.'
    """
    return "\n\n".join(map(_block, re.split(r"\n\s*\n", text.strip())))


def _block(text: str) -> str:
    first, *items = re.split(r"^\s*- ", text, flags=re.MULTILINE)
    if first or not items:
        return _line(text)
    return "\n".join(f"- {_line(item)}" for item in items)


def _line(text: str) -> str:
    return _OPENER.sub(r"\1\\", " ".join(text.split()))
