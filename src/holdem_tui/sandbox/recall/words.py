"""What every part of a told hand shares: clauses, players and amounts."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from holdem_tui.errors import HoldemError
from holdem_tui.history.written_hand import quoted

# A comma within 1,200 and a stop within 2.5 part nothing.
_BREAK = re.compile(r"[;\n!]|,(?![0-9]{3}\b)|(?<![0-9]),|\.(?![0-9])|\b(?:and|then)\b", re.I)
_AMOUNT = re.compile(r"\$?([0-9]{1,12}(?:,[0-9]{3}){0,3}(?:\.[0-9]{1,4})?|\.[0-9]{1,4})(k|bbs?)?")
_PHRASES = {
    r"(?<=[0-9]) +(?:big blinds?|bigs)\b": "bb",
    r"\bsmall blind\b": "sb",
    r"\bbig blind\b": "bb",
    r"\bunder the gun\b": "utg",
    r"\butg ?\+? ?([1-9])\b": r"utg+\1",
    r"\bcut[ -]?off\b": "co",
    r"\bhi[ -]?jack\b": "hj",
    r"\b(?:lo|low)[ -]?jack\b": "lj",
    r"\b(?:button|dealer)\b": "btn",
    r"\bseat ([0-9]+)\b": r"seat\1",
    r"\ball[ -]?in\b": "all-in",
}
YOU = ("i", "me", "you", "hero", "my", "i'm")


def refusal(clause: str, why: str) -> HoldemError:
    return HoldemError(f"{quoted(clause)}: {why}", title="Cannot follow the hand")


class Clause(NamedTuple):
    text: str
    # With one word for each phrase, and in their own letter case.
    words: list[str]


def clauses_in(text: str) -> list[Clause]:
    """
    >>> [each.words for each in clauses_in("Cut-off raises 1,200, and I go all in")]
    [['co', 'raises', '1,200'], ['I', 'go', 'all-in']]
    """
    found = []
    for clause in filter(None, map(str.strip, _BREAK.split(text))):
        plain = clause.replace("’", "'")
        for phrase, word in _PHRASES.items():
            plain = re.sub(phrase, word, plain, flags=re.IGNORECASE)
        found.append(Clause(clause, re.sub(r"[:()\[\]]", " ", plain).split()))
    return [clause for clause in found if clause.words]


class Amount(NamedTuple):
    """`1,200`, `2.5k`, `$3.50` or `20bb`."""

    size: Decimal
    in_big_blinds: bool

    def chips(self, big_blind: int, *, cash: bool) -> int:
        return round(self.size * (big_blind if self.in_big_blinds else 100 if cash else 1))


def amount_in(word: str) -> Amount | None:
    if not (found := _AMOUNT.fullmatch(word.lower())):
        return None
    size, unit = Decimal(found[1].replace(",", "")), found[2] or ""
    return Amount(size * 1000 if unit == "k" else size, unit.startswith("bb"))


def seat_called(word: str, seats: Mapping[str, int]) -> int | None:
    """`seats` has each word for a player, in lower case."""
    return seats.get(word.casefold()) or seats.get(word.casefold().removesuffix("'s"))
