"""A game's events as the log tells them to one viewer."""

from collections.abc import Iterable
from typing import cast, get_args

from holdem_tui.engine.events import HandEvent, HandStarted
from holdem_tui.history.narration.hand import HandNarrator
from holdem_tui.history.narration.line import Line
from holdem_tui.history.narration.voice import Voice

_HAND_EVENTS = frozenset(get_args(HandEvent))


class Narrator:
    """Feed it events in order. It calls `viewer` "you", and keeps from them the cards of others.

    With no viewer, it tells every card.
    """

    def __init__(self, viewer: str | None) -> None:
        self._voice = Voice(viewer)
        self._hand: HandNarrator | None = None

    def lines(self, event: object) -> list[Line]:
        if isinstance(event, HandStarted):
            self._hand = HandNarrator(event.setup, self._voice)
        if type(event) in _HAND_EVENTS:
            return self._hand.lines(cast(HandEvent, event)) if self._hand else []
        return []


def narrate(events: Iterable[object], viewer: str | None) -> list[Line]:
    narrator = Narrator(viewer)
    return [line for event in events for line in narrator.lines(event)]
