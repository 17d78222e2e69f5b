"""The table for a single night or a cash game that has a save of its own."""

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

    def on_unmount(self) -> None:
        self.before_quit()
        self.save.close()
