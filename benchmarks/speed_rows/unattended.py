"""A saved game at the table, with a script in the person's seat."""

from holdem_tui.play.events import Turn
from holdem_tui.poker.actions import FOLD, Action
from holdem_tui.poker.view import View
from holdem_tui.tui.screens.game import SavedGameMode

# In big blinds: enough to see most hands out, and never to rebuy.
_MOST_CALLED = 8
_LOOK_AGAIN = 0.1


class Unattended(SavedGameMode):
    def move(self, view: View) -> Action:
        is_cheap = view.legal.to_call <= _MOST_CALLED * view.big_blind
        return view.legal.check_or_call() if is_cheap else FOLD

    def waits_for_the_coach(self) -> bool:
        """Whether to think until the coach has nothing left to do, or to act at once."""
        return False

    def turn_began(self, turn: Turn) -> None:
        self.host.call_later(self._act, turn)

    def _act(self, turn: Turn) -> None:
        if self.waits_for_the_coach() and self.host._coaching.is_working:
            self.host.set_timer(_LOOK_AGAIN, lambda: self._act(turn))
        else:
            self.view.controls.end_turn()
            self.runner.submit(self.move(turn.view))

    def game_over(self) -> None:
        self.host.app.exit()
