"""Send random keys, clicks and resizes to the app's screens, and fail at the first crash.

python scripts/monkey.py [--events 10000] [--seed N] [ROUTE ...]

A route is a way in from the home screen. The monkey wanders from there, and is brought back now
and then. The report counts the events that each kind of screen received.
"""

import argparse
import asyncio
import os
import random
import string
import sys
import tempfile
import traceback
from collections import Counter
from contextlib import chdir
from pathlib import Path
from unittest.mock import patch

from textual import events
from textual.geometry import Size

from holdem_tui.tui.app import HoldemApp
from holdem_tui.tui.home import DOORS, HomeScreen
from holdem_tui.tui.settings import Settings
from holdem_tui.tui.table.key_guard import KeyGuard

# A few all-ins, and then whatever is asked, reach the end of a game.
_GO_BROKE = ["space", "a", "enter", "c", "enter"] * 40
ROUTES = {
    "home": [],
    **{door.label.lower().replace(" ", "-"): [door.key] for door in DOORS},
    "tournament-table": ["t", "s", "enter"],
    "season-standings": ["s", "s"],
    "cash-table": ["g", "s"],
    "night-results": ["t", "down", "down", "enter", "2", "enter", "s", *_GO_BROKE],
    "cash-results": ["g", "s", "enter", "m", "2", *["space", "f", "f"] * 10],
}
KEYS = [
    *string.ascii_lowercase,
    *string.digits,
    *"?+-.,%$[]/=é李",
    *["enter", "space", "down"] * 7,
    *["up", "left", "right", "tab"] * 3,
    *["shift+tab", "backspace", "delete", "home", "end", "pageup", "pagedown", "f1", "ctrl+p"],
]
SIZES = [(80, 24), (80, 24), (120, 40), (200, 60), (81, 59), (199, 24), (116, 36)]
TOO_SMALL = [(79, 24), (40, 10), (1, 1)]
EVENTS_A_VISIT = 250
LONGEST_STALL = 120


class Monkey:
    def __init__(self, app, seed):
        self.app, self.random = app, random.Random(seed)
        self.received = Counter()

    async def visit(self, route, count):
        while not isinstance(self.app.screen, HomeScreen):
            await (self.app.pop_screen() if self.app.screen.is_mounted else self.settle())
        for key in route:
            if type(self.app.screen).__name__.endswith("Results"):
                break
            self.app.simulate_key(key)
            await self.settle()
            await asyncio.sleep(0.02)
        for _ in range(count):
            screen = type(self.app.screen).__name__
            self.received[screen] += 1
            # Leaving a well-worn screen sooner spreads the events more evenly.
            usual = self.received.total() / len(self.received)
            await self.meddle(is_bored=self.received[screen] > 2 * usual)
            # Most events are left to pile up, as a fast typist's do.
            if self.random.random() < 0.4:
                await self.settle()
        await self.settle()

    async def meddle(self, is_bored):
        roll = self.random.random()
        if roll < 0.01:
            if roll < 0.003:
                await self.resize(self.random.choice(TOO_SMALL))
            await self.resize(self.random.choice(SIZES))
        elif roll < 0.2:
            x, y = (self.random.randrange(side) for side in self.app.size)
            scroll = self.random.choice([events.MouseScrollUp, events.MouseScrollDown])
            for kind in [events.MouseDown, events.MouseUp] if roll < 0.17 else [scroll]:
                self.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False))
        else:
            key = "escape" if roll > (0.85 if is_bored else 0.99) else self.random.choice(KEYS)
            self.app.post_message(events.Key(key, " " if key == "space" else None))

    async def resize(self, size):
        self.app._driver._size = Size(*size)
        self.app.post_message(events.Resize(Size(*size), Size(*size)))
        await self.settle()

    async def settle(self):
        """Wait until the app has handled what it was sent. Raises what crashed it, if anything."""
        handled = asyncio.Event()
        self.app.call_later(handled.set)
        async with asyncio.timeout(LONGEST_STALL):
            while not (handled.is_set() or self.app._exception):
                await asyncio.sleep(0.001)
        if self.app._exception:
            raise self.app._exception


async def run(routes, count, seed):
    """Returns the events that each kind of screen received. HOLDEM_HOME says where it writes."""
    app = HoldemApp(settings=Settings(pace="instant"))
    with (
        # It would otherwise quit, and have most of its play ignored as hasty.
        patch.object(HoldemApp, "action_quit", lambda _: None),
        patch.multiple(KeyGuard, SETTLING=0, FIRST_REPEAT=0),
    ):
        async with app.run_test(size=SIZES[0]) as pilot:
            await pilot.pause()
            monkey = Monkey(app, f"{seed} {routes}")
            for route in routes:
                for done in range(0, count, EVENTS_A_VISIT):
                    await monkey.visit(ROUTES[route], min(count - done, EVENTS_A_VISIT))
    return monkey.received


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("routes", nargs="*", metavar="ROUTE", help=", ".join(ROUTES))
    parser.add_argument("--events", type=int, default=10_000, help="for each route")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if unknown := set(arguments.routes) - set(ROUTES):
        parser.error(f"no such route: {', '.join(unknown)}")
    received, crashes = Counter(), 0
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
        for route in arguments.routes or ROUTES:
            os.environ["HOLDEM_HOME"] = str(Path(folder, route))
            try:
                received += asyncio.run(run([route], arguments.events, arguments.seed))
                print(f"{route}: no crash", flush=True)
            except Exception:
                crashes += 1
                print(f"{route}: CRASHED\n{traceback.format_exc()}", flush=True)
    for screen, count in received.most_common():
        print(f"{count:8,}  {screen}")
    sys.exit(1 if crashes else 0)


if __name__ == "__main__":
    main()
