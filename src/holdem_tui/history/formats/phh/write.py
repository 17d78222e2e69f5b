"""Writing hands as PHH."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import lru_cache, partial

import tomlkit

from holdem_tui.history.formats.games import FILE_GAMES
from holdem_tui.history.formats.phh import RAISE_CAP, VARIANTS, Variant
from holdem_tui.history.formats.phh.house_variant import HOUSE_VARIANT, house_fields
from holdem_tui.history.record import UNKNOWN, HandRecord
from holdem_tui.history.table_state import fold_events
from holdem_tui.history.written_hand import CURRENCY_SIGNS
from holdem_tui.poker.cards import Card, card_text
from holdem_tui.poker.events import (
    Acted,
    Adjusted,
    BoardDealt,
    CardsDealt,
    Discarded,
    Mucked,
    Shown,
)
from holdem_tui.poker.setup import Setup

_CODES = {variant: code for code, variant in VARIANTS.items()}
_CURRENCIES = {sign: code for code, sign in CURRENCY_SIGNS.items()}
_IN_ORDER = ("small_blind", "big_blind", "straddle")
_VERBS = {"bring_in": "pb", "fold": "f", "check": "cc", "call": "cc"}


def phh_entry(record: HandRecord, number: int) -> str:
    """A numbered table of a `.phhs` file."""
    return f"[{number}]\n{phh_text(record)}\n"


def phh_text(record: HandRecord) -> str:
    """A `.phh` file."""
    setup, limits = record.setup, record.setup.limits
    seats, amount = setup.clockwise_after(setup.button), partial(_amount, setup)
    if has_code := is_standard(record):
        stakes = _standard_fields(record)
    else:
        player = {seat: place for place, seat in enumerate(seats, 1)}
        stakes = {"variant": HOUSE_VARIANT, "antes": [0] * len(seats)}
        stakes |= house_fields(record, player, amount)
    fields = {
        **stakes,
        "starting_stacks": [amount(setup.stacks[seat]) for seat in seats],
        "actions": list(_actions(record, seats, for_other_readers=has_code)),
        "hand": setup.number,
        "level": setup.level,
        "table": setup.table,
        "seats": seats,
        "seat_count": setup.table_size,
        "players": [setup.name(seat) for seat in seats],
        **_result_fields(record, seats),
        "currency": _CURRENCIES.get(setup.currency) if setup.cash else None,
        # Ours: without the smallest chip, a reader could not tell how an odd pot was split.
        "_chip": amount(setup.chip),
        "_odd_chip": None if setup.odd_chip == "left-of-button" else setup.odd_chip,
        "_raise_rule": None if limits.raise_rule == "last-raise" else limits.raise_rule,
        "_raise_cap": None if limits.cap == RAISE_CAP else limits.cap,
    }
    lines = (f"{key} = {_toml(value)}\n" for key, value in fields.items() if value is not None)
    return "".join(lines)


def is_standard(record: HandRecord) -> bool:
    """Whether one of PHH's own variants says all that bears on the play of the hand."""
    setup, limits = record.setup, record.setup.limits
    live = [post for post in setup.posts if not post.dead]
    kinds = {post.seat: post.kind for post in live}
    if kinds.get(setup.opens_after or 0) == "post":
        kinds[setup.opens_after or 0] = "big_blind"
    # PHH knows the blinds and straddles only by their order round the table.
    blinds = [kinds[seat] for seat in _posting_order(setup) if kinds.get(seat) in _IN_ORDER]
    is_in_order = blinds in ([], ["big_blind"], [*_IN_ORDER[:2], *["straddle"] * (len(blinds) - 2)])
    has_extras = setup.bomb_pot or setup.house_money or setup.variations or record.other_boards
    return (
        Variant(setup.game, limits.betting) in _CODES
        and record.game == FILE_GAMES[setup.game]
        and setup.killer is None
        and (limits.cap or 0) <= RAISE_CAP
        and limits.largest in ((), limits.smallest)
        and len(kinds) == len(live)
        and is_in_order
        and not has_extras
        and all(post.kind != "dead_blind" for post in setup.posts)
    )


def _posting_order(setup: Setup) -> list[int]:
    """Heads-up the lists of forced bets are reversed."""
    seats = setup.clockwise_after(setup.button)
    return seats[::-1] if len(seats) == 2 else seats


def _standard_fields(record: HandRecord) -> dict[str, object]:
    setup, sizes = record.setup, record.setup.limits.smallest
    posting, amount = _posting_order(setup), partial(_amount, setup)
    is_stud, is_limit = record.game.is_stud, setup.limits.betting == "fixed-limit"
    return {
        "variant": _CODES[Variant(setup.game, setup.limits.betting)],
        "ante_trimming_status": not any(post.for_table for post in setup.posts),
        "antes": [amount(_ante(record, seat)) for seat in posting],
        "bring_in": amount(setup.bring_in) if is_stud else None,
        "blinds_or_straddles": None if is_stud else [amount(_blind(setup, s)) for s in posting],
        "small_bet": amount(sizes[0]) if is_limit else None,
        "big_bet": amount(sizes[-1]) if is_limit else None,
        "min_bet": None if is_limit else amount(sizes[0]),
    }


def _result_fields(record: HandRecord, seats: list[int]) -> dict[str, object]:
    if record.is_cut_short:
        return {}
    amount = partial(_amount, record.setup)
    won, aside = {seat: record.won(seat) for seat in seats}, dict.fromkeys(seats, 0)
    adjustments = [event for event in record.events if isinstance(event, Adjusted)]
    for seat, change, why in adjustments:
        (won if why in ("rake", "odd-chip") else aside)[seat] += change
    return {
        "finishing_stacks": [amount(record.stacks[seat]) for seat in seats],
        "winnings": list(map(amount, won.values())) if adjustments else None,
        "_side_payments": list(map(amount, aside.values())) if any(aside.values()) else None,
    }


def _toml(value: object) -> str:
    """tomlkit only quotes the strings: a whole `tomlkit.dumps` takes ten times as long."""
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key} = {_toml(item)}' for key, item in value.items())}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_toml, value))}]"
    return _toml_string(value) if isinstance(value, str) else str(value).lower()


@lru_cache(maxsize=16_384)
def _toml_string(text: str) -> str:
    return tomlkit.string(text).as_string()


def _amount(setup: Setup, value: int) -> int | Decimal:
    return Decimal(value).scaleb(-2) if setup.cash else value


def _ante(record: HandRecord, seat: int) -> int:
    """PHH takes antes before blinds, so one paid for the table is written as what was left."""
    post = next((p for p in record.setup.posts if p.dead and p.seat == seat), None)
    if post and post.for_table:
        return sum(a.added for a in record.actions if a.do == "ante" and a.seat == seat)
    return post.amount if post else 0


def _blind(setup: Setup, seat: int) -> int:
    """A post that does not decide who opens is written as a negative amount."""
    for post in setup.posts:
        if post.seat == seat and not post.dead:
            is_aside = post.kind == "post" and seat != setup.opens_after
            return -post.amount if is_aside else post.amount
    return 0


def _cards(cards: Iterable[Card]) -> str:
    return "".join("??" if card == UNKNOWN else card_text(card) for card in cards)


def _actions(record: HandRecord, seats: list[int], *, for_other_readers: bool) -> Iterator[str]:
    player = {seat: f"p{place}" for place, seat in enumerate(seats, 1)}
    uncallable = set(_uncallable_raises(record) if for_other_readers else ())
    for index, event in enumerate(record.events):
        match event:
            case CardsDealt(seat, down, up):
                yield f"d dh {player[seat]} {_cards(down + up)}"
            case Discarded(seat=seat, cards=cards):
                yield f"{player[seat]} sd {_cards(cards)}".rstrip()
            case BoardDealt(cards):
                yield f"d db {_cards(cards)}"
            case Acted(seat=seat, do="bet" | "raise", to=to):
                total = _amount(record.setup, to)
                if index in uncallable:
                    yield f"{player[seat]} cc # raises to {total}, which nobody could call"
                else:
                    yield f"{player[seat]} cbr {total}"
            case Acted(seat=seat, do=do) if do in _VERBS:
                yield f"{player[seat]} {_VERBS[do]}"
            case Shown(seat, cards):
                yield f"{player[seat]} sm {_cards(cards)}"
            case Mucked(seat):
                yield f"{player[seat]} sm"


def _uncallable_raises(record: HandRecord) -> Iterator[int]:
    """The index of each raise that came with every opponent already covered.

    Other readers refuse such a raise, and a call ends on the same stacks.
    """
    if min(record.setup.stacks.values()) > sum(acted.added for acted in record.actions):
        return  # Nobody was close to all-in, so the fold can be spared.
    steps = zip(fold_events(record.events), record.events[1:], strict=False)
    for index, (before, event) in enumerate(steps, 1):
        if isinstance(event, Acted) and event.do == "raise":
            others = [seat for n, seat in before.seats.items() if seat.is_live and n != event.seat]
            if max(seat.stack + seat.bet for seat in others) <= before.price:
                yield index
