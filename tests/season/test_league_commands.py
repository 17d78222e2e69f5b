"""`holdem league`."""

import io
import json

import pytest

from holdem_tui.saves.archive import Archive
from holdem_tui.saves.catalogue import list_saves

SHEET = "Our league\nName,Wk 1,Wk 2,Dues\nAnn Ash,13,7,$5\nBo,7,13,$5\nCy,3,3,\n"
NEW = ("league", "new", "ours", "--rules", "home-league", "--roster", "sheet.csv")


@pytest.fixture(autouse=True)
def sheet(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sheet.csv").write_text(SHEET)
    return tmp_path / "sheet.csv"


def test_reading_shows_the_players_and_what_was_passed_over(holdem):
    read = json.loads(holdem("league", "read", "sheet.csv", "--json").out)
    assert (read["next_week"], len(read["ignored"])) == (3, 2)
    assert read["players"][0].items() >= {"name": "Ann Ash", "points": 20, "attendance": 1}.items()
    shown = holdem("league", "read", "sheet.csv", "--column", "wk 2=ignore", "--skip", "cy").out
    assert "2 players and 1 week" in shown and "column D (Dues): not needed" in shown


def test_with_no_terminal_a_question_is_a_refusal_that_names_its_answers(holdem, sheet):
    sheet.write_text("Name,Foo,Bar\nAnn,7,9\nBo,3,4\n")
    outcome = holdem(*NEW, "--name", "Ann")
    assert outcome.status == 2 and "--column C=total" in outcome.err and not list_saves()


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ((), "Which player are you?"),
        (("--name", "Ann"), "Did you mean Ann Ash?"),
        (("--name", "Bo", "--week", "2"), "week 2 is played"),
        (("--name", "Bo", "--column", "Z=total"), "from A to D"),
        (("--name", "Bo", "--column", "B=points"), "as C=total"),
        (("--name", "Bo", "--encoding", "nope"), "no encoding called"),
        (("--name", "Bo", "--fund", "nan"), "in dollars"),
    ],
)
def test_a_season_is_not_started_on_a_guess(holdem, more, message):
    outcome = holdem(*NEW, *more)
    assert outcome.status == 2 and message in outcome.err and not list_saves()


def test_a_flag_that_would_do_nothing_is_refused(holdem):
    new = ("league", "new", "cast", "--rules", "home-league")
    for flags in (("--skip", "3"), ("--newcomer",)):
        assert "with --roster" in holdem(*new, *flags).err and not list_saves()
    holdem(*new)
    first, second = (member.name for member in Archive("cast").season.members[:2])
    refused = holdem("league", "record", "cast", first, second, "--target", second)
    assert "draws no bounty target" in refused.err and not Archive("cast").season.results


def test_at_a_terminal_it_asks(holdem, sheet, monkeypatch):
    sheet.write_text("Name,Foo,Bar\nAnn,7,9\nBo,3,4\n")
    monkeypatch.setattr("holdem_tui.cli.sheets.can_ask", lambda: True)
    # The column, a second thought, agreement, the player, the week, the field and the winner.
    monkeypatch.setattr("sys.stdin", io.StringIO("1\nC=total\n\n2\n4\n10\n1\n"))
    assert holdem(*NEW).status == 0
    season = Archive("ours").season
    assert (season.person, season.member("Bo").points, season.week) == ("Bo", 4, 4)
    assert (season.opening.fund, season.opening.target) == (3 * 10 * 300, "Ann")


def test_a_league_is_kept_in_step(holdem):
    def points():
        rows = json.loads(holdem("standings", "ours", "--json").out)["standings"]
        return {row["name"]: (row["points"], row["bounties"]) for row in rows}

    holdem(*NEW, "--name", "ann ash", "--set", "season.qualifiers=2", "--set", "rebuys.each=1")
    before = points()
    for wrong in (["Cy", "Bob"], ["Cy", "Bo", "cy"], ["Cy", "Bo", "--out", "Bo=Ann Ash"]):
        assert holdem("league", "record", "ours", *wrong).status == 2
    assert points() == before
    said = holdem("league", "record", "ours", "Di", "cy", "Bo", "--new", "Di").out
    assert "Nobody is named as knocking out Bo" in said and "Week 4 of 13 is next" in said
    holdem("league", "record", "ours", "Cy", "Di", "Bo", "--week=3", "--out=bo=di", "--rebuys=Cy=1")
    assert points() == {"Bo": (23, 0), "Ann Ash": (20, 0), "Cy": (19, 0), "Di": (7, 300)}
    night = json.loads(holdem("league", "tonight", "ours", "--json").out)
    assert night["absent"] <= night["places"][-1]["chance"] < night["places"][0]["chance"]
    assert "stay home" in holdem("league", "tonight", "ours").out
    assert "Cy, Di, Bo" in holdem("league", "undo", "ours").out
    assert points() == before
