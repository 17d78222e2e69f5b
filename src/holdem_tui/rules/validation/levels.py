"""Whether a tournament's levels, chips and breaks fit together."""

from collections.abc import Iterator
from itertools import pairwise, product

from holdem_tui.errors import HoldemError
from holdem_tui.rules.schema.fields import MOST_ENTRANTS
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import (
    Qualifier,
    championship_stack,
    chips_in_play,
    late_penalty,
    listed_stacks,
    smallest_chip,
)
from holdem_tui.rules.validation.problems import KeyPath, Problem, formula_problem

# The checks below would take minutes over a file full of them.
_MOST_CHIPS_OUT = 100


def structure_problems(rules: Ruleset) -> Iterator[Problem]:
    if not rules.levels:
        example = "levels = [{ small_blind = 10, big_blind = 20 }]"
        message = f"is empty, and a tournament needs blinds: {example}."
        yield Problem(("levels",), message, ("format",))
    for index, level in enumerate(rules.levels):
        if level.big_blind < level.small_blind:
            message = f"({level.big_blind:,}) is below its small blind ({level.small_blind:,})"
            yield Problem(("levels", index, "big_blind"), message)
    yield from _chips(rules)
    if sum(len(pause.chips_out) for pause in rules.breaks) > _MOST_CHIPS_OUT:
        yield Problem(("breaks",), f"take out more than {_MOST_CHIPS_OUT} kinds of chip.")
        return
    yield from _colour_ups(rules)
    if all(chips_in_play(rules, pause.after_level + 1) for pause in rules.breaks):
        yield from _amounts(rules)
        yield from _late_penalty(rules)
        yield from _championship_stacks(rules)
    if rules.add_on.chips and not rules.breaks:
        message = "are sold at the first break, and there are no breaks."
        yield Problem(("add_on", "chips"), message, ("breaks",))


def out_of_reach(rules: Ruleset) -> Iterator[Problem]:
    """Parts of tables that never come into play. They matter only where the user wrote them."""
    last = len(rules.levels)
    if rules.is_cash:
        return
    if rules.antes.paid_by == "nobody":
        for index in [index for index, level in enumerate(rules.levels) if level.ante][:1]:
            message = "does nothing until antes.paid_by is everyone or big-blind."
            yield Problem(("levels", index, "ante"), message, ("antes.paid_by",))
    if rules.after_last_level != "stay" or not last:
        return
    starts: dict[KeyPath, int] = {("antes", "from_level"): rules.antes.from_level}
    starts |= {("blind_cap", str(entrants)): cap for entrants, cap in rules.blind_cap.items()}
    starts |= {("breaks", n, "after_level"): one.after_level for n, one in enumerate(rules.breaks)}
    for loc, level in starts.items():
        if level > last:
            message = f"({level}) is never reached: the last level is {last}."
            yield Problem(loc, message, ("levels", "after_last_level"))


def _chips(rules: Ruleset) -> Iterator[Problem]:
    smallest = min(rules.chips)
    for index, chip in enumerate(rules.chips):
        if chip in rules.chips[:index]:
            yield Problem(("chips", index), f"({chip:,}) is there twice.")
        elif chip % smallest:
            message = f"({chip:,}) is no multiple of the smallest chip ({smallest:,})."
            yield Problem(("chips", index), message)


def _colour_ups(rules: Ruleset) -> Iterator[Problem]:
    for index, (before, pause) in enumerate(pairwise(rules.breaks), 1):
        if pause.after_level <= before.after_level:
            message = f"should come after the break before it (level {before.after_level})."
            yield Problem(("breaks", index, "after_level"), f"({pause.after_level}) {message}")
    for index, pause in enumerate(rules.breaks):
        in_play = chips_in_play(rules, pause.after_level)
        out = sorted(set(pause.chips_out))
        left = [chip for chip in in_play if chip not in out]
        steps = list(pairwise([*out, *left[:1]])) + [(left[0], chip) for chip in left[1:]]
        if not out:
            continue
        if strays := [chip for chip in out if chip not in in_play]:
            message = f"takes out the {strays[0]:,}s, which are not among the chips in play."
        elif not left:
            message = "leaves no chips in play."
        elif left[0] < out[-1]:
            message = f"takes out the {out[-1]:,}s and leaves the smaller {left[0]:,}s."
        elif uneven := [(old, new) for old, new in steps if new % old]:
            old, new = uneven[0]
            message = f"cannot be coloured up: {new:,} is no multiple of {old:,}."
        else:
            continue
        yield Problem(("breaks", index, "chips_out"), message, ("chips",))


def _amounts(rules: Ruleset) -> Iterator[Problem]:
    """Every amount must be made from the chips that are in play when it is needed."""
    needed: list[tuple[KeyPath, int | None, int]] = [(("starting_chips",), rules.starting_chips, 1)]
    for index, level in enumerate(rules.levels):
        amounts = [(column, size) for column, size in level if column != "minutes"]
        needed += [(("levels", index, column), size, index + 1) for column, size in amounts]
    needed.append((("late_entry", "on_time_bonus"), rules.late_entry.on_time_bonus, 1))
    if not rules.season.championship:
        needed += [(("season", "championship_chips"), size, 1) for size in listed_stacks(rules)]
    if rules.re_entry.each:
        needed.append((("starting_chips",), rules.starting_chips, rules.re_entry.until_level))
    if rules.rebuys.each:
        loc = ("rebuys", "chips") if rules.rebuys.chips else ("starting_chips",)
        needed.append((loc, rules.rebuy_chips, rules.rebuys.until_level))
    if rules.breaks:
        needed.append((("add_on", "chips"), rules.add_on.chips, rules.breaks[0].after_level + 1))
    for where, size, number in needed:
        chip = smallest_chip(rules, number)
        if size and size % chip:
            when = f" in level {number}" if chip != min(rules.chips) else ""
            message = f"({size:,}) cannot be made: the smallest chip{when} is {chip:,}."
            yield Problem(where, message, ("chips", "breaks") if when else ("chips",))


def _late_penalty(rules: Ruleset) -> Iterator[Problem]:
    latest = rules.late_entry.minutes
    for level, minutes in product(range(1, len(rules.levels) + 1), (1, latest) if latest else ()):
        try:
            late_penalty(rules, level, minutes)
        except HoldemError as error:
            yield formula_problem("late_entry.penalty", error)
            return


def _championship_stacks(rules: Ruleset) -> Iterator[Problem]:
    seats, weeks = min(rules.season.qualifiers, MOST_ENTRANTS), rules.season.weeks
    for rank in range(1, seats + 1) if rules.levels and rules.season.championship_chips else ():
        try:
            for record in ((1, 0, 1), (10 * weeks, weeks, weeks or 1)):
                championship_stack(rules, rules, Qualifier(rank, seats, *record))
        except HoldemError as error:
            yield formula_problem("season.championship_chips", error)
            return
