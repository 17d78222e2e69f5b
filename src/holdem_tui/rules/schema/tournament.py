"""The sections of a ruleset that shape a tournament and its season."""

from typing import Annotated, Literal

from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.points import MOST_DECIMALS
from holdem_tui.rules.schema.fields import (
    MOST_SEATS,
    AnyCase,
    ChipsByRank,
    Formula,
    Money,
    Percent,
    Positive,
    Prize,
    Section,
    Whole,
    Worth,
    setting,
)


class Level(Section):
    small_blind: Positive = setting(
        ..., "The small blind.", Ruling.BLIND_LEVELS, Ruling.RISING_BLINDS
    )
    big_blind: Positive = setting(..., "The big blind.", Ruling.BLIND_LEVELS, Ruling.RISING_BLINDS)
    ante: Whole | None = setting(None, "This level's ante, in place of antes.percent.")
    minutes: Positive | None = setting(None, "This level's length, in place of level_minutes.")


class Break(Section):
    after_level: Positive = setting(
        ..., "The level that the break follows.", Ruling.BLIND_LEVELS, Ruling.RISING_BLINDS
    )
    minutes: Whole = setting(
        5, "How long it lasts. The level clock stops.", Ruling.BLIND_LEVELS, Ruling.ROUND_UP
    )
    chips_out: tuple[Positive, ...] = setting(
        (), "The chips that are taken out of play.", Ruling.CHIP_RACE, Ruling.ROUND_UP
    )


class Antes(Section):
    paid_by: Annotated[Literal["nobody", "everyone", "big-blind"], AnyCase] = setting(
        "nobody", "Who antes: nobody, everyone, or the big blind for the whole table."
    )
    percent: Percent | None = setting(
        None,
        "The ante as a percentage of the big blind, rounded up to a chip. "
        "Left out, it is 10 when everyone pays and 100 when the big blind does.",
    )
    from_level: Positive = setting(1, "The first level with an ante.")


class Rotation(Section):
    hands: Whole = setting(0, "The game changes after so many hands; 0 for with each level.")
    pot_limit: tuple[Annotated[str, AnyCase], ...] = setting(
        (), "Games that are played pot limit, whatever `betting` is."
    )
    fixed_limit: tuple[Annotated[str, AnyCase], ...] = setting(
        (), "Games that are played fixed limit, whatever `betting` is."
    )


class Clock(Section):
    mode: Annotated[Literal["game-time", "real-time"], AnyCase] = setting(
        "game-time",
        "game-time counts hands; real-time follows the wall clock as you play.",
        Ruling.GAME_TIME,
    )
    hand_seconds: Positive = setting(40, "Game time that every hand takes.", Ruling.GAME_TIME)
    player_seconds: Whole = setting(
        8, "Game time added for each at the fullest table.", Ruling.GAME_TIME
    )


class Seating(Section):
    draw: Annotated[Literal["seat-cards", "high-card"], AnyCase] = setting(
        "seat-cards",
        "seat-cards: the ace takes the button, the deuce the small blind, and so on. "
        "high-card: players sit anywhere, and the high card takes the button.",
        Ruling.SEAT_CARDS,
        Ruling.FREEROLL,
    )
    balance_gap: Positive = setting(
        2,
        "Tables that differ by this many players are balanced.",
        Ruling.LIKE_FOR_LIKE_MOVE,
        Ruling.HIGH_CARD_MOVES,
        ge=2,
        le=MOST_SEATS,
    )
    mover: Annotated[Literal["like-for-like", "high-card"], AnyCase] = setting(
        "like-for-like",
        "like-for-like moves whoever keeps their distance from the big blind best. "
        "high-card: all but the button and the blinds draw, and the highest moves.",
        Ruling.LIKE_FOR_LIKE_MOVE,
        Ruling.HIGH_CARD_MOVES,
    )
    mover_waits: Annotated[Literal["between", "button-to-small-blind"], AnyCase] = setting(
        "between",
        "Where a moved player sits out: only between the button and the small blind, "
        "or in those two seats as well.",
        Ruling.LIKE_FOR_LIKE_MOVE,
        Ruling.WAIT_FOR_BUTTON,
    )


class FinalTable(Section):
    redraw: bool = setting(
        True,
        "Draw all the seats again. Otherwise only the button is drawn, by high card.",
        Ruling.TABLE_COUNT,
        Ruling.FINAL_TABLE,
    )
    next_level: bool = setting(False, "The blinds go up a level when it forms.", Ruling.FINAL_TABLE)
    level_minutes: Positive | None = setting(
        None, "The length of a level from then on.", Ruling.FINAL_TABLE
    )


class LateEntry(Section):
    minutes: Whole = setting(
        0,
        "How long late arrivals and alternates may take a seat; 0 for not at all. "
        "With late entry, players beyond max_entrants wait on a standby list.",
        Ruling.LATE_ENTRY,
    )
    late_percent: Percent = setting(
        0.0, "The chance that an opponent arrives late.", Ruling.LATE_ENTRY
    )
    closes_at_break: bool = setting(
        True, "Nobody is seated after the first break.", Ruling.LATE_ENTRY
    )
    closes_at_final_table: bool = setting(
        False, "Nobody is seated at the final table.", Ruling.FINAL_TABLE
    )
    posts: bool = setting(True, "They post a live big blind wherever they sit.", Ruling.LATE_ENTRY)
    on_time_bonus: Whole = setting(0, "Extra chips for everyone who is there at the first deal.")
    penalty: Formula = setting(
        "0",
        "Chips taken from a late arrival's stack: a number, or a formula of `minutes` late, "
        "`level`, `big_blind` and `starting_chips`. It leaves at least a big blind.",
    )


class Absence(Section):
    away_percent: Percent = setting(
        0.0,
        "The chance, each hand, that an opponent steps away for a while.",
        Ruling.ABSENT_PLAYER,
        le=50,
    )
    away_minutes: Positive = setting(5, "How long they stay away.", Ruling.ABSENT_PLAYER)
    leave_percent: Percent = setting(
        0.0,
        "The chance, each hand, that an opponent goes home and is blinded off.",
        Ruling.ABSENT_PLAYER,
    )
    time_out_minutes: Positive = setting(
        15, "The length of a time-out for bad behaviour.", Ruling.CONDUCT
    )


class BuyIn(Section):
    purse: Money = setting(0, "Each entrant's dollars for the night's purse.", Ruling.BUY_IN)
    championship: Money = setting(
        0, "Each entrant's dollars for the championship fund.", Ruling.BUY_IN
    )
    bounty: Money = setting(
        0,
        "Each entrant's dollars on the head of the winner.",
        Ruling.BUY_IN,
        Ruling.BOUNTY_ON_WINNER,
    )
    equipment: Money = setting(0, "Each entrant's dollars for the equipment fund.", Ruling.BUY_IN)
    knockout: Money = setting(0, "A bounty on every player, won by knocking them out.")

    @property
    def total(self) -> int:
        return self.purse + self.championship + self.bounty + self.equipment + self.knockout


class Rebuys(Section):
    each: Whole = setting(
        0, "How many times a player with no chips may buy in again.", Ruling.STARTING_STACK, le=99
    )
    until_level: Positive = setting(3, "The last level in which they may.")
    cost: Money | None = setting(None, "Dollars, all for the purse. Left out: buy_in.purse.")
    chips: Positive | None = setting(None, "The chips it buys. Left out: starting_chips.")
    fixes_place: bool = setting(
        False,
        "For points, a player's place is where they first lost their chips. "
        "After a rebuy or a re-entry they play on for the money.",
    )


class ReEntry(Section):
    each: Whole = setting(
        0,
        "How many times a player who is knocked out may pay the whole buy-in again, "
        "for a new stack in a new seat.",
        le=99,
    )
    until_level: Positive = setting(3, "The last level in which they may.")


class AddOn(Section):
    chips: Whole = setting(0, "Chips that anyone may buy at the first break; 0 for none.")
    cost: Money | None = setting(None, "Dollars, all for the purse. Left out: buy_in.purse.")


class Payouts(Section):
    method: Annotated[Literal["table", "shares"], AnyCase] = setting(
        "table",
        "table pays by payouts.table where it has a row for the field, and by shares elsewhere. "
        "shares always pays by payouts.shares.",
        Ruling.PAYOUTS,
    )
    table: dict[Positive, tuple[Money, ...]] = setting(
        dict, "Dollars for each place, by the number of entrants.", Ruling.PAYOUTS
    )
    shares: dict[Positive, tuple[Positive, ...]] = setting(
        dict,
        "Each place's share of the purse, from this many entrants up.",
        Ruling.PAYOUTS,
        Ruling.CHAMPIONSHIP,
    )
    out_of: Positive = setting(
        100, "What the shares add up to: 100 for percentages.", Ruling.PAYOUTS, Ruling.CHAMPIONSHIP
    )
    round_to: Money = setting(
        100,
        "Shares below first are rounded down to this; first gets the rest.",
        Ruling.PAYOUTS,
        Ruling.CHAMPIONSHIP,
        gt=0,
    )


LeastHighHand = Literal[
    "any",
    "three-of-a-kind",
    "straight",
    "flush",
    "full-house",
    "aces-full",
    "four-of-a-kind",
    "straight-flush",
]


class Points(Section):
    formula: Formula = setting(
        "0",
        "Points for any finisher, from `entrants`, `place`, `knockouts`, `rebuys`, `all_rebuys`, "
        "`purse`, `week` and `place_points`.",
        Ruling.POINTS_FORMULA,
    )
    decimals: Whole = setting(
        0, "The decimal places that a night's points are rounded to.", le=MOST_DECIMALS
    )
    places: tuple[Worth, ...] = setting(
        (), "Points added for first, second and so on.", Ruling.POINTS_FORMULA, Ruling.POINTS_TABLE
    )
    consolation: Worth = setting(0, "Points for the rest of the final table.", Ruling.POINTS_TABLE)
    bounty: Worth = setting(0, "Points for knocking out the bounty target.", Ruling.POINTS_TABLE)
    draw_target: bool = setting(
        False, "Draw a bounty target when last week's winner is not playing.", Ruling.POINTS_TABLE
    )
    high_hand: Worth = setting(
        0, "Points for the night's best hand shown down.", Ruling.POINTS_TABLE
    )
    least_high_hand: Annotated[LeastHighHand, AnyCase] = setting(
        "any", "The least hand that can be the high hand."
    )


class SeasonSettings(Section):
    weeks: Whole = setting(
        13,
        "Weekly tournaments; 0 if there is no season.",
        Ruling.SEASON,
        Ruling.POINTS_TABLE,
        le=104,
    )
    qualifiers: Positive = setting(
        16, "How many play the championship.", Ruling.CHAMPIONSHIP, Ruling.POINTS_TABLE, ge=2
    )
    drop_worst: Whole = setting(
        0, "How many of a player's worst weeks do not count.", Ruling.POINTS_FORMULA
    )
    min_weeks: Whole = setting(0, "The fewest weeks that a player must come to qualify.")
    fee: Money = setting(
        0, "Dollars that each player pays on their first night, for the championship fund."
    )
    prizes: tuple[Prize, ...] = setting(
        (),
        "Prizes for the top of the final standings, out of the championship fund: "
        'dollars, or shares of it like "20%".',
    )
    championship: str = setting(
        "",
        "The championship's ruleset. Left out, it is an ordinary night with no buy-in, "
        "alternates or points.",
        Ruling.CHAMPIONSHIP,
        Ruling.POINTS_TABLE,
    )
    championship_chips: ChipsByRank = setting(
        "",
        "The championship's stacks: a list from the leader down, whose last serves the rest; or "
        "a formula of `rank`, `qualifiers`, `points`, `wins`, `weeks` and `starting_chips`.",
    )
    seat_by_rank: bool = setting(
        False, "Seat the championship by season rank, not by draw.", Ruling.CHAMPIONSHIP
    )
    repeat_winner_collects: bool = setting(
        False, "Last week's winner collects the bounty on their own head by winning again."
    )
