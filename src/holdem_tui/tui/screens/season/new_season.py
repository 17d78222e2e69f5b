"""Setting up a season: the league, its players and its length."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from textual.binding import Binding

from holdem_tui.errors import HoldemError, cannot_start
from holdem_tui.league.profile import DIFFICULTIES, Difficulty
from holdem_tui.league.roster.load import copy_cast, is_toml_roster, load_cast
from holdem_tui.league.roster.sheet.answers import Answers
from holdem_tui.league.roster.standings import read_standings
from holdem_tui.league.season import news
from holdem_tui.league.season.joining import Joined, SoFar, join_league
from holdem_tui.league.season.start import new_season
from holdem_tui.league.season.state import Opening
from holdem_tui.rules.loading.load import load_ruleset, with_overrides
from holdem_tui.rules.schema.fields import MOST_ENTRANTS
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import has_season
from holdem_tui.saves.folder import check_unused, checked_save_name
from holdem_tui.saves.opening import create_season_save
from holdem_tui.text import as_spelt, checked_name, dollars, name_key
from holdem_tui.tui.screens.history.picker import FileDialog
from holdem_tui.tui.screens.new_league import NewLeagueScreen
from holdem_tui.tui.screens.rulesets import known_rulesets, usual_name
from holdem_tui.tui.screens.season.screen import SeasonScreen
from holdem_tui.tui.screens.season.sheet import Sheet, SheetScreen
from holdem_tui.tui.shell.dialogs import Choice, ChoiceDialog, MessageDialog
from holdem_tui.tui.shell.form import FormPage, Row, stepped
from holdem_tui.tui.shell.parsing import cents_from, number_from
from holdem_tui.tui.shell.settings import Settings

_SETTINGS = {
    "weeks": ("Weeks", "Weekly tournaments before the championship.", 1),
    "qualifiers": ("Qualifiers", "How many play the championship.", 2),
    "drop_worst": ("Weeks dropped", "How many of each player's worst weeks do not count.", 0),
}
_ROSTER_HELP = "Your league's standings: CSV, .xlsx, .xls or .ods, or a roster in TOML."
_WORKED_OUT = "Leave it empty to have it worked out from the sheet."


class NewSeasonScreen(FormPage[None]):
    TITLE = "New season"
    HELP = (
        "Up and down pick a line; left, right or enter change it. The season keeps its own copy "
        "of the rules and the players, so later changes to their files do not touch it."
    )
    BINDINGS = [
        Binding("s", "start", "start", tooltip="Start the season"),
        Binding("n", "new_league", "new league", tooltip="Write your own league's rules"),
        Binding("c", "copy_cast", "edit the cast", tooltip="Copy the cast to a file of your own"),
    ]

    def __init__(self, follows: bool = False) -> None:
        """If it `follows` a real league, it begins by asking for the rules and the standings."""
        super().__init__()
        self._follows = follows
        self.title = "Follow your league" if follows else self.TITLE
        self._leagues = _leagues()
        self._league, self._rules = 0, self._leagues[0]
        self._difficulty: Difficulty | None = None
        self._person = self.holdem.settings.name
        self._sheet: Sheet | None = None
        self._so_far = SoFar()
        self._save_name = ""

    def on_mount(self) -> None:
        if self._follows:
            choices = [Choice(n, rules.name) for n, rules in enumerate(self._leagues)]
            choices.append(Choice(len(choices), "Other rules: write them now"))
            self.ask(ChoiceDialog("Whose rules does your league play?", choices), self._follow)

    def _follow(self, league: int) -> None:
        if league == len(self._leagues):
            self.call_later(self.action_new_league)
        else:
            self._step_league(league - self._league)
            self.call_later(self._ask_roster)

    def action_start(self) -> None:
        if self._sheet is None:
            season = new_season(self._rules, person=self._person, field=self._field)
        else:
            season = self._joined(self._sheet).season
        if self.app.screen is self:
            save = create_season_save(season, self._save_name or None)
            self.app.switch_screen(SeasonScreen(save))

    def action_new_league(self) -> None:
        self.ask(NewLeagueScreen(), self._take_league)

    def action_copy_cast(self) -> None:
        text = (
            "New seasons now take the cast from this file. Change it in any editor, or delete it "
            "to have the usual cast back."
        )
        self.app.push_screen(MessageDialog("Your own cast", f"{text}\n\n{copy_cast()}"))

    def rows(self) -> Iterator[Row]:
        rules, difficulty = self._rules, self._difficulty
        yield Row("▶ Start", note=rules.description, edit=self.action_start)
        yield Row("League", rules.name, rules.description, self._step_league)
        yield Row("Your name", self._person, self._name_note(), edit=self._ask_name)
        note = f"Enter picks a file. {_ROSTER_HELP}" + " Left drops it." * bool(self._sheet)
        drop = self._drop_sheet if self._sheet else None
        yield Row("Players", self._players(), note, drop, self._ask_roster)
        name = difficulty.name if difficulty else "as themselves"
        note = difficulty.summary if difficulty else "Each has a skill and a style of their own."
        yield Row("They play", name, note, self._step_opponents)
        for key, (label, note, _) in _SETTINGS.items():
            value = getattr(rules.season, key)
            yield Row(label, str(value), note, partial(self._step_setting, key))
        if self._sheet:
            yield from self._so_far_rows(self._sheet)
        text = "Leave it empty for any free name."
        ask = partial(self.prompt, "Save as", text, self._set_save_name, self._save_name)
        note = "Every move is saved under this name."
        yield Row("Save as", self._save_name or "any free name", note, edit=ask)

    def summary(self) -> str:
        if self._sheet is None:
            return news.buy_in(self._rules)
        try:
            return " ".join(self._joined(self._sheet).notes)
        except HoldemError as error:
            return error.message if self._week else ""

    @property
    def _field(self) -> Sequence[str]:
        return self._difficulty.field if self._difficulty else ()

    @property
    def _week(self) -> int | None:
        return self._so_far.week or (self._sheet.reading.next_week if self._sheet else None)

    def _joined(self, sheet: Sheet) -> Joined:
        if self._week is None:
            raise cannot_start("The sheet does not say which week is next. Set First week.")
        return join_league(
            self._rules, sheet.reading, self._person, self._so_far, field=self._field
        )

    def _so_far_rows(self, sheet: Sheet) -> Iterator[Row]:
        note = "The first week to play. The sheet's points are those from before it."
        yield Row("First week", str(self._week or "?"), note, self._step_week, self._ask_week)
        opening = Opening()
        with suppress(HoldemError):
            opening = self._joined(sheet).season.opening
        if not opening.entrants:
            return
        if not sheet.reading.weeks:
            note = "How many come on a usual night. It sets their attendance, and the funds."
            yield self._figure_row("Each night", "entrants", str(opening.entrants[-1]), note)
        if self._rules.buy_in.championship or self._rules.season.fee:
            note = "What the weeks so far have put in the championship fund."
            yield self._figure_row("Fund so far", "fund", dollars(opening.fund), note)
        if self._rules.buy_in.bounty:
            note = "The dollars on last week's winner."
            yield self._figure_row("Bounty", "bounty", dollars(opening.bounty), note)
        if self._rules.buy_in.bounty or self._rules.points.bounty:
            names = [Choice(line.name, line.name) for line in sheet.reading.players]
            dialog = partial(ChoiceDialog, "Who won last week?", names, current=opening.target)
            yield Row(
                "Last winner",
                opening.target or "not known",
                "The bounty is on them.",
                edit=lambda: self.ask(dialog(), lambda name: self._know(last_winner=name)),
            )

    def _figure_row(self, label: str, key: str, value: str, note: str) -> Row:
        def use(text: str) -> None:
            read = (
                partial(number_from, least=2, most=MOST_ENTRANTS)
                if key == "entrants"
                else cents_from
            )
            self._know(**{key: read(text) if text.strip() else None})

        return Row(
            label, value, note, edit=partial(self.prompt, label, f"{note} {_WORKED_OUT}", use)
        )

    def _know(self, **facts: Any) -> None:
        self._so_far = replace(self._so_far, **facts)

    def _players(self) -> str:
        if self._sheet:
            return f"{self._sheet.path.name}, {len(self._sheet.reading.players)} players"
        with suppress(HoldemError):
            return f"the cast, {len(load_cast().members)} regulars"
        return "the cast, whose file has a mistake"

    def _name_note(self) -> str:
        if self._sheet is None:
            return "What the league calls you."
        if as_spelt(self._person, (one.name for one in self._sheet.reading.players)):
            return "You are on the sheet, and take over those points."
        return "You are not on the sheet, so you join as a newcomer."

    def _ask_name(self) -> None:
        if self._sheet is None:
            self._type_name()
            return
        names = sorted((line.name for line in self._sheet.reading.players), key=name_key)
        choices = [*(Choice(name, name) for name in names), Choice("", "None of them: a newcomer")]
        text = "Type its first letter to find your name."
        dialog = ChoiceDialog("Which player are you?", choices, text, self._person)
        self.ask(dialog, self._take_name)

    def _take_name(self, name: str) -> None:
        self._person = name or self._person
        if not name:
            self.call_later(self._type_name)
        elif self._week is None:
            self.call_later(self._ask_week)

    def _type_name(self) -> None:
        self.prompt("Your name", "What the league calls you.", self._set_name, self._person)

    def _ask_week(self) -> None:
        text = f"Which week is next? {self._rules.season.weeks + 1} is the championship."
        self.prompt("First week", text, self._set_week, str(self._week or ""))

    def _ask_roster(self) -> None:
        folder = self._sheet.path.parent if self._sheet else Path.cwd()
        self.ask(FileDialog("Your standings", _ROSTER_HELP, folder), self._open_roster)

    def _open_roster(self, path: Path) -> None:
        if is_toml_roster(path):
            reading = read_standings(path, Answers())
            if reading.problem:
                raise reading.problem
            self._take_sheet(Sheet(path, Answers(), reading))
        else:
            answers = self._sheet.answers if self._sheet and self._sheet.path == path else None
            self.call_later(self.ask, SheetScreen(path, self._rules, answers), self._take_sheet)

    def _drop_sheet(self, _: int) -> None:
        self._sheet, self._so_far = None, SoFar()

    def _take_sheet(self, sheet: Sheet) -> None:
        self._sheet, self._so_far = sheet, SoFar()
        self.call_later(self._ask_name)

    def _take_league(self, path: Path) -> None:
        rules = load_ruleset(path)
        if has_season(rules):
            self._leagues.append(rules)
            self._step_league(len(self._leagues) - 1 - self._league)
            if self._follows and not self._sheet:
                self.call_later(self._ask_roster)

    def _step_league(self, by: int) -> None:
        self._league = (self._league + by) % len(self._leagues)
        self._rules = self._leagues[self._league]

    def _step_opponents(self, by: int) -> None:
        self._difficulty = stepped([None, *DIFFICULTIES], self._difficulty, by)

    def _step_setting(self, key: str, by: int) -> None:
        value = getattr(self._rules.season, key) + by
        if value >= _SETTINGS[key][2]:
            self._rules = with_overrides(self._rules, [f"season.{key}={value}"])

    def _step_week(self, by: int) -> None:
        self._know(week=min(max((self._week or 1) + by, 1), self._rules.season.weeks + 1))

    def _set_name(self, text: str) -> None:
        self._person = checked_name(text)

    def _set_week(self, text: str) -> None:
        self._know(week=number_from(text, 1, self._rules.season.weeks + 1))

    def _set_save_name(self, text: str) -> None:
        if text.strip():
            check_unused(text)
        self._save_name = checked_save_name(text) if text.strip() else ""


def _leagues() -> list[Ruleset]:
    """The rulesets that have a season, the person's own first, and then the default."""
    known, usual = known_rulesets(), usual_name()
    in_order = (
        known[name]
        for name in sorted(known, key=lambda name: (name != usual, name != Settings.ruleset))
    )
    if leagues := list(filter(has_season, in_order)):
        return leagues
    raise HoldemError("No ruleset has a season.", title="Cannot start a season")
