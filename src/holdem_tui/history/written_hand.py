"""A hand as a file tells it, whatever the format. A reader makes one, and `replay` plays it."""

import hashlib
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from typing import Literal, NamedTuple
from unicodedata import normalize

from holdem_tui.errors import HoldemError
from holdem_tui.poker.cards import Card
from holdem_tui.poker.events import Adjusted
from holdem_tui.poker.setup import Setup
from holdem_tui.text import LONGEST_NAME, clipped, printable

# "raise" is a bet too. A "call" of no amount may be a check. A "comment" keeps the file's numbering
# of actions. A player who is said to "leave" is folded at their next turn.
Verb = Literal[
    "deal", "board", "bring_in", "fold", "check", "call", "raise", "discard", "show", "muck",
    "leave", "comment",
]  # fmt: skip
Fault = Literal["mismatch", "illegal", "unsupported", "invalid"]
_LONGEST_QUOTE = 60
MOST_BOARDS = 3
# What stands before an amount of each currency. Any other goes by its code.
CURRENCY_SIGNS = {"USD": "$", "EUR": "€", "GBP": "£", "CNY": "¥", "INR": "₹"}


class WrittenAction(NamedTuple):
    verb: Verb
    seat: int | None = None
    # None is a card that the file does not tell.
    cards: tuple[Card | None, ...] = ()
    # In the file's units: the seat's total for the round, unless it `is_added` to that.
    amount: Decimal = Decimal(0)
    is_added: bool = False
    all_in: bool = False
    # The file's own words, for a message.
    line: str = ""


class Units(NamedTuple):
    """Converts between a file's decimal amounts and the engine's whole numbers.

    >>> Units(places=2).to_engine(Decimal("1.50")), Units(places=2).to_file(150)
    (150, 1.5)
    """

    places: int

    def to_engine(self, amount: Decimal) -> int:
        return round(amount.scaleb(self.places) if self.places else amount)

    def to_file(self, amount: int) -> int | float:
        whole, rest = divmod(amount, 10**self.places)
        return float(Decimal(amount).scaleb(-self.places)) if rest else int(whole)


class Payout(NamedTuple):
    """What a file says became of the pot, by seat and in the engine's units."""

    collected: Mapping[int, int]
    # Uncalled bets, where the file lists them.
    returned: Mapping[int, int] = {}
    # Rake and the like. None if the file does not say.
    fees: int | None = None
    total: int | None = None
    # What a seat was paid for its whole hand, whose winnings then went to the house.
    cashed_out: Mapping[int, int] = {}


class WrittenHand(NamedTuple):
    """Antes and blinds are in `setup`. Everything after them, cards included, is in `actions`."""

    setup: Setup
    actions: tuple[WrittenAction, ...]
    units: Units
    # What the file calls each seat, for messages.
    labels: Mapping[int, str]
    # In the order and the units of `setup.stacks`. Empty if the file does not say.
    finishing_stacks: tuple[int, ...] = ()
    payout: Payout | None = None
    # Money that changed hands outside the pot.
    side_payments: tuple[Adjusted, ...] = ()
    # The boards after the first.
    other_boards: tuple[tuple[Card, ...], ...] = ()
    # Seats that give up at any showdown, and seats whose players left during the hand.
    mucking: tuple[int, ...] = ()
    left: frozenset[int] = frozenset()
    # What each seat has above a table's cap, and so out of play.
    over_the_cap: Mapping[int, int] = {}
    # A site also logs moves that change nothing, such as a check with everyone else all-in.
    is_from_site: bool = False
    # The names of the `OTHER_RULES` that hold where it was played.
    site_rules: frozenset[str] = frozenset()
    notes: tuple[str, ...] = ()
    # The cards of whoever saved the file, and their seat if it says.
    own_cards: tuple[Card, ...] = ()
    own_seat: int | None = None
    # False if the file does not tell the stacks, and those in `setup` are made up.
    has_stacks: bool = True
    # What is wrong with it, however it plays.
    fault: "ReplayError | None" = None
    # Where a format is read in more than one way, the less likely ways.
    other_readings: "Callable[[], Iterable[WrittenHand]]" = tuple

    @property
    def first_move(self) -> WrittenAction | None:
        """What happened first once the players had their cards."""
        return next((each for each in self.actions if each.verb not in ("comment", "deal")), None)

    def seen_by(self, name: str | None) -> "WrittenHand":
        """With `own_cards` dealt to this player, unless the file has them elsewhere."""
        seat = next((seat for seat, each in self.setup.names.items() if each == name), None)
        if seat is None or self.own_seat is not None or not self.own_cards:
            return self
        actions, own = list(self.actions), set(self.own_cards)
        for index, action in enumerate(actions):
            if (action.verb, action.seat) == ("deal", seat):
                if len(action.cards) != len(own) or set(action.cards) - own != {None}:
                    return self
                actions[index] = action._replace(cards=self.own_cards)
            elif own.intersection(action.cards):
                return self
        # They were never shown, so they won nothing.
        mucking = (*self.mucking, seat)
        return self._replace(actions=tuple(actions), own_seat=seat, mucking=mucking)


class HandEntry(NamedTuple):
    """One hand of a file. It is parsed only when asked for, so a bad hand spoils no other."""

    label: int | str
    # Raises `ReplayError`. It can be pickled.
    parse: Callable[[], WrittenHand]
    # The same for this hand in any file of its format, and for no other hand.
    identity: str = ""
    # When it was dealt, in a form that sorts. Empty if the file's own order is that of play.
    time: str = ""
    # The site's number for its tournament.
    tournament: str = ""


def digest(text: str) -> str:
    """An identity for a hand that has no number, whatever its spacing."""
    words = text.encode(errors="replace").translate(None, b" \t\r\n")
    return hashlib.blake2b(words, digest_size=12).hexdigest()


def seat_names(written: Mapping[int, str], labels: Mapping[int, str]) -> dict[int, str]:
    """Names fit to show: short, and all different. A seat with none goes by its label."""
    names = {
        seat: clipped(printable(normalize("NFC", name).strip()), LONGEST_NAME) or labels[seat]
        for seat, name in written.items()
    }
    taken = list(names.values())
    return {
        s: f"{name} ({labels[s]})" if taken.count(name) > 1 else name for s, name in names.items()
    }


class ReplayError(HoldemError):
    """Why a written hand cannot be read or played. `action` is the index of an illegal action."""

    def __init__(self, reason: str, status: Fault = "invalid", action: int | None = None) -> None:
        super().__init__(reason, title="Cannot replay the hand")
        self.status: Fault = status
        self.action = action


def quoted(value: object) -> str:
    """A piece of someone's file, short enough for a message and safe for a terminal."""
    if not isinstance(value, str):
        return {list: "a list", dict: "a table", bool: "true or false"}.get(type(value), "that")
    return repr(clipped(value, _LONGEST_QUOTE))
