import csv
import io
import json
import re

import pytest
from rich.cells import cell_len

from holdem_tui.league.season.printed import standings_text
from holdem_tui.saves.archive import Archive
from holdem_tui.saves.catalogue import list_saves
from holdem_tui.saves.opening import create_season_save
from tests.saves.games import night
from tests.season.leagues import after_nights, league

NAMES = ["=SUM(A1)", "[/x] 李小龍 🎲", 'O"Neil, Pat']


@pytest.fixture
def season():
    short = league(
        NAMES, "season.weeks=3", "season.qualifiers=2", "starting_chips=100", person="Me"
    )
    with create_season_save(short, "spring") as save:
        for _ in range(2):
            list(save.start_night("stand-in").run())
    return save.season


def test_standings_agree_as_json_csv_and_a_table(holdem, season):
    data = json.loads(holdem("standings", "spring", "--json").out)
    points = {
        name: sum(season.finish(name, week).points for week in (1, 2)) for name in [*NAMES, "Me"]
    }
    assert {row["name"]: row["points"] for row in data["standings"]} == points
    assert data["funds"]["championship"] == {"in": 2400, "out": 0, "balance": 2400}
    rows = list(csv.DictReader(io.StringIO(holdem("standings", "spring", "--csv").out)))
    assert {row["name"].lstrip("'"): int(row["points"]) for row in rows} == points
    assert {row["paid"] for row in rows} == {"40.00"}
    assert not any(row["name"].startswith("=") for row in rows)
    lines = holdem("standings", "spring").out.splitlines()[3:8]
    assert lines.pop(2).startswith("--- top 2 ---")
    assert all(row["name"] in line for row, line in zip(data["standings"], lines, strict=True))
    assert len({cell_len(line[: re.search(r"%| in| out", line).end()]) for line in lines}) == 1


def test_saves_are_listed_renamed_and_deleted_only_when_confirmed(holdem, season):
    assert "Week 3 of 3 is next" in holdem("saves").out
    assert holdem("saves", "rename", "spring", "Spring").status == 0
    assert "--yes" in holdem("saves", "delete", "Spring").err
    assert [save.name for save in list_saves()] == ["Spring"]
    assert holdem("saves", "delete", "Spring", "--yes").status == 0
    assert holdem("saves", "--json").out == "[]\n"


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("standings game", "only a season has standings"),
        ("standings gaem", "Did you mean game?"),
        ("standings game --json --csv", "one of --json and --csv"),
        ("resume ../game", "no save called"),
        ("resume", "needs a terminal"),
        ("season home-league", "needs a terminal"),
        ("season home-league --save game", "already a save"),
        ("season home-league --roster nowhere.csv", "nowhere.csv"),
        ("season home-league --field nowhere.py:Bot", "no file nowhere.py"),
    ],
)
def test_bad_input_is_explained_and_makes_no_save(holdem, command, message):
    night().close()
    outcome = holdem(*command.split())
    assert outcome.status == 2 and message in outcome.err
    assert len(list_saves()) == 1


def test_there_may_be_nothing_to_resume(holdem):
    assert "no unfinished game" in holdem("resume").err


def test_the_list_of_rulesets_lines_up_after_a_wide_name(holdem):
    holdem("rules", "new", "火曜日", "--from", "home-league")
    first, *_, last = holdem("rules", "list").out.splitlines()
    assert cell_len(last[: last.index("(yours)")]) == len(first) - len(first.split(None, 1)[1])


def test_a_whole_season_with_long_names_and_ties_fits_the_terminal():
    names = ["A" * 40, "李小龍" * 6, "Bo"]
    level = ("points.formula=1000", "points.places=[]", "season.drop_worst=2")
    season = after_nights(league(names, *level, "season.qualifiers=2"), *[names] * 13)
    narrow, wide = standings_text(season, 80), standings_text(season, 200)
    assert max(map(cell_len, narrow.splitlines())) <= 80 < max(map(cell_len, wide.splitlines()))
    assert narrow.count("(1000)") == wide.count("(1000)") == 2 * 3
    assert narrow.count("*1000") == wide.count("*1000") == 11
    assert all(f"W{week}" in narrow.split() for week in range(1, 14))
    assert "more wins" in narrow and "more 2nds" in narrow


def test_a_week_played_for_you_is_not_in_your_history():
    season = league("A", "starting_chips=50", "season.weeks=3", person="Me")
    with create_season_save(season, "spring") as save:
        list(save.start_night("stand-in").run())
        session = save.start_night("play")
        while not session.is_over:
            session.advance()
            if session.pending:
                session.answer(session.pending.view.legal.check_or_call())
    archive = Archive("spring")
    assert {hand.week for hand in archive.hands()} == {1, 2}
    assert {hand.week for hand in archive.hands(own=True)} == {2}


def test_the_list_of_saves_fits_a_narrow_terminal(monkeypatch, holdem):
    night().close()
    wide = holdem("saves").out.splitlines()
    monkeypatch.setattr("holdem_tui.cli.commands.saves.sys.stdout.isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", str(len(wide[1]) - 1))
    heading, start, progress = holdem("saves").out.splitlines()
    assert wide[1].split() == start.split() + progress.split()
    assert "Progress" not in heading
