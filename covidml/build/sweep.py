"""One notebook at many points, on this machine or on a Dask cluster."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from joblib import Parallel, delayed, parallel_config
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from covidml.build.cache import files_in
from covidml.build.execute import ChapterError, execute
from covidml.build.folders import staged
from covidml.build.schedule import AT_ONCE, Job
from covidml.errors import InputError
from covidml.paths import notebook_of


def run_points(jobs: Sequence[Job], console: Console, scheduler: str | None) -> dict[Path, str]:
    """Run the jobs that are not up to date. Returns the error of each that failed, by folder."""
    stale = [job for job in jobs if not job.up_to_date]
    console.print(f"{len(jobs)} points, of which {len(jobs) - len(stale)} are already done.")
    errors = {}
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with _backend(scheduler), Progress(*columns, console=console) as progress:
        results = Parallel(batch_size=1, return_as="generator_unordered")(
            delayed(_run_point)(position, job.notebook.stem, dict(job.parameters), job.key)
            for position, job in enumerate(stale)
        )
        for position, result in progress.track(results, len(stale), description="Points"):
            folder = stale[position].folder
            if isinstance(result, str):
                errors[folder] = result
                continue
            with staged(folder, stale[position].notebook.stem) as stage:
                (stage / "models").mkdir()
                for name, content in result.items():
                    (stage / name).write_bytes(content)
    return errors


def _run_point(
    position: int, chapter: str, parameters: dict[str, object], key: str
) -> tuple[int, dict[str, bytes] | str]:
    """A run's files, or its error. They travel by value, as a worker may have another disk."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        try:
            execute(notebook_of(chapter), parameters, folder, key=key, report=True)
        except ChapterError as error:
            return position, str(error)
        return position, {
            path.relative_to(folder).as_posix(): path.read_bytes() for path in files_in(folder)
        }


@contextmanager
def _backend(scheduler: str | None) -> Iterator[None]:
    if scheduler is None:
        # The work is in each notebook's own kernel, so threads are enough to wait on it.
        with parallel_config("threading", n_jobs=AT_ONCE):
            yield
        return
    try:
        from distributed import Client

        client = Client(scheduler, timeout=10)
    except ImportError:
        raise InputError('A cluster needs the Dask extra: pip install ".[dask]".') from None
    except (OSError, ValueError) as error:
        raise InputError(f"No Dask scheduler answers at {scheduler}: {error}") from None
    with client, parallel_config("dask", n_jobs=-1):
        yield
