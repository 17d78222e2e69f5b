"""`holdem league`: keep a season in step with a real league."""

import json
import shutil
from enum import StrEnum
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING, Annotated, Any

import typer

from holdem_tui.cli import options
from holdem_tui.cli.options import (
    JsonOption,
    RulesetArgument,
    SaveArgument,
    SetOption,
    argument,
    option,
)
from holdem_tui.errors import HoldemError
from holdem_tui.exports import table_lines

if TYPE_CHECKING:
    from holdem_tui.league.roster.sheet.answers import Answers
    from holdem_tui.league.season.state import Season

app = typer.Typer(help="Keep a season in step with your real league.", no_args_is_help=True)

Weeks = StrEnum("Weeks", ["points", "places"])
Trust = StrEnum("Trust", ["weeks", "totals"])
Decimal = StrEnum("Decimal", ["point", "comma"])

_COUNT = {"min": 0, "max": 100_000}
_SHEET = "The league's standings: CSV, .xlsx, .xls, .ods, or a roster in TOML."
_COLUMN = "What a column is, by letter or heading, as in C=total. May be repeated."
Texts = list[str] | None
EncodingOption = Annotated[str | None, option("--encoding", "E", "A CSV's, such as cp1250.")]
WorksheetOption = Annotated[str | None, option("--worksheet", "NAME", "The one to read.")]
ColumnOption = Annotated[Texts, option("--column", "C=ROLE", _COLUMN)]
SkipOption = Annotated[Texts, option("--skip", "ROW", "A line or a name to pass over.")]
KeepOption = Annotated[Texts, option("--keep", "ROW", "A line or a name that is a player's.")]
WeeksOption = Annotated[Weeks | None, option("--weeks", "points|places", "What the weeks hold.")]
TrustOption = Annotated[Trust | None, option("--trust", "weeks|totals", "If the two differ.")]
DecimalOption = Annotated[Decimal | None, option("--decimal", "point|comma", "The decimal mark.")]


@app.command()
def read(
    sheet: Annotated[Path, argument("SHEET", _SHEET)],
    ruleset: Annotated[
        str | None, option("--rules", "RULESET", "The league's, to tell places from points.")
    ] = None,
    encoding: EncodingOption = None,
    worksheet: WorksheetOption = None,
    column: ColumnOption = None,
    skip: SkipOption = None,
    keep: KeepOption = None,
    weeks: WeeksOption = None,
    trust: TrustOption = None,
    decimal: DecimalOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show how a league's sheet is read, and what is passed over."""
    from holdem_tui.cli import sheets
    from holdem_tui.league.roster.standings import reading_json
    from holdem_tui.rules.loading.load import load_ruleset

    answers = _answers(encoding, worksheet, column, skip, keep, weeks, trust, decimal)
    rules = None if ruleset is None else load_ruleset(ruleset)
    asking = sheets.can_ask() and not as_json
    reading, _ = sheets.settled_reading(sheet, answers, rules, asking=asking)
    print(json.dumps(reading_json(reading)) if as_json else sheets.preview(reading))


@app.command()
def new(
    save: Annotated[str, argument("SAVE", "A name for the season's save.")],
    ruleset: Annotated[str, option("--rules", "RULESET", options.RULESET_HELP)],
    roster: Annotated[
        Path | None, option("--roster", "SHEET", f"{_SHEET} Default: the cast.")
    ] = None,
    name: Annotated[str | None, option("--name", "NAME", "Which player you are.")] = None,
    newcomer: Annotated[bool, typer.Option("--newcomer", help="You are not on the sheet.")] = False,
    week: Annotated[int | None, option("--week", "N", "The week that is next.")] = None,
    entrants: Annotated[
        int | None, option("--entrants", "N", "How many come on a usual night.", min=2, max=1000)
    ] = None,
    fund: Annotated[str | None, option("--fund", "DOLLARS", "The championship's, so far.")] = None,
    bounty: Annotated[str | None, option("--bounty", "DOLLARS", "On last week's winner.")] = None,
    last_winner: Annotated[
        str | None, option("--last-winner", "NAME", "Who won last week.")
    ] = None,
    encoding: EncodingOption = None,
    worksheet: WorksheetOption = None,
    column: ColumnOption = None,
    skip: SkipOption = None,
    keep: KeepOption = None,
    weeks: WeeksOption = None,
    trust: TrustOption = None,
    decimal: DecimalOption = None,
    seed: options.SeedOption = None,
    overrides: SetOption = None,
) -> None:
    """Start a season from your league's standings."""
    from holdem_tui.cli import sheets
    from holdem_tui.league.roster.sheet.answers import Answers
    from holdem_tui.league.season import news
    from holdem_tui.league.season.joining import SoFar, join_cast, join_league
    from holdem_tui.league.season.start import check_has_season
    from holdem_tui.rules.loading.load import load_ruleset
    from holdem_tui.saves.folder import check_unused
    from holdem_tui.saves.opening import create_season_save
    from holdem_tui.tui.shell.parsing import cents_from
    from holdem_tui.tui.shell.settings import load_settings

    rules, usual = load_ruleset(ruleset, overrides or ()), load_settings()[0].name
    check_has_season(rules)
    check_unused(save)
    in_fund, on_winner = (None if text is None else cents_from(text) for text in (fund, bounty))
    so_far = SoFar(week, entrants, in_fund, on_winner, last_winner)
    answers = _answers(encoding, worksheet, column, skip, keep, weeks, trust, decimal)
    if roster is None and (newcomer or answers != Answers()):
        raise HoldemError("Those flags are about a sheet, so give it with --roster.")
    if roster is None:
        season, notes = join_cast(rules, usual if name is None else name, so_far, seed=seed)
    else:
        reading = sheets.agreed_reading(roster, answers, rules)
        person = sheets.which_player(reading, name, usual, is_newcomer=newcomer)
        so_far = sheets.with_gaps_asked(so_far, reading, rules)
        season, notes = join_league(rules, reading, person, so_far, seed=seed)
        print()
    with create_season_save(season, save) as made:
        _say(*notes, news.own_position(season), f"{news.headline(season)}. Saved as {made.name}.")


@app.command()
def record(
    save: SaveArgument,
    names: Annotated[list[str], argument("NAME...", "The finishing order, the winner first.")],
    new: Annotated[Texts, option("--new", "NAME", "A newcomer, who joins the league.")] = None,
    out: Annotated[Texts, option("--out", "NAME=BY", "Who knocked a player out.")] = None,
    knockouts: Annotated[Texts, option("--knockouts", "NAME=N", "How many they made.")] = None,
    rebuys: Annotated[Texts, option("--rebuys", "NAME=N", "How many they took.")] = None,
    re_entries: Annotated[Texts, option("--re-entries", "NAME=N", "How many they took.")] = None,
    first_out: Annotated[
        Texts, option("--first-out", "NAME=PLACE", "Where a rebuy fixed their place.")
    ] = None,
    add_on: Annotated[Texts, option("--add-on", "NAME", "One who took the add-on.")] = None,
    high_hand: Annotated[Texts, option("--high-hand", "NAME", "Who had the high hand.")] = None,
    target: Annotated[str | None, option("--target", "NAME", "A drawn bounty target.")] = None,
    week: Annotated[int | None, option("--week", "N", "A past week, to correct it.")] = None,
) -> None:
    """Enter a real night as the next week, or correct a past one. Repeat a flag for each player."""
    from holdem_tui.cli.tallies import typed_tally
    from holdem_tui.league.season.corrections import bounty_warnings, with_night
    from holdem_tui.league.season.grids import night_grid
    from holdem_tui.league.season.members import with_newcomers
    from holdem_tui.league.season.printed import grid_parts
    from holdem_tui.saves.opening import open_save

    counts = {"knockouts": knockouts, "rebuys": rebuys, "re_entries": re_entries}
    counts["first_out"], marks = first_out, {"add_on": add_on, "high_hand": high_hand}
    with open_save(save) as opened:
        before = opened.season_between_nights()
        week = before.week if week is None else week
        tally = typed_tally(with_newcomers(before, new or ()), names, out, counts, marks, target)
        season = opened.revise(with_night(before, week, tally, new or ()))
    for part in grid_parts(night_grid(season, week), shutil.get_terminal_size().columns):
        print("\n".join(part), end="\n\n")
    _say(*bounty_warnings(before, season, week), *_position(season, is_news=week == before.week))


@app.command()
def undo(
    save: SaveArgument,
    week: Annotated[int | None, option("--week", "N", "Default: the last.")] = None,
) -> None:
    """Take a week out of a season. Any later weeks move up."""
    from holdem_tui.league.season.corrections import tally_for
    from holdem_tui.saves.opening import open_save

    with open_save(save) as opened:
        before = opened.season_between_nights()
        week = before.week - 1 if week is None else week
        season = opened.undo_night(week)
    order = ", ".join(tally_for(before, week).names) or "empty"
    _say(f"{before.night_name(week)} is undone. Its order was: {order}.", *_position(season))


@app.command()
def tonight(save: SaveArgument, as_json: JsonOption = False) -> None:
    """Show what each finish on the next night does for your chance of qualifying."""
    from holdem_tui.league.season import briefing
    from holdem_tui.league.season.printed import grid_parts
    from holdem_tui.league.season.tonight import tonight as prospects
    from holdem_tui.saves.archive import Archive

    archive = Archive(save)
    if (season := archive.season) is None:
        raise HoldemError(f"{archive.name} is a single game, and not a season.")
    night = prospects(season)
    if as_json:
        print(json.dumps(briefing.tonight_json(season, night)))
        return
    need = f"{briefing.what_you_need(season, night)[0]} {briefing.rivals_to_watch(night)}"
    _say(f"{season.night_name(night.week)}. {briefing.position(season, night.entrants)}", need)
    for part in grid_parts(briefing.tonight_grid(night), shutil.get_terminal_size().columns):
        print("\n".join(["", *part]))
    _say(briefing.points_note(season))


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


def _answers(
    encoding: str | None, worksheet: str | None, column: Texts, skip: Texts, keep: Texts, *ways: Any
) -> "Answers":
    from holdem_tui.cli.sheets import column_roles
    from holdem_tui.league.roster.sheet.answers import Answers

    rows = dict.fromkeys(skip or (), False) | dict.fromkeys(keep or (), True)
    chosen = (way and way.value for way in ways)
    return Answers(encoding, worksheet, column_roles(column or ()), rows, *chosen)


def _position(season: "Season", *, is_news: bool = False) -> list[str]:
    from holdem_tui.league.season import news, race
    from holdem_tui.league.season.outlook import outlook

    chances, before = outlook(season), race.week_before(season)
    changes = race.what_changed(season, chances, outlook(before)) if before and is_news else ""
    return [news.own_position(season, chances.qualify), changes, f"{news.headline(season)}."]


def _say(*sentences: str) -> None:
    for sentence in filter(None, sentences):
        print(fill(sentence, shutil.get_terminal_size().columns))
