"""`make compare`, on copies of the recorded run with one departure planted in each."""

import shutil
import subprocess
import sys

import pandas as pd
import pytest

from covidml.pages.reference import compare
from covidml.paths import REFERENCE

HEADLINE = "protocol == 'strict' and model == 'edrnet' and metric == 'accuracy'"
SAVED_MODEL = "model == 'li2020/death_network' and cohort == 'tongji' and metric == 'auc'"


@pytest.fixture
def runs(tmp_path):
    return shutil.copytree(REFERENCE, tmp_path / "runs", ignore=shutil.ignore_patterns("models"))


def plant(path, rows, column, change):
    """Change the first of these rows, or with no column drop it."""
    table = pd.read_csv(path, dtype={"printed": str})
    row = table.query(rows).index[0]
    if column:
        table.loc[row, column] = change if isinstance(change, str) else table[column][row] + change
    table.drop(index=[] if column else row).to_csv(path, index=False)


def test_the_record_agrees_with_itself(runs, capsys):
    assert compare(runs) == 0
    assert "0 in all" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("file", "rows", "column", "change", "status"),
    [
        ("li2020/claims.csv", "verdict == 'reproduced'", "verdict", "not reproduced", 1),
        ("li2020/claims.csv", "verdict == 'reproduced'", "verdict", "not tested", 1),
        ("li2020/claims.csv", "verdict == 'reproduced'", "verdict", "borderline", 0),
        ("li2020/claims.csv", "verdict == 'holds'", "verdict", "fails", 1),
        ("li2020/claims.csv", "verdict == 'holds'", "verdict", "inconclusive", 0),
        ("li2020/claims.csv", "verdict == 'holds'", None, None, 1),
        ("li2020/claims.csv", "id == 'odds_death_troponin'", "obtained", 0.0001, 1),
        ("li2020/claims.csv", "kind == 'reruns'", "obtained", 0.01, 0),
        ("ko2020/metrics.csv", HEADLINE, "value", -0.021, 1),
        ("ko2020/metrics.csv", HEADLINE, "value", -0.019, 0),
        ("transport/metrics.csv", SAVED_MODEL, "value", 0.016, 1),
        ("transport/metrics.csv", SAVED_MODEL, "value", 0.014, 0),
        ("transport/metrics.csv", SAVED_MODEL, None, None, 1),
        ("transport/metrics.csv", "metric == 'tp'", "value", 1, 1),
        ("cohorts/metrics.csv", "metric == 'death_rate'", "value", 0.001, 1),
    ],
)
def test_a_planted_departure(runs, file, rows, column, change, status):
    plant(runs / file, rows, column, change)
    assert compare(runs) == status


def test_the_command_fails_and_names_the_departure(runs):
    plant(runs / "transport/metrics.csv", SAVED_MODEL, "value", -0.056)
    command = [sys.executable, "-m", "covidml.pages.reference", "compare", runs.parent]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1
    assert "li2020/death_network / tongji / auc" in done.stdout
