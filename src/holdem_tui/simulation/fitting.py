"""A proposed structure, on simulated nights: some to adjust it, and then others to check it."""

import threading
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from statistics import fmean, stdev

from holdem_tui import chance
from holdem_tui.rules.fitting.evening import Evening
from holdem_tui.rules.fitting.ladder import propose
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import blinds_at, break_after, clock_at_level
from holdem_tui.simulation.measures.tournament import LENGTH
from holdem_tui.simulation.plan import make_plan
from holdem_tui.simulation.sim import Task, play_run
from holdem_tui.simulation.workers import in_order
from holdem_tui.text import counted, listed

USUAL_NIGHTS = 30
# The nights that adjust it, as a share of those that check it.
_TRIAL_SHARE, _FEWEST_TRIALS = 0.4, 3
# The deadline is put so many standard deviations after the average end: about 93 nights in 100.
_MARGIN = 1.5
# A trial that is out by less than this share of the night changes nothing.
_NEAR_ENOUGH = 0.03
# If fewer of the nights that check it are over in time, it is said not to fit.
_IN_TIME = 0.8
# If every one of them is over within this share of the time, it is said to end early.
_EARLY = 0.85


class Fitting:
    """`proposal` is there at once. `play` may adjust it, and then fills in `lengths`."""

    def __init__(
        self,
        base: Ruleset,
        evening: Evening,
        *,
        nights: int | None = None,
        field: Sequence[str] = (),
        seed: int | None = None,
    ) -> None:
        self._base, self.evening = base, evening
        self.proposal = propose(base, evening)
        nights = USUAL_NIGHTS if nights is None else nights
        self.plan = make_plan(
            self.proposal.rules, runs=nights, players=evening.players, field=field, seed=seed
        )
        self._trials = max(_FEWEST_TRIALS, round(_TRIAL_SHARE * nights))
        self.nights_to_play = self._trials + nights
        # In minutes. None of these nights had a say in the proposal.
        self.lengths: list[float] = []

    def play(
        self, *, jobs: int | None = None, cancel: threading.Event | None = None
    ) -> Generator[int, None, None]:
        """Yields the number of nights played, after each. Close it to stop the workers."""
        trial: list[float] = []
        for into, runs, seed in (
            (trial, self._trials, chance.derive(self.plan.seed, "trial")),
            (self.lengths, self.plan.runs, self.plan.seed),
        ):
            plan = self.plan._replace(rules=self.proposal.rules, seed=seed)
            tasks = (Task(plan, run) for run in range(1, runs + 1))
            with closing(in_order(play_run, tasks, jobs=jobs, cancel=cancel)) as outcomes:
                for outcome in outcomes:
                    into.append(outcome.result.values[LENGTH.key])
                    yield len(trial) + len(self.lengths)
            if len(into) < runs:
                return
            if into is trial:
                self._adjust(fmean(trial) + _MARGIN * stdev(trial))

    @property
    def is_checked(self) -> bool:
        return len(self.lengths) == self.plan.runs

    @property
    def in_time(self) -> int:
        return sum(length <= self.evening.minutes for length in self.lengths)

    @property
    def fits(self) -> bool | None:
        """None until the check is over."""
        return self.in_time >= _IN_TIME * len(self.lengths) if self.is_checked else None

    def verdict(self) -> str:
        lengths, at = self.lengths, self.evening.time_at
        if not lengths:
            return "Not checked yet: these blinds follow a rule of thumb."
        found = (
            f"{self.in_time} of {counted(len(lengths), 'simulated night')} ended by "
            f"{at(self.evening.minutes)}: on average at {at(fmean(lengths))}, the earliest at "
            f"{at(min(lengths))} and the latest at {at(max(lengths))}."
        )
        if self.fits and max(lengths) < _EARLY * self.evening.minutes:
            return f"It fits, with much time to spare. {found}"
        if self.fits is None:
            return f"So far, {found}"
        return (
            f"It fits. {found}" if self.fits else f"It runs late. {found} Ask for an earlier end."
        )

    def stack_words(self) -> str:
        rules = self.proposal.rules
        piles = [f"{number} x {value:,}" for value, number in self.proposal.stack.items()]
        depth = rules.starting_chips // blinds_at(rules, 1).big
        return (
            f"Each player starts with {rules.starting_chips:,}, or {depth} big blinds"
            f"{': ' * bool(piles)}{listed(piles)}. "
            f"Levels last {counted(rules.level_minutes, 'minute')}."
        )

    def table(self) -> Iterator[tuple[str, str, str, str]]:
        """The headings, and then a row for each level."""
        rules = self.proposal.rules
        yield "level", "starts", "blinds", "then a break"
        for level in range(1, len(rules.levels) + 1):
            small, big, ante = blinds_at(rules, level)
            then = ""
            if pause := break_after(rules, level):
                out = "/".join(f"{chip:,}s" for chip in pause.chips_out)
                then = f"{out} out" if out else f"{pause.minutes} min"
            starts = self.evening.time_at(clock_at_level(rules, level) / 60)
            yield str(level), starts, f"{small:,}/{big:,}{f'/{ante:,}' * bool(ante)}", then

    def _adjust(self, late_end: float) -> None:
        """Move the blinds at which late nights ended to where the time is up."""
        proposal, minutes = self.proposal, self.evening.minutes
        if abs(late_end - minutes) > _NEAR_ENOUGH * minutes:
            climb = proposal.chips_in_play / proposal.finish / blinds_at(proposal.rules, 1).big
            further = max(climb, 2) ** (late_end / minutes - 1)
            self.proposal = propose(self._base, self.evening, proposal.finish / further)
