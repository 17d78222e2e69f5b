"""The cards that a file names, gathered in advance so that the engine can deal them."""

from collections.abc import Sequence
from itertools import takewhile
from operator import eq

from holdem_tui.history.written_hand import ReplayError, WrittenAction, WrittenHand
from holdem_tui.poker.cards import Card, ace_low_order, card_text
from holdem_tui.poker.setup import Staging


class KnownCards:
    """None stands for an unknown card. `conflict` is the first action with impossible cards."""

    def __init__(self, written: WrittenHand) -> None:
        self._written, self._game = written, written.setup.variant
        # Every card of a seat's, in the order dealt; and the places of those given up, each time.
        self.dealt: dict[int, list[Card | None]] = {seat: [] for seat in written.setup.stacks}
        self.discards: dict[int, list[list[int]]] = {seat: [] for seat in written.setup.stacks}
        # Cards that were shown after an untold draw, so that nobody can say when they came.
        self.unplaced: set[Card] = set()
        self._folded: set[int | None] = set()
        self.board: list[Card | None] = []
        self.mucked: list[int] = []
        self.conflict: ReplayError | None = None
        self.seen: set[Card] = set()
        for index, action in enumerate(written.actions):
            if reason := self._add(action, index):
                self.conflict = ReplayError(reason, "illegal", index)
                break
        self.mucked += [seat for seat in dict.fromkeys(written.mucking) if seat not in self.mucked]
        self._add_other_boards()

    @property
    def hides_up_cards(self) -> bool:
        return (self._game.is_stud and not self._game.has_discards) and any(
            card is None and is_up
            for cards in self.dealt.values()
            for card, is_up in zip(cards, self._game.faces, strict=False)
        )

    def staging(self, seed: int) -> Staging:
        """A hand that is not fully known wins only a pot that all the others gave up."""
        held = {seat: list(cards) for seat, cards in self.dealt.items()}
        if self.hides_up_cards:
            self._choose_door_cards(held)
        unknown = [s for s in self.dealt if None in self._held(s).values() and s not in self.mucked]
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

    def _held(self, seat: int) -> dict[int, Card | None]:
        """By their places among those dealt."""
        gone = {place for places in self.discards[seat] for place in places}
        return {place: card for place, card in enumerate(self.dealt[seat]) if place not in gone}

    def _add(self, action: WrittenAction, index: int) -> str:
        """Notes the action's cards, or returns why they are impossible."""
        verb, seat, cards = action.verb, action.seat, action.cards
        if verb == "muck" and seat is not None and seat not in self.mucked:
            self.mucked.append(seat)
        if verb == "fold":
            self._folded.add(seat)
        if verb == "discard" and seat is not None and self._game.has_discards:
            return self._discard(seat, cards, index)
        if verb == "show" and seat is not None and cards:
            return self._show(seat, cards)
        if verb not in ("deal", "board"):
            return ""
        if reason := self._note(cards):
            return reason
        (self.board if seat is None else self.dealt[seat]).extend(cards)
        return ""

    def _note(self, cards: Sequence[Card | None]) -> str:
        """Of cards that the file names for the first time, or deals again."""
        for at, card in enumerate(cards):
            if card is None:
                continue
            if card in self._game.removed:
                return f"The deck of {self._game.title} has no {card_text(card)}."
            if card in self.seen and (card in cards[:at] or not self._may_come_again(card)):
                return f"{card_text(card)} has been dealt already."
            self.seen.add(card)
        return ""

    def _may_come_again(self, card: Card) -> bool:
        """Whether it is in nobody's hand, and the deck has run low enough for a reshuffle."""
        game, live = self._game, self.dealt.keys() - self._folded
        if card in self.board or any(card in self._held(seat).values() for seat in live):
            return False
        used = sum(map(len, self.dealt.values())) + game.board_size + len(game.streets)
        to_come = sum(game.most_cards - len(self._held(seat)) for seat in live)
        return game.has_discards and used + to_come >= len(game.deck)

    def _show(self, seat: int, shown: Sequence[Card | None]) -> str:
        held = self._held(seat)
        cards = list(held.values())
        new = [card for card in shown if card is not None and card not in cards]
        if len(new) > cards.count(None) or len(shown) > len(cards):
            return f"Those are not the cards that {self._written.labels[seat]} was dealt."
        if reason := self._note(new):
            return reason
        _fill_in(cards, shown, new)
        for place, card in zip(held, cards, strict=True):
            self.dealt[seat][place] = card
        if len(self.dealt[seat]) > self._game.most_cards:
            self.unplaced.update(new)
        return ""

    def _discard(self, seat: int, cards: Sequence[Card | None], index: int) -> str:
        held = self._held(seat)
        new = [card for card in cards if card is not None and card not in held.values()]
        unknown = [place for place, card in held.items() if card is None]
        named = [card for card in cards if card is not None]
        if len(new) > len(unknown) or len(cards) > len(held) or len(set(named)) < len(named):
            return f"Those are not the cards that {self._written.labels[seat]} holds."
        if reason := self._note(new):
            return reason
        for place, card in zip(unknown, new, strict=False):
            held[place] = self.dealt[seat][place] = card
        # An untold discard is no card that the file has the player hold later on.
        later = self._written.actions[index + 1 :]
        kept = {c for a in later if a.seat == seat and a.verb != "deal" for c in a.cards} - {None}
        is_shown = any((a.verb, a.seat) == ("show", seat) and any(a.cards) for a in later)

        def unlikeliness(place: int) -> tuple[bool, bool, bool]:
            return held[place] not in named, held[place] in kept, (held[place] is None) == is_shown

        self.discards[seat].append(sorted(held, key=unlikeliness)[: len(cards)])
        return ""

    def _choose_door_cards(self, held: dict[int, list[Card | None]]) -> None:
        """Unknown up cards must leave the bring-in where the file has it."""
        door = self._game.faces.index(True)
        worst_first = [card for card in self._game.deck if card not in self.seen]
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
