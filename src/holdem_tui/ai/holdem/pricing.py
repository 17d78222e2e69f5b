"""Before the flop: what each hand is worth against those already in, and whether it calls."""

from collections.abc import Mapping
from functools import cache, lru_cache

import numpy as np

from holdem_tui.ai.holdem import starting_hands as hands
from holdem_tui.ai.holdem.baseline import is_shove, usual_entry
from holdem_tui.ai.holdem.parameters import POT_SHARE, PRICING, RAISING, RERAISING
from holdem_tui.ai.holdem.starting_hands import DEALT, NO_HANDS
from holdem_tui.ai.model.ranges import above, leaning, normalised, resized
from holdem_tui.ai.model.spot import Spot
from holdem_tui.ai.model.stakes import bubble_factor
from holdem_tui.ai.model.tendencies import NORMAL, Reads
from holdem_tui.ai.model.traits import Traits
from holdem_tui.poker.equity import Floats

# Each seat's weight on the 169 hands; None for a player who does not read hands.
KnownRanges = Mapping[int, Floats] | None


def contenders(spot: Spot) -> list[int]:
    """The rivals who have chosen to play or cannot get out; with none, the one to beat."""
    bets = spot.table.bets
    seats = [seat for seat in spot.rivals if seat not in spot.waiting or bets[seat] >= spot.bet]
    return seats or [spot.villain]


def equity(spot: Spot, ranges: KnownRanges) -> tuple[Floats, float]:
    """Each hand's all-in equity against the contenders, and how playable their hands are."""
    price, parts = min(spot.bet, spot.most), {}
    for seat in contenders(spot):
        # Someone who is short, or may yet fold, counts for less.
        is_in = seat == spot.villain or spot.table.bets[seat] >= price
        parts[seat] = 1 if is_in else _matching(spot, seat)
    if ranges is None:
        guesses = [(_guessed_percent(spot, seat), part) for seat, part in parts.items()]
        return _equity_by_guess(tuple(guesses))
    return _equity([(_against(ranges[seat]), part) for seat, part in parts.items()])


@lru_cache(256)
def _equity_by_guess(guesses: tuple[tuple[int, float], ...]) -> tuple[Floats, float]:
    return _equity([(_against_the_best(percent), part) for percent, part in guesses])


def _equity(rivals: list[tuple[tuple[Floats, float], float]]) -> tuple[Floats, float]:
    against, count, playable = NO_HANDS, 0.0, 0.0
    for (odds, theirs), part in rivals:
        against, count = against + odds * part, count + part
        playable += theirs / len(rivals)
    return hands.in_a_crowd(against, count), playable


def call_value(spot: Spot, ranges: KnownRanges) -> tuple[Floats, float]:
    """The share of the pot that each hand gets by calling, and what that pot will be."""
    seats = contenders(spot)
    share, playable = equity(spot, ranges)
    price = min(spot.bet, spot.most)
    owed = [(s, min(price, spot.at_stake_with(s)) - spot.table.bets[s]) for s in seats]
    pot = spot.pot + spot.to_call + sum([due * _matching(spot, s) for s, due in owed if due > 0])
    behind = max(spot.at_stake_with(seat) for seat in seats) - price
    if behind > 0:
        position = spot.position(seats)
        share = hands.pot_share(
            share, hands.playability() - playable, position, behind / pot, len(seats) + 1
        )
    return share, pot


def calls_at_the_price(spot: Spot, ranges: KnownRanges, traits: Traits) -> Floats:
    (share, pot), p = call_value(spot, ranges), PRICING
    cost = spot.to_call * bubble_factor(spot, spot.bet, traits)
    needed = cost / (cost + pot - spot.to_call)
    behind = len([seat for seat in spot.waiting if seat != spot.villain])
    if behind and spot.bet < RAISING.committing * spot.at_stake_with(spot.villain):
        squeezed = POT_SHARE.squeeze * min(behind, p.most_squeezers)
        needed *= (1 + POT_SHARE.crowding) / (1 - squeezed)
    elif behind:
        needed *= 1 + p.cold_raises_over_a_jam * POT_SHARE.cold_raise * behind
    # Even a loose player thinks twice for a whole stack.
    hope = traits.optimism * (1 - p.fading * min(1, spot.to_call / (p.fading_blinds * spot.blind)))
    calls = above(share, min(needed - hope, p.most_required), p.blur * traits.blur)
    is_coming_in = spot.is_first_turn and spot.to_call < p.cheap_share * spot.all_in
    if traits.regardless and is_coming_in:
        return np.maximum(calls, hands.best_deep(traits.regardless))
    if traits.widest < 1 and is_coming_in:
        is_short_table = len(spot.setup.stacks) < p.short_table
        return calls * hands.best_deep(traits.widest * (1 + is_short_table))
    return calls


def defended(
    calls: Floats, spot: Spot, ranges: KnownRanges, traits: Traits, reads: Reads
) -> Floats:
    """A raiser's calls, widened if a re-raise would otherwise win with any two cards."""
    is_raiser = len(spot.raises) > 1 and spot.raises[-2].seat == spot.seat
    if ranges is None or not is_raiser or len(spot.rivals) > 1:
        return calls
    p, price, last = PRICING, min(spot.bet, spot.most), spot.raises[-1]
    risked = last.added - (last.to - price)
    won, lost = spot.pot - risked, max(0, risked - p.bluffs_share * (spot.pot + spot.to_call))
    share = min(won / (won + lost), p.most_defence) / bubble_factor(spot, price, traits) ** 2
    share = leaning(share, min(0, reads.get(spot.villain, NORMAL).reraises))
    # Against a range read as aces alone, suited connectors would look better than queens.
    strength = 1 / (1 + _against_the_best(p.reraises_for_value)[0])
    strength = strength + RERAISING.playability * hands.playability() * (price < spot.most)
    order, held = np.argsort(-strength, kind="stable"), normalised(ranges[spot.seat])
    return resized(calls, held, order, share) if calls @ held < share else calls


def _guessed_percent(spot: Spot, seat: int) -> int:
    """What a player who does not read hands takes a rival to hold."""
    raises = [at for at, acted in enumerate(spot.raises) if acted.seat == seat]
    if not raises:
        is_forced = all(acted.seat != seat for acted in spot.decisions)
        return 100 if is_forced else PRICING.callers if spot.raises else PRICING.limpers
    earlier, p = raises[-1], PRICING
    acted, (least, growth) = spot.raises[earlier], p.shove_blinds
    if is_shove(spot, acted.to) and acted.to > least * spot.blind * growth**earlier:
        return p.shoves
    percent = 100 * usual_entry(spot.players_after(seat)) * p.raisers[: earlier + 1][-1]
    short, tiny = (acted.all_in and acted.to < n * spot.blind for n in p.desperate_blinds)
    return max(p.narrowest, round(percent * p.desperate ** ((earlier > 0 and short) + tiny)))


def _against(weights: Floats) -> tuple[Floats, float]:
    """The odds against each hand beating this range, and the range's playability."""
    weights = normalised(weights)
    return 1 / hands.equity_against(weights) - 1, float(weights @ hands.playability())


@cache
def _against_the_best(percent: int) -> tuple[Floats, float]:
    return _against(DEALT * (hands.best_percent(percent) + PRICING.any_hand * percent / 100))


def _matching(spot: Spot, seat: int) -> float:
    """How much of a rival someone is who has not matched the bet."""
    if not spot.table.stacks[seat]:
        return min(1, spot.table.bets[seat] / min(spot.bet, spot.most))
    return PRICING.may_fold if spot.raises else 1
