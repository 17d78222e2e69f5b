"""The table for a single night or a cash game that has a save of its own."""

from collections.abc import Iterable, Iterator
from itertools import chain, takewhile

from holdem_tui.history.record import HandRecord
from holdem_tui.saves.archive import Archive
from holdem_tui.saves.save import Save
from holdem_tui.tui.table.screen import TableScreen

_HANDS_RECALLED = 200


class SavedTable(TableScreen):
    """It closes the save when it closes."""

    def __init__(self, save: Save, pace: str | None = None) -> None:
        assert save.session is not None
        self.save = save
        archive = Archive(save.name)
        numbers = archive.numbers(own=True)[-_HANDS_RECALLED:]
        earlier = archive.page(numbers[0], len(numbers), own=True) if numbers else []
        super().__init__(save.session, pace=pace, records=[hand.record for hand in earlier])

    def hands_played(self) -> Iterable[HandRecord]:
        return chain(self._saved_hands(), super().hands_played())

    def _saved_hands(self) -> Iterator[HandRecord]:
        """Those from before the hands that the table still has."""
        first = self.playback.records[0].setup.number if self.playback.records else 0
        saved = (hand.record for hand in Archive(self.save.name).hands(own=True))
        yield from takewhile(lambda record: record.setup.number < first, saved)

    def on_unmount(self) -> None:
        self.before_quit()
        self.save.close()
