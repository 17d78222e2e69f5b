"""Before the flop, when nobody has raised: open, limp, jam or fold."""

from math import log

import numpy as np

from holdem_tui.ai.nolimit import starting_hands as hands
from holdem_tui.ai.nolimit import worth
from holdem_tui.ai.nolimit.charts import COMMITTING, HEADS_UP, Chart, chart, raise_factor
from holdem_tui.ai.nolimit.jamming import solved_jams
from holdem_tui.ai.nolimit.leans import NORMAL, Reads
from holdem_tui.ai.nolimit.pricing import Ranges, calls_at_the_price, plan_of
from holdem_tui.ai.nolimit.spot import Plan, Spot
from holdem_tui.ai.nolimit.starting_hands import DEALT, NO_HANDS, best_deep
from holdem_tui.ai.nolimit.stealing import lean_to_raise
from holdem_tui.ai.nolimit.weights import TINY, Floats, resized, shifted
from holdem_tui.ai.traits import Traits

# With a short stack, a small raise replaces some jams when the lean to steal is this large.
_WORTH_RAISING_SMALL = 0.5


def unraised(spot: Spot, ranges: Ranges, traits: Traits, reads: Reads) -> Plan:
    solved, limpers = _opening_chart(spot), spot.limpers()
    is_blind = not spot.to_call or spot.seat == spot.setup.small_blind_seat
    in_position = not is_blind or spot.table.live[-1] == spot.seat
    depth = spot.most / spot.blind
    blinds = raise_factor(0, in_position, depth) + traits.extra_size * (depth > 20)
    if reads and depth > 40:
        # Players who call too much are charged more.
        blinds *= max(1, 0.85 - max(reads.get(seat, NORMAL).folds_to_open for seat in spot.rivals))
    size = spot.wager(spot.blind * (blinds + (limpers + 0.7 if limpers else 0)))
    stealing = lean_to_raise(spot, size, traits, reads)
    usual = shifted(solved.raise_share + solved.jam_share, min(0, stealing))
    usual += (0.2 - usual) * (1 - traits.position_sense)
    # Heads-up, or in the small blind, the big blind's chart already has the limp in it.
    crowd = limpers - (not spot.to_call and len(spot.rivals) == 1)
    raising = shifted(usual, traits.raising - 0.45 * crowd - 0.5 * (crowd > 0 and is_blind))
    entering = shifted(usual + solved.call_share * traits.position_sense, traits.entering)
    if ranges is None:
        entering = shifted(entering, 0.15 * limpers + (0.8 if is_blind and limpers else 0))
        calls = best_deep(entering)
    elif limpers and spot.to_call:
        calls = calls_at_the_price(spot, ranges, traits)
        calls = np.maximum(calls, best_deep(entering) * (traits.entering > 0.5))
    else:
        played = solved.calls + solved.raises + solved.jams
        calls = resized(played, DEALT, hands.deep_order(), entering)
        calls = calls * (solved.call_share > 0 or traits.entering > traits.raising)
    if traits.hates_limping:
        raising += traits.hates_limping * max(0, entering - raising) / 2
        calls = calls * (1 - traits.hates_limping)
    if ranges is None or crowd > 0:
        raises, jams = best_deep(max(raising, 0.025)), NO_HANDS
        if size > COMMITTING * spot.most * 0.8:
            return plan_of(calls, NO_HANDS, _best_all_in(raising), size, spot)
    else:
        raises, jams = solved.resized(raising, hands.deep_order())
        calls = np.minimum(np.maximum(calls - raises - jams, 0) / (1 - raises - jams + TINY), 1)
    # Hands that sound play would limp are the first to raise.
    limps = 0 if crowd > 0 else solved.call_share * bool(spot.to_call)
    return plan_of(calls, _widened(raises, jams, stealing, limps), jams, size, spot)


def short(spot: Spot, ranges: Ranges, traits: Traits, reads: Reads) -> Plan:
    limpers = spot.limpers()
    if ranges is not None and traits.solves_jams:
        is_cheap = limpers and spot.to_call < spot.blind
        calls = calls_at_the_price(spot, ranges, traits) if is_cheap else NO_HANDS
        jams, size = solved_jams(spot, ranges, traits), spot.wager(2 * spot.blind)
        has_room = not limpers and size < 0.3 * spot.most
        stealing = lean_to_raise(spot, size, traits, reads) if has_room else 0
        if stealing < _WORTH_RAISING_SMALL:
            return plan_of(calls, NO_HANDS, jams, spot.jam, spot)
        # The best hands want action and the worst can still fold. Those between go on jamming.
        raises = jams * (1 - hands.best_percent(30) + hands.best_percent(4))
        return plan_of(calls, _widened(raises, jams - raises, stealing), jams - raises, size, spot)
    solved = _opening_chart(spot)
    # The chart may limp or raise small with hands that are too weak to jam.
    played = solved.jam_share + solved.raise_share + solved.call_share
    share = min(played, 0.45 + 1.5 * spot.blind / spot.most)
    risk = worth.risk(spot, spot.most, traits)
    jamming = shifted(share, traits.jamming - 0.35 * limpers - 0.6 * log(risk))
    # People go on limping long after their stacks are too short for it.
    limps = (traits.entering - traits.raising) * (spot.most > 6 * spot.blind)
    calls = best_deep(shifted(jamming, 0.45 * limps)) if limps > 0 else NO_HANDS
    if spot.to_call < 0.15 * spot.pot:
        calls = best_deep(0.9)
    return plan_of(calls, NO_HANDS, _best_all_in(jamming), spot.jam, spot)


def _widened(raises: Floats, jams: Floats, log_odds: float, limps: float = 0) -> Floats:
    """The raises, with the next best hands added."""
    if log_odds <= 0:
        return raises
    share = shifted(min(1, float((raises + jams) @ DEALT) + min(1, log_odds / 2) * limps), log_odds)
    return resized(raises + jams, DEALT, hands.deep_order(), share) - jams


def _best_all_in(share: float) -> Floats:
    return hands.best_percent(max(3, round(100 * share)))


def _opening_chart(spot: Spot) -> Chart:
    depth, antes = spot.most / spot.blind, spot.antes()
    is_last = spot.table.live[-1] == spot.seat
    if not spot.waiting:
        return chart("l", depth, antes, 1 if is_last else HEADS_UP)
    behind = len(spot.waiting)
    return chart("", depth, antes, HEADS_UP if behind == 1 and is_last else behind)
