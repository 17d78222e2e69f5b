"""What the host takes away: results for a chat, a spreadsheet or the web, and sheets to print."""

from collections.abc import Container, Iterable, Iterator, Sequence
from datetime import datetime
from html import escape
from typing import NamedTuple

from holdem_tui.desk import figures
from holdem_tui.desk.desk import Desk
from holdem_tui.desk.state import Note
from holdem_tui.exports import Cell, csv_text, money_cell
from holdem_tui.league.season.grids import standings_grid
from holdem_tui.league.season.standings import standings
from holdem_tui.league.season.state import Season
from holdem_tui.league.tournament.clock import level_minutes
from holdem_tui.league.tournament.draw import tables_needed
from holdem_tui.league.tournament.state import Night
from holdem_tui.rules.structure import (
    blinds_at,
    break_after,
    last_level,
    stakes_text,
)
from holdem_tui.text import counted, dollars, listed, ordinal

# Where the blinds never stop rising, a sheet shows this many levels after the printed ones.
_LEVELS_BEYOND = 8
_STYLE = """
body { font: 16px/1.4 system-ui, sans-serif; max-width: 60em; margin: 2em auto; padding: 0 1em; }
section { overflow-x: auto; break-inside: avoid; }
table { border-collapse: collapse; }
th, td { padding: 0.25em 0.7em; border-bottom: 1px solid #ccc; text-align: right; }
.words { text-align: left; unicode-bidi: isolate; }
@media print { body { font-size: 13pt; margin: 0; } }
"""


class Sheet(NamedTuple):
    """A table of plain text. `words` has the indexes of the columns that are not numbers."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    words: Container[int] = (1,)
    note: str = ""


def time_of_day(at: int) -> str:
    return f"{datetime.fromtimestamp(at).astimezone():%H:%M}"


def results_sheet(desk: Desk) -> Sheet:
    """Columns with nothing in them are left out."""
    places, entries = desk.director.result().places, desk.night.entries

    def money(amounts: Iterable[int]) -> list[str]:
        return [dollars(cents) if cents else "" for cents in amounts]

    has_both = any(one.prize for one in places) and any(one.bounty for one in places)
    columns = {
        "Place": [ordinal(one.place) for one in places],
        "Player": [one.name for one in places],
        "Prize": money(one.prize for one in places),
        "Bounty": money(one.bounty for one in places),
        "Pay": money((one.prize + one.bounty) * has_both for one in places),
        "Points": [f"{one.points:,}" if one.points else "" for one in places],
        "KOs": [str(one.knockouts or "") for one in places],
        "Out by": [listed(entries[one.name].out_by) for one in places],
    }
    columns = {heading: cells for heading, cells in columns.items() if any(cells)}
    words = [index for index, heading in enumerate(columns) if heading in ("Player", "Out by")]
    return Sheet("Results", list(columns), list(zip(*columns.values(), strict=True)), words)


def remarks(desk: Desk) -> Iterator[str]:
    """What the table of results does not show."""
    night, result = desk.night, desk.director.result()
    target = night.entries.get(night.target or "")
    if target and (hunters := [*target.earlier_out_by, target.out_by][0]):
        yield f"Bounty on {night.target}: won by {listed(hunters)}."
    if result.unclaimed_bounty:
        yield f"The {dollars(result.unclaimed_bounty)} bounty was not won, and rolls over."
    if high_hand := figures.high_hand_text(desk):
        yield f"High hand: {high_hand}."


def chat_text(desk: Desk, log: Sequence[Note], season: Season | None) -> str:
    """A line a player, since a chat's letters are not all of one width."""
    lines = [_heading(desk, log)]
    for one in desk.director.result().places:
        won = [dollars(one.prize)] * bool(one.prize)
        won += [f"{dollars(one.bounty)} bounty"] * bool(one.bounty)
        won += [counted(one.points, "point")] * bool(one.points)
        lines.append(f"{ordinal(one.place)} {one.name}" + (f": {', '.join(won)}" if won else ""))
    lines += remarks(desk)
    if season is not None:
        lines += ["", _standings_title(season)]
        rows = [row for row in standings(season) if row.has_played]
        cut = max((row.rank for row in rows if row.qualifies), default=0)
        for row in rows:
            note = "" if row.is_eligible else " (too few weeks to qualify)"
            lines.append(f"{ordinal(row.rank)} {row.name}: {row.points:,}{note}")
            if row.rank == cut < len(rows):
                lines.append("-- the cut for the championship --")
    return "\n".join(lines) + "\n"


def results_csv(desk: Desk) -> str:
    """Money is in dollars."""
    rows: list[Sequence[Cell]] = [
        ("place", "name", "prize", "bounty", "points", "knockouts", "paid", "out_by")
    ]
    for one in desk.director.result().places:
        prize, bounty, paid = map(money_cell, (one.prize, one.bounty, one.paid))
        by = "; ".join(desk.night.entries[one.name].out_by)
        rows.append((one.place, one.name, prize, bounty, one.points, one.knockouts, paid, by))
    return csv_text(rows)


def results_page(desk: Desk, log: Sequence[Note], season: Season | None) -> str:
    """One file, with no script and nothing to fetch."""
    parts = [_table(results_sheet(desk)), *(f"<p>{escape(line)}</p>" for line in remarks(desk))]
    if season is not None:
        grid = standings_grid(season)
        words = [index for index, heading in enumerate(grid.headings) if heading in grid.words]
        parts.append(_table(Sheet(_standings_title(season), grid.headings, grid.texts[1:], words)))
    return _page(_heading(desk, log), parts)


def log_text(log: Sequence[Note]) -> str:
    return "".join(f"{time_of_day(note.at)}  {note.text}\n" for note in log)


def print_page(desk: Desk) -> str:
    """The blind sheet and, once they are drawn, the seats."""
    sheets = [blind_sheet(desk)]
    for number, table in desk.night.tables.items() if desk.is_on else ():
        rows = [(str(seat), name) for seat, name in sorted(table.seats.items())]
        sheets.append(Sheet(desk.table_name(number).capitalize(), ("Seat", "Player"), rows))
    return _page(desk.title, map(_table, sheets))


def blind_sheet(desk: Desk) -> Sheet:
    """It stops at this field's cap; with nobody checked in, at that of a full room."""
    rules, state = desk.rules, desk.state
    entrants = state.night.entrants if state.night else len(state.came)
    entrants = entrants if entrants > 1 else rules.max_entrants
    cap, rows, starts = last_level(rules, entrants), [], 0
    night = Night(0, {}, is_final_table=tables_needed(rules, entrants) == 1)
    for level in range(1, (cap or len(rules.levels) + _LEVELS_BEYOND) + 1):
        blinds, pause = blinds_at(rules, level), break_after(rules, level)
        minutes = level_minutes(rules, night, level)
        length, then = str(minutes), ""
        if level == cap:
            length, then = "", "The blinds rise no further"
        elif pause:
            out = listed([f"{chip:,}s" for chip in pause.chips_out])
            then = f"Break, {counted(pause.minutes, 'minute')}" + (out and f": the {out} go out")
        ante = f"{blinds.ante:,}" if blinds.ante else ""
        stakes = stakes_text(blinds)
        rows.append((str(level), f"{starts // 60}:{starts % 60:02}", length, stakes, ante, then))
        starts += minutes + (pause.minutes if pause else 0)
    headings = ("Level", "Starts", "Minutes", "Blinds", "Ante", "Then")
    used = [index for index in range(len(headings)) if any(row[index] for row in rows)]
    shown = [headings[index] for index in used]
    words = [shown.index("Then")] if "Then" in shown else []
    final, note = rules.final_table, ""
    if final.next_level and not night.is_final_table:
        note += "The final table starts the next level. "
    if final.level_minutes and not night.is_final_table:
        note += f"At the final table, levels last {counted(final.level_minutes, 'minute')}."
    return Sheet("Blinds", shown, [[row[index] for index in used] for row in rows], words, note)


def _heading(desk: Desk, log: Sequence[Note]) -> str:
    day = datetime.fromtimestamp(log[0].at if log else desk.state.read_at).astimezone()
    return f"{desk.title}, {day.day} {day:%B %Y}: {counted(desk.night.entrants, 'player')}"


def _standings_title(season: Season) -> str:
    return f"Standings after week {season.weeks_played} of {season.weeks}"


def _table(sheet: Sheet) -> str:
    def row(tag: str, cells: Sequence[str]) -> str:
        kinds = (" class=words" * (index in sheet.words) for index in range(len(cells)))
        marked = (f"<{tag}{k}>{escape(cell)}</{tag}>" for k, cell in zip(kinds, cells, strict=True))
        return f"<tr>{''.join(marked)}</tr>"

    rows = "\n".join([row("th", sheet.headings), *(row("td", cells) for cells in sheet.rows)])
    note = sheet.note and f"<p>{escape(sheet.note)}</p>"
    return f"<section><h2>{escape(sheet.title)}</h2>\n<table>\n{rows}\n</table>{note}</section>"


def _page(title: str, parts: Iterable[str]) -> str:
    body = "\n".join(parts)
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title)}</title>\n<style>{_STYLE}</style>\n"
        f"<h1>{escape(title)}</h1>\n{body}\n</html>\n"
    )
