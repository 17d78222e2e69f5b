"""The deck and the cards on the table: shuffle, cut, burn, deal, and the dealer's slips."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from holdem_tui import chance
from holdem_tui.poker import events as e
from holdem_tui.poker.cards import DECK, Card
from holdem_tui.poker.games import Street
from holdem_tui.poker.rulings import Ruling
from holdem_tui.poker.setup import Setup, Staging


def shuffle_and_cut(seed: int, attempt: int = 0) -> list[Card]:
    """A deck, top card first. Each misdeal takes a new `attempt`."""
    return list(_shuffled_and_cut(seed, attempt))


# Every hand that is read from a file is staged on the same deck.
@lru_cache(maxsize=1)
def _shuffled_and_cut(seed: int, attempt: int) -> tuple[Card, ...]:
    deck = chance.shuffled(DECK, seed, "shuffle", attempt)
    cut = chance.derive(seed, "cut", attempt) % len(deck)
    return (*deck[cut:], *deck[:cut])


class Dealer:
    def __init__(self, setup: Setup, staging: Staging, emit: Callable[[e.HandEvent], None]) -> None:
        self._staging, self._emit = staging, emit
        self._replaces = setup.exposed_card == "replace"
        self._slip = staging.slip
        self._burn_is_done = False
        self.cards: dict[int, tuple[Card, ...]] = dict.fromkeys(setup.stacks, ())
        self.up_cards: dict[int, tuple[Card, ...]] = {}
        self.board: tuple[Card, ...] = ()
        self.other_boards: list[tuple[Card, ...]] = [()] * (setup.boards - 1)
        self.burns: list[Card] = []
        self.exposed: tuple[Card, ...] = ()
        self.early_board: tuple[Card, ...] = ()
        self._deck = self._staged_last(shuffle_and_cut(staging.seed))

    def deal_first(self, street: Street, seats: Sequence[int]) -> None:
        slipped = self._slipped_places(street, len(seats))
        is_replaced = self._replaces and len(slipped) == 1 and slipped[0] >= len(seats)
        if slipped and not is_replaced:
            exposed = tuple((seats[place % len(seats)], self._deck[place]) for place in slipped)
            self._emit(
                e.Misdeal(exposed, Ruling.CARD_REPLACED if self._replaces else Ruling.EXPOSED_CARD)
            )
            self._deck = self._staged_last(shuffle_and_cut(self._staging.seed, 1))
        self._deal_round_the_table(street, seats)
        if is_replaced:
            self._replace(seats[slipped[0] % len(seats)], slipped[0] // len(seats))
        self._announce(street, seats)

    def deal_next(self, street: Street, seats: Sequence[int]) -> None:
        each = street.down + street.up
        if len(self._deck) <= each * len(seats):
            street = self._make_do(street, len(seats))
            each = street.down + street.up
        if len(self._deck) > each * len(seats) + street.board or self.early_board:
            self._burn()
        if street.board:
            cards, self.early_board = self.early_board, ()
            while len(cards) < street.board:
                cards += (self._draw(self._staging.board, len(self.board) + len(cards)),)
            self.board += cards
            self._emit(e.BoardDealt(cards))
            self._deal_other_boards()
        if each:
            self._deal_round_the_table(street, seats)
            self._announce(street, seats)

    def muck(self, seat: int) -> None:
        if self._slip == "muck":
            self._expose(e.CardExposed("muck", self.cards[seat][0], seat, Ruling.EXPOSED_CARD))

    def betting_is_unfinished(self, next_street: Street) -> None:
        """The moment at which a careless dealer burns and turns."""
        if self._slip == "early-board" and next_street.board == 1:
            self._slip = None
            self._burn()
            self._burn_is_done = True
            self.early_board = (self._draw(self._staging.board, len(self.board)),)
            self._emit(e.CardExposed("early-board", self.early_board[0], None, Ruling.EXPOSED_CARD))

    def boards_to_play(self) -> list[tuple[Card, ...]]:
        """Those on the table, and then those that are run again."""
        reruns = self._staging.other_boards[len(self.other_boards) :]
        return [self.board, *self.other_boards, *reruns]

    def _deal_other_boards(self) -> None:
        for index, board in enumerate(self.other_boards):
            staged = self._staging.other_boards[index:][:1] or ((),)
            while len(board) < len(self.board):
                board += (self._draw(staged[0], len(board)),)
            self.other_boards[index] = board
            self._emit(e.OtherBoard(index + 1, board))

    def _staged_last(self, deck: list[Card]) -> list[Card]:
        """Staged cards wait at the bottom, so that the count of cards left stays true."""
        staging = self._staging
        if staging.cards or staging.board:
            places = (*staging.cards.values(), staging.board, *staging.other_boards)
            # A full stud table burns some of them, which must be those that are due last.
            depths: dict[Card | None, int] = dict.fromkeys(deck, -len(DECK))
            depths |= {card: -turn for cards in places for turn, card in enumerate(cards)}
            deck.sort(key=depths.__getitem__)
        return deck

    def _draw(self, staged: Sequence[Card | None], index: int) -> Card:
        if index < len(staged) and (card := staged[index]) is not None and card in self._deck:
            self._deck.remove(card)
            return card
        return self._deck.pop(0)

    def _burn(self) -> None:
        if self._burn_is_done:
            self._burn_is_done = False
            return
        self.burns.append(self._deck.pop(0))
        if self._slip == "burn":
            self._expose(e.CardExposed("burn", self.burns[-1], None, Ruling.EXPOSED_CARD))

    def _deal_round_the_table(self, street: Street, seats: Sequence[int]) -> None:
        cards, staged = self.cards, self._staging.cards
        for _ in range(street.down + street.up):
            for seat in seats:
                cards[seat] += (self._draw(staged.get(seat, ()), len(cards[seat])),)

    def _announce(self, street: Street, seats: Sequence[int]) -> None:
        for seat in seats:
            new = self.cards[seat][-street.down - street.up :]
            down, up = new[: street.down], new[street.down :]
            if up:
                self.up_cards[seat] = self.up_cards.get(seat, ()) + up
            self._emit(e.CardsDealt(seat, down, up))

    def _make_do(self, street: Street, players: int) -> Street:
        """The street that a deck too short for a burn and a card each can still deal."""
        left = len(self._deck)
        reshuffled = chance.shuffled(self._deck + self.burns, self._staging.seed, "burns")
        self._deck = self._staged_last(reshuffled)
        self.burns = []
        self.exposed = tuple(card for card in self.exposed if card not in self._deck)
        is_shared = len(self._deck) < players
        self._emit(e.DeckRanShort(players, left, is_shared))
        return Street(street.name, board=1) if is_shared else street

    def _slipped_places(self, street: Street, players: int) -> list[int]:
        """Where in the first deal a down card is exposed, counting cards from 0."""
        if self._slip is None:
            return []
        seed, down = self._staging.seed, players * street.down
        places = {"first-card": range(players), "later-card": range(players, down)}
        if self._slip in places:
            return [chance.pick(places[self._slip], seed, "slip")]
        if self._slip == "two-cards":
            return sorted(chance.shuffled(range(down), seed, "slip")[:2])
        return []

    def _replace(self, seat: int, index: int) -> None:
        """The seat gets the next card after the deal; the exposed one is the first burn."""
        held = self.cards[seat]
        spare = self._deck.pop(0)
        staged = self._staging.cards.get(seat, ())
        # A staged hand must come out as staged, so there the spare card is the one that showed.
        exposed, kept = (spare, held[index]) if held[index] in staged else (held[index], spare)
        self.cards[seat] = (*held[:index], kept, *held[index + 1 :])
        self.burns.append(exposed)
        self._burn_is_done = True
        self._expose(e.CardExposed("replaced", exposed, seat, Ruling.CARD_REPLACED))

    def _expose(self, event: e.CardExposed) -> None:
        self._slip = None
        self.exposed += (event.card,)
        self._emit(event)
