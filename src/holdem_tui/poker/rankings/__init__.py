"""The ways in which hands compete for a pot, or for half of one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import combinations
from typing import TYPE_CHECKING, Literal, NamedTuple

from holdem_tui.poker.cards import Card
from holdem_tui.poker.rankings import badugi, hand_names, high, low, short_deck, spade
from holdem_tui.poker.rankings.hole_cards import splits

if TYPE_CHECKING:
    from holdem_tui.poker.rankings.lookup import Ints

RankingName = Literal[
    "high", "ace-to-five", "deuce-to-seven", "badugi", "eight-or-better", "high-spade", "low-spade",
    "short-deck",
]  # fmt: skip
Cards = Sequence[Card]


class _Scale(NamedTuple):
    # What its half of the pot is called.
    name: str
    value: Callable[[Cards, Cards], int]
    best_cards: Callable[[Cards, Cards], tuple[Card, ...]]
    describe: Callable[[int, int], str]


_SCALES: dict[RankingName, _Scale] = {
    "high": _Scale("high", high.high_value, high.high_cards, hand_names.describe_high),
    "ace-to-five": _Scale("low", low.razz_value, low.razz_cards, hand_names.describe_low),
    "deuce-to-seven": _Scale("low", low.deuce_value, low.deuce_cards, hand_names.describe_deuce),
    "badugi": _Scale("badugi", badugi.value, badugi.cards, hand_names.describe_badugi),
    "eight-or-better": _Scale(
        "low", low.eight_low_value, low.eight_low_cards, hand_names.describe_low
    ),
    "high-spade": _Scale("spade", spade.high_value, spade.high_card, hand_names.describe_spade),
    "low-spade": _Scale("spade", spade.low_value, spade.low_card, hand_names.describe_low_spade),
    "short-deck": _Scale("high", short_deck.value, short_deck.cards, hand_names.describe_high),
}


@dataclass(frozen=True)
class Ranking:
    """`hole` is a player's own cards in the order dealt, and `board` the cards that all share."""

    kind: RankingName
    # How many of a player's own cards may be among the five that play. Empty: any number.
    hole_cards: tuple[int, ...] = ()
    # For a spade, the places in a hand that are face down.
    down: tuple[int, ...] = ()

    @cached_property
    def name(self) -> str:
        return _SCALES[self.kind].name

    @property
    def is_low(self) -> bool:
        return self.name in ("low", "badugi")

    @property
    def has_qualifier(self) -> bool:
        """Whether a showdown may have no hand that counts."""
        return self.kind == "eight-or-better" or self.name == "spade"

    @cached_property
    def value(self) -> Callable[[Cards, Cards], int]:
        """Greater is better, and 0 does not qualify."""
        plain = _SCALES[self.kind].value
        return partial(_value, self) if self.hole_cards or self.down else plain

    def best_cards(self, hole: Cards, board: Cards) -> tuple[Card, ...]:
        """The cards that play, in reading order."""
        scale = _SCALES[self.kind]
        best = max(self._ways(hole, board), key=lambda cards: scale.value(cards, ()))
        return scale.best_cards(best, ())

    def describe(self, value: int, rival: int = 0) -> str:
        """`pair of kings`; or `pair of kings, ace kicker` if that is what parts it from `rival`."""
        return _SCALES[self.kind].describe(value, rival)

    def values(self, holes: "Ints", boards: "Ints") -> "Ints":
        """`value` for arrays of cards, which lie along the last axis; the other axes broadcast."""
        # Imported here because dealing and settling a hand should not wait for numpy.
        from holdem_tui.poker.rankings import batch

        if self.name == "spade":
            return batch.spade_values(self.kind, self.down, holes, boards)
        return batch.values(self.kind, self.hole_cards, holes, boards)

    def _ways(self, hole: Cards, board: Cards) -> list[tuple[Card, ...]]:
        """Each set of cards that the best hand may be taken from."""
        if self.down:
            return [tuple(hole[place] for place in self.down if place < len(hole))]
        if not self.hole_cards:
            return [(*hole, *board)]
        if self.kind == "eight-or-better":
            hole, board = low.small_cards(hole), low.small_cards(board)
        return [
            mine + ours
            for own, shared in splits(self.hole_cards, len(hole), len(board))
            for mine in combinations(hole, own)
            for ours in combinations(board, shared)
        ]


def _value(ranking: Ranking, hole: Cards, board: Cards) -> int:
    value = _SCALES[ranking.kind].value
    return max([value(cards, ()) for cards in ranking._ways(hole, board)])


HIGH = Ranking("high")
OMAHA_HIGH = Ranking("high", (2,))
RAZZ_LOW = Ranking("ace-to-five")
