"""What a starting hand is worth.

Its *level*, from 0 to 255, is its share of the pot against two opponents who play their best 40% of
hands. Where a game's starting hands can be listed, `ai/rate_starting_hands.py` stores every level.
Any other game has a *pool*, a sample with levels, and a hand in play is rated as it comes. Our
games' pools are stored too, and a house's is made on first use, more roughly.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from holdem_tui import paths
from holdem_tui.poker.cards import DECK, Card
from holdem_tui.poker.discards import choices, is_counted
from holdem_tui.poker.equity import BATCH, Floats, half_shares, pot_shares, random_draws
from holdem_tui.poker.games import GAMES, Game
from holdem_tui.poker.holdings import GAP, every_holding, filled, index_of, mask_of, rows_of
from holdem_tui.poker.rankings.batch import masks
from holdem_tui.poker.rankings.lookup import Ints
from holdem_tui.poker.runouts import dealt_out, played_out

STORED = paths.SHIPPED_AI / "tables" / "starting-hands.npz"
LEVELS = 256
RIVALS_PLAY = 0.4
ROUGH_DEALS = 1_500
# Hands, and the deals that rate each: for a house's pool, for the rivals that rate it, and for the
# hands that lie under one set of up cards.
_OWN_POOL, _RIVALS_POOL, _UNDER_POOL = (800, 250), (300, 40), (200, 80)
_DEALS_IN_PLAY = 1_000


class Deals(NamedTuple):
    """Three-handed deals that lack only our starting cards."""

    later: Ints
    boards: Ints
    # The rivals' values, by half, rival and deal.
    rivals: Ints
    # Masks of the cards that come to us, and of those that the rivals hold.
    ours: Ints
    theirs: Ints


class Rated(NamedTuple):
    """A row of cards for each hand, and its level. One that cannot be held has level 0."""

    hands: Ints
    levels: Ints


def is_listed(game: Game) -> bool:
    """Whether its starting hands are few and plain enough to rate them all."""
    first = game.streets[0]
    is_plain = not (game.has_discards or game.removed or first.board)
    return is_plain and first.up <= 1 and first.down + 2 * first.up <= 4


@lru_cache(64)
def _stored(game: Game) -> Ints | None:
    """What is stored for one of our games serves any other with the same cards."""
    twin = next((name for name, ours in GAMES.items() if ours.cards == game.cards), None)
    with np.load(STORED, allow_pickle=False) as stored:
        return np.asarray(stored[twin]) if twin in stored else None


def _table(game: Game) -> Ints | None:
    """A row for each up card (one row if there is none), and a column for each holding."""
    return _stored(game) if is_listed(game) else None


@lru_cache(256)
def starting_hands(game: Game, up: tuple[Card, ...] = ()) -> Rated:
    """The down cards that may go with these up cards: all of them, or a sample."""
    down = game.streets[0].down
    if (table := _table(game)) is not None:
        return Rated(every_holding(down), table[up[0] if up else 0])
    if not up:
        return _pool(game)
    rng, (count, deals) = np.random.default_rng(up), _UNDER_POOL
    hands, _ = filled(rows_of([*[None] * down, *up], count), np.array(mask_of(game.removed)), rng)
    return Rated(hands[:, :down], _levels(game, hands, _rivals(game, (), deals)))


def _look_up(game: Game, table: Ints, hands: Ints) -> Ints:
    down = game.streets[0].down
    found: Ints = table[hands[..., down] if game.streets[0].up else 0, index_of(hands[..., :down])]
    return found


@lru_cache(64)
def level_of(game: Game, cards: tuple[Card, ...], board: tuple[Card, ...] = ()) -> int:
    if (table := _table(game)) is not None:
        return int(_look_up(game, table, np.array(cards)))
    if is_counted(game):
        # The book already knows how good it is, so it takes the level of its like in the pool.
        return round(float(np.interp(_book_worths(game, np.array([cards]))[0], *_by_worth(game))))
    return int(_levels(game, np.array([cards]), _rivals(game, board, _DEALS_IN_PLAY))[0])


def _book_worths(game: Game, hands: Ints) -> Floats:
    best: Floats = choices(game, 2, hands, hands[:1, :0], np.random.default_rng(0)).worths.max(0)
    return best


@lru_cache(16)
def _by_worth(game: Game) -> tuple[Floats, Ints]:
    pool = _pool(game)
    return np.sort(_book_worths(game, pool.hands)), np.sort(pool.levels)


@lru_cache(512)
def spread(game: Game, up: tuple[Card, ...] = ()) -> Floats:
    """The share of hands at each level: of those with these up cards, or of all."""
    table = _table(game)
    return _spread(starting_hands(game, up).levels if up or table is None else table)


def _spread(table: Ints) -> Floats:
    counts: Floats = np.bincount(table.ravel(), minlength=LEVELS).astype(float)
    counts[0] = 0
    return counts / float(counts.sum())


def beaten_by(shares: Floats) -> Floats:
    """For each level, the part of a spread that is better, counting half of what is equal."""
    better: Floats = 1 - shares.cumsum() + shares / 2
    return better


def live_level(
    game: Game, cards: tuple[Card, ...], dead: Sequence[Card], board: tuple[Card, ...] = ()
) -> int:
    """The level, moved by what the cards that are out do to the hand's chances of improving."""
    if _table(game) is None:
        rivals = _rivals(game, board, _DEALS_IN_PLAY)
        return int(_levels(game, np.array([cards]), rivals, mask_of(dead))[0])
    deals, hand = _stock_deals(game), np.array(cards)
    possible = np.flatnonzero(deals.ours & masks(hand) == 0)
    shares = _shares(game, hand, deals, possible)
    is_live = deals.ours[possible] & masks(np.array(dead)) == 0
    change = (LEVELS - 1) * (shares[is_live].mean() - shares.mean())
    return min(LEVELS - 1, max(1, round(level_of(game, cards) + change)))


@cache
def _stock_deals(game: Game) -> Deals:
    return _deals(game, _table(game), 2_000)


def _deals(game: Game, table: Ints | None, count: int) -> Deals:
    """Rivals start with good hands by `table`, or with any if there is none yet."""
    rng = np.random.default_rng(count)
    size, first = len(game.faces), game.streets[0].down + game.streets[0].up
    tries = count if table is None else int(count / RIVALS_PLAY**2)
    cards = random_draws(len(DECK), 3 * size - first + game.board_size, tries, rng).T
    if table is not None:
        is_played = beaten_by(_spread(table)) < RIVALS_PLAY
        for start in (0, size):
            cards = cards[is_played[_look_up(game, table, cards[:, start : start + first])]]
    one, other, later, boards = np.split(cards, [size, 2 * size, 3 * size - first], axis=1)
    rivals = np.array([half.values(np.stack([one, other]), boards) for half in game.halves])
    return Deals(later, boards, rivals, masks(later) | masks(boards), masks(one) | masks(other))


def _shares(game: Game, hand: Ints, deals: Deals, chosen: Ints) -> Floats:
    if deals.later.size:
        hand = np.hstack([np.tile(hand, (len(chosen), 1)), deals.later[chosen]])
    boards = deals.boards[chosen]
    shares: Floats = pot_shares(
        [
            half_shares(np.vstack([half.values(hand, boards), rivals.take(chosen, axis=1)]))
            for half, rivals in zip(game.halves, deals.rivals, strict=True)
        ]
    )[0]
    return shares


def rate(game: Game, count: int) -> Ints:
    """Work out a game's table from this many deals, after a rough pass to find the good hands."""
    street = game.streets[0]
    down = every_holding(street.down)
    hands = down
    if street.up:
        up = np.repeat(np.arange(len(DECK), dtype=np.uint8), len(down))
        hands = np.column_stack([np.tile(down, (len(DECK), 1)), up])
    is_hand = np.bitwise_count(masks(hands)) == hands.shape[1]
    examples, kinds = _kinds(game, hands[is_hand])
    table = None
    for size in (ROUGH_DEALS, count):
        deals = _deals(game, table, size)
        taken = deals.ours | deals.theirs
        shares = [
            _shares(game, hand, deals, np.flatnonzero(taken & masks(hand) == 0)).mean()
            for hand in examples
        ]
        flat = np.zeros(len(hands), np.uint8)
        flat[is_hand] = np.maximum(1, np.rint(np.array(shares) * (LEVELS - 1)))[kinds]
        table = flat.reshape(-1, len(down))
    assert table is not None
    return table


def _kinds(game: Game, hands: Ints) -> tuple[Ints, Ints]:
    """One example of each set of hands that differ only in ways that do not count; and each
    hand's set. Only the spade cares about a suit's name, or about which card is up."""
    suits = masks(hands)[:, None].view(np.uint16).copy()
    if (spade := game.halves[-1]).name == "spade":
        suits[:, :3].sort()
        keys = np.column_stack([suits, spade.values(hands, hands[0, :0])])
    else:
        keys = np.sort(suits)
    _, first, kinds = np.unique(keys, axis=0, return_index=True, return_inverse=True)
    return hands[first], kinds.ravel()


class _Rivals(NamedTuple):
    """Deals in which two rivals have played to the end."""

    boards: Ints
    # By half, rival and deal.
    values: Ints


@lru_cache(16)
def _pool(game: Game) -> Rated:
    stored = _stored(game)
    return rate_pool(game, *_OWN_POOL) if stored is None else Rated(stored[:, :-1], stored[:, -1])


def rate_pool(game: Game, count: int, deals: int, *, is_rough: bool = False) -> Rated:
    """Sample this many hands, and rate them against the best of a rough pool."""
    rng, gaps = np.random.default_rng(count), np.full((count, sum(game.held[0])), GAP)
    hands, _ = filled(gaps, np.array(mask_of(game.removed)), rng)
    if game.streets[0].down == 2 and not (game.streets[0].up or is_rough):
        hands = every_holding(2).astype(np.intp)
        hands = hands[hands[:, 0] >= len(game.removed)]
    rivals = hands if is_rough else _best_of(rate_pool(game, *_RIVALS_POOL, is_rough=True))
    return Rated(hands, _levels(game, hands, _met(game, rivals, (), deals)))


def _best_of(pool: Rated) -> Ints:
    return pool.hands[beaten_by(_spread(pool.levels))[pool.levels] < RIVALS_PLAY]


@lru_cache(32)
def _rivals(game: Game, board: tuple[Card, ...], count: int) -> _Rivals:
    return _met(game, _best_of(_pool(game)), board, count)


def _met(game: Game, hands: Ints, board: tuple[Card, ...], count: int) -> _Rivals:
    rng = np.random.default_rng(count)
    hands = hands[masks(hands) & mask_of(board) == 0].astype(np.intp)
    two = hands[rng.integers(len(hands), size=(2, 10 * count))]
    two = two[:, masks(two[0]) & masks(two[1]) == 0][:, :count]
    finished, boards = dealt_out(game, [(1, rows) for rows in two], board, (), rng)
    return _Rivals(boards, np.array([h.values(np.array(finished), boards) for h in game.halves]))


def _levels(game: Game, hands: Ints, rivals: _Rivals, dead: int = 0) -> Ints:
    """A hand meets every deal whose board leaves room for it."""
    rng, shares = np.random.default_rng(0), []
    for part in np.array_split(hands, -(-len(hands) * len(rivals.boards) // BATCH)):
        rows, deals = np.nonzero(masks(part)[:, None] & masks(rivals.boards) == 0)
        boards = rivals.boards[deals]
        ours, _ = played_out(game, 1, part[rows], boards, np.array(dead), rng)
        by_half = [
            half_shares(np.vstack([half.values(ours, boards), theirs.take(deals, axis=1)]))
            for half, theirs in zip(game.halves, rivals.values, strict=True)
        ]
        won = np.bincount(rows, pot_shares(by_half)[0], len(part))
        shares.append(won / np.bincount(rows, minlength=len(part)).clip(1))
    levels: Ints = np.rint(np.concatenate(shares) * (LEVELS - 1)).clip(1).astype(np.uint8)
    return levels
