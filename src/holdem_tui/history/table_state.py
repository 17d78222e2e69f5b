"""The state of the table after each event of a hand, as one seat may see it.

The table screen, the replayer, the narrator, the PHH writer and the arena all read this one fold.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from holdem_tui.history.record import without
from holdem_tui.poker import events as e
from holdem_tui.poker.actions import DECISIONS
from holdem_tui.poker.cards import Card
from holdem_tui.poker.games import Game
from holdem_tui.poker.pots import Pot
from holdem_tui.poker.setup import Setup


class SeatState(NamedTuple):
    """`bet` is its wager in this round, and `put_in` all that it has put in this hand."""

    name: str
    stack: int
    dealt_in: bool = True
    # In the order held. None is a card that the viewer may not see.
    cards: tuple[Card | None, ...] = ()
    bet: int = 0
    put_in: int = 0
    # What the seat last did in this round, as in `Acted.do`.
    did: str = ""
    all_in: bool = False
    # The round in which it folded, or 0.
    folded_in: int = 0
    shown: bool = False
    mucked: bool = False
    won: int = 0
    # Those of its cards that are face up.
    up: tuple[Card, ...] = ()
    # How many cards it gave up at each draw or discard.
    drawn: tuple[int, ...] = ()

    @property
    def is_live(self) -> bool:
        return self.dealt_in and not self.folded_in and not self.mucked

    @property
    def known_cards(self) -> tuple[Card, ...]:
        """All its cards, or none if any is hidden."""
        known = tuple(card for card in self.cards if card is not None)
        return known if len(known) == len(self.cards) else ()


class Award(NamedTuple):
    """A pot or half a pot, with the hand that won it and each winner's cards that played."""

    won: e.PotWon
    hand: str
    cards: Mapping[int, tuple[Card, ...]]


class TableState(NamedTuple):
    """The table at one moment. `after` gives the next."""

    setup: Setup
    # None for an onlooker.
    viewer: int | None
    see_all: bool
    seats: Mapping[int, SeatState]
    board: tuple[Card, ...] = ()
    round: int = 1
    # No event says whose turn it is: see `acting_in`.
    to_act: int | None = None
    # All that is in the middle, this round's wagers included.
    pot: int = 0
    # The main pot and side pots, as last counted. Empty while there is only one.
    pots: tuple[Pot, ...] = ()
    awards: tuple[Award, ...] = ()
    exposed: tuple[Card, ...] = ()
    early_board: tuple[Card, ...] = ()
    lamer: int | None = None
    is_over: bool = False

    @property
    def game(self) -> Game:
        return self.setup.variant

    @property
    def street(self) -> str:
        if any(award.won.value for award in self.awards):
            return "Showdown"
        return self.game.streets[self.round - 1].name

    @property
    def wagered(self) -> int:
        return sum(seat.bet for seat in self.seats.values())

    @property
    def price(self) -> int:
        """The bet to match in this round."""
        return max(seat.bet for seat in self.seats.values())

    @property
    def pot_amounts(self) -> tuple[int, ...]:
        """Each pot without this round's wagers. The last has grown since they were counted."""
        closed = [pot.amount for pot in self.pots[:-1]]
        return (*closed, self.pot - self.wagered - sum(closed)) if closed else ()

    @property
    def folded_up_cards(self) -> tuple[Card, ...]:
        folded = [number for number, seat in self.seats.items() if seat.folded_in]
        return tuple(sorted((c for number in folded for c in self.up_cards(number)), reverse=True))

    def up_cards(self, seat: int) -> tuple[Card, ...]:
        return self.seats[seat].up

    def after(self, event: object) -> "TableState":
        """The state once this has happened. Events that change nothing in it are passed over."""
        match event:
            case e.HandStarted(setup):
                return start(setup, self.viewer, see_all=self.see_all)
            case e.Acted():
                return self._acted(event)
            case e.CardsDealt(number, down, up):
                hidden = down if self.see_all or number == self.viewer else (None,) * len(down)
                seat = self.seats[number]
                held = self.game.taking(seat.cards, len(seat.up), hidden, up)
                return self._with(number, cards=held, up=seat.up + up)
            case e.Discarded(_, number, cards):
                seat = self.seats[number]
                kept = without(seat.cards, cards, None)
                return self._with(number, cards=kept, drawn=(*seat.drawn, len(cards)))
            case e.BoardDealt(cards):
                return self._replace(board=self.board + cards, early_board=())
            case e.OtherBoard(_, cards) if self.awards:
                # The felt has room for one board, so each takes its turn at the showdown.
                return self._replace(board=cards)
            case e.StreetStarted(number):
                return self._swept()._replace(round=number)
            case e.CardExposed("early-board", card):
                return self._replace(early_board=(*self.early_board, card))
            case e.CardExposed(_, card):
                return self._replace(exposed=(*self.exposed, card))
            case e.Returned(number, amount):
                return self._moved(number, -amount, bet=max(self.seats[number].bet - amount, 0))
            case e.SidePotsFormed(pots):
                return self._swept()._replace(pots=pots)
            case e.Shown(number, cards):
                return self._swept()._with(number, cards=cards, shown=True)
            case e.Mucked(number):
                return self._swept()._with(number, mucked=True)
            case e.PotWon():
                return self._swept()._paid(event)
            case e.Adjusted(number, amount):
                seat = self.seats[number]
                return self._with(number, stack=seat.stack + amount, won=max(seat.won + amount, 0))
            case e.HandEnded():
                return self._replace(is_over=True, to_act=None)
        return self

    def _with(self, number: int, **changes: Any) -> "TableState":
        return self._replace(seats={**self.seats, number: self.seats[number]._replace(**changes)})

    def _moved(self, number: int, chips: int, **changes: Any) -> "TableState":
        """Chips go from a seat to the middle, or come back."""
        seat = self.seats[number]
        stack, put_in = seat.stack - chips, seat.put_in + chips
        moved = self._with(number, stack=stack, put_in=put_in, all_in=not stack, **changes)
        return moved._replace(pot=self.pot + chips)

    def _acted(self, acted: e.Acted) -> "TableState":
        if acted.do == "fold":
            folded = self._with(acted.seat, did="fold", folded_in=acted.round)
            return folded._replace(lamer=None if self.lamer == acted.seat else self.lamer)
        bet = max(acted.to, self.seats[acted.seat].bet)
        return self._moved(acted.seat, acted.added, bet=bet, did=acted.do)

    def _swept(self) -> "TableState":
        """The round's bets go into the pot."""
        cleared = {n: seat._replace(bet=0, did="") for n, seat in self.seats.items() if seat.did}
        return self._replace(seats={**self.seats, **cleared}, to_act=None)

    def _paid(self, won: e.PotWon) -> "TableState":
        ranking, table = self.game.halves[won.half], self
        for number, share in won.shares.items():
            seat = self.seats[number]
            table = table._with(number, stack=seat.stack + share, won=seat.won + share)
        hands = {n: self.seats[n].known_cards for n in won.contenders if self.seats[n].shown}
        values = [ranking.value(cards, self.board) for cards in hands.values() if won.value]
        rival = max((value for value in values if value < won.value), default=0)
        winners = [number for number in hands if won.value and number in won.shares]
        played = {number: ranking.best_cards(hands[number], self.board) for number in winners}
        award = Award(won, ranking.describe(won.value, rival) if won.value else "", played)
        return table._replace(pot=self.pot - won.amount, awards=(*self.awards, award))


def start(setup: Setup, viewer: int | None, *, see_all: bool = False) -> TableState:
    """The table before any post or card."""
    seats = {
        n: SeatState(name, stack, dealt_in=False) for n, (name, stack) in setup.sitting_out.items()
    }
    seats |= {n: SeatState(setup.name(n), stack) for n, stack in setup.stacks.items()}
    lamer = setup.kill_watch.lamer if setup.kill_watch else None
    return TableState(setup, viewer, see_all, seats, pot=setup.house_money, lamer=lamer)


def acting_in(event: object) -> int | None:
    """The seat whose turn it was just before this event, if it was anyone's."""
    if isinstance(event, e.RaiseBarred | e.Discarded):
        return event.seat
    if isinstance(event, e.Acted) and event.do in DECISIONS:
        return event.seat
    return None


def table_states(
    events: Sequence[object], viewer: int | None, *, see_all: bool = False
) -> list[TableState]:
    """The state after each event of a hand, the first of which is `HandStarted`.

    >>> from holdem_tui import deal, load_ruleset
    >>> hand = deal(load_ruleset("home-league"), [500, 500], seed=1)
    >>> hand.raise_to(60)
    >>> table = table_states(hand.events, viewer=1)[-1]
    >>> table.pot, table.seats[1].stack, table.seats[2].cards
    (80, 440, (None, None))
    """
    states = zip(fold_events(events, viewer, see_all=see_all), (*events[1:], None), strict=True)
    return [state._replace(to_act=acting_in(following)) for state, following in states]


def fold_events(
    events: Sequence[object], viewer: int | None = None, *, see_all: bool = False
) -> Iterator[TableState]:
    """The same states one at a time, and without `to_act`."""
    assert isinstance(events[0], e.HandStarted)
    first = start(events[0].setup, viewer, see_all=see_all)
    return accumulate(events[1:], TableState.after, initial=first)
