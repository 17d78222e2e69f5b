"""The tournament clock: how long a level is, and what comes next."""

from holdem_tui.errors import cannot_start
from holdem_tui.league.tournament.events import LevelStarted
from holdem_tui.league.tournament.state import Night
from holdem_tui.poker.games import Game
from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.schema.tournament import Break
from holdem_tui.rules.structure import (
    HIGHEST_LEVEL,
    blinds_at,
    highest_level,
    last_level,
    minutes_at,
)

# Where blinds that never stop rising do stop: by then they are far above any stack. It bounds a
# round of hands that the clock counts as millions of levels long.
_TOP_LEVEL = HIGHEST_LEVEL + 100


def check_level(rules: Ruleset, entrants: int, level: int) -> None:
    """Refuse a level that a night of this size cannot be at."""
    highest = highest_level(rules, entrants)
    if not 1 <= level <= highest:
        raise cannot_start(
            f"With {entrants} entrants the level is from 1 to {highest}, not {level}."
        )


def level_minutes(rules: Ruleset, night: Night, level: int | None = None) -> int:
    """The length of this level, or of one to come."""
    at_final_table = night.is_final_table and rules.final_table.level_minutes
    return at_final_table or minutes_at(rules, level or night.level)


def is_capped(rules: Ruleset, night: Night) -> bool:
    """Whether the blinds have stopped rising."""
    cap = last_level(rules, night.entrants)
    return night.level >= min(cap or _TOP_LEVEL, _TOP_LEVEL)


def seconds_left_in_level(rules: Ruleset, night: Night) -> int | None:
    """None once the blinds have stopped rising."""
    if is_capped(rules, night):
        return None
    return 60 * level_minutes(rules, night) - night.level_seconds


def next_break(rules: Ruleset, night: Night) -> tuple[Break, int] | None:
    """The next break that the night will reach, and the seconds of play until it."""
    cap = last_level(rules, night.entrants)
    for pause in sorted(rules.breaks, key=lambda pause: pause.after_level):
        if pause.after_level >= night.level and (cap is None or pause.after_level < cap):
            levels = range(night.level, min(pause.after_level, _TOP_LEVEL) + 1)
            minutes = sum(level_minutes(rules, night, level) for level in levels)
            return pause, 60 * minutes - night.level_seconds
    return None


def game_in_turn(rules: Ruleset, night: Night, hand: int) -> Game:
    """The game of this round of hands. At the cap, it goes on changing as the levels would have."""
    turn = night.level - 1
    if rules.rotation.hands:
        turn = (hand - 1) // rules.rotation.hands
    elif is_capped(rules, night):
        turn += night.level_seconds // (60 * level_minutes(rules, night))
    return rules.game(rules.games[turn % len(rules.games)])


def game_time_for_round(rules: Ruleset, night: Night) -> int:
    """The seconds that one hand at every table takes off the clock."""
    fullest = max(len(table.seats) for table in night.tables.values())
    return rules.clock.hand_seconds + rules.clock.player_seconds * fullest


def level_started(rules: Ruleset, night: Night, rule: Ruling = Ruling.NONE) -> LevelStarted:
    capped = is_capped(rules, night)
    usual = Ruling.BLIND_LEVELS if rules.after_last_level == "stay" else Ruling.RISING_BLINDS
    rule = rule or (Ruling.BLIND_CAP if capped else usual)
    blinds, minutes = blinds_at(rules, night.level), level_minutes(rules, night)
    return LevelStarted(night.level, blinds, minutes, capped, rule)
