"""`holdem arena`: one opponent against a table of another."""

import json
from collections import Counter
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Annotated

import typer

from holdem_tui import chance
from holdem_tui.cli.options import JobsOption, JsonOption, SeedOption, SetOption, argument, option
from holdem_tui.cli.output import INTERRUPTED, progress_bar, warn

if TYPE_CHECKING:
    from holdem_tui.simulation.arena import Match, Score

MOST_FAULTS_SHOWN = 5
SIDE = "A profile, a probe, or a plug-in such as mybot.py:MyBot."


def arena(
    one: Annotated[str, argument("A", f"Who plays one seat. {SIDE}")],
    rest: Annotated[str, argument("B", "Who plays all the others.")],
    rules: Annotated[
        str | None,
        option(
            "--rules",
            "RULESET",
            "The stakes. Default: no-limit-cash, or kill-pot for a game other than hold'em.",
        ),
    ] = None,
    game: Annotated[str | None, option("--game", "GAME", "Default: the ruleset's first.")] = None,
    seats: Annotated[int, option("--seats", "N", "From 2 to 10.")] = 6,
    depth: Annotated[float, option("--depth", "BB", "Every stack, in big blinds.")] = 100,
    hands: Annotated[int, option("--hands", "N", "Hands to play.")] = 6_000,
    settings: SetOption = None,
    seed: SeedOption = None,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Measure how much A wins from a table of B."""
    from holdem_tui.rules.loading.load import load_ruleset
    from holdem_tui.simulation.arena import Match, contestant

    seed = chance.fresh_seed() if seed is None else seed
    usual = "no-limit-cash" if (game or "holdem").strip().lower() == "holdem" else "kill-pot"
    ruleset = load_ruleset(rules or usual, settings or ())
    match = Match(contestant(one), contestant(rest), ruleset, game, seats, depth, hands, seed)
    score = _run(match, jobs)
    if score and as_json:
        print(json.dumps({key: round(value, 2) for key, value in score._asdict().items()}))
    elif score:
        print(_report(match, score, one, rest))
    if not score or score.hands < hands:
        warn(f"Stopped with {score.hands if score else 0:,} hands counted.")
        raise typer.Exit(INTERRUPTED)


def _run(match: "Match", jobs: int | None) -> "Score | None":
    from holdem_tui.simulation.arena import play

    bar = progress_bar("hands")
    score = None
    faults: Counter[str] = Counter()
    with suppress(KeyboardInterrupt), bar, closing(play(match, jobs=jobs)) as reports:
        task = bar.add_task("", total=match.hands)
        for report in reports:
            score = report.score
            faults.update(report.faults)
            bar.update(task, completed=report.played, description=_rate(score) if score else "")
    for fault, count in faults.most_common(MOST_FAULTS_SHOWN):
        warn(f"{count:,} x {fault}")
    if len(faults) > MOST_FAULTS_SHOWN:
        warn(f"In all, {faults.total():,} faults.")
    return score


def _rate(score: "Score") -> str:
    return f"{score.bb_per_100:+,.1f} bb/100 (95%: {score.low:+,.1f} to {score.high:+,.1f})"


def _report(match: "Match", score: "Score", one: str, rest: str) -> str:
    setup = match.setup(button=1)
    if score.low > 0 or score.high < 0:
        verdict = f"{one} {'wins' if score.low > 0 else 'loses'}."
    else:
        verdict = "Too close to call: four times the hands would halve the interval."
    return (
        f"{one} against {match.seats - 1} x {rest}: {_rate(score)}\n{verdict}\n"
        f"{setup.variant.title}, {setup.limits.betting}, {match.depth:g} big blinds deep; "
        f"{score.hands:,} hands{', in duplicate' if match.is_duplicate else ''}; seed {match.seed}."
    )
