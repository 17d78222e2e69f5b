"""The commands, gathered into one program."""

from typing import Annotated

import typer

from holdem_tui.cli.commands import (
    arena,
    direct,
    hands,
    icm,
    league,
    odds,
    rules,
    saves,
    screens,
    sim,
    solve,
    standings,
)

# In the order in which the help lists them.
_COMMANDS = (
    *(screens.play, screens.season, screens.resume, standings.standings, direct.direct),
    *(screens.train, screens.learn, odds.odds, icm.icm, solve.solve),
    *(screens.workshop, screens.sandbox),
    *(sim.sim, sim.compare, arena.arena),
)
_GROUPS = {"league": league.app, "saves": saves.app, "rules": rules.app, "hands": hands.app}


def program() -> typer.Typer:
    """The parser of the whole command line."""
    app = typer.Typer(
        name="holdem",
        help="Poker in the terminal, by a real league's own rules. Alone, it opens the game.",
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_global_options)
    for command in _COMMANDS:
        app.command()(command)
    for name, group in _GROUPS.items():
        app.add_typer(group, name=name)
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
