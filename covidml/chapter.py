"""A notebook's hold on its run: checked parameters, cohorts, claims and the run's folder."""

import ast
import math
import sys
import time
import warnings
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd
from IPython.display import Markdown, display

from covidml.build.cache import versions
from covidml.build.folders import check_replaceable, staged, write_record
from covidml.claims import Ledger, Paper, data_kind
from covidml.claims.ledger import COLUMNS
from covidml.cohorts import admission_values
from covidml.data import Cohort, load_cohort
from covidml.data.disclosure import exempt, is_hidden, protect
from covidml.display.output import plain, restart_numbering, say, show_table
from covidml.display.screening import screened_text
from covidml.display.style import use_style
from covidml.display.summary import data_statement, summary_box
from covidml.evaluation.estimate import Estimate
from covidml.models.export import NotExportable
from covidml.models.saved import SavedModel
from covidml.parameters import declared, validated
from covidml.paths import claims_of, notebook_of

_METRIC_COLUMNS = ["protocol", "model", "cohort", "metric", "value", "low", "high"]


class Chapter:
    """Start a chapter's run, in the cell after its parameters: ``Chapter(name, globals())``.

    The parameters are checked and given their types, however the notebook was started. Nothing
    is written until `finish`.

    Attributes
    ----------
    paper
        What the paper printed, in a paper's chapter.
    claims
        The ledger of its claims, once the first cohort is loaded.
    """

    paper: Paper
    claims: Ledger

    def __init__(self, name: str, namespace: dict[str, Any]) -> None:
        self.name = name
        self._started = time.perf_counter()
        self._declared = declared(notebook_of(name))
        names = [*self._declared, *_injected_names(namespace.get("In", []))]
        self.parameters = validated(self._declared, {key: namespace[key] for key in names})
        namespace.update(self.parameters)
        self._folder = Path(self.parameters.pop("out") or Path("_runs", name))
        check_replaceable(self._folder, name)
        self._namespace = namespace
        if (claims_file := claims_of(name)).exists():
            self.paper = Paper.read(claims_file, self._declared.values())
        self._cohorts: list[Cohort] = []
        self._metrics: list[tuple[Any, ...]] = []
        self._models: dict[str, SavedModel] = {}
        # pooch imports tqdm, which asks for widgets for a bar that no page shows.
        warnings.filterwarnings("ignore", "IProgress not found")
        protect(self._cohorts)
        use_style()
        restart_numbering()
        self._box = display(Markdown(""), display_id=True)

    @property
    def data(self) -> str:
        """``original``, ``stand-in`` or ``synthetic``: what the chapter's patients are."""
        return data_kind(self.name, *(self._cohorts[:1] if self._has_paper else self._cohorts))

    @property
    def _has_paper(self) -> bool:
        return hasattr(self, "paper")

    @property
    def _changed(self) -> list[str]:
        return self.paper.changed(self._namespace) if self._has_paper else []

    def load(self, source: str, *, for_scoring: bool = False) -> Cohort:
        """A cohort, by name or path. The first is the chapter's own, and must meet its needs."""
        cohort = load_cohort(source, data=self.parameters["data"], for_scoring=for_scoring)
        if self._has_paper and not self._cohorts:
            cohort.require(**self.paper.needs)
            quick = self.parameters["quick"]
            self.claims = Ledger(
                self.name, self.paper, cohort, quick=quick, parameters=self._namespace
            )
        if all((each.name, each.hashes) != (cohort.name, cohort.hashes) for each in self._cohorts):
            self._cohorts.append(cohort)
        protect(self._cohorts)
        self._show_summary()
        return cohort

    def record(
        self, protocol: str, model: str, metric: str, estimate: Estimate, cohort: str = ""
    ) -> None:
        """Add a row to ``metrics.csv``. The cohort is the chapter's own unless named."""
        if is_hidden(estimate):
            estimate = Estimate(math.nan, math.nan, math.nan)
        self._metrics.append((protocol, model, cohort or self._cohorts[0].name, metric, *estimate))

    def keep(self, model: SavedModel, rows: pd.DataFrame | None = None) -> SavedModel:
        """Add a model to ``models/``, and return it as its file will give it back.

        It holds its inputs to the range of its training ``rows``: by default, the admission values
        of the cohorts that it was trained on. If no file can hold it, the page says why.
        """
        sources = {each.name: each for each in self._cohorts if each.name in model.trained_on}
        if rows is None and sources:
            values = {name: admission_values(each, model.inputs) for name, each in sources.items()}
            rows = pd.concat(values, names=["cohort"])
        model = replace(model, quick=self.parameters["quick"])
        try:
            self._models[model.name] = (model if rows is None else model.within(rows)).as_saved()
        except NotExportable as cause:
            say(f"**{plain(model.title)} was evaluated, but not saved.** {cause}")
            return model
        return self._models[model.name]

    def show_parameters(self) -> None:
        """The table of this run's parameters."""
        stated = self.paper.settings if self._has_paper else {}
        rows = [
            (key, str(value), self._declared[key].help, key in stated)
            for key, value in self._public_parameters().items()
        ]
        table = pd.DataFrame(rows, columns=["Parameter", "This run", "Meaning", "Set by the paper"])
        table = table if self._has_paper else table.iloc[:, :-1]
        with exempt():
            show_table(table, "The parameters of this run.", index=False)

    def finish(self, finding: str) -> None:
        """Write the run's folder, and put the finding (plain text) in the box at the top."""
        finding = screened_text(" ".join(finding.split()))
        claims = self.claims.table() if self._has_paper else pd.DataFrame(columns=COLUMNS)
        metrics = pd.DataFrame(self._metrics, columns=_METRIC_COLUMNS)
        with staged(self._folder, self.name) as stage:
            claims.to_csv(stage / "claims.csv", index=False, float_format="%.10g")
            metrics.to_csv(stage / "metrics.csv", index=False, float_format="%.10g")
            (stage / "models").mkdir()
            for name, model in self._models.items():
                model.save(stage / "models" / f"{name}.json")
            write_record(stage, self._record(finding))
        self._show_summary(finding, claims if self._has_paper else None)

    def _public_parameters(self) -> dict[str, Any]:
        """The parameters, with files and folders by name alone: a page holds no local path."""
        return {
            key: Path(value).name
            if value and (self._declared[key].names_data or key == "runs")
            else value
            for key, value in self.parameters.items()
        }

    def _record(self, finding: str) -> dict[str, Any]:
        return {
            "chapter": self.name,
            "finding": finding,
            "data": self.data,
            "cohorts": [
                {
                    "name": cohort.name,
                    "title": cohort.title,
                    "patients": len(cohort.patients),
                    "synthetic": cohort.synthetic,
                    "hashes": dict(cohort.hashes),
                }
                for cohort in self._cohorts
            ],
            "parameters": self._public_parameters(),
            "versions": versions(),
            "interpreter": sys.executable,
            "seconds": round(time.perf_counter() - self._started, 1),
        }

    def _show_summary(self, finding: str = "", claims: pd.DataFrame | None = None) -> None:
        quick, kind = self.parameters["quick"], self.data if self._has_paper else None
        changed = [] if quick else self._changed
        data = data_statement(self._cohorts, kind, quick=quick, changed=changed)
        caution = quick or bool(changed) or any(each.synthetic for each in self._cohorts)
        box = summary_box(data, finding, claims, caution=caution)
        if self._box:  # None outside a notebook
            self._box.update(Markdown(box))


def _injected_names(history: list[str]) -> list[str]:
    """The names that papermill was given. It only warns of one that the notebook lacks."""
    injected = [cell for cell in history if cell.startswith("# Parameters\n")]
    lines = [line for cell in injected[-1:] for line in ast.parse(cell).body]
    return [ast.unparse(line.targets[0]) for line in lines if isinstance(line, ast.Assign)]
