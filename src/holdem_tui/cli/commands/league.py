"""`holdem league`: keep a season in step with a real league."""

import json
from typing import Annotated

import typer

from holdem_tui.cli.options import (
    JsonOption,
    RulesetArgument,
    SaveArgument,
    SetOption,
    argument,
    option,
)
from holdem_tui.exports import table_lines

_COUNT = {"min": 0, "max": 100_000}

app = typer.Typer(help="Keep a season in step with your real league.", no_args_is_help=True)


@app.command()
def record(
    save: SaveArgument,
    names: Annotated[list[str], argument("NAME...", "The finishing order, the winner first.")],
) -> None:
    """Enter a real night as the season's next week."""
    from holdem_tui.league.season.news import night_report
    from holdem_tui.league.season.tally import Placing, Tally
    from holdem_tui.saves.opening import open_save

    with open_save(save) as opened:
        season = opened.record_night(Tally(tuple(map(Placing, names))))
    print(night_report(season, season.week - 1))


@app.command()
def points(
    ruleset: RulesetArgument,
    entrants: Annotated[int, option("--entrants", "N", "How many play.", min=2, max=1_000)],
    knockouts: Annotated[int, option("--knockouts", "K", "Each one's knock-outs.", **_COUNT)] = 0,
    rebuys: Annotated[int, option("--rebuys", "R", "Each one's rebuys.", **_COUNT)] = 0,
    all_rebuys: Annotated[
        int | None, option("--all-rebuys", "A", "The night's rebuys. Default: R each.", **_COUNT)
    ] = None,
    week: Annotated[int, option("--week", "W", "The week of the season.", min=1)] = 1,
    overrides: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show what each place scores, to compare with your league's table."""
    from holdem_tui.league.points_table import PointsTable
    from holdem_tui.rules.loading.load import load_ruleset

    rules = load_ruleset(ruleset, overrides or ())
    table = PointsTable(rules, entrants, knockouts, rebuys, all_rebuys, week)
    if as_json:
        print(json.dumps({"points": table.points()}))
        return
    lines = table_lines(table.rows(), right=range(3))
    blocks = [f"{rules.name}: {table.caption()}.", "\n".join(lines), table.bonuses()]
    print("\n\n".join(filter(None, blocks)))
