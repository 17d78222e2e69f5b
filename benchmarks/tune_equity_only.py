"""Find the thresholds at which `equity-only` does best against five `regular` players.

    python benchmarks/tune_equity_only.py no-limit-cash --hands 4200
    python benchmarks/tune_equity_only.py kill-pot --hands 12000
    python benchmarks/tune_equity_only.py kill-pot --set games=omaha,omaha8 --hands 2400

Every candidate plays the same deals, through the ruleset's games in turn. Candidates share a hand
for as long as they choose alike, so the whole grid costs little more than one of them.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, product

from holdem_tui import Action, load_opponent, load_ruleset
from holdem_tui.ai.probes import by_thresholds, strength_of
from holdem_tui.chance import derive
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.setup import Setup, Staging
from holdem_tui.simulation.arena import Match
from holdem_tui.simulation.luck import luck

Candidate = tuple[tuple[float, float], ...]

FIRST_ROUND = (0.5, 0.54, 0.58, 0.62, 0.66, 0.7, 0.75, 0.8)
LATER = (0.4, 0.5, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95)
CANDIDATES: list[Candidate] = list(
    product(combinations_with_replacement(FIRST_ROUND, 2), combinations_with_replacement(LATER, 2))
)
SEAT = 1


def outcomes(
    setup: Setup, seed: int, moves: list[Action], candidates: Sequence[Candidate]
) -> Iterator[tuple[Sequence[Candidate], float]]:
    """Each group of candidates that plays on alike from these moves, with the chips it wins."""
    hand, rival = Hand(setup, Staging(seed)), load_opponent("regular", seed)
    for move in moves:
        hand.apply(move)
    while hand.to_act not in (None, SEAT) and SEAT in hand.view().live:
        moves.append(rival.act(hand.view()))
        hand.apply(moves[-1])
    if hand.to_act != SEAT:
        yield candidates, hand.stacks[SEAT] - setup.stacks[SEAT] - luck(hand, SEAT, seed)
        return
    view = hand.view()
    strength, stage = strength_of(view, derive(seed, len(moves))), view.round > 1
    choices = {
        pair: by_thresholds(view, strength, *pair) for pair in {each[stage] for each in candidates}
    }
    groups = defaultdict(list)
    for candidate in candidates:
        groups[choices[candidate[stage]]].append(candidate)
    for move, group in groups.items():
        yield from outcomes(setup, seed, [*moves, move], group)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("ruleset")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--hands", type=int, default=4_200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    rules, regular = load_ruleset(options.ruleset, options.set), load_opponent("regular").profile
    setups = [
        Match(regular, regular, rules, game).setup(button)
        for button, game in product(range(1, 7), rules.games)
    ]
    won = dict.fromkeys(CANDIDATES, 0.0)
    for number in range(options.hands):
        setup, seed = setups[number % len(setups)], derive(options.seed, "tuning", number)
        for group, chips in outcomes(setup, seed, [], CANDIDATES):
            rate = 100 * chips / setup.big_blind / options.hands
            for candidate in group if chips else ():
                won[candidate] += rate
    print("(call, raise) in the first round and later; bb/100 on the deals tuned on")
    for candidate in sorted(won, key=won.__getitem__, reverse=True)[:10]:
        print(f"{candidate}  {won[candidate]:+.1f}")


if __name__ == "__main__":
    main()
