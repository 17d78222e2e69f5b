"""The rows that change as a game is played. Callers put each change in one transaction."""

import sqlite3
import time
from collections.abc import Sequence

from holdem_tui.history.formats.stored import to_json
from holdem_tui.history.record import records_in
from holdem_tui.league.season.state import Season
from holdem_tui.league.season.tally import Tally
from holdem_tui.play.checkpoint import Checkpoint, Move
from holdem_tui.play.events import Event
from holdem_tui.saves.checksums import checksum
from holdem_tui.saves.contents import Result, pack_result, revised_setup
from holdem_tui.saves.database import HAND_CELLS, pack, pack_text

# A new save's kind, title, person and progress.
SummaryRow = tuple[str, str, str | None, str]


def write_setup(database: sqlite3.Connection, summary: SummaryRow, setup: bytes) -> None:
    database.execute(
        "INSERT INTO summary (kind, title, person, progress, is_over, played) "
        "VALUES (?, ?, ?, ?, 0, ?)",
        (*summary, time.time()),
    )
    database.execute("INSERT INTO game VALUES (?)", (setup,))


def write_checkpoint(
    database: sqlite3.Connection, checkpoint: Checkpoint, week: int, *, person_plays: bool
) -> None:
    """Memories are kept by name, so those of a season's absentees wait for their next night."""
    clear_checkpoint(database)
    database.execute(
        "INSERT INTO checkpoint VALUES (?, ?, ?, ?)",
        (week, person_plays, checkpoint.stopwatch, pack(checkpoint.state)),
    )
    database.executemany(
        "INSERT INTO memories VALUES (?, ?) "
        "ON CONFLICT (name) DO UPDATE SET memory = excluded.memory WHERE memory != excluded.memory",
        [(name, pack(memory)) for name, memory in checkpoint.memories.items()],
    )


def clear_checkpoint(database: sqlite3.Connection) -> None:
    database.execute("DELETE FROM checkpoint")
    database.execute("DELETE FROM moves")


def write_moves(database: sqlite3.Connection, moves: Sequence[Move], unchanged: int) -> None:
    database.execute("DELETE FROM moves WHERE number > ?", (unchanged,))
    rows = [(number, *move) for number, move in enumerate(moves[unchanged:], unchanged + 1)]
    database.executemany("INSERT INTO moves VALUES (?, ?, ?, ?, ?)", rows)


def write_hands(
    database: sqlite3.Connection, events: Sequence[Event], week: int, person: str | None
) -> None:
    (number,) = database.execute("SELECT hands FROM summary").fetchone()
    for record in records_in(events):
        number += 1
        row = (number, week, int(record.seat_of(person) is not None), pack_text(to_json(record)))
        # Only a damaged hand can have this number already.
        query = "INSERT OR REPLACE INTO hands VALUES (?, ?, ?, ?, ?)"
        database.execute(query, (*row, checksum(*row)))
    database.execute("UPDATE summary SET hands = ?", (number,))


def write_result(
    database: sqlite3.Connection, result: Result, week: int, tally: Tally | None = None
) -> None:
    row = (week, pack_result(result, tally))
    database.execute("INSERT OR REPLACE INTO results VALUES (?, ?)", row)


def write_season(database: sqlite3.Connection, before: Season, after: Season) -> None:
    """The members and the results that differ."""
    (setup,) = database.execute("SELECT setup FROM game").fetchone()
    database.execute("UPDATE game SET setup = ?", (revised_setup(setup, before, after),))
    query = "DELETE FROM results WHERE week NOT BETWEEN ? AND ?"
    database.execute(query, (after.first_week, after.week - 1))
    for week, result in after.nights.items():
        tally = after.tallies.get(week)
        if (result, tally) != (before.nights.get(week), before.tallies.get(week)):
            write_result(database, result, week, tally)


def take_out_week(database: sqlite3.Connection, week: int) -> None:
    """Its hands go to no week, and those of later weeks move up. A damaged hand stays as it is."""
    rows = database.execute(f"SELECT {HAND_CELLS} FROM hands WHERE week >= ?", (week,)).fetchall()
    for number, old, has_person, record, stored in rows:
        if stored == checksum(number, old, has_person, record):
            new = 0 if old == week else old - 1
            row = (new, checksum(number, new, has_person, record), number)
            database.execute("UPDATE hands SET week = ?, checksum = ? WHERE number = ?", row)


def write_progress(database: sqlite3.Connection, progress: str, *, is_over: bool) -> None:
    database.execute("UPDATE summary SET progress = ?, is_over = ?", (progress, is_over))
    mark_played(database)


def mark_played(database: sqlite3.Connection) -> None:
    database.execute("UPDATE summary SET played = ?, backup_of = NULL", (time.time(),))
