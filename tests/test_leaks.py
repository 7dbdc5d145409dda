"""One patient unlike any other, planted in a user's table, is in no output of any chapter."""

import html
import json
import re
from dataclasses import dataclass
from pathlib import Path

import nbformat
import numpy as np
import pandas as pd
import pytest

from covidml.build.execute import execute
from covidml.claims import papers
from covidml.data import label, load_cohort
from covidml.models import load_model
from covidml.models.steps import DeepTrees, Fill, Join, Log1p, Pick, Scale, Trees
from covidml.paths import notebook_of

pytestmark = pytest.mark.slow

PATIENT = "planted-7Q"
# Plausible, and beyond every other patient's. Nobody else has a creatinine at all.
VALUES = {
    "age": 113.37,
    "crp": 787.31,
    "ldh": 27431.0,
    "wbc": 371.93,
    "d_dimer": 187.43,
    "creatinine": 3417.0,
}
# Nobody else has these. The papers' tables list different conditions.
CONDITIONS = ["dementia", "asthma"]
MARKERS = ["crp", "ldh", "wbc", "d_dimer", "neutrophil_percent", "lymphocyte_percent"]
HEADERS = {
    "patient": "Patient ID",
    "time": "Date",
    "admitted": "Admission date",
    "ended": "Discharge date",
    "sex": "Sex",
}
CHAPTERS = [*papers(), "transport"]


@dataclass(frozen=True)
class Planted:
    """Each chapter's run folder, and the planted patient's values in the models' units."""

    runs: dict[str, Path]
    values: dict[str, float]
    table: Path


def table_with_the_patient():
    """A dated twin, a row a test day, with the planted patient and one of unknown outcome."""
    twin = load_cohort("tongji", data="synthetic").plausible()
    results = twin.measurements.pivot(index=["patient", "time"], columns="variable", values="value")
    results = results[MARKERS].dropna(how="all").reset_index()
    table = twin.patients[:160].reset_index().merge(results)
    table[CONDITIONS] = 0

    first = table.groupby("patient", as_index=False).first().dropna().query("death == 1").iloc[[0]]
    first = first.assign(time=first["admitted"], ended=first["admitted"] + pd.Timedelta(days=9))
    planted = first.assign(patient=PATIENT, **VALUES, **dict.fromkeys(CONDITIONS, 1))
    next_day = planted.assign(time=planted["time"] + pd.Timedelta(days=1))
    table = pd.concat([table, planted, next_day, first.assign(patient="unresolved", death=None)])
    table["sex"] = table["sex"].map({0: "Female", 1: "Male"})
    return table.rename(columns=lambda name: HEADERS.get(name, label(name)))


@pytest.fixture(scope="session")
def planted(tmp_path_factory):
    """A quick run of every chapter that takes a table."""
    folder = tmp_path_factory.mktemp("planted")
    table = folder / "table.csv"
    table_with_the_patient().to_csv(table, index=False)
    runs = {chapter: folder / "runs" / chapter for chapter in CHAPTERS}
    for chapter, out in runs.items():
        parameters = {"cohort": str(table), "quick": True, "data": "synthetic"}
        if chapter == "transport":
            parameters["runs"] = str(out.parent)
        execute(notebook_of(chapter), parameters, out, report=True)
    return Planted(runs, VALUES, table)


def outputs(run):
    """The text of each file of a run, without the notebook's code or the bytes of images."""
    texts = {path.name: path.read_text(encoding="utf-8") for path in run.glob("*.csv")}
    texts["run.json"] = json.loads((run / "run.json").read_text(encoding="utf-8"))["finding"]
    page = (run / "report.html").read_text(encoding="utf-8")
    texts["report.html"] = re.sub(r'(?s)<(style|pre)\b.*?</\1>|base64,[^"]*', "", page)
    cells = nbformat.read(run / "notebook.ipynb", as_version=4).cells
    shown = [output.get("data", output) for cell in cells for output in cell.get("outputs", [])]
    texts["notebook.ipynb"] = "\n".join(
        str(text) for each in shown for kind, text in each.items() if kind != "image/png"
    )
    return texts


def rows_of(page):
    """The cells of each row of each table."""
    rows = re.findall(r"(?s)<tr.*?</tr>", page)
    return [
        [html.unescape(cell) for cell in re.findall(r"(?s)<td>(.*?)</td>", row)] for row in rows
    ]


def is_planted(number):
    """Whether a number as written is a planted value, rounded to four digits or more."""
    digits = number.replace(",", "")
    decimals = len(digits.partition(".")[2])
    precise = len(digits.replace(".", "").lstrip("0")) >= 4
    return precise and any(round(value, decimals) == float(digits) for value in VALUES.values())


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_no_output_holds_the_patients_values(planted, chapter):
    for name, text in outputs(planted.runs[chapter]).items():
        numbers = re.findall(r"(?<![\w.])\d+(?:,\d{3})*(?:\.\d+)?", text)
        assert [number for number in numbers if is_planted(number)] == [], name
        assert PATIENT not in text, name


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_no_table_counts_the_patient(planted, chapter):
    theirs = tuple(label(name, unit=False) for name in [*CONDITIONS, "creatinine"])
    for name, text in outputs(planted.runs[chapter]).items():
        for first, *cells in filter(None, rows_of(text)):
            if first.startswith((*theirs, "With ", "In the data")):
                ones = [cell for cell in cells if re.fullmatch(r"1( \(.*)?|0\.6\d?%", cell)]
                assert ones == [], (name, first)


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_no_subtraction_finds_the_patient_of_unknown_outcome(planted, chapter):
    everyone = pd.read_csv(planted.table)["Patient ID"].nunique()
    for name, text in outputs(planted.runs[chapter]).items():
        totals = [re.search(rf"\b{n} patients|<td>{n}<", text) for n in (everyone, everyone - 1)]
        assert not all(totals), name
        assert not re.search(r"(?<![\w.,])1 (patients|ids|more have)", text), name


def test_the_conditions_are_listed_with_their_counts_hidden(planted):
    listed = [("reina2023", "Dementia"), ("li2020", "Asthma"), ("guadiana2022", "Dementia")]
    for chapter, condition in listed:
        rows = rows_of(outputs(planted.runs[chapter])["report.html"])
        assert [set(row[-2:]) for row in rows if row[:1] == [condition]] == [{"[hidden]"}]


def numbers_in(content):
    """Every number of a model file, with its base64 arrays decoded."""
    if isinstance(content, dict):
        content = list(content.values())
    if isinstance(content, np.ndarray):
        return content.ravel()
    if isinstance(content, list | tuple):
        return np.concatenate([[], *map(numbers_in, content)])
    return [content] if isinstance(content, float) else []


def traces(steps, patient, others):
    """The steps that give the patient away, once the scaling before them is undone.

    The patient's row and the others' highest values go through the same steps, so a number that
    lies well beyond the others' can only have come from the patient.
    """
    for step in steps:
        own, usual = patient[0], others[0]
        limit = np.where(own > usual, usual + (own - usual) / 10, np.inf)
        if isinstance(step, Join):
            yield from (
                each for branch in step.branches for each in traces(branch, patient, others)
            )
        if isinstance(step, Fill) and (step.values > limit).any():
            yield "a filled value"
        if isinstance(step, Scale) and np.isclose(step.run(patient), 1, 0, 1e-6).any():
            yield "a scale that ends on the patient"
        if isinstance(step, Trees | DeepTrees) and (step.thresholds > limit[step.features]).any():
            yield "a split beside the patient"
        if not isinstance(step, Pick | Fill | Scale | Log1p):
            return
        if not isinstance(step, Fill):
            patient, others = step.run(patient), step.run(others)


@pytest.mark.parametrize("chapter", papers())
def test_no_model_holds_the_patient(planted, chapter):
    results = load_cohort(planted.table).only(
        set(pd.read_csv(planted.table)["Patient ID"]) - {PATIENT}
    )
    highest = results.measurements.groupby("variable")["value"].max()
    highest["age"] = results.patients["age"].max()
    models = [load_model(path) for path in planted.runs[chapter].glob("models/*")]
    assert any(model.headline for model in models)
    for model in (model for model in models if not model.typed):
        patient, others = (
            pd.Series(values).reindex(list(model.inputs)).to_numpy()[None]
            for values in (VALUES, highest)
        )
        assert (patient > others).any()
        assert list(traces(model.estimator.steps, patient, others)) == [], model.name
        assert all(
            high < 0.9 * VALUES.get(name, np.inf) for name, (_, high) in model.rules.ranges.items()
        )
        parts = [dict(model.rules), *map(dict, flattened(model.estimator.steps))]
        assert not np.isclose(numbers_in(parts)[:, None], list(VALUES.values()), 1e-5).any()


def flattened(steps):
    for step in steps:
        if isinstance(step, Join):
            yield from (each for branch in step.branches for each in flattened(branch))
        else:
            yield step


@pytest.mark.parametrize(
    ("steps", "trace"),
    [
        ([Fill(values=[780])], "a filled value"),
        ([Scale(factors=[1 / 787.31], offsets=[0])], "a scale that ends on the patient"),
        (
            [Log1p(), Trees(features=[0], thresholds=[6.3], size=1, splits=[0], leaves=[0, 1])],
            "a split beside the patient",
        ),
    ],
)
def test_the_search_finds_what_it_looks_for(steps, trace):
    assert list(traces(steps, np.array([[787.31]]), np.array([[320.0]]))) == [trace]
