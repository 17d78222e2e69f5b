from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from holdem_tui import HoldemError, load_ruleset
from holdem_tui.league.points_table import PointsTable
from holdem_tui.league.scoring import prizes
from holdem_tui.rules.editing.new_league import LeagueSheet
from holdem_tui.rules.editing.origins import origin_of
from holdem_tui.rules.pasting.blinds import read_blinds
from holdem_tui.rules.pasting.places import read_payouts, read_points
from holdem_tui.rules.structure import blinds_at, minutes_at

BLINDS = [(25, 50), (100, 200), (500, 1000), (1500, 3000)]
FULL = [(25, 50, None, 20), (100, 200, None, 20), (500, 1000, 100, 15), (1500, 3000, 300, 10)]


def levels(pasted):
    return [tuple(dict(level).values()) for level in read_blinds(pasted).levels]


@pytest.mark.parametrize(
    "pasted",
    [
        "25/50\n100/200\n500/1000\n1500/3000",
        "25/50, 100/200, 500/1,000, 1,500/3,000",
        "25/50,100/200,500/1000,1500/3000",
        "25,50\n100,200\n500,1000\n1500,3000",
        "25/50 100/200 500/1000 1500/3000",
        "25\t50\r\n100\t200\r\n500\t1,000\r\n1,500\t3,000\r\n\r\n",
        "25\t50\r100\t200\r500\t1\xa0000\r1\u202f500\t3 000",
        "\ufeff25;50\n100;200\n500;1.000\n1.500;3.000",
        '25,50\n100,200\n500,"1,000"\n"1,500","3,000"',
        "25, 50\n100, 200\n500, 1,000\n1,500, 3,000",
        "$25 - $50\n$100 – $200\n$500-$1,000\n$1.5K-$3K",
        "25/50\n100/200\n500/1k\n1.5/3k",
        "1 - 25/50\n2 - 100/200\n3 - 500/1000\n4 - 1500/3000",
        "Level\tBlinds\t\n1\t25\t50\n2\t100\t200\n3\t500\t1000\n4\t1500\t3000",
        "1 25 50\n2 100 200\n3 500 1000\n4 1500 3000",
        "1. 25/50\n2. 100/200\n3. 500/1000\n4. 1500/3000",
        "Level 1: 25 50\nLevel 2: 100 200\nLevel 3: 500 1000\nLevel 4: 1500 3000",
        "BB\tSB\n50\t25\n200\t100\n1000\t500\n3000\t1500",
        "| Level | Blinds |\n|---|---|\n| 1 | 25/50 |\n|2|100/200|\n|3|500/1000|\n|4|1500/3000|",
        "Level\t1\t2\t3\t4\nSmall\t25\t100\t500\t1500\nBig\t50\t200\t1000\t3000",
        "\t25\t50\t\n\t100\t200\t\n\t500\t1000\t\n\t1500\t3000\t",
    ],
)
def test_blinds_are_read_however_they_are_laid_out(pasted):
    assert levels(pasted) == [(*blinds, None, None) for blinds in BLINDS]
    assert read_blinds(pasted).notes == ()


@pytest.mark.parametrize(
    "pasted",
    [
        "Level\tSmall Blind\tBig Blind\tAnte\tDuration\n1\t25\t50\t\t20\n2\t100\t200\t-\t20\n"
        "BREAK\t\t\t\t5\n3\t500\t1000\t100\t15\n4\t1500\t3000\t300\t10",
        "1\t25\t50\t0\t20\n2\t100\t200\t0\t20\n3\tBreak\t\t\t5\n4\t500\t1000\t100\t15\n"
        "5\t1500\t3000\t300\t10",
        "Round,Time,Blinds,Ante\n1,20:00,25/50,\n2,20:00,100/200,\nBreak,5:00,,\n"
        "3,15:00,500/1000,100\n4,10:00,1500/3000,300",
        "Time (min)\tSB\tBB\tAnte\n0:20:00\t25\t50\n0:20:00\t100\t200\n0:05:00\tBreak\n"
        "0:15:00\t500\t1000\t100\n0:10:00\t1500\t3000\t300",
        "Level 1: 25/50 (20 min)\nLevel 2: 100/200 (20 min)\n5-minute break, race off the 25s\n"
        "Level 3: 500/1000 ante 100 (15 min)\nLevel 4: 1500/3000, 300 ante, 10 minutes",
        "25/50 20m\n100/200 20m\nbreak 5\n500/1000/100 15m\n1500/3000/300 10m",
        "Level Minutes Small Big Ante\n1 20 25 50 0\n2 20 100 200 0\nBreak 5\n3 15 500 1000 100\n"
        "4 10 1500 3000 300",
        "20\t25\t50\t\n20\t100\t200\t\n5\tbreak\n15\t500\t1000\t100\n10\t1500\t3000\t300",
    ],
)
def test_antes_minutes_and_breaks_are_read_too(pasted):
    read = read_blinds(pasted)
    assert levels(pasted) == FULL
    assert [(pause.after_level, pause.minutes) for pause in read.breaks] == [(2, 5)]
    assert not read.big_blind_antes


def test_a_comma_between_hundreds_divides_them_if_nothing_else_could():
    assert levels("100,200\n200,400") == [(100, 200, None, None), (200, 400, None, None)]
    assert read_points("500,400,300").places == (500, 400, 300)


def test_starting_times_give_the_lengths_even_past_twelve():
    pasted = "12:20 PM\t25/50\n12:40 PM\t50/100\n1:00 PM\tBreak\n1:10 PM\t100/200\n1:25 PM\t200/400"
    assert [level[3] for level in levels(pasted)] == [20, 20, 15, None]
    rules = LeagueSheet(blinds=pasted).draft().check().rules
    assert [minutes_at(rules, level) for level in range(1, 7)] == [20, 20, 15, 15, 15, 15]
    assert rules.breaks[0].minutes == 10


def test_a_break_noted_beside_a_level_is_not_lost():
    read = read_blinds("25\t50\t20\n50\t100\t20\tthen a 15 minute break\n100\t200\t20")
    assert [level.minutes for level in read.levels] == [20, 20, 20]
    assert [(pause.after_level, pause.minutes) for pause in read.breaks] == [(2, 15)]


def test_nothing_is_passed_over_or_assumed_in_silence():
    pasted = "Tuesday league 2026\nSB\tBB\tAvg stack\n25\t50\t5000\nBreak\n20\t40\t6000\nGood luck"
    assert read_blinds(pasted).notes == (
        'Line 1, "Tuesday league 2026", has no blinds, and was passed over.',
        'The column "avg stack" was passed over.',
        'Line 6, "Good luck", has no blinds, and was passed over.',
        'Line 4, "Break", is taken to last 10 minutes.',
        'Line 5, "20 40 6000", has lower blinds than the level before it.',
    )


@pytest.mark.parametrize(
    ("read", "pasted", "cause"),
    [
        (read_blinds, "", "no blinds here"),
        (read_blinds, "50\n100\n200", 'Line 1, "50", needs a small blind and a big blind'),
        (read_blinds, "25/50\n200/100", "Line 2, .* blinds of 200 and 100"),
        (read_blinds, "0.25/0.50", "no number of chips"),
        (read_blinds, "25 50 20\n50 100 20\n100 200 25 20", "Line 1, .* fewer numbers"),
        (read_blinds, "25/50\n" * 201, "limit is 200"),
        (read_blinds, "1" * 50_001, "limit of 50,000"),
        (read_payouts, "50, 30, 10", "add up to 90"),
        (read_payouts, "2-9 70% 30%\n10+ 50% 30%", "Line 2, .* adds up to 80%"),
        (read_payouts, "10 $150\n10 $100 $50", "second line for 10"),
        (read_payouts, "0, 100", "nothing for first place"),
        (read_payouts, "10 $9999999999999", "an amount over"),
        (read_payouts, "10;100;50\n20;1.200;300", "Line 2, .* 1.200, which could be thousands"),
        (read_payouts, "10,100,,30\n20,200,70,30", "Line 1, .* no prize for one place"),
        (read_payouts, "30,70,100,10\n50,90,160,20", "from first place down"),
        (read_payouts, "10,1.0E+02,50\n20,200,100", "1.0E.02, where an amount"),
        (read_points, "1;1.000\n2;7,5", "could be thousands"),
        (read_points, "1,#DIV/0!\n2,5", "#DIV/0!"),
        (read_points, "entrants - plaice", "Did you mean place"),
        (read_points, "1st 10\n3rd 5", "should be for 2nd"),
        (read_points, "1\t10\t12\n2\t7\t9", "give a formula"),
        (read_points, "10, -5", "below zero"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_with_its_cause(read, pasted, cause):
    with pytest.raises(HoldemError, match=cause):
        read(pasted)


@pytest.mark.parametrize(
    "pasted",
    [
        "50, 30, 20",
        "50/30/20",
        "50-30-20",
        "50%\t30%\t20%",
        "1st 50%\n2nd 30%\n3rd 20%",
        "50,30,20",
        "Place\tShare\n1\t50\n2\t30\n3\t20",
        "1st - 50%\n2nd - 30%\n3rd - 20%",
    ],
)
def test_one_set_of_percentages_serves_any_field(pasted):
    assert read_payouts(pasted).shares == {2: (50, 30, 20)}


def test_payouts_by_field_in_percent_or_in_dollars():
    by_percent = "Players\t1st\t2nd\t3rd\n4-9\t66.7%\t33.3%\n10+\t50%\t37.5%\t12.5%"
    assert read_payouts(by_percent).shares[4] == (Decimal("66.7"), Decimal("33.3"))
    rules = LeagueSheet(payouts=by_percent).draft().check().rules
    assert prizes(rules, 3, 60_00) == (41_00, 19_00)
    assert prizes(rules, 20, 400_00) == (200_00, 150_00, 50_00)
    rules = LeagueSheet(payouts="5\t70\t30\n6\t70\t30\t20").draft().check().rules
    assert [prizes(rules, n, n * 20_00) for n in (4, 6)] == [(56_00, 24_00), (70_00, 30_00, 20_00)]
    assert len(prizes(rules, 12, 240_00)) == 3


@pytest.mark.parametrize(
    "pasted",
    [
        "1,000, 7.5, 5, 5",
        "1000\n7.5\n5\n5",
        "1,000\n7.5\n5\n5",
        "1st 1000\n2nd 7.5\n3rd-4th 5",
        "Place;Points\n1;1000\n2;7,5\n3;5\n4;5",
        "1: 1000 pts\n2: 7.5 pts\n3 to 4: 5 pts",
    ],
)
def test_points_by_place(pasted):
    assert read_points(pasted).places == (1000, 7.5, 5, 5)


PIECES = ["25", "50", "1,000", "0", "1.5", "k", "/", "-", "\t", "\n", " ", ",", ":", "00", "%", "$"]
PIECES += ["min", "ante", "break", "sb", "bb", "time", "level", '"', "st", "+", "9" * 15, "٣", "."]


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_is_read_or_refused(pasted):
    for name, read in (("blinds", read_blinds), ("payouts", read_payouts), ("points", read_points)):
        try:
            read(pasted)
        except HoldemError as error:
            assert error.message
        else:
            assert LeagueSheet(**{name: pasted}).draft().ruleset().levels


def test_a_sheet_becomes_a_ruleset_that_says_what_it_said():
    blinds = "SB\tBB\tBB ante\tMin\n25\t50\t\t20\nBreak\t\t\t5\n100\t200\t200\t15\n200\t400\t\t15"
    sheet = LeagueSheet(
        "Joe's: [b]ar", buy_in=25_00, fund=5_00, blinds=blinds, rebuys=1, rebuys_until=2,
        points="=20 if place == 1 else (entrants - place + 1) / 2", turning_up=1, knockout=10,
    )  # fmt: skip
    sheet.with_needed_decimals().draft().save()
    rules = load_ruleset("joes-b-ar")
    assert (rules.name, rules.buy_in.purse, rules.buy_in.total) == ("Joe's: [b]ar", 20_00, 25_00)
    assert [blinds_at(rules, n) for n in (1, 2, 3)] == [(25, 50, 0), (100, 200, 200), (200, 400, 0)]
    assert (rules.antes.paid_by, rules.breaks[0].chips_out) == ("big-blind", (25,))
    assert PointsTable(rules, 4, knockouts=1).points() == [31, 12.5, 12, 11.5]
    assert (origin_of(rules, "levels"), origin_of(rules, "colour_up")) == ("house", "default")
    assert sheet.draft().path.name == "joes-b-ar-2.toml"


@pytest.mark.parametrize("name", ["CON", "♠♥", "home-league", "../up", "x.toml", "é" * 40])
def test_any_name_gets_a_new_file_in_the_users_folder(name, home):
    draft = LeagueSheet(name, buy_in=0).draft()
    draft.save()
    assert draft.path.parent == home / "rulesets"
    assert load_ruleset(draft.path.stem).name == name


def test_dollars_that_miss_the_purse_are_named_in_the_forms_own_words():
    table = "10 $100 $50\n11 $110 $55"
    assert "10 players the payouts come to $150, but" in LeagueSheet(payouts=table).payout_problem
    assert not LeagueSheet(payouts=table, fund=5_00).payout_problem


@pytest.mark.parametrize(
    ("pasted", "right"),
    [
        ("20\t25\t50\n20\t30\t60", [(25, 50, None, 20), (30, 60, None, 20)]),
        ("1\t2\t20\n2\t4\t20", [(1, 2, None, 20), (2, 4, None, 20)]),
        ("25\t50\t25\n100\t200\t50", [(25, 50, 25, None), (100, 200, 50, None)]),
        ("Season 2025-2026\nWeek 3 of 13\n25-50 for 1 hour", [(25, 50, None, 60)]),
    ],
)
def test_numbers_that_could_pass_for_blinds_or_minutes_do_not(pasted, right):
    assert levels(pasted) == right


@pytest.mark.parametrize("rest", ["Everyone else: 1.5 points", "3rd+ 1.5", "3+\t1.5"])
def test_the_rest_of_the_field_may_score_alike(rest):
    sheet = LeagueSheet(points=f"1st (winner) 10\n2nd 7\n{rest}", turning_up=1)
    rules = sheet.with_needed_decimals().draft().check().rules
    assert PointsTable(rules, 4).points() == [11, 8, 2.5, 2.5]


def test_places_may_head_the_columns_as_bare_numbers():
    assert read_payouts("Entrants\t1\t2\t3\n10\t$100\t$60\t$40").dollars == {
        10: (10000, 6000, 4000)
    }
    assert read_points("1\t2\t3\n10\t7\t5").places == (10, 7, 5)


def test_a_space_in_a_cell_marks_thousands():
    assert read_payouts("10;100;50\n20;1 200;87,5").dollars[20] == (120_000, 8750)
    assert read_payouts("10;100;50\n20;500 300").dollars[20] == (50_000, 30_000)
    assert read_points("1;1 000\n2;7,5").places == (1000, 7.5)
