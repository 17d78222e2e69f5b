"""Saves in every format that has been released still open, at the very same turn."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from holdem_tui import load_ruleset, paths
from holdem_tui.ai.opponent import Opponent
from holdem_tui.league.notices import Notice, PlayerFault
from holdem_tui.league.profile import Profile
from holdem_tui.league.scoring import place_points
from holdem_tui.league.tournament.events import Finish, NightEnded
from holdem_tui.poker.rulings import Ruling
from holdem_tui.saves.archive import Archive
from holdem_tui.saves.catalogue import latest_save
from holdem_tui.saves.contents import _ruleset, _sourced
from holdem_tui.saves.database import current_format, pack, unpack
from holdem_tui.saves.opening import open_save
from scripts.make_sample_saves import SAMPLES, facts
from tests.saves.games import hands_in, rows_of, step


@pytest.mark.parametrize("kind", ["tournament", "cash", "season"])
@pytest.mark.parametrize("version", range(1, current_format() + 1))
def test_a_sample_resumes_and_plays_on(version, kind, monkeypatch):
    monkeypatch.setattr(Opponent, "act", lambda _, view: view.legal.check_or_call())
    folder = SAMPLES / f"format-{version}"
    paths.saves().mkdir(parents=True)
    shutil.copy(folder / f"{kind}.sqlite", paths.saves())
    expected = json.loads((folder / "expected.json").read_text())[kind]
    assert (latest_save().kind, latest_save().person) == (kind, "Zoë")
    with open_save(kind) as save:
        session = save.session
        events = session.advance()
        assert facts(save) == expected
        while latest_save().hands == len(expected["earlier pots"]):
            events += step(session)
    assert not any(isinstance(event, Notice | PlayerFault) for event in events)


VERSIONS = range(1, current_format() + 1)


def season_sample(version):
    paths.saves().mkdir(parents=True)
    return shutil.copy(SAMPLES / f"format-{version}" / "season.sqlite", paths.saves())


def assert_the_season_plays_on(version):
    """Returns the opponents' memories as it opened."""
    expected = json.loads((SAMPLES / f"format-{version}" / "expected.json").read_text())
    setup = rows_of("season")["game"]
    with open_save("season") as save:
        memories = save.session.checkpoint().memories
        save.session.advance()
        assert facts(save) == expected["season"]
        hands = hands_in("season")
        while hands_in("season") == hands:
            assert not any(isinstance(event, PlayerFault) for event in step(save.session))
    assert rows_of("season")["game"] == setup
    return memories


@pytest.mark.parametrize("memory", [{"version": 1, "later": [1]}, {"version": 99}, [], None])
def test_a_sample_opens_whatever_its_opponents_remember(memory):
    with closing(sqlite3.connect(season_sample(1))) as database, database:
        assert database.execute("UPDATE memories SET memory = ?", (pack(memory),)).rowcount
    assert not any(assert_the_season_plays_on(1).values())


@pytest.mark.parametrize("version", VERSIONS)
def test_an_ai_that_cannot_read_a_memory_starts_afresh(version, monkeypatch):
    def recall(self, memory):
        self.reads = "half read"
        self.reads = memory["reads"]

    monkeypatch.setattr(Opponent, "recall", recall)
    monkeypatch.setattr(Opponent, "memory", lambda self: {"reads": getattr(self, "reads", [])})
    season_sample(version)
    assert {str(m["reads"]) for m in assert_the_season_plays_on(version).values()} == {"[]"}


@pytest.fixture
def remove_dials():
    """Take every dial out of `Profile`. Code that reads one gets its default."""
    fields = Profile.model_fields
    whole = dict(fields)
    dials = [name for name, field in whole.items() if field.annotation is float]
    for name in dials:
        setattr(Profile, name, fields.pop(name).default)
    Profile.model_rebuild(force=True)
    yield dials
    for name in dials:
        delattr(Profile, name)
    fields.clear()
    fields.update(whole)
    Profile.model_rebuild(force=True)


@pytest.mark.parametrize("version", VERSIONS)
def test_a_sample_outlives_its_opponents_dials(version, remove_dials):
    with pytest.raises(ValueError, match="Extra inputs"):
        Profile.model_validate({remove_dials[0]: 0})
    season_sample(version)
    assert_the_season_plays_on(version)
    assert Archive("season").members[1].profile.skill == "expert"


def test_a_setting_that_the_ai_refuses_costs_only_itself():
    with closing(sqlite3.connect(season_sample(1))) as database, database:
        setup = unpack(database.execute("SELECT setup FROM game").fetchone()[0])
        for player in setup["players"]:
            player["profile"] |= {"style": "gone", "favourite_games": ["gone"], "gone": 0.5}
        database.execute("UPDATE game SET setup = ?", (pack(setup),))
    assert_the_season_plays_on(1)
    profile = Archive("season").members[1].profile
    assert (profile.skill, profile.style) == ("expert", Profile().style)


def test_points_that_format_1_kept_as_a_total_get_their_sources():
    rules = load_ruleset("blinds-up")
    first, second, last = (place_points(rules, 3, place) for place in (1, 2, 3))
    totals = {"Ada": first, "Bo": second + rules.points.bounty, "Cy": last + 1}
    places = (Finish(name, place, 0, 0, totals[name]) for place, name in enumerate(totals, 1))
    result = _sourced(rules, NightEnded(tuple(places), 0, 0, Ruling.POINTS_TABLE))
    assert [finish.points for finish in result.places] == list(totals.values())
    assert [finish.bonus_points for finish in result.places] == [0, rules.points.bounty, 0]
    assert rules.points.bounty > 1


def test_the_standby_list_closing_at_the_final_table_is_ours_in_a_released_save():
    key, rules = "late_entry.closes_at_final_table", load_ruleset("blinds-up")
    stored = rules.model_dump(mode="json")
    stored["house_settings"].insert(stored["house_settings"].index("late_entry.posts"), key)
    assert _ruleset(stored) == rules
    claimed = load_ruleset("blinds-up", [f"house_settings={key}"])
    assert key in _ruleset(claimed.model_dump(mode="json")).house_settings


def test_a_released_save_keeps_its_houses_code_of_conduct():
    for rules in map(load_ruleset, ("blinds-up", "home-league")):
        stored = rules.model_dump(mode="json", exclude={"conduct"})
        assert _ruleset(stored).conduct == rules.conduct
