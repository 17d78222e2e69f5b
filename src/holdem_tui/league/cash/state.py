"""A cash game between hands, as plain data. Saves keep it, so never rename a field."""

from dataclasses import dataclass, field
from typing import Literal

from holdem_tui.league.arrangement import Arrangement
from holdem_tui.league.cash.events import KillReason
from holdem_tui.poker.positions import Positions, from_button, left_of, next_positions

_MOST_CURVE_POINTS = 128


@dataclass
class Tally:
    """Hands played, and cents won in them."""

    hands: int = 0
    net: int = 0

    def add(self, won: int) -> None:
        self.hands += 1
        self.net += won


@dataclass
class Account:
    """One player's line in the ledger, in cents."""

    name: str
    seat: int
    stack: int
    bought: int
    cashed_out: int = 0
    status: Literal["playing", "sitting-out", "gone"] = "playing"
    # What a killer has asked to do once the kill is posted.
    wants_to: Literal["sit-out", "leave"] | None = None
    by_game: dict[str, Tally] = field(default_factory=dict)
    plain_pots: Tally = field(default_factory=Tally)
    kill_pots: Tally = field(default_factory=Tally)
    # The net result after every `curve_step` hands, from none. It thins out as it grows.
    curve: list[int] = field(default_factory=lambda: [0])
    curve_step: int = 1

    @property
    def net(self) -> int:
        return self.stack + self.cashed_out - self.bought

    @property
    def hands(self) -> int:
        return self.plain_pots.hands + self.kill_pots.hands

    def record(self, game: str, stack: int, *, is_kill_pot: bool) -> None:
        won, self.stack = stack - self.stack, stack
        self.by_game.setdefault(game, Tally()).add(won)
        (self.kill_pots if is_kill_pot else self.plain_pots).add(won)
        if self.hands % self.curve_step == 0:
            self.curve.append(self.net)
        if len(self.curve) > _MOST_CURVE_POINTS:
            self.curve, self.curve_step = self.curve[::2], self.curve_step * 2


@dataclass(frozen=True)
class KillState:
    """Who kills the next pot and why, and who holds the lamer for how many wins in a row."""

    killer: str | None = None
    because: KillReason = "director"
    lamer: str | None = None
    wins: int = 0


@dataclass
class Sitting:
    """One session of a cash game: its ledger, button, game and kill."""

    seed: int
    accounts: dict[str, Account]
    first_button: int
    game: str
    # The game closes when this player leaves, or after this many hands.
    host: str | None = None
    hand_limit: int | None = None
    has_started: bool = False
    is_over: bool = False
    hands: int = 0
    kill_pots: int = 0
    last: Positions | None = None
    # Hands still to be dealt of `game`, and the seat that called it for an orbit.
    hands_of_game_left: int = 0
    caller: int | None = None
    kill: KillState = field(default_factory=KillState)
    arranged: list[Arrangement] = field(default_factory=list)
    # The number of the last hand that was one.
    last_bomb_pot: int = 0

    @property
    def dealt_in(self) -> dict[int, Account]:
        playing = (account for account in self.accounts.values() if account.status == "playing")
        return {account.seat: account for account in sorted(playing, key=lambda a: a.seat)}

    @property
    def coming_positions(self) -> Positions:
        seats = self.dealt_in
        if self.last is None:
            return from_button(left_of(self.first_button - 1, seats), seats)
        return next_positions(self.last, seats, dead_button=False)
