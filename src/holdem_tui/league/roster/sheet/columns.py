"""What each column is, by its heading and by what it holds."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from holdem_tui.league.profile import SKILLS, STYLES
from holdem_tui.league.roster import values
from holdem_tui.league.roster.sheet import cells
from holdem_tui.league.roster.sheet.answers import (
    Ambiguous,
    Answers,
    Role,
    SheetError,
    column_option,
)
from holdem_tui.league.roster.sheet.headings import Kind, Meaning, meaning
from holdem_tui.league.roster.sheet.table import Table, letter
from holdem_tui.text import excerpt, first_few

_KIND_OF: dict[Role, Kind] = {
    "name": "name",
    "surname": "surname",
    "total": "total",
    "week": "",
    "bonus": "bonus",
    "wins": "wins",
    "knockouts": "knockouts",
    "nights": "nights",
    "attendance": "attendance",
    "skill": "setting",
    "style": "setting",
    "ignore": "other",
}
_MOST_NAMED = 4
_MISSPELT: dict[str | None, Kind] = {"points": "points", "attendance": "attendance"}


@dataclass(eq=False)
class Column:
    """`use` is filled in as the sheet is read: a column with none is passed over, for `why`."""

    index: int
    heading: str
    label: str
    texts: list[str]
    decimal: str
    # What the sheet's owner says that it is.
    role: Role | None
    use: str = ""
    why: str = "not known"
    meaning: Meaning = field(init=False)

    def __post_init__(self) -> None:
        self.meaning = meaning(self.heading)
        if self.role == "week":
            kind = self.meaning.kind
            self.meaning = self.meaning._replace(kind=kind if kind == "place" else "")
        elif self.role:
            self.meaning = Meaning(_KIND_OF[self.role])
        elif not self.meaning.is_known:
            guess = values.likely_key(values.key_for(self.heading))
            self.meaning = Meaning("setting" if self.setting else _MISSPELT.get(guess, ""))
        if self.role == "ignore":
            self.why = "as you asked"
        elif self.kind == "place":
            self.why = "ranks follow from the points"
        elif self.kind:
            self.why = "not needed"

    @property
    def letter(self) -> str:
        return letter(self.index)

    @property
    def kind(self) -> Kind:
        return self.meaning.kind

    @property
    def is_free(self) -> bool:
        """Whether it is still to be given a use."""
        return not self.use and self.role != "ignore"

    @cached_property
    def numbers(self) -> list[float | None]:
        return [cells.number(text, self.decimal) for text in self.texts]

    @cached_property
    def is_numeric(self) -> bool:
        return cells.most(self.texts, cells.score)

    @cached_property
    def is_empty(self) -> bool:
        return all(map(cells.is_missed, self.texts))

    @property
    def is_money(self) -> bool:
        return cells.most(self.texts, cells.is_money)

    @property
    def is_descending(self) -> bool:
        return all(a >= b for a, b in pairwise(number or 0 for number in self.numbers))

    @property
    def is_rank(self) -> bool:
        """It counts the rows, but for ties."""
        ranks = [cells.place(text) or cells.number(text) for text in self.texts]
        pairs = enumerate(pairwise(ranks), 2)
        return ranks[:1] == [1] and all(rank in (row, last, None) for row, (last, rank) in pairs)

    @property
    def setting(self) -> str | None:
        """The key of a profile that it gives."""
        if self.role:
            return self.role if self.role in ("skill", "style") else None
        if (key := values.key_for(self.heading)) in values.PROFILE_KEYS:
            return key
        words = {text.lower() for text in self.texts if text}
        kinds = {"skill": SKILLS, "style": STYLES}
        return next((key for key, known in kinds.items() if words and words <= set(known)), None)


def columns_of(table: Table, answers: Answers, decimal: str = ".") -> list[Column]:
    roles: dict[int, Role] = {}
    for key, role in answers.columns.items():
        roles[_index_of(table, key)] = role
    return [
        Column(at, heading, table.label(at), table.column(at), decimal, roles.get(at))
        for at, heading in enumerate(table.headings)
    ]


def name_columns(columns: list[Column], answers: Answers) -> list[Column]:
    """The one that holds the names, or those that hold their parts."""
    said = [column for column in columns if column.role in ("name", "surname")]
    if any(column.role == "name" for column in said):
        return sorted(said, key=lambda column: column.role == "surname")
    wordy = [one for one in columns if not one.role and _holds_names(one)]
    headed = [one for one in wordy if one.kind == "name"]
    headed = headed or [one for one in wordy if one.kind == "first name"]
    surnames = said or [one for one in wordy if one.kind == "surname"]
    if headed:
        is_whole = cells.most(headed[0].texts, lambda text: " " in text)
        return headed[:1] + ([] if is_whole and not said else surnames[:1])
    found = [one for one in surnames if not said]
    found = found or [one for one in wordy if not one.kind and _are_distinct(one.texts)]
    found = found or [one for one in wordy if one.kind != "setting" and not one.meaning.is_week]
    if not found:
        raise SheetError("No column holds names. Give each player a row, with their name in it.")
    fullest = max(sum(map(bool, column.texts)) for column in found)
    found = [column for column in found if 3 * sum(map(bool, column.texts)) > 2 * fullest]
    if len(found) > 1:
        options = [column_option(answers, one.label, {one.letter: "name"}) for one in found]
        both: dict[str, Role] = {found[0].letter: "name", found[1].letter: "surname"}
        raise Ambiguous(
            f"The names could be in {labels(found, 'or')}.",
            *options,
            column_option(answers, "First names, then surnames", both),
        )
    return found + said


def labels(columns: Iterable[Column], last: str = "and") -> str:
    return first_few([column.label for column in columns], _MOST_NAMED, last)


def _holds_names(column: Column) -> bool:
    texts = [text for text in column.texts if text]
    if column.kind == "name":
        # A player may be called 007, or A.
        return any(cells.is_wordy(text) for text in texts)
    return cells.most(texts, cells.is_wordy)


def _are_distinct(texts: Iterable[str]) -> bool:
    filled = [text for text in texts if text]
    return 4 * len(set(filled)) > 3 * len(filled)


def _index_of(table: Table, key: str) -> int:
    """A letter comes before a heading."""
    wanted, indexes = key.strip().casefold(), range(len(table.headings))
    found = [at for at in indexes if letter(at).casefold() == wanted]
    found = found or [at for at in indexes if table.headings[at].casefold() == wanted]
    if len(found) != 1:
        last = letter(indexes[-1])
        count = "More than one column has" if found else "No column has"
        raise SheetError(f"{count} the heading {excerpt(key)}. Give its letter, from A to {last}.")
    return found[0]
