"""Keeping tables full and even: breaking them, balancing them, and seating alternates."""

from collections.abc import Iterator
from typing import Literal

from holdem_tui import chance
from holdem_tui.league.tournament import events as e
from holdem_tui.league.tournament.draw import draw_cards, draw_empty_seat, tables_needed
from holdem_tui.league.tournament.rotation import coming_positions, hands_to_big_blind
from holdem_tui.league.tournament.stacks import first_stack, penalty_of
from holdem_tui.league.tournament.state import Night, Table
from holdem_tui.poker.cards import Card
from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.schema.ruleset import Ruleset


def shortest_table(night: Night) -> Table:
    return min(night.tables.values(), key=lambda table: len(table.seats))


def break_tables(rules: Ruleset, night: Night) -> Iterator[e.TableBroken | e.PlayerMoved]:
    """Break the shortest table for as long as the others can seat everyone."""
    left = night.players_left
    needed = tables_needed(rules, left)
    is_redrawn = needed == 1 and rules.final_table.redraw
    while len(night.tables) > needed:
        broken = min(reversed(night.tables.values()), key=lambda table: len(table.seats))
        del night.tables[broken.number]
        yield e.TableBroken(broken.number, left, len(night.tables))
        for seat in chance.shuffled(sorted(broken.seats), night.seed, "break", night.next_draw()):
            table = shortest_table(night)
            moved = _move(rules, night, broken, seat, table, draw_empty_seat(rules, night, table))
            # A seat that is about to be drawn again is not worth announcing.
            if not is_redrawn:
                yield moved


def balance_tables(rules: Ruleset, night: Night) -> Iterator[e.PlayerMoved]:
    while True:
        fullest = max(night.tables.values(), key=lambda table: len(table.seats))
        shortest = shortest_table(night)
        gap = rules.seating.balance_gap if len(shortest.seats) > 1 else 2
        if len(fullest.seats) - len(shortest.seats) < gap:
            return
        if rules.seating.mover == "like-for-like":
            seat, new_seat = _like_for_like(rules, night, fullest, shortest)
            yield _move(rules, night, fullest, seat, shortest, new_seat, Ruling.LIKE_FOR_LIKE_MOVE)
        else:
            seat, cards = _high_card(rules, night, fullest)
            new_seat = draw_empty_seat(rules, night, shortest)
            moved = _move(rules, night, fullest, seat, shortest, new_seat, Ruling.HIGH_CARD_MOVES)
            yield moved._replace(cards=cards)


def find_an_opponent(rules: Ruleset, night: Night) -> Iterator[e.PlayerMoved]:
    """At tables for two, the one player who has not gone home may be the odd one out.

    They would wait for ever for a knock-out, so the shortest of the other stacks comes to them.
    """
    table = shortest_table(night)
    staying = [entry.name for entry in night.playing if entry.presence != "left"]
    if len(staying) != 1 or list(table.seats.values()) != staying:
        return
    _, number, seat = min(
        (night.entries[name].stack, other.number, seat)
        for other in night.tables.values()
        for seat, name in other.seats.items()
        if other is not table
    )
    new_seat = draw_empty_seat(rules, night, table)
    yield _move(rules, night, night.tables[number], seat, table, new_seat, Ruling.ABSENT_PLAYER)


def _like_for_like(rules: Ruleset, night: Night, source: Table, target: Table) -> tuple[int, int]:
    stacks = {seat: night.entries[name].stack for seat, name in source.seats.items()}
    # A player who is in has chips, so none means that nobody has counted them.
    counted = [stack for stack in stacks.values() if stack]
    extremes = (min(counted), max(counted)) if counted else ()
    movers = [seat for seat, stack in stacks.items() if stack not in extremes] or list(stacks)
    now = {seat: hands_to_big_blind(rules, source, seat) for seat in movers}
    then = {s: hands_to_big_blind(rules, target, s) for s in target.empty_seats(rules.table_size)}
    return min(
        ((seat, new_seat) for seat in now for new_seat in then),
        key=lambda move: (abs(now[move[0]] - then[move[1]]), now[move[0]], then[move[1]], move),
    )


def _high_card(rules: Ruleset, night: Night, table: Table) -> tuple[int, dict[str, Card]]:
    positions = coming_positions(rules, table, table.seats)
    seats = [seat for seat in sorted(table.seats) if seat not in positions]
    cards = draw_cards(night, [table.seats[seat] for seat in seats])
    return max(seats, key=lambda s: cards[table.seats[s]], default=positions.big_blind), cards


def _move(
    rules: Ruleset,
    night: Night,
    source: Table,
    seat: int,
    target: Table,
    new_seat: int,
    rule: Ruling = Ruling.TABLE_COUNT,
) -> e.PlayerMoved:
    sizes = (len(source.seats), len(target.seats))
    waits = (hands_to_big_blind(rules, source, seat), hands_to_big_blind(rules, target, new_seat))
    name = target.seats[new_seat] = source.seats.pop(seat)
    entry = night.entries[name]
    entry.was_moved = not entry.must_post
    return e.PlayerMoved(name, source.number, target.number, new_seat, sizes, waits, {}, rule)


def seat_alternates(rules: Ruleset, night: Night) -> Iterator[e.AlternateSeated]:
    for entry in night.standby:
        table = shortest_table(night)
        is_full = len(table.seats) >= rules.table_size or night.players_left >= rules.max_entrants
        if is_full or entry.arrives > night.clock:
            return
        seat = draw_empty_seat(rules, night, table)
        table.seats[seat] = entry.name
        entry.status, entry.stack = "playing", first_stack(rules, night, entry)
        entry.must_post = rules.late_entry.posts
        entry.was_moved = not entry.must_post
        entry.at_final_table = night.is_final_table
        seated = e.AlternateSeated(entry.name, table.number, seat, entry.stack, entry.must_post)
        yield seated._replace(penalty=penalty_of(rules, night, entry))


def close_entry(
    night: Night, because: Literal["time", "break", "final-table"]
) -> Iterator[e.EntryClosed]:
    if not night.is_entry_open:
        return
    night.is_entry_open = False
    turned_away = [entry for entry in night.standby if not entry.waved_in]
    for entry in turned_away:
        entry.status = "never-seated"
    if turned_away:
        rule = Ruling.FINAL_TABLE if because == "final-table" else Ruling.LATE_ENTRY
        yield e.EntryClosed(because, tuple(entry.name for entry in turned_away), rule)
