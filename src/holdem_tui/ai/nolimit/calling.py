"""After the flop, facing a bet: call at the price, and often enough that a bluff does not pay."""

import numpy as np

from holdem_tui.ai.nolimit import worth
from holdem_tui.ai.nolimit.feel import Feel
from holdem_tui.ai.nolimit.leans import NORMAL, Reads
from holdem_tui.ai.nolimit.spot import RIVER, Spot
from holdem_tui.ai.nolimit.weights import TINY, Floats, above, first, within
from holdem_tui.ai.traits import Traits

# The share of the unexploitable minimum that it defends even when the price is wrong.
_DEFENCE = 0.9
# A hand that beats this share of all holdings beats any bluff.
_BLUFF_CATCHER = 0.75
# A lean to bet, raise or bluff that is no larger than this says little about a huge bet.
_NOT_YET_WILD = 0.25


def realised(spot: Spot, feel: Feel) -> Floats:
    """The share of the pot that a call is worth: weak hands are often bet off their equity."""
    behind = (spot.at_stake_with(spot.villain) - spot.bet) / (spot.pot + spot.to_call)
    if spot.round == RIVER or behind <= 0:
        return feel.equity
    depth = behind / (behind + 0.6)
    kept = 0.8 + 0.06 * spot.position(spot.rivals)
    equity = feel.equity
    return equity + depth * (equity * (kept - 1 + (1.15 - kept) * equity) + 0.3 * feel.board.draws)


def calls(spot: Spot, feel: Feel, traits: Traits, reads: Reads) -> Floats:
    """The chance of a call, for a hand that does not raise."""
    rest = _rest_of_the_stack(spot) if traits.reads_hands else 0
    risk, share = worth.risk(spot, spot.bet, traits), realised(spot, feel)
    needed = worth.needed(spot, risk, rest)
    needed -= (1 - traits.size_sense) * max(0, worth.needed(spot, 1) - 0.3)
    # Hope fades as the bet nears the whole stack, and never makes a call of a hand with no chance.
    hope = traits.stickiness * (1 - 0.5 * spot.to_call / spot.all_in)
    bar = max(needed - hope, 0.45 * needed)
    chances = above(share, bar, min(traits.blur, 0.7 * bar, 0.7 * (1 - bar)) + TINY)
    is_nuts = feel.board.values == feel.board.values.max()
    chances[is_nuts] = 1
    if not traits.reads_hands or len(spot.rivals) > 1:
        return chances
    leans = reads.get(spot.villain, NORMAL)
    honesty = min(0, leans.bluffs, leans.raises if len(spot.raises) > 1 else leans.bets)
    order = np.argsort(-share, kind="stable")
    # Going on with this much of its range leaves a bluff with nothing to gain.
    enough = 1 - (spot.to_call + rest) / (spot.pot + rest)
    floor = enough * (_DEFENCE + 2 * traits.stickiness) * (1 + 2 * honesty) / max(1, risk)
    if enough < 0.4:
        # A huge bet is paid off little more often than that, unless the player is clearly wild.
        wildness = max(0, max(leans.bets, leans.raises, leans.bluffs) - _NOT_YET_WILD)
        most = 1.3 * enough + 3 * wildness
        is_sure = is_nuts | ((share > 0.75) & (feel.board.made > 0.9))
        chances *= np.maximum(first(feel.mine, order, most), is_sure)
        # A bluff this large is often a draw, which also wins some of the times that it is called.
        floor *= 1 + 0.3 * feel.board.to_come + 0.1
    beats_bluffs = (share > (0.85 if rest else 0.5) * needed) | (feel.board.made > _BLUFF_CATCHER)
    return within(np.maximum(chances, first(feel.mine, order, floor) * beats_bluffs))


def _rest_of_the_stack(spot: Spot) -> float:
    """What a call is likely to cost besides, when it would leave too little to fold later."""
    behind = max(0, spot.at_stake_with(spot.villain) - spot.bet)
    return 0.6 * behind if spot.round < RIVER and behind < 0.6 * (spot.pot + spot.to_call) else 0
