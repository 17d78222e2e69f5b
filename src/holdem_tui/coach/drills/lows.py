"""Reading a low: the right reading, the tempting wrong ones, and where it stands among lows."""

from collections import Counter
from itertools import combinations
from typing import NamedTuple

import numpy as np

from holdem_tui.history.narration.words import symbols
from holdem_tui.poker.cards import DECK, RANKS
from holdem_tui.poker.rankings import Ranking
from holdem_tui.poker.rankings.low import QUALIFIER, low_pip, low_pips_of, razz_value
from holdem_tui.poker.view import View
from holdem_tui.text import listed

_CHOICES = 4
_HANDS_SAMPLED = 4000
_LOW_RANKS = "A" + RANKS[:-1]


class LowRow(NamedTuple):
    """Lows of one kind, and the share of random hands that make one."""

    name: str
    share: float
    is_yours: bool


def is_worth_reading(view: View) -> bool:
    """Five different ranks of nine or under are in sight, or in razz a pair gets in the way."""
    pips = [low_pip(card) for card in (*view.cards, *view.board)]
    if not _ranking(view).has_qualifier:
        return len(set(sorted(pips)[:5])) < 5
    return len({pip for pip in pips if pip <= QUALIFIER + 1}) >= 5


def is_easy(view: View) -> bool:
    """Whether the game limits which cards play, and the best five in sight obey it anyway."""
    ranking = _ranking(view)
    freely = Ranking(ranking.kind).value(view.cards, view.board)
    return bool(ranking.hole_cards) and ranking.value(view.cards, view.board) == freely


def reading(view: View) -> str:
    """The low that you have."""
    ranking = _ranking(view)
    return ranking.describe(ranking.value(view.cards, view.board))


def readings(view: View) -> list[str]:
    """Some lows to choose from, yours among them, the best first."""
    ranking, cards = _ranking(view), (*view.cards, *view.board)
    right = ranking.value(view.cards, view.board)
    # Any five cards, as one who forgot the rules would take them; and the five smallest.
    fives = sorted({razz_value(five) for five in combinations(cards, 5)}, reverse=True)
    tempting = razz_value(sorted(cards, key=low_pip)[:5]) * (not ranking.has_qualifier)
    nearest = sorted(fives, key=lambda low: abs(fives.index(low) - _place(right, fives)))
    values = list(dict.fromkeys([right, tempting, fives[0], *nearest]))[:_CHOICES]
    return [ranking.describe(value) for value in sorted(values, reverse=True)]


def _place(value: int, best_first: list[int]) -> int:
    return best_first.index(value) if value else 0


def why(view: View) -> str:
    ranking = _ranking(view)
    played = symbols(ranking.best_cards(view.cards, view.board))
    has_low = bool(ranking.value(view.cards, view.board))
    if ranking.has_qualifier:
        rule = "A low takes five different ranks, none above eight"
    else:
        rule = "A low is read from its highest card down, and a pair is worse than any five ranks"
    if ranking.hole_cards:
        own = listed([str(count) for count in ranking.hole_cards], "or")
        rule += f", with exactly {own} from your own cards"
    return f"{rule}: {f'yours is {played}' if has_low else 'you cannot make one'}."


def ladder(view: View) -> list[LowRow]:
    """Each low that the board allows, or in stud each highest card, the best first."""
    ranking, board = _ranking(view), np.array(view.board, int)
    deck = np.tile(np.setdiff1d(DECK, board), (_HANDS_SAMPLED, 1))
    holes = np.random.default_rng(0).permuted(deck, axis=1)[:, : len(view.cards)]
    yours = ranking.value(view.cards, view.board)
    values = sorted([*ranking.values(holes, board).tolist(), yours], reverse=True)

    def kind(value: int) -> str:
        pips = low_pips_of(value)
        if not value or view.board:
            return ranking.describe(value)
        return f"{_LOW_RANKS[pips[0] - 1]} low" if len(set(pips)) == len(pips) else "paired"

    counts = Counter(map(kind, values))
    return [LowRow(name, n / len(values), name == kind(yours)) for name, n in counts.items()]


def _ranking(view: View) -> Ranking:
    return view.game.halves[-1]
