"""The deck and the cards on the table: shuffle, cut, burn, deal, draw, and the dealer's slips."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from holdem_tui import chance
from holdem_tui.poker import events as e
from holdem_tui.poker.cards import DECK, Card
from holdem_tui.poker.games import Street
from holdem_tui.poker.rulings import Ruling
from holdem_tui.poker.setup import Setup, Staging

_Hands = dict[int, tuple[Card, ...]]


def shuffle_and_cut(seed: int, attempt: int = 0) -> list[Card]:
    """A deck, top card first. Each misdeal takes a new `attempt`."""
    return _shuffled_and_cut(seed, attempt).copy()


# Every hand that is read from a file is staged on the same deck.
@lru_cache(maxsize=1)
def _shuffled_and_cut(seed: int, attempt: int) -> list[Card]:
    deck = chance.shuffled(DECK, seed, "shuffle", attempt)
    cut = chance.derive(seed, "cut", attempt) % len(deck)
    return deck[cut:] + deck[:cut]


class Dealer:
    def __init__(self, setup: Setup, staging: Staging, emit: Callable[[e.HandEvent], None]) -> None:
        self._staging, self._emit = staging, emit
        self._game = setup.variant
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
        # By seat: the size of each discard, and the discards that are still out of the deck.
        self.drawn: dict[int, tuple[int, ...]] = {}
        self.discards: dict[int, tuple[Card, ...]] = {}
        # Discards that wait for their replacements, and those that may be shuffled back in.
        self._owed: dict[int, list[Card]] = {}
        self._muck: list[Card] = []
        self._dealt = dict.fromkeys(setup.stacks, 0)
        self._reshuffles = 0
        self._deck = self._new_deck(0)

    def deal_first(self, street: Street, seats: Sequence[int]) -> None:
        slipped = self._slipped_places(street, len(seats))
        is_replaced = self._replaces and len(slipped) == 1 and slipped[0] >= len(seats)
        if slipped and not is_replaced:
            exposed = tuple((seats[place % len(seats)], self._deck[place]) for place in slipped)
            self._emit(
                e.Misdeal(exposed, Ruling.CARD_REPLACED if self._replaces else Ruling.EXPOSED_CARD)
            )
            self._deck = self._new_deck(1)
        new = self._deal_round_the_table(street, seats)
        if is_replaced:
            seat = seats[slipped[0] % len(seats)]
            new[seat] = self._replaced(seat, new[seat], slipped[0] // len(seats))
        self._hand_over(street, new)
        self._deal_board(street)

    def deal_next(self, street: Street, seats: Sequence[int]) -> None:
        each = street.down + street.up
        if self._game.has_discards:
            self._draw_and_deal(street, seats)
            return
        if each and len(self._deck) <= each * len(seats) and self._game.shares_last_card:
            street = self._make_do(street, len(seats))
            each = street.down + street.up
        if len(self._deck) > each * len(seats) + street.board or self.early_board:
            self._burn()
        self._deal_board(street)
        if each:
            self._hand_over(street, self._deal_round_the_table(street, seats))

    def discard(self, seat: int, cards: tuple[Card, ...], street: Street) -> None:
        self.cards[seat] = tuple(card for card in self.cards[seat] if card not in cards)
        self.drawn[seat] = (*self.drawn.get(seat, ()), len(cards))
        self.discards[seat] = self.discards.get(seat, ()) + cards
        if not street.draw:
            self._muck += cards
        elif cards:
            self._owed[seat] = list(cards)

    def muck(self, seat: int) -> None:
        if self._game.has_discards:
            # Up cards stay where everyone has counted them.
            up = self.up_cards.get(seat, ())
            self._muck += [card for card in self.cards[seat] if card not in up]
        if self._slip == "muck":
            self._expose(e.CardExposed("muck", self.cards[seat][0], seat, Ruling.EXPOSED_CARD))

    def turn_early(self, next_street: Street) -> None:
        """A careless dealer burns and turns while one player has yet to act."""
        is_one_card = next_street == Street(next_street.name, board=1)
        if self._slip == "early-board" and is_one_card and len(self._deck) > 1:
            self._slip = None
            self._burn()
            self._burn_is_done = True
            self.early_board = (self._draw(self._staging.board, len(self.board)),)
            self._emit(e.CardExposed("early-board", self.early_board[0], None, Ruling.EXPOSED_CARD))

    def boards_to_play(self) -> list[tuple[Card, ...]]:
        """Those on the table, and then those that are run again."""
        reruns = self._staging.other_boards[len(self.other_boards) :]
        return [self.board, *self.other_boards, *reruns]

    def _draw_and_deal(self, street: Street, seats: Sequence[int]) -> None:
        """Each player gets all their new cards at once, and so never their own discards."""
        shared = street.board * (1 + len(self.other_boards))
        others = shared + (street.down + street.up) * len(seats)
        if self._deck and (self._owed or others):
            self._burn()
        for seat in seats:
            if given_up := self._owed.get(seat):
                self._make_enough(len(given_up))
                new = tuple(self._next_for(seat) for _ in given_up)
                self._hand_over(Street(street.name, down=len(new)), {seat: new})
                self._muck += self._owed.pop(seat)
        self._make_enough(others - len(self.early_board))
        self._deal_board(street)
        if street.down or street.up:
            self._hand_over(street, self._deal_round_the_table(street, seats))

    def _make_enough(self, needed: int) -> None:
        if len(self._deck) >= needed:
            return
        added, self._muck, self.burns = self._muck + self.burns, [], []
        self._emit(e.Reshuffled(len(self._deck), len(added)))
        self._reshuffles += 1
        shuffled = chance.shuffled(self._deck + added, self._staging.seed, "muck", self._reshuffles)
        self._deck = self._staged_last(shuffled)
        self.exposed = tuple(card for card in self.exposed if card not in added)
        for seat, cards in self.discards.items():
            self.discards[seat] = tuple(card for card in cards if card not in added)

    def _deal_board(self, street: Street) -> None:
        if street.board:
            cards, self.early_board = self.early_board, ()
            if not self._staging.board and not self._staging.cards:
                cards += self._off_the_top(street.board - len(cards))
            while len(cards) < street.board:
                cards += (self._draw(self._staging.board, len(self.board) + len(cards)),)
            self.board += cards
            self._emit(e.BoardDealt(cards))
            if self.other_boards:
                self._deal_other_boards()

    def _deal_other_boards(self) -> None:
        for index, board in enumerate(self.other_boards):
            staged = self._staging.other_boards[index:][:1] or ((),)
            while len(board) < len(self.board):
                board += (self._draw(staged[0], len(board)),)
            self.other_boards[index] = board
            self._emit(e.OtherBoard(index + 1, board))

    def _new_deck(self, attempt: int) -> list[Card]:
        deck = shuffle_and_cut(self._staging.seed, attempt)
        for card in self._game.removed:
            deck.remove(card)
        return self._staged_last(deck)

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
        card = staged[index] if index < len(staged) else None
        if card is not None and card in self._deck:
            self._deck.remove(card)
            return card
        if self._game.has_discards and self._staging.cards:
            return self._from_any_pile(card)
        return self._deck.pop(0)

    def _from_any_pile(self, card: Card | None) -> Card:
        """A recorded hand's dealer may have burned, or reshuffled, at another moment.

        So a staged card is fetched from the dead ones, and no other place takes one that is due.
        """
        top, staging = self._deck.pop(0), self._staging
        due = {
            c for seat, cards in staging.cards.items() for c in cards[self._dealt.get(seat, 0) :]
        }
        due.update(staging.board[len(self.board) :])
        if card is None and top not in due:
            return top
        for pile in (self.burns, self._muck, *self._owed.values()):
            for place, dead in enumerate(pile):
                if dead == card or (card is None and dead not in due):
                    pile[place] = top
                    return dead
        return top

    def _next_for(self, seat: int) -> Card:
        self._dealt[seat] += 1
        return self._draw(self._staging.cards.get(seat, ()), self._dealt[seat] - 1)

    def _burn(self) -> None:
        if self._burn_is_done:
            self._burn_is_done = False
            return
        self.burns.append(self._deck.pop(0))
        if self._slip == "burn":
            self._expose(e.CardExposed("burn", self.burns[-1], None, Ruling.EXPOSED_CARD))

    def _deal_round_the_table(self, street: Street, seats: Sequence[int]) -> _Hands:
        if not self._staging.cards:
            each, count = street.down + street.up, len(seats)
            cards = self._off_the_top(each * count)
            return {seat: cards[place::count] for place, seat in enumerate(seats)}
        new: _Hands = dict.fromkeys(seats, ())
        for _ in range(street.down + street.up):
            for seat in seats:
                new[seat] += (self._next_for(seat),)
        return new

    def _off_the_top(self, count: int) -> tuple[Card, ...]:
        cards = tuple(self._deck[:count])
        del self._deck[:count]
        return cards

    def _hand_over(self, street: Street, new: _Hands) -> None:
        for seat, cards in new.items():
            down, up, held = cards[: street.down], cards[street.down :], self.cards[seat]
            showing = self.up_cards.get(seat, ())
            self.cards[seat] = self._game.taking(held, len(showing), down, up) if held else cards
            if up:
                self.up_cards[seat] = showing + up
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
        if places.get(self._slip):
            return [chance.pick(places[self._slip], seed, "slip")]
        if self._slip == "two-cards":
            return sorted(chance.shuffled(range(down), seed, "slip")[:2])
        return []

    def _replaced(self, seat: int, held: tuple[Card, ...], index: int) -> tuple[Card, ...]:
        """The seat gets the next card after the deal; the exposed one is the first burn."""
        spare = self._deck.pop(0)
        staged = self._staging.cards.get(seat, ())
        # A staged hand must come out as staged, so there the spare card is the one that showed.
        exposed, kept = (spare, held[index]) if held[index] in staged else (held[index], spare)
        self.burns.append(exposed)
        self._burn_is_done = True
        self._expose(e.CardExposed("replaced", exposed, seat, Ruling.CARD_REPLACED))
        return (*held[:index], kept, *held[index + 1 :])

    def _expose(self, event: e.CardExposed) -> None:
        self._slip = None
        self.exposed += (event.card,)
        self._emit(event)
