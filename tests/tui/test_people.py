"""Opponents as people: the time that they take, and what they say."""

import threading
from statistics import fmean
from typing import get_args

import pytest

from holdem_tui import deal, load_ruleset
from holdem_tui.history.record import HandRecord, is_decision
from holdem_tui.history.table_state import table_states
from holdem_tui.league.profile import STYLES, load_profile
from holdem_tui.tui.screens.table import TableScreen
from holdem_tui.tui.table import loop, talk
from holdem_tui.tui.table.pace import thinking_seconds
from tests.tui.driving import press, running, screen_text, until
from tests.tui.staged import OneHand, Scripted, night, one_hand

RULES = load_ruleset("home-league")
# Heads-up, seat 1 has the button: it acts first before the flop, and last after it.
CHECKED_TO_THE_RIVER = "c c c c c c"


def played(moves, one="7h2d", two="AsKs", board="Ad9c5h4s8c", stacks=(2000, 2000), number=1):
    """`moves` are f, c or a total to raise to."""
    hand = deal(RULES, stacks, seed=1, cards={1: one, 2: two}, board=board)
    for move in moves.split():
        {"f": hand.fold, "c": hand.call}.get(move, lambda move=move: hand.raise_to(int(move)))()
    started = hand.events[0]._replace(setup=hand.setup._replace(number=number))
    return HandRecord((started, *hand.events[1:]))


def times(record, seed=1, pace="normal"):
    states = table_states(record.events, None, see_all=True)
    turns = zip(record.events[1:], states, strict=False)
    return [thinking_seconds(it, table, pace, seed) for it, table in turns if is_decision(it)]


def test_a_harder_decision_takes_longer():
    def usual(moves, turn):
        return fmean(times(played(moves), seed)[turn] for seed in range(30))

    river_call = usual(f"{CHECKED_TO_THE_RIVER} 1980 c", -1)
    first_fold, small_raise, all_in = usual("f", 0), usual("60 f", 0), usual("2000 f", 0)
    assert first_fold < 0.2 < small_raise < 1 < all_in < 2 < river_call < 4
    assert usual("2000 f", 1) < 0.5 < 1 < usual("60 2000 f", 2)


def test_thinking_time_is_the_same_whatever_the_cards_and_none_at_instant_pace():
    moves = "60 c 100 c c c 400 1840 c"
    bluff, nuts = played(moves), played(moves, one="AhAc", two="3c2c")
    assert times(bluff) == times(nuts) != times(bluff, seed=2)
    assert set(times(bluff, pace="instant")) == {0}


@pytest.mark.parametrize(
    ("moves", "cards", "expected"),
    [
        ("f", {}, {2: "walk"}),
        ("60 f", {}, {}),
        ("200 c 300 f", {}, {1: "laid-down", 2: "took-it"}),
        (f"{CHECKED_TO_THE_RIVER} c c", {}, {}),
        (f"{CHECKED_TO_THE_RIVER} c 100 c", {}, {1: "caught-bluffing", 2: "caught-a-bluff"}),
        (f"{CHECKED_TO_THE_RIVER} c 100 c", {"one": "9h2d"}, {}),
        (f"{CHECKED_TO_THE_RIVER} 500 c", {}, {1: "paid-off", 2: "big-pot"}),
        (f"{CHECKED_TO_THE_RIVER} c c", {"one": "AhKd"}, {1: "split", 2: "split"}),
        (f"{CHECKED_TO_THE_RIVER} c c", {"board": "AdAc5h5s8c"}, {2: "big-hand"}),
        ("2000 c", {}, {1: "lost-the-stack", 2: "doubled-up"}),
        ("500 c", {"stacks": (500, 3000), "one": "8h8d"}, {1: "hit-the-river", 2: "rivered"}),
        # Seat 1 led on the turn, but mucks: nobody may know that.
        (f"{CHECKED_TO_THE_RIVER} 100 c", {"one": "AhQd", "two": "8h8d"}, {1: "paid-off"}),
    ],
)
def test_an_occasion_is_what_the_table_saw(moves, cards, expected):
    assert talk.occasions([played(moves, **cards)]) == expected


def test_a_long_wait_is_twelve_folds_running():
    folds = [played("f")] * 11
    assert 1 not in talk.occasions(folds)
    assert 1 not in talk.occasions([played("c c c 20 f"), *folds])
    assert talk.occasions([played("f"), *folds])[1] == "long-wait"


def test_every_voice_has_its_own_lines_for_every_occasion_and_they_fit():
    voices = talk.lines()
    assert set(voices) == {*STYLES, "novice"}
    assert all(set(voice) == set(get_args(talk.Occasion)) for voice in voices.values())
    lines = [line for voice in voices.values() for some in voice.values() for line in some]
    assert len(set(lines)) == len(lines)
    assert all(line.isascii() and len(line) <= 56 for line in lines)


def test_talk_is_rare_in_character_and_not_repeated():
    table, speakers = talk.TableTalk(seed=1), {"Seat 2": load_profile("maniac")}
    moves = ["f", "2000 c", "200 c 300 f"]
    remarks = {n: table.after([played(moves[n % 3], number=n)], speakers) for n in range(1, 150)}
    said = {number: remark.text for number, remark in remarks.items() if remark}
    maniac = talk.lines()["maniac"]
    assert sorted(said.values()) == sorted(
        maniac["walk"] + maniac["doubled-up"] + maniac["took-it"]
    )
    assert not any(number + gap in said for number in said for gap in range(1, 7))


class Talking(OneHand):
    has_table_talk = True


@pytest.mark.parametrize("is_on", [True, False])
async def test_a_line_comes_under_the_result_unless_talk_is_off(monkeypatch, is_on):
    monkeypatch.setitem(talk._TALKATIVE, "novice", 1)
    monkeypatch.setattr(loop, "SECONDS_TO_READ", 0)
    monkeypatch.setattr(loop, "seconds_for", lambda *_: 0)
    session = night(moves={"Bea": ["fold"]})
    start = lambda: TableScreen(Talking(session))  # noqa: E731
    async with running(start, pace="fast", table_talk=is_on) as pilot:
        table = pilot.app.screen
        await until(pilot, lambda: table.turn)
        await press(pilot, "f")
        await until(pilot, lambda: table.loop.is_held)
        await until(pilot, "with no call")
        lines = [f'Carl: "{line}"' for line in talk.lines()["novice"]["walk"]]
        assert any(line in screen_text(pilot.app) for line in lines) == is_on


async def test_the_hand_is_shown_up_to_the_turn_of_one_who_computes_for_long(monkeypatch):
    solved, act = threading.Event(), Scripted.act

    def slowly(self, view):
        if view.board:
            solved.wait(60)
        return act(self, view)

    monkeypatch.setattr(Scripted, "act", slowly)
    async with running(lambda: one_hand(night())) as pilot:
        table = pilot.app.screen
        await until(pilot, lambda: table.turn)
        await press(pilot, "c")
        await until(pilot, lambda: table.playback.table.board and table.playback.table.to_act == 2)
        assert table.runner.is_busy
        solved.set()
        await until(pilot, lambda: table.turn)
        assert table.playback.table == table_states(table.session.hand.events, 1)[-1]._replace(
            to_act=1
        )
