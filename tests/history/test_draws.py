import random
import re

import pytest

from holdem_tui import deal
from holdem_tui.history.formats import stored
from holdem_tui.history.formats.phh.write import phh_text
from holdem_tui.history.formats.text import hand_text
from holdem_tui.history.frames import frames
from holdem_tui.history.hand_files import entries_in
from holdem_tui.history.logbook import Logged
from holdem_tui.history.record import UNKNOWN
from holdem_tui.history.replay import check
from holdem_tui.poker.cards import cards_text
from tests.history.hands import drawing_out_the_deck, play_out
from tests.poker.own_games import CLUB, DESCRIPTIONS

SINGLE_DRAW = """
variant = "N2L1D"
antes = [0, 0]
blinds_or_straddles = [5, 10]
min_bet = 10
starting_stacks = [200, 200]
actions = ["d dh p1 Kh7d5c3s2h", "d dh p2 ??????????", "p2 cc", "p1 cc", {}]
"""
TRIPLE_DRAW = """PokerStars Hand #7:  Triple Draw 2-7 Lowball Limit ($1/$2 USD)
Table 'T' 6-max Seat #1 is the button
Seat 1: Ada ($50 in chips)
Seat 2: Bo ($50 in chips)
Ada: posts small blind $0.50
Bo: posts big blind $1
*** DEALING HANDS ***
Dealt to Bo [Kh Qd 7c 3s 2h]
Ada: calls $0.50
Bo: checks
*** FIRST DRAW ***
Bo: discards 2 cards [Kh Qd]
Dealt to Bo [7c 3s 2h] [5d Js]
Ada: discards 3 cards
Bo: checks
Ada: checks
*** SECOND DRAW ***
Bo: discards 1 card [Js]
Dealt to Bo [7c 3s 2h 5d] [8s]
Ada: discards 1 card
Bo: bets $2
Ada: calls $2
*** THIRD DRAW ***
Bo: stands pat on [7c 3s 2h 5d 8s]
Ada: discards 1 card
Bo: checks
Ada: checks
*** SHOW DOWN ***
Bo: shows [7c 3s 2h 5d 8s] (Lo: 8,7,5,3,2)
Ada: shows [7d 6h 4s 3c 2d] (Lo: 7,6,4,3,2)
Ada collected $5.80 from pot
*** SUMMARY ***
Total pot $6 | Rake $0.20
"""
SHORT_DECK = """Poker Hand #SD7: ShortDeck No Limit ($1) - 2026/01/01 20:00:00
Table 'T' 5-max Seat #3 is the button
Seat 1: Ada ($50 in chips)
Seat 2: Bo ($50 in chips)
Seat 3: Cy ($50 in chips)
Ada: posts the ante $1
Bo: posts the ante $1
Cy: posts the ante $1
Cy: posts button blind $1
*** HOLE CARDS ***
Ada: raises $48 to $49 and is all-in
Bo: calls $49 and is all-in
Cy: folds
Ada: shows [Kc Kd]
Bo: shows [Jh 6h]
*** FLOP *** [Kh 9h 9c]
*** TURN *** [Kh 9h 9c] [7h]
*** RIVER *** [Kh 9h 9c 7h] [As]
Bo collected $102 from pot
*** SUMMARY ***
Total pot $102 | Rake $0
"""


def verdict(text):
    (entry,) = entries_in(text, "hand")
    return check(entry)


def drawing(actions):
    return verdict(SINGLE_DRAW.format(repr(actions.split(", "))[1:-1]))


def test_a_sites_draw_hand_tells_only_what_was_seen():
    found = verdict(TRIPLE_DRAW)
    assert (found.status, found.stacks, found.notes) == ("ok", [52.8, 47], ())
    record = found.record
    assert (set(record.dealt[1]), cards_text(record.cards[1])[:2]) == ({UNKNOWN}, "7d")
    assert "Bo draws 2 cards, discarding" in hand_text(record)
    assert [Logged("7", record).is_reviewable(name) for name in ("Ada", "Bo")] == [False, True]


def test_in_short_deck_the_button_posts_and_a_flush_beats_a_full_house():
    assert verdict(SHORT_DECK).stacks == [0, 102, 48]
    assert "has no 5h" in verdict(SHORT_DECK.replace("Jh 6h", "Jh 5h")).reason


@pytest.mark.parametrize(
    ("actions", "reason"),
    [
        ("p2 sd", "p1 is to discard"),
        ("p1 cc", "p1 is to discard"),
        ("p1 sd As", "not the cards that p1 holds"),
        ("p1 sd KhKh", "not the cards that p1 holds"),
        ("p1 sd Kh, p2 sd Kh", "Kh has been dealt already"),
        ("p1 sd Kh, p2 sd, d dh p1 Kh", "Kh has been dealt already"),
        ("p1 sd Kh, p2 sd, d dh p1 4c4d", "p1 is due 1 card"),
        ("p1 sd Kh, p2 sd, d dh p1 4c, p1 sd", "p1 is to act"),
    ],
)
def test_a_wrong_draw_is_illegal_with_its_cause(actions, reason):
    found = drawing(actions)
    assert (found.status, found.action) == ("illegal", 4 + actions.count(","))
    assert reason in found.reason


def test_another_dealer_may_give_back_a_card_from_the_same_draw():
    text = phh_text(drawing_out_the_deck())
    *_, gone = re.findall(r"p6 sd (\w\w)", text)
    *_, new = re.findall(r"d dh p6 (\w\w)", text)
    before, deal, after = text.rpartition("d dh p6 ")
    found = verdict(before + deal + after.replace(new, gone).partition("finishing_stacks")[0])
    assert (found.status, gone in cards_text(found.record.cards[6])) == ("ok", True)


def test_an_untold_discard_is_the_card_that_is_not_shown_later():
    shown = "p1 cc, p2 cc, p1 sm 7d5c3s2h4c, p2 sm 8c6d5d4d2c"
    assert drawing(f"p1 sd ??, p2 sd ????, d dh p1 4c, d dh p2 ????, {shown}").stacks == [210, 190]


def test_a_houses_own_games_come_back_from_a_save_and_from_phh():
    rng = random.Random(1)
    records = [drawing_out_the_deck()]
    for seed, game in enumerate([*DESCRIPTIONS] * 2):
        records.append(play_out(deal(CLUB, [4000, 75, 900] * 2, game=game, seed=seed), rng))
    for record in records:
        assert stored.from_json(stored.to_json(record)) == record
        for seen in (record, record.seen_from(1)):
            found = verdict(phh_text(seen))
            assert (found.reason, found.record.game) == (None, record.game)
        assert frames(record, "Ada")[-1].table.is_over
