"""Blinds that rise evenly, in round numbers, to where a night ends."""

from collections.abc import Iterator, Mapping
from itertools import count
from math import ceil, inf, log
from typing import Any, NamedTuple

from holdem_tui.errors import HoldemError
from holdem_tui.rules.editing.draft import Draft
from holdem_tui.rules.fitting.evening import Evening
from holdem_tui.rules.fitting.stacks import starting_stack, usable
from holdem_tui.rules.loading.layers import Layer
from holdem_tui.rules.loading.stack import LayerStack
from holdem_tui.rules.schema.catalogue import flat_values
from holdem_tui.rules.schema.fields import MOST_CHIPS, MOST_ENTRANTS
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.validation.checks import consistency_problems
from holdem_tui.text import counted, listed

# Nine nights in ten are over by the time that all the chips come to this many big blinds.
USUAL_FINISH = 14.0
# What one level multiplies the blinds by, where the length of a level is ours to choose.
_USUAL_RISE, _STEEP_RISE = 1.45, 1.8
_LEVEL_LENGTHS = (3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 45, 60)
_MOST_LEVELS, _SPARE_LEVELS = 150, 3
_PLAY_BETWEEN_BREAKS, _USUAL_BREAK = 70, 5
# Big blinds in a first stack, by the minutes that the night has at most.
_DEPTHS = {119: 50, 240: 100, 300: 150, inf: 200}
# The share of the field that is taken to buy each rebuy, and the add-on.
_BUYERS = 0.5
_ROUND = (10, 12, 15, 20, 25, 30, 40, 50, 60, 75, 80)


class Proposal(NamedTuple):
    """`settings` are in the form that a `Draft` takes, and `rules` have them."""

    evening: Evening
    rules: Ruleset
    settings: Mapping[str, Any]
    # How many of each chip make a first stack. Empty if no case was given.
    stack: Mapping[int, int]
    # All the chips that are likely to be in play, and the big blinds that they end at.
    chips_in_play: int
    finish: float
    notes: tuple[str, ...]

    def save_in(self, draft: Draft) -> None:
        """`draft` is a copy of the ruleset that this was proposed for."""
        for key, value in self.settings.items():
            draft.set(key, value)
        draft.check()
        draft.save()


def propose(base: Ruleset, evening: Evening, finish: float = USUAL_FINISH) -> Proposal:
    """When the time is up, all the chips come to `finish` big blinds. Raises `HoldemError`.

    >>> from holdem_tui import load_ruleset
    >>> evening = Evening(12, 19 * 60, 180, {25: 150, 100: 150, 500: 100, 1000: 50})
    >>> rules = propose(load_ruleset("home-league"), evening).rules
    >>> rules.starting_chips, rules.levels[0].big_blind, rules.breaks[0].chips_out
    (5000, 50, (25,))
    """
    if base.is_cash:
        raise HoldemError(f"{base.name} is a cash game. Only a tournament has blinds to fit.")
    if not 2 <= evening.players <= MOST_ENTRANTS:
        raise HoldemError(f"A tournament has from 2 to {MOST_ENTRANTS:,} players.")
    buy_ins = 1 + _BUYERS * bool(base.rebuys.each or base.re_entry.each)
    stacks, notes = ceil(evening.players * buy_ins), list[str]()
    case, stack, starting_chips = (
        dict.fromkeys(sorted(base.chips), MOST_CHIPS),
        {},
        base.starting_chips,
    )
    if evening.case:
        case = usable(evening.case, stacks)
        depth = next(depth for minutes, depth in _DEPTHS.items() if evening.minutes <= minutes)
        stack = starting_stack(case, stacks, depth)
        starting_chips = sum(value * number for value, number in stack.items())
        if unused := [f"{value:,}s" for value in evening.case if value not in case]:
            notes.append(f"The {listed(unused)} stay in the case: too few, or no use for change.")
    if stacks > evening.players:
        notes.append(f"It allows for {stacks - evening.players} of the players to buy in again.")
    total = stacks * starting_chips + round(_BUYERS * evening.players * base.add_on.chips)
    # With no case, the first blinds are the ruleset's own.
    first = min(case) if evening.case else base.levels[0].small_blind
    shape = _Shape(base, evening, first, max(total / finish / 2, first))
    spare = {value: case[value] - stacks * stack.get(value, 0) for value in case}
    out = {value: stacks * number * value for value, number in stack.items()}
    settings = {
        "starting_chips": starting_chips,
        "max_entrants": max(base.max_entrants, evening.players),
        "chips": list(case),
        "level_minutes": shape.level_minutes,
        **_levels_and_breaks(shape, spare, out, starting_chips, notes),
        "after_last_level": "1-2-3-5",
        "blind_cap": {},
    }
    if base.final_table.level_minutes or base.final_table.next_level:
        settings |= {"final_table.level_minutes": None, "final_table.next_level": False}
        notes.append("The final table keeps to these times, and no longer speeds the clock.")
    rules = LayerStack([Layer("", values=flat_values(base) | settings)]).ruleset()
    if problem := next(consistency_problems(rules), None):
        raise HoldemError(f"The rest of {base.name} does not fit it: {problem.sentence}")
    if shape.rise > _STEEP_RISE:
        notes.append(f"The blinds rise by {shape.rise - 1:.0%} a level, so luck counts for more.")
    return Proposal(evening, rules, settings, stack, total, finish, tuple(notes))


class _Shape:
    """The length of a level, the levels that breaks follow, and how fast the small blind rises."""

    def __init__(self, base: Ruleset, evening: Evening, first: int, last: float) -> None:
        self.first = first
        self.break_minutes = base.breaks[0].minutes if base.breaks else _USUAL_BREAK
        pauses = round(evening.minutes / (_PLAY_BETWEEN_BREAKS + self.break_minutes)) - 1
        pauses = max(pauses, bool(base.add_on.chips))
        play = evening.minutes - pauses * self.break_minutes
        ideal = play / (1 + log(last / first, _USUAL_RISE))
        lengths = (length for length in _LEVEL_LENGTHS if 2 * length <= play)
        nearest = min(lengths, default=1, key=lambda length: abs(log(length / max(ideal, 1))))
        self.level_minutes = evening.level_minutes or nearest
        levels = play / self.level_minutes
        if not 2 <= levels <= _MOST_LEVELS:
            raise HoldemError(
                f"With {self.level_minutes}-minute levels, there is time for "
                f"{counted(max(0, int(levels)), 'level')}. It takes from 2 to {_MOST_LEVELS}."
            )
        self.levels = ceil(levels) + _SPARE_LEVELS
        self.breaks = {max(1, round(levels * n / (pauses + 1))) for n in range(1, pauses + 1)}
        # The last level in time is played for half its length, on the whole.
        self.rise: float = (last / first) ** (1 / (levels - 0.5))

    def small_blind(self, level: int) -> float:
        return self.first * self.rise ** (level - 1)


def _levels_and_breaks(
    shape: _Shape, spare: dict[int, int], out: Mapping[int, int], stack: int, notes: list[str]
) -> dict[str, Any]:
    """`spare` counts the chips left in the case, and `out` is the worth of those dealt out."""
    chips, levels, breaks, small = sorted(spare), [], [], 0
    for level in range(1, shape.levels + 1):
        small = (
            _round_blind(shape.small_blind(level), chips[0], small) if level > 1 else shape.first
        )
        levels.append({"small_blind": small, "big_blind": 2 * small})
        if level not in shape.breaks:
            continue
        leaving = []
        while len(chips) > 1 and chips[1] <= shape.small_blind(level + 1) / 2:
            if chips[1] % chips[0] or any(size % chips[1] for size in (*chips[1:], stack)):
                break
            owed = sum(worth for value, worth in out.items() if value <= chips[0])
            if owed > sum(value * spare[value] for value in chips[1:]):
                note = f"The {chips[0]:,}s stay in play: too few larger chips are left to buy them."
                notes += [note] * (note not in notes)
                break
            leaving.append(chips.pop(0))
        breaks.append({"after_level": level, "minutes": shape.break_minutes, "chips_out": leaving})
    return {"levels": levels, "breaks": breaks}


def _round_blind(wanted: float, chip: int, before: int) -> int:
    """The round number nearest to `wanted` that these chips make, and that is a rise."""
    below = 0
    for blind in _round_numbers(chip):
        if blind > before and blind >= wanted:
            return below if below and wanted / below < blind / wanted else blind
        below = blind if blind > before else 0
    raise AssertionError("round numbers have no end")


def _round_numbers(chip: int) -> Iterator[int]:
    """From the smallest up: the first few multiples of the chip, and then those that are round."""
    yield from (chip * n for n in range(1, 5))
    # An odd chip, such as a 3, makes no round number, so its own multiples are taken.
    unit = 1 if 10**12 % chip == 0 else chip
    for power in count():
        sizes = (unit * lead * 10**power // 10 for lead in _ROUND if lead * 10**power % 10 == 0)
        yield from (size for size in sizes if size > 4 * chip and size % chip == 0)
