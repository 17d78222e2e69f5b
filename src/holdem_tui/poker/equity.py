"""What share of the pot each hand can expect: exact where that is quick, else sampled."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise, zip_longest
from math import comb, sqrt
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from holdem_tui.chance import derive
from holdem_tui.errors import bad_cards, bad_range
from holdem_tui.poker.cards import DECK, Card, check_distinct
from holdem_tui.poker.rankings import Ranking
from holdem_tui.poker.rankings.batch import HOLDINGS
from holdem_tui.poker.rankings.lookup import Ints

Floats = NDArray[np.float64]
Share = TypeVar("Share", float, Floats)

Z_95 = 1.96
BATCH = 10_000  # Deals at a time: few enough that every array stays in the processor's cache.
# Ranges that overlap are dealt again when they clash: up to this many tries for each trial.
_TRIES_A_TRIAL = 50
_FEWEST_DEALS = 100


@dataclass(frozen=True, slots=True)
class Odds:
    """One hand's prospects, each from 0 to 1."""

    share: float
    error: float
    """Half the width of the 95% interval for `share`; 0 when every deal was counted."""
    scoops: float
    """How often it takes the whole pot alone."""
    splits: float
    """How often it takes only a part."""
    halves: tuple[float, ...]
    """Its share of each half, counting a half that nobody qualifies for as lost."""


@dataclass(frozen=True, slots=True)
class Equity:
    hands: tuple[Odds, ...]
    deals: int
    is_exact: bool


def equity(
    halves: Sequence[Ranking],
    holes: Sequence[Sequence[Card | None]],
    board: Sequence[Card] = (),
    *,
    hole_size: int = 2,
    board_size: int = 5,
    dead: Sequence[Card] = (),
    ranges: Mapping[int, Floats] | None = None,
    trials: int = 10_000,
    exact_up_to: int = 0,
    seed: int = 0,
) -> Equity:
    """Deal out every hand to `hole_size` cards and the board to `board_size`, and show down.

    `None` holds the place of an unknown card that was dealt before known ones.
    Every deal is counted if there are at most `trials` or `exact_up_to` of them. In a game with
    no board, a deck that cannot give everyone a last card turns one up for all. `ranges` has
    weights for `HOLDINGS`, by the index of an empty hole, and is always sampled.
    """
    deck = _unseen([card for cards in (*holes, board, dead) for card in cards if card is not None])
    held = [len(hole) - hole.count(None) for hole in holes]
    is_short = hole_size * len(holes) - sum(held) > len(deck)
    if not board_size and (board or is_short) and max(map(len, holes)) < hole_size:
        hole_size, board_size = hole_size - 1, 1
    missing = [hole_size - count for count in held] + [board_size - len(board)]
    if sum(missing) > len(deck):
        raise bad_cards(
            f"Dealing these hands out takes {sum(missing)} more cards, and {len(deck)} are left."
        )
    # Cards that come together can be counted as a set, unless it matters which one is down.
    groups = [1] * sum(missing) if any(half.down for half in halves) else missing
    is_exact = not ranges and _count(len(deck), groups) <= max(trials, exact_up_to)
    rng = np.random.default_rng(derive(seed, "equity"))
    if is_exact:
        draws = _every_draw(len(deck), groups)
    elif ranges:
        draws = _range_draws(deck, missing, ranges, trials, rng)
    else:
        sizes = (min(BATCH, trials - done) for done in range(0, trials, BATCH))
        draws = (random_draws(len(deck), sum(missing), size, rng) for size in sizes)

    def dealt(drawn: Ints) -> tuple[list[Ints], Ints]:
        cards = deck.take(drawn)
        parts = [cards[start:end] for start, end in pairwise([0, *accumulate(missing)])]
        *hands, boards = map(completed, (*holes, board), parts)
        return hands, boards

    return tallied(halves, map(dealt, draws), is_exact=is_exact)


def tallied(
    halves: Sequence[Ranking], batches: Iterable[tuple[list[Ints], Ints]], *, is_exact: bool
) -> Equity:
    """From batches of finished deals: each player's hands, and the boards."""
    deals, totals = 0, np.zeros(0)
    for hands, boards in batches:
        by_half = [half_shares(_values(half, hands, boards)) for half in halves]
        shares = pot_shares(by_half)
        totals = totals if deals else np.zeros((4 + len(halves), len(hands)))
        deals += shares.shape[1]
        totals[0] += shares.sum(axis=1)
        totals[1] += np.einsum("ij,ij->i", shares, shares)
        totals[2] += [np.count_nonzero(row) for row in shares == 1]
        totals[3] += [np.count_nonzero(row) for row in shares > 0]
        totals[4:] += [half.sum(axis=1) for half in by_half]
    odds = []
    for share, square, scoops, paid, *by_halves in (totals.T / deals).tolist():
        error = 0.0 if is_exact else Z_95 * sqrt(max(0.0, square - share**2) / deals)
        odds.append(Odds(share, error, scoops, paid - scoops, tuple(by_halves)))
    return Equity(tuple(odds), deals, is_exact)


def half_shares(values: Ints) -> Floats:
    """Each player's share of a half. Players lie along the first axis; a value of 0 never wins."""
    wins: Floats = (values == np.maximum(values.max(axis=0), 1)).astype(np.float64)
    wins /= np.maximum(wins.sum(axis=0), 1)
    return wins


def pot_shares(by_half: Sequence[Floats]) -> Floats:
    """Each player's share of the pot, which is split among the halves that somebody wins."""
    if len(by_half) == 1:
        return by_half[0]
    shares: Floats = np.sum(by_half, axis=0) / sum(half.any(axis=0) for half in by_half)
    return shares


def heads_up_strength(share: Share, rivals: int) -> Share:
    """A share of a pot among many, as the share that the hand would have against one of them."""
    return share * rivals / (1 + share * (rivals - 1))


def random_draws(cards: int, count: int, deals: int, rng: np.random.Generator) -> Ints:
    """For each deal (a column), `count` different positions in a deck of `cards`."""
    bits = rng.bit_generator.random_raw((count * deals + 1) // 2).view(np.uint32)
    # Scaling 26 random bits in place is three times as quick as `rng.integers`.
    picks = bits[: count * deals].reshape(count, deals)
    picks >>= 6
    picks *= np.arange(cards, cards - count, -1, dtype=np.uint32)[:, None]
    picks >>= 26
    return _without_repeats(picks)


def _range_draws(
    deck: Ints,
    missing: Sequence[int],
    ranges: Mapping[int, Floats],
    trials: int,
    rng: np.random.Generator,
) -> Iterator[Ints]:
    """Like `random_draws`. A clash deals every range again, or the first would be favoured."""
    is_ranged = np.repeat([index in ranges for index in range(len(missing))], missing)
    is_open = np.isin(HOLDINGS, deck).all(axis=1)
    positions = np.searchsorted(deck, HOLDINGS[is_open])
    chances = [ranges[index][is_open] / ranges[index][is_open].sum() for index in sorted(ranges)]
    left = trials
    for _ in range(0, trials * _TRIES_A_TRIAL, BATCH):
        held = np.vstack([rng.choice(positions, BATCH, p=chance).T for chance in chances])
        held = held[:, np.diff(np.sort(held, axis=0), axis=0).all(axis=0)][:, :left]
        if not (count := held.shape[1]):
            continue
        rest = random_draws(len(deck) - len(held), sum(missing) - len(held), count, rng)
        for taken in np.sort(held, axis=0):
            rest += rest >= taken
        drawn = np.empty((sum(missing), count), np.intp)
        drawn[is_ranged], drawn[~is_ranged] = held, rest
        yield drawn
        if not (left := left - count):
            return
    if trials - left < _FEWEST_DEALS:
        raise bad_range("These ranges need the same cards too often to be dealt together.")


def _without_repeats(picks: Ints) -> Ints:
    """Turn positions among the cards still left at each pick into positions in the whole deck."""
    picks = picks.astype(np.uint8)
    for index in reversed(range(len(picks) - 1)):
        later = picks[index + 1 :]
        later += (later >= picks[index]).view(np.uint8)
    return picks


def _unseen(seen: list[Card]) -> Ints:
    check_distinct(seen)
    return np.array([card for card in DECK if card not in seen], np.intp)


def _count(cards: int, groups: Sequence[int]) -> int:
    deals = 1
    for size in groups:
        deals *= comb(cards, size)
        cards -= size
    return deals


def _every_draw(cards: int, groups: Sequence[int]) -> Iterator[Ints]:
    choices = []
    for size in groups:
        choices.append(_rising_picks(cards, size))
        cards -= size
    shape = [choice.shape[1] for choice in choices] or [1]
    deals = int(np.prod(shape))
    for start in range(0, deals, BATCH):
        indexes = np.unravel_index(np.arange(start, min(deals, start + BATCH)), shape)
        picks = [choice.take(at, axis=1) for choice, at in zip(choices, indexes, strict=False)]
        yield _without_repeats(np.concatenate(picks or [np.zeros((0, 1), np.uint8)]))


def _rising_picks(cards: int, size: int) -> Ints:
    """Every set of `size` cards, a column each, as picks made from the lowest card up."""
    picks = np.zeros((1, 1), np.uint8)
    for _ in range(size):
        blocks = [(picks[:, picks[-1] <= pick], np.uint8(pick)) for pick in range(cards - size + 1)]
        picks = np.hstack(
            [np.pad(block, ((0, 1), (0, 0)), constant_values=pick) for block, pick in blocks]
        )
    return picks[1:]


def completed(known: Sequence[Card | None], drawn: Ints) -> Ints:
    """The known cards with the drawn ones in the gaps, a row a deal; one row if there are none."""
    if not len(drawn):
        return np.array([known], np.intp)
    if not known:
        return drawn.T
    cards = np.empty((len(known) - known.count(None) + len(drawn), drawn.shape[1]), np.intp)
    unused = iter(drawn)
    for row, card in zip_longest(cards, known):
        row[:] = next(unused) if card is None else card
    return cards.T


def _values(half: Ranking, hands: list[Ints], boards: Ints) -> Ints:
    values = np.empty((len(hands), max(map(len, (*hands, boards)))), np.int32)
    for row, hand in zip(values, hands, strict=True):
        row[:] = half.values(hand, boards)
    return values
