"""After any death of the process, the one file is the save, and no other copy is touched."""

import json
import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import PureWindowsPath

import pytest

from holdem_tui import paths
from holdem_tui.errors import HoldemError
from holdem_tui.saves.archive import Archive
from holdem_tui.saves.catalogue import delete_save, list_saves, rename_save
from holdem_tui.saves.folder import path_for
from holdem_tui.saves.journal import JOURNAL, has_hot_journal, side_file, uri
from holdem_tui.saves.lock import Lock
from holdem_tui.saves.opening import open_save
from scripts.make_sample_saves import SAMPLES, facts
from tests.saves.games import files, hands_in, night, play_hands, rows_of, run_sql, step

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
KILLED = SAMPLES / "format-1-killed"
PAGE = 4096
PRELUDE = """
import os, signal, sys, threading, time
from holdem_tui.saves.opening import open_save
from tests.saves.games import play_hands, step
if sys.platform != "win32":
    # Under nohup it would be ignored, and the test would wait for ever.
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
"""


@contextmanager
def process(code):
    """It has printed a line, or ended, by the time that it is given."""
    command = [sys.executable, "-c", PRELUDE + code]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=SAMPLES.parents[1], **pipes) as child:
        try:
            child.stdout.readline()
            yield child
        finally:
            child.kill()


def lay(wanted):
    paths.saves().mkdir(parents=True, exist_ok=True)
    for name in files():
        (paths.saves() / name).unlink()
    for name, content in wanted.items():
        (paths.saves() / name).write_bytes(content)


@posix
@pytest.mark.parametrize("death", ["SIGHUP", "SIGKILL"])
def test_the_one_file_is_the_whole_save_and_a_backup_can_be_copied_over_it(death):
    play_hands(night(field=["always-call"]), 2).close()
    backup, then = files(), rows_of("game")
    with process("save = play_hands(open_save('game'), 7); print(flush=True); input()") as child:
        now = rows_of("game")
        child.send_signal(getattr(signal, death))
        assert child.wait() == -getattr(signal, death)
    assert list(files()) == ["game.sqlite"]
    shutil.copy(path_for("game"), path_for("copy"))
    assert rows_of("copy") == now and hands_in("copy") == 7
    path_for("game").write_bytes(backup["game.sqlite"])
    assert rows_of("game") == then
    open_save("game").close()
    assert hands_in("game") == 2


@posix
def test_a_hang_up_waits_for_a_workers_commit():
    night().close()
    code = """
save = open_save("game")
def work():
    with save._transaction() as database:
        database.execute("UPDATE summary SET progress = 'kept'")
        os.kill(os.getpid(), signal.SIGHUP)
        time.sleep(0.2)
threading.Thread(target=work).start()
while True:
    time.sleep(0.01)
"""
    with process(code) as child:
        assert child.wait() == -signal.SIGHUP
    assert list(files()) == ["game.sqlite"] and list_saves()[0].progress == "kept"


@pytest.fixture
def torn():
    """A game killed between two writes of one commit. Gives an old copy, the last, and its rows."""
    play_hands(night(field=["always-call"]), 2).close()
    backup = files()["game.sqlite"]
    # The system kills a process that makes a file larger than its limit.
    code = """
import resource, shutil
save = open_save("game")
while save.path.stat().st_size < 45_000:
    step(save.session)
signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (save.path.stat().st_size,) * 2)
while not save.session.is_over:
    step(save.session)
"""
    with process(code) as child:
        assert child.wait() == -signal.SIGXFSZ
    assert has_hot_journal(path_for("game"))
    left = files()
    run_sql(path_for("game"), "SELECT * FROM summary")
    last, rows = files()["game.sqlite"], rows_of("game")
    assert last != left["game.sqlite"]
    lay(left)
    return backup, last, rows


@posix
def test_a_commit_cut_short_is_undone_whichever_pages_reached_the_disk(torn):
    _, last, rows = torn
    left, rng = files(), random.Random(1)
    half = left["game.sqlite"]
    for attempt in range(12):
        pages = (rng.choice((last, half))[at : at + PAGE] for at in range(0, len(last), PAGE))
        mixed = left | {"game.sqlite": b"".join(pages) if attempt else half}
        lay(mixed)
        assert rows_of("game") == rows and files() == mixed
        rename_save("game", "after")
        assert list(files()) == ["after.sqlite"] and hands_in("after") == len(rows["hands"])
    lay(left)
    play_hands(open_save("game"), len(rows["hands"]) + 1).close()
    assert list(files()) == ["game.sqlite"] and not list_saves()[0].damaged_hands
    lay({"game.sqlite": half})
    assert list_saves()[0].problem == "is damaged or cut short"


@posix
def test_a_journal_is_never_applied_to_another_copy(torn):
    backup, _, rows = torn
    left = files()
    play_hands(open_save("game"), len(rows["hands"]) + 1).close()
    samples = [sample.read_bytes() for sample in SAMPLES.glob("format-?/*.sqlite")]
    for other in (backup, files()["game.sqlite"], *samples):
        lay({"game.sqlite": other})
        expected = rows_of("game")
        lay(left | {"game.sqlite": other})
        assert has_hot_journal(path_for("game")) and rows_of("game") == expected
        open_save("game").close()
        assert list(files()) == ["game.sqlite"]
        assert rows_of("game")["moves"] == expected["moves"]
        assert hands_in("game") == len(expected["hands"])
    lay(spoilt := left | {"game.sqlite": backup[: 3 * PAGE]})
    with pytest.raises(HoldemError, match="damaged"):
        open_save("game")
    assert files() == spoilt
    # Nor does it come between a format 1 save and the log that was copied with it.
    shutil.copytree(KILLED, paths.saves(), dirs_exist_ok=True)
    side_file(path_for("killed"), JOURNAL).write_bytes(left["game.sqlite-journal"])
    assert hands_in("killed") == 2
    assert_resumes_whole("killed")


def assert_resumes_whole(name):
    with open_save(name) as save:
        save.session.advance()
        assert facts(save) == json.loads((KILLED / "expected.json").read_text())["killed"]


@pytest.fixture
def killed():
    """Format 1, killed in its third hand. All its play is in the write-ahead log."""
    lay({file.name: file.read_bytes() for file in KILLED.glob("killed.*")})
    return path_for("killed")


@pytest.mark.parametrize("name", ["killed", "renamed"])
def test_a_format_1_save_with_a_live_log_opens_whole_and_becomes_one_file(killed, name):
    before = killed.read_bytes()
    assert hands_in("killed") == 2 and killed.read_bytes() == before
    if name != "killed":
        rename_save("killed", name)
    assert_resumes_whole(name)
    assert list(files()) == [f"{name}.sqlite"]


def test_damage_is_seen_under_a_live_log(killed):
    killed.write_bytes(short := killed.read_bytes()[:PAGE])
    with pytest.raises(HoldemError, match="damaged or cut short"):
        open_save("killed")
    assert killed.read_bytes() == short


def test_a_format_1_log_is_not_applied_to_a_backup_copied_over_its_save(killed):
    play_hands(night(field=["always-call"]), 4).close()
    expected = rows_of("game")
    shutil.copy(path_for("game"), killed)
    assert rows_of("killed") == expected
    open_save("killed").close()
    assert sorted(files()) == ["game.sqlite", "killed.sqlite"] and hands_in("killed") == 4


def test_restoring_clears_a_format_1_log(killed, holdem):
    cash = SAMPLES / "format-1" / "cash.sqlite"
    assert holdem("saves", "restore", cash, "--name", "killed", "--yes").status == 0
    assert list(files()) == ["killed.sqlite"] and Archive("killed").rules.is_cash


@pytest.mark.parametrize("how", ["backup", "copy of the folder"])
def test_a_backup_takes_in_a_format_1_log(killed, how, holdem, tmp_path):
    file = tmp_path / "elsewhere" / "killed.sqlite"
    if how == "backup":
        holdem("saves", "backup", "killed", file)
    else:
        shutil.copytree(paths.saves(), file.parent)
    delete_save("killed")
    assert not files() and holdem("saves", "restore", file).status == 0
    assert_resumes_whole("killed")


def test_a_game_that_holds_the_format_1_lock_is_left_alone(killed, holdem):
    with closing(Lock(killed)) as lock:
        old = lock.path.with_suffix("")
    take = f"import sqlite3; lock = sqlite3.connect({str(old)!r}, timeout=0)\n"
    take += "lock.executescript('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE')\n"
    with process(take + "print(flush=True); input()"):
        restore = ("restore", SAMPLES / "format-1" / "cash.sqlite", "--name", "killed", "--yes")
        for command in (("delete", "killed", "--yes"), ("rename", "killed", "x"), restore):
            assert "open in another copy" in holdem("saves", *command).err
        with pytest.raises(HoldemError, match="open in another copy"):
            open_save("killed")
    with open_save("killed"), process(take) as child:
        assert child.wait() == 1
    assert_resumes_whole("killed")


def test_a_file_replaced_in_mid_game_is_not_written_to():
    play_hands(night(field=["always-call"]), 1).close()
    backup = files()
    with play_hands(open_save("game"), 3) as save:
        save.path.write_bytes(backup["game.sqlite"])
        with pytest.raises(HoldemError, match="replaced by another program"):
            for _ in range(3):
                step(save.session)
    assert files() == backup


@pytest.mark.parametrize(
    ("path", "address"),
    [
        (r"\\nas\homes\Zoë\a #1?.sqlite", "file:////nas/homes/Zo%C3%AB/a%20%231%3F.sqlite"),
        (r"C:\Users\50%\a.sqlite", "file:///C:/Users/50%25/a.sqlite"),
    ],
)
def test_a_windows_path_has_no_host_in_its_uri(path, address):
    assert uri(PureWindowsPath(path)) == address


@posix
def test_sqlite_opens_the_uri_of_a_network_share():
    """On POSIX, //tmp/x is /tmp/x, so the save can stand in for one on a server called tmp."""
    night().close()
    share = PureWindowsPath("/" + os.fspath(path_for("game")))
    with pytest.raises(sqlite3.OperationalError, match="authority"):
        sqlite3.connect(share.as_uri(), uri=True)
    with closing(sqlite3.connect(f"{uri(share)}?mode=ro", uri=True)) as database:
        assert database.execute("SELECT person FROM summary").fetchall() == [("You",)]
