"""A night at the desk, as plain data. Saves keep it, so never rename a field."""

from dataclasses import dataclass, field
from typing import Literal

from holdem_tui.league.season.tally import Tally
from holdem_tui.league.tournament.state import Night, Terms

# call: someone must do something. colour-up: a call that stands for the whole break. result: a
# place or a prize. record: for the log alone.
Tone = Literal["call", "colour-up", "result", "news", "record"]


@dataclass(frozen=True)
class SeasonWeek:
    """The week that a night counts as. The seed finds the season again if its save is renamed."""

    save: str
    seed: int
    week: int
    title: str


@dataclass(frozen=True)
class Booking:
    """What no undo takes back."""

    seed: int
    terms: Terms = field(default_factory=Terms)
    # Those who may come. For a championship, in order of rank.
    roster: tuple[str, ...] = ()
    season: SeasonWeek | None = None
    # Those who do not owe `season.fee`, and the final standings' prizes if they are due tonight.
    fee_paid: tuple[str, ...] = ()
    awards: dict[str, int] = field(default_factory=dict)
    # What the season has been told.
    posted: Tally | None = None


@dataclass(frozen=True)
class Note:
    """A line of the log. `at` is the wall clock, in seconds since 1970."""

    at: int
    text: str
    tone: Tone = "news"


@dataclass(frozen=True)
class BalancingMove:
    """The move just called, for as long as someone else may go in the mover's place."""

    name: str
    from_table: int
    from_seat: int
    at: int
    # Those called before them, who have the biggest or the smallest stack.
    excused: tuple[str, ...] = ()


@dataclass
class DeskState:
    """All that an entry can change."""

    newcomers: list[str] = field(default_factory=list)
    # In order of arrival.
    came: list[str] = field(default_factory=list)
    owing: list[str] = field(default_factory=list)
    # None until the seats are drawn. Nobody counts stacks, so its own mean nothing.
    night: Night | None = None
    chips_in_play: int = 0
    # By number: "red" or "spades", for tables that were drawn by card.
    table_cards: dict[int, str] = field(default_factory=dict)
    is_running: bool = False
    # The wall clock when all this was true, and the seconds for which the night had then run.
    read_at: int = 0
    ran: int = 0
    # The director passes a break in one step, so its clock is ahead by this many seconds.
    break_left: int = 0
    # Whether each who was offered the add-on has bought it.
    add_ons: dict[str, bool] = field(default_factory=dict)
    warnings: dict[str, int] = field(default_factory=dict)
    move: BalancingMove | None = None
    # The latest of the log, for the room to read.
    news: list[Note] = field(default_factory=list)
