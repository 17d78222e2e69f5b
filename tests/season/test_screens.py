import os

import pytest
from textual.events import Paste

from holdem_tui import paths
from holdem_tui.saves.archive import Archive
from holdem_tui.saves.catalogue import list_saves
from holdem_tui.saves.opening import create_season_save, open_save
from holdem_tui.tui.screens.resume import screen_for
from holdem_tui.tui.screens.saves import SavesScreen
from holdem_tui.tui.screens.season.board import SeasonBoard
from holdem_tui.tui.screens.season.ending import EndingScreen
from holdem_tui.tui.screens.season.new_season import NewSeasonScreen
from holdem_tui.tui.screens.season.screen import SeasonScreen
from holdem_tui.tui.shell.dialogs import Dialog
from holdem_tui.tui.table.results import Results
from tests.saves.games import night
from tests.season.leagues import after_nights, league
from tests.tui.driving import press, running, screen_text, until

MOST_KEYS = 500
NAMES = ["[/x] Ada", "李小龍 🎲", "Bo"]


def short_season(*changes):
    season = league(NAMES, "starting_chips=50", "season.weeks=3", *changes, person="You")
    return create_season_save(season, "short")


async def choose(pilot, key, then):
    await press(pilot, "enter")
    await until(pilot, "choose")
    await press(pilot, key)
    await until(pilot, then)


async def play_night(pilot):
    """Call every bet, and agree to everything else."""
    app = pilot.app

    def wants_a_key():
        return isinstance(app.screen, Dialog | Results) or getattr(app.screen, "turn", None)

    def is_over():
        return isinstance(app.screen, SeasonScreen | EndingScreen)

    for _ in range(MOST_KEYS):
        await until(pilot, lambda: is_over() or wants_a_key())
        if is_over():
            return
        if turn := getattr(app.screen, "turn", None):
            await press(pilot, "c" if turn.view.legal.to_call else "k")
        await press(pilot, "enter")
    pytest.fail(screen_text(app))


async def test_a_short_season_goes_through_the_app_to_its_champion():
    save = short_season()
    async with running(lambda: screen_for(save)) as pilot:
        await until(pilot, "Week 1: 4 players, $60 to the winner.")
        await until(pilot, "Your chance: >99%.")
        await choose(pilot, "3", "Week 2 of 3 is next")
        await choose(pilot, "2", "Week 3 of 3 is next")
        await choose(pilot, "1", "Seat draw")
        assert "bounty is on" in screen_text(pilot.app)
        await play_night(pilot)
        await until(pilot, "Championship is next")
        await choose(pilot, "1", "Seat draw")
        await play_night(pilot)
        season = Archive("short").season
        who = "You are" if season.champion == "You" else f"{season.champion} is"
        await until(pilot, f"{who} the champion")
        assert [bool(season.finish("You", week)) for week in season.nights] == [False, *[True] * 3]
        await press(pilot, "enter")
        for key, shown in {"2": "week 3", "3": "Average", "4": "Prize", "5": "Paid in"}.items():
            await press(pilot, key)
            await until(pilot, shown)
        await press(pilot, "e")
        await until(pilot, "holdem-short-ledger.csv")
    assert len(list(paths.exports().iterdir())) == 3
    open_save("short").close()


@pytest.mark.parametrize(
    ("key", "then"), [("1", "Seat draw"), ("2", "Runner-up")], ids=["watched", "skipped"]
)
async def test_a_season_ends_properly_for_one_who_did_not_qualify(key, then):
    save = short_season("season.weeks=1")
    list(save.start_night("miss").run())
    async with running(lambda: screen_for(save), size=(120, 40)) as pilot:
        await choose(pilot, key, then)
        await play_night(pilot)
        await until(pilot, "is the champion")
        assert "you did not qualify" in screen_text(pilot.app)


async def test_leaving_the_table_and_resuming_both_return_to_the_same_turn():
    save = create_season_save(league("A", person="You", field=["always-call"]), "short")
    async with running(lambda: screen_for(save)) as pilot:
        await choose(pilot, "1", "Seat draw")
        await press(pilot, "enter")
        await until(pilot, "YOUR TURN")
        cards = pilot.app.screen.turn.view.cards
        await press(pilot, "s")
        await until(pilot, "before week 1 of 13")
        await press(pilot, "escape")
        await until(pilot, "YOUR TURN")
        pilot.app.screen.close()
        await until(pilot, "Week 1 of 13 is under way")
        await press(pilot, "enter")
        await until(pilot, "YOUR TURN")
        assert pilot.app.screen.turn.view.cards == cards
    async with running(lambda: screen_for(open_save("short"))) as pilot:
        await until(pilot, "YOUR TURN")
        assert pilot.app.screen.turn.view.cards == cards


async def test_a_night_that_is_handed_over_is_not_reviewed_as_your_play():
    save = create_season_save(league("A", "starting_chips=200", person="You"), "short")
    async with running(lambda: screen_for(save)) as pilot:
        await choose(pilot, "1", "Seat draw")
        await press(pilot, "enter")
        await until(pilot, "YOUR TURN")
        table = pilot.app.screen
        played = len(table.playback.records)
        await press(pilot, "escape", "3", "y")
        await until(pilot, lambda: isinstance(pilot.app.screen, Results))
        assert len(list(table.mode.hands_played())) == played < len(table.playback.records)


@pytest.mark.parametrize(
    "dragged", ['"{}"'.format, lambda path: str(path).replace(" ", "\\ ")], ids=["quoted", "mac"]
)
async def test_a_new_season_takes_a_roster_and_its_settings(tmp_path, dragged):
    (roster := tmp_path / "our league.csv").write_text("Name;Week 1\nYou;5\nPat;9\n")
    async with running(NewSeasonScreen) as pilot:
        await press(pilot, "down", "down", "down", "enter")
        await until(pilot, "Your standings")
        pilot.app.screen.query_one("Input").value = dragged(roster)
        await press(pilot, "enter")
        await until(pilot, "2 players and 1 week of points")
        await press(pilot, "enter")
        await until(pilot, "Which player are you?")
        await press(pilot, "enter")
        await until(pilot, "our league.csv, 2 players")
        await press(pilot, "down", "down", "left", "s")
        await until(pilot, "Week 2 of 12 is next")
        await until(pilot, "You are 2nd of 2 on 5 points")


async def test_saves_are_renamed_deleted_and_opened_from_their_list():
    short_season().close()
    night("doomed").close()
    (paths.saves() / "zz.sqlite").write_text("not ours" * 99)
    os.utime(paths.saves() / "zz.sqlite", (1e9, 1e9))
    async with running(SavesScreen) as pilot:
        await until(pilot, "is not a saved game")
        await press(pilot, "d", "n")
        assert len(list_saves()) == 3
        await press(pilot, "d", "y")
        await until(pilot, lambda: "doomed" not in screen_text(pilot.app))
        await press(pilot, "r", "x", "enter")
        await until(pilot, "x: Home league season")
        await press(pilot, "enter")
        await until(pilot, "Week 1 of 3 is next")
    assert sorted(save.name for save in list_saves()) == ["x", "zz"]


async def test_a_free_league_has_no_ledger():
    season = after_nights(league("AB", ruleset="blinds-up"), "AB")
    async with running(lambda: SeasonBoard(season)) as pilot:
        await press(pilot, "4", "5")
        await until(pilot, "Week 1 of 13. Points include")
        assert "Ledger" not in screen_text(pilot.app)
        await press(pilot, "tab")
        await until(pilot, "Odds")


async def test_a_wide_screen_has_the_race_beside_the_standings():
    season = after_nights(league("AB"), "AB")
    async with running(lambda: SeasonBoard(season)) as pilot:
        await until(pilot, "Odds")
        assert "start" not in screen_text(pilot.app)
        await pilot.resize_terminal(200, 60)
        await until(pilot, "start")
        await until(pilot, "Odds")


async def test_the_list_of_saves_names_each_game_once_there_is_room():
    short_season().close()
    async with running(SavesScreen) as pilot:
        await until(pilot, "Progress")
        assert "Game" not in screen_text(pilot.app)
        await pilot.resize_terminal(120, 40)
        await until(pilot, "short  Home league season")


async def test_a_real_night_is_typed_in_corrected_and_undone():
    save = create_season_save(league(["Ada", "Bo"], person="You"), "short")
    async with running(lambda: screen_for(save)) as pilot:
        await press(pilot, "n")
        await until(pilot, "Enter the result")
        pilot.app.screen.focused.post_message(Paste("1. b\n2. z\n3. y"))
        await until(pilot, "Nobody else is called z")
        await press(pilot, "backspace", "+", "Z", "enter", "enter")
        await until(pilot, "New to the league: Z")
        await press(pilot, "y")
        await until(pilot, "Bo won week 1. You were 3rd of 3")
        await press(pilot, "4", "c")
        await until(pilot, "Correct the result")
        await press(pilot, "up", "shift+up", "down", "down", "enter")
        await until(pilot, "Save week 1")
        await press(pilot, "y")
        await until(pilot, "You were 2nd of 3")
        assert Archive("short").season.tallies[1].names == ["Bo", "You", "Z"]
        await press(pilot, "u", "y")
        await until(pilot, "Week 1 of 13 is next")
        await press(pilot, "3", "j", "Q", "enter")
        await until(pilot, "Q: Minds")
        await press(pilot, "s", "right")
        await until(pilot, lambda: Archive("short").season.member("Q").profile.skill == "strong")


async def test_tonight_is_drilled_and_rehearsed_and_nothing_of_it_counts():
    save = short_season("season.qualifiers=2")
    async with running(lambda: screen_for(save)) as pilot:
        await press(pilot, "t")
        await until(pilot, "stay home")
        await press(pilot, "d", "1")
        await until(pilot, "Out now, your chance")
        await press(pilot, "escape")
        await until(pilot, "stay home")
        await press(pilot, "p", "1")
        await until(pilot, "Seat draw")
    assert save.session is None and not Archive("short").numbers()
