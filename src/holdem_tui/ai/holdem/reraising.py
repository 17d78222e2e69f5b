"""Before the flop, facing a raise: re-raise by the charts, and call when the price is right."""

from math import log

import numpy as np

from holdem_tui.ai.holdem import starting_hands as hands
from holdem_tui.ai.holdem.baseline import usual_entry
from holdem_tui.ai.holdem.charts import HEADS_UP, Chart, chart, crowd_chart, raise_factor
from holdem_tui.ai.holdem.parameters import RAISING, RERAISING
from holdem_tui.ai.holdem.policy import PreflopPlay
from holdem_tui.ai.holdem.pricing import (
    KnownRanges,
    calls_at_the_price,
    contenders,
    defended,
    equity,
)
from holdem_tui.ai.holdem.push_fold import solved_jams
from holdem_tui.ai.holdem.starting_hands import DEALT, NO_HANDS
from holdem_tui.ai.model.ranges import TINY, above, shifted, top
from holdem_tui.ai.model.spot import Spot
from holdem_tui.ai.model.stakes import bubble_factor
from holdem_tui.ai.model.tendencies import NORMAL, Reads
from holdem_tui.ai.model.traits import Traits
from holdem_tui.poker.equity import Floats


def facing_a_raise(spot: Spot, ranges: KnownRanges, traits: Traits, reads: Reads) -> PreflopPlay:
    calls, p = calls_at_the_price(spot, ranges, traits), RERAISING
    calls = defended(calls, spot, ranges, traits, reads)
    if not spot.may_raise:
        return PreflopPlay(calls, NO_HANDS, NO_HANDS, spot.jam)
    stake = spot.at_stake_with(spot.villain)
    depth = stake / spot.blind
    seats = contenders(spot)
    callers = max(0, sum([spot.table.bets[seat] >= spot.bet for seat in seats]) - 1)
    factor = raise_factor(len(spot.raises), spot.position([spot.villain]) > 0, depth)
    size = spot.wager(spot.bet * (factor + callers))
    if spot.bet > RAISING.committing * stake:
        return _committed(spot, ranges, traits, calls, size)
    if ranges is not None and traits.solves_jams and spot.most <= RAISING.short * spot.blind:
        return PreflopPlay(calls, NO_HANDS, solved_jams(spot, ranges, traits), size)

    solved, expected = _reraising_chart(spot, depth)
    is_squeeze = callers > 0 and len(spot.raises) == 1 and spot.is_first_turn
    if is_squeeze:
        solved = crowd_chart("r" + "c" * callers, depth, spot.antes(), len(spot.waiting))
        expected = usual_entry(max(1, len(spot.waiting)) + callers + 2)
    # Wagers, and ranges, that differ from the chart's make a re-raise better or worse.
    usual_bet = spot.blind * p.usual_bets[: len(spot.raises)][-1]
    shift = traits.reraising
    shift -= p.per_oversize * max(0, log(spot.bet / usual_bet) - p.oversize_margin)
    if size > p.risky_share * spot.all_in:
        shift -= p.per_risk * log(bubble_factor(spot, stake, traits))
    is_cold = len(spot.raises) > 1 and spot.is_first_turn
    shift -= p.cold * is_cold
    share = solved.raise_share + solved.jam_share
    if ranges is None:
        share = min(share, p.widest_unread[: len(spot.raises)][-1])
        raises = hands.best_percent(max(1, round(100 * shifted(share, shift))))
        if size > RAISING.committing * stake:
            return PreflopPlay(calls, NO_HANDS, raises, size)
        return PreflopPlay(calls, raises, NO_HANDS, size)
    folding = reads.get(spot.villain, NORMAL).folds_to_reraise
    width = float(ranges[spot.villain].sum())
    shift += p.per_width * float(np.clip(log(width / expected + TINY), *p.width_limits))
    shift += p.per_fold * traits.steals * max(folding, p.least_folding)
    strength = equity(spot, ranges)[0]
    has_play = size < RAISING.committing * stake
    order = np.argsort(-(strength + p.playability * hands.playability() * has_play), kind="stable")
    share = max(shifted(share, shift), p.narrowest)
    if folding < p.never_folds or (callers and not is_squeeze) or is_cold or len(spot.raises) > 2:
        # A bluff needs players who can fold. Otherwise only the best hands raise.
        bar = p.fair_shares / (len(seats) + 1) + p.against_a_reraise * (len(spot.raises) > 1)
        ahead = top(DEALT, order, share) * above(strength, bar, p.blur)
        raises, jams = np.maximum(ahead, strength > p.sure_equity), NO_HANDS
    else:
        raises, jams = solved.resized(share, order)
    if size > RAISING.committing * stake:
        raises, jams = NO_HANDS, raises + jams
    return PreflopPlay(calls, raises, jams, size)


def _committed(
    spot: Spot, ranges: KnownRanges, traits: Traits, calls: Floats, size: int
) -> PreflopPlay:
    """The raise is for much of a stack, so the only question is whether to play for all of it."""
    share, p = equity(spot, ranges)[0], RERAISING
    if spot.bet < p.short_bet * spot.most:
        # Only the raiser is short. Deep stacks behind are shut out by the best hands alone.
        raises = calls * (share > p.isolating_equity) * hands.best_percent(p.isolating_percent)
        return PreflopPlay(calls, raises, NO_HANDS, size)
    stake = spot.at_stake_with(spot.villain)
    risk = bubble_factor(spot, stake, traits)
    paid, won = stake - spot.wagered, spot.pot + max(0, stake - spot.bet)
    needed = risk * paid / (risk * paid + won)
    needed += p.margin_per_player * len(spot.waiting) * (spot.most > stake)
    is_good = share > needed + p.margin - p.margin_per_trait * traits.reraising
    return PreflopPlay(calls, NO_HANDS, calls * is_good, size)


def _reraising_chart(spot: Spot, depth: float) -> tuple[Chart, float]:
    """The nearest chart, and the share of hands that it expects the last raiser to have."""
    count, antes = len(spot.raises), spot.antes()
    places = sorted((spot.players_after(spot.seat), spot.players_after(spot.villain)), reverse=True)
    opener = HEADS_UP if len(spot.setup.stacks) == 2 else max(1, places[0])
    lines = ["", "r", "rr", "rrr"]
    if count == 1 and not spot.is_first_turn:
        if opener <= 1:
            return chart("lr", depth, antes, opener), RERAISING.limp_raises
        # A limper who re-raises has one of the very best hands.
        count = 2
    line = lines[min(count, 3)]
    before = chart(lines[len(line) - 1], depth, antes, opener, places[1])
    solved = chart(line, depth, antes, opener, places[1])
    raised = before.raise_share + RERAISING.jam_weight * before.jam_share
    expected = max(RERAISING.least_expected, raised)
    return solved, min(expected, RERAISING.five_bets) if line == "rrr" else expected
