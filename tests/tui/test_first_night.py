"""Dealing, table manners and the drills, on the screen."""

from datetime import UTC, datetime

import pytest

from holdem_tui import load_ruleset
from holdem_tui.coach.progress.course import load_progress
from holdem_tui.coach.progress.schedule import due_times
from holdem_tui.learn import dealing
from holdem_tui.tui.screens.learn.lessons import LearnScreen
from holdem_tui.tui.screens.learn.pots import PotsScreen
from holdem_tui.tui.screens.learn.quiz import CheckScreen
from holdem_tui.tui.screens.table import TableScreen
from holdem_tui.tui.table import manners
from tests.tui.driving import press, running, screen_text, until
from tests.tui.staged import OneHand, night, one_hand, own_actions, sitting

HOME = load_ruleset("home-league")
NAMES = {">": "greater_than_sign", "!": "exclamation_mark"}
ACES = {"cards": {1: "AsAh", 2: "7c2d", 3: "8c3d"}, "board": "QdJh4s5c9d"}


@pytest.fixture(autouse=True)
def no_surprises(monkeypatch):
    monkeypatch.setattr(dealing, "_SHORT_CALLS", 0)
    monkeypatch.setattr(dealing, "_SLOW_PLAYERS", 0)
    monkeypatch.setattr(manners, "_SLIPS", 0)
    monkeypatch.setattr(manners, "_SECONDS_TO_NOTICE", 0)


async def steps(pilot, *script):
    """Each step is some text to wait for, and the keys to press then."""
    for text, keys in script:
        await until(pilot, text)
        await press(pilot, *(NAMES.get(key, key) for key in keys.split()))


async def test_the_button_deals_and_a_slip_gets_its_ruling(monkeypatch):
    monkeypatch.setattr(dealing, "_SHORT_CALLS", 1)
    async with running(lambda: one_hand(night(**ACES)), deal=True) as pilot:
        table = pilot.app.screen
        await steps(
            pilot,
            ("What comes next?", "s c"),
            ("You deal. Who cuts?", "2"),
            ("The answer is: Carl.", "space f 2 3"),
            (lambda: table.playback.table.pot == 30, ""),
            ("What comes next?", "d 2"),
            ("YOUR TURN", "c"),
            ("What comes next?", ""),
        )
        assert table.playback.table.pot == 55
        await steps(pilot, ("What comes next?", "t"), ("Q♦ J♥ 4♠ before the betting", "space"))
        await steps(pilot, ("Whose bet is short?", "2"), ("YOUR TURN", ""))
        assert table.playback.table.pot == 60 and len(table.playback.table.board) == 3


async def test_a_string_bet_is_a_call_and_a_word_binds():
    async with running(lambda: one_hand(night(**ACES)), manners=True) as pilot:
        table = pilot.app.screen
        await steps(
            pilot,
            ("YOUR TURN", ">"),
            ("in silence?", "2 0 enter > 4 0 enter"),
            ("A string bet. It is a call.", "enter"),
            ("YOUR TURN", "b 5 0 enter"),
            ('You said "bet 50"', "2 5 enter"),
            ("It is a bet of 50.", "enter"),
            ("YOUR TURN", ""),
        )
        assert own_actions(table) == [("call", 20), ("bet", 50)]


async def test_a_shown_hand_is_mucked_and_a_side_bet_brings_a_ban():
    rules = ["conduct.shown_hand=mucked", "conduct.side_bets=banned"]
    async with running(lambda: one_hand(night(rules=rules)), manners=True) as pilot:
        table = pilot.app.screen
        await steps(pilot, ("YOUR TURN", "j"), ("Show your cards", "1"), ("is dead", "enter"))
        await until(pilot, lambda: table.loop.is_held)
        assert own_actions(table) == [("fold", 0)]
        await steps(pilot, ("Next hand", "j"), ("Offer a side bet", "4"), ("A ban.", ""))
        assert table.session.game.state.entries["You"].status == "out"


@pytest.mark.parametrize(("bea", "made"), [("call", [("call", 20)]), (60, [])])
async def test_a_call_out_of_turn_stands_unless_the_price_changes(bea, made):
    class Slow(OneHand):
        def event_shown(self, event):
            if type(event).__name__ == "BettingOpened" and event.round == 1:
                self.host.playback.pace = "slow"

    session = night((2000,) * 4, moves={"Dev": [bea, "call"]})
    async with running(lambda: TableScreen(Slow(session)), manners=True) as pilot:
        table = pilot.app.screen
        await steps(pilot, ("[x] Fold", "c"), ("You call out of turn", ""))
        table.playback.pace = "instant"
        await press(pilot, "enter", "space")
        await until(pilot, lambda: table.turn)
        assert own_actions(table) == made


async def test_the_director_is_told_what_happened_and_play_is_as_it_was(monkeypatch):
    monkeypatch.setattr(manners, "_SLIPS", 1)
    hands = []
    for is_on in (False, True):
        async with running(lambda: one_hand(night((2000,) * 4)), manners=is_on) as pilot:
            table = pilot.app.screen
            await steps(pilot, ("YOUR TURN", "!"))
            hands.append(list(table.session.hand.events))
            if is_on:
                await steps(pilot, ("What happened?", "1"), ("What follows?", "1"))
                await until(pilot, "The rule:")
            else:
                await until(pilot, "Table manners are off")
    assert hands[0] == hands[1]


async def test_w_explains_the_turn_and_each_term():
    async with running(lambda: one_hand(night()), size=(120, 50)) as pilot:
        await steps(pilot, ("YOUR TURN", "w"), ("Call (c): pay 20", ""))
        told = screen_text(pilot.app)
        assert all(f"{term}: " in told for term in ("break-even", "BB, bb", "avg", "paid"))
        assert "Lamer" not in told


async def test_a_new_game_is_introduced_for_one_hand_only():
    class Introduced(OneHand):
        introduces_games = True

    for is_new in (True, False):
        async with running(lambda: TableScreen(Introduced(sitting("razz", 3)))) as pilot:
            await until(pilot, "YOUR TURN")
            assert ("Trap: a pair spoils a low" in screen_text(pilot.app)) == is_new


async def test_the_pots_end_with_the_slips_and_a_miss_is_due_again():
    async with running(lambda: PotsScreen(HOME, 1)) as pilot:
        screen = pilot.app.screen
        tasks = [task for exercise in screen.exercises for task in (*exercise.tasks, None)]
        await steps(pilot, (tasks[0].ask, "x"), ("Type an amount", "1 enter"), ("A SLIP", "space"))
        for task in tasks[1:]:
            right = task and (sorted(task.right) if task.options else str(task.right))
            enter = ["enter"] * bool(task and (task.is_multiple or not task.options))
            for key in [*(right or ["space"]), *enter]:
                screen.prompts.press(key)
        await until(pilot, "1 slip in ")
        due = [key for key, time in due_times().items() if time <= datetime.now(UTC)]
        assert due == ["house/Home league/side-pots"]


async def test_the_first_night_ends_in_a_check_and_a_crib_sheet(home):
    async with running(lambda: LearnScreen("first-night")) as pilot:
        await steps(pilot, ("invited to?", "1"), ("0 of 9 done", "up up enter"))
        check = await until(pilot, lambda: isinstance(top := pilot.app.screen, CheckScreen) and top)
        await until(pilot, "12 to go")
        for _ in range(12):
            check.action_answer(check.question.options.index(check.question.right))
            check.action_next()
        await steps(pilot, ("12 of 12 were right", "enter"), ("1 of 9 done", "enter"))
        await steps(pilot, ("Best first", "e"), ("The crib sheet is in", ""))
        assert load_progress().lessons == ("Blinds Up/check", "Blinds Up/crib")
        assert next((home / "exports").iterdir()).read_text().startswith("Blinds Up: a crib sheet")
