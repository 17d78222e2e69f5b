"""Cards as people remember them, which may be without their suits."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from holdem_tui.errors import bad_cards
from holdem_tui.poker.cards import PLAIN_SUITS, RANKS, SUITS, Card, check_distinct, suit_of

_CARD = re.compile(r"(10|[2-9tjqka?x])([cdhs?]?)")
_TWO_RANKS = re.compile(r"((?:10|[2-9tjqka]){2})([so])")
_RANK_WORDS = "deuce three four five six seven eight nine ten jack queen king ace"
# Less the last e, which "sixes" has and "six" has not.
_STEMS = {word.removesuffix("e"): rank for rank, word in enumerate(_RANK_WORDS.split())}


class Remembered(NamedTuple):
    """None is what was forgotten."""

    rank: int | None = None
    suit: int | None = None
    # Whether it shares the suit of the card before it, if that much is known.
    is_suited: bool | None = None

    @property
    def card(self) -> Card | None:
        return None if self.rank is None or self.suit is None else 4 * self.rank + self.suit


Holding = list[Remembered]


def cards_in(word: str, *, is_holding: bool = False) -> Holding | None:
    """`AhKd`, `K72`, `?`; in a holding also `AKs` and `kings`. None if it is not cards."""
    word = word.translate(PLAIN_SUITS).lower().strip("/-,")
    if word.removesuffix("s").removesuffix("e") in _STEMS:
        rank = _STEMS[word.removesuffix("s").removesuffix("e")]
        return [Remembered(rank)] * (2 if word.endswith("s") else 1)
    if is_holding and (pair := _TWO_RANKS.fullmatch(word)):
        first, second = cards_in(pair[1]) or []
        return [first, second._replace(is_suited=pair[2] == "s")]
    word = re.sub("[/-]", "", word if is_holding else word.removesuffix("r"))
    found = _CARD.findall(word)
    if not found or "".join(rank + suit for rank, suit in found) != word:
        return None
    return [
        Remembered(_index(RANKS, rank.upper().replace("10", "T")), _index(SUITS, suit))
        for rank, suit in found
    ]


def _index(letters: str, letter: str) -> int | None:
    return letters.index(letter) if letter and letter in letters else None


def with_suits(places: Mapping[int, Sequence[Remembered]]) -> dict[int, tuple[Card | None, ...]]:
    """Each forgotten suit becomes the one that has been seen least, so as to make no flush."""
    told = [each.card for cards in places.values() for each in cards if each.card is not None]
    check_distinct(told)
    taken, chosen = set(told), {}
    for place, cards in places.items():
        held: list[Card | None] = []
        for at, each in enumerate(cards):
            card = each.card
            if card is None and each.rank is not None:
                card = _free_card(cards, held, at, taken)
                taken.add(card)
            held.append(card)
        chosen[place] = tuple(held)
    return chosen


def _free_card(
    cards: Sequence[Remembered], held: list[Card | None], at: int, taken: set[Card]
) -> Card:
    this, following = cards[at], cards[at + 1] if at + 1 < len(cards) else Remembered()
    rank = this.rank or 0
    free = [card for card in range(4 * rank, 4 * rank + 4) if card not in taken]
    if this.is_suited is not None and (before := held[-1]) is not None:
        free = [card for card in free if (suit_of(card) == suit_of(before)) == this.is_suited]
    if following.is_suited and following.rank is not None:
        free = [card for card in free if 4 * following.rank + suit_of(card) not in taken]
    if not free:
        raise bad_cards(f"No {RANKS[rank]} is left in the deck for that.")
    here = Counter(suit_of(card) for card in held if card is not None)
    seen = Counter(map(suit_of, taken))
    return min(free, key=lambda card: (here[suit_of(card)], seen[suit_of(card)], -card))
