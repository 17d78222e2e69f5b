"""The part of `solve_preflop.py` for pots that several are in: limpers, or a raise with callers.

Those already in hold what people hold there, since sound play seldom limps. From then on all play
soundly. The next player folds, calls, raises or jams; each of the others answers a raise by
folding, calling or re-raising, without regard to the rest; and any of them may see the flop.
"""

from itertools import product

import numpy as np
from preflop_model import CALL, FOLD, JAM, RAISE, Decision, exposed

from holdem_tui.ai.holdem import charts
from holdem_tui.ai.holdem import starting_hands as hands
from holdem_tui.ai.holdem.likelihood import limping_hands
from holdem_tui.ai.holdem.parameters import RAISING

BEHIND = np.arange(charts.MOST_BEHIND + 1)[:, None]
EVERYONE = np.ones((len(BEHIND), hands.COUNT))
# The shares of hands that call a raise cold, and that would mostly have re-raised it.
COLD_CALLS, RERAISES = 0.2, 0.04
# A jam is among the choices up to this many times the pot.
LARGEST_JAM = 8


def share(rivals, position, stack_to_pot):
    """What each hand takes of a pot against these ranges, which have a row for each position."""
    odds = lead = 0
    for weights in rivals:
        weights = (weights + 1e-9) / (weights + 1e-9).sum(1, keepdims=True)
        odds = odds + (weights @ hands.meetings()) / (weights @ hands.wins().T) - 1
        lead = lead + (hands.playability() - weights @ hands.playability()[:, None]) / len(rivals)
    equity = hands.in_a_crowd(odds, len(rivals))
    return hands.pot_share(equity, lead, position, stack_to_pot, len(rivals) + 1)


def chance_of(weights):
    """How likely a rival is to be in this part of a range, given each of our hands."""
    return weights @ hands.meetings()


class Crowd:
    def __init__(self, depth, ante, line, opens):
        """`opens` has the hands that raise first, by the number of players behind."""
        self.depth, self.iteration, count = depth, 0, len(line)
        seats = np.minimum(np.maximum(BEHIND[:, 0], 1) + count + 1, charts.EARLIEST)
        self.is_limped = line[0] == "l"
        self.posted = np.maximum(0, 1 - 0.5 * BEHIND)
        self.position = np.where(BEHIND >= 2, 1, -1)
        if self.is_limped:
            self.bet = 1
            ranges = [np.array([limping_hands(seat - at) for seat in seats]) for at in range(count)]
            sizes = [charts.isolation(count, last, depth) for last in (False, True)]
        else:
            self.bet = charts.raise_factor(0, True, depth)
            calls = hands.best_deep(COLD_CALLS) - 0.7 * hands.best_percent(round(100 * RERAISES))
            ranges = [opens[seats], *[np.maximum(calls, 0) * EVERYONE] * (count - 1)]
            factors = [charts.raise_factor(1, last, depth) for last in (False, True)]
            sizes = [self.bet * (factor + count - 1) for factor in factors]
        ranges = [(weights + 0.01) * hands.DEALT for weights in ranges]
        self.ranges = [weights / weights.sum(1, keepdims=True) for weights in ranges]
        self.size = np.minimum(depth, np.where(BEHIND >= 2, sizes[1], sizes[0]))
        self.dead = 1.5 + ante - self.posted
        may_raise = self.size <= RAISING.committing * depth
        may_jam = ~may_raise | (depth <= LARGEST_JAM * (count * self.bet + 1.5 + ante))
        may_fold = (self.posted < self.bet) * EVERYONE
        self.first = Decision((may_fold, 1, may_raise, may_jam))
        self.answers = {
            (action, at): Decision((EVERYONE, 1, action == RAISE))
            for action, at in product((RAISE, JAM), range(count))
        }
        self.last_words = [Decision((EVERYONE, 1)) for _ in range(count)]

    def flop(self, total, rivals, position, dead):
        """The value of seeing a flop, or a showdown, for this total each."""
        pot = total * (len(rivals) + 1) + dead
        return share(rivals, position, (self.depth - total) / pot) * pot - total

    def iterate(self):
        self.iteration += 1
        strategy = self.first.strategy()
        values = np.zeros(strategy.shape)
        values[FOLD] = -self.posted
        values[CALL] = self.called()
        for action, total in ((RAISE, self.size), (JAM, self.depth + 0 * self.size)):
            if self.first.allowed[action].any():
                # Real players raise hands that the solution does not, and those need an answer.
                raising = (strategy[action] + 0.01 * (1 - strategy[FOLD])) * hands.DEALT + 1e-9
                values[action] = self.raised(action, total, raising / raising.sum(1, keepdims=True))
        for action, total in ((CALL, self.bet), (RAISE, self.size), (JAM, self.depth)):
            is_cheap = action == CALL and self.bet < self.depth
            values[action] = exposed(values[action], 1, BEHIND, total, is_cheap, self.depth, 0)
        self.first.learn(strategy, values, self.iteration)

    def called(self):
        alone = self.flop(self.bet, self.ranges, self.position, self.dead)
        if not self.is_limped:
            return alone
        # The big blind comes along for nothing.
        with_blind = [*self.ranges, hands.DEALT * EVERYONE]
        return np.where(BEHIND, self.flop(1, with_blind, self.position, self.dead - 1), alone)

    def raised(self, action, total, raising):
        count = len(self.ranges)
        strategies = [self.answers[action, at].strategy() for at in range(count)]
        parts = [mix * weights for mix, weights in zip(strategies, self.ranges, strict=True)]
        mine, theirs = 0, np.zeros((count, *strategies[0].shape))
        for answers in product((FOLD, CALL), repeat=count):
            callers = [at for at in range(count) if answers[at] == CALL]
            dead = self.dead + self.bet * (count - len(callers))
            calls = {at: parts[at][CALL] for at in callers}
            value = self.flop(total, [*calls.values()], self.position, dead) if callers else dead
            chances = [chance_of(part[answer]) for part, answer in zip(parts, answers, strict=True)]
            mine = mine + np.prod(chances, axis=0) * value
            for at in callers:
                others = [weights for other, weights in calls.items() if other != at]
                chance = self.the_rest_answer(parts, answers, at)
                theirs[at, CALL] += chance * self.flop(
                    total, [raising, *others], -self.position, dead
                )
        quiet = 1
        for at, part in enumerate(parts):
            theirs[at, FOLD] = -self.bet
            if action == RAISE:
                value, theirs[at, RAISE] = self.reraised(at, total, raising, part[RAISE])
                mine = mine + quiet * chance_of(part[RAISE]) * value
                quiet = quiet * (1 - chance_of(part[RAISE]))
            self.answers[action, at].learn(strategies[at], theirs[at], self.iteration)
        return mine

    def the_rest_answer(self, parts, answers, but):
        """The chance of these answers from the other rivals, if none of them re-raises."""
        chance = 1
        for at, (part, answer) in enumerate(zip(parts, answers, strict=True)):
            if at != but:
                masses = part.sum(2, keepdims=True) + 1e-9
                chance = chance * masses[answer] / (masses[FOLD] + masses[CALL])
        return chance

    def reraised(self, at, total, raising, reraising):
        """The raiser's value and the re-raiser's. The other rivals give up."""
        again = total * charts.raise_factor(2, False, self.depth)
        again = np.where(again > RAISING.committing * self.depth, self.depth, again)
        dead = self.dead + self.bet * (len(self.ranges) - 1)
        strategy = self.last_words[at].strategy()
        values = np.array((-total * EVERYONE, self.flop(again, [reraising], self.position, dead)))
        mine = self.last_words[at].learn(strategy, values, self.iteration)
        calling = chance_of(raising * strategy[CALL]) / chance_of(raising)
        called = self.flop(again, [raising * strategy[CALL]], -self.position, dead)
        return mine, (1 - calling) * (total + dead) + calling * called
