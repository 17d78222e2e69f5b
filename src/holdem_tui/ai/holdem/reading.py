"""Reading hands: a range for each seat, taking each action as sound play's.

Each observer then adjusts the shared reading by what it knows of the players.
"""

from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import NamedTuple

from holdem_tui.ai.holdem import fitted, postflop, preflop, solved
from holdem_tui.ai.holdem.baseline import picks_spots
from holdem_tui.ai.holdem.board import board_of
from holdem_tui.ai.holdem.likelihood import (
    Likelihood,
    after_the_flop,
    before_the_flop,
    by_holding,
    posterior,
)
from holdem_tui.ai.holdem.parameters import PREFLOP
from holdem_tui.ai.holdem.policy import Policy, SoundPlay
from holdem_tui.ai.holdem.starting_hands import DEALT
from holdem_tui.ai.holdem.strength import Strength, against
from holdem_tui.ai.model.ranges import normalised
from holdem_tui.ai.model.reading import Reading
from holdem_tui.ai.model.spot import Decision, PublicState, Spot, at_the_deal, replay
from holdem_tui.ai.model.tendencies import NO_READS, Reads, Tendencies
from holdem_tui.ai.model.traits import SOUND, Traits
from holdem_tui.poker.equity import Floats
from holdem_tui.poker.view import View

# Each seat's weights: on the 169 hands before the flop, and on the 1,326 holdings after it.
Ranges = Mapping[int, Floats]


class Step(NamedTuple):
    """How a reading came from the one before."""

    before: "ExactReading"
    decision: Decision
    # None for a fold.
    seen: Likelihood | None


class ExactReading(Reading[None]):
    def __init__(self, ranges: Ranges, *, solves: bool, step: Step | None = None) -> None:
        """With `solves`, sound play is the solver's wherever a street has two players."""
        self.ranges, self.solves, self.step = ranges, solves, step
        self._policies: dict[Hashable, Policy] = {}
        self._plays: dict[Hashable, SoundPlay] = {}
        self._adapted: dict[tuple[int, Tendencies], Floats] = {}
        self._strengths: dict[Hashable, Strength] = {}
        self._streets: dict[Hashable, solved.SolvedStreet] = {}

    def after(self, decision: Decision, player: None) -> "ExactReading":
        spot, acted = decision
        ranges, seen = dict(self.ranges), None
        if acted.do == "fold":
            del ranges[acted.seat]
        else:
            if spot.board:
                play = self.sound_play(spot, then=acted.to)
                seen = after_the_flop(spot, acted, play, self.kinds(spot, spot.seat))
            else:
                seen = before_the_flop(spot, acted, self.policy(spot), ranges[acted.seat])
            ranges[acted.seat] = posterior(ranges[acted.seat], seen)
        return ExactReading(ranges, solves=self.solves, step=Step(self, decision, seen))

    def policy(self, spot: Spot, traits: Traits = SOUND, reads: Reads = NO_READS) -> Policy:
        # Leaving out the reads that cannot matter lets more players share a policy.
        reads = {seat: reads[seat] for seat in spot.rivals if seat in reads}
        if spot.board:
            reads = {seat: leans for seat, leans in reads.items() if not picks_spots(leans)}
        key = (spot.seat, spot.board, traits, *reads.items())
        if key not in self._policies:
            self._policies[key] = (
                preflop.play(spot, self.adapted(reads, PREFLOP), traits, reads).policy(spot)
                if spot.round == PREFLOP
                else postflop.policy(spot, self.outlook(spot, reads), traits, reads)
            )
        return self._policies[key]

    def outlook(self, spot: Spot, reads: Reads = NO_READS) -> postflop.Outlook:
        board = board_of(spot.board)
        ahead = as_read = board.ahead_of([self.kinds(spot, seat) for seat in spot.rivals])
        if reads:
            ranges = self.adapted(reads, spot.round)
            as_read = board.ahead_of([board.gather(ranges[seat]) for seat in spot.rivals])
        play, strength = self.sound_play(spot), self._strength(spot)
        return postflop.Outlook(play, strength, ahead, as_read, self._is_solved(spot))

    def sound_play(self, spot: Spot, then: int = 0) -> SoundPlay:
        """After the flop. `then` is a total that the solver must have among the options."""
        if self._is_solved(spot):
            return self.street(spot).sound_play(spot, then)
        if spot.board not in self._plays:
            mine = self.kinds(spot, spot.seat)
            self._plays[spot.board] = fitted.sound_play(spot, self._strength(spot), mine)
        return self._plays[spot.board]

    def street(self, spot: Spot) -> solved.SolvedStreet:
        """For a spot that is solvable."""
        start = self._at_the_start(spot)
        if spot.board not in start._streets:
            ranges = [by_holding(start.ranges[seat]) for seat in spot.table.live]
            start._streets[spot.board] = solved.SolvedStreet(spot, ranges)
        return start._streets[spot.board]

    def kinds(self, spot: Spot, seat: int) -> Floats:
        """A seat's range, by the kinds of this spot's board."""
        return normalised(board_of(spot.board).gather(by_holding(self.ranges[seat])))

    def adapted(self, reads: Reads, round_number: int) -> Ranges:
        """The ranges, given how each player is known to differ from sound play."""
        ranges = dict(self.ranges)
        for seat in reads.keys() & ranges.keys():
            ranges[seat] = self._as_read(seat, reads[seat])
        if round_number == PREFLOP:
            return ranges
        return {seat: by_holding(weights) for seat, weights in ranges.items()}

    def steps(self) -> list[Step]:
        """Every decision so far, the latest first."""
        steps, step = [], self.step
        while step is not None:
            steps.append(step)
            step = step.before.step
        return steps

    def _as_read(self, seat: int, leans: Tendencies) -> Floats:
        weights, unread, reading = DEALT, [], self
        for before, _, seen in self.steps():
            if seen is not None and seen.acted.seat == seat:
                if (seat, leans) in reading._adapted:
                    weights = reading._adapted[seat, leans]
                    break
                unread.append((reading, seen))
            reading = before
        for reading, seen in reversed(unread):
            weights = reading._adapted[seat, leans] = posterior(weights, seen, leans)
        return weights

    def _is_solved(self, spot: Spot) -> bool:
        return self.solves and solved.is_solvable(spot)

    def _at_the_start(self, spot: Spot) -> "ExactReading":
        """The reading as this spot's street began."""
        return self.steps()[len(spot.decisions) - 1].before if spot.decisions else self

    def _strength(self, spot: Spot) -> Strength:
        """Against the ranges as the street began. In a crowd, that is only the last raiser's."""
        start = self._at_the_start(spot)
        rivals = sorted(spot.rivals, key=lambda seat: seat != spot.villain)
        keeper = start if len(rivals) == 1 else self
        held = [keeper.ranges[seat] for seat in rivals]
        if spot.to_call:
            held[0] = start.ranges[spot.villain]
        key = (spot.board, *rivals)
        if key not in keeper._strengths:
            keeper._strengths[key] = against(board_of(spot.board), list(map(by_holding, held)))
        return keeper._strengths[key]


def read(view: View, *, solves: bool = False) -> ExactReading:
    return reading_of(replay(view), solves=solves)


def reading_of(state: PublicState, *, solves: bool = False) -> ExactReading:
    prior = _prior(at_the_deal(state.setup), solves)
    return prior.through((decision, None) for decision in state.decisions)


@lru_cache(8)
def _prior(state: PublicState, solves: bool) -> ExactReading:
    return ExactReading(dict.fromkeys(state.live, DEALT), solves=solves)
