"""What the two models of play before the flop share. Amounts are big blinds."""

import numpy as np

from holdem_tui.ai.holdem import charts
from holdem_tui.ai.holdem import starting_hands as hands
from holdem_tui.ai.holdem.parameters import POT_SHARE

FOLD, CALL, RAISE, JAM = range(4)

AGAINST_A_BIG_HAND = hands.equity_against(hands.DEALT * hands.best_percent(4))


class Decision:
    """One point in the betting, for every position and every hand at once. It learns by CFR+."""

    def __init__(self, allowed):
        self.allowed = np.stack(np.broadcast_arrays(*allowed)).astype(np.float32)
        self.regrets = self.average = 0

    def strategy(self):
        regrets = (self.regrets + 1e-9) * self.allowed
        return regrets / regrets.sum(0)

    def learn(self, strategy, values, iteration):
        value = (strategy * values).sum(0)
        self.regrets = np.maximum(self.regrets + values - value, 0)
        self.average = self.average + iteration**2 * strategy
        return value

    def table(self):
        """By position: calls, raises and jams, in twentieths."""
        edges = np.round(self.average.cumsum(0) / self.average.sum(0) * charts.CHANCE_UNIT)
        return np.diff(edges, axis=0).swapaxes(0, 1).astype(np.uint8)


def exposed(value, mass, behind, total, is_cheap, depth, dead):
    """A value, weighted by `mass`, given that one of those behind may have a big hand."""
    risk = behind * np.where(is_cheap, POT_SHARE.squeeze, POT_SHARE.cold_raise)
    stake = np.minimum(depth, 4 * total)
    fights_on = AGAINST_A_BIG_HAND * (2 * stake + dead) - stake
    crowded = POT_SHARE.crowding * total * (is_cheap & (behind > 0))
    return (1 - risk) * value + mass * (risk * np.maximum(-total, fights_on) - crowded)
