"""Rate the starting hands of games, and write tables/starting-hands.npz. All take five minutes.

python ai/rate_starting_hands.py [GAME...]
"""

import sys

import numpy as np

from holdem_tui.ai.mixed_games.starting_hands import STORED, is_listed, rate, rate_pool
from holdem_tui.poker.games import GAMES, game_named

DEALS = 30_000
POOL, POOL_DEALS = 6_000, 1_500


def main(names: list[str]) -> None:
    with np.load(STORED) as stored:
        tables = {name: stored[name] for name in GAMES if name in stored}
    for game in map(game_named, names or GAMES):
        print(game.title, flush=True)
        if is_listed(game):
            tables[game.name] = rate(game, DEALS)
        else:
            tables[game.name] = np.column_stack(rate_pool(game, POOL, POOL_DEALS)).astype(np.uint8)
    np.savez_compressed(STORED, **tables)  # type: ignore[arg-type]


if __name__ == "__main__":
    main(sys.argv[1:])
