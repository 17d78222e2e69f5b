"""A game that is stopped and resumed is the game that would have been played."""

import random
import sys

import pytest

from holdem_tui.ai.opponent import Opponent
from holdem_tui.league.notices import Notice
from holdem_tui.league.season.fixtures import next_fixture
from holdem_tui.league.season.start import new_season
from holdem_tui.league.season.tally import tally_of
from holdem_tui.league.season.tonight import with_chances
from holdem_tui.play.season import first_checkpoint, play_season
from holdem_tui.play.session import Session
from holdem_tui.play.start import load_bots, new_session
from holdem_tui.rules.loading.load import load_ruleset
from holdem_tui.saves.archive import Archive
from holdem_tui.saves.opening import create_save, create_season_save, open_save
from tests.poker.own_games import OWN_GAMES
from tests.saves.games import log_of, night, saved_log, step, to_next_turn
from tests.season.leagues import league, rules

# An expert learns and a novice tilts, so both have something to lose in a save.
FIELD = ["expert", "random", "novice", "min-raise", "always-call"]
SHORT = ("starting_chips=300", "level_minutes=8", "table_size=4", "max_entrants=12")


class Stopped(Exception):
    pass


def play_with_stops(name, seed):
    """Close the save after a random number of writes, even with the opponents' moves not kept."""
    rng, stops = random.Random(seed), 0
    while True:
        with open_save(name) as save:
            writes = iter(range(rng.randint(1, 12)))

            def stopping(write, writes=writes):
                def counted(*arguments):
                    if next(writes, None) is None:
                        raise Stopped
                    write(*arguments)

                return counted

            save.moved, save.checkpoint = stopping(save.moved), stopping(save.checkpoint)
            try:
                while not (save.season or save.session).is_over:
                    step(save.session or save.start_night())
                return stops
            except Stopped:
                stops += 1


def straight_through(session):
    events = []
    while not session.is_over:
        events += step(session)
    return events


@pytest.mark.parametrize(
    ("ruleset", "asked"),
    [
        (("home-league", *SHORT, "rebuys.each=1"), {"players": 7}),
        (("kill-pot",), {"players": 4, "hands": 12}),
        (
            ("kill-pot", OWN_GAMES, "games=single-draw,six-plus", "table_size=4"),
            {"players": 4, "hands": 4},
        ),
    ],
    ids=["tournament", "cash", "draws"],
)
def test_a_game_with_random_stops_gives_the_same_log(ruleset, asked):
    plain, saved = (
        new_session(rules(*ruleset), person="You", field=FIELD, seed=5, **asked) for _ in range(2)
    )
    create_save(saved, "game").close()
    assert play_with_stops("game", 1) > 3
    assert saved_log("game") == log_of(straight_through(plain), plain.game.result())
    with open_save("game") as save:
        assert save.session.checkpoint().memories == plain.checkpoint().memories


def test_a_season_with_random_stops_gives_the_same_log():
    short = rules("home-league", *SHORT, "season.weeks=2", "season.qualifiers=3")
    season = new_season(short, seed=2, person="You", players=5, field=FIELD)
    create_season_save(season, "season").close()
    assert play_with_stops("season", 1) > 6
    log, memories = [], {}
    while not season.is_over:
        fixture = with_chances(season, next_fixture(season))
        start = first_checkpoint(fixture, memories)
        session = Session.restore(fixture.rules, fixture.entrants, start, person="You")
        log += log_of(straight_through(session), session.game.result(), fixture.week)
        memories |= session.checkpoint().memories
        season = season.after(session.game.result(), tally_of(fixture.rules, session.game.state))
    assert saved_log("season") == log
    assert Archive("season").season == season


def test_weeks_that_are_missed_or_played_for_you_are_those_of_a_simulated_season():
    season = league("ABC", "season.weeks=2", "starting_chips=100", person="You")
    create_season_save(season, "season").close()
    for part in ("miss", "stand-in", "stand-in"):
        with open_save("season") as save:
            save.start_night(part).advance()
        with open_save("season") as save:
            assert not save.session.people
            list(save.session.run())
    *_, last = play_season(season, absent={1: ["You"]})
    assert Archive("season").season == last.season
    assert last.season.finish("You", 1) is None and last.season.finish("You", 2)


def test_resuming_returns_to_the_same_turn_without_asking_the_opponents(monkeypatch):
    with night() as save:
        view = save.session.pending.view
    assert any(acted.do not in ("small_blind", "big_blind") for acted in view.actions)
    asked = []
    monkeypatch.setattr(Opponent, "act", lambda *_: asked.append(True))
    with open_save("game") as save:
        to_next_turn(save.session)
        again = save.session.pending.view
    assert (again.cards, again.setup, again.actions) == (view.cards, view.setup, view.actions)
    assert not asked


def test_a_save_outlives_its_ruleset_and_its_profile(tmp_path):
    ruleset, profile = tmp_path / "mine.toml", tmp_path / "pat.toml"
    ruleset.write_text('extends = "home-league"\nstarting_chips = 3000\n')
    profile.write_text("bluffing = 0.5\n")
    season = new_season(load_ruleset(ruleset), seed=1, players=3, field=[str(profile)])
    create_season_save(season, "season").close()
    ruleset.unlink()
    profile.unlink()
    with open_save("season") as save:
        assert save.season == season
        assert save.start_night().rules.starting_chips == 3000


def test_a_plug_in_runs_only_when_it_is_asked_for_again(tmp_path, monkeypatch):
    (bot := tmp_path / "bot.py").write_text(
        "class Bot:\n    def act(self, view):\n        return view.legal.check_or_fold()\n"
    )
    field = [f"{bot}:Bot"]
    night(field=field).close()
    loaded = []
    monkeypatch.setattr(
        "holdem_tui.saves.save.load_bots",
        lambda *given: loaded.append(bots := load_bots(*given)) or bots,
    )
    for given, is_told in (((), True), (field, False)):
        with open_save("game", given) as save:
            notices = [e.text for e in save.session.advance() if isinstance(e, Notice)]
        assert any(f"--field {field[0]}" in text for text in notices) == is_told
    assert [len(bots) for bots in loaded] == [0, 3]


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL and a pseudo-terminal")
def test_the_real_process_survives_being_killed():
    from scripts.check_kills import check

    tally = check(kills=4, seed=1)
    assert tally["kills"] == 4 and tally["actions"] > 0
