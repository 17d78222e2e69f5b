"""`holdem hands`: check, view and export hand histories."""

import json
import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from holdem_tui.cli.options import JsonOption

if TYPE_CHECKING:
    from holdem_tui.history.phh.check import Verdict

_STATUSES = ("ok", "mismatch", "illegal", "unsupported", "invalid")


def register(app: typer.Typer) -> None:
    hands = typer.Typer(
        help="Check, view and export hands, in the PHH format.", no_args_is_help=True
    )
    hands.command()(check)
    app.add_typer(hands, name="hands")


def check(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help=".phh or .phhs files.")],
    as_json: JsonOption = False,
) -> None:
    """Replay recorded hands through the engine, and compare the stacks."""
    from holdem_tui.history.phh.check import check_file

    counts: Counter[str] = Counter()
    for file in files:
        for verdict in check_file(Path(file)):
            counts[verdict.status] += 1
            if as_json:
                print(_json_line(file, verdict))
            if verdict.status == "invalid":
                print(_plain_line(file, verdict), file=sys.stderr)
            elif verdict.status != "ok" and not as_json:
                print(_plain_line(file, verdict))
    if not as_json:
        print(", ".join(f"{counts[status]:,} {status}" for status in _STATUSES if counts[status]))
    raise typer.Exit(2 if counts["invalid"] else 1 if counts["mismatch"] + counts["illegal"] else 0)


def _json_line(file: str, verdict: "Verdict") -> str:
    fields = ("hand", "status", "stacks", "action", "reason")
    return json.dumps({"file": file} | {field: getattr(verdict, field) for field in fields})


def _plain_line(file: str, verdict: "Verdict") -> str:
    if verdict.hand is None:
        return str(verdict.reason)
    action = "" if verdict.action is None else f" at action {verdict.action}"
    return f"{file}, hand {verdict.hand}: {verdict.status}{action}. {verdict.reason}"
