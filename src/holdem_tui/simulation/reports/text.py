"""A report as plain ASCII, which reads the same in a terminal, a file and a league's email."""

import textwrap

from rich.cells import cell_len

from holdem_tui.exports import table_lines
from holdem_tui.simulation.reports import blocks
from holdem_tui.simulation.reports.blocks import SIDES, format_figure
from holdem_tui.text import printable

WIDTH = 79
_WIDEST_GAP = 3
_LONGEST_BAR = 40
# A percentage, with the gaps on both sides of it.
_SHARE_WIDTH = 9


def report_text(report: blocks.Report) -> str:
    """Curves are left out: the table that follows each has its figures."""
    lines = [line for text in (report.title, *report.about) for line in _wrapped(text)]
    if report.verdict:
        lines += ["", *_wrapped(report.verdict)]
    for block in report.blocks:
        if isinstance(block, blocks.Curve):
            continue
        body = (
            block_lines(block) if isinstance(block, blocks.TableBlock) else _histogram_lines(block)
        )
        lines += ["", block.title, "-" * len(block.title), *body]
        lines += [line for note in block.notes for line in _wrapped(note)]
    return "\n".join(line.rstrip() for line in lines)


def first_table(report: blocks.Report) -> list[str]:
    """The figures that lead a report, under their title."""
    table = next(block for block in report.blocks if isinstance(block, blocks.TableBlock))
    return [table.title, *block_lines(table), ""]


def block_lines(table: blocks.TableBlock, width: int = WIDTH) -> list[str]:
    """The header, then the rows. The first column is to the left, and figures to the right."""
    rows = [table.header, *table.rows]
    spare = width - sum(max(map(cell_len, column)) for column in zip(*rows, strict=True))
    gap = min(max(spare // (len(table.header) - 1), 1), _WIDEST_GAP)
    return table_lines(rows, right=range(1, len(table.header)), gap=gap)


def _histogram_lines(histogram: blocks.Histogram) -> list[str]:
    """A label, then a share and a bar for each side."""
    room = (WIDTH - max(map(len, histogram.labels))) // len(histogram.shares) - _SHARE_WIDTH
    scale = min(room, _LONGEST_BAR) / max(map(max, histogram.shares))
    rows = [["", SIDES[0], "", SIDES[1], ""]] if histogram.is_of_both else []
    for label, *shares in zip(histogram.labels, *histogram.shares, strict=True):
        rows.append([label])
        for share in shares:
            rows[-1] += format_figure(share, "share"), "#" * max(round(share * scale), share > 0)
    return table_lines(rows, right=(0, 1, 3))


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(printable(text), WIDTH, break_on_hyphens=False)
