"""The book's pages, put together from its sources and the runs, and rendered by Jupyter Book."""

import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from rich.text import Text

from covidml.build.cache import files_in
from covidml.build.replacing import KEPT, hashes_in, read_json, replace_files, write_json
from covidml.build.scratch import scratch
from covidml.build.shortages import shortage_in
from covidml.errors import InputError
from covidml.paths import BOOK, chapters, notebook_of

_RECORD = ".covidml.json"
_DOWNLOADS = """\
## Downloads

- {{download}}`The notebook <_downloads/{chapter}.ipynb>`, without outputs
"""


def check_replaceable(html: Path) -> None:
    """Refuse a link, and a folder of files that are neither a book nor a host's settings."""
    if html.is_symlink() or html.is_file():
        kind = "link" if html.is_symlink() else "file"
        raise InputError(f"{html} is a {kind}, where the book needs a folder: move it away.")
    if read_json(html / _RECORD) or (html / ".covidml-key").exists():  # the latter lists no files
        return
    if any(not path.name.startswith(".") and path.name != "CNAME" for path in html.glob("*")):
        raise InputError(f"{html} exists and is not a book that covidml built. Choose another.")


def is_current(html: Path, key: str) -> bool:
    """Whether the book in this folder was rendered from the sources that ``key`` stands for."""
    record = read_json(html / _RECORD)
    whole = all((html / name).exists() for name in record.get("files", {}))
    return whole and record.get("key") == key


def render(runs: Path, generated: Mapping[str, str | bytes], html: Path, key: str) -> None:
    """Render the book into ``html``. A warning is an error, and leaves the last book in place."""
    work = html.with_name(".jupyter-book")
    files = {path.relative_to(BOOK).as_posix(): path.read_bytes() for path in files_in(BOOK)}
    for name, content in {**generated, **_chapter_files(runs)}.items():
        files[name] = content.encode() if isinstance(content, str) else content
    _mirror(files, work)
    command = [
        "build",
        str(work / "source"),
        "--path-output",
        str(work),
        "-W",
        "--keep-going",
        "-q",
    ]
    result = subprocess.run(
        [sys.executable, "-c", "from jupyter_book.cli.main import main; main()", *command],
        capture_output=True,
        text=True,
    )
    if result.returncode:
        # Sphinx does not repeat the warnings of a page that it has cached.
        shutil.rmtree(work)
        if result.returncode < 0:
            raise InputError("Jupyter Book was killed, perhaps short of memory.")
        if shortage := shortage_in(result.stderr):
            raise InputError(shortage)
        problems = result.stderr.partition("Traceback")[0].strip() or result.stderr
        # Jupyter Book turns colour on, whatever the terminal.
        raise InputError(f"Jupyter Book could not render the book:\n{Text.from_ansi(problems)}")
    _install(work / "_build" / "html", html, key)


def _install(rendered: Path, html: Path, key: str) -> None:
    # Unfinished and kept files stay beside html/, as all that is in it gets published.
    with scratch(html.parent) as stage:
        shutil.copytree(rendered, stage, dirs_exist_ok=True)
        write_json(stage / _RECORD, {"key": key, "files": hashes_in(stage)})
        last = read_json(html / _RECORD).get("files", {})
        html.mkdir(exist_ok=True)
        replace_files(stage, html, record=_RECORD, last=last, kept=html.with_name(KEPT))


def _chapter_files(runs: Path) -> dict[str, str | bytes]:
    import nbformat  # slow to import, and a build with nothing to do never gets here

    from covidml.build.page import for_reading, one_figure_a_cell

    files: dict[str, str | bytes] = {}
    for chapter in chapters():
        files[f"_downloads/{chapter}.ipynb"] = notebook_of(chapter).read_bytes()
        downloads = _DOWNLOADS.format(chapter=chapter)
        for table in ("claims", "metrics"):
            content = (runs / chapter / f"{table}.csv").read_text(encoding="utf-8")
            if len(content.splitlines()) > 1:
                files[name := f"_downloads/{chapter}-{table}.csv"] = content
                downloads += f"- {{download}}`The {table} of this run <{name}>`, as CSV\n"
        page = for_reading(nbformat.read(runs / chapter / "notebook.ipynb", as_version=4))
        page.cells.append(nbformat.v4.new_markdown_cell(downloads, id="downloads"))
        files[f"{chapter}.ipynb"] = nbformat.writes(one_figure_a_cell(page))
    return files


def _mirror(files: Mapping[str, bytes], work: Path) -> None:
    """Write only what changed, so that Sphinx reads only those pages again."""
    source = work / "source"
    present = {path.relative_to(source).as_posix() for path in files_in(source)}
    changed = [
        name for name in files if name not in present or (source / name).read_bytes() != files[name]
    ]
    # Sphinx never deletes an output, so anything but an edit to prose starts it afresh.
    if present - files.keys() or not all(name.endswith(".md") for name in changed):
        shutil.rmtree(work, ignore_errors=True)
        changed = list(files)
    for name in changed:
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_bytes(files[name])
