"""The table in motion: what happened is shown at a pace, and stops for notices and questions."""

from collections.abc import Iterable
from itertools import zip_longest
from typing import ClassVar, TypeVar

from textual.message import Message

from holdem_tui.engine import choices
from holdem_tui.engine.actions import Action
from holdem_tui.engine.events import Acted, BoardDealt, HandEnded, HandStarted, Shown
from holdem_tui.engine.view import View
from holdem_tui.errors import HoldemError
from holdem_tui.history.logbook import logged
from holdem_tui.history.picture import acting_in
from holdem_tui.history.record import HandRecord
from holdem_tui.play.events import Event, Question, Turn
from holdem_tui.play.session import Session
from holdem_tui.tui.base import BaseScreen
from holdem_tui.tui.table.link import TableLink
from holdem_tui.tui.table.notices import banner_for, notice
from holdem_tui.tui.table.odds import all_in_odds
from holdem_tui.tui.table.pace import BEAT, seconds_for
from holdem_tui.tui.table.playback import HAND_EVENTS
from holdem_tui.tui.table.questions import dialog_for, knocked_out
from holdem_tui.tui.table.room import Batch, Room
from holdem_tui.tui.table.spans import button

T = TypeVar("T")
_LONGEST_SLIDE = 0.35


def now() -> float:
    """The clock that Textual stamps on keys as they arrive."""
    return Message().time


class TableFlow(TableLink):
    SHOWS_NOTICES: ClassVar[bool] = True
    ASKS_WHEN_OUT: ClassVar[bool] = True

    def __init__(self, session: Session, pace: str | None, records: Iterable[HandRecord]) -> None:
        super().__init__(session, records)
        self.pace = pace or ""
        self.is_paused = self.is_held = self.will_show = self._has_said_out = False
        # A game that is taken up again jumps to where it was left.
        self.is_skipping = session.game.state.has_started
        # Whether the person last asked to be away or back, by the hand in which they asked.
        self.away_requests: dict[int, bool] = {}

    def event_shown(self, event: Event) -> None:
        """For subclasses, as are the next three."""

    def turn_began(self, turn: Turn) -> None:
        if self.holdem.settings.bell:
            self.app.bell()

    def should_deal(self) -> bool:
        """Asked after each round. False holds the table until `wake` is called."""
        return True

    def game_over(self) -> None:
        self.close()

    def hands_played(self) -> Iterable[HandRecord]:
        """For the review, which reads them on another thread."""
        return list(self.playback.records)

    @property
    def is_stopped(self) -> bool:
        return self.is_paused or self.app.screen is not self or self.holdem.is_too_small

    def hold(self, heading: str = "PAUSED") -> None:
        """Stop where play stands, until space or p."""
        self.is_paused, self.is_skipping = True, False
        self.prompt.halt = (heading, button("space", "Go on"))
        self.prompt.repaint()

    def _preview(self, view: View, action: Action) -> None:
        """Show a decision at once: its event comes only after the opponents have had their say."""
        if self.playback.picture and view.legal:
            bet = view.bets[view.seat]
            totals = {"fold": bet, "check": bet, "call": view.legal.call}
            to = totals.get(action.kind, action.amount)
            acted = Acted(view.round, view.seat, action.kind, to, to - bet)
            after = self.playback.picture.after(acted)._replace(to_act=None)
            self.felt.show(after, slide=self._slide)

    @property
    def _slide(self) -> float:
        return min(BEAT[self.pace] * 0.6, _LONGEST_SLIDE)

    def swap_session(self, session: Session) -> None:
        self._stop_thinking()
        self.session, self.playback.room = session, Room.of(session)
        self.controls.escape()
        self.controls.turn = self._answer = self.prompt.halt = None
        self.is_skipping = True
        self.is_paused = self.is_finishing = self.is_held = self._has_said_out = False
        self._start_playing()

    def on_mount(self) -> None:
        self.header.pace = self.pace = self.pace or self.holdem.settings.pace
        self.redraw()
        self._start_playing()

    def _start_playing(self) -> None:
        self.run_worker(self._play, group="table", exclusive=True)  # type: ignore[arg-type]

    def on_resize(self) -> None:  # type: ignore[override]
        self.call_after_refresh(self.wake)

    async def _play(self) -> None:
        asked: Question | None = None
        while True:
            try:
                batch = await self._think()
            except HoldemError as error:
                # Most likely the save could not be written. The next step tries that again.
                self.holdem.show_error(error)
                await self._halt("STOPPED", "Try again")
                continue
            await self._show(batch)
            if batch.is_over:
                self.redraw()
                await self._until(lambda: not self.is_stopped)
                self.call_later(self.game_over)
                return
            if self._answer is not None and batch.pending is asked:
                # It was given while an errand was being run.
                continue
            asked, self._answer = batch.pending, None
            if asked:
                await self._ask(asked)
            else:
                await self._between_rounds()

    async def _show(self, batch: Batch) -> None:
        playback, events = self.playback, batch.events
        # The room changes as a round ends: showing that early would give away the hand.
        if isinstance(batch.pending, Turn) or not any(isinstance(e, HandEnded) for e in events):
            playback.room = batch.room
        news: list[Event] = []
        linger = 0.0
        for event, following in zip_longest(events, events[1:]):
            if isinstance(event, HandStarted) and playback.follows(event.setup):
                await self._announce(news)
            if not playback.take(event):
                continue
            if not isinstance(event, HAND_EVENTS):
                news.append(event)
                self.prompt.banner = banner_for(event) or self.prompt.banner
                self.event_shown(event)
            elif isinstance(event, HandEnded):
                # The result stays on show along with whatever follows from it.
                linger = self._place(event, following)
            else:
                await self._stay(self._place(event, following))
        playback.room, self.header.elapsed = batch.room, self.session.stopwatch
        await self._stay(linger)
        if not batch.is_over:
            await self._announce(news)

    def _place(self, event: Event, following: Event | None) -> float:
        """Bring the rest of the table into line with the picture. Returns how long to stay."""
        playback = self.playback
        assert playback.picture is not None
        picture = playback.picture = playback.picture._replace(to_act=acting_in(following))
        self.controls.follow(picture, now())
        if isinstance(event, HandEnded):
            own = picture.seats.get(picture.viewer or 0)
            has_folded = own and own.folded_in and picture.viewer not in picture.setup.absent
            self.is_skipping = self.is_skipping and bool(has_folded)
            if self.will_show:
                playback.show_own_cards()
            self.will_show, self.prompt.banner = False, ""
        self.event_shown(event)
        seconds = 0.0 if self._is_hurrying() else seconds_for(event, picture, self.pace)
        if isinstance(event, Shown | BoardDealt | HandStarted):
            self.felt.odds = all_in_odds(picture) if seconds else {}
        return seconds

    def _is_hurrying(self) -> bool:
        return self.is_skipping or self.is_finishing

    async def _stay(self, seconds: float) -> None:
        if seconds or self.is_stopped:
            self.redraw(slide=self._slide)
            await self._until(self._is_hurrying, seconds)
            await self._until(lambda: not self.is_stopped)

    async def _announce(self, news: list[Event]) -> None:
        playback, events = self.playback, news[:]
        news.clear()
        if not self.SHOWS_NOTICES or self.is_finishing or not events:
            return
        lines = list(playback.lines)
        if dialog := notice(events, lines, playback.room.person, playback.watched, self.look):
            self.is_skipping = False
            await self._open(dialog)

    async def _ask(self, question: Question) -> None:
        self.is_skipping = False
        if not isinstance(question, Turn):
            await self._choose(question)
            return
        is_new = question is not self.controls.turn
        if is_new:
            self._answer = self.controls.begin(question, now())
            if self._answer is not None:
                return
            if self.playback.picture:
                self.playback.picture = self.playback.picture._replace(to_act=question.view.seat)
        self.redraw()
        if is_new:
            self.turn_began(question)
        await self._until(lambda: self._answer is not None or self._has_news)
        if question.player not in self.session.people:
            self.controls.escape()
            self.controls.turn = self._answer = None
        elif isinstance(self._answer, Action):
            self._preview(question.view, self._answer)

    async def _choose(self, question: choices.Choice) -> None:
        while not self._has_news:
            reply = await self._open(dialog_for(question, self.playback))
            if reply is not None:
                self._answer = reply if isinstance(reply, str) else "yes" if reply else "no"
                return
            await self._halt("YOUR CHOICE", "Choose")

    async def _between_rounds(self) -> None:
        room = self.playback.room
        may_ask = self.SHOWS_NOTICES and self.ASKS_WHEN_OUT and not self._has_said_out
        if may_ask and room.is_out:
            self._has_said_out, self.is_skipping = True, False
            while (reply := await self._open(knocked_out(self.playback))) == "review":
                from holdem_tui.tui.learn.review_screen import ReviewScreen

                hands = map(logged, self.hands_played())
                await self._open(ReviewScreen(hands, room.person or "", room.rules))
            if reply == "leave":
                self.call_later(self.close)
                await self._until(lambda: False)
            if reply == "finish":
                self.finish_at_once()
        await self._until(lambda: not self.is_stopped)
        if not self.should_deal():
            self.is_held, self.is_skipping = True, False
            self.redraw()
            await self._until(self.should_deal)
            self.is_held = False

    def finish_at_once(self) -> None:
        self.is_finishing, self.is_paused = True, False
        self.prompt.halt = ("PLAYING OUT THE NIGHT", [])
        self.prompt.repaint()
        self.wake()

    async def _halt(self, heading: str, way_on: str) -> None:
        """Wait for space."""
        self.is_skipping = False
        self.prompt.halt = (heading, button("space", way_on) + button("escape", "Menu", "plain"))
        self.redraw()
        await self._until(lambda: self.is_skipping or self._has_news)
        self.prompt.halt, self.is_skipping = None, False

    async def _open(self, dialog: BaseScreen[T]) -> T | None:
        self.redraw()
        await self._until(lambda: not self.is_stopped)
        return await self.app.push_screen_wait(dialog)
