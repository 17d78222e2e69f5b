"""Printing for people, and for the programs that they pipe it to."""

import io
import sys
from collections.abc import Collection, Sequence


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
