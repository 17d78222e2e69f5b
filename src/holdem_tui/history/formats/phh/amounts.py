"""Amounts in a PHH file, as pydantic checks them."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import Annotated

from pydantic import BeforeValidator, Field

from holdem_tui.history.written_hand import quoted

MOST_PLACES = 8
_LARGEST_AMOUNT = 10**18
_ROUNDS_TO_ZERO = Decimal("0.5").scaleb(-MOST_PLACES)
_AMOUNT = re.compile(r"-?\$?(?:[1-9][0-9]{0,2}(?:,[0-9]{3})+|[0-9]+|(?=\.[0-9]))(?:\.[0-9]*)?")
# The same few amounts come up in hand after hand.
_whole = lru_cache(maxsize=1024)(Decimal)


def amount_of(value: object) -> Decimal:
    """A TOML number, or text such as `$2,000`. Raises `ValueError`."""
    if type(value) is int and abs(value) <= _LARGEST_AMOUNT:
        return _whole(value)
    if isinstance(value, str) and _AMOUNT.fullmatch(value.strip()):
        value = Decimal(value.strip().replace("$", "").replace(",", ""))
    if isinstance(value, bool) or not isinstance(value, (int, Decimal)):
        raise ValueError(f"must be a number, not {quoted(value)}")
    # Size comes first, since making a Decimal of a huge whole number takes minutes.
    is_finite = isinstance(value, int) or value.is_finite()
    if not is_finite or not -_LARGEST_AMOUNT <= value <= _LARGEST_AMOUNT:
        raise ValueError("is too large, or is not a number")
    return Decimal(value)


Amount = Annotated[Decimal, BeforeValidator(amount_of)]
Positive = Annotated[Decimal, Field(gt=_ROUNDS_TO_ZERO), BeforeValidator(amount_of)]
NotNegative = Annotated[Decimal, Field(ge=0), BeforeValidator(amount_of)]
