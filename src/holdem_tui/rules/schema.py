"""A ruleset: every number and every choice in which houses differ."""

from typing import Annotated, Literal, get_args

from pydantic.json_schema import SkipJsonSchema

from holdem_tui.rules.cash_settings import Kill, Stakes
from holdem_tui.rules.fields import (
    MOST_ENTRANTS,
    AnyCase,
    Percent,
    Positive,
    Section,
    Whole,
    setting,
)
from holdem_tui.rules.tournament_settings import (
    Absence,
    AddOn,
    Antes,
    Break,
    BuyIn,
    Clock,
    FinalTable,
    LateEntry,
    Level,
    Payouts,
    Points,
    Rebuys,
    Season,
    Seating,
)

GameName = Literal["holdem", "omaha", "omaha8", "stud", "stud8", "razz", "high-chicago"]
GAME_NAMES: tuple[GameName, ...] = get_args(GameName)
Betting = Literal["no-limit", "pot-limit", "fixed-limit", "spread-limit"]
RaiseRule = Literal["last-raise", "double"]
Showdown = Literal["in-order", "everyone"]
ExposedCard = Literal["misdeal", "replace"]


class Ruleset(Section):
    """Money is held in cents. `model_dump(mode="json")` gives what `model_validate` reads."""

    name: str = setting("House game", "", "What the game is called on screen.", max_length=40)
    description: str = setting("", "", "One line about it.", max_length=500)
    house_rules: tuple[str, ...] = setting((), "", "The ids of the rules that the house prints.")
    house_settings: tuple[str, ...] = setting(
        (), "", "The settings whose values the house prints. The rest are our defaults."
    )
    # What the user's own files or `--set` changed. Loading fills it in, and no file may set it.
    changed_settings: SkipJsonSchema[tuple[str, ...]] = ()

    format: Annotated[Literal["tournament", "cash"], AnyCase] = setting(
        "tournament", "", "A tournament or a cash game."
    )
    games: tuple[Annotated[GameName, AnyCase], ...] = setting(
        ("holdem",), "K12", "The games that may be dealt. A tournament has one.", min_length=1
    )
    table_size: Positive = setting(10, "H8 B1 K12", "Seats at a table.", ge=2, le=10)
    betting: Annotated[Betting, AnyCase] = setting("no-limit", "G5 K11 K16", "How much may be bet.")
    raise_rule: Annotated[RaiseRule, AnyCase] = setting(
        "last-raise",
        "H10 B4",
        "The smallest raise in no-limit and pot limit: it adds the last bet or raise, "
        "or it doubles the bet.",
    )
    raises_per_round: Whole = setting(
        3, "K11 K16", "The cap in spread and fixed limit, unless the round began heads-up."
    )
    button: Annotated[Literal["dead", "moving"], AnyCase] = setting(
        "dead",
        "G4",
        "dead: the big blind never skips, so the button may sit on an empty seat. "
        "moving: the button goes to the next player, as it always does in a cash game.",
    )
    showdown: Annotated[Showdown, AnyCase] = setting(
        "in-order", "H11 B5", "in-order lets a beaten hand muck; everyone makes all hands show."
    )
    exposed_card: Annotated[ExposedCard, AnyCase] = setting(
        "misdeal",
        "H13 B6",
        "A hole card exposed in the deal: always a misdeal, or replaced once everyone has a card.",
    )
    slip_percent: Percent = setting(0.0, "H13 B6", "The chance of a dealer's slip in a hand.")

    starting_chips: Positive = setting(2000, "H1 B1", "Each entrant's first stack.")
    max_entrants: Positive = setting(30, "H1 B1", "Seats in the room.", ge=2, le=MOST_ENTRANTS)
    chips: tuple[Positive, ...] = setting((1,), "H1 G11", "The chips' values.", min_length=1)
    level_minutes: Positive = setting(20, "H4 B2", "The length of a level.")
    levels: tuple[Level, ...] = setting((), "H4 B2", "The blinds, level by level.", max_length=200)
    after_last_level: Annotated[Literal["stay", "1-2-3-5"], AnyCase] = setting(
        "stay", "H5 B2", "The blinds stay there, or go on rising in the pattern 1, 2, 3, 5, 10."
    )
    blind_cap: dict[Positive, Positive] = setting(
        dict, "H5", "The level at which the blinds stop, from this many entrants up."
    )
    breaks: tuple[Break, ...] = setting((), "H4 B3", "The breaks, and the chips that go out.")
    colour_up: Annotated[Literal["race", "round-up"], AnyCase] = setting(
        "race", "H6 B3", "What happens to odd chips: they are raced for, or rounded up."
    )
    antes: Antes = setting(Antes, "", "Dead antes in a tournament.")
    clock: Clock = setting(Clock, "G13", "How time passes.")
    seating: Seating = setting(Seating, "H7 H9 B7", "The draw, and moving between tables.")
    final_table: FinalTable = setting(FinalTable, "H8 B9", "What happens when one table is left.")
    late_entry: LateEntry = setting(LateEntry, "B10", "Late arrivals and alternates.")
    absence: Absence = setting(Absence, "B11", "Players who are not in their seats.")
    buy_in: BuyIn = setting(BuyIn, "H2", "What an entrant pays, and where it goes.")
    rebuys: Rebuys = setting(Rebuys, "H1", "Buying in again.")
    add_on: AddOn = setting(AddOn, "", "Extra chips at the first break.")
    payouts: Payouts = setting(Payouts, "H3", "How the purse is paid.")
    points: Points = setting(Points, "H16 B12", "League points for a night.")
    season: Season = setting(Season, "H14", "The season and its championship.")

    game_choice: Annotated[Literal["each-hand", "each-orbit", "rotation", "one-game"], AnyCase] = (
        setting(
            "each-hand",
            "K12",
            "The button calls the game each hand, or for an orbit; or the games take an orbit "
            "each in turn; or only the first is played.",
        )
    )
    stakes: Stakes = setting(Stakes, "K11 K12", "A cash game's amounts, in dollars.")
    kill: Kill = setting(Kill, "K1", "Kill pots, in a cash game.")

    @property
    def is_cash(self) -> bool:
        return self.format == "cash"
