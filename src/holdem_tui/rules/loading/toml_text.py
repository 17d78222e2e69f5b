"""TOML as people type it: syntax errors in plain words, and the line that each key is on."""

import re
import tomllib
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from holdem_tui.rules.validation.problems import KeyPath, Problem, plain_key, quoted
from holdem_tui.text import clipped

_MOST_SYNTAX_ERRORS = 10
# It comes with text that is pasted from a web page.
NO_BREAK_SPACE = "\xa0"
# tomllib's time and memory grow with the square of a dotted key's length.
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
ENDLESS_KEY = re.compile(rf"(?:\.[ \t]*+{_KEY_PART}[ \t]*+){{64}}")
_WHERE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_ASSIGNMENT = re.compile(r"\s*+([\w.-]++)\s*+[=:]\s*+([^#\[{]*+)(#.*)?")
_TOKEN = re.compile(
    r'''\#.*|"""(?:\\.|[^\\])*?"{3,5}|\'\'\'[\s\S]*?\'{3,5}|"(?:\\.|[^"\\\n])*"|\'[^\'\n]*\''''
    r"|[\[\]{}=,.\n]|[^\s\[\]{}=,.#]+"
)


def parse_toml(text: str, source: str) -> tuple[dict[str, Any] | None, list[Problem]]:
    """The data, or None if it is unreadable. A bad `key = value` line is reported and skipped."""
    if endless := ENDLESS_KEY.search(text):
        line = text.count("\n", 0, endless.start()) + 1
        return None, [Problem((), "A key has too many dots in it.", (), source, line)]
    problems: list[Problem] = []
    while len(problems) < _MOST_SYNTAX_ERRORS:
        try:
            return tomllib.loads(text), problems
        except tomllib.TOMLDecodeError as error:
            if NO_BREAK_SPACE in text:
                text = text.replace(NO_BREAK_SPACE, " ")
                continue
            lines = text.split("\n")
            problem = _syntax_problem(str(error), lines)._replace(source=source)
        except (RecursionError, ValueError):
            message = "It has a number too long, or brackets too deep, to read."
            return None, [*problems, Problem((), message, (), source)]
        problems.append(problem)
        if not problem.loc or problem.line is None:
            break
        lines[problem.line - 1] = ""
        text = "\n".join(lines)
    return None, problems


def line_of(text: str, loc: KeyPath) -> int | None:
    """The line that gives this key, or else the nearest table or list that holds it."""
    lines = _lines(text)
    loc = tuple(plain_key(part) if isinstance(part, str) else part for part in loc)
    return next((lines[loc[:n]] for n in range(len(loc), 0, -1) if loc[:n] in lines), None)


def _syntax_problem(message: str, lines: list[str]) -> Problem:
    where = _WHERE.search(message)
    reason = _WHERE.sub("", message)
    reason = clipped(reason[:1].lower() + reason[1:], 80)
    number = int(where[1]) if where and where[1] else len("\n".join(lines).rstrip().split("\n"))
    if lines[number - 1].lstrip().startswith("```"):
        return Problem((), "``` only marks an example on a page. Delete it.", line=number)
    assignment = _ASSIGNMENT.fullmatch(lines[number - 1])
    if not assignment or "array" in reason:
        return Problem((), f"This is not valid TOML: {reason}.", line=number)
    headers = (re.match(r"\s*\[([\w.-]+)\]", line) for line in reversed(lines[:number]))
    section = next((header[1].split(".") for header in headers if header), [])
    value = assignment[2].strip()
    if "overwrite" in reason:
        message = "is given twice."
    elif "'='" in reason:
        message = "needs an = before its value."
    elif not value:
        message = "has no value."
    elif set(value) & set("“”‘’"):
        message = 'has curly quotes. Use straight ones: "like this".'
    elif value.lower() in ("true", "false"):
        message = f"should be in small letters: {value.lower()}."
    elif value[0] not in "\"'":
        message = f'is neither a plain number nor quoted text. Write "{clipped(value)}".'
    elif "\\" in value:
        message = "has a backslash. Use / in a path, or put the text in 'single quotes'."
    else:
        message = f"is not valid TOML: {reason}."
    loc = tuple(map(plain_key, [*section, *assignment[1].split(".")]))
    return Problem(loc, message, line=number)


@lru_cache(maxsize=4)
def _lines(text: str) -> dict[KeyPath, int]:
    """No TOML library reports where its keys were, so this follows the brackets itself."""
    lines: dict[KeyPath, int] = {}
    rows: dict[KeyPath, int] = {}
    table: KeyPath = ()
    key: KeyPath = ()
    # Where the value being read belongs; None while a key is being read.
    target: KeyPath | None = None
    brackets: list[KeyPath] = []
    header = 0

    def note(loc: KeyPath, line: int) -> None:
        for length in range(1, min(len(loc), 8) + 1):
            lines.setdefault(loc[:length], line)

    for token, line in _tokens(text):
        if token == "\n":
            if not brackets:
                key, target, header = (), None, 0
        elif target is None and token == "[":
            header += 1
        elif target is None and token == "]":
            if header == 2:
                rows[key] = rows.get(key, -1) + 1
            if header:
                table = _through_rows(key, rows)
                note(table, line)
            header = 0
        elif token in ("]", "}"):
            target = brackets.pop() if brackets else None
        elif target is None and token == "=":
            target, key = (brackets[-1] if brackets else table) + key, ()
            note(target, line)
        elif target is None:
            key += () if token == "." else (plain_key(token.strip("\"'")),)
        elif token == ",":
            is_list = bool(brackets) and isinstance(target[-1], int)
            target = (*target[:-1], int(target[-1]) + 1) if is_list else None
        else:
            note(target, line)
            if token in ("[", "{"):
                brackets.append(target)
                target = (*target, 0) if token == "[" else None
    return lines


def _through_rows(key: KeyPath, rows: dict[KeyPath, int]) -> KeyPath:
    """A header's key path, where `[[hands]]` and `[hands.cards]` both mean the latest hand."""
    loc: KeyPath = ()
    for length, part in enumerate(key, 1):
        loc += (part, rows[key[:length]]) if key[:length] in rows else (part,)
    return loc


def _tokens(text: str) -> Iterator[tuple[str, int]]:
    line = 1
    for match in _TOKEN.finditer(text):
        if not match[0].startswith("#"):
            yield match[0], line
        line += match[0].count("\n")


def take_version(data: dict[str, Any], latest: int) -> Problem | None:
    """Remove the key from a file's data. With a problem, the rest of the file cannot be judged."""
    for version in [data.pop(key) for key in list(data) if plain_key(key) == "version"]:
        if type(version) is int and version > latest:
            message = f"needs a newer version of the game. This one reads up to {latest}."
        elif version not in [form(n) for n in range(1, latest + 1) for form in (int, str)]:
            message = f"is the version of the file's format. Write {latest}, or leave it out."
        else:
            continue
        return Problem(("version",), f"({quoted(version)}) {message}")
    return None
