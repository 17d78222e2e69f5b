"""The JSON in which saves keep a hand. What is written here must be readable for good.

An event is a list: its tag, then its fields in the order listed below, less trailing defaults.
Anything nested is an object, less its defaults. So a field can be added, with a default, at the
end of a list or anywhere in an object; a reader passes over fields and tags that it does not know.
A default, once shipped, never changes.
"""

import dataclasses
import json
from collections.abc import Mapping
from functools import reduce
from operator import getitem
from typing import Any

from pydantic import ValidationError

from holdem_tui.errors import HoldemError
from holdem_tui.history.record import HandRecord
from holdem_tui.poker import events
from holdem_tui.poker.game_flaws import checked
from holdem_tui.poker.games import Game
from holdem_tui.rules.schema.fields import adapter

VERSION = 1

_LAYOUTS: dict[str, tuple[Any, str]] = {
    "start": (events.HandStarted, "setup"),
    "act": (events.Acted, "round seat do to added all_in rule"),
    "price": (events.PriceStands, "seat posted price rule"),
    "deal": (events.CardsDealt, "seat down up"),
    "discard": (events.Discarded, "round seat cards rule"),
    "reshuffle": (events.Reshuffled, "cards_left added rule"),
    "board": (events.BoardDealt, "cards"),
    "other": (events.OtherBoard, "run cards"),
    "street": (events.StreetStarted, "round name"),
    "open": (events.BettingOpened, "round order rule"),
    "barred": (events.RaiseBarred, "seat reason bet matched needed rule"),
    "misdeal": (events.Misdeal, "exposed rule"),
    "exposed": (events.CardExposed, "what card seat rule"),
    "short": (events.DeckRanShort, "players cards_left shared rule"),
    "return": (events.Returned, "seat amount rule"),
    "pots": (events.SidePotsFormed, "pots rule"),
    "show": (events.Shown, "seat cards rule"),
    "muck": (events.Mucked, "seat rule"),
    "win": (
        events.PotWon,
        "pot half amount shares contenders value halved odd_chips rule to_aggressor run",
    ),
    "adjust": (events.Adjusted, "seat amount why"),
    "end": (events.HandEnded, "stacks is_cut_short"),
}
_BY_TAG = {tag: (kind, fields.split()) for tag, (kind, fields) in _LAYOUTS.items()}
_BY_KIND = {kind: (tag, fields) for tag, (kind, fields) in _BY_TAG.items()}
_REQUIRED = object()
_TITLE = "Cannot read the hand"
# pydantic's names, new and old, for a field that a named tuple does not have.
_UNKNOWN_FIELD = ("extra_forbidden", "unexpected_keyword_argument")


def to_json(record: HandRecord) -> str:
    """A hand as one line of JSON."""
    stored = {"version": VERSION, "events": [_event_to_list(event) for event in record.events]}
    return json.dumps(stored, separators=(",", ":"))


def from_json(text: str | bytes) -> HandRecord:
    """Raises `HoldemError` if the record is damaged, or from a later version."""
    try:
        stored = json.loads(text)
        if stored["version"] > VERSION:
            message = "A later version of the game recorded this hand. Upgrade to read it."
            raise HoldemError(message, title=_TITLE)
        found = [_event_from_list(row) for row in stored["events"] if row[0] in _BY_TAG]
        setup = found[0].setup
        if setup.own_game:
            checked(setup.own_game)
        if setup.variant.name != setup.game or not isinstance(found[-1], events.HandEnded):
            raise ValueError
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise HoldemError("The record of a hand is damaged.", title=_TITLE) from None
    return HandRecord(tuple(found))


def _event_to_list(event: events.HandEvent) -> list[Any]:
    tag, fields = _BY_KIND[type(event)]
    values = [getattr(event, field) for field in fields]
    while values[-1] == event._field_defaults.get(fields[len(values) - 1], _REQUIRED):
        values.pop()
    return [tag, *map(_to_json_value, values)]


def _to_json_value(value: Any) -> Any:
    if value is None or isinstance(value, (int, float, str)):
        return value
    if isinstance(value, Mapping):
        return {key: _to_json_value(item) for key, item in value.items()}
    if isinstance(value, Game):
        return {
            field.name: _to_json_value(getattr(value, field.name))
            for field in dataclasses.fields(value)
        }
    if hasattr(value, "_fields"):
        return {
            field: _to_json_value(item)
            for field, item in zip(value._fields, value, strict=True)
            if item != value._field_defaults.get(field, _REQUIRED)
        }
    return [_to_json_value(item) for item in value]


def _event_from_list(row: list[Any]) -> Any:
    kind, names = _BY_TAG[row[0]]
    fields: Any = dict(zip(names, row[1:], strict=False))
    try:
        return adapter(kind).validate_python(fields)
    except ValidationError as error:
        # Drop what a later version added: no setting makes a named tuple ignore it.
        unknown = [each["loc"] for each in error.errors() if each["type"] in _UNKNOWN_FIELD]
        for *path, name in unknown:
            del reduce(getitem, path, fields)[name]
        return adapter(kind).validate_python(fields)
