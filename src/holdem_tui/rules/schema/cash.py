"""The sections of a ruleset that shape a cash game."""

from functools import partial
from typing import Annotated, Literal

from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.schema.fields import (
    AnyCase,
    Money,
    Percent,
    Positive,
    Section,
    Whole,
    setting,
)

# Every stake is more than zero.
_stake = partial(setting, gt=0)


class Stakes(Section):
    chip: Money = _stake(25, "The smallest chip.", Ruling.CASH_TABLE, Ruling.WHOLE_CHIPS)
    buy_in: Money = _stake(
        4000, "What a player sits down with, and may top up to.", Ruling.CASH_TABLE
    )
    small_blind: Money = _stake(
        25, "The small blind, in hold'em and the Omahas.", Ruling.KILL_WITH_BLINDS
    )
    big_blind: Money = _stake(
        50, "The big blind, in hold'em and the Omahas.", Ruling.KILL_WITH_BLINDS
    )
    ante: Money = _stake(25, "The live ante, in a game such as High Chicago.", Ruling.LIVE_ANTE)
    ante_seats: Positive | Literal["all"] = setting(
        1,
        'How many players post it, from the left of the button: a number, or "all".',
        Ruling.LIVE_ANTE,
    )
    bring_in: Money = _stake(25, "The forced bet in stud, stud eight and razz.", Ruling.BRING_IN)
    min_bet: Money = _stake(25, "Spread limit: the smallest bet or raise.", Ruling.SPREAD_LIMIT)
    max_bet: Money = _stake(100, "Spread limit: the largest bet or raise.", Ruling.SPREAD_LIMIT)
    last_round_max_bet: Money = _stake(200, "The same, in the last round.", Ruling.SPREAD_LIMIT)
    small_bet: Money | None = _stake(
        None,
        "Fixed limit: the bet in the first two rounds. Left out: the big blind.",
        Ruling.FIXED_OR_POT_LIMIT,
    )
    big_bet: Money | None = _stake(
        None,
        "Fixed limit: the bet after that. Left out: twice the small bet.",
        Ruling.FIXED_OR_POT_LIMIT,
    )


class Straddle(Section):
    seat: Annotated[Literal["nobody", "under-the-gun", "button"], AnyCase] = setting(
        "nobody",
        "Who may straddle in a game with blinds: post a live blind raise, and act last in the "
        "first round.",
    )
    big_blinds: Positive = setting(2, "Its size, in big blinds.", ge=2, le=100)
    required: bool = setting(False, "That player must straddle, and is not asked.")
    percent: Percent = setting(30.0, "The chance that an opponent who may straddle does.")


class BombPot(Section):
    every: Whole = setting(
        0,
        "One hand in so many is a bomb pot: everyone antes, and the betting starts on the flop. "
        "0 for none.",
    )
    big_blinds: Positive = setting(2, "What each player antes, in big blinds.", le=100)


class Kill(Section):
    multiplier: float = setting(
        1.0,
        "What a kill multiplies the limits and the killer's post by: "
        "2 for a full kill, 1.5 for a half kill, 1 for no kills.",
        Ruling.KILL_POT,
        ge=1,
        le=10,
    )
    wins_in_a_row: Whole = setting(
        2,
        "Pots in a row that make a kill, in a game with one winner.",
        Ruling.KILL_BY_WINS,
        ge=1,
        le=10,
    )
    min_pot: Money = setting(
        0,
        "The smallest main pot that counts toward a kill.",
        Ruling.KILL_BY_WINS,
        Ruling.KILL_BY_BOTH_HALVES,
    )
    killer_acts: Annotated[Literal["last", "in-turn"], AnyCase] = setting(
        "last", "When the killer acts in the first round.", Ruling.KILLER_ACTS_LAST
    )

    @property
    def is_played(self) -> bool:
        return self.multiplier > 1
