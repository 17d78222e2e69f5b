import pytest

from holdem_tui.history.imported import ImportedHands
from holdem_tui.history.logbook import Logbook, logbook_of, logged
from holdem_tui.tui.screens.history.entry import EntryScreen
from holdem_tui.tui.screens.history.hands import HandListScreen, open_history
from holdem_tui.tui.screens.history.imported import ImportedListScreen
from holdem_tui.tui.screens.history.replay import ReplayScreen
from holdem_tui.tui.screens.history.statistics import StatisticsScreen
from holdem_tui.tui.screens.saves import HistoryScreen
from tests.history.hands import house_hands, saved_game
from tests.history.site_hands import STEAL, pokernow
from tests.history.test_check import DEAL, GOOD, STUD, phh
from tests.history.test_looking_back import showdown
from tests.tui.driving import running, screen_text, until


async def test_stepping_through_a_hand_shows_only_what_was_seen(home):
    logbook = logbook_of([showdown()], "Night", "Ada")
    async with running(lambda: ReplayScreen(logbook)) as pilot:
        await until(pilot, "step 1 of")
        await pilot.press("right", "right")
        await until(pilot, "Bo folds.")
        await pilot.press("left")
        assert "Bo folds." not in screen_text(pilot.app)
        await pilot.press("end")
        await until(pilot, "You win the pot, 730")
        assert "7♣" not in screen_text(pilot.app)
        await pilot.press("w")
        await until(pilot, "Why?")
        await pilot.press("escape", "e")
        await until(pilot, "Exported")
    (exported,) = (home / "exports").iterdir()
    assert "Cy mucks." in exported.read_text()


async def test_a_decision_is_played_again_at_the_table():
    logbook = logbook_of([showdown()], "Night", "Cy")
    async with running(lambda: ReplayScreen(logbook)) as pilot:
        await pilot.press("end", "r")
        await until(pilot, "Call 300")
        await pilot.press("f")
        await until(pilot, "-60 this time, and -360 as it was first played")
        await until(pilot, "Try again")
        await pilot.press("space")
        await until(pilot, "Call 300")
        await pilot.press("escape")
        await until(pilot, "play from here")


async def test_past_hands_are_reviewed_from_the_list():
    async with running(lambda: HandListScreen(logbook_of([showdown()], "Night", "Cy"))) as pilot:
        await until(pilot, "r review  e export")
        await pilot.press("r")
        await until(pilot, "decisions in 1 hand")


async def test_a_long_list_reads_only_what_it_shows():
    record, read = showdown(), []

    def page(start, stop):
        read.append(stop - start)
        return [logged(record)] * (stop - start)

    async with running(lambda: HandListScreen(Logbook("Long", 50_000, page, "Ada"))) as pilot:
        await pilot.press("end")
        await until(pilot, "50,000 of 50,000")
        open_history(pilot.app, logbook_of([record] * 2, "Short", "Ada"))
        await until(pilot, "Hand 1: Short")
    assert sum(read) < 100


async def test_filtering_searching_and_exporting_the_list(home):
    records = list(house_hands(30))
    kills = [record for record in records if record.setup.killer]
    async with running(lambda: HandListScreen(logbook_of(records, "Mixed", "Ada"))) as pilot:
        await pilot.press("f", "9")
        await until(pilot, f"Kill pots: 1 of {len(kills)}")
        await pilot.press("e")
        await until(pilot, f"{len(kills)} hands are in")
        await pilot.press("escape", "slash", *"[/x]", "enter")
        await until(pilot, "No hand fits")
        await pilot.press("enter", "down", "e")
        assert "with [/x]: none" in screen_text(pilot.app)
        await pilot.press("escape")
        await until(pilot, "1 of 30")
    (exported,) = (home / "exports").iterdir()
    assert exported.read_text().count("_killer =") == len(kills)


async def test_a_saves_statistics_from_the_chooser(home):
    saved_game("night", "home-league", players=3)
    async with running(HistoryScreen) as pilot:
        await pilot.press("s")
        await until(pilot, "Me: won")
        assert all(word in screen_text(pilot.app) for word in ("VPIP", "Best", "Money", "1st"))
        await pilot.press("down", "c")
        await until(pilot, "winnings, in big")
        await pilot.press("e", "escape", "escape", "o", *"x!x", "enter")
        await until(pilot, "Nothing here has such a name")
    (exported,) = (home / "exports").iterdir()
    assert len(exported.read_text().splitlines()) == 4


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_a_file_of_awkward_hands(tmp_path, size):
    crowd = range(1, 13)
    hands = [
        GOOD + "players = ['[/x]', '三三三', '[/x]']",
        phh(f"{DEAL}, p1 f"),
        phh("d dh p1 ??????, d dh p2 KsKhAc, d dh p3 ??????, p3 pb, p1 f, p2 f", STUD),
        phh(f"{DEAL}, p3 f, p1 cc, p2 cc, d db ??????, p1 cbr 10, p2 f"),
        phh(
            ", ".join([*(f"d dh p{n} ????" for n in crowd), *(f"p{n} f" for n in [*crowd[2:], 1])]),
            antes=[0] * 12,
            blinds_or_straddles=[5, 10] + [0] * 10,
            starting_stacks=[100] * 12,
        ),
    ]
    path = tmp_path / "hands.phhs"
    path.write_text("".join(f"[{n}]\n{hand}\n" for n, hand in enumerate(hands, 1)), "utf-8")
    async with running(lambda: ImportedListScreen(ImportedHands(path), None), size=size) as pilot:
        await until(pilot, "cannot act now")
        await pilot.press("enter", "end")
        await until(pilot, "[/x] (p3) wins")
        for told in ("p1 cannot act now", "p3 wins the pot", "p1 wins the pot", "p2 wins the pot"):
            await pilot.press("down", "end")
            await until(pilot, told)
        await pilot.press("escape")
        await until(pilot, "5 of 5")


async def test_moving_about_in_statistics_with_no_rows():
    async with running(lambda: StatisticsScreen(logbook_of([], "Empty", None))) as pilot:
        await until(pilot, "0 hands")
        await pilot.press("down", "up", "end", "home", "pagedown")
        # What a key sends if it comes while the hands are still being counted.
        pilot.app.screen.on_data_table_row_highlighted()
        assert "Chart:" not in screen_text(pilot.app)


async def test_a_log_is_picked_and_reviewed_for_the_player_that_you_are(tmp_path):
    (tmp_path / "poker now.csv").write_text(pokernow(STEAL, STEAL), encoding="utf-8")
    async with running(HistoryScreen) as pilot:
        await pilot.press("o")
        await until(pilot, "Open hands")
        pilot.app.screen.query_one("Input").value = f"{tmp_path}/NOW"
        await until(pilot, "poker now.csv")
        await pilot.press("enter")
        await until(pilot, "Which player is you?")
        await pilot.press("1")
        await until(pilot, "Your cards")
        await pilot.press("t", *"70 30", "enter")
        await until(pilot, "It had one table throughout")
        await pilot.press("1")
        await until(pilot, "prizes 70/30; 1 of 2")
        await pilot.press("r")
        await until(pilot, "2 decisions in 2 hands")


async def test_a_hand_from_last_night_is_judged_copied_and_played_on(home):
    async with running(EntryScreen) as pilot:
        await until(pilot, "Type what you remember")
        pilot.app.screen.query_one("#cards").value = "72o"
        pilot.app.screen.query_one("TextArea").text = "UTG raises 400, I call, SB raises 1200"
        await until(pilot, "You call 400. The coach would fold, which is")
        await until(pilot, "The coach would fold.")
        await pilot.press("ctrl+t")
        await until(pilot, "Copied")
        assert pilot.app.clipboard.endswith("What do I do?\n")
        await pilot.press("escape", "ctrl+o")
        await until(pilot, "Call 800")
