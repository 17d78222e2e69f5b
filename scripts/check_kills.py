"""Kill the real game with SIGKILL at random moments, resume it, and see what was lost.

The game runs in a pseudo-terminal, and keys are pressed at random. It is the `holdem` command with
one addition: it tells this script, down a pipe, of each action before it is saved, and of each
time that the driver hands its actions on to be shown. After a kill the save must hold the actions
told, in order, at least as far as the last that was handed on. A copy of the save's one file must
hold the same, unless the kill fell inside a commit. The keys can also stray into playing a past
hand again, which is practice and is never saved. Needs Linux or macOS.
"""

import argparse
import fcntl
import os
import pty
import random
import select
import shutil
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections import Counter, defaultdict
from itertools import cycle

from holdem_tui.poker.actions import DECISIONS
from holdem_tui.poker.rulings import Ruling
from holdem_tui.saves.archive import Archive
from holdem_tui.saves.catalogue import delete_save, list_saves
from holdem_tui.saves.database import reading
from holdem_tui.saves.folder import path_for
from holdem_tui.saves.journal import has_hot_journal

WITNESSED_GAME = """
import os, sys
from holdem_tui.cli.main import main
from holdem_tui.sandbox.retry import _OneHand
from holdem_tui.play.session import Session

def tell(session, choice, amount=0):
    is_practice = isinstance(session.game, _OneHand)
    game = "practice" if is_practice else getattr(session.store, "name", "unkept")
    os.write(int(sys.argv[1]), f"{game} {choice} {amount}\\n".encode())

def note(self, choice, amount=0, note=Session._note, **how):
    tell(self, choice, amount)
    note(self, choice, amount, **how)

def handing_on(method):
    def witnessed(self, *arguments):
        result = method(self, *arguments)
        tell(self, "shown")
        return result
    return witnessed

Session._note = note
Session.advance, Session.answer = handing_on(Session.advance), handing_on(Session.answer)
main(sys.argv[2:])
"""
GAMES = {
    "tournament": "play home-league --players 12 --set starting_chips=400",
    "cash": "play kill-pot --players 5",
    "season": "season home-league --players 4 --set starting_chips=100 --set season.weeks=3",
}
KEYS = "ckfr \r\r"
PATIENCE = 120


class Lost(Exception):
    pass


class Life:
    """One run of the game, from its start to its death."""

    def __init__(self, arguments, rng):
        self.rng, self.told, self.output, self.last_key = rng, b"", b"", 0.0
        self.terminal, their_terminal = pty.openpty()
        fcntl.ioctl(their_terminal, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        self.pipe, their_pipe = os.pipe()
        self.process = subprocess.Popen(
            [sys.executable, "-c", WITNESSED_GAME, str(their_pipe), *arguments, "--pace=instant"],
            stdin=their_terminal,
            stdout=their_terminal,
            stderr=their_terminal,
            pass_fds=[their_pipe],
            start_new_session=True,
        )
        os.close(their_terminal)
        os.close(their_pipe)

    def play(self, seconds, until=lambda: False):
        """Press keys for this long, or until a condition holds. Returns whether it did."""
        end = time.monotonic() + seconds
        while not until() and self.process.poll() is None and (now := time.monotonic()) < end:
            try:
                ready = select.select([self.terminal, self.pipe], [], [], min(end - now, 0.05))[0]
                if self.pipe in ready:
                    self.told += os.read(self.pipe, 65536)
                if self.terminal in ready:
                    self.output = (self.output + os.read(self.terminal, 65536))[-3000:]
                if self.output and now > self.last_key + 0.15:
                    self.last_key = now
                    os.write(self.terminal, self.rng.choice(KEYS).encode())
            except OSError:
                self.process.wait()
        return until()

    @property
    def moves(self):
        return self.told.count(b"\n") - self.told.count(b" shown ")

    def kill(self):
        """Returns the actions that were told, and how many of them could be shown, by save."""
        self.process.kill()
        self.process.wait()
        with os.fdopen(self.pipe, "rb") as pipe:
            self.told += pipe.read()
        os.close(self.terminal)
        told, shown = defaultdict(list), Counter()
        for game, choice, amount in map(str.split, self.told.decode().splitlines()):
            if choice in DECISIONS:
                told[game].append(action(choice, int(amount)))
            elif choice == "shown":
                shown[game] = len(told[game])
        return told, shown


def action(kind, amount):
    return kind, amount if kind in ("bet", "raise") else 0


def summary(name):
    return next((save for save in list_saves() if save.name == name), None)


def saved_actions(name):
    archive = Archive(name)
    with reading(archive.path) as database:
        if (verdict := database.execute("PRAGMA integrity_check").fetchone()[0]) != "ok":
            raise Lost(f"{name} is damaged: {verdict}")
        moves = database.execute("SELECT choice, amount FROM moves ORDER BY number").fetchall()
    decisions = [acted for hand in archive.hands() for acted in hand.record.decisions]
    made = [(acted.do, acted.to) for acted in decisions if acted.rule != Ruling.ABSENT_PLAYER]
    return [action(*move) for move in made + moves if move[0] in DECISIONS]


def check_copy(name, actions):
    """Copy the one file, as a person would. Returns the verdict."""
    shutil.copy(path_for(name), path_for("copy"))
    problem = summary("copy").problem or summary("copy").damaged_hands
    is_whole = not problem and saved_actions("copy") == actions
    delete_save("copy")
    if not is_whole and not (problem and has_hot_journal(path_for(name))):
        raise Lost(f"A copy of {name} is not the whole save.")
    return "whole copies" if is_whole else "copies half written, and refused"


def live_and_die(name, arguments, moment, rng):
    """Returns what `Life.kill` does, and whether it was the signal that ended the game."""
    life = Life(arguments, rng)
    try:
        if moment == "starting":
            life.play(rng.uniform(0, 2))
        else:
            moves, end = rng.randint(1, 12), time.monotonic() + PATIENCE
            while not life.play(1, lambda: life.moves >= moves):
                if (save := summary(name)) and save.is_over:
                    break
                if life.process.poll() is not None or time.monotonic() > end:
                    raise Lost(f"{name} did not go on:\n{life.output.decode(errors='replace')}")
            life.play(rng.uniform(0, 0.004 if moment == "just after a move" else 0.6))
    finally:
        told, shown = life.kill()
    if life.process.returncode > 0:
        raise Lost(f"{name} failed:\n{life.output.decode(errors='replace')}")
    return told, shown, life.process.returncode < 0


def check(kills, seed):
    """Uses the saves folder in force. Returns a tally."""
    rng, tally = random.Random(seed), Counter()
    names, kept = {kind: f"{kind}-1" for kind in GAMES}, defaultdict(list)
    kinds = cycle(GAMES)
    while tally["kills"] < kills:
        name = names[kind := next(kinds)]
        start = [*GAMES[kind].split(), "--save", name, "--seed", str(rng.randrange(10**6))]
        moment = rng.choices(["starting", "just after a move", "at any time"], [1, 5, 4])[0]
        told, shown, was_killed = live_and_die(
            name, ["resume", name] if summary(name) else start, moment, rng
        )
        tally["practice actions"] += len(told.pop("practice", ()))
        for game in {name, *told}:
            made, least = kept[game] + told[game], len(kept[game]) + shown[game]
            kept[game] = saved_actions(game) if summary(game) else []
            if kept[game] != made[: max(least, len(kept[game]))]:
                raise Lost(f"{game}: {least} actions were shown, and {len(kept[game])} kept")
            if summary(game):
                tally[check_copy(game, kept[game])] += 1
            tally["actions"] += len(told[game])
            tally["kills that lost unseen actions"] += kept[game] != made
        tally["kills"] += was_killed
        tally[f"kills {moment}"] += was_killed
        if (save := summary(name)) and save.is_over:
            tally["games finished"] += 1
            names[kind] = f"{kind}-{tally['games finished'] + 1}"
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["HOLDEM_HOME"] = home
        try:
            tally = check(asked.kills, asked.seed)
        except Lost as error:
            raise SystemExit(str(error)) from None
    print("It resumed every time.", ", ".join(f"{what}: {n:,}" for what, n in tally.items()))


if __name__ == "__main__":
    main()
