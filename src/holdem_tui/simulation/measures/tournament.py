"""A tournament's measures: its length, stack depths, prizes, and how much skill pays."""

from collections.abc import Iterable, Sequence

from holdem_tui.history.record import HandRecord
from holdem_tui.league.field import Entrant
from holdem_tui.league.tournament.clock import is_capped
from holdem_tui.play.tournament import Tournament
from holdem_tui.poker.setup import Setup
from holdem_tui.simulation import measures
from holdem_tui.simulation.measures import HOW_MANY, ODDS, Measure, RunResult, Totals, skill

# With this many big blinds or fewer, there is little left to do but go all-in or fold.
SHORT_STACK = 10
_WHEN = ("sooner", "later")

LENGTH = Measure("night_minutes", "Length of the night", "minutes", changes=("shorter", "longer"))
MEASURES = measures.MeasureSet(
    measures=(
        LENGTH,
        Measure("first_out_minutes", "First player goes home", "minutes", changes=_WHEN),
        Measure("half_out_minutes", "Half have gone home", "minutes", changes=_WHEN),
        Measure("hands_each", "Hands dealt to a player", "whole", changes=HOW_MANY),
        Measure("last_level", "Last level played", "number"),
        Measure("cap_reached", "Blinds reach the cap", "often", changes=ODDS),
        Measure("short_stacked", f"Stacks at {SHORT_STACK} BB or less", "share", changes=HOW_MANY),
        Measure("rebuys", "Rebuys", "number", is_optional=True, changes=HOW_MANY),
        Measure("players_paid", "Players paid", "number", is_optional=True, changes=HOW_MANY),
        Measure("first_prize", "First prize", "cents", is_optional=True),
        skill.SKILL_AHEAD,
        skill.BEST_PROFIT,
    ),
    distributions=(
        measures.Distribution(LENGTH.key, "How long the night runs", "minutes"),
        measures.Distribution("first_out_minutes", "When the first player goes home", "minutes"),
    ),
    breakdowns=(
        measures.Breakdown(
            "levels",
            "Stack depth by level",
            "level",
            (
                Measure("big_blind", "blind", "whole"),
                Measure("reached", "reached", "share"),
                Measure("starts_minutes", "starts at", "minutes"),
                Measure("players_left", "players", "number"),
                Measure("stack_big_blinds", "big blinds", "number"),
            ),
            "The big blind, and the average stack in big blinds, as each level begins on the "
            "nights that reach it.",
            per_run=("reached",),
            curve="stack_big_blinds",
        ),
        skill.breakdown(
            Measure("place", "place", "number"),
            Measure("wins", "wins", "share"),
            Measure("paid", "is paid", "share", is_optional=True),
            Measure("profit", "profit", "cents", is_optional=True),
            Measure("points", "points", "number", is_optional=True),
            note="One player's average night. Profit leaves out what goes to the season's funds.",
        ),
    ),
)


def measure_tournament(
    game: Tournament, hands: Iterable[HandRecord], entrants: Sequence[Entrant], totals: Totals
) -> RunResult:
    """`hands` are the game's, as it is played."""
    level = dealt_in = short_stacked = 0
    for record in hands:
        setup = record.setup
        dealt_in += len(setup.stacks)
        short = SHORT_STACK * setup.big_blind
        short_stacked += sum(stack <= short for stack in setup.stacks.values())
        if setup.level and setup.level != level:
            level = setup.level
            _add_level(setup, level, totals)
    rules, night, places = game.rules, game.state, game.result().places
    groups = {entrant.name: skill.group_of(entrant) for entrant in entrants}
    funds = rules.buy_in.total - rules.buy_in.purse - rules.buy_in.knockout
    profits = {
        one.name: one.prize + one.bounty - one.paid + funds * (1 + one.re_entries) for one in places
    }
    for one in places:
        totals.add(
            "skills",
            groups[one.name],
            players=1,
            place=one.place,
            wins=one.place == 1,
            paid=one.prize > 0,
            profit=profits[one.name],
            points=one.points,
        )
    departures = [(night.entries[name].out_at or 0) / 60 for name in night.out]
    values = {
        LENGTH.key: night.clock / 60,
        "first_out_minutes": departures[0],
        "half_out_minutes": departures[(len(places) - 1) // 2],
        "hands_each": dealt_in / len(places),
        "last_level": level,
        "cap_reached": is_capped(rules, night),
        "short_stacked": short_stacked / dealt_in,
        "rebuys": sum(entry.times_back_in for entry in night.entries.values()),
        "players_paid": sum(one.prize > 0 for one in places),
        "first_prize": places[0].prize,
    }
    for distribution in MEASURES.distributions:
        totals.count(distribution.key, values[distribution.key])
    return RunResult(values | skill.skill_values(skill.ranks_of(entrants), profits), totals)


def _add_level(setup: Setup, level: int, totals: Totals) -> None:
    stacks = [*setup.stacks.values(), *(setup.prizes.other_stacks if setup.prizes else ())]
    totals.add(
        "levels",
        level,
        big_blind=setup.big_blind,
        reached=1,
        starts_minutes=(setup.clock or 0) / 60,
        players_left=len(stacks),
        stack_big_blinds=sum(stacks) / len(stacks) / setup.big_blind,
    )
