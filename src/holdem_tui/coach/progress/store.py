"""`progress.db`: graded hands, drill answers and the schedule, as packed values under keys.

A change is one transaction, under a lock that other copies of the game wait for.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from holdem_tui import paths
from holdem_tui.errors import HoldemError
from holdem_tui.rules.schema.fields import adapter
from holdem_tui.saves import journal
from holdem_tui.saves.database import pack_text, unpack_text
from holdem_tui.saves.failures import DAMAGED, FOREIGN, SaveError, io_errors

VERSION = 1
APPLICATION_ID = int.from_bytes(b"HLDP")
# A value is JSON, compressed by zlib, whose checksum shows damage to it.
_SCHEMA = f"""
BEGIN;
CREATE TABLE entries (
    kind TEXT NOT NULL, key TEXT NOT NULL, value BLOB NOT NULL, PRIMARY KEY (kind, key)
);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
COMMIT;
"""
# As a range of keys, so that the index serves it.
_STARTING_SO = "FROM entries WHERE kind = ?1 AND key >= ?2 AND key < ?2 || char(1114111)"
_LOCK_WAIT_SECONDS = 5
_TITLE = "Cannot use your progress"

Value = TypeVar("Value")


class Table(Generic[Value]):
    """One kind of entry. A damaged value stays in the file, and reads as None."""

    def __init__(self, kind: str, of: type[Value]) -> None:
        self._kind = kind
        self._type: Any = of

    def get(self, database: sqlite3.Connection, key: str) -> Value | None:
        query = "SELECT value FROM entries WHERE kind = ? AND key = ?"
        row = database.execute(query, (self._kind, key)).fetchone()
        return self._unpacked(row[0]) if row else None

    def put(self, database: sqlite3.Connection, key: str, value: Value) -> None:
        packed = pack_text(adapter(self._type).dump_json(value).decode())
        query = "INSERT OR REPLACE INTO entries VALUES (?, ?, ?)"
        database.execute(query, (self._kind, key, packed))

    def delete(self, database: sqlite3.Connection, key: str) -> None:
        database.execute("DELETE FROM entries WHERE kind = ? AND key = ?", (self._kind, key))

    def keys(self, database: sqlite3.Connection, prefix: str) -> set[str]:
        rows = database.execute(f"SELECT key {_STARTING_SO}", (self._kind, prefix))
        return {key for (key,) in rows}

    def read(self, prefix: str = "") -> "Entries[Value]":
        """Every entry whose key starts so, in a transaction of its own. It makes no file."""
        if not paths.progress_database().exists():
            return Entries({}, 0)
        query = f"SELECT key, value {_STARTING_SO}"
        with transaction() as database:
            rows = database.execute(query, (self._kind, prefix)).fetchall()
        sound = {key: value for key, blob in rows if (value := self._unpacked(blob)) is not None}
        return Entries(sound, len(rows) - len(sound))

    def _unpacked(self, blob: bytes) -> Value | None:
        try:
            value: Value = adapter(self._type).validate_json(unpack_text(blob))
        except (ValueError, TypeError):
            return None
        return value


class Entries(NamedTuple, Generic[Value]):
    sound: dict[str, Value]
    damaged: int


@contextmanager
def transaction() -> Iterator[sqlite3.Connection]:
    """All of it is stored, or none. Raises `HoldemError`, having set a damaged file aside."""
    from filelock import FileLock, Timeout  # slow to import

    path = paths.progress_database()
    try:
        with io_errors(path):
            (locks := path.parent / ".locks").mkdir(parents=True, exist_ok=True)
            try:
                held = FileLock(locks / "progress.lock").acquire(_LOCK_WAIT_SECONDS)
            except Timeout:
                raise SaveError(path, "is in use by another copy of the game") from None
            with held, _setting_aside(path), closing(_opened(path)) as database, database:
                database.execute("BEGIN")
                yield database
    except SaveError as error:
        raise HoldemError(f"{path} {error.problem}.", title=_TITLE) from None


def _opened(path: Path) -> sqlite3.Connection:
    database = journal.connect(path, journal.CREATE)
    try:
        query = "SELECT * FROM pragma_application_id, pragma_user_version"
        owner, version = database.execute(query).fetchone()
        if not path.stat().st_size:
            database.executescript(_SCHEMA)
        elif owner != APPLICATION_ID:
            raise SaveError(path, FOREIGN)
        elif version > VERSION:
            raise SaveError(path, f"needs a newer version of the game (it is in format {version})")
        database.execute("PRAGMA synchronous = NORMAL")
    except BaseException:
        database.close()
        raise
    return database


@contextmanager
def _setting_aside(path: Path) -> Iterator[None]:
    """A damaged file gets a name that is free, so that none is ever overwritten."""
    try:
        with io_errors(path):
            yield
    except SaveError as error:
        if error.problem not in (DAMAGED, FOREIGN):
            raise
        names = (path.with_name(f"progress-damaged-{number}.db") for number in count(1))
        path.rename(kept := next(name for name in names if not name.exists()))
        problem = f"is damaged. It is kept as {kept.name}, and your progress starts afresh"
        raise SaveError(path, problem) from None
