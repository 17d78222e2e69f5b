"""A hold'em range is a weight from 0 to 1 for each of `HOLDINGS`. Read one, or show two down."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holdem_tui.errors import bad_range
from holdem_tui.poker.cards import ACE, DECK, PLAIN_SUITS, RANKS, Card
from holdem_tui.poker.equity import Floats
from holdem_tui.poker.rankings.batch import HOLDINGS, holding_values
from holdem_tui.poker.rankings.lookup import Ints
from holdem_tui.text import clipped, excerpt

ANY_TWO = ("random", "any", "all", "xx", "100%")
# Every holding written out with a weight of 17 digits takes 36,000 characters.
LONGEST_RANGE = 100_000
BOARD_SIZE = 5
_RUNOUTS_AT_A_TIME = 48  # Few enough that the arrays stay in the processor's cache.

Picked = NDArray[np.bool_]

_LOW, _HIGH = HOLDINGS.T >> 2
_IS_SUITED = (HOLDINGS[:, 0] & 3) == (HOLDINGS[:, 1] & 3)
# The usual grid: pairs on the diagonal, suited hands on one side of it and the rest on the other.
HAND_OF: NDArray[np.intp] = np.where(_IS_SUITED, 13 * _HIGH + _LOW, 13 * _LOW + _HIGH)

_DASHES = str.maketrans("\u2010\u2013\u2014\u2212", "----")
_RANK = "[2-9tjqka]"
_CARD = f"(?:{_RANK}|10)[cdhs]"
# Flopzilla and GTO+ weigh a run of items in percent: [50]AA,KK[/50].
_TOKEN = re.compile(rf"\[[^\]]*\]|{_CARD} {_CARD}(?![^ ,;:\[])[^ ,;\[]*|\[?[^ ,;\[]+|\[", re.I)
_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?"
_EXAMPLES = "Write hands such as AA, AKs, AKo, AK, AhKh, TT+, K9s+, JJ-44 or A5s-A2s."


class _Fault(Exception):
    """What is wrong with one item of a range."""


class _Hand(NamedTuple):
    """Two ranks, and `s`, `o` or nothing for both."""

    high: int
    low: int
    suits: str


class Showdown(NamedTuple):
    """How often the first of two ranges wins and ties, and the deals that were counted."""

    wins: float
    ties: float
    deals: int


def hand_name(hand: int) -> str:
    """`AKs`, for one of the numbers in `HAND_OF`."""
    row, column = divmod(hand, 13)
    kind = "" if row == column else "s" if row > column else "o"
    return RANKS[max(row, column)] + RANKS[min(row, column)] + kind


def parse_range(text: str) -> Floats:
    """A weight for each of `HOLDINGS`. Where items overlap, the later one's weight stands.

    Raises `HoldemError`, with the item at fault, for text that is no range or holds no hand.

    >>> float(parse_range("QQ+, AKs, KQo:0.5").sum())
    28.0
    """
    if len(text) > LONGEST_RANGE:
        raise bad_range(f"A range has at most {LONGEST_RANGE:,} characters; not {len(text):,}.")
    weights, usual = np.zeros(len(HOLDINGS)), 1.0
    for item in _items(text):
        hands, colon, weight = item.lower().partition(":")
        try:
            if item.startswith("["):
                usual = _run_weight(item)
            else:
                weights[_picked(hands)] = _weight(weight) if colon else usual
        except _Fault as fault:
            raise bad_range(f"'{excerpt(item)}' {fault}") from None
    if not weights.any():
        raise bad_range(f"The range has no hand in it. {_EXAMPLES}")
    return weights


def without_cards(weights: Floats, cards: Sequence[Card]) -> Floats:
    """A range less the holdings that use any of these cards."""
    return np.where(np.isin(HOLDINGS, cards).any(axis=1), 0.0, weights)


def holding(cards: Sequence[Card | None]) -> Floats:
    """The range of every holding that has these cards. `None` is any card."""
    known = [card for card in cards if card is not None]
    return np.where(np.isin(HOLDINGS, known).sum(axis=1) == len(known), 1.0, 0.0)


def unblocked(weights: Floats) -> Floats:
    """For each holding, the weight of a rival's range that shares no card with it."""
    by_card = np.bincount(HOLDINGS.ravel(), weights.repeat(2), len(DECK))
    left: Floats = weights.sum() - by_card[HOLDINGS].sum(axis=1) + weights
    return left


def count_pairs(first: Floats, second: Floats) -> int:
    """The ways to deal both ranges. Raises `HoldemError` if there is none."""
    if pairs := round(float(np.sign(first) @ unblocked(np.sign(second)))):
        return pairs
    raise bad_range("These ranges cannot both be dealt: every two hands share a card.")


def showdown(
    board: Sequence[Card], first: Floats, second: Floats, dead: Sequence[Card] = ()
) -> Showdown:
    """From a flop, turn or river: every pair of holdings on every runout, by their weights.

    Raises `HoldemError` if no holding of one range can be dealt with a holding of the other.

    >>> from holdem_tui.poker.cards import parse_cards
    >>> round(showdown(parse_cards("2c7d9h"), parse_range("AhKd"), parse_range("QsQc")).wins, 4)
    0.2394
    """
    seen = [*board, *dead]
    first, second = without_cards(first, seen), without_cards(second, seen)
    pairs = count_pairs(first, second)
    unseen = [card for card in DECK if card not in seen]
    to_come = BOARD_SIZE - len(board)
    boards = np.array([(*board, *runout) for runout in combinations(unseen, to_come)])
    batches = np.array_split(boards, len(boards) // _RUNOUTS_AT_A_TIME + 1)
    won, tied, total = np.sum([_counted(holding_values(b), first, second) for b in batches], axis=0)
    runouts = comb(len(unseen) - 4, to_come)
    return Showdown(max(0.0, float(won / total)), max(0.0, float(tied / total)), pairs * runouts)


def _counted(values: Ints, first: Floats, second: Floats) -> Floats:
    """The weight of the pairs that the first range wins, that it ties, and of all, on some boards.

    Pairs that share a card are counted with the rest, and then taken out card by card. That takes
    a holding against itself out twice.
    """
    held = np.flatnonzero(first + second)
    values = values[:, held]
    first, second = first[held] * (values > 0), second[held] * (values > 0)
    order = values.argsort(axis=1)
    ranked = np.take_along_axis(values, order, axis=1)
    levels = np.empty_like(order)
    np.put_along_axis(levels, order, (np.diff(ranked, prepend=ranked[:, :1]) > 0).cumsum(1), 1)
    shape = (len(values), len(DECK), int(levels.max()) + 1)
    cells = (np.arange(shape[0])[:, None] * shape[1] + HOLDINGS[held].T[:, None]) * shape[2]
    cells = (cells + levels).ravel()
    ours, theirs = (
        np.bincount(cells, np.tile(weights.ravel(), 2), np.prod(shape))
        .reshape(shape)
        .astype(float, copy=False)
        for weights in (first, second)
    )
    itself = np.vdot(first, second) * np.array([0.0, 1.0, 1.0])
    counted: Floats = _met(ours.sum(1) / 2, theirs.sum(1) / 2) - _met(ours, theirs) + itself
    return counted


def _met(ours: Floats, theirs: Floats) -> Floats:
    """The same three weights, from each side's weight at each strength along the last axis."""
    up_to, tied = theirs.cumsum(-1), np.vdot(ours, theirs)
    return np.array([np.vdot(ours, up_to) - tied, tied, np.vdot(ours.sum(-1), up_to[..., -1])])


def _items(text: str) -> Iterator[str]:
    text = unicodedata.normalize("NFKC", text).translate(PLAIN_SUITS).translate(_DASHES)
    text = re.sub(r" ?([-:]) ?| (?=[+%])", r"\1", " ".join(text.split()))
    if comma := re.search(r":0,(\d+)\b", text):
        raise bad_range(
            f"'{clipped(comma[0])}' may be a weight with a decimal comma. "
            "Write it with a point, or put a space after the comma."
        )
    return (match[0] for match in _TOKEN.finditer(text))


def _run_weight(tag: str) -> float:
    match = re.fullmatch(rf"\[(/?)({_NUMBER})%?\]", tag)
    if not match:
        raise _Fault("is not a weight. Write one in percent, as in [50]AA,KK[/50].")
    return 1.0 if match[1] else _weight(f"{match[2]}%")


def _weight(text: str) -> float:
    if re.fullmatch(f"{_NUMBER}%?", text):
        weight = float(text[:-1]) / 100 if text.endswith("%") else float(text)
        if weight <= 1:
            return weight
    raise _Fault("needs a weight from 0 to 1, as in KQo:0.5 or KQo:50%.")


def _picked(item: str) -> Picked:
    if item in ANY_TWO:
        return np.ones(len(HOLDINGS), bool)
    if item.endswith("%"):
        raise _Fault("is a share of all hands, which every tool ranks differently. List the hands.")
    item = item.replace(" ", "").replace("10", "t")
    if re.fullmatch(_CARD, item):
        raise _Fault("is one card. A hand has two, as in AhKh.")
    if re.fullmatch(_CARD * 2, item):
        cards = sorted(4 * _rank(card[0]) + "cdhs".index(card[1]) for card in (item[:2], item[2:]))
        if cards[0] == cards[1]:
            raise _Fault("has the same card twice.")
        return holding(cards) > 0
    picked = np.zeros(len(HOLDINGS), bool)
    for high, low, suits in _hands(item):
        fits = {"s": _IS_SUITED, "o": ~_IS_SUITED}.get(suits, True)
        picked |= (high == _HIGH) & (low == _LOW) & fits
    return picked


def _hands(item: str) -> list[_Hand]:
    if any_kicker := re.fullmatch("([3-9tjqka])x([so]?)", item):
        item = f"{any_kicker[1]}2{any_kicker[2]}+"
    start, dash, end = item.partition("-")
    if dash:
        # A5s-2s leaves the high card out the second time.
        is_short = re.fullmatch(f"{_RANK}[so]", end)
        return _between(_hand(start), _hand(start[:1] + end if is_short else end))
    hand = _hand(item.removesuffix("+"))
    if not item.endswith("+"):
        return [hand]
    is_pair = hand.high == hand.low
    return _between(hand, _Hand(ACE, ACE, "") if is_pair else hand._replace(low=hand.high - 1))


def _hand(text: str) -> _Hand:
    match = re.fullmatch(f"({_RANK})({_RANK})([so]?)", text)
    if not match:
        raise _Fault(f"is not a hand or a run of hands. {_EXAMPLES}")
    low, high = sorted((_rank(match[1]), _rank(match[2])))
    if low == high and match[3] == "s":
        raise _Fault("asks for a suited pair, and a deck has none.")
    return _Hand(high, low, match[3])


def _rank(letter: str) -> int:
    return RANKS.index(letter.upper())


def _between(one: _Hand, other: _Hand) -> list[_Hand]:
    if {one.suits, other.suits} == {"s", "o"}:
        raise _Fault("runs from a suited hand to an offsuit one. Write each kind by itself.")
    suits = one.suits or other.suits
    bottom, top = sorted((one, other))
    lows = range(bottom.low, top.low + 1)
    if (gap := top.high - top.low) == bottom.high - bottom.low:
        return [_Hand(low + gap, low, suits) for low in lows]
    if top.high == bottom.high and gap:
        return [_Hand(top.high, low, suits) for low in lows]
    raise _Fault(
        "is not a run. Its ends must both be pairs, as in JJ-44, or share the high card, "
        "as in A5s-A2s, or share the gap, as in T9s-65s."
    )
