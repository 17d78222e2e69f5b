"""Short stacks before the flop: a jam, or the first call of one, at the all-in equilibrium.

As in the equilibrium itself, the first call ends the betting.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from holdem_tui.ai.holdem import push_fold
from holdem_tui.ai.holdem.likelihood import by_holding
from holdem_tui.ai.holdem.reading import read
from holdem_tui.ai.holdem.starting_hands import COUNT, holding_index, meetings, wins
from holdem_tui.ai.holdem.strategy import RangeStrategy
from holdem_tui.ai.model.interruption import stop_if_interrupted
from holdem_tui.ai.model.ranges import TINY, normalised
from holdem_tui.ai.model.spot import Spot
from holdem_tui.coach.valuation.deals import replayed
from holdem_tui.coach.valuation.figures import Figures
from holdem_tui.coach.valuation.worth import MEASURES, VALUE, Worth
from holdem_tui.poker.actions import FOLD, Action
from holdem_tui.poker.equity import Floats
from holdem_tui.poker.ranges import HAND_OF
from holdem_tui.poker.setup import Staging
from holdem_tui.poker.view import View

DEEPEST = 20
_ITERATIONS, _ITERATIONS_FOR_OTHERS = 600, 100
# In big blinds: what ties and the last iterations may be out by, and what each player who could
# be a second caller adds to that.
_MARGIN, _MARGIN_FOR_AN_OVERCALL = 0.05, 0.02
# A hand within this many big blinds of breaking even keeps the equilibrium's mix.
_INDIFFERENT = 0.02


class _Jam(NamedTuple):
    spot: Spot
    # Each seat's weights on the 169 hands before the jam, and how often each hand then goes in.
    ranges: Mapping[int, Floats]
    jams: Floats
    calls: Mapping[int, Floats]


def all_in_figures(view: View, worth: Worth) -> Figures | None:
    """A fold, and a jam or a call of one. None where that equilibrium does not apply."""
    spot, legal = Spot(view, view.seat), view.legal
    if legal is None or view.round > 1 or any(seat in view.setup.absent for seat in spot.rivals):
        return None
    reading = read(view)
    all_in = {seat for seat in spot.rivals if not view.stacks[seat]}
    if spot.raises and spot.at_stake_with(spot.villain) <= DEEPEST * spot.blind:
        since = reading.steps()[: len(spot.decisions) - spot.decisions.index(spot.raises[-1])]
        before, (jammed, acted), _ = since.pop()
        is_first = all(step.seen is None for step in since) and all_in <= {acted.seat}
        if acted.to >= jammed.most and is_first:
            return _calling(view, worth, _solved(jammed, before.ranges, _ITERATIONS))
    if legal.min_raise is None or all_in or spot.most > DEEPEST * spot.blind:
        return None
    return _jamming(view, worth, _solved(spot, reading.ranges, _ITERATIONS))


def _solved(spot: Spot, ranges: Mapping[int, Floats], iterations: int) -> _Jam:
    stop_if_interrupted()
    callers, otherwise = push_fold.callers_of(spot, ranges), push_fold.without_jamming(spot, ranges)
    found = push_fold.solve(ranges[spot.seat], otherwise, list(callers.values()), iterations)
    return _Jam(spot, ranges, found.jams, dict(zip(callers, found.calls, strict=True)))


def _jamming(view: View, worth: Worth, jam: _Jam) -> Figures:
    assert view.legal is not None
    spot, hand = jam.spot, HAND_OF[holding_index(view.cards)]
    answers = _answered(view, worth, jam, list(jam.calls))
    calling = {seat: jam.ranges[seat] * calls for seat, calls in jam.calls.items()}
    action = view.legal.raise_near(spot.jam, view.chip)
    gains = answers.worths - _after_folding(view, worth)
    figures = _figures(view, action, gains, jam.jams, len(spot.rivals) - 1)
    # Against a free flop or a raise there is more to weigh than a jam and a fold.
    if spot.raises or not spot.to_call:
        figures = figures._replace(strategy=None, usual=np.array([0, jam.jams[hand]]))
    return figures._replace(
        takes_it=np.array([0, answers.all_fold[hand]]),
        equity=float(answers.equity[hand]),
        against=tuple(calling),
        ranges={s: by_holding(w) for s, w in {view.seat: jam.ranges[view.seat], **calling}.items()},
    )


def _calling(view: View, worth: Worth, jam: _Jam) -> Figures:
    assert view.legal is not None
    seat, jammer = view.seat, jam.spot.seat
    jamming = jam.ranges[jammer] * jam.jams + TINY
    equity = (wins() @ jamming) / (meetings() @ jamming)
    won, _, lost = worth.of(worth.duel(seat, jammer, view.put_in))
    behind = [rival for rival in jam.calls if rival in view.live and rival != seat]
    folded = normalised(jamming) @ _answered(view, worth, jam, behind).worths
    gains = lost + equity[:, None] * (won - lost) - folded
    figures = _figures(view, view.legal.check_or_call(), gains, jam.calls[seat], len(behind))
    ranges = {**{rival: jam.ranges[rival] for rival in view.live}, jammer: jamming}
    return figures._replace(
        equity=float(equity[HAND_OF[holding_index(view.cards)]]),
        against=(jammer,),
        ranges={rival: by_holding(weights) for rival, weights in ranges.items()},
    )


def _figures(view: View, action: Action, gains: Floats, mix: Floats, overcallers: int) -> Figures:
    """`gains` is by starting hand and measure."""
    blind, holding = Spot(view, view.seat).blind, holding_index(view.cards)
    # The seat may have more at stake than the others know of, so its own values have the last word.
    values = gains[:, VALUE]
    goes = np.where(abs(values) < _INDIFFERENT * blind, mix, values > 0)[HAND_OF]
    chances = np.array([1 - goes, goes])
    return Figures(
        (FOLD, action),
        ("equilibrium", "equilibrium"),
        np.array([np.zeros(len(MEASURES)), gains[HAND_OF[holding]]]),
        (_MARGIN + _MARGIN_FOR_AN_OVERCALL * overcallers) * blind * (1 - np.eye(2)),
        chances[:, holding],
        np.zeros(2),
        0,
        (),
        strategy=RangeStrategy((FOLD, action), chances),
    )


class _Answers(NamedTuple):
    """For each starting hand of the jammer."""

    worths: Floats
    all_fold: Floats
    # When it is called.
    equity: Floats


def _answered(view: View, worth: Worth, jam: _Jam, callers: list[int]) -> _Answers:
    jammer = jam.spot.seat
    put_in = {**view.put_in, jammer: view.put_in[jammer] + view.stacks[jammer]}
    all_fold, ahead = np.ones(COUNT), np.zeros(COUNT)
    worths = np.zeros((COUNT, len(MEASURES)))
    for caller in callers:
        masses = meetings() @ jam.ranges[caller] + TINY
        calling = jam.ranges[caller] * jam.calls[caller]
        called, beaten = (all_fold * (table @ calling) / masses for table in (meetings(), wins()))
        won, _, lost = worth.of(worth.duel(jammer, caller, put_in))
        worths += beaten[:, None] * won + (called - beaten)[:, None] * lost
        all_fold, ahead = all_fold - called, ahead + beaten
    worths += all_fold[:, None] * worth.of(worth.won_by(jammer)[None])
    return _Answers(worths, all_fold, ahead / (1 - all_fold + TINY))


def _after_folding(view: View, worth: Worth) -> Floats:
    """With prizes a fold gains when others clash, so each of them in turn may jam."""
    hand, left = replayed(view, Staging(0)), 1.0
    total = np.zeros(len(MEASURES))
    hand.fold()
    while worth.is_icm and hand.to_act is not None and hand.view().round == 1:
        theirs = hand.view()
        spot = Spot(theirs, theirs.seat)
        if spot.may_raise and spot.most <= DEEPEST * spot.blind:
            jam = _solved(spot, read(theirs).ranges, _ITERATIONS_FOR_OTHERS)
            jamming = normalised(jam.ranges[spot.seat]) * jam.jams
            total += left * jamming @ _answered(view, worth, jam, list(jam.calls)).worths
            left *= 1 - jamming.sum()
        hand.fold()
    last = max(hand.view(view.seat).live, key=view.put_in.__getitem__)
    total += left * worth.of(worth.won_by(last)[None])[0]
    return total
