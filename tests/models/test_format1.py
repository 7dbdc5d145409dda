"""Files that the first release saved, from twins, against what it predicted with them."""

import json
import os
import pickle
import shutil
import subprocess
import sys
from pathlib import Path

import joblib
import numpy as np
import pandas as pd
import pytest
from typer.testing import CliRunner

from covidml.cli import app
from covidml.errors import InputError
from covidml.models import load_model, output_of
from covidml.models.format1 import upgrade_file, upgraded

STORED = Path(__file__).parents[1] / "stored" / "models"
ROWS = pd.read_csv(STORED / "rows.csv")
PREDICTED = pd.read_csv(STORED / "predictions.csv")
NEIGHBOURS = "karthikeyan2020-network"


def copy_of(name, folder):
    folder.mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy(STORED / f"{name}.joblib", folder))


def test_every_stored_model_has_its_predictions():
    assert sorted(PREDICTED) == sorted(path.stem for path in STORED.glob("*.joblib"))


@pytest.mark.parametrize("name", PREDICTED)
def test_an_upgraded_model_gives_the_old_results(name, tmp_path):
    old = copy_of(name, tmp_path)
    new, _ = upgrade_file(old)
    model = load_model(new)
    rows = ROWS[list(model.inputs)]
    same = rows.notna().all(axis=1) if name == NEIGHBOURS else PREDICTED[name].notna()
    assert same.sum() >= 16
    np.testing.assert_allclose(
        output_of(model.estimator, rows[same]), PREDICTED[name][same], rtol=0, atol=2e-7
    )
    assert old.read_bytes() == (STORED / old.name).read_bytes()
    assert model.rules.ranges == {}
    said = " ".join(model.cautions)
    assert ("median" in said) == (name == NEIGHBOURS)
    assert ("arterial pressure" in said) == name.startswith("guadiana")
    is_typed = name.endswith(("_score", "_rule"))
    assert ("no ranges" in said, "synthetic" in said) == (not is_typed, not is_typed)


def test_upgrading_imports_none_of_the_libraries_that_trained_it(tmp_path):
    code = (
        "import sys, pathlib; from covidml.models.format1 import upgraded;"
        "[upgraded(path) for path in pathlib.Path(sys.argv[1]).glob('*.joblib')];"
        "assert not {'xgboost', 'tensorflow', 'imblearn'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code, STORED], check=True)


class MakesAFolder:
    def __init__(self, path):
        self.path = str(path)

    def __reduce__(self):
        return os.mkdir, (self.path,)


@pytest.mark.parametrize("wrap", [lambda part: part, lambda part: np.array([part], dtype=object)])
def test_a_file_that_names_anything_else_is_refused_unrun(wrap, tmp_path):
    content = {"format_version": 1, "estimator": wrap(MakesAFolder(tmp_path / "ran"))}
    joblib.dump(content, old := tmp_path / "model.joblib")
    with pytest.raises(InputError, match=r"names '\w+.mkdir'"):
        upgrade_file(old)
    assert list(tmp_path.iterdir()) == [old]


def test_a_damaged_file_gets_a_sentence(tmp_path):
    whole = (STORED / "transport-pooled.joblib").read_bytes()
    for content in [b"", b"age,crp\n", pickle.dumps([1]), *(whole[:n] for n in (50, 3000, -9))]:
        (tmp_path / "model.joblib").write_bytes(content)
        with pytest.raises(InputError, match="damaged, or is no model of format 1"):
            upgraded(tmp_path / "model.joblib")


def test_the_way_from_an_old_file_to_a_prediction(tmp_path):
    old = copy_of(NEIGHBOURS, tmp_path / "models")
    record = {"chapter": "karthikeyan2020", "parameters": {"quick": True}}
    (tmp_path / "run.json").write_text(json.dumps(record))
    with pytest.raises(InputError, match="covidml upgrade"):
        load_model(old)
    for _ in range(2):
        done = CliRunner().invoke(app, ["upgrade", str(old)])
        assert done.exit_code == 0
    assert load_model(old.with_suffix(".json")).quick
    for _ in ("with the old file", "without it"):
        with pytest.raises(InputError, match=rf"use .*{NEIGHBOURS}\.json"):
            load_model(old)
        old.unlink(missing_ok=True)


def test_another_model_beside_it_is_not_overwritten(tmp_path):
    old = copy_of("ko2020-yan_rule", tmp_path)
    old.with_suffix(".json").write_text("mine")
    with pytest.raises(InputError, match="already there"):
        upgrade_file(old)
    assert old.with_suffix(".json").read_text() == "mine"


def test_a_model_from_stony_brook_keeps_its_scale_of_d_dimer(tmp_path):
    stored = (STORED / "guadiana2022-network.joblib").read_bytes()
    (tmp_path / "m.joblib").write_bytes(stored.replace(b"montefiore", b"stonybrook"))
    in_ddu, in_feu = (
        upgraded(tmp_path / "m.joblib"),
        upgraded(STORED / "guadiana2022-network.joblib"),
    )
    rows = ROWS[list(in_feu.inputs)].drop(columns="wbc")
    doubled = in_ddu.score(rows.assign(d_dimer=2 * rows["d_dimer"]))["score"]
    assert doubled.count() >= 16
    np.testing.assert_allclose(doubled, in_feu.score(rows)["score"])


def test_a_stored_file_of_format_2_gives_the_results_of_the_model_that_it_came_from():
    model = load_model(STORED / "format2.json")
    risks = output_of(model.estimator, ROWS[list(model.inputs)])
    np.testing.assert_allclose(risks, PREDICTED["transport-pooled-splines"])
    assert "age held at 90 years" in model.score(pd.DataFrame({"age": [99], "crp": [9]}))["note"][0]
