"""When to ask something again: spaced repetition by FSRS, kept with the person's progress.

A key is any string. Give each kind of question a prefix of its own, such as `conduct/`.
Every function here raises `HoldemError` if the progress file cannot be used.
"""

import sqlite3
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler, State
from pydantic import AwareDatetime, BaseModel, Field

from holdem_tui.coach.progress.store import Table, transaction

# A miss is due again at once. The first right answer then puts it off for days.
_AT_ONCE = (timedelta(0),)
_LONGEST_DAYS = 365
_SCHEDULER = Scheduler(
    learning_steps=_AT_ONCE,
    relearning_steps=_AT_ONCE,
    maximum_interval=_LONGEST_DAYS,
    enable_fuzzing=False,
)


class _Memory(BaseModel):
    """FSRS's card, in fields of our own so that the file outlives the library's."""

    state: State
    step: int | None
    stability: float = Field(gt=0)
    difficulty: float = Field(gt=0)
    due: AwareDatetime
    last_review: AwareDatetime


_MEMORIES = Table("schedule", _Memory)


def note_answer(key: str, *, is_right: bool, now: datetime | None = None) -> datetime:
    """Store an answer, and return when the question is next due."""
    with transaction() as database:
        return note_answer_in(database, key, is_right=is_right, now=now)


def note_answer_in(
    database: sqlite3.Connection, key: str, *, is_right: bool, now: datetime | None = None
) -> datetime:
    """The same, as part of a larger transaction."""
    known = _MEMORIES.get(database, key)
    card = Card(card_id=0, **(known.model_dump() if known else {}))
    rating = Rating.Good if is_right else Rating.Again
    card, _ = _SCHEDULER.review_card(card, rating, _moment(now))
    _MEMORIES.put(database, key, _Memory.model_validate(card, from_attributes=True))
    return card.due


def due_times(prefix: str = "") -> dict[str, datetime]:
    """When each question that has been answered is next due, the soonest first."""
    times = {key: memory.due for key, memory in _MEMORIES.read(prefix).sound.items()}
    return dict(sorted(times.items(), key=lambda item: item[1]))


def in_asking_order(keys: Iterable[str], now: datetime | None = None) -> list[str]:
    """Those that are due, then those never asked in the order given, then the soonest due."""
    times, moment = due_times(), _moment(now)
    return sorted(keys, key=lambda key: (times.get(key, moment), key not in times))


def _moment(now: datetime | None) -> datetime:
    return (now or datetime.now(UTC)).astimezone(UTC)
