"""Everything that a running game reports, and everything that it asks a person."""

from typing import NamedTuple

from holdem_tui.league.cash.events import CashEvent
from holdem_tui.league.choices import Choice
from holdem_tui.league.notices import Notice, PlayerFault
from holdem_tui.league.tournament.events import TournamentEvent
from holdem_tui.poker.actions import Action
from holdem_tui.poker.events import HandEvent
from holdem_tui.poker.setup import Setup
from holdem_tui.poker.view import View


class Turn(NamedTuple):
    """A person is to act in a hand. The answer is an `Action`."""

    player: str
    view: View


class ClockReading(NamedTuple):
    """How many seconds the round of hands took. The driver answers this one itself."""

    game_time: int


Event = HandEvent | TournamentEvent | CashEvent | Notice | PlayerFault
Question = Turn | Choice
Answer = Action | str


class Thinking(NamedTuple):
    """An opponent is deciding. `events` led up to it, and `advance` will return them too."""

    setup: Setup
    seat: int
    events: list[Event]
