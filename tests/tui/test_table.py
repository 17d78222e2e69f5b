"""Games played through the table screen, by key presses and clicks."""

import asyncio
import csv
import threading

import pytest

from holdem_tui.errors import HoldemError
from holdem_tui.league.tournament import events as t
from holdem_tui.poker.cards import parse_cards
from holdem_tui.poker.games import GAMES
from holdem_tui.tui.screens.game import GameMode
from holdem_tui.tui.screens.table import TableScreen
from holdem_tui.tui.shell.dialogs import ChoiceDialog, Dialog
from holdem_tui.tui.table.controls import KeyGuard
from holdem_tui.tui.table.results import Results
from holdem_tui.tui.table.words import made_hand
from tests.tui.driving import click_on, press, running, screen_text, until
from tests.tui.staged import OneHand, Scripted, night, one_hand, own_actions, sitting, whole_night

BEATEN = {"cards": {1: "7c2d", 2: "AsAh", 3: "KsKh"}, "board": "Qd9c5h4s3d"}


def dialog(app, title=""):
    screen = app.screen
    return isinstance(screen, Dialog) and screen.is_mounted and title in screen.heading


async def play_to(pilot, table, goal, on_turn):
    """Answer whatever comes up until `goal()`. Returns the titles of the dialogs on the way."""
    app, titles = pilot.app, []
    while not goal():
        if dialog(app):
            titles.append(app.screen.heading)
            await press(pilot, "2" if isinstance(app.screen, ChoiceDialog) else "enter")
        elif table.turn and app.screen is table:
            await press(pilot, *on_turn(table.turn))
        elif app.screen is table:
            await press(pilot, "space")
        await asyncio.sleep(0.002)
    return titles


@pytest.mark.parametrize("ruleset", ["home-league", "blinds-up"])
async def test_a_night_of_three_tables_from_the_draw_to_the_export(home, ruleset):
    session = whole_night(ruleset, 24, ["call"], ["level_minutes=2"])
    async with running(lambda: TableScreen(GameMode(session))) as pilot:
        app, table = pilot.app, pilot.app.screen_stack[1]
        titles = await play_to(
            pilot, table, lambda: isinstance(app.screen, Results), lambda _: ["c", "enter"]
        )
        assert titles[0] == "Seat draw"
        assert {"Final table", "Break and colour-up"} <= set(titles)
        await until(pilot, "export CSV")
        assert "1st " in screen_text(app)
        assert ("High hand: " in screen_text(app)) == (ruleset == "blinds-up")
        await press(pilot, "e")
        await until(pilot, "Exported")
    (path,) = (home / "exports").iterdir()
    rows = list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
    assert [row["name"] for row in rows] == [place.name for place in session.game.result().places]
    assert [int(row["place"]) for row in rows] == list(range(1, 25))
    assert {record.setup.table for record in table.playback.latest.values()} == {1, 2, 3}


async def test_keys_that_were_waiting_when_the_turn_began_spend_nothing(monkeypatch):
    monkeypatch.setattr(KeyGuard, "SETTLING", 3600)
    async with running(lambda: one_hand(night()), guarded=True) as pilot:
        await until(pilot, "YOUR TURN")
        await press(pilot, "c", "a", "enter", "5", "0", "enter", "space")
        await click_on(pilot, "Call 20")
        await until(pilot, "too soon")
        assert own_actions(pilot.app.screen) == []


async def test_a_double_click_does_not_confirm_a_call_for_the_whole_stack(monkeypatch):
    monkeypatch.setattr(KeyGuard, "SETTLING", 0)
    monkeypatch.setattr(KeyGuard, "FIRST_REPEAT", 3600)
    async with running(lambda: one_hand(night((15, 2000, 2000))), guarded=True) as pilot:
        await click_on(pilot, "Call 15, all-in")
        await click_on(pilot, "[enter] Call")
        await until(pilot, "too soon")
        assert own_actions(pilot.app.screen) == []


async def test_a_bet_by_mouse_and_one_that_survives_a_resize():
    async with running(lambda: one_hand(night())) as pilot:
        table = pilot.app.screen
        await click_on(pilot, "pot 70")
        await click_on(pilot, "[enter]")
        await until(pilot, "[k] Check")
        await press(pilot, "1", "2")
        await pilot.resize_terminal(60, 20)
        await until(pilot, "needs 80x24, and this terminal is 60x20")
        await press(pilot, "9", "enter")
        await pilot.resize_terminal(120, 40)
        await until(pilot, "Bet [ 12_ ]")
        await press(pilot, "5", "enter")
        await until(pilot, "Turn")
        assert own_actions(table) == [("raise", 70), ("bet", 125)]


async def test_the_screen_answers_while_an_opponent_thinks():
    class Slow:
        def act(self, view):
            assert may_act.wait(60)
            return view.legal.check_or_call()

    may_act, session = threading.Event(), night()
    session._opponents._players["Bea"] = Slow()
    async with running(lambda: one_hand(session)) as pilot:
        await until(pilot, "YOUR TURN")
        await press(pilot, "c", "minus")
        await until(pilot, "pace: fast")
        may_act.set()
        await until(pilot, "[k] Check")


async def test_the_header_does_not_give_away_a_hand_that_is_still_being_shown():
    class Watched(OneHand):
        def event_shown(self, event):
            left[type(event).__name__] = self.view.playback.game.state.players_left

    left, session = {}, night((1000, 2000, 2000), **BEATEN)
    async with running(lambda: TableScreen(Watched(session))) as pilot:
        await until(pilot, "YOUR TURN")
        await press(pilot, "a", "enter")
        await until(pilot, "2 of 3 left")
        assert left["PotWon"] == 3


async def test_knocked_out_then_finish_at_once():
    session = night((1000, 2000, 2000), entrants=10, **BEATEN)
    async with running(lambda: TableScreen(GameMode(session))) as pilot:
        table = pilot.app.screen
        await play_to(pilot, table, lambda: dialog(pilot.app, "Knocked"), lambda _: ["a", "enter"])
        await until(pilot, "Knocked out: 3rd of 10")
        assert "You take $30 in prize money and 10 points." in screen_text(pilot.app)
        await press(pilot, "1")
        await until(pilot, "You finish 3rd of")
        assert session.is_over


async def test_a_rebuy_takes_y_and_not_a_stray_enter():
    session = night((1000, 2000, 2000), rules=["rebuys.each=1"], **BEATEN)
    async with running(lambda: TableScreen(GameMode(session))) as pilot:
        table = pilot.app.screen
        await play_to(pilot, table, lambda: dialog(pilot.app, "Rebuy"), lambda _: ["a", "enter"])
        await press(pilot, "enter", "space", "1", "escape")
        await until(pilot, "YOUR CHOICE")
        assert session.game.state.entries["You"].rebuys == 0
        await press(pilot, "space")
        await until(pilot, "Buy 2,000 more")
        await press(pilot, "y")
        await until(pilot, lambda: table.turn)
        assert session.game.state.entries["You"].rebuys == 1


async def test_rock_paper_scissors_settles_a_dead_heat():
    cards = {1: "7c2d", 2: "7d2c", 3: "AsAh"}
    session = night((1000, 1000, 3000), cards=cards, board="Qd9cJh4s3s")
    async with running(lambda: TableScreen(GameMode(session))) as pilot:
        app, table = pilot.app, pilot.app.screen
        titles = await play_to(
            pilot, table, lambda: isinstance(app.screen, Results), lambda _: ["a", "enter"]
        )
    throws = [line.event for line in table.playback.lines if isinstance(line.event, t.ThrowMade)]
    assert titles.count("Rock, paper, scissors") == len(throws) >= 2
    assert {throw.throws["You"] for throw in throws} == {"paper"}


async def test_a_real_time_clock_stops_for_a_pause():
    session = night(rules=["clock.mode=real-time"])
    async with running(lambda: one_hand(session)) as pilot:
        table = pilot.app.screen
        await until(pilot, lambda: table.turn and session.stopwatch)
        await press(pilot, "p", "c")
        await until(pilot, "PAUSED")
        stopped, tick = session.stopwatch, table._last_tick
        await until(pilot, lambda: table._last_tick > tick)
        assert (session.stopwatch, own_actions(table)) == (stopped, [])
        await press(pilot, "p")
        await until(pilot, lambda: session.stopwatch > stopped)


async def test_stepping_away_and_coming_back():
    session = night()
    async with running(lambda: TableScreen(GameMode(session))) as pilot:
        table = pilot.app.screen
        await until(pilot, "YOUR TURN")
        await press(pilot, "o", "f")
        await until(pilot, "[o] Come back")
        await press(pilot, "o", "space")
        await until(pilot, "YOUR TURN")
        assert [record.setup.absent for record in table.playback.records][:2] == [(), (1,)]


async def test_showing_a_hand_that_could_be_mucked():
    async with running(lambda: one_hand(night(**BEATEN))) as pilot:
        table = pilot.app.screen
        await play_to(pilot, table, lambda: table.loop.is_held, lambda _: ["c"])
        await click_on(pilot, "Show your cards")
        await until(pilot, "You show 7♣ 2♦.")


async def test_watching_another_table_shows_no_hidden_card():
    session = whole_night("home-league", 12, ["fold"])
    async with running(lambda: TableScreen(GameMode(session))) as pilot:
        table = pilot.app.screen_stack[1]
        await play_to(
            pilot, table, lambda: table.turn and len(table.playback.latest) > 1, lambda _: "ff"
        )
        await press(pilot, "t")
        await until(pilot, "watch their table")
        night_now, own = table.playback.game.state, table.playback.watched
        row = [night_now.where(entry.name)[0] for _, entry in pilot.app.screen._ranked].index(
            3 - own
        )
        await press(pilot, *["down"] * row, "enter")
        await until(pilot, "wins the pot")
        assert f"Table {3 - own}, hand" in screen_text(pilot.app)
        assert not set("♠♥♦♣") & set(screen_text(pilot.app).split("\n", 1)[1])


async def test_call_a_game_top_up_and_cash_out():
    session = sitting(None, players=2, stack=2000)
    async with running(lambda: TableScreen(GameMode(session))) as pilot:
        app, table = pilot.app, pilot.app.screen
        await play_to(pilot, table, lambda: dialog(app, "Dealer's choice"), lambda _: "ff")
        await until(pilot, "Aces are low and pairs are bad")
        await press(pilot, "6")
        await until(pilot, "Razz (your pick)")
        await until(pilot, "YOUR TURN")
        await press(pilot, "m")
        await click_on(pilot, "Top up")
        await until(pilot, "How much?")
        await press(pilot, *"5.1", "enter")
        await until(pilot, "in whole chips")
        await press(pilot, "backspace", "5", "enter")
        await until(pilot, "before the next hand")
        await press(pilot, "m")
        await click_on(pilot, "Cash out")
        await play_to(pilot, table, lambda: isinstance(app.screen, Results), lambda _: "ff")
        await until(pilot, "In for $25.50")
        assert all(label in screen_text(app) for label in ("Razz", "plain pots", "kill pots"))


async def test_a_kill_is_seen_coming_and_then_doubles_the_limits():
    session = sitting("holdem", 3, {"Bea": ["fold"], "Carl": ["fold"]})
    async with running(lambda: TableScreen(GameMode(session))) as pilot:
        table = pilot.app.screen
        await play_to(
            pilot,
            table,
            lambda: table.turn and table.playback.table.lamer == 1,
            lambda _: ["a", "enter"],
        )
        await until(pilot, "Win this one and the next pot is a kill")
        await play_to(
            pilot, table, lambda: table.playback.table.setup.killer, lambda _: ["a", "enter"]
        )
        await until(pilot, "KILL POT  $0.50-$2, last round $0.50-$4")


async def test_a_save_that_cannot_be_written_stops_play_and_loses_nothing():
    class FullDisk:
        is_full = False

        def checkpoint(self, *_):
            pass

        def moved(self, _):
            if self.is_full:
                raise HoldemError("No space left on [/disk].", title="Cannot save")

    session = night()
    session.store = FullDisk()
    async with running(lambda: one_hand(session)) as pilot:
        table = pilot.app.screen
        await until(pilot, "YOUR TURN")
        session.store.is_full = True
        await press(pilot, "c")
        await until(pilot, "No space left on [/disk].")
        session.store.is_full = False
        await press(pilot, "enter")
        await until(pilot, lambda: pilot.app.screen is table)
        await press(pilot, "space")
        await until(pilot, "[k] Check")
        assert own_actions(table) == [("call", 20)]


async def test_awkward_names_stay_text_on_every_screen_of_a_night():
    names = ["[/x]", "[b]李小龙😀", "=1+1"]
    session = night((1000, 2000, 2000), names=names, **BEATEN)
    async with running(lambda: TableScreen(GameMode(session, "[/y]")), (120, 40)) as pilot:
        table = pilot.app.screen
        await until(pilot, "YOUR TURN")
        for key, text in (("t", "Chips"), ("l", "earlier"), ("question_mark", "Help: [/y]")):
            await press(pilot, key)
            await until(pilot, text)
            assert key == "question_mark" or names[1] in screen_text(pilot.app)
            await press(pilot, "escape")
            await until(pilot, lambda: pilot.app.screen is table)
        await play_to(pilot, table, lambda: dialog(pilot.app, "Knocked"), lambda _: ["a", "enter"])
        await until(pilot, f"{names[1]} wins")
        await press(pilot, "1")
        await until(pilot, "Results: [/y]")
        assert all(name in screen_text(pilot.app) for name in names)


@pytest.mark.parametrize(
    ("game", "cards", "board", "words"),
    [
        ("holdem", "AsKh", "Kd9c4s", "pair of kings, ace kicker"),
        ("holdem", "5sKh", "KdAc9s2h", "pair of kings, five kicker"),
        ("holdem", "2sKh", "KdAc9s7h", "pair of kings"),
        ("holdem", "AsKh", "QdQc8s8h2d", "two pair, queens and eights, ace kicker"),
        ("holdem", "5s2h", "QdQc8s8h5d", "two pair, queens and eights"),
        ("holdem", "AsKh", "Qd9c4s", "ace high"),
        ("holdem", "KsKh", "", "pair of kings"),
        ("omaha", "AsKh7d2c", "Kd9c4s", "pair of kings, ace kicker"),
    ],
)
def test_the_hand_line_names_a_kicker_only_if_it_is_your_own(game, cards, board, words):
    assert made_hand(GAMES[game], parse_cards(cards), parse_cards(board)) == words


async def test_the_stack_chart_goes_on_through_hands_that_were_played_for_you():
    session = whole_night("home-league", 4, ["call"], ["level_minutes=2"])
    async with running(lambda: one_hand(session)) as pilot:
        table = pilot.app.screen
        await until(pilot, lambda: table.turn)
        table.runner.with_session(lambda session: session.people.clear())
        table.mode.action_finish()
        await until(pilot, "Your stack")
        own = table.playback.statistics.of("You")
        assert own.hands > 1
        assert own.stacks[-1] == session.game.state.entries["You"].stack


async def test_the_short_log_starts_with_a_whole_sentence():
    session = night((2000,) * 10, moves={"Dev": [100], "Gus": [300], "June": [900]})
    async with running(lambda: one_hand(session)) as pilot:
        table = pilot.app.screen
        await until(pilot, "YOUR TURN")
        log = table.query_one("#below TableLog")
        for caption in ("", "One line.", "Two\nlines."):
            table.view.set_caption(caption)
            await until(pilot, lambda c=caption: log.size.height == 3 - len(c.splitlines()))
            await pilot.pause()
            rows = screen_text(pilot.app).split("\n")[log.region.y : log.region.bottom]
            shown = " ".join(" ".join(rows).split())
            assert shown.endswith("June raises to 900.")
            assert any(shown.startswith(line.text()) for line in table.playback.lines)


async def test_the_open_bet_says_how_to_step_it_and_how_to_leave():
    async with running(lambda: one_hand(night())) as pilot:
        await until(pilot, "YOUR TURN")
        await press(pilot, "r")
        await until(pilot, "up/down 20")
        await click_on(pilot, "[esc] Back")
        await until(pilot, "[f] Fold")


async def test_the_closing_screen_keeps_its_margin_on_a_tall_terminal():
    session = sitting(players=2)
    async with running(lambda: one_hand(session), size=(120, 40)) as pilot:
        table = pilot.app.screen
        await play_to(pilot, table, lambda: table.loop.is_held, lambda _: "c")
        table.mode.show_results(table.pacer.wake)
        await until(pilot, "\n  By game")


async def test_the_opponents_always_think_on_one_thread(monkeypatch):
    threads = []

    def act(_, view):
        threads.append(threading.current_thread())
        return view.legal.check_or_call()

    monkeypatch.setattr(Scripted, "act", act)
    async with running(lambda: one_hand(night())) as pilot:
        table = pilot.app.screen
        await play_to(pilot, table, lambda: table.loop.is_held, lambda _: ["c"])
    assert (len(threads), len(set(threads))) == (8, 1)


async def test_the_footer_says_what_escape_will_do():
    async with running(lambda: one_hand(night())) as pilot:
        await until(pilot, "YOUR TURN")
        await press(pilot, "r")
        await until(pilot, "esc cancel")
        await press(pilot, "escape")
        await until(pilot, "esc menu")


async def test_space_does_not_skip_a_notice():
    session = whole_night("home-league", 4, ["call"])
    async with running(lambda: TableScreen(GameMode(session))) as pilot:
        await until(pilot, "Seat draw")
        await press(pilot, "space")
        await pilot.pause()
        assert dialog(pilot.app, "Seat draw")


@pytest.mark.parametrize(("level", "has_break"), [(1, False), (3, True)])
async def test_a_long_title_displaces_only_a_distant_break(level, has_break):
    title = "Practice: the final table"
    async with running(lambda: one_hand(night(level=level), title=title)) as pilot:
        await until(pilot, "YOUR TURN")
        top = screen_text(pilot.app).splitlines()[0]
    assert ("break" in top, title in top) == (has_break, not has_break)


async def test_a_move_made_while_a_request_is_handled_counts():
    async with running(lambda: one_hand(night())) as pilot:
        table, is_advancing, may_end = pilot.app.screen, threading.Event(), threading.Event()
        await until(pilot, "YOUR TURN")
        advance = table.session.advance

        def advance_slowly(stop):
            is_advancing.set()
            assert may_end.wait(60)
            return advance(stop)

        table.session.advance = advance_slowly
        await press(pilot, "o")
        await until(pilot, is_advancing.is_set)
        await press(pilot, "f")
        may_end.set()
        await until(pilot, lambda: any("You fold" in line.text() for line in table.playback.lines))


async def test_a_pause_at_a_split_pot_keeps_both_halves_in_sight():
    session = sitting("omaha8", 2, cards={1: "Ah4dKsKc", 2: "As2cQdJd"}, board="Kd7h5c8sJh")
    async with running(lambda: one_hand(session)) as pilot:
        table = pilot.app.screen
        await play_to(pilot, table, lambda: table.loop.is_held, lambda _: ["c"])
        await press(pilot, "p")
        await until(pilot, "PAUSED")
        high, low, way_on = screen_text(pilot.app).splitlines()[-4:-1]
    assert (high.split()[0], low.split()[0], way_on.strip()) == ("High", "Low", "[space] Go on")
