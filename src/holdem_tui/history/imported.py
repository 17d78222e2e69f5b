"""The hands of a file or a folder, in order of play and each once, ready to be looked back on."""

import pickle
import sqlite3
import threading
import weakref
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from holdem_tui.errors import HoldemError
from holdem_tui.history.hand_files import FORMATS, entries_at, files_in, is_folder, size_of
from holdem_tui.history.logbook import Logbook, Logged
from holdem_tui.history.record import HandRecord
from holdem_tui.history.replay import check
from holdem_tui.history.written_hand import HandEntry, ReplayError, WrittenHand, quoted
from holdem_tui.poker.events import HandStarted
from holdem_tui.poker.setup import Prizes
from holdem_tui.rules.schema.fields import Money, adapter
from holdem_tui.text import counted, listed, name_key, printable, prize_words, suggestion

# How many hands, evenly spread, are searched for the players' names.
_SAMPLE = 500
# A name is taken as the reader's own if it has this part of the hands that say whose they are.
_AGREEMENT = 0.9
_MOST_PRIZES = 100
_MOST_NAMES_LISTED = 12
_TITLE = "Cannot read the hands"


class PrizeList(NamedTuple):
    """A tournament's prizes, in cents from first place down.

    They count in its hands from the one at `start`, whose players are taken to be all that remain.
    """

    money: tuple[int, ...]
    start: int = 0
    # None is every tournament.
    tournament: str | None = None


class _Census(NamedTuple):
    # In how many of the hands each name is seen, and is said to be the reader's own.
    seen: Counter[str]
    own: Counter[str]
    is_from_site: bool


def prizes_from(text: str) -> tuple[int, ...]:
    """In cents. Raises `HoldemError`.

    >>> prizes_from("$50, 30, 12.50")
    (5000, 3000, 1250)
    """
    words = prize_words(text)
    with suppress(ValidationError):
        money = tuple(adapter(Money).validate_python(word) for word in words)
        if any(money) and len(money) <= _MOST_PRIZES:
            return money
    raise HoldemError("Give the prizes from first place down, such as 50, 30, 20.")


class ImportedHands:
    """Raises `HoldemError` if there is no hand. `progress` is told the bytes read, and their total.

    The hands' text waits in a temporary database, and each is replayed when its page is read.
    """

    def __init__(self, path: Path, progress: Callable[[int, int], object] = max) -> None:
        self.title = printable(path.absolute().name)
        self.size = self.repeats = 0
        # Why each file that gave no hands, or broke off, did so.
        self.unread: list[str] = []
        self._lock = threading.Lock()
        self._database = sqlite3.connect("", check_same_thread=False)
        weakref.finalize(self, self._database.close)
        files = files_in(path) if is_folder(path) else [path]
        try:
            self._read(files, progress)
        except sqlite3.Error as error:
            raise HoldemError(
                f"There is no room to sort the hands: {error}.", title=_TITLE
            ) from None
        if not self.size:
            nothing = f"None of the {len(files):,} files in {path} holds a hand from {FORMATS}."
            raise HoldemError(self.unread[0] if len(files) == 1 else nothing, title=_TITLE)

    def _read(self, files: list[Path], progress: Callable[[int, int], object]) -> None:
        run, total, done = self._database.execute, sum(map(size_of, files)), 0

        def advance(size: int) -> None:
            nonlocal done
            done += size
            progress(done, total)

        run("CREATE TABLE found (identity TEXT UNIQUE, time TEXT, entry BLOB)")
        for number, file in enumerate(files):
            end = done + size_of(file)
            try:
                for entry in entries_at(file, advance):
                    entry = entry._replace(tournament=entry.tournament or f"file {number}")
                    row = (entry.identity or None, entry.time, pickle.dumps(entry))
                    is_new = run("INSERT OR IGNORE INTO found VALUES (?, ?, ?)", row).rowcount
                    self.size, self.repeats = self.size + is_new, self.repeats + (not is_new)
            except HoldemError as error:
                self.unread.append(error.message)
            advance(end - done)
        run("CREATE TABLE played AS SELECT rowid AS hand FROM found ORDER BY time, rowid")

    def entries(self, start: int, stop: int) -> list[HandEntry]:
        query = (
            "SELECT entry FROM played JOIN found ON found.rowid = hand "
            "WHERE played.rowid > ? AND played.rowid <= ? ORDER BY played.rowid"
        )
        with self._lock:
            rows = self._database.execute(query, (start, stop)).fetchall()
        # These are our own pickles, of text that has yet to be parsed.
        return [pickle.loads(row[0]) for row in rows]

    @property
    def left_out(self) -> list[str]:
        """Sentences on all that is not among the hands."""
        repeats = f"{counted(self.repeats, 'hand')} came a second time, and each counts once."
        return [*self.unread, *([repeats] if self.repeats else [])]

    @property
    def players(self) -> list[str]:
        """Those who are in the most hands come first. A long history's rarest may be missing."""
        return [name for name, _ in self._census.seen.most_common()]

    @property
    def own_name(self) -> str | None:
        """Whoever saved the hands, if they say."""
        said = self._census.own
        name, times = said.most_common(1)[0] if said else (None, 0)
        return name if times >= _AGREEMENT * said.total() else None

    @property
    def is_from_site(self) -> bool:
        """If so, the hands were most likely saved by one of their players."""
        return self._census.is_from_site

    @cached_property
    def _census(self) -> _Census:
        census = _Census(Counter(), Counter(), is_from_site=False)
        for written in self._parsed(step=-(-self.size // _SAMPLE)):
            census.seen.update(written.setup.names.values())
            census.own.update([written.setup.name(written.own_seat)] if written.own_seat else [])
            census = census._replace(is_from_site=census.is_from_site or written.is_from_site)
        return census

    def _parsed(self, step: int = 1) -> Iterator[WrittenHand]:
        for place in range(0, self.size, step):
            with suppress(ReplayError):
                yield self.entries(place, place + 1)[0].parse()

    def player_named(self, typed: str) -> str:
        """In any letter case, and with or without PokerNow's id. Raises `HoldemError`."""
        wanted = [typed.strip(), typed.rpartition(" @ ")[0].strip()]
        by_hand = (written.setup.names.values() for written in self._parsed())
        for names in chain([self.players], by_hand):
            alike = [name for name in names if name_key(name) in map(name_key, wanted)]
            if alike:
                return next((name for name in alike if name in wanted), alike[0])
        hint = suggestion(typed, self.players) or f" {self.who_played()}"
        raise HoldemError(f"Nobody in {self.title} is called {quoted(typed)}.{hint}")

    def who_played(self) -> str:
        names, others = self.players[:_MOST_NAMES_LISTED], self.players[_MOST_NAMES_LISTED:]
        return f"The players are {listed([*names, *(['others'] if others else [])]) or 'unknown'}."

    def place_of(self, label: str) -> int:
        """The index of the first hand with this number. Raises `HoldemError`."""
        for place in range(self.size):
            if str(self.entries(place, place + 1)[0].label) == label.strip().lstrip("#"):
                return place
        raise HoldemError(f"{self.title} has no hand {quoted(label)}.")

    def logbook(self, viewer: str | None, prizes: Sequence[PrizeList] = ()) -> Logbook:
        """Of two lists of prizes for one hand, the later counts."""
        return Logbook(self.title, self.size, partial(self._page, viewer, tuple(prizes)), viewer)

    def _page(
        self, viewer: str | None, prizes: tuple[PrizeList, ...], start: int, stop: int
    ) -> list[Logged]:
        page = []
        for place, entry in enumerate(self.entries(start, stop), start):
            verdict = check(entry, viewer or self.own_name)
            record, label = verdict.record, str(entry.label)
            for each in prizes:
                if record and place >= each.start and each.tournament in (None, entry.tournament):
                    record = _for_prizes(record, each.money)
            page.append(
                Logged(
                    label,
                    record,
                    verdict.reason or "",
                    verdict.notes,
                    entry.identity,
                    verdict.has_stacks,
                )
            )
        return page


def _for_prizes(record: HandRecord, money: tuple[int, ...]) -> HandRecord:
    """A hand for money has none."""
    setup, players = record.setup, len(record.setup.stacks)
    if setup.cash:
        return record
    others = tuple(stack for _, stack in setup.sitting_out.values() if stack)
    places = players + len(others)
    prizes = Prizes((*money, *[0] * places)[:places], (0,) * places, others)
    return HandRecord((HandStarted(setup._replace(prizes=prizes)), *record.events[1:]))
