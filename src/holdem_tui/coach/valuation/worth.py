"""What the stacks at the end of a hand are worth to one seat, in each thing that is at stake."""

from collections.abc import Mapping, Sequence
from statistics import fmean

import numpy as np

from holdem_tui.ai.model.icm import worths
from holdem_tui.ai.model.spot import Spot
from holdem_tui.ai.model.stakes import kill_cost, point_worth
from holdem_tui.poker.equity import Floats, half_shares
from holdem_tui.poker.pots import build_pots
from holdem_tui.poker.rankings.lookup import Ints
from holdem_tui.poker.view import View

# The measures. `VALUE` decides: it is all that is at stake, as so many chips.
VALUE, CHIPS, MONEY, POINTS, QUALIFYING = MEASURES = range(5)
# From first place to last, the chance of qualifying must differ this much to be shown; and this
# much to outweigh the night's own prizes.
_SHOWN_SPREAD, _DECIDING_SPREAD = 0.005, 0.05
# To a stack that is safe a chip adds next to nothing, and costs in chips would be absurd. So a chip
# counts for at least this share of an average one.
_LEAST_CHIP = 0.25


class Worth:
    """Stacks are rows, with a column for each of `seats`."""

    def __init__(self, view: View) -> None:
        self._view, setup, seat = view, view.setup, view.seat
        self.seats = sorted(setup.stacks)
        self.column = self.seats.index(seat)
        self._start = self.row(setup.stacks)
        self._known: dict[bytes, Floats] = {}
        self._ladders: dict[int, tuple[float, ...]] = {}
        self._bounties = np.zeros((len(self.seats), len(MEASURES)))
        # What each measure adds to the value.
        self._weights = np.eye(len(MEASURES))[CHIPS]
        self._can_return = self.is_for_qualifying = False
        # Whether the other stacks matter.
        self.is_icm = False
        if setup.prizes:
            self._weigh_the_prizes()

    @property
    def measures(self) -> list[int]:
        """Those that are at stake."""
        prizes = (MONEY, POINTS, QUALIFYING)
        at_stake = [m for m in prizes if m in self._ladders or self._bounties[:, m].any()]
        return [VALUE, CHIPS, *at_stake]

    def row(self, stacks: Mapping[int, float]) -> Floats:
        return np.array([stacks[seat] for seat in self.seats], float)

    def of(self, stacks: Floats) -> Floats:
        """A row of `MEASURES` for each row of stacks."""
        keys = [row.tobytes() for row in stacks]
        if new := {key: at for at, key in enumerate(keys) if key not in self._known}:
            self._known.update(zip(new, self._measured(stacks[list(new.values())]), strict=True))
        return np.array([self._known[key] for key in keys])

    def paid_out(self, put_in: Mapping[int, int], live: Sequence[int], ranks: Ints) -> Floats:
        """The stacks after each of some showdowns. `ranks` has a row for each of `live`."""
        view = self._view
        behind = [view.stacks[seat] + view.put_in[seat] - put_in[seat] for seat in self.seats]
        stacks = np.empty((ranks.shape[1], len(behind)))
        stacks[:] = behind
        for pot in build_pots(put_in, live, view.pot - sum(view.put_in.values())):
            if len(pot.seats) == 1:
                stacks[:, self.seats.index(pot.seats[0])] += pot.amount
                continue
            shares = half_shares(ranks[[live.index(seat) for seat in pot.seats]])
            for seat, won in zip(pot.seats, pot.amount * shares, strict=True):
                stacks[:, self.seats.index(seat)] += won
        return stacks

    def won_by(self, seat: int, put_in: Mapping[int, int] | None = None) -> Floats:
        """The stacks if everyone else folds."""
        stacks: Floats = self.paid_out(put_in or self._view.put_in, [seat], np.ones((1, 1), int))[0]
        return stacks

    def duel(self, first: int, second: int, put_in: Mapping[int, int]) -> Floats:
        """The stacks if `first` wins, ties and loses, once the two have matched their wagers."""
        view = self._view
        most = min(view.stacks[seat] + view.put_in[seat] for seat in (first, second))
        level = min(most, max(put_in[first], put_in[second]))
        matched = {**put_in, **{seat: max(put_in[seat], level) for seat in (first, second)}}
        return self.paid_out(matched, [first, second], np.array([[2, 1, 1], [1, 1, 2]]))

    def _weigh_the_prizes(self) -> None:
        setup, seat = self._view.setup, self._view.seat
        prizes = setup.prizes
        assert prizes is not None
        players = len(self.seats) + len(prizes.other_stacks)
        self._can_return = seat in prizes.can_rebuy + prizes.can_re_enter
        money, points, chances = (
            (*ladder, *[0] * players)[:players]
            for ladder in (prizes.money, prizes.points, prizes.qualifying.get(seat, ()))
        )
        spread = 0 if self._can_return else float(np.ptp(chances))
        if any(money):
            self._ladders[MONEY] = money
        if np.ptp(points):
            self._ladders[POINTS] = points
        if spread >= _SHOWN_SPREAD:
            self._ladders[QUALIFYING] = chances
        for at, rival in enumerate(self.seats):
            if rival != seat and rival not in prizes.can_rebuy:
                score = prizes.bounty_points.get(rival, 0) + prizes.knockout_points
                self._bounties[at, [MONEY, POINTS]] = prizes.bounty_money.get(rival, 0), score
                if QUALIFYING in self._ladders and POINTS in self._ladders:
                    self._bounties[at, QUALIFYING] = score * spread / np.ptp(points)
        self.is_for_qualifying = spread >= _DECIDING_SPREAD
        weights = np.zeros(len(MEASURES))
        if self.is_for_qualifying:
            weights[QUALIFYING] = 1
        else:
            weights[[MONEY, POINTS]] = 1, point_worth(prizes.money, prizes.points)
        if chip := self._worth_of_a_chip(weights):
            self._weights, self.is_icm = weights / chip, not self._can_return

    def _worth_of_a_chip(self, weights: Floats) -> float:
        """As the hand began, with the chips won or lost spread over the table."""
        spread = sum(weights[m] * float(np.ptp(ladder)) for m, ladder in self._ladders.items())
        if not spread:
            return 0
        others = self._start.copy()
        others[self.column] = 0
        step = min(self._view.big_blind, self._start[self.column] / 2, others.sum() / 2)
        moved = -step * others / others.sum()
        moved[self.column] = step
        more, less = self._placed(self._start + np.array([moved, -moved])) @ weights
        return float(max((more - less) / (2 * step), _LEAST_CHIP * spread / self._all_chips))

    @property
    def _all_chips(self) -> float:
        prizes = self._view.setup.prizes
        return float(self._start.sum()) + (sum(prizes.other_stacks) if prizes else 0)

    def _measured(self, stacks: Floats) -> Floats:
        gains = stacks - self._start
        has_won = gains[:, self.column] > 0
        knocked_out = (stacks == 0) & (self._start <= self._start[self.column]) & has_won[:, None]
        measures: Floats = self._placed(stacks) + knocked_out @ self._bounties
        measures[:, VALUE] = measures @ self._weights
        if self._view.setup.kill_watch:
            spot, losses = Spot(self._view, self._view.seat), np.maximum(-gains, 0)
            # The winner has put in as much as the largest loser.
            pots = losses.sum(axis=1) + losses.max(axis=1)
            measures[:, VALUE] -= has_won * [kill_cost(spot, spot.seat, pot) for pot in pots]
        return measures

    def _placed(self, stacks: Floats) -> Floats:
        """Each measure, before bounties."""
        measures, prizes = np.zeros((len(stacks), len(MEASURES))), self._view.setup.prizes
        measures[:, CHIPS] = mine = stacks[:, self.column]
        is_in, others = mine > 0, np.delete(stacks, self.column, axis=1)
        for measure, ladder in self._ladders.items():
            assert prizes is not None
            if self._can_return:
                # With no way to fall off the ladder, a stack is a share of all that it pays.
                floor = min(ladder) * (measure == POINTS) * len(ladder)
                measures[:, measure] = mine * (sum(ladder) - floor) / self._all_chips
                continue
            if is_in.any():
                found = worths(ladder, prizes.other_stacks, mine[is_in], others[is_in])
                measures[is_in, measure] = found
            measures[~is_in, measure] = [self._on_going_out(ladder, row) for row in stacks[~is_in]]
        return measures

    def _on_going_out(self, ladder: tuple[float, ...], stacks: Floats) -> float:
        """Of those who go out together, whoever began with more finishes higher."""
        out, mine = self._start[stacks == 0], self._start[self.column]
        return fmean(ladder[::-1][np.sum(out < mine) : np.sum(out <= mine)])
