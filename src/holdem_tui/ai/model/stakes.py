"""What chips are worth: prizes, points and bounties by ICM, or face value less a kill's cost."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from holdem_tui.ai.model.icm import Duel
from holdem_tui.ai.model.parameters import STAKES
from holdem_tui.ai.model.spot import Spot, excess
from holdem_tui.ai.model.traits import Traits
from holdem_tui.poker.setup import Setup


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
    pot = spot.pot if seat == spot.seat else table.pot - excess(table.bets, table.bets[seat] + mine)
    unmatched = max(0, table.bets[seat] - table.bets[rival] - theirs)
    stacks = (mine + unmatched, mine + pot, mine + pot + matched, mine - paid + unmatched)
    if prizes is None:
        cost = kill_cost(spot, seat, pot + paid + matched)
        return Outcomes(stacks[0], stacks[1] - cost, stacks[2] - cost, stacks[3])
    values = _stack_worths(spot, seat, rival)(stacks)
    if bounty_weight and matched == theirs:
        values[2] += bounty_weight * _bounty(spot.setup, seat, rival)
    return Outcomes(*values)


def worth_of_winning(spot: Spot, seat: int, rival: int) -> Callable[[float], float]:
    """With prizes: what `seat` is worth if it takes so many chips more than half of their pot."""
    table = spot.table
    stack_worths = _stack_worths(spot, seat, rival)
    half = (table.pot - table.bets[seat] - table.bets[rival]) / 2
    mine, theirs = (table.stacks[one] + table.bets[one] + half for one in (seat, rival))
    bounty = _bounty(spot.setup, seat, rival)
    return lambda won: stack_worths([round(mine + won)])[0] + bounty * (won >= theirs)


def bubble_factor(spot: Spot, total: int, traits: Traits) -> float:
    """How many chips won make up for one lost, in a pot played to this total with the villain.

    It is 1 at face value, more on a bubble or when a win would kill, and less with a bounty to win.
    """
    prizes, rival = spot.setup.prizes, spot.villain
    total = min(total, spot.at_stake_with(rival))
    paid = total - spot.wagered
    if paid <= 0:
        return 1
    won = spot.pot + max(0, total - spot.table.bets[rival])
    if prizes is None:
        return won / max(won / 2, won - kill_cost(spot, spot.seat, won + paid))
    has_bounty = _bounty(spot.setup, spot.seat, rival) > 0
    if paid < STAKES.small_stake * spot.all_in and not has_bounty:
        return 1
    plain = outcomes(spot, spot.seat, rival, total, 0)
    gain, loss = plain.wins - plain.folds, plain.folds - plain.loses
    if gain <= 0 or loss <= 0:
        return 1
    ratio: float = (loss / paid * won / gain) ** traits.prize_sense
    if spot.seat not in prizes.can_rebuy:
        depth = min(1, spot.all_in / (STAKES.desperate_blinds * spot.blind))
        ratio *= 1 + traits.caution * depth * paid / spot.all_in
    if has_bounty:
        hunted = outcomes(spot, spot.seat, rival, total, traits.bounty_weight)
        ratio *= gain / (hunted.wins - plain.folds)
    return max(ratio, STAKES.least_bubble_factor)


def required_equity(spot: Spot) -> float:
    """Where a call breaks even, in chips."""
    return spot.to_call / (spot.to_call + spot.pot)


def kill_cost(spot: Spot, seat: int, pot: float) -> float:
    """What this seat expects to lose on the next hand by winning a pot of this size."""
    watch = spot.setup.kill_watch
    if watch is None or pot < watch.min_pot:
        return 0
    kills = STAKES.scoops if spot.game.is_split else seat in watch.one_win_away
    return kills * STAKES.kill_loss * watch.post


@lru_cache(4)
def _stack_worths(spot: Spot, seat: int, rival: int) -> Callable[[Sequence[int]], list[float]]:
    """What `seat` is worth with each of some stacks, when the rest of this pot is the rival's."""
    setup, stacks, prizes = spot.setup, spot.table.stacks, spot.setup.prizes
    assert prizes is not None
    ladder = _ladder(prizes.money, prizes.points, len(stacks) + len(prizes.other_stacks))
    chips = sum(setup.stacks.values()) + sum(prizes.other_stacks)
    if ladder[0] == ladder[-1] or seat in prizes.can_rebuy + prizes.can_re_enter:
        # With no ladder to climb, or no way to fall off it, only chips count.
        return lambda some: [stack * (sum(ladder) or 1) / chips for stack in some]
    # Someone else who is all-in is still in the tournament.
    near = [stack or setup.stacks[at] for at, stack in stacks.items() if at != seat and at != rival]
    duel = _duel(ladder, chips, _elsewhere(setup.stacks, prizes.other_stacks), tuple(near))
    return partial(duel.worths, both=stacks[seat] + stacks[rival] + spot.table.pot)


def _elsewhere(here: Mapping[int, int], away: tuple[int, ...]) -> tuple[int, ...]:
    """The stacks at other tables. In a large field, they are everyone's but a typical table's.

    That is then the same for all the tables, which share the slow part of the work.
    """
    if len(away) < STAKES.large_field:
        return away
    stacks = sorted((*here.values(), *away))
    for slice_number in reversed(range(len(here))):
        del stacks[(len(away) + len(here)) * (2 * slice_number + 1) // (2 * len(here))]
    return tuple(stacks)


# Two players who have a pot to themselves meet in the same duel on every street.
_duel = lru_cache(8)(Duel)


def _bounty(setup: Setup, seat: int, rival: int) -> float:
    """What `seat` gets for winning all of the rival's chips that it can."""
    prizes = setup.prizes
    if prizes is None or rival in prizes.can_rebuy or setup.stacks[seat] < setup.stacks[rival]:
        return 0
    if not (points := prizes.bounty_points.get(rival, 0) + prizes.knockout_points):
        return prizes.bounty_money.get(rival, 0)
    return prizes.bounty_money.get(rival, 0) + points * point_worth(prizes.money, prizes.points)


def point_worth(money: tuple[int, ...], points: tuple[float, ...]) -> float:
    """What a league point counts for, in cents."""
    return STAKES.points_to_money * max(money) / max(points) if any(money) and any(points) else 1


@lru_cache(16)
def _ladder(money: tuple[int, ...], points: tuple[float, ...], players: int) -> tuple[float, ...]:
    """One prize for each player left."""
    point, padding = point_worth(money, points), (0,) * players
    places = zip((money + padding)[:players], (points + padding)[:players], strict=True)
    return tuple(cents + point * score for cents, score in places)
