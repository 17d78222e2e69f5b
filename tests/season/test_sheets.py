"""Standings, laid out as leagues keep them. The names and figures are made up."""

from pathlib import Path
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from holdem_tui.errors import HoldemError
from holdem_tui.league.roster.sheet.answers import Ambiguous, Answers
from holdem_tui.league.roster.standings import read_standings
from tests.season.leagues import rules

HERE = Path(__file__).parent
CASES = HERE.parents[2] / "shared" / "cases" / "sheets"


@pytest.fixture
def read(tmp_path):
    def reading(text, league=None, **answers):
        path = tmp_path / "sheet.csv"
        path.write_bytes(text if isinstance(text, bytes) else text.replace(" / ", "\n").encode())
        return read_standings(path, Answers(**answers), league)

    return reading


def points(reading):
    assert reading.problem is None
    return {line.name: line.points for line in reading.players}


# Each is Ann's 10, 20 and 30; Bo's night off, 40 and 5; and Cy's 4, 6 and 2.
WEEKS = {"Ann": (10, 20, 30), "Bo": (None, 40, 5), "Cy": (4, 6, 2)}
BARE = "Ann,10,20,30 / Bo,,40,5 / Cy,4,6,2"
SUMMED = "Ann,10,20,30,60 / Bo,,40,5,45 / Cy,4,6,2,12"
WEEKLY = {
    "games": f"Player,Game 1,Game 2,Game 3,Season Pts / {SUMMED}",
    "short labels": f"Name,G1,G2,G3,Tot / {SUMMED}",
    "hashes": f"Name,#1,#2,#3 / {BARE}",
    "bare numbers": f",1,2,3,Total / {SUMMED}",
    "numbers in words": f"Name,Week One,Week Two,Week Three / {BARE}",
    "ordinals": f"Name,1st game,2nd game,3rd game / {BARE}",
    "dates": f"Name,12/17,12/31,1/14 / {BARE}",
    "named dates": f",5-Jan,Thu 12 Jan,January 19th,Total / {SUMMED}",
    "dotted dates": f"Spieler,05.01.,12.01.,19.01.2026,Gesamt / {SUMMED}",
    "day numbers": f"Name,46027,46034,46041 / {BARE}",
    "months": f"Name,April,May,June / {BARE}",
    "latest first": "Name,Wk 3,Wk 2,Wk 1 / Ann,30,20,10 / Bo,5,40, / Cy,2,6,4",
    "latest date first": "Name,2/1,1/25,1/18 / Ann,30,20,10 / Bo,5,40, / Cy,2,6,4",
    "venues": f"Name,Red Lion,The Crown,Top Hat,Total / {SUMMED}",
    "another language": f"Pelaaja,Eka,Toka,Kolmas,Pisteet / {SUMMED}",
    "no headings": SUMMED,
    "themed weeks": f"Name,Week 1,Week 2 (Bounty),Week 3 - High Hand / {BARE}",
    "a named night": f"Name,Week 1,Xmas,Week 2,Total / {SUMMED}",
    "two games a night": f"Name,Wk 1 Game 1,Wk 1 Game 2,Wk 2 Game 1 / {BARE}",
    "game 101": f"Name,Game 101,Game 102,Game 103 / {BARE}",
    "weeks to come": "Name,W1,W2,W3,W4,W5 / Ann,10,20,30,0, / Bo,,40,5,0, / Cy,4,6,2,0,",
    "titles": f"Our league, 2026 / Players:,3 / Week:,3 /  / Name,R1,R2,R3,Total / {SUMMED}",
    "dates below": f"Name,Week 1,Week 2,Week 3,Total / ,1/5,1/12,1/19, / {SUMMED}",
    "labelled dates": f"Name,Week 1,Week 2,Week 3 / Date,1/5,1/12,1/19 / {BARE}",
    "dates above": f",1/5,1/12,1/19, / Name,Week 1,Week 2,Week 3,Total / {SUMMED}",
    "hosts below": f"Name,Week 1,Week 2,Week 3 / Host,Pat,Lee,Pat / {BARE}",
    "a label over numbers": f"Name,Week,,,Total / ,1,2,3, / {SUMMED}",
    "entrants above": f"Entrants,2,3,3 / Name,Week 1,Week 2,Week 3 / {BARE}",
    "parts of weeks": (
        ",Week 1,,Week 2,,Week 3,, / Name,Place,Pts,Place,Pts,Place,Pts,Total / "
        "Ann,1,10,2,20,1,30,60 / Bo,,,1,40,2,5,45 / Cy,2,4,3,6,3,2,12"
    ),
    "parts in one row": (
        "Name,Wk1 Pos,Wk1 Pts,Wk1 $,Wk2 Pos,Wk2 Pts,Wk2 $,Wk3 Pos,Wk3 Pts,Wk3 $ / "
        "Ann,1,10,50,2,20,,1,30,50 / Bo,,,,1,40,50,2,5, / Cy,2,4,,3,6,,3,2,"
    ),
    "both in a cell": (
        "Name,W1,W2,W3 / Ann,10 (1st),20 (2nd),30 (1st) / Bo,,1st: 40,2nd: 5 / "
        "Cy,2nd (4),3rd (6),3rd (2)"
    ),
    "marks": "Name,W1,W2,W3 / Ann,10*,20 pts,*30 / Bo,x,40,(5) / Cy,4.0,+6,[2]",
    "a sum": "Name,W1,W2,W3 / Ann,7+3,20,30 / Bo,,40,5 / Cy,4,6,2",
    "divisions": (
        "Name,W1,W2,W3 / NORTH / Ann,10,20,30 / Total,10,20,30 / SOUTH / Bo,,40,5 / Cy,4,6,2 / "
        "Total,4,46,7 / Payout 1st,50,50,50"
    ),
    "an excuse": "Name,W1,W2,W3 / Ann,10,20,30 / Bo,holiday,40,5 / Cy,4,6,2",
    "running totals": "Name,W1,W2,W3,Total / Ann,10,30,60,60 / Bo,,40,45,45 / Cy,4,10,12,12",
    "statistics": (
        "Pos,Prev,Name,Phone,Played,W1,W2,W3,Total,Avg Points,Best,Points Behind,Won / "
        "1,2,Ann,555 0100,3,10,20,30,60,20,30,0,120 / T2,1,Bo,555 0101,2,,40,5,45,22.5,40,15,60 / "
        "3rd,3,Cy,,3,4,6,2,12,4,6,48,0"
    ),
    "a table beside": (
        "Name,W1,W2,W3,Total,,Place,Points / Ann,10,20,30,60,,1,30 / Bo,,40,5,45,,2,20 / "
        "Cy,4,6,2,12,,3,10 / ,,,,,,4,5 / ,,,,,,5,1"
    ),
    "a table below": f"Name,W1,W2,W3 / {BARE} /  / Payouts / Place,Prize / 1st,50 / Di,30",
    "footers": f"Name,W1,W2,W3 / {BARE} / # of players,2,3,3 / Max,10,40,30 / Pot,$40,$60,$60",
    "a foreign footer": f"Name,W1,W2,W3,Total / {SUMMED} / Yhteensä,14,66,37,117",
    "a row of words": f"Name,W1,W2,W3 / {BARE} / High hand,Ann,Bo,Ann",
    "a bare footer": f"Name,W1,W2,W3 / {BARE} / ,14,66,37",
    "notes": f"Name,W1,W2,W3 / {BARE} / * Top 2 qualify /  / Updated Friday",
    "a cut line": "Name,W1,W2,W3 / Ann,10,20,30 / Bo,,40,5 / --- cut ---,,, / Cy,4,6,2",
    "spare rows": f"Name,W1,W2,W3,Total / {SUMMED} / ,,,,0 / ,,,,0",
    "headings again": "Name,W1,W2,W3 / Ann,10,20,30 /  / Name,W1,W2,W3 / Bo,,40,5 / Cy,4,6,2",
    "ranks in names": "Name,W1,W2,W3 / 1. Ann,10,20,30 / 2. Bo,,40,5 / 3. Cy,4,6,2",
    "markdown": "|Name|W1|W2|W3| / |---|--:|--:|--:| / |Ann|10|20|30| / |Bo||40|5| / |Cy|4|6|2|",
    "players across": "Week,Ann,Bo,Cy / 1,10,,4 / 2,20,40,6 / 3,30,5,2 / Total,60,45,12",
    "dates down": "Our league / ,Ann,Bo,Cy / Jan 5,10,,4 / Jan 12,20,40,6 / Jan 19,30,5,2",
    "a row a finish": (
        "Date,Player,Place,Points / 1/5,Ann,1,10 / 1/5,Cy,2,4 / 1/12,Bo,1,40 / ,Ann,2,20 / "
        ",Cy,3,6 / 1/19,Ann,1,30 / 1/19,Bo,2,5 / 1/19,Cy,3,2"
    ),
    "a block a night": (
        "Week 1 / Name,Points / Ann,10 / Cy,4 /  / Week 2 / Name,Points / Bo,40 / Ann,20 / "
        "Cy,6 /  / Week 3 / Name,Points / Ann,30 / Bo,5 / Cy,2"
    ),
}  # fmt: skip


@pytest.mark.parametrize("layout", WEEKLY)
def test_weeks_are_found_however_they_are_laid_out(read, layout):
    reading = read(WEEKLY[layout])
    assert points(reading) == {"Ann": 60, "Bo": 45, "Cy": 12}
    assert {line.name: line.weekly_points for line in reading.players} == WEEKS
    assert (reading.next_week, reading.entrants) == (4, {1: 2, 2: 3, 3: 3})
    assert {line.name: reading.attendance(line) for line in reading.players}["Bo"] == 2 / 3


TOTALS = {
    "any heading": "Who,Pisteet / Ann Ash,1250 / Max,45.5",
    "no headings": "1,Ann Ash,1250 / 2,Max,45.5",
    "no separator": "Standings / Ann Ash 1250 / Max: 45.5",
    "misspelt": "Name,Pionts,Seat / Ann Ash,1250,4 / Max,45.5,2",
    "thousands": 'Name,Total Pts / Ann Ash,"1,250" / Max,45½',
    "decimal commas": "Name;Punkte / Ann Ash;1.250 / Max;45,5",
    "two names": "Last Name,First Name,Points / Ash,Ann,1250 / ,Max,45.5",
    "parts": "Name,Points,Bonus,Total / Ann Ash,1200,50,1250 / Max,45,0.5,45.5",
    "last year's too": "Name,Last Season Points,Points / Ann Ash,3,1250 / Max,900,45.5",
    "money too": "Name,Total,Points / Ann Ash,$300,1250 / Max,$20,45.5",
    "an id": "Player,Name,Email,Score / 17,Ann Ash,a@b.org,1250 / 4,Max,m@b.org,45.5",
    "side by side": "#,Name,Pts,,#,Name,Pts / 1,Ann Ash,1250,,2,Max,45.5",
    "a grade": "Skill,Name,Points / Good,Ann Ash,1250 / Average,Max,45.5",
    "a rate too": "Name,Club Points,Points/Game / Ann Ash,1250,125 / Max,45.5,9.1",
    "this week's too": "Name,Weekly Points,Season Points / Ann Ash,3,1250 / Max,9,45.5",
    "after a week": "Name,Total after week 8 / Ann Ash,1250 / Max,45.5",
}


@pytest.mark.parametrize("layout", TOTALS)
def test_totals_are_found_by_what_the_cells_hold(read, layout):
    reading = read(TOTALS[layout])
    assert (points(reading), reading.next_week) == ({"Ann Ash": 1250, "Max": 45.5}, None)


PLACES = {
    "ordinals": "Name,W1,W2 / Ann,1st,2nd / Bo,-,1st / Cy,2nd,3rd",
    "out of": "Name,W1,W2 / Ann,1/2,2 of 3 / Bo,,1/3 / Cy,2/2,3/3",
    "headed": "Name,Week 1 Finish,Week 2 Finish / Ann,1,2 / Bo,,1 / Cy,2,3",
    "titled": "Finishing places / Name,W1,W2 / Ann,1,2 / Bo,,1 / Cy,2,3",
    "beside points": "Name,W1,W2,Points / Ann,1,2,19 / Bo,,1,13 / Cy,2,3,9",
    "beside wins": "Name,W1,W2,Wins / Ann,1,2,1 / Bo,,1,1 / Cy,2,3,0",
    "names under weeks": "Place,Week 1,Week 2 / 1,Ann,Bo / 2,Cy,Ann / 3,,Cy",
    "names alone": "Jan 5,Jan 12 / Ann,Bo / Cy,Ann / ,Cy",
    "names beside weeks": "Date,1st,2nd,3rd / 1/5,Ann,Cy, / 1/12,Bo,Ann,Cy",
    "a row a finish": "Week,Place,Name / 1,1,Ann / 1,2,Cy / 2,1,Bo / 2,2,Ann / 2,3,Cy",
}


@pytest.mark.parametrize("layout", PLACES)
def test_finishing_places_are_not_taken_for_points(read, layout):
    reading = read(PLACES[layout])
    assert reading.problem is None
    places = {line.name: line.weekly_places for line in reading.players}
    assert places == {"Ann": (1, 2), "Bo": (None, 1), "Cy": (2, 3)}
    assert not any(any(line.weekly_points) for line in reading.players)


ONE_TO_N = "Name,W1,W2 / Ann,1,2 / Bo,,1 / Cy,2,3"


def test_the_rules_or_a_total_tell_places_from_points(read):
    assert read(ONE_TO_N, rules()).players[0].weekly_places == (1, 2)
    assert read(ONE_TO_N, rules("home-league", "points.places=[]")).problem
    assert points(read("Name,W1,W2,Total / Cy,2,3,5 / Ann,1,2,3 / Bo,,1,1"))["Cy"] == 5


@pytest.mark.parametrize(
    ("text", "cause", "flag", "anns"),
    [
        (ONE_TO_N, "places or points", "--weeks points", 3),
        ("Name,W1,W2 / Ann,1,4 / Bo,7,1 / Cy,3,9 / Di,12,2", "places or", "--weeks points", 5),
        ("Name,W1,Total / Ann,1,1 / Bo,2,2 / Cy,3,3", "places or", "--weeks points", 1),
        ("Name,W1,W2,Total / Ann,3,2,6 / Bo,2,3,5 / Cy,1,1,2", "add up", "--trust weeks", 5),
        ("Name,Place Pts,KO Pts / Ann,7,2 / Bo,3,0", "added to it", "--column C=bonus", 9),
        ("Name,Points / Ann,1.250 / Bo,980", "thousands or a decimal", "--decimal comma", 1250),
        ("Name,Foo,Bar / Ann,7,9 / Bo,3,4", "could be in column B", "--column B=total", 7),
        ("Name,Points,Total / Ann,7,9 / Bo,3,4", "could be in", "--column B=total", 7),
        ("Name,W1,W2,Total / Ann,7,9,17 / Bo,3,4,7", "17 on line 2.* 16", "--trust totals", 17),
        ("Name,W1,W2,Total / Ann,7,9,17 / Bo,3,4,7", "do not add up", "--trust weeks", 16),
        ("Name,W1,Xmas,W2 / Ann,7,9,8 / Bo,3,4,7", "among the weeks", "--column C=week", 24),
        ("Name,W1,W1 / Ann,7,9 / Bo,3,4", "same week", "--column C=ignore", 7),
        ("Name,Pts / Ann,7 / Bo,3 / Total,10 / Pizza,25", "Is Pizza a player", "--skip 5", 7),
        ("Name,Pts / Ann,7 / ,5 / Bo,3", "Line 3: .* no name", "--skip 3", 7),
        ("Ann,Leeds,7 / Bo,York,3", "names could be in", "--column A=name", 7),
        ("Name,Attendance,Pts / Ann,40,7 / Bo,30,3", "nights or a perc", "--column B=nights", 7),
    ],
)  # fmt: skip
def test_what_is_ambiguous_is_asked_and_the_answer_settles_it(read, text, cause, flag, anns):
    with pytest.raises(Ambiguous, match=cause) as asked:
        raise read(text).problem
    answers = next(one.answers for one in asked.value.options if one.flag == flag)
    assert points(read(text, **vars(answers)))["Ann"] == anns


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Name,W1,W2 / Ann,7,9 / Bo,1O,4 / Cy,5,5", r"Line 3: 1O, in column B \(W1\), is not a"),
        ("Name,Points / Ann,7 / Bo,#REF! / Cy,5", "Line 3: #REF!"),
        ("Name,Points / Ann,1,250 / Bo,2,300", "Line 2: This row has 3 cells"),
        ("Name,Points / Ann,7 / ANN,3", "Line 3: ANN is on line 2 too"),
        ("Name,Skill / Ann,strong / Bo,strnog", "Did you mean strong"),
        ("Name,Points", "no players"),
        ("1,2,3 / 4,5,6", "No column holds names"),
        ("", "nothing in the file"),
        ("PK\x03\x04 cut short", "workbook cannot be read"),
        ("<html><table>", "web page"),
        ("Name,Points / " + " / ".join(f"P{n},{n}" for n in range(1002)), "more than 1,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_named(read, text, cause):
    with pytest.raises(HoldemError, match=cause):
        raise read(text).problem


@pytest.mark.parametrize(
    ("text", "extra", "dropped"),
    [
        ("Name,W1,W2,Bonus,Total / Ann,7,9,2,18 / Bo,3,4,,7", 2, 0),
        ("Name,W1,W2,Bonus / Ann,7,9,2 / Bo,3,4,", 2, 0),
        ("Name,W1,W2,Penalty,Total / Ann,7,13,2,18 / Bo,3,4,,7", -2, 0),
        ("Name,W1,W2,KOs,Total / Ann,3,5,2,18 / Bo,3,4,1,12 / Cy,8,1,0,9", 10, 0),
        ("Name,W7,W8,Total / Ann,7,9,18 / Bo,3,4,20", 2, 0),
        ("Name,W1,W2,W3,Total,Net Total / Ann,9,9,2,20,18 / Bo,3,4,,7,7", 0, 1),
        ("Name,W1,W2,W3,Best 2 / Ann,9,9,2,18 / Bo,3,4,,7", 0, 1),
    ],
)
def test_a_total_may_have_more_or_less_in_it_than_the_weeks(read, text, extra, dropped):
    reading = read(text)
    assert (points(reading)["Ann"], reading.players[0].extra) == (18, extra)
    assert reading.dropped == dropped and reading.notes


@pytest.mark.parametrize(
    "text",
    [
        "Name,Attendance,Points / Ann,5,50 / Bo,4,30",
        "Name,Games played,Points / Ann,50,50 / Bo,40,30",
        "Name,Attendance,Points / Ann,100,50 / Bo,80,30",
        "Name,Attendance,Points / Ann,1,50 / Bo,0.8,30",
        "Name,Attended,Points / Ann,5/5,50 / Bo,4 of 5,30",
        "Name,W1,W2,W3,W4,W5,W6,Points / Ann,x,x,x,x,x,,50 / Bo,x,,x,x,x,,30",
        "Name,W1,W2,W3,W4,W5,Points / Ann,1,1,1,1,1,50 / Bo,1,0,1,1,1,30",
        "Name,W1,W2,W3,W4,W5 / Ann,9,8,7,6,9 / Bo,4,0,8,8,7",
    ],
)
def test_attendance_is_told_however_it_is_kept(read, text):
    reading = read(text)
    assert [reading.attendance(line) for line in reading.players] == [1, 0.8]


def test_nothing_is_passed_over_in_silence(read):
    reading = read("Fall / Rank,Name,Pts,Dues / 1,Ann,7,$5 / 2,Bo,3,$5 / ,Total,10,$10")
    assert [entry.split(" (")[0] for entry in reading.ignored] == [
        *("line 1", "line 5", "column A", "column D")
    ]


def test_an_encoding_that_looks_wrong_is_asked_about(read):
    raw = "Name;Points\nŁukasz;10\nMałgorzata Wąs;20\n".encode("cp1250")
    assert "Łukasz (Central European)" in [one.label for one in read(raw).problem.options]
    assert points(read(raw, encoding="cp1250")) == {"Łukasz": 10, "Małgorzata Wąs": 20}
    western = read("Name;Points\nZoë;10\n".encode("cp1252"))
    assert points(western) == {"Zoë": 10} and "Windows-1252" in western.notes[0]


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_a_workbook_is_read_from_the_worksheet_that_has_the_standings(suffix):
    reading = read_standings(HERE / "workbooks" / f"league.{suffix}", Answers())
    assert points(reading) == {"Zoë": 60.125, "Bo": 45, "Cy": 12}
    assert (reading.next_week, reading.players[1].weekly_points) == (4, (None, 40, 5))
    assert "worksheet Rules: not the standings" in reading.ignored


def test_a_formulas_error_is_nobodys_name(read):
    spare = read("Name,W1,Total / Ann,7,7 / Bo,3,3 / #N/A,#N/A,#N/A / #NUM!,,#NUM!")
    assert points(spare) == {"Ann": 7, "Bo": 3} and len(spare.ignored) == 2
    assert "has no name" in read("Name,Points / Ann,7 / #REF!,5 / Bo,3").problem.message


def test_a_formulas_error_in_a_workbook_is_not_a_night_missed(tmp_path):
    path = tmp_path / "broken.xlsx"
    with ZipFile(HERE / "workbooks" / "league.xlsx") as sound, ZipFile(path, "w") as broken:
        for name in sound.namelist():
            broken.writestr(name, sound.read(name).replace(b'"n"><v>40<', b'"e"><v>#REF!<'))
    assert "Line 5: #REF!, in column D" in read_standings(path, Answers()).problem.message


@pytest.mark.skipif(not CASES.is_dir(), reason="the sample sheets are not here")
@pytest.mark.parametrize(
    ("name", "totals", "next_week"),
    [
        ("league-points", [900, 750, 250, 0], None),
        ("rounds", [60, 45, 12], 4),
        ("points-in-words", [60, 45, 12], 4),
        ("no-name-heading", [60, 45, 12], 4),
        ("dated-weeks", [18, 16], 4),
        ("decimals", [31.5, 28.25, 9], None),
        ("footer-rows", [11, 7], 3),
        ("average-player", [50, 30, 1], None),
        ("nights-attended", [50, 30, 3], None),
    ],
)
def test_the_sample_sheets(name, totals, next_week):
    reading = read_standings(CASES / f"{name}.csv", Answers())
    assert (list(points(reading).values()), reading.next_week) == (totals, next_week)


SCRAPS = [
    *",;\t\"'\n=[]().%-#/0",
    "1e99",
    "9" * 400,
    "Week 999",
    "Week 0",
    "\x00",
    "²",
    "1st",
    "Total",
]


@settings(max_examples=200)
@given(
    st.sampled_from([*WEEKLY.values(), *TOTALS.values(), *PLACES.values()]),
    st.lists(
        st.tuples(st.integers(0, 250), st.integers(0, 9), st.sampled_from(SCRAPS)), max_size=4
    ),
)
def test_any_sheet_gives_players_or_a_problem(tmp_path_factory, text, edits):
    text = text.replace(" / ", "\n")
    for at, length, scrap in edits:
        at %= len(text) + 1
        text = text[:at] + scrap + text[at + length :]
    (path := tmp_path_factory.getbasetemp() / "mangled.csv").write_text(text, encoding="utf-8")
    reading = read_standings(path, Answers())
    assert bool(reading.players) != bool(reading.problem)
    assert all(0 <= (reading.attendance(line) or 0) <= 1 for line in reading.players)
