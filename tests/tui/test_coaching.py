"""The coach at the table."""

from collections import OrderedDict

import pytest

from holdem_tui.coach import review
from holdem_tui.tui.screens.rulebook.coach import CoachScreen
from holdem_tui.tui.table import coaching
from holdem_tui.tui.table.controls import KeyGuard
from tests.tui.driving import press, running, screen_text, until
from tests.tui.staged import OneHand, night, one_hand, own_actions

SHORT = (200, 200, 200)


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_it_sits_beside_the_table_and_leaves_the_keys_free(size):
    async with running(lambda: one_hand(night(SHORT)), size, coach=True) as pilot:
        await until(pilot, "COACH")
        await until(pilot, "±")
        await until(pilot, "[f] Fold")
        await press(pilot, "f")
        await until(pilot, lambda: "COACH" not in screen_text(pilot.app))
        assert await until(pilot, lambda: own_actions(pilot.app.screen_stack[1])) == [("fold", 0)]


async def test_i_offers_to_turn_it_on_and_then_shows_the_ranges():
    async with running(lambda: one_hand(night(SHORT)), coach=False) as pilot:
        await until(pilot, "YOUR TURN")
        await press(pilot, "i")
        await until(pilot, "The coach is off")
        await press(pilot, "enter")
        await until(pilot, "COACH")
        await press(pilot, "i")
        await until(pilot, "[Options]  You")
        await press(pilot, "right", "right")
        await until(pilot, "may hold")
        await until(pilot, "A   K   Q   J   T")
        await press(pilot, "o")
        await until(pilot, "YOUR TURN")
        await until(pilot, lambda: "COACH" not in screen_text(pilot.app))
        assert not pilot.app.settings.coach


@pytest.mark.parametrize("keys", [("escape", "f"), ("f",)])
async def test_a_key_counts_however_soon_after_the_coach_it_comes(monkeypatch, keys):
    async with running(lambda: one_hand(night(SHORT)), guarded=True, coach=True) as pilot:
        table = pilot.app.screen
        await until(pilot, "YOUR TURN")
        await press(pilot, "i")
        await until(pilot, lambda: isinstance(pilot.app.screen, CoachScreen))
        # The turn began long ago. If closing the coach began it anew, the key would be too soon.
        monkeypatch.setattr(KeyGuard, "SETTLING", 3600)
        table.controls.guard.unsettle(-7200)
        await press(pilot, *keys)
        assert await until(pilot, lambda: own_actions(table)) == [("fold", 0)]


@pytest.mark.parametrize(("key", "words"), [("y", "does nothing here"), ("enter", "to confirm")])
async def test_a_key_that_does_nothing_says_so(key, words):
    async with running(lambda: one_hand(night(SHORT))) as pilot:
        await until(pilot, "YOUR TURN")
        await press(pilot, key)
        await until(pilot, words)


async def test_a_hand_is_graded_as_play_goes_on(monkeypatch):
    kept = []
    monkeypatch.setattr(OneHand, "is_graded", True)
    monkeypatch.setattr(coaching, "record_hand", kept.append)
    async with running(lambda: one_hand(night(SHORT, cards={1: "AsAh"})), coach=False) as pilot:
        await until(pilot, "YOUR TURN")
        await press(pilot, "f")
        ((decision,),) = await until(pilot, lambda: kept)
    assert decision.is_mistake and decision.made.kind == "fold"


async def test_grading_waits_while_the_opponents_play(monkeypatch):
    resting_at_the_move, waited = [], []
    monkeypatch.setattr(OneHand, "is_graded", True)
    monkeypatch.setattr(review, "_remembered", OrderedDict())
    async with running(lambda: one_hand(night(SHORT, cards={1: "AsAh"})), coach=False) as pilot:
        await until(pilot, "YOUR TURN")
        session, is_resting = pilot.app.screen.session, pilot.app.screen.runner.is_resting
        answer = session.answer
        session.answer = lambda move: (
            resting_at_the_move.append(is_resting.is_set()) or answer(move)
        )
        is_resting.wait = waited.append
        await press(pilot, "f")
        await until(pilot, lambda: waited)
        await until(pilot, is_resting.is_set)
    assert resting_at_the_move == [False]
