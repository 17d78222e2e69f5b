"""Printing for people, and for the programs that they pipe it to."""

import io
import sys
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

# The exit status after Ctrl-C, as shells give it.
INTERRUPTED = 130


def tell(text: str) -> None:
    """Say something that is no part of the result."""
    print(text, file=sys.stderr)


def progress_bar(units: str) -> "Progress":
    """Shown only at a terminal, and gone afterwards. A task's description ends the line."""
    from rich import progress
    from rich.console import Console

    return progress.Progress(
        progress.BarColumn(bar_width=16),
        progress.MofNCompleteColumn(),
        progress.TextColumn(units),
        progress.TimeRemainingColumn(),
        progress.TextColumn("left; {task.description}"),
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=4,
        disable=not sys.stderr.isatty(),
    )


def aligned(
    rows: Sequence[Sequence[str]], *, right: Collection[int] = (), gap: int = 2
) -> list[str]:
    """A table's lines, measured in cells. `right` has the indexes of the columns of numbers."""
    from rich.cells import cell_len

    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(column: int, text: str) -> str:
        space = " " * (widths[column] - cell_len(text))
        return space + text if column in right else text + space

    return [(" " * gap).join(padded(*cell) for cell in enumerate(row)).rstrip() for row in rows]


def print_in_utf8() -> None:
    """For a file format, whatever a redirected output would default to."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
