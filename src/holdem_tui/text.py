"""Words and numbers as people write them: amounts, lists and names."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from holdem_tui.errors import HoldemError, bad_name

LONGEST_NAME = 40


def dollars(cents: int, *, always_cents: bool = False) -> str:
    """`$1,200`, `$0.25`, `-$3.50`."""
    whole, part = divmod(abs(cents), 100)
    sign = "-" if cents < 0 else ""
    return f"{sign}${whole:,}.{part:02}" if part or always_cents else f"{sign}${whole:,}"


def amount(value: int, *, cash: bool) -> str:
    """A wager or a stack: cents in a cash game, chips in a tournament."""
    return dollars(value, always_cents=True) if cash else f"{value:,}"


def chance_text(chance: float, certain: str = "", impossible: str = "") -> str:
    """A percentage that never rounds to a certainty. Exactly 1 and 0 may have words of their own.

    >>> chance_text(0.42), chance_text(0.999, "in"), chance_text(1, "in")
    ('42%', '>99%', 'in')
    """
    if word := {1.0: certain, 0.0: impossible}.get(chance):
        return word
    if not 0.005 < chance < 0.995:
        return "<1%" if chance < 0.5 else ">99%"
    return f"{chance:.0%}"


def ordinal(number: int) -> str:
    is_teen = 10 <= number % 100 <= 20
    return f"{number}{'th' if is_teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def counted(number: float, thing: str) -> str:
    """`1 hand`, `1,200 hands`."""
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def money_and_points(cents: int, points: float) -> list[str]:
    """Whichever of the two is not zero, for `listed`.

    >>> money_and_points(2000, 1), money_and_points(0, 5)
    (['$20', '1 point'], ['5 points'])
    """
    return [dollars(cents)] * bool(cents) + [counted(points, "point")] * bool(points)


def listed(words: Sequence[str], last: str = "and") -> str:
    """`Ada, Bo and Cy`."""
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def first_few(words: Sequence[str], most: int, last: str = "and") -> str:
    """As `listed`, with a count in place of those after the first `most`, if that is shorter.

    >>> first_few(["Ada", "Bo", "Cy", "Di"], 2), first_few(["Ada", "Bo", "Cy"], 2)
    ('Ada, Bo and 2 more', 'Ada, Bo and Cy')
    """
    rest = len(words) - most
    return listed([*words[:most], f"{rest} more"] if rest > 1 else words, last)


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters alone."""
    return text[:1].upper() + text[1:]


def suggestion(word: str, known: Iterable[str]) -> str:
    """` Did you mean x?` when a known word is close, else nothing."""
    close = difflib.get_close_matches(word.lower()[:100], list(known), n=1)
    return f" Did you mean {close[0]}?" if close else ""


def clipped(text: str, width: int = 40) -> str:
    return text if len(text) <= width else f"{text[: width - 3]}..."


def printable(text: str) -> str:
    """Text from a file, with nothing in it that a terminal would obey."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def excerpt(text: object, width: int = 40) -> str:
    """Someone's own text, fit for a message."""
    return printable(clipped(str(text), width))


def prize_words(text: str) -> list[str]:
    """Each amount of a typed list of prizes, without its signs. Raises `HoldemError`.

    >>> prize_words("$50, 30/12.50")
    ['50', '30', '12.50']
    """
    words = re.split(r"\s*[,;/]\s*|\s+", text.strip().strip(" ,"))
    # 1,000,600 could be three prizes, but nobody writes a prize as 000 or 050.
    if any(re.match(r"0\d", word) for word in words):
        raise HoldemError("Commas part the prizes, so write a thousand as 1000, not 1,000.")
    return [word.strip("$€£%") for word in words]


def has_control_characters(text: str) -> bool:
    if text.isprintable():
        return False
    return any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in text)


def checked_name(name: str) -> str:
    """A player's name, trimmed. Any printable text will do."""
    # Some systems store an accent apart from its letter; both spellings are one name.
    name = unicodedata.normalize("NFC", name).strip()
    if not name:
        raise bad_name("A name cannot be empty.")
    if len(name) > LONGEST_NAME:
        raise bad_name(
            f"A name has at most {LONGEST_NAME} characters; {name[:20]!r}... has {len(name)}."
        )
    if has_control_characters(name):
        raise bad_name(f"The name {name!r} has a control character in it.")
    return name


def name_key(name: str) -> str:
    """What every way of typing one name has in common."""
    return " ".join(unicodedata.normalize("NFC", name).replace("’", "'").casefold().split())


def matching(typed: str, names: Iterable[str]) -> list[str]:
    """The very name first, then those that start so, then those with a later word that does.

    >>> matching("al", ["Big Al", "Alice", "Hal", "Ål"])
    ['Ål', 'Alice', 'Big Al']
    """
    wanted, keys = _unaccented(typed), {name: _unaccented(name) for name in names}

    def distance(name: str) -> tuple[bool, bool, bool]:
        key = keys[name]
        return name_key(name) != name_key(typed), key != wanted, not key.startswith(wanted)

    return sorted((name for name in keys if f" {wanted}" in f" {keys[name]}"), key=distance)


def as_spelt(typed: str, names: Iterable[str]) -> str | None:
    """The name that was meant, though its capitals or accents were left out.

    >>> as_spelt("jose", ["Josef", "José"]), as_spelt("jo", ["José"])
    ('José', None)
    """
    same = [name for name in names if _unaccented(name) == _unaccented(typed)]
    exact = [name for name in same if name_key(name) == name_key(typed)]
    if typed in exact:
        return typed
    return (exact or same)[0] if exact or len(same) == 1 else None


@lru_cache(maxsize=4096)
def _unaccented(name: str) -> str:
    """Without its accents, which the keyboard at hand may lack."""
    letters = unicodedata.normalize("NFD", name_key(name))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def checked_names(names: Iterable[str]) -> list[str]:
    """The names of a game's players, which must all differ."""
    checked: dict[str, str] = {}
    for name in map(checked_name, names):
        if name.casefold() in checked:
            raise bad_name(f"Two players are called {name}.")
        checked[name.casefold()] = name
    return list(checked.values())
