"""The kinds of value that a setting can have."""

import re
from decimal import Decimal
from functools import cache
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    TypeAdapter,
    WithJsonSchema,
)

from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.points import MOST_DECIMALS, Score, tidy

MOST_ENTRANTS = 1_000
MOST_CHIPS = 10**12

_NUMBER = re.compile(r"-?(\d{1,3}(,\d{3})+|\d*)(\.\d+)?")


class Section(BaseModel):
    """A table of settings. Validators are built on first use, which keeps start-up quick."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


def setting(default: Any, description: str, *rulings: Ruling, **constraints: Any) -> Any:
    """A setting, with the rulings that it governs. A default of `...` makes it required.

    One that chooses between rulings lists them in the order of its choices, or true before false.
    """
    extra: dict[str, Any] = {"rules": [str(ruling) for ruling in rulings]}
    if isinstance(default, type):
        return Field(default_factory=default, description=description, json_schema_extra=extra)
    return Field(default, description=description, json_schema_extra=extra, **constraints)


@cache
def adapter(kind: Any) -> TypeAdapter[Any]:
    """Pydantic's validator for a type, built once and on first use."""
    return TypeAdapter(kind)


def _number(value: object, wanted: str) -> Decimal:
    text = value.strip() if isinstance(value, str) else repr(value)
    if len(text) > 30 or not _NUMBER.fullmatch(text) or not any(map(str.isdigit, text)):
        raise ValueError(f"should be {wanted}")
    return Decimal(text.replace(",", ""))


def _whole(value: object) -> int:
    number = _number(value, "a number")
    if isinstance(value, str) and re.search(r"\.\d{3}$", value.strip()):
        raise ValueError("could be thousands or a decimal: write it with digits only")
    if number % 1:
        raise ValueError("should be a whole number")
    return int(number)


def _score(value: object) -> Score:
    number = _number(value, "a number")
    if isinstance(value, str) and re.search(r"[1-9]\d*\.\d{3}$", value.strip()):
        raise ValueError("could be thousands or a decimal: write it without quotes")
    if not 0 <= number <= MOST_CHIPS:
        raise ValueError(f"should be at {'least 0' if number < 0 else f'most {MOST_CHIPS:,}'}")
    if number != round(number, MOST_DECIMALS):
        raise ValueError(f"should have at most {MOST_DECIMALS} decimals")
    return tidy(float(number)) if number % 1 else int(number)


def _cents(value: object) -> int:
    per_unit = 100
    if isinstance(value, str):
        value = value.strip()
        per_unit = 1 if value.endswith(("¢", "c")) else 100
        value = value.removeprefix("$").rstrip("¢c")
    cents = _number(value, 'a number, such as 20 or "$0.25"') * per_unit
    if cents % 1:
        raise ValueError("should be dollars, in whole cents")
    return int(cents)


def in_dollars(cents: int) -> int | float:
    """As a file gives money: 250 is 2.5, and 2000 is 20."""
    return cents / 100 if cents % 100 else cents // 100


def _word(value: object) -> object:
    return re.sub(r"[\s_]+", "-", value.strip().lower()) if isinstance(value, str) else value


def _within(least: int, most: int) -> AfterValidator:
    """Bounds for a kind of value. As `Field` bounds they would hide a setting's own."""

    def check(number: float) -> float:
        if number < least:
            raise ValueError(f"should be at least {least}")
        if number > most:
            raise ValueError(f"should be at most {most:,}")
        return number

    return AfterValidator(check)


Whole = Annotated[int, BeforeValidator(_whole), _within(0, MOST_CHIPS)]
Positive = Annotated[int, BeforeValidator(_whole), _within(1, MOST_CHIPS)]
# Written in dollars, held in cents.
Money = Annotated[
    int,
    Field(ge=0, le=MOST_CHIPS),
    BeforeValidator(_cents),
    PlainSerializer(in_dollars),
    WithJsonSchema({"type": ["number", "string"], "examples": [20, "$0.25"]}),
]
# League points.
Worth = Annotated[Score, BeforeValidator(_score)]
Percent = Annotated[float, _within(0, 100)]
# For a choice of words: "No Limit" is "no-limit".
AnyCase = BeforeValidator(_word)
