"""`holdem standings`: a saved season's table."""

import json
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from holdem_tui.cli.options import JsonOption, SaveArgument
from holdem_tui.cli.output import aligned, print_in_utf8
from holdem_tui.errors import HoldemError

if TYPE_CHECKING:
    from holdem_tui.season.grids import Grid
    from holdem_tui.season.state import Season


def register(app: typer.Typer) -> None:
    app.command()(standings)


def standings(
    save: SaveArgument,
    as_json: JsonOption = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
) -> None:
    """Print a season's standings."""
    from holdem_tui.saves.archive import Archive
    from holdem_tui.season.export import season_json, standings_csv

    if as_json and as_csv:
        raise HoldemError("Choose one of --json and --csv.")
    archive = Archive(save)
    if archive.season is None:
        kind = "a cash game" if archive.rules.is_cash else "a single tournament"
        raise HoldemError(f"{archive.name} is {kind}, and only a season has standings.")
    if as_json:
        print(json.dumps(season_json(archive.season)))
    elif as_csv:
        print_in_utf8()
        sys.stdout.write(standings_csv(archive.season))
    else:
        print(_report(archive.season))


def _report(season: "Season") -> str:
    from holdem_tui.season import news
    from holdem_tui.season.grids import standings_grid
    from holdem_tui.season.outlook import chances_of_qualifying

    chances = chances_of_qualifying(season)
    notes = [news.own_position(season, chances), news.funds_in_hand(season)]
    if season.results:
        notes.insert(0, news.night_report(season, season.week - 1))
    table = _table(standings_grid(season, chances))
    title = f"{season.rules.name}. {news.headline(season)}."
    return "\n".join([title, "", *table, "", *filter(None, notes)])


def _table(grid: "Grid") -> list[str]:
    numbers = [index for index, heading in enumerate(grid.headings) if heading not in grid.words]
    lines = aligned(grid.texts, right=numbers, gap=1)
    if grid.rule is not None:
        after, label = grid.rule
        lines.insert(after + 1, f"--- {label} ".ljust(len(lines[0]), "-"))
    return lines
