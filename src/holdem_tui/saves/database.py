"""The file: its tables, its format version, and the two ways of opening it."""

import json
import sqlite3
import stat
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from holdem_tui.saves.failures import DAMAGED, FOREIGN, READ_ONLY, SaveError, decoding, explained
from holdem_tui.saves.folder import companions

APPLICATION_ID = int.from_bytes(b"HLDM")

# Every BLOB is JSON, compressed by zlib, whose checksum also tells of damage. A game that is not
# a season has week 0. The first three tables have one row at most.
SCHEMA = """
CREATE TABLE summary (
    kind TEXT NOT NULL, title TEXT NOT NULL, person TEXT, progress TEXT NOT NULL,
    is_over INTEGER NOT NULL, played REAL NOT NULL
);
CREATE TABLE game (setup BLOB NOT NULL);
CREATE TABLE checkpoint (
    week INTEGER NOT NULL, person_plays INTEGER NOT NULL, stopwatch INTEGER NOT NULL,
    state BLOB NOT NULL
);
CREATE TABLE moves (
    number INTEGER PRIMARY KEY, choice TEXT NOT NULL, amount INTEGER NOT NULL,
    stopwatch INTEGER NOT NULL, by_person INTEGER NOT NULL
);
CREATE TABLE memories (name TEXT PRIMARY KEY, memory BLOB NOT NULL);
CREATE TABLE hands (
    number INTEGER PRIMARY KEY, week INTEGER NOT NULL, has_person INTEGER NOT NULL,
    record BLOB NOT NULL
);
CREATE TABLE results (week INTEGER PRIMARY KEY, result BLOB NOT NULL);
"""

# To change the format, add the SQL that leads from the last one: the first script turns format 1
# into format 2. SCHEMA stays as it is, since a new file goes through them all.
MIGRATIONS: list[str] = []

_LARGEST_BLOB = 50_000_000


def current_format() -> int:
    return len(MIGRATIONS) + 1


@contextmanager
def reading(path: Path, *, verify: bool = False) -> Iterator[sqlite3.Connection]:
    """One consistent view of a save, even while it is played. It never changes the file.

    `verify` refuses a file with damage anywhere but inside the record of a past hand.
    """
    with explained(path), decoding(path):
        if not path.is_file():
            raise SaveError(path, FOREIGN if path.exists() else "is no longer there")
        # With no log the file is complete; and "immutable" needs no files beside it, so it can
        # read from a full or read-only disk.
        has_log = _has_log(path)
        with closing(_connect(path, "mode=ro" if has_log else "immutable=1")) as database:
            database.execute("BEGIN")
            version = _checked_format(database, path, has_log=has_log)
            if verify and not _is_whole(database):
                raise SaveError(path, DAMAGED)
            if version == current_format():
                yield database
                return
            with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
                database.backup(copy)
                _migrate(copy)
                yield copy


def open_for_writing(path: Path) -> sqlite3.Connection:
    """Only for a file that `reading` has accepted, and whose lock is held."""
    with explained(path):
        if not path.stat().st_mode & stat.S_IWUSR:
            raise SaveError(path, READ_ONLY)
        database = _connect(path, "mode=rw")
        try:
            # A commit then survives the process at once, with no wait for the disk. A power cut
            # can lose the last few, and cannot damage the file.
            database.execute("PRAGMA synchronous = NORMAL")
            database.execute("PRAGMA wal_autocheckpoint = 250")
            _migrate(database)
        except sqlite3.Error:
            database.close()
            raise
        return database


def create_tables(path: Path) -> sqlite3.Connection:
    database = _connect(path, "mode=rwc")
    try:
        database.executescript(
            f"PRAGMA journal_mode = WAL; BEGIN; {SCHEMA} "
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 1; COMMIT;"
        )
        _migrate(database)
    except sqlite3.Error:
        database.close()
        raise
    return database


def pack(value: Any) -> bytes:
    return pack_text(json.dumps(value, separators=(",", ":")))


def pack_text(text: str) -> bytes:
    return zlib.compress(text.encode())


def unpack(blob: bytes) -> Any:
    return json.loads(unpack_text(blob))


def unpack_text(blob: bytes) -> str:
    stream = zlib.decompressobj()
    try:
        text = stream.decompress(blob, _LARGEST_BLOB)
    except zlib.error as error:
        raise ValueError(error) from None
    if not stream.eof:
        raise ValueError("cut short, or too large")
    return text.decode()


def damaged_blobs(database: sqlite3.Connection, query: str) -> int:
    """How many of the blobs that the query selects fail their checksum."""
    damaged = 0
    for (blob,) in database.execute(query):
        try:
            unpack_text(blob)
        except (ValueError, TypeError):
            damaged += 1
    return damaged


def _connect(path: Path, how: str) -> sqlite3.Connection:
    address = f"{path.absolute().as_uri()}?{how}"
    return sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)


def _has_log(path: Path) -> bool:
    try:
        return companions(path)[0].stat().st_size > 0
    except FileNotFoundError:
        return False


def _pragma(database: sqlite3.Connection, name: str) -> int:
    return int(database.execute(f"PRAGMA {name}").fetchone()[0])


def _is_whole(database: sqlite3.Connection) -> bool:
    query = (
        "SELECT setup FROM game UNION ALL SELECT state FROM checkpoint "
        "UNION ALL SELECT memory FROM memories UNION ALL SELECT result FROM results"
    )
    is_sound = database.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok"
    return is_sound and not damaged_blobs(database, query)


def _checked_format(database: sqlite3.Connection, path: Path, *, has_log: bool) -> int:
    size = path.stat().st_size
    if not size:
        raise SaveError(path, DAMAGED)
    is_ours = _pragma(database, "application_id") == APPLICATION_ID
    # SQLite notices a missing page, but not a missing part of the last one. With a log, that is
    # how a full disk leaves a sound save.
    if size % _pragma(database, "page_size") and not has_log:
        raise SaveError(path, DAMAGED)
    if not is_ours:
        raise SaveError(path, FOREIGN)
    version = _pragma(database, "user_version")
    if version > current_format():
        raise SaveError(path, f"needs a newer version of the game (it is in format {version})")
    # Ours hold tables alone. A view or a trigger would be someone else's SQL, run by us.
    query = "SELECT 1 FROM sqlite_master WHERE type IN ('view', 'trigger')"
    if version < 1 or database.execute(query).fetchone():
        raise SaveError(path, DAMAGED)
    return version


def _migrate(database: sqlite3.Connection) -> None:
    start = _pragma(database, "user_version")
    for version, script in enumerate(MIGRATIONS[start - 1 :], start + 1):
        database.executescript(f"BEGIN; {script}; PRAGMA user_version = {version}; COMMIT;")
