"""What sound play does how often, and the kinds of decision that tendencies are counted in."""

from bisect import bisect
from collections.abc import Iterator

from holdem_tui.ai.holdem.parameters import BASELINE, EXPLOITING, FLOP
from holdem_tui.ai.model.parameters import LEARNING
from holdem_tui.ai.model.spot import Spot
from holdem_tui.ai.model.tendencies import Tendencies
from holdem_tui.poker.actions import RAISES

SIZE_NAMES = ("small", "medium", "large", "huge")


def usual_entry(behind: int) -> float:
    return BASELINE.enters[min(behind, len(BASELINE.enters) - 1)]


def usual_fold_to_open(spot: Spot, seat: int, opener: int) -> float:
    is_big_blind = seat == spot.setup.big_blind_seat
    most, slope = BASELINE.big_blind_folds if is_big_blind else BASELINE.others_fold
    folds = most - slope * usual_entry(spot.players_after(opener))
    return max(BASELINE.big_blind_folds_least, folds)


def is_shove(spot: Spot, total: int) -> bool:
    """A raise before the flop that is far too large for sound play."""
    return total > max(BASELINE.shove_blinds * spot.blind, BASELINE.shove_multiple * spot.bet)


def size_name(spot: Spot, total: int) -> str:
    edges = BASELINE.size_edges if spot.board else BASELINE.preflop_size_edges
    return SIZE_NAMES[bisect(edges, spot.pot_fraction(total))]


def size_faced(spot: Spot) -> float:
    return spot.to_call / max(1, spot.pot - spot.to_call)


def size_raised(spot: Spot, seat: int) -> str:
    """The size of this seat's last wager, against the pot as it then stood."""
    pot = spot.table.pot - sum(spot.table.bets.values())
    totals, size = dict.fromkeys(spot.table.bets, 0), 0.0
    for acted in spot.decisions:
        if acted.seat == seat and acted.do in RAISES:
            bet = max(totals.values())
            size = (acted.to - bet) / (pot + sum(totals.values()) + bet - totals[seat])
        totals[acted.seat] += acted.added
    return SIZE_NAMES[bisect(BASELINE.size_edges, size)]


def value_share(size: float, earlier_wagers: int) -> float:
    """The share of a range that is good enough to wager so many pots for value."""
    return BASELINE.value_hands / max(1, size) / (1 + earlier_wagers) ** 2


def lean_to_fold(leans: Tendencies, spot: Spot, seat: int, size: float) -> float:
    """The lean that applies when this seat faces a wager of so many pots after the flop."""
    if way_of_folding(spot, seat) == "folds_when_raised":
        return leans.after_size("folds_when_raised", size_raised(spot, seat))
    gap = (leans.folds_to_small - leans.folds_to_large) / 2
    lean: float = getattr(leans, way_of_folding(spot, seat))
    lean += gap if size < BASELINE.middle_bet else -gap
    return max(-LEARNING.largest_lean, min(LEARNING.largest_lean, lean))


def picks_spots(leans: Tendencies) -> bool:
    """Whether a player raises more than is usual after the flop, and yet is not simply wild.

    Such a player punishes thin bets and bare checks, so it is safer to play soundly.
    """
    least, most = EXPLOITING.choice_raising
    return least <= leans.raises - EXPLOITING.wild_betting * max(0, leans.bets) < most


def way_of_folding(spot: Spot, seat: int) -> str:
    if any(acted.seat == seat for acted in spot.raises):
        return "folds_when_raised"
    if spot.round == FLOP:
        return "folds_to_bet"
    for acted in spot.table.actions:
        if acted.seat == seat and acted.round >= spot.round - 1 and acted.added:
            return "folds_when_invested"
    return "folds_after_checking"


def usual_before_the_flop(spot: Spot) -> Iterator[tuple[str, float]]:
    """The tendencies that a decision can show, and how often sound play shows each."""
    is_heads_up, behind = len(spot.setup.stacks) == 2, len(spot.waiting)
    if is_shove(spot, spot.most):
        yield "shoves", BASELINE.shoves
    if not spot.raises:
        if spot.to_call:
            yield "enters", BASELINE.enters_heads_up if is_heads_up else usual_entry(behind)
        if spot.may_raise:
            yield "opens", min(usual_entry(behind), BASELINE.opens[behind > 1 or is_heads_up])
        return
    if spot.may_raise:
        yield "reraises", BASELINE.reraises[is_heads_up or not spot.is_first_turn]
    if spot.to_call < BASELINE.telling_price * spot.pot:
        if not spot.is_first_turn:
            yield "folds_to_reraise", BASELINE.folds_to_reraise
        elif len(spot.raises) == 1:
            stays = 1 - usual_fold_to_open(spot, spot.seat, spot.villain)
            smallness = min(1, BASELINE.open_size * spot.blind / spot.bet)
            yield "folds_to_open", 1 - stays * smallness**BASELINE.size_power
