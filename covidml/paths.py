"""Where the notebooks and the book's sources are, in a checkout or an installed wheel."""

from pathlib import Path

from covidml.errors import unknown

PACKAGE = Path(__file__).parent
_SOURCES = PACKAGE / "_sources" if (PACKAGE / "_sources").is_dir() else PACKAGE.parent
BOOK = _SOURCES / "book"
REFERENCE = BOOK / "reference"
NOTEBOOKS = _SOURCES / "notebooks"


def chapters() -> list[str]:
    """The name of every notebook, in the order of the table of contents."""
    contents = (BOOK / "_toc.yml").read_text(encoding="utf-8")
    names = sorted(path.stem for path in NOTEBOOKS.glob("*.ipynb"))
    return sorted(names, key=lambda name: contents.find(f"file: {name}\n"))


def notebook_of(chapter: str) -> Path:
    """The notebook behind a chapter."""
    if chapter not in chapters():
        raise unknown("chapter", chapter, chapters())
    return NOTEBOOKS / f"{chapter}.ipynb"


def claims_of(chapter: str) -> Path:
    """Where a paper's chapter keeps what was printed. Other chapters have no such file."""
    return BOOK / "claims" / f"{chapter}.yml"


def sources_of(chapter: str) -> list[Path]:
    """A chapter's own files, an edit to any of which outdates its runs."""
    return [path for path in (notebook_of(chapter), claims_of(chapter)) if path.exists()]
