"""The season's tables as rows of text, for the screen and for the command line alike."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rich.cells import cell_len

from holdem_tui.league.field import Member
from holdem_tui.league.roster.values import PLAIN_STYLES
from holdem_tui.league.season.attendance import attendance
from holdem_tui.league.season.earlier import earlier_order, place_in, points_in
from holdem_tui.league.season.ledger import FUNDS, ledger
from holdem_tui.league.season.outlook import Outlook
from holdem_tui.league.season.standings import Standing, known_weeks, standings
from holdem_tui.league.season.state import Season
from holdem_tui.league.tournament.events import Finish
from holdem_tui.text import chance_text, dollars, ordinal

Tone = Literal["", "faint", "strong", "win"]


class Cell(NamedTuple):
    text: str
    tone: Tone = ""


class GridRow(NamedTuple):
    cells: Sequence[Cell]
    # The player whom it is about.
    name: str | None = None


class Grid(NamedTuple):
    """A table of text, with hints for whoever draws it."""

    headings: Sequence[str]
    lines: Sequence[GridRow]
    # The columns of words. The others are numbers, and stand to the right.
    words: frozenset[str] = frozenset({"Player"})
    # How many lines come before a rule across the table, and what the rule says.
    rule: tuple[int, str] | None = None

    @property
    def texts(self) -> list[list[str]]:
        """The headings, then each line."""
        return [list(self.headings), *([cell.text for cell in line.cells] for line in self.lines)]

    @property
    def widths(self) -> list[int]:
        return [max(map(cell_len, column)) for column in zip(*self.texts, strict=True)]


def how_they_play(member: Member) -> str:
    profile = member.profile
    words = filter(None, (profile.skill, PLAIN_STYLES.get(profile.style)))
    return member.plugin or profile.probe or ", ".join(words)


def cast_grid(season: Season) -> Grid:
    """The opponents: how each plays, and how often they come."""
    lines, comes = [], attendance(season)
    for member in season.members:
        if member.name != season.person:
            texts = (member.name, how_they_play(member), f"{comes[member.name]:.0%}")
            about = Cell(member.profile.description, "faint")
            lines.append(GridRow([*map(Cell, texts), about], member.name))
    return Grid(["Player", "Plays", "Comes", ""], lines, frozenset({"Player", "Plays", ""}))


def standings_grid(season: Season, chances: Outlook | None = None) -> Grid:
    """With `chances` empty, as while they are worked out, their columns are blank."""
    rows = standings(season)
    weeks = known_weeks(season)
    notes = [row.tie_break if row.is_eligible else "too few weeks" for row in rows]
    has_ties, remark = any(notes), "Tie-break" if all(r.is_eligible for r in rows) else "Note"
    has_carried = any(row.carried for row in rows)
    has_odds = chances is not None and season.weeks_played < season.weeks
    headings = ["#", "Player", "Pts", *["Odds", "First"] * has_odds, *["Before"] * has_carried]
    lines = []
    for row, note in zip(rows, notes, strict=True):
        cells = [Cell(str(row.rank)), Cell(row.name), Cell(f"{row.points:,}", "strong")]
        if chances and has_odds:
            cells.append(_chance_cell(chances.qualify.get(row.name), "in", "out"))
            cells.append(_chance_cell(chances.first.get(row.name), "won", "-"))
        if has_carried:
            cells.append(Cell(f"{row.carried or 0:,}"))
        cells += [_week_cell(row, week) for week in weeks]
        lines.append(GridRow(cells + [Cell(note, "faint")] * has_ties, row.name))
    inside = [row.rank for row in rows if row.qualifies]
    cut = (inside[-1], f"top {len(inside)}") if inside and inside[-1] < len(rows) else None
    headings += [*(f"W{week}" for week in weeks), *[remark] * has_ties]
    return Grid(headings, lines, frozenset({"Player", remark}), cut)


def records_grid(season: Season) -> Grid:
    """Every member, with those who have yet to play at the foot."""
    rows = {row.name: row for row in standings(season)}
    headings = ["Player", "Nights", "Wins", "Top 3", "Best", "Average", "KOs"]
    headings += ["Paid", "Prizes", "Bounty", "Net"] if season.has_money else []
    lines = []
    for name in dict.fromkeys([*rows, *(member.name for member in season.members)]):
        texts = _record(rows[name]) if name in rows else ["0"] + ["-"] * (len(headings) - 2)
        cells = [Cell(name), *(Cell(text, "faint" if text == "-" else "") for text in texts)]
        lines.append(GridRow(cells[: len(headings)], name))
    return Grid(headings, lines)


def night_grid(season: Season, week: int) -> Grid:
    """One night's finishing order. Empty columns are left out."""
    if week in known_weeks(season) and week < season.first_week:
        return _earlier_night_grid(season, week)
    return result_grid(season, week, season.nights[week].places if week in season.nights else ())


def result_grid(season: Season, week: int, places: Sequence[Finish]) -> Grid:
    columns = {
        "Points": [f"{f.points:,}" if f.points else "" for f in places],
        "Bonus": [str(f.bonus_points or "") for f in places],
        "KOs": [str(f.knockouts or "") for f in places],
        "Prize": [dollars(f.prize) if f.prize else "" for f in places],
        "Bounty": [dollars(f.bounty) if f.bounty else "" for f in places],
    }
    columns = {heading: texts for heading, texts in columns.items() if any(texts)}
    lines = [
        GridRow([Cell(ordinal(f.place)), Cell(f.name), *map(Cell, texts)], f.name)
        for f, *texts in zip(places, *columns.values(), strict=True)
    ]
    night = "Final" if week > season.weeks else f"Week {week}"
    return Grid([night if places else "Place", "Player", *columns], lines)


def ledger_grid(season: Season) -> Grid:
    """What each night put in each fund, with what it paid out where the two differ."""
    book = ledger(season)
    funds = [f for f in FUNDS if book.paid_in(f) or getattr(season.rules.buy_in, f)]
    lines = []
    for entry in book.entries:
        names = {0: "Before", season.weeks + 1: "Final"}
        cells = [Cell(names.get(entry.week, f"Week {entry.week}"))]
        cells += [Cell(str(entry.entrants or ""))]
        cells += [Cell(_movement(entry.paid_in[f], entry.paid_out[f])) for f in funds]
        lines.append(GridRow(cells))
    totals = {"Paid in": book.paid_in, "Paid out": book.paid_out, "In hand": book.balance}
    for label, total in totals.items():
        entries = str(sum(entry.entrants for entry in book.entries)) if label == "Paid in" else ""
        money = (Cell(dollars(total(fund)), "strong") for fund in funds)
        lines.append(GridRow([Cell(label, "strong"), Cell(entries), *money]))
    headings = ["Night", "Players", *(fund.title() for fund in funds)]
    return Grid(headings, lines, frozenset({"Night"}), (len(book.entries), ""))


def _chance_cell(chance: float | None, certain: str, impossible: str) -> Cell:
    if chance is None:
        return Cell("")
    return Cell(chance_text(chance, certain, impossible), "faint")


def _earlier_night_grid(season: Season, week: int) -> Grid:
    lines = []
    for member in earlier_order(season.members, week):
        place = place_in(member, week)
        texts = (ordinal(place) if place else "", member.name, f"{points_in(member, week):,}")
        lines.append(GridRow(list(map(Cell, texts)), member.name))
    return Grid([f"Week {week}", "Player", "Points"], lines)


def _week_cell(row: Standing, week: int) -> Cell:
    if week not in row.scores:
        return Cell("-", "faint")
    points = row.scores[week]
    if week in row.dropped:
        return Cell(f"({points})", "faint")
    return Cell(f"*{points}", "win") if row.places.get(week) == 1 else Cell(str(points))


def _record(row: Standing) -> list[str]:
    places = sorted(row.places.values())
    return [
        str(row.nights),
        str(row.wins or "-"),
        str(sum(place <= 3 for place in places) or "-"),
        ordinal(places[0]) if places else "-",
        f"{sum(places) / len(places):.1f}" if places else "-",
        str(row.knockouts or "-"),
        *(dollars(cents) if cents else "-" for cents in (row.paid, row.prizes, row.bounties)),
        f"{'+' * (row.net > 0)}{dollars(row.net)}",
    ]


def _movement(paid_in: int, paid_out: int) -> str:
    parts = [f"-{dollars(paid_out)}"] * bool(paid_out) + [f"+{dollars(paid_in)}"] * bool(paid_in)
    return f"±{dollars(paid_in)}" if paid_in == paid_out > 0 else " ".join(parts)
