"""After a game: the decisions that probably cost the most."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from holdem_tui.coach.advice import advise
from holdem_tui.coach.options import Advice
from holdem_tui.history.record import HandRecord, action_of
from holdem_tui.poker.actions import Action
from holdem_tui.poker.view import View

# `expert` mixes its play. A move that it makes this often is no mistake.
_A_FAIR_CHOICE = 0.15
# Estimates are not good enough to blame anyone for less than this many big blinds.
_SMALLEST_COST = 0.25
_MOST_LISTED = 10


class Graded(NamedTuple):
    """A decision, and what it cost."""

    record: HandRecord
    # An index into the record's decisions.
    decision: int
    view: View
    made: Action
    advice: Advice
    # An estimate, in the hand's chips or cents.
    cost: float

    @property
    def big_blinds(self) -> float:
        return self.cost / self.view.setup.big_blind

    @property
    def is_mistake(self) -> bool:
        return self.big_blinds >= _SMALLEST_COST

    @property
    def is_valued(self) -> bool:
        """False if the advice has no such move, so that `cost` is no estimate of it."""
        kinds = {"fold", *(option.action.kind for option in self.advice.options)}
        return self.made.kind in kinds

    @property
    def kind(self) -> str:
        made, best = self.made, self.advice.best
        if made.kind == "fold":
            return "folding hands that are worth playing"
        if best.kind in ("bet", "raise"):
            if made.kind in ("check", "call"):
                return "holding back when a bet would pay"
            return "betting too much" if made.amount > best.amount else "betting too little"
        return "calling with too weak a hand" if made.kind == "call" else "betting too freely"


class Leak(NamedTuple):
    """A kind of mistake, and what it has cost in all."""

    words: str
    times: int = 0
    big_blinds: float = 0


class Review(NamedTuple):
    hands: int = 0
    decisions: int = 0
    doubtful: int = 0
    # The costliest first.
    mistakes: tuple[Graded, ...] = ()
    # The costliest kind, counting mistakes that are not listed.
    leak: Leak | None = None


def review(records: Iterable[HandRecord], name: str) -> Iterator[Review]:
    """The review so far, after each hand. It judges by what the player could see at the time."""
    so_far = Review()
    leaks: dict[str, Leak] = {}
    for record in records:
        seat = record.seat_of(name)
        if seat is None or seat in record.setup.absent:
            continue
        judged = list(graded(record, seat))
        found = [decision for decision in judged if decision.is_mistake]
        for mistake in found:
            words, times, cost = leaks.get(mistake.kind) or Leak(mistake.kind)
            leaks[words] = Leak(words, times + 1, cost + mistake.big_blinds)
        worst = sorted((*so_far.mistakes, *found), key=lambda mistake: -mistake.big_blinds)
        so_far = Review(
            so_far.hands + 1,
            so_far.decisions + len(judged),
            so_far.doubtful + len(found),
            tuple(worst[:_MOST_LISTED]),
            max(leaks.values(), key=lambda leak: leak.big_blinds, default=None),
        )
        yield so_far


def graded(record: HandRecord, seat: int) -> Iterator[Graded]:
    """Each of a seat's decisions, beside the coach's advice."""
    hand = record.resume(0, seed=0)
    for index, acted in enumerate(record.decisions):
        made = action_of(acted)
        if acted.seat == seat and (advice := advise(view := hand.view(), also=made)):
            yield Graded(record, index, view, made, advice, _cost_of(made, advice))
        hand.apply(made)


def _cost_of(made: Action, advice: Advice) -> float:
    """How much less the move is worth than `expert`'s. A size counts as the nearest one valued."""
    alike = [option for option in advice.options if option.action.kind == made.kind]
    # A wager up to twice one of its own is the same idea.
    usual = [
        option for option in alike if made.kind == "fold" or made.amount <= 2 * option.action.amount
    ]
    if sum(option.chance for option in usual) >= _A_FAIR_CHOICE:
        return 0
    if not alike:
        # Folding when a check is free is not even an option, and gains nothing.
        return max(0, advice.options[0].value) if made.kind == "fold" else 0
    nearest = min(alike, key=lambda option: abs(option.action.amount - made.amount))
    return max(0, advice.options[0].value - nearest.value)
