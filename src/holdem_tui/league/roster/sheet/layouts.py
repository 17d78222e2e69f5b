"""Whichever way a sheet is laid out, a table with a row for each player and a column a week."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar

from holdem_tui.league.roster.sheet import cells
from holdem_tui.league.roster.sheet.answers import SheetError
from holdem_tui.league.roster.sheet.dates import in_order
from holdem_tui.league.roster.sheet.file import Row
from holdem_tui.league.roster.sheet.headings import meaning
from holdem_tui.league.roster.sheet.rows import is_summary_label
from holdem_tui.league.roster.sheet.table import Table, find_table
from holdem_tui.text import excerpt, name_key, ordinal

Key = TypeVar("Key")


def players_table(rows: Sequence[Row]) -> tuple[Table, str]:
    """The table, and a sentence on how it was rearranged, if it was."""
    rows = _split_at_spaces(rows)
    turned = _turned(rows)
    table = find_table(turned or rows)
    if found := _by_finishing_order(table):
        return found, "The sheet gives each night's finishing order by name."
    if turned:
        return table, "The players run across the sheet, so its columns are counted as lines."
    if found := _by_finishes(table):
        return found, "The sheet has a row for each player on each night."
    if found := _stacked(table):
        return found, "The table goes on in a second set of columns."
    return table, ""


def _split_at_spaces(rows: Sequence[Row]) -> Sequence[Row]:
    """A list typed as `Ann Ash 900`, with no separator. `Player 1` and `Player 2` are names."""
    if any(len(row.filled) > 1 for row in rows):
        return rows
    parts = [
        re.fullmatch(r"(.*?[^\d\s])[\s:–-]+((?:\d[\d.,]* ?)+)", str(row)[:400]) for row in rows
    ]
    names = {found[1] for found in parts if found}
    if 2 * len(names) <= len(rows):
        return rows
    return [
        Row(row.line, (found[1].rstrip(" :–-"), *found[2].split()) if found else (str(row),))
        for row, found in zip(rows, parts, strict=True)
    ]


def _turned(rows: Sequence[Row]) -> list[Row] | None:
    """The columns as rows, if the weeks run down the side and the players or places across."""
    widest = max(len(row.filled) for row in rows[:5])
    # The corner may be empty.
    top = next(row for row in rows if len(row.filled) >= min(widest, max(2, widest - 1)))
    body = [row for row in rows if row.line > top.line]
    across = [cell for cell in top.filled if cells.place(cell) or not meaning(cell).kind]
    is_counted = meaning(top.filled[0]).kind == "night"
    side = [row.filled[0] for row in body if is_counted or not cells.score(row.filled[0])]
    weeks = [label for label in side if meaning(label).is_week]
    is_dated = sum(
        bool(meaning(cell).numbers or re.search(r"\d", meaning(cell).date)) for cell in across
    )
    if len(across) < 2 or is_dated or len(set(weeks)) < len(weeks) or 2 * len(weeks) < len(body):
        return None
    is_by_month = 3 * sum(meaning(cell).is_week for cell in across) > 2 * len(across)
    if is_by_month and not any(re.search(r"\d", label) for label in weeks):
        return None
    if not weeks or any(meaning(cell).kind == "name" for cell in top.filled[1:]):
        return None
    first = min(row.cells.index(row.filled[0]) for row in body)
    columns = (
        Row(index + 1, tuple(row.at(index) for row in (top, *body)))
        for index in range(first, max(len(row.cells) for row in (top, *body)))
    )
    header, *others = (column for column in columns if column.filled)
    titles = [row for row in rows if row.line < top.line]
    return [*titles, Row(header.line, ("Name", *header.cells[1:])), *others]


def _by_finishing_order(table: Table) -> Table | None:
    """Under each week stand names, the winner's first."""
    weeks = [at for at, heading in enumerate(table.headings) if meaning(heading).is_week]
    if not weeks or not cells.most((c for at in weeks for c in table.column(at)), cells.is_wordy):
        return None
    finishes, others, counted = [], [], 0
    for row in table.rows:
        label = row.at(0) if weeks[0] else ""
        place = cells.place(label) or cells.number(label) or 2 * ("runner" in label.lower())
        if label and not place:
            others.append(row)
            continue
        counted += 1
        for at in weeks:
            if not cells.is_missed(row.at(at)):
                finishes.append((row.line, row.at(at), at, [ordinal(int(place or counted))]))
    if len({name_key(name) for _, name, _, _ in finishes}) < max(3, counted):
        # Marks for being there, such as "yes", and not names.
        return None
    nights = {at: table.headings[at] for at in weeks}
    wide = _widened(finishes, nights, [""], table.above)
    counts = [Row(row.line, (row.at(0), *map(row.at, weeks))) for row in others]
    entrants = [row for row in counts if is_summary_label(row.at(0))]
    rest = [row for row in others if not is_summary_label(row.at(0))]
    return wide._replace(rows=[*wide.rows, *entrants], above=[*wide.above, *rest])


def _by_finishes(table: Table) -> Table | None:
    """A row for each finish, with its night in a column or in a title over each night's rows."""
    kinds = [meaning(heading).kind for heading in table.headings]
    if "name" not in kinds or any(meaning(heading).is_week for heading in table.headings):
        return None
    name_at = kinds.index("name")
    parts = [at for at, kind in enumerate(kinds) if kind in ("place", "points", "knockouts")]
    parts += [at for at, kind in enumerate(kinds) if kind == "total" and "points" not in kinds]
    when = [at for at, kind in enumerate(kinds) if kind == "night"]
    titles = [str(row) for row in table.above if meaning(row.filled[0]).is_week]
    night, finishes, others = titles[-1] if titles and not when else "", [], []
    for row in table.rows:
        name = row.at(name_at)
        if len(row.filled) <= 2 and meaning(str(row)).is_week and not cells.score(row.filled[0]):
            night = str(row)
        elif name and name != table.headings[name_at] and not is_summary_label(name):
            night = " ".join(filter(None, map(row.at, when))) or night
            finishes.append((row.line, name, night, [row.at(at) for at in parts]))
        elif row.filled != [heading for heading in table.headings if heading]:
            others.append(row)
    labels = list(dict.fromkeys(night for _, _, night, _ in finishes))
    names = Counter(name_key(name) for _, name, _, _ in finishes)
    is_one_night = bool(when) and len(labels) == 1 and "place" in kinds
    if not parts or "" in labels or not (is_one_night or len(labels) > 1 < max(names.values())):
        return None
    if all(label.isdigit() for label in labels):
        nights = {label: f"Week {label}" for label in sorted(labels, key=int)}
    else:
        dates = [meaning(label).date for label in labels]
        order = in_order(dates) if all(dates) else range(len(labels))
        nights = {
            labels[at]: labels[at] if meaning(labels[at]).is_week else f"Week {week}"
            for week, at in enumerate(order, 1)
        }
    wide = _widened(finishes, nights, [table.headings[at] for at in parts], [*table.above, *others])
    unused = [at for at in range(len(kinds)) if at not in (name_at, *parts, *when)]
    return wide._replace(left_out=[table.label(at) for at in unused if any(table.column(at))])


def _widened(
    finishes: Iterable[tuple[int, str, Key, list[str]]],
    nights: dict[Key, str],
    parts: Sequence[str],
    above: Sequence[Row],
) -> Table:
    """Each finish is a line, a name, a night and a cell for each of the `parts`."""
    players: dict[str, tuple[int, str, dict[Key, list[str]]]] = {}
    for line, name, night, texts in finishes:
        played = players.setdefault(name_key(name), (line, name, {}))[2]
        if night in played:
            raise SheetError(f"{excerpt(name)} is given twice for {excerpt(nights[night])}.", line)
        played[night] = texts
    rows = [
        Row(line, (name, *(text for n in nights for text in played.get(n, [""] * len(parts)))))
        for line, name, played in players.values()
    ]
    headings = ("Name", *(f"{night} {part}".strip() for night in nights.values() for part in parts))
    return Table(headings, rows, above, len(headings), is_rearranged=True)


def _stacked(table: Table) -> Table | None:
    """A long table that is printed as two short ones, side by side."""
    headings = table.headings
    names = [at for at, heading in enumerate(headings) if meaning(heading).kind == "name"]
    if len(names) < 2:
        return None
    step = names[1] - names[0]
    starts = range(0, step * len(names), step)
    blocks = [[one for one in headings[start : start + step] if one] for start in starts]
    if step < 2 or any(headings[starts.stop :]) or any(block != blocks[0] for block in blocks):
        return None
    rows = (Row(row.line, row.cells[at : at + step]) for at in starts for row in table.rows)
    return Table(headings[:step], [row for row in rows if row.filled], table.above, step, True)
