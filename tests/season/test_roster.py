"""Rosters as people really save them."""

import contextlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from holdem_tui.errors import HoldemError
from holdem_tui.league.roster.load import load_roster, parse_roster
from holdem_tui.league.season.export import standings_csv
from holdem_tui.league.season.fixtures import next_fixture
from holdem_tui.league.season.standings import standings
from holdem_tui.league.season.start import new_season
from tests.docs.commands import ROOT, marked_blocks
from tests.season.leagues import after_nights, league, rules

CLEAN = "Name,Skill,Style,Attendance,Points\nZoë,strong,tag,90%,1250\nBo,novice,nit,50%,48\n"
TOML = (Path(__file__).parent / "format-1" / "roster.toml").read_text(encoding="utf-8")
VARIANTS = {
    "clean": CLEAN.encode(),
    "byte-order mark and CRLF": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16 with tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "Windows-1252 with semicolons": CLEAN.replace(",", ";").encode("cp1252"),
    "Excel's separator line": f"sep=;\n{CLEAN.replace(',', ';')}".encode(),
    "title and totals": f"Tuesday league, spring,,,\n,,,,\n{CLEAN}Total,,,,1298\n\n".encode(),
    "other case": CLEAN.upper().replace("ZOË", "Zoë").replace("BO", "Bo").encode(),
    "thousands": CLEAN.replace("1250", '"1,250"').encode(),
    "fractions": CLEAN.replace("90%", "0.9").replace("50%", ".5").encode(),
    "decimal commas": CLEAN.replace(",", ";").replace("90%", "0,9").replace("50%", "0,5").encode(),
    "bare percentages": CLEAN.replace("%", "").encode(),
    "other words and columns": (
        "#, Player, Phone, Total points, Style, Skill, Attendance (%)\n"
        "1, Zoë, 555 0100, 1250.0, Tight aggressive, strong, 90\n2, Bo, , 48, rock, novice, 50\n"
    ).encode(),
    "TOML": TOML.encode(),
}


def sheet(text):
    return parse_roster(text, "r.csv", is_toml=False)


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_form_gives_the_same_players(variant, tmp_path):
    (path := tmp_path / "roster.txt").write_bytes(VARIANTS[variant])
    assert [
        (m.name, m.profile.skill, m.profile.style, m.attendance, m.points)
        for m in load_roster(path).members
    ] == [("Zoë", "strong", "tag", 0.9, 1250), ("Bo", "novice", "nit", 0.5, 48)]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("strong", "strnog", r"line 2: skill .* Did you mean strong\?"),
        ("Points", "Pionts", r"line 1: .* Did you mean points\?"),
        ("Skill", "Total", "both give points"),
        ("Name", "Who", "no column headed Name"),
        ("1250", "1.250", "line 2: points .* thousands or a decimal"),
        ("1250", "1,250", "line 2: This row has 6 cells"),
        ("48", "4x", "line 3: points .* be a number"),
        ("50%", "150%", "line 3: attendance .* 0% to 100%"),
        ("Bo", "ZOË", "line 3: name .* two players"),
        ("Bo", "B" * 41, "at most 40 characters"),
        ("Bo", '"Bo', "line 3: A quotation mark is never closed"),
        ("48\n", "48\n\nUpdated in May\n", "line 5: .* a player or a note"),
        ("48\n", "48\n" + "".join(f"P{n}\n" for n in range(999)), "more than 1,000 players"),
    ],
    ids=lambda value: value[:12],
)
def test_a_mistake_in_a_sheet_is_named(old, new, message):
    with pytest.raises(HoldemError, match=message):
        sheet(CLEAN.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version = 1", "version = 2", "line 1: version"),
        ('skill = "novice"', 'skil = "novice"', r"line 14: skil .* Did you mean skill\?"),
        ("bluffing = 0.5", "bluffing = 5", "line 10: bluffing .* from -1 to 1"),
        ('skill = "novice"', 'profile = "bot.py:Bot"', "not a file"),
        ("points = 48", "points = ", "line 17"),
    ],
)
def test_a_mistake_in_toml_is_named(old, new, message):
    with pytest.raises(HoldemError, match=message):
        parse_roster(TOML.replace(old, new), "r.toml", is_toml=True)


def test_points_so_far_start_the_season_at_a_later_week():
    with pytest.raises(HoldemError, match="--week"):
        new_season(rules(), roster=sheet(CLEAN))
    season = new_season(rules(), seed=1, person="bo", roster=sheet(CLEAN), week=6)
    assert next_fixture(season).week == 6
    rows = standings(after_nights(season, ["bo", "Zoë"]))
    assert [(row.name, row.points) for row in rows] == [("Zoë", 1256), ("bo", 60)]


def test_weekly_columns_tell_the_week_and_can_be_dropped():
    grid = "Name,Wk 1,Wk 2,Wk 3,Total\nA,2,9,,11\nB,-,5,,5\n"
    changed = rules("home-league", "season.weeks=3", "season.drop_worst=1")
    season = new_season(changed, seed=1, roster=sheet(grid))
    assert season.week == 3
    assert [row.points for row in standings(after_nights(season, "AB"))] == [21, 11]
    with pytest.raises(HoldemError, match="12 points, but their weeks add up to 11"):
        new_season(changed, roster=sheet(grid.replace("11", "12")))


def test_exported_standings_are_a_roster_and_hold_no_formula():
    names = ["=1+1", 'Pat "Ace", Jr', "[/x] 李 🎲"]
    season = after_nights(league(names), names, names[::-1])
    text = standings_csv(season)
    assert ",'=1+1," in text
    again = new_season(rules(), seed=1, roster=sheet(text))
    assert again.week == 3
    assert {r.name: r.points for r in standings(again)} == {
        r.name: r.points for r in standings(season)
    }


SCRAPS = [*",;\t\"'\n=[]{}.%-#", "1e99", "9" * 400, "nan", "true", "Week 999", "\x00", "²", "[[1]]"]


@settings(max_examples=150)
@given(
    st.booleans(),
    st.lists(
        st.tuples(st.integers(0, 250), st.integers(0, 8), st.sampled_from(SCRAPS) | st.text()),
        max_size=4,
    ),
)
def test_only_our_own_errors_come_out(is_toml, edits):
    text = TOML if is_toml else CLEAN
    for at, length, scrap in edits:
        at %= len(text) + 1
        text = text[:at] + scrap + text[at + length :]
    with contextlib.suppress(HoldemError):
        roster = parse_roster(text, "roster", is_toml=is_toml)
        assert all(0 <= member.attendance <= 1 for member in roster.members)
        new_season(rules("blinds-up"), seed=1, roster=roster, week=3)


def test_the_manuals_rosters_start_where_it_says(tmp_path):
    weeks = {}
    for mark, text in marked_blocks(ROOT / "docs" / "season.md"):
        (path := tmp_path / mark.removeprefix("file=")).write_text(text, encoding="utf-8")
        weeks[path.name] = new_season(rules(), roster=load_roster(path)).week
    assert weeks == {"league.toml": 6, "league.csv": 4}


def test_a_version_in_quotes_is_still_that_version():
    roster = parse_roster('version = "1"\nplayers = ["Bo"]', "ours.toml", is_toml=True)
    assert [member.name for member in roster.members] == ["Bo"]


def test_a_name_is_the_same_however_its_accent_is_stored():
    roster = parse_roster("Name,Week 1\nJose\u0301,9\nBo,4\n", "mac.csv", is_toml=False)
    season = new_season(rules(), person="Jos\u00e9", roster=roster)
    assert [(row.name, row.points) for row in standings(season)] == [("Jos\u00e9", 9), ("Bo", 4)]


def test_a_style_may_be_written_as_the_season_screen_shows_it():
    sheet = "Name,Style\nA,rock\nB,Tight\nC,loose\nD,caller\nE,wild\n"
    members = parse_roster(sheet, "ours.csv", is_toml=False).members
    assert [one.profile.style for one in members] == ["nit", "tag", "lag", "station", "maniac"]


def test_a_released_reading_stays_and_is_pointed_out():
    roster = sheet("Name,Attendance,League Points\nPat,5,50\nAl,4,30\nWeekly total,9,80\n")
    assert [(m.name, m.attendance, m.points) for m in roster.members] == [
        ("Pat", 0.05, None),
        ("Al", 0.04, None),
    ]
    assert roster.warnings == (
        "Passed over: line 4 (Weekly total, 9, 80) and column C (League Points).",
        "Attendance is in percent: 5 is 5%, and not 5 nights.",
    )
    assert "everyone comes every week" in sheet("Name\nPat\n").warnings[0]
    assert sheet(CLEAN).warnings == ()


def test_an_average_player_is_not_a_row_of_averages():
    roster = sheet("Level,Name,Points\nGood,Pat,50.5\nAverage,Al,30\n,Average,40.25\n")
    assert [(m.name, m.points) for m in roster.members] == [("Pat", 50.5), ("Al", 30)]


def test_a_workbook_is_a_roster_too():
    roster = load_roster(Path(__file__).parent / "workbooks" / "league.ods")
    assert [(m.name, m.points) for m in roster.members] == [("Zoë", 60.125), ("Bo", 45), ("Cy", 12)]


def test_the_person_takes_over_their_row_however_the_apostrophe_is_typed():
    roster = parse_roster("Name,Points\nPat O’Brien,40\nBo,30\n", "sheet", is_toml=False)
    season = new_season(rules(), person="pat o'brien", roster=roster, week=3)
    assert [(row.name, row.points) for row in standings(season)] == [
        ("pat o'brien", 40),
        ("Bo", 30),
    ]
