"""Runs a session on a worker thread, so that the screen responds while opponents think."""

import asyncio
import copy
import threading
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from holdem_tui.errors import HoldemError
from holdem_tui.league.tournament.state import Night
from holdem_tui.play.events import Answer, Event, Question, Thinking
from holdem_tui.play.session import Session
from holdem_tui.tui.shell.jobs import Job
from holdem_tui.tui.table.cash import CashPresenter
from holdem_tui.tui.table.playback import Presenter
from holdem_tui.tui.table.tournament import TournamentPresenter

_LONGEST_WAIT_TO_CANCEL = 5.0
# A batch that takes longer than this is shown as far as it has got.
_PATIENCE = 0.1


def presenter_for(session: Session) -> Presenter:
    """A snapshot of the game as it stands. Only here does the table ask which kind it is."""
    state = copy.deepcopy(session.game.state)
    if isinstance(state, Night):
        return TournamentPresenter(session.rules, session.person, state)
    return CashPresenter(session.rules, session.person, state)


class Batch(NamedTuple):
    """What one `Session.advance` produced, less any events that were shown while it ran."""

    events: list[Event]
    pending: Question | None
    is_over: bool
    game: Presenter


class SessionRunner:
    """Lets one thread at a time use the session. `wake` is called when it can advance again."""

    def __init__(
        self,
        session: Session,
        start_job: Callable[..., Job],
        wake: Callable[[], None],
        show_error: Callable[[HoldemError], None],
    ) -> None:
        self.session = session
        # The person's answer, until the next `advance` applies it.
        self.answer: Answer | None = None
        # `with_session` has run since the last `advance`, so there may be new events.
        self.has_changed = False
        # Play on to the end, reporting each round as progress.
        self.is_finishing = False
        # Clear while the worker thread is playing, which other threads would slow.
        self.is_resting = threading.Event()
        self.is_resting.set()
        self._start_job, self._wake, self._show_error = start_job, wake, show_error
        self._job: Job | None = None
        self._deferred: list[Callable[[Session], object]] = []
        # How many events of the coming batch have been shown already.
        self._shown_early = 0

    @property
    def is_busy(self) -> bool:
        """Whether the worker thread has the session."""
        return self._job is not None

    def submit(self, answer: Answer) -> None:
        """Answer the pending question."""
        self.answer = answer
        self._wake()

    def with_session(self, call: Callable[[Session], object]) -> None:
        """Call `call(session)` now, or as soon as the worker thread is done with it."""
        if self._job:
            self._deferred.append(call)
            return
        self.has_changed = True
        self._wake()
        call(self.session)

    async def advance(
        self, progress: Callable[[Batch], None], show_early: Callable[[Thinking], Awaitable[bool]]
    ) -> Batch:
        """Play on until the person must decide or the round ends.

        While an opponent thinks for long, `show_early` is offered the events so far, and says
        whether it took them.
        """
        result: asyncio.Future[Batch] = asyncio.get_running_loop().create_future()
        answer, self.answer, self.has_changed = self.answer, None, False
        work = partial(self._work, self.session, answer)
        self._job = job = self._start_job(
            work,
            result.set_result,
            progress=lambda batch: progress(self._unshown(batch)),
            failed=result.set_exception,
        )
        try:
            while not (await asyncio.wait([result], timeout=_PATIENCE))[0]:
                await self._offer(show_early)
            return self._unshown(result.result())
        finally:
            if result.done() and self._job is job:
                self._job = None
                self._run_deferred()

    def cancel(self) -> None:
        """Take the session back from the worker thread, and drop any deferred calls."""
        if self._job:
            self._job.cancel()
            self._job.wait(_LONGEST_WAIT_TO_CANCEL)
        self._job, self._deferred, self._shown_early = None, [], 0

    def close(self) -> None:
        """Cancel, but apply an answer that was already given, so that it is saved."""
        self.cancel()
        if self.answer is not None and self.session.pending:
            answer, self.answer = self.answer, None
            self.session.answer(answer)

    def reset(self, session: Session) -> None:
        self.cancel()
        self.session, self.answer, self.is_finishing = session, None, False

    async def _offer(self, show_early: Callable[[Thinking], Awaitable[bool]]) -> None:
        thinking = None if self.is_finishing else self.session.thinking
        if thinking is None or not (fresh := thinking.events[self._shown_early :]):
            return
        # Counted first: a night that is finished meanwhile reports its batch at any moment.
        self._shown_early += len(fresh)
        if not await show_early(thinking._replace(events=fresh)):
            self._shown_early -= len(fresh)

    def _unshown(self, batch: Batch) -> Batch:
        shown, self._shown_early = self._shown_early, 0
        return batch._replace(events=batch.events[shown:])

    def _work(self, session: Session, answer: Answer | None, job: Job) -> Batch:
        self.is_resting.clear()
        try:
            return self._play(session, answer, job)
        finally:
            self.is_resting.set()

    def _play(self, session: Session, answer: Answer | None, job: Job) -> Batch:
        if answer is not None:
            session.answer(answer)
        while True:
            events = session.advance(job.cancelled)
            batch = Batch(events, session.pending, session.is_over, presenter_for(session))
            if not self.is_finishing or batch.is_over or batch.pending or job.cancelled.is_set():
                return batch
            job.report(batch)

    def _run_deferred(self) -> None:
        calls, self._deferred = self._deferred, []
        for call in calls:
            try:
                self.with_session(call)
            except HoldemError as error:
                self._show_error(error)
