import re
from itertools import islice

import pytest

from holdem_tui import deal, load_ruleset
from holdem_tui.league.tournament.colour_up import change_chips
from holdem_tui.learn import chip_work, dealing, dealing_drill
from holdem_tui.learn.dealing import DealerJob, Dealing, Duty, duty_for
from holdem_tui.learn.quiz_table import call_down
from holdem_tui.learn.tasks import night
from holdem_tui.poker import events as e
from tests.poker.own_games import CLUB

HOME, BAR, KILL = map(load_ruleset, ("home-league", "blinds-up", "kill-pot"))


@pytest.fixture
def no_traps(monkeypatch):
    monkeypatch.setattr(dealing, "_SHORT_CALLS", 0)
    monkeypatch.setattr(dealing, "_SLOW_PLAYERS", 0)


def duties_in(rules, events):
    dealer = Dealing(rules, None, 1, lambda _: True)
    return [duty for index in range(len(events)) for duty in dealer.before(events[index:])]


def answers(duties):
    return [(task.ask, task.worded(task.right)) for duty in duties for task in duty.tasks]


def drill_events(rules, seed):
    session, events = dealing_drill.dealing_drill(rules, seed), []
    while sum(isinstance(x, e.HandEnded) for x in events) < 3 and not session.is_over:
        events += session.advance()
    return events


def test_a_hand_of_holdem_is_dealt_in_order(no_traps):
    cards = {1: "AsAh", 2: "7c2d", 3: "KsKh", 4: "8c3d"}
    hand = call_down(deal(HOME, [2000] * 4, cards=cards, board="QdJh4s5c9d", seed=1))
    duties = duties_in(HOME, hand.events)
    assert "".join(duty.job.key for duty in duties) == "scfdbtbtbtop"
    assert answers(duties) == [
        ("You deal for Seat 1. Who cuts?", "Seat 4"),
        ("Who posts the small blind?", "Seat 2"),
        ("Who posts the big blind?", "Seat 3"),
        ("Who gets the first card?", "Seat 2"),
        ("Who shows first?", "Seat 2"),
        ("Who wins the pot?", "Seat 1"),
    ]


def test_a_house_dealer_offers_no_cut_and_everyone_shows(no_traps):
    asked = dict(answers(duties_in(BAR, call_down(deal(BAR, [9000] * 2, seed=1)).events)))
    assert not any("cuts" in ask for ask in asked)
    assert asked["Who gets the first card?"] == asked["Who posts the big blind?"] == "Seat 2"
    assert asked["Who must show their cards?"] == "Seat 1 and Seat 2"


def test_the_blinds_may_be_called_for_early_but_no_card_dealt():
    due = [Duty(DealerJob.SHUFFLE), Duty(DealerJob.CUT), Duty(DealerJob.FORCED_BETS)]
    assert duty_for(DealerJob.FORCED_BETS, due) is due[2]
    assert duty_for(DealerJob.CUT, due) is duty_for(DealerJob.DEAL, due) is None


def test_a_short_call_must_be_caught_and_cards_turned_early_stay(monkeypatch):
    monkeypatch.setattr(dealing, "_SHORT_CALLS", 1)
    hand = deal(HOME, [2000] * 3, board="2c7d9h", seed=1)
    hand.call(), hand.call(), hand.call()
    dealer, events = Dealing(HOME, None, 1, lambda _: True), hand.events
    duties = (duty for index in range(len(events)) for duty in dealer.before(events[index:]))
    short = next(duty for duty in duties if duty.job is DealerJob.SHORT_BET)
    assert short.tasks[0].why.startswith("Seat 1 has put out 15, and a call is 20.")
    ruling, turned = dealer.ruling_on(DealerJob.TURN, short)
    assert turned == hand.board and "2♣ 7♦ 9♥ before the betting was done" in ruling


def test_the_drill_has_a_dead_button_or_a_kill(monkeypatch):
    monkeypatch.setattr(dealing_drill, "_TRIES", 15)
    told = " ".join(map(" ".join, answers(duties_in(HOME, drill_events(HOME, 1)))))
    assert re.search(r"gets the button\? (an empty seat|\w+ \(out\))", told)
    assert "the last dealer deals again" in told
    asked = answers(duties_in(KILL, drill_events(KILL, 1)))
    assert {"Who brings it in?", "Who has the lamer now?", "Who posts the kill?"} <= dict(
        asked
    ).keys()
    assert {"ON", "OFF"} <= {answer for _, answer in asked}


UNUSUAL = [
    CLUB,
    KILL,
    load_ruleset("blinds-up", ["slip_percent=100", "antes.paid_by=big-blind"]),
    load_ruleset("home-league", ["table_size=2", "antes.paid_by=everyone"]),
    load_ruleset("kill-pot", ["stakes.ante_seats=all", "raises_per_round=0", "table_size=3"]),
]


def check_well_formed(task):
    assert task.why, task
    assert task.right <= task.options.keys() if task.options else task.right >= 0
    assert task.is_multiple or not task.options or len(task.right) == 1


@pytest.mark.parametrize("rules", UNUSUAL)
def test_any_rules_can_be_dealt_and_their_chips_sorted(rules, monkeypatch):
    monkeypatch.setattr(dealing_drill, "_TRIES", 1)
    monkeypatch.setattr(chip_work, "_TRIES", 3)
    for seed in range(2):
        for duty in duties_in(rules, drill_events(rules, seed)):
            list(map(check_well_formed, duty.tasks))
        for pictures, tasks in chip_work.exercises(rules, seed)[:2]:
            list(map(check_well_formed, tasks))
            totals = [sum(pile.chips for pile in p.players + p.middle) for p in pictures]
            # Only a bet that nobody matched leaves the table.
            assert len(set(totals[sum("goes back" in task.ask for task in tasks) :])) == 1
            assert len(pictures) == len(tasks) + 1
            assert not any(pile.chips for pile in pictures[-1].middle)


def test_the_pots_of_the_rule_books_example_are_built_layer_by_layer():
    cards = {1: "AsAh", 2: "KsKh", 4: "QsQh"}
    hand = deal(HOME, [100, 300, 2000, 1000], level=3, cards=cards, board="2c7d9h3s4d", seed=1)
    hand.raise_to(1000), hand.call(), hand.call(), hand.fold()
    pictures, tasks = chip_work.pots_exercise(HOME, hand)
    assert [task.worded(task.right) for task in tasks] == [
        *("700", "100", "Seat 1, Seat 2 and Seat 4", "200", "Seat 2 and Seat 4"),
        *("Seat 1", "Seat 2"),
    ]
    assert [pile.chips for pile in pictures[0].players] == [100, 300, 50, 1000]
    assert [pile.chips for pile in pictures[5].middle] == [350, 400]


def test_the_exercises_have_an_odd_chip_and_the_houses_own_colour_up():
    asked = [[task.ask for task in part.tasks] for part in chip_work.exercises(HOME, 1)]
    assert "side pot 2" in asked[0][-1] and any("odd chip" in ask for ask in asked[1])
    assert "raced for" in asked[2][1]
    assert chip_work.staged_colour_up(KILL, 1) is None


def test_a_race_and_a_round_up_are_done_by_hand():
    race = change_chips(HOME, 1, {"A": 120, "B": 115, "C": 110, "D": 105}, 5, 25, seed=1)
    assert [task.right for task in islice(night.colour_up(race), 2)] == [4, 2]
    round_up = change_chips(BAR, 1, {"A": 200, "B": 10_100, "C": 9_500}, 100, 500, seed=1)
    assert [task.right for task in night.colour_up(round_up)] == [500, 10_500]
