"""A recollected hand in a few lines, as one would tell it to the group."""

from collections.abc import Iterator, Sequence

from holdem_tui.history.record import UNKNOWN
from holdem_tui.poker.cards import RANKS, Card, card_symbol, rank_of, suit_of
from holdem_tui.poker.events import Acted
from holdem_tui.sandbox.recall.recollection import Recollection
from holdem_tui.text import listed


def retold(hand: Recollection) -> list[str]:
    """A line for the table, and one for each round. It gives no suit that was made up."""
    return [_opening(hand), *_rounds(hand), *_ending(hand)]


def _opening(hand: Recollection) -> str:
    record, table = hand.record, hand.table
    setup = record.setup
    stakes = "blinds " + "/".join(map(setup.money, setup.blinds)) if setup.blinds else ""
    field = f"{table.left} left" + f" of {table.entrants}" * (table.entrants > table.left)
    facts = [
        hand.rules.name,
        record.game.title if len(hand.rules.games) > 1 else "",
        stakes,
        "kill pot" if setup.killer else "",
        f"{len(setup.stacks)} players",
        field if table.entrants > len(setup.stacks) else "",
    ]
    street = record.game.streets[0]
    own = record.cards[table.you][: street.down + street.up]
    holding = "" if set(own) == {UNKNOWN} else f"{_cards(hand, own)} and "
    acted = {each.seat for each in record.decisions if each.do != "fold"}
    rivals = [
        f"{setup.name(seat)} has {setup.money(stack)}"
        for seat, stack in setup.stacks.items()
        if seat != table.you and (seat in acted or seat in record.live)
    ]
    if len(set(setup.stacks.values())) == 1:
        rivals = ["everyone has the same"]
    return (
        f"{', '.join(filter(None, facts))}. I'm {table.positions[table.you]} with {holding}"
        f"{setup.money(setup.stacks[table.you])}{'; ' * bool(rivals)}{listed(rivals)}."
    )


def _rounds(hand: Recollection) -> Iterator[str]:
    record, you = hand.record, hand.table.you
    shared = held = 0
    for number, street in enumerate(record.game.streets, 1):
        new = record.board[shared : shared + street.board]
        own = record.cards[you][held : held + street.down + street.up] if number > 1 else ()
        shared, held = shared + street.board, held + street.down + street.up
        involved = {each.seat for each in record.decisions if each.do != "fold"} | {you}
        moves = [
            _move(hand, each)
            for each in record.decisions
            if each.round == number and each.seat in involved
        ]
        if not (moves or new or own):
            continue
        pot = sum(each.added for each in record.actions if each.round < number)
        size = f" (pot {record.setup.money(pot)})" if number > 1 and moves else ""
        cards = f" {_cards(hand, new)}" if new else f", I get {_cards(hand, own)}" if own else ""
        showing = _showing(hand, held) if record.game.is_stud and street.up else []
        told = ", ".join([*showing, *moves])
        yield f"{street.name}{cards}{size}{': ' * bool(told)}{told}."


def _showing(hand: Recollection, dealt: int) -> list[str]:
    record = hand.record
    involved = {each.seat for each in record.decisions if each.do != "fold"} - {hand.table.you}
    return [
        f"{record.setup.name(seat)} shows {_cards(hand, up)}"
        for seat in sorted(involved)
        if (up := record.cards[seat][dealt - 1 : dealt])
    ]


def _move(hand: Recollection, acted: Acted) -> str:
    setup, is_you = hand.record.setup, acted.seat == hand.table.you
    verb = acted.do + "s" * (not is_you)
    size = {"call": f" {setup.money(acted.added)}", "bet": f" {setup.money(acted.to)}"}
    size["raise"] = f" to {setup.money(acted.to)}"
    who = "I" if is_you else setup.name(acted.seat)
    return f"{who} {verb}{size.get(acted.do, '')}{' all-in' * acted.all_in}"


def _ending(hand: Recollection) -> Iterator[str]:
    record, you = hand.record, hand.table.you
    setup = record.setup
    told = [
        f"{setup.name(seat)} had {_cards(hand, cards)}."
        for seat, cards in record.cards.items()
        if seat != you and UNKNOWN not in cards
    ]
    if hand.to_act is not None:
        told.append(
            "What do I do?" if hand.to_act == you else f"{setup.name(hand.to_act)} is to act."
        )
    elif not record.is_cut_short and (net := record.net(you)):
        told.append(f"I {'win' if net > 0 else 'lose'} {setup.money(abs(net))}.")
    if told:
        yield " ".join(told)


def _cards(hand: Recollection, cards: Sequence[Card]) -> str:
    if len(cards) == 2 and hand.suitless.issuperset(cards):
        ranks = "".join(RANKS[rank_of(card)] for card in cards)
        is_suited = suit_of(cards[0]) == suit_of(cards[1])
        return ranks + ("" if ranks[0] == ranks[1] else "s" if is_suited else "o")
    return " ".join(
        "?"
        if card == UNKNOWN
        else RANKS[rank_of(card)]
        if card in hand.suitless
        else card_symbol(card)
        for card in cards
    )
