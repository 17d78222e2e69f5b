"""Straddles and bomb pots in a cash game, and a tournament's rotation of games."""

from itertools import islice

import pytest

from holdem_tui import deal, load_ruleset
from holdem_tui.history.formats.phh.write import phh_entry
from holdem_tui.history.narration.narrator import narrate
from holdem_tui.history.record import records_in
from holdem_tui.league.choices import Offer
from holdem_tui.learn.why import explain
from holdem_tui.play.start import new_session
from holdem_tui.saves.opening import create_save, open_save
from tests.sandbox.test_rule_tests import messages

MIXED = ["table_size=6", "games=holdem,omaha,razz,high-chicago", "rotation.pot_limit=omaha"]
MIXED += ["rotation.fixed_limit=razz,high-chicago"]
SIX = ", ".join(f"{{ seat = {seat} }}" for seat in range(1, 7))


def played(ruleset, changes, **how):
    rules = load_ruleset(ruleset, changes)
    events = list(
        islice(new_session(rules, seed=1, **{"field": ["always-call"], **how}).run(), 3000)
    )
    return rules, events, list(records_in(events))


@pytest.mark.parametrize(
    ("changes", "hand"),
    [
        (
            ["straddle.seat=under-the-gun"],
            """straddle = true
            turns = [
                { seat = 5, to_call = 4, min_raise = 8 },
                { seat = 6 }, { seat = 1 }, { seat = 2 }, { seat = 3 },
                { seat = 4, to_call = 0, can_raise = true },
                { seat = 2, min_raise = 2 },
            ]
            expect = { posts = { 2 = 1, 3 = 2, 4 = 4 }, pots = [24] }""",
        ),
        (
            ["straddle.seat=button", "straddle.required=true", "straddle.big_blinds=5"],
            "expect = { posts = { 1 = 10, 2 = 1, 3 = 2 }, order = [2, 3, 4, 5, 6, 1] }",
        ),
        (
            ["straddle.seat=button", "straddle.required=true", "kill.multiplier=2"],
            "killer = 5\nexpect.posts = { 2 = 1, 3 = 2, 5 = 4 }",
        ),
        (
            ["bomb_pot.every=9", "bomb_pot.big_blinds=3"],
            """bomb_pot = true
            turns = [{ seat = 2, to_call = 0, min_raise = 2 }]
            expect = { pots = [36], next_button = 1 }""",
        ),
    ],
)
def test_the_forced_bets_and_the_order(changes, hand):
    text = f'ruleset = "no-limit-cash"\nset = {changes}\nseats = [{SIX}]\n[[hands]]\n{hand}'
    assert messages(text) == []


def test_a_bomb_pot_waits_for_a_flop_and_skips_nobodys_blind():
    changes = ["bomb_pot.every=4", "games=holdem,razz", "game_choice=rotation", "kill.multiplier=1"]
    *_, hands = played("kill-pot", changes, players=3, hands=15)
    assert [hand.setup.number for hand in hands if hand.setup.bomb_pot] == [7, 13]
    assert [hand.setup.button for hand in hands if not hand.setup.bomb_pot] == [1, 2, 3] * 4 + [1]


def test_a_person_is_asked_to_straddle_and_a_save_remembers():
    rules = load_ruleset("no-limit-cash", ["straddle.seat=button", "straddle.percent=0"])
    session = new_session(rules, players=3, person="You", field=["always-call"], seed=1)
    with create_save(session, "game"):
        while not isinstance(session.pending, Offer):
            session.answer(session.pending.view.legal.check_or_fold()) if session.pending else None
            session.advance()
        session.answer("yes")
        session.advance()
    with open_save("game") as save:
        save.session.advance()
        assert save.session.pending == session.pending
    assert session.pending.view.bets[session.pending.view.seat] == 400


def test_a_tournament_changes_its_game_by_the_level_or_by_hands():
    changes = [*MIXED, "level_minutes=2", "blind_cap={2=5}"]
    *_, hands = played("home-league", changes, players=4)
    games = {(hand.setup.level, hand.setup.game, hand.setup.limits.betting) for hand in hands}
    assert sorted(games)[:4] == [
        (1, "holdem", "no-limit"),
        (2, "omaha", "pot-limit"),
        (3, "razz", "fixed-limit"),
        (4, "high-chicago", "fixed-limit"),
    ]
    assert len({game for level, game, _ in games if level == 5}) == 4
    *_, hands = played("home-league", [*MIXED, "rotation.hands=2", "level_minutes=1"], players=3)
    assert [hand.setup.game for hand in hands[:5]] == ["holdem"] * 2 + ["omaha"] * 2 + ["razz"]


def test_stud_in_a_tournament_costs_what_the_blinds_do_and_leaves_a_short_stack_a_chip():
    rules = load_ruleset("home-league", MIXED)
    assert deal(rules, [2000] * 3, game="razz", level=3, seed=1).view().pot == 75
    hand = deal(rules, [2000, 2000, 30], game="razz", level=3, cards={1: "2c3cKs"}, seed=1)
    assert hand.stacks == {1: 1975, 2: 2000, 3: 5}


@pytest.mark.parametrize(
    ("ruleset", "changes", "hands"),
    [
        ("no-limit-cash", ["straddle.seat=under-the-gun", "bomb_pot.every=4"], 16),
        ("kill-pot", ["straddle.seat=button", "straddle.percent=90", "bomb_pot.every=2"], 12),
        ("home-league", [*MIXED, "rotation.hands=1", "level_minutes=1"], None),
    ],
)
def test_opponents_play_them_and_they_are_explained_and_exported(
    ruleset, changes, hands, holdem, tmp_path
):
    rules, events, records = played(
        ruleset, changes, players=4, hands=hands, field=["regular", "expert"]
    )
    lines = narrate(events, None)
    assert not any("The program that plays" in line.text() for line in lines)
    for index, line in enumerate(lines):
        if getattr(line.event, "do", "") in ("ante", "straddle"):
            assert explain(lines, index, None, rules).paragraphs
    path = tmp_path / "hands.phhs"
    path.write_text("".join(phh_entry(record, n) for n, record in enumerate(records, 1)))
    assert holdem("hands", "check", path).out == f"{len(records)} ok\n"
