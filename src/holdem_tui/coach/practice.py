"""A late moment of a tournament to practise, taken from a night that the opponents have played."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import cast

from holdem_tui import chance
from holdem_tui.ai.model.interruption import stop_if_interrupted
from holdem_tui.coach.circumstances import depths_from
from holdem_tui.coach.progress.marks import record_hand
from holdem_tui.coach.progress.report import Tally
from holdem_tui.coach.review import Graded, graded
from holdem_tui.errors import HoldemError
from holdem_tui.history.record import HandRecord
from holdem_tui.league.field import build_field
from holdem_tui.league.tournament.clock import game_time_for_round, next_break
from holdem_tui.league.tournament.start import new_night
from holdem_tui.league.tournament.state import Night, Terms
from holdem_tui.play.session import Session
from holdem_tui.play.start import usual_players
from holdem_tui.play.tournament import Tournament
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import blinds_at, smallest_chip
from holdem_tui.sandbox.seating_plan import moments

MOMENTS = {
    "bubble": ("The bubble", "The next one out just misses the prizes"),
    "final-table": ("The final table", "The last table has just formed"),
    "heads-up": ("Heads-up", "Two players, and one winner"),
    "break": ("A break", "The last hands before the colour-up"),
}
STACKS = {
    "any": "A survivor's, by chance",
    "shortest": "The fewest chips of those who are left",
    "middle": "As many have more as have fewer",
    "biggest": "The chip lead",
}
# One of `STACKS`, or a number of big blinds.
Stack = str | int
_HANDS_BEFORE_THE_BREAK = 2
# A night can miss a moment: two go out together on the bubble, say.
_MOST_NIGHTS = 20


def practice(
    rules: Ruleset,
    moment: str,
    person: str,
    seed: int,
    *,
    stack: Stack = "any",
    report: Callable[[int], object] = lambda players_left: None,
) -> Session:
    """A game in which `person` has one survivor's seat and stack."""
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
            stop_if_interrupted()
            if _is_reached(game, moment, left):
                seat = _seat_with(stack, game, seed)
                _take_over(night, seat, you.name)
                others = [entrant for entrant in field if entrant.name != seat]
                return Session(game, [you, *others], person=you.name)
            report(night.players_left)
            session.advance()
    raise _never(rules, moment)


def stack_from(text: str) -> int:
    """A number of big blinds, as it is typed. Raises `HoldemError` for anything else."""
    with suppress(HoldemError):
        least, most = depths_from(text)
        if least == most > 0:
            return least
    raise HoldemError("Give a whole number of big blinds, such as 12.")


def big_blinds_of(session: Session) -> float:
    """The person's stack."""
    night = cast(Night, session.game.state)
    return night.entries[session.person or ""].stack / blinds_at(session.rules, night.level).big


def score(hands: Iterable[HandRecord], person: str) -> Tally:
    """Grade the person's decisions, and count them in their progress."""
    decisions: list[Graded] = []
    for record in hands:
        if (seat := record.seat_of(person)) and seat not in record.setup.absent:
            record_hand(found := list(graded(record, seat)))
            decisions += found
    costs = [one.big_blinds for one in decisions if one.is_mistake]
    return Tally(len(decisions), len(costs), sum(costs))


def _is_reached(game: Tournament, moment: str, left: int) -> bool:
    if moment != "break":
        return game.state.players_left == left
    coming = next_break(game.rules, game.state)
    soon = _HANDS_BEFORE_THE_BREAK * game_time_for_round(game.rules, game.state)
    return coming is not None and coming[1] <= soon


def _seat_with(stack: Stack, game: Tournament, seed: int) -> str:
    night = game.state
    ranked = sorted(night.playing, key=lambda entry: entry.stack)
    if isinstance(stack, str):
        place = {"shortest": 0, "middle": len(ranked) // 2, "biggest": -1}.get(stack)
        return (chance.pick(night.playing, seed, "seat") if place is None else ranked[place]).name
    big_blind, chip = blinds_at(game.rules, night.level).big, smallest_chip(game.rules, night.level)
    total = sum(entry.stack for entry in ranked)
    # Everyone else keeps a big blind, so far as they have one.
    floors = {entry.name: min(entry.stack, big_blind) for entry in ranked}
    nearest = min(ranked, key=lambda entry: abs(entry.stack - stack * big_blind))
    others = [entry for entry in ranked if entry is not nearest]
    most = total - sum(floors[entry.name] for entry in others)
    if stack * big_blind > most:
        raise HoldemError(
            f"With blinds of {big_blind:,} by then, the chips in play leave you at most "
            f"{most // big_blind} big blinds. Choose fewer.",
            title="Not enough chips",
        )
    # The difference comes from the others, or goes to them, in proportion to their stacks.
    spare, to_share = most - nearest.stack, most - stack * big_blind
    for entry in others:
        share = (entry.stack - floors[entry.name]) * to_share // max(spare, 1)
        entry.stack = floors[entry.name] + share // chip * chip
    nearest.stack = stack * big_blind
    others[-1].stack += total - sum(entry.stack for entry in ranked)
    return nearest.name


def _take_over(night: Night, old: str, new: str) -> None:
    """The seat, the stack and any bounty pass to the person, but nothing that was won before."""
    night.high_hand_names = [name for name in night.high_hand_names if name != old]
    night.rename({old: new})
    entry = night.entries[new]
    entry.presence, entry.back_at = "here", None
    entry.bounty_money = entry.bounty_points = 0
    night.terms = Terms(always_present=(new,))


def _never(rules: Ruleset, moment: str) -> HoldemError:
    return HoldemError(
        f"A night of {rules.name} does not come to that moment ({MOMENTS[moment][0].lower()}).",
        title="Nothing to practise",
    )
