"""A strategy on the 13x13 grid of starting hands: suited above the diagonal, offsuit below."""

from collections.abc import Sequence

import numpy as np
from rich.table import Table
from rich.text import Text

from holdem_tui.poker.cards import RANKS
from holdem_tui.poker.equity import Floats
from holdem_tui.poker.ranges import HAND_OF

CELL = 5
# A hand that gets here less than this, beside the likeliest, is drawn as out of the range.
_NEGLIGIBLE = 0.002
_COLOURS = {"fold": "#2f5f9e", "check": "#2e7048", "call": "#2e7048"}
_WAGER_COLOURS = ("#a85a1e", "#b03030", "#7d2a72", "#5b3aa0", "#6b4a2b", "#555555")


def by_starting_hand(chances: Floats, likelihoods: Floats) -> dict[int, Floats]:
    """How often each starting hand in the range takes each option, from the same by holding."""
    totals = np.bincount(HAND_OF, likelihoods)
    taken = np.array([np.bincount(HAND_OF, row * likelihoods) for row in chances])
    held = np.flatnonzero(totals > _NEGLIGIBLE * totals.max())
    return {int(hand): taken[:, hand] / totals[hand] for hand in held[::-1]}


def option_marks(kinds: Sequence[str]) -> list[tuple[str, str]]:
    """A letter and a colour for each option: F, X or C, then a small letter for each wager."""
    marks: list[tuple[str, str]] = []
    for kind in kinds:
        if kind in _COLOURS:
            letter, colour = "X" if kind == "check" else kind[0].upper(), _COLOURS[kind]
        else:
            size = sum(mark.islower() for mark, _ in marks)
            letter, colour = chr(ord("a") + size), _WAGER_COLOURS[size % len(_WAGER_COLOURS)]
        marks.append((letter, colour))
    return marks


def option_keys(kinds: Sequence[str]) -> list[Text]:
    return [Text(letter, f"#ffffff on {colour}") for letter, colour in option_marks(kinds)]


def strategy_grid(hands: dict[int, Floats], keys: Sequence[Text]) -> Table:
    """A cell names a hand's commonest option and its percentage. Its colours are the whole mix."""
    grid, ranks = Table.grid(padding=(0, 1, 0, 0)), range(len(RANKS) - 1, -1, -1)
    grid.add_row("", *(Text(f" {RANKS[rank]}", "bold") for rank in ranks))
    for row in ranks:
        cells = (_cell(hands.get(13 * row + column), keys) for column in ranks)
        grid.add_row(Text(RANKS[row], "bold"), *cells)
    return grid


def _cell(mix: Floats | None, keys: Sequence[Text]) -> Text:
    if mix is None:
        return Text(" .".ljust(CELL), "dim")
    cell = Text(f"{keys[int(mix.argmax())].plain}{mix.max():.0%}".ljust(CELL))
    for at, option in enumerate(np.searchsorted(mix.cumsum(), (np.arange(CELL) + 0.5) / CELL)):
        cell.stylize(keys[option].style, at, at + 1)
    return cell
