"""What a local best response (Lisý and Bowling, 2016) wins, heads-up at 200 big blinds.

It knows the opponent's strategy, and so its exact range. It checks and calls until the turn. From
there it takes the best of fold, call, the least bet or raise (one big blind, if nobody has bet), a
fifth of the pot, the pot and all-in, as if the hand were then to be checked down. A showdown is
scored against the whole range, which takes out most of the luck.
"""

import math

import numpy as np
from sparring import BIG_BLIND, deals, flags, sittings, win_rate

from holdem_tui import load_opponent
from holdem_tui.ai.holdem.starting_hands import holding_index
from holdem_tui.chance import derive
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.rankings.batch import HOLDING_MASKS, holding_values, masks

RESPONDER, OPPONENT = 1, 2
TURN = 3
# Shares of the pot after calling. Each is brought within what is legal.
SIZES = (0, 0.2, 1, math.inf)


def shares(view):
    """The responder's share of the pot against each holding, from the turn or the river."""
    rivers = [(card,) for card in range(52) if card not in view.cards + view.board]
    boards = [view.board + card for card in rivers] if len(view.board) == 4 else [view.board]
    values = holding_values(np.array(boards))
    mine = values[:, holding_index(view.cards), None]
    won = (values > 0) * ((mine > values) + 0.5 * (mine == values))
    return won.sum(0) / np.maximum((values > 0).sum(0), 1)


def possible(weights, view):
    weights = weights * ((HOLDING_MASKS & masks(np.array(view.cards + view.board))) == 0)
    return weights / weights.sum()


def respond(view, weights, folds_to, sizes):
    legal = view.legal
    if view.round < TURN:
        return legal.check_or_call()
    wins = shares(view)
    share = weights @ wins
    values = {legal.check_or_fold(): 0.0}
    values[legal.check_or_call()] = share * view.pot - (1 - share) * legal.to_call
    if legal.min_raise is not None:
        totals = (legal.call + size * (view.pot + legal.to_call) for size in sizes)
        for action in sorted({legal.raise_near(total, view.chip) for total in totals}):
            more, staying = action.amount - legal.call, weights * (1 - folds_to(action))
            called = staying @ (wins * (view.pot + more) - (1 - wins) * (legal.to_call + more))
            values[action] = (1 - staying.sum()) * view.pot + called
    return max(values, key=values.get)


def score(setup, staging, opponent, adapting, sizes=SIZES):
    """The responder's winnings, in big blinds."""
    hand, taken, weights = Hand(setup, staging), [], np.ones(len(HOLDING_MASKS))

    def folds_to(action):
        trial = Hand(setup, staging)
        for earlier in (*taken, action):
            trial.apply(earlier)
        actions, chances = opponent.strategy(trial.view())
        return chances[[action.kind == "fold" for action in actions]].sum(0)

    while hand.to_act is not None:
        view, last_seen = hand.view(), hand.view(RESPONDER)
        weights = possible(weights, last_seen)
        if view.seat == OPPONENT:
            actions, chances = opponent.strategy(view)
            taken.append(opponent.act(view))
            weights = weights * chances[actions.index(taken[-1])]
        else:
            taken.append(respond(view, weights, folds_to, sizes))
        hand.apply(taken[-1])
    end = hand.view(RESPONDER)
    if adapting:
        opponent.observe(hand.view(OPPONENT))
    if len(end.live) == 1:
        return (hand.stacks[RESPONDER] - setup.stacks[RESPONDER]) / BIG_BLIND
    seen = last_seen if last_seen.round >= TURN else end
    return (2 * possible(weights, seen) @ shares(seen) - 1) * end.put_in[RESPONDER] / BIG_BLIND


def scores(profile, hands, seed, adapting, sizes):
    for numbers in sittings(hands):
        opponent = load_opponent(profile, derive(seed, numbers.start))
        for setup, staging in deals(2, 200, numbers, seed):
            yield score(setup, staging, opponent, adapting, sizes)


def main():
    parser = flags(__doc__, hands=4_000, profiles="expert,novice")
    parser.add_argument("--no-adapting", action="store_true")
    parser.add_argument("--sizes", type=float, nargs="+", default=SIZES, help="shares of the pot")
    options = parser.parse_args()
    for profile in options.profiles.split(","):
        adapting = not options.no_adapting
        won = list(scores(profile, options.hands, options.seed, adapting, options.sizes))
        print(f"from {profile}: {win_rate(won)}", flush=True)


if __name__ == "__main__":
    main()
