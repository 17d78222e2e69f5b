"""Edits to a house's own games. Each gives a new draft, with `games` kept in step."""

import re
from itertools import count
from typing import Any

from holdem_tui.errors import HoldemError
from holdem_tui.poker.games import Game
from holdem_tui.rules.editing.draft import Draft
from holdem_tui.rules.schema.catalogue import flat_values
from holdem_tui.text import excerpt

STREETS_EXAMPLE = "4 down; 3 shared; discard 2, then 1 shared; 1 shared"
_PART = re.compile(
    r"(\d{1,3}) ?(down|up|shared|board)|(discard|draw|down|up|board)(?: up to)? ?(\d{1,3})"
)
_FILLERS = re.compile(r"\b(?:then|and|cards?|face)\b|[,.]")


def streets_text(game: Game) -> str:
    return "; ".join(street.dealing for street in game.streets)


def streets_from(typed: str) -> list[dict[str, Any]]:
    """The reverse of `streets_text`. Raises `HoldemError` for words that it does not know.

    >>> streets_from("2 down and 1 up; draw up to 2, then 3 shared")
    [{'down': 2, 'up': 1}, {'draw': 2, 'board': 3}]
    """
    streets = []
    for words in filter(str.strip, typed.lower().split(";")):
        words = " ".join(_FILLERS.sub(" ", words).split())
        if rest := _PART.sub("", words).strip():
            raise HoldemError(
                f'"{excerpt(rest)}" is not understood. Write it as {STREETS_EXAMPLE}.'
            )
        street: dict[str, Any] = {}
        for part in _PART.finditer(words):
            how = part[2] or part[3]
            if (key := "board" if how == "shared" else how) in street:
                raise HoldemError(f"One street has {how} twice. Put a ; between the streets.")
            street[key] = int(part[1] or part[4])
        streets.append(street)
    return streets


def with_game_added(draft: Draft) -> Draft:
    """It starts as hold'em under another name."""
    rules = draft.ruleset()
    names = ("my-game" + f"-{number}" * (number > 1) for number in count(1))
    name = next(name for name in names if name not in rules.known_games)
    return _with(draft, [*_rows(draft), {"name": name, "like": "holdem"}], [*rules.games, name])


def without_game(draft: Draft, index: int) -> Draft:
    rows = _rows(draft)
    gone = rows.pop(index)["name"]
    return _with(
        draft, rows, [name for name in draft.ruleset().games if name != gone] or ["holdem"]
    )


def with_field(draft: Draft, index: int, key: str, typed: str) -> Draft:
    """An empty field is left to the game that this one is like. Raises `HoldemError`."""
    rows, rules = _rows(draft), draft.ruleset()
    row, old_name = rows[index], rows[index]["name"]
    value: Any = typed.strip()
    if key == "name":
        value = re.sub(r"\W+", "-", value.lower().replace("'", "")).strip("-")
    elif key == "streets":
        value = _named_as(row["streets"] or [], streets_from(typed))
    row[key] = value or None
    if row["name"] is None:
        raise HoldemError("A game needs a name.")
    return _with(draft, rows, [row["name"] if name == old_name else name for name in rules.games])


def _named_as(before: list[dict[str, Any]], streets: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Any names that the file gave them are kept, while there are as many."""
    if len(before) != len(streets):
        return streets
    return [{"name": old.get("name", ""), **new} for old, new in zip(before, streets, strict=True)]


def _rows(draft: Draft) -> list[dict[str, Any]]:
    return [dict(row) for row in flat_values(draft.ruleset())["own_games"]]


def _with(draft: Draft, rows: list[dict[str, Any]], games: list[str]) -> Draft:
    changed = draft.trying("own_games", rows)
    changed.set("games", games)
    return changed
