"""Keeping the tables even with no sight of the buttons or the stacks, and moving people by hand."""

from collections.abc import Sequence
from dataclasses import replace

from holdem_tui.desk import announcements
from holdem_tui.desk.desk import Desk
from holdem_tui.desk.state import BalancingMove
from holdem_tui.errors import HoldemError
from holdem_tui.league.tournament import events as e
from holdem_tui.league.tournament.draw import tables_needed
from holdem_tui.league.tournament.payouts import night_prizes
from holdem_tui.text import counted, dollars


def reseat(desk: Desk) -> None:
    """Fill, break and balance the tables. Only a balancing move asks where the buttons are."""
    trial = desk.copy()
    for move in _balancing(trial.drive(trial.director.reseat())):
        desk.find_button(move.from_table)
        desk.find_button(move.to_table)
    _reseat(desk)


def call_the_bubble(desk: Desk, left_before: int) -> None:
    """Say when the money or the final table is one knock-out away, and when the money comes."""
    rules, night = desk.rules, desk.night
    left, paid = night.players_left, night_prizes(rules, night)
    if night.is_over or left == left_before:
        return
    if len(paid) > 1 and left == len(paid) + 1:
        desk.say(f"This is the bubble: {left} are left, and {len(paid)} are paid.", "call")
    elif left <= len(paid) < left_before:
        least = dollars(paid[left - 1])
        desk.say(
            f"The {counted(left, 'player')} left are in the money, for {least} or more.", "call"
        )
    if len(night.tables) > 1 and tables_needed(rules, left - 1) == 1:
        desk.say("One more knock-out makes the final table.")


def excuse_mover(desk: Desk) -> str:
    """The mover has their table's biggest or smallest stack, so the next in line goes."""
    move = _take_back(desk)
    excused = (*move.excused, move.name)
    if len(excused) >= len(desk.night.tables[move.from_table].seats):
        raise HoldemError(f"Everyone else has been excused, so {move.name} moves.")
    desk.say(f"{move.name} has the biggest or the smallest stack, and stays.")
    _reseat(desk, excused)
    return f"{move.name} excused from moving"


def send_instead(desk: Desk, name: str) -> str:
    """This player takes the seat of the one just moved, as when the table drew real cards."""
    night = desk.night
    number, seat = night.seat_of(_last_move(desk).name)
    move = _take_back(desk)
    if name == move.name or name not in night.tables[move.from_table].seats.values():
        raise HoldemError(f"Choose someone else from {desk.table_name(move.from_table)}.")
    desk.state.move = replace(move, name=name, from_seat=night.seat_of(name)[1])
    desk.say(f"{move.name} stays.")
    night.entries[name].was_moved = True
    text = _put(desk, name, number, seat) + desk.announcer.on_arrival(name)
    desk.say(text, "call")
    return f"{name} moved in place of {move.name}"


def change_seat(desk: Desk, name: str, number: int, seat: int) -> str:
    """Anyone in that seat swaps with them."""
    desk.check_is_on()
    night = desk.night
    if night.seat_of(name) == (number, seat):
        raise HoldemError(f"{name} is in that seat already.")
    if number not in night.tables or not 1 <= seat <= desk.rules.table_size:
        tables = ", ".join(map(str, night.tables))
        raise HoldemError(f"The tables are {tables}, with seats 1 to {desk.rules.table_size}.")
    (old_number, old_seat), other = night.seat_of(name), night.tables[number].seats.get(seat)
    desk.say(_put(desk, name, number, seat), "call")
    if other is not None:
        night.tables[old_number].seats[old_seat] = other
        desk.say(f"MOVE {other}: to {desk.table_name(old_number)} seat {old_seat}.", "call")
    trial = desk.copy()
    if not all(table.seats for table in night.tables.values()) or _balancing(
        trial.drive(trial.director.reseat())
    ):
        raise HoldemError("That would leave the tables uneven. Swap with a player there instead.")
    desk.state.move = None
    return f"{name} moved by hand"


def _reseat(desk: Desk, excused: tuple[str, ...] = ()) -> None:
    night, state = desk.night, desk.state
    seats = {entry.name: night.seat_of(entry.name)[1] for entry in night.playing}
    for entry in night.playing:
        entry.was_moved = entry.must_post = False
    # The only counted stacks are both the biggest and the smallest.
    desk.director.count_chips({name: int(name in excused) for name in seats})
    events = desk.drive(desk.director.reseat(level_is_new=bool(state.break_left)))
    desk.tell(events)
    state.move = None
    for move in _balancing(events)[-1:]:
        if move.name in seats:
            old = (move.from_table, seats[move.name])
            state.move = BalancingMove(move.name, *old, state.read_at, excused)


def _balancing(events: Sequence[e.TournamentEvent]) -> list[e.PlayerMoved]:
    moves = (event for event in events if isinstance(event, e.PlayerMoved))
    return [move for move in moves if move.rule in announcements.BALANCING]


def _last_move(desk: Desk) -> BalancingMove:
    if desk.state.move is None:
        raise HoldemError("Nobody has just been moved to balance the tables.")
    return desk.state.move


def _take_back(desk: Desk) -> BalancingMove:
    move = _last_move(desk)
    _put(desk, move.name, move.from_table, move.from_seat)
    return move


def _put(desk: Desk, name: str, number: int, seat: int) -> str:
    """Returns the call for it."""
    old = desk.night.seat_of(name)
    del desk.night.tables[old[0]].seats[old[1]]
    desk.night.tables[number].seats[seat] = name
    return desk.announcer.move_call(name, old, (number, seat))
