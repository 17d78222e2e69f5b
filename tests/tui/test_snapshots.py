"""What the table looks like. After a change that is meant, run with --snapshot-update."""

import pytest

from holdem_tui.tui.app import HoldemApp
from holdem_tui.tui.shell.settings import Settings
from tests.tui.driving import running, screen_text, until
from tests.tui.staged import night, one_hand, sitting

STACKS = (4450, 1900, 2725, 1150, 5200, 2300, 325, 3050, 1675, 2125)
FOLDS = {name: ["fold"] for name in ("Bea", "Dev", "Farid", "Hana", "Ivo", "June")}
HANDS = {
    "holdem": ({1: "AhKd", 5: "QsQc", 7: "7c2d"}, "Ac9d5h3sJd"),
    "omaha": ({1: "AhKhQdJc", 5: "9s9c4d4h", 7: "7c2d6s6c"}, "Th9h2h3sKd"),
    "omaha8": ({1: "Ah2dKsKc", 5: "As2cQdJd", 7: "9c9dTsTc"}, "Kd7h5c8sJh"),
    "stud": ({1: "Qh8dQs8c3h4d8h", 5: "2h3dKc6d6sKd9h", 7: "4s5sJdTdAd2s7c"}, ""),
    "stud8": ({1: "Ah2d3s7c8hKdQc", 5: "KhKsQd9d9s4h5c", 7: "4s5sJdTdAd2sJc"}, ""),
    "razz": ({1: "Ah2d3s7c5hKdQc", 5: "4h2s8d6d9sKhAs", 7: "4s5sJdTdAd2cJc"}, ""),
    "high-chicago": ({1: "As8dQs8c3h4d9c", 5: "Ks3dKc6d6sKd9h", 7: "4s5sJdTdAd2s7c"}, ""),
}


def ten_seats():
    moves = FOLDS | {"Elena": [450, 600, "call"]}
    return night(STACKS, moves, {1: "AsKh"}, "Kd9c4s", level=5, entrants=24)


async def call(pilot):
    table = pilot.app.screen
    turn = await until(pilot, lambda: table.turn)
    table.runner.submit(turn.view.legal.check_or_call())
    await until(pilot, lambda: table.turn is not turn or table.loop.is_held)


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["80x24", "120x40"])
def test_ten_seats_with_a_side_pot(snap_compare, size):
    async def reach_the_flop(pilot):
        await call(pilot)
        await until(pilot, "600 to call")

    app = HoldemApp(lambda: one_hand(ten_seats()), Settings(pace="instant", motion=False))
    assert snap_compare(app, terminal_size=size, run_before=reach_the_flop)


@pytest.mark.parametrize("game", HANDS)
async def test_a_kill_pot_at_the_first_turn_and_the_showdown(snapshot, game):
    session = sitting(game, 8, FOLDS | {"Carl": ["fold"]}, *HANDS[game], killer="Elena")
    async with running(lambda: one_hand(session)) as pilot:
        table = pilot.app.screen
        await until(pilot, "YOUR TURN")
        first_turn = screen_text(pilot.app)
        while not table.playback.records:
            table.press("c")
            await until(pilot, lambda: table.turn or table.playback.records)
        await until(pilot, "Showdown")
        await pilot.pause()
        assert f"{first_turn}\n\n{screen_text(pilot.app)}" == snapshot


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["80x24", "120x40"])
async def test_ascii(snapshot, size):
    async with running(lambda: one_hand(ten_seats()), size, ascii=True) as pilot:
        await call(pilot)
        await until(pilot, "600 to call")
        await pilot.pause()
        assert screen_text(pilot.app).isascii()
        assert screen_text(pilot.app) == snapshot
