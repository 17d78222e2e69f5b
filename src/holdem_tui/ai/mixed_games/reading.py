"""Reading hands where there are too many to list: levels in the first round, and samples after it.

The sampling is seeded by public facts, so every seat comes to the same reading.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from holdem_tui.ai.mixed_games import draws, policy, ranges
from holdem_tui.ai.mixed_games.biases import STRANGER, Biases
from holdem_tui.ai.mixed_games.parameters import READING, WAGERS
from holdem_tui.ai.mixed_games.ranges import Prospects, Range
from holdem_tui.ai.mixed_games.starting_hands import LEVELS, spread
from holdem_tui.ai.model.ranges import normalised
from holdem_tui.ai.model.reading import Reading
from holdem_tui.ai.model.spot import Decision, PublicState, Spot
from holdem_tui.ai.model.stakes import kill_cost
from holdem_tui.chance import derive
from holdem_tui.poker.actions import RAISES
from holdem_tui.poker.cards import Card
from holdem_tui.poker.equity import Floats
from holdem_tui.poker.events import Acted
from holdem_tui.poker.games import Game
from holdem_tui.poker.holdings import mask_of, rows_of


@dataclass(frozen=True, eq=False)
class SampledReading(Reading[Biases]):
    round: int = 1
    # For each seat that has chosen to play, how well each level fits its first round.
    likelihoods: Mapping[int, Floats] = field(default_factory=dict)
    ranges: Mapping[int, Range] = field(default_factory=dict)
    prospects: Mapping[int, Prospects] = field(default_factory=dict)
    # How those seats are thought to play.
    players: Mapping[int, Biases] = field(default_factory=dict)
    # In the first round, what their ranges mean to the others.
    starters: Mapping[int, policy.Rival] = field(default_factory=dict)

    def after(self, decision: Decision, player: Biases) -> "SampledReading":
        spot, acted = decision
        seat, move = spot.seat, policy.RAISE if acted.do in RAISES else policy.CALL
        costs = policy.Costs(_size(spot, acted), kill_cost(spot, seat, spot.pot))
        if spot.round == 1:
            fit = policy.first_round(spot, costs, self.rivals(spot), player)[move]
            # A fixed floor would drown the few hands with which a tight player comes in.
            fit = fit + READING.floor * min(1.0, max(READING.least_floor, player.plays**2))
            fit *= self.likelihoods.get(seat, 1)
            fit /= fit.max()
            shares = normalised(fit * spread(spot.game, spot.table.up_cards.get(seat, ())))
            return SampledReading(
                likelihoods={**self.likelihoods, seat: fit},
                players={**self.players, seat: player},
                starters={**self.starters, seat: policy.Rival.holding(shares)},
            )
        reading, (shares, image) = self.at(spot), expectations(self, spot)
        held = reading.ranges[seat]
        fit = policy.later_round(spot, costs, shares, image, player)[move]
        weights = normalised(held.weights * (fit + READING.floor))
        if move == policy.RAISE and spot.is_last_round:
            # Some doubt is left, so that bluffing every time does not pay.
            doubt = READING.doubt[0] * min(READING.doubt[1], player.bluffs) / (1 + len(spot.raises))
            weights += doubt * (held.weights - weights)
        now = {**reading.ranges, seat: Range(held.cards, held.hidden, weights)}
        return SampledReading(spot.round, self.likelihoods, now, reading.prospects, self.players)

    def at(self, spot: Spot) -> "SampledReading":
        """With the cards of the spot's round."""
        return self if self.round == spot.round else dealt(self, spot)

    def rivals(self, spot: Spot) -> dict[int, policy.Rival]:
        """In the first round."""
        game, up = spot.game, spot.table.up_cards
        return {s: self.starters.get(s) or _unread(game, up.get(s, ())) for s in spot.rivals}


@lru_cache(512)
def _unread(game: Game, up: tuple[Card, ...]) -> policy.Rival:
    return policy.Rival.holding(normalised(spread(game, up)))


_PRIOR = SampledReading()


def read(state: PublicState, players: Mapping[int, Biases]) -> SampledReading:
    """A fold says little about the hands that are left, so folds are passed over."""
    decisions = (one for one in state.decisions if one.acted.do != "fold")
    return _PRIOR.through((one, players[one.acted.seat]) for one in decisions)


@lru_cache(maxsize=16)
def expectations(before: SampledReading, spot: Spot) -> tuple[Floats, float]:
    """What each hand in the seat's range expects of the pot, and what the whole range does."""
    reading = before.at(spot)
    rivals = [(reading.ranges[seat], reading.prospects[seat]) for seat in spot.rivals]
    shares = ranges.shares(reading.prospects[spot.seat], rivals, _chance(spot, spot.seat))
    return shares, float(shares @ reading.ranges[spot.seat].weights)


@lru_cache(maxsize=16)
def dealt(before: SampledReading, spot: Spot) -> SampledReading:
    """The reading with every range brought up to the cards of the spot's round."""
    game, rng, up_cards = spot.game, _chance(spot), spot.table.up_cards
    public = [*game.removed, *spot.board, *(card for up in up_cards.values() for card in up)]
    seen, deck = mask_of(public), ranges.unseen(public)
    boards = ranges.runouts(game, spot.board, deck, rng)
    # A last card that was turned up for all takes the place of everyone's own.
    size = sum(street.down + street.up for street in game.streets[: spot.round])
    size -= max(0, len(spot.board) - game.board_size)
    held, prospects = {}, {}
    for seat in sorted(spot.table.live):
        up = up_cards.get(seat, ())
        old = before.ranges.get(seat)
        if old is None:
            likelihood = before.likelihoods.get(seat, np.ones(LEVELS))
            old = ranges.starting_range(game, up, likelihood, seen, rng)
        if ranges.is_plain(game):
            new_up = up[sum(game.faces[: old.cards.shape[1]]) :]
            held[seat] = ranges.dealt_on(old, new_up, size, seen, deck, rng)
            prospects[seat] = ranges.prospects(game, held[seat], boards, deck, rng)
        else:
            held[seat] = _street_by_street(before, spot, seat, old, seen, rng)
            if spot.round > 1:
                prospects[seat] = ranges.prospects_by_street(
                    game, spot.round, held[seat], boards, seen, rng
                )
    return SampledReading(spot.round, before.likelihoods, held, prospects, before.players)


def _street_by_street(
    before: SampledReading, spot: Spot, seat: int, held: Range, seen: int, rng: np.random.Generator
) -> Range:
    game, up = spot.game, spot.table.up_cards.get(seat, ())
    if seat not in before.ranges:
        first_up = rows_of(up[: game.streets[0].up], len(held.cards))
        held = held._replace(cards=np.hstack([held.cards, first_up]))
    # A last card that was turned up for all takes the place of everyone's own.
    last = spot.round - (len(spot.board) > game.board_size)
    for number in range(before.round + 1, last + 1):
        if game.streets[number - 1].has_discards:
            turn = sum(street.has_discards for street in game.streets[: number - 1])
            count, player = spot.table.drawn[seat][turn], before.players.get(seat, STRANGER)
            held = draws.after_discards(game, number, held, count, spot.board, player, rng)
        held = draws.dealt_street(game, number, held, up[: game.held[number - 1][1]], seen, rng)
    return held


def _size(spot: Spot, acted: Acted) -> float:
    """What the seat did raise by; or, if it did not, what would have been usual."""
    if acted.do in RAISES:
        return spot.pot_fraction(acted.to)
    if largest := spot.setup.limits.largest:
        return min(1.0, largest[spot.round - 1] / max(1, spot.pot + spot.to_call))
    return WAGERS.assumed_size


def _chance(spot: Spot, seat: int = 0) -> np.random.Generator:
    up_cards = str(tuple(spot.table.up_cards.items()))
    return np.random.default_rng(derive(spot.pot, str(spot.board), up_cards, seat))
