"""Play a saved cash game in a terminal, so that one kind of slow work is nearly always running.

    busy_table.py WORK RULESET LOG

Each spell of that work is added to LOG, as the times when it began and ended. The game is imported
only once the app is running, as it is for a person who comes from the home screen.
"""

import sys
import time
from functools import wraps
from pathlib import Path

from holdem_tui.tui.app import run_app
from holdem_tui.tui.shell.settings import Settings, save_settings

SETTINGS = {"no-limit-cash": ["table_size=10", "stakes.buy_in=1000"], "kill-pot": []}


def log_spells(owner: type, method: str, log: Path) -> None:
    work = getattr(owner, method)

    @wraps(work)
    def logged(*arguments):
        began = time.monotonic()
        try:
            return work(*arguments)
        finally:
            with log.open("a") as file:
                print(began, time.monotonic(), file=file)

    setattr(owner, method, logged)


def table(work: str, ruleset: str, log: Path):
    from holdem_tui import load_ruleset
    from holdem_tui.ai.holdem.solved import SolvedStreet
    from holdem_tui.play.start import new_session
    from holdem_tui.saves.opening import create_save
    from holdem_tui.tui.screens.table import TableScreen
    from holdem_tui.tui.table.coaching import Coaching
    from speed_rows.unattended import Unattended

    class Caller(Unattended):
        def waits_for_the_coach(self) -> bool:
            return work != "solver"

    slow = {
        "solver": (SolvedStreet, "sound_play"),
        "hint": (Coaching, "_advise"),
        "grading": (Coaching, "_grade"),
    }
    log_spells(*slow[work], log)
    rules, field = load_ruleset(ruleset, SETTINGS[ruleset]), ["master"] * (work == "solver")
    session = new_session(rules, field=field, person="You", seed=1)
    return TableScreen(Caller(create_save(session)), "instant")


def main() -> None:
    work, ruleset, log = sys.argv[1:]
    save_settings(Settings(coach=work == "hint"))
    run_app(lambda: table(work, ruleset, Path(log)))


if __name__ == "__main__":
    main()
