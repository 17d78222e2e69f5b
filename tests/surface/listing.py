"""Everything that a program or a stored file may depend on, a line each, read from the product."""

import inspect
import json
import re
import shutil
import sqlite3
from contextlib import closing
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from pathlib import Path
from typing import get_args, get_type_hints

from typer.main import get_command

import holdem_tui
from holdem_tui import Action, deal, load_opponent, load_ruleset, paths
from holdem_tui.ai.solver.spot_file import SpotFile
from holdem_tui.cli.program import program
from holdem_tui.coach.progress.course import Progress
from holdem_tui.desk.state import Booking, DeskState
from holdem_tui.history.formats import stored
from holdem_tui.league.cash.events import SittingEnded
from holdem_tui.league.cash.state import Sitting
from holdem_tui.league.field import Member
from holdem_tui.league.profile import PROBE_NAMES, Profile, profile_names
from holdem_tui.league.roster import values
from holdem_tui.league.season.state import Opening
from holdem_tui.league.season.tally import Tally
from holdem_tui.league.tournament.events import NightEnded
from holdem_tui.league.tournament.state import Night
from holdem_tui.poker.pots import Pot
from holdem_tui.poker.setup import Setup
from holdem_tui.rules.loading.load import ruleset_names
from holdem_tui.rules.loading.stack import default_values
from holdem_tui.rules.schema.catalogue import FILE_KEYS, SPECS
from holdem_tui.sandbox.situation import (
    Bounty,
    Expected,
    Out,
    SeasonSoFar,
    Seat,
    Situation,
    StagedHand,
    StagedTurn,
    Waiting,
)
from holdem_tui.saves import desk
from holdem_tui.saves.database import create_tables
from holdem_tui.simulation.summary import MEASURE_SETS
from holdem_tui.tui.shell.settings import Settings
from tests.history.test_formats_page import HANDS, fields_under

ONE_RUN = "--runs 1 --players 2 --field always-shove --seed 1 --jobs 1 --json"
# Their keys vary from run to run, so `measures()` lists them.
BY_MEASURE = ("measures", "differences", "histograms", "tables")
# A fitted structure's are a ruleset's keys, and its chips.
BY_KEY = ("settings", "stack")


def surface(holdem):
    """Writes files in the current folder."""
    parts = (commands(get_command(program())), library(), keys(), printed(holdem), measures())
    return {line for part in (*parts, saves()) for line in part}


def commands(command, path="holdem"):
    arguments = [one for one in command.params if one.param_type_name == "argument"]
    yield " ".join([path, *(a.metavar if a.required else f"[{a.metavar}]" for a in arguments)])
    for option in command.params:
        if option not in arguments:
            yield from (f"{path} {flag}" for flag in option.opts)
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{path} {name}")


def signature(name, function):
    plain = inspect.signature(function)
    bare = [one.replace(annotation=one.empty) for one in plain.parameters.values()]
    return f"library {name}{inspect.Signature(bare)}"


def library():
    yield from (f"library {name}" for name in holdem_tui.__all__)
    for function in (Action, deal, load_opponent, load_ruleset):
        yield signature(function.__name__, function)
    hand, opponent = deal(load_ruleset("home-league"), [2000] * 2), load_opponent("regular")
    for name in ("fold", "call", "raise_to", "discard", "apply", "view"):
        yield signature(f"hand.{name}", getattr(hand, name))
    for name in ("act", "observe"):
        yield signature(f"opponent.{name}", getattr(opponent, name))
    holders = {
        "hand": (hand, ["to_act", "legal", "stacks"]),
        "legal": (
            hand.legal,
            [
                "call",
                "to_call",
                "min_raise",
                "max_raise",
                "is_discard",
                "min_discard",
                "max_discard",
            ],
        ),
        "view": (hand.view(), {field.split(".")[0] for field in fields_under("field")}),
        "view.game": (hand.view().game, ["name"]),
        "view.actions[]": (hand.view().actions[0], ["round", "seat", "do", "to"]),
        "IllegalAction": (holdem_tui.IllegalAction(""), ["rule"]),
    }
    for label, (holder, names) in holders.items():
        yield from (f"library {label}.{name}" for name in names if hasattr(holder, name))


def keys():
    yield from (f"ruleset {key}" for key in FILE_KEYS)
    for key, spec in SPECS.items():
        yield f"ruleset {key} = {json.dumps(default_values()[key])}"
        yield from (f"ruleset {key} takes {word}" for word in spec.words)
    names = {
        "shipped ruleset": ruleset_names(),
        "shipped opponent": [*profile_names(), *PROBE_NAMES],
        "profile": Profile.model_fields,
        "spot": SpotFile.model_fields,
        "roster": values.KEYS,
        "situation": Situation.model_fields,
        "situation seats": Seat.model_fields,
        "situation hands": StagedHand.model_fields,
        "situation bounty": Bounty.model_fields,
        "situation standby": Waiting.model_fields,
        "situation out": Out.model_fields,
        "situation season": SeasonSoFar.model_fields,
        "situation turns": StagedTurn.model_fields,
        "situation expect": Expected.model_fields,
        "settings": [field.name for field in fields(Settings)],
        "progress": Progress.model_fields,
    }
    yield from (f"{label} {name}" for label, known in names.items() for name in known)


def json_paths(value, path=""):
    if isinstance(value, list) and any(isinstance(item, dict) for item in value):
        yield from (found for item in value for found in json_paths(item, f"{path}[]"))
    elif isinstance(value, dict) and path[1:] not in BY_KEY:
        is_varied = path.rpartition(".")[2] in BY_MEASURE
        for key, item in value.items():
            if not path.endswith("tables"):
                yield from json_paths(item, f"{path}.{'*' if is_varied else key}")
    else:
        yield path


def printed(holdem):
    shutil.copytree(Path(__file__).parents[1] / "saves" / "format-1", paths.saves())
    shutil.copy(Path(__file__).with_name("format-1") / "spot.toml", "spot.toml")
    Path("steal.phh").write_text(HANDS.split("```toml\n")[1].split("```")[0])
    Path("sheet.csv").write_text("Name,W1\nAnn,9\nBo,5\nCy,4\n")
    Path("wrong.toml").write_text('ruleset = "home-league"\nhands = [{expect = {next_level = 9}}]')
    new = "league new ours --rules home-league --roster sheet.csv --name Bo --seed 1"
    holdem(*new.split(), "--set", "season.qualifiers=2")
    for command in (
        "saves --json",
        "standings season --json",
        "league read sheet.csv --json",
        "league tonight ours --json",
        "league points home-league --entrants 2 --json",
        "rules test wrong.toml --json",
        f"rules fit --over-by 8 --chips 25=100 {ONE_RUN}",
        "hands check steal.phh --json",
        "hands review steal.phh --json",
        "odds AhKd QsQc --board 2c7d9h --json",
        "icm 2 1 --prizes 1 --json",
        "solve spot.toml --json",
        "arena always-call random --hands 6 --jobs 1 --json",
        f"sim home-league --log night.jsonl {ONE_RUN}",
        f"compare home-league {ONE_RUN}",
    ):
        name = command.split()[0]
        found = json_paths(json.loads(holdem(*command.split()).out))
        # A comparison's two sides are as `sim` prints them.
        yield from (
            f"json {name} {re.sub(r'^[.]([ab])[.].*', lambda m: '.' + m[1], p)}" for p in found
        )
    for line in map(json.loads, Path("night.jsonl").read_text().splitlines()):
        yield from (f"log {line['type']} {path}" for path in json_paths(line))
    yield f"csv standings {holdem('standings', 'season', '--csv').out.splitlines()[0]}"


def measures():
    for kind, survey in MEASURE_SETS.items():
        yield from (f"json {kind} measures.{one.key}" for one in survey.measures)
        yield from (f"json {kind} histograms.{one.key}" for one in survey.distributions)
        for table in survey.breakdowns:
            columns = (table.row, *(column.key for column in table.columns))
            yield from (f"json {kind} tables.{table.key}[].{column}" for column in columns)


def equals(default):
    if default is MISSING:
        return ""
    return f" = {default.value if isinstance(default, Enum) else default!r}"


def stored_fields(kind):
    """A hand's record leaves out defaults, so those are for good too."""
    if is_dataclass(kind) or hasattr(kind, "_fields"):
        defaults = getattr(kind, "_field_defaults", {})
        for name, hint in get_type_hints(kind).items():
            default = defaults.get(name, MISSING)
            yield f"save {kind.__name__}.{name}" + equals(default)
            yield from stored_fields(hint)
    else:
        yield from (line for inner in get_args(kind) for line in stored_fields(inner))


def saves():
    for kind in (
        Booking,
        DeskState,
        Night,
        Sitting,
        Member,
        NightEnded,
        SittingEnded,
        Setup,
        Pot,
        Tally,
        Opening,
    ):
        yield from stored_fields(kind)
    for tag, (kind, names) in stored._BY_TAG.items():
        for place, name in enumerate(names, 1):
            default = kind._field_defaults.get(name, MISSING)
            yield f"save event {tag}[{place}] {name}" + equals(default)
    with closing(sqlite3.connect(":memory:")) as database:
        create_tables(database)
        database.executescript(";".join(desk.SCHEMA))
        query = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
        yield from (f"save table {table}.{column}" for table, column in database.execute(query))
