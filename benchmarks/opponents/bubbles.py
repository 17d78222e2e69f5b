"""What the all-in solver wins in prize money, on bubbles with uneven stacks.

Each hand draws new stacks. Its betting before the flop is then walked whole, over thousands of
deals at once, and every seat takes a turn at playing with the solver and without it. Stacks are
valued by ICM afterwards. A flop with chips behind is checked down, so the share of the changed
hands that see one is printed too. Everyone is a stranger.
"""

from functools import lru_cache

import numpy as np
from layers import without
from sparring import BIG_BLIND, flags, interval

from holdem_tui import deal, load_opponent, load_ruleset
from holdem_tui.ai.model.icm import icm
from holdem_tui.chance import derive
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.pots import build_pots
from holdem_tui.poker.rankings.batch import CARD_MASKS, HOLDINGS, high_of_masks
from holdem_tui.poker.setup import Prizes, Staging

# Percent of the prize pool, by the number of players on the bubble.
PRIZES = {3: (65, 35), 4: (50, 30, 20), 5: (40, 30, 20, 10), 6: (35, 25, 18, 13, 9)}
DEALS = 8_000
# A line that comes up less often than this is not followed.
RAREST = 1e-4
# Stacks are shared out by a Dirichlet draw: the lower this is, the more uneven they are.
EVENNESS = 2.5
SOLVING, UNSOLVED, RIVAL = range(3)

_INDEX = np.zeros((52, 52), int)
_INDEX[HOLDINGS[:, 0], HOLDINGS[:, 1]] = _INDEX[HOLDINGS[:, 1], HOLDINGS[:, 0]] = range(1326)


def bubble(rules, seats, depth, rng):
    """`depth` is the average stack, in big blinds. Nobody has less than one."""
    spare = rng.dirichlet([EVENNESS] * seats) * seats * (depth - 1)
    stacks = [BIG_BLIND + round(2 * blinds) * BIG_BLIND // 2 for blinds in spare]
    money = tuple(1_000 * percent for percent in (*PRIZES[seats], 0))
    return deal(rules, stacks, seed=0).setup._replace(prizes=Prizes(money, (0,) * seats, ()))


@lru_cache(4096)
def worth(stacks, before):
    """In percent of the pool. Of two who go out together, the one who began with more is ahead."""
    ladder = [*PRIZES[len(stacks)], 0]
    values = icm(stacks, ladder)
    for index in sorted(range(len(stacks)), key=before.__getitem__):
        if not stacks[index]:
            values[index] = ladder.pop()
    return values


class Walk:
    """`players` are the one that solves, the one that does not, and their rival."""

    def __init__(self, setup, players, rng, deals=DEALS):
        self.setup, self.players, seats = setup, players, len(setup.stacks)
        cards = rng.permuted(np.tile(np.arange(52), (deals, 1)), axis=1).T
        first, second, board = cards[:seats], cards[seats : 2 * seats], cards[-5:]
        self.holdings = _INDEX[first, second]
        self.values = high_of_masks(
            CARD_MASKS[first] + CARD_MASKS[second] + CARD_MASKS[board].sum(0)
        )
        # For each seat: what solving gains. In all: the play that it changes, and that sees a flop.
        self.gains = np.zeros(seats)
        self.changed = self.flops = 0.0
        self._follow((), np.ones((len(players), seats, deals), np.float32))

    def _follow(self, taken, reach):
        """`reach` is the chance that each player, in each seat, plays so on each deal."""
        seats = range(len(self.gains))
        others = np.array([np.delete(reach[RIVAL], seat, 0).prod(0) for seat in seats])
        if (np.maximum(reach[SOLVING], reach[UNSOLVED]) * others).mean(1).max() < RAREST:
            return
        hand = Hand(self.setup, Staging(0))
        for action in taken:
            hand.apply(action)
        if hand.to_act is None or hand.board:
            more_often = (reach[SOLVING] - reach[UNSOLVED]) * others
            self.gains += (more_often * self._prizes(hand.view(1))).mean(1)
            self.changed += (changed := np.abs(more_often).mean())
            self.flops += changed * (hand.to_act is not None)
            return
        view, index = hand.view(), hand.to_act - 1
        plans = {
            player: dict(zip(*player.strategy(view), strict=True)) for player in {*self.players}
        }
        for action in sorted({action for plan in plans.values() for action in plan}):
            after = reach.copy()
            for row, player in zip(after, self.players, strict=True):
                chances = plans[player].get(action)
                row[index] *= 0 if chances is None else chances[self.holdings[index]]
            self._follow((*taken, action), after)

    def _prizes(self, end):
        """What each seat is worth on each deal, once those who are still in have shown down."""
        values = self.values[np.array(end.live) - 1]
        beaten = (values[:, None] > values).sum(1)
        orders = len(values) ** np.arange(len(values)) @ beaten
        _, examples, kinds = np.unique(orders, return_index=True, return_inverse=True)
        before, pots, table = self.setup.stacks, build_pots(end.put_in, end.live), []
        for example in examples:
            stacks = {seat: stack - end.put_in[seat] for seat, stack in before.items()}
            for pot in pots:
                shown = {seat: self.values[seat - 1, example] for seat in pot.seats}
                winners = [seat for seat in shown if shown[seat] == max(shown.values())]
                for seat in winners:
                    stacks[seat] += pot.amount / len(winners)
            table.append(worth(tuple(stacks.values()), tuple(before.values())))
        return np.array(table)[kinds].T


def main():
    options = flags(
        __doc__, hands=600, profile="expert", against="unsolved,expert,regular", seats=4, depth=10
    ).parse_args()
    rules, solving = load_ruleset("home-league"), load_opponent(options.profile, options.seed)
    unsolved = without(solving, "solves_jams")
    for name in options.against.split(","):
        ours = {"unsolved": unsolved, options.profile: solving}
        players = solving, unsolved, ours.get(name) or load_opponent(name, options.seed)
        gains, changed, flops = [], 0.0, 0.0
        for number in range(options.hands):
            rng = np.random.default_rng(derive(options.seed, "bubble", number))
            walk = Walk(bubble(rules, options.seats, options.depth, rng), players, rng)
            gains.append(100 * walk.gains.mean())
            changed, flops = changed + walk.changed, flops + walk.flops
        mean, margin = interval(gains)
        print(
            f"against {name}: {mean:+.2f}% of the prize pool in 100 hands"
            f" ({mean - margin:+.2f} to {mean + margin:+.2f}), {options.hands:,} bubbles;"
            f" {flops / (changed or 1):.0%} of the changed hands see a flop",
            flush=True,
        )


if __name__ == "__main__":
    main()
