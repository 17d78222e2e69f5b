"""Reading a text file as any editor saves it, and writing one whole."""

import codecs
import io
import os
import re
import shutil
from collections.abc import Callable, Iterator
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

from holdem_tui.errors import HoldemError, cause_of

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

MEGABYTE = 1_000_000
_CANNOT_READ = "Cannot read the file"
_PIECE = 65_536
_AS_WINDOWS = "holdem-as-windows-1252"
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_WITH_ZERO_BYTES = ["utf_16", "utf_16_le", "utf_16_be"]
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.I)


def is_device_name(name: str) -> bool:
    """Whether Windows keeps the name for a device, so that no file can have it."""
    return bool(_DEVICE.fullmatch(name))


def read_text(path: Path) -> str:
    """A text file in UTF-8, UTF-16 or Windows-1252, with plain newlines and no byte-order mark."""
    return decoded(read_bytes(path), path)


def read_bytes(path: Path, *, limit: int = MEGABYTE) -> bytes:
    try:
        too_big = path.stat().st_size > limit
        with path.open("rb") as file:
            # A pipe or a device reports no size, so the read is bounded too.
            raw = b"" if too_big else file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise HoldemError(f"{path}: {cause_of(error)}.", title=_CANNOT_READ) from None
    if too_big or len(raw) > limit:
        raise HoldemError(
            f"{path} is over the limit of {limit // MEGABYTE} MB.", title=_CANNOT_READ
        )
    return raw


def decoded(raw: bytes, path: Path, encoding: str | None = None) -> str:
    """The text of the file at `path`, as for `read_text` unless its encoding is given."""
    try:
        text = raw.decode(encoding).removeprefix("\ufeff") if encoding else _guessed(raw)
    except LookupError:
        message = f"There is no encoding called {encoding!r}. Try utf-8, cp1252 or cp1250."
        raise HoldemError(message, title=_CANNOT_READ) from None
    except ValueError:
        raise HoldemError(f"{path} is not in {encoding}.", title=_CANNOT_READ) from None
    if text is None:
        raise HoldemError(f"{path} is not a text file. Save it as UTF-8.", title=_CANNOT_READ)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_lines(path: Path, *, limit: int, progress: Callable[[int], object] = int) -> Iterator[str]:
    """As `read_text`, but a line at a time, and a very long line in pieces.

    `progress` is told the size in bytes of each further stretch that has been read.
    """
    message = f"{path} is over the limit of {limit // MEGABYTE:,} MB."
    try:
        if path.stat().st_size > limit:
            raise HoldemError(message, title=_CANNOT_READ)
        if path.is_file() and not path.stat().st_size:
            return  # Some of the system's files look like this, and reading one may never end.
        with io.BufferedReader(io.FileIO(path), _PIECE) as raw:
            if not (encoding := _encoding_of(raw.peek(_PIECE))):
                raise HoldemError(f"{path} is not a text file.", title=_CANNOT_READ)
            text = io.TextIOWrapper(raw, encoding, errors=_AS_WINDOWS)
            read, told, width = 0, 0, 2 if encoding in _WITH_ZERO_BYTES else 1
            while line := text.readline(_PIECE):
                yield line
                read += len(line) * width
                if read > limit:
                    raise HoldemError(message, title=_CANNOT_READ)
                if read - told >= _PIECE:
                    progress(read - told)
                    told = read
    except (OSError, ValueError) as error:
        raise HoldemError(f"{path}: {cause_of(error)}.", title=_CANNOT_READ) from None


def _encoding_of(start: bytes) -> str | None:
    """From a file's first bytes. What is not UTF-8 further on is read as Windows-1252."""
    if b"\0" not in start:
        return "utf_8_sig"
    best = _best_reading(start[: len(start) // 2 * 2])
    return None if best is None else best.encoding


def _as_windows(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", errors="replace"), error.end


codecs.register_error(_AS_WINDOWS, _as_windows)


def is_unicode(raw: bytes) -> bool:
    """Whether text is in UTF-8 or UTF-16, and so can be read in only one way."""
    return b"\0" in raw or raw.decode(errors="ignore").encode() == raw


def write_whole(path: Path, text: str) -> None:
    """All of the text or none of it, so that a game that watches the file never reads half."""
    try:
        path = path.resolve()
        if path.exists() and not path.is_file():
            raise ValueError("it is not a plain file")
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name(f".{path.name}.{os.getpid()}")
        try:
            partial.write_text(text, encoding="utf-8")
            if path.exists():
                shutil.copymode(path, partial)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        raise HoldemError(f"{path}: {cause_of(error)}.", title="Cannot write the file") from None


def _guessed(raw: bytes) -> str | None:
    best = _best_reading(raw)
    return None if best is None else str(best)


def _best_reading(raw: bytes) -> "CharsetMatch | None":
    from charset_normalizer import from_bytes  # slow to import

    readings = from_bytes(
        raw,
        steps=1,
        cp_isolation=_WITH_ZERO_BYTES if b"\0" in raw else _ENCODINGS,
        threshold=inf,
        preemptive_behaviour=False,
    )
    # Its scores are made for prose, and would misread a roster with a € or a hand with a ♠. Valid
    # UTF-8 is UTF-8, and of two byte orders the right one starts with the plainer character.
    best = min(readings, key=lambda each: (each.encoding == "cp1252", str(each)[:1]), default=None)
    return None if best is None or "\0" in str(best) else best
