"""The cards that a file names, gathered in advance so that the engine can deal them."""

from collections.abc import Sequence
from itertools import takewhile
from operator import eq

from holdem_tui.history.written_hand import ReplayError, WrittenAction, WrittenHand
from holdem_tui.poker.cards import DECK, Card, ace_low_order, card_text
from holdem_tui.poker.setup import Staging


class KnownCards:
    """None stands for an unknown card. `conflict` is the first action with impossible cards."""

    def __init__(self, written: WrittenHand) -> None:
        self._written, self._game = written, written.setup.variant
        self.held: dict[int, list[Card | None]] = {seat: [] for seat in written.setup.stacks}
        self.board: list[Card | None] = []
        self.mucked: list[int] = []
        self.conflict: ReplayError | None = None
        self.seen: set[Card] = set()
        for index, action in enumerate(written.actions):
            if reason := self._add(action):
                self.conflict = ReplayError(reason, "illegal", index)
                break
        self.mucked += [seat for seat in dict.fromkeys(written.mucking) if seat not in self.mucked]
        self._add_other_boards()

    @property
    def hides_up_cards(self) -> bool:
        return self._game.is_stud and any(
            card is None and is_up
            for cards in self.held.values()
            for card, is_up in zip(cards, self._game.faces, strict=False)
        )

    def staging(self, seed: int) -> Staging:
        """A hand that is not fully known wins only a pot that all the others gave up."""
        held = {seat: list(cards) for seat, cards in self.held.items()}
        if self.hides_up_cards:
            self._choose_door_cards(held)
        unknown = [s for s, cards in self.held.items() if None in cards and s not in self.mucked]
        cards = {seat: tuple(cards) for seat, cards in held.items()}
        mucking, others = (*self.mucked, *unknown), self._written.other_boards
        return Staging(seed, cards, tuple(self.board), mucking=mucking, other_boards=others)

    def _add_other_boards(self) -> None:
        """A board that is run again starts with the cards that were out already."""
        for board in self._written.other_boards:
            shared = sum(takewhile(bool, map(eq, board, self.board)))
            for card in board[shared:]:
                if card in self.seen:
                    raise ReplayError(f"{card_text(card)} is dealt twice.")
                self.seen.add(card)

    def _add(self, action: WrittenAction) -> str:
        """Notes the action's cards, or returns why they are impossible."""
        if action.verb == "muck" and action.seat is not None and action.seat not in self.mucked:
            self.mucked.append(action.seat)
        if not action.cards or action.verb == "discard":
            return ""
        place = self.board if action.seat is None else self.held[action.seat]
        is_show = action.verb == "show"
        new = [
            card for card in action.cards if card is not None and not (is_show and card in place)
        ]
        if is_show and (len(new) > place.count(None) or len(action.cards) > len(place)):
            who = self._written.labels[action.seat or 0]
            return f"Those are not the cards that {who} was dealt."
        for card in new:
            if card in self.seen:
                return f"{card_text(card)} has been dealt already."
            self.seen.add(card)
        if is_show:
            _fill_in(place, action.cards, new)
        else:
            place += action.cards
        return ""

    def _choose_door_cards(self, held: dict[int, list[Card | None]]) -> None:
        """Unknown up cards must leave the bring-in where the file has it."""
        door = self._game.faces.index(True)
        worst_first = [card for card in DECK if card not in self.seen]
        if self._game.halves[0].is_low:
            worst_first.sort(key=ace_low_order, reverse=True)
        opener = move.seat if (move := self._written.first_move) else None
        for seat, cards in held.items():
            if cards[door : door + 1] == [None] and worst_first:
                cards[door] = worst_first.pop(0 if seat == opener else -1)


def _fill_in(held: list[Card | None], shown: Sequence[Card | None], new: list[Card]) -> None:
    """Each newly shown card takes its own place if that is free, and else the first that is."""
    for card in sorted(new, key=lambda card: held[shown.index(card)] is not None):
        place = shown.index(card)
        held[place if held[place] is None else held.index(None)] = card
