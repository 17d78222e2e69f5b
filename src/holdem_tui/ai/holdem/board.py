"""Every holding on one board, ranked once by kind and shared by the whole table."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from holdem_tui import chance
from holdem_tui.ai.holdem.parameters import BOARD
from holdem_tui.ai.model.ranges import TINY, Indices
from holdem_tui.ai.solver.kinds import kinds_on
from holdem_tui.poker.cards import DECK, Card
from holdem_tui.poker.equity import Floats
from holdem_tui.poker.rankings.batch import CARD_MASKS, HOLDING_MASKS, HOLDINGS, high_of_masks
from holdem_tui.poker.rankings.high import CATEGORY_SHIFT, Category
from holdem_tui.poker.rankings.lookup import STRAIGHTS

MOMENTS = np.array([[1.0], [2], [8]])

_LANDMARKS = np.array((0.3, 0.6, 0.8, 0.9, 0.97))
_RANK_SETS = (1 << (HOLDINGS[:, 0] >> 2)) | (1 << (HOLDINGS[:, 1] >> 2))
_SUITED = np.array([(suit == (HOLDINGS & 3)).sum(1) for suit in range(4)])
# Each unseen card is the turn once and the river once, so that every draw has its exact outs.
_TURNS = np.array(chance.shuffled(range(49), 0, "run-outs"))
_RIVERS = np.roll(_TURNS, 1)


class Board:
    def __init__(self, cards: tuple[Card, ...]) -> None:
        self.cards = cards
        self.to_come = 5 - len(cards)
        self._mask = sum(CARD_MASKS[card] for card in cards)
        self.suits = [sum(card & 3 == suit for card in cards) for suit in range(4)]
        kinds = kinds_on(cards)
        self.is_open = (HOLDING_MASKS & self._mask) == 0
        possible = self.is_open.nonzero()[0]
        their_kinds = kinds[possible]
        counts = np.bincount(their_kinds, minlength=kinds.max() + 1)
        # A holding that the board blocks borrows a neighbour's column, and never has any weight.
        self.columns: Indices = np.maximum((counts > 0).cumsum() - 1, 0)[kinds]
        self.counts: Floats = counts[counts > 0].astype(float)
        self.examples: Indices = np.empty(len(self.counts), np.intp)
        self.examples[self.columns[possible]] = possible
        self._masks = HOLDING_MASKS[self.examples]
        self.values = high_of_masks(self._masks | self._mask)
        order = self.values.argsort(kind="stable")
        self.nuts: int = self.values.item(order[-1])
        self._levels = self.values[order].searchsorted(self.values)
        # The share of all holdings that each kind beats as the board stands.
        self.made = self.ahead_of([self.counts])
        # A few kinds, from poor to nearly the best, by which to size up a range.
        self.landmarks: Indices = order[self.made[order][:-1].searchsorted(_LANDMARKS)]
        # The chance of a straight or a flush by the river, for a hand that has neither.
        self.draws: Floats = self._outs() * BOARD.per_out[self.to_come]

    def gather(self, weights: Floats) -> Floats:
        """From a weight for each holding to one for each kind."""
        return np.bincount(self.columns, weights * self.is_open, len(self.counts)).astype(float)

    def ahead_of(self, ranges: Sequence[Floats]) -> Floats:
        """Each kind's chance of beating all of these ranges as the board stands."""
        beaten = np.ones(len(self._levels))
        for weights in ranges:
            masses = np.bincount(self._levels, weights, len(beaten))
            below = masses.cumsum()
            beaten *= (below - masses / 2) / (below[-1] + TINY)
        ahead: Floats = beaten[self._levels]
        return ahead

    def equity(self, ranges: Sequence[Floats]) -> Floats:
        """Each kind's chance of beating all of these ranges at the showdown."""
        groups, _, _, run_outs = self._showdowns
        equity: Floats = self._beaten(ranges)[groups].sum(0) / run_outs
        return equity

    def moments(self, ranges: Sequence[Floats]) -> Floats:
        """The same chance on each run-out, raised to each of `MOMENTS`, and then averaged."""
        if not self.to_come:
            powers: Floats = self.ahead_of(ranges) ** MOMENTS
            return powers
        groups, _, _, run_outs = self._showdowns
        chances = self._beaten(ranges).astype(np.float32)[groups]
        squares = chances * chances
        moments: Floats = np.array([x.sum(0) for x in (chances, squares, (squares**2) ** 2)])
        moments /= run_outs
        return moments

    def _beaten(self, ranges: Sequence[Floats]) -> Floats:
        groups, starts, rows, _ = self._showdowns
        spread = np.empty(groups.shape)
        beaten = np.ones(len(rows) + 1)
        beaten[-1] = 0
        for weights in ranges:
            spread[:] = weights + TINY
            masses = np.bincount(groups.ravel(), spread.ravel(), len(beaten))[:-1]
            totals = np.add.reduceat(masses, starts)
            earlier = totals.cumsum() - totals
            beaten[:-1] *= (masses.cumsum() - masses / 2 - earlier[rows]) / totals[rows]
        return beaten

    @cached_property
    def order(self) -> Indices:
        """The kinds from best to worst, draws included, against hands that stay in a pot."""
        floor, power = BOARD.staying
        staying = self.counts * (floor + self.made**power)
        strength = self.equity([staying]) if self.to_come else self.made
        return np.argsort(-strength, kind="stable")

    @cached_property
    def is_air(self) -> NDArray[np.bool_]:
        """The kinds that can only bet as a bluff: roughly, those that have paired nothing."""
        return self.made < BOARD.air[self.to_come]

    @cached_property
    def wetness(self) -> float:
        """The chance that a random holding draws out to a straight or a flush."""
        return float(self.draws @ self.counts / self.counts.sum())

    def _outs(self) -> Floats:
        if not self.to_come:
            return np.zeros(len(self.counts))
        ranks = sum({1 << (card >> 2) for card in self.cards})
        fillers = _straight_fillers()
        outs = 4.0 * np.maximum(fillers[_RANK_SETS[self.examples] | ranks] - fillers[ranks], 0)
        for suit, held in enumerate(self.suits):
            if held >= 3:
                outs *= BOARD.tainted_outs
            if held in (2, 3):
                worth = 9 if held == 2 else BOARD.one_card_flush_outs
                outs += (_SUITED[suit, self.examples] == 4 - held) * (worth - outs / 4)
            elif held == 1 and self.to_come == 2:
                outs += _SUITED[suit, self.examples] == 2
        made_nothing: Floats = outs * (self.values < Category.STRAIGHT << CATEGORY_SHIFT)
        return made_nothing

    @cached_property
    def _showdowns(self) -> tuple[Indices, Indices, Indices, Floats]:
        """Kinds that tie on a run-out form a group; groups are numbered by run-out, worst first.

        Gives each run-out's groups by kind, its first group, each group's run-out, and the
        number of run-outs that each kind allows. Blocked kinds go in one spare group at the end.
        """
        unseen = CARD_MASKS[[card for card in DECK if card not in self.cards]]
        if self.to_come == 2:
            unseen = unseen[_TURNS] | unseen[_RIVERS]
        coming = (unseen if self.to_come else np.zeros(1, np.int64))[:, None]
        values = high_of_masks(self._masks | (coming | self._mask))
        count, width = values.shape
        is_blocked = (self._masks & coming) != 0
        values[is_blocked] = 0
        # Sorting values with their places packed in is several times quicker than argsort.
        places = np.arange(count * width).reshape(count, width)
        packed = np.sort(values.astype(np.int64) << 16 | places, axis=1).ravel()
        is_new = np.ones(len(packed), bool)
        np.not_equal(packed[1:] >> 16, packed[:-1] >> 16, out=is_new[1:])
        is_new[::width] = True
        numbers = is_new.cumsum() - 1
        groups = np.empty(len(packed), np.intp)
        groups[packed & 0xFFFF] = numbers
        groups[is_blocked.ravel()] = numbers[-1] + 1
        rows = is_new.nonzero()[0] // width
        run_outs = (count - is_blocked.sum(0)).astype(float)
        return groups.reshape(count, width), numbers[::width].copy(), rows, run_outs


@lru_cache(12)
def board_of(cards: tuple[Card, ...]) -> Board:
    return Board(cards)


@cache
def _straight_fillers() -> Indices:
    """For each set of ranks, how many more ranks would make a straight of it."""
    sets = np.arange(1 << 13)
    fillers = np.zeros(len(sets), np.intp)
    for straight in STRAIGHTS:
        missing = straight & ~sets
        fillers |= missing * (np.bitwise_count(missing) == 1)
    return np.bitwise_count(fillers).astype(np.intp)
