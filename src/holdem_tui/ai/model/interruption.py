"""Stopping a long think from another thread, with nothing decided and nothing spoiled."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event

_signal: ContextVar[Event | None] = ContextVar("signal", default=None)


class Interrupted(BaseException):
    """Like `KeyboardInterrupt`, it passes the handlers that catch a player's faults."""


@contextmanager
def interrupted_by(signal: Event | None) -> Iterator[None]:
    token = _signal.set(signal)
    try:
        yield
    finally:
        _signal.reset(token)


def stop_if_interrupted() -> None:
    if (signal := _signal.get()) is not None and signal.is_set():
        raise Interrupted
