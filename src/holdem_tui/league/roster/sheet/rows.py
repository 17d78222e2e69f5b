"""Telling the players' rows from totals, notes and other tables."""

import re
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import NamedTuple

from holdem_tui.league.roster.sheet import cells
from holdem_tui.league.roster.sheet.answers import Ambiguous, Answers, Option, SheetError
from holdem_tui.league.roster.sheet.dates import is_date
from holdem_tui.league.roster.sheet.file import Row
from holdem_tui.league.roster.sheet.headings import meaning, plain
from holdem_tui.league.roster.sheet.table import Table
from holdem_tui.rules.schema.fields import MOST_ENTRANTS
from holdem_tui.text import excerpt, name_key

_COUNTS = "entrants entries players attendance attendees runners field count turnout playing"
_SUMMARIES = (
    f"{_COUNTS} total totals subtotal subtotals sum average averages avg mean median maximum "
    "minimum highest lowest pot pool purse fund kitty payout payouts rebuys buy buyins bounty "
    "bounties host venue location date winner checksum points "
    "knockouts kos addons summe gesamt totaal totale"
)
_FILLERS = (
    "grand sub weekly nightly week night game league season of no number num the per all size pts "
    "score prize prizes money in ins paid awarded high hand player check championship cash"
)
# Summaries that are somebody's name, too.
_EXTREMES: dict[str, Callable[[list[float]], float]] = {
    "max": max,
    "min": min,
    "high": max,
    "low": min,
    "best": max,
}
_NOTE = re.compile(
    r"^[-=_*#~(`]{2}|^[*#(] ?\w+ |[:=]|\b(cut|cutoff|line|updated|as of|notes?|qualif\w+|division"
    r"|top \d+|generated|exported|page \d+)\b|(\S+ ){5}",
    re.I,
)
_LONGEST_INITIALS = 4
_MOST_FOOTERS = 8


class SortedRows(NamedTuple):
    players: list[Row]
    # Each with the reason.
    passed: list[tuple[Row, str]]
    # The row that counts each night's entrants.
    entrants: Row | None


def is_summary_label(text: str) -> bool:
    """`Weekly total`, `Avg`, `# of players`."""
    words = set(re.findall(r"[^\W\d]+", re.sub(r"\(.*\)", "", plain(text))))
    summaries = words.intersection(_SUMMARIES.split())
    is_numbered = bool(re.search(r"\d", text))
    return bool(summaries) and not is_numbered and words - summaries <= set(_FILLERS.split())


def sort_rows(table: Table, name_at: int, answers: Answers) -> SortedRows:
    """Raises `Ambiguous` for a row that could be either."""
    sorter = _Sorter(table, name_at, answers)
    for row in table.rows:
        sorter.take(row)
        if len(sorter.players) > MOST_ENTRANTS:
            raise SheetError(f"There are more than {MOST_ENTRANTS:,} players.", row.line)
    known = {key for row in table.rows for key in (str(row.line), name_key(row.at(name_at)))}
    for key in answers.rows:
        if name_key(key) not in known:
            raise SheetError(f"No row under the headings has the line or the name {excerpt(key)}.")
    counts = (row for row, _ in sorter.passed if _counts_entrants(sorter.label(row)))
    return SortedRows(sorter.players, sorter.passed, next(counts, None))


def _counts_entrants(label: str) -> bool:
    words = set(re.findall(r"\w+", plain(label)))
    return is_summary_label(label) and bool(words.intersection(_COUNTS.split()))


class _Sorter:
    def __init__(self, table: Table, name_at: int, answers: Answers) -> None:
        self.table, self.name_at, self.answers = table, name_at, answers
        self.players: list[Row] = []
        self.passed: list[tuple[Row, str]] = []
        self._said = {name_key(key): is_player for key, is_player in answers.rows.items()}
        numeric = [
            at for at in range(len(table.headings)) if cells.most(table.column(at), cells.score)
        ]
        self._ranks = [at for at in numeric if at < name_at and _is_rank(table, at)]
        self._figures = [at for at in numeric if at not in (*self._ranks, name_at)]
        # Past an empty column there may be another table, with more rows than this one.
        gaps = (at for at, head in enumerate(table.headings) if not (head or any(table.column(at))))
        first = min(self._figures, default=0)
        self._table_ends = next((at for at in gaps if at > first), len(table.headings))
        self._last_line = 0
        self._is_below_totals = self._is_in_another_table = False

    def label(self, row: Row) -> str:
        return row.at(self.name_at) or row.filled[0]

    def take(self, row: Row) -> None:
        said = self._said.get(str(row.line), self._said.get(name_key(row.at(self.name_at))))
        reason = self._why_not(row) if said is None else "" if said else "as you asked"
        if reason:
            self.passed.append((row, reason))
        else:
            self.players.append(row)
            self._last_line = row.line
            self._is_below_totals &= not said

    def _why_not(self, row: Row) -> str:
        """Nothing, for a player."""
        name, is_ranked = row.at(self.name_at), any(cells.score(row.at(at)) for at in self._ranks)
        is_apart = bool(self.players) and row.line > self._last_line + 1
        is_apart = is_apart and not self.table.is_rearranged
        figures = [row.at(at) for at in self._figures if not cells.is_missed(row.at(at))]
        if self._repeats_headings(row):
            self._is_in_another_table = self._is_below_totals = False
            return "the headings again"
        if is_apart and self._is_heading(row):
            self._is_in_another_table = True
        if self._is_in_another_table:
            return "part of another table"
        if not is_ranked and self._is_summary(row):
            # A division's total is followed by the next division's.
            later = (self.label(one) for one in self.table.rows if one.line > row.line)
            self._is_below_totals = bool(self.players) and self.label(row) not in later
            return "not a player"
        is_only_marks = not any(letter.isalnum() for letter in name) and not figures
        # A lookup leaves an error in each of the rows that it has to spare.
        if not name or is_only_marks or cells.is_error(name):
            beside = (row.at(at) for at in self._figures if at < self._table_ends)
            if any(map(cells.number, beside)) and row is not self.table.rows[-1]:
                raise Ambiguous(
                    f"This row has no name: {excerpt(row)}. Give it one, or pass it over.",
                    self._option(row, is_player=False),
                    line=row.line,
                )
            return "no name"
        if is_ranked:
            return ""
        if not any(map(cells.score, figures)):
            is_lone = len(row.filled) == 1 and sum(map(bool, self.table.headings)) != 1
            is_title = name.isupper() and len(name) > _LONGEST_INITIALS and not self._shouts
            is_note = _NOTE.search(name) or (is_lone and (is_apart or is_title))
            is_note = is_note or self._is_below_totals or len(figures) > 1
            return "a note" if is_note and (self._figures or is_apart) else ""
        if self._is_below_totals or self._is_unlike_the_players(figures):
            raise Ambiguous(
                f"Is {excerpt(name)} a player? The row is not among theirs, or not like theirs.",
                self._option(row, is_player=True),
                self._option(row, is_player=False),
                line=row.line,
            )
        return ""

    @property
    def _shouts(self) -> bool:
        """Whether the players' names are in capitals too."""
        return cells.most(self.table.column(self.name_at), str.isupper)

    def _option(self, row: Row, *, is_player: bool) -> Option:
        label, flag = ("A player", "--keep") if is_player else ("Pass it over", "--skip")
        return Option(
            label, f"{flag} {row.line}", self.answers.with_row(row.line, is_player=is_player)
        )

    def _repeats_headings(self, row: Row) -> bool:
        pairs = [(cell, self.table.headings[at]) for at, cell in enumerate(row.cells) if cell]
        is_named = bool(row.at(self.name_at)) or len(pairs) > 1
        return is_named and all(cell.casefold() == heading.casefold() for cell, heading in pairs)

    def _is_heading(self, row: Row) -> bool:
        known = [cell for cell in row.filled if meaning(cell).is_known and not cells.score(cell)]
        is_wordy = all(cells.is_wordy(cell) or is_date(cell) for cell in row.filled)
        return is_wordy and len(row.filled) > 1 and 2 * len(known) >= len(row.filled)

    def _is_unlike_the_players(self, figures: Sequence[str]) -> bool:
        """All money, where theirs are not."""
        theirs = [row.at(at) for row in self.players[:3] for at in self._figures if row.at(at)]
        return all(map(cells.is_money, figures)) and not all(map(cells.is_money, theirs))

    def _is_summary(self, row: Row) -> bool:
        """Under the totals, one such word in its label is enough."""
        label = self.label(row)
        has_word = not set(plain(label).split()).isdisjoint(_SUMMARIES.split())
        return is_summary_label(label) or (self._is_below_totals and has_word) or self._sums_up(row)

    def _sums_up(self, row: Row) -> bool:
        """Whether its figures are the sums, counts, means or extremes of the players' above it."""
        name = plain(row.at(self.name_at))
        if len(self.players) < 2 or row not in self.table.rows[-_MOST_FOOTERS:]:
            return False
        pairs = []
        for at in self._figures:
            above = [n for player in self.players if (n := cells.number(player.at(at))) is not None]
            if above and (own := cells.number(row.at(at))) is not None:
                pairs.append((own, above))
        ways: list[Callable[[list[float]], float]]
        # The fewer the figures, the likelier that a player's match by chance.
        if not name or (len(pairs) > 1 and len(pairs) * len(self.players) > 8):
            ways = [sum, len, *[fmean] * any(own % 1 for own, _ in pairs)]
        else:
            ways = [sum] * (len(self.players) > 4)
        if name in _EXTREMES and (len(pairs) > 1 or self._is_below_totals):
            ways.append(_EXTREMES[name])
        return any(own for own, _ in pairs) and any(
            all(abs(own - way(above)) < cells.ROUNDING for own, above in pairs) for way in ways
        )


def _is_rank(table: Table, index: int) -> bool:
    kind = meaning(table.headings[index]).kind
    first = next(filter(None, map(cells.score, table.column(index))))
    return kind == "place" or (not kind and 1 in first)
