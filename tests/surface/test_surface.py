"""What has been released stays. Lines are added to surface.txt, and never changed or removed."""

from pathlib import Path

import pytest

from holdem_tui import HoldemError, load_opponent, load_ruleset
from holdem_tui.ai.solver.spot_file import read_spot
from holdem_tui.sandbox.sandbox import session_of
from holdem_tui.sandbox.situation_file import load_situation
from tests.saves.games import to_next_turn
from tests.surface.listing import surface

HERE = Path(__file__).parent
SAMPLES = HERE / "format-1"
READERS = {
    "ruleset": load_ruleset,
    "situation": load_situation,
    "profile": load_opponent,
    "spot": read_spot,
}


def test_the_surface_is_the_one_that_is_pinned(holdem, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pinned = set((HERE / "surface.txt").read_text(encoding="utf-8").splitlines())
    present = surface(holdem)
    assert not pinned - present, "People rely on these:\n" + "\n".join(sorted(pinned - present))
    assert not present - pinned, "Add to surface.txt:\n" + "\n".join(sorted(present - pinned))


def test_a_format_1_ruleset_means_what_it_did():
    rules = load_ruleset(SAMPLES / "ruleset.toml")
    assert (rules.name, rules.starting_chips, rules.raise_rule) == ("Friday", 3000, "double")
    assert [(level.small_blind, level.big_blind, level.ante) for level in rules.levels] == [
        (25, 50, None),
        (100, 200, 100),
    ]
    assert (rules.breaks[0].chips_out, rules.blind_cap) == ((25,), {2: 2})
    assert (rules.buy_in.total, rules.payouts.table[3]) == (1250, (2000, 1000))
    assert (rules.payouts.shares[6], rules.points.places) == ((70, 30), (5, 2))


def test_a_format_1_situation_deals_what_it_did():
    session = session_of(load_situation(SAMPLES / "situation.toml"))
    to_next_turn(session)
    view = session.pending.view
    assert (view.seat, view.cards, view.button, view.big_blind) == (4, (50, 49), 1, 200)
    assert (view.bets, view.legal.call) == ({1: 0, 2: 100, 3: 200, 4: 0}, 200)
    assert view.setup.prizes.bounty_money[2] == 2450


def test_a_format_1_profile_means_what_it_did():
    profile = load_opponent(SAMPLES / "profile.toml").profile
    assert (profile.name, profile.skill, profile.style) == ("Pat", "strong", "lag")
    assert (profile.bluffing, profile.favourite_games) == (0.4, ("razz",))


def test_a_format_1_spot_means_what_it_did():
    spot = read_spot(SAMPLES / "spot.toml")
    game = spot.subgame()
    assert (game.pot, game.stack, game.ranges.sum(1).tolist()) == (100, 100, [14, 6])
    assert (spot.bets[0], spot.prizes, spot.other_stacks) == (0.5, [6000, 4000], [300])


@pytest.mark.parametrize("kind", READERS)
def test_a_later_format_is_refused_as_that_and_nothing_else(kind, tmp_path):
    later = tmp_path / "later.toml"
    text = (SAMPLES / f"{kind}.toml").read_text(encoding="utf-8")
    later.write_text(text.replace("version = 1", "version = 2\nnew_idea = true"), encoding="utf-8")
    with pytest.raises(
        HoldemError, match=r"line 1: version \(2\) needs a newer version"
    ) as refusal:
        READERS[kind](later)
    assert "new_idea" not in str(refusal.value)
