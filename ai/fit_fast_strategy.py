"""Write tables/postflop.npz: the fast strategy's networks, fitted to the solver's answers.

    python ai/fit_fast_strategy.py FOLDER

`solve_streets.py` fills the folder. It takes about ten minutes, and prints how much the fitted
strategy gives up, in percent of the pot at each decision, in solves that it was not fitted to.
"""

import sys
from itertools import pairwise

import numpy as np
from solve_streets import BIG_BLIND, CHIP, records

from holdem_tui.ai.holdem import fitted
from holdem_tui.ai.holdem.board import Board
from holdem_tui.ai.holdem.fitted import REGRET_SCALE, ROWS, Betting, inputs
from holdem_tui.ai.holdem.parameters import FLOP, RIVER, TURN
from holdem_tui.ai.holdem.policy import CALL_ROW, FIRST_RAISE_ROW, FOLD_ROW
from holdem_tui.ai.holdem.sizes import Sizes
from holdem_tui.ai.holdem.strength import against
from holdem_tui.ai.model.ranges import normalised
from holdem_tui.ai.solver.tree import Node

HIDDEN = (96, 64)
# Hands drawn from each decision that is always reached. A rare one gives fewer, but not in step.
SAMPLES = {FLOP: 300, TURN: 160, RIVER: 60}
RARITY_POWER = 0.35
# This share of them is drawn from all hands, so that a player who strays knows what to do.
STRAYS = 0.2
# This share of decisions is shown with room for odd play in the range, as the reading leaves it.
ODD_PLAY = 0.04
STEPS, BATCH, RATE = 60_000, 512, 4e-3
REGRET_WEIGHT, HUBER = 2.0, 0.3
HELD_OUT = 0.05


def examples(record, rng):
    """For each decision: inputs, frequencies, regrets in pots, folds met, and the options."""
    board, plays = Board(record["board"]), record["plays"]
    number, ranges = len(board.cards) - 1, record["ranges"].astype(float)
    strengths = [against(board, [rival]) for rival in ranges[::-1]]
    starts = [normalised(board.gather(weights)) for weights in ranges]
    for line in record["instructive"]:
        reaches = list(starts)
        for made, total in enumerate(line):
            chances, _, sizes = plays[line[:made]]
            row = FIRST_RAISE_ROW + sizes.index(total) if total else CALL_ROW
            reaches[made % 2] = reaches[made % 2] * (chances[row].astype(float) + 1e-6)
        player = len(line) % 2
        count = rng.poisson(SAMPLES[number] * (reaches[0].sum() * reaches[1].sum()) ** RARITY_POWER)
        node = Node(0, record["pot"], record["stack"], line)
        betting = Betting(node, sum(total > 0 for total in line), player == 1)
        mine = normalised(normalised(reaches[player]) + ODD_PLAY * rng.random() * starts[player])
        drawn = rng.choice(
            len(mine), count, p=(1 - STRAYS) * mine + STRAYS * normalised(board.counts)
        )
        chances, gains, sizes = plays[line]
        totals = betting.totals(Sizes(number, BIG_BLIND, CHIP))
        rows = [0, 1, *(FIRST_RAISE_ROW + sizes.index(total) for total in totals)]
        wanted, regrets, folds, is_option = np.zeros((4, ROWS, count), np.float32)
        wanted[: len(rows)] = chances[rows][:, drawn] / np.bincount(rows)[rows][:, None]
        gains = gains[rows][:, drawn].astype(float) * record["pot"] / betting.called_pot
        regrets[: len(rows)] = gains.max(0) - gains
        is_option[: len(rows)] = 1
        for row, total in enumerate(totals, FIRST_RAISE_ROW):
            folds[row] = plays[*line, total][0][FOLD_ROW] @ normalised(reaches[1 - player])
        of_hands, of_spot, _ = inputs(betting, strengths[player], mine)
        shown = np.vstack((of_hands[:, drawn], of_spot.repeat(count, 1)))
        # The regret of a needless fold is learned too, since all gains are measured from it.
        may_fold = np.full((1, count), node.bet > 0, np.float32)
        yield np.vstack((shown, wanted, regrets, folds, is_option, may_fold)).T


def parts(table):
    shown, rest = table[:, : -4 * ROWS - 1], table[:, -4 * ROWS - 1 :]
    wanted, regrets, folds, is_option = np.hsplit(rest[:, :-1], 4)
    is_choice = is_option.copy()
    is_choice[:, FOLD_ROW] = rest[:, -1]
    return shown, wanted, regrets, folds, is_option, is_choice


def forward(layers, shown, is_choice):
    signals = [shown]
    for weights, bias in layers[:-1]:
        signals.append(np.maximum(signals[-1] @ weights + bias, 0))
    outputs = signals[-1] @ layers[-1][0] + layers[-1][1]
    log_odds = outputs[:, :ROWS] - 60 * (1 - is_choice)
    chances = np.exp(log_odds - log_odds.max(1, keepdims=True))
    return signals, chances / chances.sum(1, keepdims=True), outputs[:, ROWS:]


def fit(table, rng):
    """Adam, on the cross-entropy of the frequencies and a Huber loss on the rest."""
    width = parts(table[:1])[0].shape[1]
    mean, deviation = table[::20, :width].mean(0), table[::20, :width].std(0) + 0.01
    widths = (width, *HIDDEN, 3 * ROWS)
    layers = [
        [(rng.normal(size=(a, b)) / a**0.5).astype(np.float32), np.zeros(b, np.float32)]
        for a, b in pairwise(widths)
    ]
    arrays = [array for layer in layers for array in layer]
    speeds, squares = ([np.zeros_like(array) for array in arrays] for _ in range(2))
    for step in range(1, STEPS + 1):
        shown, wanted, regrets, folds, is_option, is_choice = parts(
            table[rng.integers(len(table), size=BATCH)]
        )
        signals, chances, guessed = forward(layers, (shown - mean) / deviation, is_choice)
        misses = guessed - np.hstack((np.arcsinh(REGRET_SCALE * regrets), folds))
        misses = np.clip(misses, -HUBER, HUBER) * np.tile(is_option, 2)
        error = np.hstack((chances - wanted, REGRET_WEIGHT * misses)) / BATCH
        gradients = []
        for (weights, _), signal in zip(layers[::-1], signals[::-1], strict=True):
            gradients[:0] = signal.T @ error, error.sum(0)
            error = (error @ weights.T) * (signal > 0) if signal is not signals[0] else None
        rate = RATE * min(step / 500, 1 - step / STEPS)
        for array, gradient, speed, square in zip(arrays, gradients, speeds, squares, strict=True):
            speed += 0.1 * (gradient - speed)
            square += 0.005 * (gradient**2 - square)
            array -= rate * speed / (np.sqrt(square) + 1e-7)
    weights, bias = layers[0]
    layers[0] = [weights / deviation[:, None], bias - mean / deviation @ weights]
    return layers


def main(folder):
    rng, tables, saved = np.random.default_rng(0), {FLOP: [], TURN: [], RIVER: []}, {}
    for record in records(folder):
        tables[len(record["board"]) - 1] += examples(record, rng)
    for number in list(tables):
        table = np.vstack(tables.pop(number))
        held_out = round(HELD_OUT * len(table))
        layers = fit(table[held_out:], rng)
        shown, wanted, regrets, *_, is_choice = parts(table[:held_out])
        chances = forward(layers, shown, is_choice)[1]
        ours, solvers = (100 * (mix * regrets).sum(1).mean() for mix in (chances, wanted))
        print(f"round {number}, {len(table):,} examples: {ours:.2f}%; the solver {solvers:.2f}%")
        for at, (weights, bias) in enumerate(layers):
            saved[f"round_{number}_layer_{at}"] = np.vstack((weights, bias)).T
    np.savez_compressed(fitted.WEIGHTS_FILE, **saved)


if __name__ == "__main__":
    main(*sys.argv[1:])
