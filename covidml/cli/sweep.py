"""``covidml sweep``: one chapter over a grid of parameters and seeds."""

import math
import re
from collections.abc import Mapping
from functools import cache
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from covidml.cli.options import (
    ChapterArgument,
    DataMode,
    DataOption,
    FileOption,
    QuickOption,
    console,
    pairs,
    parameters_in,
)
from covidml.cli.run import checked_parameters
from covidml.errors import InputError
from covidml.paths import notebook_of, sources_of

if TYPE_CHECKING:
    from covidml.build.sweep import Point

MOST_POINTS = 10_000


def sweep(
    context: typer.Context,
    chapter: ChapterArgument,
    seeds: Annotated[
        int | None, typer.Option(min=1, max=MOST_POINTS, help="Run each point with seeds 0, 1, ...")
    ] = None,
    file: FileOption = None,
    data: DataOption = DataMode.auto,
    quick: QuickOption = False,
    scheduler: Annotated[str | None, typer.Option(help="A Dask scheduler's address.")] = None,
    out: Annotated[
        Path | None, typer.Option(help="The sweep's folder.", show_default="_runs/CHAPTER-sweep")
    ] = None,
) -> None:
    """Run a chapter over a grid. Vary a parameter with -g NAME A,B,C; fix one with -p NAME A."""
    from covidml.build.sweep import run_points
    from covidml.build.sweep_folder import check_sweep_folder
    from covidml.pages.sweep import summarise

    fixed, varied = pairs(context.args, "-p", "-g")
    given = {"data": data.value, "quick": quick} | parameters_in(file) | fixed
    points = _points(given.pop("grid", {}), varied, seeds)
    folder = out or Path("_runs", f"{chapter}-sweep")
    checked = [checked_parameters(chapter, given | point) for point in points]
    check_sweep_folder(folder, chapter)
    labels = _labels(chapter, points)
    jobs = [_job(chapter, *each, folder) for each in zip(points, labels, checked, strict=True)]
    errors = run_points(jobs, console, scheduler)
    runs = {job.folder: label for job, label in zip(jobs, labels, strict=True)}
    print(summarise(chapter, runs, errors, folder))
    console.print(f"See {folder / 'sweep.csv'} and {folder / 'sweep.png'}")
    if errors:
        failures = "\n".join(f"{runs[point]}: {error}" for point, error in errors.items())
        raise InputError(f"{len(errors)} of {len(jobs)} points failed.\n{failures}")


def _points(in_file: Any, typed: Mapping[str, str], seeds: int | None) -> list[dict[str, Any]]:
    """Every combination of the grid's values."""
    import yaml

    if not isinstance(in_file, dict):
        raise InputError("Under `grid:`, write lines of `name: [value, value]`.")
    grid = dict(in_file)
    for name, text in typed.items():
        try:
            grid[name] = yaml.safe_load(text if text.startswith("[") else f"[{text}]")
        except yaml.YAMLError:
            grid[name] = text
    if seeds:
        if "seed" in grid:
            raise InputError("Give the seeds once: with --seeds or in the grid.")
        grid["seed"] = list(range(seeds))
    if not grid:
        raise InputError("There is nothing to vary. Add `-g NAME A,B,C` or `--seeds N`.")
    for name, values in grid.items():
        if not (isinstance(values, list) and values):
            raise InputError(f"Expected a list of values for {name!r}, got {values!r}.")
        grid[name] = list({repr(value): value for value in values}.values())
    if (size := math.prod(map(len, grid.values()))) > MOST_POINTS:
        raise InputError(f"The grid has {size:,} points, and the limit is {MOST_POINTS:,}.")
    return [dict(zip(grid, values, strict=True)) for values in product(*grid.values())]


def _labels(chapter: str, points: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The points with files and folders by name alone, and numbered where two share a name."""
    from covidml.parameters import declared

    parameters = declared(notebook_of(chapter))
    labels = [dict(point) for point in points]
    for name in points[0]:
        if not (parameters[name].names_data or name == "runs"):
            continue
        paths = list(dict.fromkeys(point[name] for point in points if point[name]))
        for label in filter(lambda label: label[name], labels):
            path = Path(label[name])
            namesakes = [each for each in paths if Path(each).name == path.name]
            number = f" ({namesakes.index(label[name]) + 1})" if len(namesakes) > 1 else ""
            label[name] = path.name + number
    return labels


def _job(
    chapter: str,
    point: dict[str, Any],
    label: dict[str, Any],
    parameters: dict[str, Any],
    folder: Path,
) -> "Point":
    from covidml.build.cache import code_key, key_of
    from covidml.build.sweep import Point
    from covidml.parameters import declared

    notebook = notebook_of(chapter)
    sources = sources_of(chapter)
    if "runs" in parameters:
        sources += sorted(Path(parameters["runs"]).glob("*/run.json"))
    mode, public = _settled(parameters["data"])
    parameters = parameters | {"data": mode}
    named = [
        _identity(source, mode)
        for name, each in declared(notebook).items()
        if each.names_data and (source := parameters.get(name, each.default))
    ]
    cohorts = [*named, *public]
    words = re.sub(r"[^\w.]+", "-", " ".join(f"{name} {value}" for name, value in label.items()))
    name = f"{words[:60]}-{key_of([], point)[:6]}"
    key = key_of(sources, code_key(), parameters, cohorts)
    return Point(notebook, parameters, folder / name, key, cohorts=cohorts)


@cache
def _settled(asked: str) -> tuple[str, list[tuple[str, dict[str, str]]]]:
    """The mode for every point, and each public cohort's hashes in it. A twin has none."""
    from covidml.data import COHORTS
    from covidml.data.sources import prepare

    files = [] if asked == "synthetic" else prepare("auto")
    present = {file.file for file in files if file.present}
    public = [
        (name, {Path(source.file).name: source.sha256} if source.file in present else {})
        for name, source in COHORTS.items()
    ]
    if asked == "auto" and not present:
        return "synthetic", public
    if asked == "auto" and len(present) == len(files):
        return "real", public
    return asked, public


@cache
def _identity(source: str, data: str) -> tuple[str, dict[str, str]]:
    """What a cohort's files hold now, so that a resumed sweep never mixes in older data."""
    from covidml.data import load_cohort

    cohort = load_cohort(source, data=data)
    return cohort.name, dict(cohort.hashes)
