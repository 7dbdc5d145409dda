"""Each of these ends in one sentence and a failing exit status."""

import os
import subprocess
import sys

import pytest

from covidml.paths import BOOK

pytestmark = pytest.mark.slow

CHECK = ["-m", "covidml", "check", BOOK / "guide/example.csv"]


def assert_one_sentence(status, errors, cause):
    assert status == 1, errors
    assert "Traceback" not in errors
    assert errors.splitlines()[-1].startswith("Error: ")
    assert cause in errors.splitlines()[-1]


def command_of(code):
    """The command line's entry, with this code as its only command."""
    script = f"import sys, covidml.cli as cli\ndef app(**_): {code}\ncli.app = app\ncli.main()"
    return [sys.executable, "-c", script]


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("code", ["sys.stdout.buffer.write(b'x' * 10**7)", "print('x' * 10**7)"])
def test_a_reader_that_leaves_half_way(code, unbuffered):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    environment = os.environ | {"PYTHONUNBUFFERED": unbuffered}
    with subprocess.Popen(command_of(code), env=environment, **pipes) as process:
        process.stdout.read(1)
        process.stdout.close()
        errors = process.stderr.read()
    assert_one_sentence(process.returncode, errors, "Standard output was cut off")


@pytest.mark.parametrize("words", [CHECK, [*CHECK, "--json"], ["-m", "covidml", "--help"]])
def test_a_reader_that_has_left(words):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        ran = subprocess.run(
            [sys.executable, *words], stdout=pipe, stderr=subprocess.PIPE, text=True
        )
    assert_one_sentence(ran.returncode, ran.stderr, "Standard output was cut off")


def test_a_closed_output():
    command = ["sh", "-c", '"$@" >&-', "sh", *command_of("print(1)")]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert_one_sentence(ran.returncode, ran.stderr, "Standard output was cut off")


SHORTAGES = [
    ("raise OSError(28, __import__('os').strerror(28), 'a.csv')", "The disk has no room"),
    ("__import__('numpy').empty(2**58)", "too little memory"),
]
# With no memory left, IPython cannot even put an error into words.
UNREPORTED = "get_ipython().showtraceback = lambda *_, **__: None\nraise MemoryError"


@pytest.mark.parametrize(("code", "cause"), SHORTAGES)
def test_a_shortage_in_the_command(code, cause):
    ran = subprocess.run(command_of(code), capture_output=True, text=True)
    assert_one_sentence(ran.returncode, ran.stderr, cause)


@pytest.mark.parametrize(("code", "cause"), [*SHORTAGES, (UNREPORTED, "short of memory")])
def test_a_shortage_in_a_notebook(project, code, cause):
    project.write_notebook(code)
    ran = project.covidml("run", "toy")
    assert_one_sentence(ran.returncode, ran.stderr, cause)


@pytest.mark.parametrize("words", [["build"], ["run", "toy", "--out", "_build/runs/toy"]])
def test_a_damaged_record(project, words):
    (project.root / "_build/runs").mkdir(parents=True)
    project.write("_build/runs/toy/run.json", '{"chapter": "to')
    ran = project.covidml(*words)
    assert_one_sentence(ran.returncode, ran.stderr, "run.json is damaged")


def test_html_as_a_link_is_refused_before_any_training(project, tmp_path):
    (tmp_path / "site").mkdir()
    (project.root / "_build").mkdir()
    (project.root / "_build/html").symlink_to(tmp_path / "site")
    ran = project.covidml("build")
    assert_one_sentence(ran.returncode, ran.stderr, "html is a link")
    assert not (project.root / "_build/runs").exists()


def test_check_writes_its_units_in_cp1252():
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    ran = subprocess.run([sys.executable, *CHECK], env=environment, capture_output=True)
    assert ran.returncode == 0, ran.stderr
    shown = ran.stdout.decode("cp1252")
    assert "µmol/L" in shown
    assert "10^9/L" in shown
