"""One game at a time on a save.

The lock is a transaction on an empty database. SQLite takes it with the system's own file locks,
so it works everywhere and ends with the process; and the save itself stays free to be read.
"""

import sqlite3
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from holdem_tui.saves.failures import explained
from holdem_tui.saves.folder import folded


class Lock:
    def __init__(self, save: Path) -> None:
        """Raises `SaveError` if it is held."""
        key = sha256(folded(save.stem).encode(errors="surrogatepass")).hexdigest()[:16]
        self.path = save.parent / ".locks" / key
        with explained(save):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = sqlite3.connect(self.path, timeout=0, check_same_thread=False)
            try:
                # With no journal it writes nothing, so a save can be deleted from a full disk.
                self._connection.execute("PRAGMA journal_mode = OFF")
                self._connection.execute("BEGIN EXCLUSIVE")
            except sqlite3.Error:
                self._connection.close()
                raise

    def close(self) -> None:
        self._connection.close()

    def discard(self) -> None:
        """Release it, and tidy up after a save that has gone."""
        self.close()
        with suppress(OSError):
            self.path.unlink()
