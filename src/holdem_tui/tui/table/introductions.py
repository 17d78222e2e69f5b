"""Three lines under the felt, for the first hand that the person is ever dealt of a game."""

from textual.content import Content

from holdem_tui.coach.progress.games import meet_game
from holdem_tui.errors import HoldemError
from holdem_tui.history.table_state import TableState
from holdem_tui.learn.introduction import introduction
from holdem_tui.tui.shell.base import BaseScreen
from holdem_tui.tui.table.schedule import say_not_kept
from holdem_tui.tui.table.view import TableView


class Introductions:
    def __init__(self, host: BaseScreen[None], view: TableView) -> None:
        self._host, self._view = host, view
        self._met: set[str] = set()
        # On a small terminal they take the log's place.
        self.is_showing = False

    def hand_began(self, table: TableState) -> None:
        self.is_showing = self._is_new(table)
        lines = introduction(table.game).items() if self.is_showing else ()
        parts = (Content.assemble((f"{label}: ", "bold $accent"), text) for label, text in lines)
        self._view.set_caption(Content("\n").join(parts))

    def _is_new(self, table: TableState) -> bool:
        if table.viewer not in table.setup.stacks or table.game.name in self._met:
            return False
        self._met.add(table.game.name)
        try:
            return meet_game(table.game.name)
        except HoldemError as error:
            say_not_kept(self._host, error)
            return True
