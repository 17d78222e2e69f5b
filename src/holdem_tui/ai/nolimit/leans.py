"""How a player differs from sound play, and what sound play does how often."""

from collections.abc import Mapping
from typing import NamedTuple

from holdem_tui.ai.nolimit.spot import FLOP, PREFLOP, RIVER, TURN, Spot


class Leans(NamedTuple):
    """Each runs from -1 (never) through 0 (as often as sound play) to 1 (always)."""

    # Before the flop.
    enters: float = 0
    opens: float = 0
    reraises: float = 0
    shoves: float = 0
    folds_to_open: float = 0
    folds_to_reraise: float = 0
    # After it.
    bets: float = 0
    raises: float = 0
    folds_to_bet: float = 0
    # On the turn or the river: having put nothing in on the round before, and having paid.
    folds_after_checking: float = 0
    folds_when_invested: float = 0
    folds_when_raised: float = 0
    # Turns up a hand that was poor when it bet.
    bluffs: float = 0

    def folds(self, spot: Spot, seat: int) -> float:
        """The lean that applies when this seat faces a wager after the flop."""
        lean: float = getattr(self, _folding_habit(spot, seat))
        return lean


NORMAL = Leans()
# Most players give up too easily until they have put chips in, and too seldom after it.
FIRST_IMPRESSION = Leans(
    folds_to_reraise=-0.2,
    folds_to_bet=0.22,
    folds_after_checking=0.3,
    folds_when_invested=-0.1,
    folds_when_raised=-0.14,
)
# By seat. Anyone left out is taken to play normally.
Reads = Mapping[int, Leans]
NO_READS: Reads = {}

# The share of hands that come in when nobody has, by the number of players behind.
_ENTERS = (0.65, 0.65, 0.44, 0.31, 0.24, 0.19, 0.16, 0.14, 0.12, 0.11)
USUAL_FOLD_TO_RERAISE = 0.46
# Of the bets made with hands that are later turned up.
USUAL_BLUFFS = {FLOP: 0.36, TURN: 0.27, RIVER: 0.22}


def usual_entry(behind: int) -> float:
    return _ENTERS[min(behind, len(_ENTERS) - 1)]


def usual_fold_to_open(spot: Spot, seat: int, opener: int) -> float:
    opens = usual_entry(spot.players_after(opener))
    if seat == spot.setup.big_blind_seat:
        return max(0.33, 0.9 - 1.07 * opens)
    return 0.97 - 0.6 * opens


def is_shove(spot: Spot, total: int) -> bool:
    """A raise before the flop that is far too large for sound play."""
    return total > 22 * spot.blind and total > 9 * spot.bet


def _folding_habit(spot: Spot, seat: int) -> str:
    if any(acted.seat == seat for acted in spot.raises):
        return "folds_when_raised"
    if spot.round == FLOP:
        return "folds_to_bet"
    for acted in spot.table.actions:
        if acted.seat == seat and acted.round >= spot.round - 1 and acted.added:
            return "folds_when_invested"
    return "folds_after_checking"


def usual_rates(spot: Spot) -> dict[str, float]:
    """The habits that a decision shows, and how often sound play shows each."""
    is_two_handed = len(spot.setup.stacks) == 2
    rates: dict[str, float] = {}
    if spot.round > PREFLOP:
        if spot.to_call:
            size = min(3, spot.to_call / max(1, spot.pot - spot.to_call))
            folds = size / (1 + size) + 0.04 * (spot.round > FLOP) + 0.12 * (len(spot.rivals) > 1)
            rates[_folding_habit(spot, spot.seat)] = folds
            if spot.may_raise:
                rates["raises"] = 0.09
        elif spot.may_raise:
            aggressor = spot.last_aggressor()
            bets = 0.07 if aggressor in spot.waiting else 0.55 if aggressor == spot.seat else 0.42
            rates["bets"] = bets / len(spot.rivals) ** 0.6
        return rates
    if spot.most > 22 * spot.blind and spot.most > 9 * spot.bet:
        rates["shoves"] = 0.005
    if not spot.raises:
        behind = len(spot.waiting)
        if spot.to_call:
            rates["enters"] = 0.88 if is_two_handed else usual_entry(behind)
        if spot.may_raise:
            rates["opens"] = min(usual_entry(behind), 0.45 if behind > 1 or is_two_handed else 0.3)
        return rates
    if spot.may_raise:
        rates["reraises"] = 0.18 if is_two_handed or not spot.is_first_turn else 0.09
    # Folding to a huge raise says little about folding to an ordinary one.
    if spot.to_call < 0.8 * spot.pot:
        if not spot.is_first_turn:
            rates["folds_to_reraise"] = USUAL_FOLD_TO_RERAISE
        elif len(spot.raises) == 1:
            stays = 1 - usual_fold_to_open(spot, spot.seat, spot.villain)
            rates["folds_to_open"] = 1 - stays * min(1, 2.5 * spot.blind / spot.bet) ** 0.8
    return rates
