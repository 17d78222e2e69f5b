"""Send random keys, clicks and resizes to each of the app's screens, and report every crash.

python scripts/monkey.py [--events 10000] [--seed N] [SCREEN ...]

An event counts for the screen that the app hands it to. They come in bursts, as a fast typist's do,
and the screen is laid out and drawn after each. When the monkey strays it meddles a little where it
has landed, and goes back. Opening a screen is slow, so a key that led away is pressed less often.
"""

import argparse
import asyncio
import gc
import os
import shutil
import string
import sys
import tempfile
import time
import traceback
from collections import Counter, defaultdict
from contextlib import chdir
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

from screen_ways import WAYS, Stock, make_screen, name_of, screen_classes, screens_with_no_way
from textual import events
from textual.geometry import Size
from textual.keys import _character_to_key

from holdem_tui.tui.app import HoldemApp
from holdem_tui.tui.shell.dialogs import Dialog
from holdem_tui.tui.shell.settings import Settings
from holdem_tui.tui.table.controls import KeyGuard

# How often each is drawn, against the others.
MOVES = {
    **dict.fromkeys([*string.ascii_lowercase, *string.digits, *"?+-.,%$[]/=>!é李"], 1),
    **dict.fromkeys(["shift+tab", "backspace", "delete", "home", "end", "pageup", "pagedown"], 1),
    **dict.fromkeys(["f1", "ctrl+p", "escape"], 1),
    **dict.fromkeys(["up", "left", "right", "tab"], 2),
    **dict.fromkeys(["enter", " ", "down"], 4),
    "click": 14,
    "scroll": 3,
    "resize": 1,
}
RAREST = 1 / 16
SIZES = [(80, 24)] * 10 + [(120, 40), (200, 60), (81, 59), (199, 24), (116, 36)]
TOO_SMALL = [(79, 24), (40, 10), (1, 1)]
BURSTS = [1, 2, 4, 8, 12, 20]
EVENTS_A_VISIT = 1000
MOST_CRASHES = 3
PATIENCE, LONGEST_STALL = 1, 120


class CountingApp(HoldemApp):
    def __init__(self, settings, received):
        super().__init__(settings=settings)
        self.received = received

    async def on_event(self, event):
        # A key comes by again on its way back up, and is counted only the first time.
        is_random = vars(event).pop("is_random", False)
        if is_random and self.screen.is_mounted and not self.is_too_small:
            self.received[name_of(self.screen)] += 1
        await super().on_event(event)

    def action_quit(self):
        """The monkey may not leave."""


class Monkey:
    def __init__(self, stock, names, events):
        self.stock, self.classes = stock, screen_classes()
        self.names, self.events = names, events
        self.received = Counter()
        # For each screen, how much rarer than usual each move has become.
        self.shyness = defaultdict(lambda: dict.fromkeys(MOVES, 1.0))

    async def visit(self, name, seed):
        """Meddle with one screen in a new app. Raises what crashed the app, if anything did."""
        self.random = self.stock.random = random = Random(seed)
        settings = Settings(
            pace=random.choice(["instant", "instant", "fast"]),
            coach=True,
            deal=random.random() < 0.3,
            manners=random.random() < 0.5,
            ascii=random.random() < 0.1,
            colour=random.random() < 0.9,
        )
        self.app, self.start = CountingApp(settings, self.received), None
        enough = min(self.received[name] + EVENTS_A_VISIT, self.events)
        async with self.app.run_test(size=SIZES[0]):
            await self.settle()
            while self.received[name] < enough:
                screen = await self.enter(name)
                while screen in self.app.screen_stack and self.received[name] < enough:
                    await self.leave_all_above(screen)
                    await self.meddle()
                    await self.wander(screen)

    async def enter(self, name):
        way = WAYS[name]
        if way.keys and self.start in self.app.screen_stack:
            await self.follow(way.keys, name)
        async with asyncio.timeout(LONGEST_STALL):
            while not self.opened(name):
                await self.leave_all_above(self.app.screen_stack[1])
                self.start = make_screen(self.classes[way.start or name], way.arguments(self.stock))
                self.app.call_later(self.app.push_screen, self.start)
                await self.until(lambda: self.start.is_mounted, LONGEST_STALL)
                await self.follow(way.keys, name)
        return self.opened(name)

    async def follow(self, keys, name):
        """Each key opens a screen. A game may interrupt, and then the way has to be tried anew."""
        if keys and not self.opened(name):
            await self.leave_all_above(self.start)
            for key in keys.split():
                before = self.app.screen
                self.app.simulate_key(key)
                await self.until(lambda before=before: self.app.screen is not before, PATIENCE)
        await self.until(lambda: self.opened(name), 0 if keys else PATIENCE)

    async def until(self, condition, seconds):
        deadline = time.monotonic() + seconds
        await self.settle()
        while not condition() and time.monotonic() < deadline:
            await self.settle()

    def opened(self, name):
        return next((s for s in self.app.screen_stack if name_of(s) == name), None)

    async def wander(self, origin):
        """Stay longer on a screen that is still short of events."""
        while self.app.screen is not origin and origin in self.app.screen_stack:
            name = name_of(self.app.screen)
            is_short = name in self.names and self.received[name] < self.events
            if self.random.random() > (0.9 if is_short else 0.25):
                return
            await self.meddle()

    async def leave_all_above(self, screen):
        async with asyncio.timeout(LONGEST_STALL):
            while screen in self.app.screen_stack[:-1]:
                top = self.app.screen
                top.call_later(top.action_back if isinstance(top, Dialog) else top.close)
                await self.settle()

    async def meddle(self):
        screen, random = self.app.screen, self.random
        shyness = self.shyness[name_of(screen)]
        weights = [weight * shyness[move] for move, weight in MOVES.items()]
        moves = random.choices(list(MOVES), weights, k=random.choice(BURSTS))
        for move in moves:
            await self.make(move)
        await self.settle()
        has_strayed = self.app.screen is not screen
        for move in set(moves) - {"resize"}:
            shyness[move] = min(max(shyness[move] * (0.5 if has_strayed else 2), RAREST), 1)

    async def make(self, move):
        random = self.random
        if move == "resize":
            if random.random() < 0.2:
                self.resize(random.choice(TOO_SMALL))
                await self.settle()
            self.resize(random.choice(SIZES))
        elif move in ("click", "scroll"):
            x, y = (random.randrange(side) for side in self.app._driver._size)
            at = (None, x, y, 0, 0, 1, False, False, False)
            if move == "click":
                self.app.post_message(events.MouseDown(*at))
                self.send(events.MouseUp(*at))
            else:
                self.send(random.choice([events.MouseScrollUp, events.MouseScrollDown])(*at))
        elif len(move) == 1:
            self.send(events.Key(_character_to_key(move), move))
        else:
            self.send(events.Key(move, None))

    def resize(self, size):
        self.app._driver._size = Size(*size)
        self.send(events.Resize(Size(*size), Size(*size)))

    def send(self, event):
        event.is_random = True
        self.app.post_message(event)

    async def settle(self):
        """Wait until what was sent has been handled, and the screen on top has been drawn."""
        app, screen = self.app, None
        async with asyncio.timeout(LONGEST_STALL):
            while screen is not app.screen:
                screen, drawn = app.screen, asyncio.Event()
                app.call_later(screen.call_after_refresh, drawn.set)
                while screen is app.screen and not (drawn.is_set() or app._exception):
                    await asyncio.sleep(0.0005)
                if app._exception:
                    raise app._exception


def run(names, count, seed, say=print):
    """Returns the events that each screen received, and the crashes. It works in this folder."""
    stock, home, crashes = Path("stock").resolve(), Path("home").resolve(), []
    with (
        # The file picker starts in the user's home.
        patch.dict(os.environ, HOLDEM_HOME=str(stock), HOME=str(Path.cwd())),
        # Most of its play would otherwise be ignored as hasty.
        patch.multiple(KeyGuard, SETTLING=0, FIRST_REPEAT=0),
        patch("textual.screen.UPDATE_PERIOD", 0.003),
        patch("holdem_tui.simulation.workers.cores", lambda: 1),
    ):
        monkey = Monkey(Stock(), names, count)
        os.environ["HOLDEM_HOME"] = str(home)
        for name in names:
            began, visits, before = time.process_time(), 0, len(crashes)
            while monkey.received[name] < count and len(crashes) < before + MOST_CRASHES:
                visits += 1
                shutil.rmtree(home, ignore_errors=True)
                shutil.copytree(stock, home, dirs_exist_ok=True)
                try:
                    asyncio.run(monkey.visit(name, f"{seed} {name} {visits}"))
                except Exception as error:
                    crashes.append(error)
                    say(f"{name}: CRASHED\n{traceback.format_exc()}")
            say(f"{name}: {monkey.received[name]:,} events, {time.process_time() - began:.0f} s")
    return monkey.received, crashes


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("screens", nargs="*", metavar="SCREEN", help=", ".join(WAYS))
    parser.add_argument("--events", type=int, default=10_000, help="for each screen")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if unknown := set(arguments.screens) - set(WAYS):
        parser.error(f"no such screen: {', '.join(unknown)}")
    if missing := screens_with_no_way():
        sys.exit(f"screen_ways.py has no way in to {', '.join(missing)}.")
    # Python would otherwise spend much of the run looking for garbage.
    gc.freeze()
    gc.set_threshold(50_000)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, chdir(folder):
        say = partial(print, flush=True)
        received, crashes = run(arguments.screens or WAYS, arguments.events, arguments.seed, say)
    print(f"{received.total():,} events on {len(received)} screens; crashes: {len(crashes)}")
    sys.exit(1 if crashes else 0)


if __name__ == "__main__":
    main()
