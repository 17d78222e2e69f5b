"""The cast, who turns up, and what carries from one week to the next."""

import pytest

from holdem_tui.ai.opponent import Opponent
from holdem_tui.errors import HoldemError
from holdem_tui.league.profile import SKILLS, STYLES
from holdem_tui.league.roster.load import copy_cast, load_cast
from holdem_tui.league.season.fixtures import next_fixture, turnout
from holdem_tui.league.season.outlook import outlook
from holdem_tui.league.season.start import new_season
from holdem_tui.play.season import play_season
from tests.season.leagues import league, rules


def names(members):
    return [member.name for member in members]


def test_the_cast_is_at_least_forty_of_every_kind():
    cast = load_cast().members
    assert len(cast) >= 40
    assert {member.profile.skill for member in cast} == set(SKILLS) - {"master"}
    assert {member.profile.style for member in cast} == set(STYLES)


@pytest.mark.parametrize("name", ["home-league", "blinds-up"])
def test_a_regular_who_plays_every_week_is_not_sure_to_qualify(name):
    assert 0.55 < outlook(new_season(rules(name), seed=1, person="You")).qualify["You"] < 0.85


def test_the_users_own_cast_replaces_it():
    path = copy_cast()
    path.write_text(path.read_text().replace('"Ada"', '"Adele"'))
    assert copy_cast() == path
    assert new_season(rules(), seed=1).members[0].name == "Adele"


def test_the_field_changes_and_each_comes_by_their_habit():
    season = new_season(rules(), seed=1, person="You")
    weeks = [names(turnout(season, week)) for week in range(1, 301)]
    sizes = {len(week) for week in weeks}
    assert min(sizes) < 20 and 27 < max(sizes) <= 30
    assert all(week[0] == "You" for week in weeks)
    for member in season.members:
        share = sum(member.name in week for week in weeks) / len(weeks)
        assert share == pytest.approx(member.attendance, abs=0.1)


def test_missing_a_week_changes_nothing_else_about_it():
    season = new_season(rules(), seed=1, person="You")
    there, away = next_fixture(season), next_fixture(season, ["You"])
    assert (there.names[1:], there.seed) == (away.names, away.seed)


def test_a_given_number_come_every_week_and_a_field_replaces_their_play():
    season = new_season(rules("blinds-up"), seed=1, person="ada", players=60, field=["nit", "lag"])
    assert len({name.casefold() for name in names(turnout(season, 7))}) == 60
    assert [member.profile.style for member in season.members[1:4]] == ["nit", "lag", "nit"]


def test_a_night_of_one_is_refused():
    with pytest.raises(HoldemError, match="needs two players"):
        next_fixture(league("A", person="You"), ["You"])


@pytest.mark.parametrize(
    ("name", "asked", "message"),
    [
        ("kill-pot", {}, "is a cash game"),
        ("home-championship", {}, "no season"),
        ("home-league", {"players": 31}, "at most 30"),
        ("home-league", {"players": 1}, "at least 2"),
        ("home-league", {"week": 15}, "from 1 to 13"),
        ("home-league", {"week": 14}, "need points so far"),
    ],
)
def test_a_season_that_cannot_be_is_refused(name, asked, message):
    with pytest.raises(HoldemError, match=message):
        new_season(rules(name), **asked)


def test_what_a_player_learned_waits_for_their_next_night(monkeypatch):
    recalled = []
    monkeypatch.setattr(Opponent, "memory", lambda self: getattr(self, "nights", 0) + 1)

    def recall(self, memory):
        self.nights = memory
        recalled.append(memory)

    monkeypatch.setattr(Opponent, "recall", recall)
    list(play_season(league("ABC", "season.weeks=2"), absent={2: ["C"]}))
    assert sorted(recalled) == [1, 1, 1, 2, 2]
