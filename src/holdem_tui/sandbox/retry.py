"""A past hand, played again from one of its decisions. Nothing of it is kept or counted."""

from holdem_tui import chance
from holdem_tui.errors import HoldemError
from holdem_tui.history.logbook import Logbook
from holdem_tui.history.record import HandRecord
from holdem_tui.league.cash.state import Sitting
from holdem_tui.league.field import STAND_IN, Entrant
from holdem_tui.league.profile import Profile, load_profile
from holdem_tui.play.cash_game import CashGame
from holdem_tui.play.contest import Round
from holdem_tui.play.session import Session
from holdem_tui.poker.events import HandStarted
from holdem_tui.poker.hand import Hand
from holdem_tui.rules.loading.load import load_ruleset
from holdem_tui.rules.schema.ruleset import Ruleset

# For a hand from a file. The hand itself carries its stakes and limits.
_PLAIN_RULES = "no-limit-cash"


class _OneHand(CashGame):
    """A table with no ledger and no clock, whose only round is a hand already under way."""

    def __init__(self, rules: Ruleset, hand: Hand, seed: int) -> None:
        setup = hand.setup
        super().__init__(rules, Sitting(seed, {}, setup.button, setup.game, has_started=True))
        self._hand = hand

    def play_round(self) -> Round:
        yield self._hand


def decision_to_retry(record: HandRecord, viewer: str | None, made: int) -> int:
    """With `made` decisions behind: the viewer's next, or else their last. Others take any seat."""
    seat = record.seat_of(viewer)
    own = [i for i, acted in enumerate(record.decisions) if viewer is None or acted.seat == seat]
    if not own:
        raise HoldemError("You had no decision to make in this hand.", title="Nothing to replay")
    return next((index for index in own if index >= made), own[-1])


def retry(logbook: Logbook, record: HandRecord, decision: int) -> Session:
    """The same cards, with the person in the seat that made this decision.

    Past the last decision of a hand that is cut short, the person has their own seat.
    """
    setup, made = record.setup, record.decisions[decision:]
    seat = made[0].seat if made else record.seat_of(logbook.viewer) or setup.button
    names = {place: setup.name(place) for place in setup.stacks}
    here = setup._replace(names=names, absent=tuple(s for s in setup.absent if s != seat))
    hand = HandRecord((HandStarted(here), *record.events[1:])).resume(decision)
    entrants = [Entrant(name, _profile(logbook, name)) for name in names.values()]
    game = _OneHand(logbook.rules or load_ruleset(_PLAIN_RULES), hand, chance.fresh_seed())
    return Session(game, entrants, person=names[seat])


def _profile(logbook: Logbook, name: str) -> Profile:
    fields = logbook.profiles.get(name)
    return Profile.model_validate(fields) if fields else load_profile(STAND_IN)
