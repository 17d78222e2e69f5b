"""Words and numbers as people write them: amounts, names, and files saved by any editor."""

import codecs
import difflib
import unicodedata
from collections.abc import Iterable, Sequence
from pathlib import Path

from holdem_tui.errors import HoldemError

MEGABYTE = 1_000_000
LONGEST_NAME = 40


def dollars(cents: int, *, always_cents: bool = False) -> str:
    """`$1,200`, `$0.25`, `-$3.50`."""
    whole, part = divmod(abs(cents), 100)
    sign = "-" if cents < 0 else ""
    return f"{sign}${whole:,}.{part:02}" if part or always_cents else f"{sign}${whole:,}"


def amount(value: int, *, cash: bool) -> str:
    """A wager or a stack: cents in a cash game, chips in a tournament."""
    return dollars(value, always_cents=True) if cash else f"{value:,}"


def ordinal(number: int) -> str:
    is_teen = 10 <= number % 100 <= 20
    return f"{number}{'th' if is_teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def counted(number: int, thing: str) -> str:
    """`1 hand`, `1,200 hands`."""
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def listed(words: Sequence[str], last: str = "and") -> str:
    """`Ada, Bo and Cy`."""
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def suggestion(word: str, known: Iterable[str]) -> str:
    """` Did you mean x?` when a known word is close, else nothing."""
    close = difflib.get_close_matches(word.lower()[:100], list(known), n=1)
    return f" Did you mean {close[0]}?" if close else ""


def checked_name(name: str) -> str:
    """A player's name, trimmed. Any printable text will do."""
    # Some systems store an accent apart from its letter; both spellings are one name.
    name = unicodedata.normalize("NFC", name).strip()
    if not name:
        raise HoldemError("A name cannot be empty.", title="Bad name")
    if len(name) > LONGEST_NAME:
        raise HoldemError(
            f"A name has at most {LONGEST_NAME} characters; {name[:20]!r}... has {len(name)}.",
            title="Bad name",
        )
    if any(unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") for character in name):
        raise HoldemError(f"The name {name!r} has a control character in it.", title="Bad name")
    return name


def checked_names(names: Iterable[str]) -> list[str]:
    """The names of a game's players, which must all differ."""
    checked: dict[str, str] = {}
    for name in map(checked_name, names):
        if name.casefold() in checked:
            raise HoldemError(f"Two players are called {name}.", title="Bad name")
        checked[name.casefold()] = name
    return list(checked.values())


def read_text(path: Path, *, limit: int = MEGABYTE) -> str:
    """A text file in UTF-8, UTF-16 or Windows-1252, with plain newlines and no byte-order mark."""
    title = "Cannot read the file"
    try:
        too_big = path.stat().st_size > limit
        with path.open("rb") as file:
            # A pipe or a device reports no size, so the read is bounded too.
            raw = b"" if too_big else file.read(limit + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise HoldemError(f"{path}: {cause}.", title=title) from None
    if too_big or len(raw) > limit:
        raise HoldemError(f"{path} is over the limit of {limit // MEGABYTE} MB.", title=title)
    for encoding in _likely_encodings(raw):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise HoldemError(f"{path} is not a text file. Save it as UTF-8.", title=title)


def _likely_encodings(raw: bytes) -> tuple[str, ...]:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if raw[1:2] == b"\0":
        return ("utf-16-le",)
    if raw[:1] == b"\0":
        return ("utf-16-be",)
    return ("utf-8-sig", "cp1252")
