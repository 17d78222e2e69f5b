"""Points, tie-breaks (H16), dropped weeks and the chance of qualifying."""

import pytest

from holdem_tui.league.season.outlook import outlook
from holdem_tui.league.season.standings import points_race, standings
from tests.season.leagues import after_nights, league

# Everyone gets a point a night, so that only the tie-breaks part them.
LEVEL = ("points.formula=1", "points.places=[]")


def table(season):
    return [(row.name, row.points, row.tie_break) for row in standings(season)]


def test_points_add_up_and_the_cut_falls_after_the_qualifiers():
    season = after_nights(league("ABCD", "season.qualifiers=2"), "ABCD", "CAB")
    assert table(season) == [("A", 21, ""), ("C", 17, ""), ("B", 11, ""), ("D", 1, "")]
    assert [row.qualifies for row in standings(season)] == [True, True, False, False]
    assert points_race(season)["C"] == [0, 4, 17]


def test_a_tie_goes_to_more_wins_then_to_more_seconds():
    season = after_nights(league("ABCD", *LEVEL), "DCBA", "ACBD", "ABCD")
    assert table(season)[:3] == [
        ("A", 3, "more wins"),
        ("D", 3, "more wins"),
        ("C", 3, "more 2nds"),
    ]


def test_then_to_the_latest_weeks_finish():
    season = after_nights(league("AB", *LEVEL), "AB", "BA")
    assert table(season) == [("B", 2, "better in week 2"), ("A", 2, "")]


def test_then_to_a_card_which_either_may_win():
    def ahead(seed):
        rows = table(after_nights(league("ABCD", *LEVEL, seed=seed), "AB", "BA", "CD"))
        assert rows[0][2] == "higher card"
        return rows[0][0]

    assert {ahead(seed) for seed in range(12)} == {"A", "B"}


def test_the_worst_weeks_are_dropped_and_a_missed_week_goes_first():
    season = after_nights(league("ABC", "season.weeks=3", "season.drop_worst=1"), "ABC", "CBA")
    assert not any(row.dropped for row in standings(season))
    rows = {row.name: row for row in standings(after_nights(season, "AB"))}
    assert (rows["A"].points, rows["A"].dropped) == (25, {2})
    assert (rows["C"].points, rows["C"].dropped) == (16, {3})


def test_a_person_who_never_played_is_listed_last_and_does_not_qualify():
    last = standings(after_nights(league("AB", "points.formula=-20", person="You"), "AB"))[-1]
    assert (last.name, last.qualifies) == ("You", False)


def test_equal_players_have_equal_chances():
    chances = outlook(league("ABCDEFGH", "season.qualifiers=2", "season.weeks=3")).qualify
    assert sum(chances.values()) == pytest.approx(2)
    assert all(chance == pytest.approx(0.25, abs=0.04) for chance in chances.values())


def test_the_chance_of_a_case_that_can_be_counted():
    # A has 13, B 7 and C 3, with 13, 7 and 3 to play for. C is in the top two only by winning:
    # 16 then beats B's 14 or 10. That is two orders of the six.
    season = after_nights(league("ABC", "season.qualifiers=2", "season.weeks=2"), "ABC")
    chances = outlook(season).qualify
    assert chances["A"] > 0.999
    assert chances["C"] == pytest.approx(2 / 6, abs=0.04)
    assert outlook(after_nights(season, "CAB")).qualify == {"A": 1, "B": 0, "C": 1}
