"""`holdem saves`: list, rename and delete saved games."""

import json
import shutil
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from holdem_tui.cli.options import JsonOption, SaveArgument
from holdem_tui.cli.output import aligned
from holdem_tui.errors import HoldemError


def register(app: typer.Typer) -> None:
    saves = typer.Typer(rich_markup_mode=None)
    saves.callback(invoke_without_command=True)(show)
    saves.command()(rename)
    saves.command()(delete)
    app.add_typer(saves, name="saves")


def show(context: typer.Context, as_json: JsonOption = False) -> None:
    """List, rename or delete saved games."""
    if context.invoked_subcommand:
        return
    from holdem_tui import paths
    from holdem_tui.saves.catalogue import COLUMNS, list_saves

    saves = list_saves()
    if as_json:
        print(json.dumps([save.as_json() for save in saves]))
        return
    if not saves:
        print(f"There are no saves in {paths.saves()}. Every game that you play is saved there.")
        return
    print("\n".join(_fitted([COLUMNS, *(save.columns() for save in saves)])))


def _fitted(rows: Sequence[Sequence[str]]) -> list[str]:
    """Where the terminal is too narrow, each save's progress goes on a line of its own."""
    from rich.cells import cell_len

    lines = aligned(rows)
    if not sys.stdout.isatty() or max(map(cell_len, lines)) <= shutil.get_terminal_size().columns:
        return lines
    heading, *starts = aligned([row[:-1] for row in rows])
    pairs = zip(starts, rows[1:], strict=True)
    return [heading, *(f"{start}\n  {row[-1]}" for start, row in pairs)]


def rename(
    save: SaveArgument,
    new_name: Annotated[str, typer.Argument(metavar="NAME", help="Its new name.")],
) -> None:
    """Give a save another name."""
    from holdem_tui.saves.catalogue import rename_save

    print(f"Renamed {save} to {rename_save(save, new_name)}.")


def delete(
    save: SaveArgument, yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False
) -> None:
    """Delete a save, for good."""
    from holdem_tui.saves.catalogue import delete_save
    from holdem_tui.saves.folder import find_save

    name = find_save(save).stem
    if not yes and not (sys.stdin and sys.stdin.isatty()):
        raise HoldemError(f"To delete {name} with no terminal to ask at, add --yes.")
    if yes or typer.confirm(f"Delete {name} and all its hands, for good?"):
        delete_save(name)
        print(f"Deleted {name}.")
