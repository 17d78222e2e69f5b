"""Whole nights through the real screens."""

from contextlib import AsyncExitStack
from itertools import combinations_with_replacement
from random import Random

import pytest
from textual import events
from textual.keys import _character_to_key

from holdem_tui import load_ruleset, paths
from holdem_tui.desk import timing
from holdem_tui.desk.questions import YES_OR_NO, Question
from holdem_tui.desk.rulings import hand_value
from holdem_tui.desk.state import Booking
from holdem_tui.league.season.fixtures import next_terms
from holdem_tui.league.season.start import new_season
from holdem_tui.league.season.tally import Placing, Tally
from holdem_tui.poker.games import HOLDEM
from holdem_tui.saves.archive import Archive
from holdem_tui.saves.desk import create_desk
from holdem_tui.saves.desk_nights import direct_night, direct_week
from holdem_tui.saves.opening import create_season_save, open_save
from holdem_tui.text import matching
from holdem_tui.tui.screens.desk.picker import PlayerDialog
from holdem_tui.tui.screens.desk.screen import DeskScreen
from holdem_tui.tui.screens.season.screen import SeasonScreen
from holdem_tui.tui.shell.dialogs import ChoiceDialog, ConfirmDialog
from tests.desk.hosts import simulate, started
from tests.season.leagues import record_in
from tests.tui.driving import press, running, screen_text, until


class Host:
    """Presses keys as a person would, and counts them."""

    def __init__(self, wall, pilot=None):
        self.wall, self.pilot, self.keys = wall, pilot, 0
        self._app = AsyncExitStack()

    @property
    def screen(self):
        return self.pilot.app.screen

    async def restart(self):
        """Closing writes nothing, so this loses all that a kill would."""
        await self._app.aclose()
        self.save = direct_week("spring")
        self.pilot = await self._app.enter_async_context(running(lambda: DeskScreen(self.save)))
        await self.settle()

    async def close(self):
        await self._app.aclose()

    async def settle(self):
        for _ in range(3):
            await until(self.pilot, lambda: self.screen.is_mounted)
            await self.pilot._wait_for_screen()

    async def press(self, *keys):
        """All at once, as over a slow line."""
        for key in keys:
            self.keys += 1
            letter = key if len(key) == 1 else None
            self.pilot.app.post_message(
                events.Key((letter and _character_to_key(key)) or key, letter)
            )
        await self.settle()

    async def step(self, *keys):
        """For keys that open or close screens."""
        for key in keys:
            await self.press(key)

    async def pick(self, *names):
        """Types each name until it is the one picked out."""
        for name in names:
            offered = [one for one in self.screen._listed if one]
            starts = (name[:count].lower() for count in range(1, len(name) + 1))
            start = next(start for start in starts if matching(start, offered)[0] == name)
            await self.press(*start, "enter" if name == names[-1] else "tab")

    async def wait_until(self, clock):
        self.wall.now += clock - timing.elapsed(self.save.desk)
        self.screen.tick()
        if isinstance(self.screen, ChoiceDialog):
            await until(self.pilot, "Did play go on?")
            await press(self.pilot, "1")
            await self.settle()

    async def knock_out(self, round_):
        await self.press("x")
        await self.pick(*(bust.name for bust in round_.busts))
        for bust in round_.busts:
            if isinstance(self.screen, PlayerDialog):
                await self.pick(*bust.by)
        while isinstance(dialog := self.screen, ChoiceDialog | ConfirmDialog):
            labels = tuple(choice.label for choice in getattr(dialog, "_choices", ()))
            answer = round_.answer(
                self.save.desk, Question(dialog.heading, "", labels or YES_OR_NO)
            )
            await self.press(str((answer + 1) % 10) if labels else "yn"[answer])


def league(ruleset, members):
    """In its second week, so that there is a bounty."""
    season = new_season(load_ruleset(ruleset), seed=1, players=members)
    names = sorted(member.name for member in season.members)
    with create_season_save(season, "spring") as save:
        return record_in(save, Tally(tuple(map(Placing, names[:12])))), names


def typed_hand(value):
    """As few keys as make a hand of this value."""
    texts = map("".join, combinations_with_replacement("AKQJT98765432", 5))
    possible = [text for text in texts if len(set(text)) > 1]
    possible += [f"{text}flush" for text in possible if len(set(text)) == 5]
    return next(text for text in possible if hand_value(HOLDEM, text) == value)


@pytest.mark.parametrize(("ruleset", "is_calm"), [("home-league", True), ("blinds-up", False)])
async def test_a_night_of_20_survives_kills_matches_simulation_and_takes_few_keys(
    wall, ruleset, is_calm
):
    (season, roster), random, host = league(ruleset, 24), Random(ruleset), Host(wall)
    came = [name for place, name in enumerate(roster) if place % 6 != 3]
    rounds, night, result = simulate(season.rules, came, 5, next_terms(season), is_calm)
    killed = random.choice(rounds)
    direct_week("spring", seed=1).close()
    await host.restart()
    await host.press(*("enter" if name in came else "down" for name in roster))
    await host.restart()
    await host.step("ctrl+s", "space")
    for round_ in rounds:
        await host.wait_until(round_.clock)
        if round_ is killed:
            await press(host.pilot, *["x"] * random.randrange(2))
            await host.restart()
        await host.knock_out(round_)
    if night.high_hand_names:
        await host.step("escape", "h")
        await host.press(*typed_hand(night.high_hand_value), "enter")
        await host.pick(*night.high_hand_names)
    await until(host.pilot, f"{result.places[0].name} wins. Not yet posted")
    await host.press("enter")
    await until(host.pilot, "Posted to the season, as week 2 of 13")
    await host.close()
    assert Archive("spring").season.results[-1] == result
    assert host.keys < 150


async def test_from_home_typed_and_pasted_names_check_in(wall):
    async with running() as pilot:
        host = Host(wall, pilot)
        await host.step("g", "2", "enter")
        await host.press(*"Anna", "enter", *"Ann", "enter", *"[/x]", "tab")
        pilot.app.post_message(events.Paste("Bo\r\n\r\nÉmile  Roy\n"))
        await until(pilot, "add 2 names")
        await host.press("enter", *"emi", "up", "enter")
        await until(pilot, "Émile Roy crossed off")
        await host.press("ctrl+z", "ctrl+s")
        for name in ("Anna", "Ann", "[/x]", "Bo", "Émile Roy"):
            await until(pilot, f" {name}")
        await host.step("escape", "escape", "escape")
        await until(pilot, "Desk: level 1, 5 of 5 left")
        await host.press("c")
        await until(pilot, "SPACE STARTS THE CLOCK")


async def test_a_season_opens_the_desk_and_shows_what_it_posted(wall):
    league("home-league", 12)
    async with running(lambda: SeasonScreen(open_save("spring"))) as pilot:
        host = Host(wall, pilot)
        await host.step("d", "enter", "enter", "ctrl+s", "space")
        await host.press("x", "a", "enter")
        await host.step("enter", "e")
        await until(pilot, "Exported")
        await host.step("escape", "escape", "escape")
        await until(pilot, "Bo won week 2")
    assert sorted(path.suffix for path in paths.exports().iterdir()) == [
        ".csv",
        ".csv",
        ".html",
        ".txt",
    ]


async def test_the_bell_rings_under_other_screens_and_a_gap_can_be_left_unanswered(wall):
    save, rings = started(players=9), []
    async with running(lambda: DeskScreen(save), size=(200, 50)) as pilot:
        host, desk = Host(wall, pilot), pilot.app.screen
        pilot.app.bell = lambda: rings.append(timing.seconds_left(save.desk))
        await host.step("r", "1")
        await host.press(*"5 9 9")
        await until(pilot, "Side pot 1, 8")
        for seconds in (570, 570, 60):
            wall.now += seconds
            desk.tick()
        await until(pilot, lambda: rings == [60, 1200, 1200, 1200])
        wall.now += 3 * 3600
        await until(pilot, "Did play go on?")
        await host.step("escape", "escape")
        await until(pilot, "closed or asleep for 3 hours")
        assert "paused at level 2, 20:00" in screen_text(pilot.app)
        await press(pilot, "escape")
    with direct_night(save.desk.rules) as again:
        assert again.gap == 3 * 3600


async def test_the_first_name_of_one_who_is_in_neither_adds_nor_crosses_off(wall):
    save = create_desk(load_ruleset("home-league"), Booking(1, roster=("Dex Moran", "Al")))
    async with running(lambda: DeskScreen(save)) as pilot:
        host = Host(wall, pilot)
        await until(pilot, "0 checked in")
        await host.press("ctrl+a", *"dex", "enter")
        await until(pilot, "Dex Moran is in already")
        assert set(save.desk.state.came) == {"Dex Moran", "Al"}
        await host.press("down", "enter")
        await until(pilot, "Dex Moran crossed off")


async def test_a_typed_list_finds_members_without_accents_and_asks_about_first_names(wall):
    roster = ("José", "Mike R.", "Mike T.", "Sue Ray")
    save = create_desk(load_ruleset("home-league"), Booking(1, roster=roster))
    async with running(lambda: DeskScreen(save)) as pilot:
        host = Host(wall, pilot)
        await until(pilot, "0 checked in")
        pilot.app.post_message(events.Paste("jose\nsue\nmike\nFred"))
        await host.press("enter")
        await until(pilot, "Who is sue?")
        await host.press("escape")
        await until(pilot, "Who is mike?")
        await host.press("down", "down", "enter")
        await until(pilot, "Mike T. checked in")
        assert save.desk.state.came == ["José", "Fred", "Mike T."]
        assert save.entries[0] == "José and Fred checked in, with Fred new"
