"""The commands, gathered into one program."""

from typing import Annotated, Any

import typer
from typer.core import TyperGroup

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

_COMMANDS = (
    *(screens.play, screens.season, screens.resume, standings.standings, direct.direct),
    *(screens.train, screens.learn, odds.odds, icm.icm, solve.solve),
    *(screens.workshop, screens.sandbox),
    *(sim.sim, sim.compare, arena.arena),
)
_GROUPS = {"league": league.app, "saves": saves.app, "rules": rules.app, "hands": hands.app}
# The help lists the commands under the home screen's doors.
DOORS = {
    "Play": ("play", "season", "resume", "saves"),
    "Train": ("train", "hands", "odds", "icm", "solve"),
    "League": ("league", "standings", "direct"),
    "Learn": ("learn",),
    "Workshop": ("workshop", "rules", "sandbox", "sim", "compare", "arena"),
}
_WHOLE_SENTENCE = 200


class _ByDoor(TyperGroup):
    # Some versions of Typer have their own copy of Click's types.
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        for door, names in DOORS.items():
            with formatter.section(door):
                formatter.write_dl(
                    [
                        (name.ljust(width), self.commands[name].get_short_help_str(_WHOLE_SENTENCE))
                        for name in names
                    ]
                )


def program() -> typer.Typer:
    """The parser of the whole command line."""
    app = typer.Typer(
        name="holdem",
        cls=_ByDoor,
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
