"""A finished hand: its events, and the questions that people ask of them."""

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar, cast

from holdem_tui import chance
from holdem_tui.poker import events as e
from holdem_tui.poker.actions import DECISIONS, Action, ActionKind, discarding
from holdem_tui.poker.cards import Card
from holdem_tui.poker.games import Game
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.setup import Setup, Staging

# Stands for a card that the record does not tell. It is outside the deck, so that code which
# forgets to ask fails, and does not print some other card.
UNKNOWN: Card = 52
T = TypeVar("T")


def is_decision(event: object) -> bool:
    """Whether an event is a choice in the betting, and not a forced bet or the dealer's doing."""
    return isinstance(event, e.Acted) and event.do in DECISIONS


@dataclass(frozen=True)
class HandRecord:
    """`events` run from `HandStarted` to `HandEnded`.

    >>> from holdem_tui import deal, load_ruleset
    >>> hand = deal(load_ruleset("home-league"), [500, 500], seed=1)
    >>> hand.fold()
    >>> record = HandRecord(tuple(hand.events))
    >>> record.winners, record.pot, record.net(2)
    ((2,), 20, 10)
    """

    events: tuple[e.HandEvent, ...]

    @property
    def setup(self) -> Setup:
        started = self.events[0]
        assert isinstance(started, e.HandStarted)
        return started.setup

    @property
    def game(self) -> Game:
        return self.setup.variant

    @property
    def stacks(self) -> Mapping[int, int]:
        """Each seat's chips once the pots have been paid."""
        ended = self.events[-1]
        assert isinstance(ended, e.HandEnded)
        return ended.stacks

    @property
    def is_cut_short(self) -> bool:
        """Whether the hand's file stops before the pots are paid."""
        ended = self.events[-1]
        return not isinstance(ended, e.HandEnded) or ended.is_cut_short

    @cached_property
    def cards(self) -> Mapping[int, tuple[Card, ...]]:
        """Each seat's cards, up and down, as it held them last."""
        cards = dict(self.cards_in(len(self.game.streets)))
        for event in self.events if self.game.has_discards else ():
            # A hand may be shown without its draws having been seen.
            if isinstance(event, e.Shown) and UNKNOWN in cards[event.seat]:
                cards[event.seat] = event.cards
        return cards

    def cards_in(self, round_number: int) -> Mapping[int, tuple[Card, ...]]:
        """Each seat's cards during this round's betting, or when it folded."""
        cards: dict[int, tuple[Card, ...]] = dict.fromkeys(self.setup.stacks, ())
        up = dict.fromkeys(cards, 0)
        for event in self.events:
            if isinstance(event, e.CardsDealt):
                seat = event.seat
                cards[seat] = self.game.taking(cards[seat], up[seat], event.down, event.up)
                up[seat] += len(event.up)
            elif isinstance(event, e.Discarded):
                cards[event.seat] = without(cards[event.seat], event.cards, UNKNOWN)
            elif isinstance(event, e.StreetStarted) and event.round > round_number:
                break
        return cards

    def up_cards(self, seat: int) -> tuple[Card, ...]:
        dealt = (one for one in self.events if isinstance(one, e.CardsDealt) and one.seat == seat)
        return tuple(card for event in dealt for card in event.up)

    @cached_property
    def dealt(self) -> Mapping[int, tuple[Card, ...]]:
        """Every card that each seat was dealt, in order, with those that it then discarded."""
        cards: dict[int, tuple[Card, ...]] = dict.fromkeys(self.setup.stacks, ())
        for event in self.events:
            if isinstance(event, e.CardsDealt):
                cards[event.seat] += event.down + event.up
        return cards

    @cached_property
    def board(self) -> tuple[Card, ...]:
        dealt = (event for event in self.events if isinstance(event, e.BoardDealt))
        return tuple(card for event in dealt for card in event.cards)

    @cached_property
    def other_boards(self) -> tuple[tuple[Card, ...], ...]:
        """Those of a hand that was run more than once, or had two boards."""
        runs = {event.run: event.cards for event in self.events if isinstance(event, e.OtherBoard)}
        return tuple(runs.values())

    @cached_property
    def actions(self) -> tuple[e.Acted, ...]:
        """Forced bets and decisions."""
        return tuple(event for event in self.events if isinstance(event, e.Acted))

    @cached_property
    def decisions(self) -> tuple[e.Acted, ...]:
        return tuple(acted for acted in self.actions if acted.do in DECISIONS)

    @cached_property
    def turns(self) -> tuple[e.Acted | e.Discarded, ...]:
        """The decisions, which are those of the betting, with the discards between them."""
        return tuple(
            event
            for event in self.events
            if isinstance(event, e.Discarded) or (isinstance(event, e.Acted) and is_decision(event))
        )

    @cached_property
    def shown(self) -> frozenset[int]:
        return frozenset(event.seat for event in self.events if isinstance(event, e.Shown))

    @cached_property
    def live(self) -> tuple[int, ...]:
        """The seats that never folded, from the left of the button."""
        folded = {acted.seat for acted in self.decisions if acted.do == "fold"}
        return tuple(s for s in self.setup.clockwise_after(self.setup.button) if s not in folded)

    @property
    def reached_showdown(self) -> bool:
        return len(self.live) > 1

    @cached_property
    def pots(self) -> tuple[e.PotWon, ...]:
        """Each pot, or each half of one; the main pot first."""
        return tuple(event for event in self.events if isinstance(event, e.PotWon))

    @property
    def pot(self) -> int:
        """All that was won, which leaves out uncalled bets."""
        return sum(pot.amount for pot in self.pots)

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(seat for pot in self.pots for seat in pot.shares))

    def won(self, seat: int) -> int:
        """What a seat was paid from the pots."""
        return sum(pot.shares.get(seat, 0) for pot in self.pots)

    def net(self, seat: int) -> int:
        return self.stacks[seat] - self.setup.stacks[seat]

    def seat_of(self, name: str | None) -> int | None:
        """Where a player sat, if they were dealt in."""
        setup = self.setup
        return next((seat for seat in setup.stacks if setup.name(seat) == name), None)

    def seen_from(self, seat: int | None) -> "HandRecord":
        """The hand with `UNKNOWN` for each card that a seat never saw. None is an onlooker."""
        others = self.setup.stacks.keys() - {seat}
        # After a draw, nobody else can say which of a shown hand's cards came when.
        placed = [one for one in self.shown if len(self.dealt[one]) <= self.game.most_cards]
        return self.hiding(others, but={card for one in placed for card in self.cards[one]})

    def seen_by(self, name: str | None) -> "HandRecord":
        """As `seen_from`, for a player by name. None is nobody in particular, and hides nothing."""
        return self if name is None else self.seen_from(self.seat_of(name))

    def hiding(self, seats: Iterable[int | None], but: Container[Card] = ()) -> "HandRecord":
        """The hand without these seats' down cards and discards."""
        hidden = set(seats)

        def masked(event: e.HandEvent) -> e.HandEvent:
            if isinstance(event, e.CardsDealt) and event.seat in hidden:
                kept = [c if c in but and event.seat in self.shown else UNKNOWN for c in event.down]
                return event._replace(down=tuple(kept))
            if isinstance(event, e.Discarded) and event.seat in hidden:
                return event._replace(cards=(UNKNOWN,) * len(event.cards))
            return event

        return HandRecord(tuple(map(masked, self.events)))

    def staging(self, seed: int | None = None) -> Staging:
        """The same cards again. `seed` deals the unknown ones, and those that never came."""
        exposed = (event for event in self.events if isinstance(event, e.CardExposed))
        early = [event.card for event in exposed if event.what == "early-board"]
        board = self.board + tuple(card for card in early if card not in self.board)
        return Staging(
            chance.fresh_seed() if seed is None else seed,
            {seat: _staged(cards) for seat, cards in self.dealt.items()},
            _staged(board),
            "early-board" if early else None,
            other_boards=self.other_boards[: self.setup.boards - 1],
        )

    def resume(self, decision: int, seed: int | None = None) -> Hand:
        """A live hand with the same cards, waiting for `decisions[decision]` to be made again."""
        hand = Hand(self.setup, self.staging(seed))
        made = 0
        for turn in self.turns:
            made += isinstance(turn, e.Acted)
            if made > decision:
                break
            hand.apply(self.action_in(hand, turn))
        return hand

    def action_in(self, hand: Hand, turn: e.Acted | e.Discarded) -> Action:
        """A turn's action, in a hand that was dealt from `staging`.

        An unknown discard is one of the cards that the shuffle supplied.
        """
        if isinstance(turn, e.Acted):
            return action_of(turn)
        told = self.dealt[turn.seat]
        held = sorted(hand.view().down_cards, key=lambda c: (c not in turn.cards, c in told))
        return discarding(held[: len(turn.cards)])


def action_of(turn: e.Acted | e.Discarded) -> Action:
    """The choice behind a decision or a discard."""
    if isinstance(turn, e.Discarded):
        return discarding(turn.cards)
    return Action(cast(ActionKind, turn.do), turn.to)


def without(held: Sequence[T], discards: Iterable[T], unknown: T) -> tuple[T, ...]:
    """A hand after its discards. One that it is not seen to hold is among its `unknown` cards."""
    left = list(held)
    for card in discards:
        if card in left or unknown in left:
            left.remove(card if card in left else unknown)
    return tuple(left)


def _staged(cards: tuple[Card, ...]) -> tuple[Card | None, ...]:
    return tuple(None if card == UNKNOWN else card for card in cards)


class Recorder:
    """Gathers hands from a game's events as they come. It passes over all other events."""

    def __init__(self) -> None:
        self._events: list[e.HandEvent] = []

    def add(self, event: object) -> HandRecord | None:
        """The record, when this event ends a hand whose start was seen."""
        if isinstance(event, e.HandStarted):
            self._events = [event]
        elif self._events and isinstance(event, e.HandEvent):
            self._events.append(event)
            if isinstance(event, e.HandEnded):
                events, self._events = self._events, []
                return HandRecord(tuple(events))
        return None


def records_in(events: Iterable[object]) -> Iterator[HandRecord]:
    """The finished hands among a game's events."""
    return filter(None, map(Recorder().add, events))
