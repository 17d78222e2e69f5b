"""`holdem hands`: check, view, review and export hand histories."""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from holdem_tui.cli.options import JsonOption, SaveArgument, argument, expand_wildcards, option
from holdem_tui.cli.output import print_in_utf8, progress_bar, warn
from holdem_tui.errors import HoldemError
from holdem_tui.text import printable

if TYPE_CHECKING:
    from holdem_tui.history.imported import ImportedHands
    from holdem_tui.history.replay import Verdict

_STATUSES = ("ok", "mismatch", "illegal", "unsupported", "invalid")
_KILOBYTE = 1000
_ABOUT_FILE = "A file or a folder, from PokerStars, GGPoker, PokerNow, Open Hand History or PHH."

_File = Annotated[Path, argument("FILE", _ABOUT_FILE)]
_Player = Annotated[
    str | None, option("--player", "NAME", "Which player is you, if the file does not say.")
]

app = typer.Typer(help="Check, view, review and export hands.", no_args_is_help=True)


@app.command()
def check(
    files: Annotated[list[str], argument("FILE", _ABOUT_FILE, callback=expand_wildcards)],
    as_json: JsonOption = False,
) -> None:
    """Replay recorded hands through the engine, and compare what it pays."""
    counts: Counter[str] = Counter()
    for file, verdict in _verdicts(files):
        counts[verdict.status] += 1
        if as_json:
            print(_json_line(file, verdict))
        if verdict.status == "invalid":
            warn(_plain_line(file, verdict))
        elif verdict.status != "ok" and not as_json:
            print(_plain_line(file, verdict))
    if not as_json:
        print(", ".join(f"{counts[status]:,} {status}" for status in _STATUSES if counts[status]))
    raise typer.Exit(2 if counts["invalid"] else 1 if counts["mismatch"] + counts["illegal"] else 0)


def _verdicts(names: list[str]) -> Iterator[tuple[str, "Verdict"]]:
    """Each with the name of its file. A folder fails only if none of its files has a hand."""
    from holdem_tui.history.hand_files import FORMATS, check_file, files_in, is_folder, size_of
    from holdem_tui.history.replay import Verdict

    groups: list[tuple[str, list[str]]] = []
    for name in names:
        try:
            groups.append(
                (name, list(map(str, files_in(Path(name)))) if is_folder(Path(name)) else [name])
            )
        except HoldemError as error:
            yield name, Verdict(None, "invalid", reason=error.message)
    total = sum(size_of(Path(file)) for _, files in groups for file in files)
    with progress_bar("kB") as bar:
        task, done = bar.add_task("checking", total=total // _KILOBYTE), 0
        for name, files in groups:
            has_hands, is_member = False, files != [name]
            for file in files:
                for verdict in check_file(Path(file), lambda n: bar.advance(task, n / _KILOBYTE)):
                    has_hands |= verdict.hand is not None
                    is_stray = is_member and verdict.hand is None
                    yield file, verdict._replace(status="unsupported") if is_stray else verdict
                done += size_of(Path(file))
                bar.update(task, completed=done // _KILOBYTE)
            if is_member and not has_hands:
                reason = f"No file in {name} holds a hand from {FORMATS}."
                yield name, Verdict(None, "invalid", reason=reason)


@app.command()
def view(file: _File, player: _Player = None) -> None:
    """Step through the hands of a file or a folder, at the table."""
    from holdem_tui.tui.app import run_app
    from holdem_tui.tui.screens.history.imported import ImportedListScreen

    hands = _imported(file)
    viewer = hands.own_name if player is None else hands.player_named(player)
    if hands.size == 1 and (only := hands.logbook(viewer).hand(0)).record is None:
        raise HoldemError(f"{file}: {only.problem}")
    run_app(lambda: ImportedListScreen(hands, viewer))


@app.command()
def review(
    file: _File,
    player: _Player = None,
    prizes: Annotated[
        str | None,
        option("--prizes", "A,B,...", "A tournament's prizes, from first place down."),
    ] = None,
    final_table: Annotated[
        str | None,
        option("--final-table", "HAND", "The hand from which the prizes count."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Set each of your decisions beside the coach's advice."""
    from holdem_tui.cli.hand_review import print_review
    from holdem_tui.history.imported import PrizeList, prizes_from

    if final_table is not None and prizes is None:
        raise HoldemError("--final-table says where --prizes start to count, so give those too.")
    money = () if prizes is None else prizes_from(prizes)
    hands = _imported(file)
    name = hands.own_name if player is None else hands.player_named(player)
    if name is None:
        question = f"{hands.title} does not say which player is you. Give --player NAME."
        raise HoldemError(f"{question} {hands.who_played()}")
    for sentence in hands.left_out:
        warn(printable(sentence))
    start = 0 if final_table is None else hands.place_of(final_table)
    tournament = None if final_table is None else hands.entries(start, start + 1)[0].tournament
    lists = [PrizeList(money, start, tournament)] if money else []
    logbook, is_you = hands.logbook(name, lists), hands.own_name in (None, name)
    print_review(logbook, name, is_you=is_you, has_prizes=bool(money), as_json=as_json)


def _imported(path: Path) -> "ImportedHands":
    from holdem_tui.history.imported import ImportedHands

    with progress_bar("kB") as bar:
        task = bar.add_task("reading", total=None)

        def show(done: int, total: int) -> None:
            bar.update(task, completed=done // _KILOBYTE, total=total // _KILOBYTE)

        return ImportedHands(path, show)


@app.command()
def export(
    save: SaveArgument,
    as_text: Annotated[bool, typer.Option("--text", help="Readable text, not PHH.")] = False,
) -> None:
    """Print your hands as PHH, hiding cards that you never saw."""
    from holdem_tui.history.formats.phh.write import phh_entry
    from holdem_tui.history.formats.text import hand_text
    from holdem_tui.saves.archive import Archive

    archive = Archive(save)
    print_in_utf8()
    hands = 0
    for saved in archive.hands(own=archive.person is not None):
        hands += 1
        record = saved.record.seen_by(archive.person)
        sys.stdout.write(hand_text(record) + "\n" if as_text else phh_entry(record, hands))
    if not hands:
        warn(f"{archive.name} has no finished hand to export.")


def _json_line(file: str, verdict: "Verdict") -> str:
    fields = ("hand", "status", "stacks", "action", "reason", "rake", "notes")
    return json.dumps({"file": file} | {field: getattr(verdict, field) for field in fields})


def _plain_line(file: str, verdict: "Verdict") -> str:
    if verdict.hand is None:
        return printable(str(verdict.reason))
    action = "" if verdict.action is None else f" at action {verdict.action}"
    why = " ".join([str(verdict.reason), *verdict.notes])
    return printable(f"{file}, hand {verdict.hand}: {verdict.status}{action}. {why}")
