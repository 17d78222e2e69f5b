"""Seeded random hands for the tests of history."""

import random

from holdem_tui import deal, load_ruleset
from holdem_tui.history.record import HandRecord, records_in
from holdem_tui.play.start import new_session
from holdem_tui.poker.games import GAMES
from holdem_tui.saves.opening import create_save
from tests.poker.own_games import CLUB

NAMES = dict(enumerate(["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"], 1))


def random_action(legal, chip, rng):
    roll = rng.random()
    if roll < 0.15:
        return legal.check_or_fold()
    if roll < 0.7 or legal.min_raise is None:
        return legal.check_or_call()
    most = legal.max_raise if roll > 0.94 else min(legal.max_raise, 2 * legal.min_raise)
    return legal.raise_near(rng.choice([legal.min_raise, most, rng.uniform(0, most)]), chip)


def play_out(hand, rng):
    while hand.to_act is not None:
        if (legal := hand.legal).is_discard:
            count = rng.randint(legal.min_discard, legal.max_discard)
            hand.discard(rng.sample(hand.view().down_cards, count))
        else:
            hand.apply(random_action(legal, hand.setup.chip, rng))
    return named(hand)


def call_down(hand):
    while hand.to_act is not None:
        hand.call()
    return named(hand)


def named(hand):
    started, *rest = hand.events
    return HandRecord((started._replace(setup=started.setup._replace(names=NAMES)), *rest))


def house_hands(count, seed=0):
    """Hands of every game and house, with short stacks, kills and dealer's slips."""
    rng = random.Random(seed)
    houses = [
        load_ruleset(name, ["slip_percent=30"])
        for name in ("home-league", "blinds-up", "kill-pot", "kill-pot")
    ]
    for number in range(count):
        rules = houses[number % len(houses)]
        chip = rules.stakes.chip if rules.is_cash else min(rules.chips)
        stacks = [chip * rng.choice([1, 3, 9, 30, 90, 200]) for _ in range(rng.randint(2, 8))]
        hand = deal(
            rules,
            stacks,
            seed=rng.getrandbits(32),
            button=rng.randint(1, len(stacks)),
            game=rng.choice(list(GAMES)) if rules.is_cash else None,
            killer=rng.choice([None, 1, 2]) if rules.is_cash else None,
        )
        yield play_out(hand, rng)


def saved_game(name, ruleset, **options):
    """A short game of "Me", played to its end and saved. Returns all its hands."""
    rules = load_ruleset(ruleset, [] if "hands" in options else ["starting_chips=200"])
    session = new_session(rules, person="Me", field=["novice"], seed=1, **options)
    with create_save(session, name):
        return list(records_in(session.run()))


def drawing_out_the_deck():
    """Six players change every card that they can, so the discards are reshuffled."""
    hand = deal(CLUB, [4000] * 6, game="double-draw", seed=1)
    while hand.to_act is not None:
        if hand.legal.is_discard:
            hand.discard(hand.view().cards[: hand.legal.max_discard])
        else:
            hand.call()
    return named(hand)
