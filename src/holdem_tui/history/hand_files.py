"""Reading files of hands, a hand at a time. The content, and not the name, decides the format."""

import io
import os
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple

from holdem_tui.errors import HoldemError
from holdem_tui.files import MEGABYTE, read_lines
from holdem_tui.history.formats.phh import read as phh
from holdem_tui.history.formats.phh.tables import FIELD
from holdem_tui.history.formats.sites import ohh, pokernow, pokerstars
from holdem_tui.history.formats.sites.unread import what_it_is
from holdem_tui.history.replay import Verdict, check
from holdem_tui.history.written_hand import HandEntry

LARGEST_FILE = 1000 * MEGABYTE
MOST_FILES = 100_000
# How much of a file, comments apart, is searched for the start of a hand.
_LONGEST_PREAMBLE = MEGABYTE
_TITLE = "Cannot read the file"
_ARCHIVES = (".zip", ".gz", ".7z", ".rar")


class _Reader(NamedTuple):
    # Found in a line of this format, and of no other.
    sign: re.Pattern[str]
    entries: Callable[[Iterator[str]], Iterator[HandEntry]]


_READERS = (
    _Reader(FIELD, phh.entries),
    _Reader(pokerstars.HEADER, pokerstars.entries),
    _Reader(pokernow.SIGN, pokernow.entries),
    _Reader(ohh.START, ohh.entries),
)
FORMATS = "PokerStars, GGPoker, PokerNow, Open Hand History or PHH"


def entries_of(lines: Iterable[str], source: str) -> Iterator[HandEntry]:
    """The hands in a file's lines. Raises `HoldemError`, naming `source`, if it has none."""
    rest, head = iter(lines), list[str]()
    comments = size = 0
    for line in rest:
        if not head and line.endswith("\n") and line.lstrip()[:1] in ("", "#"):
            # There may be megabytes of these, and only their number matters.
            comments += 1
            continue
        head.append(line)
        if reader := next((each for each in _READERS if each.sign.search(line)), None):
            return reader.entries(chain(repeat("\n", comments), head, rest))
        if (size := size + len(line)) > _LONGEST_PREAMBLE:
            break
    if kind := what_it_is("".join(head)):
        raise HoldemError(f"{source} {kind}", title=_TITLE)
    nothing = "holds no hand" if head or comments else "is empty, and holds no hand"
    raise HoldemError(f"{source} {nothing} from {FORMATS}.", title=_TITLE)


def entries_in(text: str, source: str) -> Iterator[HandEntry]:
    """As `entries_of`, for a text."""
    return entries_of(io.StringIO(text, newline=None), source)


def entries_at(path: Path, progress: Callable[[int], object] = int) -> Iterator[HandEntry]:
    """As `entries_of`, for a file. `progress` is told of each stretch read, in bytes."""
    if path.suffix.lower() in _ARCHIVES:
        raise HoldemError(f"{path} is an archive. Unpack it, and open the folder.", title=_TITLE)
    entries = entries_of(read_lines(path, limit=LARGEST_FILE, progress=progress), str(path))
    if (first := next(entries, None)) is None:
        raise HoldemError(f"{path} is a log of a game in which no hand was dealt.", title=_TITLE)
    return chain([first], entries)


def files_in(folder: Path) -> list[Path]:
    """Every file in a folder and the folders within it, but for hidden ones."""
    found: list[Path] = []

    def refuse(error: OSError) -> None:
        raise HoldemError(f"{error.filename}: {error.strerror}.", title=_TITLE)

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = [name for name in folders if not name.startswith(".")]
        paths = (Path(parent, name) for name in names if not name.startswith("."))
        found += filter(os.path.isfile, paths)
        if len(found) > MOST_FILES:
            raise HoldemError(f"{folder} holds over {MOST_FILES:,} files.", title=_TITLE)
    if not found:
        raise HoldemError(f"The folder {folder} holds no file.", title=_TITLE)
    return sorted(found)


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - Path's test fails on impossible names


def size_of(path: Path) -> int:
    """In bytes. 0 if that cannot be told, which reading the file will explain."""
    try:
        return path.stat().st_size
    except (OSError, ValueError):
        return 0


def check_file(path: Path, progress: Callable[[int], object] = int) -> Iterator[Verdict]:
    """A verdict on each hand. A file that cannot be read gets one, for no hand in particular."""
    try:
        yield from map(check, entries_at(path, progress))
    except HoldemError as error:
        yield Verdict(None, "invalid", reason=error.message)
