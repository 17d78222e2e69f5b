"""The table's link to its session, which is only ever used by one thread at a time."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any

from holdem_tui.errors import HoldemError
from holdem_tui.history.record import HandRecord
from holdem_tui.play.events import Answer
from holdem_tui.play.session import Session
from holdem_tui.tui.jobs import Job
from holdem_tui.tui.table.layout import TableLayout
from holdem_tui.tui.table.room import Batch, Room, advance

_LONGEST_WAIT_TO_LEAVE = 5.0


class TableLink(TableLayout):
    def __init__(self, session: Session, records: Iterable[HandRecord]) -> None:
        super().__init__(Room.of(session), records)
        self.session = session
        # Play on to the end with nothing shown.
        self.is_finishing = False
        self._answer: Answer | None = None
        # An errand has been run, so the session may have new events or a new question.
        self._has_news = False
        self._errands: list[Callable[[Session], object]] = []
        self._thinking: Job | None = None
        self._woken = asyncio.Event()

    def wake(self) -> None:
        self._woken.set()

    def give(self, answer: Answer) -> None:
        self._answer = answer
        self.wake()

    def with_session(self, errand: Callable[[Session], object]) -> None:
        """Call `errand` as soon as no opponent is thinking."""
        if self._thinking:
            self._errands.append(errand)
            return
        self._has_news = True
        self.wake()
        errand(self.session)

    def close(self, result: None = None) -> None:
        if self.app.screen is self:
            self.before_quit()
        super().close()

    def before_quit(self) -> None:
        self.workers.cancel_group(self, "table")
        self._stop_thinking()
        if self._answer is not None and self.session.pending:
            answer, self._answer = self._answer, None
            self.session.answer(answer)

    def _stop_thinking(self) -> None:
        if self._thinking:
            self._thinking.cancel()
            self._thinking.wait(_LONGEST_WAIT_TO_LEAVE)
        self._thinking, self._errands = None, []

    async def _think(self) -> Batch:
        result: asyncio.Future[Batch] = asyncio.get_running_loop().create_future()
        answer, self._answer, self._has_news = self._answer, None, False
        work = partial(self._advance, self.session, answer)
        self._thinking = self.start_job(
            work, result.set_result, progress=self._show_progress, failed=result.set_exception
        )
        try:
            return await asyncio.shield(result)
        finally:
            if result.done():
                self._thinking, errands, self._errands = None, self._errands, []
                for errand in errands:
                    try:
                        self.with_session(errand)
                    except HoldemError as error:
                        self.holdem.show_error(error)

    def _advance(self, session: Session, answer: Answer | None, job: Job) -> Batch:
        """On the opponents' thread."""
        batch = advance(session, answer)
        while self.is_finishing and not (batch.is_over or batch.pending or job.cancelled.is_set()):
            job.report(batch)
            batch = advance(session, None)
        return batch

    def _show_progress(self, batch: Batch) -> None:
        self.playback.pass_over(batch.events)
        self.playback.room = batch.room
        self.redraw()

    async def _until(self, condition: Callable[[], Any], seconds: float | None = None) -> None:
        """`condition` is asked again at each `wake`."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while not condition():
                    self._woken.clear()
                    await self._woken.wait()
