"""One notebook, executed by papermill into a run's folder."""

import logging
import os
import subprocess
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import nbformat
import papermill
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient.exceptions import DeadKernelError

from covidml.build.concealing import conceal_folders
from covidml.build.folders import read_record, staged, write_record
from covidml.build.report import report_html
from covidml.build.shortages import shortage_in
from covidml.errors import InputError

# Chapters run one to a core, and tiny models gain nothing from threads.
_ONE_THREAD = dict.fromkeys(
    [
        *("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "NUMBA_NUM_THREADS"),
        *("TF_NUM_INTRAOP_THREADS", "TF_NUM_INTEROP_THREADS"),
    ],
    "1",
)

logging.getLogger("papermill").setLevel(logging.CRITICAL)  # its errors come as exceptions too


class ChapterError(InputError):
    """A notebook that did not run to its end."""


class _ThisInterpreter(AsyncKernelManager):
    """Starts the interpreter that runs covidml, whatever kernels the machine has registered."""

    def __init__(self, **options: Any) -> None:
        super().__init__(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]), **options)

    async def start_kernel(self, **options: Any) -> None:  # type: ignore[override]
        # A cell's output reaches the notebook; what is left is the kernel's own chatter.
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        environment = os.environ | _ONE_THREAD
        if data := environment.get("COVIDML_DATA"):  # the kernel starts in another folder
            environment["COVIDML_DATA"] = str(Path(data).absolute())
        await super().start_kernel(**options | quiet | {"env": environment})


def execute(
    notebook: Path,
    parameters: Mapping[str, Any],
    folder: Path,
    *,
    key: str | None = None,
    report: bool = False,
    on_progress: Callable[[float], None] = lambda share: None,
) -> dict[str, Any]:
    """Run a notebook, replace the run in ``folder`` if it succeeds, and return its record.

    ``key`` is kept in the record for the cache. ``on_progress`` hears the share of cells done.
    """
    started = time.perf_counter()
    source = nbformat.read(notebook, as_version=4)
    with staged(folder, notebook.stem) as stage:
        try:
            executed = papermill.execute_notebook(
                source,
                None,
                parameters={**parameters, "out": "."},
                kernel_name="python3",
                kernel_manager_class=_ThisInterpreter,
                resources={"metadata": {"path": str(stage)}},
                progress_bar=False,
                request_save_on_cell_execute=False,
                on_cell_executed=lambda cell_index, **_: on_progress(
                    cell_index / len(source.cells)
                ),
            )
        except papermill.PapermillExecutionError as error:
            raise ChapterError(_explain(notebook.stem, error)) from None
        except RuntimeError as error:
            # A kernel that dies as it starts has no error class of its own.
            if not (isinstance(error, DeadKernelError) or "Kernel died" in str(error)):
                raise
            raise ChapterError(f"{notebook.stem}: Python died, perhaps short of memory.") from None
        record = read_record(stage)
        if not record:
            raise ChapterError(f"{notebook.stem} ended without calling `chapter.finish`.")
        record |= {"seconds": round(time.perf_counter() - started, 1), "key": key}
        write_record(stage, record)
        # Without `out`, so that executing it again in this folder leaves this run as it is.
        conceal_folders(executed, parameters, folder)
        nbformat.write(executed, stage / "notebook.ipynb")
        if report:
            (stage / "report.html").write_text(report_html(executed), encoding="utf-8")
    return record


def _explain(chapter: str, error: papermill.PapermillExecutionError) -> str:
    if "".join(error.traceback).startswith("InputError: "):  # as its subclasses render too
        return f"{chapter}: {error.evalue}"
    if shortage := shortage_in(f"{error.ename}: {error.evalue}"):
        return f"{chapter}: {shortage}"
    if not error.traceback and error.ename == "CellExecutionError":  # papermill's stand-in
        return f"{chapter}: Python failed and could not say why, perhaps short of memory."
    cell = "\n".join(f"    {line}" for line in error.source.splitlines()[:12])
    return f"{chapter} failed in cell {error.exec_count}: {error.ename}: {error.evalue}\n{cell}"
