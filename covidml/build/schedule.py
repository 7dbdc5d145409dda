"""Chapters side by side, with progress in the terminal, skipping those already up to date."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from joblib import Parallel, cpu_count, delayed
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

from covidml.build.folders import check_replaceable, reuse
from covidml.errors import InputError

# Each chapter holds TensorFlow and its models, so memory bounds this before cores do.
AT_ONCE = min(max(cpu_count(), 2), 4)


@dataclass(frozen=True)
class Job:
    """One chapter to run. With a ``key``, a finished run under the same key is kept."""

    notebook: Path
    parameters: Mapping[str, Any]
    folder: Path
    key: str | None = None
    report: bool = False

    def reuse(self) -> bool:
        """Whether the folder now holds this job's run, so that there is no need to run it."""
        check_replaceable(self.folder, self.notebook.stem)
        return self.key is not None and reuse(self.folder, self.key)


def run_jobs(jobs: Sequence[Job], console: Console) -> None:
    """Run the jobs, starting in this order. One failure lets the others finish, then raises."""
    stale = []
    for job in jobs:
        if job.reuse():
            console.print(f"{job.notebook.stem}: up to date")
        else:
            stale.append(job)
    if not stale:
        return
    from covidml.build.execute import ChapterError, execute  # papermill is slow to import

    columns = TextColumn("{task.description}"), BarColumn(), TimeElapsedColumn()
    progress = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)

    def run(job: Job) -> str | None:
        chapter = job.notebook.stem
        console.print(f"{chapter}: running")
        task = progress.add_task(chapter, total=1)
        try:
            record = execute(
                job.notebook,
                job.parameters,
                job.folder,
                key=job.key,
                report=job.report,
                on_progress=lambda share: progress.update(task, completed=share),
            )
        except ChapterError as error:
            console.print(f"{chapter}: failed")
            return str(error)
        finally:
            progress.remove_task(task)
        console.print(f"{chapter}: done in {record['seconds']:.0f} s")
        return None

    # The work is in each notebook's own kernel, so threads are enough to wait on it.
    with progress:
        outcomes = Parallel(AT_ONCE, backend="threading", batch_size=1)(map(delayed(run), stale))
    if failures := [failure for failure in outcomes if failure]:
        raise InputError("\n".join(failures))
