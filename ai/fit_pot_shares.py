"""Write tables/pot-shares.npz: what a starting hand wins of a pot, beyond its equity.

    python ai/fit_pot_shares.py FOLDER

`solve_streets.py` fills the folder. In each two-player flop there, every hand's value less its
equity is known. Those are fitted by least squares to the form of `starting_hands.pot_share`.
"""

import sys

import numpy as np
from solve_streets import records

from holdem_tui.ai.holdem import starting_hands as hands
from holdem_tui.ai.holdem.board import Board
from holdem_tui.ai.holdem.policy import CALL_ROW
from holdem_tui.ai.model.ranges import normalised
from holdem_tui.poker.ranges import HAND_OF

HALF_DEPTHS = (0.25, 0.5, 1, 1.5, 2, 3, 5)
# In flops: how far each hand is drawn toward the hands like it.
SHRINKAGE = 400


def likenesses():
    """A row for each hand, and a column for each trait that hands share."""
    row, column = np.divmod(np.arange(hands.COUNT), 13)
    high, low = np.maximum(row, column), np.minimum(row, column)
    is_pair = high == low
    straights = sum((start <= low) & (high <= start + 4) for start in range(-1, 9))
    straights = straights + ((high == 12) & (low <= 3))
    ranks = [(cards == rank) & ~is_pair for cards in (high, low) for rank in range(13)]
    pairs = [is_pair & (high == rank) for rank in range(13)]
    return np.array([row > column, straights * ~is_pair, *ranks, *pairs], float).T


def by_hand(board, values):
    """The mean over each hand's holdings, and how many of them the board allows."""
    counts = np.bincount(HAND_OF, board.is_open)
    return np.bincount(HAND_OF, values * board.is_open) / np.maximum(counts, 1), counts


def observed(record):
    """For each player: the stack-to-pot ratio, the inputs, the gain over equity, and its weight."""
    board, plays = Board(record["board"]), record["plays"]
    ranges = record["ranges"].astype(float)
    kinds = [normalised(board.gather(weights)) for weights in ranges]
    chances, gains, sizes = plays[()]
    replies = [plays[total,][1].max(0) for total in (0, *sizes)]
    shares = gains.max(0), (chances[CALL_ROW:] @ kinds[0]) @ np.array(replies)
    for player, share in enumerate(shares):
        gain, counts = by_hand(board, (share - board.equity([kinds[1 - player]]))[board.columns])
        theirs = normalised(by_hand(board, ranges[1 - player])[0] * hands.COMBINATIONS)
        edges = hands.equity_against(theirs) - 0.5, np.full(hands.COUNT, 2 * player - 1)
        inputs = np.column_stack((*edges, np.eye(hands.COUNT) - theirs))
        yield record["stack"] / record["pot"], inputs, gain, counts / hands.COMBINATIONS


def fit(flops, half_depth):
    """The coefficients, and the mean squared error."""
    alike = likenesses()
    # The unknowns are the two edges, each shared trait, and each hand's own remainder.
    spread = np.zeros((2 + hands.COUNT, 2 + alike.shape[1] + hands.COUNT))
    spread[:2, :2], spread[2:, 2:] = np.eye(2), np.hstack((alike, np.eye(hands.COUNT)))
    squares = products = total = 0
    for ratio, inputs, gain, weights in flops:
        scaled = inputs * ratio / (ratio + half_depth)
        squares = squares + scaled.T @ (weights[:, None] * scaled)
        products = products + scaled.T @ (weights * gain)
        total += weights @ gain**2
    penalty = np.diag([1e-3] * (2 + alike.shape[1]) + [SHRINKAGE] * hands.COUNT)
    found = spread @ np.linalg.solve(spread.T @ squares @ spread + penalty, spread.T @ products)
    return found, (total - 2 * found @ products + found @ squares @ found) / len(flops)


def main(folder):
    wanted = (one for one in records(folder) if len(one["board"]) == 3 and one["players"] == 2)
    flops = [seen for record in wanted for seen in observed(record)]
    fits = {half_depth: fit(flops, half_depth) for half_depth in HALF_DEPTHS}
    half_depth = min(fits, key=lambda depth: fits[depth][1])
    stretch, position, *playability = fits[half_depth][0]
    playability = np.array(playability) - hands.DEALT @ playability
    print(f"{len(flops) // 2:,} flops: {half_depth=}, {stretch=:.3f}, {position=:.3f}")
    scalars = (half_depth, stretch, position)
    np.savez_compressed(hands.POT_SHARES_FILE, scalars=scalars, playability=playability)


if __name__ == "__main__":
    main(*sys.argv[1:])
