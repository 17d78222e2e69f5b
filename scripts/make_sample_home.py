"""Make a home folder as this release leaves one, for the tests to hold every later release to.

Write rulesets and situations that use the release's new keys in `tests/surface/release-X.Y/`, and
run this once. It adds what the game itself stores. A released sample is never made again.
"""

import json
import os
import shutil
import tempfile
import tomllib
from dataclasses import asdict
from datetime import UTC, datetime
from functools import partial
from itertools import islice
from pathlib import Path

from holdem_tui import load_ruleset, paths
from holdem_tui.coach.drills.catalogue import DRILLS
from holdem_tui.coach.drills.plan import Plan
from holdem_tui.coach.drills.questions import Answer, asking
from holdem_tui.coach.drills.tables import Venue
from holdem_tui.coach.progress import course, marks, schedule
from holdem_tui.coach.progress.games import meet_game
from holdem_tui.coach.review import graded
from holdem_tui.history.formats.phh.write import phh_entry
from holdem_tui.history.hand_files import check_file
from holdem_tui.league.roster.sheet.answers import Answers
from holdem_tui.league.roster.standings import read_standings
from holdem_tui.league.season.attendance import attendance
from holdem_tui.league.season.export import season_json
from holdem_tui.league.season.joining import SoFar, join_league
from holdem_tui.league.season.record import record_night
from holdem_tui.league.season.tally import Placing, Tally
from holdem_tui.play.events import Turn
from holdem_tui.play.start import new_session
from holdem_tui.poker.actions import discarding
from holdem_tui.poker.cards import cards_text
from holdem_tui.rules.schema.catalogue import flat_values
from holdem_tui.saves.archive import Archive
from holdem_tui.saves.backups import back_up
from holdem_tui.saves.opening import create_save, create_season_save, open_save
from holdem_tui.tui.shell.settings import Settings, load_settings, save_settings
from scripts import make_sample_saves

SAMPLES = Path(__file__).resolve().parents[1] / "tests" / "surface"
WHEN = datetime(2027, 1, 5, 20, tzinfo=UTC)
SHEET = """\
Name,Skill,Week 1,Week 2,Wins,KOs
Zoë,strong,12.5 (1st),4 (3rd),1,3
Ada,novice,6 (2nd),12.25 (1st),1,2
Bo,regular,4 (3rd),,0,0
Gus,expert,,6 (2nd),0,1
"""
NIGHT = (
    Placing("Gus", high_hand=True, re_entries=1, earlier_out_by=(("Bo",),), first_out=4),
    Placing("Newt", out_by=("Gus",), rebuys=1, first_out=3),
    Placing("Ada", out_by=("Gus", "Newt")),
    Placing("Bo", knockouts=1),
)


def facts():
    """What the home folder must show. A later release may add to any table of it."""
    season, (settings, problems) = Archive("league").season, load_settings()
    with open_save("mixed") as save:
        save.session.advance()
        mixed = make_sample_saves.facts(save)
    exported = check_file(paths.exports() / "mixed.phhs")
    found = {
        "rulesets": {name: _own_settings(load_ruleset(name)) for name in ("club", "mixed")},
        "settings": {**asdict(settings), "problems": problems},
        "league": {
            **season_json(season),
            "attendance": attendance(season),
            "opening": asdict(season.opening),
            "tallies": {week: asdict(tally) for week, tally in season.tallies.items()},
        },
        "mixed": mixed,
        "exported": [[hand.status, hand.stacks] for hand in exported],
        "course": course.load_progress().model_dump(),
        "marks": {key: one.model_dump() for key, one in marks.read_marked().sound.items()},
        "missed": {one.key: _spot(one.missed.paused().view) for one in marks.missed_spots()},
        "due": schedule.due_times(),
        "is new": meet_game("irish"),
    }
    return json.loads(json.dumps(found, default=str))


def _own_settings(rules):
    return {key: v for key, v in flat_values(rules).items() if key in rules.changed_settings}


def _spot(view):
    return [view.setup.game, view.seat, cards_text(view.cards), view.pot, len(view.actions)]


def make_league():
    rules, sheet = load_ruleset("club"), paths.home() / "sheet.csv"
    sheet.write_text(SHEET, encoding="utf-8")
    reading = read_standings(sheet, Answers(), rules)
    season = join_league(rules, reading, "Zoë", SoFar(), seed=1).season
    with create_season_save(season, "league") as save:
        save.revise(record_night(season, Tally(NIGHT), ["Newt"]))
    back_up("league", paths.backups() / "league.sqlite")


def make_mixed_game():
    """It stops at the person's draw, once both games have been dealt."""
    session = new_session(load_ruleset("mixed"), players=4, field=["station"], person="Zoë", seed=1)
    with create_save(session, "mixed"):
        while session.advance() is not None:
            if not isinstance(turn := session.pending, Turn):
                if turn:
                    session.answer(turn.options[-1])
            elif not turn.view.legal.is_discard:
                session.answer(turn.view.legal.check_or_call())
            elif turn.view.setup.number > 4 and turn.view.game.name == "double-draw":
                break
            else:
                session.answer(discarding(turn.view.down_cards[:2]))
    records = [hand.record for hand in Archive("mixed").hands()]
    paths.exports().mkdir()
    text = "".join(phh_entry(record, number) for number, record in enumerate(records, 1))
    (paths.exports() / "mixed.phhs").write_text(text, encoding="utf-8")
    return records


def make_progress(records):
    course.finish_lesson("Club/deal")
    course.count_answer(is_right=True)
    meet_game("irish")
    schedule.note_answer("house/Club/side-pots", is_right=True, now=WHEN)
    for record in records[:2]:
        marks.record_hand(list(graded(record, record.seat_of("Zoë"))), when=WHEN)
    spots = Plan(DRILLS["shove"], Venue(load_ruleset("home-league"), "Zoë")).spots(1, WHEN)
    for posed in islice(spots, 5):
        (question,) = asking(posed)
        for answer in map(partial(Answer, question), question.replies):
            marks.record_answer(answer.to_keep(), WHEN)


def main():
    project = tomllib.loads((SAMPLES.parents[1] / "pyproject.toml").read_text())["project"]
    folder = SAMPLES / f"release-{project['version'].rpartition('.')[0]}"
    if (folder / "expected.json").exists():
        raise SystemExit(f"{folder} has been made already.")
    with tempfile.TemporaryDirectory() as home:
        os.environ["HOLDEM_HOME"] = shutil.copytree(folder, home, dirs_exist_ok=True)
        save_settings(Settings("Zoë", table_talk=False, deal=True, manners=True, ruleset="club"))
        make_league()
        make_progress(make_mixed_game())
        shutil.copytree(home, folder, ignore=shutil.ignore_patterns(".*"), dirs_exist_ok=True)
        expected = facts()
    (folder / "expected.json").write_text(json.dumps(expected, indent=1) + "\n")


if __name__ == "__main__":
    main()
