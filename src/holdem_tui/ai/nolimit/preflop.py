"""The policy before the flop."""

from holdem_tui.ai.nolimit.jamming import SHORT
from holdem_tui.ai.nolimit.leans import Reads
from holdem_tui.ai.nolimit.opening import short, unraised
from holdem_tui.ai.nolimit.pricing import Ranges
from holdem_tui.ai.nolimit.reraising import facing_a_raise
from holdem_tui.ai.nolimit.spot import Plan, Spot
from holdem_tui.ai.traits import Traits


def plan(spot: Spot, ranges: Ranges, traits: Traits, reads: Reads) -> Plan:
    if spot.raises or not spot.may_raise:
        return facing_a_raise(spot, ranges, traits, reads)
    if spot.most <= SHORT * spot.blind:
        return short(spot, ranges, traits, reads)
    return unraised(spot, ranges, traits, reads)
