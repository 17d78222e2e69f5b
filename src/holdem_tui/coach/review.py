"""What each decision cost, by the coach's figures, and a night's account of them."""

from collections import OrderedDict
from collections.abc import Iterator, Sequence
from threading import Lock
from typing import NamedTuple

from holdem_tui.coach.advice import advising
from holdem_tui.coach.options import Advice, Method, Option
from holdem_tui.history.record import HandRecord
from holdem_tui.history.statistics import all_in_luck
from holdem_tui.history.written_hand import digest
from holdem_tui.poker.actions import RAISES, Action
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.view import View

# Grading stops early for sound play's favourite, if nothing beats it; or once a move's cost is
# this many margins.
_PLAIN = 3
_MOST_REMEMBERED = 2000


class Graded(NamedTuple):
    """A decision, and what it cost."""

    record: HandRecord
    # An index into the record's decisions. A discard has that of the next one.
    decision: int
    view: View
    made: Action
    # Without its ranges.
    advice: Advice

    @property
    def option(self) -> Option:
        option = self.advice.option(self.made)
        assert option is not None
        return option

    @property
    def cost(self) -> float:
        """In the hand's chips or cents, as is `margin`."""
        return self.option.cost

    @property
    def margin(self) -> float:
        """For the best move, which costs nothing, it is the margin of its value."""
        return self.advice.margin if self._is_best else self.option.cost_margin

    @property
    def method(self) -> Method:
        """The less exact of those that valued the two moves."""
        if self._is_best:
            return self.advice.method
        is_played = "simulated" in (self.option.method, self.advice.best_option.method)
        return "simulated" if is_played else self.option.method

    @property
    def big_blinds(self) -> float:
        return self.cost / self.view.big_blind

    @property
    def is_mistake(self) -> bool:
        return self.option.is_mistake

    @property
    def kind(self) -> str:
        made, best = self.made, self.advice.best
        if made.kind == "discard":
            return "keeping the wrong cards"
        if made.kind == "fold":
            return "folding hands that are worth playing"
        if best.kind in RAISES:
            if made.kind in ("check", "call"):
                return "holding back when a bet would pay"
            return "betting too much" if made.amount > best.amount else "betting too little"
        return "calling with too weak a hand" if made.kind == "call" else "betting too freely"

    @property
    def _is_best(self) -> bool:
        return self.option.action == self.advice.best


class Leak(NamedTuple):
    """A kind of mistake, and what it has cost in all."""

    words: str
    times: int
    big_blinds: float


class Review(NamedTuple):
    """Amounts are in big blinds."""

    # For each hand: what it won, how much of that was the luck of an all-in, and what its mistakes
    # cost.
    results: tuple[float, ...] = ()
    luck: tuple[float, ...] = ()
    costs: tuple[float, ...] = ()
    # For each decision.
    margins: tuple[float, ...] = ()
    # The costliest first.
    mistakes: tuple[Graded, ...] = ()

    @property
    def leak(self) -> Leak | None:
        """The costliest kind of mistake."""
        costs: dict[str, list[float]] = {}
        for mistake in self.mistakes:
            costs.setdefault(mistake.kind, []).append(mistake.big_blinds)
        leaks = [Leak(kind, len(each), sum(each)) for kind, each in costs.items()]
        return max(leaks, key=lambda leak: leak.big_blinds, default=None)

    def after(self, record: HandRecord, seat: int, decisions: Sequence[Graded]) -> "Review":
        blind = record.setup.big_blind
        found = [decision for decision in decisions if decision.is_mistake]
        return Review(
            (*self.results, record.net(seat) / blind),
            (*self.luck, all_in_luck(record).get(seat, 0.0) / blind),
            (*self.costs, sum(mistake.big_blinds for mistake in found)),
            (*self.margins, *(one.margin / one.view.big_blind for one in decisions)),
            tuple(sorted((*self.mistakes, *found), key=lambda mistake: -mistake.big_blinds)),
        )


def graded(record: HandRecord, seat: int) -> Iterator[Graded]:
    """Each of a seat's decisions, judged by what the seat could see at the time."""
    hand, index = Hand(record.setup, record.staging(seed=0)), 0
    for turn in record.turns:
        made = record.action_in(hand, turn)
        if turn.seat == seat and (view := hand.view()).legal:
            yield Graded(record, index, view, made, advice_on(view, made))
        hand.apply(made)
        index += made.kind != "discard"


# Advice by view, so that the work done at the table is not done again in the review.
_remembered: OrderedDict[str, Advice] = OrderedDict()
_remembering = Lock()


def remember(view: View, advice: Advice) -> Advice:
    """Keep advice for the grading of this decision. Returns what was kept: no ranges."""
    advice = advice._replace(ranges={}, strategy=None)
    with _remembering:
        _remembered[digest(repr(view))] = advice
        while len(_remembered) > _MOST_REMEMBERED:
            _remembered.popitem(last=False)
    return advice


def advice_on(view: View, made: Action) -> Advice:
    known = _remembered.get(digest(repr(view)))
    if known and _settles(view, known, made):
        return known
    return remember(view, next(a for a in advising(view, made) if _settles(view, a, made)))


def _settles(view: View, advice: Advice, made: Action) -> bool:
    option, best = advice.option(made), advice.best_option
    if option is None:
        return False
    if advice.is_final or option.cost > _PLAIN * option.cost_margin:
        return True
    return option is best and option.is_standard
