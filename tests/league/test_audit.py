import copy
import json

import pytest

from holdem_tui.history.formats.json_log import hand_line
from holdem_tui.history.record import records_in
from scripts.audit_cash import AuditError, audit
from tests.league.nights import new_cash_game, session_for
from tests.poker.own_games import RELEASED
from tests.poker.playing import KILL_POT, Wild


@pytest.fixture(scope="module")
def lines():
    logged = []
    for run, players in enumerate((2, 3, 5, 8), 1):
        game = new_cash_game(KILL_POT, list("ABCDEFGH"[:players]), run, hands=250)
        told = session_for(game, others=lambda: Wild(folds=0.15, raises=0.35)).run()
        logged += [json.loads(hand_line(record, run)) for record in records_in(told)]
    return logged


def test_mixed_games_pass_an_independent_audit(lines):
    seen = audit(lines)
    assert seen["hands"] == 1000
    assert all(seen[what] > 100 for what in (*RELEASED, "kill pots"))


def miss_the_kill(hand):
    hand["killer"] = None


def mint_a_chip(hand):
    hand["seats"][0]["end"] += 25


def swell_the_pot(hand):
    hand["pots"][0]["amount"] += 25


def post_a_plain_bet(hand):
    next(action for action in hand["actions"] if action["do"] == "kill")["do"] = "big_blind"


@pytest.mark.parametrize("spoil", [miss_the_kill, mint_a_chip, swell_the_pot, post_a_plain_bet])
def test_the_audit_finds_a_planted_fault(lines, spoil):
    spoiled = copy.deepcopy(lines[:50])
    spoil(next(hand for hand in spoiled if hand["killer"]))
    with pytest.raises(AuditError):
        audit(spoiled)
