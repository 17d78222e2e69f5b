"""A cash game's measures: pot sizes, kills, swings, and how much skill pays."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial
from statistics import fmean

from holdem_tui.history.record import HandRecord
from holdem_tui.league.field import Entrant
from holdem_tui.play.cash_game import CashGame
from holdem_tui.poker.games import GAMES
from holdem_tui.simulation import measures
from holdem_tui.simulation.intervals import RunningMean
from holdem_tui.simulation.measures import HOW_MANY, Measure, RunResult, Totals, skill

_SIZE = ("smaller", "larger")
_per_hand = partial(Measure, is_per_hand=True)

MEASURES = measures.MeasureSet(
    measures=(
        _per_hand(
            "pots_killed", "Pots that are kill pots", "share", is_optional=True, changes=HOW_MANY
        ),
        _per_hand("pot", "Average pot", "cents", changes=_SIZE),
        _per_hand("kill_pot", "Average kill pot", "cents", changes=_SIZE),
        Measure("biggest_pot", "Biggest pot", "cents", changes=_SIZE),
        _per_hand("showdowns", "Hands shown down", "share", changes=HOW_MANY),
        Measure("swing", "A player's win or loss", "cents", changes=_SIZE),
        Measure("downswing", "A player's worst slide", "cents", changes=_SIZE),
        Measure("biggest_win", "Biggest win", "cents", changes=_SIZE),
        Measure("biggest_loss", "Biggest loss", "cents", changes=_SIZE),
        Measure("bought_again", "Players who buy in again", "share", changes=HOW_MANY),
        skill.SKILL_AHEAD,
        skill.BEST_PROFIT,
    ),
    distributions=(
        measures.Distribution("pot", "Pot sizes", "cents"),
        measures.Distribution("result", "Swings: a player's result for the sitting", "cents"),
    ),
    breakdowns=(
        measures.Breakdown(
            "games",
            "Game by game",
            "game",
            (
                Measure("hands", "hands", "number"),
                Measure("pots_killed", "killed", "share", is_optional=True),
                Measure("plain_pot", "plain", "cents"),
                Measure("kill_pot", "kill", "cents", is_optional=True),
                Measure("showdowns", "shown", "share"),
            ),
            "Hands in a sitting, the average plain pot and kill pot, and the share shown down.",
            per_run=("hands",),
            order=tuple(GAMES),
        ),
        skill.breakdown(
            Measure("ends_ahead", "ends ahead", "share"),
            Measure("profit", "profit", "cents"),
            Measure("downswing", "worst slide", "cents"),
            note="One player's average sitting.",
        ),
    ),
    note="A slide is the fall from a player's best point of the sitting to their lowest after it.",
)


def measure_cash_game(
    game: CashGame, hands: Iterable[HandRecord], entrants: Sequence[Entrant], totals: Totals
) -> RunResult:
    """`hands` are the game's, as it is played."""
    pots, kill_pots, showdowns = RunningMean(), RunningMean(), RunningMean()
    biggest_pot = 0
    # By name: how far below their best point so far each player is, and has ever been.
    below_peak: Counter[str] = Counter()
    downswings: Counter[str] = Counter()
    for record in hands:
        setup, pot, shown = record.setup, record.pot, record.reached_showdown
        is_killed = setup.killer is not None
        pots.add(pot)
        if is_killed:
            kill_pots.add(pot)
        showdowns.add(shown)
        biggest_pot = max(biggest_pot, pot)
        totals.count("pot", pot)
        size = {"kill_pot" if is_killed else "plain_pot": pot}
        totals.add("games", setup.game, hands=1, pots_killed=is_killed, showdowns=shown, **size)
        for seat, name in setup.names.items():
            below_peak[name] = max(below_peak[name] - record.net(seat), 0)
            downswings[name] = max(downswings[name], below_peak[name])
    places, buy_in = game.result().places, game.rules.stakes.buy_in
    groups = {entrant.name: skill.group_of(entrant) for entrant in entrants}
    for one in places:
        totals.count("result", one.net)
        totals.add(
            "skills",
            groups[one.name],
            players=1,
            ends_ahead=one.net > 0,
            profit=one.net,
            downswing=downswings[one.name],
        )
    values = {
        "pots_killed": kill_pots.count / pots.count,
        "pot": pots.mean,
        "biggest_pot": biggest_pot,
        "showdowns": showdowns.mean,
        "swing": fmean(abs(one.net) for one in places),
        "downswing": fmean(downswings.values()),
        "biggest_win": places[0].net,
        "biggest_loss": -places[-1].net,
        "bought_again": fmean(one.bought > buy_in for one in places),
    }
    if kill_pots.count:
        values["kill_pot"] = kill_pots.mean
    profits = {one.name: one.net for one in places}
    values |= skill.skill_values(skill.ranks_of(entrants), profits)
    return RunResult(values, totals)
