import random

import pytest

from holdem_tui.ai.holdem import push_fold
from holdem_tui.ai.holdem.starting_hands import COUNT, DEALT, equities
from holdem_tui.ai.model import stakes
from holdem_tui.ai.model.spot import Spot
from holdem_tui.ai.model.stakes import bubble_factor
from holdem_tui.ai.model.traits import SOUND
from holdem_tui.league.profile import Profile
from holdem_tui.poker.ranges import hand_name
from holdem_tui.poker.setup import KillWatch, Prizes
from tests.ai.holdem.spots import chance_with, share, spot

NO_POINTS = (0, 0, 0, 0)
CHIPS = Prizes((10_000, 0, 0, 0), NO_POINTS, ())
BUBBLE = Prizes((5000, 3000, 2000, 0), NO_POINTS, ())


def facing_a_jam(prizes):
    """The big blind has 10 big blinds, against the chip leader, and a third player has 2."""
    return spot([40, 400, 200, 200], "f f 400", prizes=prizes)


@pytest.mark.parametrize(
    ("depth", "jams", "calls"),
    [(5, 70.8, 61.8), (8, 62.5, 44.7), (10, 58.2, 37.5), (15, 45.4, 28.4), (20, 39.9, 21.8)],
)
def test_the_heads_up_equilibrium_is_the_known_one(depth, jams, calls):
    ends = stakes.Outcomes(-1, 0.5, depth, -depth), stakes.Outcomes(-0.5, 1, depth, -depth)
    solved = push_fold.solve(DEALT, -0.5, [push_fold.Caller(DEALT, *ends)], iterations=400)
    assert 100 * solved.jams @ DEALT == pytest.approx(jams, abs=1)
    assert 100 * solved.calls[0] @ DEALT == pytest.approx(calls, abs=1)


@pytest.mark.parametrize(
    ("depth", "jams", "calls"), [(5, 70.8, 61.8), (8, 62.5, 44.7), (10, 58.2, 37.5)]
)
def test_expert_plays_that_equilibrium_at_the_table(depth, jams, calls):
    stacks = [20 * depth] * 2
    assert 100 * share(spot(stacks), "raise") == pytest.approx(jams, abs=1)
    assert 100 * share(spot(stacks, str(20 * depth)), "call") == pytest.approx(calls, abs=1)


def test_the_table_of_equities_has_the_well_known_figures():
    index = {hand_name(hand): hand for hand in range(COUNT)}
    assert equities()[index["AA"], index["KK"]] == pytest.approx(0.8195, abs=0.0002)
    assert equities()[index["AKs"], index["QQ"]] == pytest.approx(0.4605, abs=0.0002)


def test_the_middle_stack_needs_the_known_equity_to_call_the_leader():
    prizes = Prizes((50, 30, 20), (0, 0, 0), ())
    # Stacks so deep that the blinds do not count.
    view = spot([2_000_000, 5_000_000, 3_000_000], "f 5000000", prizes=prizes)
    here = Spot(view, view.seat)
    risked = here.to_call * bubble_factor(here, here.bet, SOUND)
    assert risked / (risked + here.pot) == pytest.approx(0.607, abs=0.001)


@pytest.mark.parametrize("skill", ["regular", "strong", "expert"])
def test_the_bubble_makes_a_call_tighter(skill):
    on_it, off_it = (share(facing_a_jam(prizes), "call", skill) for prizes in (BUBBLE, CHIPS))
    assert on_it < 0.6 * off_it
    assert chance_with("AhAd", facing_a_jam(BUBBLE), "call", skill) == 1


def test_the_chip_leader_leans_on_the_bubble():
    jams = [share(spot([40, 400, 200, 200], "f f", prizes=p), "raise") for p in (BUBBLE, CHIPS)]
    assert jams[0] > 0.95 > 0.65 > jams[1]


def test_a_pay_jump_and_league_points_count_like_a_bubble():
    jump = Prizes((5000, 4000, 3000, 1000), NO_POINTS, ())
    points = Prizes(NO_POINTS, (60, 30, 15, 5), ())
    plain = share(facing_a_jam(CHIPS), "call")
    ranges = [bubble_factor(Spot(v, v.seat), 200, SOUND) for v in map(facing_a_jam, (jump, points))]
    assert ranges[0] > ranges[1] > 1.15
    assert share(facing_a_jam(jump), "call") < plain
    assert share(facing_a_jam(points), "call") != plain


def test_a_player_who_may_rebuy_does_not_fear_the_bubble():
    view = facing_a_jam(BUBBLE._replace(can_rebuy=(3,)))
    assert bubble_factor(Spot(view, 3), 200, SOUND) == pytest.approx(1)


@pytest.mark.parametrize("skill", ["novice", "regular", "expert"])
@pytest.mark.parametrize("bounty", [{"bounty_money": {2: 150}}, {"bounty_points": {2: 3}}])
def test_a_bounty_makes_a_call_looser_by_as_much_as_the_dial_says(skill, bounty):
    prizes = Prizes((5000, 3000, 2000, 0, 0, 0), (26, 15, 8, 3, 2, 1), (2000, 2000))

    def calls(prizes, dial, stack=2000):
        view = spot([2000, 300, stack, 2000], "f f 300", prizes=prizes)
        return share(view, "call", Profile(skill=skill, bounty_hunting=dial))

    hunted = prizes._replace(**bounty)
    assert calls(prizes, 0) == pytest.approx(calls(hunted, -1), abs=0.03)
    assert calls(hunted, -1) < calls(hunted, 0) < calls(hunted, 1)
    # Only a player who covers the target can collect.
    assert calls(hunted, 1, stack=250) == calls(hunted, -1, stack=250)


def test_a_pot_that_would_make_a_kill_is_worth_less():
    watch = KillWatch(post=80, one_win_away=(2,))
    assert share(spot([2000] * 2, "50", kill_watch=watch), "fold") > share(
        spot([2000] * 2, "50"), "fold"
    )


@pytest.mark.parametrize("paid", [12, 88, 300])
def test_a_large_field_is_near_enough_the_same_from_every_table(paid, monkeypatch):
    rng = random.Random(paid)
    others = tuple(round(rng.lognormvariate(7, 0.8)) + 1 for _ in range(max(paid, 85)))
    prizes = Prizes(tuple(2000 + 90_000 // place for place in range(1, paid + 1)), (), others)
    view = spot([300, 6000, 2500, 1500, 4000, 3500], "f f f f 6000", prizes=prizes)
    shared = bubble_factor(Spot(view, view.seat), 6000, SOUND)
    monkeypatch.setattr(stakes, "STAKES", stakes.STAKES._replace(large_field=1000))
    exact = bubble_factor(Spot(view, view.seat), 6000, SOUND)
    assert shared != exact
    assert shared == pytest.approx(exact, rel=0.03)
