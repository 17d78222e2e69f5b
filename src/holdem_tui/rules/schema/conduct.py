"""The section of a ruleset on who deals, and on the fouls that houses rule on differently."""

from typing import Annotated, Literal

from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.schema.fields import AnyCase, Section, setting

_CODES = (Ruling.CONDUCT, Ruling.VENUE_CONDUCT)


class Conduct(Section):
    dealer: Annotated[Literal["players", "house"], AnyCase] = setting(
        "players", "Who deals: the player on the button, or the house's own dealer.", *_CODES
    )
    forbidden_talk: Annotated[Literal["any", "advice"], AnyCase] = setting(
        "any", "What earns a warning during a hand: any talk about it, or only advice.", *_CODES
    )
    shown_hand: Annotated[Literal["live", "mucked"], AnyCase] = setting(
        "live", "A hand shown to others in play stays live, with a warning, or is mucked.", *_CODES
    )
    throwing: Annotated[Literal["time-out", "warning"], AnyCase] = setting(
        "time-out",
        "The penalty for throwing cards or chips off the table. A cash game has no time-outs.",
        *_CODES,
    )
    second_curse: Annotated[Literal["warning", "removal"], AnyCase] = setting(
        "warning", "The penalty for cursing again after a warning.", *_CODES
    )
    side_bets: Annotated[Literal["allowed", "banned"], AnyCase] = setting(
        "allowed", "Whether a side bet is the players' own affair, or brings a ban.", *_CODES
    )
