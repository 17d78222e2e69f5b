"""From a site's `Transcript` to the `WrittenHand` that the replay plays."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby

from holdem_tui.history.formats.sites.stakes import likely_buttons, set_up
from holdem_tui.history.formats.sites.transcript import HIGHEST_SEAT, Amounts, Transcript
from holdem_tui.history.narration.words import symbols
from holdem_tui.history.written_hand import (
    Payout,
    ReplayError,
    Units,
    WrittenAction,
    WrittenHand,
    quoted,
    seat_names,
)
from holdem_tui.poker.cards import Card
from holdem_tui.poker.events import Adjusted
from holdem_tui.poker.setup import Setup

_DECISIONS = ("fold", "check", "call", "raise")
_MOST_LINES_QUOTED = 3


def assembled(hand: Transcript) -> WrittenHand:
    """Raises `ReplayError`."""
    players, most = len(hand.dealt_in), hand.game.most_players
    if not 2 <= players <= most:
        raise ReplayError(f"{hand.game.title} takes 2 to {most} players, and this has {players}.")
    likeliest, *others = likely_buttons(hand)
    readings = partial(map, partial(_with_button, hand), others)
    return _with_button(hand, likeliest)._replace(other_readings=readings)


def _with_button(hand: Transcript, button: int) -> WrittenHand:
    is_cash = hand.places <= 2 and (hand.places > 0 or hand.currency is not None)
    units = Units(2 if is_cash else hand.places)
    chips, cap = units.to_engine, units.to_engine(hand.cap)
    names = seat_names(hand.names, {seat: f"seat {seat}" for seat in hand.names})
    whole = {seat: chips(hand.stacks[seat]) for seat in sorted(hand.dealt_in)}
    if empty := [seat for seat, stack in whole.items() if not stack]:
        raise ReplayError(f"{names[empty[0]]} is dealt in with no chips.")
    stacks = {seat: min(stack, cap or stack) for seat, stack in whole.items()}
    setup = set_up(hand, stacks, button, units)._replace(
        cash=is_cash,
        currency=hand.currency or "",
        showdown="everyone",
        boards=hand.boards_side_by_side,
        house_money=chips(hand.house_money),
        names={seat: names[seat] for seat in stacks},
        table_size=max(min(hand.table_size, HIGHEST_SEAT), button, *hand.names),
        number=hand.number,
        sitting_out={s: (names[s], chips(hand.stacks[s])) for s in names.keys() - stacks},
    )
    folded = [move.seat or 0 for move in hand.moves if move.verb == "fold"]
    live = [seat for seat in stacks if seat not in folded]
    unseen = (*folded, *hand.mucked, *(live if len(live) == 1 else ()))
    # If the last fold came from a player who owed nothing, we deal a board that the site did not.
    is_dealt_out = len(hand.cards.boards[0]) == hand.game.board_size
    mucking = (*folded, *hand.mucked) if is_dealt_out else unseen
    side_payments = tuple(
        Adjusted(seat, chips(paid), "cash-out" if is_cash_out else "side-bet")
        for seat, paid, is_cash_out in hand.side_payments
        if paid and seat in stacks
    )
    return WrittenHand(
        setup,
        tuple(_with_draws(hand, _actions(hand))),
        units,
        names,
        payout=_payout(hand, units),
        side_payments=side_payments,
        other_boards=_other_boards(hand, is_contested=len(live) > 1),
        mucking=mucking,
        left=frozenset(move.seat or 0 for move in hand.moves if move.verb == "leave"),
        over_the_cap={seat: stack - stacks[seat] for seat, stack in whole.items()},
        is_from_site=True,
        site_rules=hand.site_rules,
        notes=tuple(_notes(hand, setup, unseen, cap)),
        own_cards=hand.own_cards,
        own_seat=_own_seat(hand),
        fault=hand.fault,
    )


def _own_seat(hand: Transcript) -> int | None:
    """The file may say, or someone may show the cards that it calls yours."""
    if hand.own_seat in hand.dealt_in:
        return hand.own_seat
    own = set(hand.own_cards)
    return next((s for s in hand.dealt_in if own and set(hand.cards.known(s)) == own), None)


def _actions(hand: Transcript) -> Iterator[WrittenAction]:
    """The moves, with each player's cards dealt as early as they really were."""
    live, streets = sorted(hand.dealt_in), iter(hand.game.streets)
    last_turn = {move.seat: at for at, move in enumerate(hand.moves) if move.verb in _DECISIONS}
    dealt = 0
    for at, move in enumerate([WrittenAction("deal"), *hand.moves], -1):
        if move.verb == "deal":
            if (street := next(streets, None)) is None:
                raise ReplayError(f"{quoted(move.line)}: {hand.game.title} has no such street.")
            start, dealt = dealt, dealt + street.down + street.up
            for seat in live:
                yield move._replace(seat=seat, cards=tuple(hand.cards.of(seat)[start:dealt]))
        elif move.verb == "leave":
            if move.seat in live and last_turn.get(move.seat, -1) < at:
                yield move
        # A board that comes after the hand is won only shows what would have been.
        elif move.verb != "board" or len(live) > 1:
            if move.verb == "fold" and move.seat in live:
                live.remove(move.seat)
            yield move


def _with_draws(hand: Transcript, actions: Iterable[WrittenAction]) -> Iterator[WrittenAction]:
    """New cards come once all have discarded, and what was shown of a draw hand comes last."""
    live, told = set(hand.dealt_in), {seat: iter(new) for seat, new in hand.cards.drawn.items()}
    for is_draw, run in groupby(actions, key=lambda action: action.verb == "discard"):
        owed: dict[int, WrittenAction] = {}
        for action in run:
            seat = action.seat or 0
            # With everyone all-in, one draw follows another.
            if seat in owed:
                yield from (deal for deal in owed.values() if deal.cards)
                owed = {}
            yield action
            if is_draw:
                new, count = next(told[seat]), len(action.cards)
                cards = new if len(new) == count else (None,) * count
                owed[seat] = action._replace(verb="deal", cards=cards)
            elif action.verb == "fold":
                live.discard(seat)
        yield from (deal for deal in owed.values() if deal.cards)
    for seat, shown in hand.cards.last.items():
        if seat in live:
            yield WrittenAction("show", seat, shown)


def _other_boards(hand: Transcript, *, is_contested: bool) -> tuple[tuple[Card, ...], ...]:
    game, (first, *others) = hand.game, hand.cards.boards
    if hand.boards_side_by_side > 1:
        burns = len(game.streets) - 1
        needed = len(hand.dealt_in) * len(game.faces) + game.board_size * (1 + len(others)) + burns
        if needed >= len(game.deck) or any(len(board) != len(first) for board in others):
            raise ReplayError("The boards are not dealt alike, or the deck is too small for them.")
        return tuple(others)
    if not others or not is_contested:
        return ()
    decided = max((at for at, move in enumerate(hand.moves) if move.verb in _DECISIONS), default=0)
    out = sum(len(move.cards) for move in hand.moves[:decided] if move.verb == "board")
    if any(len(board) != game.board_size or board[:out] != first[:out] for board in others):
        raise ReplayError("A board that is run again is not whole, or changes a card.")
    return tuple(others)


def _payout(hand: Transcript, units: Units) -> Payout:
    def by_seat(amounts: Amounts) -> dict[int, int]:
        paid = {seat: units.to_engine(amount) for seat, amount in amounts.items() if amount}
        if strangers := paid.keys() - hand.dealt_in:
            raise ReplayError(f"Seat {min(strangers)} is paid, but was not dealt in.")
        return paid

    fees, total = (None if n is None else units.to_engine(n) for n in (hand.fees, hand.total))
    collected, returned = by_seat(hand.collected), by_seat(hand.returned)
    return Payout(collected, returned, fees, total, by_seat(hand.cashed_out))


def _notes(hand: Transcript, setup: Setup, unseen: tuple[int, ...], cap: int) -> Iterator[str]:
    yield from hand.notes
    if cap:
        yield f"Nobody can put in more than the table's cap, so stacks stop at {setup.money(cap)}."
    for seat in sorted(hand.showed.intersection(unseen, setup.stacks) - {hand.own_seat}):
        yield f"{setup.name(seat)} held {symbols(hand.cards.known(seat))}."
    sellers = {*hand.cashed_out, *(each.seat for each in hand.side_payments if each.is_cash_out)}
    for seat in sorted(sellers):
        yield f"{setup.name(seat)} cashed out."
    for line in hand.passed_over[:_MOST_LINES_QUOTED]:
        yield f"This was passed over: {quoted(line)}."
    if (more := len(hand.passed_over) - _MOST_LINES_QUOTED) > 0:
        yield f"So were {more:,} more."
