"""Pasted text as lines of cells, and the numbers in them."""

import csv
import re
import unicodedata
from decimal import Decimal
from typing import NamedTuple

from holdem_tui.errors import HoldemError
from holdem_tui.text import clipped, excerpt

LONGEST_PASTE = 50_000

NUMBER = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?"
# A comma that cannot be marking thousands.
_CSV_COMMA = re.compile(r'\d,(?!\d{3}(?!\d))\S|\d{4},\d|,,|[^\d\s],\S|,"')
_SIGNS = str.maketrans(dict.fromkeys("\N{EN DASH}\N{EM DASH}\N{MINUS SIGN}", "-") | {"\ufeff": ""})


class Line(NamedTuple):
    """`cells` are in lower case. They are None if nothing but spaces divides the line."""

    number: int
    text: str
    cells: list[str] | None

    @property
    def quoted(self) -> str:
        return f'Line {self.number}, "{excerpt(" ".join(self.text.split()), 30)}"'

    def refusal(self, why: str) -> HoldemError:
        return refusal(f"{self.quoted}, {why}")


def refusal(message: str) -> HoldemError:
    return HoldemError(message, title="Cannot read it")


def plain(pasted: str) -> str:
    """With one kind of dash, digit and space."""
    if len(pasted) > LONGEST_PASTE:
        raise refusal(f"That is over the limit of {LONGEST_PASTE:,} characters.")
    return unicodedata.normalize("NFKC", pasted).translate(_SIGNS)


def lines_of(pasted: str, *, in_pairs: bool = False) -> list[Line]:
    """Those with something on them. Tabs, bars, semicolons or commas may divide the cells.

    `100,200` is two numbers if it is all there is, or if each line should have a pair.
    """
    texts = plain(pasted).splitlines()
    divider = next((mark for mark in "\t|;" if any(mark in text.strip() for text in texts)), None)
    numbers = [found for text in texts if (found := re.findall(NUMBER, text))]
    is_run_together = (in_pairs or len(numbers) == 1) and all(
        len(found) == 1 and re.fullmatch(r"\d+(,[1-9]\d\d)+", found[0]) for found in numbers
    )
    if divider is None and (is_run_together or any(map(_CSV_COMMA.search, texts))):
        divider = ","
    return [
        Line(number, text, _cells(text, divider) if divider else None)
        for number, text in enumerate(texts, 1)
        if re.search(r"[^\W_]", text)
    ]


def _cells(text: str, divider: str) -> list[str]:
    (cells,) = csv.reader([text.lower().replace("\0", "")], delimiter=divider)
    return [cell.strip() for cell in cells]


def decimal(written: str) -> Decimal:
    """Of text that matches `NUMBER`."""
    if len(written) > 20:
        raise refusal(f"{clipped(written, 20)} is too large a number.")
    return Decimal(written.replace(",", ""))
