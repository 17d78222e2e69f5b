"""A tournament between hands, as plain data. Saves keep it, so never rename a field."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from holdem_tui.league.arrangement import Arrangement
from holdem_tui.poker.positions import Positions
from holdem_tui.rules.points import Score


@dataclass(frozen=True)
class Terms:
    """What a night takes from its season, or from whoever runs it. Money is in cents."""

    # Added to the purse: the championship fund.
    fund: int = 0
    # Last week's winner, and the money on their head.
    target: str | None = None
    bounty: int = 0
    unclaimed_bounty_to_winner: bool = False
    # The names are in order of season rank, and sit by it.
    seat_by_rank: bool = False
    # Never late, away or gone home by chance: the people at the keyboard.
    always_present: tuple[str, ...] = ()
    # For the points formula. A night on its own is week 1.
    week: int = 1
    # First stacks that are not `starting_chips`: the championship's, by standing.
    stacks: dict[str, int] = field(default_factory=dict)
    # For a person in a season: their chance of qualifying after each place, from first down.
    qualifying: dict[str, tuple[float, ...]] = field(default_factory=dict)


@dataclass
class Entry:
    """One entrant's chips, status and winnings."""

    name: str
    status: Literal["waiting", "playing", "out", "never-seated"] = "waiting"
    stack: int = 0
    # The clock when they turn up, and when they went out.
    arrives: int = 0
    out_at: int | None = None
    # The director seats them even though entry has closed.
    waved_in: bool = False
    must_post: bool = False
    was_moved: bool = False
    at_final_table: bool = False
    presence: Literal["here", "away", "time-out", "left"] = "here"
    # The clock at which they come back by themselves.
    back_at: int | None = None
    rebuys: int = 0
    # Cents for rebuys and the add-on.
    bought: int = 0
    bounty_money: int = 0
    bounty_points: Score = 0
    knocked_out: list[str] = field(default_factory=list)
    re_entries: int = 0
    # Who knocked them out, from the left of the button; and each time before they entered again.
    out_by: tuple[str, ...] = ()
    earlier_out_by: list[tuple[str, ...]] = field(default_factory=list)

    @property
    def times_back_in(self) -> int:
        """Rebuys and re-entries."""
        return self.rebuys + self.re_entries


@dataclass
class Table:
    number: int
    seats: dict[int, str] = field(default_factory=dict)
    # A draw sets the button and clears `last`, which restarts the rotation.
    drawn_button: int = 1
    last: Positions | None = None

    def empty_seats(self, table_size: int) -> list[int]:
        return [seat for seat in range(1, table_size + 1) if seat not in self.seats]


@dataclass
class Night:
    """One tournament: its entrants, tables and clock. A `Director` changes it."""

    seed: int
    entries: dict[str, Entry]
    terms: Terms = field(default_factory=Terms)
    tables: dict[int, Table] = field(default_factory=dict)
    has_started: bool = False
    is_over: bool = False
    # Rounds of hands played. Every table plays one hand a round.
    rounds: int = 0
    level: int = 1
    # Seconds: into the level, and since the first deal with breaks included.
    level_seconds: int = 0
    clock: int = 0
    is_final_table: bool = False
    is_entry_open: bool = False
    # Those who are out, in order of elimination.
    out: list[str] = field(default_factory=list)
    # Entrants who were out before a staged night begins.
    unnamed_out: int = 0
    target: str | None = None
    bounty_is_claimed: bool = False
    high_hand_value: int = 0
    high_hand_names: list[str] = field(default_factory=list)
    # Counts the draws made, so that each has its own random seed.
    draws: int = 0
    arranged: list[Arrangement] = field(default_factory=list)
    # Kept only under `rebuys.fixes_place`: everyone who has lost their chips, by the first time.
    first_busts: list[str] = field(default_factory=list)
    # Knock-outs of a player who had been knocked out before, and had entered again.
    repeat_knockouts: int = 0

    @property
    def players_left(self) -> int:
        return sum(len(table.seats) for table in self.tables.values())

    @property
    def entrants(self) -> int:
        """Everyone who has had a seat."""
        return self.players_left + len(self.out) + self.unnamed_out

    @property
    def re_entries(self) -> int:
        return sum(entry.re_entries for entry in self.entries.values())

    @property
    def playing(self) -> list[Entry]:
        """By table and seat."""
        tables = self.tables.values()
        return [self.entries[table.seats[seat]] for table in tables for seat in sorted(table.seats)]

    @property
    def standby(self) -> list[Entry]:
        """In the order in which they will be seated."""
        waiting = (entry for entry in self.entries.values() if entry.status == "waiting")
        return sorted(waiting, key=lambda entry: entry.arrives)

    def where(self, name: str) -> tuple[int, int] | None:
        """A player's table and seat."""
        for table in self.tables.values():
            for seat, seated in table.seats.items():
                if seated == name:
                    return table.number, seat
        return None

    def seat_of(self, name: str) -> tuple[int, int]:
        """The table and seat of a player who is still in."""
        place = self.where(name)
        assert place is not None, f"{name} has no seat"
        return place

    def can_go_home(self, entry: Entry) -> bool:
        """Someone must stay: hands that only fold could pass the blinds round for ever."""
        return any(other.presence != "left" for other in self.playing if other is not entry)

    def rename(self, names: Mapping[str, str]) -> None:
        """Give these players new names, wherever the night has them. The terms stay as they are."""

        def new(name: str) -> str:
            return names.get(name, name)

        for entry in self.entries.values():
            entry.name, entry.out_by = new(entry.name), tuple(map(new, entry.out_by))
            entry.earlier_out_by = [tuple(map(new, by)) for by in entry.earlier_out_by]
        self.entries = {entry.name: entry for entry in self.entries.values()}
        for table in self.tables.values():
            table.seats = {seat: new(name) for seat, name in table.seats.items()}
        victims = (entry.knocked_out for entry in self.entries.values())
        for listed in (self.out, self.first_busts, self.high_hand_names, *victims):
            listed[:] = map(new, listed)
        self.target = self.target and new(self.target)

    def next_draw(self) -> int:
        self.draws += 1
        return self.draws
