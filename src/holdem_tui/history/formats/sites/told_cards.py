"""The cards of a site's hand, gathered from wherever its file mentions them."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from holdem_tui.errors import HoldemError
from holdem_tui.history.written_hand import MOST_BOARDS, ReplayError
from holdem_tui.poker.cards import Card, card_text, cards_text, parse_cards
from holdem_tui.poker.games import Game

_LONGEST_CARDS = 60


@lru_cache(maxsize=4096)
def cards_in(text: str) -> tuple[Card, ...]:
    """Cards with any brackets round them. Hidden ones are left out. Raises `ReplayError`."""
    words = text[:_LONGEST_CARDS].replace("[", " ").replace("]", " ").replace(",", " ").split()
    try:
        return parse_cards(" ".join(word for word in words if word.strip("?xX#*")))
    except HoldemError as error:
        raise ReplayError(error.message) from None


class ToldCards:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._held: dict[int, list[Card | None]] = {}
        # In a draw game: the new cards at each draw, where told; and a hand as it was shown.
        self.drawn: defaultdict[int, list[tuple[Card, ...]]] = defaultdict(list)
        self.last: dict[int, tuple[Card, ...]] = {}
        # The first is the board, and any others are run beside it or after it.
        self.boards: list[tuple[Card, ...]] = [()]

    def of(self, seat: int) -> list[Card | None]:
        """A place for each card of a hand, as first dealt. None is one that has not been told."""
        if seat not in self._held:
            self._held[seat] = [None] * len(self._game.faces)
        return self._held[seat]

    def known(self, seat: int) -> tuple[Card, ...]:
        return self.last.get(seat) or tuple(c for c in self._held.get(seat, ()) if c is not None)

    def tell(self, seat: int, cards: Sequence[Card], *, from_place: int = 0) -> None:
        """Those that are new take the seat's first free places."""
        held = self.of(seat)
        for card in cards:
            if card not in held:
                if None not in held[from_place:]:
                    raise ReplayError(
                        f"Seat {seat} cannot hold both {cards_text(self.known(seat))} and "
                        f"{card_text(card)} in {self._game.title}."
                    )
                held[held.index(None, from_place)] = card

    def grow_board(self, run: int, whole: tuple[Card, ...]) -> tuple[Card, ...]:
        """Takes a board as it now stands, and gives the cards that are new."""
        if run > len(self.boards) or run >= MOST_BOARDS or (run and self._game.is_stud):
            raise ReplayError("The boards are out of order, or there are too many.")
        self.boards += [()] * (run == len(self.boards))
        before = self.boards[run]
        # When stud runs out of cards, one is shared.
        if whole[: len(before)] != before or len(whole) > max(self._game.board_size, 1):
            was = cards_text(before) or "nothing"
            raise ReplayError(f"The board cannot go from {was} to {cards_text(whole)}.")
        self.boards[run] = whole
        return whole[len(before) :]
