"""Main and side pots, and dividing one to the chip."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple


class Pot(NamedTuple):
    """A main or side pot, and the seats that can win it."""

    amount: int
    seats: tuple[int, ...]
    # The most that one player has put into this pot and those before it.
    up_to: int


def build_pots(put_in: Mapping[int, int], live: Sequence[int], dead: int = 0) -> tuple[Pot, ...]:
    """A pot for each different amount that a live player has put in. `dead` joins the first."""
    levels = sorted({put_in[seat] for seat in live})
    pots, taken = [], 0
    for level in levels:
        # Whatever a folded player put in above everyone still in stays in the last pot.
        paid = put_in.values()
        reached = dead + sum(paid if level == levels[-1] else [min(each, level) for each in paid])
        seats = tuple([seat for seat in live if put_in[seat] >= level])
        pots.append(Pot(reached - taken, seats, level))
        taken = reached
    return tuple(pots)


def divide(amount: int, ways: int, chip: int) -> list[int]:
    """Equal shares in whole chips, with the odd ones going to the first shares, one each.

    >>> divide(110, 3, chip=5)
    [40, 35, 35]
    """
    if ways == 1:
        return [amount]
    chips, less_than_a_chip = divmod(amount, chip)
    each, odd = divmod(chips, ways)
    shares = [(each + (place < odd)) * chip for place in range(ways)]
    shares[odd] += less_than_a_chip
    return shares


def round_up(amount: int | Fraction, chip: int) -> int:
    """The least multiple of `chip` that covers the amount."""
    return -(-amount // chip) * chip
