"""The settings that pasted blinds and payouts stand for, in the form that a `Draft` takes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any

from holdem_tui.rules.pasting.blinds import Structure
from holdem_tui.rules.pasting.places import PrizeTable
from holdem_tui.rules.schema.fields import in_dollars
from holdem_tui.rules.schema.tournament import Level

# The chips of an ordinary set. Each is a multiple of the one before.
_USUAL_CHIPS = (1, 5, 25, 100, 500, 1_000, 5_000, 25_000, 100_000)


def blind_settings(read: Structure, starting_chips: int) -> dict[str, Any]:
    """With chips that can make the blinds, each taken out at the first break that can spare it."""
    lengths = Counter(level.minutes for level in read.levels if level.minutes)
    usual = lengths.most_common(1)[0][0] if lengths else None
    first_ante = next((n for n, level in enumerate(read.levels, 1) if level.ante), None)
    rows, minutes = [], usual
    for number, level in enumerate(read.levels, 1):
        # A level with no length, as the last often has, is as long as the one before it.
        minutes = level.minutes or minutes
        row = {"small_blind": level.small_blind, "big_blind": level.big_blind}
        if first_ante and number >= first_ante:
            row["ante"] = level.ante or 0
        rows.append(row | ({"minutes": minutes} if minutes and minutes != usual else {}))
    smallest = _smallest_chip(read.levels, starting_chips)
    chips = [chip for chip in _USUAL_CHIPS if smallest <= chip <= max(starting_chips, smallest)]
    breaks = []
    for pause in read.breaks:
        needed = min(_smallest_chip(read.levels[pause.after_level :], starting_chips), chips[-1])
        out = [chip for chip in chips if smallest <= chip < needed]
        breaks.append(pause.model_dump() | {"chips_out": out})
        smallest = needed
    payer = "big-blind" if read.big_blind_antes else "everyone"
    return ({"level_minutes": usual} if usual else {}) | {
        "chips": chips,
        "levels": rows,
        "breaks": breaks,
        "antes.paid_by": payer if first_ante else "nobody",
        "antes.from_level": first_ante or 1,
    }


def payout_settings(read: PrizeTable) -> dict[str, Any]:
    """A field smaller than any listed is paid like the smallest, and a larger like the largest."""
    shares = dict(read.shares)
    if table := read.dollars:
        shares = {min(table): _as_percent(table[min(table)])}
        shares[max(table) + 1] = _as_percent(table[max(table)])
    shares[2] = shares.pop(min(shares))
    decimals = max(-int(n.normalize().as_tuple().exponent) for row in shares.values() for n in row)
    scale = 10 ** max(decimals, 0)
    return {
        "payouts.method": "table" if table else "shares",
        "payouts.out_of": 100 * scale,
        "payouts.shares": {str(n): [int(s * scale) for s in row] for n, row in shares.items()},
        "payouts.table": {str(n): [*map(in_dollars, row)] for n, row in table.items()},
    }


def _smallest_chip(levels: Iterable[Level], starting_chips: int) -> int:
    amounts = [n for level in levels for n in (level.small_blind, level.big_blind, level.ante or 0)]
    return max(c for c in _USUAL_CHIPS if not any(n % c for n in (*amounts, starting_chips)))


def _as_percent(prizes: Sequence[int]) -> tuple[Decimal, ...]:
    lower = [share for prize in prizes[1:] if (share := 100 * prize // sum(prizes))]
    return tuple(map(Decimal, (100 - sum(lower), *lower)))
