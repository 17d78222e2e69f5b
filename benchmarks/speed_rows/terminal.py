"""A Python program running in a pseudo-terminal. This needs Linux or macOS."""

import os
import re
import select
import subprocess
import sys
import time
from pathlib import Path

PATIENCE = 120
_STYLES = re.compile(rb"\x1b\[[0-9;]*m")
# A terminal that says it has synchronised output is told where each frame ends.
_HAS_FRAMES, _END_OF_FRAME = "\x1b[?2026;2$y", b"\x1b[?2026l"


def environment(home: str) -> dict[str, str]:
    """For a process that keeps its files in `home`, and can import these rows."""
    folders = filter(None, (str(Path(__file__).parents[1]), os.environ.get("PYTHONPATH")))
    # Bytecode is kept, as it is for an installed package, and so for Textual.
    ours = {"PYTHONPATH": os.pathsep.join(folders), "PYTHONDONTWRITEBYTECODE": ""}
    return os.environ | ours | {"HOLDEM_HOME": home}


class Terminal:
    def __init__(self, *arguments: str, home: str, columns: int = 120, rows: int = 40) -> None:
        import pty
        import termios

        self._ours, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, (rows, columns))
        settings = {"TERM": "xterm-256color", "COLUMNS": str(columns), "LINES": str(rows)}
        self.process = subprocess.Popen(
            [sys.executable, *arguments],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env=environment(home) | settings,
            start_new_session=True,
        )
        os.close(theirs)

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *details: object) -> None:
        self.process.kill()
        os.close(self._ours)
        self.process.wait()

    def press(self, key: str) -> None:
        os.write(self._ours, key.encode())

    def read(self, timeout: float) -> bytes:
        is_ready = select.select([self._ours], [], [], timeout)[0]
        return os.read(self._ours, 1 << 16) if is_ready else b""

    def wait_for(self, *texts: str) -> str:
        """Whichever of them is drawn first."""
        drawn, deadline = b"", time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            drawn += self.read(1)
            for text in texts:
                if text.encode() in _STYLES.sub(b"", drawn):
                    return text
        raise TimeoutError(f"The terminal never showed {texts}.")

    def last_output(self, quiet: float = 0.06) -> float:
        """Wait for drawing to start and then to stop. Returns when it did, by `perf_counter`."""
        if not self.read(PATIENCE):
            raise TimeoutError("Nothing was drawn.")
        last = time.perf_counter()
        while self.read(quiet):
            last = time.perf_counter()
        return last

    def ask_for_frames(self) -> None:
        self.press(_HAS_FRAMES)

    def frame_with(self, pattern: bytes) -> None:
        """Wait for the end of the first frame that draws this."""
        drawn, deadline = b"", time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            *frames, drawn = (drawn + self.read(1)).split(_END_OF_FRAME)
            if any(re.search(pattern, _STYLES.sub(b"", frame)) for frame in frames):
                return
        raise TimeoutError(f"The terminal never showed {pattern!r}.")

    def pass_time(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            self.read(left)
