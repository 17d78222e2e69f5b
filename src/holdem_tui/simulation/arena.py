"""One player against a table of another, in big blinds per 100 hands.

Stacks are reset for each hand, and every pot is a plain one. The hands are played in *sittings*,
each with new players, who may adapt as it goes on. In a duplicate match the same deals come round
once for each seat, so that the first player holds everyone's cards in turn.
"""

import sys
import threading
from collections import defaultdict
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, redirect_stdout
from dataclasses import dataclass
from math import gcd, isfinite, sqrt
from typing import NamedTuple

from holdem_tui.ai.opponent import Opponent
from holdem_tui.ai.plugin import load_plugin
from holdem_tui.chance import derive
from holdem_tui.errors import cannot_start
from holdem_tui.league.field import is_plugin
from holdem_tui.league.profile import Profile, load_profile
from holdem_tui.play.deal import deal
from holdem_tui.play.opponents import take_look, take_turn
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.setup import Setup, Staging
from holdem_tui.poker.view import Player
from holdem_tui.rules.schema.fields import MOST_SEATS
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.simulation.intervals import CONFIDENCE, student_t
from holdem_tui.simulation.luck import luck
from holdem_tui.simulation.workers import in_order

SITTING = 250  # Hands: about a long evening's worth.
FEWEST_DUPLICATE_DEALS = 30  # With fewer, there is too little to work out an interval from.
DEEPEST = 100_000

Contestant = Profile | str
"""A profile, or a plug-in's name."""


def contestant(name: str) -> Contestant:
    """From a word on the command line, which alone may name a plug-in."""
    if is_plugin(name):
        load_plugin(name)
        return name
    return load_profile(name)


@dataclass(frozen=True)
class Match:
    """`one` against a table of `rest`. `depth` is every stack, in big blinds."""

    one: Contestant
    rest: Contestant
    rules: Ruleset
    game: str | None = None
    seats: int = 6
    depth: float = 100
    hands: int = 6_000
    seed: int = 0

    def __post_init__(self) -> None:
        if not 2 <= self.seats <= MOST_SEATS:
            raise cannot_start(f"A table has from 2 to {MOST_SEATS} seats, not {self.seats}.")
        if not (isfinite(self.depth) and 1 <= self.depth <= DEEPEST):
            raise cannot_start(
                f"The depth is from 1 to {DEEPEST:,} big blinds, not {self.depth:g}."
            )
        if self.hands < 2:
            raise cannot_start(f"An interval takes at least 2 hands, not {self.hands}.")
        self.setup(button=1)

    @property
    def is_duplicate(self) -> bool:
        # A probe plays the same cards so differently that repeating a deal only adds noise.
        probes = [side.probe for side in (self.one, self.rest) if isinstance(side, Profile)]
        is_enough = self.hands >= FEWEST_DUPLICATE_DEALS * self.seats
        return is_enough and set(probes) <= {None, "equity-only"}

    def setup(self, button: int) -> Setup:
        rules = self.rules.model_copy(update={"table_size": max(self.seats, self.rules.table_size)})
        plain = deal(rules, [10**15] * self.seats, seed=0, game=self.game).setup
        chip = self.rules.stakes.chip if plain.cash else min(self.rules.chips)
        stack = max(1, round(self.depth * plain.big_blind / chip)) * chip
        setup = deal(rules, [stack] * self.seats, seed=0, button=button, game=self.game).setup
        # A ruleset's chips need only make the forced bets of its own games.
        return setup._replace(chip=gcd(setup.chip, setup.bring_in, *setup.limits.smallest))


class Score(NamedTuple):
    """The first player's win rate, with its 95% interval."""

    hands: int
    bb_per_100: float
    low: float
    high: float


class MatchProgress(NamedTuple):
    played: int
    # It covers whole rounds of sittings only, so there is none at first.
    score: Score | None
    # What went wrong with a plug-in in the latest sitting, once for each time.
    faults: tuple[str, ...]


class Leg(NamedTuple):
    """One sitting: these deals, with the first player in this seat."""

    match: Match
    seat: int
    deals: range
    ends_round: bool


def play(
    match: Match, *, jobs: int | None = None, cancel: threading.Event | None = None
) -> Generator[MatchProgress, None, None]:
    """Report after each sitting. The last report has the result, whatever `jobs` is."""
    tally, score, played = _Tally(), None, 0
    by_deal: dict[int, list[float]] = defaultdict(list)
    with closing(in_order(_play_sitting, _sittings(match), jobs=jobs, cancel=cancel)) as results:
        for sitting, (scores, faults) in zip(_sittings(match), results, strict=False):
            played += len(scores)
            for number, won in zip(sitting.deals, scores, strict=True):
                by_deal[number].append(won)
            if sitting.ends_round:
                for replays in by_deal.values():
                    tally.add(replays)
                by_deal.clear()
                score = tally.score()
            yield MatchProgress(played, score, faults)


def result(match: Match, *, jobs: int | None = None) -> Score:
    """Plays the whole match."""
    *_, last = play(match, jobs=jobs)
    assert last.score is not None
    return last.score


def _sittings(match: Match) -> Iterator[Leg]:
    replays = match.seats if match.is_duplicate else 1
    deals, extra = divmod(match.hands, replays)
    for start in range(0, deals + bool(extra), SITTING):
        for replay in range(replays):
            numbers = range(start, min(start + SITTING, deals + (replay < extra)))
            yield Leg(match, replay + 1, numbers, replay == replays - 1)


def _play_sitting(sitting: Leg) -> tuple[list[float], tuple[str, ...]]:
    match, ours = sitting.match, sitting.seat
    seats = range(1, match.seats + 1)
    sides = {seat: match.one if seat == ours else match.rest for seat in seats}
    # The rest keep their seeds from one replay to the next, so that only our play differs.
    players = {
        seat: _player(side, derive(match.seed, sitting.deals.start, seat, int(seat == ours)))
        for seat, side in sides.items()
    }
    observers = {seat: look for seat in seats if (look := getattr(players[seat], "observe", None))}
    setups = [match.setup(button) for button in seats]
    scores: list[float] = []
    faults: list[str] = []
    for number in sitting.deals:
        setup, seed = setups[number % match.seats], derive(match.seed, "deal", number)
        hand = Hand(setup._replace(number=number + 1), Staging(seed))
        while hand.to_act is not None:
            side = sides[hand.to_act]
            if isinstance(side, Profile):
                hand.apply(players[hand.to_act].act(hand.view()))
            elif problem := _guarded(take_turn, players[hand.to_act], hand):
                faults.append(f"{side} {problem}")
        for seat, observe in list(observers.items()):
            if isinstance(sides[seat], Profile):
                observe(hand.view(seat))
            elif problem := _guarded(take_look, observe, hand.view(seat)):
                faults.append(f"{sides[seat]} {problem}")
                del observers[seat]
        won = hand.stacks[ours] - setup.stacks[ours] - luck(hand, ours, seed)
        scores.append(won / setup.big_blind)
    return scores, tuple(faults)


def _player(side: Contestant, seed: int) -> Player:
    return Opponent(side, seed) if isinstance(side, Profile) else load_plugin(side)


def _guarded(step: Callable[..., str | None], *arguments: object) -> str | None:
    # What a plug-in prints must not land in the middle of our JSON.
    with redirect_stdout(sys.stderr):
        return step(*arguments)


class _Tally:
    """Running sums for a clustered standard error: replays of one deal are not independent."""

    def __init__(self) -> None:
        self.deals = self.hands = self.hands_squared = 0
        self.won = self.won_squared = self.won_by_hands = 0.0

    def add(self, replays: list[float]) -> None:
        won, hands = sum(replays), len(replays)
        self.deals += 1
        self.hands += hands
        self.hands_squared += hands**2
        self.won += won
        self.won_squared += won**2
        self.won_by_hands += won * hands

    def score(self) -> Score:
        mean, freedom = self.won / self.hands, self.deals - 1
        scatter = self.won_squared - 2 * mean * self.won_by_hands + mean**2 * self.hands_squared
        error = sqrt(max(0.0, scatter) * self.deals / freedom) / self.hands
        margin = student_t(CONFIDENCE, freedom) * error
        return Score(self.hands, 100 * mean, 100 * (mean - margin), 100 * (mean + margin))
