import pytest

from holdem_tui import deal
from holdem_tui.coach import review as reviewing
from holdem_tui.coach.advice import advise
from holdem_tui.coach.review import Review, graded, remember
from holdem_tui.coach.valuation import valuing
from holdem_tui.history.record import HandRecord
from holdem_tui.poker.cards import parse_cards
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.setup import Staging
from tests.coach.test_coach import HOME, facing_all_in


def review(records, seat):
    found = Review()
    for record in records:
        found = found.after(record, seat, list(graded(record, seat)))
    return found


def folded_round(hand):
    while hand.to_act:
        hand.fold()
    return HandRecord(tuple(hand.events))


def test_it_lists_blunders_worst_first_and_leaves_sound_play_alone():
    records = [
        facing_all_in("7c2d", "call"),
        facing_all_in("7c2d", "fold"),
        facing_all_in("AsAh", "fold"),
        facing_all_in("AsAh", "call"),
    ]
    found = review(records, 2)
    assert len(found.results) == len(found.margins) == 4
    assert [cost > 10 for cost in found.costs] == [True, False, True, False]
    assert [records.index(mistake.record) for mistake in found.mistakes] in ([0, 2], [2, 0])
    assert found.mistakes[0].big_blinds > found.mistakes[1].big_blinds


def test_it_names_the_kind_of_mistake_that_cost_most():
    calls, folds = [facing_all_in("7c2d", "call")] * 12, [facing_all_in("AsAh", "fold")]
    found = review(folds + calls, 2)
    assert (found.leak.words, found.leak.times) == ("calling with too weak a hand", 12)
    assert found.leak.big_blinds == pytest.approx(12 * found.costs[-1])


def test_luck_is_what_an_all_in_won_beyond_its_odds():
    hand = deal(HOME, [2000, 2000], seed=1, cards={1: "AsAh", 2: "KsKh"}, board="Kd7c2d9s3c")
    hand.raise_to(2000)
    hand.call()
    found = review([HandRecord(tuple(hand.events))], 2)
    # Kings of the aces' suits have 17.4%.
    assert found.results == (100,) and found.luck[0] == pytest.approx(200 * 0.826, abs=3)


def test_a_hand_that_is_run_twice_has_the_luck_of_both_boards():
    setup = deal(HOME, [2000, 2000], seed=1).setup
    cards = {1: parse_cards("AsAh"), 2: parse_cards("KsKh")}
    first, second = parse_cards("Kd7c2d9s3c"), parse_cards("4d8c2cJs5h")
    hand = Hand(setup, Staging(1, cards, first, other_boards=(second,)))
    hand.raise_to(2000)
    hand.call()
    found = Review().after(HandRecord(tuple(hand.events)), 2, [])
    assert found.results == (0,) and found.luck[0] == pytest.approx(100 - 200 * 0.174, abs=3)


def test_a_wild_bet_is_valued_at_its_own_size(monkeypatch):
    monkeypatch.setattr(valuing, "BUDGETS", (300,))
    hand = deal(HOME, [2000] * 9, seed=1, cards={4: "Jd4c"})
    hand.raise_to(2000)
    (mistake,) = review([folded_round(hand)], 4).mistakes
    assert mistake.option.action == mistake.made and mistake.big_blinds > 3


def test_a_limp_and_fold_of_four_three_at_thirteen_blinds_is_a_mistake(monkeypatch):
    monkeypatch.setattr(valuing, "BUDGETS", (500,))
    hand = deal(HOME, [260] * 6, seed=1, cards={5: "4h3d"})
    hand.fold()
    hand.call()
    hand.raise_to(260)
    (mistake,) = review([folded_round(hand)], 5).mistakes
    assert (mistake.made.kind, mistake.advice.best.kind) == ("call", "fold")


def test_the_coachs_work_at_the_table_is_not_done_again(monkeypatch):
    record = facing_all_in("KsKh", "call")
    view = record.resume(1, seed=0).view()
    remember(view, advise(view))
    monkeypatch.delattr(reviewing, "advising")
    assert [decision.cost for decision in graded(record, 2)] == [0]
