"""Random hands, paid again from the words of G8, G9, K13 and K15, with none of our code."""

import random
from collections import Counter
from itertools import combinations

import pytest

from holdem_tui import deal
from holdem_tui.poker.games import GAMES
from tests.poker.own_games import RELEASED
from tests.poker.playing import Wild, ruleset

HANDS = 60
CHIP = 25
RULES = [ruleset("kill-pot"), ruleset("kill-pot", "betting=no-limit")]


def by_count(ranks):
    groups = sorted(((count, rank) for rank, count in Counter(ranks).items()), reverse=True)
    return [count for count, _ in groups], [rank for _, rank in groups]


def high(five):
    counts, ranks = by_count(card // 4 for card in five)
    ranks = [3, 2, 1, 0, -1] if ranks == [12, 3, 2, 1, 0] else ranks
    is_straight = len(ranks) == 5 and ranks[0] - ranks[4] == 4
    is_flush = len({card % 4 for card in five}) == 1
    shapes = {(1, 0): [3, 1, 2], (0, 1): [3, 1, 3], (1, 1): [5]}
    return shapes.get((is_straight, is_flush), counts), ranks


def low(five):
    counts, ranks = by_count((card // 4 + 1) % 13 for card in five)
    return [-count for count in counts], [-rank for rank in ranks]


def deuce_to_seven(five):
    """The worst high hand, in which an ace is never low."""
    counts, ranks = by_count(card // 4 for card in five)
    shape = high(five)[0]
    if ranks == [12, 3, 2, 1, 0]:
        shape = [3, 1, 3] if shape == [5] else counts
    return [-count for count in shape], [-rank for rank in ranks]


def halves(game, cards, board):
    """The hand's worth in each half; None does not qualify."""
    if game in ("single-draw", "triple-draw"):
        return [deuce_to_seven(cards)]
    if game in ("omaha", "omaha8", "big-o"):
        fives = [two + three for two in combinations(cards, 2) for three in combinations(board, 3)]
    else:
        fives = list(combinations(cards + board, 5))
    best_high, best_low = max(map(high, fives)), max(map(low, fives))
    if game in ("omaha8", "stud8", "big-o"):
        return [best_high, best_low if len(best_low[1]) == 5 and best_low[1][0] > -8 else None]
    if game.endswith("chicago"):
        spades = [card for card in cards[:2] + cards[6:] if card % 4 == 3]
        spades = [-card for card in spades] if game == "low-chicago" else spades
        return [best_high, max(spades, default=None)]
    return [best_low if game == "razz" else best_high]


def first_to_an_odd_chip(game, half, winners, cards):
    if not any(word in game for word in ("stud", "razz", "chicago")):
        return winners
    if game == "razz" or (game, half) == ("stud8", 1):
        return sorted(winners, key=lambda seat: min((card + 4) % 52 for card in cards[seat]))
    return sorted(winners, key=lambda seat: max(cards[seat]), reverse=True)


def winnings(game, wagered, live, cards, board):
    """Peel the pots off one at a time, and hand each out chip by chip."""
    won, left = Counter(), dict(wagered)
    while seats := [seat for seat in live if left[seat]]:
        layer = min(left[seat] for seat in seats)
        chips = sum(min(layer, amount) for amount in left.values()) // CHIP
        left = {seat: max(amount - layer, 0) for seat, amount in left.items()}
        worths = {seat: halves(game, cards[seat], board) for seat in seats}
        contests = [
            {seat: worth[half] for seat, worth in worths.items() if worth[half] is not None}
            for half in range(len(worths[seats[0]]))
        ]
        contests = list(filter(None, contests))
        for half, contest in enumerate(contests):
            winners = [seat for seat in contest if contest[seat] == max(contest.values())]
            winners = first_to_an_odd_chip(game, half, winners, cards)
            for chip in range(len(range(half, chips, len(contests)))):
                won[winners[chip % len(winners)]] += CHIP
    return won + Counter(left)


@pytest.mark.parametrize("game", GAMES)
def test_every_showdown_is_paid_as_the_rules_say(game):
    rng, side_pots = random.Random(game), 0
    hands = HANDS if game in RELEASED else HANDS // 3
    for seed in range(hands):
        players = rng.randint(2, 8)
        stacks = [CHIP * rng.choice([rng.randint(1, 9), 60]) for _ in range(players)]
        button, killer = rng.randint(1, players), rng.choice([None, rng.randint(1, players)])
        hand = deal(rng.choice(RULES), stacks, game=game, button=button, killer=killer, seed=seed)
        while hand.to_act is not None:
            hand.apply(Wild(seed, folds=0.1).act(hand.view()))
        view, wagered = hand.view(1), dict.fromkeys(hand.stacks, 0)
        for acted in view.actions:
            wagered[acted.seat] += acted.added
        folded = {acted.seat for acted in view.actions if acted.do == "fold"}
        clockwise = [(button + step) % players + 1 for step in range(players)]
        live = [seat for seat in clockwise if seat not in folded]
        if len(live) > 1:
            cards = {seat: hand.view(seat).cards for seat in live}
            won = winnings(game, wagered, live, cards, view.board)
            due = {seat: stacks[seat - 1] - wagered[seat] + won[seat] for seat in wagered}
            assert hand.stacks == due, f"seed {seed}"
            side_pots += len({wagered[seat] for seat in live}) > 2
    assert side_pots >= hands / 10
