"""Action likelihoods: how probable an action is with each holding, and the range that follows."""

from typing import NamedTuple

import numpy as np

from holdem_tui.ai.holdem import starting_hands as hands
from holdem_tui.ai.holdem.baseline import (
    is_shove,
    lean_to_fold,
    size_faced,
    size_name,
    usual_entry,
    value_share,
)
from holdem_tui.ai.holdem.board import Board, board_of
from holdem_tui.ai.holdem.parameters import LIKELIHOOD, RAISING
from holdem_tui.ai.holdem.policy import CALL_ROW, FIRST_RAISE_ROW, Policy, SoundPlay
from holdem_tui.ai.holdem.starting_hands import COMBINATIONS, best_deep
from holdem_tui.ai.model.ranges import TINY, leaning, normalised, resized, top
from holdem_tui.ai.model.spot import Spot
from holdem_tui.ai.model.tendencies import NORMAL, Tendencies
from holdem_tui.poker.actions import RAISES
from holdem_tui.poker.equity import Floats
from holdem_tui.poker.events import Acted
from holdem_tui.poker.ranges import HAND_OF


class Likelihood(NamedTuple):
    """One action, and the chance that a stranger takes it with each hand."""

    spot: Spot
    acted: Acted
    chances: Floats
    # For a wager: how often sound play makes one there, of any size.
    usual: float = 0
    # After the flop: the share of such wagers that it makes with air.
    air: float = 0


def before_the_flop(spot: Spot, acted: Acted, sound: Policy, weights: Floats) -> Likelihood:
    """`weights` is the player's range before the action."""
    weights, p = normalised(weights), LIKELIHOOD
    if acted.do in RAISES:
        usual = float(sound.chances[FIRST_RAISE_ROW:].sum(0) @ weights)
        return Likelihood(spot, acted, _raising_hands(spot, acted.to, sound, weights), usual)
    folds, calls, raises, jams = sound.chances
    is_limp = spot.to_call and not spot.raises
    if is_limp and (spot.limpers() or calls @ weights < p.sound_limps):
        return Likelihood(spot, acted, limping_hands(len(spot.waiting)))
    # People call with more hands than they should, and slow-play some that they should not.
    wider = top(weights, hands.deep_order(), p.wider_calls * float((1 - folds) @ weights))
    chances = p.sound_calls * calls + (1 - p.sound_calls) * wider * (1 - raises - jams)
    return Likelihood(spot, acted, np.maximum(chances, p.preflop_slow_play * (raises + jams)))


def limping_hands(behind: int) -> Floats:
    """Sound play seldom limps, so this is what people limp with."""
    p = LIKELIHOOD
    share = p.limps[0] + p.limps[1] * usual_entry(behind)
    return best_deep(share) - p.premium_raises * best_deep(p.premium)


def after_the_flop(spot: Spot, acted: Acted, sound: SoundPlay, prior: Floats) -> Likelihood:
    """`prior` is the player's range before the action, by kind."""
    p, wagers = LIKELIHOOD, sound.chances[FIRST_RAISE_ROW:].sum(0)
    if acted.do not in RAISES or not sound.sizes:
        return Likelihood(spot, acted, sound.chances[CALL_ROW] + p.postflop_slow_play * wagers)
    size, usual = spot.pot_fraction(acted.to), float(wagers @ prior)
    sizes = [spot.pot_fraction(total) for total in sound.sizes]
    gaps = np.abs(np.log(np.array(sizes) / size))
    # Most people have one size for all their hands, so a size is only a hint.
    chances = wagers * p.other_sizes + (gaps == gaps.min()) @ sound.chances[FIRST_RAISE_ROW:]
    chances *= usual / (float(chances @ prior) + TINY)
    # A tiny bet is nearly a check, and a huge one is all or nothing.
    chances += max(0, 1 - size / sizes[0]) ** 2 * sound.chances[CALL_ROW]
    oversize = min(1, max(0, size / sizes[-1] - 1) / (p.oversize - 1))
    polarised = _polarised(spot, size, prior)
    chances = (1 - oversize) * chances + max(oversize, p.polarised) * polarised
    chances = np.minimum(chances, 1)
    air = float(normalised(chances * prior) @ board_of(spot.board).is_air)
    return Likelihood(spot, acted, chances, usual, air)


def _polarised(spot: Spot, size: float, prior: Floats) -> Floats:
    """The best hands, and as many bluffs as leave a caller indifferent."""
    board = board_of(spot.board)
    share = value_share(size, len(spot.raises))
    value = top(prior, board.order, share)
    bluffs = (1 - value) * (1 - board.made + board.draws)
    bluffs *= share * size / (1 + size) / (float(bluffs @ prior) + TINY)
    return value + np.minimum(bluffs, 1)


def by_holding(weights: Floats) -> Floats:
    return (weights / COMBINATIONS)[HAND_OF] if len(weights) == hands.COUNT else weights


def posterior(weights: Floats, seen: Likelihood, leans: Tendencies = NORMAL) -> Floats:
    """A range after an action. Before the flop, its sum is the share of hands left in it."""
    spot, acted, *_ = seen
    board = board_of(spot.board) if spot.board else None
    weights = by_holding(weights) if board else weights
    prior = normalised(board.gather(weights) if board else weights)
    chances = (_raising if acted.do in RAISES else _staying)(seen, prior, board, leans)
    if board:
        floor = LIKELIHOOD.odd_later_play * float(chances @ prior) + TINY
        floor += LIKELIHOOD.rare_later_play * (acted.added <= spot.pot + spot.to_call)
        return normalised(weights * (chances + floor)[board.columns])
    is_short_jam = spot.most <= RAISING.short * spot.blind
    odd = LIKELIHOOD.odd_jam if is_short_jam else LIKELIHOOD.odd_play
    floor = odd * float(chances @ prior) + TINY
    if acted.added <= spot.pot + spot.to_call and not acted.all_in:
        floor += LIKELIHOOD.rare_play
    return weights * np.minimum(chances + floor, 1)


def _raising_hands(spot: Spot, total: int, sound: Policy, weights: Floats) -> Floats:
    total, p = min(total, spot.most), LIKELIHOOD
    if is_shove(spot, total):
        percent = round(p.shove_percent * spot.bet / total)
        return hands.best_percent(max(p.least_shove_percent, percent))
    *_, raises, jams = sound.chances
    is_jam = total > p.jam_share * spot.most
    taken, other = (jams, raises) if is_jam else (raises, jams)
    if (taken + other) @ weights < p.no_raises:
        return hands.best_percent(p.surprise_percent)
    chances: Floats = taken + p.other_size[bool(taken @ weights <= other @ weights)] * other
    if is_jam or total < p.large_raise * sound.sizes[0]:
        return chances
    share = float(chances @ weights) * (sound.sizes[0] / total) ** p.narrowing_power
    return resized(chances, weights, hands.all_in_order(), share)


def _way_of_wagering(spot: Spot) -> str:
    if spot.board:
        return "raises" if spot.to_call else "bets"
    return "reraises" if spot.raises else "opens"


def _raising(seen: Likelihood, prior: Floats, board: Board | None, leans: Tendencies) -> Floats:
    (spot, acted, chances, usual, usual_air), p = seen, LIKELIHOOD
    if leans is NORMAL:
        return chances
    size = size_name(spot, acted.to)
    if not board and is_shove(spot, min(acted.to, spot.most)):
        lean = leans.shoves
    else:
        lean = leans.wagers_with(_way_of_wagering(spot), size, usual)
    if lean:
        share = max(p.no_raises, leaning(float(chances @ prior), lean))
        chances = chances + p.whims * max(0, lean) * (1 - chances)
        order = board.order if board else hands.all_in_order()
        chances = resized(chances, prior, order, share)
    if board is None:
        return chances
    air, bluffs = (
        float(normalised(chances * prior) @ board.is_air),
        leans.after_size("bluffs", size),
    )
    # Having more air is no sign of bluffing with more of it. Only wagering more often is.
    wanted = min(air, leaning(usual_air, max(0, lean)))
    trust = min(1, p.showdown_trust * abs(bluffs))
    wanted += trust * (leaning(usual_air, bluffs) - wanted)
    if wanted < air:
        return chances * np.where(board.is_air, wanted / air * (1 - air) / (1 - wanted), 1)
    more = (wanted - air) / (1 - wanted + TINY) * float(chances @ prior)
    return chances + board.is_air * min(1, more / (float(prior @ board.is_air) + TINY))


def _staying(seen: Likelihood, prior: Floats, board: Board | None, leans: Tendencies) -> Floats:
    spot, _, chances, *_ = seen
    if board:
        lean = -lean_to_fold(leans, spot, spot.seat, size_faced(spot))
    elif spot.raises:
        lean = -(leans.folds_to_open if spot.is_first_turn else leans.folds_to_reraise)
    else:
        lean = leans.enters
    passivity, lean = max(0, -getattr(leans, _way_of_wagering(spot))), lean * (spot.to_call > 0)
    if not passivity and not lean:
        return chances
    order = board.order if board else hands.all_in_order()
    # The best hands, where they are missing, raised; and a passive player raises fewer of them.
    best = top(prior, order, LIKELIHOOD.raising_hands if board else LIKELIHOOD.premium)
    raised = best * np.maximum(1 - chances, 0)
    going_on = np.minimum(chances + raised, 1)
    going_on = resized(going_on, prior, order, leaning(float(going_on @ prior), lean))
    return np.minimum(going_on, 1 - (1 - passivity) * raised)
