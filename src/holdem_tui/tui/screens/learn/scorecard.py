"""The end of a drill: the person's slips and their time."""

from collections.abc import Iterator, Sequence

from textual.app import ComposeResult
from textual.binding import Binding

from holdem_tui.learn.tasks.task import Scorecard
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.text import counted
from holdem_tui.tui.screens.rulebook.prose import Block, Pager, labelled
from holdem_tui.tui.shell.page import Column, Page
from holdem_tui.tui.table.words import clock_text


class ScorecardScreen(Page[None]):
    """`cards` has one for each `part`."""

    HELP = "The time is what you took to decide. Reading rulings and watching play are not counted."
    DEFAULT_CSS = "ScorecardScreen Pager { height: 1fr; margin: 1; }"
    BINDINGS = [
        Binding("enter", "back", show=False),
        Binding("space,down,up", "turn_page", "more"),
    ]

    def __init__(
        self, title: str, rules: Ruleset, cards: Sequence[Scorecard], part: str = "Hand"
    ) -> None:
        super().__init__()
        self.title, self.sub_title, self._cards, self._part = title, rules.name, cards, part

    def body(self) -> ComposeResult:
        yield Column(Pager())

    def on_mount(self) -> None:
        self.query_one(Pager).show(self._blocks())
        self.call_after_refresh(self.refresh_bindings)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "turn_page" or any(pager.max_scroll_y for pager in self.query(Pager))

    def _blocks(self) -> Iterator[Block]:
        cards = self._cards
        slips, steps = sum(len(card.slips) for card in cards), sum(card.steps for card in cards)
        time = clock_text(sum(card.seconds for card in cards))
        yield Block(f"{_slips(slips).capitalize()} in {steps} steps. Your time: {time}.", "bold")
        for number, card in enumerate(cards, 1):
            yield Block()
            summary = f"{clock_text(card.seconds)}, {_slips(len(card.slips))}"
            yield labelled(f"{self._part} {number}", summary, "bold")
            yield from (labelled("", slip) for slip in card.slips)

    def action_turn_page(self) -> None:
        self.query_one(Pager).turn_page(1)


def _slips(count: int) -> str:
    return counted(count, "slip") if count else "no slips"
