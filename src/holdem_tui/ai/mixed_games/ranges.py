"""A seat's range after the first round: some hundreds of hands that it might hold, with weights."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from holdem_tui.ai.mixed_games.parameters import DRAWS, SAMPLING
from holdem_tui.ai.mixed_games.starting_hands import starting_hands
from holdem_tui.poker.cards import Card
from holdem_tui.poker.discards import is_counted
from holdem_tui.poker.equity import Floats, completed, half_shares, pot_shares, random_draws
from holdem_tui.poker.games import Game
from holdem_tui.poker.holdings import mask_of, rows_of
from holdem_tui.poker.rankings.batch import CARD_MASKS, masks
from holdem_tui.poker.rankings.lookup import Ints
from holdem_tui.poker.runouts import dealt_out, game_equity, played_out
from holdem_tui.poker.view import View

HANDS, RUNOUTS, MEETINGS = SAMPLING


class Range(NamedTuple):
    # A row for each hand, in the order held; and the mask of its down cards.
    cards: Ints
    hidden: Ints
    weights: Floats


class Prospects(NamedTuple):
    """How each hand of a range ends up in each runout."""

    # By half, runout and hand.
    values: Ints
    # By runout and hand: 0 where the runout needs one of the hand's own cards.
    possible: Floats


@lru_cache(64)
def is_plain(game: Game) -> bool:
    """Whether only the board comes after the deal, or only one card each at a time.

    Such a game is dealt out at a stroke, which is quicker than going street by street.
    """
    later = game.streets[1:]
    is_flop_game = not any(street.down or street.up for street in later)
    is_stud = not game.board_size and all(street.down + street.up == 1 for street in later)
    return (is_flop_game or is_stud) and not (game.has_discards or game.removed)


def drawn(weights: Floats, rolls: Floats) -> Ints:
    """An index for each roll from 0 to 1, in proportion to the weights."""
    totals = weights.cumsum()
    chosen: Ints = totals[:-1].searchsorted(rolls * totals[-1], "right")
    return chosen


def unseen(seen: Sequence[Card]) -> Ints:
    return np.flatnonzero(CARD_MASKS & mask_of(seen) == 0)


def starting_range(
    game: Game, up: Sequence[Card], likelihood: Floats, seen: int, rng: np.random.Generator
) -> Range:
    """Hands drawn by how well their level fits the first round. `seen` masks the public cards."""
    holdings, levels = starting_hands(game, tuple(up[: game.streets[0].up]))
    count = HANDS * (DRAWS.first_range if game.has_discards else 1)
    rows = rng.integers(len(holdings), size=8 * count)
    hidden = masks(holdings.take(rows, axis=0))
    weights = likelihood[levels.take(rows)] * (hidden & seen == 0)
    chosen = drawn(weights, (np.arange(count) + rng.random()) / count)
    return Range(holdings[rows[chosen]].astype(np.intp), hidden[chosen], np.ones(count))


def dealt_on(
    held: Range, up: Sequence[Card], size: int, seen: int, deck: Ints, rng: np.random.Generator
) -> Range:
    """The range with its up cards, and guesses at a later down card to make `size` cards."""
    cards, hidden, weights = held
    if up:
        cards = np.concatenate((cards, rows_of(up, len(cards))), 1)
    weights = weights * (hidden & seen == 0)
    if cards.shape[1] < size:
        chosen = drawn(weights, (np.arange(2 * HANDS) + rng.random()) / (2 * HANDS))
        down = deck[random_draws(len(deck), size - cards.shape[1], len(chosen), rng).T]
        cards, hidden = np.hstack([cards[chosen], down]), hidden[chosen]
        weights = (hidden & masks(down) == 0).astype(float)
        hidden = hidden | masks(down)
    # A range never empties, whatever cards turn up.
    return Range(cards, hidden, weights / (weights.sum() or 1) + 1e-12)


def runouts(game: Game, board: Sequence[Card], deck: Ints, rng: np.random.Generator) -> Ints:
    """Finished boards, a row each, which share as few cards as they can."""
    missing = max(0, game.board_size - len(board))
    count = RUNOUTS if missing else 1
    rest = rng.permutation(deck).take(np.arange(count * missing), mode="wrap")
    return np.concatenate((rows_of(board, count), rest.reshape(count, missing)), 1)


def prospects(
    game: Game, held: Range, boards: Ints, deck: Ints, rng: np.random.Generator
) -> Prospects:
    count, size = held.cards.shape
    missing = len(game.faces) + game.board_size - size - boards.shape[1]
    cards, coming = held.cards[None], masks(boards)[:, None]
    if missing:
        # Laid out card by card, which is how the rankings read them fastest.
        whole = np.empty((size + missing, count, RUNOUTS), np.intp)
        whole[:size] = held.cards.T[:, :, None]
        draws = random_draws(len(deck), missing, count * RUNOUTS, rng)
        whole[size:] = deck.take(draws).reshape(missing, count, RUNOUTS)
        cards, coming = whole.T, masks(whole[size:].T)
    values = np.array([half.values(cards, boards[:, None]) for half in game.halves], np.int32)
    return Prospects(values, (held.hidden & coming == 0) + 1e-12)


def prospects_by_street(
    game: Game, number: int, held: Range, boards: Ints, seen: int, rng: np.random.Generator
) -> Prospects:
    """`prospects` in round `number` of a game that is not plain."""
    cards, count = held.cards[None], len(held.cards)
    if any(street.down or street.up or street.has_discards for street in game.streets[number:]):
        # Fewer runouts for more hands, which comes to the same work.
        runs = max(2, RUNOUTS * HANDS // count)
        boards = np.resize(boards, (runs, boards.shape[1])) if len(boards) < runs else boards[:runs]
        rows, each = np.tile(held.cards, (runs, 1)), boards.repeat(count, axis=0)
        cards = played_out(game, number, rows, each, np.array(seen), rng)[0].reshape(
            runs, count, -1
        )
    values = np.array([half.values(cards, boards[:, None]) for half in game.halves], np.int32)
    return Prospects(values, (held.hidden & masks(boards)[:, None] == 0) + 1e-12)


def shares(
    ours: Prospects, rivals: Sequence[tuple[Range, Prospects]], rng: np.random.Generator
) -> Floats:
    """What each of our hands expects of the pot against these ranges."""
    halves, count, _ = ours.values.shape
    meetings = RUNOUTS * MEETINGS // count
    best = np.zeros((halves, count, meetings), np.int32)
    for held, theirs in rivals:
        weights = held.weights * theirs.possible
        weights /= weights.sum(axis=1, keepdims=True)
        # One roll in each equal slice of every runout's weight.
        rolls = (np.arange(count * meetings) + rng.random(count * meetings)) / (count * meetings)
        met = rng.permuted(drawn(weights.ravel(), rolls).reshape(count, meetings), axis=1)
        np.maximum(best, theirs.values.reshape(halves, -1).take(met, axis=1), out=best)

    mine, theirs_best = ours.values[:, :, None, :], best[..., None]
    # Two for a win and one for a tie, counted in bytes, which is far quicker than in wider numbers.
    points = (mine > theirs_best).view(np.uint8) + (mine >= theirs_best).view(np.uint8)
    won = points.sum(axis=2, dtype=np.uint16) / (2 * meetings)
    share = won[0]
    if halves > 1:
        qualifies = ours.values[1] > 0
        is_halved = np.maximum(qualifies, (best[1] > 0).mean(axis=1, keepdims=True))
        share = share * (1 - is_halved / 2) + won[1] * qualifies / 2
    expected: Floats = (share * ours.possible).sum(axis=0) / ours.possible.sum(axis=0)
    return expected


def share_against_anything(view: View, trials: int, seed: int) -> float:
    """Against the up cards of those still in, with any cards at all beneath them."""
    game, others = view.game, [seat for seat in view.live if seat != view.seat]
    if is_counted(game):
        rng, (ends, none) = np.random.default_rng(seed), _drawn_hands(game)
        theirs = [ends.take(rng.integers(len(ends), size=trials), axis=0) for _ in others]
        rows, out = rows_of(view.cards, trials), np.array(mask_of(view.discards))
        ours, _ = played_out(game, view.round, rows, none, out, rng)
        return float(first_share(game, [ours, *theirs], none).mean())
    holes = [(view.round, as_shown(view, seat)) for seat in others]
    if game.has_discards and not game.is_stud:
        # Any cards at the deal, that is. They have since been chosen among.
        holes = [(1, ()) for _ in others]
    holes.insert(0, (view.round, view.cards))
    result = game_equity(game, holes, view.board, dead=view.discards, trials=trials, seed=seed)
    return result.hands[0].share


@lru_cache(16)
def _drawn_hands(game: Game) -> tuple[Ints, Ints]:
    """How random hands end in a plain draw game, and its empty board."""
    dealt = [(1, rows_of([None] * game.most_cards, DRAWS.stock))]
    (ends,), boards = dealt_out(game, dealt, (), (), np.random.default_rng(0))
    return ends, boards[:1]


def as_shown(view: View, seat: int) -> tuple[Card | None, ...]:
    """A seat's hand in the betting, with None for each down card."""
    up = iter(view.up_cards.get(seat, ()))
    return tuple(next(up, None) if is_up else None for is_up in view.faces)


def rival_hands(held: Range, known: int, count: int, rng: np.random.Generator) -> Ints:
    """A row for each of `count` deals. `known` masks the cards that the rival cannot have."""
    weights = held.weights * (held.hidden & known == 0) + 1e-15
    rolls = (rng.permutation(count) + rng.random()) / count
    return held.cards.take(drawn(weights, rolls), axis=0)


def first_share(game: Game, hands: Sequence[Ints], boards: Ints) -> Floats:
    """The first player's share of the pot in each deal."""
    every = np.empty((len(hands), max(map(len, hands)), hands[0].shape[1]), np.intp)
    for rows, hand in zip(every, hands, strict=True):
        rows[:] = hand
    shares: Floats = pot_shares([half_shares(h.values(every, boards)) for h in game.halves])[0]
    return shares


def share_against(
    view: View, rivals: Sequence[Range], dead: Sequence[Card], trials: int, seed: int
) -> float:
    """`dead` is what the seat knows to be out, besides its own cards and the board."""
    game, rng = view.game, np.random.default_rng(seed)
    board = view.board + view.early_board
    if not is_plain(game):
        seen = mask_of(view.cards + view.discards + view.exposed + view.early_board)
        rows = [rows_of(view.cards, trials)]
        rows += [rival_hands(held, seen, trials, rng) for held in rivals]
        dealt = dealt_out(game, [(view.round, each) for each in rows], board, dead, rng)
        return float(first_share(game, *dealt).mean())
    known = [*view.cards, *board, *dead]
    deck, known_mask = unseen(known), mask_of(view.cards + view.exposed + view.early_board)
    shared = max(0, game.board_size - len(board))
    each = len(game.faces) + game.board_size - len(view.cards) - len(board) - shared
    cards = deck.take(random_draws(len(deck), shared + each * (1 + len(rivals)), trials, rng))
    boards = completed(board, cards[:shared])
    ours, *theirs = cards[shared:].reshape(1 + len(rivals), each, trials)
    on_board = masks(cards[:shared].T)

    hands = [completed(view.cards, ours)]
    for held, own in zip(rivals, theirs, strict=True):
        weights = held.weights * (held.hidden & known_mask == 0) + 1e-15
        # Three candidates for each deal; the first that the deal leaves room for is played.
        # Rivals may share a card with one another, which costs little and saves most deals.
        stock = drawn(weights, (np.arange(trials) + rng.random()) / trials)
        taken = on_board | masks(own.T) if each else on_board
        chosen = rng.permutation(stock)
        for _ in range(2):
            chosen = np.where(held.hidden[chosen] & taken, rng.permutation(stock), chosen)
        hands.append(np.concatenate((held.cards.take(chosen, axis=0), own.T), 1))
    return float(first_share(game, hands, boards).mean())
