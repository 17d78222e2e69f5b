"""Answers given at the table go into the person's schedule, so that their misses come back."""

from collections.abc import Mapping
from typing import Any

from textual.screen import Screen

from holdem_tui.errors import HoldemError
from holdem_tui.learn.tasks.task import schedule_key
from holdem_tui.rules.schema.ruleset import Ruleset


def keep_answers(host: Screen[Any], rules: Ruleset, answers: Mapping[Any, bool]) -> None:
    """Whether each skill or foul was answered rightly. A failure is told, and play goes on."""
    from holdem_tui.coach.progress.schedule import note_answer  # slow to import

    try:
        for topic, is_right in answers.items():
            note_answer(schedule_key(rules, topic), is_right=is_right)
    except HoldemError as error:
        say_not_kept(host, error)


def say_not_kept(host: Screen[Any], error: HoldemError) -> None:
    host.notify(f"Your progress is not being kept. {error.message}", markup=False)
