"""A night at the desk, in a save of its own. An entry is on the disk before it is shown.

The file holds the night as it stands, and as it stood before each entry. Nothing is replayed, so a
night opens as it was left, whatever has become of the director's code.
"""

import sqlite3
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from holdem_tui.desk import timing
from holdem_tui.desk.desk import Desk
from holdem_tui.desk.questions import Question
from holdem_tui.desk.state import Booking, DeskState, Note
from holdem_tui.desk.undo import take_back
from holdem_tui.errors import HoldemError, cannot_start
from holdem_tui.rules.schema.fields import adapter
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.saves import writing
from holdem_tui.saves.catalogue import DESK
from holdem_tui.saves.contents import Contents, game_setup
from holdem_tui.saves.database import pack, unpack
from holdem_tui.saves.failures import SaveError
from holdem_tui.saves.open_file import OpenFile
from holdem_tui.saves.opening import new_file

# Of the tables below, which only this kind of save has.
VERSION = 1
SCHEMA = (
    "CREATE TABLE desk (version INTEGER NOT NULL, booking BLOB NOT NULL, state BLOB NOT NULL)",
    "CREATE TABLE desk_undo (number INTEGER PRIMARY KEY, entry TEXT NOT NULL, state BLOB NOT NULL)",
    "CREATE TABLE desk_log (number INTEGER PRIMARY KEY, at INTEGER NOT NULL, text TEXT NOT NULL, "
    "tone TEXT NOT NULL)",
)
# A running clock is written this often, so that the desk knows when it was last awake.
_HEARTBEAT_SECONDS = 15

Entry = Callable[[Desk], str]


def wall_clock() -> int:
    return int(time.time())


class DeskSave(OpenFile):
    """Call `tick` and `keep` each second. An entry that is refused or unwritten changes nothing."""

    def _read(self, database: sqlite3.Connection) -> None:
        self.desk = read_desk(self.path, database)
        rows = database.execute("SELECT at, text, tone FROM desk_log ORDER BY number")
        self.log: list[Note] = adapter(list[Note]).validate_python([Note(*row) for row in rows])
        rows = database.execute("SELECT entry FROM desk_undo ORDER BY number")
        # Those that can be undone, the latest last.
        self.entries = [str(entry) for (entry,) in rows]
        self._written_at = self.desk.state.read_at

    @property
    def gap(self) -> int:
        """The seconds of a long gap. Until `settle_gap`, the clock stays where the gap began."""
        return timing.long_gap(self.desk, wall_clock())

    def tick(self) -> timing.Bell:
        """Catch up with the wall clock. That needs no disk, so `keep` is a step of its own."""
        return timing.Bell.NONE if self.gap else timing.catch_up(self.desk, wall_clock())

    def keep(self) -> None:
        """Write what the clock has done, if it has news or has gone a while unwritten."""
        desk = self.desk
        is_due = abs(desk.state.read_at - self._written_at) >= _HEARTBEAT_SECONDS
        if desk.notes or (is_due and desk.is_on and desk.state.is_running):
            self._write(desk)

    def enter(self, entry: Entry, answers: Mapping[Question, int] | None = None) -> None:
        """Raises `Unanswered` if it needs one more answer, and `Declined` for a fatal no."""
        desk = self._draft(answers)
        desk.clear_news()
        label = entry(desk)
        row = (len(self.entries) + 1, label, _packed(self.desk.state))
        self._write(desk, "INSERT INTO desk_undo VALUES (?, ?, ?)", row)
        self.entries.append(label)

    def undo(self) -> None:
        """The latest entry. Time does not go back with it."""
        if not self.entries:
            raise HoldemError("There is no entry to undo.")
        desk, row = self._draft(), (len(self.entries),)
        with self._transaction() as database:
            query = "SELECT state FROM desk_undo WHERE number = ?"
            (before,) = database.execute(query, row).fetchone()
        take_back(desk, self.entries[-1], _unpacked(DeskState, before))
        self._write(desk, "DELETE FROM desk_undo WHERE number = ?", row)
        self.entries.pop()

    def pause_or_resume(self) -> None:
        desk = self._draft()
        timing.pause_or_resume(desk)
        self._write(desk)

    def settle_gap(self, *, play_went_on: bool) -> None:
        """If it did not, the clock is paused where the gap began."""
        desk = self._draft()
        if not play_went_on:
            timing.pause_or_resume(desk)
        timing.catch_up(desk, wall_clock())
        self._write(desk)

    def rebook(self, booking: Booking, news: str = "") -> None:
        desk = self._draft()
        desk.booking = booking
        if news:
            desk.say(news)
        self._write(desk)

    def _draft(self, answers: Mapping[Question, int] | None = None) -> Desk:
        self.tick()
        draft = self.desk.copy(answers or {})
        draft.notes += self.desk.notes
        return draft

    def _write(self, desk: Desk, query: str = "", row: tuple[Any, ...] = ()) -> None:
        notes = [(note.at, note.text, note.tone) for note in desk.notes]
        with self._transaction() as database:
            if query:
                database.execute(query, row)
            cells = (_packed(desk.booking), _packed(desk.state))
            database.execute("UPDATE desk SET booking = ?, state = ?", cells)
            database.executemany("INSERT INTO desk_log (at, text, tone) VALUES (?, ?, ?)", notes)
            writing.write_progress(database, progress(desk), is_over=desk.is_done)
        self.log += desk.notes
        self.desk, self._written_at = Desk(desk.rules, desk.booking, desk.state), desk.state.read_at


def check_can_direct(rules: Ruleset) -> None:
    if rules.is_cash:
        raise cannot_start(f"{rules.name} is a cash game. The desk runs tournaments.")


def create_desk(rules: Ruleset, booking: Booking, name: str | None = None) -> DeskSave:
    """With no name, it gets one that is free."""
    check_can_direct(rules)
    desk = Desk(rules, booking, DeskState(read_at=wall_clock()))

    def begin(database: sqlite3.Connection) -> None:
        for statement in SCHEMA:
            database.execute(statement)
        cells = (VERSION, _packed(booking), _packed(desk.state))
        database.execute("INSERT INTO desk VALUES (?, ?, ?)", cells)

    week = booking.season
    title = f"week {week.week} {rules.name}" if week else f"{rules.name} night"
    summary = (DESK, rules.name, None, progress(desk))
    return DeskSave(*new_file(name, title, summary, game_setup(rules, ()), begin))


def read_desk(path: Path, database: sqlite3.Connection) -> Desk:
    (version,) = database.execute("SELECT version FROM desk").fetchone()
    if version > VERSION:
        raise SaveError(path, f"needs a newer version of the game (it is in desk format {version})")
    booking, state = database.execute("SELECT booking, state FROM desk").fetchone()
    return Desk(Contents(database).rules, _unpacked(Booking, booking), _unpacked(DeskState, state))


def progress(desk: Desk) -> str:
    """For the list of saves."""
    night, season = desk.state.night, desk.booking.season
    if night is None:
        words = f"{len(desk.state.came)} checked in"
    elif night.is_over:
        words = f"won by {night.playing[0].name}" + ", not yet posted" * (not desk.is_done)
    else:
        words = f"level {night.level}, {night.players_left} of {night.entrants} left"
    return f"Desk{f', {season.title}' if season else ''}: {words}"


def _packed(value: Any) -> bytes:
    kind: Any = type(value)
    return pack(adapter(kind).dump_python(value, mode="json"))


def _unpacked(kind: Any, blob: bytes) -> Any:
    return adapter(kind).validate_python(unpack(blob))
