"""Variance reduction: how much of a seat's result came from cards dealt after the first round.

Each new street moves the seat's share of the chips already in the pot. That move averages zero
whatever anyone does, so taking it out keeps a win rate honest and makes it far less noisy. An
all-in is thereby scored by its equity.
"""

from collections.abc import Mapping, Sequence
from itertools import groupby

from holdem_tui.chance import derive
from holdem_tui.history.record import UNKNOWN, HandRecord
from holdem_tui.history.table_state import fold_events
from holdem_tui.poker.cards import Card
from holdem_tui.poker.events import CardsDealt, HandEvent, Reshuffled, StreetStarted
from holdem_tui.poker.games import Game
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.pots import Pot, build_pots
from holdem_tui.poker.runouts import game_equity

_TRIALS = 400


def luck(hand: Hand, seat: int, seed: int) -> float:
    """In chips, for a finished hand."""
    cards = {other: hand.view(other).cards for other in hand.setup.stacks}
    stakes = _pots_at_each_deal(hand.events, seat)
    if hand.setup.variant.has_discards:
        return _luck_of_draws(HandRecord(tuple(hand.events)), stakes, seat, seed)
    return _luck_of_deals(hand.setup.variant, cards, hand.board, stakes, seat, seed)


def _luck_of_deals(
    game: Game,
    cards: Mapping[int, Sequence[Card]],
    board: Sequence[Card],
    stakes: Mapping[int, tuple[Pot, ...]],
    seat: int,
    seed: int,
) -> float:
    def expected(pots: Sequence[Pot], streets: int) -> float:
        """The seat's share of the pots, knowing every card of the first `streets` streets."""
        dealt = game.streets[:streets]
        held = {other: cards[other][: sum(s.down + s.up for s in dealt)] for other in cards}
        shared = board if streets == len(game.streets) else board[: sum(s.board for s in dealt)]
        chips = 0.0
        for pot in pots:
            result = game_equity(
                game,
                [(streets, held[other]) for other in pot.seats],
                shared,
                dead=[card for other in held if other not in pot.seats for card in held[other]],
                trials=_TRIALS,
                seed=derive(seed, "luck", streets),
            )
            chips += pot.amount * result.hands[pot.seats.index(seat)].share
        return chips

    total = 0.0
    # While the pots stand still, only the first deal and the last need counting.
    for pots, run in groupby(stakes, key=stakes.__getitem__):
        rounds = list(run)
        total += expected(pots, rounds[-1]) - expected(pots, rounds[0] - 1)
    return total


def _luck_of_draws(
    record: HandRecord, stakes: Mapping[int, tuple[Pot, ...]], seat: int, seed: int
) -> float:
    """A discard is a choice, so each street counts only from when its discards have been made."""
    game, total = record.game, 0.0
    dealt_in: dict[Card, int] = {}
    for event, table in zip(record.events, fold_events(record.events), strict=True):
        if isinstance(event, Reshuffled):
            stakes = {number: pots for number, pots in stakes.items() if number < table.round}
            break
        if isinstance(event, CardsDealt):
            dealt_in |= dict.fromkeys({*event.down, *event.up} - {UNKNOWN}, table.round)

    def expected(pot: Pot, number: int, known: int) -> float:
        """The seat's share in round `number`, knowing the cards of the first `known` rounds."""
        out = {card for card, dealt in dealt_in.items() if dealt <= known}
        held = [record.cards_in(number)[other] for other in pot.seats]
        result = game_equity(
            game,
            [(number, [card if card in out else None for card in cards]) for cards in held],
            record.board[: game.shared_in(known)],
            dead=sorted(out.difference(*held)),
            trials=_TRIALS,
            seed=derive(seed, "luck", number),
        )
        return pot.amount * result.hands[pot.seats.index(seat)].share

    for number, pots in stakes.items():
        total += sum(expected(p, number, number) - expected(p, number, number - 1) for p in pots)
    return total


def _pots_at_each_deal(events: Sequence[HandEvent], seat: int) -> dict[int, tuple[Pot, ...]]:
    """By round, the pots that the seat could win as that round's cards came."""
    stakes = {}
    for event, table in zip(events, fold_events(events), strict=True):
        if table.seats[seat].folded_in:
            break
        if isinstance(event, StreetStarted) and event.round > 1:
            put_in = {number: each.put_in for number, each in table.seats.items()}
            live = [number for number, each in table.seats.items() if each.is_live]
            stakes[event.round] = tuple(p for p in build_pots(put_in, live) if seat in p.seats)
    return stakes
