"""A game between hands, taken down as a situation."""

from collections.abc import Mapping
from functools import singledispatch
from typing import Any

from holdem_tui.league.arrangement import Arrangement
from holdem_tui.league.tournament.rotation import coming_positions
from holdem_tui.league.tournament.state import Entry
from holdem_tui.play.cash_game import CashGame
from holdem_tui.play.contest import Contest
from holdem_tui.play.tournament import Tournament
from holdem_tui.rules.schema.fields import in_dollars
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import clock_at_level
from holdem_tui.sandbox.situation import (
    Bounty,
    Out,
    Seat,
    Situation,
    StagedHand,
    Waiting,
    written,
)


def situation_of(
    game: Contest, base: Situation, you: str, profiles: Mapping[str, str]
) -> Situation:
    """A game between hands as a situation. `base` gives the ruleset, `profiles` who plays whom."""
    home = game.table_of(you)
    plans = [plan for plan in game.state.arranged if plan.table == home]
    situation = _situation(game, base.ruleset, home, plans)
    seats = [
        seat.model_copy(update={"plays": "" if seat.name == you else profiles[seat.name]})
        for seat in sorted(situation.seats, key=lambda seat: (seat.table, seat.seat))
    ]
    yours = next((seat.seat for seat in seats if seat.name == you), None)
    standby = tuple(
        one.model_copy(update={"plays": profiles[one.name]}) for one in situation.standby
    )
    shared = {"set": base.set, "seed": game.state.seed, "seats": tuple(seats), "you": yours}
    shared |= {"standby": standby, "season": base.season}
    return situation.model_copy(update=shared)


@singledispatch
def _situation(game: Contest, ruleset: str, home: int, plans: list[Arrangement]) -> Situation:
    """The fields that only this format has, and the seats. `home` becomes table 1."""
    raise NotImplementedError(type(game))


@_situation.register
def _of_tournament(
    game: Tournament, ruleset: str, home: int, plans: list[Arrangement]
) -> Situation:
    night, rules = game.state, game.rules
    order = sorted(night.tables, key=lambda number: number != home)
    table = night.tables[home]
    button, small_blind, _ = coming_positions(rules, table, table.seats)
    began, into = clock_at_level(rules, night.level), max(0, night.level_seconds)
    money = night.terms.bounty if night.target == night.terms.target else 0
    bounty = {"name": night.target, "dollars": in_dollars(money)}
    return Situation(
        ruleset=ruleset,
        level=night.level,
        minutes_played=_minutes(night.clock) if night.clock != began + into else None,
        minutes_into_level=_minutes(into) if night.clock or into else None,
        entrants=night.entrants,
        bounty=Bounty.model_validate(bounty) if night.target else None,
        standby=tuple(
            Waiting(name=entry.name, arrives=_minutes(entry.arrives), waved_in=entry.waved_in)
            for entry in night.standby
        ),
        out=tuple(
            Out(**_bought(night.entries[name], rules), by=night.entries[name].out_by)
            for name in night.out
        ),
        first_busts=tuple(night.first_busts),
        button=button,
        dead_small_blind=None if small_blind in table.seats else small_blind,
        seats=tuple(
            _seat(night.entries[name], game, place, seat)
            for place, number in enumerate(order, 1)
            for seat, name in night.tables[number].seats.items()
        ),
        hands=tuple(
            _staged(plan, table.seats, plan.game if rules.games[1:] else None, None)
            for plan in plans
        ),
    )


def _minutes(seconds: int) -> float:
    """To the hundredth, which is fine enough to give the second back."""
    return round(seconds / 60, 2)


def _bought(entry: Entry, rules: Ruleset) -> dict[str, Any]:
    """The fields of `Entered`."""
    unknown = [()] * (entry.re_entries - len(entry.earlier_out_by))
    return {
        "name": entry.name,
        "rebuys": entry.rebuys,
        "add_on": entry.bought > entry.rebuys * rules.cost_of(rules.rebuys),
        "re_entries": (*entry.earlier_out_by, *unknown),
    }


def _seat(entry: Entry, game: Tournament, table: int, seat: int) -> Seat:
    to_serve = (entry.back_at or 0) - game.state.clock if entry.presence == "time-out" else 0
    return Seat(
        **_bought(entry, game.rules),
        seat=seat,
        table=table,
        stack=entry.stack,
        away=entry.presence == "away"
        and (entry.back_at is None or entry.back_at > game.state.clock),
        gone_home=entry.presence == "left",
        time_out=_minutes(max(0, to_serve)),
        posts=entry.must_post,
        moved=entry.was_moved,
    )


@_situation.register
def _of_cash_game(game: CashGame, ruleset: str, home: int, plans: list[Arrangement]) -> Situation:
    sitting, rules = game.state, game.rules
    # A player with nothing left buys in again before the next hand.
    seats = {
        account.seat: Seat(
            seat=account.seat,
            name=account.name,
            stack=written(account.stack, rules) or None,
            away=account.status == "sitting-out",
        )
        for account in sitting.accounts.values()
        if account.status != "gone"
    }
    by_name = {seat.name: number for number, seat in seats.items()}
    killer = by_name.get(sitting.kill.killer or "")
    plans = plans or [Arrangement()] * bool(killer)
    return Situation(
        ruleset=ruleset,
        button=sitting.coming_positions.button,
        lamer=by_name.get(sitting.kill.lamer or ""),
        lamer_wins=max(1, sitting.kill.wins),
        seats=tuple(seats.values()),
        hands=tuple(
            _staged(plan, seats, plan.game, None if index else killer)
            for index, plan in enumerate(plans)
        ),
    )


def _staged(
    plan: Arrangement, seats: Mapping[int, object], game: str | None, killer: int | None
) -> StagedHand:
    cards = {seat: text for seat, text in sorted(plan.cards.items()) if seat in seats}
    return StagedHand.model_validate(
        {"game": game, "killer": killer, "slip": plan.slip, "cards": cards, "board": plan.board}
        | {"straddle": plan.straddle, "bomb_pot": plan.bomb_pot}
    )
