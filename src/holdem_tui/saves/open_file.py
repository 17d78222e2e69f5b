"""A save's file while it is open for writing: its lock, and transactions that no one else joins."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from holdem_tui.saves import writing
from holdem_tui.saves.checksums import computed_checksums, stored_checksums
from holdem_tui.saves.database import open_for_writing, reading, transaction
from holdem_tui.saves.failures import CHANGED, SaveError, io_errors
from holdem_tui.saves.journal import finish_commits_on_hangup
from holdem_tui.saves.lock import Lock


class OpenFile:
    """Write `_read()`. Close it when play stops: until then no other game can open it."""

    def __init__(self, path: Path, lock: Lock) -> None:
        self.path = path
        self.name = path.stem
        self._lock = lock
        # The screen may close the save while a worker is playing a night out.
        self._turn = threading.RLock()
        self._database: sqlite3.Connection | None = None
        try:
            # All is read and understood before anything is written.
            with reading(path, verify=True) as database:
                self._read(database)
            finish_commits_on_hangup()
            self._database = open_for_writing(path)
            with io_errors(path):
                self._checksums = stored_checksums(self._database)
            with self._transaction() as database:
                writing.mark_played(database)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._turn:
            if self._database is not None:
                self._database.close()
            self._database = None
            self._lock.close()

    def _read(self, database: sqlite3.Connection) -> None:
        raise NotImplementedError

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._turn, io_errors(self.path):
            if self._database is None:
                raise SaveError(self.path, "has been closed")
            with transaction(self._database) as checksums:
                # Or the new checksums would vouch for what someone else has done to the file.
                if computed_checksums(self._database) != self._checksums:
                    raise SaveError(self.path, CHANGED)
                yield self._database
            self._checksums = checksums
