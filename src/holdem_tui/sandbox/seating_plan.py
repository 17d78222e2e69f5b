"""Where a sandbox game starts: at the bubble, say. A change gives a new situation, or raises."""

from typing import Any

from holdem_tui import chance
from holdem_tui.errors import HoldemError
from holdem_tui.league.scoring import prizes
from holdem_tui.league.tournament.clock import check_level
from holdem_tui.poker.pots import round_up
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import blinds_at, highest_level, smallest_chip
from holdem_tui.sandbox.situation import Seat, Situation, stack_of, written
from holdem_tui.sandbox.situation_checks import entrants_of, situation_problems

# Late in a night the average stack is about this many big blinds.
_LATE_DEPTH = 12


def moments(rules: Ruleset, entrants: int) -> dict[str, int]:
    """Each moment, and how many players are left at it."""
    if rules.is_cash:
        return {"start": entrants, "heads-up": 2}
    paid = len(prizes(rules, entrants, entrants * rules.buy_in.purse)) or len(rules.points.places)
    left = {"start": entrants, "final-table": rules.table_size, "bubble": max(paid, 1) + 1}
    seated = min(entrants, rules.max_entrants)
    return {moment: min(count, seated) for moment, count in left.items()} | {"heads-up": 2}


def with_players_left(base: Situation, rules: Ruleset, left: int) -> Situation:
    """Seats, stacks and a level that are likely with so many left. No chips are lost."""
    entrants = left if rules.is_cash else max(entrants_of(base, rules), left)
    tables = -(-left // rules.table_size)
    level, stacks = 1, list[int | None]([None] * left)
    if left < entrants:
        total = entrants * rules.starting_chips
        levels = range(1, highest_level(rules, entrants) + 1)
        deep = [n for n in levels if blinds_at(rules, n).big * _LATE_DEPTH * left <= total]
        level = max(deep, default=1)
        stacks = [*uneven_stacks(rules, level, total, left, base.seed or 0)]
    seats = [
        Seat(seat=index // tables + 1, table=index % tables + 1, stack=stack)
        for index, stack in enumerate(stacks)
    ]
    return Situation(
        ruleset=base.ruleset,
        set=base.set,
        seed=base.seed,
        level=level,
        entrants=None if rules.is_cash else entrants,
        seats=tuple(sorted(seats, key=lambda seat: (seat.table, seat.seat))),
    )


def uneven_stacks(rules: Ruleset, level: int, total: int, players: int, seed: int) -> list[int]:
    chip = smallest_chip(rules, level)
    weights = [0.3 + 1.4 * chance.uniform(seed, "stack", player) for player in range(players)]
    chips = [max(1, int(total // chip * weight / sum(weights))) for weight in weights]
    chips[0] += max(0, total // chip - sum(chips))
    return [count * chip for count in chips]


def changed(situation: Situation, rules: Ruleset, **changes: Any) -> Situation:
    """The situation with these fields replaced. Raises `HoldemError` if it is unplayable."""
    situation = situation.model_copy(update=changes)
    if problem := next(situation_problems(situation, rules), None):
        raise HoldemError(problem.sentence)
    return situation


def with_field(situation: Situation, rules: Ruleset, entrants: int, left: int) -> Situation:
    """Seats and stacks afresh."""
    most = rules.table_size if rules.is_cash else rules.max_entrants
    if not 2 <= left <= most:
        raise HoldemError(f"From 2 to {most} players can be seated.")
    base = situation.model_copy(update={"entrants": entrants})
    return changed(with_players_left(base, rules, left), rules)


def with_level(situation: Situation, rules: Ruleset, level: int) -> Situation:
    """Stacks round up to the level's chips."""
    check_level(rules, entrants_of(situation, rules), level)
    chip = smallest_chip(rules, level)
    seats = tuple(
        seat.model_copy(update={"stack": round_up(stack_of(seat, rules), chip)})
        for seat in situation.seats
    )
    return changed(situation, rules, level=level, seats=seats)


def with_stack(situation: Situation, rules: Ruleset, number: int, chips: int) -> Situation:
    """At table 1. No chips empties the seat, and chips in an empty seat fill it."""
    if chips <= 0 and number == situation.your_seat:
        raise HoldemError("That is your seat. Move to another first.")
    seats = [seat for seat in situation.seats if (seat.table, seat.seat) != (1, number)]
    if chips > 0:
        seat = situation.first_table.get(number, Seat(seat=number))
        seats.append(seat.model_copy(update={"stack": written(chips, rules)}))
    return changed(
        situation,
        rules,
        seats=tuple(sorted(seats, key=lambda seat: (seat.table, seat.seat))),
        you=situation.your_seat,
        button=None if chips <= 0 and number == situation.button else situation.button,
        entrants=situation.entrants and max(situation.entrants, len(seats)),
    )
