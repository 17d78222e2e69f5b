"""`holdem rules fit`: blinds for the players, the chips and the time that there are."""

import json
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Annotated

import typer

from holdem_tui.cli import options
from holdem_tui.cli.options import option
from holdem_tui.cli.output import INTERRUPTED, progress_bar, warn
from holdem_tui.exports import table_lines

if TYPE_CHECKING:
    from holdem_tui.simulation.fitting import Fitting


def fit(
    players: Annotated[int, option("--players", "N", "How many will play.")],
    over_by: Annotated[str, option("--over-by", "TIME", "When it must end: 11, or 22:30.")],
    start: Annotated[str, option("--start", "TIME", "The first deal. Default: 7.")] = "7",
    chips: Annotated[
        str, option("--chips", "VALUE=COUNT,...", "The case. Default: the ruleset's own stack.")
    ] = "",
    original: Annotated[
        str, option("--from", "RULESET", "Every other rule. Default: home-league.")
    ] = "home-league",
    overrides: options.SetOption = None,
    level_minutes: Annotated[
        int | None, option("--level-minutes", "N", "Default: what suits the night.", min=1)
    ] = None,
    name: Annotated[str | None, option("--save", "NAME", "Keep it as a ruleset.")] = None,
    runs: Annotated[
        int | None, option("--runs", "N", "The nights that check it. Default: 30.")
    ] = None,
    field: options.FieldOption = None,
    seed: options.SeedOption = None,
    jobs: options.JobsOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Propose blinds that end the night on time, and check them by simulation."""
    from holdem_tui.rules.editing.draft import Draft
    from holdem_tui.rules.fitting.evening import Evening, read_case, read_times
    from holdem_tui.rules.loading.load import load_ruleset
    from holdem_tui.simulation.fitting import Fitting

    evening = Evening(players, *read_times(start, over_by), read_case(chips), level_minutes)
    base = load_ruleset(original, overrides or ())
    fitting = Fitting(base, evening, nights=runs, field=options.field_names(field), seed=seed)
    # A name that is taken is refused before the wait.
    draft = None if name is None else Draft.copy_of(original, name, overrides or ())
    _play(fitting, jobs)
    print(_json(fitting) if as_json else "\n".join(_lines(fitting)))
    if draft:
        fitting.proposal.save_in(draft)
        warn(f"Saved as {draft.path}.")
    if not fitting.is_checked:
        raise typer.Exit(INTERRUPTED)
    raise typer.Exit(0 if fitting.fits else 1)


def _play(fitting: "Fitting", jobs: int | None) -> None:
    shown = _lines(fitting)
    bar = progress_bar("nights", shown)
    with suppress(KeyboardInterrupt), bar, closing(fitting.play(jobs=jobs)) as nights:
        task = bar.add_task("ctrl+c stops and reports", total=fitting.nights_to_play)
        for done in nights:
            bar.update(task, completed=done)
            shown[:] = _lines(fitting)


def _lines(fitting: "Fitting") -> list[str]:
    from textwrap import wrap

    verdict = (
        f"{fitting.verdict()} The seed was {fitting.plan.seed}."
        if fitting.is_checked
        else fitting.verdict()
    )
    notes = [line for text in (*fitting.proposal.notes, verdict) for line in wrap(text, 79)]
    table = table_lines(fitting.table(), right=range(3))
    return [*wrap(fitting.stack_words(), 79), "", *table, "", *notes]


def _json(fitting: "Fitting") -> str:
    proposal = fitting.proposal
    fields = {"settings": proposal.settings, "stack": proposal.stack, "notes": proposal.notes}
    check = {"minutes": fitting.evening.minutes, "lengths": fitting.lengths, "fits": fitting.fits}
    return json.dumps({**fields, **check, "seed": fitting.plan.seed})
