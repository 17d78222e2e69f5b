from threading import Event

import pytest

from holdem_tui import deal
from holdem_tui.ai.model.interruption import Interrupted, interrupted_by
from holdem_tui.coach.outs import outs, outs_text
from holdem_tui.coach.practice import practice
from holdem_tui.errors import HoldemError
from holdem_tui.history.record import HandRecord
from holdem_tui.league.tournament.events import BreakTaken
from holdem_tui.poker.cards import cards_text
from holdem_tui.rules.loading.load import load_ruleset

HOME, CLUB = load_ruleset("home-league"), load_ruleset("kill-pot")
# A small field on a fast clock, so that a night is quick to play.
QUICK = load_ruleset("home-league", ["max_entrants=8", "table_size=5", "level_minutes=4"])


def at_round(number, rules=HOME, **more):
    """Heads-up, with seat 1 to act."""
    hand = deal(rules, [2000, 2000], seed=1, **more)
    while hand.view().round < number or hand.to_act != 1:
        hand.call()
    return hand


def counts(hand):
    return {name: len(cards) for name, cards in outs(hand.view()).items()}


@pytest.mark.parametrize(
    ("cards", "board", "wanted"),
    [
        ("AhKh", "2h7h9c", {"a flush": 9, "a pair": 6}),
        ("9s8s", "Ts7s2d", {"a straight flush": 2, "a flush": 7, "a straight": 6}),
        ("8c7d", "Ks6h5d", {"a straight": 8}),
        ("8c7d", "Ks5h4d", {"a straight": 4}),
        ("Qc5s", "4s7d4h", {"two pair": 3}),
        ("Kc2d", "Qs8h4d", {"a pair": 3}),
        ("5c5d", "Ks9h2d", {"three of a kind": 2}),
        ("Ac8d", "Ks8h2d", {"two pair": 3, "three of a kind": 2}),
        ("7c7d", "7sKh2d", {"four of a kind": 1, "a full house": 6}),
        # A small pair wins too seldom, and a pair on the board is everyone's.
        ("4c9c", "6hThKh", {}),
        # A fourth heart spoils the straight, and makes too small a flush.
        ("8c7d", "Kh6h5h", {"a straight": 6}),
        ("2h3c", "KhTh7h", {}),
        # A ten would give any queen a higher straight.
        ("8c7d", "KsJh9d", {}),
    ],
)
def test_outs_in_holdem(cards, board, wanted):
    assert counts(at_round(2, cards={1: cards}, board=board)) == wanted


def test_outs_leave_out_cards_that_are_showing_and_count_a_low():
    hand = at_round(2, CLUB, game="stud8", cards={1: "Ah2h3h7h", 2: "KcKd9h4c"})
    assert counts(hand)["a flush"] == 8
    assert sorted(cards_text([card]) for card in outs(hand.view())["a low"])[:2] == ["4d", "4s"]


def test_a_pair_is_no_out_in_omaha():
    hand = at_round(2, CLUB, game="omaha", cards={1: "As5hQc7d"}, board="2sTs8d")
    assert counts(hand) == {}


@pytest.mark.parametrize(("showing", "wanted"), [("9h4c", {"a pair": 6}), ("9h9c", {})])
def test_stud_outs_must_beat_the_cards_showing(showing, wanted):
    hand = at_round(2, CLUB, game="stud", cards={1: "Ad2sKh6c", 2: "3c3d" + showing})
    assert counts(hand) == wanted


@pytest.mark.parametrize(
    ("cards", "board", "words"),
    [
        ("9s8s", "Ts7s2d", "15 of the 47 unseen cards"),
        ("9s8s", "Ts7s2d", "32% on the next card, 54% by the last"),
        ("7c7d", "7sKh2d", "7 of the 47"),
    ],
)
def test_the_coach_says_what_the_outs_are_worth(cards, board, words):
    assert words in outs_text(at_round(2, cards={1: cards}, board=board).view())[0]


def test_there_are_no_outs_before_the_flop_or_on_the_river():
    assert outs(at_round(1).view()) is None and outs(at_round(4).view()) is None


def facing_all_in(cards, reply):
    hand = deal(HOME, [2000, 2000], seed=1, cards={2: cards})
    hand.raise_to(2000)
    getattr(hand, reply)()
    return HandRecord(tuple(hand.events))


@pytest.mark.parametrize(("moment", "left"), [("bubble", 4), ("final-table", 5), ("heads-up", 2)])
def test_practice_starts_at_its_moment_with_a_whole_nights_chips(moment, left):
    session = practice(QUICK, moment, "Ada", seed=1)
    night = session.game.state
    assert (night.players_left, night.entrants) == (left, 8)
    assert night.where("Ada") and session.people == {"Ada"} and session.store is None
    assert sum(entry.stack for entry in night.playing) == pytest.approx(8 * 2000, abs=1000)
    list(session.run())
    assert "Ada" in [finish.name for finish in session.game.result().places]


def test_practice_before_a_break_reaches_it():
    session = practice(QUICK, "break", "You", seed=1)
    session.people.clear()
    events = [event for _ in range(3) for event in session.advance()]
    assert any(isinstance(event, BreakTaken) for event in events)


def test_practice_can_be_cancelled_and_refuses_a_cash_game():
    cancel = Event()
    cancel.set()
    with interrupted_by(cancel), pytest.raises(Interrupted):
        practice(QUICK, "bubble", "You", 1)
    with pytest.raises(HoldemError, match="does not come to that moment"):
        practice(CLUB, "bubble", "You", 1)
