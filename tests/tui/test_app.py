"""The frame round the screens: home, new game, settings, colour, errors and the command line."""

import re
import subprocess
import sys

import pytest
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import OptionList
from typer.main import get_command

from holdem_tui import load_ruleset, paths
from holdem_tui.cli.program import program
from holdem_tui.errors import HoldemError
from holdem_tui.saves.catalogue import list_saves
from holdem_tui.tui.app import HoldemApp
from holdem_tui.tui.screens.home import DOORS, INVITATIONS, HomeScreen
from holdem_tui.tui.screens.new_game import NewCashGame, NewTournament
from holdem_tui.tui.screens.rulesets import usual_name, usual_ruleset
from holdem_tui.tui.screens.settings import SettingsScreen
from holdem_tui.tui.screens.table import TableScreen
from holdem_tui.tui.shell.dialogs import Choice, ChoiceDialog, Dialog
from holdem_tui.tui.shell.filters import Nearest256
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.shell.parsing import cents_from, number_from
from holdem_tui.tui.shell.settings import Settings, load_settings, save_settings
from holdem_tui.tui.widgets.chart import Bar, BarChart, LineChart, Series
from tests.tui.driving import click_on, press, running, screen_text, until
from tests.tui.staged import night, one_hand

VERSION_1 = """version = 1
name = "Zoë \\"Z\\""
theme = "light"
cards = "four-colour"
colour = true
ascii = false
motion = false
bell = true
coach = true
pace = "fast"
"""
SAMPLE = Settings('Zoë "Z"', "light", "four-colour", True, False, False, True, True, "fast")


def write_settings(text, encoding="utf-8"):
    paths.settings_file().parent.mkdir(parents=True)
    paths.settings_file().write_bytes(text.encode(encoding))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_settings_of_version_1_load_and_are_written_back_whole(encoding):
    write_settings(VERSION_1.replace("\n", "\r\n"), encoding)
    assert load_settings() == (SAMPLE, [])
    save_settings(SAMPLE)
    added = 'table_talk = true\ndeal = false\nmanners = false\nruleset = "home-league"\n'
    assert paths.settings_file().read_text("utf-8") == VERSION_1 + added


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ('theme = "pink"', "theme is felt, light"),
        ("bel = true", "Did you mean bell?"),
        ('motion = "no"', "true or false"),
        ("pace = ", "line 2"),
        ("version = 2", "another version"),
    ],
)
def test_a_bad_settings_file_is_named_and_never_lost(text, problem):
    write_settings(f"# mine\n{text}\n")
    settings, (found,) = load_settings()
    assert (settings, problem in found) == (Settings(), True)
    save_settings(settings)
    assert text in paths.settings_file().with_suffix(".old").read_text()


def test_settings_pasted_from_a_web_page_are_read():
    write_settings('version = "1"\npace =\N{NO-BREAK SPACE}"fast"\n')
    assert load_settings() == (Settings(pace="fast"), [])


async def test_a_setting_takes_effect_and_is_kept():
    async with running(SettingsScreen) as pilot:
        await click_on(pilot, "ASCII only")
        await until(pilot, lambda: screen_text(pilot.app).isascii())
        await click_on(pilot, "Theme")
        await until(pilot, lambda: pilot.app.theme == "light")
    assert (load_settings()[0].ascii, load_settings()[0].theme) == (True, "light")


async def test_no_color_leaves_no_colour(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with running(lambda: one_hand(night()), (120, 40)) as pilot:
        await until(pilot, "YOUR TURN")
        strips = pilot.app.screen._compositor.render_strips()
        styles = [segment.style for strip in strips for segment in strip if segment.style]
        assert styles
        assert all(c is None or c.is_default for s in styles for c in (s.color, s.bgcolor))


@pytest.mark.parametrize(
    ("colour", "number"), [("#005f00", 22), ("#22332b", 235), ("#c8202f", 160)]
)
def test_256_colours_get_the_nearest(colour, number):
    (segment,) = Nearest256().apply([Segment(" ", Style(bgcolor=colour))], None)
    assert segment.style.bgcolor.number == number


async def test_a_click_on_a_line_that_has_gone_is_passed_over():
    async with running(SettingsScreen) as pilot:
        form, style = pilot.app.screen.focused, Style(meta={"option": 99})
        form.post_message(events.Click(form, 0, 0, 0, 0, 1, False, False, False, style=style))
        await press(pilot, "down", "down", "right")
        await until(pilot, lambda: pilot.app.theme == "light")


async def test_a_cursor_shows_without_colour():
    async with running(colour=False) as pilot:
        await press(pilot, "down")
        await pilot.pause()
        strips = pilot.app.screen._compositor.render_strips()
        lit = "".join(s.text for strip in strips for s in strip if s.style and s.style.reverse)
        assert (DOORS[1].label in lit, DOORS[0].label in lit) == (True, False)


async def test_everything_behind_the_doors_opens_in_ascii():
    ways = {
        "p1": "NewTournament", "p2": "NewCashGame", "p3": "NewSeasonScreen", "t": "TrainScreen",
        "g2": "DirectScreen", "g3": "NewLeagueScreen", "l": "LearnScreen", "w": "WorkshopScreen",
        "h": "HistoryScreen", "v": "SavesScreen", "o": "SettingsScreen",
    }  # fmt: skip
    async with running(ascii=True) as pilot:
        app = pilot.app
        for keys, name in ways.items():
            await press(pilot, *keys)
            await until(pilot, lambda name=name: type(app.screen).__name__ == name)
            await until(pilot, "esc back")
            assert screen_text(app).isascii()
            await app.pop_screen()


async def test_a_first_visit_is_at_the_table_in_three_keys_and_is_asked_once():
    app = HoldemApp()
    async with app.run_test() as pilot:
        await until(pilot, "Which game were you invited to?")
        await press(pilot, "2", "enter")
        await until(pilot, "Seat draw")
        await press(pilot, "enter")
        await until(pilot, lambda: isinstance(app.screen, TableScreen))
        assert app.screen.session.rules.name == "Blinds Up"
    assert usual_ruleset().name == "Blinds Up"
    async with HoldemApp().run_test() as pilot:
        await until(pilot, "Continue")


async def test_an_invitation_leads_to_that_games_first_night():
    async with running(lambda: HomeScreen(has_no_settings=True)) as pilot:
        await press(pilot, "3", "2")
        await until(pilot, "My first night")
        await until(pilot, lambda: pilot.app.screen.sub_title == "Kill pot")


def test_each_invitation_names_its_ruleset():
    assert all(load_ruleset(name).name == words[0] for name, words in INVITATIONS.items())


@pytest.mark.parametrize(
    ("own", "names"),
    [
        ("blinds-up", ["blinds-up", "blinds-up", "kill-pot"]),
        ("no-limit-cash", ["no-limit-cash", "home-league", "no-limit-cash"]),
        ("deleted", ["home-league", "home-league", "kill-pot"]),
    ],
)
def test_screens_open_with_your_game_where_it_suits(own, names):
    save_settings(Settings(ruleset=own))
    assert [usual_name(kind) for kind in (None, "tournament", "cash")] == names


def test_the_help_lists_every_command_under_the_home_screens_doors(holdem):
    printed = holdem("--help").out
    assert re.findall(r"(?m)^(\w+):$", printed) == ["Options", *(door.label for door in DOORS)]
    assert sorted(re.findall(r"(?m)^  (\w+)  ", printed)) == sorted(get_command(program()).commands)


async def test_a_letter_finds_a_name_in_a_long_list():
    names = [*"ABCDEFGHIJK", "Émile", "Ezra"]
    dialog, chosen = ChoiceDialog("Who?", [Choice(name, name) for name in names]), []
    async with running() as pilot:
        await pilot.app.push_screen(dialog, chosen.append)
        await press(pilot, "e", "e", "enter")
        assert await until(pilot, lambda: chosen) == ["Émile"]


def test_home_loads_neither_numpy_nor_pydantic():
    code = (
        "import sys, holdem_tui.tui.app, holdem_tui.tui.screens.home, holdem_tui.cli.main;"
        "print(sorted({'numpy', 'pydantic'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"


async def test_a_game_left_mid_hand_continues_from_home():
    async with running() as pilot:
        app = pilot.app
        await press(pilot, "p", "1")
        await click_on(pilot, "Deal number")
        await until(pilot, "Type a number")
        await press(pilot, "7", "enter")
        await click_on(pilot, "Start  ")
        await until(pilot, "Seat draw")
        await press(pilot, "enter")
        await until(pilot, "YOUR TURN")
        asked = app.screen.turn.view
        await press(pilot, "escape")
        await click_on(pilot, "Save and leave")
        await until(pilot, lambda: isinstance(app.screen, HomeScreen))
        await click_on(pilot, "Continue")
        await until(pilot, "YOUR TURN")
        again = app.screen.turn.view
        assert (again.cards, again.actions, app.screen.session.game.state.seed) == (
            asked.cards,
            asked.actions,
            7,
        )
    assert len(list_saves()) == 1


async def test_new_game_starts_what_was_chosen():
    async with running(NewTournament) as pilot:
        await press(
            pilot,
            "down",
            "down",
            "left",
            "down",
            "right",
            "down",
            "right",
            "down",
            "right",
            "down",
            "left",
        )
        await until(pilot, "1,500 (50 big blinds)")
        await press(pilot, "s")
        table = await until(
            pilot,
            lambda: (
                isinstance(pilot.app.screen_stack[1], TableScreen) and pilot.app.screen_stack[1]
            ),
        )
        session = table.session
        assert (len(session.entrants), session.game.state.level) == (19, 2)
        assert (session.rules.clock.mode, session.rules.starting_chips) == ("real-time", 1500)
        assert session.entrants[1].profile.skill == "strong"


async def test_a_cash_game_can_be_one_game_only():
    async with running(NewCashGame) as pilot:
        await press(pilot, *["down"] * 4, "left")
        await until(pilot, "only High Chicago")
        await press(pilot, "s")
        await until(pilot, "Third street")


async def test_the_command_palette_acts_at_the_table():
    async with running(lambda: one_hand(night())) as pilot:
        await until(pilot, "YOUR TURN")
        await press(pilot, "ctrl+p")
        await until(pilot, "Search for commands")
        await press(pilot, *"raise")
        await until(
            pilot,
            lambda: (
                "Key: a" not in screen_text(pilot.app)
                and "Key: space" not in screen_text(pilot.app)
            ),
        )
        await until(pilot, "Bet or raise")
        await press(pilot, "enter")
        await until(pilot, "Raise to [ 40 ]")


@pytest.mark.parametrize(("commands", "leave"), [("ctrl+p", "ctrl+q"), ("f2", "f4")])
async def test_commands_and_quit_each_have_two_keys_that_work_while_typing(commands, leave):
    async with running(lambda: one_hand(night())) as pilot:
        await until(pilot, "YOUR TURN")
        await press(pilot, "r")
        await until(pilot, "Raise to [ 40 ]")
        await press(pilot, commands)
        await until(pilot, "Search for commands")
        await press(pilot, *"quit")
        await until(pilot, "Key: ctrl+q or F4")
        pilot.app.simulate_key(leave)
        await until(pilot, lambda: pilot.app.is_closing)


@pytest.mark.parametrize("leave", ["ctrl+q", "f4"])
async def test_both_keys_quit_a_terminal_that_is_too_small(leave):
    async with running(size=(60, 20)) as pilot:
        await until(pilot, "quit with ctrl+q or F4")
        pilot.app.simulate_key(leave)
        await until(pilot, lambda: pilot.app.is_closing)


async def test_the_help_names_both_keys():
    async with running() as pilot:
        await press(pilot, "question_mark")
        await until(pilot, "ctrl+p or F2  Every command")
        await until(pilot, "ctrl+q or F4  Save and quit")


async def test_two_escapes_close_only_the_palette():
    async with running(SettingsScreen) as pilot:
        app = pilot.app
        await press(pilot, "ctrl+p")
        await until(pilot, "Search for commands")
        palette = app.screen
        palette.action_back(), palette.action_back()
        await until(pilot, "Your name")
        assert isinstance(app.screen, SettingsScreen)


async def test_a_key_that_overtakes_a_new_screen_is_dropped():
    async with running() as pilot:
        app = pilot.app
        opening = app.push_screen(settings := SettingsScreen())
        assert not await app.run_action("back", settings)
        await opening
        await until(pilot, "Your name")


async def test_a_key_that_follows_the_quit_is_dropped():
    async with running(SettingsScreen) as pilot:
        pilot.app.action_quit()
        assert not await pilot.app.run_action("help", pilot.app.screen)


async def test_our_errors_become_messages_and_the_screen_lives_on():
    class Failing(Page):
        def on_key(self, event):
            if event.key == "x":
                raise HoldemError("It is [/broken].")

    async with running(Failing) as pilot:
        for _ in range(2):
            await press(pilot, "x")
            await until(pilot, "It is [/broken].")
            await press(pilot, "enter")
            await until(pilot, lambda: not isinstance(pilot.app.screen, Dialog))


async def test_charts_tell_their_series_apart_in_ascii():
    class Charts(Page):
        def body(self):
            yield LineChart([Series("up", [0, 5, 10]), Series("down", [0, -5, -10])])
            yield BarChart([Bar("won", 30), Bar("lost", -10)])

    async with running(Charts, ascii=True) as pilot:
        lines = screen_text(pilot.app).splitlines()
    assert (lines[1].split()[0], lines[1][-1]) == ("10", "*")
    assert [line[-1] for line in lines if line.startswith("-10")] == ["o"]
    assert lines[-3].count("#") == pytest.approx(3 * lines[-2].count("#"), abs=2)
    assert lines[-2].index("#") < lines[-3].index("#")


@pytest.mark.parametrize("arguments", [(), ("play", "home-league"), ("play", "kill-pot")])
def test_without_a_terminal_the_app_says_so_and_saves_nothing(holdem, arguments):
    status, _, error = holdem(*arguments)
    assert (status, "needs a terminal" in error, list_saves()) == (2, True, [])


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--players", "31"], "at most 30"),
        (["--field", "nobody"], "nobody"),
        (["--name", "x" * 41], "40 characters"),
        (["--pace", "warp"], "instant"),
        (["--save", "../out"], "name"),
        (["--set", "level_minuts=5"], "level_minutes"),
    ],
)
def test_play_names_a_bad_flag(holdem, flags, cause):
    status, _, error = holdem("play", "home-league", *flags)
    assert (status, cause in error, "needs a terminal" in error) == (2, True, False)


def test_typed_numbers():
    assert [cents_from(text) for text in ("$12.5", " 1,200 ", ".25")] == [1250, 120_000, 25]
    assert number_from("2,000", 1, 5000) == 2000
    for text in ("", "1,50", "-3", "²", "1.234", "9" * 5000):
        with pytest.raises(HoldemError):
            cents_from(text)


async def test_the_footer_keeps_its_order_wherever_the_focus_is():
    class Listed(Page):
        BINDINGS = [Binding("e", "export", "export"), Binding("enter", "go", "go", priority=True)]

        def body(self):
            yield OptionList("one")

    async with running(Listed) as pilot:
        screen = pilot.app.screen
        for focus in (None, screen.query_one(OptionList)):
            screen.set_focus(focus)
            await pilot.pause()
            assert "e export  enter go" in screen_text(pilot.app)


def hold_down(app, key):
    for _ in range(5):
        app.post_message(events.Key(key, None))


async def test_a_held_enter_opens_one_dialog():
    async with running(SettingsScreen) as pilot:
        hold_down(pilot.app, "enter")
        await until(pilot, "What should the table call you?")
        await pilot.pause()
        assert len([s for s in pilot.app.screen_stack if isinstance(s, Dialog)]) == 1


async def test_a_held_key_that_fails_says_so_once():
    class Failing(Page):
        def on_key(self):
            raise HoldemError("It is broken.")

    async with running(Failing) as pilot:
        hold_down(pilot.app, "x")
        await until(pilot, "It is broken.")
        await pilot.pause()
        assert len([s for s in pilot.app.screen_stack if isinstance(s, Dialog)]) == 1


async def test_the_app_can_stop_as_a_screen_opens():
    class Nested(Page):
        def body(self):
            self.app._running = False
            yield Vertical(OptionList("one"))

        def on_mount(self):
            self.query_one(OptionList)

    async with running() as pilot:
        await pilot.app.push_screen(Nested())
    assert pilot.app._exception is None


async def test_a_screen_can_be_closed_as_it_opens():
    async with running() as pilot:
        app = pilot.app
        app.push_screen(SettingsScreen())
        await app.pop_screen()
        await until(pilot, "Workshop")
        app.push_screen(SettingsScreen())
        app.action_quit()
    assert app.return_code == 0


@pytest.mark.parametrize(
    ("size", "classes"), [((115, 36), {"-narrow", "-tall"}), ((116, 35), {"-wide", "-short"})]
)
async def test_a_screen_has_its_size_classes_before_it_is_first_drawn(size, classes):
    class Noting(Page):
        def on_mount(self):
            self.at_first = set(self.classes)

    async with running(Noting, size) as pilot:
        assert pilot.app.screen.at_first == classes == set(pilot.app.screen.classes)


def test_late_imports_are_kept_out_of_full_collections_and_nothing_else_is():
    code = """
import gc
from holdem_tui.tui.shell.pauses import shorten_pauses
shorten_pauses()
import numpy
gc.collect()
later = [[]]
gc.collect()
searched = set(map(id, gc.get_objects()))
print(id(vars(numpy)) in searched, id(later) in searched)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False True\n"
