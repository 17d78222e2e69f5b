"""Slow work, off the thread that draws."""

import threading
import time
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue
from typing import Any

from textual.message import Message
from textual.message_pump import MessagePump

from holdem_tui.ai.model.interruption import Interrupted, interrupted_by
from holdem_tui.tui.shell.memory import give_back_freed_memory

# In seconds of work. A shorter job leaves too little memory behind to be worth giving back.
_LONG_JOB = 0.2


class Job:
    """Runs `work(job)` in a thread, then `done(result)` on the owner's.

    The thread is a daemon, so it never delays the exit, and nothing is called back once the job is
    cancelled. Long work may call `job.report(value)`. It is stopped by `stop_if_interrupted`, or
    else it watches `job.cancelled`.
    """

    class Callback(Message, bubble=False):
        def __init__(self, job: "Job", call: Callable[[], object]) -> None:
            super().__init__()
            self.job, self.call = job, call

    def __init__(
        self,
        owner: MessagePump,
        work: Callable[["Job"], Any],
        done: Callable[[Any], object],
        progress: Callable[[Any], object] | None = None,
        failed: Callable[[Exception], object] | None = None,
    ) -> None:
        self.cancelled = threading.Event()
        self._owner, self._progress = owner, progress
        self._work, self._done, self._failed = work, done, failed or _raise
        self._ended = threading.Event()
        _idle_thread().put(self)

    @property
    def is_running(self) -> bool:
        return not self._ended.is_set()

    def cancel(self) -> None:
        self.cancelled.set()

    def wait(self, seconds: float) -> None:
        self._ended.wait(seconds)

    def report(self, value: object) -> None:
        if self._progress:
            self._call_back(partial(self._progress, value))

    def _run(self, thread: "SimpleQueue[Job]") -> None:
        outcome: Callable[[], object]
        began = time.thread_time()
        try:
            with interrupted_by(self.cancelled):
                outcome = partial(self._done, self._work(self))
        except Interrupted:
            outcome = self.cancel
        except Exception as error:
            outcome = partial(self._failed, error)
        finally:
            self._ended.set()
        # Before the call, which may start the next job.
        _idle.append(thread)
        self._call_back(outcome)
        if time.thread_time() - began > _LONG_JOB:
            give_back_freed_memory()

    def _call_back(self, call: Callable[[], object]) -> None:
        if not self.cancelled.is_set():
            try:
                self._owner.post_message(Job.Callback(self, call))
            except RuntimeError:
                # The app's event loop closed while the work was going on.
                self.cancel()


def _raise(error: Exception) -> None:
    raise error


# A thread is used again and again, since each new one costs time and memory.
_idle: list[SimpleQueue[Job]] = []


def _idle_thread() -> SimpleQueue[Job]:
    if _idle:
        return _idle.pop()
    jobs: SimpleQueue[Job] = SimpleQueue()
    threading.Thread(target=_serve, args=(jobs,), daemon=True).start()
    return jobs


def _serve(jobs: SimpleQueue[Job]) -> None:
    while True:
        jobs.get()._run(jobs)
