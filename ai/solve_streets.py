"""Solve flops, turns and rivers like those met at the table, for the two fitting scripts.

    python ai/solve_streets.py FOLDER [HANDS]

A hand takes about two seconds, and leaves a file in the folder. One that is there is not solved
again. The ranges on the flop are those read from the opponents' own play, and each later street
starts from a line of the solution before it.
"""

import pickle
import sys
from math import exp, log
from pathlib import Path

import numpy as np

from holdem_tui import deal, load_opponent, load_ruleset
from holdem_tui.ai.holdem.board import board_of
from holdem_tui.ai.holdem.parameters import FLOP, PREFLOP, RIVER, TURN
from holdem_tui.ai.holdem.reading import read
from holdem_tui.ai.holdem.sizes import Sizes, usual_sizes
from holdem_tui.ai.holdem.solved import COARSE, sound_play
from holdem_tui.ai.model.ranges import normalised
from holdem_tui.ai.solver.postflop import Solution, Subgame
from holdem_tui.league.profile import DEFAULT_FIELD
from holdem_tui.poker.cards import DECK

HANDS = 1_500
BIG_BLIND, CHIP = 20, 1
SEATS = (2, 2, 2, 3, 4, 6, 6, 9)
DEPTHS = (12, 15, 20, 25, 35, 50, 75, 100, 100, 100, 150, 200)
ITERATIONS = {FLOP: 80, TURN: 90, RIVER: 160}
SEQUELS = {FLOP: 2, TURN: 3, RIVER: 0}
# In this share of solves one player has sizes of its own, so that the other learns to face any.
ODD_SIZES = 0.7
ODD_BETS, ODD_RAISES = (0.04, 7), (0.15, 3)
# The share of later streets on which one range is made the better of two, as in a crowd.
CROWDED = 0.2
ODD_PLAY = (0.01, 0.15)


def between(rng, least, most):
    return exp(rng.uniform(log(least), log(most)))


class OddSizes:
    """The usual sizes, but for one player's first bet and first raise."""

    def __init__(self, usual, rng):
        self.usual, self.player = usual, rng.integers(2)
        bet = between(rng, *ODD_BETS)
        self.bets = [bet if rng.random() < 0.6 else between(rng, 0.2, 1.5)]
        if rng.random() < 0.6:
            self.bets.append(rng.choice(usual_sizes(usual.round, 0)))
        self.raises = [between(rng, *ODD_RAISES) if rng.random() < 0.85 else 100]

    def __call__(self, node):
        wagers = sum(total > 0 for total in node.line)
        if node.street or len(node.line) % 2 != self.player or wagers > 1:
            return self.usual(node)
        return [self.usual.total(node, share) for share in (self.raises if wagers else self.bets)]

    def is_instructive(self, line):
        """Whether the player to act has the usual choices, against a rival with fair ones."""
        wagers = sum(total > 0 for total in line)
        if len(line) % 2 == self.player:
            return wagers > 1
        return wagers > 0 or len(self.bets) > 1


def best_of(board, ranges):
    """The range of the best hand among several players."""
    order = board.order[::-1]
    below = []
    for weights in ranges:
        masses = normalised(board.gather(weights))
        beaten = np.empty(len(masses))
        beaten[order] = masses[order].cumsum() - masses[order] / 2
        below.append(beaten[board.columns] + 1e-3)
    pairs = zip(ranges, below, strict=True)
    return sum(normalised(weights) / beaten for weights, beaten in pairs) * np.prod(below, axis=0)


def a_flop(rng):
    """A board, a pot, a stack, two ranges, and how many players those stand for."""
    rules = load_ruleset("home-league")
    while True:
        seats, seed = rng.choice(SEATS), int(rng.integers(2**62))
        hand = deal(rules, [rng.choice(DEPTHS) * BIG_BLIND] * seats, seed=seed)
        names = rng.choice(["expert"] if rng.random() < 0.6 else DEFAULT_FIELD, seats)
        players = [load_opponent(str(name), seed) for name in names]
        while hand.to_act is not None and (view := hand.view()).round == PREFLOP:
            hand.apply(players[hand.to_act - 1].act(view))
        if hand.to_act is not None:
            break
    ranges = read(view).adapted({}, FLOP)
    board, held = board_of(view.board), [ranges[seat] for seat in view.live]
    if len(held) > 2:
        is_last = rng.integers(2)
        mine = held.pop(-1 if is_last else rng.integers(len(held) - 1))
        held = [best_of(board, held), mine][:: 1 if is_last else -1]
    return view.board, view.pot, view.stacks[view.seat], np.array(held), len(view.live)


def solve(rng, board, pot, stack, ranges, players=2):
    """Yields this street's record, and then those of its sequels."""
    number = len(board) - 1
    usual = Sizes(number, BIG_BLIND, CHIP)
    odd = OddSizes(usual, rng) if rng.random() < ODD_SIZES else None
    ranges = ranges / ranges.max(1, keepdims=True) + 1e-5
    solution = Solution(Subgame(board, pot, stack, ranges, odd or usual), COARSE)
    solution.solver.iterate(ITERATIONS[number])
    plays = {
        line: (play.chances.astype(np.float16), (play.gains / pot).astype(np.float16), play.sizes)
        for line, play in sound_play(solution).items()
    }
    yield {
        "board": board,
        "pot": pot,
        "stack": stack,
        "players": players,
        "ranges": solution.ranges.astype(np.float32),
        "plays": plays,
        "instructive": [line for line in plays if odd is None or odd.is_instructive(line)],
    }
    ends = [end.line for end in solution.solver.tree[0][0].street.onward()]
    reaches = np.array([[solution.reach(player, line) for player in (0, 1)] for line in ends])
    # Rare lines are drawn more often than they are played.
    chances = normalised(reaches.sum(2).prod(1) ** 0.6)
    for at in rng.choice(len(ends), SEQUELS[number], p=chances / chances.sum()):
        paid = ends[at][-1]
        onward = (*board, int(rng.choice([card for card in DECK if card not in board])))
        held = [
            normalised(after) + between(rng, *ODD_PLAY) * normalised(before)
            for before, after in zip(solution.ranges, reaches[at], strict=True)
        ]
        if rng.random() < CROWDED:
            crowd = rng.integers(2)
            held[crowd] = best_of(board_of(onward), [held[crowd]] * 2)
        yield from solve(rng, onward, pot + 2 * paid, stack - paid, np.array(held))


def records(folder):
    for path in sorted(Path(folder).glob("*.pickle")):
        yield from pickle.loads(path.read_bytes())


def main(folder, hands=HANDS):
    Path(folder).mkdir(exist_ok=True)
    for number in range(int(hands)):
        path = Path(folder, f"{number:05}.pickle")
        if not path.exists():
            rng = np.random.default_rng(number)
            path.write_bytes(pickle.dumps(list(solve(rng, *a_flop(rng)))))


if __name__ == "__main__":
    main(*sys.argv[1:])
