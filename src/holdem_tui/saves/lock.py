"""One game at a time on a save. The lock ends with the process, and leaves the save readable."""

import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from holdem_tui.saves.failures import IN_USE, SaveError, io_errors
from holdem_tui.saves.folder import folded


class Lock:
    def __init__(self, save: Path) -> None:
        """Raises `SaveError` if it is held."""
        # Slow to import, and listing saves takes no lock.
        from hashlib import sha256

        from filelock import FileLock, Timeout

        key = sha256(folded(save.stem).encode(errors="surrogatepass")).hexdigest()[:16]
        self.path = save.parent / ".locks" / f"{key}.lock"
        self._format_1_path = self.path.with_suffix("")
        with io_errors(save), ExitStack() as held:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            try:
                held.enter_context(FileLock(self.path, timeout=0, thread_local=False))
            except Timeout:
                raise SaveError(save, IN_USE) from None
            if self._format_1_path.exists():
                # A game that writes format 1 may be running. Its lock is a transaction on this
                # empty database, which a file lock does not see.
                other = sqlite3.connect(self._format_1_path, timeout=0, check_same_thread=False)
                held.enter_context(closing(other))
                other.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            self._held = held.pop_all()

    def close(self) -> None:
        self._held.close()

    def discard(self) -> None:
        """Release it, and tidy up after a save that has gone."""
        self.close()
        for file in (self.path, self._format_1_path):
            with suppress(OSError):
                file.unlink()
