"""One notebook at many points, on this machine or on a Dask cluster."""

import json
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from tempfile import gettempdir
from typing import Any

from joblib import Parallel, delayed
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from covidml.build.cache import files_in
from covidml.build.execute import ChapterError, execute
from covidml.build.folders import staged
from covidml.build.schedule import AT_ONCE, Job
from covidml.build.scratch import scratch
from covidml.errors import InputError
from covidml.paths import notebook_of

WAIT_SECONDS = 10

# A run's files, or its error. They travel by value, as a worker may have another disk.
_Result = dict[str, bytes] | str
_Results = Generator[tuple["Point", _Result], None, None]


@dataclass(frozen=True)
class Point(Job):
    """A job whose key stands for these cohorts: each a name, and its files' hashes."""

    cohorts: Sequence[tuple[str, dict[str, str]]] = ()


def run_points(points: Sequence[Point], console: Console, scheduler: str | None) -> dict[Path, str]:
    """Run the points that are not up to date. Returns the error of each that failed, by folder."""
    stale = [point for point in points if not point.reuse()]
    console.print(f"{len(points)} points, of which {len(points) - len(stale)} are already done.")
    if not stale:
        return {}
    errors = {}
    results = _on_cluster(stale, scheduler) if scheduler else _on_this_machine(stale)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with closing(results), Progress(*columns, console=console) as progress:
        for point, result in progress.track(results, len(stale), description="Points"):
            if isinstance(result, str):
                errors[point.folder] = result
            elif others := _other_data(point, json.loads(result["run.json"])):
                errors[point.folder] = others
            else:
                _store(point, result)
    return errors


def _other_data(point: Point, record: dict[str, Any]) -> str | None:
    """The error of a run that read other patients than those that its key stands for."""
    for cohort in record["cohorts"]:
        if (cohort["name"], cohort["hashes"]) not in point.cohorts:
            return (
                f"{record['chapter']}: this point ran on other data than the sweep began with "
                f"({cohort['title']}), so it was dropped. Give every worker the same files."
            )
    return None


def _store(point: Point, files: dict[str, bytes]) -> None:
    with staged(point.folder, point.notebook.stem) as stage:
        (stage / "models").mkdir()
        for name, content in files.items():
            (stage / name).parent.mkdir(parents=True, exist_ok=True)
            (stage / name).write_bytes(content)


def _task(point: Point) -> tuple[str, dict[str, Any], str | None]:
    """What `_run_point` needs, with no path to this machine's notebooks."""
    return point.notebook.stem, dict(point.parameters), point.key


def _run_point(chapter: str, parameters: dict[str, Any], key: str | None) -> _Result:
    with scratch(Path(gettempdir()), "covidml-point-") as folder:
        try:
            execute(notebook_of(chapter), parameters, folder, key=key, report=True)
        except ChapterError as error:
            return str(error)
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files_in(folder)}


def _on_this_machine(points: Sequence[Point]) -> _Results:
    # The work is in each notebook's own kernel, so threads are enough to wait on it.
    threads = Parallel(AT_ONCE, backend="threading", batch_size=1, return_as="generator_unordered")
    yield from threads(map(delayed(lambda point: (point, _run_point(*_task(point)))), points))


def _on_cluster(points: Sequence[Point], scheduler: str) -> _Results:
    """Through Dask's own client: joblib would run a cluster of one thread's work here."""
    try:
        from distributed import Client, as_completed

        client = Client(scheduler, timeout=WAIT_SECONDS)
    except ImportError:
        raise InputError('A cluster needs the Dask extra: pip install ".[dask]".') from None
    except (OSError, ValueError) as error:
        raise InputError(f"No Dask scheduler answers at {scheduler}: {error}") from None
    with client:
        # Submitted first, as a cluster may start workers only when there is work.
        waiting = {client.submit(_run_point, *_task(each), pure=False): each for each in points}
        try:
            client.wait_for_workers(1, timeout=WAIT_SECONDS)
        except TimeoutError:
            raise InputError(f"The Dask scheduler at {scheduler} has no worker.") from None
        for future in as_completed(waiting):
            point = waiting.pop(future)
            try:
                result = future.result()
            except Exception as error:  # A worker that died, filled its disk or lacks covidml.
                result = f"{point.notebook.stem}: the worker failed: {error!r}"
            yield point, result
