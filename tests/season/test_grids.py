"""What the season's tables and notes tell a league player."""

from holdem_tui.league.season import news
from holdem_tui.league.season.grids import night_grid, standings_grid
from holdem_tui.league.season.outlook import Outlook
from tests.season.leagues import after_night, after_nights, after_one_hand, league


def column(grid, heading):
    headings, *rows = grid.texts
    return {
        line.name: row[headings.index(heading)] for line, row in zip(grid.lines, rows, strict=True)
    }


def test_a_night_shows_the_points_that_no_place_accounts_for():
    season = after_nights(league("ABC", ruleset="blinds-up"), "ABC")
    season = after_one_hand(season, {"A": "KsKc", "B": "AhAd", "C": "3c4d"}, "2c7d9hJsQd")
    grid = night_grid(season, 2)
    assert column(grid, "Points")["B"] == "80"
    assert column(grid, "Bonus") == {"A": "", "B": "20", "C": ""}
    assert "10 for the bounty and 10 for the high hand" in news.night_note(season, 2)


def test_a_league_with_no_bonus_has_no_such_column():
    season = after_night(league("ABC"), list("ABC"))
    assert "Bonus" not in night_grid(season, 1).headings
    assert news.night_note(season, 1) == "Week 1 of 13."


def test_the_odds_have_their_column_before_they_are_known():
    season = after_nights(league("AB"), "AB")
    waiting, known = (
        standings_grid(season, Outlook({}, {})),
        standings_grid(season, Outlook({"A": 0.6}, {"A": 0})),
    )
    assert waiting.headings == known.headings
    assert (column(waiting, "Odds")["A"], column(known, "Odds")["A"]) == ("", "60%")


def test_both_sides_of_a_tie_are_told_what_parts_them():
    level = ("points.formula=1", "points.places=[]", "season.qualifiers=2")
    season = after_nights(league("ABC", *level, person="C"), "ABC")
    assert news.tie_breaks(season) == {
        "A": "Tie-break (more wins): A is ahead of B.",
        "B": "Tie-break (more 2nds): B is ahead of you.",
        "C": "Tie-break (more 2nds): B is ahead of you.",
    }
    assert news.own_position(season) == "You are 3rd of 3 on 1 point, out on a tie-break."
