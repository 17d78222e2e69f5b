"""Reading PHH: a hand's fields and actions are checked, and become a `WrittenHand`."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from functools import lru_cache, partial
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, Field, StrictBool, StrictInt, ValidationError

from holdem_tui.errors import HoldemError
from holdem_tui.history.formats.games import FILE_GAMES
from holdem_tui.history.formats.phh import RAISE_CAP, VARIANTS
from holdem_tui.history.formats.phh.amounts import (
    MOST_PLACES,
    Amount,
    NotNegative,
    Positive,
    amount_of,
)
from holdem_tui.history.formats.phh.house_variant import HOUSE_VARIANT, HouseFields
from holdem_tui.history.formats.phh.tables import HandTable, hand_tables
from holdem_tui.history.written_hand import (
    CURRENCY_SIGNS,
    HandEntry,
    Payout,
    ReplayError,
    Units,
    Verb,
    WrittenAction,
    WrittenHand,
    digest,
    quoted,
    seat_names,
)
from holdem_tui.poker.cards import Card, parse_cards
from holdem_tui.poker.events import Adjusted
from holdem_tui.poker.games import Game
from holdem_tui.poker.limits import Betting, Limits, RaiseRule, fixed_limit
from holdem_tui.poker.setup import OddChipRule, Post, PostKind, Setup
from holdem_tui.rules.schema.games import OwnGame, known_games
from holdem_tui.text import has_control_characters, listed

_MOST_ACTIONS = 5000
_LONGEST_ACTION = 200
# Unknown stacks are played as this many of the hand's largest amount.
_MADE_UP_STACK = 100
_ANY_STACK = 1
_INFINITY = Decimal("inf")

_ACTION = re.compile(
    r"d (?:db|dh p(?P<dealt>[0-9]{1,3})) (?P<cards>.+)"
    r"|p(?P<seat>[0-9]{1,3}) "
    r"(?:(?P<plain>pb|f|cc)|cbr (?P<amount>\S+)|(?P<show>sm|sd)(?: (?P<shown>.+))?)"
)
_CARD = re.compile(r"(?:10|[^\s,])[^\s,]?")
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
_ONE_EACH = (
    "antes",
    "blinds_or_straddles",
    "finishing_stacks",
    "winnings",
    "players",
    "_side_payments",
)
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


# How we write a raise that other readers would refuse.
_UNCALLABLE = re.compile(r"cc # raises to (\S+), which nobody could call$")
Model = TypeVar("Model", bound=BaseModel)


class _HouseGame(BaseModel):
    game: Annotated[str, Field(alias="_game")]
    own_game: Annotated[OwnGame | None, Field(alias="_own_game")] = None
    betting: Annotated[Betting, Field(alias="_betting")]


class _PhhFields(BaseModel):
    starting_stacks: tuple[Positive, ...]
    actions: tuple[str, ...] = Field(max_length=_MOST_ACTIONS)
    antes: tuple[NotNegative, ...]
    ante_trimming_status: StrictBool = False
    blinds_or_straddles: tuple[Amount, ...] = ()
    bring_in: NotNegative = Decimal(0)
    min_bet: Positive = Decimal(0)
    small_bet: Positive = Decimal(0)
    big_bet: Positive = Decimal(0)
    finishing_stacks: tuple[NotNegative, ...] = ()
    winnings: tuple[Amount, ...] = ()
    players: tuple[str, ...] = ()
    chip: Positive = Field(Decimal(0), alias="_chip")
    odd_chip: OddChipRule = Field("left-of-button", alias="_odd_chip")
    raise_rule: RaiseRule = Field("last-raise", alias="_raise_rule")
    cap: StrictInt = Field(RAISE_CAP, ge=0, alias="_raise_cap")
    side_payments: tuple[Amount, ...] = Field((), alias="_side_payments")

    def amounts(self) -> tuple[Decimal, ...]:
        lists = self.starting_stacks + self.antes + self.blinds_or_straddles + self.finishing_stacks
        lists += self.winnings + self.side_payments
        return (*lists, self.bring_in, self.min_bet, self.small_bet, self.big_bet, self.chip)


def entries(lines: Iterable[str]) -> Iterator[HandEntry]:
    """The hands in the lines of a `.phh` or `.phhs` file."""
    for table in hand_tables(lines):
        yield HandEntry(table.label, partial(_parse, table), f"PHH {digest(table.text)}")


def _parse(hand: HandTable) -> WrittenHand:
    return written_hand(hand.fields(), hand.label if isinstance(hand.label, int) else 1)


def written_hand(table: Mapping[str, Any], number: int = 1) -> WrittenHand:
    """A hand from its parsed TOML. `p1` is seat 1. Raises `ReplayError`."""
    game, betting, house = _variant(table)
    table, unknown = _without_unknown_stacks(table)
    fields = _checked(table, game, betting, is_standard=house is None)
    labels = {seat: f"p{seat}" for seat in range(1, len(fields.starting_stacks) + 1)}
    actions = _actions(fields.actions, len(labels))
    amounts = [*fields.amounts(), *(each.amount for each in actions if each.amount)]
    amounts += house.amounts() if house else ()
    places, currency = _decimal_places(amounts), CURRENCY_SIGNS.get(str(table.get("currency")))
    # Tenths are shown as cents. Finer amounts are shown as a count of the smallest unit.
    is_cash = places <= 2 and (places > 0 or currency is not None)
    units = Units(2 if is_cash else places)
    stacks = dict(enumerate(map(units.to_engine, fields.starting_stacks), 1))
    if unknown:
        stacks |= dict.fromkeys(unknown, _MADE_UP_STACK * units.to_engine(max(amounts)))
    setup = Setup(
        game.name,
        stacks,
        button=len(labels),
        limits=_limits(game, betting, fields, house, units),
        own_game=game.if_own,
        bring_in=units.to_engine(fields.bring_in),
        chip=units.to_engine(fields.chip) or 10 ** (units.places - places),
        cash=is_cash,
        showdown="everyone",
        odd_chip=fields.odd_chip,
        names=_names(fields.players, labels),
        table_size=len(labels),
        number=number,
        currency=currency or "$",
    )
    setup = house.added_to(setup, units) if house else _with_posts(setup, fields, units)
    won = dict(enumerate(map(units.to_engine, fields.winnings), 1))
    on_the_side = enumerate(map(units.to_engine, fields.side_payments), 1)
    written = WrittenHand(
        setup,
        actions,
        units,
        labels,
        tuple(map(units.to_engine, fields.finishing_stacks)),
        # Some writers give net results here, which say nothing of the pot.
        Payout(won) if any(won.values()) and min(won.values()) >= 0 else None,
        tuple(Adjusted(seat, paid, "side-bet") for seat, paid in on_the_side if paid),
        house.board_cards(game) if house else (),
        own_seat=_own_seat(actions),
    )
    if not unknown:
        return written
    fault = ReplayError("A hand with unknown (inf) stacks is not supported.", "unsupported")
    note = "The stacks that are shown for it are made up."
    return written._replace(has_stacks=False, fault=fault, notes=(note,))


def _without_unknown_stacks(table: Mapping[str, Any]) -> tuple[Mapping[str, Any], list[int]]:
    """The table with a stand-in for each `inf` stack, and the seats that had one."""
    stacks = table.get("starting_stacks")
    seated = list(enumerate(stacks if isinstance(stacks, list) else (), 1))
    unknown = [seat for seat, stack in seated if isinstance(stack, Decimal) and stack == _INFINITY]
    if not unknown:
        return table, []
    stand_ins = [_ANY_STACK if seat in unknown else stack for seat, stack in seated]
    rest = {key: value for key, value in table.items() if key != "finishing_stacks"}
    return rest | {"starting_stacks": stand_ins}, unknown


def _own_seat(actions: Sequence[WrittenAction]) -> int | None:
    """A file that tells one player's cards from the deal, and nobody else's, is that player's."""
    deals = (each for each in actions if each.verb == "deal" and len(each.cards) > 1)
    seats = {deal.seat for deal in deals if None not in deal.cards}
    return seats.pop() if len(seats) == 1 else None


def _variant(table: Mapping[str, Any]) -> tuple[Game, Betting, HouseFields | None]:
    written = table.get("variant")
    if written is None:
        raise ReplayError("`variant` is missing.")
    if not isinstance(written, str) or not (code := written.strip().upper()):
        raise ReplayError("`variant` must be a code in quotes, such as 'NT'.")
    if code == HOUSE_VARIANT:
        named = _validated(_HouseGame, table)
        games = known_games((named.own_game,) if named.own_game else ())
        if named.game not in games:
            raise ReplayError(f"`_game` ({quoted(named.game)}) needs an `_own_game`.")
        return games[named.game], named.betting, _validated(HouseFields, table)
    if code not in VARIANTS:
        known = listed(list(VARIANTS))
        reason = f"The variant {quoted(written)} is not supported; only {known} are."
        raise ReplayError(reason, "unsupported")
    return FILE_GAMES[VARIANTS[code].game], VARIANTS[code].betting, None


def _validated(model: type[Model], table: Mapping[str, Any]) -> Model:
    try:
        return model.model_validate(table)
    except ValidationError as error:
        first = error.errors()[0]
        name, *indexes = first["loc"]
        place = f"{name}[{indexes[0]}]" if indexes else name
        theirs = first["msg"].removeprefix("Value error, ").removeprefix("Input ")
        raise ReplayError(f"`{place}` {_PROBLEMS.get(first['type'], theirs)}.") from None


def _checked(
    table: Mapping[str, Any], game: Game, betting: Betting, *, is_standard: bool
) -> _PhhFields:
    needed = {"small_bet", "big_bet"} if betting == "fixed-limit" else {"min_bet"}
    needed.add("bring_in" if game.is_stud else "blinds_or_straddles")
    needed = needed if is_standard else set()
    table = {key: table[key] for key in table.keys() - (_STAKES - needed)}
    fields = _validated(_PhhFields, table)
    players, most = len(fields.starting_stacks), game.most_players
    if not 2 <= players <= most:
        raise ReplayError(f"{game.title} takes 2 to {most} players, and this hand has {players}.")
    if missing := needed - fields.model_fields_set:
        raise ReplayError(f"`{min(missing)}` is missing.")
    for name in _ONE_EACH:
        if name in table and len(table[name]) != players:
            raise ReplayError(f"`{name}` has {len(table[name])} entries for {players} players.")
    return fields


def _actions(texts: Sequence[str], players: int) -> tuple[WrittenAction, ...]:
    actions: list[WrittenAction] = []
    try:
        for text in texts:
            action = _remembered(text) if len(text) <= _LONGEST_ACTION else _parse_action(text)
            if action.seat is not None and not 1 <= action.seat <= players:
                raise ReplayError(f"The players are p1 to p{players}.")
            actions.append(action)
    except HoldemError as error:
        raise ReplayError(f"Action {len(actions)}, {quoted(text)}: {error.message}") from None
    return tuple(actions)


@lru_cache(maxsize=8192)
def _remembered(text: str) -> WrittenAction:
    return _parse_action(_UNCALLABLE.sub(r"cbr \1", text) if "#" in text else text)


def _parse_action(text: str) -> WrittenAction:
    if not (words := " ".join(text.partition("#")[0].lower().split())):
        return WrittenAction("comment")
    if len(words) > _LONGEST_ACTION or not (found := _ACTION.fullmatch(words)):
        raise ReplayError("It is not a PHH action.")
    if found["dealt"]:
        return WrittenAction("deal", int(found["dealt"]), _cards(found["cards"]))
    if found["cards"]:
        return WrittenAction("board", None, _cards(found["cards"]))
    seat = int(found["seat"])
    if found["amount"]:
        try:
            return WrittenAction("raise", seat, amount=amount_of(found["amount"]))
        except ValueError as error:
            raise ReplayError(f"The amount {error}.") from None
    if found["show"] == "sm" and not found["shown"]:
        return WrittenAction("muck", seat)
    shown = _cards(found["shown"]) if found["shown"] not in (None, "-") else ()
    return WrittenAction(_VERBS[found["plain"] or found["show"]], seat, shown)


def _cards(text: str) -> tuple[Card | None, ...]:
    return sum(map(_card, _CARD.findall(text.replace("\ufe0f", ""))), ())


@lru_cache(maxsize=256)
def _card(word: str) -> tuple[Card | None, ...]:
    return (None,) if len(word) > 1 and "?" in word else parse_cards(word)


def _decimal_places(amounts: Sequence[Decimal]) -> int:
    """Those of the smallest unit in use. `100.0` is whole, but `0.50` is in cents."""
    exponents = [int(n.as_tuple().exponent) for n in amounts if n != n.to_integral_value()]
    return min(-min(exponents, default=0), MOST_PLACES)


def _limits(
    game: Game, betting: Betting, fields: _PhhFields, house: HouseFields | None, units: Units
) -> Limits:
    rounds = len(game.streets)
    if house:
        sizes = house.limits(game, betting, units)
    elif betting == "fixed-limit":
        small, big = units.to_engine(fields.small_bet), units.to_engine(fields.big_bet)
        sizes = fixed_limit(small, big, rounds)
    else:
        sizes = Limits(betting, (units.to_engine(fields.min_bet),) * rounds)
    return sizes._replace(raise_rule=fields.raise_rule, cap=fields.cap if sizes.largest else None)


def _names(written: Sequence[str], labels: dict[int, str]) -> dict[int, str]:
    if bad := next((name for name in written if has_control_characters(name.strip())), None):
        raise ReplayError(f"The name {quoted(bad)} has a control character in it.")
    return seat_names(dict(enumerate(written, 1)), labels) if written else labels


def _with_posts(setup: Setup, fields: _PhhFields, units: Units) -> Setup:
    """The setup with its antes, blinds and straddles."""
    # Heads-up the lists are reversed, since the button posts the small blind.
    seats = [2, 1] if len(setup.stacks) == 2 else list(setup.stacks)
    antes: tuple[Post, ...] = ()
    if any(fields.antes):
        owed = dict(zip(seats, map(units.to_engine, fields.antes), strict=True))
        antes = _antes(setup, owed, trims=fields.ante_trimming_status)
    if not fields.blinds_or_straddles:
        return setup._replace(posts=antes)
    written = dict(zip(seats, map(units.to_engine, fields.blinds_or_straddles), strict=True))
    # A negative amount is posted live by someone coming in, and does not move the opener.
    blinds = [seat for seat in seats if written[seat] > 0]
    kinds: dict[int, PostKind] = dict(zip(blinds[:2][::-1], _BLINDS, strict=False))
    kinds |= dict.fromkeys(blinds[2:], "straddle")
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
