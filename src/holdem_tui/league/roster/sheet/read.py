"""Reading a league's standings: which worksheet has them, and each step in turn."""

import re
from pathlib import Path

from holdem_tui.errors import HoldemError
from holdem_tui.league.roster.sheet import cells
from holdem_tui.league.roster.sheet.answers import Ambiguous, Answers, SheetError, option
from holdem_tui.league.roster.sheet.columns import columns_of, name_columns
from holdem_tui.league.roster.sheet.file import Row, Worksheet, worksheets
from holdem_tui.league.roster.sheet.headings import meaning
from holdem_tui.league.roster.sheet.layouts import players_table
from holdem_tui.league.roster.sheet.names import encoding_notes, player_names
from holdem_tui.league.roster.sheet.players import take_entrants, take_players
from holdem_tui.league.roster.sheet.reading import Reading
from holdem_tui.league.roster.sheet.rows import sort_rows
from holdem_tui.league.roster.sheet.scores import Scores
from holdem_tui.league.roster.sheet.table import Table
from holdem_tui.league.scoring import place_points
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.text import excerpt, listed, name_key

_STANDINGS = re.compile(r"standing|leader|table|rank|overall|total|summary", re.I)
_MARKS = {"point": ".", "comma": ",", None: None}


def read_sheet(path: Path, answers: Answers, rules: Ruleset | None = None) -> Reading:
    """It raises nothing: see `Reading.problem`. The league's `rules` settle some questions."""
    try:
        sheets = worksheets(path, answers.encoding)
        candidates = _candidates(sheets, answers)
    except HoldemError as error:
        return Reading(problem=error)
    unread: dict[str, str] = {}
    if len(candidates) > 1 and all(meaning(sheet.name).is_week for sheet in candidates):
        rows = [row for sheet in candidates for row in (Row(1, (sheet.name,)), *sheet.rows)]
        reading = _Reader(Worksheet("", rows), path.stem, answers, rules).read()
        used = [sheet.name for sheet in candidates]
    else:
        readings = {one.name: _Reader(one, path.stem, answers, rules).read() for one in candidates}
        used = _likeliest(readings)
        reading = readings[used[0]]
        for name, one in readings.items():
            if isinstance(one.problem, SheetError) and _STANDINGS.search(name):
                unread[name] = "" if reading.has_points else one.problem.cause.rstrip(".")
        if len(used) > 1:
            cause = f"The standings could be on worksheet {listed(list(map(excerpt, used)), 'or')}."
            options = (option(answers, excerpt(name), worksheet=name) for name in used)
            reading = Reading(problem=Ambiguous(cause, *options))
    reading.worksheets = [sheet.name for sheet in sheets if sheet.name]
    others = (name for name in reading.worksheets if name not in used)
    reading.left_out += [
        f"worksheet {excerpt(name)}: {unread.get(name) or 'not the standings'}" for name in others
    ]
    return reading


def _candidates(sheets: list[Worksheet], answers: Answers) -> list[Worksheet]:
    if not sheets:
        raise SheetError("There is nothing in the file.")
    if answers.worksheet is None:
        return [sheet for sheet in sheets if not sheet.is_hidden] or sheets
    if found := [one for one in sheets if name_key(one.name) == name_key(answers.worksheet)]:
        return found[:1]
    there = listed([excerpt(sheet.name) for sheet in sheets]) or "no named ones"
    raise SheetError(f"There is no worksheet called {excerpt(answers.worksheet)}. It has {there}.")


def _likeliest(readings: dict[str, Reading]) -> list[str]:
    """The worksheets that have points, or might have; or else the longest."""
    scored = [
        name
        for name, reading in readings.items()
        if reading.has_points or (reading.problem and any(one.use for one in reading.columns))
    ]
    named = [name for name in scored if _STANDINGS.search(name)]
    return named or scored or [max(readings, key=lambda name: len(readings[name].players))]


class _Reader:
    def __init__(
        self, sheet: Worksheet, file_name: str, answers: Answers, rules: Ruleset | None
    ) -> None:
        self.reading, self.sheet, self.answers, self.rules = Reading(), sheet, answers, rules
        self._titles = [file_name, sheet.name]
        self._name_parts: list[int] = []

    def read(self) -> Reading:
        try:
            table, entrants = self._players_rows()
            scores = self._scores(table)
            self._check_width(table)
            size, rules = max(2, len(table.rows)), self.rules
            all_score = None if rules is None else place_points(rules, size, size) > 0
            take_players(self.reading, scores, all_score=all_score)
            take_entrants(self.reading, scores, entrants)
        except HoldemError as error:
            self.reading.players, self.reading.problem = [], error
        return self.reading

    def _players_rows(self) -> tuple[Table, Row | None]:
        """The table with their rows alone, and the row that counts each night's entrants."""
        reading, answers = self.reading, self.answers
        table, how = players_table(self.sheet.rows)
        self._titles += map(str, table.above)
        reading.notes += [how] * bool(how)
        reading.left_out += [f"{label}: not needed" for label in table.left_out]
        reading.passed = [(row, "outside the table") for row in table.above]
        reading.all_rows, reading.columns = table.rows, columns_of(table, answers)
        if not table.rows:
            raise SheetError("There are headings, but no players under them.")
        self._name_parts = [column.index for column in name_columns(reading.columns, answers)]
        rows = sort_rows(table, self._name_parts[0], answers)
        reading.passed += rows.passed
        if not rows.players:
            raise SheetError("No row is a player's.")
        if self.sheet.is_encoding_guessed:
            reading.notes += encoding_notes(rows.players, self._name_parts[0], answers)
        return table._replace(rows=rows.players), rows.entrants

    def _scores(self, table: Table) -> Scores:
        """Where no other cell shows whether 1.250 is over a thousand, the weeks' sum may."""
        texts = [(row, at, text) for row in table.rows for at, text in enumerate(row.cells)]
        if mark := _MARKS[self.answers.decimal] or cells.decimal_mark(t for _, _, t in texts):
            return self._scores_with(table, mark)
        doubts = [one for one in texts if "." in one[2] and cells.is_doubtful(one[2])]
        notes = list(self.reading.notes)
        try:
            scores = self._scores_with(table, ".")
        except Ambiguous:
            if not doubts:
                raise
            self.reading.notes = notes
            scores = self._scores_with(table, ",")
        weekly = [text for week in scores.weeks for text in week.column.texts]
        if scores.total and any(cells.number(text) and "." not in text for text in weekly):
            return scores
        for row, at, text in doubts:
            if self.reading.columns[at].use:
                raise Ambiguous(
                    f"{excerpt(text)}, in {table.label(at)}, could be thousands or a decimal.",
                    option(self.answers, f"It is {cells.number(text, ',')}", decimal="comma"),
                    option(self.answers, f"It is {cells.number(text)}", decimal="point"),
                    line=row.line,
                )
        return scores

    def _scores_with(self, table: Table, mark: str) -> Scores:
        reading, rules, size = self.reading, self.rules, max(2, len(table.rows))
        reading.rows, reading.columns = table.rows, columns_of(table, self.answers, mark)
        for at in self._name_parts:
            reading.columns[at].use = "name" if at == self._name_parts[0] else "surname"
        names = player_names(table.rows, self._name_parts)
        scores = Scores(reading.columns, table.rows, names, self.answers, reading.notes)
        count_down = rules is None or place_points(rules, size, 1) == size
        scores.read(" ".join(self._titles), points_count_down=count_down)
        return scores

    def _check_width(self, table: Table) -> None:
        """A separator that is not in quotes, as in 1,250, moves the rest of its row along."""
        for column in self.reading.columns[table.headed :] if table.headed else ():
            if column.role or (column.use == "total" and column.index > 2):
                continue
            for row, number in zip(table.rows, column.numbers, strict=True):
                if number is not None:
                    raise SheetError(
                        f"This row has {len(row.cells)} cells, and there are {table.headed} "
                        "headings. Give each column a heading, and put quotes round anything that "
                        "has the separator in it.",
                        row.line,
                    )
