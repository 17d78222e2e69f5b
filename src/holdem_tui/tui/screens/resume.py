"""The screen on which a save goes on."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from textual.screen import Screen

from holdem_tui.saves.catalogue import DESK, read_summary
from holdem_tui.saves.folder import find_save
from holdem_tui.saves.open_file import OpenFile
from holdem_tui.saves.opening import open_save
from holdem_tui.saves.save import Save

Start = Callable[[], Screen[Any]]


def screen_for(save: Save, pace: str | None = None) -> Screen[Any]:
    """The screen closes the save when it closes. Each kind imports only what it needs."""
    if save.season is not None:
        from holdem_tui.tui.screens.season.screen import SeasonScreen

        return SeasonScreen(save, pace)
    from holdem_tui.tui.screens.game import SavedGameMode
    from holdem_tui.tui.screens.table import TableScreen

    return TableScreen(SavedGameMode(save), pace)


def resumed(
    name: str, field: Sequence[str] = (), pace: str | None = None
) -> tuple[OpenFile, Start]:
    """A save of any kind, opened, and what makes its screen."""
    if read_summary(find_save(name)).kind == DESK:
        from holdem_tui.saves.desk_nights import open_desk
        from holdem_tui.tui.screens.desk.screen import DeskScreen

        night = open_desk(name)
        return night, partial(DeskScreen, night)
    save = open_save(name, field)
    return save, partial(screen_for, save, pace)


def screen_of(name: str) -> Screen[Any]:
    return resumed(name)[1]()
