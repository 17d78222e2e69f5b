"""What chips are worth: prizes, points and bounties in a tournament, and else their face value."""

from typing import NamedTuple

from holdem_tui.ai.nolimit.spot import Spot
from holdem_tui.ai.stakes import SMALL_STAKE, bounty, stack_worth
from holdem_tui.ai.traits import Traits

# A kill is a blind bet, of which about this much is lost.
_COST_OF_A_KILL = 0.4


class Outcomes(NamedTuple):
    """What one player is worth after each way that a pot can end. Only differences matter."""

    folds: float
    steals: float
    wins: float
    loses: float


def outcomes(spot: Spot, seat: int, rival: int, total: int, bounty_weight: float = 1) -> Outcomes:
    """For `seat`, if it and `rival` alone go on, to this total for the round."""
    table, prizes = spot.table, spot.setup.prizes
    mine, theirs = table.stacks[seat], table.stacks[rival]
    paid = min(mine, max(0, total - table.bets[seat]))
    matched = min(theirs, max(0, total - table.bets[rival]))
    cap = table.bets[seat] + mine
    pot = table.pot - sum([bet - cap for bet in table.bets.values() if bet > cap])
    unmatched = max(0, table.bets[seat] - table.bets[rival] - theirs)
    stacks = (mine + unmatched, mine + pot, mine + pot + matched, mine - paid + unmatched)
    if prizes is None:
        cost = _kill_cost(spot, seat, pot + paid + matched)
        return Outcomes(stacks[0], stacks[1] - cost, stacks[2] - cost, stacks[3])
    values = list(map(stack_worth(spot.setup, table.stacks, table.pot, seat, rival), stacks))
    if matched == theirs:
        values[2] += bounty_weight * bounty(spot.setup, seat, rival)
    return Outcomes(*values)


def risk(spot: Spot, total: int, traits: Traits) -> float:
    """How many chips won make up for one lost, in a pot played to this total with the villain.

    It is 1 at face value, more on a bubble, and less with a bounty to win.
    """
    prizes, rival = spot.setup.prizes, spot.villain
    total = min(total, spot.at_stake_with(rival))
    paid = total - spot.wagered
    if paid <= 0:
        return 1
    won = spot.pot + max(0, total - spot.table.bets[rival])
    if prizes is None:
        return won / max(won / 2, won - _kill_cost(spot, spot.seat, won + paid))
    has_bounty = bounty(spot.setup, spot.seat, rival) > 0
    if paid < SMALL_STAKE * spot.all_in and not has_bounty:
        return 1
    plain = outcomes(spot, spot.seat, rival, total, 0)
    gain, loss = plain.wins - plain.folds, plain.folds - plain.loses
    if gain <= 0 or loss <= 0:
        return 1
    ratio: float = (loss / paid * won / gain) ** traits.prize_sense
    if has_bounty:
        hunted = outcomes(spot, spot.seat, rival, total, traits.bounty_weight)
        ratio *= gain / (hunted.wins - plain.folds)
    return max(ratio, 0.2)


def needed(spot: Spot, risk: float, later: float = 0) -> float:
    """The equity at which a call breaks even, if each side is to put in this much more later."""
    paid, won = spot.to_call + later, spot.pot + later
    return risk * paid / (risk * paid + won)


def _kill_cost(spot: Spot, seat: int, pot: int) -> float:
    watch = spot.setup.kill_watch
    if watch is None or seat not in watch.one_win_away or pot < watch.min_pot:
        return 0
    return _COST_OF_A_KILL * watch.post
