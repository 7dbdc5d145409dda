"""The recorded run in ``book/reference/``: writing it, and comparing a build with it."""

import shutil
import sys
from datetime import date
from pathlib import Path

import numpy as np
import pandas as pd

from covidml.build.folders import write_record
from covidml.errors import InputError
from covidml.models.shipped import model_files
from covidml.pages.findings import headline_image
from covidml.pages.results import REFERENCE, Results

# Another processor rounds differently, and a network's training carries that a long way.
ABSOLUTE_TOLERANCE = 0.01
RELATIVE_TOLERANCE = 0.02


def record(runs: Path, reference: Path = REFERENCE) -> None:
    """Keep a build's aggregates, its models, which ship, and the front figure for the README."""
    results = _full_and_real(runs)
    shutil.rmtree(reference, ignore_errors=True)
    for chapter, run in results.records.items():
        (folder := reference / chapter).mkdir(parents=True)
        for name in ("claims.csv", "metrics.csv"):
            shutil.copyfile(runs / chapter / name, folder / name)
        # The lock has the versions, and the interpreter's path belongs to one machine.
        kept = {key: run[key] for key in run if key not in ("versions", "interpreter", "key")}
        write_record(folder, kept | {"recorded": date.today().isoformat()})
    for path in model_files(runs):
        (copy := reference / path.relative_to(runs)).parent.mkdir(exist_ok=True)
        shutil.copyfile(path, copy)
    (reference / "headlines.png").write_bytes(headline_image(results))


def departures(runs: Path, reference: Path = REFERENCE) -> pd.DataFrame:
    """Each verdict that differs from the recorded one, and each value beyond the tolerance."""
    now, then = _full_and_real(runs), Results.read(reference)

    def differing(table: str, keys: list[str], column: str) -> pd.DataFrame:
        sides = {"recorded": then, "now": now}
        both = pd.concat(
            {name: getattr(side, table).set_index(keys)[column] for name, side in sides.items()},
            axis="columns",
        )
        if column == "verdict":
            same = both["now"] == both["recorded"]
        else:
            same = np.isclose(
                both["now"],
                both["recorded"],
                RELATIVE_TOLERANCE,
                ABSOLUTE_TOLERANCE,
                equal_nan=True,
            )
        return both.set_axis([" / ".join(map(str, key)) for key in both.index])[~np.asarray(same)]

    return pd.concat(
        [
            differing("claims", ["chapter", "id"], "verdict"),
            differing("claims", ["chapter", "id"], "obtained"),
            differing("metrics", ["chapter", "protocol", "model", "cohort", "metric"], "value"),
        ]
    )


def _full_and_real(runs: Path) -> Results:
    results = Results.read(runs)
    if not results.full_and_real:
        raise InputError(f"{runs} is not a full run on real patients. Run `make book DATA=real`.")
    return results


if __name__ == "__main__":
    built = Path("_build/runs")
    if sys.argv[1:] == ["record"]:
        record(built)
    elif len(found := departures(built)):
        print(f"{len(found)} departures from the recorded run:\n{found.to_string()}")
    else:
        print("No departure from the recorded run.")
