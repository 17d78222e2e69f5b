"""The commands, gathered into one program."""

import importlib
from typing import Annotated

import typer

from holdem_tui.cli import commands

# The modules of `commands`, in the order in which the help lists them.
_MODULES = (
    "play season resume standings learn odds workshop sandbox sim compare arena saves rules hands"
)


def program() -> typer.Typer:
    app = typer.Typer(
        name="holdem",
        help="Poker in the terminal, by a real league's own rules. Alone, it opens the game.",
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_global_options)
    for module in _MODULES.split():
        importlib.import_module(f"{commands.__name__}.{module}").register(app)
    return app


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version  # slow to import

        print(f"holdem-tui {version('holdem-tui')}")
        raise typer.Exit


def _global_options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    pass
