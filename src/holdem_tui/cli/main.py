"""The entry point: gathers the commands, and turns our errors into messages and exit statuses."""

import importlib
import io
import os
import pkgutil
import sys

import typer

from holdem_tui.cli import commands
from holdem_tui.errors import HoldemError

BAD_INPUT = 2


def build_app() -> typer.Typer:
    app = typer.Typer(
        name="holdem",
        help="Poker in the terminal, by a real league's own rules.",
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for module in pkgutil.iter_modules(commands.__path__):
        importlib.import_module(f"{commands.__name__}.{module.name}").register(app)
    return app


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A player's name may not fit the encoding of an ASCII locale or a Windows pipe.
        sys.stdout.reconfigure(errors="replace")
    try:
        try:
            typer.main.get_group(build_app())(arguments, prog_name="holdem")
        finally:
            sys.stdout.flush()
    except HoldemError as error:
        print(error.message, file=sys.stderr)
        sys.exit(BAD_INPUT)
    except BrokenPipeError:
        # Python flushes once more as it exits; give that somewhere to go.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
