"""A season that starts from a real league's sheet."""

import pytest

from holdem_tui.errors import HoldemError
from holdem_tui.league.season.attendance import attendance, habits
from holdem_tui.league.season.fixtures import next_terms
from holdem_tui.league.season.ledger import ledger
from holdem_tui.league.season.members import playing_as, with_member
from holdem_tui.league.season.standings import standings
from holdem_tui.saves.archive import Archive
from holdem_tui.saves.opening import create_season_save
from tests.season.leagues import joined, recorded

POINTS = "Name,W1,W2,W3 / Ann,13,7,6 / Bo,7,13,12 / Cy,3,3,"
PLACES = "Name,W1,W2,W3 / Ann,1st,2nd,2nd / Bo,2nd,1st,1st / Cy,3rd,3rd,"


def table(season):
    return [(row.name, row.points, row.wins) for row in standings(season)]


def test_points_and_places_give_the_same_season():
    season = joined(POINTS).season
    assert season == joined(PLACES).season
    assert table(season) == [("Bo", 32, 2), ("Ann", 26, 1), ("Cy", 6, 0)]


def test_the_funds_and_the_bounty_come_from_the_weeks_played():
    season = joined(POINTS, "season.weeks=3", "season.fee=10").season
    terms = next_terms(season)
    # Eight entries and three fees. Bo won twice running, so week 2's $3 joined week 3's $2.
    assert (terms.fund, terms.bounty, terms.target) == (8 * 300 + 3000, 500, "Bo")
    over = recorded(season, ["Cy", "Ann", "Bo"])
    assert sum(f.prize + f.bounty for f in over.results[-1].places) == 5900
    assert ledger(over).balance("championship") == ledger(over).balance("bounty") == 0


def test_what_the_player_knows_comes_before_what_is_worked_out():
    terms = next_terms(joined(POINTS, "season.weeks=3", fund=1, bounty=2, last_winner="cy").season)
    assert (terms.fund, terms.bounty, terms.target) == (1, 2, "Cy")


def test_a_column_of_wins_breaks_ties():
    season = joined("Name,W1,W2,Wins / Ann,30,10,0 / Bo,20,20,1").season
    assert [(row.name, row.tie_break) for row in standings(season)] == [
        ("Bo", "more wins"),
        ("Ann", ""),
    ]


def test_attendance_follows_the_nights_and_is_never_a_certainty():
    season = joined(POINTS).season
    assert attendance(season)["Cy"] == 2 / 3
    assert 2 / 3 < habits(season)["Cy"] < habits(season)["Bo"] < 1
    assert attendance(recorded(season, ["Ann", "Bo"]))["Cy"] == 2 / 4


def test_totals_need_a_week_and_tell_the_size_of_the_field():
    # Nights of three give 23 points.
    sheet = "Name,Points / Ann,40 / Bo,30 / Cy,12 / Di,7 / Ed,3"
    with pytest.raises(HoldemError, match="--week"):
        joined(sheet)
    season, notes = joined(sheet, week=5)
    assert season.opening.fund == 4 * 3 * 300 and "About 3" in notes[0]
    assert sum(attendance(season).values()) == pytest.approx(3, abs=0.02)
    assert joined(sheet, week=5, entrants=5).season.opening.fund == 4 * 5 * 300


def test_nights_played_count_towards_the_least_that_qualifies():
    sheet = "Name,Nights,Points / Ann,4,10 / Bo,1,30.5 / Cy,4,12"
    season = joined(sheet, "season.weeks=5", "season.min_weeks=3", week=5).season
    assert [(row.points, row.qualifies) for row in standings(season)] == [
        *((30.5, False), (12, True), (10, True))
    ]


def test_a_leagues_own_total_counts_and_other_rules_are_pointed_out():
    season, notes = joined("Name,W1,W2,Points / Ann,1st,2nd,100 / Bo,2nd,1st,90")
    assert [row.points for row in standings(season)] == [100, 90]
    notes = joined("Name,W1,W2,W3,Total / Ann,9,9,2,18 / Bo,3,4,,7").notes
    assert any("season.drop_worst" in note for note in notes)


def test_it_is_saved_whole_and_so_is_a_change_to_a_player():
    season = joined(PLACES, person="Newt").season
    with create_season_save(season, "ours") as save:
        assert Archive("ours").season == season
        save.revise(with_member(season, playing_as(season.member("Bo"), "expert", "lag")))
    profile = Archive("ours").season.member("Bo").profile
    assert (profile.skill, profile.style) == ("expert", "lag")
    assert Archive("ours").season == save.season


def test_a_sheet_with_room_for_another_number_of_weeks_says_so():
    sheet = "Name,W1,W2,W3,W4 / Ann,13,7,, / Bo,7,13,,"
    assert "columns for 4 weeks, but this season has 13" in " ".join(joined(sheet).notes)
    assert "columns for" not in " ".join(joined(sheet, "season.weeks=4").notes)


def test_a_name_may_be_typed_without_its_accents():
    season = joined("Name,W1 / Zoë,13 / José,7", last_winner="jose").season
    assert next_terms(season).target == "José"
    assert recorded(season, ["zoe", "JOSE"]).last_winner == "Zoë"
