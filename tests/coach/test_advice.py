import random
import re
import weakref
from itertools import count, islice

import numpy as np
import pytest

from holdem_tui import Action, deal
from holdem_tui.ai.model.tendencies import NORMAL
from holdem_tui.coach import words
from holdem_tui.coach.advice import _advice, advise, advising, change_for_reads, equilibrium
from holdem_tui.coach.held_ranges import held_ranges
from holdem_tui.coach.valuation import solved, valuing
from holdem_tui.coach.valuation.deals import rivals_in
from holdem_tui.coach.valuation.figures import Figures
from holdem_tui.coach.valuation.holdem_playouts import HoldemPlayouts
from holdem_tui.coach.valuation.rivals import holdem_ranges
from holdem_tui.coach.valuation.worth import MEASURES, Worth
from holdem_tui.poker.actions import FOLD
from holdem_tui.poker.ranges import parse_range
from holdem_tui.poker.setup import Prizes
from tests.ai.holdem.spots import spot
from tests.ai.test_opponent import odd_hand, wander
from tests.coach.consistency import faults
from tests.coach.test_coach import CLUB, HOME, at_round
from tests.poker.own_games import RELEASED

RIVER = "50 c c c c c"
BUBBLE = Prizes((5000, 3000, 2000, 0), (0,) * 4, ())


def values(advice):
    return {option.action.kind: option.value for option in advice.options}


def test_equity_is_against_likely_holdings_not_random_cards():
    advice = advise(spot([2000] * 6, "50 160 2000", cards={1: "KhJd"}))
    assert advice.price.equity < 0.3
    assert advice.best.kind == "fold"
    assert values(advice)["call"] < -100


def test_in_an_unopened_pot_equity_is_against_so_many_random_hands():
    view = spot([2000] * 5, cards={4: "Jh7d"})
    advice = advise(view)
    assert advice.price.equity == pytest.approx(0.184, abs=0.015)
    assert words.against(view, advice.price) == "4 random hands"


def test_folding_the_nuts_is_shown_to_cost_the_pot(monkeypatch):
    monkeypatch.setattr(solved, "LOOKS", (0.5, 1))
    advice = advise(spot([2000] * 2, f"{RIVER} 100", "KhTh4h2c7d", cards={1: "AhQh"}))
    assert (advice.best.kind, advice.method) == ("raise", "solved")
    assert (advice.price.equity, advice.price.needed) == pytest.approx((1, 1 / 3))
    assert advice.best_option.value > values(advice)["call"] == pytest.approx(200)


def test_prizes_turn_a_call_that_wins_chips_into_a_fold():
    view = spot([40, 400, 200, 200], "f f 400", cards={3: "AhTd"}, prizes=BUBBLE)
    advice = advise(view)
    call = advice.options[1]
    assert (advice.best.kind, advice.method) == ("fold", "equilibrium")
    assert call.chips > 0 > call.money and call.is_mistake
    assert advice.price.needed < advice.price.equity < advice.price.needed_in_all
    assert re.search(r"You need 45% \(\d\d% with prizes\)", advice.reason)


def test_the_price_counts_only_what_a_short_stack_can_win():
    hand = deal(HOME, [2000, 100], seed=1)
    hand.raise_to(2000)
    assert advise(hand.view()).price.needed == 0.4


@pytest.mark.parametrize(("cards", "wanted"), [("Kh2d", "raise"), ("7h2d", "fold")])
def test_ten_blinds_heads_up_follow_the_published_equilibrium(cards, wanted):
    advice = equilibrium(spot([200, 200], cards={1: cards}))
    assert (advice.best.kind, advice.best_option.frequency) == (wanted, 1)


def test_a_wild_bluff_is_valued_at_its_real_size(monkeypatch):
    monkeypatch.setattr(solved, "LOOKS", (0.5, 1))
    view = spot([2000] * 2, "c c c c c c", "KhTh4h2c7d", cards={2: "5s3d"})
    wild = Action("bet", 1980)
    assert advise(view, also=wild).option(wild).is_mistake


def test_more_playouts_narrow_the_margin(monkeypatch):
    monkeypatch.setattr(valuing, "BUDGETS", (20, 300))
    first, last = advising(at_round(4, CLUB, game="omaha").view())
    assert (first.is_final, last.is_final, last.method) == (False, True, "simulated")
    assert 0 < last.margin < first.margin


@pytest.mark.parametrize(
    ("game", "mine", "theirs"),
    [("holdem", "QsJs", ("AhAd", "7h3d")), ("omaha", "QsJs8c8d", ("AhAdKhKd", "7h3d3s4c"))],
)
def test_advice_does_not_depend_on_the_cards_that_the_seat_cannot_see(game, mine, theirs):
    rules = HOME if game == "holdem" else CLUB
    strong, weak = (
        advise(at_round(2, rules, game=game, cards={1: mine, 2: cards}, board="Ts9d2c").view())
        for cards in theirs
    )
    assert strong.options == weak.options and strong.reason == weak.reason


def test_it_says_when_a_read_changes_the_answer(monkeypatch):
    monkeypatch.setattr(solved, "LOOKS", (0.5, 1))
    monkeypatch.setattr(valuing, "BUDGETS", (20, 60))
    view = spot([2000] * 2, f"{RIVER} c", "KhTh4h2c7d", cards={1: "6s5s"})
    advice = advise(view)
    calls = dict.fromkeys(("folds_to_bet", "folds_after_checking", "folds_when_invested"), -0.9)
    said = change_for_reads(view, advice, {2: NORMAL._replace(**calls)})
    assert advice.best.kind == "bet"
    assert said.startswith("Seat 2 calls too much: here checking beats betting")
    assert not change_for_reads(view, advice, {2: NORMAL})


def test_there_is_none_out_of_turn():
    assert advise(spot([2000] * 3)._replace(legal=None)) is None


@pytest.mark.parametrize("game", RELEASED)
def test_every_game_has_advice_and_ranges(game):
    view = at_round(2, CLUB, game=game).view()
    advice = advise(view)
    assert not faults(view, advice)
    mine, theirs = held_ranges(view, advice)
    assert (mine.seat, theirs.seat) == (1, 2)
    assert (theirs.holdings is not None) == (game == "holdem")
    assert [sum(kinds.values()) for kinds in theirs.kinds.values()] == pytest.approx(
        [1] * len(view.game.halves)
    )


@pytest.mark.filterwarnings("error")
def test_the_words_agree_with_the_figures_in_any_spot():
    rng = random.Random(1)
    for _ in range(6):
        view = rng.choice(list(wander(odd_hand(rng), rng)) or [at_round(1).view()])
        assert not faults(view, advise(view))


def test_a_range_tells_draws_from_nothing():
    view = at_round(2, cards={1: "2c2d"}, board="Th9h4c").view()
    ranges = {1: parse_range("22"), 2: parse_range("AhKh,QsJs,AsKs,AdTd")}
    _, theirs = held_ranges(view, advise(view)._replace(ranges=ranges))
    assert list(theirs.kinds["high"].items()) == [
        ("pair, tens or better", 0.25),
        ("straight or flush draw", 0.5),
        ("high card", 0.25),
    ]


def any_figures(view, rng):
    """Values of any sign and margins of any size, as the methods might give."""
    legal, blind = view.legal, view.big_blind
    wagers = {legal.raise_near(size, view.chip) for size in (0, 3 * view.pot, 10**9)}
    actions = tuple(dict.fromkeys([FOLD, legal.check_or_call(), *sorted(wagers)]))
    values = rng.normal(0, blind * rng.choice([0.05, 1, 20]), (len(actions), 1))
    values = values * rng.uniform(0.5, 2, len(MEASURES)) * (np.arange(len(actions)) > 0)[:, None]
    margins = blind * rng.choice([0.05, 0.5, 5]) * (1 - np.eye(len(actions)))
    usual, takes_it = rng.dirichlet([0.3] * len(actions)), rng.random(len(actions))
    methods = ("simulated",) * len(actions)
    return Figures(
        actions, methods, values, margins, usual, takes_it, rng.random(), rivals_in(view)
    )


def test_the_words_follow_whatever_the_figures_are_in_a_thousand_decisions():
    rng, numbers = random.Random(2), np.random.default_rng(2)
    views = (view for _ in count() for view in wander(odd_hand(rng), rng))
    for view in islice(views, 1000):
        advice = _advice(view, Worth(view), any_figures(view, numbers), None)
        assert not [fault for fault in faults(view, advice) if "no share" not in fault]


@pytest.mark.parametrize(("lead", "best"), [(1, "raise"), (4, "call")])
def test_playouts_overrule_sound_play_only_by_more_than_their_players_faults(lead, best):
    view = spot([1000] * 2, cards={1: "KhKc"})
    actions = FOLD, view.legal.check_or_call(), Action("raise", 45)
    values = np.outer([0, 5 + lead, 5], [20] * len(MEASURES))
    margins, usual = 10 * (1 - np.eye(3)), np.array([0, 0, 1])
    figures = Figures(actions, ("simulated",) * 3, values, margins, usual, usual, 0.8, (2,))
    assert _advice(view, Worth(view), figures, None).best.kind == best


def test_playouts_are_freed_without_waiting_for_a_collection():
    view = spot([2000] * 3, cards={1: "AhKd"})
    ranges = holdem_ranges(view, {})
    playouts = HoldemPlayouts(view, Worth(view), [view.legal.check_or_call()], ranges)
    playouts.trial()
    kept = weakref.ref(playouts)
    del playouts
    assert kept() is None
