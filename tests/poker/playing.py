"""Short ways to play a hand and read its events."""

from functools import cache

from holdem_tui import Action, chance, load_ruleset
from holdem_tui.poker.actions import discarding
from holdem_tui.poker.events import Acted, PotWon
from holdem_tui.poker.games import GAMES


@cache
def ruleset(name, *overrides):
    return load_ruleset(name, overrides)


HOME = ruleset("home-league")
BLINDS_UP = ruleset("blinds-up")
KILL_POT = ruleset("kill-pot")
EIGHT_LOW, OMAHA_EIGHT_LOW, HIGH_SPADE_DOWN = (
    GAMES[name].halves[1] for name in ("stud8", "omaha8", "high-chicago")
)


def play(hand, *moves):
    """Each move is "f", "c" or a total to raise to."""
    for move in moves:
        if move == "f":
            hand.fold()
        elif move == "c":
            hand.call()
        else:
            hand.raise_to(move)
    return hand


def call_down(hand):
    while hand.to_act is not None:
        hand.call()
    return hand


def call_round(hand):
    """Everyone checks or calls until the round closes. Returns the seats in order."""
    seats, started = [], hand.view().round
    while hand.to_act is not None and hand.view().round == started:
        seats.append(hand.to_act)
        hand.call()
    return seats


def events(source, kind):
    return [event for event in getattr(source, "events", source) if isinstance(event, kind)]


def posts(hand):
    decisions = ("fold", "check", "call", "bet", "raise")
    return {acted.seat: acted.added for acted in events(hand, Acted) if acted.do not in decisions}


def shares(hand):
    return [dict(won.shares) for won in events(hand, PotWon)]


class Wild:
    """Plays at random, and the same way in the same spot. It costs next to nothing."""

    def __init__(self, seed=0, folds=0.35, raises=0.2):
        self.seed, self.folds, self.raises = seed, folds, raises

    def act(self, view):
        legal, setup = view.legal, view.setup
        spot = (self.seed, setup.number, setup.table, len(view.actions), *view.cards)
        roll = chance.uniform(*spot)
        if legal.is_discard:
            count = chance.pick(range(legal.min_discard, legal.max_discard + 1), *spot)
            return discarding(chance.shuffled(view.down_cards, *spot)[:count])
        if roll < self.folds:
            return Action("fold") if roll < 0.01 else legal.check_or_fold()
        if roll < 1 - self.raises or legal.min_raise is None:
            return legal.check_or_call()
        size = chance.uniform(*spot, "size") ** 4 * 1.3
        return legal.raise_near(
            legal.min_raise + size * (legal.max_raise - legal.min_raise), setup.chip
        )
