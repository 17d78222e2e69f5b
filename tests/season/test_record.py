"""Real nights, entered in a season."""

import pytest

from holdem_tui.errors import HoldemError
from holdem_tui.league.season.fixtures import next_terms
from holdem_tui.league.season.record import record_night
from holdem_tui.league.season.tally import Placing
from holdem_tui.play.season import play_season
from holdem_tui.saves.archive import Archive
from holdem_tui.saves.opening import create_season_save
from tests.season.leagues import league, record_in, tally

EXTRAS = ("rebuys.each=2", "add_on.chips=100", "add_on.cost=5", "buy_in.knockout=3")


def test_points_bounty_and_money_follow_from_a_tally():
    season = record_night(league("ABCD", *EXTRAS), tally(*"ABCD"))
    night = tally(
        Placing("b", rebuys=2), Placing("C", knockouts=2), Placing("A", ("c",), add_on=True), "D"
    )
    season = record_night(season, night)
    assert [f[:7] for f in season.results[-1].places] == [
        ("B", 1, 9500, 600, 14, 5300, 0),
        ("C", 2, 0, 400 + 600, 8, 2300, 2),
        ("A", 3, 0, 0, 4, 2800, 0),
        ("D", 4, 0, 0, 1, 2300, 0),
    ]
    assert (next_terms(season).target, next_terms(season).bounty) == ("B", 400)


@pytest.mark.parametrize(("ruleset", "changes"), [("home-league", EXTRAS), ("blinds-up", ())])
def test_a_played_night_scores_the_same_from_its_tally(ruleset, changes):
    quick = ("season.weeks=3", "starting_chips=500")
    season = league("ABCDEFGHIJKL", *changes, *quick, ruleset=ruleset)
    for night in play_season(season):
        season = record_night(season, night.season.tallies[night.week])
        assert season.results[-1] == night.result


@pytest.mark.parametrize(
    ("night", "message"),
    [
        (tally("Ada", "Bob"), r"called Bob\. Did you mean Bo\?"),
        (tally("Ada", "Bo", "ADA"), "Ada is given twice"),
        (tally("Ada"), "at least two"),
        (tally("Ada", Placing("Bo", ("Cy",))), "does not have Cy"),
        (tally("Ada", Placing("Bo", ("Bo",))), "themselves"),
        (tally(Placing("Ada", ("Bo",)), "Bo"), "Ada won"),
        (tally(Placing("Ada", knockouts=2), "Bo"), "only 1 player went out"),
        (tally(Placing("Ada", rebuys=1), "Bo"), "allows none"),
        (tally(Placing("Ada", add_on=True), "Bo"), "add-on"),
        (tally(Placing("Ada", first_out=2), "Bo"), "fixes no place"),
    ],
)
def test_a_night_that_cannot_be_changes_nothing(night, message):
    season = league(["Ada", "Bo", "Cy"])
    with create_season_save(season, "ours") as save, pytest.raises(HoldemError, match=message):
        record_in(save, night, ["Newt"])
    assert Archive("ours").season == save.season == season


def test_a_newcomer_is_saved_and_plays_the_next_night():
    with create_season_save(league("A", "starting_chips=50", person="Me"), "ours") as save:
        record_in(save, tally("Newt", "A"), ["Newt"])
        list(save.start_night("miss").run())
    assert Archive("ours").season == save.season
    assert sorted(save.season.tallies[2].names) == ["A", "Newt"]
