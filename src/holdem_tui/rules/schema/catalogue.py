"""Every setting of the schema by its dotted key, and a ruleset's values in the same flat form."""

from collections.abc import Iterator, Mapping
from operator import attrgetter
from types import NoneType
from typing import Any, Literal, NamedTuple, get_args, get_origin

from pydantic import PlainSerializer

from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.schema.fields import Section
from holdem_tui.rules.schema.ruleset import Ruleset

# "rows" is a list of small tables, such as the levels; "keyed" has a row for each field size.
Kind = Literal["text", "choice", "switch", "whole", "decimal", "money", "list", "rows", "keyed"]

# They describe one file, so they are not settings.
FILE_KEYS = ("version", "extends")
# They say where the other settings came from.
BOOKKEEPING = ("house_rules", "house_settings")
DESCRIPTIVE = ("name", "description", *BOOKKEEPING)


class Spec(NamedTuple):
    key: str
    description: str
    rulings: tuple[Ruling, ...]
    kind: Kind
    # The words that it takes, or that its list holds; for "rows", the columns.
    words: tuple[str, ...] = ()
    is_optional: bool = False

    @property
    def section(self) -> str:
        return self.key.rpartition(".")[0]


def flat_values(rules: Ruleset) -> dict[str, Any]:
    """Each setting's value as a file would give it: money is in dollars."""
    dumped = rules.model_dump(mode="json")
    return {
        key: dumped[spec.section][key.rpartition(".")[2]] if spec.section else dumped[key]
        for key, spec in SPECS.items()
    }


def ruling_chosen(key: str, rules: Ruleset) -> Ruling:
    """For a setting that chooses between rulings, the one that is in force.

    >>> ruling_chosen("raise_rule", Ruleset(raise_rule="double")).name
    'DOUBLE_RAISE'
    """
    spec = SPECS[key]
    by_choice = dict(zip(spec.words or (True, False), spec.rulings, strict=True))
    return by_choice[attrgetter(key)(rules)]


def nested(values: Mapping[str, Any]) -> dict[str, Any]:
    """Flat values in their sections, as `Ruleset.model_validate` reads them."""
    data: dict[str, Any] = {}
    for key, value in values.items():
        section, _, name = key.rpartition(".")
        (data.setdefault(section, {}) if section else data)[name] = value
    return data


def _parts(annotation: Any) -> Iterator[Any]:
    yield annotation
    for argument in get_args(annotation):
        yield from _parts(argument)


def _is_section(annotation: Any) -> bool:
    is_class = isinstance(annotation, type) and get_origin(annotation) is None
    return is_class and issubclass(annotation, Section)


def _kind(annotation: Any, parts: list[Any]) -> Kind:
    if get_origin(annotation) is dict:
        return "keyed"
    if get_origin(annotation) is tuple:
        return "rows" if any(map(_is_section, parts)) else "list"
    if any(isinstance(part, PlainSerializer) for part in parts):
        return "money"
    kinds: dict[type, Kind] = {bool: "switch", str: "text", float: "decimal", int: "whole"}
    return next((kind for base, kind in kinds.items() if base in parts), "choice")


def _specs(model: type[Section], prefix: str = "") -> Iterator[Spec]:
    for name, field in model.model_fields.items():
        annotation: Any = field.annotation
        extra: Any = field.json_schema_extra
        if extra is None:
            continue
        if _is_section(annotation):
            yield from _specs(annotation, f"{name}.")
            continue
        parts = [*_parts(annotation), *field.metadata]
        words = [word for part in parts if get_origin(part) is Literal for word in get_args(part)]
        if row := next(filter(_is_section, parts), None):
            words = list(row.model_fields)
        yield Spec(
            prefix + name,
            field.description or "",
            tuple(map(Ruling, extra["rules"])),
            _kind(annotation, parts),
            tuple(words),
            NoneType in get_args(annotation),
        )


SPECS = {spec.key: spec for spec in _specs(Ruleset)}
# Each section's description.
SECTIONS = {
    name: field.description or ""
    for name, field in Ruleset.model_fields.items()
    if _is_section(field.annotation)
}
