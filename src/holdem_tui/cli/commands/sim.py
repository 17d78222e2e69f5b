"""`holdem sim` and `holdem compare`: play one ruleset or two many times, and report."""

import json
import math
import sys
import time
from collections.abc import Sequence
from contextlib import closing, redirect_stdout, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from holdem_tui.cli import options
from holdem_tui.cli.options import argument, option
from holdem_tui.cli.output import INTERRUPTED, progress_bar, warn
from holdem_tui.errors import HoldemError
from holdem_tui.text import counted

if TYPE_CHECKING:
    from holdem_tui.simulation.sim import Simulation


# A report takes longer to make than a very short run does to play.
_REDRAW_SECONDS = 0.2

RunsOption = Annotated[
    int | None, option("--runs", "N", "Default: 100 nights, 40 sittings or 10 seasons.")
]
EntrantsOption = Annotated[
    int | None, option("--players", "N", "Default: 20, a full cash table, or the cast.")
]
HandsOption = Annotated[
    int | None, option("--hands", "N", "The length of a cash game. Default: 200.")
]
SeasonOption = Annotated[bool, typer.Option("--season", help="Make each run a whole season.")]
LogOption = Annotated[
    Path | None, option("--log", "FILE", "Write the play as JSON Lines.", readable=False)
]
PhhOption = Annotated[
    Path | None, option("--phh", "FILE", "Write the hands as PHH (.phhs).", readable=False)
]
DaskOption = Annotated[
    str | None, option("--dask", "ADDRESS", "Send the runs to this Dask scheduler.")
]


def sim(
    ruleset: options.RulesetArgument,
    overrides: options.SetOption = None,
    runs: RunsOption = None,
    players: EntrantsOption = None,
    hands: HandsOption = None,
    season: SeasonOption = False,
    field: options.FieldOption = None,
    seed: options.SeedOption = None,
    jobs: options.JobsOption = None,
    dask: DaskOption = None,
    as_json: options.JsonOption = False,
    log: LogOption = None,
    phh: PhhOption = None,
) -> None:
    """Play a ruleset many times, and report how it goes."""
    from holdem_tui.rules.loading.load import load_ruleset
    from holdem_tui.simulation.log_files import LogPaths
    from holdem_tui.simulation.plan import make_plan
    from holdem_tui.simulation.sim import Simulation

    plan = make_plan(
        load_ruleset(ruleset, overrides or ()),
        runs=runs,
        players=players,
        hands=hands,
        season=season,
        field=options.field_names(field),
        seed=seed,
    )
    simulation = Simulation(plan, files=[LogPaths(log, phh)])
    _run_and_print(simulation, hands=hands, jobs=jobs, dask=dask, to_json=as_json)


def compare(
    first: Annotated[str, argument("A", "A ruleset.")],
    second: Annotated[str | None, argument("B", "Another. Default: A again.")] = None,
    changes: Annotated[
        list[str] | None, option("--set", "KEY=VALUE", "Change B; or both, if A and B differ.")
    ] = None,
    shared: Annotated[
        list[str] | None, option("--set-both", "KEY=VALUE", "Change a setting in A and in B.")
    ] = None,
    runs: RunsOption = None,
    players: EntrantsOption = None,
    hands: HandsOption = None,
    season: SeasonOption = False,
    field: options.FieldOption = None,
    seed: options.SeedOption = None,
    seed_b: Annotated[int | None, option("--seed-b", "N", "Deal B other cards than A.")] = None,
    jobs: options.JobsOption = None,
    dask: DaskOption = None,
    as_json: options.JsonOption = False,
    log: LogOption = None,
    phh: PhhOption = None,
) -> None:
    """Play two rulesets, and say what really differs.

    Both get the same seeds. --log and --phh write a file for each: x.log gives x.a.log and x.b.log.
    """
    from holdem_tui.chance import short_seed
    from holdem_tui.rules.loading.finding import find_ruleset
    from holdem_tui.rules.loading.load import load_ruleset
    from holdem_tui.simulation.log_files import LogPaths
    from holdem_tui.simulation.plan import make_plan
    from holdem_tui.simulation.sim import Simulation

    second = first if second is None else second
    shared, changes = shared or [], changes or []
    if find_ruleset(first).resolve() != find_ruleset(second).resolve():
        # A change to only one of two rulesets would be mistaken for a difference between them.
        shared, changes = [*shared, *changes], []
    a, b = load_ruleset(first, shared), load_ruleset(second, [*shared, *changes])
    seed = short_seed() if seed is None else seed
    names = options.field_names(field)
    plans = [
        make_plan(
            rules, runs=runs, players=players, hands=hands, season=season, field=names, seed=own
        )
        for rules, own in ((a, seed), (b, seed if seed_b is None else seed_b))
    ]
    files = [LogPaths(log, phh).for_side(side) for side in "ab"]
    simulation = Simulation(*plans, files=files)
    settings = (("A and B", shared), ("B only", changes))
    about = [f"Set in {where}: {'; '.join(words)}." for where, words in settings if words]
    _run_and_print(simulation, hands=hands, jobs=jobs, dask=dask, to_json=as_json, about=about)


def _run_and_print(
    simulation: "Simulation",
    *,
    hands: int | None,
    jobs: int | None,
    dask: str | None,
    to_json: bool,
    about: Sequence[str] = (),
) -> None:
    from holdem_tui.simulation.reports.build import report_of
    from holdem_tui.simulation.reports.json_fields import as_json
    from holdem_tui.simulation.reports.text import report_text

    first = simulation.summaries[0]
    if hands is not None and first.plan.hands is None:
        warn("--hands is the length of a cash game. A tournament is played to its end.")
    failure = None
    try:
        _run(simulation, jobs, dask)
    except HoldemError as error:
        if not first.runs:
            raise
        failure = error
    if to_json:
        print(json.dumps(as_json(simulation.result)))
    elif first.runs:
        report = report_of(simulation.result)
        print(report_text(report._replace(about=[*about, *report.about])))
    _warn_of_faults(simulation)
    plan = first.plan
    stopped = f"Stopped with {first.runs:,} of {plan.runs:,} runs done; the seed was {plan.seed}."
    if failure:
        raise HoldemError(f"{failure.message} {stopped}", title=failure.title)
    if not first.is_complete:
        warn(stopped)
        raise typer.Exit(INTERRUPTED)


def _run(simulation: "Simulation", jobs: int | None, dask: str | None) -> None:
    from holdem_tui.simulation.reports.build import latest_report
    from holdem_tui.simulation.reports.text import first_table

    plan, figures, drawn_at = simulation.plans[0], list[str](), -math.inf
    bar = progress_bar(f"{plan.kind}s", figures)
    runs = simulation.play(jobs=jobs, cluster=dask, is_watched=not bar.disable)
    with suppress(KeyboardInterrupt), redirect_stdout(sys.stderr), bar, closing(runs):
        task = bar.add_task("ctrl+c stops and reports", total=plan.runs)
        for done in runs:
            bar.update(task, completed=done)
            if not bar.disable and time.monotonic() - drawn_at > _REDRAW_SECONDS:
                figures[:], drawn_at = first_table(latest_report(simulation)), time.monotonic()


def _warn_of_faults(simulation: "Simulation") -> None:
    for summary in simulation.summaries:
        totals = summary.totals
        for name, count in totals.faults.most_common():
            warn(f"{name}'s bot had {counted(count, 'fault')}. First: {totals.first_faults[name]}")
