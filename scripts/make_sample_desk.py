"""Make a night at the director's desk, stopped in its break, for the tests to keep.

Run it once for each new version of the desk's tables. A released sample is never made again.
"""

import json
import os
import shutil
import tempfile
from functools import partial
from pathlib import Path
from unittest.mock import patch

from holdem_tui import load_ruleset
from holdem_tui.desk import check_in, figures, knockouts, players, timing
from holdem_tui.desk.questions import Unanswered
from holdem_tui.desk.state import Booking, SeasonWeek
from holdem_tui.league.tournament.state import Terms
from holdem_tui.saves.desk import VERSION, create_desk

SAMPLES = Path(__file__).resolve().parents[1] / "tests" / "desk"
NAMES = ["Ada", "Bo", "Carl", "Dev", "Elena", "Farid", "Gus", "Hana", "Ivo", "June", "Kofi", "Zoë"]


def facts(save):
    """What the night must show, however the desk would word it today."""
    desk = save.desk
    return {
        "clock": [desk.night.level, timing.seconds_left(desk), timing.time_outs(desk)],
        "seats": [[entry.name, *desk.night.seat_of(entry.name)] for entry in desk.night.playing],
        "out": desk.night.out,
        "bounties": [entry.bounty_money for entry in desk.night.entries.values()],
        "payouts": figures.payouts_text(desk),
        "owing": desk.state.owing,
        "entries": save.entries,
        "log": [note.text for note in save.log],
    }


def enter(save, entry):
    """Every question gets its first answer."""
    answers = {}
    while True:
        try:
            return save.enter(entry, answers)
        except Unanswered as stop:
            answers[stop.question] = 0


def night(wall):
    rules = load_ruleset("home-league", ["rebuys.each=1", "add_on.chips=1000"])
    week = SeasonWeek("spring", 7, 2, "week 2 of 13")
    save = create_desk(rules, Booking(1, Terms(target="Ada", bounty=1801), ("Ada",), week), "night")
    enter(save, partial(check_in.arrive, typed=NAMES))
    enter(save, partial(check_in.toggle_paid, name="Zoë"))
    enter(save, check_in.draw_seats)
    save.pause_or_resume()
    wall.return_value += 62 * 60
    save.settle_gap(play_went_on=True)
    for _ in range(2):
        enter(save, partial(knockouts.knock_out, out_by={"Ada": ["Bo", "Zoë"]}))
    enter(save, partial(players.sell_add_ons, names=["Bo"]))
    enter(save, partial(players.penalise, name="Gus", penalty="time-out"))
    return save


def main():
    folder = SAMPLES / f"format-{VERSION}"
    if folder.exists():
        raise SystemExit(f"{folder} is already there.")
    with (
        tempfile.TemporaryDirectory() as home,
        patch("holdem_tui.saves.desk.wall_clock", return_value=1_800_000_000) as wall,
    ):
        os.environ["HOLDEM_HOME"] = home
        with night(wall) as save:
            expected = facts(save)
        folder.mkdir()
        shutil.copy(save.path, folder)
    (folder / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")


if __name__ == "__main__":
    main()
