"""A hand from last night, as its player tells it."""

import random

import pytest

from holdem_tui.errors import HoldemError
from holdem_tui.history.record import UNKNOWN, action_of
from holdem_tui.poker.cards import parse_cards, suit_of
from holdem_tui.sandbox.recall.recollection import Tale, recollect
from holdem_tui.sandbox.recall.retelling import retold
from holdem_tui.sandbox.sandbox import session_of
from holdem_tui.sandbox.situation_file import parse_situation, situation_text

NIGHT = Tale(
    "home-league",
    4,
    table="7 players, me in the cut-off, 12 left of 20",
    stacks="me 4,200, BB Gus 25bb, others 6k",
    cards="AhKd",
    board="Ks 7d 2c",
    action="UTG raises 600, I call, Gus calls. Flop, check, bet half pot, I call, Gus folds",
)
SIX = Tale("home-league", 4, table="6 players, me BTN", stacks="5000", cards="AhKd")


def moves(tale):
    hand = recollect(tale)
    assert hand.problem == ""
    name = hand.record.setup.name
    made = [each for each in hand.record.decisions if each.do != "fold" or each.round > 1]
    return ", ".join(f"{name(each.seat)} {each.do} {each.to}" for each in made)


def test_a_hand_is_told_back_as_it_would_go_in_a_chat():
    assert retold(recollect(NIGHT)) == [
        "Home league, blinds 50/100, 7 players, 12 left of 20. I'm CO with A♥ K♦ and 4,200; "
        "Gus has 2,500 and UTG has 6,000.",
        "Pre-flop: UTG raises to 600, I call 600, Gus calls 500.",
        "Flop K♠ 7♦ 2♣ (pot 1,850): Gus checks, UTG bets 925, I call 925, Gus folds.",
    ]


def test_the_prizes_are_the_rulesets_with_everyone_left_counted():
    prizes = recollect(NIGHT).record.setup.prizes
    assert (len(prizes.money), sum(prizes.money), len(prizes.other_stacks)) == (12, 30000, 5)


@pytest.mark.parametrize(
    ("action", "played"),
    [
        ("raise 600, call, fold", "UTG raise 600, HJ call 600"),
        ("two limpers, I make it 5bb", "UTG call 100, HJ call 100, You raise 500"),
        ("folds to me, I open 2.5x, SB and BB call", "You raise 250, SB call 250, BB call 250"),
        ("HJ min-raises, everyone folds, I go all in", "HJ raise 200, You raise 5000"),
        ("I raise pot, he jams, I call all-in", "You raise 350, SB raise 5000, You call 5000"),
        (
            "CO opens 300, flop, CO bets 2/3 pot, I call",
            "CO raise 300, You call 300, CO bet 500, You call 500",
        ),
        (
            "I limp, BB checks, flop check check, BB bets 200 on the turn",
            "You call 100, BB check 100, BB check 0, You check 0, BB bet 200",
        ),
    ],
)
def test_the_ways_that_people_tell_it(action, played):
    assert moves(SIX._replace(action=action)) == played


def test_what_was_left_out_is_listed_and_not_judged():
    hand = recollect(SIX._replace(action="CO raises, flop, I bet"))
    assert hand.assumed[-3:] == ["CO raised to 300.", "Pre-flop: You called.", "You bet 500."]
    assert hand.guessed == set(range(len(hand.record.decisions)))
    assert (hand.record.board, hand.rounds_known) == ((UNKNOWN,) * 3, 1)


def test_a_telling_that_stops_at_a_wager_asks_what_you_should_do():
    hand = recollect(SIX._replace(action="UTG shoves"))
    assert (hand.to_act, retold(hand)[-1]) == (6, "What do I do?")


def test_forgotten_suits_keep_what_was_said_and_make_no_flush():
    hand = recollect(SIX._replace(cards="JTs", action="I call, flop 982r"))
    own, board = hand.record.cards[6], hand.record.board
    assert (len(set(map(suit_of, own))), len(set(map(suit_of, board)))) == (1, 3)
    assert "JTs" in retold(hand)[0]
    assert "♠" not in "".join(retold(hand))


def test_a_showdown_is_settled_only_if_the_cards_are_told():
    tale = SIX._replace(board="2c 7d 9h Js 3s", action="I shove, BB calls")
    assert recollect(tale).record.is_cut_short
    hand = recollect(tale._replace(action=tale.action + " and BB shows queens"))
    assert retold(hand)[-1] == "BB had QQ. I lose 5,000."


def test_a_kill_pot_of_stud_takes_the_others_up_cards():
    tale = Tale(
        "kill-pot", 1, "razz", "5 players, seat 3, seat 1 kills", "$40", "As2s3d, seat 2 7c"
    )
    record = recollect(tale._replace(action="seat 2 raises to $1.50, I call")).record
    assert (record.setup.killer, record.cards[2]) == (1, (UNKNOWN, UNKNOWN, *parse_cards("7c")))
    assert [(each.seat, each.to) for each in record.decisions] == [(2, 150), (3, 150)]


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("raise 300, raise 350", "'raise 350': The smallest raise is to 500"),
        ("raise 300, Zed calls", "nobody at the table is called zed"),
        ("raise 300, dance", "there is no fold, check, call, bet or raise"),
        ("raise 300, I raise lots", "lots is no amount"),
        ("raise 300, HJ folds, HJ calls", "out of the hand by then"),
    ],
)
def test_the_hand_is_kept_up_to_a_clause_that_cannot_be(action, cause):
    hand = recollect(SIX._replace(action=action))
    assert (cause in hand.problem, hand.record.decisions[0].to) == (True, 300), hand.problem


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"table": "14 players"}, "takes 2 to"),
        ({"table": "6 players, me on the moon"}, "a seat is SB, BB, UTG, HJ, CO or BTN"),
        ({"table": "6 players, 4 left"}, "4 cannot be left"),
        ({"stacks": "100 200"}, "one stack, or all 6"),
        ({"cards": "AhAh"}, "Ah is there twice"),
        ({"cards": "AhKdQc"}, "deals 2 cards"),
        ({"cards": "AA", "board": "AAA"}, "No A is left"),
        ({"board": "K72", "action": "I call, flop Q72"}, "not the one that you gave"),
    ],
)
def test_a_table_or_cards_that_cannot_be_are_refused(changes, cause):
    with pytest.raises(HoldemError, match=cause):
        recollect(SIX._replace(**changes))


def test_the_saved_situation_plays_as_it_was_told():
    hand = recollect(NIGHT)
    session = session_of(parse_situation(situation_text(hand.situation), "saved"))
    own = [each for each in hand.record.decisions if each.seat == hand.table.you]
    for acted in own:
        while not session.pending:
            session.advance()
        view = session.pending.view
        assert (view.cards, view.legal.call) == (parse_cards("AhKd"), acted.to)
        session.answer(action_of(acted))
    assert view.board == parse_cards("Ks7d2c")


def test_any_words_give_a_hand_or_a_reason():
    words = (
        "I BB UTG Gus he all raise call fold check all-in to flop turn the 600 0 3bb 0x half pot"
    )
    words = [*words.split(), "shows", "AK", "K72", "Ah", "?", "9", "left", "kills", "two", ",", ","]
    rng, kinds = random.Random(1), set()
    for _ in range(60):
        field = rng.choice(["table", "stacks", "cards", "board", "action", "action", "action"])
        tale = SIX._replace(**{field: " ".join(rng.choices(words, k=rng.randint(1, 6)))})
        try:
            hand = recollect(tale)
        except HoldemError:
            kinds.add("refused")
        else:
            kinds.add("stopped" if hand.problem else "read")
            assert retold(hand)
    assert kinds == {"refused", "stopped", "read"}
