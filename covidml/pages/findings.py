"""The front page's findings, the table of all claims, and the appraisal."""

from html import escape
from io import BytesIO

import pandas as pd

from covidml.claims import VERDICTS, papers
from covidml.display.claims import badge, claims_html, tally
from covidml.display.headlines import headline_figure
from covidml.display.style import use_style
from covidml.display.tables import captioned, scrolling, table_html
from covidml.evaluation import METRIC_LABELS, Estimate
from covidml.pages.results import Results

_DATA = {
    "original": "Its own patients",
    "stand-in": "A stand-in",
    "synthetic": "Synthetic patients",
}


def origin(results: Results) -> str:
    """Which run the findings come from."""
    if results.recorded:
        date = max(record["recorded"] for record in results.records.values())
        text = (
            f"**These findings are recorded** from the full run on real patients of {date}. This "
            "copy's own chapters ran on synthetic patients or in quick mode, so they test no claim "
            "and their numbers differ."
        )
    elif results.full_and_real:
        return "These findings come from this build's full run on real patients.\n"
    else:
        text = "**This book ran on synthetic patients or in quick mode, so it tests no claim.**"
    return f'<div class="summary caution">\n\n{text}\n\n</div>\n'


def overview(results: Results) -> str:
    """For each paper: what it claims, on what data we ran it, its tally and one sentence."""
    rows = []
    for chapter, paper in papers().items():
        if record := results.records.get(chapter):
            data = f"{_DATA[record['data']]}: {record['cohorts'][0]['title']}"
            rows.append(
                f'<tr><td><a href="{chapter}.html"><strong>{escape(paper.title)}</strong></a> '
                f"{escape(paper.summary)}<small>{escape(data)}</small></td>"
                f"<td>{escape(record['finding'])}<br>"
                f"{tally(results.claims[results.claims['chapter'] == chapter])}</td></tr>"
            )
    header = "<tr><th>What it claims, and on what data we ran it</th><th>What we found</th></tr>"
    table = f'<table class="findings"><thead>{header}</thead><tbody>{"".join(rows)}</tbody></table>'
    transport = results.records.get("transport", {}).get("finding")
    elsewhere = f"\n\n**[In other hospitals](transport.ipynb).** {transport}" if transport else ""
    return f"{scrolling(table, 'Findings')}{elsewhere}\n"


def _headlines(results: Results) -> pd.DataFrame:
    """A row for each point of the front figure."""
    points = []
    for chapter, paper in papers().items():
        if chapter not in results.records:
            continue
        headline, kind = paper.headline, results.records[chapter]["data"]
        metrics = results.metrics[results.metrics["metric"] == headline.metric]
        own = metrics[(metrics["chapter"] == chapter) & (metrics["model"] == headline.model)]
        frozen = metrics[
            (metrics["protocol"] == "frozen") & (metrics["model"] == f"{chapter}/{headline.model}")
        ]
        printed = pd.DataFrame({"value": [paper.printed(headline.claim).value], "cohort": ""})
        stages = {
            "Printed": printed,
            "Paper's protocol": own[own["protocol"] == "published"],
            "Strict protocol": own[own["protocol"] == "strict"],
            "Other hospitals": frozen,
        }
        points += [
            rows.assign(
                paper=paper.title, metric=METRIC_LABELS[headline.metric], stage=stage, data=kind
            )
            for stage, rows in stages.items()
        ]
    return pd.concat(points).dropna(subset="value")


def headline_image(results: Results) -> bytes:
    """The front figure, as PNG."""
    use_style()
    image = BytesIO()
    headline_figure(_headlines(results)).savefig(image, format="png")
    return image.getvalue()


def headline_table(results: Results) -> str:
    """The front figure's numbers."""
    points = _headlines(results)
    table = pd.DataFrame(
        {
            "Paper": points["paper"],
            "Metric": points["metric"],
            "Stage": points["stage"],
            "Cohort": points["cohort"],
            "Value (95% interval)": [
                Estimate(*row) for row in points[["value", "low", "high"]].to_numpy(float)
            ],
        }
    )
    html = table_html(table, index=False)
    return captioned(html, "Table 1.", "The numbers in Figure 1.", folded=True) + "\n"


def all_claims(results: Results) -> str:
    """Every claim, under the controls that filter them."""
    titles = {chapter: paper.title for chapter, paper in papers().items()}
    claims = results.claims.assign(paper=results.claims["chapter"].map(titles))

    def choice(name: str, options: list[str]) -> str:
        items = "".join(f"<option>{escape(option)}</option>" for option in options)
        select = f'<select name="{name.lower()}"><option value="">All</option>{items}</select>'
        return f"<label>{name} {select}</label>"

    controls = (
        f'<form id="claim-filter">{choice("Paper", list(titles.values()))}'
        f"{choice('Verdict', list(VERDICTS))}"
        '<label>Words <input type="search" name="words"></label><output></output></form>'
    )
    return f"{controls}{scrolling(claims_html(claims), 'All claims')}\n"


def choices(results: Results) -> str:
    """Each of our choices and departures, with the verdicts that hang on it."""
    sections = []
    for chapter, paper in papers().items():
        claims = results.claims[results.claims["chapter"] == chapter]
        claims = claims[claims["verdict"] != "inconsistent"]  # These hang on no choice of ours.
        rows = "".join(
            f"<tr><td>{escape(each.choice)}</td><td>{escape(each.why)}</td>"
            f"<td>{tally(claims[claims['id'].map(each.bears).astype(bool)])}</td></tr>"
            for each in paper.choices
        )
        header = "<tr><th>What we do</th><th>Why</th><th>Verdicts that hang on it</th></tr>"
        table = f'<table class="choices"><thead>{header}</thead><tbody>{rows}</tbody></table>'
        name = f"Our choices for {paper.title}"
        sections.append(f"### {paper.title}\n\n{scrolling(table, name)}\n" if rows else "")
    return "\n".join(sections)


def appraisal() -> str:
    """The risk of bias of each paper. As Markdown, so that Sphinx checks every link."""
    sections = []
    for chapter, paper in papers().items():
        rows = [
            f"| {domain.capitalize()} | {badge(judgement.risk)} | "
            f"{' '.join(judgement.reason.split())} "
            f"[Evidence]({chapter}.ipynb#{judgement.evidence}) |"
            for domain, judgement in paper.appraisal.items()
        ]
        table = "\n".join(["| Domain | Risk of bias | Why |", "|---|---|---|", *rows])
        sections.append(f"## {paper.title}\n\n{table}\n")
    return "\n".join(sections)
