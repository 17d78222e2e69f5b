"""What chips are worth: prizes, points and bounties in a tournament, and else their face value."""

from functools import lru_cache
from typing import NamedTuple

from holdem_tui.ai.icm import Duel
from holdem_tui.ai.nolimit.spot import Spot
from holdem_tui.ai.traits import Traits
from holdem_tui.engine.setup import Prizes

# Where a night pays both, the winner's points count for this much of the winner's money.
_POINTS_TO_MONEY = 0.3
# A kill is a blind bet, of which about this much is lost.
_COST_OF_A_KILL = 0.4
# Under this share of a stack, a chip won is as good as a chip lost, unless it wins a bounty.
_SMALL_STAKE = 0.12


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
    players = len(table.stacks) + len(prizes.other_stacks)
    ladder, point = _ladder(prizes.money, prizes.points, players)
    chips = sum(spot.setup.stacks.values()) + sum(prizes.other_stacks)
    if ladder[0] == ladder[-1] or seat in prizes.can_rebuy:
        # With no ladder to climb, or no way to fall off it, only chips and bounties count.
        values = [stack * (sum(ladder) or 1) / chips for stack in stacks]
    else:
        # Someone else who is all-in is still in the tournament.
        near = [
            s or spot.setup.stacks[at] for at, s in table.stacks.items() if at not in (seat, rival)
        ]
        duel = Duel(ladder, chips, prizes.other_stacks, near)
        both = mine + theirs + table.pot
        values = [duel.worth(stack, both - stack) for stack in stacks]
    if matched == theirs and spot.setup.stacks[seat] >= spot.setup.stacks[rival]:
        values[2] += bounty_weight * _bounty(prizes, rival, point)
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
    has_bounty = _bounty(prizes, rival, 1) > 0
    if paid < _SMALL_STAKE * spot.all_in and not has_bounty:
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


def needed(spot: Spot, risk: float) -> float:
    """The equity at which a call breaks even."""
    return risk * spot.to_call / (risk * spot.to_call + spot.pot)


@lru_cache(16)
def _ladder(
    money: tuple[int, ...], points: tuple[int, ...], players: int
) -> tuple[tuple[float, ...], float]:
    """One prize for each player left, in money, and what a point is worth."""
    point = _POINTS_TO_MONEY * max(money) / max(points) if any(money) and any(points) else 1
    padding = (0,) * players
    places = zip((money + padding)[:players], (points + padding)[:players], strict=True)
    return tuple(cents + point * score for cents, score in places), point


def _bounty(prizes: Prizes, seat: int, point: float) -> float:
    if seat in prizes.can_rebuy:
        return 0
    return prizes.bounty_money.get(seat, 0) + point * prizes.bounty_points.get(seat, 0)


def _kill_cost(spot: Spot, seat: int, pot: int) -> float:
    watch = spot.setup.kill_watch
    if watch is None or seat not in watch.one_win_away or pot < watch.min_pot:
        return 0
    return _COST_OF_A_KILL * watch.post
