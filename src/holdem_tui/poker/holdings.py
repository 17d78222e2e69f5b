"""Sets of cards in arrays: every one of a size, each one's place among them, and dealing more."""

from collections.abc import Sequence
from functools import cache
from math import comb

import numpy as np

from holdem_tui.poker.cards import DECK, Card
from holdem_tui.poker.rankings.batch import CARD_MASKS
from holdem_tui.poker.rankings.lookup import RANK_SETS, Ints

# In an array of cards, one that has yet to be dealt.
GAP = -1
# By card and by its place in a rising set: what it adds to the set's index.
CHOOSE = np.array([[comb(card, size) for size in range(1, 8)] for card in DECK])
_MASKS: list[int] = CARD_MASKS.tolist()
_MASKS_OR_GAP = np.append(CARD_MASKS, 0)
_WHOLE_DECK = int(CARD_MASKS.sum())


@cache
def every_holding(size: int) -> Ints:
    """Every set of this many cards, a rising row each, in the order of `index_of`."""
    if not size:
        return np.zeros((1, 0), np.uint8)
    smaller = every_holding(size - 1)
    blocks = [(smaller[: comb(top, size - 1)], top) for top in DECK]
    return np.vstack([np.pad(sets, ((0, 0), (0, 1)), constant_values=top) for sets, top in blocks])


def index_of(holdings: Ints) -> Ints:
    index: Ints = CHOOSE[np.sort(holdings), np.arange(holdings.shape[-1])].sum(axis=-1)
    return index


def rows_of(cards: Sequence[Card | None], count: int) -> Ints:
    """The same cards `count` times, with a `GAP` for each None."""
    return np.array([[GAP if card is None else card for card in cards]], np.intp).repeat(count, 0)


def known_masks(cards: Ints) -> Ints:
    """`masks`, for rows that may have gaps."""
    joined: Ints = np.bitwise_or.reduce(_MASKS_OR_GAP.take(cards.T))
    return joined


def mask_of(cards: Sequence[Card]) -> int:
    return sum(map(_MASKS.__getitem__, set(cards)))


def filled(
    cards: Ints, out: Ints, rng: np.random.Generator, in_play: Ints | int = 0
) -> tuple[Ints, Ints]:
    """Each row with its gaps dealt from the cards that `out` does not mask; and what is then out.

    Where too few are left, all come back but the row's own and those `in_play`.
    """
    own, gaps = known_masks(cards), (cards == GAP).T
    is_short = np.bitwise_count(out | own) + gaps.sum(axis=0) > len(DECK)
    out, columns = own | np.where(is_short, in_play, out), cards.T.copy()
    for column, is_gap in zip(columns, gaps, strict=True):
        if is_gap.any():
            rows = slice(None) if is_gap.all() else np.flatnonzero(is_gap)
            column[rows] = new = _one_of(_WHOLE_DECK & ~out[rows], rng)
            out[rows] |= CARD_MASKS.take(new)
    return columns.T, out


def _one_of(free: Ints, rng: np.random.Generator) -> Ints:
    """A card at random from each mask. Halving the mask twice finds its suit."""
    place = (rng.random(len(free)) * np.bitwise_count(free)).astype(np.intp)
    shift = np.zeros_like(place)
    for bits in (32, 16):
        below = np.bitwise_count(free >> shift & (1 << bits) - 1)
        is_above = place >= below
        place -= below * is_above
        shift += bits * is_above
    cards: Ints = _ranks_in_sets()[free >> shift & 0x1FFF, place] << 2 | shift >> 4
    return cards


@cache
def _ranks_in_sets() -> Ints:
    """For each rank set, its ranks first, from the lowest."""
    lacks = ~RANK_SETS[:, None] >> np.arange(13) & 1
    return lacks.argsort(axis=1, kind="stable").astype(np.uint8)
