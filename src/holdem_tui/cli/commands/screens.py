"""The commands that open the app at one of its screens."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from holdem_tui.cli import options
from holdem_tui.cli.options import argument, option
from holdem_tui.cli.output import warn
from holdem_tui.errors import HoldemError
from holdem_tui.text import listed

_PLAYERS = "A league of this many, counting you, who all come every week."
_ROSTER = "Your own league, as TOML, CSV or a workbook, in place of the cast."
_WEEK = "The first week to play, for a roster with points so far."
_LESSON = "One to start at once, by number or name; or first-night, deal or pots."
_LEARN_RULES = "Whose rules those three follow. Default: you are asked."
_SAVE = "A save's name. Default: the last game played."
_FIELD = "The plug-in bots that the game was started with. A save never runs code by itself."
_DRILL = (
    "One to start at once: shove, call, reshove, open, defend, limpers, bubble, heads-up, river, "
    "starting, low, kill or mistakes."
)
_POSITION = "early, middle, cut-off, button, sb or bb; in stud, early, middle or late."


class Pace(StrEnum):
    slow = "slow"
    normal = "normal"
    fast = "fast"
    instant = "instant"


PlayersOption = Annotated[
    int | None,
    option("--players", "N", "How many, counting you. Default: 20, or a full cash table."),
]
NameOption = Annotated[str | None, option("--name", "NAME", "Your name at the table.")]
PaceOption = Annotated[
    Pace | None, option("--pace", "PACE", "slow, normal, fast or instant.", case_sensitive=False)
]
SaveOption = Annotated[str | None, option("--save", "NAME", "A name for the save.")]


def play(
    ruleset: options.RulesetArgument,
    players: PlayersOption = None,
    field: options.FieldOption = None,
    name: NameOption = None,
    seed: options.SeedOption = None,
    pace: PaceOption = None,
    save: SaveOption = None,
    overrides: options.SetOption = None,
) -> None:
    """Play a tournament or a cash game."""
    from holdem_tui.play.start import new_session
    from holdem_tui.rules.loading.load import load_ruleset
    from holdem_tui.saves.folder import check_unused
    from holdem_tui.saves.opening import create_save
    from holdem_tui.tui.app import require_terminal, run_app
    from holdem_tui.tui.screens.game import SavedGameMode
    from holdem_tui.tui.screens.table import TableScreen
    from holdem_tui.tui.shell.settings import load_settings

    session = new_session(
        load_ruleset(ruleset, overrides or ()),
        players=players,
        field=options.field_names(field),
        person=load_settings()[0].name if name is None else name,
        seed=seed,
    )
    if save is not None:
        check_unused(save)
    require_terminal()
    with create_save(session, save) as opened:
        run_app(lambda: TableScreen(SavedGameMode(opened), pace and pace.value))


def season(
    ruleset: options.RulesetArgument,
    players: Annotated[int | None, option("--players", "N", _PLAYERS)] = None,
    field: options.FieldOption = None,
    name: NameOption = None,
    seed: options.SeedOption = None,
    pace: PaceOption = None,
    save: SaveOption = None,
    roster: Annotated[Path | None, option("--roster", "FILE", _ROSTER)] = None,
    week: Annotated[int | None, option("--week", "N", _WEEK)] = None,
    overrides: options.SetOption = None,
) -> None:
    """Play a season of weekly tournaments, and its championship."""
    from holdem_tui.league.roster.load import load_roster
    from holdem_tui.league.season.start import new_season
    from holdem_tui.play.start import load_bots
    from holdem_tui.rules.loading.load import load_ruleset
    from holdem_tui.saves.folder import check_unused
    from holdem_tui.saves.opening import create_season_save
    from holdem_tui.tui.app import require_terminal, run_app
    from holdem_tui.tui.shell.settings import load_settings

    kinds = options.field_names(field)
    players_file = None if roster is None else load_roster(roster)
    warnings = players_file.warnings if players_file else ()
    for warning in warnings:
        warn(f"{roster}: {warning}")
    league = new_season(
        load_ruleset(ruleset, overrides or ()),
        seed=seed,
        person=load_settings()[0].name if name is None else name,
        players=players,
        field=kinds,
        roster=players_file,
        week=week,
    )
    # A bot that does not load is refused now, and not on the first night that it turns up.
    load_bots([member.entrant for member in league.members], kinds)
    if save is not None:
        check_unused(save)
    require_terminal()
    # The screens are slow to import, and bad input need not wait for them.
    from holdem_tui.tui.screens.season.screen import SeasonScreen

    with create_season_save(league, save, kinds) as opened:
        run_app(lambda: SeasonScreen(opened, pace and pace.value, warnings))


def resume(
    save: Annotated[str | None, argument("SAVE", _SAVE)] = None,
    field: Annotated[str | None, option("--field", "A,B,...", _FIELD)] = None,
    pace: PaceOption = None,
) -> None:
    """Go on with a saved game, where it stopped."""
    from holdem_tui.tui.app import run_app
    from holdem_tui.tui.screens.resume import resumed

    name = _last_played() if save is None else save
    opened, start = resumed(name, options.field_names(field), pace and pace.value)
    with opened:
        run_app(start)


def _last_played() -> str:
    from holdem_tui.saves.catalogue import latest_save, list_saves

    if latest := latest_save():
        return latest.name
    problems = [f"The save {save.name} {save.problem}." for save in list_saves() if save.problem]
    advice = "There is no unfinished game to resume. Start one with: holdem play home-league"
    raise HoldemError("\n".join([*problems, advice]), title="Nothing to resume")


def learn(
    lesson: Annotated[str | None, argument("LESSON", _LESSON)] = None,
    ruleset: Annotated[str | None, option("--rules", "RULESET", _LEARN_RULES)] = None,
    overrides: options.SetOption = None,
) -> None:
    """Get ready for a first night: lessons, dealing, pots and a quiz."""
    from holdem_tui.learn.lessons import DRILLS, lesson_named
    from holdem_tui.rules.loading.load import load_ruleset
    from holdem_tui.tui.app import run_app
    from holdem_tui.tui.screens.learn.lessons import LearnScreen

    drill = next((name for name in DRILLS if name == (lesson or "").strip().lower()), None)
    first = drill or (None if lesson is None else lesson_named(lesson))
    if (ruleset and not drill) or (overrides and not ruleset):
        raise HoldemError(f"--rules goes with {listed(DRILLS, 'or')}, and --set with --rules.")
    rules = load_ruleset(ruleset, overrides or ()) if ruleset else None
    run_app(lambda: LearnScreen(first, rules))


def train(
    drill: Annotated[str | None, argument("DRILL", _DRILL)] = None,
    ruleset: Annotated[str | None, option("--rules", "RULESET", options.RULESET_HELP)] = None,
    depth: Annotated[str | None, option("--depth", "BB", "In big blinds: 10, or 8-12.")] = None,
    position: Annotated[str | None, option("--position", "POSITION", _POSITION)] = None,
    game: Annotated[str | None, option("--game", "GAME", "One game of a cash ruleset.")] = None,
    seed: options.SeedOption = None,
    overrides: options.SetOption = None,
) -> None:
    """Drill spots under your league's rules, and see your progress."""
    from holdem_tui.coach.circumstances import Focus, depths_from, position_named
    from holdem_tui.coach.drills.catalogue import drill_named
    from holdem_tui.coach.drills.plan import Plan
    from holdem_tui.coach.drills.tables import Venue
    from holdem_tui.poker.games import game_named
    from holdem_tui.rules.loading.load import load_ruleset
    from holdem_tui.tui.screens.rulesets import usual_name

    first = None if drill is None else drill_named(drill)
    name = ruleset or usual_name()
    if first and not ruleset and not first.games(load_ruleset(name)):
        name = first.need.ruleset
    rules = load_ruleset(name, overrides or ())
    focus = Focus(
        None
        if game is None
        else game_named(game, {one.name: one for one in rules.games_dealt}).name,
        None if position is None else position_named(position),
        None if depth is None else depths_from(depth),
    )
    if first:
        Plan(first, Venue(rules), focus).check()
    # The screens are slow to import, and bad input need not wait for them.
    from holdem_tui.tui.app import run_app
    from holdem_tui.tui.screens.train.menu import TrainScreen

    run_app(lambda: TrainScreen(rules, focus, first, seed))


def workshop() -> None:
    """Copy a ruleset, edit it, and play or measure the result."""
    from holdem_tui.tui.app import run_app
    from holdem_tui.tui.screens.workshop import WorkshopScreen

    run_app(WorkshopScreen)


def sandbox(
    ruleset: Annotated[str | None, argument("RULESET", options.RULESET_HELP)] = None,
    saved: Annotated[
        str | None, option("--open", "SITUATION", "One that you saved, or a path.")
    ] = None,
    overrides: options.SetOption = None,
    players: PlayersOption = None,
    seed: options.SeedOption = None,
) -> None:
    """Try a ruleset at the table, from the director's chair.

    The game follows the ruleset's file as you edit it, and is not saved. With --open and a RULESET,
    the situation is played under that ruleset.
    """
    from holdem_tui.rules.loading.load import load_ruleset
    from holdem_tui.sandbox.sandbox import Sandbox
    from holdem_tui.sandbox.situation import Situation
    from holdem_tui.sandbox.situation_file import find_situation, load_situation
    from holdem_tui.tui.app import run_app
    from holdem_tui.tui.screens.sandbox.mode import SandboxMode
    from holdem_tui.tui.screens.table import TableScreen
    from holdem_tui.tui.shell.settings import load_settings

    if not ruleset and not saved:
        raise HoldemError("Name a ruleset, or a situation with --open.")
    situation = load_situation(find_situation(saved)) if saved else Situation(ruleset="")
    given = {"ruleset": ruleset, "entrants": players, "seed": seed}
    changes = {key: value for key, value in given.items() if value is not None}
    kept = () if ruleset else situation.set
    situation = situation.model_copy(update={**changes, "set": (*kept, *(overrides or ()))})
    before = load_ruleset(situation.ruleset, kept) if overrides else None
    game = Sandbox(situation, load_settings()[0].name, before)
    run_app(lambda: TableScreen(SandboxMode(game)))
