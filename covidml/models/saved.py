"""A model with all that is needed to use it on other patients."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal, Self

import numpy as np
import pandas as pd

from covidml.data import VARIABLES, Cohort
from covidml.data.disclosure import FEWEST
from covidml.data.units import conversions
from covidml.errors import InputError, unknown
from covidml.models.export import NotExportable, export
from covidml.models.extremes import without_outer_splits
from covidml.models.model_file import ModelFile, Provenance, library_versions
from covidml.models.shipped import find_model
from covidml.models.step_classifier import StepClassifier
from covidml.models.steps import Scale, run
from covidml.models.use import Prepared, Rules, by_patient, training_ranges


def output_of(estimator: Any, rows: Any) -> np.ndarray:
    """The probability of the outcome, or the score of an estimator that gives none."""
    if hasattr(estimator, "predict_proba"):
        return estimator.predict_proba(rows)[:, 1]
    return estimator.decision_function(rows)


@dataclass(frozen=True, kw_only=True)
class SavedModel:
    """A fitted estimator, with its inputs, the outcome that it predicts and the rules of its use.

    Attributes
    ----------
    estimator
        A fitted scikit-learn estimator that takes a DataFrame of the inputs. It is the bare
        arithmetic: `score` applies the rules.
    name, title, chapter
        The file's stem, how prose names the model, and the chapter that made it.
    outcome
        The only outcome that it may be scored against.
    inputs
        Canonical variables, in the estimator's order, as a dict from name to the unit that the
        estimator takes. A list of names stands for their own units.
    output
        ``"risk"`` for a probability of the outcome, ``"score"`` for what only ranks patients.
    required, rules
        The inputs that may not be missing, and what else it asks of a patient.
    trained_on
        The cohorts that it, or the paper that it is typed from, saw.
    typed
        Whether it is typed from a paper, as one that was trained on nothing is.
    data, quick
        What its patients were to the paper, and whether its training was cut short.
    threshold
        The output from which a patient is called positive, where the model has one.
    headline
        Whether this is the paper's main model.
    remarks, versions
        What else its user should know, and the libraries that it was made with.
    """

    estimator: Any
    name: str
    title: str
    chapter: str
    outcome: Literal["death", "icu"]
    inputs: Any
    output: Literal["risk", "score"]
    required: Collection[str] = ()
    rules: Rules = field(default_factory=Rules, repr=False)
    trained_on: tuple[str, ...] = ()
    typed: bool = False
    data: Literal["original", "stand-in", "synthetic"]
    quick: bool = False
    threshold: float | None = None
    headline: bool = False
    remarks: tuple[str, ...] = ()
    versions: Mapping[str, str] = field(default_factory=library_versions)

    def __post_init__(self) -> None:
        checks: list[tuple[str, Collection[str], Collection[str]]] = [
            ("outcome", [self.outcome], ["death", "icu"]),
            ("output", [self.output], ["risk", "score"]),
            ("kind of data", [self.data], ["original", "stand-in", "synthetic"]),
            ("variable", self.inputs, VARIABLES.index),
            ("input", [*self.required, *self.rules.ranges], self.inputs),
        ]
        for kind, names, known in checks:
            for name in names:
                if name not in known:
                    raise unknown(kind, name, known)
        units = VARIABLES["unit"][list(self.inputs)].to_dict()
        for name, unit in self.inputs.items() if isinstance(self.inputs, dict) else ():
            if unit not in conversions()[name]:
                raise unknown(f"unit of {name}", unit, conversions()[name])
            units[name] = unit
        object.__setattr__(self, "inputs", units)
        object.__setattr__(self, "required", tuple(self.required))
        if self.typed or not self.trained_on:
            # What a paper printed owes nothing to this run's patients or its haste.
            for name, value in {"typed": True, "data": "original", "quick": False}.items():
                object.__setattr__(self, name, value)

    @property
    def key(self) -> str:
        """Its name among all the book's models."""
        return f"{self.chapter}/{self.name}"

    @property
    def cautions(self) -> list[str]:
        """What its user should know of where it came from."""
        sentences = {
            "It was trained on synthetic patients, so its numbers mean nothing clinically.": (
                self.data == "synthetic"
            ),
            "It comes from a quick run, so it is only partly trained.": self.quick,
            "It has no ranges, so it does not know when a value is beyond those it learnt from.": (
                not self.typed and not self.rules.ranges
            ),
        }
        return [*(sentence for sentence, applies in sentences.items() if applies), *self.remarks]

    @property
    def to_its_units(self) -> Scale:
        """From the variables' own units, which rows and rules are in, to the estimator's."""
        factors, offsets, _ = np.array([conversions()[n][u] for n, u in self.inputs.items()]).T
        return Scale(factors=1 / factors, offsets=-offsets / factors)

    def with_rules(self, **changes: Any) -> Self:
        """A copy with these of its `Rules` changed."""
        return replace(self, rules=Rules(**dict(self.rules) | changes))

    def within(self, training_rows: pd.DataFrame) -> Self:
        """A copy that holds its inputs to the range of these rows. A typed model has no range."""
        if self.typed:
            return self.with_rules(ranges={})
        rows = training_rows.reindex(columns=list(self.inputs))
        patients = by_patient(rows.notna()).any().sum()
        if sparse := patients.index[patients.between(1, FEWEST - 1)].tolist():
            raise NotExportable(
                f"It would hold the values of the few patients who have {', '.join(sparse)}."
            )
        return self.with_rules(ranges=training_ranges(rows))

    def as_saved(self) -> Self:
        """The model just as its file will give it back. Raises `NotExportable` if none can."""
        inputs = list(self.inputs)
        steps = export(self.estimator, inputs)
        ends = [
            self.rules.ranges.get(name, VARIABLES.loc[name, ["low", "high"]]) for name in inputs
        ]
        low, high = self.to_its_units.run(np.array(ends, dtype=float).T)
        if self.rules.ranges:
            steps = without_outer_splits(steps, np.array([low, high, np.nan * low]))
        one_gap_each = np.where(np.eye(len(inputs)), np.nan, high)
        unfilled = np.compress(np.isnan(run(steps, one_gap_each)[:, 0]), inputs).tolist()
        return replace(
            self.with_rules(fewest_inputs=self.rules.fewest_of(inputs)),
            estimator=StepClassifier(inputs=inputs, steps=steps),
            required=dict.fromkeys([*self.required, *unfilled]),
        )

    def rows_of(self, cohort: Cohort) -> pd.DataFrame:
        """Each patient's first values from around admission, of all that the model reads."""
        return self.rules.rows_of(cohort, self.inputs)

    def prepare(self, rows: pd.DataFrame) -> Prepared:
        """The inputs that `score` goes by, with its reasons and notes."""
        return self.rules.prepare(rows, list(self.inputs), self.required)

    def score(self, rows: pd.DataFrame) -> pd.DataFrame:
        """Score model rows by the model's rules, keeping their index.

        The result has the ``risk`` or ``score`` (as `output` says), the number of inputs that
        were ``filled`` in, a ``reason``, which is empty unless the row has no result, and a
        ``note`` of the values that were worked out or held at an edge.
        """
        inputs, reason, note = self.prepare(rows)
        scored = (reason == "").to_numpy()
        result = np.full(len(rows), np.nan)
        if scored.any():
            result[scored] = output_of(self.estimator, self.to_its_units.run(inputs[scored]))
        filled = inputs.isna().sum(axis=1).where(scored, 0)
        return pd.DataFrame({self.output: result, "filled": filled, "reason": reason, "note": note})

    def to_file(self) -> ModelFile:
        """The content of its file."""
        saved = self.as_saved()
        provenance = Provenance(**{name: getattr(saved, name) for name in Provenance.model_fields})
        same = ModelFile.model_fields.keys() - {"format_version", "provenance", "steps"}
        fields = {name: getattr(saved, name) for name in same}
        return ModelFile(**fields, provenance=provenance, steps=saved.estimator.steps)

    def save(self, path: str | Path) -> None:
        """Write it as JSON, which holds no code and no patient's row."""
        self.to_file().write(Path(path))


def load_model(path: str | Path) -> SavedModel:
    """Read a model file, or the model that ships under a name such as ``"pooled"``."""
    file = find_model(path)
    fields = dict(ModelFile.read(file))
    del fields["format_version"]
    estimator = StepClassifier(inputs=list(fields["inputs"]), steps=fields.pop("steps"))
    provenance = dict(fields.pop("provenance"))
    try:
        return SavedModel(estimator=estimator, **fields, **provenance)
    except InputError as error:
        raise InputError(f"{file} cannot be used. {error}") from None
