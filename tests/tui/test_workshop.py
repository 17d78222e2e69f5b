import tomllib

import pytest
from textual import events

from holdem_tui import load_ruleset
from holdem_tui.rules.editing.draft import Draft
from holdem_tui.tui.screens.editor.screen import EditorScreen
from holdem_tui.tui.screens.editor.settings_list import SettingsList
from holdem_tui.tui.screens.workshop import WorkshopScreen
from tests.tui.driving import press, running, screen_text, until

MINE = '# Our own.\nextends = "home-league"\nlevel_minutes = 15  # Bo wanted 12\n'


@pytest.fixture
def mine(home):
    path = home / "rulesets" / "mine.toml"
    path.parent.mkdir(parents=True)
    path.write_text(MINE)
    return path


async def go_to(pilot, key):
    pilot.app.screen.query_one(SettingsList).go_to(key)
    await until(pilot, f" {key} ")


async def test_a_house_is_copied_edited_with_checks_as_you_type_and_saved(home):
    async with running(WorkshopScreen) as pilot:
        await pilot.press("enter")
        await until(pilot, "my-blinds-up")
        await pilot.press("enter")
        await until(pilot, "Workshop: My blinds up")
        await pilot.press("tab", "tab", "enter", "x")
        await until(pilot, "should be a number")
        await pilot.press("enter", "backspace", "5", "0")
        await until(pilot, "cannot be made")
        await pilot.press("1", "0")
        await until(pilot, "The nearest that would do is 5000.")
        await pilot.press("tab")
        await until(pilot, "That works.")
        await pilot.press("enter")
        await until(pilot, "blinds-up has 10000")
        await until(pilot, "They pass 4 tests.")
        await pilot.press("escape")
        await until(pilot, "Save your changes?")
        await pilot.press("y")
        await until(pilot, "Changes starting_chips.")
    saved = tomllib.loads((home / "rulesets" / "my-blinds-up.toml").read_text())
    assert saved == {"extends": "blinds-up", "name": "My blinds up", "starting_chips": 5000}


async def test_a_fourth_place_is_paid_by_editing_the_table(mine):
    async with running(lambda: EditorScreen(Draft.open(mine))) as pilot:
        await go_to(pilot, "payouts.table")
        await pilot.press("enter")
        await until(pilot, "$150 of $150")
        await pilot.press(*["right"] * 4, "1")
        await until(pilot, "10 entrants: 4th")
        await pilot.press("0", "enter")
        await until(pilot, "! $160 of $150")
        await pilot.press("b")
        await until(pilot, "It all adds up.")
        await pilot.press("ctrl+q")
    assert load_ruleset(mine).payouts.table[10] == (6500, 4500, 3000, 1000)
    assert mine.read_text().startswith(MINE)


async def test_digits_typed_before_the_cell_has_opened_are_kept_and_a_problem_is_read_whole(mine):
    async with running(lambda: EditorScreen(Draft.open(mine))) as pilot:
        await go_to(pilot, "payouts.table")
        await pilot.press("enter")
        await until(pilot, "$150 of $150")
        await pilot.press("right")
        for digit in "125":
            pilot.app.post_message(events.Key(digit, digit))
        await until(pilot, "pays $200")
        await pilot.press("enter")
        await until(pilot, "! $200 of $150")
        (problem,) = pilot.app.screen.draft.problems()
        await until(pilot, lambda: problem.sentence in " ".join(screen_text(pilot.app).split()))


async def test_the_line_under_the_cursor_has_no_colour_of_its_own(mine):
    async with running(lambda: EditorScreen(Draft.open(mine)), theme="light") as pilot:

        def is_coloured():
            line = pilot.app.screen.query_one(SettingsList).get_option("level_minutes").prompt
            return any("$" in span.style for span in line.spans)

        assert is_coloured()
        await go_to(pilot, "level_minutes")
        assert not is_coloured()
        await go_to(pilot, "levels")
        assert is_coloured()


async def test_a_file_deleted_while_it_is_edited_is_not_called_saved(mine):
    async with running(lambda: EditorScreen(Draft.open(mine))) as pilot:
        await until(pilot, "mine.toml, saved")
        mine.unlink()
        await until(pilot, "mine.toml, not saved")
        await pilot.press("s")
        await until(pilot, "mine.toml, saved")
    assert mine.read_text() == MINE


async def test_levels_are_added_and_deleted_and_a_problem_blocks_play(mine):
    async with running(lambda: EditorScreen(Draft.open(mine), lambda _: None)) as pilot:
        await go_to(pilot, "levels")
        await pilot.press("enter")
        await until(pilot, "Level 15")
        await pilot.press("a", "a")
        await until(pilot, "problems: levels[4]")
        await pilot.press("escape", "p")
        await until(pilot, "Bad ruleset")
        await pilot.press("escape", "enter")
        await until(pilot, "Level 15")
        await pilot.press("x", "x", "down", "down", "down", "down", "x")
        await until(pilot, "It all adds up.")
        await pilot.press("escape", "s")
        await until(pilot, "mine.toml, saved")
    assert [level.big_blind for level in load_ruleset(mine).levels[:5]] == [20, 30, 50, 100, 200]


async def test_arrows_step_and_the_file_is_followed_but_never_overwritten_unasked(mine):
    async with running(lambda: EditorScreen(Draft.open(mine)), size=(120, 40)) as pilot:
        mine.write_text(MINE + "table_size = 7\n")
        await until(pilot, "10 -> 7")
        await go_to(pilot, "level_minutes")
        await pilot.press("left", "left", "u")
        await until(pilot, "20 -> 14")
        mine.write_text(MINE)
        await pilot.press("s")
        await until(pilot, "Save over it?")
        await pilot.press("n", "ctrl+q")
    assert mine.read_text() == MINE
    assert "level_minutes = 14  # Bo" in mine.with_name("mine.toml.unsaved").read_text()


async def test_the_mouse_picks_a_group_and_a_value(mine):
    async with running(lambda: EditorScreen(Draft.open(mine))) as pilot:
        await pilot.click("#groups", offset=(3, 3))
        await until(pilot, "antes.paid_by")
        await pilot.click(SettingsList, offset=(5, 1))
        await until(pilot, "3 big-blind")
        await pilot.click("OptionList", offset=(5, 2))
        await until(pilot, "home-league has nobody")
        assert pilot.app.screen.draft.ruleset().antes.paid_by == "big-blind"


async def test_a_broken_file_is_listed_with_its_error_and_names_stay_text(mine):
    mine.write_text("level_minutes = = 3")
    mine.with_name("[b]old.toml").write_text('extends = "kill-pot"\nname = "[/x] [b]"')
    async with running(WorkshopScreen) as pilot:
        await until(pilot, "mine.toml, line 1")
        assert "[b]old" in screen_text(pilot.app)
        await pilot.press("enter")
        await until(pilot, "Workshop: [/x] [b]")


async def test_a_setting_is_found_by_name(mine):
    async with running(lambda: EditorScreen(Draft.open(mine))) as pilot:
        await pilot.press("slash")
        await until(pilot, "Search for settings")
        assert "Key:" not in screen_text(pilot.app)
        await pilot.press(*"drop", "enter")
        await until(pilot, lambda: isinstance(pilot.app.screen, EditorScreen))
        await until(pilot, " season.drop_worst ")


async def test_ones_own_files_are_deleted_after_a_warning_and_a_house_never(home, mine):
    (child := mine.with_name("ours.toml")).write_text('extends = "mine"')
    (moment := home / "situations" / "aces.toml").parent.mkdir()
    moment.write_text('ruleset = "ours"')
    async with running(WorkshopScreen) as pilot:
        await pilot.press("d")
        await until(pilot, "Without it, ours and aces (a situation) will not load.")
        await pilot.press("n")
        assert mine.exists()
        await pilot.press("end", "d")
        await until(pilot, "Delete aces?")
        await pilot.press("y")
        await until(pilot, lambda: "Your situations" not in screen_text(pilot.app))
        await pilot.press("d", "y")
        await until(pilot, "BROKEN")
        await pilot.press("down", "d")
        assert "elete" not in screen_text(pilot.app)
    assert (mine.exists(), moment.exists(), child.exists()) == (False, False, True)


async def test_a_new_league_is_written_from_pasted_blinds_and_its_points_are_shown(home):
    async with running(WorkshopScreen) as pilot:
        await press(pilot, "n", *["down"] * 7, "enter")
        await until(pilot, "Read: 12 levels")
        pilot.app.post_message(events.Paste("SB\tBB\tMinutes\n25\t50\t20\n[/x]\n50\t100\t15"))
        await until(pilot, 'Line 3, "[/x]", has no blinds')
        await press(pilot, "ctrl+s")
        await until(pilot, "20 and 15")
        await press(pilot, *["down"] * 4, "enter")
        await until(pilot, "esc close")
        await pilot.press(".", "5", "enter")
        await until(pilot, "15.5")
        await press(pilot, "escape")
        await until(pilot, "Save this league?")
        await press(pilot, "y")
        await until(pilot, "my-league.toml")
    rules = load_ruleset("my-league")
    assert [(level.big_blind, level.minutes) for level in rules.levels] == [(50, None), (100, 15)]
    assert (rules.points.formula, rules.points.decimals) == ("entrants - place + 1 + 0.5", 1)


async def test_blinds_are_pasted_over_a_rulesets_own(mine):
    async with running(lambda: EditorScreen(Draft.open(mine))) as pilot:
        await go_to(pilot, "levels")
        await press(pilot, "enter", "p")
        await until(pilot, "There are no blinds here")
        pilot.app.post_message(events.Paste("25/50\nBreak 5 min\n100/200"))
        await until(pilot, "Read: 2 levels, 1 break")
        await press(pilot, "ctrl+s")
        await until(pilot, "It all adds up.")
        await pilot.press("ctrl+q")
    rules = load_ruleset(mine)
    assert ([level.big_blind for level in rules.levels], rules.level_minutes) == ([50, 200], 15)


async def test_a_game_is_added_and_a_quick_enter_waits_for_what_was_typed(mine):
    async with running(lambda: EditorScreen(Draft.open(mine))) as pilot:
        editor = pilot.app.screen
        await go_to(pilot, "own_games")
        await press(pilot, "enter", "a", "enter")
        await until(pilot, "That works.")
        for letter in "irish":
            pilot.app.post_message(events.Key(letter, letter))
        pilot.app.post_message(events.Key("enter", None))
        await until(pilot, lambda: editor.draft.ruleset().games[-1] != "my-game")
        assert editor.draft.check().rules.games == ("holdem", "irish")
