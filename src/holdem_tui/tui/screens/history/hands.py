"""The hands of a logbook, with filters."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import partial
from typing import Any

from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal

from holdem_tui.exports import write_export
from holdem_tui.history.filters import KILL_POTS, KINDS, Filter
from holdem_tui.history.formats.phh.write import phh_entry
from holdem_tui.history.frames import remarks
from holdem_tui.history.logbook import Logbook
from holdem_tui.history.narration.narrator import narrate
from holdem_tui.saves.logbooks import logbook_of_save
from holdem_tui.tui.screens.history.hand_list import HandList
from holdem_tui.tui.screens.history.replay import ReplayScreen
from holdem_tui.tui.screens.history.review import ReviewScreen
from holdem_tui.tui.screens.history.statistics import StatisticsScreen, playable
from holdem_tui.tui.shell.dialogs import Choice, ChoiceDialog, MessageDialog, PromptDialog
from holdem_tui.tui.shell.jobs import Job
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.table.log import TableLog

_SEARCH_HELP = (
    "Players who were in the pot, a game, or cards held. Every word must fit: "
    "Ada, razz, AK, QQ, AhKd. Leave it empty to clear the search."
)


class HandListScreen(Page[None]):
    AUTO_FOCUS = "HandList"
    HELP = """
A line a hand, in order of play; w2 82 is hand 82 of a season's second week. Enter, or a second \
click, steps through one.

The arrows, page up, page down, home and end move through the list. A filter and a search apply \
together, until esc clears them. A review or an export takes the hands that are listed.

Of your own games, you are shown only the cards that you saw at the table. Hands that \
were played for you are left out.
"""
    DEFAULT_CSS = """
    HandListScreen HandList { width: 1fr; height: 1fr; }
    HandListScreen TableLog { display: none; width: 32%; }
    HandListScreen.-wide TableLog { display: block; }
    """
    BINDINGS = [
        Binding("enter", "open", "open", tooltip="Step through this hand"),
        Binding("f", "filter", "filter", tooltip="List only some kinds of hand"),
        Binding("slash", "search", "search", tooltip="Search for a player, a game or cards"),
        Binding("s", "statistics", "stats", tooltip="Everyone's habits and results"),
        Binding("r", "review", "review", tooltip="Review your play in the listed hands"),
        Binding("e", "export", "export", tooltip="Export the listed hands as PHH"),
    ]

    def __init__(self, logbook: Logbook) -> None:
        super().__init__()
        self.title = f"Hands: {logbook.title}"
        self._logbook, self._filter = logbook, Filter()
        self._list, self._story = HandList(logbook, self._show_hand, self.action_open), TableLog([])
        # One's own history opens at the latest hand, and a file at its first.
        self._list.cursor = logbook.size - 1 if logbook.rules else 0
        self._searching: Job | None = None

    def body(self) -> ComposeResult:
        yield Horizontal(self._list, self._story)

    def on_mount(self) -> None:
        self._show_hand()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "review" or self._logbook.viewer is not None

    def show_logbook(self, logbook: Logbook) -> None:
        """The same hands, as someone else saw them or with other prizes."""
        self._logbook = logbook
        self._list.read_from(logbook)
        self._apply(
            self._filter if logbook.viewer or not self._filter.kind.is_personal else Filter()
        )
        self.refresh_bindings()

    def _show_hand(self) -> None:
        hands, hand = self._list, self._list.current
        if self._searching is None:
            place = f"{hands.cursor + 1:,} of {len(hands.places):,}" if hand else "none"
            self.sub_title = place if self._filter == Filter() else f"{self._filter}: {place}"
        record = hand and hand.record
        self._story.lines = narrate(record.events, self._logbook.viewer) if record else []
        self._story.lines += remarks(hand) if hand else []
        # The story opens at its start.
        self._story.scroll_back(10 * len(self._story.lines))

    def action_open(self) -> None:
        hands, hand = self._list, self._list.current
        if hand is None or self.app.screen is not self:
            return
        if hand.record is None:
            self.app.push_screen(MessageDialog(f"Hand {hand.label} cannot be played", hand.problem))
            return
        replay = ReplayScreen(self._logbook, hands.cursor, places=hands.places)
        self.app.push_screen(replay, lambda _: hands.show(hands.places, replay.place))

    def action_filter(self) -> None:
        logbook = self._logbook
        kinds = [kind for kind in KINDS if logbook.viewer or not kind.is_personal]
        if logbook.rules and not logbook.rules.is_cash:
            kinds.remove(KILL_POTS)
        choices = [Choice(kind, kind.label) for kind in kinds]
        dialog = ChoiceDialog("Filter", choices, current=self._filter.kind)
        self.ask(dialog, lambda kind: self._apply(self._filter._replace(kind=kind)))

    def action_search(self) -> None:
        dialog = PromptDialog("Search", _SEARCH_HELP, str.strip, self._filter.words)
        self.ask(dialog, lambda words: self._apply(self._filter._replace(words=words)))

    def action_back(self) -> None:
        if self._filter == Filter():
            self.close()
        else:
            self._apply(Filter())

    def action_statistics(self) -> None:
        self.app.push_screen(StatisticsScreen(self._logbook))

    def action_review(self) -> None:
        logbook, listed = self._logbook, set(self._list.places)
        hands = (hand for place, hand in enumerate(logbook.hands()) if place in listed)
        self.app.push_screen(ReviewScreen(hands, logbook.viewer or "", logbook.rules))

    def action_export(self) -> None:
        logbook, listed = self._logbook, set(self._list.places)

        def write(job: Job) -> str:
            hands = (record for place, record in playable(logbook, job) if place in listed)
            records = (record.seen_by(logbook.viewer) for record in hands)
            entries = [phh_entry(record, number) for number, record in enumerate(records, 1)]
            path = write_export(logbook.title, ".phhs", "".join(entries))
            left_out = len(listed) - len(entries)
            note = f"\n\nLeft out: {left_out:,} that cannot be played." * bool(left_out)
            what = "The hand is" if len(entries) == 1 else f"{len(entries):,} hands are"
            return f"{what} in\n{path}{note}"

        if listed:
            self.start_job(
                write, lambda told: self.app.push_screen(MessageDialog("Exported", told))
            )

    def _apply(self, wanted: Filter) -> None:
        if self._searching:
            self._searching.cancel()
        self._filter = wanted
        if wanted == Filter():
            self._found(range(self._logbook.size))
            return
        self._show_progress(0)
        work = partial(_search, self._logbook, wanted)
        self._searching = self.start_job(work, self._found, progress=self._show_progress)

    def _show_progress(self, done: int) -> None:
        self.sub_title = f"searching: {done:,} of {self._logbook.size:,}"

    def _found(self, places: Sequence[int]) -> None:
        hands, self._searching = self._list, None
        was = hands.places[hands.cursor] if hands.places else 0
        hands.show(places, bisect_left(places, was))


def _search(logbook: Logbook, wanted: Filter, job: Job) -> Sequence[int]:
    hands = playable(logbook, job, with_problems=True)
    return [place for place, record in hands if wanted.keeps(record, logbook.viewer)]


def hands_of_save(name: str) -> HandListScreen:
    """Every hand of the save called `name`."""
    return HandListScreen(logbook_of_save(name))


def open_history(app: App[Any], logbook: Logbook) -> None:
    """The replayer on the latest hand, with the list behind it."""
    hands = HandListScreen(logbook)
    app.push_screen(hands)
    hands.call_after_refresh(hands.action_open)
