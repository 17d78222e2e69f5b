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
from holdem_tui.text import dollars

MOST_ENTRANTS = 1_000
MOST_SEATS = 10
MOST_LEVELS = 200
MOST_CHIPS = 10**12
LONGEST_FORMULA = 500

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


def _prize(value: object) -> str:
    if not (isinstance(value, str) and value.strip().endswith("%")):
        if not 0 <= (cents := _cents(value)) <= MOST_CHIPS:
            raise ValueError('should be dollars or a share of the fund, such as 50 or "20%"')
        return dollars(cents)
    percent = _number(value.strip().removesuffix("%"), 'a percentage, such as "20%"')
    if not 0 <= percent <= 100:
        raise ValueError("should be from 0% to 100%")
    return f"{percent.normalize():f}%"


def prize_from(fund: int, prize: str, step: int) -> int:
    """A `Prize` in cents. A share of the fund is rounded down to a multiple of `step`."""
    if not prize.endswith("%"):
        return _cents(prize)
    return int(fund * Decimal(prize.removesuffix("%")) / 100) // step * step


def list_entries(typed: str) -> list[str]:
    """With spaces between the entries, a comma before three digits marks thousands."""
    between = r",?\s+|,(?!\d{3}\b)" if re.search(r"\s", typed) else ","
    return [word.strip("\"'") for word in re.split(between, typed.strip("[] ")) if word]


def _by_rank(value: object) -> tuple[int, ...] | str:
    if isinstance(value, str):
        if len(value) > LONGEST_FORMULA:
            raise ValueError(f"is over the limit of {LONGEST_FORMULA} characters")
        if value.strip().lower() in ("", "none"):
            return ""
        if not re.fullmatch(r"[\d\s,\[\]]+", value):
            return value.strip()
        value = list_entries(value)
    stacks = tuple(map(_whole, value if isinstance(value, list | tuple) else [value]))
    if not all(1 <= stack <= MOST_CHIPS for stack in stacks):
        raise ValueError("should be stacks of at least 1 chip, such as [6000, 5000], or a formula")
    return stacks or ""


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
# Dollars, or a percentage of a fund. Held as text: "$50", "20%".
Prize = Annotated[
    str,
    BeforeValidator(_prize),
    WithJsonSchema({"type": ["number", "string"], "examples": [50, "20%"]}),
]
# A stack for each rank from the top, or a formula.
ChipsByRank = Annotated[str | tuple[int, ...], BeforeValidator(_by_rank)]
# A plain number is a formula too.
Formula = Annotated[
    str, Field(max_length=LONGEST_FORMULA), WithJsonSchema({"type": ["string", "number"]})
]
# League points.
Worth = Annotated[Score, BeforeValidator(_score)]
Percent = Annotated[float, _within(0, 100)]
# For a choice of words: "No Limit" is "no-limit".
AnyCase = BeforeValidator(_word)
