"""From a situation to a game that is ready to deal."""

from dataclasses import replace
from itertools import cycle

from holdem_tui import chance
from holdem_tui.league.arrangement import Arrangement
from holdem_tui.league.cash.start import staged_sitting
from holdem_tui.league.field import STAND_IN, Entrant, opponent_names
from holdem_tui.league.profile import DEFAULT_FIELD, load_profile
from holdem_tui.play.cash_game import CashGame
from holdem_tui.play.contest import Contest
from holdem_tui.play.start import new_session
from holdem_tui.play.tournament import Tournament
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.validation.problems import BadFile
from holdem_tui.sandbox.night_so_far import night_of
from holdem_tui.sandbox.orders import Events, force_kill, give_lamer
from holdem_tui.sandbox.situation import (
    Seat,
    Situation,
    stack_of,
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
        plays = {seat.name: seat.plays for seat in seats}
        plays |= {one.name.strip(): one.plays or STAND_IN for one in situation.standby}
        profiles = {profile: load_profile(profile) for profile in set(plays.values())}
        entrants = [Entrant(name, profiles[profile]) for name, profile in plays.items()]
        named = situation.model_copy(update={"seats": seats})
        if rules.is_cash:
            game: Contest = _cash_game(named, rules, seed, you)
        else:
            game = Tournament(rules, night_of(named, rules, seed, you))
    else:
        players = entrants_of(situation, rules)
        usual = new_session(rules, players=players, person=you, seed=seed, level=situation.level)
        game, entrants = usual.game, usual.entrants
    for hand in situation.hands:
        # Staged cards are for one game, which the button must not call differently.
        called = hand.game or (rules.games[0] if hand.cards or hand.board else None)
        plan = Arrangement(1, dict(hand.cards), hand.board, hand.slip, called)
        game.state.arranged.append(replace(plan, straddle=hand.straddle, bomb_pot=hand.bomb_pot))
    return game, entrants, you


def named_seats(situation: Situation, you: str) -> tuple[Seat, ...]:
    """The seats, with any missing names and profiles filled in."""
    given = {name.casefold() for name in situation.names}
    names = (name for name in opponent_names() if name.casefold() not in {*given, you.casefold()})
    field, seats = cycle(DEFAULT_FIELD), []
    for seat in situation.seats:
        is_yours = (seat.table, seat.seat) == (1, situation.your_seat)
        takes_yours = is_yours and you.casefold() not in given
        name = seat.name.strip() or (you if takes_yours else next(names))
        plays = seat.plays or (STAND_IN if is_yours else next(field))
        seats.append(seat.model_copy(update={"name": name, "plays": plays}))
    return tuple(seats)


def _cash_game(situation: Situation, rules: Ruleset, seed: int, you: str) -> CashGame:
    seats = {seat.seat: (seat.name, stack_of(seat, rules)) for seat in situation.seats}
    button = situation.button or min(seats)
    game = CashGame(rules, staged_sitting(rules, seats, seed, button=button, host=you))
    for seat in situation.seats:
        if seat.away:
            game.set_presence(seat.name, "away")
    if situation.lamer:
        give_lamer(game, seats[situation.lamer][0])
        game.state.kill = replace(game.state.kill, wins=situation.lamer_wins)
    return game


def stage_killer(situation: Situation, game: Contest) -> Events:
    """Before each deal: the kill that the situation gives the coming hand, if any."""
    if not isinstance(game, CashGame) or game.state.hands >= len(situation.hands):
        return ()
    sitting = game.state
    killer = sitting.dealt_in.get(situation.hands[sitting.hands].killer or 0)
    if killer and game.rules.kill.is_played and sitting.kill.killer != killer.name:
        return force_kill(game, killer.name)
    return ()


def as_far_as(situation: Situation, rules: Ruleset) -> Situation:
    """Without what these rules have no place for, such as a killer where there are no kills."""
    played = {"killer": rules.kill.is_played, "bomb_pot": rules.bomb_pot.every}
    played["straddle"] = rules.straddle.seat != "nobody"
    dropped: dict[str, object] = {key: None for key, is_played in played.items() if not is_played}
    another_game: dict[str, object] = {"game": None, "cards": {}, "board": ""}
    hands = tuple(
        hand.model_copy(
            update=dropped | (another_game if hand.game not in (None, *rules.games) else {})
        )
        for hand in situation.hands
    )
    lamer = situation.lamer if rules.kill.is_played else None
    return situation.model_copy(update={"lamer": lamer, "hands": hands})
