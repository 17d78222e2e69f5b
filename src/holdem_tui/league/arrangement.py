"""A stacked deck for a coming hand of a running game."""

from dataclasses import dataclass, field

from holdem_tui.poker.setup import Slip


@dataclass
class Arrangement:
    """Cards are text, by seat, as a person types them. None leaves a thing to the rules."""

    table: int = 1
    cards: dict[int, str] = field(default_factory=dict)
    board: str = ""
    slip: Slip | None = None
    game: str | None = None
    straddle: bool | None = None
    bomb_pot: bool | None = None
