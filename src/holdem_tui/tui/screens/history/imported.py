"""Hands from a file: reading them, asking which player is you, and a tournament's prizes."""

from functools import partial
from pathlib import Path
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import ProgressBar

from holdem_tui.ai.model.interruption import stop_if_interrupted
from holdem_tui.errors import HoldemError
from holdem_tui.history.hand_files import FORMATS, is_folder
from holdem_tui.history.imported import ImportedHands, PrizeList, prizes_from
from holdem_tui.paths import typed_path
from holdem_tui.text import clipped, printable
from holdem_tui.tui.screens.history.hands import HandListScreen
from holdem_tui.tui.screens.history.picker import FileDialog
from holdem_tui.tui.shell.base import BaseScreen
from holdem_tui.tui.shell.dialogs import Choice, ChoiceDialog, Dialog, MessageDialog, PromptDialog
from holdem_tui.tui.shell.jobs import Job

_MOST_NAMES_OFFERED = 50
_MOST_LEFT_OUT_LISTED = 20
_WHO = "Your own hands are listed with your cards and your result, and can be reviewed."
_PRIZES = (
    "From first place down, such as 50, 30, 20. The review then weighs each decision by the "
    "prizes, and not by chips. Leave it empty for none."
)
_WHERE = (
    "Prizes can be weighed only when every stack in the tournament is known, which is once one "
    "table is left."
)


class ImportedListScreen(HandListScreen):
    HELP = """
A line a hand, in order of play, and each hand once. Enter, or a second click, steps through one. \
A hand marked ! could not be played to the file's result: it is shown as far as it goes, and \
left out of the statistics.

A filter and a search apply together, until esc clears them. A review or an export takes the \
hands that are listed.

For a tournament, give the prizes with t while one of its hands is highlighted.
"""
    BINDINGS = [
        Binding("y", "who", "you", tooltip="Say which player is you"),
        Binding("t", "prizes", "prizes", tooltip="Give this tournament's prizes"),
        # The footer has no room for these too.
        Binding("slash", "search", "Search for a player, a game or cards", show=False),
        Binding("e", "export", "Export the listed hands as PHH", show=False),
    ]

    def __init__(self, hands: ImportedHands, viewer: str | None) -> None:
        super().__init__(hands.logbook(viewer))
        self._hands, self._prizes = hands, list[PrizeList]()

    def on_mount(self) -> None:
        if self._logbook.viewer is None and self._hands.is_from_site:
            self.ask(_who_dialog(self._hands, None), self._start_as)
        elif not self._hands.left_out:
            self._open_if_single()
        if left_out := self._hands.left_out:
            more = [f"And {n:,} more."] if (n := len(left_out) - _MOST_LEFT_OUT_LISTED) > 0 else []
            text = "\n".join(left_out[:_MOST_LEFT_OUT_LISTED] + more)
            self.app.push_screen(MessageDialog("Left out", text))

    def _start_as(self, name: str) -> None:
        self._seen_by(name)
        self._open_if_single()

    def _open_if_single(self) -> None:
        if self._hands.size == 1:
            self.call_after_refresh(self.action_open)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "prizes":
            hand = self._list.current
            return bool(hand and hand.record and not hand.record.setup.cash)
        return action == "review" or super().check_action(action, parameters)

    def _show_hand(self) -> None:
        super()._show_hand()
        hand = self._list.current
        if not self._searching and hand and hand.record and (prizes := hand.record.setup.prizes):
            paid = "/".join(f"{prize / 100:,g}" for prize in prizes.money if prize)
            self.sub_title = f"prizes {clipped(paid, 24)}; {self.sub_title}"
        self.refresh_bindings()

    def action_who(self) -> None:
        self.ask(_who_dialog(self._hands, self._logbook.viewer), self._seen_by)

    def action_review(self) -> None:
        if self._logbook.viewer:
            super().action_review()
        else:
            self.ask(_who_dialog(self._hands, None), self._review_for)

    def _review_for(self, name: str) -> None:
        if name:
            self._seen_by(name)
            self.action_review()

    def _seen_by(self, name: str) -> None:
        self.show_logbook(self._hands.logbook(name or None, self._prizes))

    def action_prizes(self) -> None:
        def parse(text: str) -> tuple[int, ...]:
            return prizes_from(text) if text.strip() else ()

        place = self._list.places[self._list.cursor]
        self.ask(PromptDialog("Prizes", _PRIZES, parse), partial(self._ask_where, place))

    def _ask_where(self, place: int, money: tuple[int, ...]) -> None:
        (entry,) = self._hands.entries(place, place + 1)
        choices = [
            Choice(PrizeList(money, 0, entry.tournament), "It had one table throughout"),
            Choice(
                PrizeList(money, place, entry.tournament),
                f"The final table starts with hand {entry.label}",
            ),
        ]
        if money:
            self.ask(ChoiceDialog("Prizes", choices, _WHERE), self._set_prizes)
        else:
            self._set_prizes(choices[0].value)

    def _set_prizes(self, prizes: PrizeList) -> None:
        self._prizes = [each for each in self._prizes if each.tournament != prizes.tournament]
        self._prizes += [prizes] if prizes.money else []
        self._seen_by(self._logbook.viewer or "")


def _who_dialog(hands: ImportedHands, current: str | None) -> ChoiceDialog[str]:
    """It gives an empty name for nobody."""
    names = hands.players[:_MOST_NAMES_OFFERED]
    choices = [*(Choice(name, name) for name in names), Choice("", "None of them")]
    return ChoiceDialog("Which player is you?", choices, _WHO, current)


class ReadingDialog(Dialog[ImportedHands | HoldemError]):
    DEFAULT_CSS = "ReadingDialog ProgressBar, ReadingDialog Bar { width: 1fr; }"
    BINDINGS = [Binding("escape", "back", "stop")]

    def __init__(self, path: Path) -> None:
        super().__init__(f"Reading {clipped(printable(path.name), 50)}")
        self._path, self._bar = path, ProgressBar(show_eta=False)

    def body(self) -> ComposeResult:
        yield self._bar

    def on_mount(self) -> None:
        self.start_job(self._read, self._finish, progress=self._show_progress)

    def _read(self, job: Job) -> ImportedHands | HoldemError:
        def report(done: int, total: int) -> None:
            stop_if_interrupted()
            job.report((done, total))

        try:
            hands = ImportedHands(self._path, report)
        except HoldemError as error:
            return error
        # The search for names is slow too, and is kept.
        _ = hands.players
        return hands

    def _show_progress(self, sizes: tuple[int, int]) -> None:
        self._bar.update(progress=sizes[0], total=sizes[1] or 1)

    def _finish(self, outcome: ImportedHands | HoldemError) -> None:
        if self.app.screen is self:
            self.close(outcome)
        else:
            # The command palette is over it, so it cannot close yet.
            self.set_timer(0.1, partial(self._finish, outcome))


# Where the picker last found something, for as long as the app runs.
_last_folder: list[Path] = []


def open_a_file(host: BaseScreen[Any]) -> None:
    """The picker, and then the hands."""

    def read(path: Path) -> None:
        _last_folder[:] = [path.parent]
        host.ask(ReadingDialog(path), show)

    def show(outcome: ImportedHands | HoldemError) -> None:
        if isinstance(outcome, HoldemError):
            host.holdem.show_error(outcome)
        else:
            host.app.push_screen(ImportedListScreen(outcome, outcome.own_name))

    home = typed_path("~")
    start = next(filter(is_folder, [*_last_folder, home / "Downloads", home]), Path())
    host.ask(FileDialog("Open hands", f"From {FORMATS}.", start, takes_folder=True), read)
