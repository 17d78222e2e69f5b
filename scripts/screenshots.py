"""Make the pictures in docs/images, from staged hands: python scripts/screenshots.py [FOLDER]"""

import asyncio
import os
import sys
import tempfile
from functools import partial
from html import escape
from itertools import islice
from pathlib import Path
from random import Random
from unittest.mock import patch

from rich.cells import cell_len

from holdem_tui import load_ruleset, paths
from holdem_tui.coach.circumstances import Focus, depths_from
from holdem_tui.coach.drills.catalogue import DRILLS
from holdem_tui.coach.drills.plan import Plan
from holdem_tui.coach.drills.tables import Venue
from holdem_tui.desk import check_in, knockouts
from holdem_tui.desk.questions import Unanswered
from holdem_tui.desk.state import Booking
from holdem_tui.league.field import opponent_names
from holdem_tui.league.roster.sheet.answers import Answers
from holdem_tui.league.roster.standings import read_standings
from holdem_tui.league.scoring import place_points
from holdem_tui.league.season.joining import SoFar, join_league
from holdem_tui.league.tournament.state import Terms
from holdem_tui.rules.editing.draft import Draft
from holdem_tui.sandbox.sandbox import session_of
from holdem_tui.sandbox.situation_file import parse_situation
from holdem_tui.saves.desk import create_desk
from holdem_tui.tui.app import HoldemApp
from holdem_tui.tui.screens.desk.screen import DeskScreen
from holdem_tui.tui.screens.editor.screen import EditorScreen
from holdem_tui.tui.screens.game import GameMode
from holdem_tui.tui.screens.season.tonight import TonightScreen
from holdem_tui.tui.screens.table import TableScreen
from holdem_tui.tui.screens.train.drill import DrillScreen
from holdem_tui.tui.shell.settings import Settings

NAMES = ["You", "Bea", "Carl", "Dev", "Elena", "Farid", "Gus", "Hana", "Ivo", "June"]


def situation(ruleset, stacks, hand, top=""):
    seats = ", ".join(
        f'{{ seat = {seat}, name = "{name}", stack = {stack} }}'
        for seat, (name, stack) in enumerate(zip(NAMES, stacks, strict=False), 1)
    )
    return f"""version = 1\nruleset = "{ruleset}"\nseed = 1\n{top}\nseats = [{seats}]
        [[hands]]\notherwise = "fold"\n{hand}"""


TOURNAMENT = situation(
    "home-league",
    [7450, 3900, 5725, 2150, 9200, 4300, 325, 6050, 3675, 5225],
    """cards = { 1 = "AsKh", 5 = "QhQd", 7 = "8c8d" }
    board = "Kd9c4s"
    moves = { 3 = ["call"], 5 = ["raise 450", "bet 1500"], 7 = ["all-in"] }""",
    "level = 5\nentrants = 24\nbounty = { seat = 5, dollars = 22 }",
)
CASH_STACKS = [42.25, 31.5, 38.75, 27, 61.5, 35.25, 44, 39.75]
STUD = situation(
    "kill-pot",
    CASH_STACKS,
    """game = "stud"
    killer = 5
    cards = { 1 = "Qh8dQs8c3h", 5 = "2h3dKc6d6s", 7 = "4s5sJdTdAd" }
    moves = { 3 = ["call"], 5 = ["call", "bet 1", "bet 1.5"], 7 = ["call", "call", "call"] }""",
    "button = 3",
)
SPLIT_POT = situation(
    "kill-pot",
    CASH_STACKS,
    """game = "omaha8"
    cards = { 1 = "Ah4dKsKc", 5 = "As2cQdJd", 7 = "9c9dTsTc" }
    board = "Kd7h5c8sJh"
    moves = { 5 = ["call", "bet 1", "bet 1", "bet 2"], 7 = ["call", "call", "call"] }""",
    "button = 3",
)
# The situation, the calls to make before the picture, the size, the settings and any keys.
PICTURES = {
    "home": (None, 0, (80, 24), {}),
    "table": (TOURNAMENT, 1, (120, 40), {}),
    "coach": (TOURNAMENT, 1, (120, 40), {"coach": True}),
    "stud": (STUD, 2, (80, 24), {}),
    "split-pot": (SPLIT_POT, 9, (120, 40), {"theme": "light"}),
    "why": (TOURNAMENT, 1, (80, 24), {}, "w left"),
}
WIDTH, HEIGHT, MARGIN = 9, 19, 10
BLOCKS = {"▀": (0, 0.5), "▄": (0.5, 0.5), "█": (0, 1)}


class OneHand(GameMode):
    """Holds the table once a hand has been shown."""

    shows_notices = False

    def should_deal(self):
        return not self.view.playback.records


async def photograph(text, calls, size, settings, keys=""):
    table = None

    def start():
        nonlocal table
        table = TableScreen(OneHand(session_of(parse_situation(text, "screenshot"))))
        return table

    app = HoldemApp(text and start, Settings(pace="instant", motion=False, **settings))
    async with app.run_test(size=size) as pilot:
        while table and not table.loop.is_held and not (table.turn and not calls):
            if table.turn:
                calls -= 1
                table.runner.submit(table.controls.legal.check_or_call())
                table.controls.end_turn()
            await asyncio.sleep(0.02)
        while app.settings.coach and not ((advice := table._coaching.advice) and advice.is_final):
            await asyncio.sleep(0.1)
        await pilot.press(*keys.split())
        await pilot.pause()
        return picture_of(app)


async def photograph_drill():
    """A spot that has been answered with a fold, and the chart for it."""
    focus = Focus(None, "cut-off", depths_from("8"))
    drill = DrillScreen(Plan(DRILLS["shove"], Venue(load_ruleset("home-league")), focus), seed=3)
    app = HoldemApp(lambda: drill, Settings(motion=False))
    async with app.run_test(size=(80, 24)) as pilot:
        while not (drill.round.question and drill.round.question.replies):
            await asyncio.sleep(0.1)
        await pilot.press("f")
        await pilot.pause(1)
        return picture_of(app)


async def photograph_tonight():
    """Week 12 of a made-up league, for the player who is just below the cut."""
    rules, draw = load_ruleset("home-league"), Random(4)
    names = list(islice(opponent_names(), 25))
    weeks = [draw.sample(names, draw.randint(19, 23)) for _ in range(11)]
    points = {
        name: [place_points(rules, len(w), w.index(name) + 1) if name in w else 0 for w in weeks]
        for name in names
    }
    rows = [["Player", *(f"Week {n}" for n in range(1, 12))]]
    rows += [[name, *(str(each or "") for each in points[name])] for name in names]
    sheet = paths.home() / "standings.csv"
    sheet.write_text("\n".join(map(",".join, rows)), encoding="utf-8")
    you = sorted(names, key=lambda name: -sum(points[name]))[rules.season.qualifiers]
    season = join_league(rules, read_standings(sheet, Answers()), you, SoFar(), seed=1).season
    screen = TonightScreen(season)
    app = HoldemApp(lambda: screen, Settings(motion=False))
    async with app.run_test(size=(80, 24)) as pilot:
        while not screen._night:
            await asyncio.sleep(0.1)
        await pilot.pause(0.5)
        return picture_of(app)


async def photograph_desk():
    """In level 5, just as a knock-out has unbalanced the tables."""
    with patch("holdem_tui.saves.desk.wall_clock", return_value=0) as wall:
        save = create_desk(
            load_ruleset("home-league"), Booking(1, Terms(target="Ada", bounty=2200))
        )
        save.enter(partial(check_in.arrive, typed=list(islice(opponent_names(), 18))))
        save.enter(check_in.draw_seats)
        save.pause_or_resume()
        wall.return_value = 92 * 60 + 20
        save.settle_gap(play_went_on=True)
        # Whatever is asked, the first answer will do.
        answers = {}
        while save.desk.state.move is None:
            winner, *_, loser = (n for n in save.desk.night.tables[2].seats.values() if n != "Ada")
            try:
                save.enter(partial(knockouts.knock_out, out_by={loser: [winner]}), answers)
            except Unanswered as stop:
                answers[stop.question] = 0
        app = HoldemApp(lambda: DeskScreen(save), Settings(motion=False))
        async with app.run_test(size=(80, 24)) as pilot:
            await pilot.pause(0.5)
            return picture_of(app)


async def photograph_editor():
    """A copy of the home league, with shorter levels."""
    draft = Draft.copy_of("home-league", "quick", ["level_minutes=15"])
    app = HoldemApp(lambda: EditorScreen(draft, lambda _: None), Settings(motion=False))
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.press("/", *"level_minutes", "enter")
        await pilot.pause(1)
        return picture_of(app)


def picture_of(app):
    return svg(app.screen._compositor.render_strips(), app.look.palette.background)


def svg(strips, room):
    """Textual's own export leaves gaps between block characters, and fetches a font."""
    shapes, letters = [], []

    def box(x, y, width, height, colour):
        x, y, width, height = x * WIDTH, y * HEIGHT, width * WIDTH, height * HEIGHT
        shapes.append(f'<path d="M{x} {y:g}h{width}v{height:g}h-{width}z" fill="{colour}"/>')

    for y, strip in enumerate(strips):
        x = 0
        for text, style, _ in strip.simplify():
            ink, paper = (
                c.get_truecolor().hex if c else room for c in (style.color, style.bgcolor)
            )
            if paper != room:
                box(x, y, cell_len(text), 1, paper)
            if len(set(text)) == 1 and text[0] in BLOCKS:
                box(x, y + BLOCKS[text[0]][0], len(text), BLOCKS[text[0]][1], ink)
            else:
                for column, glyph in enumerate(text, x):
                    if glyph in BLOCKS:
                        box(column, y + BLOCKS[glyph][0], 1, BLOCKS[glyph][1], ink)
                    elif glyph != " ":
                        letters.append((ink, style.bold, column, y, glyph))
            x += cell_len(text)
    width, height = x * WIDTH + 2 * MARGIN, len(strips) * HEIGHT + 2 * MARGIN
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
            f'width="{width}" height="{height}" font-size="15" '
            'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace">',
            f'<rect width="{width}" height="{height}" rx="8" fill="{room}"/>',
            f'<g transform="translate({MARGIN} {MARGIN})">',
            f'<g shape-rendering="crispEdges">{"".join(shapes)}</g>',
            *groups_of(letters),
            "</g></svg>\n",
        ]
    )


def groups_of(letters):
    """Each letter has its own place, so the grid holds in any font."""
    for ink, bold in dict.fromkeys(letter[:2] for letter in letters):
        texts = (
            f'<text x="{x * WIDTH}" y="{y * HEIGHT + 14}">{escape(glyph)}</text>'
            for *paint, x, y, glyph in letters
            if paint == [ink, bold]
        )
        yield f'<g fill="{ink}" font-weight="{"bold" if bold else "normal"}">{"".join(texts)}</g>'


def main(folder):
    folder.mkdir(parents=True, exist_ok=True)
    os.environ.pop("NO_COLOR", None)
    with tempfile.TemporaryDirectory() as home:
        os.environ["HOLDEM_HOME"] = home
        takers = {name: partial(photograph, *picture) for name, picture in PICTURES.items()}
        takers |= {"drill": photograph_drill, "tonight": photograph_tonight}
        takers |= {"desk": photograph_desk, "editor": photograph_editor}
        for name, take in takers.items():
            path = folder / f"{name}.svg"
            path.write_text(asyncio.run(take()), encoding="utf-8")
            print(path)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "docs" / "images")
