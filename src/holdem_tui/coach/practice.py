"""A late moment of a tournament to practise, taken from a night that the opponents have played."""

from collections.abc import Callable
from threading import Event

from holdem_tui import chance
from holdem_tui.errors import HoldemError
from holdem_tui.league.field import build_field
from holdem_tui.league.tournament.clock import game_time_for_round, next_break
from holdem_tui.league.tournament.start import new_night
from holdem_tui.league.tournament.state import Night, Terms
from holdem_tui.play.session import Session
from holdem_tui.play.start import usual_players
from holdem_tui.play.tournament import Tournament
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.sandbox.seating_plan import moments

MOMENTS = {
    "bubble": ("The bubble", "The next one out just misses the prizes"),
    "final-table": ("The final table", "The last table has just formed"),
    "heads-up": ("Heads-up", "Two players, and one winner"),
    "break": ("A break", "The last hands before the colour-up"),
}
_HANDS_BEFORE_THE_BREAK = 2
# A night can miss a moment: two go out together on the bubble, say.
_MOST_NIGHTS = 20


def practice(
    rules: Ruleset,
    moment: str,
    person: str,
    seed: int,
    *,
    cancel: Event | None = None,
    report: Callable[[int], object] = lambda players_left: None,
) -> Session | None:
    """A game in which `person` has one survivor's seat and stack. None if it was cancelled."""
    if rules.is_cash or (moment == "break" and not rules.breaks):
        raise _never(rules, moment)
    players = usual_players(rules)
    entrants = build_field(players + 1, person=person)
    you, field = entrants[0], entrants[1:]
    left = moments(rules, players).get(moment, 0)
    for attempt in range(_MOST_NIGHTS):
        names = [entrant.name for entrant in field]
        game = Tournament(rules, new_night(rules, names, chance.derive(seed, "night", attempt)))
        night, session = game.state, Session(game, field)
        session.advance()
        while not game.state.is_over and night.players_left >= left:
            if cancel and cancel.is_set():
                return None
            if _is_reached(game, moment, left):
                seat = chance.pick([entry.name for entry in night.playing], seed, "seat")
                _take_over(night, seat, you.name)
                others = [entrant for entrant in field if entrant.name != seat]
                return Session(game, [you, *others], person=you.name)
            report(night.players_left)
            session.advance()
    raise _never(rules, moment)


def _is_reached(game: Tournament, moment: str, left: int) -> bool:
    if moment != "break":
        return game.state.players_left == left
    coming = next_break(game.rules, game.state)
    soon = _HANDS_BEFORE_THE_BREAK * game_time_for_round(game.rules, game.state)
    return coming is not None and coming[1] <= soon


def _take_over(night: Night, old: str, new: str) -> None:
    """The seat, the stack and any bounty pass to the person, but nothing that was won before."""
    entry = night.entries[new] = night.entries.pop(old)
    entry.name, entry.presence, entry.back_at = new, "here", None
    entry.bounty_money = entry.bounty_points = 0
    for table in night.tables.values():
        table.seats = {seat: new if name == old else name for seat, name in table.seats.items()}
    night.high_hand_names = [name for name in night.high_hand_names if name != old]
    night.first_busts = [new if name == old else name for name in night.first_busts]
    night.target = new if night.target == old else night.target
    night.terms = Terms(always_present=(new,))


def _never(rules: Ruleset, moment: str) -> HoldemError:
    return HoldemError(
        f"A night of {rules.name} does not come to that moment ({MOMENTS[moment][0].lower()}).",
        title="Nothing to practise",
    )
