"""Editing a ruleset, setting by setting."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from textual.app import ComposeResult, SystemCommand
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import OptionList, Static

from holdem_tui.errors import HoldemError
from holdem_tui.rules.editing.difference import changed_keys
from holdem_tui.rules.editing.draft import ChangedOnDisk, Draft, stepped
from holdem_tui.rules.editing.origins import Setting, settings_of, value_text
from holdem_tui.rules.editing.own_files import spare_name
from holdem_tui.rules.loading.finding import ruleset_files
from holdem_tui.rules.loading.load import load_ruleset
from holdem_tui.rules.loading.overrides import typed_value
from holdem_tui.rules.schema.catalogue import SPECS
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.validation.problems import BadFile, Problem, key_path, overlaps
from holdem_tui.sandbox.situation import Showing, Situation
from holdem_tui.tui.screens.editor.broken_tests import BrokenTestsScreen, Verdict, verdict_on
from holdem_tui.tui.screens.editor.grid import GridScreen
from holdem_tui.tui.screens.editor.own_games import OwnGamesScreen
from holdem_tui.tui.screens.editor.points import PointsDialog
from holdem_tui.tui.screens.editor.settings_list import SettingsList, group_of, title_of
from holdem_tui.tui.screens.editor.validation import DraftStatus, ValueDialog
from holdem_tui.tui.shell.dialogs import (
    Choice,
    ChoiceDialog,
    CommandDialog,
    ConfirmDialog,
    MessageDialog,
    PromptDialog,
)
from holdem_tui.tui.shell.jobs import Job
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.widgets.lists import SafeOptionList

_LINE_STYLES = {"#": "dim", "[": "bold $primary"}


class EditorScreen(Page[None]):
    HELP = (
        "Your file holds only what you change; the rest comes from the ruleset that it extends. "
        "A house rule is one that the house prints, and our default fills a gap that it leaves. "
        "A dim value does nothing until another setting switches it on. "
        "/ finds a setting by name, and t shows the points table."
    )
    AUTO_FOCUS = "SettingsList"
    DEFAULT_CSS = """
    EditorScreen #panes { height: 1fr; }
    EditorScreen #groups { width: 19; height: 1fr; max-height: 100%; background: $surface; }
    EditorScreen #changes { display: none; width: 34; padding: 0 1; background: $surface; }
    EditorScreen.-wide #changes { display: block; }
    EditorScreen #about { height: 5; padding: 0 1; border-top: solid $panel; }
    """
    BINDINGS = [
        Binding("enter", "edit", "edit", priority=True, tooltip="Change this setting"),
        Binding("left", "step(-1)", show=False, priority=True),
        Binding(
            "right", "step(1)", "Step it down or up", show=False, key_display="←→", priority=True
        ),
        Binding("tab", "group(1)", "group", priority=True, tooltip="The next group of settings"),
        Binding("shift+tab", "group(-1)", show=False, priority=True),
        Binding("n", "problem", "problem", tooltip="Go to the next problem"),
        Binding("b", "broken", "broken tests", show=False, tooltip="Show why tests break"),
        Binding("p", "play", "play", tooltip="Save, and play a hand that shows the change"),
        Binding("m", "measure", "measure", tooltip="Save, and measure it against the original"),
        Binding("s,ctrl+s", "save", "save"),
        Binding("u,ctrl+z", "undo", "undo"),
        Binding("slash", "find", "find", tooltip="Find a setting by name"),
        Binding("o", "original", "original", tooltip="Put the original value back"),
        Binding("t", "points", "points table", tooltip="Show what each place scores"),
        Binding("f", "file", "file", tooltip="Show the file and where it is"),
    ]

    def __init__(self, draft: Draft, play: Callable[[Showing], None] | None = None) -> None:
        """`play` opens a sandbox on the draft. Without it, the editor has no such key."""
        super().__init__()
        self.draft, self._play = draft, play
        self._earlier: list[str] = []
        self._groups: list[str] = []
        # The rules as last played, if they could be; and the settings in the order edited.
        self._played = None if draft.problems() else draft.ruleset()
        self._edited: list[str] = []
        self._verdict: Verdict | None = None
        self._testing: Job | None = None
        self._read()

    @property
    def _list(self) -> SettingsList:
        return self.query_one(SettingsList)

    @property
    def _is_saved(self) -> bool:
        return self.draft.is_saved and self.draft.path.exists()

    @property
    def _has_unsaved_work(self) -> bool:
        return not self._is_saved and (self.draft.path.exists() or bool(self._earlier))

    def body(self) -> ComposeResult:
        with Horizontal(id="panes"):
            groups = SafeOptionList(id="groups")
            groups.can_focus = False
            yield groups
            yield SettingsList()
            yield VerticalScroll(Static(), id="changes", can_focus=False)
        yield Static(id="about")
        yield DraftStatus()

    def on_mount(self) -> None:
        self._show()
        self.set_interval(0.5, self._follow_the_file)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        possible: dict[str, object] = {
            "problem": self._problems,
            "play": self._play,
            "broken": self._verdict and self._verdict.broken,
            "undo": self._earlier,
        }
        possible["points"] = not self._rules.is_cash
        return bool(possible.get(action, True))

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_list is self._list:
            self._show_about()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_list is self._list:
            self.action_edit()
        else:
            self._list.go_to_group(self._groups[event.option_index])

    def action_find(self) -> None:
        found = [
            SystemCommand(key, setting.description, partial(self._list.go_to, key))
            for key, setting in self._settings.items()
        ]
        self.ask(CommandDialog(found, "Settings"), lambda command: command.callback())

    def action_group(self, by: int) -> None:
        here = self._groups.index(group_of(self._list.key))
        self._list.go_to_group(self._groups[(here + by) % len(self._groups)])

    def action_problem(self) -> None:
        keys = list(self._settings)
        after = keys.index(self._list.key) + 1
        faulty = (key for key in keys[after:] + keys[:after] if self._problem_with(key))
        self._list.go_to(next(faulty, self._list.key))

    def action_step(self, by: int) -> None:
        key = self._list.key
        if (value := stepped(self._rules, key, by)) is not None:
            with suppress(BadFile):  # it is at the end of its range
                self._change(key, value)

    def action_original(self) -> None:
        self._change(self._list.key, self.draft.inherited[self._list.key])

    def action_undo(self) -> None:
        self.draft = self.draft.with_text(self._earlier.pop())
        self._show()

    def action_edit(self) -> None:
        if not self.is_active:
            return
        setting = self._settings[self._list.key]
        key, spec = setting.key, SPECS[setting.key]
        if spec.kind == "switch":
            self.action_step(1)
        elif key == "own_games":
            self.app.push_screen(OwnGamesScreen(self.draft, self._take))
        elif spec.kind in ("rows", "keyed"):
            self.app.push_screen(GridScreen(self.draft, key, self._take))
        elif spec.kind == "choice":
            choices = [Choice(word, word) for word in spec.words]
            menu = ChoiceDialog(title_of(key), choices, spec.description, setting.value)
            self.ask(menu, partial(self._change, key))
        else:
            among = f" Choose among {', '.join(self._rules.known_games)}." if key == "games" else ""
            dialog = ValueDialog(
                title_of(key),
                spec.description + among,
                self.draft,
                lambda typed: self.draft.trying(key, typed_value(spec, typed)),
                "" if setting.value in (None, "", []) else setting.text,
            )
            self.ask(dialog, self._take)

    def action_points(self) -> None:
        self.app.push_screen(PointsDialog(self._rules))

    def action_file(self) -> None:
        self.app.push_screen(MessageDialog(self.draft.path.name, _file_contents(self.draft)))

    def action_save(self) -> None:
        self._save_then(lambda: None)

    def action_play(self) -> None:
        rules, original = self.draft.check().rules, self.draft.extends
        before = self._played
        if not before or not changed_keys(before, rules):
            before = load_ruleset(original) if original else rules

        def found(shown: Showing) -> None:
            if self.is_active and self._play:
                self._played = rules
                self._play(shown)

        search = partial(hand_to_show, self.draft.path, before, self._edited[::-1])
        self._save_then(lambda: self.start_job(search, found))

    def action_broken(self) -> None:
        if self._verdict and self._verdict.broken:
            self.app.push_screen(BrokenTestsScreen(self._verdict.broken))

    def action_measure(self) -> None:
        self.draft.check()
        draft = self.draft
        self._save_then(lambda: self.app.push_screen(measure_screen(draft.path, draft.extends)))

    def action_back(self) -> None:
        if self._has_unsaved_work:
            question = ConfirmDialog("Save your changes?", f"They go to {self.draft.path.name}.")
            self.ask(question, lambda save: self._save_then(self.close) if save else self.close())
        else:
            self.close()

    def before_quit(self) -> None:
        if self._has_unsaved_work and self.is_attached:
            self.draft.save_or_set_aside()

    def _save_then(self, then: Callable[[], object], *, overwrite: bool = False) -> None:
        try:
            self.draft.save(overwrite=overwrite)
        except ChangedOnDisk as error:
            dialog = ConfirmDialog(error.title, f"{error.message} Save over it?")
            self.confirm(dialog, partial(self._save_then, then, overwrite=True))
        else:
            self._show()
            then()

    def _follow_the_file(self) -> None:
        """Take up what another editor saves, unless that would lose work here."""
        self._show_whether_saved()
        with suppress(HoldemError):  # it may be half-typed there
            if self.is_active and self.draft.is_saved and self.draft.is_changed_on_disk():
                self._take(Draft.open(self.draft.path))

    def _change(self, key: str, value: object) -> None:
        self._take(self.draft.trying(key, value))

    def _take(self, draft: Draft) -> None:
        if draft.text != self.draft.text:
            self._earlier.append(self.draft.text)
            self._edited += changed_keys(self._rules, draft.ruleset())
            self.draft = draft
            self._show()

    def _read(self) -> None:
        self._rules, self._problems = self.draft.ruleset(), self.draft.problems()
        self._settings = {
            setting.key: setting
            for setting in settings_of(self._rules)
            if setting.applies or self._problem_with(setting.key)
        }

    def _problem_with(self, key: str) -> Problem | None:
        place = key_path(key)
        return next((p for p in self._problems if p.loc and overlaps(p.loc, place)), None)

    def _test(self) -> None:
        if self._testing:
            self._testing.cancel()
        self._verdict = None
        if not self._problems:
            loaded = self.draft.check()
            self._testing = self.start_job(lambda _: verdict_on(loaded), self._tested)

    def _tested(self, verdict: Verdict) -> None:
        self._verdict = verdict
        self._show_about()
        self.refresh_bindings()

    def _show(self) -> None:
        self._read()
        self._test()
        self.title = f"Workshop: {self._rules.name}"
        self._show_whether_saved()
        settings = list(self._settings.values())
        faulty = [key for key in self._settings if self._problem_with(key)]
        self._list.show(settings, faulty)
        marks = {group_of(key): " " for key in self._settings}
        marks |= {group_of(one.key): "*" for one in settings if one.origin == "changed"}
        marks |= {group_of(key): "!" for key in faulty}
        self._groups = list(marks)
        self.query_one("#groups", OptionList).set_options(
            Content.assemble((mark, "bold $error" if mark == "!" else "bold $accent"), group)
            for group, mark in marks.items()
        )
        self.query_one("#changes Static", Static).update(_changes_made(self.draft))
        self._show_about()
        self.refresh_bindings()

    def _show_whether_saved(self) -> None:
        self.sub_title = f"{self.draft.path.name}, {'saved' if self._is_saved else 'not saved'}"

    def _show_about(self) -> None:
        key = self._list.key
        self.query_one("#groups", OptionList).highlighted = self._groups.index(group_of(key))
        about = _about_setting(self._settings[key], self.draft, self.app.size.width - 2)
        self.query_one("#about", Static).update(about)
        tested = self._verdict.words if self._verdict else ""
        fine = Content.assemble("These rules can be played.", tested)
        self.query_one(DraftStatus).show(self._problems, self._problem_with(key), fine)


def hand_to_show(path: Path, before: Ruleset, latest: Sequence[str], job: Job) -> Showing:
    """For a job: the driver is slow to import, and the search may take a second."""
    from holdem_tui.sandbox.showing import showing

    return showing(Situation(ruleset=str(path)), before, load_ruleset(path), latest)


def measure_screen(ruleset: Path, original: Path | None) -> Screen[Any]:
    """Compares a ruleset with the one that it extends. The screen is slow to import."""
    from holdem_tui.tui.screens.measure.experiment import MeasureScreen

    return MeasureScreen(*(load_ruleset(path) for path in (original, ruleset) if path))


def copy_dialog(original: Path, overrides: tuple[str, ...] = ()) -> PromptDialog[Draft]:
    """Asks for a name, and gives an unsaved copy of the ruleset."""
    return PromptDialog(
        f"Copy {original.stem}",
        "Your copy holds only what you change. What shall it be called?",
        lambda name: Draft.copy_of(original, name, overrides),
        spare_name(f"my-{original.stem.removeprefix('my-')}", ruleset_files()),
    )


def _about_setting(setting: Setting, draft: Draft, width: int) -> Content:
    key = setting.key
    facts = [f"rule {', '.join(setting.rulings)}"] if setting.rulings else []
    if draft.extends and setting.value != draft.inherited[key]:
        facts.append(f"{draft.extends.stem} has {value_text(key, draft.inherited[key])}")
    heading = Content.assemble((key, "bold"), ("".join(f"  |  {fact}" for fact in facts), "dim"))
    return Content.assemble(
        heading.truncate(max(width, 1), ellipsis=True),
        f"\n{setting.description}",
        (f" It does nothing {setting.idle}." if setting.idle else "", "$warning"),
    )


def _changes_made(draft: Draft) -> Content:
    original = draft.extends.stem if draft.extends else "the defaults"
    lines = [Content.styled(f"Changes from {original}", "bold $primary")]
    for key, before, after in draft.changes():
        now = (after, "bold $accent")
        lines.append(Content.assemble(f"\n{key}\n  ", (f"{before} -> ", "dim"), now))
    return Content("\n").join(lines)


def _file_contents(draft: Draft) -> Content:
    lines = draft.text.expandtabs().splitlines()
    styled = (Content.styled(line, _LINE_STYLES.get(line[:1], "")) for line in lines)
    return Content("\n").join([Content.styled(f"{draft.path}\n", "bold"), *styled])
