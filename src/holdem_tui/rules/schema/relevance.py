"""Which settings have any effect, given the others."""

from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from holdem_tui.poker.games import GAMES
from holdem_tui.poker.limits import Betting
from holdem_tui.poker.table_rules import can_be_bomb_pot
from holdem_tui.rules.schema.catalogue import DESCRIPTIVE
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.text import listed

_CASH_ONLY = ("game_choice", "stakes", "kill", "straddle", "bomb_pot")
_EITHER = (
    *DESCRIPTIVE,
    *("format", "games", "own_games", "table_size", "betting", "raise_rule", "raises_per_round"),
    *("showdown", "odd_chip", "exposed_card", "slip_percent", "conduct"),
)
# A tournament's setting, and the one that does its job in a cash game.
_IN_CASH = {"starting_chips": "stakes.buy_in", "max_entrants": "table_size"}
_FOR_BETTING: dict[str, tuple[Betting, ...]] = {
    "raise_rule": ("no-limit", "pot-limit"),
    "raises_per_round": ("fixed-limit", "spread-limit"),
    "stakes.min_bet stakes.max_bet stakes.last_round_max_bet": ("spread-limit",),
    "stakes.small_bet stakes.big_bet": ("fixed-limit",),
}
_FOR_FORCED_BET = {
    "blinds": "stakes.small_blind",
    "ante": "stakes.ante stakes.ante_seats",
    "bring-in": "stakes.bring_in",
}
_WHEN_ABOVE_ZERO = {
    "late_entry.minutes": "late_entry.late_percent late_entry.closes_at_break "
    "late_entry.closes_at_final_table late_entry.posts late_entry.on_time_bonus "
    "late_entry.penalty",
    "rebuys.each": "rebuys.until_level rebuys.cost rebuys.chips",
    "re_entry.each": "re_entry.until_level",
    "points.high_hand": "points.least_high_hand",
    "add_on.chips": "add_on.cost",
    "bomb_pot.every": "bomb_pot.big_blinds",
    "season.weeks": "season.qualifiers season.drop_worst season.championship "
    "season.seat_by_rank season.repeat_winner_collects season.min_weeks season.fee "
    "season.prizes season.championship_chips",
}


class Idle(NamedTuple):
    """Why a setting does nothing: words that follow "does nothing", and the settings behind it."""

    reason: str
    causes: tuple[str, ...]


def applies(key: str, rules: Ruleset) -> bool:
    """Whether the setting belongs to this ruleset's format."""
    section = key.partition(".")[0]
    return section in _EITHER or (section in _CASH_ONLY) == rules.is_cash


def why_idle(key: str, rules: Ruleset) -> Idle | None:
    """None if the setting has an effect."""
    if not applies(key, rules):
        instead = f", which has {_IN_CASH[key]} instead" if key in _IN_CASH else ""
        return Idle(f"in a cash game{instead}" if rules.is_cash else "in a tournament", ("format",))
    for keys, reason, causes in _switched_off(rules):
        if key in keys.split():
            return Idle(reason, tuple(causes.split()))
    return None


def _switched_off(rules: Ruleset) -> Iterator[tuple[str, str, str]]:
    """The settings that others disable, the reason in words, and those others."""
    for keys, structures in _FOR_BETTING.items():
        if not rules.games_at(*structures):
            yield keys, f"unless betting is {listed(structures, 'or')}", "betting rotation"
    for switch, keys in _WHEN_ABOVE_ZERO.items():
        if not attrgetter(switch)(rules):
            yield keys, f"until {switch} is above 0", switch
    for forced_bet, keys in _FOR_FORCED_BET.items():
        if not rules.games_with(forced_bet):
            yield keys, _without(forced_bet), "games game_choice"
    # In fixed limit the big blind is also the default small bet.
    if not rules.games_with("blinds") and rules.betting != "fixed-limit":
        yield "stakes.big_blind", _without("blinds"), "games game_choice betting"
    if not any(own.name in rules.games for own in rules.own_games):
        yield "own_games", "until games names one of them", "games"
    if len(rules.games) == 1:
        keys = "game_choice rotation.hands rotation.pot_limit rotation.fixed_limit"
        yield keys, "until games has more than one game", "games"
    if not rules.games_with("blinds"):
        yield "straddle.seat", _without("blinds"), "games game_choice"
    if not any(map(can_be_bomb_pot, rules.games_dealt)):
        yield "bomb_pot.every", "without a game that has blinds and a flop", "games game_choice"
    if rules.straddle.seat == "nobody":
        keys = "straddle.big_blinds straddle.required straddle.percent"
        yield keys, "until straddle.seat is under-the-gun or button", "straddle.seat"
    if rules.straddle.required:
        yield "straddle.percent", "while straddle.required is true", "straddle.required"
    if rules.antes.paid_by == "nobody":
        reason = "until antes.paid_by is everyone or big-blind"
        yield "antes.percent antes.from_level", reason, "antes.paid_by"
    if rules.levels and all(level.minutes for level in rules.levels):
        yield "level_minutes", "while every one of the levels has its own minutes", "levels"
    if not rules.rebuys.each and not rules.re_entry.each:
        reason = "until rebuys.each or re_entry.each is above 0"
        yield "rebuys.fixes_place", reason, "rebuys.each re_entry.each"
    if not rules.buy_in.bounty and not rules.points.bounty:
        reason = "until buy_in.bounty or points.bounty is above 0"
        yield "season.repeat_winner_collects", reason, "buy_in.bounty points.bounty"
    if not rules.has_fund:
        reason = "until buy_in.championship or season.fee is above 0"
        yield "season.prizes", reason, "buy_in.championship season.fee"
    if not any(pause.chips_out for pause in rules.breaks):
        yield "colour_up", "until one of the breaks has chips_out", "breaks"
    if rules.payouts.method == "shares":
        yield "payouts.table", "while payouts.method is shares", "payouts.method"
    if not rules.kill.is_played:
        reason = "until kill.multiplier is above 1"
        yield "kill.wins_in_a_row kill.min_pot kill.killer_acts", reason, "kill.multiplier"


def _without(forced_bet: str) -> str:
    names = [game.name for game in GAMES.values() if game.forced_bet == forced_bet]
    return f"without {listed(names, 'or')} among the games"
