"""Outputs get passed on, and a folder's name can tell of a ward or a study, so none holds one."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from nbformat import NotebookNode
from papermill.translators import translate_parameters

# No such folder exists, so a stored notebook stops at it. A bare name could be another table's.
_FOLDER = "<folder>"
# From a root at the start of a word to the last separator. A folder's name may hold spaces.
_FOLDERS = re.compile(r"""(?<![^\s'"(\[=])(?:[A-Za-z]:)?[/\\]+(?:[^/\\\n]*[^/\\\s'"][/\\]+)+""")


def without_folders(text: str) -> str:
    """The text with each absolute path cut down to its last name.

    >>> without_folders("There is no file /Ward 7/a.csv, which the mapping '/my/b.yml' names.")
    "There is no file <folder>/a.csv, which the mapping '<folder>/b.yml' names."
    """
    return _FOLDERS.sub(f"{_FOLDER}/", text)


def conceal_folders(executed: NotebookNode, parameters: Mapping[str, Any], folder: Path) -> None:
    """Ready an executed notebook to be stored in ``folder``, with these as its parameters."""
    stored = {name: _stored(value, folder) for name, value in parameters.items()}
    executed.metadata.papermill.update(parameters=stored, input_path=None)
    for cell in executed.cells:
        if "injected-parameters" in cell.metadata.get("tags", []):
            cell.source = translate_parameters("python3", "python", stored)
        for output in cell.get("outputs", []):
            if output.output_type == "stream":
                output.text = without_folders(output.text)


def _stored(value: Any, folder: Path) -> Any:
    if not (isinstance(value, str) and Path(value).is_absolute()):
        return value
    if Path(value) in folder.resolve().parents:
        return os.path.relpath(value, folder.resolve())  # dots alone, which name nothing
    return f"{_FOLDER}/{Path(value).name}"
