"""The policy: the frequency of a fold, a call and a raise, for every hand at once.

A player acts by it, and reads everyone else by assuming that they do too.
"""

from collections.abc import Mapping
from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np

from holdem_tui.ai.mixed_games.biases import Biases
from holdem_tui.ai.mixed_games.parameters import FIRST_ROUND, LATER_ROUND
from holdem_tui.ai.mixed_games.starting_hands import LEVELS, beaten_by, spread
from holdem_tui.ai.model.ranges import TINY, clipped
from holdem_tui.ai.model.spot import Spot
from holdem_tui.poker.equity import Floats, heads_up_strength
from holdem_tui.poker.games import Game
from holdem_tui.poker.rankings.lookup import Ints

FOLD, CALL, RAISE = range(3)
SHARES = (np.arange(LEVELS) + 0.5) / LEVELS
_ODDS = SHARES / (1 - SHARES)
# Keeps a price or a threat clear of zero.
_LEAST = 1e-3


class Costs(NamedTuple):
    """What one player puts on a spot."""

    # What a raise adds, as a part of the pot after calling.
    size: float
    kill: float = 0
    bubble_factor: float = 1


class Rival(NamedTuple):
    """What a range of starting hands means to those who face it."""

    # For each level, minus the log of the chance that it is best. Threats add up over rivals.
    threat: Floats
    # Those of the range's average hand.
    odds: float

    @classmethod
    def holding(cls, shares: Floats) -> "Rival":
        """From the range's share of each level."""
        threat = -np.log(clipped(1 - beaten_by(shares), 1e-4, 1 - 1e-6))
        return cls(threat, _ODDS.item(int(shares @ SHARES * LEVELS)))


def contenders(spot: Spot) -> list[int]:
    """The rivals to reckon with. In the first round, most who have yet to speak will fold."""
    if spot.round > 1:
        return spot.rivals
    return [s for s in spot.rivals if s not in spot.waiting or not _owed(spot, s)] or spot.rivals


def is_before_raiser(spot: Spot) -> bool:
    return spot.last_aggressor() in spot.waiting


def first_round(spot: Spot, costs: Costs, rivals: Mapping[int, Rival], biases: Biases) -> Floats:
    """A column for each level of starting hand."""
    p = FIRST_ROUND
    if spot.raises:
        each = min(1.0, p.per_reraise[0] - p.per_reraise[1] * min(costs.size, 1))
        limit = p.reraises * each ** len(spot.raises)
    elif len(spot.waiting) < len(spot.rivals):
        limit = p.raises_callers
    else:
        paid = spot.to_call + costs.size * (spot.pot + spot.to_call)
        limit = p.opens * (max(spot.pot - costs.kill, p.least_pot * spot.pot) / max(paid, 1)) ** 0.5
    limit = max(_LEAST, min(limit, p.opens)) / max(1.0, costs.size) ** 0.5
    threat = reduce(np.add, [rivals[seat].threat for seat in spot.rivals])
    raises = _past(np.log(limit / threat), p.raising_blur * biases.blur)

    field = contenders(spot)
    their_odds = sum([rivals[seat].odds for seat in field])
    share = _ODDS / (_ODDS + their_odds)
    if spot.waiting:
        # A better hand behind may raise us out of what we put in.
        behind = reduce(np.add, [rivals[seat].threat for seat in spot.waiting])
        share *= np.exp(-p.raised_out * behind)
    stays = _past(share / _price(spot, costs, field, p.commits) - 1, p.calling_blur * biases.blur)

    stays = np.maximum(stays, raises)[_as_if(spot.game, biases.plays)]
    raises = raises[_as_if(spot.game, biases.raises)]
    stays = np.maximum(stays, raises)
    raises = raises * (1 - biases.limps)
    return _frequencies((stays - raises) / (1 + TINY - raises) if spot.to_call else 1, raises)


def later_round(spot: Spot, costs: Costs, shares: Floats, image: float, biases: Biases) -> Floats:
    """A column for each of `shares`: what a hand expects of the pot, against the rivals' ranges.

    `image` is what the seat's whole range expects, which is all that its rivals can know.
    """
    strength, p = heads_up_strength(shares, len(spot.rivals)), LATER_ROUND
    slope, least, most = p.per_size
    needed = (p.raises if spot.raises else p.bets)[spot.is_last_round] - biases.eagerness
    needed += slope * (min(costs.size, most) - least) + p.before_raiser * is_before_raiser(spot)
    needed += p.per_reraise * max(0, len(spot.raises) - 1)
    raises = _past(strength - min(needed, p.most_required), p.raising_blur * biases.blur)
    if not spot.is_last_round or (spot.waiting and not spot.raises):
        raises *= p.fast_play
    raises += (1 - raises) * _bluffs(spot, costs, strength, image, biases) * (strength < needed)
    if not spot.to_call:
        return _frequencies(1, raises)
    price = _price(spot, costs, spot.rivals, p.commits)
    stays = _past(shares * (biases.overpays / price) - 1, p.calling_blur * biases.blur)
    return _frequencies(stays, raises)


def _bluffs(spot: Spot, costs: Costs, strength: Floats, image: float, biases: Biases) -> Floats:
    rivals, p = len(spot.rivals), LATER_ROUND
    weakest, unit, least, most = p.image
    credit = min(most, max(least, (heads_up_strength(image, rivals) - weakest) / unit))
    if spot.raises:
        # Only with a fair chance if called.
        rate, edge, blur = p.bluff_raises
        rate *= not spot.is_last_round and len(spot.raises) == 1
        candidates = _past(strength - edge, blur)
    elif spot.is_last_round:
        # In proportion to the size, and with the hands that cannot win by checking.
        rate, edge, blur = p.last_bluffs
        rate *= min(costs.size, 1) / (1 + costs.size)
        candidates = _past(edge - strength, blur)
    else:
        rate, edge, blur = p.semi_bluffs
        candidates = p.pure_bluffs + (1 - p.pure_bluffs) * _past(strength - edge, blur)
    rate *= p.bluffs_before_raiser if is_before_raiser(spot) else 1
    bluffs: Floats = min(rate * biases.bluffs * credit / rivals**2, p.most_bluffs) * candidates
    return bluffs


def _past(margin: Floats, blur: float) -> Floats:
    """A threshold with a soft edge: near 0 well under it, and near 1 well over."""
    past: Floats = 0.5 + 0.5 * np.tanh(margin / blur)
    return past


def _frequencies(stays: Floats | float, raises: Floats) -> Floats:
    rest = 1 - raises
    calls = rest * stays
    return np.array([rest - calls, calls, raises])


def _owed(spot: Spot, rival: int) -> int:
    return max(0, min(spot.bet, spot.at_stake_with(rival)) - spot.table.bets[rival])


def _price(spot: Spot, costs: Costs, field: list[int], commits: tuple[float, float]) -> float:
    """The share of the pot that a call needs, counting some of the bets still to come."""
    behind, largest = max(0, spot.most - spot.bet), spot.setup.limits.largest
    to_come = (
        min(behind, sum(largest[spot.round :])) if largest else behind * (not spot.is_last_round)
    )
    later = min(commits[0] * to_come, commits[1] * (spot.pot + spot.to_call))
    won = max(1, spot.pot - costs.kill + sum(_owed(spot, seat) + later for seat in field))
    lost = costs.bubble_factor * (spot.to_call + later)
    return max(_LEAST, lost / (lost + won))


@lru_cache(maxsize=512)
def _as_if(game: Game, width: float) -> Ints:
    """What each level is taken for by a player who likes `width` times as many hands."""
    if width == 1:
        return np.arange(LEVELS)
    better = beaten_by(spread(game))
    return np.minimum(np.searchsorted(-better, -better / width), LEVELS - 1)
