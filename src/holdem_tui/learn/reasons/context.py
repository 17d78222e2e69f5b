"""What the viewer knew when a line of the log was written, for the function that explains it."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, TypeVar

from holdem_tui.errors import IllegalAction
from holdem_tui.history.narration.line import Line
from holdem_tui.history.narration.voice import People
from holdem_tui.history.narration.words import sentence, symbols, with_article
from holdem_tui.history.record import HandRecord
from holdem_tui.league.cash.events import CashEvent
from holdem_tui.poker.cards import Card
from holdem_tui.poker.events import Acted, HandEvent, HandStarted, Shown
from holdem_tui.poker.games import Game
from holdem_tui.poker.rankings import Ranking
from holdem_tui.poker.setup import Setup
from holdem_tui.poker.view import View
from holdem_tui.rules.schema.ruleset import Ruleset

T = TypeVar("T")
Sentences = Iterator[str]
Reason = Callable[["Context", Any], Sentences]
REASONS: dict[type, Reason] = {}


def explains(reason: Reason) -> Reason:
    """Register a function for the type of its `event` parameter."""
    REASONS[reason.__annotations__["event"]] = reason
    return reason


class Context:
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
        return self.setup.variant

    def say(self, template: str, **values: str | int | People) -> str:
        """A template may name the event's own numbers, and `who` for its player or players."""
        event, setup = self.line.event, self.line.setup
        fields: dict[str, Any] = getattr(event, "_asdict", dict)()
        values = {key: value for key, value in fields.items() if isinstance(value, int)} | values
        if isinstance(event, HandEvent) and fields.get("seat") is not None:
            values.setdefault("who", self.who(fields["seat"]))
        elif names := [fields["name"]] if "name" in fields else fields.get("names"):
            values.setdefault("who", People(names))
        is_cash = isinstance(event, CashEvent) or bool(setup and setup.cash)
        if setup and isinstance(event, HandEvent):
            values = {k: setup.money(v) if isinstance(v, int) else v for k, v in values.items()}
        return sentence(self.viewer, template, is_cash, **values)

    def who(self, *seats: int) -> People:
        return People([self.setup.name(seat) for seat in seats])

    def holding(self, seat: int, ranking: Ranking, cards: Sequence[Card], rival: int = 0) -> str:
        """`Ada has a pair of kings: K♠ K♦ A♦ 9♣ 6♦.` It names any kicker that decides it."""
        value = ranking.value(cards, self.board)
        return self.say(
            "{who} [has|have] {hand}" + (": {best}." if value else "."),
            who=self.who(seat),
            hand=with_article(ranking.describe(value, rival)),
            best=symbols(ranking.best_cards(cards, self.board)) if value else "",
        )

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

    @property
    def board(self) -> tuple[Card, ...]:
        """The board so far; or, of several, the one that this line's pot was played on."""
        run = getattr(self.line.event, "run", None)
        return self.hand.other_boards[run - 1] if run else self.hand.board

    @cached_property
    def shown(self) -> dict[int, tuple[Card, ...]]:
        """Hands that are face up, with any cards that they have been dealt since."""
        turned = {e.seat: e.cards for e in self.hand.events if isinstance(e, Shown)}
        return {seat: max(cards, self.hand.cards[seat], key=len) for seat, cards in turned.items()}

    def up_cards(self, seat: int) -> tuple[Card, ...]:
        return self.hand.up_cards(seat)

    @cached_property
    def put_in(self) -> dict[int, int]:
        """What each seat has paid, before anything uncalled went back."""
        paid = dict.fromkeys(self.setup.stacks, 0)
        for acted in self.hand.actions:
            paid[acted.seat] += acted.added
        return paid

    def choice_faced(self, acted: Acted) -> View | None:
        """The table as the engine had it for this decision. Unseen cards in it are made up."""
        starts = (line.setup for line in self._lines if isinstance(line.event, HandStarted))
        if not any(setup is self.setup for setup in starts):
            return None
        try:
            hand = self.hand.resume(len(self.hand.decisions) - 1, seed=0)
        except IllegalAction:
            return None
        return hand.view() if hand.to_act == acted.seat else None
