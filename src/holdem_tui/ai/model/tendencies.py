"""Opponent modelling: count what each player does, and estimate how they differ from sound play."""

from collections.abc import Iterable, Mapping, Sequence
from math import copysign
from statistics import fmean, median
from typing import NamedTuple

from holdem_tui.ai.model.parameters import LEARNING
from holdem_tui.ai.model.ranges import TINY, leaning
from holdem_tui.poker.view import View


class Tendencies(NamedTuple):
    """Each is a *lean*: from -1 (never) through 0 (as often as sound play) to 1 (always)."""

    # In the first round.
    enters: float = 0
    opens: float = 0
    reraises: float = 0
    shoves: float = 0
    folds_to_open: float = 0
    folds_to_reraise: float = 0
    # After it.
    bets: float = 0
    raises: float = 0
    folds_to_bet: float = 0
    # On the turn or the river: having put nothing in on the round before, and having paid.
    folds_after_checking: float = 0
    folds_when_invested: float = 0
    folds_when_raised: float = 0
    folds_to_small: float = 0
    folds_to_large: float = 0
    # Turns up a hand that was poor when it bet.
    bluffs: float = 0
    # By the names that `sized` gives: a lean after a wager of one size, or that size's share of
    # a kind of wager.
    by_size: tuple[tuple[str, float], ...] = ()

    def after_size(self, tendency: str, size: str) -> float:
        """One of `WEAKNESSES`. Strength with one size is expected of the others, but not these."""
        return dict(self.by_size).get(sized(tendency, size), min(0, getattr(self, tendency)))

    def wagers_with(self, tendency: str, size: str, usual: float) -> float:
        """The lean by which to read a wager of one size, where sound play wagers this often.

        A size is loose only if it alone is used more than that. So tiny bets with everything
        cannot make large ones look like bluffs.
        """
        lean: float = getattr(self, tendency)
        if lean <= 0:
            return lean
        share = dict(self.by_size).get(sized(tendency, size), LEARNING.unseen_size)
        return max(0, (share * leaning(usual, lean) - usual) / (1 - usual + TINY))


def sized(tendency: str, size: str) -> str:
    return f"{tendency}:{size}"


NORMAL = Tendencies()
# What shows that a wager was weak.
WEAKNESSES = ("bluffs", "folds_when_raised")
# By seat. Anyone left out is taken to play normally.
Reads = Mapping[int, Tendencies]
NO_READS: Reads = {}


class Observation(NamedTuple):
    """One chance to show a tendency."""

    seat: int
    tendency: str
    was_shown: bool
    # How often sound play shows it in that spot.
    usual: float


class Count(NamedTuple):
    chances: int = 0
    shown: int = 0
    # The times that sound play would have shown it, in hundredths.
    due: int = 0


# By player's name, then by tendency.
Counts = Mapping[str, Mapping[str, Count]]


class Notes:
    """One player's counts of the others, and the reads that follow from them."""

    def __init__(self, stranger: Tendencies, counts: Counts | None = None) -> None:
        self.counts = {name: dict(theirs) for name, theirs in (counts or {}).items()}
        self._stranger = stranger
        self._expected = stranger._asdict()
        del self._expected["by_size"]
        self._last: tuple[dict[int, str], Reads] = {}, {}

    def add(self, view: View, observations: Iterable[Observation]) -> None:
        """Count a finished hand, but for this seat's own play and the mucks of absent players."""
        self._last = {}, {}
        for seat, tendency, was_shown, usual in observations:
            if seat == view.seat or seat in view.setup.absent:
                continue
            theirs = self.counts.setdefault(view.setup.name(seat), {})
            chances, shown, due = theirs.get(tendency) or Count()
            count = Count(chances + 1, shown + was_shown, due + round(100 * usual))
            is_full = count.chances >= LEARNING.most_chances
            theirs[tendency] = Count(*(part // 2 for part in count)) if is_full else count
        while len(self.counts) > LEARNING.most_players:
            self._forget_the_least_known(view)

    def reads(self, view: View) -> Reads:
        names = {seat: view.setup.name(seat) for seat in view.stacks if seat != view.seat}
        if self._last[0] != names:
            self._last = names, self._estimates(names)
        return self._last[1]

    def _forget_the_least_known(self, view: View) -> None:
        present = {view.setup.name(seat) for seat in view.stacks}
        known = {name: sum(c.chances for c in self.counts[name].values()) for name in self.counts}
        del self.counts[min(known, key=lambda name: (name in present, known[name], name))]

    def _estimates(self, names: Mapping[int, str]) -> Reads:
        """Each frequency is shrunk toward the field's average, so a small sample changes little."""
        leans: dict[int, dict[str, float]] = {seat: {} for seat in names}
        for tendency, expected in self._expected.items():
            seen = [theirs[tendency] for theirs in self.counts.values() if tendency in theirs]
            total = sum([count.chances for count in seen])
            usual = sum([count.due for count in seen]) / 100 / total if seen else 0.5
            usual = min(0.99, max(0.01, usual))
            noise = LEARNING.noise * (usual * (1 - usual)) ** 0.5
            # From here on, frequencies are the excess over sound play's.
            prior = leaning(usual, expected) - usual
            has_average = len(seen) >= LEARNING.fewest_for_an_average
            if has_average:
                prior += _beyond(_average_surprise(seen, prior), noise / total**0.5)
            for seat, name in names.items():
                start = prior if has_average else prior + self._carried_over(tendency, leans[seat])
                chances, shown, due = self.counts.get(name, {}).get(tendency) or Count()
                surprise = _beyond(shown - due / 100 - start * chances, noise * chances**0.5)
                excess = start + surprise / (chances + LEARNING.prior_chances)
                leans[seat][tendency] = _as_a_lean(excess, usual)
        return {
            seat: Tendencies(**theirs, by_size=self._by_size(names[seat], theirs))
            for seat, theirs in leans.items()
        }

    def _by_size(self, name: str, leans: Mapping[str, float]) -> tuple[tuple[str, float], ...]:
        found, p = [], LEARNING
        for key, (chances, shown, due) in sorted(self.counts.get(name, {}).items()):
            tendency, _, size = key.partition(":")
            if size and tendency in WEAKNESSES:
                usual = min(0.99, max(0.01, due / 100 / chances))
                start = leaning(usual, min(0, leans[tendency])) - usual
                surprise = shown - due / 100 - start * chances
                surprise = _beyond(surprise, p.noise * (chances * usual * (1 - usual)) ** 0.5)
                excess = start + surprise / (chances + p.prior_showdowns)
                found.append((key, _as_a_lean(excess, usual)))
            elif size:
                found.append((key, round((shown + p.unseen_size) / (chances + 1), 2)))
        return tuple(found)

    def _carried_over(self, tendency: str, known: Mapping[str, float]) -> float:
        """Flops are seen most often, and someone who will not fold there will not fold later."""
        if not tendency.startswith(("folds_after", "folds_when")):
            return 0
        return min(0, known["folds_to_bet"] - self._stranger.folds_to_bet) * LEARNING.carried_over


def _as_a_lean(excess: float, usual: float) -> float:
    if abs(excess) <= LEARNING.slight:
        return 0
    lean = excess / (1 - usual if excess > 0 else usual)
    return round(max(-LEARNING.largest_lean, min(LEARNING.largest_lean, lean)), 2)


def _average_surprise(seen: Sequence[Count], expected: float) -> float:
    """The milder of two averages: one odd player sways the mean, and a rare event the median."""
    surprises = [(shown - due / 100 - expected * n) / (n + 1) for n, shown, due in seen]
    mean = fmean(surprises, [n / (n + LEARNING.prior_chances) for n, *_ in seen])
    return median((0.0, mean, median(surprises)))


def _beyond(value: float, noise: float) -> float:
    """Soft thresholding: only what chance cannot explain counts, so sound players are let be."""
    return copysign(max(0, abs(value) - noise), value)
