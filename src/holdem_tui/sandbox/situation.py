"""A situation: a moment of a game, as a small file that a person can read and write."""

import re
from math import isfinite
from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator, Field, PlainSerializer, ValidationError

from holdem_tui.errors import HoldemError
from holdem_tui.poker.cards import Card, parse_cards
from holdem_tui.poker.setup import Slip
from holdem_tui.rules.schema import fields
from holdem_tui.rules.schema.fields import AnyCase, Money, Positive, Section, Whole
from holdem_tui.rules.schema.games import GameName
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.validation.messages import error_message
from holdem_tui.rules.validation.problems import quoted

VERSION = 1


def _amount(given: object) -> object:
    if type(given) not in (int, float, str) or (isinstance(given, float) and not isfinite(given)):
        raise ValueError("should be a number")
    return given


def _seat_or_none(given: object) -> object:
    return 0 if isinstance(given, str) and given.strip().lower() == "none" else given


# Chips, or dollars in a cash game: only the ruleset can tell which.
Amount = Annotated[int | float | str, BeforeValidator(_amount)]
# One text may stand for a list of one.
Texts = Annotated[
    tuple[str, ...], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)
]
# Nobody is written as "none", and held as 0.
SeatOrNone = Annotated[
    Whole, BeforeValidator(_seat_or_none), PlainSerializer(lambda seat: seat or "none")
]
Minutes = Annotated[float, Field(ge=0, le=1_000_000)]
_MOST_BUY_INS = 99

_MOVE = re.compile(r"(fold|check|call|all-in|stand pat)|(?:bet|raise)(?: to)? (\S+)|discard (.+)")


class Entered(Section):
    """What a player has bought since their first stack."""

    name: str = ""
    rebuys: Whole = Field(default=0, le=_MOST_BUY_INS)
    add_on: bool = False
    # For each time that they entered again, who had knocked them out.
    re_entries: tuple[Texts, ...] = Field(default=(), max_length=_MOST_BUY_INS)


class _Place(Section):
    seat: Positive
    table: Positive = 1


class Seat(Entered, _Place):
    stack: Amount | None = None
    # An opponent's profile.
    plays: str = ""
    away: bool = False
    gone_home: bool = False
    # The minutes that are left of a time-out.
    time_out: Minutes = 0
    # Just seated: from the standby list, and owing a blind; or from another table.
    posts: bool = False
    moved: bool = False


class Out(Entered):
    """A player who has been knocked out."""

    name: str
    by: Texts = ()


class Waiting(Section):
    """A player on the standby list, or still on their way."""

    name: str
    plays: str = ""
    # Minutes after the first deal.
    arrives: Minutes = 0
    # By the director, so that they are seated even once entry has closed.
    waved_in: bool = False


class Bounty(Section):
    """Last week's winner, by seat or by name, and the money on their head."""

    seat: Positive | None = None
    name: str = ""
    dollars: Money = 0


class SeasonSoFar(Section):
    """The weeks before this night. They set its bounty, its week and a championship's fund."""

    # The weekly nights' ruleset, if it is not the situation's own.
    ruleset: str = ""
    entrants: tuple[Annotated[Positive, Field(ge=2, le=200)], ...] = Field(max_length=104)
    winners: Texts = ()


class Offered(Section):
    """What must be legal at a turn."""

    to_call: Amount | None = None
    can_raise: bool | None = None
    min_raise: Amount | None = None
    max_raise: Amount | None = None


class _Actor(Section):
    seat: Positive


class StagedTurn(Offered, _Actor):
    """Whose turn it must be, and what they do."""

    does: str = ""


class Expected(Section):
    """What must come of a hand. `facts.py` says what each means."""

    game: Annotated[GameName, AnyCase] | None = None
    blinds: tuple[Amount, ...] | None = None
    killer: SeatOrNone | None = None
    posts: dict[Positive, Amount] | None = None
    order: tuple[Positive, ...] | None = None
    misdeal: bool | None = None
    returned: dict[Positive, Amount] | None = None
    pots: tuple[Amount, ...] | None = None
    shown: tuple[Positive, ...] | None = None
    wins: dict[Positive, Amount] | None = None
    places: dict[Positive, Whole] | None = None
    prizes: dict[Positive, Money] | None = None
    bounties: dict[Positive, Money] | None = None
    points: dict[Positive, float] | None = None
    race_cards: Whole | None = None
    race_winners: Whole | None = None
    stacks: dict[Positive, Amount] | None = None
    seated: Texts | None = None
    next_level: Positive | None = None
    next_button: SeatOrNone | None = None
    next_small_blind: SeatOrNone | None = None
    next_big_blind: SeatOrNone | None = None
    next_killer: SeatOrNone | None = None
    next_lamer: SeatOrNone | None = None


class StagedHand(Section):
    """What is arranged for one hand at table 1. The shuffle and the players do the rest."""

    game: Annotated[GameName, AnyCase] | None = None
    killer: Positive | None = None
    # Left out, the rules and the players decide.
    straddle: bool | None = None
    bomb_pot: bool | None = None
    slip: Annotated[Slip, AnyCase] | None = None
    cards: dict[Positive, str] = Field(default_factory=dict)
    board: str = ""
    moves: dict[Positive, Texts] = Field(default_factory=dict)
    # What an opponent does with no scripted move left. Unless it thinks, other tables fold round.
    otherwise: Annotated[Literal["think", "call", "fold"], AnyCase] = "think"
    # Seats that say no to whatever they are offered, such as a rebuy.
    declines: tuple[Positive, ...] = ()
    # The hand's first turns, in order. A seat's `moves` come after its turns.
    turns: tuple[StagedTurn, ...] = Field(default=(), max_length=500)
    expect: Expected = Expected()

    @property
    def is_test(self) -> bool:
        return bool(self.turns) or self.expect != Expected()

    def moves_of(self, seat: int) -> tuple[str, ...]:
        """A move is empty where a turn leaves it to `otherwise`."""
        return (*(turn.does for turn in self.turns if turn.seat == seat), *self.moves.get(seat, ()))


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
    # Since the first deal, breaks included; and since the level began.
    minutes_played: Minutes | None = None
    minutes_into_level: Minutes | None = None
    entrants: Positive | None = Field(default=None, ge=2, le=fields.MOST_ENTRANTS)
    # The rest are seats at table 1.
    you: Positive | None = None
    button: Positive | None = None
    # An empty seat on which the small blind falls.
    dead_small_blind: Positive | None = None
    lamer: Positive | None = None
    # The pots in a row that its holder has won.
    lamer_wins: Positive = 1
    bounty: Bounty | None = None
    season: SeasonSoFar | None = None
    seats: tuple[Seat, ...] = Field(default=(), max_length=fields.MOST_ENTRANTS)
    standby: tuple[Waiting, ...] = Field(default=(), max_length=fields.MOST_ENTRANTS)
    # The first to go comes first.
    out: tuple[Out, ...] = Field(default=(), max_length=fields.MOST_ENTRANTS)
    # Under `rebuys.fixes_place`: those who have lost their chips, by the first time.
    first_busts: Texts = Field(default=(), max_length=fields.MOST_ENTRANTS)
    hands: tuple[StagedHand, ...] = Field(default=(), max_length=100)

    @property
    def is_test(self) -> bool:
        """Whether it says what must happen."""
        return any(hand.is_test for hand in self.hands)

    @property
    def names(self) -> list[str]:
        """Of all whom it names: seated, out or waiting."""
        players: tuple[Entered | Waiting, ...] = (*self.seats, *self.out, *self.standby)
        return [player.name.strip() for player in players if player.name]

    @property
    def first_table(self) -> dict[int, Seat]:
        return {seat.seat: seat for seat in self.seats if seat.table == 1}

    @property
    def your_seat(self) -> int:
        return self.you or min(self.first_table, default=1)


class Showing(NamedTuple):
    """Where a sandbox starts, the rules to set it beside, and a sentence on why."""

    situation: Situation
    before: Ruleset | None = None
    caption: str = ""


class ScriptedMove(NamedTuple):
    kind: str
    amount: int = 0
    cards: tuple[Card, ...] = ()


def chips_of(amount: Amount, rules: Ruleset, *, may_be_zero: bool = False) -> int:
    """An amount as written, in chips or in cents."""
    kind = Money if rules.is_cash else Whole if may_be_zero else Positive
    try:
        chips: int = fields.adapter(kind).validate_python(amount)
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
    if move[3] or move[1] == "stand pat":
        return ScriptedMove("discard", cards=parse_cards(move[3]) if move[3] else ())
    return ScriptedMove(move[1]) if move[1] else ScriptedMove("raise", chips_of(move[2], rules))
