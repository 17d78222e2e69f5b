"""A ruleset's structure: the blinds, chips and table rules at any level, and its tables' rows."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, TypeVar

from holdem_tui.caching import Same
from holdem_tui.poker.pots import round_up
from holdem_tui.poker.table_rules import Blinds, TableRules
from holdem_tui.rules.formula import evaluate, rounded
from holdem_tui.rules.points import Score
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.schema.tournament import Break

T = TypeVar("T")

# The highest level that a game may start at, where the blinds never stop rising.
HIGHEST_LEVEL = 200

_PATTERN = (1, 2, 3, 5)
_USUAL_ANTE_PERCENT = {"everyone": 10, "big-blind": 100}


def row_for(rows: Mapping[int, T], entrants: int) -> T | None:
    """In a table keyed "from this many entrants up", the row that applies."""
    start = max((start for start in rows if start <= entrants), default=None)
    return None if start is None else rows[start]


def has_season(rules: Ruleset) -> bool:
    """Whether the ruleset is a tournament with weeks to play."""
    return not rules.is_cash and rules.season.weeks > 0


def last_level(rules: Ruleset, entrants: int) -> int | None:
    """The level at which the blinds stop rising, if they do."""
    cap = row_for(rules.blind_cap, entrants)
    if rules.after_last_level == "stay":
        return min(cap or len(rules.levels), len(rules.levels))
    return cap


def highest_level(rules: Ruleset, entrants: int) -> int:
    """The highest that a game may start at, or be put to."""
    return 1 if rules.is_cash else last_level(rules, entrants) or HIGHEST_LEVEL


def break_after(rules: Ruleset, level: int) -> Break | None:
    """The break that follows this level, if any."""
    return next((pause for pause in rules.breaks if pause.after_level == level), None)


def minutes_at(rules: Ruleset, level: int) -> int:
    """A level's length. Those past the last that is listed are as long as it is."""
    listed = rules.levels[:level]
    return (listed and listed[-1].minutes) or rules.level_minutes


def clock_at_level(rules: Ruleset, level: int) -> int:
    """Seconds from the first deal to the start of a level, on a night that runs to time."""
    paused = sum(pause.minutes for pause in rules.breaks if pause.after_level < level)
    return 60 * (paused + sum(minutes_at(rules, each) for each in range(1, level)))


def start_time(rules: Ruleset, level: int) -> str:
    """The same, in hours and minutes: `1:05`."""
    hours, minutes = divmod(clock_at_level(rules, level) // 60, 60)
    return f"{hours}:{minutes:02}"


def chips_in_play(rules: Ruleset, level: int) -> list[int]:
    """The chips that no break before this level has taken out, smallest first."""
    out = {chip for pause in rules.breaks if pause.after_level < level for chip in pause.chips_out}
    return sorted(set(rules.chips) - out)


def smallest_chip(rules: Ruleset, level: int = 1) -> int:
    """The smallest chip in play at a level; in a cash game, in cents."""
    return rules.stakes.chip if rules.is_cash else chips_in_play(rules, level)[0]


def blinds_at(rules: Ruleset, level: int) -> Blinds:
    """The blinds of a level, counted from 1. Caps are the clock's business."""
    if rules.is_cash:
        return Blinds(rules.stakes.small_blind, rules.stakes.big_blind)
    printed = rules.levels[min(level, len(rules.levels)) - 1]
    small, big, ante = printed.small_blind, printed.big_blind, printed.ante
    if rules.after_last_level == "1-2-3-5" and level > len(rules.levels):
        for _ in range(level - len(rules.levels)):
            small = _next_in_pattern(small)
        small = round_up(small, smallest_chip(rules, level))
        big = 2 * small
        if ante:
            ante = round_up(Fraction(ante * big, printed.big_blind), smallest_chip(rules, level))
    antes = rules.antes
    if antes.paid_by == "nobody" or level < antes.from_level:
        return Blinds(small, big)
    if ante is None:
        percent = _USUAL_ANTE_PERCENT[antes.paid_by] if antes.percent is None else antes.percent
        ante = round_up(big * Fraction(str(percent)) / 100, smallest_chip(rules, level))
    return Blinds(small, big, ante)


def stakes_text(blinds: Blinds) -> str:
    """A tournament's blinds, without the ante: `100/200`."""
    return f"{blinds.small:,}/{blinds.big:,}"


def listed_points(rules: Ruleset, place: int, at_final_table: bool | None = None) -> Score:
    """By `points.places` and `points.consolation`. Unless told, the final table was full."""
    points = rules.points
    if place <= len(points.places):
        return points.places[place - 1]
    is_consoled = place <= rules.table_size if at_final_table is None else at_final_table
    return points.consolation if is_consoled else 0


def late_penalty(rules: Ruleset, level: int, minutes: int) -> int:
    """The chips that it costs to sit down in this level, this late. It leaves a big blind."""
    big_blind, chip = blinds_at(rules, level).big, smallest_chip(rules, level)
    full = rules.starting_chips
    names = {"minutes": minutes, "level": level, "big_blind": big_blind, "starting_chips": full}
    penalty = rounded(evaluate(rules.late_entry.penalty, names, f"level {level}"))
    if penalty <= 0:
        return 0
    return max(0, full - round_up(max(full - int(penalty), big_blind), chip))


def listed_stacks(rules: Ruleset) -> tuple[int, ...]:
    """The championship's stacks, if they are a list and not a formula."""
    chips = rules.season.championship_chips
    return () if isinstance(chips, str) else chips


class Qualifier(NamedTuple):
    """A player's season, by the names that `season.championship_chips` may use."""

    # Among the qualifiers, and how many of those there are.
    rank: int
    qualifiers: int
    points: Score = 0
    wins: int = 0
    weeks: int = 1


def championship_stack(weekly: Ruleset, final: Ruleset, who: Qualifier) -> int:
    """A formula's stack is rounded up to a chip, and is at least a big blind."""
    chips = weekly.season.championship_chips
    if not chips:
        return final.starting_chips
    if not isinstance(chips, str):
        return chips[: who.rank][-1]
    names = who._asdict() | {"starting_chips": final.starting_chips}
    stack = int(rounded(evaluate(chips, names, f"rank {who.rank}")))
    return round_up(max(stack, blinds_at(final, 1).big), smallest_chip(final))


def table_rules(rules: Ruleset, level: int = 1) -> TableRules:
    """All that a table needs of a ruleset, at this level of a tournament."""
    return _table_rules(Same(rules), level)


@lru_cache(4)
def _table_rules(key: Same[Ruleset], level: int) -> TableRules:
    rules = key.value
    stakes, blinds, is_cash = rules.stakes, blinds_at(rules, level), rules.is_cash
    # A tournament's game without blinds costs a lap what the blinds do.
    return TableRules(
        blinds,
        big_blind_antes_for_all=rules.antes.paid_by == "big-blind",
        bring_in=stakes.bring_in if is_cash else blinds.small,
        live_ante=stakes.ante if is_cash else blinds.small,
        live_ante_seats=stakes.ante_seats if is_cash else 1,
        table_ante=0 if is_cash else blinds.big,
        straddle=rules.straddle.big_blinds * blinds.big,
        bomb_ante=rules.bomb_pot.big_blinds * blinds.big,
        betting=rules.betting,
        betting_by_game=tuple((name, rules.betting_of(name)) for name in rules.games),
        raise_rule=rules.raise_rule,
        cap=rules.raises_per_round,
        small_bet=stakes.small_bet if is_cash else None,
        big_bet=stakes.big_bet if is_cash else None,
        spread=(stakes.min_bet, stakes.max_bet, stakes.last_round_max_bet),
        kill_multiplier=rules.kill.multiplier,
        killer_acts_last=rules.kill.killer_acts == "last",
        chip=smallest_chip(rules, level),
        cash=is_cash,
        seats=rules.table_size,
        level=None if is_cash else level,
        showdown=rules.showdown,
        odd_chip=rules.odd_chip,
        exposed_card=rules.exposed_card,
        slip_percent=rules.slip_percent,
    )


def _next_in_pattern(small_blind: int) -> int:
    power: int = 10 ** (len(str(small_blind)) - 1)
    return next(step * power for step in (*_PATTERN, 10) if step * power > small_blind)
