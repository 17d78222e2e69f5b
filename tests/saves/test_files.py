"""Names, listing, and files that cannot be used."""

import json
import os
import random
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress

import pytest

from holdem_tui.errors import HoldemError
from holdem_tui.saves import catalogue, database
from holdem_tui.saves.archive import Archive
from holdem_tui.saves.catalogue import delete_save, latest_save, list_saves, rename_save
from holdem_tui.saves.folder import find_save
from holdem_tui.saves.opening import open_save
from tests.saves.games import files, night, run_sql, saved_log, step


def in_another_process(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)


def test_a_new_game_never_overwrites_an_old_one():
    for name in (None, None, "Friday"):
        night(name).close()
    before = files()
    assert sorted(before) == ["Friday.sqlite", "home-league-1.sqlite", "home-league-2.sqlite"]
    for clash in (lambda: night("FRIDAY"), lambda: rename_save("home-league-1", "friday")):
        with pytest.raises(HoldemError, match="already a save called Friday"):
            clash()
    assert files() == before


@pytest.mark.parametrize(
    "name",
    ["../x", "/tmp/x", r"..\x", "C:x", "..", ".x", "x.", "nul", "Com1.txt", "", "a\0", "x" * 41],
)
def test_a_name_that_is_no_file_name_is_refused(name, home):
    with pytest.raises(HoldemError, match="name"):
        night(name)
    assert not list(home.parent.rglob("*.sqlite"))


@pytest.mark.parametrize("name", ["[x] 李 🎲", "50% #1 a&b=c", "it's; DROP TABLE game", "v1.2"])
def test_any_other_name_stays_text(name):
    night(name).close()
    open_save(name).close()
    assert [save.name for save in list_saves()] == [name]


def test_continue_is_the_last_unfinished_game_played():
    for name in ("old", "new"):
        night(name).close()
    with night("done") as save:
        list(save.session.run())
    assert latest_save().name == "new"
    open_save("old").close()
    assert latest_save().name == "old"
    # As when a file has been copied here.
    os.utime(find_save("new"), (4e9, 4e9))
    assert latest_save().name == "old"


def test_listing_loads_nothing_heavy():
    night().close()
    done = in_another_process(
        "import sys; from holdem_tui.saves.catalogue import latest_save\n"
        "print(latest_save().name, {'numpy', 'pydantic'} & set(sys.modules))"
    )
    assert done.stdout == "game set()\n"


def foreign_database(path):
    path.unlink()
    run_sql(path, "CREATE TABLE recipes (name)")


SPOILERS = {
    "empty": (lambda path: path.write_bytes(b""), "damaged or cut short"),
    "half": (lambda path: path.write_bytes(path.read_bytes()[:16384]), "damaged or cut short"),
    "a byte short": (lambda path: path.write_bytes(path.read_bytes()[:-1]), "damaged or cut"),
    "text": (lambda path: path.write_text("Dear diary\n" * 99), "not a saved game"),
    "foreign": (foreign_database, "not a saved game"),
    "newer": (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer version"),
    "no tables": (lambda path: run_sql(path, "DROP TABLE summary"), "damaged"),
    "a trigger": (
        lambda path: run_sql(path, "CREATE TRIGGER t AFTER UPDATE ON summary BEGIN SELECT 1; END"),
        "damaged",
    ),
}


@pytest.mark.parametrize("how", SPOILERS)
def test_a_bad_file_is_explained_and_left_alone(how, holdem):
    spoil, message = SPOILERS[how]
    night("good").close()
    with night("bad") as save:
        path = save.path
    spoil(path)
    before = files()
    for command in (("resume", "bad"), ("standings", "bad")):
        outcome = holdem(*command)
        assert outcome.status == 2 and message in outcome.err
    listed = {save["name"]: save["problem"] for save in json.loads(holdem("saves", "--json").out)}
    assert message in listed["bad"] and listed["good"] is None
    assert files() == before
    open_save(latest_save().name).close()
    delete_save("bad")
    assert list(files()) == ["good.sqlite"]


def overwrite_inside(path, query):
    """Spoil the middle of one blob, and leave SQLite's own structure sound."""
    with closing(sqlite3.connect(path)) as connection:
        (blob,) = connection.execute(query).fetchone()
    whole = path.read_bytes()
    assert blob[40:60] in whole
    path.write_bytes(whole.replace(blob[40:60], bytes(20)))


def a_few_hands_in():
    with night() as save:
        while len(Archive("game").numbers()) < 3:
            step(save.session)
    return save.path


def test_continue_passes_over_a_damaged_save_and_opens_no_older_one(monkeypatch):
    for name in ("oldest", "sound"):
        night(name).close()
    os.utime(find_save("oldest"), (1e9, 1e9))
    overwrite_inside(a_few_hands_in(), "SELECT state FROM checkpoint")
    read, verified = catalogue.read_summary, []
    monkeypatch.setattr(
        catalogue, "read_summary", lambda path, **how: verified.append(path.stem) or read(path)
    )
    assert (latest_save().name, verified) == ("sound", ["game", "sound"])


@pytest.mark.parametrize("query", ["SELECT setup FROM game", "SELECT state FROM checkpoint"])
def test_a_save_overwritten_in_its_middle_is_listed_as_damaged(query):
    overwrite_inside(a_few_hands_in(), query)
    assert [save.problem for save in list_saves()] == ["is damaged or cut short"]
    assert latest_save() is None


def test_no_page_in_use_can_be_overwritten_unnoticed():
    path = a_few_hands_in()
    run_sql(path, "VACUUM")
    sound = path.read_bytes()
    for start in range(0, len(sound), 4096):
        path.write_bytes(sound[:start] + b"\xff" * 4096 + sound[start + 4096 :])
        assert list_saves()[0].problem, f"the page at {start}"


def test_a_damaged_past_hand_is_reported_and_does_not_cost_the_game(holdem):
    overwrite_inside(a_few_hands_in(), "SELECT record FROM hands WHERE number = 2")
    assert "; 1 damaged hand" in holdem("saves").out
    (listed,) = json.loads(holdem("saves", "--json").out)
    assert (listed["problem"], listed["kind"]) == ("has 1 damaged hand", "tournament")
    with open_save(latest_save().name) as save:
        assert save.session.advance()


def test_random_damage_gives_only_our_own_errors():
    with night() as save:
        for _ in range(8):
            step(save.session)
    sound, rng, refusals = save.path.read_bytes(), random.Random(1), 0
    used = [index for index, byte in enumerate(sound) if byte]
    for _ in range(80):
        spoilt = bytearray(sound)
        spoilt[rng.choice(used)] = rng.randrange(256)
        save.path.write_bytes(spoilt)
        list_saves()
        try:
            again = open_save("game")
        except HoldemError:
            refusals += 1
            assert save.path.read_bytes() == spoilt
            continue
        with again, suppress(HoldemError):
            again.session.advance()
            list(Archive("game").hands())
    assert refusals > 10


def test_a_second_copy_is_refused_and_can_still_read():
    with night() as save:
        before = save.path.read_bytes()
        done = in_another_process(
            "from holdem_tui.cli.main import main; main(['saves', 'delete', 'game', '--yes'])"
        )
        assert done.returncode == 2 and "open in another copy" in done.stderr
        for attempt in (open_save, delete_save, lambda name: rename_save(name, "other")):
            with pytest.raises(HoldemError, match="open in another copy"):
                attempt("GAME")
        assert latest_save().progress == "Level 1, 4 of 4 left"
        assert save.path.read_bytes() == before
    open_save("game").close()


def test_a_read_only_save_is_listed_and_refused():
    with night() as save:
        save.path.chmod(0o444)
    before = files()
    with pytest.raises(HoldemError, match="read-only"):
        open_save("game")
    assert latest_save().name == "game"
    assert files() == before


def test_a_saves_folder_that_cannot_be_made_is_explained(home):
    home.write_text("in the way")
    with pytest.raises(HoldemError, match="cannot be used"):
        night(None)
    assert list_saves() == []


def test_a_full_disk_stops_the_game_and_loses_nothing_once_there_is_room():
    def play(save, limit):
        """Returns the refusals. The limit makes SQLite fail exactly as it does on a full disk."""
        save._database.execute(f"PRAGMA max_page_count = {limit}")
        refusals = []
        while not save.session.is_over or not Archive(save.name).results:
            try:
                step(save.session)
            except HoldemError as error:
                refusals.append(error.message)
                save._database.execute("PRAGMA max_page_count = 100000")
        return refusals

    field = ["nuts-only"]
    with night("roomy", field, level=5) as roomy, night("full", field, level=5) as full:
        assert play(roomy, 100_000) == []
        (refusal,) = play(full, 1)
    assert "the disk is full" in refusal
    assert saved_log("full") == saved_log("roomy")


def test_an_older_format_is_read_in_place_and_upgraded_when_played(monkeypatch):
    night().close()
    before, known = files(), database.MIGRATIONS
    later = "UPDATE summary SET title = title || ' 2'; CREATE TABLE later (a)"
    monkeypatch.setattr(database, "MIGRATIONS", [*known, later])
    assert latest_save().title == "Home league 2"
    assert files() == before
    open_save("game").close()
    assert latest_save().title == "Home league 2"
    monkeypatch.setattr(database, "MIGRATIONS", known)
    assert f"format {len(known) + 2}" in list_saves()[0].problem


def test_hands_are_paged_in_order_and_can_be_the_persons_own():
    with night() as save:
        hands = sum(type(event).__name__ == "HandEnded" for event in save.session.run())
    archive = Archive("game")
    assert archive.numbers() == list(range(1, hands + 1))
    assert [hand.number for hand in archive.page(2, 1)] == [2]
    own = [hand.number for hand in archive.hands() if hand.record.seat_of("You")]
    assert archive.numbers(own=True) == own
