"""Splitting a PHH file into its hands, which are TOML tables, without parsing any of them."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import Any, NamedTuple

from holdem_tui.files import MEGABYTE
from holdem_tui.history.formats.phh.plain_toml import plain_fields
from holdem_tui.history.written_hand import ReplayError, quoted
from holdem_tui.rules.loading.toml_text import ENDLESS_KEY, NO_BREAK_SPACE

_LARGEST_HAND = MEGABYTE

FIELD = re.compile(r"^[ \t\xa0]*+(variant|actions)[ \t\xa0]*+=", re.IGNORECASE)
_HEADER = re.compile(r"""[ \t]*+\[[ \t]*+["']?([\w -]{1,40}?)["']?[ \t]*+\][ \t]*+(?:#.*)?\n?""")
# A comment or a string, which may run on past the line. In one, a header would mean nothing.
_QUOTED = re.compile(r"""#.*|'{3}.*?'{3}|"{3}.*?"{3}|('{3}|"{3})|"(?:[^"\\]|\\.)*+"?|'[^']*+'?""")


class HandTable(NamedTuple):
    """One hand's text. `label` is its table's name in a file of many, and 1 in a file of one."""

    label: int | str
    text: str
    first_line: int = 1
    is_repeat: bool = False

    def fields(self) -> dict[str, Any]:
        """Parses the TOML. Keys come in lower case, and decimals exact."""
        if self.is_repeat:
            raise ReplayError(f"Line {self.first_line - 1}: [{self.label}] is in the file twice.")
        if len(self.text) > _LARGEST_HAND:
            raise ReplayError(f"One hand is at most {_LARGEST_HAND // MEGABYTE} MB.")
        fields = plain_fields(self.text) or self._any_toml()
        return {key.lower(): value for key, value in fields.items()}

    def _any_toml(self) -> dict[str, Any]:
        if ENDLESS_KEY.search(self.text):
            raise ReplayError("A key has too many parts.")
        try:
            return tomllib.loads(self.text, parse_float=Decimal)
        except tomllib.TOMLDecodeError as error:
            raise ReplayError(f"It is not TOML: {self._in_file(str(error)[-200:])}.") from None
        except (ValueError, ArithmeticError, RecursionError):
            raise ReplayError("A number is too long, or lists are nested too deeply.") from None

    def _in_file(self, message: str) -> str:
        """The parser's message, with the file's own line number and what stands there."""
        found = re.search(r"\(at line (\d+), column (\d+)\)$", message)
        if not found:
            return message.replace("at end of document", "at the end of the hand")
        line, column = int(found[1]) - 1, int(found[2]) - 1
        there = quoted(self.text.split("\n")[line][max(column - 15, 0) :])
        return f"{message[: found.start()]}on line {self.first_line + line}, at {there}"


def hand_tables(lines: Iterable[str]) -> Iterator[HandTable]:
    """One hand or many, whatever the file is called."""
    table, body, size = HandTable(1, ""), list[str](), 0
    has_headers = is_single = False
    labels, quotes = _Labels(), ""
    for number, line in enumerate(lines, 1):
        line = line.replace(NO_BREAK_SPACE, " ")
        if not quotes and not is_single and (header := _HEADER.fullmatch(line)):
            if has_headers:
                yield table._replace(text="".join(body))
            label = int(header[1]) if header[1].isdecimal() else header[1]
            table = HandTable(label, "", number + 1, labels.is_repeat(label))
            has_headers, body, size = True, [], 0
            continue
        is_single = is_single or (not has_headers and bool(FIELD.match(line)))
        if size <= _LARGEST_HAND:
            body.append(line)
            size += len(line)
        if quotes or "'''" in line or '"""' in line:
            quotes = _open_quotes(line, quotes)
    yield table._replace(text="".join(body))


def _open_quotes(line: str, quotes: str) -> str:
    """The quotes of a string that is still open at the end of the line, if one is."""
    if quotes:
        _, closed, line = line.partition(quotes)
        if not closed:
            return quotes
    return next((found[1] for found in _QUOTED.finditer(line) if found[1]), "")


class _Labels:
    """The labels so far. Those that count up from 1 take no memory."""

    def __init__(self) -> None:
        self._counted = 0
        self._others: set[int | str] = set()

    def is_repeat(self, label: int | str) -> bool:
        if label in self._others or (isinstance(label, int) and 0 < label <= self._counted):
            return True
        if label == self._counted + 1:
            self._counted += 1
        else:
            self._others.add(label)
        return False
