"""League points: their type, and the formula that gives them."""

from functools import lru_cache
from typing import NamedTuple

from holdem_tui.rules.formula import evaluate, rounded

# Whole points are an `int`, so that they print, and are stored, with no decimal point.
Score = int | float
MOST_DECIMALS = 3


def tidy(points: float) -> Score:
    """A sum or a difference of points, without the error that floats leave in it.

    >>> tidy(0.1 + 0.2), tidy(7.5 + 0.5)
    (0.3, 8)
    """
    return points if isinstance(points, int) else rounded(points, MOST_DECIMALS)


class Showing(NamedTuple):
    """One player's night, by the names that `points.formula` may use."""

    entrants: int
    place: int
    knockouts: int = 0
    # Rebuys and re-entries: the player's own, and everyone's.
    rebuys: int = 0
    all_rebuys: int = 0
    # In dollars.
    purse: float = 0
    week: int = 1
    # What `points.places` or `points.consolation` gives the place.
    place_points: Score = 0


@lru_cache(maxsize=4096)
def formula_value(formula: str, showing: Showing) -> float:
    """Before any rounding. Raises `HoldemError` if the formula fails."""
    return evaluate(formula, showing._asdict(), f"place {showing.place} of {showing.entrants}")
