"""Stopping a long think from another thread, with nothing decided and nothing spoiled."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event

_signal: ContextVar[Event | None] = ContextVar("signal", default=None)
_way_is_clear: ContextVar[Event | None] = ContextVar("way_is_clear", default=None)
# In seconds. A think that gives way still creeps on, since it may hold a lock that the other needs.
_LONGEST_WAIT = 0.05


class Interrupted(BaseException):
    """Like `KeyboardInterrupt`, it passes the handlers that catch a player's faults."""


@contextmanager
def interrupted_by(signal: Event | None) -> Iterator[None]:
    token = _signal.set(signal)
    try:
        yield
    finally:
        _signal.reset(token)


@contextmanager
def giving_way(is_clear: Event) -> Iterator[None]:
    """Wherever the think could be stopped, it waits while this is not set."""
    token = _way_is_clear.set(is_clear)
    try:
        yield
    finally:
        _way_is_clear.reset(token)


def stop_if_interrupted() -> None:
    if (is_clear := _way_is_clear.get()) is not None:
        is_clear.wait(_LONGEST_WAIT)
    if (signal := _signal.get()) is not None and signal.is_set():
        raise Interrupted
