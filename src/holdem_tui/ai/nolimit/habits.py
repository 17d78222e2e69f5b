"""Counts of what each player does, from which an opponent that adapts takes its reads."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from holdem_tui.ai.nolimit.board import board_of
from holdem_tui.ai.nolimit.leans import NORMAL, USUAL_BLUFFS, Leans, Reads, is_shove, usual_rates
from holdem_tui.ai.nolimit.reading import ThisHand
from holdem_tui.ai.nolimit.spot import DECISIONS, RAISES, RIVER, Spot, Table
from holdem_tui.ai.nolimit.starting_hands import holding_index
from holdem_tui.engine.events import Acted
from holdem_tui.engine.view import View

# Everyone starts with this many decisions of normal play to their name.
_PRIOR = 10
# Counts are halved at this many, so that a player who changes is noticed.
_MOST_CHANCES = 400
_LARGEST_LEAN = 0.9
_MOST_PLAYERS = 100
# A hand that beats less than this share of all holdings was bet as a bluff.
_POOR_HAND = 0.55

# Seat, habit, whether it was shown, and how often sound play shows it.
Sighting = tuple[int, str, bool, float]


class Habits:
    """For each name and habit: its chances, the times it was shown, and the times expected x100."""

    def __init__(self, memory: Any = None) -> None:
        self._counts: dict[str, dict[str, list[int]]] = {}
        self._leans: dict[str, Leans] = {}
        for name, habits in memory.items() if isinstance(memory, dict) else ():
            if isinstance(habits, dict):
                self._counts[name] = {
                    habit: list(count)
                    for habit, count in habits.items()
                    if habit in Leans._fields and _is_count(count)
                }

    def memory(self) -> dict[str, dict[str, list[int]]]:
        return {
            name: {habit: list(count) for habit, count in habits.items()}
            for name, habits in self._counts.items()
        }

    def observe(self, view: View) -> None:
        seen = (*_decisions(ThisHand(view.setup), view.actions), *_showdown(view))
        for seat, habit, was_shown, usual in seen:
            if seat == view.seat or seat in view.setup.absent:
                continue
            name = view.setup.name(seat)
            self._leans.pop(name, None)
            count = self._counts.setdefault(name, {}).setdefault(habit, [0, 0, 0])
            count[0] += 1
            count[1] += was_shown
            count[2] += round(100 * usual)
            if count[0] >= _MOST_CHANCES:
                count[:] = [part // 2 for part in count]
        while len(self._counts) > _MOST_PLAYERS:
            self._forget_a_stranger(view)

    def reads(self, view: View) -> Reads:
        reads = {}
        for seat in view.live:
            name = view.setup.name(seat)
            if seat == view.seat or name not in self._counts:
                continue
            if name not in self._leans:
                counts = self._counts[name]
                self._leans[name] = Leans(**{habit: _lean(*counts[habit]) for habit in counts})
            if self._leans[name] != NORMAL:
                reads[seat] = self._leans[name]
        return reads

    def _forget_a_stranger(self, view: View) -> None:
        present = {view.setup.name(seat) for seat in view.stacks}
        name = min(
            self._counts,
            key=lambda n: (n in present, sum(count[0] for count in self._counts[n].values()), n),
        )
        del self._counts[name]
        self._leans.pop(name, None)


def _is_count(count: Any) -> bool:
    return (
        isinstance(count, list)
        and len(count) == 3
        and all(type(part) is int and 0 <= part <= 100 * _MOST_CHANCES for part in count)
        and count[0] > 0
    )


def _lean(chances: int, shown: int, expected: int) -> float:
    """Only what is beyond chance counts, so that sound players are left alone."""
    usual = min(0.99, max(0.01, expected / 100 / chances))
    excess = shown - usual * chances
    noise: float = 0.8 * (chances * usual * (1 - usual)) ** 0.5
    beyond = max(0, abs(excess) - noise) / (chances + _PRIOR)
    lean = beyond / (1 - usual) if excess > 0 else -beyond / usual
    return max(-_LARGEST_LEAN, min(_LARGEST_LEAN, lean)) if beyond > 0.015 else 0


@lru_cache(4)
def _decisions(hand: ThisHand, actions: tuple[Acted, ...]) -> tuple[Sighting, ...]:
    """Cached, since every seat at the table sees the same hand."""
    table, seen = Table.before_the_deal(hand.setup), []
    for acted in actions:
        if acted.do in DECISIONS:
            spot = Spot(table.in_round(acted.round), acted.seat, ())
            for habit, usual in usual_rates(spot).items():
                if habit.startswith("folds"):
                    was_shown = acted.do == "fold"
                elif habit == "enters":
                    was_shown = acted.do != "fold"
                else:
                    was_shown = acted.do in RAISES and (
                        habit != "shoves" or is_shove(spot, acted.to)
                    )
                seen.append((acted.seat, habit, was_shown, usual))
        table = table.after(acted)
    return tuple(seen)


def _showdown(view: View) -> Iterator[Sighting]:
    bettors = [acted.seat for acted in view.actions if acted.round == RIVER and acted.do in RAISES]
    if bettors and bettors[-1] in view.shown:
        board = board_of(view.board)
        made = board.made[board.columns[holding_index(view.shown[bettors[-1]])]]
        yield bettors[-1], "bluffs", bool(made < _POOR_HAND), USUAL_BLUFFS
