"""The book discard: what each choice of cards to keep is worth, knowing nothing of the others.

A finished hand's *standing* is how often it beats the kind of hand that reaches a showdown, and a
choice is worth the standing that it can expect. That is counted for a plain draw game, looked up
for the board where two cards are kept, and otherwise sampled.
"""

from functools import cache, lru_cache
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holdem_tui.poker.cards import DECK, Card
from holdem_tui.poker.equity import Floats, random_draws
from holdem_tui.poker.games import Game
from holdem_tui.poker.holdings import CHOOSE, GAP, every_holding, filled, index_of, mask_of
from holdem_tui.poker.rankings.batch import CARD_MASKS, masks
from holdem_tui.poker.rankings.lookup import Ints

# A showdown hand is like the best of this many random ones, times this for each whole draw, up to
# this. So one draw makes a jack low a fair hand, and three draws a nine.
_BEST_OF, _PER_DRAW, _MOST = 4, 2.7, 60
# Some showdowns are against a hand that missed: this many, with this part of that number.
_MISSED = 0.25, 0.15
_STANDING_HANDS = 60_000
# Where choices are sampled: the hands that are ranked for each hand, in a runout and for a person's
# odds; or else for all the hands of a call. And the least and the most for one choice.
HASTY, CAREFUL, _IN_ALL = 15, 90, 200_000
_SAMPLES = 2, 400
# Runouts for the worth of two cards: with no board yet, and with one.
_RUNOUTS = 1500, 96
_LARGEST_COUNTED = 5
# Where the sets of each size begin, in a table of those of all sizes.
_STARTS = np.cumsum([0, *(comb(len(DECK), size) for size in range(_LARGEST_COUNTED))])
_CHOOSE_BY_PLACE = CHOOSE.T.astype(np.float32)


class Choices(NamedTuple):
    # A row for each hand: its down cards, rising, and then its up cards.
    hands: Ints
    # A row for each choice, the fewest discards first: whether each place is kept.
    keeps: Ints
    # By choice and hand, from 0 to 1.
    worths: Floats

    @property
    def counts(self) -> Ints:
        """How many cards each choice gives up."""
        counts: Ints = (self.keeps == 0).sum(axis=1)
        return counts

    def made(self, chosen: Ints) -> Ints:
        """The hands with a `GAP` for each card that is given up."""
        return np.where(self.keeps.take(chosen, axis=0), self.hands, GAP)


def choices(
    game: Game,
    number: int,
    hands: Ints,
    boards: Ints,
    rng: np.random.Generator,
    effort: int = 0,
) -> Choices:
    """For the discards that open round `number`. `boards` has one row, or one for each hand."""
    street, (down, up) = game.streets[number - 1], game.held[number - 2]
    hands = np.hstack([np.sort(hands[:, :down]), hands[:, down:]]).astype(np.intp)
    keeps = _keeps(down, up, street.discard, street.discard or street.draw)
    if is_counted(game):
        worths = _counted(game, number, hands, keeps)
    elif _keeps_two(game, number) and (boards == boards[0]).all():
        table = _two_cards(game, tuple(boards[0].tolist()))
        worths = np.array([table.take(index_of(hands[:, keep])) for keep in keeps])
    else:
        samples = int(np.clip((effort or _IN_ALL // len(hands)) // len(keeps), *_SAMPLES))
        worths = _sampled(game, number, hands, keeps, boards, samples, rng)
    return Choices(hands, keeps, worths)


def choices_sampled(game: Game) -> int:
    """The most choices that must be sampled for one discard, which is what makes a game slow."""
    streets = zip(game.streets[1:], game.held, strict=False)
    each = [len(_keeps(*held, s.discard, s.discard or s.draw)) for s, held in streets]
    return 0 if is_counted(game) else max(each, default=0)


@cache
def _keeps(down: int, up: int, fewest: int, most: int) -> Ints:
    ways = [way for count in range(fewest, most + 1) for way in combinations(range(down), count)]
    return np.array([[place not in way for place in range(down + up)] for way in ways])


def _standing(game: Game, hands: Ints, boards: Ints) -> Floats:
    by_half = [
        standings.take(values.searchsorted(half.values(hands, boards), "right"))
        for half, (values, standings) in zip(game.halves, _standings(game), strict=True)
    ]
    return sum(by_half[1:], by_half[0]) / len(by_half)


@lru_cache(32)
def _standings(game: Game) -> list[tuple[Ints, Floats]]:
    """For each half: rising values, and the standing below the first and from each of them."""
    size, deck, rng = len(game.faces), np.array(game.deck), np.random.default_rng(0)
    cards = deck.take(random_draws(len(deck), size + game.board_size, _STANDING_HANDS, rng)).T
    draws = sum(street.draw for street in game.streets) / size
    best_of, (missed, part) = min(_MOST, _BEST_OF * _PER_DRAW**draws), _MISSED
    scales = []
    for half in game.halves:
        values, counts = np.unique(
            half.values(cards[:, :size], cards[:, size:]), return_counts=True
        )
        beats = (counts.cumsum() - counts / 2) / _STANDING_HANDS * (values > 0)
        standings = (1 - missed) * beats**best_of + missed * beats ** max(1, part * best_of)
        scales.append((values, np.append(0, standings)))
    return scales


@lru_cache(32)
def is_counted(game: Game) -> bool:
    """Whether it is a plain draw game, with few enough hands and no favoured suit."""
    first, *later = game.streets
    return (
        bool(later)
        and all(street[1:] == (0, 0, 0, 0, street.draw) for street in later)
        and not (first.up or first.board or game.removed)
        and first.down <= _LARGEST_COUNTED
        and not any(half.down for half in game.halves)
    )


def _counted(game: Game, number: int, hands: Ints, keeps: Ints) -> Floats:
    """The first choice stands pat, and is taken to stand pat to the end."""
    size, count = hands.shape[1], len(keeps)
    places, starts = _index_terms(size, game.streets[number - 1].draw)
    terms = _CHOOSE_BY_PLACE[: size - 1].take(hands.T, axis=1).reshape(-1, len(hands))
    worths = np.empty((count, len(hands)))
    worths[0] = _standing(game, hands, hands[0, :0])
    worths[1:] = _tables(game)[number].take((places @ terms + starts).astype(np.intp))
    return worths


@cache
def _index_terms(size: int, most: int) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """A kept card adds to its set's index by its place among those kept, so one product finds all.

    For each draw: which terms it takes, and where the sets of its size begin in a table.
    """
    draws = _keeps(size, 0, 1, most)
    places = draws[:, None] & (draws.cumsum(axis=1)[:, None] == np.arange(1, size)[:, None])
    starts = _STARTS[draws.sum(axis=1), None]
    return places.reshape(len(draws), -1).astype(np.float32), starts.astype(np.float32)


@lru_cache(8)
def _tables(game: Game) -> dict[int, Floats]:
    """By round: the worth of drawing to each set of cards, choosing best at every later draw."""
    size, tables = game.most_cards, {}
    hands, kinds = _completions(size - 1)
    whole = pat = _standing(game, hands, hands[0, :0])
    smaller = {kept: _less_one(every_holding(kept)) for kept in range(1, size)}
    smaller[size] = _less_one(hands if len(game.streets) > 2 else hands[:0])
    for number in range(len(game.streets), 1, -1):
        by_size = [whole.reshape(-1, len(DECK) - size + 1).mean(axis=1)[kinds]]
        # To draw one card more is worth the average over what that card may be.
        for kept in range(size - 1, 0, -1):
            sums = np.bincount(smaller[kept].ravel(), np.tile(by_size[0], kept))
            by_size.insert(0, sums / (len(DECK) - kept + 1))
        tables[number] = np.concatenate(by_size)
        if number > 2:
            fewest = size - game.streets[number - 1].draw
            whole = by_size[fewest]
            for kept, own in enumerate([*by_size[fewest + 1 :], pat], fewest + 1):
                whole = np.maximum(own, whole.take(smaller[kept]).max(axis=0))
    return tables


def _less_one(sets: Ints) -> Ints:
    """For each place in rising sets, the index of what is left without it."""
    terms = CHOOSE.T.astype(np.int32)
    indexes = np.zeros(sets.T.shape, np.int32)
    for place, cards in enumerate(np.ascontiguousarray(sets.T)):
        indexes[:place] += terms[place - 1].take(cards)
        indexes[place + 1 :] += terms[place].take(cards)
    return indexes


@cache
def _completions(size: int) -> tuple[Ints, Ints]:
    """One set of each kind, suits aside, with every further card in turn; and each set's kind."""
    sets = every_holding(size)
    keys = np.sort(masks(sets)[:, None].view(np.uint16)).view(np.int64).ravel()
    _, first, kinds = np.unique(keys, return_index=True, return_inverse=True)
    rows, cards = np.nonzero(masks(sets[first])[:, None] & CARD_MASKS == 0)
    return np.sort(np.column_stack([sets[first][rows], cards.astype(np.uint8)])), kinds


def _keeps_two(game: Game, number: int) -> bool:
    """Whether these are the last discards, and leave two cards with only the board to come."""
    street, *later = game.streets[number - 1 :]
    is_last = not any(s.down or s.up or s.has_discards for s in later)
    return is_last and not (street.draw or street.down) and game.faces == (False, False)


@lru_cache(32)
def _two_cards(game: Game, board: tuple[Card, ...]) -> Floats:
    """Every holding meets the same runouts, which use the deck evenly."""
    rng, count = np.random.default_rng(board), _RUNOUTS[bool(board)]
    deck, missing = np.setdiff1d(game.deck, board), game.board_size - len(board)
    each = len(deck) // max(missing, 1)
    decks = rng.permuted(np.tile(deck, (-(-count // each), 1)), axis=1)
    rest = decks[:, : each * missing].reshape(len(decks) * each, missing)
    boards = np.hstack([np.tile(np.array(board, np.intp), (len(rest), 1)), rest])
    holdings = every_holding(2).astype(np.intp)
    is_possible = masks(holdings) & masks(rest)[:, None] == 0
    standings = _standing(game, holdings[None], boards[:, None])
    worths: Floats = (standings * is_possible).sum(axis=0) / is_possible.sum(axis=0).clip(1)
    return worths


def _sampled(
    game: Game,
    number: int,
    hands: Ints,
    keeps: Ints,
    boards: Ints,
    samples: int,
    rng: np.random.Generator,
) -> Floats:
    """Every choice meets the same cards. Later draws are left out."""
    size, shared = len(game.faces), game.board_size - boards.shape[1]
    own = max(0, size - int(keeps[-1].sum()))
    boards = np.broadcast_to(boards, (len(hands), boards.shape[1])).repeat(samples, axis=0)
    hands, removed = hands.repeat(samples, axis=0), mask_of(game.removed)
    out = masks(hands) | masks(boards) | removed
    new, _ = filled(np.full((len(hands), own + shared), GAP), out, rng, removed)
    whole = np.array([np.hstack([hands[:, keep], new[:, :own]])[:, :size] for keep in keeps])
    standings = _standing(game, whole, np.hstack([boards, new[:, own:]]))
    worths: Floats = standings.reshape(len(keeps), -1, samples).mean(axis=2)
    return worths
