"""The calculator's form, its results and the models behind them, from what the chapters saved."""

import gzip
import json
from decimal import ROUND_CEILING, ROUND_FLOOR, Context
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from jinja2 import StrictUndefined, Template

from covidml.cohorts import first_values
from covidml.data import OUTCOMES, VARIABLES, label, load_cohort, of_kind
from covidml.data.tables.audit import OUTCOME_WORDS
from covidml.data.units import Conversion, conversions, units_of
from covidml.data.variables import MEASURED
from covidml.display.tables import scrolling, table_html
from covidml.models import SavedModel, load_model
from covidml.models.shipped import model_files
from covidml.pages.model_cards import elsewhere, is_rule, needs, origin
from covidml.pages.results import Results

_GROUPS = {
    "The patient": ("trait", "code"),
    "Vital signs": ("vital",),
    "Main tests": ("main test",),
    "Further tests": ("marker", "swab"),
    "Symptoms": ("symptom",),
    "History": ("history",),
}
_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r"})
_FEW_INPUTS = 10  # The tests of the main models with no more inputs come first in the form.
# Between them, these twins have the variables that the chapters train on.
_EXAMPLE_TWINS = ("tongji", "stonybrook", "ictcf", "montefiore")
_FEW_TESTS = ("age", "sex", "spo2", "heart_rate", "crp", "ldh", "lymphocyte_percent")


def files(runs: Path) -> dict[str, str]:
    """The page's body, and the script that holds its models."""
    results = Results.read(runs)
    saved = [load_model(path) for path in model_files(runs)]
    programs = [_program(model, results.metrics) for model in saved]

    inputs = list(dict.fromkeys(name for model in saved for name in model.inputs))
    used = VARIABLES[VARIABLES.index.isin([name for each in programs for name in each["reads"]])]
    small = [model for model in saved if model.headline and len(model.inputs) <= _FEW_INPUTS]
    is_main = used.index.isin([name for model in small for name in model.inputs])
    kind = used["kind"].mask(is_main & (used["kind"] == "marker"), "main test")
    typical, examples = _made_up_patients(inputs)
    source = Path(__file__).with_suffix(".html").read_text(encoding="utf-8")
    body = Template(source, autoescape=True, trim_blocks=True, undefined=StrictUndefined).render(
        synthetic=any(model.data == "synthetic" for model in saved),
        quick=any(model.quick for model in saved),
        groups={
            title: [_field(name) for name in used.index[kind.isin(kinds)]]
            for title, kinds in _GROUPS.items()
        },
        outcomes=OUTCOMES,
        examples=examples,
        cards=[_card(model, results.metrics) for model in saved],
    )
    return {
        "_generated/calculator.md": f"```{{raw}} html\n{body}\n```\n",
        "_extra/calculator/models.js": _script(models=programs, typical=typical, examples=examples),
    }


def _script(**content: Any) -> str:
    text = json.dumps(content, separators=(",", ":"), allow_nan=False)
    packed = gzip.compress(text.encode(), compresslevel=6, mtime=0)
    # Seven bits to a character, where base64 has six: these models are most of the page.
    bits = np.unpackbits(np.frombuffer(packed, np.uint8))
    sevens = np.pad(bits, (0, -len(bits) % 7)).reshape(-1, 7)
    letters = (np.packbits(sevens, axis=1) >> 1).tobytes().decode("ascii")
    return f'const PACKED_MODELS = "{letters.translate(_ESCAPES)}";\n'


def _program(model: SavedModel, metrics: pd.DataFrame) -> dict[str, Any]:
    """What the browser needs to run a model: much of its file, and how to word its output."""
    inputs, last = list(model.inputs), model.estimator.steps[-1].kind
    offsets = metrics.query("model == @model.key and metric == 'logit_offset'")["value"].dropna()
    file = model.to_file()
    file = file.model_copy(update={"steps": [model.to_its_units, *file.steps]})
    return file.model_dump(mode="json", include={"required", "rules", "steps"}) | {
        "key": model.key,
        "inputs": inputs,
        "results": [name for name in inputs if name in of_kind(*MEASURED)],
        "asks": [*inputs, *model.rules.sources(inputs), "age"],
        "reads": model.rules.reads(inputs),
        "scale": last if last in ("points", "flag") else model.output,
        "gaps": "These earn no point" if last == "points" else "It filled in",
        "offsets": [offsets.min(), offsets.max()] if len(offsets) else [],
    }


def _card(model: SavedModel, metrics: pd.DataFrame) -> dict[str, Any]:
    """What the page says of a model, whatever is typed."""
    tested = elsewhere(model, metrics)
    name = f"{model.title} of {model.chapter}, in other hospitals"
    return {
        "model": model,
        "key": model.key,
        "main": model.headline,
        "output": "flag" if is_rule(model) else model.output,
        "outcome": OUTCOME_WORDS[model.outcome],
        "origin": origin(model),
        "needs": needs(model),
        "elsewhere": tested,
        "table": scrolling(table_html(tested.table, index=False), name),
    }


def _field(name: str) -> dict[str, Any]:
    variable = VARIABLES.loc[name]
    is_choice = name == "sex" or variable["kind"] in ("history", "symptom")
    # D-dimer's units differ twofold by their basis, so the form offers none without one.
    offered = [unit for unit in units_of(name) if unit.endswith(("FEU", "DDU"))]
    units = {unit: conversions()[name][unit] for unit in offered or units_of(name, common=True)}
    return {
        "name": name,
        "label": "Sex" if name == "sex" else variable["label"],
        "header": "Sex" if name == "sex" else label(name),
        "choices": (("Female", "Male") if name == "sex" else ("No", "Yes")) if is_choice else (),
        "low": variable["low"],
        "high": variable["high"],
        "units": [
            {"name": unit, "way": way, "range": _range(variable, way), "suffix": _suffix(unit)}
            for unit, way in units.items()
        ],
    }


def _suffix(unit: str) -> str:
    """A unit as it follows a number.

    >>> [f"4{_suffix(unit)}" for unit in ("mg/L", "%", "10⁹/L", "")]
    ['4 mg/L', '4%', '4 × 10⁹/L', '4']
    """
    return unit if unit in ("", "%") else f" × {unit}" if unit[0].isdigit() else f" {unit}"


def _range(variable: pd.Series, way: Conversion) -> str:
    """The plausible range in a unit, rounded inwards so that both ends are accepted."""
    ends = []
    for end, rounding in [("low", ROUND_CEILING), ("high", ROUND_FLOOR)]:
        exact = f"{(variable[end] - way.offset) / way.factor:.12g}"
        ends.append(f"{Context(3, rounding).create_decimal(exact).normalize():f}")
    return " to ".join(ends)


def _made_up_patients(names: list[str]) -> tuple[dict[str, float], dict[str, dict[str, float]]]:
    """A typical patient and the examples: medians of synthetic patients, so nobody's values."""
    twins = [load_cohort(name, data="synthetic") for name in _EXAMPLE_TWINS]
    rows = pd.concat(
        first_values(twin, names).assign(death=twin.patients["death"].to_numpy()) for twin in twins
    )

    def middle(patients: pd.DataFrame) -> dict[str, float]:
        values = patients[names].quantile(0.5, interpolation="lower").dropna()
        return {name: float(f"{value:.3g}") for name, value in values.items()}

    ill = middle(rows[rows["death"] == 1])
    return middle(rows), {
        "Mildly ill": middle(rows[rows["death"] == 0]),
        "Gravely ill": ill,
        "Few tests": {name: value for name, value in ill.items() if name in _FEW_TESTS},
    }
