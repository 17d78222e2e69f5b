"""Reading hands: Bayes' rule over every holding, taking each action as sound play's.

A reading rests on nothing but public actions, so the whole table shares it.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from holdem_tui.ai.nolimit import postflop, preflop
from holdem_tui.ai.nolimit import starting_hands as hands
from holdem_tui.ai.nolimit.board import Board, board_of
from holdem_tui.ai.nolimit.feel import Study
from holdem_tui.ai.nolimit.leans import Leans, Reads, is_shove
from holdem_tui.ai.nolimit.spot import (
    CALL_ROW,
    DECISIONS,
    FIRST_RAISE_ROW,
    PREFLOP,
    RAISES,
    Plan,
    Spot,
    Table,
)
from holdem_tui.ai.nolimit.starting_hands import COMBINATIONS, DEALT, HAND_OF
from holdem_tui.ai.nolimit.weights import TINY, Floats, first, leaning, normalised, resized
from holdem_tui.ai.traits import SOUND
from holdem_tui.cards.card import Card
from holdem_tui.engine.events import Acted
from holdem_tui.engine.setup import Setup
from holdem_tui.engine.view import View

# This share of every action is taken to be made with any hand at all.
_ODD_PLAY, _ODD_JAM = 0.06, 0.01

# Each seat's weights: on the 169 hands before the flop, and on the 1,326 holdings after it.
Ranges = Mapping[int, Floats]


class ThisHand:
    """A setup as a cache key. It stands for one deal, so it is compared by identity."""

    __slots__ = ("setup",)

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    def __hash__(self) -> int:
        return id(self.setup)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ThisHand) and other.setup is self.setup


class Clue(NamedTuple):
    """One action, and the chance that sound play takes it with each hand."""

    spot: Spot
    acted: Acted
    chances: Floats


class Reading:
    """The ranges after some actions. It never changes, but for remembering its plan."""

    def __init__(self, table: Table, ranges: Ranges, clues: tuple[Clue, ...]) -> None:
        self.table, self.ranges, self.clues = table, ranges, clues
        self._plans: dict[tuple[int, tuple[Card, ...]], Plan] = {}

    def sound_plan(self, spot: Spot) -> Plan:
        key = (spot.seat, spot.board)
        if key not in self._plans:
            self._plans[key] = (
                preflop.plan(spot, self.ranges, SOUND, {})
                if spot.round == PREFLOP
                else postflop.plan(spot, self.study(spot, {}), SOUND, {})
            )
        return self._plans[key]

    def study(self, spot: Spot, reads: Reads) -> Study:
        return Study(spot, board_of(spot.board), self.adapted(reads, spot.round))

    def adapted(self, reads: Reads, round_number: int) -> Ranges:
        """The ranges, given how each player is known to differ from sound play."""
        ranges = {seat: self.ranges[seat] for seat in self.table.live}
        for seat in reads.keys() & ranges.keys():
            ranges[seat] = DEALT
            for clue in self.clues:
                if clue.acted.seat == seat:
                    ranges[seat] = _narrowed(ranges[seat], clue, reads[seat])
        if round_number == PREFLOP:
            return ranges
        return {seat: _by_holding(weights) for seat, weights in ranges.items()}


def read(view: View, before_round: int = 5) -> Reading:
    reading = _at_the_deal(ThisHand(view.setup))
    for acted in view.actions:
        if acted.round < before_round:
            board = view.board[: acted.round + 1] if acted.round > PREFLOP else ()
            reading = _after(reading, acted, board)
    return reading


@lru_cache(8)
def _at_the_deal(hand: ThisHand) -> Reading:
    return Reading(Table.before_the_deal(hand.setup), dict.fromkeys(hand.setup.stacks, DEALT), ())


@lru_cache(160)
def _after(before: Reading, acted: Acted, board: tuple[Card, ...]) -> Reading:
    table = before.table.after(acted)
    if acted.do not in DECISIONS or acted.do == "fold":
        return Reading(table, before.ranges, before.clues)
    spot = Spot(before.table.in_round(acted.round), acted.seat, board)
    likely = _likely_after_the_flop if board else _likely_before_the_flop
    clue = Clue(spot, acted, likely(before, spot, acted))
    ranges = {**before.ranges, acted.seat: _narrowed(before.ranges[acted.seat], clue, None)}
    return Reading(table, ranges, (*before.clues, clue))


def _likely_before_the_flop(reading: Reading, spot: Spot, acted: Acted) -> Floats:
    plan, weights = reading.sound_plan(spot), normalised(reading.ranges[spot.seat])
    _, calls, raises, jams = plan.chances
    if acted.do not in RAISES:
        if spot.raises or not spot.to_call or calls @ weights > 0.2:
            # People call with more hands than they should, and slow-play some that they should not.
            wider = min(1, 1.3 * float((1 - plan.chances[0]) @ weights))
            loose = first(weights, hands.deep_order(), wider) * (1 - raises - jams)
            return np.maximum(0.3 * loose + 0.7 * calls, 0.15 * (raises + jams))
        # Sound play does not limp here, so this is what people limp with.
        return first(DEALT, hands.deep_order(), 0.42) - 0.7 * first(DEALT, hands.deep_order(), 0.08)
    if is_shove(spot, min(acted.to, spot.most)):
        return hands.best_percent(max(4, round(450 * spot.bet / min(acted.to, spot.most))))
    is_jam = acted.to > 0.5 * spot.most
    taken, other = (jams, raises) if is_jam else (raises, jams)
    if (taken + other) @ weights < 0.01:
        return hands.best_percent(3)
    chances: Floats = taken + (0.2 if taken @ weights > other @ weights else 0.7) * other
    if not is_jam and acted.to > 1.7 * plan.sizes[0]:
        share = float(chances @ weights) * (plan.sizes[0] / acted.to) ** 0.6
        return resized(chances, weights, hands.all_in_order(), share)
    return chances


def _likely_after_the_flop(reading: Reading, spot: Spot, acted: Acted) -> Floats:
    plan = reading.sound_plan(spot)
    raises: Floats = plan.chances[FIRST_RAISE_ROW:].sum(0)
    if acted.do not in RAISES:
        return plan.chances[CALL_ROW] + 0.1 * raises  # type: ignore[no-any-return]
    real = max(postflop.pot_fraction(spot, acted.to), 0.01)
    for row, size in enumerate(plan.sizes, FIRST_RAISE_ROW):
        if abs(postflop.pot_fraction(spot, size) / real - 1) < 0.2:
            # Most people have one size for all their hands, so a size is only a hint.
            return 0.5 * (raises + plan.chances[row])  # type: ignore[no-any-return]
    if not spot.may_raise:
        return np.ones(len(raises))
    plan = postflop.plan(spot, reading.study(spot, {}), SOUND, {}, only=acted.to)
    return plan.chances[FIRST_RAISE_ROW]  # type: ignore[no-any-return]


def _by_holding(weights: Floats) -> Floats:
    return (weights / COMBINATIONS)[HAND_OF] if len(weights) == hands.COUNT else weights


def _narrowed(weights: Floats, clue: Clue, leans: Leans | None) -> Floats:
    spot, chances = clue.spot, clue.chances
    board = board_of(spot.board) if spot.board else None
    prior = normalised(board.gather(weights := _by_holding(weights)) if board else weights)
    if leans:
        chances = _leaning(clue, prior, board, leans)
    is_short_jam = not board and spot.most <= preflop.SHORT * spot.blind
    chances = chances + (_ODD_JAM if is_short_jam else _ODD_PLAY) * float(chances @ prior) + TINY
    if board:
        return normalised(weights * chances[board.columns])
    return weights * np.minimum(chances, 1)


def _leaning(clue: Clue, prior: Floats, board: Board | None, leans: Leans) -> Floats:
    """The chances of an action, for a player who takes it more or less often than is sound."""
    spot, acted, chances = clue
    order = board.order if board else hands.all_in_order()
    if board:
        raising = leans.raises if spot.to_call else leans.bets
        staying = -leans.folds(spot.round)
    elif spot.raises:
        raising = leans.reraises
        staying = -(leans.folds_to_open if spot.is_first_turn else leans.folds_to_reraise)
    else:
        raising, staying = leans.opens, leans.enters
    if acted.do in RAISES:
        if not board and is_shove(spot, min(acted.to, spot.most)):
            raising = leans.shoves
        share = leaning(float(chances @ prior), raising)
        chances = resized(chances, prior, order, max(share, 0.01))
        if board and leans.bluffs:
            chances = chances * np.where(board.made < 0.6, max(0.1, 1 + 1.2 * leans.bluffs), 1)
        return chances
    # The best hands are in a passive player's checks and calls.
    best = first(prior, order, 0.2 if board else 0.08)
    chances = chances + max(0, -raising) * best * np.maximum(1 - chances, 0)
    if not spot.to_call or not staying:
        return chances
    others = resized(
        np.minimum(chances + best, 1),
        prior,
        order,
        leaning(float(np.minimum(chances + best, 1) @ prior), staying),
    )
    return np.minimum(others, 1 - best * np.maximum(1 - chances, 0))
