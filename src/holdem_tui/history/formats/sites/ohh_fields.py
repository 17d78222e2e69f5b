"""The fields of Open Hand History that bear on the play. Any other is ignored."""

import json
from decimal import Decimal
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, ValidationError, model_validator

from holdem_tui.history.formats.sites.transcript import LONGEST_HAND
from holdem_tui.history.written_hand import ReplayError, quoted

_MOST_ROUNDS = 20
_MOST_CARDS = 12


def _as_text(given: object) -> object:
    is_number = type(given) is int or isinstance(given, Decimal)
    return str(given).removesuffix(".0") if is_number else given


def _as_list(given: object) -> object:
    return given.split() if isinstance(given, str) else given


_Amount = Annotated[Decimal, Field(ge=0, le=10**15)]
_Text = Annotated[str, BeforeValidator(_as_text)]
_Cards = Annotated[list[str], Field(max_length=_MOST_CARDS), BeforeValidator(_as_list)]


class _Object(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {key: value for key, value in given.items() if value is not None}


class _Player(_Object):
    id: _Text
    seat: int
    name: _Text = ""
    starting_stack: _Amount
    cards: _Cards = []


class OhhAction(_Object):
    action: str
    player_id: _Text = ""
    amount: _Amount = Decimal(0)
    is_allin: bool = False
    cards: _Cards = []


class OhhRound(_Object):
    street: str
    cards: _Cards = []
    actions: list[OhhAction] = Field([], max_length=LONGEST_HAND)


class _Win(_Object):
    player_id: _Text
    win_amount: _Amount = Decimal(0)
    cashout_amount: _Amount = Decimal(0)


class _Pot(_Object):
    rake: _Amount = Decimal(0)
    jackpot: _Amount = Decimal(0)
    player_wins: list[_Win] = []


class _BetLimit(_Object):
    bet_type: str = "NL"
    bet_cap: _Amount = Decimal(0)


class OhhHand(_Object):
    site_name: str = ""
    game_number: _Text = ""
    game_type: str
    bet_limit: _BetLimit = _BetLimit()
    tournament: bool = False
    currency: str = ""
    table_size: int = 0
    dealer_seat: int | None = None
    small_blind_amount: _Amount = Decimal(0)
    big_blind_amount: _Amount = Decimal(0)
    ante_amount: _Amount = Decimal(0)
    hero_player_id: _Text = ""
    flags: list[str] = []
    players: list[_Player]
    rounds: list[OhhRound] = Field(max_length=_MOST_ROUNDS)
    pots: list[_Pot] = []


def ohh_hand(text: str) -> OhhHand:
    """The object that the text starts with. Raises `ReplayError`."""
    try:
        fields, _ = json.JSONDecoder(parse_float=Decimal).raw_decode(text.lstrip())
        return OhhHand.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "ohh"
        raise ReplayError(f"`{place}` is wrong: {first['msg'].lower()}.") from None
    except json.JSONDecodeError as error:
        there = quoted(error.doc[max(error.pos - 15, 0) :].strip())
        raise ReplayError(f"It is not JSON: {error.msg.lower()}, at {there}.") from None
    except (ValueError, ArithmeticError, RecursionError):
        raise ReplayError("A number is too long, or lists are nested too deeply.") from None
