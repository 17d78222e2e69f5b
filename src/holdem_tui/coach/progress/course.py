"""The lessons that the person has finished, and their quiz score."""

import tomllib
from typing import Literal

import tomlkit
from pydantic import Field

from holdem_tui import paths
from holdem_tui.errors import HoldemError
from holdem_tui.files import read_text, write_whole
from holdem_tui.rules.schema.fields import Section


class Progress(Section):
    version: Literal[1] = 1
    lessons: tuple[str, ...] = ()
    quiz_asked: int = Field(default=0, ge=0)
    quiz_right: int = Field(default=0, ge=0)


def load_progress() -> Progress:
    path = paths.progress_file()
    if not path.exists():
        return Progress()
    try:
        return Progress.model_validate(tomllib.loads(read_text(path)))
    except (ValueError, RecursionError):
        raise HoldemError(
            f"{path} is damaged, or from a newer version of the game. Your progress starts "
            "afresh, and that file will be kept as progress.old.",
            title="Cannot read your progress",
        ) from None


def finish_lesson(lesson: str) -> None:
    progress = _loaded_or_fresh()
    _save(progress.model_copy(update={"lessons": (*dict.fromkeys((*progress.lessons, lesson)),)}))


def count_answer(*, is_right: bool) -> None:
    progress = _loaded_or_fresh()
    counts = {"quiz_asked": progress.quiz_asked + 1, "quiz_right": progress.quiz_right + is_right}
    _save(progress.model_copy(update=counts))


def _loaded_or_fresh() -> Progress:
    """A file that cannot be read is set aside, not overwritten."""
    try:
        return load_progress()
    except HoldemError:
        path = paths.progress_file()
        try:
            path.replace(path.with_suffix(".old"))
        except OSError as error:
            raise HoldemError(f"{path}: {error.strerror}.", title="Progress not saved") from None
        return Progress()


def _save(progress: Progress) -> None:
    write_whole(paths.progress_file(), tomlkit.dumps(progress.model_dump(mode="json")))
