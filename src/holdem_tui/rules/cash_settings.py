"""The sections of a ruleset that shape a cash game."""

from typing import Annotated, Literal

from holdem_tui.rules.fields import AnyCase, Money, Positive, Section, Whole, setting


class Stakes(Section):
    chip: Money = setting(25, "K12 G11", "The smallest chip.", gt=0)
    buy_in: Money = setting(4000, "K12", "What a player sits down with, and may top up to.", gt=0)
    small_blind: Money = setting(25, "K5", "The small blind, in hold'em and the Omahas.", gt=0)
    big_blind: Money = setting(50, "K5", "The big blind, in hold'em and the Omahas.", gt=0)
    ante: Money = setting(25, "K6", "The live ante, in High Chicago.", gt=0)
    ante_seats: Positive | Literal["all"] = setting(
        1, "K6", 'How many players post it, from the left of the button: a number, or "all".'
    )
    bring_in: Money = setting(25, "K7", "The forced bet in stud, stud eight and razz.", gt=0)
    min_bet: Money = setting(25, "K11", "Spread limit: the smallest bet or raise.", gt=0)
    max_bet: Money = setting(100, "K11", "Spread limit: the largest bet or raise.", gt=0)
    last_round_max_bet: Money = setting(200, "K11", "The same, in the last round.", gt=0)
    small_bet: Money | None = setting(
        None, "K16", "Fixed limit: the bet in the first two rounds. Left out: the big blind.", gt=0
    )
    big_bet: Money | None = setting(
        None, "K16", "Fixed limit: the bet after that. Left out: twice the small bet.", gt=0
    )


class Kill(Section):
    multiplier: float = setting(
        1.0,
        "K1",
        "What a kill multiplies the limits and the killer's post by: "
        "2 for a full kill, 1.5 for a half kill, 1 for no kills.",
        ge=1,
        le=10,
    )
    wins_in_a_row: Whole = setting(
        2, "K2", "Pots in a row that make a kill, in a game with one winner.", ge=1, le=10
    )
    min_pot: Money = setting(0, "K2 K3", "The smallest main pot that counts toward a kill.")
    killer_acts: Annotated[Literal["last", "in-turn"], AnyCase] = setting(
        "last", "K8", "When the killer acts in the first round."
    )

    @property
    def is_played(self) -> bool:
        return self.multiplier > 1
