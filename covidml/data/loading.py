"""From a name or a path to a cohort."""

from pathlib import Path

from covidml.data.cohort import Cohort, from_wide
from covidml.data.public import COHORTS
from covidml.data.variables import OUTCOMES, VARIABLES
from covidml.errors import InputError, unknown

MODES = ("auto", "real", "synthetic")


def load_cohort(source: str | Path, *, data: str = "auto", for_scoring: bool = False) -> Cohort:
    """A public cohort or its twin, by name, or a user's table or mapping, by path.

    ``data`` applies to public cohorts: ``real`` needs the file, ``synthetic`` draws the twin, and
    ``auto`` draws the twin only where the file can be neither found nor fetched.
    ``for_scoring`` reads a table as ``predict`` does, so a model can refuse an implausible value.

    >>> load_cohort("antonius", data="synthetic").synthetic
    True
    """
    # Each way has imports of its own, which the others should not wait for.
    from covidml.data.twins.summary import TWINS

    if data not in MODES:
        raise unknown("kind of data", data, MODES)
    name = str(source)
    if name not in COHORTS and name not in TWINS:
        if Path(name).is_file():
            from covidml.data.tables import read_cohort, read_table

            if for_scoring:
                return read_table(source, inputs=[*VARIABLES.index, *OUTCOMES]).cohort()
            return read_cohort(source)
        if Path(name).suffix or len(Path(name).parts) > 1:
            raise InputError(f"There is no file {name}.")
        raise unknown("cohort", name, {*COHORTS, *TWINS})
    if name in COHORTS and data != "synthetic":
        from covidml.data.sources import data_folder, obtain

        if (found := obtain(name, data)).present:
            return _read_public(name, data_folder() / found.file)
    from covidml.data.twins import draw_twin

    return draw_twin(name)


def _read_public(name: str, path: Path) -> Cohort:
    source = COHORTS[name]
    patients, measurements = from_wide(source.read(path))
    return Cohort(
        name=name,
        title=source.title,
        patients=patients,
        measurements=measurements,
        original_of=source.original_of,
        hashes={path.name: source.sha256},
        notes=source.notes,
    )
