"""A starting stack that a case of chips can give to everyone."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import gcd

from holdem_tui.errors import HoldemError

# A player needs so many of the smallest chip to post blinds without always asking for change.
_FEWEST_SMALL = 4
# A pile that is easy to count and to bet with, and the largest that is tried.
_USUAL_PILE, _LARGEST_PILE = 10, 60
# Under this many big blinds, a night is a lottery from the first hand.
_SHALLOWEST = 20
_ROUND = (80, 75, 60, 50, 40, 30, 25, 20, 15, 12, 10)


def usable(case: Mapping[int, int], stacks: int) -> dict[int, int]:
    """Without the small chips that are too few to go round, or that cannot make the others."""
    values = sorted(case)
    for index, value in enumerate(values):
        rest = values[index:]
        if case[value] >= _FEWEST_SMALL * stacks and not any(other % value for other in rest):
            return {chip: case[chip] for chip in rest}
    raise HoldemError(
        f"The case is too small for {stacks:,} stacks. Each needs at least {_FEWEST_SMALL} of the "
        "smallest chip, and every other chip must be a multiple of that one."
    )


def starting_stack(case: Mapping[int, int], stacks: int, depth: int) -> dict[int, int]:
    """How many of each chip make the largest round stack of at most `depth` big blinds.

    The first small blind is the smallest chip.

    >>> starting_stack({25: 150, 100: 150, 500: 100, 1000: 50}, 12, depth=100)
    {25: 12, 100: 12, 500: 7}
    """
    each = tuple((value, min(count // stacks, _LARGEST_PILE)) for value, count in case.items())
    big_blind = 2 * min(case)
    for total in _round_numbers(depth * big_blind):
        if total < _SHALLOWEST * big_blind:
            break
        if (piles := _piles(total, each, _FEWEST_SMALL)) is not None:
            return {value: count for value, count in zip(case, piles, strict=True) if count}
    most = sum(value * count for value, count in each)
    raise HoldemError(
        f"Shared among {stacks:,} stacks, the case gives each at most {most:,}. That makes no "
        f"round stack of {_SHALLOWEST} big blinds at {big_blind // 2:,}/{big_blind:,}. "
        "Add chips, or call the larger ones more."
    )


def _round_numbers(most: int) -> Iterator[int]:
    """From the largest down."""
    for power in reversed(range(len(str(most)))):
        yield from (n for lead in _ROUND if (n := lead * 10**power) <= most)


@lru_cache(4096)
def _piles(total: int, each: tuple[tuple[int, int], ...], least: int) -> tuple[int, ...] | None:
    """From the smallest chip up, the piles nearest the usual size that come to the total."""
    if not each or not total:
        return None if total else (0,) * len(each)
    (value, most), larger = each[0], each[1:]
    step, room = gcd(*(v for v, n in larger if n)), sum(v * n for v, n in larger)
    counts = range(least, min(most, total // value) + 1)
    for count in sorted(counts, key=lambda count: (abs(count - _USUAL_PILE), -count)):
        rest = total - count * value
        can_be_made = rest <= room and not (rest and rest % step)
        if can_be_made and (piles := _piles(rest, larger, 0)) is not None:
            return count, *piles
    return None
