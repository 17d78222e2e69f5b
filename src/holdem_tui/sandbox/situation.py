"""A situation: a moment of a game, as a small file that a person can read and write."""

import re
from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator, Field, ValidationError

from holdem_tui.errors import HoldemError
from holdem_tui.poker.setup import Slip
from holdem_tui.rules.schema import fields
from holdem_tui.rules.schema.fields import AnyCase, Money, Positive, Section
from holdem_tui.rules.schema.games import GameName
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.validation.messages import error_message
from holdem_tui.rules.validation.problems import quoted

VERSION = 1

# Chips, or dollars in a cash game: only the ruleset can tell which.
Amount = int | float | str
# One text may stand for a list of one.
Texts = Annotated[
    tuple[str, ...], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)
]

_MOVE = re.compile(r"(fold|check|call|all-in)|(?:bet|raise)(?: to)? (\S+)")


class Seat(Section):
    seat: Positive
    table: Positive = 1
    name: str = ""
    stack: Amount | None = None
    # An opponent's profile.
    plays: str = ""
    away: bool = False


class Bounty(Section):
    """Last week's winner, and the money on their head."""

    seat: Positive
    dollars: Money = 0


class StagedHand(Section):
    """What is arranged for one hand at table 1. The shuffle and the players do the rest."""

    game: Annotated[GameName, AnyCase] | None = None
    killer: Positive | None = None
    slip: Annotated[Slip, AnyCase] | None = None
    cards: dict[Positive, str] = Field(default_factory=dict)
    board: str = ""
    moves: dict[Positive, Texts] = Field(default_factory=dict)
    # What an opponent does with no scripted move left. Unless it thinks, other tables fold round.
    otherwise: Annotated[Literal["think", "call", "fold"], AnyCase] = "think"


class Situation(Section):
    """With no `seats`, the game starts as usual, with `entrants` players."""

    title: str = Field(default="", max_length=80)
    about: str = Field(default="", max_length=5000)
    ruleset: str
    set: Texts = Field(default=(), max_length=200)
    seed: int | None = None
    level: Positive = 1
    # The level has time for this many more hands.
    level_ends_after: Positive | None = None
    entrants: Positive | None = Field(default=None, ge=2, le=fields.MOST_ENTRANTS)
    # The rest are seats at table 1.
    you: Positive | None = None
    button: Positive | None = None
    # An empty seat on which the small blind falls.
    dead_small_blind: Positive | None = None
    lamer: Positive | None = None
    bounty: Bounty | None = None
    seats: tuple[Seat, ...] = Field(default=(), max_length=fields.MOST_ENTRANTS)
    hands: tuple[StagedHand, ...] = Field(default=(), max_length=100)

    @property
    def first_table(self) -> dict[int, Seat]:
        return {seat.seat: seat for seat in self.seats if seat.table == 1}

    @property
    def your_seat(self) -> int:
        return self.you or min(self.first_table, default=1)


class ScriptedMove(NamedTuple):
    kind: str
    amount: int = 0


def chips_of(amount: Amount, rules: Ruleset) -> int:
    """An amount as written, in chips or in cents."""
    try:
        chips: int = fields.adapter(Money if rules.is_cash else Positive).validate_python(amount)
    except ValidationError as refusal:
        raise HoldemError(error_message(refusal.errors()[0])) from None
    return chips


def written(chips: int, rules: Ruleset) -> Amount:
    return fields.in_dollars(chips) if rules.is_cash else chips


def stack_of(seat: Seat, rules: Ruleset) -> int:
    """In chips or cents. A seat with no stack given has a starting one."""
    full = rules.stakes.buy_in if rules.is_cash else rules.starting_chips
    return full if seat.stack is None else chips_of(seat.stack, rules)


def scripted_move(text: str, rules: Ruleset) -> ScriptedMove:
    move = _MOVE.fullmatch(" ".join(text.lower().split()).replace("all in", "all-in"))
    if not move:
        raise HoldemError(f"({quoted(text)}) should be fold, check, call, all-in or raise 100.")
    return ScriptedMove(move[1]) if move[1] else ScriptedMove("raise", chips_of(move[2], rules))
