"""How long `master` takes over a decision after the flop, in CPU time, and the memory it adds.

It plays heads-up against a `regular`. The memory is as Linux counts it.
"""

import resource
import time
from statistics import median, quantiles

from sparring import deals, flags

from holdem_tui import load_opponent
from holdem_tui.poker.hand import Hand


def times(profile, options):
    """For each street that it plays: the longest wait on it."""
    players = {1: load_opponent(profile, options.seed), 2: load_opponent("regular", options.seed)}
    for setup, staging in deals(2, options.depth, range(options.hands), options.seed):
        hand, waits = Hand(setup, staging), {}
        while hand.to_act is not None:
            view, start = hand.view(), time.process_time()
            hand.apply(players[view.seat].act(view))
            if view.seat == 1 and view.board:
                waits[view.round] = max(waits.get(view.round, 0), time.process_time() - start)
        yield from waits.items()


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def main():
    options = flags(__doc__, hands=60, depth=100).parse_args()
    list(times("expert", options))
    before, waits = peak_megabytes(), list(times("master", options))
    for number, street in enumerate(("flop", "turn", "river"), 2):
        seconds = [wait for at, wait in waits if at == number]
        slow = quantiles(seconds, n=20, method="inclusive")[-1]
        print(f"{street}: median {median(seconds):.2f} s, 95th percentile {slow:.2f} s")
    print(f"peak memory beyond expert's: {peak_megabytes() - before:.0f} MB")


if __name__ == "__main__":
    main()
