"""Screens that grow with use, each at its usual size and at ten times that.

A screen is opened without a terminal, and timed in CPU seconds until its jobs are done and it is
drawn. A stall is the longest that it could not have answered a key, once it was on show.
"""

import asyncio
import os
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest import mock

from textual.pilot import Pilot

from holdem_tui import load_ruleset
from holdem_tui.coach.progress.marks import record_hand
from holdem_tui.coach.progress.store import transaction
from holdem_tui.coach.review import graded
from holdem_tui.history.imported import ImportedHands
from holdem_tui.history.logbook import Logged
from holdem_tui.history.record import HandRecord, records_in
from holdem_tui.league.season.record import record_night
from holdem_tui.league.season.start import new_season
from holdem_tui.league.season.state import Season
from holdem_tui.league.season.tally import Placing, Tally
from holdem_tui.play.events import Turn
from holdem_tui.play.start import new_session
from holdem_tui.saves.opening import create_season_save, open_save
from holdem_tui.tui.app import HoldemApp
from holdem_tui.tui.screens.history.imported import ImportedListScreen
from holdem_tui.tui.screens.history.review import ReviewScreen
from holdem_tui.tui.screens.history.statistics import StatisticsScreen
from holdem_tui.tui.screens.season.screen import SeasonScreen
from holdem_tui.tui.screens.season.tonight import TonightScreen
from holdem_tui.tui.screens.train.progress import ProgressScreen
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.shell.settings import Settings
from speed_rows.commands import hand_file
from speed_rows.measuring import Row

Opener = Callable[[], Page]
MOST_DEARER = 1.5
GRADED_HANDS = 10
WEEKS_PLAYED = 11
_HEARTBEAT = 0.02


class Opening(NamedTuple):
    seconds: float
    stall: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, stalling {1000 * self.stall:.0f} ms"


async def settled(screen: Page, pilot: Pilot) -> None:
    while any(job.is_running for job in screen._jobs):
        await asyncio.sleep(_HEARTBEAT)
    await pilot.pause()


def opening(make: Opener) -> Opening:
    async def run() -> Opening:
        app = HoldemApp(Page, Settings())
        async with app.run_test(size=(120, 40)) as pilot:
            began, stall = time.process_time(), 0.0
            await app.push_screen(screen := make())
            done = asyncio.ensure_future(settled(screen, pilot))
            while not done.done():
                beat = time.thread_time()
                await asyncio.sleep(_HEARTBEAT)
                stall = max(stall, time.thread_time() - beat)
            return Opening(time.process_time() - began, stall)

    return asyncio.run(run())


def grown(measure: str, usual: int, items: str, prepare: Callable[[int], Opener]) -> Row:
    """The cost for each item, at ten times the usual number over that at the usual number."""

    def at(size: int) -> Opening:
        with TemporaryDirectory() as home, mock.patch.dict(os.environ, HOLDEM_HOME=home):
            return opening(prepare(size))

    # The first opening also pays for imports and tables.
    at(usual // 10)
    small, large = at(usual), at(10 * usual)
    ratio, against = large.seconds / small.seconds / 10, f"{usual:,} {items}, {small}"
    return Row(f"{measure} {10 * usual:,} {items}", str(large), against, ratio, MOST_DEARER, True)


def careless_hands() -> list[tuple[HandRecord, int]]:
    """Short-stacked heads-up hands, each with the seat of You, who calls or folds at random."""
    rules = load_ruleset("no-limit-cash", ["stakes.buy_in=30", "table_size=2"])
    session = new_session(rules, person="You", seed=1, hands=GRADED_HANDS)
    dice, events = Random(0), []
    while not session.is_over:
        events += session.advance()
        if isinstance(turn := session.pending, Turn):
            legal = turn.view.legal
            session.answer(dice.choice([legal.check_or_fold(), legal.check_or_call()]))
        elif turn:
            session.answer("yes")
    return [(record, record.seat_of("You")) for record in records_in(events)]


def review(played: list[tuple[HandRecord, int]], hands: int) -> Opener:
    """The same few hands over and over, so that the coach has its figures already."""
    copies = enumerate(islice(cycle(played), hands))
    logged = [
        Logged(str(n), HandRecord(record.events), identity=str(n)) for n, (record, _) in copies
    ]
    return partial(ReviewScreen, logged, "You")


def progress(played: list[tuple[HandRecord, int]], hands: int) -> Opener:
    """A few hands' grades and missed spots, copied under other keys."""
    for hand in played:
        record_hand(list(graded(*hand)))
    with transaction() as database:
        entries = database.execute("SELECT kind, key, value FROM entries").fetchall()
        for copy in range(1, hands // len(played)):
            rows = [(kind, f"{key}/{copy}", value) for kind, key, value in entries]
            database.executemany("INSERT INTO entries VALUES (?, ?, ?)", rows)
    return ProgressScreen


def imported(file_of: Callable[[int], Path], hands: int) -> Opener:
    path = file_of(hands)
    return lambda: ImportedListScreen(read := ImportedHands(path), read.players[0])


def statistics(file_of: Callable[[int], Path], hands: int) -> Opener:
    return partial(StatisticsScreen, ImportedHands(file_of(hands)).logbook(None))


def league(players: int) -> Season:
    """Late in a season in which everyone comes every week, and finishes at random."""
    rules = load_ruleset("blinds-up", ["max_entrants=300"])
    season, dice = new_season(rules, seed=1, person="You", players=players), Random(0)
    for _ in range(WEEKS_PLAYED):
        order = dice.sample(season.members, players)
        season = record_night(season, Tally(tuple(Placing(one.name) for one in order)))
    return season


def season(players: int) -> Opener:
    create_season_save(league(players), "season").close()
    return lambda: SeasonScreen(open_save("season"))


def tonight(players: int) -> Opener:
    return partial(TonightScreen, league(players))


def coaching() -> Iterator[Row]:
    played = careless_hands()
    yield grown("a review of", 100, "hands", partial(review, played))
    yield grown("progress over", 2_000, "hands", partial(progress, played))


def imports() -> Iterator[Row]:
    file_of = {hands: Path(hand_file(hands)) for hands in (200, 2_000, 20_000)}.__getitem__
    yield grown("opening a file of", 2_000, "hands", partial(imported, file_of))
    yield grown("statistics of", 2_000, "hands", partial(statistics, file_of))


def seasons() -> Iterator[Row]:
    yield grown("a season's standings and odds for", 30, "players", season)
    yield grown("what you need tonight among", 30, "players", tonight)
