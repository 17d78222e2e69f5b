"""What a hand reports. Every event from `HandStarted` to `HandEnded` belongs to that hand.

Events tell everything, hidden cards included: whoever shows them to a player filters them first.
`rule` is a `Ruling`. Rounds count from 1.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from holdem_tui.poker.actions import ActionKind
from holdem_tui.poker.cards import Card
from holdem_tui.poker.pots import Pot
from holdem_tui.poker.rulings import Ruling
from holdem_tui.poker.setup import PostKind, Setup


class HandStarted(NamedTuple):
    setup: Setup


class Acted(NamedTuple):
    """A forced bet or a decision. `to` is the seat's total for the round: 0 for a dead ante."""

    round: int
    seat: int
    do: PostKind | ActionKind
    to: int
    added: int
    all_in: bool = False
    rule: Ruling = Ruling.NONE


class PriceStands(NamedTuple):
    """A forced bet was all-in for less, and the others still owe all of it."""

    seat: int
    posted: int
    price: int
    rule: Ruling


class CardsDealt(NamedTuple):
    seat: int
    down: tuple[Card, ...]
    up: tuple[Card, ...] = ()


class Discarded(NamedTuple):
    """A seat gave up these cards, or stood pat. At a draw, new ones follow once all have chosen."""

    round: int
    seat: int
    cards: tuple[Card, ...]
    rule: Ruling = Ruling.DISCARD_AND_DRAW


class Reshuffled(NamedTuple):
    """The deck ran short, so the discards, burns and folded hands were shuffled into it."""

    cards_left: int
    added: int
    rule: Ruling = Ruling.DISCARD_AND_DRAW


class BoardDealt(NamedTuple):
    cards: tuple[Card, ...]


class OtherBoard(NamedTuple):
    """A second or third board, as far as it has come. `run` counts boards from 0."""

    run: int
    cards: tuple[Card, ...]


class StreetStarted(NamedTuple):
    """The last round's wagers are in the pot, and this street's cards follow."""

    round: int
    name: str


class BettingOpened(NamedTuple):
    """`order` is the order of play for the round, which repeats until it closes."""

    round: int
    order: tuple[int, ...]
    rule: Ruling


class RaiseBarred(NamedTuple):
    """A player may only call or fold: the betting is capped, or an all-in was too short."""

    seat: int
    reason: Literal["short-all-in", "capped"]
    bet: int
    matched: int
    # The bet that would have reopened it.
    needed: int
    rule: Ruling


class Misdeal(NamedTuple):
    """The cards came back and were shuffled again. `exposed` pairs seats with what showed."""

    exposed: tuple[tuple[int, Card], ...]
    rule: Ruling


class CardExposed(NamedTuple):
    """Everyone saw this card, and play goes on.

    replaced: a hole card, which is now the first burn. early-board: the next board card; it stays.
    """

    what: Literal["replaced", "burn", "muck", "early-board"]
    card: Card
    seat: int | None
    rule: Ruling


class DeckRanShort(NamedTuple):
    """The burns went back in. If `shared`, that was not enough, and one card serves everyone."""

    players: int
    cards_left: int
    shared: bool
    rule: Ruling = Ruling.STUD_DEAL


class Returned(NamedTuple):
    """The part of a wager that nobody called."""

    seat: int
    amount: int
    rule: Ruling = Ruling.UNMATCHED_BET


class SidePotsFormed(NamedTuple):
    """All the pots as they stand, the main pot first."""

    pots: tuple[Pot, ...]
    rule: Ruling = Ruling.SIDE_POTS


class Shown(NamedTuple):
    """All of a seat's cards, in the order held. An all-in shows them before the river."""

    seat: int
    cards: tuple[Card, ...]
    rule: Ruling


class Mucked(NamedTuple):
    seat: int
    rule: Ruling


class PotWon(NamedTuple):
    """One pot, or one half of it. Pot 0 is the main pot; `half` indexes the game's `halves`."""

    pot: int
    half: int
    amount: int
    shares: Mapping[int, int]
    # The seats that could win the pot, and the winning value: 0 when it was won with no call.
    contenders: tuple[int, ...]
    value: int
    # Whether the pot was divided into halves. In a split game, if not, no second half qualified.
    halved: bool
    # Who got an odd chip.
    odd_chips: tuple[int, ...]
    rule: Ruling
    # Whether the first odd chip went to the winner who last bet or raised.
    to_aggressor: bool = False
    # The board that this part of the pot was played on, if there is more than one.
    run: int | None = None


class Adjusted(NamedTuple):
    """Chips that a file gives to a seat, or takes from it, once the pots are paid."""

    seat: int
    amount: int
    why: Literal["rake", "odd-chip", "cash-out", "side-bet"]


class HandEnded(NamedTuple):
    stacks: Mapping[int, int]
    # The file that told the hand stops here, with the pot unpaid.
    is_cut_short: bool = False


HandEvent = (
    HandStarted
    | Acted
    | PriceStands
    | CardsDealt
    | Discarded
    | Reshuffled
    | BoardDealt
    | OtherBoard
    | StreetStarted
    | BettingOpened
    | RaiseBarred
    | Misdeal
    | CardExposed
    | DeckRanShort
    | Returned
    | SidePotsFormed
    | Shown
    | Mucked
    | PotWon
    | Adjusted
    | HandEnded
)
