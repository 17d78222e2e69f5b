"""Slow work, off the thread that draws."""

import threading
from collections.abc import Callable
from functools import partial
from typing import Any

from textual.message import Message
from textual.message_pump import MessagePump


class Job:
    """Runs `work(job)` in a thread, then `done(result)` on the owner's.

    The thread is a daemon, so it never delays the exit, and nothing is called back once the job is
    cancelled. Long work watches `job.cancelled`, and may call `job.report(value)`.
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
        self._thread = threading.Thread(target=self._run, args=(work, done, failed), daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    def cancel(self) -> None:
        self.cancelled.set()

    def wait(self, seconds: float) -> None:
        self._thread.join(seconds)

    def report(self, value: object) -> None:
        if self._progress:
            self._call_back(partial(self._progress, value))

    def _run(
        self,
        work: Callable[["Job"], Any],
        done: Callable[[Any], object],
        failed: Callable[[Exception], object] | None,
    ) -> None:
        try:
            result = work(self)
        except Exception as error:
            self._call_back(partial(failed or _raise, error))
        else:
            self._call_back(partial(done, result))

    def _call_back(self, call: Callable[[], object]) -> None:
        if not self.cancelled.is_set():
            try:
                self._owner.post_message(Job.Callback(self, call))
            except RuntimeError:
                # The app's event loop closed while the work was going on.
                self.cancel()


def _raise(error: Exception) -> None:
    raise error
