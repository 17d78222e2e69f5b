"""Build the pots: chips lie in front of each player, and move as the person sorts them."""

import math
from collections.abc import Callable
from time import monotonic

from textual import events
from textual.app import ComposeResult
from textual.geometry import Region

from holdem_tui import chance
from holdem_tui.learn.chip_work import Exercise, Picture, Pile, exercises
from holdem_tui.learn.tasks.task import Scorecard, to_schedule
from holdem_tui.poker.cards import Card
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.tui.screens.learn.scorecard import ScorecardScreen
from holdem_tui.tui.shell.page import Column, Page
from holdem_tui.tui.table.prompt import Prompt, PromptBar, key_of
from holdem_tui.tui.table.schedule import keep_answers
from holdem_tui.tui.widgets.art import TINY, draw_card
from holdem_tui.tui.widgets.canvas import Canvas, CanvasWidget, blend, fit

_SECONDS_TO_MOVE, _FRAME = 0.7, 1 / 30
# Columns: where a name, an amount and its chips begin, and what is kept for the cards.
_NAME, _AMOUNT_END, _CHIPS, _CARDS_ROOM = 4, 25, 26, 30
_POT_COLOURS = ("#ffd166", "#7cc4ff", "#ff7b6b", "#d3a6ff")


class ChipRows(CanvasWidget):
    """A row of chips for each player and each pot, all to one scale."""

    DEFAULT_CSS = "ChipRows { height: 1fr; }"

    def __init__(self, money: Callable[[int], str]) -> None:
        super().__init__()
        self.picture, self._money, self._most = Picture("", ()), money, 1
        self._before: dict[str, int] = {}
        self._began = 0.0

    def on_mount(self) -> None:
        self._frames = self.set_interval(_FRAME, self._next_frame, pause=True)

    def begin(self, exercise: Exercise) -> None:
        piles = (pile for each in exercise.pictures for pile in each.players + each.middle)
        self.picture, self._most = exercise.pictures[0], max(pile.chips for pile in piles) or 1
        self._began = 0.0

    def show(self, picture: Picture) -> None:
        """The chips that differ from the last picture's move there."""
        self._before = {
            pile.name: pile.chips for pile in self.picture.players + self.picture.middle
        }
        self.picture, self._began = picture, monotonic() if self.look.motion else 0.0
        self._frames.resume()
        self.repaint()

    def _next_frame(self) -> None:
        if monotonic() > self._began + _SECONDS_TO_MOVE:
            self._frames.pause()
        self.repaint()

    def paint(self, canvas: Canvas) -> None:
        picture, palette = self.picture, self.look.palette
        canvas.fill(canvas.region, palette.felt)
        gap = 1 + (2 * len(picture.players) + len(picture.middle) + 2 <= canvas.height)
        x = canvas.write(2, 0, picture.title, palette.gold, weight="bold")
        if picture.board:
            self._cards(canvas, canvas.write(x + 3, 0, "board ", palette.on_felt), 0, picture.board)
        for index, pile in enumerate(picture.players):
            self._row(canvas, 2 + gap * index, pile, palette.on_felt)
        top = 2 + gap * len(picture.players) + (gap == 1)
        shade = blend(palette.felt, "#000000", 0.35)
        canvas.fill(Region(0, top, canvas.width, canvas.height - top), shade)
        for index, pile in enumerate(picture.middle):
            step = 1 + (top + 2 * len(picture.middle) < canvas.height)
            y = top + step * index + step - 1
            self._row(canvas, y, pile, _POT_COLOURS[index % len(_POT_COLOURS)])

    def _row(self, canvas: Canvas, y: int, pile: Pile, colour: str) -> None:
        soft = blend(self.look.palette.felt, self.look.palette.on_felt, 0.7)
        left = max(1 - (monotonic() - self._began) / _SECONDS_TO_MOVE, 0)
        chips = pile.chips + (self._before.get(pile.name, 0) - pile.chips) * left
        canvas.write(2, y, pile.key, soft)
        canvas.write(_NAME, y, fit(pile.name, 11), colour, weight="bold")
        canvas.right(_AMOUNT_END, y, self._money(pile.chips), colour, weight="bold")
        room = canvas.width - _CHIPS - _CARDS_ROOM
        x = canvas.write(_CHIPS, y, "●" * math.ceil(room * chips / self._most), colour)
        if pile.down or pile.up:
            x = self._cards(canvas, _CHIPS + room + 2, y, pile.down)
            x = canvas.write(x, y, "up " * bool(pile.down and pile.up), soft)
            self._cards(canvas, x, y, pile.up)
        else:
            canvas.write(x + 1, y, fit(pile.note, canvas.width - x - 2), soft)

    def _cards(self, canvas: Canvas, x: int, y: int, cards: tuple[Card, ...]) -> int:
        for card in cards:
            draw_card(canvas, self.look, x, y, TINY, card)
            x += TINY.width + 1
        return x


class PotsScreen(Page[None]):
    """`finished` is called if every part is done."""

    TITLE = "Build the pots"
    HELP = (
        "Each row is what a player has put in. Type how much a pot takes from each, and tick who "
        "can win it: the shortest stack that is still in sets each layer. Then award each pot. "
        "(D) marks the button, and the players sit in order, each on the left of the one above."
    )
    DEFAULT_CSS = "PotsScreen PromptBar { min-height: 7; }"

    def __init__(
        self, rules: Ruleset, seed: int | None = None, finished: Callable[[], object] = lambda: None
    ) -> None:
        super().__init__()
        self.rules, self._finished = rules, finished
        self.exercises = exercises(rules, chance.fresh_seed() if seed is None else seed)
        self.prompts, self._rows = PromptBar(), ChipRows(rules.amount)

    def body(self) -> ComposeResult:
        yield Column(self._rows, self.prompts)

    def on_mount(self) -> None:
        self.run_worker(self._run)  # type: ignore[arg-type]

    def on_key(self, event: events.Key) -> None:
        if self.prompts.press(key_of(event), event.time):
            event.stop()
            event.prevent_default()

    async def _run(self) -> None:
        cards = [Scorecard() for _ in self.exercises]
        with self.prompts.opened():
            for number, (exercise, card) in enumerate(zip(self.exercises, cards, strict=True), 1):
                self.sub_title = f"{self.rules.name}: part {number} of {len(cards)}"
                await self._work_through(exercise, card)
                keep_answers(self, self.rules, to_schedule(cards[:number]))
        self.app.switch_screen(ScorecardScreen(self.TITLE, self.rules, cards, "Part"))
        self._finished()

    async def _work_through(self, exercise: Exercise, card: Scorecard) -> None:
        self._rows.begin(exercise)
        for picture, task in zip(exercise.pictures, exercise.tasks, strict=False):
            self._rows.show(picture)
            await self.prompts.examine("THE CHIPS", task, card)
        self._rows.show(exercise.pictures[-1])
        await self.prompts.ask(
            Prompt("DONE", "Every chip is where it belongs.", {"space": "Go on"})
        )
