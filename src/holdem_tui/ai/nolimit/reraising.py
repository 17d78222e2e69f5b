"""Before the flop, facing a raise: re-raise by the charts, and call when the price is right."""

from math import log

import numpy as np

from holdem_tui.ai.nolimit import starting_hands as hands
from holdem_tui.ai.nolimit import worth
from holdem_tui.ai.nolimit.charts import COMMITTING, HEADS_UP, Chart, chart, raise_factor
from holdem_tui.ai.nolimit.jamming import SHORT, solved_jams
from holdem_tui.ai.nolimit.leans import NORMAL, Reads
from holdem_tui.ai.nolimit.pricing import Ranges, calls_at_the_price, contenders, equity, plan_of
from holdem_tui.ai.nolimit.spot import Plan, Spot
from holdem_tui.ai.nolimit.starting_hands import DEALT, NO_HANDS, PLAYABILITY
from holdem_tui.ai.nolimit.weights import TINY, Floats, above, first, shifted
from holdem_tui.ai.traits import Traits


def facing_a_raise(spot: Spot, ranges: Ranges, traits: Traits, reads: Reads) -> Plan:
    calls = calls_at_the_price(spot, ranges, traits)
    if not spot.may_raise:
        return plan_of(calls, NO_HANDS, NO_HANDS, spot.jam, spot)
    stake = spot.at_stake_with(spot.villain)
    depth = stake / spot.blind
    seats = contenders(spot)
    callers = max(0, sum([spot.table.bets[seat] >= spot.bet for seat in seats]) - 1)
    factor = raise_factor(len(spot.raises), spot.position([spot.villain]) > 0, depth)
    size = spot.wager(spot.bet * (factor + callers))
    if spot.bet > COMMITTING * stake:
        return _committed(spot, ranges, traits, calls, size)
    if ranges is not None and traits.solves_jams and spot.most <= SHORT * spot.blind:
        return plan_of(calls, NO_HANDS, solved_jams(spot, ranges, traits), size, spot)

    solved, expected = _reraising_chart(spot, depth)
    # Wagers, and ranges, that differ from the chart's make a re-raise better or worse.
    usual_bet = spot.blind * (2.5, 9, 21, 45)[min(len(spot.raises), 4) - 1]
    shift = traits.reraising - 0.2 * callers - 0.7 * max(0, log(spot.bet / usual_bet) - 0.2)
    shift -= 1.3 * log(worth.risk(spot, stake, traits)) if size > 0.2 * spot.all_in else 0
    is_cold = len(spot.raises) > 1 and spot.is_first_turn
    shift -= 0.9 * is_cold
    share = solved.raise_share + solved.jam_share
    if ranges is None:
        share = min(share, (0.2, 0.045, 0.025)[min(len(spot.raises), 3) - 1])
        raises = hands.best_percent(max(1, round(100 * shifted(share, shift))))
        if size > COMMITTING * stake:
            return plan_of(calls, NO_HANDS, raises, size, spot)
        return plan_of(calls, raises, NO_HANDS, size, spot)
    folding = reads.get(spot.villain, NORMAL).folds_to_reraise
    width = float(ranges[spot.villain].sum())
    shift += 0.8 * max(-2, min(1.5, log(width / expected + TINY)))
    shift += 1.5 * traits.steals * max(folding, -0.15)
    strength = equity(spot, ranges)[0]
    order = np.argsort(-(strength + 0.4 * PLAYABILITY * (size < COMMITTING * stake)), kind="stable")
    share = max(shifted(share, shift), 0.005)
    if folding < -0.25 or callers or is_cold or len(spot.raises) > 2:
        # A bluff needs one player who can fold. Otherwise only the best hands raise.
        ahead = above(strength, 1.06 / (len(seats) + 1) + 0.04 * (len(spot.raises) > 1), 0.01)
        raises, jams = np.maximum(first(DEALT, order, share) * ahead, strength > 0.66), NO_HANDS
    else:
        raises, jams = solved.resized(share, order)
    if size > COMMITTING * stake:
        raises, jams = NO_HANDS, raises + jams
    return plan_of(calls, raises, jams, size, spot)


def _committed(spot: Spot, ranges: Ranges, traits: Traits, calls: Floats, size: int) -> Plan:
    """The raise is for much of a stack, so the only question is whether to play for all of it."""
    if spot.bet < 0.25 * spot.most:
        # Only the raiser is short. Deep stacks behind are shut out by the best hands alone.
        share = equity(spot, ranges)[0]
        return plan_of(calls, calls * (share > 0.6) * hands.best_percent(8), NO_HANDS, size, spot)
    stake = spot.at_stake_with(spot.villain)
    risk = worth.risk(spot, stake, traits)
    paid, won = stake - spot.wagered, spot.pot + max(0, stake - spot.bet)
    needed = risk * paid / (risk * paid + won) + 0.015 * len(spot.waiting) * (spot.most > stake)
    is_good = equity(spot, ranges)[0] > needed + 0.03 - 0.02 * traits.reraising
    return plan_of(calls, NO_HANDS, calls * is_good, size, spot)


def _reraising_chart(spot: Spot, depth: float) -> tuple[Chart, float]:
    """The nearest chart, and the share of hands that it expects the last raiser to have."""
    count, antes = len(spot.raises), spot.antes()
    places = sorted((spot.players_after(spot.seat), spot.players_after(spot.villain)), reverse=True)
    opener = HEADS_UP if len(spot.setup.stacks) == 2 else max(1, places[0])
    lines = ["", "r", "rr", "rrr"]
    if count == 1 and not spot.is_first_turn:
        if opener <= 1:
            return chart("lr", depth, antes, opener), 0.3
        # A limper who re-raises has one of the very best hands.
        count = 2
    line = lines[min(count, 3)]
    before = chart(lines[len(line) - 1], depth, antes, opener, places[1])
    solved = chart(line, depth, antes, opener, places[1])
    expected = max(0.02, before.raise_share + 0.3 * before.jam_share)
    return solved, min(expected, 0.05) if line == "rrr" else expected
