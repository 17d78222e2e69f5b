"""From a situation to a game with scripted opponents, and back."""

from collections.abc import Mapping
from dataclasses import replace
from functools import singledispatch
from itertools import cycle

from holdem_tui import chance
from holdem_tui.league.arrangement import Arrangement
from holdem_tui.league.cash.start import staged_sitting
from holdem_tui.league.field import STAND_IN, Entrant, opponent_names
from holdem_tui.league.profile import DEFAULT_FIELD, load_profile
from holdem_tui.league.tournament.clock import game_time_for_round
from holdem_tui.league.tournament.rotation import coming_positions
from holdem_tui.league.tournament.start import staged_night
from holdem_tui.league.tournament.state import Terms
from holdem_tui.play.cash_game import CashGame
from holdem_tui.play.contest import Contest
from holdem_tui.play.start import new_session
from holdem_tui.play.tournament import Tournament
from holdem_tui.poker.actions import DECISIONS, FOLD, Action
from holdem_tui.poker.positions import Positions
from holdem_tui.poker.view import Player, View
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import minutes_at
from holdem_tui.rules.validation.problems import BadFile
from holdem_tui.sandbox.orders import give_lamer
from holdem_tui.sandbox.situation import (
    Seat,
    Situation,
    StagedHand,
    scripted_move,
    stack_of,
    written,
)
from holdem_tui.sandbox.situation_checks import entrants_of, situation_problems


def stage(situation: Situation, rules: Ruleset, you: str) -> tuple[Contest, list[Entrant], str]:
    """The game, its players and the person's name: `you`, unless the situation names their seat."""
    if problems := list(situation_problems(situation, rules)):
        raise BadFile(problems, title="Bad situation")
    seed = chance.short_seed() if situation.seed is None else situation.seed
    if situation.seats:
        seats = named_seats(situation, you)
        you = next(s.name for s in seats if (s.table, s.seat) == (1, situation.your_seat))
        profiles = {plays: load_profile(plays) for plays in {seat.plays for seat in seats}}
        entrants = [Entrant(seat.name, profiles[seat.plays]) for seat in seats]
        game = _seated(situation.model_copy(update={"seats": seats}), rules, seed, you)
    else:
        players = entrants_of(situation, rules)
        usual = new_session(rules, players=players, person=you, seed=seed, level=situation.level)
        game, entrants = usual.game, usual.entrants
    for hand in situation.hands:
        # Staged cards are for one game, which the button must not call differently.
        called = hand.game or (rules.games[0] if hand.cards or hand.board else None)
        game.state.arranged.append(Arrangement(1, dict(hand.cards), hand.board, hand.slip, called))
    return game, entrants, you


def named_seats(situation: Situation, you: str) -> tuple[Seat, ...]:
    """The seats, with any missing names and profiles filled in."""
    given = {seat.name.strip().casefold() for seat in situation.seats}
    names = (name for name in opponent_names() if name.casefold() not in {*given, you.casefold()})
    field, seats = cycle(DEFAULT_FIELD), []
    for seat in situation.seats:
        is_yours = (seat.table, seat.seat) == (1, situation.your_seat)
        takes_yours = is_yours and you.casefold() not in given
        name = seat.name.strip() or (you if takes_yours else next(names))
        plays = seat.plays or (STAND_IN if is_yours else next(field))
        seats.append(seat.model_copy(update={"name": name, "plays": plays}))
    return tuple(seats)


def _seated(situation: Situation, rules: Ruleset, seed: int, you: str) -> Contest:
    tables: list[dict[int, tuple[str, int]]] = [{} for _ in {s.table for s in situation.seats}]
    for seat in situation.seats:
        tables[seat.table - 1][seat.seat] = (seat.name, stack_of(seat, rules))
    button = situation.button or min(tables[0])
    away = [seat.name for seat in situation.seats if seat.away]
    if rules.is_cash:
        cash = CashGame(rules, staged_sitting(rules, tables[0], seed, button=button, host=you))
        for name in away:
            cash.set_presence(name, "away")
        if situation.lamer:
            give_lamer(cash, tables[0][situation.lamer][0])
        return cash
    terms = Terms(always_present=(you,))
    if bounty := situation.bounty:
        terms = replace(terms, target=tables[0][bounty.seat][0], bounty=bounty.dollars)
    level, entrants = situation.level, situation.entrants or 0
    night = staged_night(
        rules, tables, seed, buttons=[button], level=level, entrants=entrants, terms=terms
    )
    if hands := situation.level_ends_after:
        minutes = (len(tables) == 1 and rules.final_table.level_minutes) or minutes_at(rules, level)
        seconds = hands * game_time_for_round(rules, night)
        night.level_seconds = 60 * minutes - seconds
    if dead := situation.dead_small_blind:
        # The hand before had its blinds on these two seats, and its button anywhere else.
        night.tables[1].last = Positions(0, button, dead)
    tournament = Tournament(rules, night)
    for name in away:
        tournament.set_presence(name, "away")
    return tournament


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
    shared = {"set": base.set, "seed": game.state.seed, "seats": tuple(seats), "you": yours}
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
    return Situation(
        ruleset=ruleset,
        level=night.level,
        entrants=night.entrants,
        button=button,
        dead_small_blind=None if small_blind in table.seats else small_blind,
        seats=tuple(
            Seat(
                seat=seat,
                table=place,
                name=name,
                stack=night.entries[name].stack,
                away=night.entries[name].presence != "here",
            )
            for place, number in enumerate(order, 1)
            for seat, name in night.tables[number].seats.items()
        ),
        hands=tuple(_staged(plan, table.seats, None, None) for plan in plans),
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
    )


class Scripted:
    """An opponent who follows the script. It keeps no state, so a hand can be taken back."""

    def __init__(self, situation: Situation, rules: Ruleset, unscripted: Player) -> None:
        self._hands, self._rules, self._unscripted = situation.hands, rules, unscripted

    def act(self, view: View) -> Action:
        setup, legal = view.setup, view.legal
        if legal is None or setup.number > len(self._hands):
            return self._unscripted.act(view)
        hand = self._hands[setup.number - 1]
        made = sum(one.seat == view.seat and one.do in DECISIONS for one in view.actions)
        moves = hand.moves.get(view.seat, ())[made:] if setup.table == 1 else ()
        if not moves:
            if hand.otherwise == "think":
                return self._unscripted.act(view)
            calls = hand.otherwise == "call" and setup.table == 1
            return legal.check_or_call() if calls else legal.check_or_fold()
        # The person may have left the script, so each move becomes the nearest legal one.
        move = scripted_move(moves[0], self._rules)
        if move.kind in ("raise", "all-in"):
            return legal.raise_near(move.amount or float("inf"), setup.chip)
        if move.kind == "fold":
            return FOLD
        return legal.check_or_call() if move.kind == "call" else legal.check_or_fold()
