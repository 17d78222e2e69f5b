"""Sentences from templates, worded for one viewer."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from holdem_tui.history.narration.line import Part, Tone
from holdem_tui.history.record import UNKNOWN
from holdem_tui.poker.cards import Card, card_text
from holdem_tui.text import amount, capitalised, dollars

Parts = tuple[Part, ...]


@dataclass(frozen=True)
class People:
    names: Sequence[str]


Value = str | int | People | Parts


class Sentence(NamedTuple):
    """A template and its values, not yet worded for a viewer.

    It may also name its event's fields, as in `{table}`. `{who}` defaults to the event's `name`.
    """

    tone: Tone
    template: str
    values: Mapping[str, Value]


_MARKS = re.compile(r"(\{[^}]+\}|\[[^]]+\])")


class Voice:
    """In a template, `{who}` is a value and `{who's}` its possessive. `[s]` and `[is|are]` agree
    with the people last named. Values are never read as templates, so any name is safe.

    >>> parts = Voice("Ada").say("{who} win[s] {pot}.", who=people("Ada"), pot=chips(1200))
    >>> "".join(part.text for part in parts)
    'You win 1,200.'
    """

    def __init__(self, viewer: str | None) -> None:
        self.viewer = viewer

    def say(self, template: str, **values: Value) -> Parts:
        parts = list(self.phrase(template, **values))
        if parts[0].kind in ("text", "you"):
            first = parts[0].text
            parts[0] = parts[0]._replace(text=capitalised(first))
        return tuple(parts)

    def phrase(self, template: str, **values: Value) -> Parts:
        """As `say`, for the middle of a sentence."""
        parts: list[Part] = []
        is_singular = True
        for piece in _pieces(template):
            if piece[0] == "[":
                one, _, many = piece[1:-1].partition("|")
                parts.append(Part("text", one if is_singular else many))
            elif piece[0] != "{":
                parts.append(Part("text", piece))
            elif isinstance(value := values[piece[1:-1].removesuffix("'s")], People):
                owns = piece.endswith("'s}")
                parts += joined([self._name(name, owns) for name in value.names])
                is_singular = len(value.names) == 1 and not self._is_you(value.names[0])
            elif isinstance(value, (str, int)):
                parts.append(Part("text", str(value)))
            else:
                parts.extend(value)
        return tuple(parts)

    def _is_you(self, name: str) -> bool:
        # Someone who never chose a name is called You, in exported text as well.
        return name in (self.viewer, "You")

    def _name(self, name: str, owns: bool) -> Parts:
        if self._is_you(name):
            return (Part("you", "your" if owns else "you"),)
        return (Part("name", name), Part("text", "'s")) if owns else (Part("name", name),)


@cache
def _pieces(template: str) -> list[str]:
    return [piece for piece in _MARKS.split(template) if piece]


def people(*names: str) -> People:
    """Names as a template's value, so that verbs agree with them and the viewer is "you"."""
    return People(names)


def joined(phrases: Sequence[Parts], between: str = ", ", last: str = " and ") -> Parts:
    parts: list[Part] = []
    for place, phrase in enumerate(phrases):
        if place:
            parts.append(Part("text", last if place == len(phrases) - 1 else between))
        parts += phrase
    return tuple(parts)


def cards(held: Iterable[Card]) -> Parts:
    each = [
        (Part("text", "??") if card == UNKNOWN else Part("card", card_text(card), card),)
        for card in held
    ]
    return joined(each, " ", " ")


def chips(value: int, *, cash: bool = False) -> Parts:
    return (Part("amount", amount(value, cash=cash)),)


def money(cents: int) -> Parts:
    return (Part("amount", dollars(cents)),)


def ruling(template: str, **values: Value) -> Sentence:
    return Sentence("ruling", template, values)


def result(template: str, **values: Value) -> Sentence:
    return Sentence("result", template, values)


def news(template: str, **values: Value) -> Sentence:
    return Sentence("news", template, values)
