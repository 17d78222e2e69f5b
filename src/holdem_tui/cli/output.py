"""Printing for people, and for the programs that they pipe it to."""

import io
import sys
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

# The exit status after Ctrl-C, as shells give it.
INTERRUPTED = 130


def warn(text: str) -> None:
    """Print to standard error, so that the result can still be piped."""
    print(text, file=sys.stderr)


def progress_bar(units: str, above: Sequence[str] = ()) -> "Progress":
    """Shown only at a terminal, and gone afterwards. A task's description ends the line.

    The lines `above` it are read again each time that it is drawn.
    """
    from rich import progress
    from rich.console import Console, RenderableType
    from rich.text import Text

    class Captioned(progress.Progress):
        def get_renderables(self) -> Iterable[RenderableType]:
            yield from (Text(line, no_wrap=True) for line in tuple(above))
            yield from super().get_renderables()

    return Captioned(
        progress.BarColumn(bar_width=16),
        progress.MofNCompleteColumn(),
        progress.TextColumn(units),
        progress.TimeRemainingColumn(),
        progress.TextColumn("left; {task.description}"),
        console=Console(stderr=True),
        transient=True,
        # Lines for the terminal go above the bar. Lines for a pipe must stay in the pipe.
        redirect_stdout=sys.stdout.isatty(),
        refresh_per_second=4,
        disable=not sys.stderr.isatty(),
    )


def print_in_utf8() -> None:
    """For a file format, whatever a redirected output would default to."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
