"""Where the button and the blinds fall, from one hand to the next."""

from collections.abc import Collection
from typing import NamedTuple


class Positions(NamedTuple):
    """Seats. The button and the small blind may be empty ones; heads-up they are the same."""

    button: int
    small_blind: int
    big_blind: int


def left_of(seat: int, seats: Collection[int]) -> int:
    """The next of `seats` clockwise."""
    return min([s for s in seats if s > seat] or seats)


def right_of(seat: int, seats: Collection[int]) -> int:
    """The next of `seats` anticlockwise."""
    return max([s for s in seats if s < seat] or seats)


def is_between(seat: int, start: int, end: int) -> bool:
    """Whether a seat comes strictly after `start` and before `end`, going clockwise."""
    return start < seat < end if start <= end else seat > start or seat < end


def from_button(button: int, seats: Collection[int]) -> Positions:
    """The blinds that follow a button. Heads-up, the button is the small blind."""
    small_blind = button if len(seats) == 2 and button in seats else left_of(button, seats)
    big_blind = left_of(small_blind, seats)
    return Positions(small_blind if len(seats) == 2 else button, small_blind, big_blind)


def next_positions(last: Positions, seats: Collection[int], *, dead_button: bool) -> Positions:
    """The coming hand's positions, given the seats that are now taken."""
    big_blind = left_of(last.big_blind, seats)
    to_its_right = right_of(big_blind, seats)
    if len(seats) == 2:
        return Positions(to_its_right, to_its_right, big_blind)
    if not dead_button:
        return from_button(left_of(last.button, seats), seats)
    was_heads_up = last.button == last.small_blind
    if was_heads_up:
        return Positions(right_of(to_its_right, seats), to_its_right, big_blind)
    button, small_blind = last.small_blind, last.big_blind
    # With newcomers at a short table, the big blind can catch up with the button.
    if not is_between(big_blind, small_blind, button):
        button = right_of(small_blind, seats)
    return Positions(button, small_blind, big_blind)
