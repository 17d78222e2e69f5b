"""Writing hands as PHH."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import lru_cache, partial

import tomlkit

from holdem_tui.history.formats.phh import RAISE_CAP, VARIANTS, Variant
from holdem_tui.history.formats.text import hand_text
from holdem_tui.history.record import UNKNOWN, HandRecord
from holdem_tui.history.table_state import fold_events
from holdem_tui.poker.cards import Card, card_text
from holdem_tui.poker.events import Acted, BoardDealt, CardsDealt, Mucked, Shown
from holdem_tui.poker.setup import Setup

_CODES = {variant: code for code, variant in VARIANTS.items()}
_VERBS = {"bring_in": "pb", "fold": "f", "check": "cc", "call": "cc"}


def can_express(record: HandRecord) -> bool:
    """PHH has no code for some games and limits, and no way to say a kill or a higher cap."""
    setup = record.setup
    return (
        Variant(setup.game, setup.limits.betting) in _CODES
        and setup.killer is None
        and (setup.limits.cap or 0) <= RAISE_CAP
    )


def phh_entry(record: HandRecord, number: int) -> str:
    """A numbered table of a `.phhs` file; or, if PHH cannot say it, the hand as comments."""
    if can_express(record):
        return f"[{number}]\n{phh_text(record)}\n"
    return "".join(f"# {line}\n" for line in hand_text(record).splitlines()) + "\n"


def phh_text(record: HandRecord) -> str:
    """A `.phh` file, of a hand that PHH can express."""
    setup, sizes = record.setup, record.setup.limits.smallest
    seats = setup.clockwise_after(setup.button)
    # Heads-up the lists of forced bets are reversed.
    posting = seats[::-1] if len(seats) == 2 else seats
    is_stud, is_limit = record.game.is_stud, setup.limits.betting == "fixed-limit"
    amount = partial(_amount, setup)
    fields = {
        "variant": _CODES[Variant(setup.game, setup.limits.betting)],
        "ante_trimming_status": not any(post.for_table for post in setup.posts),
        "antes": [amount(_ante(record, seat)) for seat in posting],
        "bring_in": amount(setup.bring_in) if is_stud else None,
        "blinds_or_straddles": None if is_stud else [amount(_blind(setup, s)) for s in posting],
        "small_bet": amount(sizes[0]) if is_limit else None,
        "big_bet": amount(sizes[-1]) if is_limit else None,
        "min_bet": None if is_limit else amount(sizes[0]),
        "starting_stacks": [amount(setup.stacks[seat]) for seat in seats],
        "actions": list(_actions(record, seats)),
        "hand": setup.number,
        "level": setup.level,
        "table": setup.table,
        "seats": seats,
        "seat_count": setup.table_size,
        "players": [setup.name(seat) for seat in seats],
        "finishing_stacks": [amount(record.stacks[seat]) for seat in seats],
        "currency": "USD" if setup.cash else None,
        # Ours: without the smallest chip, a reader could not tell how an odd pot was split.
        "_chip": amount(setup.chip),
        "_odd_chip": None if setup.odd_chip == "left-of-button" else setup.odd_chip,
    }
    lines = (f"{key} = {_toml(value)}\n" for key, value in fields.items() if value is not None)
    return "".join(lines)


def _toml(value: object) -> str:
    """tomlkit only quotes the strings: a whole `tomlkit.dumps` takes ten times as long."""
    if isinstance(value, list):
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


def _actions(record: HandRecord, seats: list[int]) -> Iterator[str]:
    player = {seat: f"p{place}" for place, seat in enumerate(seats, 1)}
    uncallable = set(_uncallable_raises(record))
    for index, event in enumerate(record.events):
        match event:
            case CardsDealt(seat, down, up):
                yield f"d dh {player[seat]} {_cards(down + up)}"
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
