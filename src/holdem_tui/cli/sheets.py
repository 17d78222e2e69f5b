"""Reading a league's sheet at the command line: its flags, its questions and its preview."""

import shutil
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from textwrap import fill

import typer

from holdem_tui.errors import HoldemError
from holdem_tui.exports import table_lines
from holdem_tui.league.roster.sheet.answers import ROLES, Ambiguous, Answers, Role
from holdem_tui.league.roster.sheet.reading import Reading
from holdem_tui.league.roster.standings import read_standings, summary
from holdem_tui.league.season.grids import Cell, Grid, GridRow
from holdem_tui.league.season.joining import SoFar
from holdem_tui.league.season.members import did_you_mean
from holdem_tui.league.season.printed import grid_parts
from holdem_tui.rules.schema.fields import MOST_ENTRANTS
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.text import as_spelt, excerpt, listed, ordinal


def can_ask() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def column_roles(typed: Sequence[str]) -> dict[str, Role]:
    """From `C=total`, or `League Points=total`."""
    roles = {}
    for text in typed:
        column, _, word = text.rpartition("=")
        role = next((role for role in ROLES if role == word.strip().lower()), None)
        if not column.strip() or role is None:
            raise HoldemError(
                f"Say what a column is as C=total: its letter or heading, and then "
                f"{listed(list(ROLES), 'or')}. {excerpt(text)} is not that."
            )
        roles[column.strip()] = role
    return roles


def settled_reading(
    path: Path, answers: Answers, rules: Ruleset | None, *, asking: bool
) -> tuple[Reading, Answers]:
    """Unless `asking`, what is ambiguous is refused, with the flags that would settle it."""
    while isinstance(
        problem := (reading := read_standings(path, answers, rules)).problem, Ambiguous
    ):
        if not asking:
            ways = table_lines([("", one.flag, one.label) for one in problem.options])
            raise HoldemError("\n".join([f"{path}: {problem.message} Add one of these:", *ways]))
        labels = [one.label for one in problem.options]
        answers = problem.options[choose(problem.message, labels)].answers
    if problem:
        is_placed = str(path) in problem.message
        raise HoldemError(problem.message if is_placed else f"{path}: {problem.message}")
    return reading, answers


def agreed_reading(path: Path, answers: Answers, rules: Ruleset) -> Reading:
    """Show what was read. At a terminal, the sheet's owner may say what a column is."""
    reading, answers = settled_reading(path, answers, rules, asking=can_ask())
    print(preview(reading))
    question = "\nPress enter if that is right, or say what a column is, as in C=total"
    while can_ask() and (typed := typer.prompt(question, default="", show_default=False)):
        try:
            changed = answers.with_columns(column_roles([typed]))
            reading, answers = settled_reading(path, changed, rules, asking=True)
            print(preview(reading))
        except HoldemError as error:
            print(error.message)
    return reading


def which_player(reading: Reading, given: str | None, usual: str, *, is_newcomer: bool) -> str:
    """`usual` is the name in the settings."""
    names = [line.name for line in reading.players]
    name = usual if given is None else given
    is_listed = as_spelt(name, names) is not None
    if is_listed and is_newcomer:
        raise HoldemError(f"{name} is on the sheet. To join as a newcomer, give another --name.")
    guess = did_you_mean(name, names)
    if is_listed or is_newcomer or (given is not None and not guess):
        return name
    if can_ask():
        return [*names, name][choose("Which player are you?", [*names, f"{name}, a newcomer"])]
    cause = f"{name} is not on the sheet.{guess}" if given else "Which player are you?"
    raise HoldemError(f"{cause} Give --name as the sheet has it, or add --newcomer.")


def with_gaps_asked(so_far: SoFar, reading: Reading, rules: Ruleset) -> SoFar:
    """At a terminal, ask what a sheet of totals does not tell."""
    if not can_ask() or reading.weeks or not reading.has_points:
        return so_far
    if so_far.week is None and reading.next_week is None:
        so_far = replace(so_far, week=ask_number("Which week is next", 2, rules.season.weeks + 1))
    if so_far.entrants is None and not any(map(reading.attendance, reading.players)):
        usual = ask_number("How many come on a usual night", 2, MOST_ENTRANTS)
        so_far = replace(so_far, entrants=usual)
    if so_far.last_winner is None and (rules.buy_in.bounty or rules.points.bounty):
        names = [line.name for line in reading.players]
        winner = [*names, None][choose("Who won last week?", [*names, "I do not know"])]
        so_far = replace(so_far, last_winner=winner)
    return so_far


def choose(question: str, labels: Sequence[str]) -> int:
    print("\n".join(["", question, *(f"{n:3}  {label}" for n, label in enumerate(labels, 1))]))
    return ask_number("Its number", 1, len(labels)) - 1


def ask_number(question: str, least: int, most: int) -> int:
    while not least <= (number := typer.prompt(question, type=int)) <= most:
        print(f"Type a number from {least} to {most}.")
    return int(number)


def preview(reading: Reading) -> str:
    """The players as they were read, what each column was taken for, and what was passed over."""
    width = shutil.get_terminal_size().columns
    used = ", ".join(f"{one.letter} {one.use}" for one in reading.columns if one.use)
    passed = [
        fill(entry, width, initial_indent="  ", subsequent_indent="    ")
        for entry in reading.ignored
    ]
    blocks = [
        summary(reading),
        *("\n".join(part) for part in grid_parts(_grid(reading), width)),
        used and fill(f"Columns: {used}.", width),
        "\n".join(["Passed over:", *passed]) if passed else "",
        "\n".join(fill(note, width) for note in reading.notes),
    ]
    return "\n\n".join(filter(None, blocks))


def _grid(reading: Reading) -> Grid:
    has_wins = any(line.wins is not None for line in reading.players)
    weeks, lines = range(reading.weeks), []
    for number, line in enumerate(reading.players, 1):
        share = reading.attendance(line)
        texts = [str(number), line.name, "?" if line.points is None else f"{line.points:,}"]
        texts += ["?" if share is None else f"{share:.0%}", *[str(line.wins)] * has_wins]
        for week in weeks:
            points, place = (
                line.weekly_points[week],
                line.weekly_places and line.weekly_places[week],
            )
            texts.append(f"{points:,}" if points is not None else ordinal(place) if place else "-")
        lines.append(GridRow(list(map(Cell, texts))))
    headings = ["", "Player", "Points", "Comes", *["Wins"] * has_wins]
    return Grid([*headings, *(f"W{week + 1}" for week in weeks)], lines)
