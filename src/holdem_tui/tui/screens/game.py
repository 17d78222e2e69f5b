"""A whole game at the table, with its hand history, its review and its results."""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, takewhile

from holdem_tui.history.logbook import logged
from holdem_tui.history.record import HandRecord
from holdem_tui.saves.archive import Archive
from holdem_tui.saves.save import Save
from holdem_tui.tui.shell.dialogs import Choice, ChoiceDialog
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.table.mode import OpenDialog, TableMode

_HANDS_RECALLED = 200
_ONCE_OUT = [
    Choice("finish", "Finish at once", "Play out the night and see the results"),
    Choice("watch", "Watch", "Follow the rest from the rail"),
    Choice("review", "Review your play", "The decisions that cost you most"),
    Choice("leave", "Save and leave", "Come back for the result later"),
]


class GameMode(TableMode):
    """A tournament or a cash game. The screens that it opens are imported late, to start fast."""

    is_graded = True

    def hands_played(self) -> Iterable[HandRecord]:
        """The hands for the review, which reads them on another thread."""
        return list(self.view.playback.records)

    def review_screen(self) -> Page[None]:
        """The coach's review of `hands_played`."""
        from holdem_tui.tui.screens.history.review import ReviewScreen

        game = self.view.playback.game
        return ReviewScreen(map(logged, self.hands_played()), game.person or "", game.rules)

    def show_results(self, then: Callable[[], None]) -> None:
        """Open the results, and call `then` when they close."""
        playback = self.view.playback
        results = playback.game.results(playback, self.title, self.review_screen)
        self.host.app.push_screen(results, lambda _: then())

    def game_over(self) -> None:
        self.show_results(then=self.host.close)

    async def knocked_out(self, open_dialog: OpenDialog) -> None:
        title, text = self.view.playback.game.elimination(self.view.playback)
        while (reply := await open_dialog(ChoiceDialog(title, _ONCE_OUT, text))) == "review":
            await open_dialog(self.review_screen())
        if reply == "finish":
            self.action_finish()
        elif reply == "leave":
            # Nothing more is dealt: closing the screen cancels this wait.
            self.host.call_later(self.host.close)
            await asyncio.Future()

    def menu(self) -> list[Choice[str]]:
        game, items = self.view.playback.game, [Choice("", "Back to the table")]
        if game.is_onlooker:
            items.append(Choice("mode('finish')", "Finish at once", "Play out the night"))
        return [
            *items,
            *game.menu(),
            Choice("log", "Log", "Everything said so far"),
            Choice("rule_book", "Rule book", "The rules of this game"),
            Choice("app.settings", "Settings"),
            Choice("leave", "Save and leave" if self.session.store else "Leave"),
        ]

    def action_finish(self) -> None:
        """Play to the end of the game without showing the hands."""
        self.runner.is_finishing = True
        self.pacer.resume()
        self.view.show_halt("PLAYING OUT THE NIGHT", [])

    def action_hands(self) -> None:
        from holdem_tui.saves.logbooks import logbook_of_game
        from holdem_tui.tui.screens.history.hands import open_history

        open_history(self.host.app, logbook_of_game(self.session, list(self.view.playback.records)))


class SavedGameMode(GameMode):
    """A single night or a cash game that has a save of its own, which closes with the table."""

    has_table_talk = introduces_games = True

    def __init__(self, save: Save) -> None:
        assert save.session is not None
        self.save = save
        archive = Archive(save.name)
        numbers = archive.numbers(own=True)[-_HANDS_RECALLED:]
        earlier = archive.page(numbers[0], len(numbers), own=True) if numbers else []
        super().__init__(save.session, earlier_hands=[hand.record for hand in earlier])

    def closed(self) -> None:
        self.host.before_quit()
        self.save.close()

    def hands_played(self) -> Iterable[HandRecord]:
        return chain(self._archived_hands(), super().hands_played())

    def _archived_hands(self) -> Iterator[HandRecord]:
        """Those from before the hands that the playback still has."""
        records = self.view.playback.records
        first = records[0].setup.number if records else 0
        saved = (hand.record for hand in Archive(self.save.name).hands(own=True))
        yield from takewhile(lambda record: record.setup.number < first, saved)
