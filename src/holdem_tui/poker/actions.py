"""What a player may do, and what they choose."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from holdem_tui.poker.cards import DECK, Card
from holdem_tui.poker.rulings import Ruling

ActionKind = Literal["fold", "check", "call", "bet", "raise"]
# What a player chooses to do in a round of betting, as against a forced bet.
DECISIONS: tuple[ActionKind, ...] = get_args(ActionKind)
RAISES: tuple[ActionKind, ...] = ("bet", "raise")


class Action(NamedTuple):
    """`amount` is a bet or raise's total for the round; for a discard, a bit for each card."""

    kind: ActionKind | Literal["discard"]
    amount: int = 0

    @property
    def cards(self) -> tuple[Card, ...]:
        """Those that a discard gives up."""
        return tuple(card for card in DECK if self.kind == "discard" and self.amount >> card & 1)


def discarding(cards: Iterable[Card]) -> Action:
    """With no cards, it stands pat."""
    return Action("discard", sum(1 << card for card in set(cards)))


FOLD = Action("fold")
CHECK = Action("check")


class Legal(NamedTuple):
    """The choices of the player to act. Amounts are totals for the round; folding is always legal.

    A raise is a multiple of the smallest chip from `min_raise` to `max_raise`, or either end.
    At a draw, or where cards must be discarded, there is nothing to call and no raise.
    """

    call: int
    min_raise: int | None
    max_raise: int | None
    # What calling adds to the seat's wager: 0 when it may check.
    to_call: int = 0
    # Nobody has wagered this round, so a raise is called a bet.
    unopened: bool = False
    # Why there is no raise, in a few words, and by which rule.
    no_raise: str = ""
    no_raise_rule: Ruling = Ruling.NONE
    # How many down cards the seat may give up, when that is what it must decide.
    min_discard: int = 0
    max_discard: int = 0

    @property
    def is_discard(self) -> bool:
        """Whether this is a turn to discard or draw, and not to bet."""
        return self.max_discard > 0

    def check_or_call(self) -> Action:
        return Action("call" if self.to_call else "check", self.call)

    def check_or_fold(self) -> Action:
        return FOLD if self.to_call else self.check_or_call()

    def raise_near(self, total: float, chip: int) -> Action:
        """The legal wager nearest to `total`, rounded down to a chip; a call if there is none."""
        if self.min_raise is None or self.max_raise is None:
            return self.check_or_call()
        size = self.max_raise if total >= self.max_raise else int(total) // chip * chip
        return Action("bet" if self.unopened else "raise", max(self.min_raise, size))
