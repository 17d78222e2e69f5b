"""Driving the app in tests: wait for a condition, never for a time."""

import asyncio
import time
from contextlib import asynccontextmanager

from holdem_tui.tui.app import HoldemApp
from holdem_tui.tui.settings import Settings

PATIENCE = 60


@asynccontextmanager
async def running(start=None, size=(80, 24), **settings):
    """The app on the screen that `start` makes, at instant pace and with no motion."""
    app = HoldemApp(start, Settings(**{"pace": "instant", "motion": False, **settings}))
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        yield pilot


def screen_text(app):
    """What the terminal shows."""
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


async def until(pilot, condition):
    """Wait for some text to be on the screen, or for a function to return something true."""
    deadline = time.monotonic() + PATIENCE
    check = (
        (lambda: condition in screen_text(pilot.app)) if isinstance(condition, str) else condition
    )
    while not (found := check()):
        if pilot.app._exception:
            raise pilot.app._exception
        assert time.monotonic() < deadline, f"no {condition!r} on\n{screen_text(pilot.app)}"
        await asyncio.sleep(0.01)
    return found
