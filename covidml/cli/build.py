"""``covidml build``: every chapter, then the book."""

from pathlib import Path
from typing import Annotated

import typer

from covidml.cli.options import DataMode, DataOption, QuickOption, console
from covidml.paths import BOOK


def build(
    data: DataOption = DataMode.auto,
    quick: QuickOption = False,
    seed: Annotated[int, typer.Option(min=0, max=2**31 - 1, help="Of every chapter.")] = 0,
    out: Annotated[Path, typer.Option(help="Where html/ and runs/ go.")] = Path("_build"),
) -> None:
    """Run the chapters that are out of date, and render the book."""
    from covidml.build import book
    from covidml.build.cache import files_in, key_of
    from covidml.build.folders import read_record
    from covidml.build.plan import plan
    from covidml.build.schedule import run_jobs
    from covidml.build.scratch import clear_leftovers

    runs, html = out / "runs", out / "html"
    book.check_replaceable(html)
    clear_leftovers(out)
    mode, hashes = settle_data(data)
    waves = plan({"data": mode, "quick": quick, "seed": seed}, hashes, runs)
    for jobs in waves:
        run_jobs(jobs, console)
    key = key_of(
        files_in(BOOK), {job.folder.name: read_record(job.folder) for jobs in waves for job in jobs}
    )
    if not book.is_current(html, key):
        from covidml.pages import generate

        console.print("Rendering the book")
        book.render(runs, generate(runs), html, key)
    console.print(f"Open {html / 'index.html'}")


def settle_data(asked: DataMode) -> tuple[str, list[str]]:
    """Fetch once for all chapters. Returns the mode that they run in, and the files' hashes."""
    from covidml.data.sources import prepare

    if asked is DataMode.synthetic:
        console.print("Building on synthetic twins, which test no claim.")
        return "synthetic", []
    files = prepare(asked.value)
    hashes = [file.sha256 for file in files if file.present]
    if absent := sorted({file.cohort for file in files if not file.present}):
        console.print(
            f"No file could be had for {', '.join(absent)} (`covidml data` says why). "
            "Building on their synthetic twins, which test no claim."
        )
        return "auto" if hashes else "synthetic", hashes
    return "real", hashes
