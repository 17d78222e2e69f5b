"""Side pots and winners, worked out as they are typed."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Input, Static

from holdem_tui.desk import rulings
from holdem_tui.errors import HoldemError
from holdem_tui.poker.games import Game
from holdem_tui.tui.shell.dialogs import Dialog


class RulingDialog(Dialog[None]):
    """`rule` takes the text of each box, and its lines are shown under them."""

    AUTO_FOCUS = "Input"
    DEFAULT_CSS = """
    RulingDialog > #box { width: 78; }
    RulingDialog .label { color: $text-muted; }
    RulingDialog Input { margin-bottom: 1; }
    RulingDialog VerticalScroll { height: 11; }
    """
    BINDINGS = [Binding("enter", "next", "next box", priority=True)]

    def __init__(self, title: str, labels: Sequence[str], rule: Callable[..., list[str]]) -> None:
        super().__init__(title)
        self._labels, self._rule = labels, rule
        self._boxes = [Input(max_length=300, compact=True, select_on_focus=False) for _ in labels]
        self._answer = Static()

    def body(self) -> ComposeResult:
        for label, box in zip(self._labels, self._boxes, strict=True):
            yield from (Static(label, classes="label", markup=False), box)
        yield VerticalScroll(self._answer)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "next" or len(self._boxes) > 1

    def action_next(self) -> None:
        next(box for box in self._boxes if not box.has_focus).focus()

    def on_input_changed(self) -> None:
        try:
            first, *rest = map(self.look.with_cards, self._rule(*(b.value for b in self._boxes)))
            self._answer.update(Content("\n").join([first.stylize_before("bold $accent"), *rest]))
        except HoldemError as error:
            self._answer.update(Content.styled(error.message, "dim"))


def side_pots_dialog() -> RulingDialog:
    label = "All that each has put in, with f for a fold:  Ada 300, Bo 800, 800, 50f"
    return RulingDialog("Side pots", [label], rulings.side_pots)


def winner_dialog(game: Game) -> RulingDialog:
    hands = "The hands, with names or without:  Ada AhKd, QsQc"
    if not game.board_size:
        return RulingDialog("Who wins?", [hands], partial(rulings.winner, game, ""))
    labels = ["The board:  Kc 7d 9h Js 3d", hands]
    return RulingDialog("Who wins?", labels, partial(rulings.winner, game))
