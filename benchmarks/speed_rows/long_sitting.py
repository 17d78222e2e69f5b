"""Play a saved cash game of seven games through the app, with the coach on, and print its size.

It runs in a process of its own, which holds nothing but the game. Full advice takes seconds, so the
player mostly queues check-or-fold, while the coach grades what it can. In some hands they act just
after their turn begins, which starts the advice and stops it. Now and then they call on to a later
round, and wait there for the final advice and for one more hand's grades.
"""

import json
import sys

import psutil

from holdem_tui import Action, load_ruleset
from holdem_tui.coach.progress.store import transaction
from holdem_tui.play.events import Event, Turn
from holdem_tui.play.start import new_session
from holdem_tui.poker.events import HandEnded
from holdem_tui.poker.view import View
from holdem_tui.saves.opening import create_save
from holdem_tui.tui.app import HoldemApp
from holdem_tui.tui.screens.table import TableScreen
from holdem_tui.tui.shell.memory import share_one_heap
from holdem_tui.tui.shell.pauses import shorten_pauses
from holdem_tui.tui.shell.settings import Settings
from speed_rows.unattended import Unattended

# No-limit, so that the hold'em opponents' tables are loaded too; deep, so that nobody must rebuy.
SETTINGS = [
    "games=holdem,omaha,omaha8,stud,stud8,razz,high-chicago",
    "game_choice=rotation",
    "stakes.buy_in=20000",
]
SETTINGS += ["stakes.ante=1", "stakes.bring_in=1"]
# The player waits once in so many hands, in each of the first so many rounds by turns. The number
# of hands is prime, so that each game has its share.
PATIENT_EVERY, ROUNDS = 199, 4
UNQUEUED_EVERY = 10


def hands_graded() -> int:
    with transaction() as database:
        return database.execute("SELECT count(*) FROM entries WHERE kind = 'marked'").fetchone()[0]


class Sitter(Unattended):
    def opened(self) -> None:
        self.megabytes: list[float] = []
        self.advised = 0
        # While the player waits: how many hands were graded when the turn began.
        self._graded: int | None = None

    @property
    def _is_patient(self) -> bool:
        return len(self.megabytes) >= self.advised * PATIENT_EVERY + 1

    async def before_turn(self, turn: Turn) -> None:
        if len(self.megabytes) % UNQUEUED_EVERY and not self._is_patient:
            self.view.controls.queued = "x"

    def turn_began(self, turn: Turn) -> None:
        self._graded = None
        if self._is_patient and turn.view.round > self.advised % ROUNDS:
            self.advised += 1
            self._graded = hands_graded()
        super().turn_began(turn)

    def waits_for_the_coach(self) -> bool:
        return self._graded is not None and self._graded == hands_graded()

    def move(self, view: View) -> Action:
        return super().move(view) if self._is_patient else view.legal.check_or_fold()

    def event_shown(self, event: Event) -> None:
        if isinstance(event, HandEnded):
            self.megabytes.append(psutil.Process().memory_info().rss / 1e6)
            self.pacer.skip()


def main() -> None:
    rules = load_ruleset("no-limit-cash", SETTINGS)
    sitter = Sitter(create_save(new_session(rules, person="You", seed=1, hands=int(sys.argv[1]))))
    shorten_pauses()
    share_one_heap()
    app = HoldemApp(lambda: TableScreen(sitter, "instant"), Settings(coach=True))
    app.run(headless=True, size=(120, 40))
    counts = {"advised": sitter.advised, "graded": hands_graded()}
    print(json.dumps({"megabytes": sitter.megabytes, **counts}))


if __name__ == "__main__":
    main()
