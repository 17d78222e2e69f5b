"""Playing a plan's runs, or two plans' side by side. `play_run` is what a worker is sent."""

import signal
import threading
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, nullcontext
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from holdem_tui.history.record import HandRecord, Recorder
from holdem_tui.league.cash.events import SittingEnded
from holdem_tui.league.cash.start import new_sitting
from holdem_tui.league.notices import PlayerFault
from holdem_tui.league.tournament.events import NightEnded
from holdem_tui.league.tournament.start import new_night
from holdem_tui.play.cash_game import CashGame
from holdem_tui.play.contest import Contest
from holdem_tui.play.events import Event
from holdem_tui.play.season import play_season
from holdem_tui.play.session import Session
from holdem_tui.play.stalling import Stalled
from holdem_tui.play.start import load_bots
from holdem_tui.play.tournament import Tournament
from holdem_tui.simulation import log_files
from holdem_tui.simulation.comparison import Comparison
from holdem_tui.simulation.log_files import LogFile, LogPaths, Spool, Spooled
from holdem_tui.simulation.measures import RunResult, Totals
from holdem_tui.simulation.measures.cash import measure_cash_game
from holdem_tui.simulation.measures.season import measure_season
from holdem_tui.simulation.measures.tournament import measure_tournament
from holdem_tui.simulation.plan import Plan, first_look
from holdem_tui.simulation.summary import Summary
from holdem_tui.simulation.workers import in_order


class Task(NamedTuple):
    plan: Plan
    run: int
    # Which of "log" and "phh" to write, and where to spool them.
    formats: tuple[str, ...] = ()
    stem: Path | None = None


class Outcome(NamedTuple):
    result: RunResult
    spooled: dict[str, Spooled]


def play_run(task: Task) -> Outcome:
    """One run, from the seat draw to its measures."""
    with (
        log_files.writing(task.stem.parent) if task.stem else nullcontext(),
        closing(Spool(task.run, task.formats, task.stem)) as spool,
    ):
        plan = task.plan
        try:
            result = _play(plan, plan.seed_of(task.run), spool)
        except Stalled as error:
            run = f"{plan.rules.name}, run {task.run:,} of seed {plan.seed}"
            raise Stalled(f"{run}: {error.message}", title=error.title) from None
    return Outcome(result, spool.contents())


def _play(plan: Plan, seed: int, spool: Spool) -> RunResult:
    totals = Totals()
    if plan.season is not None:
        for played in play_season(replace(plan.season, seed=seed), field=plan.plugins):
            for _ in _logged_hands(played.events, totals, spool, played.week):
                pass  # A season's measures need only its results.
        return measure_season(played.season, totals)

    def hands_of(game: Contest) -> Iterator[HandRecord]:
        session = Session(game, plan.entrants, bots=load_bots(plan.entrants, plan.plugins))
        return _logged_hands(session.run(), totals, spool)

    names = [entrant.name for entrant in plan.entrants]
    if plan.kind == "sitting":
        cash = CashGame(plan.rules, new_sitting(plan.rules, names, seed, hands=plan.hands))
        return measure_cash_game(cash, hands_of(cash), plan.entrants, totals)
    tournament = Tournament(plan.rules, new_night(plan.rules, names, seed))
    return measure_tournament(tournament, hands_of(tournament), plan.entrants, totals)


def _logged_hands(
    events: Iterable[Event], totals: Totals, spool: Spool, week: int | None = None
) -> Iterator[HandRecord]:
    recorder = Recorder()
    for event in events:
        if (record := recorder.add(event)) is not None:
            totals.hands += 1
            spool.hand(record, week)
            yield record
        elif isinstance(event, NightEnded | SittingEnded):
            spool.result(event, week)
        elif isinstance(event, PlayerFault):
            totals.fault(event.name, event.problem)


class Simulation:
    """`result` and the files always hold the same whole runs, from the first on.

    Runs are taken in order, so neither depends on how many processes played them.

    >>> from holdem_tui import load_ruleset
    >>> from holdem_tui.simulation.plan import make_plan
    >>> plan = make_plan(load_ruleset("kill-pot"), runs=2, hands=5, field=["always-call"], seed=1)
    >>> simulation = Simulation(plan)
    >>> list(simulation.play(jobs=1)), simulation.result.totals.hands
    ([1, 2], 10)
    """

    def __init__(self, *plans: Plan, files: Sequence[LogPaths] = ()) -> None:
        """One plan, or two of as many runs; `files` are for each plan in turn."""
        self.plans = plans
        self.result = _result_of(plans)
        # Short runs, played ahead for someone who is watching. They never count in `result`.
        self._glimpses = [short for plan in plans if (short := first_look(plan))]
        self.first_look: Summary | Comparison | None = None
        self.log_files: list[dict[str, LogFile]] = []
        self._files = files or [LogPaths()] * len(plans)
        log_files.check_distinct([path for each in self._files for path in each.wanted.values()])

    @property
    def summaries(self) -> tuple[Summary, ...]:
        result = self.result
        return (result,) if isinstance(result, Summary) else (result.a, result.b)

    def play(
        self,
        *,
        jobs: int | None = None,
        cluster: str | None = None,
        cancel: threading.Event | None = None,
        is_watched: bool = False,
    ) -> Generator[int, None, None]:
        """Yields the number of runs done, after each. Close it to stop the workers.

        If `is_watched`, it first yields 0 each time that `first_look` has grown.
        """
        glimpses = self._glimpses if is_watched else []
        ahead = glimpses[0].runs if glimpses else 0
        with ExitStack() as stack:
            self.log_files = [
                {fmt: stack.enter_context(closing(LogFile(path))) for fmt, path in paths}
                for paths in (files.wanted.items() for files in self._files)
            ]
            folder = None
            if any(self.log_files) and cluster is None:
                with log_files.writing("a temporary file"):
                    spools = TemporaryDirectory(prefix="holdem-", ignore_cleanup_errors=True)
                folder = Path(stack.enter_context(spools))
            short = (Task(plan, run) for run in range(1, ahead + 1) for plan in glimpses)
            tasks = chain(short, self._tasks(folder))
            work = in_order(play_run, tasks, jobs=jobs, cluster=cluster, cancel=cancel)
            outcomes = stack.enter_context(closing(work))
            while len(sides := list(islice(outcomes, len(self.plans)))) == len(self.plans):
                if ahead:
                    ahead -= 1
                    self.first_look = self.first_look or _result_of(glimpses)
                    self.first_look.add(*(outcome.result for outcome in sides))
                else:
                    with _uninterrupted():
                        self._keep(sides)
                yield self.summaries[0].runs

    def _tasks(self, folder: Path | None) -> Iterator[Task]:
        for run in range(1, self.plans[0].runs + 1):
            for side, plan in enumerate(self.plans):
                stem = folder and folder / f"{run}-{side}"
                yield Task(plan, run, tuple(self.log_files[side]), stem)

    def _keep(self, sides: Sequence[Outcome]) -> None:
        for outcome, files in zip(sides, self.log_files, strict=True):
            for fmt, spooled in outcome.spooled.items():
                files[fmt].append(spooled)
        self.result.add(*(outcome.result for outcome in sides))


def _result_of(plans: Sequence[Plan]) -> Summary | Comparison:
    return Summary(*plans) if len(plans) == 1 else Comparison(*plans)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C waits for the end of this, so that it never leaves half a run."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    caught = []
    handler = signal.signal(signal.SIGINT, lambda number, _: caught.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
    if caught:
        signal.raise_signal(signal.SIGINT)
