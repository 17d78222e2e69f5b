"""Dealing, ranking and equity, in this process."""

from collections.abc import Iterator
from itertools import count

import numpy as np

from holdem_tui import deal, load_ruleset
from holdem_tui.poker.cards import card_text, parse_cards
from holdem_tui.poker.equity import equity
from holdem_tui.poker.rankings import HIGH, OMAHA_HIGH, Ranking
from speed_rows import peers
from speed_rows.measuring import Row, Work, beside

TRIALS = 10_000


def called_down() -> Work:
    rules, seeds = load_ruleset("home-league"), count()

    def play() -> int:
        hand = deal(rules, stacks=[2000] * peers.SEATS, seed=next(seeds))
        while hand.to_act is not None:
            hand.call()
        return 1

    return play


def hands() -> Iterator[Row]:
    measure = "six-handed hands, called down"
    yield beside(measure, called_down(), "PokerKit", peers.pokerkit_hand(), 80)
    yield beside(measure, called_down(), "texasholdem", peers.texasholdem_hand(), 2)


def ranking() -> Iterator[Row]:
    yield _ranking(1_000)
    yield _ranking(10_000)


def _ranking(size: int) -> Row:
    cards = np.random.default_rng(0).random((size, 52)).argsort()[:, :7].copy()
    theirs = peers.eval7_ranking([list(map(card_text, hand)) for hand in cards.tolist()])
    measure, no_board = f"seven-card ranking, {size:,} at a time", cards[0, :0]
    return beside(measure, lambda: len(HIGH.values(cards, no_board)), "eval7", theirs, 12)


def sampled(half: Ranking, hole: tuple[int, ...]) -> Work:
    seeds = count()
    return lambda: (
        equity([half], [hole, ()], hole_size=len(hole), trials=TRIALS, seed=next(seeds)).deals
    )


def equities() -> Iterator[Row]:
    two, four = parse_cards("AsKs"), parse_cards("AsKsQdJd")
    theirs = peers.eval7_equity(list(map(card_text, two)), TRIALS)
    yield beside("hold'em equity, trials", sampled(HIGH, two), "eval7's routine", theirs, 1)
    theirs = peers.phevaluator_omaha_equity(four, TRIALS)
    yield beside("Omaha equity, trials", sampled(OMAHA_HIGH, four), "phevaluator loop", theirs, 10)
