"""A copy of the project whose only chapter is a toy paper, added as the guide says."""

import hashlib
import os
import shutil
import subprocess
import sys
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from threading import Thread

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from covidml.data import COHORTS
from covidml.paths import BOOK, PACKAGE

PARAMETERS = """\
cohort: Source = "antonius"  # The patients
seed: Seed = 0  # The seed
rate: Stated[Positive] = 0.1  # A rate
data: Data = "auto"  # The data
quick: bool = False  # Quick
out: str | None = None  # The folder"""

BODY = """\
import sys
import matplotlib.pyplot as plt
from covidml.display import say, show_figure
from covidml.evaluation.estimate import Estimate
print("a log line", file=sys.stderr)
result = seed + 2 * rate
say(f"The result is {result}.")
show_figure(plt.figure(), "Nothing to see.", alt="An empty figure")
chapter.claims.exact("count", len(patients.patients))
chapter.record("published", "toy", "auc", Estimate(result, 0, 9))
chapter.finish("A toy finding.")"""

CLAIMS = """\
title: Toy et al.
summary: It has patients.
needs: {}
headline: {claim: count, model: toy, metric: auc}
appraisal: {}
claims:
  count: {claim: Patients, source: Table 1, published: "305"}
"""


class Project:
    def __init__(self, root):
        self.root = root
        shutil.copytree(PACKAGE, root / "covidml")
        shutil.copytree(BOOK / "_static", root / "book" / "_static")
        shutil.copy(BOOK / "_config.yml", root / "book")
        shutil.copy(BOOK / "references.bib", root / "book")
        self.write("book/_toc.yml", "format: jb-book\nroot: index\nchapters:\n  - file: toy\n")
        self.write("book/index.md", "# Front\n\n```{include} _generated/findings.md\n```\n")
        self.write("book/claims/toy.yml", CLAIMS)
        self.write_notebook(BODY)

    def write(self, name, text):
        (self.root / name).parent.mkdir(exist_ok=True)
        (self.root / name).write_text(text)

    def read(self, name):
        return (self.root / name).read_text()

    def write_notebook(self, body=BODY, *, before=""):
        start = 'chapter = Chapter("toy", globals())\npatients = chapter.load(cohort)'
        cells = [
            new_markdown_cell("# Toy"),
            new_code_cell("from covidml.chapter import Chapter\nfrom covidml.parameters import *"),
            new_code_cell(PARAMETERS, metadata={"tags": ["parameters"]}),
            new_code_cell(start, metadata={"tags": ["summary"]}),
            new_code_cell(before + body),
        ]
        kernel = {"name": "python3", "language": "python", "display_name": "Python 3"}
        notebook = new_notebook(cells=cells, metadata={"kernelspec": kernel})
        self.write("notebooks/toy.ipynb", nbformat.writes(notebook))

    def command(self, module, *words):
        return subprocess.run(
            [sys.executable, "-m", module, *words],
            cwd=self.root,
            env=os.environ | {"PYTHONPATH": str(self.root)},
            capture_output=True,
            text=True,
        )

    def covidml(self, *words):
        return self.command("covidml", *words, "--data", "synthetic")


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "a project")


@pytest.fixture
def public_file(project, tmp_path, monkeypatch):
    """Makes the toy's cohort a real one, from a made-up file in data/. No other can be fetched."""
    content, source = b"Age,CRP,death\n" + b"50,1.5,0\n80,20,1\n" * 20, COHORTS["stonybrook"]
    sha256 = hashlib.sha256(content).hexdigest()
    (path := project.root / "data" / source.file).parent.mkdir(parents=True)
    path.write_bytes(content)
    for name, old, new in [
        ("covidml/data/public/cohorts.yml", source.sha256, sha256),
        ("notebooks/toy.ipynb", "antonius", "stonybrook"),
    ]:
        project.write(name, project.read(name).replace(old, new))
    (empty := tmp_path / "mirror").mkdir()
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=empty)) as server:
        monkeypatch.setenv("COVIDML_DATA", str(project.root / "data"))
        monkeypatch.setenv("COVIDML_MIRROR", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield sha256
        server.shutdown()
