"""A user's own table, read into a cohort without guessing.

The steps: `files` gives grids of text, `sheets` finds the table in them and `layout` its columns,
`headers` says what each may hold, `contents` reads the values (with `numbers`, `dates`, `codes` and
`scales`), and `assembly` makes the cohort's tables. `reading` joins them, and `audit` remarks on
the result.
"""

from pathlib import Path

from covidml.data.cohort import Cohort
from covidml.data.disclosure import FEW, FEWEST
from covidml.data.tables.audit import cohort_warnings, value_notes
from covidml.data.tables.reading import read_table


def read_cohort(path: str | Path) -> Cohort:
    """The cohort in a table, or in the table that a YAML mapping names."""
    reading = read_table(path)
    return reading.cohort(
        (*value_notes(reading, _unless_few), *cohort_warnings(reading, _unless_few))
    )


def _unless_few(count: int) -> str:
    """A cohort's notes reach reports. `check` gives the table's owner the counts in full."""
    return FEW if count < FEWEST else f"{count:,}"
