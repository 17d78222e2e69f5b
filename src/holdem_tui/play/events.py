"""Everything that a running game reports, and everything that it asks a person."""

from typing import NamedTuple

from holdem_tui.cash.events import CashEvent
from holdem_tui.engine.actions import Action
from holdem_tui.engine.choices import Choice
from holdem_tui.engine.events import HandEvent
from holdem_tui.engine.notices import Notice, PlayerFault
from holdem_tui.engine.view import View
from holdem_tui.tournament.events import TournamentEvent


class Turn(NamedTuple):
    """A person is to act in a hand. The answer is an `Action`."""

    player: str
    view: View


Event = HandEvent | TournamentEvent | CashEvent | Notice | PlayerFault
Question = Turn | Choice
Answer = Action | str
