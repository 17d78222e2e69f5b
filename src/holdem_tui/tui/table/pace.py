"""How long each event stays on show, and the waiting that this takes."""

import asyncio
import math
from collections.abc import Callable
from contextlib import suppress

from holdem_tui import chance
from holdem_tui.history.table_state import TableState
from holdem_tui.poker import events as e
from holdem_tui.poker.actions import DECISIONS
from holdem_tui.tui.table.controls import now
from holdem_tui.tui.table.spans import button
from holdem_tui.tui.table.view import TableView

# Seconds to a beat: about what an ordinary call takes, thought and all.
BEAT = {"slow": 1.2, "normal": 0.6, "fast": 0.25, "instant": 0.0}
_BEATS: dict[type, float] = {
    e.HandStarted: 0.3,
    e.StreetStarted: 0.5,
    e.CardsDealt: 0.15,
    e.Discarded: 1.3,
    e.Reshuffled: 4.0,
    e.BoardDealt: 1.5,
    e.Shown: 1.4,
    e.Mucked: 0.7,
    e.PotWon: 2.0,
    e.Returned: 0.5,
    e.SidePotsFormed: 2.0,
    e.Misdeal: 4.0,
    e.CardExposed: 4.0,
    e.DeckRanShort: 4.0,
}
# Beats of thought before an action with little at stake, and those that the hardest decision adds.
_THOUGHT = {"fold": 0.2, "check": 0.35, "call": 0.35, "bet": 0.6, "raise": 0.6}
_HARDEST_THOUGHT = 4.0
# A price of this many big blinds is as hard as one of a whole stack.
_DAUNTING_BLINDS = 40
# The share of that thought which is given in the first round, and to a first look that is folded.
_EARLY, _FIRST_LOOK = 0.5, 0.15
# How far a player's own tempo, and then each decision, strays from the usual: up to this factor.
_TEMPO, _WHIM = 1.25, 1.5
# A hand that the person has folded goes by faster.
_ONCE_FOLDED = 0.6
# Even at instant pace, the person sees how a pot that they played for came out.
_MIN_FOR_OWN_SHOWDOWN = 2.0
_MIN_FOR_OWN_POT = 0.6
_MIN_FOR_ONLOOKER = 0.1
# Long enough to come back before the blinds have eaten the stack.
_MIN_WHILE_AWAY = 1.5
_BEATS_TO_SLIDE = 0.6
_LONGEST_SLIDE = 0.35


class Pacer:
    """Pauses, skips and waits. `is_hidden` says whether the table is out of sight."""

    def __init__(self, view: TableView, is_hidden: Callable[[], bool]) -> None:
        self._view, self._is_hidden = view, is_hidden
        self.is_paused = self.is_skipping = False
        self._woken = asyncio.Event()

    @property
    def is_stopped(self) -> bool:
        return self.is_paused or self._is_hidden()

    @property
    def slide_seconds(self) -> float:
        return min(BEAT[self._view.playback.pace] * _BEATS_TO_SLIDE, _LONGEST_SLIDE)

    def pause(self, heading: str = "PAUSED") -> None:
        """Stop where play stands, until `resume`."""
        self.is_paused, self.is_skipping = True, False
        self._view.show_halt(heading, button("space", "Go on"))

    def resume(self) -> None:
        """Go on after a pause, or after a hold between hands."""
        self.is_paused, self._view.action_bar.halt = False, None
        self._view.controls.guard.unsettle(now())
        self._view.show_controls()
        self.wake()

    def skip(self) -> None:
        self.is_skipping = True
        self.wake()

    def wake(self) -> None:
        """Make `until` test its condition again."""
        self._woken.set()

    async def until(self, condition: Callable[[], bool], seconds: float | None = None) -> None:
        """Wait for `condition`, but no longer than `seconds`."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    self._woken.clear()
                    await self._woken.wait()

    async def until_running(self) -> None:
        await self.until(lambda: not self.is_stopped)


def seconds_for(event: object, table: TableState, pace: str) -> float:
    """`table` is as it stands after the event."""
    own = table.seats.get(table.viewer or 0)
    if isinstance(event, e.HandEnded):
        is_showdown = table.street == "Showdown"
        seconds = BEAT[pace] * (3.5 if is_showdown else 0.5)
        if own is None:
            return max(seconds, _MIN_FOR_ONLOOKER)
        if not own.dealt_in or table.viewer in table.setup.absent:
            return max(seconds, _MIN_WHILE_AWAY)
        if own.folded_in:
            return seconds
        return max(seconds, _MIN_FOR_OWN_SHOWDOWN if is_showdown else _MIN_FOR_OWN_POT)
    beats = _BEATS.get(type(event), 0.0)
    if isinstance(event, e.Acted):
        beats = 0.45 if event.do in DECISIONS and event.do != "fold" else 0.3
    elif isinstance(event, e.StreetStarted) and event.round == 1:
        beats = 0.0
    elif isinstance(event, e.BoardDealt) and any(seat.shown for seat in table.seats.values()):
        beats = 3.0
    return beats * _beat(table, pace)


def thinking_seconds(event: object, table: TableState, pace: str, seed: int) -> float:
    """How long an opponent takes over a decision. `table` is as it stands before it.

    No card is read, so the time is no tell: it says no more than the action does.
    """
    if not isinstance(event, e.Acted) or event.do not in DECISIONS:
        return 0.0
    setup, seat = table.setup, table.seats[event.seat]
    if event.seat in setup.absent:
        return 0.0
    at_stake = max(event.added, table.price - seat.bet)
    hardness = min(1, at_stake / min(seat.stack, _DAUNTING_BLINDS * setup.big_blind))
    if event.do == "fold" and event.round == 1 and seat.did not in DECISIONS:
        hardness *= _FIRST_LOOK
    lateness = (event.round - 1) / max(1, len(table.game.streets) - 1)
    hardness *= _EARLY + (1 - _EARLY) * lateness
    beats = _THOUGHT[event.do] + _HARDEST_THOUGHT * hardness
    turn = (setup.table, setup.number, event.round, event.seat, table.pot)
    beats *= _stray(_TEMPO, seed, "tempo", seat.name) * _stray(_WHIM, seed, "thought", *turn)
    return beats * _beat(table, pace)


def _stray(most: float, seed: int, *purpose: chance.Purpose) -> float:
    return math.pow(most, 2 * chance.uniform(seed, *purpose) - 1)


def _beat(table: TableState, pace: str) -> float:
    own = table.seats.get(table.viewer or 0)
    return BEAT[pace] * (_ONCE_FOLDED if own and own.folded_in else 1.0)
