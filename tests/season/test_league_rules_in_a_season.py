"""The rules that real leagues have beyond the three houses', over a season."""

import json

import pytest

from holdem_tui.history.record import records_in
from holdem_tui.league.season import news
from holdem_tui.league.season.export import season_json
from holdem_tui.league.season.fixtures import next_fixture
from holdem_tui.league.season.grids import standings_grid
from holdem_tui.league.season.ledger import ledger
from holdem_tui.league.season.outlook import outlook
from holdem_tui.league.season.standings import qualifiers, standings
from holdem_tui.play.season import first_checkpoint, play_season
from holdem_tui.saves.archive import Archive
from holdem_tui.saves.opening import create_season_save, open_save
from scripts.check_seasons import EVERY_RULE, Mismatch, check_every_rule
from tests.league.nights import new_tournament
from tests.season.leagues import after_nights, league

SHORT = ("season.weeks=3", "season.qualifiers=3")


def test_tenths_add_up_exactly_and_tie_where_they_should():
    tenths = ("points.formula=0.1 * place", "points.places=none", "points.decimals=1")
    season = after_nights(league("ABCD", *tenths), "ABC", "BAD")
    assert json.dumps([row.points for row in standings(season)]) == "[0.3, 0.3, 0.3, 0.3]"
    assert all(row.tie_break for row in standings(season)[:-1])
    assert season_json(season)["standings"][0]["weekly_points"] == [0.2, 0.1]


def test_a_week_may_count_double():
    double = "points.formula=place_points * (2 if week == 2 else 1)"
    season = after_nights(league("AB", double), "AB", "AB", "AB")
    assert standings(season)[0].scores == {1: 10, 2: 20, 3: 10}


def test_the_outlook_counts_knockouts_and_the_weeks_that_weigh_more():
    only_the_last = ("points.formula=knockouts * (100 if week == 3 else 1)", "points.places=none")
    season = after_nights(
        league("ABCD", *SHORT, "season.qualifiers=2", *only_the_last), *["ABCD"] * 2
    )
    chances = outlook(season).qualify
    assert sum(chances.values()) == pytest.approx(2)
    assert 0.5 < chances["A"] < 0.95
    assert chances["D"] > 0.3


def test_a_seat_passes_over_one_who_came_too_seldom():
    season = league("ABCDE", *SHORT, "season.min_weeks=2", "points.places=100", person="A")
    season = after_nights(season, "ABCDE", "BCDE")
    assert "A" in qualifiers(season)
    season = after_nights(season, "BCDE")
    assert qualifiers(season) == ["B", "C", "D"]
    assert "cannot reach the 2 weeks" in news.own_position(season)
    grid = standings_grid(season)
    assert (grid.texts[2][-1], grid.rule) == ("too few weeks", (4, "top 3"))


def test_one_who_can_no_longer_come_often_enough_has_no_chance():
    season = league("ABCDE", *SHORT, "season.min_weeks=3", "points.places=100")
    assert outlook(after_nights(season, "ABCDE", "BCDE")).qualify["A"] == 0


def test_the_championship_is_played_even_if_nobody_came_often_enough():
    season = after_nights(league("ABCD", *SHORT, "season.min_weeks=3"), "AB", "AC", "BD")
    assert qualifiers(season) == ["A", "B"]


@pytest.mark.parametrize(
    ("chips", "stacks"),
    [
        ("[6000, 1000]", [6000, 1000, 1000]),
        ("6,000, 3,000, 1,000, 500", [6000, 3000, 1000]),
        ("1000 + 500 * (qualifiers - rank)", [2000, 1500, 1000]),
        ("starting_chips + 250 * wins + weeks", [2505, 2255, 2005]),
        ("10 * points - 300", [60, 20, 20]),
    ],
)
def test_the_championship_is_stacked_by_standing(chips, stacks):
    season = league("ABCD", *SHORT, f"season.championship_chips={chips}")
    assert not next_fixture(season).terms.stacks
    fixture = next_fixture(after_nights(season, "ABCD", "ABCD", "BACD"))
    game = new_tournament(fixture.rules, fixture.names, 1, fixture.terms)
    game.director.start()
    assert game.stacks() == dict(zip("ABC", stacks, strict=True))
    assert first_checkpoint(fixture, {}).state["terms"]["stacks"] == game.stacks()


def test_a_fee_is_paid_once_and_the_standings_are_paid_from_the_fund():
    season = league("ABCDE", *SHORT, "season.fee=15", "season.prizes=25%,$10")
    season = after_nights(season, "ABC", "ABCD", "ABCD")
    assert [line.paid_in["championship"] for line in ledger(season).entries] == [
        54_00,
        27_00,
        12_00,
    ]
    assert next_fixture(season).terms.fund == 93_00 - 20_00 - 10_00
    before = {row.name: row for row in standings(season)}
    assert (before["A"].paid, before["D"].paid) == (75_00, 55_00)
    season = after_nights(season, "CBA")
    won = {row.name: row.prizes - before[row.name].prizes for row in standings(season)}
    final = {finish.name: finish.prize for finish in season.results[-1].places}
    assert [won[name] - final[name] for name in "ABC"] == [20_00, 10_00, 0]
    assert [ledger(season).balance(fund) for fund in ("purse", "championship")] == [0, 0]
    assert sum(row.net for row in standings(season)) == -ledger(season).balance("equipment")


def test_prizes_for_the_standings_stop_when_the_fund_is_spent():
    season = after_nights(league("AB", *SHORT, "season.prizes=15,15,15"), "AB", "AB", "AB")
    assert next_fixture(season).terms.fund == 0
    honours = news.honours(after_nights(season, "AB"))
    assert [one.detail for one in honours if one.title.startswith("Standings")] == ["$15", "$3"]


def test_a_night_with_every_rule_is_saved_and_resumed_as_it_would_have_been_played():
    season = league("ABCDE", *EVERY_RULE, "season.championship_chips=3000,2000")
    direct = next(play_season(season))
    assert any(finish.re_entries and finish.points % 1 for finish in direct.result.places)
    with create_season_save(season, "ours") as save:
        session = save.start_night()
        for _ in range(4):
            session.advance()
    with open_save("ours") as save:
        list(save.session.run())
    with open_save("ours") as save:
        assert (save.season.rules, save.season.results) == (season.rules, (direct.result,))
    stored = [hand.record for hand in Archive("ours").hands(week=1)]
    assert stored == list(records_in(direct.events))


def test_a_season_with_every_rule_matches_a_second_reckoning():
    field = ["random", "always-call"]
    seen = check_every_rule(1, field)
    assert all(seen[rule] for rule in ("rebuys", "re-entries", "late penalties", "high hands"))
    with pytest.raises(Mismatch, match="points in week 1"):
        check_every_rule(
            1, field, ["rebuys.fixes_place=false", "season.weeks=2", "season.min_weeks=1"]
        )
