"""The fast strategy: a small neural network for each street, fitted to the solver's answers.

It is shown how strong each hand is against the rivals' ranges as the street began, where the hand
stands in the player's own range, and the price. So the size of a bet is answered as in the
equilibrium, and is never taken at its word. Several rivals count as one, who holds their best hand.
`ai/fit_fast_strategy.py` writes the weights.
"""

from functools import cache
from math import log1p
from typing import NamedTuple

import numpy as np

from holdem_tui import paths
from holdem_tui.ai.holdem.baseline import size_faced, value_share
from holdem_tui.ai.holdem.parameters import OVERBETS
from holdem_tui.ai.holdem.policy import CALL_ROW, FIRST_RAISE_ROW, FOLD_ROW, SoundPlay
from holdem_tui.ai.holdem.sizes import Sizes, sizes_at, usual_sizes
from holdem_tui.ai.holdem.strength import Strength
from holdem_tui.ai.model.ranges import clipped, top
from holdem_tui.ai.model.spot import Spot
from holdem_tui.ai.solver.cfr import Singles
from holdem_tui.ai.solver.tree import Node
from holdem_tui.poker.equity import Floats

WEIGHTS_FILE = paths.SHIPPED_AI / "tables" / "postflop.npz"
LAYERS = 3
# Folding, calling and up to three sizes. The network gives the log-odds of each, then its regret,
# and then how often everyone folds to it.
ROWS = 5
# Regrets, in pots, are stretched by this much near zero and squeezed far from it.
REGRET_SCALE = 8
# Typical hands of a range, by their place in it; and the share of the range that each stands for.
_QUANTILES = np.array((0.1, 0.3, 0.5, 0.7, 0.85, 0.96))
_QUANTILE_WEIGHTS = np.diff((0, *(_QUANTILES[1:] + _QUANTILES[:-1]) / 2, 1))
_AFTER_THE_FIRST = list(range(1, len(_QUANTILES) + 1))
_HAND_FACTS = 12


class Betting(NamedTuple):
    """A decision, as if between two players."""

    # Its line has only the two totals that stand.
    node: Node
    wagers: int
    is_last: bool

    @property
    def called_pot(self) -> int:
        return self.node.pot + 2 * self.node.bet

    def totals(self, sizes: Sizes) -> tuple[int, ...]:
        """One for each of the usual sizes. Several may be all-in."""
        if self.node.bet >= self.node.stack:
            return ()
        shares = usual_sizes(sizes.round, self.wagers)
        return tuple([sizes.total(self.node, share) for share in shares])


def sound_play(spot: Spot, strength: Strength, mine: Floats, kind: int | None = None) -> SoundPlay:
    """`mine` is the player's own range as it stands, by kind, and adds up to 1.

    With a `kind`, the answer has that column alone.
    """
    bet = spot.wagered + spot.to_call
    node = Node(0, spot.pot + spot.to_call - 2 * bet, spot.most, (spot.wagered, bet))
    betting = Betting(node, len(spot.raises), spot.position(spot.rivals) == 1)
    totals = betting.totals(sizes_at(spot))
    of_hands, of_spot, typical = inputs(betting, strength, mine)
    if kind is not None:
        of_hands, typical = of_hands.take([kind, *typical], axis=1), _AFTER_THE_FIRST
    (by_hand, by_spot, bias), layers = _network(spot.round)
    signals = by_hand @ of_hands + (by_spot @ of_spot + bias)
    for weights, bias in layers:
        signals = weights @ np.maximum(signals, 0) + bias
    outputs = signals.reshape(3, ROWS, -1)[:, : FIRST_RAISE_ROW + len(totals)].astype(float)
    folds = outputs[2, FIRST_RAISE_ROW:].take(typical, axis=1) @ _QUANTILE_WEIGHTS
    log_odds, regrets, _ = outputs if kind is None else outputs[:, :, :1]
    if not spot.to_call:
        log_odds[FOLD_ROW] = -np.inf
    chances, regrets = np.exp(log_odds - log_odds.max(0)), np.sinh(regrets)
    gains = (regrets[FOLD_ROW] - regrets) * (betting.called_pot / REGRET_SCALE)
    all_fold = tuple([min(max(chance, 0), 1) for chance in folds.tolist()])
    play = SoundPlay(chances / chances.sum(0), gains, totals, all_fold)
    return _against_an_overbet(spot, strength, mine, play, kind)


def _against_an_overbet(
    spot: Spot, strength: Strength, mine: Floats, play: SoundPlay, kind: int | None
) -> SoundPlay:
    """The solver seldom bets many pots, so it teaches little about them. But the answer is known.

    The bet is the very best hands and nearly as many bluffs, and just enough of the best hands
    call it to leave a bluff with nothing to gain.
    """
    size, p = size_faced(spot), OVERBETS
    weight = min(1, (size - p.sizes[0]) / (p.sizes[1] - p.sizes[0]))
    if weight <= 0:
        return play
    board, bluffs = strength.board, size / (1 + 2 * size)
    value = value_share(size, len(spot.raises) - 1)
    ahead = (1 - bluffs) * clipped((strength.ahead - 1) / value + 1)
    equity = strength.equity_if(ahead + bluffs * clipped(2 * strength.ahead))
    order = np.argsort(-(equity + p.tie_break * strength.moments[-1]), kind="stable")
    calls = top(mine, order, (1 + p.more_per_card * board.to_come) / (1 + size))
    calls = np.maximum(calls * (equity > p.hopeless * bluffs), equity > p.sure)
    if kind is not None:
        calls, equity = calls[[kind]], equity[[kind]]
    chances, gains = np.zeros_like(play.chances), play.gains.copy()
    chances[FOLD_ROW], chances[CALL_ROW] = 1 - calls, calls
    gain = equity * (spot.pot + spot.to_call) - spot.to_call
    gains[CALL_ROW] = np.where(calls > 0, np.maximum(gain, 0), np.minimum(gain, 0))
    gains[FIRST_RAISE_ROW:] = gains[CALL_ROW] - spot.pot * (equity < p.sure)
    return play._replace(
        chances=play.chances + weight * (chances - play.chances),
        gains=play.gains + weight * (gains - play.gains),
    )


def inputs(
    betting: Betting, strength: Strength, mine: Floats
) -> tuple[Singles, Singles, list[int]]:
    """A row for each fact about the hands; a column of the facts that all share; typical kinds."""
    (board, ahead, (equity, square, high), blockers), node = strength, betting.node
    order = equity.argsort(kind="stable")
    ranked = mine[order]
    below, place = ranked.cumsum(), np.empty(len(mine))
    place[order] = below - ranked / 2
    typical = order[below.searchsorted(_QUANTILES)]
    spread = square - equity * equity
    # The weights were fitted to these very facts, so no number here may change without them.
    # Logarithms spread out the two ends of a range, where play changes fastest.
    ends = np.log(np.array((1.002 - ahead, 1.002 - place, 0.02 + place)))
    rows = (equity, spread, high, ahead, board.made, board.draws, place, *ends, *blockers)
    pot = betting.called_pot
    price, behind = (node.bet - node.wagered) / pot, (node.stack - node.bet) / pot
    shared = (
        betting.is_last,
        *[betting.wagers > count for count in range(3)],
        price,
        log1p(min(price / max(1 - 2 * price, 0.01), 20)),
        node.wagered / pot,
        behind == 0,
        1 / (1 + behind),
        log1p(min(behind, 100)),
        board.wetness,
        *(strength.moments @ mine).tolist(),
        spread @ mine,
        *equity[typical].tolist(),
        *ahead[board.landmarks].tolist(),
    )
    return np.array(rows, np.float32), np.array(shared, np.float32)[:, None], typical.tolist()


@cache
def _network(round_number: int) -> tuple[list[Singles], list[tuple[Singles, Singles]]]:
    """The first layer's weights on the hand, on the spot, and its bias; then the other layers."""
    with np.load(WEIGHTS_FILE) as file:
        first, *layers = [file[f"round_{round_number}_layer_{layer}"] for layer in range(LAYERS)]
    parts = [part.copy() for part in np.hsplit(first, [_HAND_FACTS, -1])]
    return parts, [(layer[:, :-1].copy(), layer[:, -1:].copy()) for layer in layers]
