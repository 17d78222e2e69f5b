"""How good each kind of hand is after the flop: against ranges, or by a person's rule of thumb."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from holdem_tui.ai.holdem.board import MOMENTS, Board
from holdem_tui.ai.holdem.parameters import BOARD, PREFLOP, ROUGH
from holdem_tui.ai.model.ranges import clipped, normalised
from holdem_tui.ai.model.spot import Spot
from holdem_tui.poker.actions import RAISES
from holdem_tui.poker.equity import Floats
from holdem_tui.poker.rankings.batch import HOLDINGS

# A number for one hand, or an array for all of a board's kinds.
PerHand = float | Floats

_MADE_DRAW, _MADE_PAIR = ROUGH.made_draw**MOMENTS, ROUGH.made_pair**MOMENTS
_BLOCKED = np.full((2, len(HOLDINGS)), ROUGH.blocked)


class Strength(NamedTuple):
    """Against all the rivals at once. The last axis is the board's kinds."""

    board: Board
    # The chance of being best as the board stands.
    ahead: Floats
    # The chance of being best on the river, to each power in `MOMENTS`, averaged over run-outs.
    # The first is equity; the others tell a draw to the nuts from a middling pair.
    moments: Floats
    # The shares of the chief rival's good hands, and poor ones, that a kind makes impossible.
    blockers: Floats

    def equity_if(self, ahead: Floats) -> Floats:
        """About what the equity would be against other ranges, which it is this far ahead of."""
        behind, lasting = equity_line(self.board, self.moments[0], self.ahead, self.board.draws)
        return clipped(behind + lasting * ahead)


def equity_line(
    board: Board, equity: PerHand, ahead: PerHand, draws: PerHand
) -> tuple[PerHand, PerHand]:
    """A hand's equity if it is surely behind, and what being surely ahead adds."""
    lasting = BOARD.lasting[board.to_come] * (1 - draws)
    return equity - lasting * ahead, lasting


def against(board: Board, ranges: Sequence[Floats]) -> Strength:
    """`ranges` have a weight for each of `HOLDINGS`, and the chief rival's is the first."""
    kinds = [board.gather(weights) for weights in ranges]
    ahead = board.ahead_of(kinds)
    theirs, standing = ranges[0] * board.is_open, ahead[board.columns]
    blockers = []
    for part in (standing**4, (1 - standing) ** 2):
        by_card = np.bincount(HOLDINGS.ravel(), normalised(theirs * part).repeat(2), 52)
        blockers.append(by_card[HOLDINGS[board.examples]].sum(1))
    return Strength(board, ahead, board.moments(kinds), np.array(blockers))


def rough_strength(spot: Spot, board: Board) -> tuple[Strength, Floats]:
    """From how much betting there has been; and the player's own range, by kind, in that light."""
    shown, p = dict.fromkeys(spot.table.live, 1.0), ROUGH
    for acted in spot.table.actions:
        if acted.seat not in shown or (acted.seat, acted.round) == (spot.villain, spot.round):
            continue
        if acted.round == PREFLOP:
            shown[acted.seat] += p.preflop_raise * (acted.do == "raise")
        elif acted.do in RAISES:
            shown[acted.seat] += p.bet if acted.do == "bet" else p.raising
        elif acted.do == "call":
            shown[acted.seat] += p.calling
    own = shown.pop(spot.seat)
    return _rough_strength(board, own, sum(shown.values()), len(shown))


@lru_cache(4)
def _rough_strength(
    board: Board, own: float, theirs: float, rivals: int
) -> tuple[Strength, Floats]:
    """A range with so much strength shown is like the best of that many random hands."""
    made, p = board.made, ROUGH
    mine = normalised(board.counts * (p.own_air + made ** (own - 1)))
    ahead = made**theirs
    ahead += p.bluffs / rivals * (made - ahead)
    if board.to_come:
        (outdrawn, most, power), (pairs, least) = p.outdrawn, p.improves
        holds = 1 - outdrawn * board.to_come * (most - made**power)
        pairing = pairs * board.to_come / rivals**0.5 * (least + made)
        improved = board.draws * _MADE_DRAW + pairing * _MADE_PAIR
        moments = improved + (1 - board.draws - pairing) * (holds * ahead) ** MOMENTS
    else:
        moments = ahead**MOMENTS
    return Strength(board, ahead, moments, _BLOCKED[:, : len(made)]), mine
