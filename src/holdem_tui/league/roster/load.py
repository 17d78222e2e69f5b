"""A league's players, from TOML or from a spreadsheet. The cast is such a file too."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from holdem_tui import paths
from holdem_tui.errors import HoldemError
from holdem_tui.files import read_bytes, read_text, write_whole
from holdem_tui.league.field import Member
from holdem_tui.league.profile import Profile
from holdem_tui.league.roster import values as read
from holdem_tui.league.roster.sheet.answers import SheetError
from holdem_tui.league.roster.sheet.attendance import SURELY_PERCENT
from holdem_tui.league.roster.sheet.file import LARGEST_WORKBOOK, Row, is_workbook, worksheets
from holdem_tui.league.roster.sheet.table import Table
from holdem_tui.league.roster.sheet.weeks import MOST_WEEKS
from holdem_tui.league.roster.spreadsheet import RosterSheet, from_text, from_workbook
from holdem_tui.league.roster.values import BadValue, key_for
from holdem_tui.rules.loading.toml_text import line_of, parse_toml, take_version
from holdem_tui.rules.schema.fields import MOST_ENTRANTS
from holdem_tui.rules.validation.problems import MOST_PROBLEMS, BadFile, KeyPath, Problem, quoted
from holdem_tui.text import checked_name, excerpt, listed, suggestion

VERSION = 1

_TITLE = "Bad roster"
_CAST = "cast.toml"
_WEEK = re.compile(r"week_([1-9]\d*)")


class Roster(NamedTuple):
    """A league's players, with any points that they bring."""

    members: tuple[Member, ...]
    # The week that comes next, if the file tells.
    week: int | None = None
    # Totals that were given beside weekly points, and so only need to agree with them.
    totals: Mapping[str, float] = {}
    # What was passed over, or read in a way that its author may not expect.
    warnings: tuple[str, ...] = ()


class _Written(NamedTuple):
    """One player as the file has them, and the line that each key is on."""

    values: dict[str, Any]
    line: Callable[[str], int | None]


def load_roster(path: Path | str) -> Roster:
    """Read TOML, CSV or a workbook. Raises `BadFile`, with the line of each problem."""
    path = Path(path)
    if not is_workbook(path):
        return parse_roster(read_text(path), str(path), is_toml=is_toml_roster(path))
    with _refusing_bad_sheets(str(path)):
        sheet, others = from_workbook(worksheets(path))
    return _from_sheet(sheet, str(path), [f"worksheet {excerpt(name)}" for name in others])


def is_toml_roster(path: Path) -> bool:
    start = read_bytes(path, limit=LARGEST_WORKBOOK).replace(b"\0", b"")
    looks_so = re.search(rb"(^|[\r\n])[\x80-\xff]*(\[\[\w+\]\]|players *= *\[)", start, re.I)
    return path.suffix.lower() == ".toml" or (bool(looks_so) and not is_workbook(path))


def parse_roster(text: str, source: str, *, is_toml: bool) -> Roster:
    if is_toml:
        return _roster(*_from_toml(text, source), source)
    with _refusing_bad_sheets(source):
        return _from_sheet(from_text(text), source)


def _roster(players: list[_Written], week: int | None, source: str) -> Roster:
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
    weeks = values.get("weekly_points", [])
    if not isinstance(weeks, list):
        raise BadValue("weekly_points", weeks, 'should be a list, such as [12, "-", 30].')
    if len(weeks) > MOST_WEEKS:
        raise BadValue("weekly_points", weeks, "has more weeks than any season.")
    weekly = {week: read.points("weekly_points", value) for week, value in enumerate(weeks, 1)}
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
        week = read.whole_number("week", top.get("week"))
    except BadValue as error:
        refuse("week", str(error))

    def written(index: int, player: dict[str, Any] | str) -> _Written:
        pairs = {"name": player} if isinstance(player, str) else player
        values = {key_for(key): value for key, value in pairs.items()}
        if len(values) < len(pairs):
            refuse("players", f"gives a setting twice for player {index + 1}, spelt in two ways.")
        return _Written(values, lambda key: line_of(text, ("players", index, key)))

    return [written(index, player) for index, player in enumerate(players)], week


def _from_sheet(sheet: RosterSheet, source: str, left_out: Sequence[str] = ()) -> Roster:
    columns = _known_columns(sheet.header, source)

    def written(row: Row) -> _Written:
        values = {key: row.at(index) for key, index in columns.items()}
        return _Written(values | {"name": read.unguarded(values["name"])}, lambda _: row.line)

    players = list(map(written, sheet.players))
    roster = _roster(players, None, source)
    passed = [f"line {row.line} ({excerpt(row)})" for row in sheet.passed_over]
    table = Table(sheet.header.cells, sheet.players)
    unused = [at for at in range(len(table.headings)) if at not in columns.values()]
    passed += [table.label(at) for at in unused if any(table.column(at))] + list(left_out)
    warnings = [f"Passed over: {listed(passed)}."] * bool(passed)
    return roster._replace(warnings=(*warnings, *_attendance_warnings(players, roster)))


def _attendance_warnings(players: list[_Written], roster: Roster) -> Iterator[str]:
    given = [player.values.get("attendance") for player in players]
    highest = max(100 * member.attendance for member in roster.members)
    if all(map(read.is_blank, given)):
        yield "No attendance is given, so everyone comes every week."
    elif any(map(read.is_over_one, given)) and highest <= SURELY_PERCENT:
        yield f"Attendance is in percent: {highest:g} is {highest:g}%, and not {highest:g} nights."


def _known_columns(header: Row, source: str) -> dict[str, int]:
    """A league's sheet has columns for phone numbers and the like. They are ignored."""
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
    return columns


@contextmanager
def _refusing_bad_sheets(source: str) -> Iterator[None]:
    try:
        yield
    except SheetError as error:
        _refuse(source, error.cause, error.line)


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
