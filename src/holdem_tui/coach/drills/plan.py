"""Which spots a round has: new ones, and missed ones whose time has come."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from itertools import cycle
from typing import NamedTuple

from holdem_tui.ai.holdem.strategy import NoLimitHoldem
from holdem_tui.coach.circumstances import ANYWHERE, Focus
from holdem_tui.coach.drills.catalogue import DRILLS, MISTAKES, Drill
from holdem_tui.coach.drills.dealing import deal_spot, spot_like
from holdem_tui.coach.drills.edge import near_the_edge
from holdem_tui.coach.drills.tables import Dice, Venue
from holdem_tui.coach.drills.varying import varied
from holdem_tui.coach.paused import PausedHand
from holdem_tui.coach.progress.marks import Scheduled, missed_spots
from holdem_tui.errors import HoldemError

SPOTS = 20
# In any drill but that of your mistakes, at most one spot in so many is one that was missed.
_REPEAT_EVERY = 4


class Posed(NamedTuple):
    paused: PausedHand
    # The drill whose question is asked of it, and the name of its ruleset, if that is known.
    drill: Drill
    ruleset: str
    # The key of the missed spot that it brings back, if any.
    repeats: str = ""


class Plan(NamedTuple):
    drill: Drill
    venue: Venue
    focus: Focus = ANYWHERE

    def check(self) -> None:
        """Raises `HoldemError` unless it can be played."""
        if self.drill is not MISTAKES:
            self.drill.check(self.venue.rules, self.focus)
        elif not self._missed():
            where = f" there ({self.focus})" if any(self.focus) else " yet"
            raise HoldemError(
                f"You have no mistakes to drill{where}. They come from the other drills, and from "
                "the review of your games and of hands that you open.",
                title="Nothing to drill",
            )

    def spots(self, seed: int, now: datetime | None = None) -> Iterator[Posed]:
        """As many as are asked for. Raises `HoldemError` if the table never has such a spot."""
        self.check()
        dice, now, missed = Dice(seed), now or datetime.now(UTC), self._missed()
        due = (_again(one, dice) for one in missed if one.due <= now)
        if self.drill is MISTAKES:
            yield from due
            yield from (_like(one, self.focus, dice) for one in cycle(dice.shuffled(missed)))
        while True:
            for _ in range(_REPEAT_EVERY - 1):
                yield self._new(dice)
            yield next(due, None) or self._new(dice)

    def _new(self, dice: Dice) -> Posed:
        paused = deal_spot(self.drill, self.venue, self.focus, dice)
        return Posed(paused, self.drill, self.venue.rules.name)

    def _missed(self) -> Sequence[Scheduled]:
        """A night of a season has its own stakes, so spots from other nights stay out of it."""
        if self.venue.terms:
            return []
        mine, found = (self.drill.name, self.venue.rules.name), []
        for one in missed_spots():
            is_mine = self.drill is MISTAKES or (one.missed.drill, one.missed.ruleset) == mine
            if is_mine and self.focus.covers(one.missed.where):
                found.append(one)
        return found


def _again(one: Scheduled, dice: Dice) -> Posed:
    drill = DRILLS.get(one.missed.drill, MISTAKES)
    return Posed(varied(one.missed.paused(), dice), drill, one.missed.ruleset, one.key)


def _like(one: Scheduled, focus: Focus, dice: Dice) -> Posed:
    """The same betting with other cards; or a new deal at that table, in the same circumstances."""
    posed = _again(one, dice)._replace(repeats="")
    paused, where = posed.paused, one.missed.where
    if posed.drill.asks == "low":
        return posed._replace(paused=spot_like(paused, posed.drill, focus, dice) or paused)
    is_scripted = posed.drill.script is not None
    if not (NoLimitHoldem().plays(paused.view) and (is_scripted or dice.pick((True, False)))):
        alike = focus._replace(position=where.position)
        if other := spot_like(paused, MISTAKES, alike, dice):
            return posed._replace(paused=other, drill=MISTAKES)
    return posed._replace(paused=near_the_edge(paused, posed.drill, dice) or paused)
