"""What the graded decisions add up to: the cost week by week, the leaks, and three rates."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from holdem_tui.coach.circumstances import Circumstances, Focus, band_of
from holdem_tui.coach.options import AGGRESSION
from holdem_tui.coach.progress.marks import Mark, Marked
from holdem_tui.coach.progress.rates import RATES

GROUPINGS: dict[str, Callable[[Circumstances], Focus]] = {
    "spot": lambda at: Focus(at.game, at.position, band_of(at.depth), at.street),
    "position": lambda at: Focus(position=at.position),
    "depth": lambda at: Focus(depths=band_of(at.depth)),
    "street": lambda at: Focus(street=at.street),
}


class Tally(NamedTuple):
    decisions: int
    mistakes: int
    # In big blinds.
    cost: float

    @classmethod
    def of(cls, marks: Iterable[Mark]) -> "Tally":
        costs = [mark.cost for mark in marks]
        return cls(len(costs), sum(cost > 0 for cost in costs), sum(costs))

    @property
    def lost_in_100(self) -> float:
        return 100 * self.cost / self.decisions if self.decisions else 0


class Leak(NamedTuple):
    focus: Focus
    tally: Tally
    # The kind of mistake that cost most there.
    fault: str


class Rate(NamedTuple):
    name: str
    chances: int
    # None until there has been a chance.
    yours: float | None
    sound: float | None


def marks_in(entries: Iterable[Marked]) -> list[Mark]:
    return [mark for entry in entries for mark in entry.marks]


def by_week(entries: Iterable[Marked]) -> dict[date, Tally]:
    """By each week's Monday, in local time, oldest first. A week with no decision is left out."""
    weeks: defaultdict[date, list[Mark]] = defaultdict(list)
    for entry in entries:
        day = entry.when.astimezone().date()
        weeks[day - timedelta(day.weekday())] += entry.marks
    return {monday: Tally.of(weeks[monday]) for monday in sorted(weeks)}


def recent_weeks(entries: Iterable[Marked], most: int) -> list[tuple[str, Tally]]:
    """Each week, named for its Monday. If there are too many, the oldest are taken together."""
    weeks = [(f"{day.day} {day:%b}", tally) for day, tally in by_week(entries).items()]
    if len(weeks) <= most:
        return weeks
    older = [tally for _, tally in weeks[: len(weeks) - most + 1]]
    return [("earlier", Tally(*map(sum, zip(*older, strict=True)))), *weeks[len(older) :]]


def leaks(marks: Iterable[Mark], grouping: str = "spot") -> list[Leak]:
    """The costliest first."""
    groups: defaultdict[Focus, list[Mark]] = defaultdict(list)
    for mark in marks:
        groups[GROUPINGS[grouping](mark.where)].append(mark)
    found = [
        Leak(focus, tally, _costliest_fault(group))
        for focus, group in groups.items()
        if (tally := Tally.of(group)).mistakes
    ]
    return sorted(found, key=lambda leak: -leak.tally.cost)


def _costliest_fault(marks: Iterable[Mark]) -> str:
    costs: Counter[str] = Counter()
    for mark in marks:
        costs[_fault(mark)] += round(1000 * mark.cost)
    return costs.most_common(1)[0][0]


def _fault(mark: Mark) -> str:
    did, best = AGGRESSION.get(mark.did), AGGRESSION.get(mark.best)
    if did is None or best is None:
        return f"the wrong {mark.did}"
    if did == best:
        return "the wrong size"
    if did < best:
        return "too passive" if did else "folds too much"
    return "calls too much" if mark.did == "call" else f"{mark.did}s too much"


def rates(marks: Sequence[Mark]) -> list[Rate]:
    found = []
    for name in RATES:
        chances = [mark.chance for mark in marks if mark.chance and mark.chance.rate == name]
        if count := len(chances):
            yours = sum(chance.was_taken for chance in chances) / count
            found.append(Rate(name, count, yours, sum(chance.sound for chance in chances) / count))
        else:
            found.append(Rate(name, 0, None, None))
    return found
