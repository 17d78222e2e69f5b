"""The table, for practice: nothing is kept, and one key deals another night."""

from textual.binding import Binding

from holdem_tui.history.logbook import logged
from holdem_tui.text import ordinal
from holdem_tui.tournament.payouts import finish_of
from holdem_tui.tournament.state import Night
from holdem_tui.tui.learn.review_screen import ReviewScreen
from holdem_tui.tui.table.screen import TableScreen
from holdem_tui.tui.table.spans import button


class PracticeTable(TableScreen):
    ASKS_WHEN_OUT = False
    BINDINGS = [
        # The footer has no room for these two.
        Binding("p", "pause", "pause", show=False),
        Binding("t", "tables", "tables and clock", show=False),
        Binding("n", "another", "another", tooltip="The same moment, from another night"),
        Binding("e", "review", show=False, description="review your decisions so far"),
    ]

    wants_another = False
    is_done = False

    def on_mount(self) -> None:
        # The night is under way, but there is nothing of it to catch up on.
        self.is_skipping = False

    def should_deal(self) -> bool:
        if self.playback.room.is_out:
            self.game_over()
        return not self.is_done

    def game_over(self) -> None:
        room = self.playback.room
        assert isinstance(room.state, Night) and room.person is not None
        place = finish_of(room.rules, room.state, room.person).place
        heading = "YOU WIN" if place == 1 else f"OUT IN {ordinal(place)} PLACE"
        keys = button("n", "Deal another") + button("e", "Review") + button("escape", "Leave")
        self.is_done, self.prompt.halt = True, (heading, keys)
        self.prompt.repaint()

    def action_another(self) -> None:
        self.wants_another = True
        self.close()

    def action_review(self) -> None:
        room = self.playback.room
        self.app.push_screen(
            ReviewScreen(map(logged, self.hands_played()), room.person or "", room.rules)
        )

    def action_back(self) -> None:
        if self.is_done:
            self.close()
        else:
            super().action_back()
