"""Reading and writing situation files."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import tomlkit
from pydantic import ValidationError

from holdem_tui import paths
from holdem_tui.errors import HoldemError
from holdem_tui.files import read_text, write_whole
from holdem_tui.rules.editing.own_files import file_named
from holdem_tui.rules.editing.toml_edits import inline_rows, inline_table
from holdem_tui.rules.loading.finding import find_ruleset, is_shipped, reference_to, toml_files_in
from holdem_tui.rules.loading.load import load_ruleset
from holdem_tui.rules.loading.toml_text import line_of, parse_toml, take_version
from holdem_tui.rules.schema.fields import Section
from holdem_tui.rules.validation.messages import error_message, unknown_column
from holdem_tui.rules.validation.problems import MOST_PROBLEMS, BadFile, Problem, plain_key, quoted
from holdem_tui.sandbox.situation import (
    VERSION,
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
from holdem_tui.sandbox.situation_checks import situation_problems
from holdem_tui.text import suggestion

_TITLE = "Bad situation"
# By the key that a table stands under.
_TABLES: dict[str, type[Section]] = {"seats": Seat, "hands": StagedHand, "bounty": Bounty}
_TABLES |= {"out": Out, "standby": Waiting, "season": SeasonSoFar}
_TABLES |= {"turns": StagedTurn, "expect": Expected}
# A file nests no deeper than `hands[1].turns[1].seat`.
_DEEPEST_KEY = 4


def situation_files() -> dict[str, Path]:
    """The user's saved situations, by name."""
    return toml_files_in(paths.user_situations())


def example_files() -> dict[str, Path]:
    """The houses' worked examples, by name."""
    return toml_files_in(paths.SHIPPED_RULESETS / "examples")


def find_situation(name: str) -> Path:
    """One of the user's or of the houses' by name, or a path."""
    known = example_files() | situation_files()
    if name in known:
        return known[name]
    if os.path.exists(name):  # noqa: PTH110 - Path's test fails on impossible names
        return Path(name)
    message = f"There is no situation called {quoted(name)}.{suggestion(name, known)}"
    raise HoldemError(message, title="Unknown situation")


def new_situation_path(name: str) -> Path:
    """Raises `HoldemError` if the name is taken, or cannot name a file."""
    path = file_named(name, paths.user_situations())
    if path.stem.lower() in map(str.lower, situation_files()):
        raise HoldemError(f"There is a situation called {path.stem} already.", title="Name taken")
    return path


def load_situation(path: Path) -> Situation:
    """Raises `BadFile`, with the line of each problem."""
    return parse_situation(read_text(path), path.name, path.parent)


def parse_situation(text: str, source: str, folder: Path | None = None) -> Situation:
    """A relative path to the ruleset starts from `folder`."""
    data, problems = parse_toml(text, source)
    if data is None or problems:
        raise BadFile(problems, title=_TITLE)
    return situation_from(data, source, folder, text)


def situation_from(
    data: dict[str, Any], source: str, folder: Path | None = None, text: str = ""
) -> Situation:
    """`text` is the file that the data came from, for the line numbers of its problems."""
    data = _with_plain_keys(data)
    if problem := take_version(data, VERSION):
        located = [problem._replace(source=source, line=line_of(text, problem.loc))]
        raise BadFile(located, title=_TITLE)
    try:
        situation = Situation.model_validate(data)
        path = find_ruleset(situation.ruleset, folder)
        situation = _with_rulesets_named(situation, partial(_full_name, folder=folder))
    except ValidationError as refusal:
        problems = list(_type_problems(refusal))
    except HoldemError as error:
        problems = [Problem(("ruleset",), f"fails. {error.message}")]
    else:
        problems = list(situation_problems(situation, load_ruleset(path, situation.set)))
    if problems:
        located = [one._replace(source=source, line=line_of(text, one.loc)) for one in problems]
        raise BadFile(located, title=_TITLE)
    return situation


def save_situation(situation: Situation, path: Path) -> None:
    """The ruleset is named so that both files can move together."""
    named = _with_rulesets_named(
        situation, lambda one: reference_to(find_ruleset(one), path.parent)
    )
    write_whole(path, situation_text(named))


def situation_text(situation: Situation) -> str:
    """TOML, with a line for each seat and a `[[hands]]` table for each hand."""
    data = situation.model_dump(mode="json", exclude_defaults=True)
    for hand in data.get("hands", ()):
        _make_inline(hand, but="expect")
        _make_inline(hand.get("expect", {}))
    _make_inline(data, but="hands")
    return tomlkit.dumps({"version": VERSION, **data})


def _make_inline(table: dict[str, Any], but: str = "") -> None:
    for key, value in table.items():
        if key != but and isinstance(value, dict):
            table[key] = inline_table(value)
        elif key != but and isinstance(value, list) and value and isinstance(value[0], dict):
            table[key] = inline_rows(value)


def _full_name(ruleset: str, folder: Path | None) -> str:
    path = find_ruleset(ruleset, folder)
    return path.stem if is_shipped(path) else str(path)


def _with_rulesets_named(situation: Situation, name: Callable[[str], str]) -> Situation:
    season = situation.season
    if season and season.ruleset:
        season = season.model_copy(update={"ruleset": name(season.ruleset)})
    return situation.model_copy(update={"ruleset": name(situation.ruleset), "season": season})


def _with_plain_keys(data: Any, depth: int = 0) -> Any:
    if depth > _DEEPEST_KEY or not isinstance(data, dict | list):
        return data
    if isinstance(data, list):
        return [_with_plain_keys(entry, depth + 1) for entry in data]
    return {plain_key(key): _with_plain_keys(value, depth + 1) for key, value in data.items()}


def _type_problems(refusal: ValidationError) -> Iterator[Problem]:
    for error in refusal.errors(include_url=False)[: MOST_PROBLEMS + 1]:
        loc = error["loc"]
        if error["type"] == "extra_forbidden":
            holder = next((part for part in reversed(loc[:-1]) if isinstance(part, str)), "")
            keys = _TABLES.get(holder, Situation).model_fields
            yield Problem(loc, unknown_column(str(loc[-1]), keys))
        elif loc[-1] == "[key]":
            yield Problem(loc[:-1], "should be a seat's number.")
        else:
            yield Problem(loc, error_message(error))
