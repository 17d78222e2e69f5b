"""The players' names, as the sheet spells them."""

import re
from collections.abc import Sequence

from holdem_tui.errors import HoldemError
from holdem_tui.league.roster import values
from holdem_tui.league.roster.sheet.answers import ENCODINGS, Ambiguous, Answers, SheetError, option
from holdem_tui.league.roster.sheet.file import Row
from holdem_tui.text import checked_name, excerpt, name_key

# In Windows-1252 these are signs, and in other encodings they are letters.
_MISREAD = re.compile(r"[£¥¹³¾¿¯œŒ]\w|\w[£¥¹³¾¿¯‡ˆ‰˜™ŽŸ]|[À-ÿ]{4}")
_RANK_BEFORE_NAME = re.compile(r"^T?\d{1,3}(?:st|nd|rd|th)?[.):]? +(?=\w)")


def player_names(rows: Sequence[Row], parts: Sequence[int]) -> list[str]:
    """`parts` are the columns that make up a name. Raises `SheetError` unless all differ."""
    written = [" ".join(filter(None, map(row.at, parts))) for row in rows]
    if all(map(_RANK_BEFORE_NAME.match, written)):
        written = [_RANK_BEFORE_NAME.sub("", name) for name in written]
    lines: dict[str, int] = {}
    names = []
    for row, name in zip(rows, written, strict=True):
        try:
            names.append(checked_name(values.unguarded(name)))
        except HoldemError as error:
            raise SheetError(error.message, row.line) from None
        if name_key(name) in lines:
            raise SheetError(
                f"{excerpt(name)} is on line {lines[name_key(name)]} too. "
                "Give two players different names, or pass over one of the rows.",
                row.line,
            )
        lines[name_key(name)] = row.line
    return names


def encoding_notes(rows: Sequence[Row], name_at: int, answers: Answers) -> list[str]:
    """For a file that was taken to be in Windows-1252. Raises `Ambiguous` if it looks not to be."""
    accented = [row for row in rows if not row.at(name_at).isascii()]
    for row in accented:
        if _MISREAD.search(name := row.at(name_at)):
            readings = {code: name.encode("cp1252").decode(code, "replace") for code in ENCODINGS}
            raise Ambiguous(
                f"The file does not say what its encoding is, and {excerpt(name)} looks misread.",
                *(
                    option(answers, f"{excerpt(text)} ({ENCODINGS[code]})", encoding=code)
                    for code, text in readings.items()
                ),
                line=row.line,
            )
    advice = "is spelt wrongly, choose another encoding."
    return [
        f"The file is taken to be in Windows-1252. If {excerpt(row.at(name_at))} {advice}"
        for row in accented[:1]
    ]
