"""The cards that a player has picked to give up, until they confirm it."""

from holdem_tui.errors import IllegalAction
from holdem_tui.poker.actions import Action, Legal, discarding
from holdem_tui.poker.cards import Card
from holdem_tui.poker.rulings import Ruling
from holdem_tui.poker.view import View
from holdem_tui.text import counted
from holdem_tui.tui.table.words import as_held


class DiscardEntry:
    """Each down card has a number key, from 1 at the left. It raises `IllegalAction` to refuse."""

    def __init__(self, view: View, legal: Legal) -> None:
        self.least, self.most = legal.min_discard, legal.max_discard
        down = [card for card in as_held(view.game, view.cards) if card in view.down_cards]
        self.cards = {str(number): card for number, card in enumerate(down, 1)}
        self.picked: list[Card] = []

    @property
    def keys(self) -> str:
        return f"1-{len(self.cards)}" if len(self.cards) > 1 else "1"

    @property
    def task(self) -> str:
        if self.least:
            return f"Pick {counted(self.least, 'card')} to discard"
        is_any = self.most == len(self.cards)
        return f"Pick {'cards' if is_any else f'up to {self.most}'} to change"

    def press(self, key: str) -> None:
        """Pick a card, or put it back. Where only one can go, another takes its place."""
        if key not in self.cards:
            raise self._refusal(f"{self.task}, with {self.keys}. Then press enter.")
        if (card := self.cards[key]) in self.picked:
            self.picked.remove(card)
        elif self.most == 1:
            self.picked = [card]
        elif len(self.picked) < self.most:
            self.picked.append(card)
        else:
            raise self._refusal(f"Only {self.most} cards can go. Put one back first.")

    def action(self) -> Action:
        if len(self.picked) < self.least:
            raise self._refusal(f"{self.task} first, with {self.keys}.")
        return discarding(self.picked)

    def _refusal(self, message: str) -> IllegalAction:
        return IllegalAction(message, rule=Ruling.DISCARD_AND_DRAW)
