"""The strategy: read the table, grade the hand, and look up the policy."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np

from holdem_tui.ai.mixed_games import policy
from holdem_tui.ai.mixed_games.biases import biases_seen, observations, own_biases
from holdem_tui.ai.mixed_games.discarding import chosen_discard
from holdem_tui.ai.mixed_games.parameters import FIRST_ROUND, LATER_ROUND, WAGERS
from holdem_tui.ai.mixed_games.ranges import share_against, share_against_anything
from holdem_tui.ai.mixed_games.reading import SampledReading, expectations, read
from holdem_tui.ai.mixed_games.starting_hands import LEVELS, level_of, live_level
from holdem_tui.ai.model.parameters import SIZING
from holdem_tui.ai.model.spot import replay, spot_at
from holdem_tui.ai.model.stakes import bubble_factor, kill_cost
from holdem_tui.ai.model.tendencies import NO_READS, NORMAL, Observation, Reads, Tendencies
from holdem_tui.ai.model.traits import Traits
from holdem_tui.poker.actions import Action, discarding
from holdem_tui.poker.cards import Card
from holdem_tui.poker.equity import Floats
from holdem_tui.poker.view import View


class MixedGames:
    name = "mixed"
    stranger = NORMAL

    def plays(self, view: View) -> bool:
        return True

    def choices(
        self, view: View, traits: Traits, reads: Reads, seed: int
    ) -> list[tuple[Action, float]]:
        if view.legal and view.legal.is_discard:
            return [(discarding(chosen_discard(view, traits, reads, seed)), 1)]
        hand = Assessment(view, traits, reads, seed)
        wager = hand.usual_wager
        if traits.has_sizing_tell and view.round > 1:
            wager = hand.wager(max(WAGERS.least_tell, hand.share**2))
        actions = hand.legal.check_or_fold(), hand.legal.check_or_call(), wager
        return list(zip(actions, hand.chances.tolist(), strict=True))

    def observations(self, view: View) -> Iterable[Observation]:
        return observations(view)


class Assessment:
    """One seat's hand on its turn. Each part is worked out only if the decision needs it."""

    def __init__(
        self,
        view: View,
        traits: Traits,
        reads: Reads = NO_READS,
        seed: int = 0,
        own_leans: Tendencies | None = None,
    ) -> None:
        """With `own_leans`, it plays as someone who has been seen to lean that way."""
        assert view.legal is not None
        self.view, self.legal, self._traits, self._seed = view, view.legal, traits, seed
        self._state = replay(view)
        self.spot = spot = spot_at(self._state, view.seat)
        self.usual_wager = self.wager(
            1 if view.round == 1 or view.setup.limits.largest else WAGERS.size
        )
        self._costs = policy.Costs(max(0, spot.pot_fraction(self.usual_wager.amount)))
        if view.setup.prizes:
            self._costs = self._costs._replace(bubble_factor=bubble_factor(spot, spot.bet, traits))
        elif traits.reads_hands:
            self._costs = self._costs._replace(kill=kill_cost(spot, view.seat, spot.pot))
        seats = len(view.stacks)
        self._players = {seat: biases_seen(reads.get(seat, NORMAL), seats) for seat in view.stacks}
        self._biases = own_biases(traits, [self._players[seat] for seat in spot.rivals])
        if own_leans:
            self._biases = biases_seen(own_leans, seats)._replace(blur=self._biases.blur)
        if not all(view.stacks[seat] for seat in spot.rivals):
            # Nobody can be bluffed out of a pot that they are all-in for.
            self._biases = self._biases._replace(bluffs=0)

    def wager(self, size: float) -> Action:
        """A raise by this part of the pot, or as near as the rules allow."""
        pot, chip, all_in = self.view.pot + self.legal.to_call, self.view.chip, self.spot.all_in
        total = self.legal.call + size * pot + chip / 2
        is_committed = all_in - total < SIZING.committed * pot * (1 + 2 * size)
        return self.legal.raise_near(all_in if is_committed else total, chip)

    @cached_property
    def reading(self) -> SampledReading:
        return read(self._state, self._players)

    @cached_property
    def chances(self) -> Floats:
        """Of a fold, a call and a raise, with these cards."""
        fold, call, raises = self.by_grade[:, self.grade].tolist()
        is_war = len(self.spot.raises) >= WAGERS.war
        if self.legal.min_raise is None or (is_war and not self._is_unbeatable()):
            call, raises = call + raises, 0
        return np.array([fold, call, raises])

    @cached_property
    def by_grade(self) -> Floats:
        """The chances with every grade of hand, worst first."""
        spot = self.spot
        if spot.round == 1:
            return policy.first_round(spot, self._costs, self.reading.rivals(spot), self._biases)
        image = 1 / len(self.view.live)
        if self._traits.trust and not spot.raises:
            image = expectations(self.reading, spot)[1]
        return policy.later_round(spot, self._costs, policy.SHARES, image, self._biases)

    @cached_property
    def grade(self) -> int:
        """A starting hand's level; later, the hand's share on the same scale."""
        view, (reach, enough) = self.view, FIRST_ROUND.liveness
        if view.round > 1:
            return min(LEVELS - 1, int(self.share * LEVELS))
        level = level_of(view.game, view.cards, view.board)
        if self._traits.reads_hands and (dead := self.seen()):
            near = self.by_grade[:, max(0, level - reach) : level + reach + 1]
            if np.ptp(near, axis=1).max() > enough:
                return live_level(view.game, view.cards, dead, view.board)
        return level

    @cached_property
    def share(self) -> float:
        """What the hand expects of the pot, after the first round."""
        view, spot, traits = self.view, self.spot, self._traits
        if not traits.trust:
            # All that a bet tells this player is to be a little more careful.
            care = 1 + LATER_ROUND.caution * len(spot.raises)
            return float(share_against_anything(view, traits.trials, self._seed) ** care)
        ranges = self.reading.at(spot).ranges
        rivals = [
            ranges[seat]._replace(weights=ranges[seat].weights ** traits.trust)
            for seat in spot.rivals
        ]
        return share_against(view, rivals, self.seen(), traits.trials, self._seed)

    def seen(self) -> list[Card]:
        """The cards that this player counts as out. Hand readers remember folded ones."""
        view, remembers = self.view, self._traits.reads_hands
        seats = view.up_cards if remembers else view.live
        up = [card for seat in seats if seat != view.seat for card in view.up_cards.get(seat, ())]
        return [*up, *view.discards, *(view.exposed if remembers else ())]

    def _is_unbeatable(self) -> bool:
        if self.view.round == 1 and not self.view.setup.limits.largest:
            # Nothing is unbeatable so early, and with no limit the stacks soon end the war.
            return True
        share = share_against_anything(self.view, WAGERS.unbeatable_trials, self._seed)
        return share >= WAGERS.unbeatable
