"""A ruleset: every number and every choice in which houses differ."""

from typing import Annotated, Literal

from pydantic.json_schema import SkipJsonSchema

from holdem_tui import text
from holdem_tui.poker.games import Game, game_named
from holdem_tui.poker.limits import Betting, RaiseRule
from holdem_tui.poker.rulings import Ruling
from holdem_tui.poker.setup import ExposedCardRule, OddChipRule, ShowdownRule
from holdem_tui.rules.schema.cash import BombPot, Kill, Stakes, Straddle
from holdem_tui.rules.schema.conduct import Conduct
from holdem_tui.rules.schema.fields import (
    MOST_ENTRANTS,
    MOST_LEVELS,
    MOST_SEATS,
    AnyCase,
    Percent,
    Positive,
    Section,
    Whole,
    setting,
)
from holdem_tui.rules.schema.games import MOST_OWN_GAMES, GameName, OwnGame, known_games
from holdem_tui.rules.schema.tournament import (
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
    ReEntry,
    Rotation,
    SeasonSettings,
    Seating,
)


class Ruleset(Section):
    """Money is held in cents. `model_dump(mode="json")` gives what `model_validate` reads."""

    name: str = setting(
        "House game", "What the game is called on screen.", max_length=text.LONGEST_NAME
    )
    description: str = setting("", "One line about it.", max_length=500)
    house_rules: tuple[str, ...] = setting((), "The ids of the rules that the house prints.")
    house_settings: tuple[str, ...] = setting(
        (), "The settings whose values the house prints. The rest are our defaults."
    )
    # What the user's own files or `--set` changed. Loading fills it in, and no file may set it.
    changed_settings: SkipJsonSchema[tuple[str, ...]] = ()

    format: Annotated[Literal["tournament", "cash"], AnyCase] = setting(
        "tournament", "A tournament or a cash game."
    )
    games: tuple[Annotated[GameName, AnyCase], ...] = setting(
        ("holdem",),
        "The games that may be dealt. A tournament plays them in turn.",
        Ruling.CASH_TABLE,
        min_length=1,
    )
    own_games: tuple[OwnGame, ...] = setting(
        (),
        "The house's own games: their streets, forced bet and rankings. List them in `games` too.",
        max_length=MOST_OWN_GAMES,
    )
    table_size: Positive = setting(
        10,
        "Seats at a table.",
        Ruling.TABLE_COUNT,
        Ruling.FREEROLL,
        Ruling.CASH_TABLE,
        ge=2,
        le=MOST_SEATS,
    )
    betting: Annotated[Betting, AnyCase] = setting(
        "no-limit",
        "How much may be bet.",
        Ruling.BET_SIZE,
        Ruling.SPREAD_LIMIT,
        Ruling.FIXED_OR_POT_LIMIT,
    )
    raise_rule: Annotated[RaiseRule, AnyCase] = setting(
        "last-raise",
        "The smallest raise in no-limit and pot limit: it adds the last bet or raise, "
        "or it doubles the bet.",
        Ruling.MIN_RAISE,
        Ruling.DOUBLE_RAISE,
    )
    raises_per_round: Whole = setting(
        3,
        "The cap in spread and fixed limit, unless the round began heads-up.",
        Ruling.SPREAD_LIMIT,
        Ruling.FIXED_OR_POT_LIMIT,
    )
    button: Annotated[Literal["dead", "moving"], AnyCase] = setting(
        "dead",
        "dead: the big blind never skips, so the button may sit on an empty seat. "
        "moving: the button goes to the next player, as it always does in a cash game.",
        Ruling.BUTTON_AND_BLINDS,
    )
    showdown: Annotated[ShowdownRule, AnyCase] = setting(
        "in-order",
        "in-order lets a beaten hand muck; everyone makes all hands show; all-ins is in-order, "
        "but turns up every hand when anyone is all-in, even on the river with a side pot.",
        Ruling.SHOW_IN_ORDER,
        Ruling.EVERYONE_SHOWS,
        Ruling.ALL_INS_TURNED_UP,
    )
    odd_chip: Annotated[OddChipRule, AnyCase] = setting(
        "left-of-button",
        "Who gets the spare chip of a tied pot: the winner first left of the button (in stud, by "
        "card), or the winner who last bet or raised.",
    )
    exposed_card: Annotated[ExposedCardRule, AnyCase] = setting(
        "misdeal",
        "A hole card exposed in the deal: always a misdeal, or replaced once everyone has a card.",
        Ruling.EXPOSED_CARD,
        Ruling.CARD_REPLACED,
    )
    slip_percent: Percent = setting(
        0.0, "The chance of a dealer's slip in a hand.", Ruling.EXPOSED_CARD, Ruling.CARD_REPLACED
    )

    starting_chips: Positive = setting(
        2000, "Each entrant's first stack.", Ruling.STARTING_STACK, Ruling.FREEROLL
    )
    max_entrants: Positive = setting(
        30, "Seats in the room.", Ruling.STARTING_STACK, Ruling.FREEROLL, ge=2, le=MOST_ENTRANTS
    )
    chips: tuple[Positive, ...] = setting(
        (1,), "The chips' values.", Ruling.STARTING_STACK, Ruling.WHOLE_CHIPS, min_length=1
    )
    level_minutes: Positive = setting(
        20, "The length of a level.", Ruling.BLIND_LEVELS, Ruling.RISING_BLINDS
    )
    levels: tuple[Level, ...] = setting(
        (),
        "The blinds, level by level.",
        Ruling.BLIND_LEVELS,
        Ruling.RISING_BLINDS,
        max_length=MOST_LEVELS,
    )
    after_last_level: Annotated[Literal["stay", "1-2-3-5"], AnyCase] = setting(
        "stay",
        "The blinds stay there, or go on rising in the pattern 1, 2, 3, 5, 10.",
        Ruling.BLIND_CAP,
        Ruling.RISING_BLINDS,
    )
    blind_cap: dict[Positive, Positive] = setting(
        dict, "The level at which the blinds stop, from this many entrants up.", Ruling.BLIND_CAP
    )
    breaks: tuple[Break, ...] = setting(
        (), "The breaks, and the chips that go out.", Ruling.BLIND_LEVELS, Ruling.ROUND_UP
    )
    colour_up: Annotated[Literal["race", "round-up"], AnyCase] = setting(
        "race",
        "What happens to odd chips: they are raced for, or rounded up.",
        Ruling.CHIP_RACE,
        Ruling.ROUND_UP,
    )
    antes: Antes = setting(Antes, "Dead antes in a tournament.")
    rotation: Rotation = setting(Rotation, "How a tournament with several games plays them.")
    clock: Clock = setting(Clock, "How time passes.", Ruling.GAME_TIME)
    seating: Seating = setting(
        Seating,
        "The draw, and moving between tables.",
        Ruling.SEAT_CARDS,
        Ruling.LIKE_FOR_LIKE_MOVE,
        Ruling.HIGH_CARD_MOVES,
    )
    final_table: FinalTable = setting(
        FinalTable, "What happens when one table is left.", Ruling.TABLE_COUNT, Ruling.FINAL_TABLE
    )
    late_entry: LateEntry = setting(LateEntry, "Late arrivals and alternates.", Ruling.LATE_ENTRY)
    absence: Absence = setting(Absence, "Players who are not in their seats.", Ruling.ABSENT_PLAYER)
    buy_in: BuyIn = setting(BuyIn, "What an entrant pays, and where it goes.", Ruling.BUY_IN)
    rebuys: Rebuys = setting(Rebuys, "Buying in again.", Ruling.STARTING_STACK)
    re_entry: ReEntry = setting(ReEntry, "Entering again after a knock-out.")
    add_on: AddOn = setting(AddOn, "Extra chips at the first break.")
    payouts: Payouts = setting(Payouts, "How the purse is paid.", Ruling.PAYOUTS)
    points: Points = setting(
        Points, "League points for a night.", Ruling.POINTS_FORMULA, Ruling.POINTS_TABLE
    )
    season: SeasonSettings = setting(
        SeasonSettings, "The season and its championship.", Ruling.SEASON
    )

    game_choice: Annotated[Literal["each-hand", "each-orbit", "rotation", "one-game"], AnyCase] = (
        setting(
            "each-hand",
            "The button calls the game each hand, or for an orbit; or the games take an orbit "
            "each in turn; or only the first is played.",
            Ruling.CASH_TABLE,
        )
    )
    stakes: Stakes = setting(
        Stakes, "A cash game's amounts, in dollars.", Ruling.SPREAD_LIMIT, Ruling.CASH_TABLE
    )
    kill: Kill = setting(Kill, "Kill pots, in a cash game.", Ruling.KILL_POT)
    straddle: Straddle = setting(Straddle, "A blind raise, in a cash game.")
    bomb_pot: BombPot = setting(BombPot, "Bomb pots, in a cash game.")
    conduct: Conduct = setting(
        Conduct, "Who deals, and what a foul costs.", Ruling.CONDUCT, Ruling.VENUE_CONDUCT
    )

    @property
    def is_cash(self) -> bool:
        return self.format == "cash"

    @property
    def games_dealt(self) -> list[Game]:
        """Those of `games` that `game_choice` lets come up."""
        names = self.games[:1] if self.is_cash and self.game_choice == "one-game" else self.games
        known = self.known_games
        return [known[name] for name in names if name in known]

    @property
    def known_games(self) -> dict[str, Game]:
        """Ours and the house's own, by name, whether or not they are dealt."""
        return known_games(self.own_games)

    def game(self, name: str | None = None) -> Game:
        """By default, the first of `games`. Raises `HoldemError` for an unknown name."""
        return game_named(self.games[0] if name is None else name, self.known_games)

    def title_of(self, game: str) -> str:
        """A game that was played under earlier rules may be known only by its name."""
        return self.known_games[game].title if game in self.known_games else game

    def games_with(self, forced_bet: str) -> list[Game]:
        return [game for game in self.games_dealt if game.forced_bet == forced_bet]

    def betting_of(self, game: str) -> Betting:
        if not self.is_cash and game in self.rotation.pot_limit:
            return "pot-limit"
        return (
            "fixed-limit"
            if not self.is_cash and game in self.rotation.fixed_limit
            else self.betting
        )

    def games_at(self, *bettings: Betting) -> list[Game]:
        """Those dealt with one of these betting structures."""
        return [game for game in self.games_dealt if self.betting_of(game.name) in bettings]

    def cost_of(self, purchase: Rebuys | AddOn) -> int:
        return self.buy_in.purse if purchase.cost is None else purchase.cost

    @property
    def rebuy_chips(self) -> int:
        return self.rebuys.chips or self.starting_chips

    @property
    def largest_field(self) -> int:
        """With late entry, those beyond `max_entrants` wait for a seat."""
        return MOST_ENTRANTS if self.late_entry.minutes else self.max_entrants

    @property
    def has_fund(self) -> bool:
        """Whether a season puts money by for its end."""
        return bool(self.buy_in.championship or self.season.fee)

    def amount(self, chips: int) -> str:
        """A bet or a stack as text: dollars in a cash game, chips in a tournament."""
        return text.amount(chips, cash=self.is_cash)
