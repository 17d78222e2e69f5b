"""Decisions that arise between hands. Each is answered with one of its `options`.

`default` is what an opponent answers.
"""

from typing import Literal, NamedTuple

THROWS = ("rock", "paper", "scissors")


class Throw(NamedTuple):
    """One throw of rock-paper-scissors, for the higher of two places."""

    player: str
    against: str
    wins: int
    losses: int
    default: str
    options: tuple[str, ...] = THROWS


class Offer(NamedTuple):
    """Chips for money, or a straddle. `cost` is cents; so are `chips`, in a cash game."""

    player: str
    kind: Literal["rebuy", "re-entry", "add-on", "top-up", "straddle"]
    cost: int
    chips: int
    default: str = "yes"
    options: tuple[str, ...] = ("yes", "no")


class GameCall(NamedTuple):
    """Dealer's choice, for this many hands."""

    player: str
    hands: int
    hand_number: int
    default: str
    options: tuple[str, ...]


Choice = Throw | Offer | GameCall
