"""Which chapters run, in what order, and under which cache keys."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from covidml.build.cache import code_key, key_of
from covidml.build.folders import read_record
from covidml.build.schedule import Job
from covidml.parameters import declared
from covidml.paths import BOOK, chapters, notebook_of, sources_of


def plan(parameters: Mapping[str, Any], data_hashes: list[str], runs: Path) -> list[list[Job]]:
    """Two waves of jobs: a chapter with a ``runs`` parameter reads the others, so it goes after."""
    shared = code_key(), dict(parameters), data_hashes

    def job(chapter: str, *keys_read: str | None, **more: str) -> Job:
        key = key_of(sources_of(chapter), shared, keys_read)
        known = declared(notebook_of(chapter))
        own = {name: value for name, value in parameters.items() if name in known}
        return Job(notebook_of(chapter), own | more, runs / chapter, key)

    readers = [chapter for chapter in chapters() if "runs" in declared(notebook_of(chapter))]
    first = [job(chapter) for chapter in chapters() if chapter not in readers]
    keys = [each.key for each in first]
    second = [job(chapter, *keys, runs=str(runs.resolve())) for chapter in readers]
    # Longest first, or one core would idle while the other finishes it.
    return [sorted(first, key=_recorded_seconds, reverse=True), second]


def _recorded_seconds(job: Job) -> float:
    return float(read_record(BOOK / "reference" / job.folder.name).get("seconds", 0))
