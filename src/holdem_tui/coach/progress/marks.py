"""Every graded decision, from play and from drills, and the spots that were missed.

Every function here that reads or writes raises `HoldemError` if the progress file cannot be used.
"""

import sqlite3
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import TYPE_CHECKING, NamedTuple
from uuid import uuid4

from pydantic import AwareDatetime, BaseModel

from holdem_tui.coach.circumstances import Circumstances, circumstances
from holdem_tui.coach.paused import PausedHand
from holdem_tui.coach.progress import schedule
from holdem_tui.coach.progress.rates import Chance, chance_in
from holdem_tui.coach.progress.store import Entries, Table, transaction
from holdem_tui.history.formats import stored
from holdem_tui.history.record import HandRecord
from holdem_tui.history.written_hand import digest
from holdem_tui.poker.actions import Action
from holdem_tui.poker.view import View

if TYPE_CHECKING:
    from holdem_tui.coach.review import Graded

_SPOT = "spot/"


class Mark(BaseModel):
    """One decision."""

    where: Circumstances
    # Kinds of action.
    did: str
    best: str
    # In big blinds. It is 0 unless the decision was a mistake.
    cost: float
    chance: Chance | None = None


class Marked(BaseModel):
    """The decisions of one hand, or one answer in a drill."""

    when: AwareDatetime
    marks: tuple[Mark, ...]
    # Empty for a hand that was played.
    drill: str = ""


class Missed(BaseModel):
    """A spot to ask again."""

    # As saves keep a hand.
    hand: str
    where: Circumstances
    # The drill that asked it, and the name of its ruleset. Empty for a hand that was played.
    drill: str = ""
    ruleset: str = ""

    def paused(self) -> PausedHand:
        """Raises `HoldemError` if a later version stored it."""
        return PausedHand(stored.from_json(self.hand))


class Answered(NamedTuple):
    """What a drill has to keep of an answer."""

    drill: str
    ruleset: str
    paused: PausedHand
    is_right: bool
    # None for a question that is no decision.
    mark: Mark | None
    # The key of the missed spot that this one brought back, if any.
    repeats: str = ""


_MARKED = Table("marked", Marked)
_MISSED = Table("missed", Missed)


def mark_of(view: View, made: Action, best: Action, cost: float) -> Mark:
    """`cost` is in the hand's chips or cents."""
    return Mark(
        where=circumstances(view),
        did=made.kind,
        best=best.kind,
        cost=round(cost / view.setup.big_blind, 3),
        chance=chance_in(view, made),
    )


def record_hand(
    decisions: Sequence["Graded"], identity: str = "", when: datetime | None = None
) -> None:
    """Count the person's decisions in one hand, and schedule its mistakes as drills.

    `identity` is `Logged.identity`; a hand of the game's own needs none. A hand that is graded
    again, as when its prizes are given, keeps its date and takes the new grades.
    """
    if not decisions:
        return
    record = decisions[0].record
    marks = tuple(
        mark_of(one.view, one.made, one.advice.best, one.cost * one.is_mistake) for one in decisions
    )
    own_key = hand_key(record, decisions[0].view.seat)
    with transaction() as database:
        # One of our own hands may have been exported, and now be opened from that file.
        key = own_key if not identity or _MARKED.get(database, own_key) else f"file/{identity}"
        known = _MARKED.get(database, key)
        when = known.when if known else when or datetime.now(UTC)
        _MARKED.put(database, key, Marked(when=when, marks=marks))
        # A drill asks only about the betting.
        bets = (one for one in decisions if one.made.kind != "discard")
        missed = {f"{_SPOT}{key}/{one.decision}": one for one in bets if one.is_mistake}
        before = _MISSED.keys(database, f"{_SPOT}{key}/")
        for spot in before - missed.keys():
            _MISSED.delete(database, spot)
        for spot, one in missed.items():
            _keep(database, spot, PausedHand.of(record.resume(one.decision, seed=0)))
            if spot not in before:
                schedule.note_answer_in(database, spot, is_right=False, now=when)


def hand_key(record: HandRecord, seat: int) -> str:
    """The same for a hand wherever its seats are numbered from, and whatever they are called."""
    setup = record.setup
    moves = [(acted.do, acted.to) for acted in record.decisions]
    seen = (setup.game, sorted(setup.stacks.values()), record.cards[seat], record.board, moves)
    return f"hand/{digest(repr((setup.number, seen)))}"


def record_answer(answer: Answered, now: datetime | None = None) -> None:
    """Count an answer in a drill. A spot that was missed, now or before, gets its next date."""
    now, name = now or datetime.now(UTC), f"drill/{uuid4().hex}"
    with transaction() as database:
        if answer.mark:
            _MARKED.put(database, name, Marked(when=now, marks=(answer.mark,), drill=answer.drill))
        if answer.repeats:
            schedule.note_answer_in(database, answer.repeats, is_right=answer.is_right, now=now)
        elif not answer.is_right:
            _keep(database, _SPOT + name, answer.paused, answer.drill, answer.ruleset)
            schedule.note_answer_in(database, _SPOT + name, is_right=False, now=now)


def _keep(
    database: sqlite3.Connection, key: str, paused: PausedHand, drill: str = "", ruleset: str = ""
) -> None:
    hand, where = stored.to_json(paused.record), circumstances(paused.view)
    _MISSED.put(database, key, Missed(hand=hand, where=where, drill=drill, ruleset=ruleset))


def read_marked() -> Entries[Marked]:
    return _MARKED.read()


class Scheduled(NamedTuple):
    key: str
    missed: Missed
    due: datetime


def missed_spots() -> list[Scheduled]:
    """The soonest due first."""
    spots = _MISSED.read().sound
    times = schedule.due_times(_SPOT)
    return [Scheduled(key, spots[key], due) for key, due in times.items() if key in spots]


def missed_due() -> int:
    """How many missed spots are due now."""
    now = datetime.now(UTC)
    return sum(spot.due <= now for spot in missed_spots())
