"""A table for a drill, set up by the same tournament or cash game that sets up a real one."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count, islice
from typing import NamedTuple, TypeVar

from holdem_tui import chance
from holdem_tui.league.arrangement import Arrangement
from holdem_tui.league.cash.start import staged_sitting
from holdem_tui.league.cash.state import KillState
from holdem_tui.league.field import opponent_names
from holdem_tui.league.tournament.start import staged_night
from holdem_tui.league.tournament.state import Terms
from holdem_tui.play.cash_game import CashGame
from holdem_tui.play.contest import Contest
from holdem_tui.play.start import usual_players
from holdem_tui.play.tournament import Tournament
from holdem_tui.poker.games import Game
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.pots import round_up
from holdem_tui.poker.setup import Setup
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import blinds_at, highest_level
from holdem_tui.sandbox.seating_plan import moments, uneven_stacks

T = TypeVar("T")
_FEWEST_AT_A_CASH_TABLE = 5
# With this many big blinds, nobody is out yet.
_STARTING_DEPTH = 75
# The table's average stack, as a multiple of the one that is drilled.
_AVERAGE = (0.9, 1.8)
_LEAST_AVERAGE = 8


class Dice:
    """One stream of chance."""

    def __init__(self, seed: int) -> None:
        self._seed, self._throws = seed, count()

    def seed(self) -> int:
        return chance.derive(self._seed, next(self._throws))

    def pick(self, items: Sequence[T]) -> T:
        return chance.pick(items, self.seed())

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return chance.shuffled(items, self.seed())

    def between(self, low: float = 0, high: float = 1) -> float:
        return low + (high - low) * chance.uniform(self.seed())


class Venue(NamedTuple):
    """Where a drill is played. The fields after `person` are for a night of a season."""

    rules: Ruleset
    person: str = "You"
    others: tuple[str, ...] = ()
    terms: Terms | None = None
    # How many are left when the next one out just misses what matters. Every spot is dealt there.
    bubble: int | None = None

    @property
    def entrants(self) -> int:
        return len(self.others) + 1 if self.others else usual_players(self.rules)

    @property
    def left_at_the_bubble(self) -> int:
        return self.bubble or moments(self.rules, self.entrants)["bubble"]

    def players(self, how_many: int, dice: Dice) -> list[str]:
        """The person, and then some of the others."""
        others = self.others or list(islice(opponent_names([self.person]), self.entrants - 1))
        return [self.person, *dice.shuffled(others)[: how_many - 1]]


def tournament_table(venue: Venue, dice: Dice, depth: float, left: int | None = None) -> Setup:
    """At a level where a stack of `depth` big blinds is no surprise, with the night's prizes."""
    rules, entrants = venue.rules, venue.entrants
    if left is None:
        fewest = min(entrants, venue.left_at_the_bubble - 1)
        likely = round(entrants * depth / _STARTING_DEPTH)
        most = min(entrants, max(likely, rules.table_size))
        left = dice.pick(range(min(max(fewest, likely, 3), most), most + 1))
    total, wanted = entrants * rules.starting_chips, depth * dice.between(*_AVERAGE)
    big_blind = total / left / max(wanted, _LEAST_AVERAGE)
    levels = range(1, highest_level(rules, entrants) + 1)
    level = min(levels, key=lambda level: abs(blinds_at(rules, level).big - big_blind))
    names, stacks = venue.players(left, dice), uneven_stacks(rules, level, total, left, dice.seed())
    seated, number = list(zip(names, stacks, strict=True)), -(-left // rules.table_size)
    tables = [_spread(seated[first::number], rules.table_size) for first in range(number)]
    terms = replace(venue.terms or _usual_terms(venue, names, dice), always_present=tuple(names))
    button = dice.pick(list(tables[0]))
    night = staged_night(
        rules, tables, dice.seed(), buttons=[button], level=level, entrants=entrants, terms=terms
    )
    return _first_setup(Tournament(rules, night), venue.person)


def _usual_terms(venue: Venue, names: Sequence[str], dice: Dice) -> Terms:
    """Last week's winner, with a week's bounty on their head, is still in about half the time."""
    if dice.pick((True, False)):
        return Terms()
    return Terms(target=dice.pick(names[1:]), bounty=venue.entrants * venue.rules.buy_in.bounty)


def cash_table(
    venue: Venue, dice: Dice, game: Game, players: int | None = None, *, has_kill: bool = False
) -> Setup:
    """With `has_kill`, it is a kill pot, or else one that the person would kill by winning."""
    rules = venue.rules
    most = min(rules.table_size, game.most_players)
    players = players or dice.pick(range(min(_FEWEST_AT_A_CASH_TABLE, most), most + 1))
    names = venue.players(players, dice)
    seats = _spread([(name, rules.stakes.buy_in) for name in names], rules.table_size)
    sitting = staged_sitting(rules, seats, dice.seed(), button=dice.pick(list(seats)))
    sitting.arranged.append(Arrangement(game=game.name))
    if has_kill and (game.is_split or dice.between() < 1 / 2):
        sitting.kill = KillState(killer=dice.pick([venue.person, dice.pick(names[1:])]))
    elif has_kill:
        sitting.kill = KillState(lamer=venue.person, wins=rules.kill.wins_in_a_row - 1)
    return _first_setup(CashGame(rules, sitting), venue.person)


def with_stacks(setup: Setup, big_blinds: dict[int, float]) -> Setup:
    """These seats get so many big blinds, to the nearest chip above."""
    chips = {s: round_up(round(n * setup.big_blind), setup.chip) for s, n in big_blinds.items()}
    return setup._replace(stacks={**setup.stacks, **chips})


def _spread(players: Sequence[T], seats: int) -> dict[int, T]:
    """By seat, evenly round the table."""
    return {1 + at * seats // len(players): player for at, player in enumerate(players)}


def _first_setup(game: Contest, person: str) -> Setup:
    list(game.play_round())
    setups = (step.setup for step in game.play_round() if isinstance(step, Hand))
    return next(setup for setup in setups if person in setup.names.values())
