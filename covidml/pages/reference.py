"""The recorded run in ``book/reference/``: writing it, and comparing a build with it."""

import shutil
import sys
from datetime import date
from pathlib import Path

from covidml.build.folders import write_record
from covidml.errors import InputError
from covidml.models.shipped import model_files
from covidml.pages.departures import departures
from covidml.pages.findings import headline_image
from covidml.pages.results import REFERENCE, Results


def record(runs: Path, reference: Path = REFERENCE) -> None:
    """Keep a build's aggregates, its models, which ship, and the front figure for the README."""
    results = _full_and_real(runs)
    shutil.rmtree(reference, ignore_errors=True)
    for chapter, run in results.records.items():
        (folder := reference / chapter).mkdir(parents=True)
        for name in ("claims.csv", "metrics.csv"):
            shutil.copyfile(runs / chapter / name, folder / name)
        # The lock has the versions, and the interpreter's path belongs to one machine.
        kept = {
            key: run[key] for key in run if key not in ("versions", "interpreter", "key", "files")
        }
        write_record(folder, kept | {"recorded": date.today().isoformat()})
    for path in model_files(runs):
        (copy := reference / path.relative_to(runs)).parent.mkdir(exist_ok=True)
        shutil.copyfile(path, copy)
    (reference / "headlines.png").write_bytes(headline_image(results))


def compare(runs: Path, reference: Path = REFERENCE) -> int:
    """Print where a build departs from the record. Returns 1 if it departs too far, or else 0."""
    found = departures(_full_and_real(runs), Results.read(reference))
    failures = int(found["fails"].sum())
    if len(found):
        print(found.to_string())
    print(
        f"Departures from the recorded run: {failures} beyond its tolerance, {len(found)} in all."
    )
    return min(failures, 1)


def _full_and_real(runs: Path) -> Results:
    results = Results.read(runs)
    if not results.full_and_real:
        raise InputError(f"{runs} is not a full run on real patients. Run `make book DATA=real`.")
    return results


if __name__ == "__main__":
    command, built = [*sys.argv[1:], "_build"][:2]
    try:
        runs = Path(built, "runs")
        if command == "record":
            record(runs)
        else:
            sys.exit(compare(runs))
    except InputError as error:
        sys.exit(f"Error: {error}")
