"""Spaced repetition, and the file that it is kept in."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest

from holdem_tui import paths
from holdem_tui.coach.progress.schedule import due_times, in_asking_order, note_answer
from holdem_tui.coach.progress.store import Table, transaction
from holdem_tui.errors import HoldemError

NOW = datetime(2026, 3, 2, 20, tzinfo=UTC)
COUNTS = Table("counts", int)


def change(statement):
    with closing(sqlite3.connect(paths.progress_database())) as database, database:
        database.execute(statement)


def test_a_miss_is_due_at_once_and_right_answers_put_it_off_for_longer_each_time():
    assert note_answer("a", is_right=False, now=NOW) == NOW
    times = [NOW]
    for _ in range(4):
        times.append(note_answer("a", is_right=True, now=times[-1]))
    gaps = [later - earlier for earlier, later in pairwise(times)]
    assert gaps[0] >= timedelta(days=1) and gaps == sorted(set(gaps))
    assert note_answer("a", is_right=False, now=times[-1]) == times[-1]


def test_what_is_due_comes_before_what_is_new_and_what_is_known():
    note_answer("q/known", is_right=True, now=NOW)
    note_answer("q/missed", is_right=False, now=NOW)
    note_answer("other/missed", is_right=False, now=NOW)
    times = due_times("q/")
    assert list(times) == ["q/missed", "q/known"]
    assert times["q/missed"] <= NOW < times["q/known"] <= NOW + timedelta(days=30)
    keys = ["q/known", "q/z", "q/a", "q/missed"]
    assert in_asking_order(keys, NOW) == ["q/missed", "q/z", "q/a", "q/known"]


def test_reading_makes_no_file(home):
    assert due_times() == {} and not home.exists()


@pytest.mark.parametrize("spoil", [lambda raw: raw[:5000], lambda raw: b"not a database" * 99])
def test_every_damaged_file_is_reported_and_kept(home, spoil):
    for number in (1, 2):
        note_answer("a", is_right=False)
        spoilt = spoil(paths.progress_database().read_bytes())
        paths.progress_database().write_bytes(spoilt)
        with pytest.raises(HoldemError, match=f"kept as progress-damaged-{number}.db"):
            due_times()
        assert (home / f"progress-damaged-{number}.db").read_bytes() == spoilt
        assert due_times() == {}


def test_a_newer_file_is_refused_and_left_alone():
    note_answer("a", is_right=False)
    change("PRAGMA user_version = 2")
    before = paths.progress_database().read_bytes()
    with pytest.raises(HoldemError, match="newer version"):
        note_answer("b", is_right=True)
    assert paths.progress_database().read_bytes() == before


def test_a_damaged_entry_is_counted_and_costs_no_other():
    with transaction() as database:
        COUNTS.put(database, "a", 1), COUNTS.put(database, "b", 2)
    change("UPDATE entries SET value = substr(value, 1, 5) WHERE key = 'a'")
    assert COUNTS.read() == ({"b": 2}, 1)


def test_a_change_that_fails_leaves_nothing():
    with pytest.raises(ZeroDivisionError), transaction() as database:
        COUNTS.put(database, "a", 1), 1 / 0
    assert COUNTS.read() == ({}, 0) and due_times() == {}


def test_writers_at_once_lose_nothing():
    def add_one(_):
        with transaction() as database:
            COUNTS.put(database, "a", (COUNTS.get(database, "a") or 0) + 1)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(add_one, range(20)))
    assert COUNTS.read().sound == {"a": 20}
