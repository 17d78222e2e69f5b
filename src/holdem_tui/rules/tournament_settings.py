"""The sections of a ruleset that shape a tournament and its season."""

from typing import Annotated, Literal

from holdem_tui.rules.fields import AnyCase, Money, Percent, Positive, Section, Whole, setting


class Level(Section):
    small_blind: Positive = setting(..., "H4 B2", "The small blind.")
    big_blind: Positive = setting(..., "H4 B2", "The big blind.")
    ante: Whole | None = setting(None, "", "This level's ante, in place of antes.percent.")


class Break(Section):
    after_level: Positive = setting(..., "H4 B2", "The level that the break follows.")
    minutes: Whole = setting(5, "H4 B3", "How long it lasts. The level clock stops.")
    chips_out: tuple[Positive, ...] = setting((), "H6 B3", "The chips that are taken out of play.")


class Antes(Section):
    paid_by: Annotated[Literal["nobody", "everyone", "big-blind"], AnyCase] = setting(
        "nobody", "", "Who antes: nobody, everyone, or the big blind for the whole table."
    )
    percent: Percent | None = setting(
        None,
        "",
        "The ante as a percentage of the big blind, rounded up to a chip. "
        "Left out, it is 10 when everyone pays and 100 when the big blind does.",
    )
    from_level: Positive = setting(1, "", "The first level with an ante.")


class Clock(Section):
    mode: Annotated[Literal["game-time", "real-time"], AnyCase] = setting(
        "game-time", "G13", "game-time counts hands; real-time follows the wall clock as you play."
    )
    hand_seconds: Positive = setting(40, "G13", "Game time that every hand takes.")
    player_seconds: Whole = setting(8, "G13", "Game time added for each at the fullest table.")


class Seating(Section):
    draw: Annotated[Literal["seat-cards", "high-card"], AnyCase] = setting(
        "seat-cards",
        "H7 B1",
        "seat-cards: the ace takes the button, the deuce the small blind, and so on. "
        "high-card: players sit anywhere, and the high card takes the button.",
    )
    balance_gap: Positive = setting(
        2, "H9 B7", "Tables that differ by this many players are balanced.", ge=2, le=10
    )
    mover: Annotated[Literal["like-for-like", "high-card"], AnyCase] = setting(
        "like-for-like",
        "H9 B7",
        "like-for-like moves whoever keeps their distance from the big blind best. "
        "high-card: all but the button and the blinds draw, and the highest moves.",
    )
    mover_waits: Annotated[Literal["between", "button-to-small-blind"], AnyCase] = setting(
        "between",
        "H9 B8",
        "Where a moved player sits out: only between the button and the small blind, "
        "or in those two seats as well.",
    )


class FinalTable(Section):
    redraw: bool = setting(
        True, "H8 B9", "Draw all the seats again. Otherwise only the button is drawn, by high card."
    )
    next_level: bool = setting(False, "B9", "The blinds go up a level when it forms.")
    level_minutes: Positive | None = setting(None, "B9", "The length of a level from then on.")


class LateEntry(Section):
    minutes: Whole = setting(
        0,
        "B10",
        "How long late arrivals and alternates may take a seat; 0 for not at all. "
        "With late entry, players beyond max_entrants wait on a standby list.",
    )
    late_percent: Percent = setting(0.0, "B10", "The chance that an opponent arrives late.")
    closes_at_break: bool = setting(True, "B10", "Nobody is seated after the first break.")
    closes_at_final_table: bool = setting(False, "B9", "Nobody is seated at the final table.")
    posts: bool = setting(True, "B10", "They post a live big blind wherever they sit.")


class Absence(Section):
    away_percent: Percent = setting(
        0.0, "B11", "The chance, each hand, that an opponent steps away for a while.", le=50
    )
    away_minutes: Positive = setting(5, "B11", "How long they stay away.")
    leave_percent: Percent = setting(
        0.0, "B11", "The chance, each hand, that an opponent goes home and is blinded off."
    )
    time_out_minutes: Positive = setting(15, "H18", "The length of a time-out for bad behaviour.")


class BuyIn(Section):
    purse: Money = setting(0, "H2", "Each entrant's dollars for the night's purse.")
    championship: Money = setting(0, "H2", "Each entrant's dollars for the championship fund.")
    bounty: Money = setting(0, "H2 H15", "Each entrant's dollars on the head of the winner.")
    equipment: Money = setting(0, "H2", "Each entrant's dollars for the equipment fund.")
    knockout: Money = setting(0, "", "A bounty on every player, won by knocking them out.")

    @property
    def total(self) -> int:
        return self.purse + self.championship + self.bounty + self.equipment + self.knockout


class Rebuys(Section):
    each: Whole = setting(0, "H1", "How many times a player with no chips may buy in again.", le=99)
    until_level: Positive = setting(3, "", "The last level in which they may.")
    cost: Money | None = setting(None, "", "Dollars, all for the purse. Left out: buy_in.purse.")
    chips: Positive | None = setting(None, "", "The chips it buys. Left out: starting_chips.")


class AddOn(Section):
    chips: Whole = setting(0, "", "Chips that anyone may buy at the first break; 0 for none.")
    cost: Money | None = setting(None, "", "Dollars, all for the purse. Left out: buy_in.purse.")


class Payouts(Section):
    method: Annotated[Literal["table", "shares"], AnyCase] = setting(
        "table",
        "H3",
        "table pays by payouts.table where it has a row for the field, and by shares elsewhere. "
        "shares always pays by payouts.shares.",
    )
    table: dict[Positive, tuple[Money, ...]] = setting(
        dict, "H3", "Dollars for each place, by the number of entrants."
    )
    shares: dict[Positive, tuple[Positive, ...]] = setting(
        dict, "H3 H17", "Each place's share of the purse, from this many entrants up."
    )
    out_of: Positive = setting(100, "H3 H17", "What the shares add up to: 100 for percentages.")
    round_to: Money = setting(
        100, "H3 H17", "Shares below first are rounded down to this; first gets the rest.", gt=0
    )


class Points(Section):
    formula: str = setting(
        "0", "H16", "Points for any finisher, from `entrants` and `place`.", max_length=500
    )
    places: tuple[Whole, ...] = setting((), "H16 B12", "Points added for first, second and so on.")
    consolation: Whole = setting(0, "B12", "Points for the rest of the final table.")
    bounty: Whole = setting(0, "B12", "Points for knocking out the bounty target.")
    draw_target: bool = setting(
        False, "B12", "Draw a bounty target when last week's winner is not playing."
    )
    high_hand: Whole = setting(0, "B12", "Points for the night's best hand shown down.")


class Season(Section):
    weeks: Whole = setting(13, "H14 B12", "Weekly tournaments; 0 if there is no season.", le=104)
    qualifiers: Positive = setting(16, "H17 B12", "How many play the championship.", ge=2)
    drop_worst: Whole = setting(0, "H16", "How many of a player's worst weeks do not count.")
    championship: str = setting(
        "",
        "H17 B12",
        "The championship's ruleset. Left out, it is an ordinary night with no buy-in, "
        "alternates or points.",
    )
    seat_by_rank: bool = setting(False, "H17", "Seat the championship by season rank, not by draw.")
