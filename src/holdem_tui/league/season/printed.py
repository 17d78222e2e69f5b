"""The standings as plain text, no wider than a terminal."""

from collections.abc import Iterator, Sequence
from textwrap import wrap

from rich.cells import cell_len

from holdem_tui.exports import table_lines
from holdem_tui.league.season import news, race
from holdem_tui.league.season.grids import Grid, standings_grid
from holdem_tui.league.season.outlook import outlook
from holdem_tui.league.season.state import Season

# The rank and the name, which every part of a table repeats.
_LEADING = (0, 1)


def standings_text(season: Season, width: int) -> str:
    """The headline, the table and the latest news."""
    chances, before = outlook(season), race.week_before(season)
    notes = [
        news.night_report(season, season.week - 1) if season.results else "",
        news.own_position(season, chances.qualify),
        race.what_changed(season, chances, outlook(before) if before else None),
        race.race_for_first(season, chances),
        news.funds_in_hand(season),
    ]
    blocks = [
        wrap(f"{season.rules.name}. {news.headline(season)}.", width),
        *grid_parts(standings_grid(season, chances), width),
        [line for note in notes for line in wrap(note, width)],
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block)


def grid_parts(grid: Grid, width: int) -> Iterator[list[str]]:
    """Columns that do not fit go on in another table, below."""
    widths = grid.widths
    columns = list(_LEADING)
    for column in range(len(_LEADING), len(widths)):
        needed = sum(widths[each] + 1 for each in columns) + widths[column]
        if needed > width and len(columns) > len(_LEADING):
            yield _table(grid, columns)
            columns = list(_LEADING)
        columns.append(column)
    yield _table(grid, columns)


def _table(grid: Grid, columns: Sequence[int]) -> list[str]:
    """It leaves out a player who has nothing in these columns."""
    cells = ([row[column] for column in columns] for row in grid.texts)
    numbers = [i for i, column in enumerate(columns) if grid.headings[column] not in grid.words]
    lines = table_lines((row for row in cells if any(row[len(_LEADING) :])), right=numbers, gap=1)
    if grid.rule is not None and len(lines) > len(grid.lines):
        after, label = grid.rule
        lines.insert(after + 1, f"--- {label} ".ljust(max(map(cell_len, lines)), "-"))
    return lines
