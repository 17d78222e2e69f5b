"""Variance reduction: how much of a seat's result came from cards dealt after the first round.

Each new street moves the seat's share of the chips already in the pot. That move averages zero
whatever anyone does, so taking it out keeps a win rate honest and makes it far less noisy. An
all-in is thereby scored by its equity.
"""

from collections.abc import Sequence
from itertools import groupby

from holdem_tui.chance import derive
from holdem_tui.history.table_state import fold_events
from holdem_tui.poker.equity import equity
from holdem_tui.poker.events import HandEvent, StreetStarted
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.pots import Pot, build_pots

TRIALS = 400


def luck(hand: Hand, seat: int, seed: int) -> float:
    """In chips, for a finished hand."""
    stakes = _pots_at_each_deal(hand.events, seat)
    if not stakes:
        return 0.0
    game, board = hand.setup.variant, hand.board
    cards = {other: hand.view(other).cards for other in hand.setup.stacks}

    def expected(pots: Sequence[Pot], streets: int) -> float:
        """The seat's share of the pots, knowing every card of the first `streets` streets."""
        dealt = game.streets[:streets]
        held = {other: cards[other][: sum(s.down + s.up for s in dealt)] for other in cards}
        shared = board if streets == len(game.streets) else board[: sum(s.board for s in dealt)]
        chips = 0.0
        for pot in pots:
            result = equity(
                game.halves,
                [held[other] for other in pot.seats],
                shared,
                hole_size=len(game.faces),
                board_size=game.board_size,
                dead=[card for other in held if other not in pot.seats for card in held[other]],
                trials=TRIALS,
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
