"""The workshop: the rulesets and saved situations, to edit, play, measure or delete."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from holdem_tui.errors import HoldemError
from holdem_tui.rules.editing.draft import Draft
from holdem_tui.rules.loading.finding import find_ruleset, is_shipped, ruleset_files
from holdem_tui.rules.loading.layers import file_layers
from holdem_tui.rules.loading.load import load_ruleset
from holdem_tui.sandbox.situation import Showing, Situation
from holdem_tui.sandbox.situation_file import load_situation, situation_files
from holdem_tui.text import listed, printable
from holdem_tui.tui.screens.editor.screen import (
    EditorScreen,
    copy_dialog,
    hand_to_show,
    measure_screen,
)
from holdem_tui.tui.screens.new_league import NewLeagueScreen
from holdem_tui.tui.screens.sandbox.situation import SituationScreen
from holdem_tui.tui.shell.dialogs import ConfirmDialog
from holdem_tui.tui.shell.page import Column, Page
from holdem_tui.tui.widgets.lists import LineList, section_heading

_NAME_WIDTH = 20


class WorkshopScreen(Page[None]):
    """Lists the shipped rulesets, and the user's own rulesets and situations."""

    TITLE = "Workshop"
    HELP = (
        "A shipped ruleset is never changed: editing one makes a copy. The sandbox is a game "
        "that follows the ruleset's file as you save it, and counts toward nothing. "
        "A situation is a moment of a sandbox game that you have saved."
    )
    AUTO_FOCUS = "OptionList"
    DEFAULT_CSS = """
    WorkshopScreen #lead { padding: 1 2; }
    WorkshopScreen OptionList { height: 1fr; padding: 0 1; }
    WorkshopScreen OptionList > .option-list--option-disabled { color: $primary; text-style: bold; }
    WorkshopScreen #about { height: 4; padding: 0 2; border-top: solid $panel; }
    """
    BINDINGS = [
        Binding("enter", "edit", "edit", priority=True, tooltip="Edit it, or a copy of it"),
        Binding("enter", "open", "open", priority=True, tooltip="Play the situation"),
        Binding("n", "new", "new league", tooltip="Write your own league's rules, from its sheet"),
        Binding("c", "copy", "copy", tooltip="Start a new ruleset from this one"),
        Binding("p", "play", "play", tooltip="Play it, from a hand that shows a change"),
        Binding("f", "start", "set up", tooltip="Set up any moment, such as the bubble"),
        Binding(
            "m", "measure", "measure", tooltip="Simulate it, against its original if it has one"
        ),
        Binding("b", "fit", "fit blinds", tooltip="Fit blinds to your players, chips and time"),
        Binding("d,delete", "delete", "delete", key_display="d"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._about: dict[str, str] = {}
        self._situations: set[Path] = set()

    @property
    def _path(self) -> Path:
        option = next((menu.highlighted_option for menu in self.query(OptionList)), None)
        return Path((option and option.id) or "")

    def body(self) -> ComposeResult:
        lead = (
            "Change a rule, play it with p, and measure it with m. Press n to write in your own "
            "league, or b to fit blinds to your chips and your evening."
        )
        yield Column(Static(lead, id="lead"), LineList(), Static(id="about"))

    def on_screen_resume(self) -> None:
        self._list()

    def _list(self, chosen: Path | None = None) -> None:
        files = list(ruleset_files().values())
        self._situations = set(situations := list(situation_files().values()))
        options: list[Option] = []
        for heading, paths, describe in (
            ("Your rulesets", [path for path in files if not is_shipped(path)], _ruleset_words),
            ("The houses", [path for path in files if is_shipped(path)], _ruleset_words),
            ("Your situations", situations, _situation_words),
        ):
            if paths:
                options += section_heading(heading, is_first=not options)
                options += [self._option(path, describe) for path in paths]
        menu, ids = self.query_one(OptionList), [option.id for option in options]
        here = ids.index(wanted) if (wanted := str(chosen or self._path)) in ids else 1
        menu.set_options(options)
        menu.highlighted = here

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("edit", "copy", "play", "start", "measure", "fit", "open"):
            return (action == "open") == (self._path in self._situations)
        return action != "delete" or not is_shipped(self._path)

    def on_option_list_option_highlighted(self) -> None:
        path = self._path
        where = "" if is_shipped(path) else printable(str(path))
        words = Content.assemble(self._about.get(str(path), ""), "\n", (where, "dim"))
        self.query_one("#about", Static).update(words)
        self.refresh_bindings()

    def on_option_list_option_selected(self) -> None:
        (self.action_open if self._path in self._situations else self.action_edit)()

    def action_edit(self) -> None:
        if is_shipped(self._path):
            self.action_copy()
        else:
            self._edit(Draft.open(self._path))

    def action_new(self) -> None:
        self.ask(NewLeagueScreen(), self._list)

    def action_copy(self) -> None:
        self.ask(copy_dialog(self._path), self._edit)

    def action_play(self) -> None:
        def found(shown: Showing) -> None:
            if self.is_active:
                self._play(shown)

        path = self._path
        *parents, _ = file_layers(path)
        if is_shipped(path) or not parents or not parents[-1].path:
            self._open(Situation(ruleset=str(path)))
        else:
            self.start_job(partial(hand_to_show, path, load_ruleset(parents[-1].path), ()), found)

    def action_start(self) -> None:
        self.ask(SituationScreen(Situation(ruleset=str(self._path))), self._open)

    def action_open(self) -> None:
        self._open(load_situation(self._path))

    def action_measure(self) -> None:
        *parents, _ = file_layers(self._path)
        self.app.push_screen(measure_screen(self._path, parents[-1].path if parents else None))

    def action_fit(self) -> None:
        # The simulator is slow to import.
        from holdem_tui.tui.screens.fit import FitScreen

        self.ask(FitScreen(self._path), self._list)

    def action_delete(self) -> None:
        path = self._path
        text = f"{printable(str(path))} will go for good. No saved game needs it."
        if names := list(_dependents(path)):
            text += f"\n\nWithout it, {printable(listed(names))} will not load."
        dialog = ConfirmDialog(f"Delete {printable(path.stem)}?", text)
        self.confirm(dialog, lambda: self._delete(path))

    def _delete(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise HoldemError(f"{path}: {error.strerror}.", title="Cannot delete it") from None
        self._list()

    def _open(self, situation: Situation) -> None:
        self._play(Showing(situation))

    def _play(self, shown: Showing) -> None:
        # The table is slow to import.
        from holdem_tui.tui.screens.sandbox.mode import sandbox_table

        self.app.push_screen(sandbox_table(shown, self.holdem.settings.name))

    def _edit(self, draft: Draft) -> None:
        self.app.push_screen(EditorScreen(draft, self._play))

    def _option(self, path: Path, describe: Callable[[Path], str]) -> Option:
        try:
            words = describe(path)
        except HoldemError as error:
            words = f"BROKEN: {error.message.splitlines()[0]}"
        self._about[str(path)] = words
        name = Content.styled(printable(path.stem), "bold")
        name = name.truncate(_NAME_WIDTH, ellipsis=True, pad=True)
        return Option(Content.assemble("   ", name, " ", words), str(path))


def _ruleset_words(path: Path) -> str:
    rules = load_ruleset(path)
    changed = [key for key in rules.changed_settings if key != "name"]
    if not changed or "description" in changed:
        return rules.description or rules.name
    return f"Changes {', '.join(changed)}."


def _situation_words(path: Path) -> str:
    situation = load_situation(path)
    players = f"{len(situation.seats)} players" if situation.seats else "from the start"
    words = situation.title or printable(f"{Path(situation.ruleset).stem}, {players}")
    return f"A test: {words}" if situation.is_test else words


def _dependents(path: Path) -> Iterator[str]:
    def rests_on_it(ruleset: str | Path) -> bool:
        return any(layer.path == path.resolve() for layer in file_layers(find_ruleset(ruleset)))

    # A file that is broken already has nothing to lose.
    for name, other in ruleset_files().items():
        with suppress(HoldemError):
            final = load_ruleset(other).season.championship
            if other != path and (rests_on_it(other) or (final and rests_on_it(final))):
                yield name
    for name, other in situation_files().items():
        with suppress(HoldemError):
            if rests_on_it(load_situation(other).ruleset):
                yield f"{name} (a situation)"
