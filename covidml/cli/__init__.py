"""The ``covidml`` command. Each command imports what it needs, so that help is instant."""

import typer

from covidml.cli.build import build
from covidml.cli.check import check
from covidml.cli.data import data
from covidml.cli.failures import plain_failures
from covidml.cli.models import models
from covidml.cli.notebook import notebook
from covidml.cli.options import TAKES_PAIRS
from covidml.cli.predict import predict
from covidml.cli.run import run
from covidml.cli.sweep import sweep
from covidml.cli.upgrade import upgrade

app = typer.Typer(
    help="Five COVID-19 prognosis papers, rerun from raw data to the last figure.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they would print local variables, and so patients' rows
)
app.command()(build)
app.command(context_settings=TAKES_PAIRS)(run)
app.command(context_settings=TAKES_PAIRS)(sweep)
app.command()(check)
app.command()(models)
app.command()(predict)
app.command()(upgrade)
app.command()(data)
app.command()(notebook)


def main() -> None:
    with plain_failures():
        app(prog_name="covidml")
