"""The lessons: staged hands, and what is said as they are played."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Literal

from holdem_tui.errors import HoldemError
from holdem_tui.learn.tasks.task import Skill
from holdem_tui.rules.schema.fields import Section
from holdem_tui.text import listed, suggestion

# What `holdem learn` can start, besides a lesson.
DRILLS = ("first-night", "deal", "pots")
_COURSE = Path(__file__).with_name("course.toml")


class Cue(Section):
    on: str
    say: str
    hand: int | None = None
    round: int | None = None
    topic: str | None = None
    where: dict[str, bool | int | str] = {}
    is_point: bool = False


class Stage(Section):
    situation: str
    cues: tuple[Cue, ...]
    closing: str
    missed: str = ""
    asks: tuple[Skill, ...] = ()
    your_moves: Literal["fold", "call"] | None = None
    first_night: dict[str, bool | str] | None = None

    @property
    def path(self) -> Path:
        return _COURSE.with_suffix("") / f"{self.situation}.toml"


class Lesson(Section):
    id: str
    title: str
    summary: str
    scenes: tuple[Stage, ...]


@cache
def lessons() -> tuple[Lesson, ...]:
    """The course, in order."""
    course = tomllib.loads(_COURSE.read_text(encoding="utf-8"))
    return tuple(map(Lesson.model_validate, course["lessons"]))


def lesson_named(name: str) -> Lesson:
    """By its id, or its number in the course."""
    known = {lesson.id: lesson for lesson in lessons()}
    numbered = {str(number): lesson for number, lesson in enumerate(lessons(), 1)}
    if lesson := (known | numbered).get(name.strip().lower()):
        return lesson
    raise HoldemError(
        f"There is no lesson called {name[:40]!r}.{suggestion(name, [*known, *DRILLS])} "
        f"The lessons are {listed(list(known))}. There are also {listed(DRILLS)}.",
        title="Unknown lesson",
    )
