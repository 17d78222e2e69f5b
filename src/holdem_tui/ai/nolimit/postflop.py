"""After the flop: bet what is ahead when called, and bluff in proportion."""

from collections.abc import Sequence

import numpy as np

from holdem_tui.ai.nolimit import worth
from holdem_tui.ai.nolimit.calling import calls, realised
from holdem_tui.ai.nolimit.feel import Feel
from holdem_tui.ai.nolimit.leans import NORMAL, Reads
from holdem_tui.ai.nolimit.spot import FLOP, RIVER, TURN, Plan, Spot
from holdem_tui.ai.nolimit.weights import TINY, Floats, above, first, leaning
from holdem_tui.ai.traits import Traits

# Bluffs for each value bet, as a multiple of the river's balance: earlier ones can still improve.
_BLUFFS = {FLOP: 3.2, TURN: 1.7, RIVER: 0.95}
# The equity, when called, that makes a bet one for value. Earlier bets also protect a hand.
_VALUE = {FLOP: 0.48, TURN: 0.52, RIVER: 0.55}
# How much of its betting a player keeps when the last round's aggressor is still to act.
_LEADING = {FLOP: 0.1, TURN: 0.15, RIVER: 0.4}
# How often a hand that is good enough for the next size up uses it.
_LARGER = {FLOP: 0.3, TURN: 0.45, RIVER: 0.7}


def plan(spot: Spot, feel: Feel, traits: Traits, reads: Reads, only: int | None = None) -> Plan:
    """`only` is a size to use in place of the usual ones, to learn what such a bet means."""
    sizes = _sizes(spot, feel, traits, reads) if only is None else (only,)
    risk = worth.risk(spot, max(spot.bet, *sizes[:1], 0), traits) if traits.reads_hands else 1.0
    chances = np.zeros((2 + len(sizes), len(feel.equity)))
    if sizes:
        chances[2:] = _raises(spot, feel, traits, reads, sizes, risk)
    rest = 1 - chances.sum(0)
    chances[1] = rest * calls(spot, feel, traits, reads) if spot.to_call else rest
    chances[0] = rest - chances[1]
    return Plan(chances, sizes, feel.board.columns)


def pot_fraction(spot: Spot, total: int) -> float:
    """The part of a wager that is a raise, against the pot after a call."""
    return (min(total, spot.most) - spot.wagered - spot.to_call) / (spot.pot + spot.to_call)


def staying(spot: Spot, total: int, reads: Reads) -> float:
    """The share of a rival's range that stays in against this wager."""
    usual = 0.95 / (1 + pot_fraction(spot, total)) / len(spot.rivals) ** 0.3
    if spot.to_call:
        usual *= 0.85
    return max(0.03, 1 - leaning(1 - usual, _folding(spot, reads)))


def _sizes(spot: Spot, feel: Feel, traits: Traits, reads: Reads) -> tuple[int, ...]:
    if not spot.may_raise:
        return ()
    fractions: tuple[float, ...]
    if spot.to_call:
        fractions = (0.65,)
    elif not traits.reads_hands:
        fractions = (0.5, 0.85) if spot.round > FLOP else (0.6,)
    elif spot.round == FLOP:
        fractions = (0.35, 0.75) if feel.board.wetness < 0.06 else (0.5, 0.85)
    else:
        fractions = (0.6, 1.0) if spot.round == TURN else (0.45, 0.8, 1.3)
    # Players who call too much are charged more.
    pot = (spot.pot + spot.to_call) * max(1, 0.9 - 1.2 * _folding(spot, reads))
    return tuple(dict.fromkeys([spot.wager(spot.bet + part * pot) for part in fractions]))


def _folding(spot: Spot, reads: Reads) -> float:
    """The lean of those who must fold for a bluff to work. The least willing counts most."""
    if not reads:
        return 0
    leans = [reads.get(seat, NORMAL).folds(spot, seat) for seat in spot.rivals]
    return (min(leans) + sum(leans) / len(leans)) / 2


def _raises(
    spot: Spot, feel: Feel, traits: Traits, reads: Reads, sizes: Sequence[int], risk: float
) -> Floats:
    rivals, folding = len(spot.rivals), _folding(spot, reads)
    bar = _VALUE[spot.round] - traits.boldness + (risk / (1 + risk) - 0.5)
    if spot.to_call:
        bar += 0.1 if sizes[0] < spot.most else 0.02
    elif reads:
        # A thin bet is safe against players who seldom raise.
        bar += 0.06 * min(0, max(reads.get(seat, NORMAL).raises for seat in spot.rivals))
    values = np.empty((len(sizes), len(feel.equity)))
    for row, size in enumerate(sizes):
        stays = staying(spot, size, reads)
        # Every caller must be beaten, but each also pays. A larger size must earn its extra risk.
        callers = 1 + 0.7 * stays * (rivals - 1)
        needed = (min(0.97, bar + 0.07 * row) * 2 / (1 + callers)) ** (1 / callers)
        values[row] = above(feel.when_called(stays), needed, traits.blur)
        if row:
            # Some of the best hands stay in the smaller size, so that it is not safe to raise.
            values[row] = np.minimum(values[row], values[row - 1]) * _LARGER[spot.round]
    values[:-1] -= values[1:].copy()
    good = values.sum(0)
    keenness = _keenness(spot, reads)
    values *= keenness * (1 - _trapping(spot, reads))

    wanted = values @ feel.mine * [_bluffs_per_value_bet(spot, size) for size in sizes]
    nerve = traits.bluffing * max(0, 1 + 2.8 * folding) / rivals**1.2 / max(1, risk)
    if spot.to_call:
        nerve *= 0.5 / len(spot.raises) ** 2
    if not all(spot.table.stacks[seat] for seat in spot.rivals):
        # There is no bluffing someone who is all-in.
        nerve *= 0.15
    total = float(wanted.sum()) + TINY
    bluffs = _bluffs(spot, feel, 1 - good, total * nerve, 0.85)
    if folding > 0.05 and all(spot.table.stacks[seat] for seat in spot.rivals):
        # Against players who fold too much, a bluff pays with or without value bets to hide it.
        steals = _pays_at_once(spot, feel, reads, sizes[0], risk) * min(1, 4 * folding) * keenness
        bluffs = np.maximum(bluffs, steals * (1 - good))
    shares = (wanted + TINY * (np.arange(len(sizes)) == 0)) / total
    if folding > 0.1:
        # They fold to any bet, so the cheapest will do.
        shares *= 1 - min(1, 2 * folding)
        shares[0] += 1 - shares.sum()
    raises: Floats = values + shares[:, None] * bluffs
    return raises


def _pays_at_once(spot: Spot, feel: Feel, reads: Reads, total: int, risk: float) -> Floats:
    """The hands that gain more from this wager than from checking, calling or folding."""
    stays = staying(spot, total, reads)
    folds, paid = (1 - stays) ** len(spot.rivals), min(total, spot.most) - spot.wagered
    share = feel.when_called(stays) * (1 if spot.round == RIVER else 0.75)
    called = share * (spot.pot + paid - spot.to_call) - (1 - share) * paid * risk
    quiet = np.maximum(realised(spot, feel) * (spot.pot + spot.to_call) - spot.to_call, 0)
    return above(folds * spot.pot + (1 - folds) * called - quiet, 0.05 * spot.pot, 0.04 * spot.pot)


def _bluffs_per_value_bet(spot: Spot, total: int) -> float:
    """What leaves a caller indifferent; and more while there are bets still to come."""
    part = pot_fraction(spot, total)
    behind = max(0, spot.most - total) / ((spot.pot + spot.to_call) * (1 + 2 * part))
    room = min(1, behind) / max(1, part) ** 2
    return part / (1 + part) * (_BLUFFS[RIVER] + room * (_BLUFFS[spot.round] - _BLUFFS[RIVER]))


def _keenness(spot: Spot, reads: Reads) -> float:
    """Less than 1 when it is better to check to the player who has been betting."""
    aggressor = None if spot.to_call else spot.last_aggressor()
    if aggressor is None or aggressor not in spot.waiting:
        return 1
    return leaning(_LEADING[spot.round], min(1, max(0, -1.5 * reads.get(aggressor, NORMAL).bets)))


def _trapping(spot: Spot, reads: Reads) -> float:
    """How often a good hand only checks or calls, which keeps those lines from being weak."""
    if spot.round == RIVER and (spot.to_call or not spot.waiting):
        return 0
    usual = 0.35 if spot.to_call else 0.22 if spot.waiting else 0.08
    lean = max(reads.get(seat, NORMAL).bets for seat in spot.rivals)
    return usual * min(2, max(0, 1 + 3 * lean)) / len(spot.rivals)


def _bluffs(spot: Spot, feel: Feel, spare: Floats, mass: float, most: float) -> Floats:
    """Draws first; on the river, the hands with least to show down and the best blockers."""
    board, equity = feel.board, feel.equity
    if spot.round == RIVER:
        spare = most * spare * (equity < (0.45 if spot.to_call else 0.33))
        merit = feel.blockers() + (0.3 if spot.to_call else -0.6) * equity
        return spare * first(feel.mine * spare, np.argsort(-merit, kind="stable"), mass)
    weak = 1 - 0.85 * above(board.made, 0.66, 0.08)
    if spot.to_call:
        merit = (0.002 + board.draws**2 * 4) * weak
    else:
        merit = (0.06 + 2 * board.draws + 0.3 * equity) * weak
    scale = mass / (float(merit * spare @ feel.mine) + TINY)
    # What the best candidates cannot take is passed down to the rest.
    scale *= min(2, mass / (float(np.minimum(scale * merit, most) * spare @ feel.mine) + TINY))
    return np.minimum(scale * merit, most) * spare
