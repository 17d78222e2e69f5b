"""What an exact best response gains on the turn and the river, in percent of the pot.

Each spot is a hand played to the start of a street, with the ranges that the table reads there.
The response knows the strategy and sees every card to come. It takes each seat in turn, and the
figure is the mean of its two gains. It wagers the opponent's own sizes, and any of `--sizes`.
"""

from functools import lru_cache

import numpy as np
from sparring import deals, flags

from holdem_tui import load_opponent
from holdem_tui.ai.holdem.reading import read
from holdem_tui.poker.cards import DECK, parse_cards
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.ranges import unblocked, without_cards
from holdem_tui.poker.rankings.batch import HOLDING_MASKS, holding_values

# Big blinds deep, the moves at blinds of 10 and 20, and the board.
SPOTS = {
    "river, checked down": (100, "45 c c c c c", "Kh8s4c2dJh"),
    "river, two barrels": (100, "45 c c 30 c c 120 c", "Qs9s5d3cAs"),
    "river, three-bet pot": (100, "45 190 c 130 c c c", "Td7d7c2h8s"),
    "river, limped and short": (25, "c c c 20 c c c", "9h6h3c5sKd"),
    "turn, after a bet": (100, "45 c c 30 c", "Kh8s4c2d"),
    "turn, three-bet pot": (100, "45 190 c 130 c", "Jh9h4c7s"),
    "turn, checked and short": (25, "40 c c c", "As8d8c5d"),
}
# A line that the opponent takes less often than this is left out.
NEGLIGIBLE = 1e-7
FITS = (HOLDING_MASKS[:, None] & HOLDING_MASKS) == 0


@lru_cache(1)
def leads(board):
    """For each pair of holdings: wins less losses at a showdown."""
    if len(board) == 4:
        # Two holdings leave 44 cards.
        return sum(leads.__wrapped__((*board, card)) for card in DECK if card not in board) / 44
    values = holding_values(np.array([board]))[0].astype(np.float32)
    return np.sign(values[:, None] - values) * (FITS & (values > 0) & (values > 0)[:, None])


class Responder:
    def __init__(self, setup, staging, opponent, sizes):
        self.setup, self.staging, self.opponent, self.sizes = setup, staging, opponent, sizes
        self._all_in = {}

    def hand(self, board, taken):
        hand = Hand(self.setup, self.staging._replace(board=board))
        for action in taken:
            hand.apply(action)
        return hand

    def values(self, board, taken, faced):
        """For each seat in `faced`: what its holdings win at best from the range it faces."""
        hand = self.hand(board, taken)
        if hand.to_act is None:
            return {seat: self.ended(hand.view(seat), board, faced[seat]) for seat in faced}
        view = hand.view()
        if len(view.board) > len(board):
            totals = dict.fromkeys(faced, 0)
            for card in (card for card in DECK if card not in board):
                left = {seat: without_cards(faced[seat], (card,)) for seat in faced}
                for seat, won in self.values((*board, card), taken, left).items():
                    totals[seat] += without_cards(won, (card,)) / 44
            return totals
        actions, chances = self.opponent.strategy(view)
        rows, legal = dict(zip(actions, chances, strict=True)), view.legal
        if view.seat in faced and legal.min_raise is not None:
            for size in self.sizes:
                total = legal.call + size * (view.pot + legal.to_call)
                rows.setdefault(legal.raise_near(total, view.chip), 0)
        best, totals = [], dict.fromkeys(faced, np.zeros(len(FITS)))
        for action, row in rows.items():
            onward = {seat: faced[seat] * (1 if seat == view.seat else row) for seat in faced}
            onward = {seat: held for seat, held in onward.items() if held.sum() > NEGLIGIBLE}
            for seat, won in self.values(board, [*taken, action], onward).items() if onward else ():
                if seat == view.seat:
                    best.append(won)
                else:
                    totals[seat] = totals[seat] + won
        return totals | ({view.seat: np.max(best, axis=0)} if best else {})

    def ended(self, view, board, faced):
        if len(view.live) == 1:
            return unblocked(faced) * (view.stacks[view.seat] - self.setup.stacks[view.seat])
        if len(board) == 4 and board not in self._all_in:
            self._all_in[board] = leads(board)
        matrix = self._all_in[board] if len(board) == 4 else leads(board)
        return (matrix @ faced.astype(np.float32)) * min(view.put_in.values())


def exploitability(opponent, depth, moves, cards, sizes=()):
    [(setup, staging)], board, taken = deals(2, depth, range(1), 0), parse_cards(cards), []
    responder = Responder(setup, staging, opponent, sizes)
    for move in moves.split():
        legal = responder.hand(board, taken).legal
        taken.append(legal.check_or_call() if move == "c" else legal.raise_near(int(move), 1))
    view = responder.hand(board, taken).view()
    read_ranges = read(view, solves=opponent.traits.solves_streets).adapted({}, view.round)
    ranges = {seat: without_cards(weights, board) for seat, weights in read_ranges.items()}
    ranges = {seat: weights / weights.sum() for seat, weights in ranges.items()}
    won = responder.values(board, taken, {1: ranges[2], 2: ranges[1]})
    gain = sum(ranges[seat] @ won[seat] for seat in won) / (ranges[1] @ unblocked(ranges[2]))
    return 100 * gain / 2 / view.pot


def main():
    parser = flags(__doc__, profile="master", only="")
    parser.add_argument("--sizes", type=float, nargs="+", default=(), help="shares of the pot")
    options = parser.parse_args()
    for name, spot in SPOTS.items():
        if options.only in name:
            gain = exploitability(load_opponent(options.profile, 0), *spot, options.sizes)
            print(f"{name}: {gain:.2f}%", flush=True)


if __name__ == "__main__":
    main()
