import numpy as np
import pytest

from holdem_tui import deal, load_opponent
from holdem_tui.ai.mixed_games.strategy import Assessment
from holdem_tui.ai.model.traits import SOUND
from holdem_tui.coach.advice import advise
from holdem_tui.coach.held_ranges import held_ranges
from holdem_tui.coach.outs import outs_text
from holdem_tui.coach.review import graded
from holdem_tui.coach.valuation import playouts
from holdem_tui.coach.valuation.deals import as_dealt, replayed
from holdem_tui.coach.words import move_text
from holdem_tui.history.record import HandRecord
from holdem_tui.poker.cards import cards_text, parse_cards
from holdem_tui.poker.games import GAMES
from holdem_tui.poker.setup import Staging
from holdem_tui.simulation import luck
from tests.poker.own_games import CLUB, EVERY_GAME, RELEASED
from tests.poker.playing import Wild, call_down, play


def after_a_draw_of(count, game, cards):
    """Heads-up in a pot that seat 2 raised. Seat 2 has drawn, and seat 1 holds these cards."""
    hand = play(deal(CLUB, [4000] * 2, game=game, cards={1: cards}, seed=1), "c", 150, "c")
    hand.discard(hand.view().cards[:count])
    return hand


def test_the_size_of_a_draw_is_read():
    def share(count):
        hand = after_a_draw_of(count, "five-card-draw", "AhAdKcKs2d")
        hand.discard([])
        hand.call()
        return Assessment(hand.view(), SOUND).share

    assert share(3) > share(2) + 0.05 > share(0) + 0.1


def test_an_expert_breaks_a_nine_only_against_a_pat_hand():
    def discard(skill, count):
        view = after_a_draw_of(count, "triple-draw", "9h7d5c3s2h").view()
        return cards_text(load_opponent(skill, seed=1).discard(view))

    assert [discard("expert", 4), discard("expert", 0), discard("novice", 0)] == ["", "9h", ""]


@pytest.mark.parametrize("game", [*sorted(GAMES.keys() - RELEASED), "six-plus", "double-draw"])
def test_opponents_and_the_coach_play_each_new_game(game, monkeypatch):
    monkeypatch.setattr(playouts, "_DEALS", 200)
    hand = deal(CLUB, [4000, 75, 4000], game=game, killer=1, seed=2)
    players = [load_opponent(name, seed=1) for name in ("expert", "novice", "equity-only")]
    while hand.to_act:
        view = hand.view()
        action = players[view.seat - 1].act(view)
        if view.seat == 3 and view.round == len(view.game.streets) and not view.legal.is_discard:
            for held in held_ranges(view, advise(view)):
                assert sum(next(iter(held.kinds.values())).values()) == pytest.approx(1)
            assert not outs_text(view)
        hand.apply(action if action.kind == "discard" else view.legal.check_or_call())
    assert sum(hand.stacks.values()) == 8075


@pytest.mark.parametrize("game", [name for name, g in EVERY_GAME.items() if g.has_discards])
def test_the_coach_can_rebuild_any_hand_from_what_one_seat_sees(game):
    hand = deal(CLUB, [4000] * 5, game=game, seed=3)
    while hand.to_act:
        view = hand.view()
        if not view.legal.is_discard:
            held = {seat: hand.view(seat).cards for seat in view.live}
            cards = {seat: as_dealt(view, seat, held.get(seat, ())) for seat in view.stacks}
            twin = replayed(view, Staging(9, cards, view.board))
            assert all(twin.view(seat).cards == held[seat] for seat in view.live)
            assert twin.view()._replace(discards=()) == view._replace(discards=())
        hand.apply(Wild(1, folds=0.1).act(view))


def test_a_bad_discard_is_graded_by_what_it_gives_up():
    hand = after_a_draw_of(3, "five-card-draw", "AhAdKc7s2d")
    hand.discard(parse_cards("AhAd"))
    record = HandRecord(tuple(call_down(hand).events)).seen_from(1)
    _, _, draw, _ = graded(record, 1)
    assert (move_text(draw.made, draw.view), draw.is_mistake) == ("discard A♥ A♦", True)
    assert set(parse_cards("7s2d")) <= set(draw.advice.best.cards) <= set(parse_cards("Kc7s2d"))
    assert draw.cost > 0.5 * draw.view.pot


def test_the_luck_of_a_draw_is_taken_out():
    def luck_of(seed):
        hand = deal(CLUB, [4000] * 2, game="single-draw", seed=seed, cards=cards)
        play(hand, "c", "c").discard([])
        hand.discard(parse_cards("Kh"))
        return luck.luck(call_down(hand), 1, seed), hand.stacks[1] - 4000

    cards = {1: "Kh7s5h4d2c", 2: "Jh9d7c4s3h"}
    lucks, results = np.array([luck_of(seed) for seed in range(10)]).T
    # The betting was over, so all that is left is the draw's 21 outs in 42.
    assert results - lucks == pytest.approx([0] * 10, abs=1e-6) and lucks.std() > 30
