"""Seasons whose nights go as a test says, so that no opponent's play comes into it."""

from functools import cache

from holdem_tui import load_ruleset, paths
from holdem_tui.files import write_whole
from holdem_tui.league.arrangement import Arrangement
from holdem_tui.league.field import Member
from holdem_tui.league.profile import Profile
from holdem_tui.league.roster.load import Roster
from holdem_tui.league.roster.sheet.answers import Answers
from holdem_tui.league.roster.standings import read_standings
from holdem_tui.league.season.fixtures import next_fixture
from holdem_tui.league.season.joining import SoFar, join_league
from holdem_tui.league.season.record import record_night
from holdem_tui.league.season.start import new_season
from holdem_tui.league.season.tally import Placing, Tally
from holdem_tui.league.tournament.bounties import pay_bounties, pay_winner, post_bounty
from holdem_tui.league.tournament.payouts import night_result
from holdem_tui.league.tournament.state import Table
from holdem_tui.play.session import Session
from holdem_tui.poker.actions import Action
from tests.league.nights import new_tournament, staged_tournament

CROWD = [f"Extra {number}" for number in range(1, 29)]


@cache
def rules(name="home-league", *changes):
    return load_ruleset(name, changes)


def league(names, *changes, ruleset="home-league", seed=1, **more):
    roster = Roster(tuple(Member(name, Profile(probe="random")) for name in names))
    return new_season(rules(ruleset, *changes), seed=seed, roster=roster, **more)


def after_night(season, order, knocked_out_by=None):
    """`order` runs from the winner down. The winner knocks out everyone who is not listed."""
    fixture = next_fixture(season)
    night = new_tournament(fixture.rules, order, fixture.seed, fixture.terms).state
    night.tables[1] = Table(1, {1: order[0]})
    list(post_bounty(fixture.rules, night))
    for name in reversed(order[1:]):
        night.entries[name].status = "out"
        night.out.append(name)
        list(pay_bounties(fixture.rules, night, name, (knocked_out_by or {}).get(name, order[:1])))
    night.is_over = True
    list(pay_winner(fixture.rules, night, order[0]))
    return season.after(night_result(fixture.rules, night))


def after_nights(season, *orders):
    for order in orders:
        season = after_night(season, list(order))
    return season


class AllIn:
    def act(self, view):
        legal = view.legal
        return Action("raise", legal.max_raise) if legal.max_raise else Action("call", legal.call)


def after_one_hand(season, cards, board):
    """The next night, dealt by the engine, with everyone in `cards` all-in at once."""
    fixture = next_fixture(season)
    seats = {seat: (name, 2000) for seat, name in enumerate(cards, 1)}
    game = staged_tournament(fixture.rules, [seats], fixture.seed, terms=fixture.terms)
    game.state.arranged.append(Arrangement(cards=dict(enumerate(cards.values(), 1)), board=board))
    entrants = [member.entrant for member in season.members if member.name in cards]
    list(Session(game, entrants, bots={name: AllIn() for name in cards}).run())
    return season.after(game.result())


def tally(*placings, **more):
    """Each is a `Placing`, or just a name."""
    return Tally(tuple(Placing(p) if isinstance(p, str) else p for p in placings), **more)


def recorded(season, *orders):
    for order in orders:
        season = record_night(season, order if isinstance(order, Tally) else tally(*order))
    return season


def joined(sheet, *changes, person="Ann", ruleset="home-league", **so_far):
    """From a sheet's text, with " / " between its lines."""
    path = paths.exports() / "sheet.csv"
    write_whole(path, sheet.replace(" / ", "\n"))
    reading = read_standings(path, Answers(), rules(ruleset, *changes))
    assert reading.problem is None
    return join_league(rules(ruleset, *changes), reading, person, SoFar(**so_far), seed=1)


def record_in(save, tally, newcomers=()):
    return save.revise(record_night(save.season_between_nights(), tally, newcomers))
