"""Outs: the next cards that would improve a hand to one that few others beat."""

from itertools import combinations, islice
from math import comb

import numpy as np

from holdem_tui.history.narration.words import kind_of, symbols, with_article
from holdem_tui.poker.cards import Card, rank_of
from holdem_tui.poker.equity import random_draws
from holdem_tui.poker.rankings import HIGH, RAZZ_LOW, Ranking
from holdem_tui.poker.rankings.high import ACE_HIGH, Category, category_of, packed, pips_of
from holdem_tui.poker.view import View

# The share of an opponent's possible hands that must not beat it. Top pair passes, and second
# pair, or a straight with four of a suit on the board, does not.
_PROBABLY_BEST = 0.85
_MOST_HOLDINGS, _MOST_LISTED = 1500, 300_000
_MOST_NAMED = 9
_CARDS_MADE = {Category.PAIR: 2, Category.TWO_PAIR: 4, Category.THREE_OF_A_KIND: 3}
# Those who stay in at razz have low cards down, so beating chance cards is not enough: a nine is.
_GOOD_RAZZ = RAZZ_LOW.value([4 * rank for rank in range(3, 8)], ())


def unseen_cards(view: View) -> list[Card]:
    others = (card for held in (*view.up_cards.values(), *view.shown.values()) for card in held)
    seen = {*view.cards, *view.board, *view.early_board, *view.exposed, *view.discards, *others}
    return [card for card in view.game.deck if card not in seen]


def outs(view: View) -> dict[str, list[Card]] | None:
    """The cards, by what they make. None unless one card is all that comes next, to a fair hand."""
    game = view.game
    coming = [street[1:] for street in game.streets[view.round :]]
    if (view.legal and view.legal.is_discard) or any(sum(street) != 1 for street in coming):
        return None
    is_own_card = {not street.board for street in game.streets[view.round :]}
    if game.has_discards_after(view.round) or is_own_card != {game.is_stud}:
        return None
    if len(view.cards) + len(view.board) < 4 or not 1 < view.round < len(view.game.streets):
        return None
    now, then = _Rivals(view, 0), _Rivals(view, int(view.game.is_stud))
    # A low or a spade that is good already has nothing to draw to.
    halves = [
        half
        for half in view.game.halves
        if half.name == "high" or not now.lose_to(half, view.cards, view.board)
    ]
    found: dict[str, list[Card]] = {}
    for card in view.early_board or unseen_cards(view):
        cards, board = view.cards, (*view.board, card)
        if view.game.is_stud:
            cards, board = (*view.cards, card), view.board
        for half in halves:
            name = _improvement(half, view, card, half.value(cards, board), board)
            if name and then.lose_to(half, cards, board):
                found.setdefault(name, []).append(card)
                break
    return found


def outs_text(view: View) -> list[str]:
    """A sentence on how many there are, and a line for each thing that they make."""
    found = outs(view)
    if not found:
        return []
    if view.early_board:
        return ["The card that was turned early improves your hand."]
    total, deck = sum(map(len, found.values())), len(unseen_cards(view))
    odds = f"{total / deck:.0%} on the next card"
    if (to_come := len(view.game.streets) - view.round) > 1:
        odds += f", {1 - comb(deck - total, to_come) / comb(deck, to_come):.0%} by the last"
    lines = [f"{total} of the {deck} unseen cards improve you to a strong hand: {odds}."]
    for name, cards in sorted(found.items(), key=lambda item: -len(item[1])):
        named = symbols(sorted(cards, reverse=True)[:_MOST_NAMED])
        lines.append(f"{len(cards)} for {name}: {named}{' ...' * (len(cards) > _MOST_NAMED)}")
    return lines


def _improvement(half: Ranking, view: View, card: Card, value: int, board: tuple[Card, ...]) -> str:
    """What the card makes, if that is better for this player and not just for everyone."""
    before = half.value(view.cards, view.board)
    if half.name != "high":
        return f"a {half.name}" if value > before else ""
    kind = category_of(value)
    own_ranks = set(map(rank_of, view.cards))
    only_pairs_the_board = kind <= Category.TWO_PAIR and rank_of(card) not in own_ranks
    if only_pairs_the_board or kind <= max(category_of(before), category_of(HIGH.value(board, ()))):
        return ""
    return with_article(kind_of(value))


def _with_top_kickers(value: int) -> int:
    """Players count top pair as an out whatever its kicker."""
    kind = category_of(value)
    made = _CARDS_MADE.get(kind, 5)
    return packed(kind, [*pips_of(value)[:made], *[ACE_HIGH] * (5 - made)]) if made < 5 else value


class _Rivals:
    """An even spread of the hands that each opponent could hold, once dealt `more` cards."""

    def __init__(self, view: View, more: int) -> None:
        unseen, down = unseen_cards(view), view.game.held[view.round - 1][0]
        if (every := comb(len(unseen), down + more)) <= _MOST_LISTED:
            step = -(-every // _MOST_HOLDINGS)
            hidden = np.array([*islice(combinations(unseen, down + more), 0, None, step)])
        else:
            picks = random_draws(len(unseen), down + more, _MOST_HOLDINGS, np.random.default_rng(0))
            hidden = np.array(unseen).take(picks).T
        first, last = hidden[:, :down], hidden[:, down:]
        showing = {view.up_cards.get(seat, ()) for seat in view.live if seat != view.seat}
        # In the order dealt, which is how High Chicago tells the down cards.
        self._hands = [
            np.hstack([first, np.full((len(hidden), len(up)), up, int), last]) for up in showing
        ]

    def lose_to(self, half: Ranking, cards: tuple[Card, ...], board: tuple[Card, ...]) -> bool:
        value = half.value(cards, board)
        is_short = len(cards) + len(board) < 5
        if not value or (half == RAZZ_LOW and (is_short or value < _GOOD_RAZZ)):
            return False
        if half.kind == "high":
            value = _with_top_kickers(value)
        for hands in self._hands:
            possible = hands[~np.isin(hands, cards + board).any(axis=1)]
            if np.mean(half.values(possible, np.array(board, int)) <= value) < _PROBABLY_BEST:
                return False
        return True
