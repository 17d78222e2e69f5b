"""What the viewer knew when a line of the log was written, and a voice to explain it in."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeVar

from holdem_tui.cards.card import Card, card_symbol
from holdem_tui.cash.events import CashEvent
from holdem_tui.engine.events import Acted, HandEvent, HandStarted, Shown
from holdem_tui.engine.games import GAMES, Game
from holdem_tui.engine.setup import Setup
from holdem_tui.engine.view import View
from holdem_tui.errors import IllegalAction
from holdem_tui.history.narration.line import Line
from holdem_tui.history.narration.voice import People, Voice
from holdem_tui.history.record import UNKNOWN, HandRecord
from holdem_tui.rules.schema import Ruleset
from holdem_tui.text import amount

T = TypeVar("T")
Sentences = Iterator[str]
Reasons = Mapping[type, Callable[["Scene", Any], Sentences]]


def symbols(cards: Sequence[Card]) -> str:
    return " ".join("??" if card == UNKNOWN else card_symbol(card) for card in cards)


def with_article(hand: str) -> str:
    """A hand's name, ready to follow "has"."""
    if hand.startswith(("pair", "straight", "flush", "full house", "royal")):
        return f"a {hand}"
    return f"the {hand}" if " of spades" in hand else hand


def sentence(viewer: str | None, template: str, cash: bool, **values: str | int | People) -> str:
    """A template as `Voice` reads it. Whole numbers are amounts; give a count as text."""
    worded = {k: amount(v, cash=cash) if isinstance(v, int) else v for k, v in values.items()}
    text = ""
    for part in Voice(viewer).say(template, **worded):
        starts_sentence = part.kind == "you" and text.endswith(". ")
        text += part.text.capitalize() if starts_sentence else part.text
    return text


class Scene:
    """`lines` end with the one to explain. Nothing later, and no hidden card, can be reached."""

    def __init__(self, lines: Sequence[Line], viewer: str | None, rules: Ruleset | None) -> None:
        self._lines, self.viewer, self.rules = lines, viewer, rules
        self.line = lines[-1]

    @property
    def setup(self) -> Setup:
        assert self.line.setup is not None, "only a hand's own lines ask for it"
        return self.line.setup

    @property
    def game(self) -> Game:
        return GAMES[self.setup.game]

    def say(self, template: str, **values: str | int | People) -> str:
        """`who` is the event's own player, unless it is given."""
        event, setup = self.line.event, self.line.setup
        if isinstance(event, HandEvent):
            if (seat := getattr(event, "seat", None)) is not None:
                values.setdefault("who", self.who(seat))
        elif (name := getattr(event, "name", None)) is not None:
            values.setdefault("who", People([name]))
        is_cash = isinstance(event, CashEvent) or bool(setup and setup.cash)
        return sentence(self.viewer, template, is_cash, **values)

    def who(self, *seats: int) -> People:
        return People([self.setup.name(seat) for seat in seats])

    def last(self, kind: type[T]) -> T | None:
        """The latest event of a kind before this line's."""
        earlier = (line.event for line in reversed(self._lines))
        return next((e for e in earlier if isinstance(e, kind) and e is not self.line.event), None)

    @cached_property
    def hand(self) -> HandRecord:
        """The line's hand so far, as the viewer saw it. Its start may have left the log."""
        events: list[Any] = [HandStarted(self.setup)]
        for line in self._lines:
            is_new = line.event is not events[-1] and not isinstance(line.event, HandStarted)
            if line.setup is self.setup and is_new and isinstance(line.event, HandEvent):
                events.append(line.event)
        return HandRecord(tuple(events)).seen_by(self.viewer)

    @cached_property
    def shown(self) -> dict[int, tuple[Card, ...]]:
        """Hands that are face up, with any cards that they have been dealt since."""
        turned = {e.seat: e.cards for e in self.hand.events if isinstance(e, Shown)}
        return {seat: max(cards, self.hand.cards[seat], key=len) for seat, cards in turned.items()}

    def up_cards(self, seat: int) -> tuple[Card, ...]:
        faces = zip(self.hand.cards[seat], self.game.faces, strict=False)
        return tuple(card for card, is_up in faces if is_up)

    @cached_property
    def put_in(self) -> dict[int, int]:
        """What each seat has paid, before anything uncalled went back."""
        paid = dict.fromkeys(self.setup.stacks, 0)
        for acted in self.hand.actions:
            paid[acted.seat] += acted.added
        return paid

    def choice_faced(self, acted: Acted) -> View | None:
        """The table as the engine had it for this decision. Unseen cards in it are made up."""
        if not any(
            line.setup is self.setup and isinstance(line.event, HandStarted) for line in self._lines
        ):
            return None
        try:
            hand = self.hand.resume(len(self.hand.decisions) - 1, seed=0)
        except IllegalAction:
            return None
        return hand.view() if hand.to_act == acted.seat else None
