"""Play a saved cash game of all seven games through the app, and print its size after each hand.

It runs in a process of its own, which holds nothing but the game. The player checks or folds.
"""

import json
import sys

import psutil

from holdem_tui import load_ruleset
from holdem_tui.play.events import Event, Turn
from holdem_tui.play.start import new_session
from holdem_tui.poker.events import HandEnded
from holdem_tui.saves.opening import create_save
from holdem_tui.tui.app import HoldemApp
from holdem_tui.tui.screens.game import GameMode
from holdem_tui.tui.screens.table import TableScreen

# No-limit, so that the hold'em opponents' tables are loaded too; deep, so that nobody must rebuy.
SETTINGS = [
    "games=holdem,omaha,omaha8,stud,stud8,razz,high-chicago",
    "game_choice=rotation",
    "stakes.buy_in=20000",
]
SETTINGS += ["stakes.ante=1", "stakes.bring_in=1"]
megabytes: list[float] = []


class Unattended(GameMode):
    def turn_began(self, turn: Turn) -> None:
        self.host.call_later(self._act_at_once, turn)

    def _act_at_once(self, turn: Turn) -> None:
        assert turn.view.legal is not None
        self.view.controls.end_turn()
        self.runner.submit(turn.view.legal.check_or_fold())

    def event_shown(self, event: Event) -> None:
        if isinstance(event, HandEnded):
            megabytes.append(psutil.Process().memory_info().rss / 1e6)

    def game_over(self) -> None:
        self.host.app.exit()


def main() -> None:
    rules = load_ruleset("no-limit-cash", SETTINGS)
    session = new_session(rules, person="You", seed=1, hands=int(sys.argv[1]))
    with create_save(session):
        app = HoldemApp(lambda: TableScreen(Unattended(session), "instant"))
        app.run(headless=True, size=(120, 40))
    print(json.dumps(megabytes))


if __name__ == "__main__":
    main()
