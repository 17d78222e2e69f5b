"""One run, from the seat draw to its readings. This is the work that is sent to a worker."""

from collections.abc import Callable
from contextlib import closing, nullcontext
from pathlib import Path
from typing import NamedTuple

from holdem_tui.cash.events import SittingEnded
from holdem_tui.cash.start import new_cash_game
from holdem_tui.engine.notices import PlayerFault
from holdem_tui.history.record import HandRecord, Recorder
from holdem_tui.lab.measure.night import NightMeter
from holdem_tui.lab.measure.plan import Plan
from holdem_tui.lab.measure.readings import Pool, Readings
from holdem_tui.lab.measure.sitting import SittingMeter
from holdem_tui.lab.measure.transcript import Spool, Spooled, writing
from holdem_tui.play.session import Session
from holdem_tui.play.start import load_bots
from holdem_tui.tournament.events import NightEnded
from holdem_tui.tournament.start import new_tournament


class Task(NamedTuple):
    plan: Plan
    run: int
    # Which of "log" and "phh" to write, and where to spool them.
    forms: tuple[str, ...] = ()
    stem: Path | None = None


class Outcome(NamedTuple):
    readings: Readings
    spooled: dict[str, Spooled]


def play_run(task: Task) -> Outcome:
    with (
        writing(task.stem.parent) if task.stem else nullcontext(),
        closing(Spool(task.run, task.forms, task.stem)) as spool,
    ):
        readings = _play_game(task.plan, task.plan.seed_of(task.run), spool)
    return Outcome(readings, spool.contents())


def _play_game(plan: Plan, seed: int, spool: Spool) -> Readings:
    names, pool = [entrant.name for entrant in plan.entrants], Pool()
    bots = load_bots(plan.entrants, plan.plugins)
    meter: SittingMeter | NightMeter
    if plan.kind == "sitting":
        table = new_cash_game(plan.rules, names, seed, hands=plan.hands)
        session = Session(table, plan.entrants, bots=bots)
        meter = SittingMeter(table, plan.entrants, pool)
    else:
        night = new_tournament(plan.rules, names, seed)
        session = Session(night, plan.entrants, bots=bots)
        meter = NightMeter(night, plan.entrants, pool)
    _play(session, pool, spool, meter.hand)
    return meter.readings()


def _play(
    session: Session,
    pool: Pool,
    spool: Spool,
    watch: Callable[[HandRecord], None] | None = None,
    week: int | None = None,
) -> None:
    recorder = Recorder()
    for event in session.run():
        if (record := recorder.add(event)) is not None:
            pool.hands += 1
            spool.hand(record, week)
            if watch:
                watch(record)
        elif isinstance(event, NightEnded | SittingEnded):
            spool.result(event, week)
        elif isinstance(event, PlayerFault):
            pool.fault(event.name, event.problem)
