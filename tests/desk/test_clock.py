"""The desk's clock, on a fake wall clock."""

from functools import partial

import pytest

from holdem_tui.desk import players, timing
from holdem_tui.errors import HoldemError
from holdem_tui.saves.desk_nights import open_desk
from tests.desk.hosts import EVENING, enter, news, out, play_down, started


def reading(save):
    return save.desk.night.level, timing.seconds_left(save.desk), bool(save.desk.state.break_left)


def test_the_bell_rings_before_and_at_each_level_and_break(wall):
    save = started(changes=["level_minutes=2"])
    minutes = [(second / 60, rings) for second, rings in wall.wait(save, 11 * 60)]
    assert minutes == [(1, 1), (2, 3), (3, 1), (4, 3), (5, 1), (6, 3), (10, 1), (11, 3)]
    assert reading(save) == (4, 120, False)


def test_each_level_has_its_own_minutes(wall):
    levels = ", ".join(f"{{small_blind={n}5, big_blind={n}50, minutes={n}}}" for n in (3, 7, 9))
    save = started(changes=[f"levels=[{levels}]", "breaks=[]", "blind_cap={}"])
    wall.jump(save, 4 * 60)
    assert reading(save) == (2, 6 * 60, False)


def test_a_jump_logs_each_level_when_it_began(wall):
    save = started()
    wall.jump(save, 90 * 60)
    levels = [(note.at - EVENING) // 60 for note in save.log if note.text.startswith("Level")]
    assert (levels, reading(save)) == ([0, 20, 40, 65, 85], (5, 15 * 60, False))


@pytest.mark.parametrize(
    ("ruleset", "minutes", "words"),
    [
        ("home-league", 60, "Change the 5s for 25s. Race for the odd chips"),
        ("home-league", 185, "Change the 25s for 100s, then the 100s for 500s. Race"),
        ("blinds-up", 48, "Change the 100s for 500s. Round every stack up to a multiple of 500."),
    ],
)
def test_a_colour_up_is_explained_for_the_whole_break(wall, ruleset, minutes, words):
    save = started(ruleset)
    wall.jump(save, 60 * minutes + 200)
    save.enter(partial(players.penalise, name="Ada", penalty="warning"))
    assert words in news(save)
    wall.wait(save, 100)
    assert words not in news(save) and "blinds" in news(save)


def test_the_blinds_stop_at_the_cap_for_the_entrants(wall):
    save = started(players=18)
    play_down(save, 6)
    wall.jump(save, 9 * 3600)
    assert reading(save) == (14, None, False)
    for move in (timing.skip_ahead, partial(timing.add_minutes, minutes=1)):
        with pytest.raises(HoldemError, match="rise no further"):
            save.enter(move)


def test_a_paused_clock_stands_and_never_asks_about_a_gap(wall):
    save = started()
    wall.wait(save, 30)
    save.pause_or_resume()
    wall.now += 86400
    assert not save.gap
    save.pause_or_resume()
    wall.wait(save, 10)
    assert reading(save) == (1, 1160, False)


def test_it_moves_by_a_minute_and_by_a_level(wall):
    save, seen = started(), []
    less, more = (partial(timing.add_minutes, minutes=n) for n in (-1, 1))
    on, back = timing.skip_ahead, timing.go_back
    for move in (more, less, less, on, on, on, more, back, on, on):
        save.enter(move)
        seen.append(reading(save))
    assert [left for _, left, _ in seen] == [
        1260,
        1200,
        1140,
        1200,
        1200,
        300,
        360,
        1200,
        300,
        1200,
    ]
    assert [level for level, *_ in seen] == [1, 1, 1, 2, 3, 4, 4, 3, 4, 4]
    assert timing.elapsed(save.desk) == 0
    wall.jump(save, 1170)
    save.enter(less)
    assert reading(save) == (5, 1200, False)


def test_a_restart_loses_no_time(wall):
    with started() as save:
        wall.wait(save, 1100)
    wall.now += 400
    with open_desk(save.name) as save:
        assert (save.gap, save.tick(), reading(save)) == (0, timing.Bell.CHANGE, (2, 900, False))


@pytest.mark.parametrize(("went_on", "then"), [(True, (2, 300, False)), (False, (1, 900, False))])
def test_a_long_gap_waits_for_an_answer(wall, went_on, then):
    with started() as save:
        wall.wait(save, 300)
    wall.now += 1800
    with open_desk(save.name) as save:
        save.tick()
        assert (save.gap, reading(save)) == (1800, (1, 900, False))
        save.settle_gap(play_went_on=went_on)
        assert (save.gap, reading(save), save.desk.state.is_running) == (0, then, went_on)


def test_a_wall_clock_that_is_set_back_takes_no_time_back(wall):
    save = started()
    wall.wait(save, 100)
    wall.jump(save, -3600)
    wall.wait(save, 100)
    assert reading(save) == (1, 1000, False)


def test_undo_does_not_turn_back_the_clock(wall):
    save = started()
    out(save, "Ada")
    wall.jump(save, 1500)
    save.pause_or_resume()
    wall.jump(save, 500)
    save.undo()
    assert (reading(save), save.desk.state.is_running) == ((2, 900, False), False)
    assert save.desk.night.players_left == 20
    assert sum(note.text.startswith("Level 2") for note in save.log) == 1


def test_a_time_out_has_its_timer_through_a_break(wall):
    save = started()
    wall.jump(save, 48 * 60)
    save.enter(partial(players.penalise, name="Bo", penalty="time-out"))
    wall.jump(save, 14 * 60)
    assert timing.time_outs(save.desk) == {"Bo": 60}
    assert wall.wait(save, 60) == [(60, 1)]
    assert "Bo has served the time-out" in news(save) and not timing.time_outs(save.desk)
    save.enter(partial(players.penalise, name="Bo", penalty="time-out"))
    enter(save, partial(players.end_time_out, name="Bo"))
    assert not timing.time_outs(save.desk)


@pytest.mark.parametrize(
    ("minutes", "then"), [(5, (2, 600, False)), (40, (5, 300, True)), (50, (5, 180, True))]
)
def test_the_final_table_moves_the_level_on_and_takes_one_break(wall, minutes, then):
    save = started("blinds-up", 11)
    wall.jump(save, 60 * minutes)
    play_down(save, 10)
    assert reading(save) == then
