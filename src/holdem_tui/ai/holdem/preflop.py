"""The policy before the flop. `reraising` has the part that faces a raise."""

from math import log

import numpy as np

from holdem_tui.ai.holdem import starting_hands as hands
from holdem_tui.ai.holdem.baseline import usual_fold_to_open
from holdem_tui.ai.holdem.charts import HEADS_UP, Chart, chart, crowd_chart, isolation, raise_factor
from holdem_tui.ai.holdem.parameters import BASELINE, OPENING, RAISING, STEALING
from holdem_tui.ai.holdem.policy import PreflopPlay
from holdem_tui.ai.holdem.pricing import KnownRanges, calls_at_the_price
from holdem_tui.ai.holdem.push_fold import solved_jams
from holdem_tui.ai.holdem.reraising import facing_a_raise
from holdem_tui.ai.holdem.starting_hands import DEALT, NO_HANDS, best_deep
from holdem_tui.ai.model.ranges import TINY, leaning, resized, shifted
from holdem_tui.ai.model.spot import Spot
from holdem_tui.ai.model.stakes import bubble_factor
from holdem_tui.ai.model.tendencies import NORMAL, Reads, Tendencies
from holdem_tui.ai.model.traits import Traits
from holdem_tui.poker.equity import Floats


def play(spot: Spot, ranges: KnownRanges, traits: Traits, reads: Reads) -> PreflopPlay:
    if spot.raises or not spot.may_raise:
        return facing_a_raise(spot, ranges, traits, reads)
    if spot.most <= RAISING.short * spot.blind:
        return _short(spot, ranges, traits, reads)
    return _unraised(spot, ranges, traits, reads)


def _unraised(spot: Spot, ranges: KnownRanges, traits: Traits, reads: Reads) -> PreflopPlay:
    solved, limpers, p = _opening_chart(spot), spot.limpers(), OPENING
    is_blind = not spot.to_call or spot.seat == spot.setup.small_blind_seat
    in_position = not is_blind or spot.table.live[-1] == spot.seat
    depth = spot.most / spot.blind
    blinds = raise_factor(0, in_position, depth) + traits.extra_size * (depth > p.oversize_depth)
    for_limpers = isolation(limpers, in_position, depth) - raise_factor(0, in_position, depth)
    if reads and depth > p.charging_depth:
        # Players who call too much are charged more.
        folding = max(reads.get(seat, NORMAL).folds_to_open for seat in spot.rivals)
        blinds *= max(1, p.charging - folding)
    size = spot.wager(spot.blind * (blinds + for_limpers))
    stealing = _shift_to_steal(spot, size, traits, reads)
    usual = shifted(solved.raise_share + solved.jam_share, min(0, stealing))
    usual += (p.blind_range - usual) * (1 - traits.position_sense)
    raising = shifted(usual, traits.raising)
    # Between the blinds, the big blind's own chart already has the limp in it.
    is_between_blinds = len(spot.rivals) == 1 and spot.players_after(spot.villain) <= 1
    is_crowded = limpers > 0 and not is_between_blinds
    if is_crowded:
        crowd = crowd_chart("l" * limpers, depth, spot.antes(), len(spot.waiting))
        # That chart has nobody behind calling a raise, so it is too bold with many still to act.
        share = min(crowd.raise_share + crowd.jam_share, solved.raise_share + solved.jam_share)
        raising = shifted(share, traits.raising + min(0, stealing))
    entering = shifted(usual + solved.call_share * traits.position_sense, traits.entering)
    if ranges is None:
        shift = p.entering_from_a_blind if is_blind and limpers else 0
        entering = shifted(entering, p.entering_per_limper * limpers + shift)
        calls = best_deep(entering)
    elif limpers and spot.to_call:
        calls = calls_at_the_price(spot, ranges, traits)
        calls = np.maximum(calls, best_deep(entering) * (traits.entering > p.loose_entering))
    else:
        played = solved.calls + solved.raises + solved.jams
        calls = resized(played, DEALT, hands.deep_order(), entering)
        calls = calls * (solved.call_share > 0 or traits.entering > traits.raising)
    if traits.hates_limping:
        raising += traits.hates_limping * max(0, entering - raising) / 2
        calls = calls * (1 - traits.hates_limping)
    if ranges is None:
        raises, jams = best_deep(max(raising, p.least_raises)), NO_HANDS
        if size > RAISING.committing * spot.most * p.nearly_committing:
            return PreflopPlay(calls, NO_HANDS, _best_all_in(raising), size)
    elif is_crowded:
        raises, jams = crowd.resized(max(raising, p.least_raises), hands.deep_order())
    else:
        raises, jams = solved.resized(raising, hands.deep_order())
        calls = np.minimum(np.maximum(calls - raises - jams, 0) / (1 - raises - jams + TINY), 1)
    # Hands that sound play would limp are the first to raise.
    limps = 0 if is_crowded else solved.call_share * bool(spot.to_call)
    return PreflopPlay(calls, _widened(raises, jams, stealing, limps), jams, size)


def _short(spot: Spot, ranges: KnownRanges, traits: Traits, reads: Reads) -> PreflopPlay:
    limpers, p = spot.limpers(), OPENING
    if ranges is not None and traits.solves_jams:
        is_cheap = limpers and spot.to_call < spot.blind
        calls = calls_at_the_price(spot, ranges, traits) if is_cheap else NO_HANDS
        jams, size = solved_jams(spot, ranges, traits), spot.wager(2 * spot.blind)
        has_room = not limpers and size < p.small_raise_share * spot.most
        stealing = _shift_to_steal(spot, size, traits, reads) if has_room else 0
        if stealing < p.small_raise_shift:
            return PreflopPlay(calls, NO_HANDS, jams, spot.jam)
        # The best hands want action and the worst can still fold. Those between go on jamming.
        best, good = map(hands.best_percent, p.small_raise_jams)
        raises = jams * (1 - good + best)
        jams = jams - raises
        return PreflopPlay(calls, _widened(raises, jams, stealing), jams, size)
    solved = _opening_chart(spot)
    # The chart may limp or raise small with hands that are too weak to jam.
    played = solved.jam_share + solved.raise_share + solved.call_share
    share = min(played, p.widest_jam[0] + p.widest_jam[1] * spot.blind / spot.most)
    risk = bubble_factor(spot, spot.most, traits)
    shift = traits.jamming - p.jamming_per_limper * limpers - p.jamming_per_risk * log(risk)
    jamming = shifted(share, shift)
    # People go on limping long after their stacks are too short for it.
    limps = (traits.entering - traits.raising) * (spot.most > p.limping_depth * spot.blind)
    calls = best_deep(shifted(jamming, p.short_limps * limps)) if limps > 0 else NO_HANDS
    if spot.to_call < p.cheap_price * spot.pot:
        calls = best_deep(p.cheap_calls)
    return PreflopPlay(calls, NO_HANDS, _best_all_in(jamming), spot.jam)


def _widened(raises: Floats, jams: Floats, log_odds: float, limps: float = 0) -> Floats:
    """The raises, with the next best hands added."""
    if log_odds <= 0:
        return raises
    share = shifted(min(1, float((raises + jams) @ DEALT) + min(1, log_odds / 2) * limps), log_odds)
    return resized(raises + jams, DEALT, hands.deep_order(), share) - jams


def _best_all_in(share: float) -> Floats:
    return hands.best_percent(max(OPENING.least_jam_percent, round(100 * share)))


def _opening_chart(spot: Spot) -> Chart:
    depth, antes = spot.most / spot.blind, spot.antes()
    is_last = spot.table.live[-1] == spot.seat
    if not spot.waiting:
        return chart("l", depth, antes, 1 if is_last else HEADS_UP)
    behind = len(spot.waiting)
    return chart("", depth, antes, HEADS_UP if behind == 1 and is_last else behind)


def _shift_to_steal(spot: Spot, size: int, traits: Traits, reads: Reads) -> float:
    """A shift in the log-odds of making the first raise, from how these rivals differ."""
    if not reads:
        return 0
    gain = (_steal_value(spot, size, reads) - _steal_value(spot, size, {})) / spot.blind
    if gain > 0:
        gain /= max(1, bubble_factor(spot, STEALING.stake * size, traits)) ** 2
    # Errors in the reads add up with every rival, and limpers have already shown a liking.
    (least, most), rivals = STEALING.shift_limits, len(spot.rivals)
    most = most * min(1, STEALING.trusted_rivals / rivals) / (1 + spot.limpers() * (rivals > 1))
    return traits.steals * max(least, min(most, STEALING.shift_per_blind * gain))


def _stealing_edge(leans: Tendencies) -> float:
    """The share of a pot that goes begging after the flop, beyond what sound play gives up."""
    folds = leans.folds_to_bet + leans.folds_after_checking
    edge = STEALING.edge_per_fold * folds - STEALING.edge_per_bet * leans.bets
    return max(STEALING.edge_limits[0], min(STEALING.edge_limits[1], edge))


def _steal_value(spot: Spot, size: int, reads: Reads) -> float:
    """What raising a borderline hand gains over folding it."""
    all_fold = no_reraise = 1.0
    callers = edges = 0.0
    for seat in spot.rivals:
        leans, has_limped = reads.get(seat, NORMAL), seat not in spot.waiting
        cold = usual_fold_to_open(spot, seat, spot.seat)
        usual = BASELINE.folds_to_reraise if has_limped else cold
        folds = leaning(usual, leans.folds_to_reraise if has_limped else leans.folds_to_open)
        bold = STEALING.reraises[not has_limped and seat != spot.setup.big_blind_seat]
        reraises = min(1 - folds, leaning(bold * (1 - usual), leans.reraises))
        all_fold *= folds
        no_reraise *= 1 - reraises
        callers += 1 - folds - reraises
        edges += (1 - folds - reraises) * _stealing_edge(leans)
    paid, called = size - spot.wagered, max(0, no_reraise - all_fold)
    crowd = max(1, callers / called) if called else 1
    edge = edges / callers / crowd if callers else 0
    share = (STEALING.borderline_share + edge) * 2 / (1 + crowd)
    pot = spot.pot + paid + crowd * (size - spot.blind)
    return all_fold * spot.pot + called * share * pot - (1 - all_fold) * paid
