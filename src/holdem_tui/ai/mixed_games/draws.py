"""Following a range from street to street, and what the size of a draw gives away."""

from collections.abc import Sequence

import numpy as np

from holdem_tui.ai.mixed_games.biases import STRANGER, Biases
from holdem_tui.ai.mixed_games.parameters import DRAWS
from holdem_tui.ai.mixed_games.ranges import HANDS, Range, drawn
from holdem_tui.poker.cards import Card
from holdem_tui.poker.discards import choices
from holdem_tui.poker.games import Game
from holdem_tui.poker.holdings import GAP, filled, known_masks, mask_of
from holdem_tui.poker.runouts import with_gaps

_SIZE = 2 * HANDS
# Keeps a worth's odds finite.
_NEVER = 1e-3


def after_discards(
    game: Game,
    number: int,
    held: Range,
    count: int | None,
    board: Sequence[Card],
    player: Biases,
    rng: np.random.Generator,
) -> Range:
    """With a gap for each of the `count` cards given up in round `number`; None if not yet told."""
    seen = np.array([board[: game.shared_in(number - 1)]], np.intp)
    book = choices(game, number, held.cards, seen, rng)
    worths, weights = book.worths, held.weights
    if count is not None:
        # Only the best way to take each number of cards is a choice that anyone would make.
        best = np.array([worths[book.counts == n].max(axis=0) for n in np.unique(book.counts)])
        best = np.log((best + _NEVER) / (1 - best + _NEVER))
        odds = np.exp((best - best.max(axis=0)) / DRAWS.blur)
        snow, most = DRAWS.snow
        snow *= min(most, max(1, player.bluffs * player.plays / STRANGER.plays))
        weights = weights * (odds[count - book.counts[0]] / odds.sum(axis=0) + snow)
        worths = np.where(book.counts[:, None] == count, worths, -1)
    return Range(book.made(worths.argmax(axis=0)), held.hidden, weights)


def dealt_street(
    game: Game, number: int, held: Range, up: Sequence[Card], seen: int, rng: np.random.Generator
) -> Range:
    """With round `number`'s cards. `up` is all that the seat has shown by then."""
    cards, weights = with_gaps(game, number, held.cards), held.weights * (held.hidden & seen == 0)
    if new := game.streets[number - 1].up:
        cards[:, -new:] = up[-new:]
    if len(cards) > _SIZE or (cards == GAP).any():
        chosen = drawn(weights + 1e-15, (np.arange(_SIZE) + rng.random()) / _SIZE)
        cards, _ = filled(cards[chosen], held.hidden[chosen] | seen, rng, mask_of(game.removed))
        weights = np.ones(_SIZE)
    return Range(cards, known_masks(cards) & ~mask_of(up), weights / (weights.sum() or 1) + 1e-12)
