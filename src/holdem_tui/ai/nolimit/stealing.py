"""Before the flop: what a raise gains from players who fold, seldom re-raise, or give up later."""

from holdem_tui.ai.nolimit import worth
from holdem_tui.ai.nolimit.leans import (
    FIRST_IMPRESSION,
    USUAL_FOLD_TO_RERAISE,
    Leans,
    Reads,
    usual_fold_to_open,
)
from holdem_tui.ai.nolimit.spot import Spot
from holdem_tui.ai.nolimit.weights import leaning
from holdem_tui.ai.traits import Traits

# The share of the pot that a borderline hand gets when a sound player calls it.
_BORDERLINE = 0.38
# Of the hands with which sound play answers a raise, those that re-raise: in the big blind, or not.
_RERAISES = 0.25, 0.45
# The shift in the log-odds of raising for each big blind gained, and its limits.
_PER_BLIND, _LEAST, _MOST = 3.5, -0.5, 2.5


def lean_to_raise(spot: Spot, size: int, traits: Traits, reads: Reads) -> float:
    """A shift in the log-odds of making the first raise, from how these rivals differ."""
    if not reads:
        return 0
    gain = (_value(spot, size, reads) - _value(spot, size, {})) / spot.blind
    if gain > 0:
        gain /= max(1, worth.risk(spot, 3 * size, traits)) ** 2
    # Errors in the reads add up with every rival, and limpers have already shown a liking.
    most = _MOST * min(1, 2.5 / len(spot.rivals)) / (1 + spot.limpers() * (len(spot.rivals) > 1))
    return traits.steals * max(_LEAST, min(most, _PER_BLIND * gain))


def _edge(leans: Leans) -> float:
    """The share of a pot that goes begging after the flop, beyond what a stranger gives up."""
    folds = leans.folds_to_bet + leans.folds_after_checking
    usual = FIRST_IMPRESSION.folds_to_bet + FIRST_IMPRESSION.folds_after_checking
    return max(-0.02, min(0.2, 0.5 * (folds - usual) - 0.35 * leans.bets))


def _value(spot: Spot, size: int, reads: Reads) -> float:
    """What raising a borderline hand gains over folding it."""
    all_fold = no_reraise = 1.0
    callers = edges = 0.0
    for seat in spot.rivals:
        leans, has_limped = reads.get(seat, FIRST_IMPRESSION), seat not in spot.waiting
        usual = USUAL_FOLD_TO_RERAISE if has_limped else usual_fold_to_open(spot, seat, spot.seat)
        folds = leaning(usual, leans.folds_to_reraise if has_limped else leans.folds_to_open)
        bold = _RERAISES[not has_limped and seat != spot.setup.big_blind_seat]
        reraises = min(1 - folds, leaning(bold * (1 - usual), leans.reraises))
        all_fold *= folds
        no_reraise *= 1 - reraises
        callers += 1 - folds - reraises
        edges += (1 - folds - reraises) * _edge(leans)
    paid, called = size - spot.wagered, max(0, no_reraise - all_fold)
    crowd = max(1, callers / called) if called else 1
    share = (_BORDERLINE + (edges / callers / crowd if callers else 0)) * 2 / (1 + crowd)
    pot = spot.pot + paid + crowd * (size - spot.blind)
    return all_fold * spot.pot + called * share * pot - (1 - all_fold) * paid
