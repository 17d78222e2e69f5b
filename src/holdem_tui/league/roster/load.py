"""A league's players, from TOML or from a spreadsheet's CSV. The cast is such a file too."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from holdem_tui import paths
from holdem_tui.errors import HoldemError
from holdem_tui.files import read_text, write_whole
from holdem_tui.league.field import Member
from holdem_tui.league.profile import Profile
from holdem_tui.league.roster import values as read
from holdem_tui.league.roster.spreadsheet import SheetError, read_sheet
from holdem_tui.league.roster.values import BadValue, key_for
from holdem_tui.rules.loading.toml_text import line_of, parse_toml, take_version
from holdem_tui.rules.schema.fields import MOST_ENTRANTS
from holdem_tui.rules.validation.problems import MOST_PROBLEMS, BadFile, KeyPath, Problem, quoted
from holdem_tui.text import checked_name, suggestion

VERSION = 1

_TITLE = "Bad roster"
_CAST = "cast.toml"
_WEEK = re.compile(r"week_([1-9]\d*)")
_MOST_WEEKS = 999
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")


class Roster(NamedTuple):
    """A league's players, with any points that they bring."""

    members: tuple[Member, ...]
    # The week that comes next, if the file tells.
    week: int | None = None
    # Totals that were given beside weekly points, and so only need to agree with them.
    totals: Mapping[str, float] = {}


class _Written(NamedTuple):
    """One player as the file has them, and the line that each key is on."""

    values: dict[str, Any]
    line: Callable[[str], int | None]


def load_roster(path: Path | str) -> Roster:
    """Read TOML or CSV. Raises `BadFile`, with the line of each problem."""
    path = Path(path)
    if path.suffix.lower() in _WORKBOOKS:
        _refuse(str(path), "This is a workbook. Save the sheet as CSV, and give that file.")
    text = read_text(path)
    looks_like_toml = re.search(r"^(\[\[\w+\]\]|players *= *\[)", text, re.M | re.I)
    is_toml = path.suffix.lower() == ".toml" or bool(looks_like_toml)
    return parse_roster(text, str(path), is_toml=is_toml)


def parse_roster(text: str, source: str, *, is_toml: bool) -> Roster:
    players, week = _from_toml(text, source) if is_toml else (_from_sheet(text, source), None)
    if not 1 <= len(players) <= MOST_ENTRANTS:
        _refuse(source, f"A roster has from 1 to {MOST_ENTRANTS:,} players, not {len(players):,}.")
    members = list(_members(players, source))
    # A sheet often has a column ready for each week to come.
    scored = max((w for m in members for w, p in enumerate(m.weekly_points, 1) if p), default=0)
    if not scored:
        return Roster(tuple(replace(member, weekly_points=()) for member in members), week)
    return Roster(
        tuple(replace(m, points=None, weekly_points=m.weekly_points[:scored]) for m in members),
        week or scored + 1,
        {member.name: member.points for member in members if member.points is not None},
    )


def _members(players: list[_Written], source: str) -> Iterator[Member]:
    in_percent = any(read.is_over_one(player.values.get("attendance")) for player in players)
    problems: list[Problem] = []
    profiles: dict[str, Profile] = {}
    names: set[str] = set()
    for player in players:
        try:
            member = _member(player.values, profiles, in_percent=in_percent)
            if member.name.casefold() in names:
                raise BadValue("name", member.name, "is given to two players.")
            names.add(member.name.casefold())
            yield member
        except BadValue as error:
            problems.append(Problem((error.key,), str(error), (), source, player.line(error.key)))
        if len(problems) > MOST_PROBLEMS:
            break
    if problems:
        raise BadFile(problems, title=_TITLE)


def _member(written: dict[str, Any], profiles: dict[str, Profile], *, in_percent: bool) -> Member:
    name = written.get("name", "")
    if not isinstance(name, str):
        raise BadValue("name", name, "should be text in quotes.")
    try:
        name = checked_name(name)
    except HoldemError as error:
        raise BadValue("name", name, f"will not do. {error.message}") from None
    values = {key: value for key, value in written.items() if not read.is_blank(value)}
    listed = values.get("weekly_points", [])
    if not isinstance(listed, list):
        raise BadValue("weekly_points", listed, 'should be a list, such as [12, "-", 30].')
    if len(listed) > _MOST_WEEKS:
        raise BadValue("weekly_points", listed, "has more weeks than any season.")
    weekly = {week: read.points("weekly_points", value) for week, value in enumerate(listed, 1)}
    for key, value in values.items():
        if week := _WEEK.fullmatch(key):
            weekly[int(week[1])] = read.points(key, value)
        elif key not in read.KEYS:
            raise BadValue(key, value, f"is not known.{suggestion(key, read.KEYS)}")
    return Member(
        name,
        read.profile(values, profiles),
        read.attendance(values.get("attendance", "100%"), in_percent=in_percent),
        points=read.points("points", values.get("points")) or None,
        weekly_points=tuple(weekly.get(week) for week in range(1, max(weekly, default=0) + 1)),
    )


def _from_toml(text: str, source: str) -> tuple[list[_Written], int | None]:
    data, problems = parse_toml(text, source)
    if data is None or problems:
        raise BadFile(problems, title=_TITLE)
    version = take_version(data, VERSION)
    top = {key.lower(): value for key, value in data.items()}

    def refuse(key: str, message: str) -> NoReturn:
        _refuse(source, message, line_of(text, (key,)), (key,))

    if version:
        refuse("version", version.message)
    for key in sorted(top.keys() - {"week", "players"}):
        refuse(key, f"is not known.{suggestion(key, ('version', 'week', 'players'))}")
    players = top.get("players", [])
    if not isinstance(players, list) or not all(isinstance(one, dict | str) for one in players):
        refuse("players", "should be a list, with a name or a table for each player.")
    try:
        week = read.points("week", top.get("week"))
    except BadValue as error:
        refuse("week", str(error))

    def written(index: int, player: dict[str, Any] | str) -> _Written:
        pairs = {"name": player} if isinstance(player, str) else player
        values = {key_for(key): value for key, value in pairs.items()}
        if len(values) < len(pairs):
            refuse("players", f"gives a setting twice for player {index + 1}, spelt in two ways.")
        return _Written(values, lambda key: line_of(text, ("players", index, key)))

    return [written(index, player) for index, player in enumerate(players)], week


def _from_sheet(text: str, source: str) -> list[_Written]:
    try:
        header, rows = read_sheet(text)
    except SheetError as error:
        _refuse(source, str(error), error.line)
    # A league's sheet has columns for phone numbers and the like. They are ignored.
    columns: dict[str, int] = {}
    for index, heading in enumerate(header.cells[: 2 * MOST_ENTRANTS]):
        key = key_for(heading)
        if key in columns:
            other = quoted(header.cells[columns[key]])
            _refuse(source, f"{other} and {quoted(heading)} both give {key}.", header.line)
        if key in read.KEYS or _WEEK.fullmatch(key):
            columns[key] = index
    for heading in header.cells[: 2 * MOST_ENTRANTS]:
        if (guess := read.likely_key(key_for(heading))) and guess not in columns:
            message = f"The heading {quoted(heading)} is not known. Did you mean {guess}?"
            _refuse(source, message, header.line)

    def written(line: int, cells: list[str]) -> _Written:
        values = {key: cells[index] for key, index in columns.items() if index < len(cells)}
        # Our own exports guard a name that looks like a formula with an apostrophe.
        values["name"] = re.sub(r"^'(?=[-=+@])", "", values.get("name", ""))
        return _Written(values, lambda _: line)

    return [written(*row) for row in rows]


def _refuse(source: str, message: str, line: int | None = None, loc: KeyPath = ()) -> NoReturn:
    raise BadFile([Problem(loc, message, (), source, line)], title=_TITLE) from None


def load_cast() -> Roster:
    """The default league: the user's copy, or else the shipped one."""
    own = paths.user_ai() / _CAST
    return load_roster(own if own.is_file() else paths.SHIPPED_AI / _CAST)


def copy_cast() -> Path:
    """Give the user a cast of their own to edit, unless they have one."""
    own = paths.user_ai() / _CAST
    if not own.exists():
        write_whole(own, read_text(paths.SHIPPED_AI / _CAST))
    return own
