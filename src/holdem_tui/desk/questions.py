"""What the desk cannot know. An entry that needs an answer stops, and is made again with it."""

from typing import NamedTuple

YES_OR_NO = ("yes", "no")


class Question(NamedTuple):
    """It is answered with the index of one of its `options`."""

    title: str
    text: str
    options: tuple[str, ...] = YES_OR_NO


class Unanswered(Exception):
    """The desk that raised it is half changed, and must be thrown away."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.title)
        self.question = question


class Declined(Exception):
    """The host has thought better of the entry."""
