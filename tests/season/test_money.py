"""The bounty (H15), the championship (H17, B12) and the ledger (H2)."""

import pytest

from holdem_tui.league.season.fixtures import next_fixture
from holdem_tui.league.season.ledger import FUNDS, ledger
from holdem_tui.league.season.standings import standings
from holdem_tui.league.season.start import new_season
from holdem_tui.league.tournament.events import ChipsBought, SeatsDrawn, StandbyJoined
from holdem_tui.play.season import play_season
from scripts.check_seasons import Mismatch, check_money, check_standings, corrected, play
from tests.season.leagues import CROWD, after_night, after_nights, after_one_hand, league, rules

EVERYONE = ["Ada", "Bo", *CROWD]


def bounties(season):
    return {f.name: f.bounty for f in season.results[-1].places if f.bounty}


def test_h15_a_target_who_wins_again_carries_both_weeks():
    season = after_nights(league(EVERYONE), EVERYONE[:18], EVERYONE[:22])
    assert bounties(season) == {}
    season = after_one_hand(season, {"Ada": "KsKd", "Bo": "AsAd"}, "2c7d9h3s4c")
    assert bounties(season) == {"Bo": 4000}


def test_h15_there_is_no_bounty_in_week_one():
    terms = next_fixture(league(EVERYONE)).terms
    assert (terms.target, terms.bounty) == (None, 0)


def test_h15_an_absent_targets_bounty_joins_the_next():
    season = after_nights(league(EVERYONE), EVERYONE[:18], EVERYONE[1:11])
    terms = next_fixture(season).terms
    assert (terms.target, terms.bounty) == ("Bo", 2800)


def test_h15_a_shared_bounty_splits_to_the_cent():
    season = after_nights(league(EVERYONE), EVERYONE[:10])
    season = after_night(season, [*CROWD[:3], "Ada"], {"Ada": CROWD[:3]})
    assert list(bounties(season).values()) == [334, 333, 333]
    assert next_fixture(season).terms.bounty == 400


def test_h15_the_last_bounty_is_played_for_in_the_championship():
    season = after_nights(league(EVERYONE, "season.weeks=1"), EVERYONE[:12])
    season = after_night(season, ["Bo", CROWD[0], "Ada"], {"Ada": [CROWD[0]]})
    assert bounties(season) == {CROWD[0]: 1200}


def test_h15_the_champion_takes_a_bounty_whose_target_did_not_qualify():
    season = league(EVERYONE, "season.weeks=2", "season.qualifiers=2")
    season = after_nights(season, EVERYONE[:20], [CROWD[-1], "Ada", "Bo"])
    assert next_fixture(season).names == ["Ada", "Bo"]
    season = after_one_hand(season, {"Ada": "KsKd", "Bo": "AsAd"}, "2c7d9h3s4c")
    assert (season.champion, bounties(season)) == ("Bo", {"Bo": 300})
    assert ledger(season).balance("bounty") == 0


def test_h17_260_entries_pay_374_211_130_and_65():
    season = after_nights(league(EVERYONE), *[EVERYONE[:20]] * 13)
    assert next_fixture(season).terms.fund == 78000
    (final,) = play_season(season)
    assert [f.prize for f in final.result.places if f.prize] == [37400, 21100, 13000, 6500]
    assert {(f.paid, f.points) for f in final.result.places} == {(0, 0)}
    assert {f.name for f in final.result.places} == set(EVERYONE[:16])


def test_h17_the_top_sixteen_are_snaked_over_two_tables():
    season = after_nights(league(EVERYONE, "season.weeks=1"), EVERYONE)
    (final,) = play_season(season)
    tables = next(event for event in final.events if isinstance(event, SeatsDrawn)).tables
    ranks = [[EVERYONE.index(name) + 1 for name in table.values()] for table in tables.values()]
    assert ranks == [[1, 4, 5, 8, 9, 12, 13, 16], [2, 3, 6, 7, 10, 11, 14, 15]]


def test_h17_with_fewer_than_sixteen_all_who_played_qualify():
    season = after_nights(league(EVERYONE, "season.weeks=1", person="You"), ["Bo", "Ada", CROWD[0]])
    assert next_fixture(season).names == ["Bo", "Ada", CROWD[0]]


def test_b12_the_championship_has_no_alternates_and_no_points():
    season = league([*EVERYONE, "Cy", "Di"], "season.weeks=1", ruleset="blinds-up")
    week, final = play_season(season)
    assert any(isinstance(event, StandbyJoined) for event in week.events)
    assert not any(isinstance(event, StandbyJoined) for event in final.events)
    assert [f.points for f in final.result.places] == [0] * 16


def test_rebuys_and_knock_out_bounties_balance_too():
    changed = rules("home-league", "season.weeks=2", "rebuys.each=1", "buy_in.knockout=2.5")
    nights = list(play_season(new_season(changed, seed=1, field=["random"])))
    rebuys = sum(e.cost for night in nights for e in night.events if isinstance(e, ChipsBought))
    entries = sum(len(night.result.places) for night in nights[:-1])
    book = ledger(nights[-1].season)
    assert rebuys and book.paid_in("purse") == 1500 * entries + rebuys
    assert book.paid_out("knockout") == 250 * entries
    assert [book.balance(fund) for fund in FUNDS] == [0, 0, 0, 100 * entries, 0]
    assert sum(row.net for row in standings(nights[-1].season)) == -100 * entries


@pytest.mark.parametrize("name", ["home-league", "blinds-up"])
def test_a_whole_season_matches_a_second_reckoning(name):
    nights, knockers, season = play(name, 1, ["random", "always-call"])
    check_money(name, nights, knockers, season)
    check_standings(name, nights, season)
    nights[5][0]["prize"] += 1
    nights[5][0]["points"] += 1
    with pytest.raises(Mismatch):
        check_money(name, nights, knockers, season)
    with pytest.raises(Mismatch):
        check_standings(name, nights, season)


def test_a_corrected_week_matches_the_second_reckoning_too():
    _, knockers, season = play("home-league", 1, ["random", "always-call"])
    nights, mended_knockers, after = corrected(season, knockers, 4)
    check_money("home-league", nights, mended_knockers, after)
    check_standings("home-league", nights, after)
    assert after.nights[4].places[0].name == season.nights[4].places[1].name
