"""How often each player comes: from a column that says so, or else from the weeks missed."""

from collections.abc import Sequence

from holdem_tui.league.roster.sheet import cells
from holdem_tui.league.roster.sheet.answers import Ambiguous, Answers, SheetError, column_option
from holdem_tui.league.roster.sheet.columns import Column
from holdem_tui.league.roster.sheet.file import Row
from holdem_tui.league.roster.sheet.weeks import Week
from holdem_tui.text import excerpt

# A bare number up to the first counts nights, and one over the second is a percentage.
_SURELY_NIGHTS, SURELY_PERCENT = 26, 52
_TICKS = frozenset(("y", "yes", "p", "present", "1", "true", "✓", "✔", "✅"))
_CROSSES = frozenset(("", "n", "no", "a", "absent", "0", "false", "x", "-", "✗", "✘", "❌"))


def stated_attendance(
    columns: Sequence[Column], rows: Sequence[Row], weeks: int, answers: Answers
) -> tuple[list[int | None], list[float | None]]:
    """Each player's nights and share of the nights, as far as columns give them."""
    nights: list[int | None] = [None] * len(rows)
    shares: list[float | None] = [None] * len(rows)
    found = [one for one in columns if one.is_free and one.kind in ("nights", "attendance")]
    for column in sorted(found, key=lambda one: not one.role):
        if not (column.role or column.is_numeric or cells.most(column.texts, _is_share)):
            continue
        if _counts_nights(column, weeks, answers):
            if not any(nights):
                column.use, nights = "nights", counts(column, rows)
        elif not any(shares):
            column.use, shares = "attendance", _shares(column, rows)
    return nights, shares


def register_columns(columns: Sequence[Column]) -> list[Column]:
    """The weeks, if they only tick who came."""
    weeks = [one for one in columns if one.meaning.is_week and not one.role and one.kind != "total"]
    marks = {text.lower() for column in weeks for text in column.texts}
    is_register = marks & {*_TICKS, "x"} and marks <= {*_TICKS, *_CROSSES}
    return weeks if is_register and (len(weeks) > 1 or "1" not in marks) else []


def register(columns: Sequence[Column]) -> list[list[bool]]:
    """For each week so far of such a sheet, who came. An x is a tick unless there is another."""
    weeks = register_columns(columns)
    marks = {text.lower() for column in weeks for text in column.texts}
    ticks = marks & _TICKS or {"x"}
    came = [[text.lower() in ticks for text in column.texts] for column in weeks]
    while came and not any(came[-1]):
        came.pop()
    return came


def counts(column: Column, rows: Sequence[Row]) -> list[int | None]:
    """A column of nights, wins or knock-outs. A shared knock-out may be half of one."""
    for row, text, number in zip(rows, column.texts, column.numbers, strict=True):
        if (number is None and not cells.is_missed(text)) or (number or 0) < 0:
            raise SheetError(f"{excerpt(text)}, in {column.label}, is not a count.", row.line)
    return [int(number or 0) for number in column.numbers]


def zero_is_absence(
    weeks: Sequence[Week], nights: Sequence[int | None], *, all_score: bool | None
) -> bool:
    """`all_score` is whether last place gets points, if the rules are known."""
    played = [week for week in weeks if week.was_played]
    if not any(0 in week.points for week in played):
        return False
    if any(nights):
        return list(nights) == [
            sum(bool(week.points[at]) for week in played) for at in range(len(nights))
        ]
    has_other_mark = any(not week.has(at) for week in played for at in range(len(nights)))
    return not has_other_mark and all_score is not False


def _is_share(text: str) -> bool:
    return cells.share(text) is not None


def _counts_nights(column: Column, weeks: int, answers: Answers) -> bool:
    if column.role:
        return column.role == "nights"
    numbers = [number for number in column.numbers if number is not None]
    if "%" in column.heading or any(map(_is_share, column.texts)) or any(n % 1 for n in numbers):
        return False
    most = max(numbers, default=0)
    if column.kind == "nights" or most <= max(weeks, _SURELY_NIGHTS):
        return True
    if weeks or most > SURELY_PERCENT:
        return False
    raise Ambiguous(
        f"{column.label} goes up to {most}, which could be nights or a percentage.",
        column_option(answers, "Nights played", {column.letter: "nights"}),
        column_option(answers, "A percentage", {column.letter: "attendance"}),
    )


def _shares(column: Column, rows: Sequence[Row]) -> list[float | None]:
    whole = 100 if any(number and number > 1 for number in column.numbers) else 1
    shares: list[float | None] = []
    for row, text, number in zip(rows, column.texts, column.numbers, strict=True):
        share = cells.share(text) if number is None else number / whole
        if not cells.is_missed(text) and (share is None or not 0 <= share <= 1):
            raise SheetError(
                f"{excerpt(text)}, in {column.label}, is not from 0% to 100%.", row.line
            )
        shares.append(share and round(share, 6))
    return shares
