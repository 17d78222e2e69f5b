"""Reading PHH: a hand's fields and actions are checked, and become a `WrittenHand`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from functools import lru_cache, partial
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, StrictBool, ValidationError

from holdem_tui.errors import HoldemError
from holdem_tui.history.formats.phh import NOT_PLAYED, RAISE_CAP, VARIANTS, Variant
from holdem_tui.history.formats.phh.tables import HandTable, hand_tables
from holdem_tui.history.written_hand import (
    HandEntry,
    ReplayError,
    Units,
    Verb,
    WrittenAction,
    WrittenHand,
    quoted,
)
from holdem_tui.poker import limits
from holdem_tui.poker.cards import Card, parse_cards
from holdem_tui.poker.games import GAMES
from holdem_tui.poker.setup import OddChipRule, Post, PostKind, Setup
from holdem_tui.text import checked_name, listed

_MOST_ACTIONS = 5000
_LONGEST_ACTION = 200
_MOST_PLACES = 8
_LARGEST_AMOUNT = 10**18
_ROUNDS_TO_ZERO = Decimal("0.5").scaleb(-_MOST_PLACES)

_AMOUNT = re.compile(r"-?\$?(?:[1-9][0-9]{0,2}(?:,[0-9]{3})+|[0-9]+|(?=\.[0-9]))(?:\.[0-9]*)?")
_ACTION = re.compile(
    r"d (?:db|dh p(?P<dealt>[0-9]{1,3})) (?P<cards>.+)"
    r"|p(?P<seat>[0-9]{1,3}) "
    r"(?:(?P<plain>pb|f|cc)|cbr (?P<amount>\S+)|(?P<show>sm|sd)(?: (?P<shown>.+))?)"
)
_VERBS: dict[str, Verb] = {
    "pb": "bring_in",
    "f": "fold",
    "cc": "call",
    "sm": "show",
    "sd": "discard",
}
_BLINDS: tuple[PostKind, ...] = ("big_blind", "small_blind")
# A hand needs some of these, by its variant. The others are ignored.
_STAKES = {"blinds_or_straddles", "bring_in", "min_bet", "small_bet", "big_bet"}
# Our words for pydantic's kinds of error.
_PROBLEMS = {
    "missing": "is missing",
    "tuple_type": "must be a list, in square brackets",
    "too_long": f"can hold at most {_MOST_ACTIONS:,} actions",
    "bool_type": "must be true or false",
    "string_type": "must be text, in quotes",
    "greater_than": "must be above zero",
    "greater_than_equal": "cannot be negative",
}


def _amount(value: object) -> Decimal:
    """A TOML number, or text such as `$2,000`."""
    if isinstance(value, str) and _AMOUNT.fullmatch(value.strip()):
        value = Decimal(value.strip().replace("$", "").replace(",", ""))
    if isinstance(value, bool) or not isinstance(value, (int, Decimal)):
        raise ValueError(f"must be a number, not {quoted(value)}")
    # Size comes first, since making a Decimal of a huge whole number takes minutes.
    is_finite = isinstance(value, int) or value.is_finite()
    if not is_finite or not -_LARGEST_AMOUNT <= value <= _LARGEST_AMOUNT:
        raise ValueError("is too large, or is not a number")
    return Decimal(value)


def _known_stack(value: object) -> object:
    if isinstance(value, Decimal) and value.is_infinite() and value > 0:
        raise ReplayError("A hand with unknown (inf) stacks is not supported.", "unsupported")
    return value


_Amount = Annotated[Decimal, BeforeValidator(_amount)]
_Positive = Annotated[Decimal, Field(gt=_ROUNDS_TO_ZERO), BeforeValidator(_amount)]
_NotNegative = Annotated[Decimal, Field(ge=0), BeforeValidator(_amount)]


class _PhhFields(BaseModel):
    starting_stacks: tuple[Annotated[_Positive, BeforeValidator(_known_stack)], ...]
    actions: tuple[str, ...] = Field(max_length=_MOST_ACTIONS)
    antes: tuple[_NotNegative, ...]
    ante_trimming_status: StrictBool = False
    blinds_or_straddles: tuple[_Amount, ...] = ()
    bring_in: _NotNegative = Decimal(0)
    min_bet: _Positive = Decimal(0)
    small_bet: _Positive = Decimal(0)
    big_bet: _Positive = Decimal(0)
    finishing_stacks: tuple[_NotNegative, ...] = ()
    players: tuple[str, ...] = ()
    chip: _Positive = Field(Decimal(0), alias="_chip")
    odd_chip: OddChipRule = Field("left-of-button", alias="_odd_chip")

    def amounts(self) -> tuple[Decimal, ...]:
        lists = self.starting_stacks + self.antes + self.blinds_or_straddles + self.finishing_stacks
        return (*lists, self.bring_in, self.min_bet, self.small_bet, self.big_bet, self.chip)


def phh_entries(text: str) -> Iterator[HandEntry] | None:
    """The hands in the text of a `.phh` or `.phhs` file. None if it is not PHH."""
    if (tables := hand_tables(text)) is None:
        return None
    return (HandEntry(table.label, partial(_parse, table)) for table in tables)


def _parse(hand: HandTable) -> WrittenHand:
    return written_hand(hand.fields(), hand.label if isinstance(hand.label, int) else 1)


def written_hand(table: Mapping[str, Any], number: int = 1) -> WrittenHand:
    """A hand from its parsed TOML. `p1` is seat 1. Raises `ReplayError`."""
    variant = _variant(table.get("variant"))
    fields = _checked(table, variant)
    labels = {seat: f"p{seat}" for seat in range(1, len(fields.starting_stacks) + 1)}
    actions = tuple(_action(index, text, len(labels)) for index, text in enumerate(fields.actions))
    places = _decimal_places([*fields.amounts(), *(each.amount for each in actions if each.amount)])
    # Tenths are shown as cents. Finer amounts are shown as a count of the smallest unit.
    is_cash = places <= 2 and (places > 0 or table.get("currency") == "USD")
    units = Units(2 if is_cash else places)
    setup = Setup(
        variant.game,
        dict(enumerate(map(units.to_engine, fields.starting_stacks), 1)),
        button=len(labels),
        limits=_limits(variant, fields, units),
        bring_in=units.to_engine(fields.bring_in),
        chip=units.to_engine(fields.chip) or 10 ** (units.places - places),
        cash=is_cash,
        showdown="everyone",
        odd_chip=fields.odd_chip,
        names=_names(fields.players, labels),
        table_size=len(labels),
        number=number,
    )
    finishing = tuple(map(units.to_engine, fields.finishing_stacks))
    return WrittenHand(_with_posts(setup, fields, units), actions, units, labels, finishing)


def _variant(written: object) -> Variant:
    if written is None:
        raise ReplayError("`variant` is missing.")
    if not isinstance(written, str) or not (code := written.strip().upper()):
        raise ReplayError("`variant` must be a code in quotes, such as 'NT'.")
    if code not in VARIANTS:
        name = f"{code} ({NOT_PLAYED[code]})" if code in NOT_PLAYED else quoted(written)
        reason = f"The variant {name} is not supported; only {listed(list(VARIANTS))} are."
        raise ReplayError(reason, "unsupported")
    return VARIANTS[code]


def _checked(table: Mapping[str, Any], variant: Variant) -> _PhhFields:
    game = GAMES[variant.game]
    needed = {"small_bet", "big_bet"} if variant.betting == "fixed-limit" else {"min_bet"}
    needed.add("bring_in" if game.is_stud else "blinds_or_straddles")
    try:
        fields = _PhhFields.model_validate({k: table[k] for k in table.keys() - (_STAKES - needed)})
    except ValidationError as error:
        first = error.errors()[0]
        name, *indexes = first["loc"]
        place = f"{name}[{indexes[0]}]" if indexes else name
        problem = _PROBLEMS.get(first["type"], first["msg"].removeprefix("Value error, "))
        raise ReplayError(f"`{place}` {problem}.") from None
    players, most = len(fields.starting_stacks), game.most_players
    if not 2 <= players <= most:
        raise ReplayError(f"{game.title} takes 2 to {most} players, and this hand has {players}.")
    if missing := needed - fields.model_fields_set:
        raise ReplayError(f"`{min(missing)}` is missing.")
    for name in ("antes", "blinds_or_straddles", "finishing_stacks", "players"):
        if name in fields.model_fields_set and len(table[name]) != players:
            raise ReplayError(f"`{name}` has {len(table[name])} entries for {players} players.")
    return fields


def _action(index: int, text: str, players: int) -> WrittenAction:
    words = " ".join(text.partition("#")[0].lower().split())
    try:
        action = _parse_action(words) if words else WrittenAction("comment")
        if action.seat is not None and not 1 <= action.seat <= players:
            raise ReplayError(f"The players are p1 to p{players}.")
    except HoldemError as error:
        raise ReplayError(f"Action {index}, {quoted(text)}: {error.message}") from None
    return action


@lru_cache(maxsize=16_384)
def _parse_action(words: str) -> WrittenAction:
    if len(words) > _LONGEST_ACTION or not (found := _ACTION.fullmatch(words)):
        raise ReplayError("It is not a PHH action.")
    if found["dealt"]:
        return WrittenAction("deal", int(found["dealt"]), _cards(found["cards"]))
    if found["cards"]:
        return WrittenAction("board", None, _cards(found["cards"]))
    seat = int(found["seat"])
    if found["amount"]:
        try:
            return WrittenAction("raise", seat, amount=_amount(found["amount"]))
        except ValueError as error:
            raise ReplayError(f"The amount {error}.") from None
    if found["show"] == "sm" and not found["shown"]:
        return WrittenAction("muck", seat)
    shown = _cards(found["shown"]) if found["shown"] not in (None, "-") else ()
    return WrittenAction(_VERBS[found["plain"] or found["show"]], seat, shown)


def _cards(text: str) -> tuple[Card | None, ...]:
    words = re.findall(r"(?:10|[^\s,])[^\s,]?", text.replace("\ufe0f", ""))
    cards = [(None,) if len(word) > 1 and "?" in word else parse_cards(word) for word in words]
    return tuple(card for parsed in cards for card in parsed)


def _decimal_places(amounts: Sequence[Decimal]) -> int:
    """Those of the smallest unit in use. `100.0` is whole, but `0.50` is in cents."""
    exponents = [int(n.as_tuple().exponent) for n in amounts if n != n.to_integral_value()]
    return min(-min(exponents, default=0), _MOST_PLACES)


def _limits(variant: Variant, fields: _PhhFields, units: Units) -> limits.Limits:
    rounds = len(GAMES[variant.game].streets)
    if variant.betting == "fixed-limit":
        small, big = units.to_engine(fields.small_bet), units.to_engine(fields.big_bet)
        return limits.fixed_limit(small, big, rounds, RAISE_CAP)
    return limits.Limits(variant.betting, (units.to_engine(fields.min_bet),) * rounds)


def _names(written: Sequence[str], labels: dict[int, str]) -> dict[int, str]:
    try:
        given = {seat: checked_name(name) for seat, name in enumerate(written, 1) if name.strip()}
    except HoldemError as error:
        raise ReplayError(error.message) from None
    names = labels | given
    if len(set(names.values())) < len(names):
        return {seat: f"{name} ({labels[seat]})" for seat, name in names.items()}
    return names


def _with_posts(setup: Setup, fields: _PhhFields, units: Units) -> Setup:
    """The setup with its antes, blinds and straddles."""
    # Heads-up the lists are reversed, since the button posts the small blind.
    seats = [2, 1] if len(setup.stacks) == 2 else list(setup.stacks)
    owed = dict(zip(seats, map(units.to_engine, fields.antes), strict=True))
    antes = _antes(setup, owed, trims=fields.ante_trimming_status)
    if not fields.blinds_or_straddles:
        return setup._replace(posts=antes)
    written = dict(zip(seats, map(units.to_engine, fields.blinds_or_straddles), strict=True))
    # A negative amount is posted live by someone coming in, and does not move the opener.
    blinds = [seat for seat in seats if written[seat] > 0]
    kinds: dict[int, PostKind] = dict(zip(blinds[:2][::-1], _BLINDS, strict=False))
    posts = [Post(s, kinds.get(s, "post"), abs(written[s])) for s in seats if written[s]]
    big = blinds[:2][-1] if blinds else None
    return setup._replace(
        posts=(*antes, *posts),
        opens_after=max(reversed(blinds), key=written.__getitem__, default=setup.button),
        blinds=(written[blinds[0]] if len(blinds) > 1 else 0, written[big]) if big else None,
        small_blind_seat=blinds[0] if len(blinds) > 1 else None,
        big_blind_seat=big,
    )


def _antes(setup: Setup, antes: dict[int, int], *, trims: bool) -> tuple[Post, ...]:
    """Untrimmed antes all go to the main pot, even where its winner could not match them."""
    paid = {seat: min(ante, setup.stacks[seat]) for seat, ante in sorted(antes.items())}
    matched = sorted(paid.values())[-2]
    for_table = not trims and len(set(paid.values())) > 1
    return tuple(
        Post(seat, "ante", min(ante, matched) if trims else ante, dead=True, for_table=for_table)
        for seat, ante in paid.items()
        if ante
    )
