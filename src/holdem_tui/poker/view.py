"""What one seat may see of a hand, and what it takes to play from there."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Protocol, runtime_checkable

from holdem_tui.poker.actions import Action, Legal
from holdem_tui.poker.cards import Card
from holdem_tui.poker.events import Acted
from holdem_tui.poker.games import Game
from holdem_tui.poker.setup import Setup


class View(NamedTuple):
    """A copy, with no way back to the hand or to anyone else's hidden cards."""

    setup: Setup
    seat: int
    # This seat's own cards, up and down, in the order dealt, less its discards.
    cards: tuple[Card, ...]
    board: tuple[Card, ...]
    # Counted from 1.
    round: int
    # None unless it is this seat's turn.
    legal: Legal | None
    # Everything put in so far, this round's wagers included.
    pot: int
    # For every seat dealt in: chips behind, this round's wager, and all that it has put in.
    stacks: Mapping[int, int]
    bets: Mapping[int, int]
    put_in: Mapping[int, int]
    # The seats that have not folded, clockwise from the left of the button.
    live: tuple[int, ...]
    # This round's order of play.
    order: tuple[int, ...]
    # Forced bets and decisions so far.
    actions: tuple[Acted, ...]
    # Up cards in stud, those of folded seats included.
    up_cards: Mapping[int, tuple[Card, ...]]
    # Whole hands that have been turned up.
    shown: Mapping[int, tuple[Card, ...]]
    # Cards that a slip has put out of play, and a board card turned early, which is still to come.
    exposed: tuple[Card, ...]
    early_board: tuple[Card, ...]
    # How many cards each seat has given up at each draw or discard so far.
    drawn: Mapping[int, tuple[int, ...]] = {}
    # This seat's own discards, until they are shuffled back in.
    discards: tuple[Card, ...] = ()

    @property
    def game(self) -> Game:
        return self.setup.variant

    @property
    def down_cards(self) -> tuple[Card, ...]:
        """Those of `cards` that only this seat has seen. No other can be discarded."""
        up = self.up_cards.get(self.seat, ())
        return tuple(card for card in self.cards if card not in up)

    @property
    def faces(self) -> tuple[bool, ...]:
        """For each of `cards`, whether it is face up."""
        up = self.up_cards.get(self.seat, ())
        return tuple(card in up for card in self.cards)

    # `setup` is internal, and these are the parts of it that a plug-in may rely on.

    @property
    def button(self) -> int:
        return self.setup.button

    @property
    def big_blind(self) -> int:
        return self.setup.big_blind

    @property
    def chip(self) -> int:
        return self.setup.chip


class Player(Protocol):
    def act(self, view: View) -> Action: ...


@runtime_checkable
class Drawer(Protocol):
    """A player that chooses its discards. Any other stands pat, or gives up its last cards."""

    def discard(self, view: View) -> Iterable[Card]: ...


@runtime_checkable
class Learner(Protocol):
    """A player that adapts. What it has learned is JSON, so that a save can keep it."""

    def observe(self, view: View) -> None:
        """See a finished hand from the seat in which it was played."""

    def memory(self) -> Any: ...

    def recall(self, memory: Any) -> None: ...


@runtime_checkable
class GameChooser(Protocol):
    """A player with a taste in games."""

    def choose_game(self, games: tuple[str, ...], hand_number: int) -> str: ...
