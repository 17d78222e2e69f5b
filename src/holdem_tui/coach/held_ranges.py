"""The ranges that the coach assumes, as a player would have them shown."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from holdem_tui.ai.mixed_games.discarding import kept_ranges
from holdem_tui.ai.mixed_games.ranges import Range
from holdem_tui.ai.mixed_games.starting_hands import starting_hands
from holdem_tui.ai.mixed_games.strategy import Assessment
from holdem_tui.ai.model.tendencies import NO_READS
from holdem_tui.ai.model.traits import SOUND
from holdem_tui.coach.options import Advice
from holdem_tui.coach.valuation.deals import seen_by
from holdem_tui.coach.valuation.playouts import sampled_ranges
from holdem_tui.history.narration.words import kind_of
from holdem_tui.poker.cards import DECK, RANKS, Card, rank_of
from holdem_tui.poker.equity import Floats
from holdem_tui.poker.holdings import GAP, index_of
from holdem_tui.poker.ranges import HAND_OF, without_cards
from holdem_tui.poker.rankings import HIGH, Ranking, badugi
from holdem_tui.poker.rankings.batch import HOLDINGS, masks
from holdem_tui.poker.rankings.high import CATEGORY_SHIFT, Category, category_of, pips_of
from holdem_tui.poker.rankings.lookup import Ints
from holdem_tui.poker.rankings.low import DEUCE_WORST, QUALIFIER, low_pip
from holdem_tui.poker.view import View
from holdem_tui.text import counted

_TEN, _JACK = 10, 11
_WHOLE_HAND = 5
# It sorts just below the smallest pair.
_BEST_DRAW = (Category.PAIR << CATEGORY_SHIFT) - 1


class HeldRange(NamedTuple):
    seat: int
    # In hold'em: the weight of each of `HOLDINGS`, with 1 for the likeliest.
    holdings: Floats | None
    # By half of the pot: the share of the range that is each kind of hand, the best first.
    kinds: dict[str, dict[str, float]]


def held_ranges(view: View, advice: Advice) -> list[HeldRange]:
    """The seat's own, as others see it; then those that its equity is against; then the rest."""
    if advice.ranges:
        ranges = {seat: _every_holding(weights) for seat, weights in advice.ranges.items()}
    elif view.legal and view.legal.is_discard:
        ranges = kept_ranges(view, NO_READS, np.random.default_rng(0))
    else:
        ranges = sampled_ranges(view)
    seats = dict.fromkeys((view.seat, *advice.price.against, *view.live))
    return [_held(view, advice, seat, ranges[seat]) for seat in seats if seat in ranges]


def by_hand(holdings: Floats) -> Floats:
    """How much of each of the 169 starting hands is in a range, with 1 for the fullest."""
    shares: Floats = np.bincount(HAND_OF, holdings) / np.bincount(HAND_OF)
    return shares / shares.max() if shares.any() else shares


def _every_holding(weights: Floats) -> Range:
    return Range(HOLDINGS.astype(np.intp), masks(HOLDINGS), weights)


def _held(view: View, advice: Advice, seat: int, held: Range) -> HeldRange:
    seen = view.board if seat == view.seat else seen_by(view)
    possible = held.weights * (held.hidden & masks(np.array(seen, np.intp)) == 0)
    kinds = {half.name: _kinds(view, half, held.cards, possible) for half in view.game.halves}
    if view.game.most_cards != HOLDINGS.shape[1] or view.game.held[0] != (2, 0):
        return HeldRange(seat, None, kinds)
    weights = held.weights if advice.ranges else _spread_out(view, seat, held)
    weights = without_cards(weights, view.board)
    return HeldRange(seat, weights / (weights.max() or 1), kinds)


def _spread_out(view: View, seat: int, held: Range) -> Floats:
    """From a sample to every holding. Each is weighed as those sampled that rank beside it."""
    likelihood = Assessment(view, SOUND).reading.likelihoods.get(seat)
    rated, weights = starting_hands(view.game), np.zeros(len(HOLDINGS))
    weights[index_of(rated.hands)] = 1 if likelihood is None else likelihood[rated.levels]
    weights = weights[index_of(HOLDINGS)]
    if not view.board:
        return weights
    half, board = view.game.halves[0], np.array(view.board)
    is_free = without_cards(weights + 1, view.board) > 0
    is_sampled = held.hidden & masks(board) == 0
    values, kinds = np.unique(half.values(held.cards[is_sampled], board), return_inverse=True)
    means = np.bincount(kinds, held.weights[is_sampled]) / np.bincount(kinds)
    later = np.zeros(len(HOLDINGS))
    later[is_free] = np.interp(half.values(HOLDINGS[is_free].astype(np.intp), board), values, means)
    return weights * later


def _kinds(view: View, half: Ranking, hands: Ints, weights: Floats) -> dict[str, float]:
    shares: Counter[str] = Counter()
    best: dict[str, int] = {}
    hands, weights = hands[weights > 0], weights[weights > 0] / (weights.sum() or 1)
    draws = _draws(view, half, hands).tolist()
    for cards, weight, is_draw in zip(hands.tolist(), weights.tolist(), draws, strict=True):
        rank, kind = _kind(half, [card for card in cards if card != GAP], view.board)
        if is_draw and category_of(rank) == Category.HIGH_CARD:
            rank, kind = _BEST_DRAW, "straight or flush draw"
        shares[kind] += weight
        best[kind] = max(rank, best.get(kind, rank))
    return {kind: shares[kind] for kind in sorted(best, key=best.__getitem__, reverse=True)}


def _draws(view: View, half: Ranking, hands: Ints) -> Ints:
    """1 for each hand that the board's next card could make a straight or a flush."""
    outs = np.zeros(len(hands), np.intp)
    if half.kind != "high" or not 0 < len(view.board) < view.game.board_size or GAP in hands:
        return outs
    for card in set(DECK) - set(view.board):
        board, is_free = (*view.board, card), (hands != card).all(axis=1)
        least = max(Category.STRAIGHT, category_of(HIGH.value(board, ())) + 1)
        outs[is_free] |= half.values(hands[is_free], np.array(board)) >> CATEGORY_SHIFT >= least
    return outs


def _kind(half: Ranking, cards: list[Card], board: tuple[Card, ...]) -> tuple[int, str]:
    """A number to sort by, the greater the better, and the words."""
    value = half.value(cards, board)
    if half.kind == "badugi":
        size = len(badugi.pips_of(value))
        return value, "a badugi" if size == badugi.SIZE else f"{size}-card hand"
    if half.kind == "deuce-to-seven":
        return _deuce_kind(value, cards, board)
    if half.name == "high":
        if category_of(value) != Category.PAIR:
            return value, kind_of(value)
        return value, "pair, tens or better" if pips_of(value)[0] >= _TEN else "smaller pair"
    if not half.is_low:
        return value, f"a {half.name}" if value else f"no {half.name}"
    small = {low_pip(card) for card in cards if low_pip(card) <= QUALIFIER}
    is_made = len(cards) + len(board) >= _WHOLE_HAND and value and (board or len(small) >= 5)
    return (value, "a made low") if is_made else (len(small), counted(len(small), "low card"))


def _deuce_kind(value: int, cards: list[Card], board: tuple[Card, ...]) -> tuple[int, str]:
    as_high = DEUCE_WORST - value
    is_whole = len(cards) + len(board) >= _WHOLE_HAND
    if is_whole and category_of(as_high) == Category.HIGH_CARD and pips_of(as_high)[0] <= _JACK:
        return value, f"{RANKS[pips_of(as_high)[0] - 2]} low"
    small = {rank_of(card) for card in cards if rank_of(card) + 2 <= QUALIFIER}
    return len(small), f"worse, with {counted(len(small), 'card')} from 2 to 8"
