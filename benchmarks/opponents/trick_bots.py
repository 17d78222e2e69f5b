"""Bots that a person could copy: a rough grade for the hand, and fixed lines and sizes.

A `Trick` is one setting of the dials. The defaults play plainly, and never bluff. Sizes are shares
of the pot after calling, brought within what is legal; a size of 0 is a check.
"""

from collections import Counter
from enum import IntEnum
from functools import cache, lru_cache
from math import inf
from typing import NamedTuple

import numpy as np

from holdem_tui.poker.cards import rank_of, suit_of
from holdem_tui.poker.rankings.batch import HOLDINGS, holding_values
from holdem_tui.poker.rankings.high import high_value

PREFLOP, FLOP, TURN, RIVER = 1, 2, 3, 4
LEAST, ALL_IN = 0.01, inf


class Grade(IntEnum):
    AIR = 0
    DRAW = 1
    PAIR = 2
    GOOD = 3
    GREAT = 4


# The share of all holdings that a hand must beat: about two pair, top pair and any pair.
BEATS = {Grade.GREAT: 0.96, Grade.GOOD: 0.87, Grade.PAIR: 0.62}
# The largest bet that each grade calls, as a share of the pot before the bet.
CALLS_UP_TO = {Grade.AIR: 0.1, Grade.DRAW: 0.7, Grade.PAIR: 0.6, Grade.GOOD: 1.4, Grade.GREAT: inf}
# Shares of starting hands: those that go all-in deep, and short.
PREMIUM, PREMIUM_WHEN_SHORT, SHORT_BLINDS = 0.03, 0.08, 40
SMALL_BET = 0.4
HANDS_IN_A_GEAR, HANDS_TO_LIE_LOW = 80, 15


class Trick(NamedTuple):
    # Before the flop. Shares of hands are for the last seat to open, and shrink before it.
    opens: float = 0.7
    open_blinds: float = 2.5
    limps: str = "never"
    shoves: float = 0
    defends: float = 0.6
    reraises: float = 0.08
    reraise_size: float = 1
    # After it: the bet with each grade, and when a hand with no pair makes it.
    great_size: float = 0.7
    good_size: float = 0.7
    pair_size: float = 0
    bluff_size: float = 0.5
    bluffs: str = "never"
    # What raises a bet, beside great hands. A trap checks a good hand first, to raise with it.
    raises: str = "great"
    raise_size: float = 1
    traps: bool = False
    floats: bool = False
    stickiness: float = 1
    gear: str = "steady"

    def __call__(self, seed):
        return TrickBot(self)

    def __str__(self):
        dials, usual = self._asdict().items(), self._field_defaults
        return ",".join(f"{name}={it}" for name, it in dials if it != usual[name]) or "plain"


DIALS = {
    "opens": (0.3, 0.5, 0.7, 1),
    "open_blinds": (2, 2.5, 3.5, 6),
    "limps": ("never", "weak", "to-reraise"),
    "shoves": (0, 0.15, 0.4),
    "defends": (0.3, 0.6, 0.8, 1),
    "reraises": (0.04, 0.08, 0.2, 0.4, 1),
    "reraise_size": (LEAST, 1, 1.8, ALL_IN),
    "great_size": (LEAST, 0.3, 0.7, 1, 1.5, 3, ALL_IN),
    "good_size": (0, LEAST, 0.3, 0.7, 1, 1.5),
    "pair_size": (0, LEAST, 0.2, 0.5),
    "bluff_size": (LEAST, 0.2, 0.33, 0.5, 1, 1.5, 3, ALL_IN),
    "bluffs": ("never", "always", "draws", "flop", "lead", "checked-to", "delayed", "river"),
    "raises": ("great", "good", "draws", "flop", "turn", "river", "small-bets"),
    "raise_size": (LEAST, 0.6, 1, 2, ALL_IN),
    "traps": (False, True),
    "floats": (False, True),
    "stickiness": (0.5, 1, 1.7, 3),
    "gear": ("steady", "lies-low", "swaps-when-seen", "honest-first", "wild-first", "swaps"),
}

_TELL = Trick(great_size=1.5, good_size=1, pair_size=LEAST, bluff_size=LEAST, bluffs="always")
TRICKS = {
    "plain": Trick(),
    "tiny-bets": Trick(pair_size=0.2, bluff_size=0.2, bluffs="always"),
    "overbets": Trick(great_size=3, good_size=1.5, bluff_size=1.5, bluffs="checked-to"),
    "value-shoves": Trick(great_size=ALL_IN),
    "river-shoves": Trick(great_size=1.5, bluff_size=ALL_IN, bluffs="river"),
    "tell": _TELL,
    "loose-tell": _TELL._replace(opens=1, open_blinds=2, defends=1),
    "reversed-tell": Trick(great_size=0.3, good_size=0.3, bluff_size=1.5, bluffs="always"),
    "continuation-bets": Trick(opens=1, bluff_size=0.33, bluffs="flop"),
    "leads": Trick(pair_size=0.2, bluff_size=0.33, bluffs="lead"),
    "check-raises": Trick(raises="flop", raise_size=0.6, traps=True),
    "min-raises": Trick(raises="small-bets", raise_size=LEAST),
    "river-raises": Trick(raises="river", floats=True),
    "floats": Trick(floats=True, bluffs="checked-to"),
    "delayed-bets": Trick(bluffs="delayed"),
    "limp-reraises": Trick(limps="to-reraise", reraises=0.2),
    "min-3-bets": Trick(reraises=0.4, reraise_size=LEAST, bluff_size=0.33, bluffs="flop"),
    "big-opens": Trick(opens=1, open_blinds=6),
    "light-shoves": Trick(shoves=0.4),
    "light-reshoves": Trick(reraises=0.2, reraise_size=ALL_IN),
    "lies-low": Trick(great_size=1.5, bluff_size=1, bluffs="always", gear="lies-low"),
    "swaps-when-seen": _TELL._replace(gear="swaps-when-seen"),
    "honest-first": Trick(bluff_size=1, bluffs="always", gear="honest-first"),
    "wild-first": Trick(great_size=1.5, good_size=1, bluffs="always", gear="wild-first"),
}


def trick_named(text):
    """One of `TRICKS`, or dials as a `Trick` prints them: `bluffs=always,bluff_size=0.2`."""
    if text in TRICKS:
        return TRICKS[text]
    dials = dict(part.split("=") for part in text.split(","))
    return Trick(**{dial: {str(it): it for it in DIALS[dial]}[dials[dial]] for dial in dials})


def _chen_points(cards):
    """Bill Chen's count for a starting hand, with the kicker to break ties."""
    low, high = sorted(rank_of(card) + 2 for card in cards)
    points = {14: 10, 13: 8, 12: 7, 11: 6}.get(high, high / 2)
    if low == high:
        return max(5, 2 * points) + 1, high
    gap = high - low - 1
    points += 2 * (suit_of(cards[0]) == suit_of(cards[1])) + (gap < 2 and high < 12)
    return points - (0, 1, 2, 4, 5)[min(gap, 4)], low


@cache
def _starting_places():
    points = sorted((_chen_points(cards) for cards in HOLDINGS.tolist()), reverse=True)
    return {each: (place + 1) / len(points) for place, each in enumerate(points)}


def starting_place(cards):
    """The share of starting hands that are at least as good."""
    return _starting_places()[_chen_points(cards)]


@lru_cache(1024)
def grade_of(cards, board):
    values = holding_values(np.array([board]))[0]
    values, mine = values[values > 0], high_value(cards, board)
    beaten = np.mean(values < mine) + np.mean(values == mine) / 2
    made = next((grade for grade, least in BEATS.items() if beaten >= least), Grade.AIR)
    return Grade.DRAW if made == Grade.AIR and len(board) < 5 and _draws(cards, board) else made


def _draws(cards, board):
    """Whether it has four to a flush, or four in a row, with a card of its own."""
    suits, ranks = Counter(map(suit_of, cards + board)), set(map(rank_of, cards + board))
    runs = (set(range(low, low + 4)) for low in range(9))
    is_open_ended = any(run <= ranks and run - set(map(rank_of, board)) for run in runs)
    return is_open_ended or any(suits[suit_of(card)] == 4 for card in cards)


def _raisers(view, round_number):
    return [a.seat for a in view.actions if a.round == round_number and a.do in ("bet", "raise")]


def _wager(view, size):
    legal = view.legal
    if not size:
        return legal.check_or_call()
    return legal.raise_near(legal.call + size * (view.pot + legal.to_call), view.chip)


class TrickBot:
    def __init__(self, trick):
        self.usual = self.trick = trick
        self.hands = self.times_caught = 0
        self.caught_at = -inf
        self._change_gear()

    def act(self, view):
        if view.round == PREFLOP:
            return self._before_the_flop(view, starting_place(view.cards))
        grade = grade_of(view.cards, view.board)
        return self._facing_a_bet(view, grade) if view.legal.to_call else self._bet(view, grade)

    def observe(self, view):
        self.hands += 1
        has_bet = any(view.seat in _raisers(view, street) for street in (FLOP, TURN, RIVER))
        if has_bet and view.seat in view.shown and grade_of(view.cards, view.board) < Grade.PAIR:
            self.caught_at, self.times_caught = self.hands, self.times_caught + 1
        self._change_gear()

    def _change_gear(self):
        usual, gears = self.usual, self.hands // HANDS_IN_A_GEAR
        honest = usual._replace(bluffs="never", raises="great", floats=False)
        swapped = usual._replace(
            great_size=usual.bluff_size, good_size=usual.bluff_size, bluff_size=usual.great_size
        )
        self.trick = {
            "steady": usual,
            "lies-low": honest if self.hands < self.caught_at + HANDS_TO_LIE_LOW else usual,
            "swaps-when-seen": swapped if self.times_caught % 2 else usual,
            "honest-first": usual if gears else honest,
            "wild-first": honest if gears else usual,
            "swaps": swapped if gears % 2 else usual,
        }[usual.gear]

    def _before_the_flop(self, view, place):
        trick, legal, raisers = self.trick, view.legal, _raisers(view, PREFLOP)
        # Each rival beyond the two blinds makes a hand that much worse.
        crowd = max(1, (len(view.live) - 1) / 2) ** 1.5
        if not raisers:
            return self._unraised(view, place * crowd)
        is_short = view.setup.stacks[view.seat] <= SHORT_BLINDS * view.big_blind
        is_premium = place <= (PREMIUM_WHEN_SHORT if is_short else PREMIUM)
        if len(raisers) == 1 and (is_premium or place * crowd <= trick.reraises):
            is_committed = 2 * legal.call > view.stacks[view.seat]
            if is_premium or not is_committed:
                return _wager(view, trick.reraise_size)
        if is_premium:
            return _wager(view, ALL_IN)
        # A raise to three big blinds is defended as the dial says, and a dearer one less.
        share = trick.defends * min(1, 2 * view.big_blind / legal.to_call) ** 0.7
        is_last = view.order[-1] == view.seat or len(view.live) == 2
        if place * crowd <= (share if is_last else share / 4):
            return legal.check_or_call()
        return legal.check_or_fold()

    def _unraised(self, view, place):
        trick, legal = self.trick, view.legal
        if PREMIUM < place <= trick.shoves:
            return _wager(view, ALL_IN)
        if place > (trick.opens if legal.to_call else trick.opens / 2):
            return legal.check_or_fold()
        is_limp = trick.limps == "to-reraise" or (trick.limps == "weak" and place > trick.opens / 3)
        if is_limp and legal.to_call:
            return legal.check_or_call()
        limpers = sum(acted.do == "call" for acted in view.actions)
        return legal.raise_near((trick.open_blinds + limpers) * view.big_blind, view.chip)

    def _bet(self, view, grade):
        trick, is_last = self.trick, view.live[-1] == view.seat
        if grade >= Grade.GOOD:
            if trick.traps and not is_last and view.round < RIVER:
                return view.legal.check_or_call()
            return _wager(view, trick.great_size if grade == Grade.GREAT else trick.good_size)
        if len(view.live) > 2:
            return view.legal.check_or_call()
        if grade == Grade.PAIR:
            return _wager(view, trick.pair_size)
        earlier = _raisers(view, view.round - 1)
        is_bluffing = {
            "never": False,
            "always": True,
            "draws": grade == Grade.DRAW,
            "flop": view.round == FLOP,
            "lead": not is_last,
            "checked-to": is_last,
            "delayed": view.round > FLOP and not earlier,
            "river": view.round == RIVER,
        }[trick.bluffs]
        has_floated = trick.floats and view.round == TURN and earlier and earlier[-1] != view.seat
        return _wager(view, trick.bluff_size if is_bluffing or has_floated else 0)

    def _facing_a_bet(self, view, grade):
        trick, legal = self.trick, view.legal
        bet = legal.to_call / (view.pot - legal.to_call)
        is_first_bet = len(_raisers(view, view.round)) == 1
        can_trick = is_first_bet and len(view.live) == 2 and legal.min_raise is not None
        is_weak = grade < Grade.PAIR
        is_raising = {
            "great": False,
            "good": grade == Grade.GOOD,
            "draws": grade == Grade.DRAW,
            "flop": is_weak and view.round == FLOP,
            "turn": is_weak and view.round == TURN,
            "river": is_weak and view.round == RIVER,
            "small-bets": grade != Grade.PAIR and bet <= SMALL_BET,
        }[trick.raises]
        if (is_first_bet and grade == Grade.GREAT) or (can_trick and is_raising):
            return _wager(view, trick.raise_size)
        is_float = trick.floats and can_trick and view.round == FLOP and bet <= 1
        if is_float or bet <= CALLS_UP_TO[grade] * trick.stickiness:
            return legal.check_or_call()
        return legal.check_or_fold()
