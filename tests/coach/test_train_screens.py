from holdem_tui.coach.drills.plan import Plan
from holdem_tui.coach.progress.marks import read_marked, record_answer
from holdem_tui.tui.screens.train.drill import DrillScreen
from holdem_tui.tui.screens.train.menu import TrainScreen
from tests.coach.test_drills import SHOVE, answered, short_button
from tests.tui.driving import running, screen_text, until


class Aces(Plan):
    def spots(self, seed):
        while True:
            yield short_button("AsAh")


async def test_a_round_takes_one_key_a_spot_and_ends_with_its_score():
    async with running(lambda: DrillScreen(Aces(*SHOVE), size=2)) as pilot:
        await until(pilot, "Fold")
        await pilot.press("c")
        await until(pilot, "Answer first, with f or a.")
        await pilot.press("f")
        await until(pilot, "You folded. Shoving wins")
        assert "[ a ]" in screen_text(pilot.app)
        await pilot.press("tab")
        await until(pilot, "calls a")
        await pilot.press("space")
        await until(pilot, "Button, 8 BB")
        await pilot.press("a")
        await until(pilot, "You shoved")
        await pilot.press("space")
        await until(pilot, "1 right, 1 mistake; lost")
    assert len(read_marked().sound) == 2


async def test_enter_on_a_leak_drills_it():
    record_answer(answered(short_button("AsKh"), "f").to_keep())
    async with running(TrainScreen) as pilot:
        await until(pilot, "1 due now")
        await pilot.press("g")
        await until(pilot, "pre-flop, button, 7-10 BB")
        assert "folds too much" in screen_text(pilot.app)
        await pilot.press("enter")
        await until(pilot, "You missed one like it.")
