"""A ruleset's tables as rows and columns of text. Each edit gives the setting's new value."""

import copy
from typing import Any

from holdem_tui.errors import HoldemError
from holdem_tui.rules.loading.overrides import typed_list
from holdem_tui.rules.schema.catalogue import SPECS, flat_values
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import break_after, start_time
from holdem_tui.rules.validation.problems import Problem, key_path
from holdem_tui.text import dollars, ordinal


class RowsGrid:
    """The levels or the breaks."""

    can_balance = False

    def __init__(self, key: str, rules: Ruleset) -> None:
        self.key, self._rules = key, rules
        self._rows: list[dict[str, Any]] = flat_values(rules)[key]
        self._columns = SPECS[key].words
        self.headings = [column.replace("_", " ").capitalize() for column in self._columns]
        self.cells = [[_text(row[column]) for column in self._columns] for row in self._rows]

    def label(self, row: int) -> str:
        return f"{self.key[:-1].capitalize()} {row + 1}"

    def remark(self, row: int) -> str:
        rules = self._rules
        if self.key != "levels":
            return ""
        depth = rules.starting_chips / rules.levels[row].big_blind
        then = ", break next" * bool(break_after(rules, row + 1))
        return f"{start_time(rules, row + 1)}, stack {depth:,.{int(depth < 10)}f} BB{then}"

    def row_of(self, problem: Problem) -> int | None:
        loc = problem.loc
        return loc[1] if loc[:1] == (self.key,) and loc[1:] and type(loc[1]) is int else None

    def with_cell(self, row: int, column: int, typed: str) -> Any:
        rows, name = copy.deepcopy(self._rows), self._columns[column]
        rows[row][name] = typed_list(typed) if name == "chips_out" else typed.strip()
        if not typed.strip():
            del rows[row][name]
        return rows

    def with_row_after(self, row: int) -> Any:
        rows = self._rows
        new: dict[str, Any]
        if self.key == "breaks":
            new = {"after_level": rows[row]["after_level"] + 1 if rows else 1}
        elif not rows:
            chip = min(self._rules.chips)
            new = {"small_blind": chip, "big_blind": 2 * chip}
        else:
            # A level at the end doubles; one in the middle starts as a copy.
            factor = 2 if row == len(rows) - 1 else 1
            new = {name: size and size * factor for name, size in rows[row].items()}
            new["minutes"] = rows[row]["minutes"]
        return [*rows[: row + 1], new, *rows[row + 1 :]]

    def without_row(self, row: int) -> Any:
        return self._rows[:row] + self._rows[row + 1 :]


class KeyedGrid:
    """A table with a row for each number of entrants: the payouts, the shares or the caps."""

    def __init__(self, key: str, rules: Ruleset) -> None:
        self.key, self._rules = key, rules
        self.can_balance = key != "blind_cap"
        table = sorted(flat_values(rules)[key].items(), key=lambda row: int(row[0]))
        self._rows = [[start, *(row if self.can_balance else [row])] for start, row in table]
        # There is always a blank column, for paying one more place.
        width = max([4, *(len(row) + 1 for row in self._rows)]) if self.can_balance else 2
        first = "Entrants" if key == "payouts.table" else "From entrants"
        places = [ordinal(place) for place in range(1, width)]
        self.headings = [first, *(places if self.can_balance else ["Last level"])]
        self.cells = [[*map(_text, row), *[""] * (width - len(row))] for row in self._rows]

    def label(self, row: int) -> str:
        return ""

    def remark(self, row: int) -> str:
        if not self.can_balance:
            return ""
        paid, due = self._sums(row)
        if self.key == "payouts.shares":
            return f"{paid:,} of {due:,}"
        return f"{dollars(paid)} of {dollars(due)}"

    def row_of(self, problem: Problem) -> int | None:
        locs = [key_path(self.key, row[0]) for row in self._rows]
        return locs.index(problem.loc) if problem.loc in locs else None

    def with_cell(self, row: int, column: int, typed: str) -> Any:
        rows, typed = copy.deepcopy(self._rows), typed.strip()
        if column == 0 and typed != rows[row][0] and typed in (other[0] for other in rows):
            raise HoldemError(f"There is a row for {typed} entrants already.")
        is_blank = not typed and column > 0 and self.can_balance
        rows[row][column : column + 1] = [] if is_blank else [typed]
        return self._value(rows)

    def with_row_after(self, row: int) -> Any:
        rows = self._rows
        if not rows:
            rules = self._rules
            whole = {"blind_cap": len(rules.levels), "payouts.shares": rules.payouts.out_of}
            return self._value([["2", whole.get(self.key, 2 * rules.buy_in.purse / 100) or 1]])
        start = int(rows[row][0])
        while str(start) in (other[0] for other in rows):
            start += 1
        return self._value([*rows, [str(start), *rows[row][1:]]])

    def without_row(self, row: int) -> Any:
        return self._value(self._rows[:row] + self._rows[row + 1 :])

    def balanced(self) -> Any:
        """First place takes what each row is short, or gives up what it is over."""
        rows = copy.deepcopy(self._rows)
        unit = 100 if self.key == "payouts.table" else 1
        for index, row in enumerate(rows):
            paid, due = self._sums(index)
            first = round(sum(row[1:2]) * unit) + due - paid
            if first <= 0:
                raise HoldemError(f"With {row[0]} entrants, nothing would be left for first place.")
            row[1:2] = [first / unit]
        return self._value(rows)

    def _sums(self, row: int) -> tuple[int, int]:
        rules, start = self._rules, int(self._rows[row][0])
        if self.key == "payouts.shares":
            return sum(rules.payouts.shares[start]), rules.payouts.out_of
        return sum(rules.payouts.table[start]), start * rules.buy_in.purse

    def _value(self, rows: list[list[Any]]) -> Any:
        return {row[0]: row[1:] if self.can_balance else row[1] for row in rows}


def grid_of(key: str, rules: Ruleset) -> RowsGrid | KeyedGrid:
    """The editor for a setting that is a table."""
    return RowsGrid(key, rules) if SPECS[key].kind == "rows" else KeyedGrid(key, rules)


def _text(cell: Any) -> str:
    if isinstance(cell, list):
        return ", ".join(map(str, cell))
    return "" if cell is None else f"{cell:.2f}" if isinstance(cell, float) else str(cell)
