"""The `plainer` command. Model libraries are imported inside each command, so that help and bad usage are quick."""

import logging
import os
import signal
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from plainer.cli.check import check
from plainer.cli.simplify import simplify
from plainer.errors import PlainerError

app = typer.Typer(
    add_completion=False, pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
)
app.command()(simplify)
app.command()(check)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"plainer {version('plainer')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")] = False,
) -> None:
    """Make English text easier to read, on your own machine, with every change checked."""


def main() -> None:
    logging.getLogger("plainer").addHandler(logging.StreamHandler())
    logging.getLogger("plainer").setLevel(logging.INFO)
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")  # a failed download gets one line from us
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        status = app(sys.argv[1:] or ["--help"], prog_name="plainer", standalone_mode=False)
    except PlainerError as error:
        status = _fail(str(error))
    except Exception as error:
        if not hasattr(error, "format_message"):  # Typer does not export its usage error
            raise
        status = _fail(f"{error.format_message()} See plainer --help.")
    if status == 128 + signal.SIGINT:
        print("plainer: interrupted. No file was changed.", file=sys.stderr)
    sys.exit(status)


def _fail(message: str) -> int:
    print(f"plainer: {message}", file=sys.stderr)
    return 2
