"""The calculator in Chromium: with the book's own models, and with one of every kind."""

import json
import shutil
import subprocess
import sys
from html import escape

import numpy as np
import pandas as pd
import pytest
from imblearn.over_sampling import SMOTE
from imblearn.pipeline import make_pipeline
from scipy.special import expit, logit
from sklearn.base import clone
from sklearn.compose import make_column_transformer
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_selection import SelectKBest
from sklearn.impute import KNNImputer, SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import (
    FunctionTransformer,
    MinMaxScaler,
    SplineTransformer,
    StandardScaler,
)
from xgboost import XGBClassifier

from covidml.build.folders import write_record
from covidml.cohorts import first_values
from covidml.data import VARIABLES, load_cohort
from covidml.data.units import conversions, convert, units_of
from covidml.evaluation.frozen import score_frozen
from covidml.models import NetworkClassifier, SavedModel, load_model
from covidml.models.ensemble import LossWeightedEnsemble, SoftVote
from covidml.models.pmm import PMMImputer
from covidml.models.points import PointScore
from covidml.models.rules import YanRule
from covidml.pages.calculator import files
from covidml.paths import BOOK
from covidml.prediction import predict

pytestmark = pytest.mark.slow

INPUTS = ["age", "sex", "temperature", "crp", "ldh", "lymphocyte_percent", "d_dimer", "diabetes"]
IN_DDU = VARIABLES["unit"][INPUTS].to_dict() | {"d_dimer": "µg/mL DDU"}
TITLE = "A <b>bold</b> & plain title"
METRICS = """\
protocol,model,cohort,metric,value,low,high
left out,transport/logistic,tongji,auc,0.91,0.88,0.94
left out,transport/logistic,antonius,auc,0.72,0.65,0.79
left out,transport/logistic,tongji,observed_over_expected,2.3,2.1,2.5
left out,transport/logistic,antonius,observed_over_expected,0.8,0.6,0.9
frozen,transport/yan,antonius,auc,0.63,0.58,0.68
frozen,transport/points,ictcf,auc,0.6,0.5,0.7
hospital offset,transport/logistic,tongji,logit_offset,1.2,1,1.4
hospital offset,transport/logistic,ictcf,logit_offset,0.1,0,0.2
hospital offset,transport/logistic,antonius,logit_offset,-0.7,-1,-0.4
"""
# Types each patient into the form, and reads one model's result.
ENTER = """([key, patients]) => patients.map((patient) => {
    for (const [name, [text, unit]] of Object.entries(patient)) {
        const field = document.querySelector(`[data-variable=${name}]`);
        field.querySelector("input, select").value = text;
        const units = field.querySelector("select.unit");
        if (units) units.value = unit;
    }
    document.getElementById("calculators").dispatchEvent(new Event("input"));
    const card = document.querySelector(`[data-model="${key}"]`);
    return { value: card.querySelector(".level").value, text: card.textContent,
             reason: card.querySelector(".reason").textContent,
             notes: card.querySelector(".notes").textContent };
})"""


def estimators():
    def filled(*steps):
        return make_pipeline(SimpleImputer(), StandardScaler(), *steps)

    def logged():
        skewed = (FunctionTransformer(np.log1p), ["crp", "ldh", "d_dimer"])
        return make_column_transformer(skewed, remainder="passthrough")

    def averaged(estimator):
        return LossWeightedEnsemble(estimator=estimator, folds=2, repeats=1, random_state=0)

    network = NetworkClassifier(hidden_layers=(9, 6), epochs=5, learning_rate=0.02, random_state=0)
    sigmoid = clone(network).set_params(activation="sigmoid")
    knots = np.tile([[-2], [0], [2]], len(INPUTS))
    forest = RandomForestClassifier(5, max_depth=4, random_state=0)
    return {
        "logistic": filled(LogisticRegression()),
        "knn": make_pipeline(KNNImputer(), MinMaxScaler(), SMOTE(random_state=0), sigmoid),
        "pmm": make_pipeline(
            PMMImputer(), StandardScaler(), SelectKBest(k=3), LogisticRegression()
        ),
        "splines": make_pipeline(
            logged(), *filled(SplineTransformer(knots=knots, degree=2)), LogisticRegression()
        ),
        "boosted": make_pipeline(
            logged(), SimpleImputer(), XGBClassifier(n_estimators=20, max_depth=4, n_jobs=1)
        ),
        "vote": filled(SoftVote(estimators={"a": averaged(network), "b": averaged(forest)})),
        "points": PointScore(ranges={"age": (71, np.inf), "temperature": (36, 37)}),
        "rule": YanRule(),
        "deep": filled(RandomForestClassifier(5, random_state=0)),
    }


@pytest.fixture(scope="module")
def every_kind(browser, tmp_path_factory):
    """A folder with runs/ of made-up models, and their calculator without the book around it."""
    folder = tmp_path_factory.mktemp("calculator")
    run = folder / "runs" / "transport"
    cohort = load_cohort("stonybrook", data="synthetic").plausible()
    rows, died = first_values(cohort, INPUTS), cohort.patients["death"].to_numpy()
    rows = rows.mask(np.random.default_rng(0).random(rows.shape) < 0.1)
    for name, estimator in estimators().items():
        SavedModel(
            estimator=estimator.fit(rows, died),
            name=name,
            title=TITLE if name == "vote" else name,
            chapter="transport",
            outcome="icu" if name == "points" else "death",
            inputs=IN_DDU if name == "boosted" else INPUTS,
            output="score" if name in ("knn", "points", "rule") else "risk",
            required={"logistic": ["age"], "rule": YanRule.inputs}.get(name, []),
            trained_on=("stonybrook",),
            typed=name in ("points", "rule"),
            data="synthetic",
            quick=name == "knn",
            headline=name != "pmm",
        ).within(rows).save(run / "models" / f"{name}.json")
    (run / "metrics.csv").write_text(METRICS)
    (run / "claims.csv").write_text("claim\n")
    write_record(run, {"parameters": {"quick": True}})

    body, script = files(folder / "runs").values()
    shutil.copytree(BOOK / "_extra" / "calculator", folder / "calculator")
    (folder / "calculator" / "models.js").write_text(script)
    html = '<!doctype html><meta charset="utf-8">' + body.split("\n", 1)[1].rstrip("`\n")
    (folder / "calculator.html").write_text(html, encoding="utf-8")
    return folder


@pytest.fixture
def visit(page):
    """Open a calculator. The test fails if its scripts do."""
    errors = []
    page.on("pageerror", lambda error: errors.append(error))

    def visit(url):
        page.goto(url)
        page.wait_for_selector("#calculators")
        return page

    yield visit
    assert not errors


@pytest.fixture
def form(visit, every_kind):
    page = visit((every_kind / "calculator.html").as_uri())
    page.get_by_role("button", name="Gravely ill").click()
    return page


def card(page, name):
    return page.locator(f'[data-model="transport/{name}"]')


def result(page, name):
    return card(page, name).locator(".level").get_attribute("value")


def entered(page):
    values = {name: float(page.input_value(f"#enter-{name}") or "nan") for name in INPUTS}
    return pd.DataFrame([values])


def save_and_check(page, table):
    with page.expect_download() as download:
        page.click("#save-entries")
    download.value.save_as(table)
    command = [sys.executable, "-m", "covidml", "check", table, "--json"]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def made_up_patients(model, count=300):
    """A table with gaps, counts in place of shares, extremes, slips and children."""
    rng, names = np.random.default_rng(0), model.rules.reads(model.inputs)
    twins = [load_cohort(name, data="synthetic").plausible() for name in ("tongji", "stonybrook")]
    known = pd.concat(first_values(twin, names) for twin in twins)
    rows = pd.DataFrame(index=pd.RangeIndex(count, name="patient"))
    for name in names:
        low, high = VARIABLES.loc[name, ["low", "high"]]
        usual = known[name].dropna().tolist() or [round(low + (high - low) / 4)]
        values, odds = pd.Series(rng.choice(usual, count), dtype=float), rng.random(count)
        if VARIABLES.at[name, "unit"]:
            extremes = rng.choice([low, high, 2 * high, 1.7 * max(usual)], count)
            values = values.mask(odds < 0.4 / len(names), extremes)
        # Each patient has their own share of gaps, and most lack what only serves the checks.
        gaps = np.linspace(0, 1, count) ** 3 if name in model.inputs else 0.6
        rows[name] = values.mask(rng.random(count) < gaps).round(4)
    return rows.assign(age=rows["age"].mask(rows.index % 40 == 7, 12))


def offered(name):
    return units_of(name)[2:] if name == "d_dimer" else units_of(name, common=True)


def as_typed(rows):
    """Each patient's entries, in any of the units that give back just these values."""
    rng, typed = np.random.default_rng(1), [{} for _ in range(len(rows))]
    for name, values in rows.items():
        for entries, value in zip(typed, values, strict=True):
            unit = str(rng.choice(offered(name)))
            factor, offset, _ = conversions()[name][unit]
            text = f"{(value - offset) / factor:.12f}".rstrip("0").rstrip(".")
            if convert(float(text), name, unit) != value:
                text, unit = f"{value:.10g}".removesuffix("nan"), offered(name)[0]
            entries[name] = text, unit
    return typed


def as_exported(rows, outcome, folder):
    """The mapping of a table of these patients, every other one of whom has the outcome."""
    rows.assign(**{outcome: rows.index % 2}).to_csv(folder / "patients.csv")
    columns = {name: {"variable": name, "unit": VARIABLES.at[name, "unit"]} for name in rows}
    columns |= {"patient": "patient", outcome: outcome}
    if "sex" in rows:
        columns["sex"] = {"variable": "sex", "codes": {"1.0": "male", "0.0": "female"}}
    mapping = {"file": "patients.csv", "decimal": "point", "columns": columns}
    (folder / "patients.yml").write_text(json.dumps(mapping))
    return folder / "patients.yml"


# How each of Python's reasons starts, and how the page's does.
REASONS = {
    "implausible": "Correct these first",
    "under 18": "No result under 18",
    "impossible": "Impossible together",
    "none of the model's": "Enter its inputs",
    "missing": "Missing: ",
    "none of its vital": "Too little is known: it has none",
    "only": r"Too little is known: it has \d",
}


def check_all_three_ways(page, model, folder):
    """The transport chapter's scoring, `predict` and the page. Returns the reasons that came up."""
    rows = made_up_patients(model)
    table = as_exported(rows, model.outcome, folder)
    predicted = predict(model, table).reset_index(drop=True)
    expected = predicted[model.output]
    assert expected.count() >= 40 and expected.nunique() > 1, model.key

    validated = score_frozen(model, load_cohort(table, for_scoring=True)).predictions
    assert validated["patient"].astype(int).tolist() == expected.dropna().index.tolist()
    assert validated["risk"].tolist() == expected.dropna().tolist()

    page.select_option("#models", model.key)
    shown = pd.DataFrame(page.evaluate(ENTER, [model.key, as_typed(rows)]))
    values = pd.to_numeric(shown["value"])
    np.testing.assert_allclose(values, expected, rtol=0, atol=1e-9, err_msg=model.key)
    assert not shown["text"].str.contains("NaN|undefined|Infinity").any(), model.key
    for ours, theirs in REASONS.items():
        assert shown["reason"].str.match(theirs).equals(predicted["reason"].str.startswith(ours))
    for phrase in ("worked out", "held at", "true risk may be higher"):
        assert shown["notes"].str.count(phrase).equals(predicted["note"].str.count(phrase))
    said = predicted["reason"] + predicted["note"]
    return {start for start in [*REASONS, "worked out", "held"] if said.str.contains(start).any()}


@pytest.mark.parametrize("name", estimators())
def test_each_kind_of_model_gives_one_answer_all_three_ways(form, every_kind, name, tmp_path):
    model = load_model(every_kind / f"runs/transport/models/{name}.json")
    came_up = check_all_three_ways(form, model, tmp_path)
    assert name != "logistic" or came_up == {*REASONS, "worked out", "held"}


def test_the_books_models_give_one_answer_all_three_ways(visit, site, built_book, tmp_path):
    page = visit(site + "calculator.html")
    models = [load_model(path) for path in sorted(built_book.glob("runs/*/models/*.json"))]
    assert [model.chapter for model in models if model.headline] == sorted(
        ["ko2020", "karthikeyan2020", "li2020", "guadiana2022", "reina2023", "transport"]
    )
    for model in models:
        check_all_three_ways(page, model, tmp_path)


def test_a_count_gives_the_share_and_what_is_only_checked_is_not_asked_for(form):
    form.fill("#enter-lymphocyte_percent", "")
    form.fill("#enter-wbc", "10")
    risks = []
    for count in ("0.3", "4"):
        form.fill("#enter-lymphocyte_count", count)
        risks.append(result(form, "logistic"))
    assert risks[0] != risks[1]
    assert "from lymphocyte count and white cell count: 40%." in card(form, "logistic").inner_text()
    assert not form.is_visible("#enter-monocyte_percent")


def test_the_page_is_light_and_sends_nothing(page, visit, site):
    responses, requests = [], []
    page.on("response", lambda response: responses.append(response))
    visit(site + "calculator.html").wait_for_load_state("networkidle")
    assert any(response.url.endswith("models.js") for response in responses)
    assert sum(int(each.headers.get("content-length", 0)) for each in responses) < 3_000_000

    page.on("request", lambda request: requests.append(request.url))
    page.fill("#enter-age", "87")
    page.press("#enter-age", "Enter")
    page.click("#add-entry")
    assert page.url == site + "calculator.html"
    assert not [url for url in requests if not url.endswith(".woff2")]


def test_the_book_works_from_a_file_and_every_main_model_answers_the_examples(visit, built_book):
    page = visit((built_book / "html" / "calculator.html").as_uri())
    page.set_viewport_size({"width": 390, "height": 800})
    for example in ("Mildly ill", "Gravely ill"):
        page.get_by_role("button", name=example).press("Enter")
        assert page.locator("#calculators .level:visible").count() == 6
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert "not for the care of a patient" in page.inner_text("main")


def test_predict_gives_the_pages_results_for_patients_saved_by_keyboard(
    visit, site, built_book, tmp_path
):
    page = visit(site + "calculator.html")
    page.get_by_role("button", name="Gravely ill").press("Enter")
    page.focus("#enter-age")
    page.keyboard.press("Control+A")
    page.keyboard.type("81,5")
    page.press("#add-entry", "Space")
    checked = save_and_check(page, table := tmp_path / "patients.csv")
    assert (checked["ignored"], checked["warnings"]) == ([], [])
    assert checked["variables"]["age"]["median"] == 81.5
    for article in page.locator("[data-model]:visible").all():
        chapter, name = article.get_attribute("data-model").split("/")
        expected = predict(built_book / "runs" / chapter / "models" / f"{name}.json", table)
        shown = float(article.locator(".level").get_attribute("value"))
        assert shown == pytest.approx(expected.iloc[0, 0], abs=1e-5)


def test_numbers_are_read_as_people_write_them(form):
    for plain, texts in {
        "412.5": ["412,5", " 412.50 ", "<412.5", "４１２.５", "4.125e2"],
        "1234.5": ["1,234.5", "1.234,5", "1 234,5"],
    }.items():
        form.fill("#enter-ldh", plain)
        expected = result(form, "logistic")
        for text in texts:
            form.fill("#enter-ldh", text)
            assert result(form, "logistic") == expected != "", text


def test_a_wrong_entry_gets_a_message_and_is_never_taken_for_a_gap(form):
    for text, message in {
        "-5": "Expected 20 to 30000 U/L",
        "30001": "Expected 20 to 30000 U/L",
        "1,234": "Write 1234 or 1.234",
        **dict.fromkeys(["high", "1.2.3", ",", "NaN", "Infinity", "0x50", "4 5"], "Write a number"),
    }.items():
        form.fill("#enter-ldh", text)
        assert message in form.inner_text("#range-ldh")
        assert form.get_attribute("#enter-ldh", "aria-invalid") == "true"
        assert result(form, "logistic") == ""
        assert "first: Lactate dehydrogenase" in card(form, "logistic").inner_text()


def test_both_ends_of_each_range_that_is_shown_are_accepted(form):
    for name in ("temperature", "crp", "d_dimer"):
        for unit in offered(name):
            form.select_option(f"[data-variable={name}] .unit", unit)
            form.fill(f"#enter-{name}", "")
            for end in form.inner_text(f"#range-{name}").split()[0:3:2]:
                form.fill(f"#enter-{name}", end)
                assert form.get_attribute(f"#enter-{name}", "aria-invalid") == "false"


def test_a_value_on_a_cut_off_stays_on_it_in_another_unit(form):
    form.fill("#enter-age", "71")
    form.select_option("[data-variable=temperature] .unit", "°F")
    for fahrenheit, points in [("96.8", "0"), ("96.9", "1"), ("98.6", "0")]:
        form.fill("#enter-temperature", fahrenheit)
        assert result(form, "points") == points


def test_the_rule_includes_its_cut_offs(form):
    for *texts, flagged in [
        ("365", "5", "30", "1"),
        ("364.9", "41.2", "14.7", "1"),
        ("364.9", "41.1", "14.7", "0"),
        ("364.9", "41.2", "14.8", "0"),
    ]:
        for name, text in zip(YanRule.inputs, texts, strict=True):
            form.fill(f"#enter-{name}", text)
        assert result(form, "rule") == flagged


def test_gaps_are_named_and_an_empty_form_has_no_result(form):
    form.fill("#enter-crp", "")
    assert "It filled in: C-reactive protein." in card(form, "logistic").inner_text()
    assert "These earn no point: C-reactive protein." in card(form, "points").inner_text()
    form.get_by_role("button", name="Clear").click()
    assert form.locator(".level:visible").count() == 0
    assert "Enter its inputs" in card(form, "vote").inner_text()
    assert set(form.locator(".glance b:visible").all_inner_texts()) == {"no entries"}


def test_choosing_one_model_hides_the_others(form):
    assert not card(form, "pmm").is_visible()
    form.select_option("#models", "transport/pmm")
    assert form.locator("[data-model]:visible h3").all_inner_texts() == ["Pmm"]


def test_the_range_and_the_first_mover_are_pythons(form, every_kind):
    model = load_model(every_kind / "runs/transport/models/logistic.json")
    form.fill("#enter-ldh", "1500")
    risk = model.score(entered(form))["risk"][0]
    low, high = expit(logit(risk) + np.array([-0.7, 1.2]))
    assert f"From {low:.0%} to {high:.0%}," in card(form, "logistic").inner_text()

    first = card(form, "logistic").locator("li").first.inner_text()
    typical = float(first.split()[3])
    change = risk - model.score(entered(form).assign(ldh=typical))["risk"][0]
    assert first.startswith("Lactate dehydrogenase (typical: ")
    assert first.endswith(f"U/L): up {100 * change:.1f} percentage points")


def test_each_result_says_what_it_is(form):
    for name, phrases in {
        "logistic": ["Risk of death", "Stony Brook", "AUC 0.72 to 0.91", "0.72 (0.65 to 0.79)"],
        "rule": [
            "Flag for death: yes",
            "gives no probability",
            "as printed",
            "another hospital: AUC 0.63",
        ],
        "points": ["score for ICU admission", "not a probability", "AUC 0.60"],
        "vote": [TITLE, "could not be tested in another hospital", "needs 4 of its 8 inputs"],
        "knn": ["from a quick run"],
    }.items():
        text = " ".join(card(form, name).text_content().split())
        assert [phrase for phrase in phrases if phrase not in text] == []
    assert "true rate was 0.80 to 2.30 times" in card(form, "logistic").inner_text()
    assert "mean nothing clinically" in form.inner_text("body")
    assert escape(TITLE) in card(form, "vote").inner_html()


def test_saved_entries_are_read_by_check(form, tmp_path):
    form.select_option("[data-variable=crp] .unit", "mg/dL")
    for crp, d_dimer, sex, died in [("14,2", "1.234", "Male", "Yes"), ("3", "", "Female", "No")]:
        form.fill("#enter-crp", crp)
        form.fill("#enter-d_dimer", d_dimer)
        form.select_option("#enter-sex", label=sex)
        form.select_option("#enter-death", label=died)
        form.click("#add-entry")
    form.fill("#enter-age", "=1+1")
    form.click("#add-entry")
    assert form.inner_text("#entries") == "Not added. Correct these first: Age."
    checked = save_and_check(form, table := tmp_path / "patients.csv")
    assert (checked["patients"], checked["events"]) == (2, 1)
    rows = first_values(load_cohort(table), INPUTS)
    expected = [[142, 1.234, 1], [30, np.nan, 0]]
    np.testing.assert_allclose(rows[["crp", "d_dimer", "sex"]], expected)
    assert rows.iloc[0].notna().all()
