"""What a cash game reports between hands. Money is in cents; `rule` is a `Ruling`."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from holdem_tui.poker.games import GAMES, Game
from holdem_tui.poker.limits import Limits
from holdem_tui.poker.rulings import Ruling

KillReason = Literal["wins-in-a-row", "both-halves", "won-again", "shared-again", "director"]


class TableOpened(NamedTuple):
    seats: Mapping[int, str]
    button: int
    buy_in: int
    rule: Ruling = Ruling.CASH_TABLE


class GameCalled(NamedTuple):
    """`by` is None when the rules, not a player, chose."""

    game: str
    by: str | None
    hands: int
    rule: Ruling = Ruling.CASH_TABLE
    # As in `Setup`.
    own_game: Game | None = None

    @property
    def variant(self) -> Game:
        return self.own_game or GAMES[self.game]


class KillPotBegins(NamedTuple):
    """Just before the hand. The limits are those of the game being dealt."""

    killer: str
    because: KillReason
    post: int
    plain_limits: Limits
    limits: Limits
    rule: Ruling = Ruling.KILL_POT


class KillEarned(NamedTuple):
    """Just after the hand: the next pot is a kill pot."""

    killer: str
    because: KillReason
    wins: int
    rule: Ruling


class NoKill(NamedTuple):
    """Just after a hand that might have been thought to make a kill.

    killer-lost: a kill pot went to someone else. shared: the lamer's holder tied. small-pot: it
    would have been a kill, but for the size. In a split game, for a player who took all the pot:
    no-second-half, no-showdown; and two-share-both when more than one was paid from both halves.
    """

    because: Literal[
        "killer-lost", "shared", "small-pot", "no-second-half", "no-showdown", "two-share-both"
    ]
    name: str
    pot: int
    rule: Ruling


class LamerMoved(NamedTuple):
    """`holder` is None when nobody has it."""

    holder: str | None
    was: str | None
    because: Literal["won", "tie", "lost", "split-game", "sat-out"]
    rule: Ruling


class BoughtIn(NamedTuple):
    name: str
    amount: int
    stack: int
    rule: Ruling = Ruling.CASH_TABLE


class SeatChanged(NamedTuple):
    """must-post: they asked to sit out or leave, and will once they have posted their kill."""

    name: str
    now: Literal["sitting-out", "back", "must-post"]
    rule: Ruling


class CashedOut(NamedTuple):
    name: str
    amount: int
    net: int
    rule: Ruling = Ruling.CASH_TABLE


class Result(NamedTuple):
    """One player's sitting. Equal results share no place: the lower seat is ranked first."""

    name: str
    place: int
    net: int
    bought: int
    hands: int


class SittingEnded(NamedTuple):
    """The cash game is over. `places` runs from the biggest winner down."""

    places: tuple[Result, ...]
    hands: int
    kill_pots: int
    rule: Ruling = Ruling.CASH_TABLE

    @property
    def finishes(self) -> tuple[()]:
        """Tournament finishes, of which a cash game has none."""
        return ()


CashEvent = (
    TableOpened
    | GameCalled
    | KillPotBegins
    | KillEarned
    | NoKill
    | LamerMoved
    | BoughtIn
    | SeatChanged
    | CashedOut
    | SittingEnded
)
