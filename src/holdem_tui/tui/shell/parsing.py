"""Numbers and paths as people type them. Each parser raises `HoldemError` with the reason."""

import os
import re
from pathlib import Path

from holdem_tui.errors import HoldemError
from holdem_tui.paths import typed_path
from holdem_tui.rules.points import MOST_DECIMALS, Score, tidy

_DIGITS = r"(\d{1,3}(?:,\d{3}){1,6}|\d{1,19})"


def number_from(text: str, least: int, most: int) -> int:
    """`1500` or `1,500`."""
    found = re.fullmatch(_DIGITS, text.strip(), re.ASCII)
    if not found or not least <= (number := int(found[1].replace(",", ""))) <= most:
        raise HoldemError(f"Type a whole number from {least:,} to {most:,}.")
    return number


def cents_from(text: str) -> int:
    """`12.5` or `$12.50`."""
    found = re.fullmatch(rf"\$?{_DIGITS}?(?:\.(\d{{1,2}}))?", text.strip(), re.ASCII)
    if not found or not (found[1] or found[2]):
        raise HoldemError("Type an amount in dollars, such as 12.50.")
    return 100 * int((found[1] or "0").replace(",", "")) + int((found[2] or "").ljust(2, "0"))


def points_from(text: str) -> Score:
    """`10` or `0.5`."""
    found = re.fullmatch(rf"{_DIGITS}?(\.\d{{1,{MOST_DECIMALS}}})?", text.strip(), re.ASCII)
    if not found or not found[0]:
        raise HoldemError("Type a number of points, such as 10 or 0.5.")
    return tidy(float(found[0].replace(",", "")))


def path_from(text: str) -> Path:
    """A file dragged on to a terminal arrives in quotes or, on a Mac, with its spaces escaped."""
    text = text.strip().strip("\"'")
    return typed_path(re.sub(r"\\(\W)", r"\1", text) if text.startswith(("/", "~/")) else text)


def file_from(text: str) -> Path:
    """The path of a file that exists."""
    path = path_from(text)
    if not os.path.isfile(path):  # noqa: PTH113 - Path's test fails on impossible names
        raise HoldemError("There is no such file.")
    return path
