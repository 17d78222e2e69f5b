"""Whether a situation can be played under its ruleset."""

from collections.abc import Callable, Iterator

from holdem_tui.errors import HoldemError
from holdem_tui.league.profile import load_profile
from holdem_tui.play.deal import staged_cards
from holdem_tui.play.start import check_players, usual_players
from holdem_tui.poker.positions import is_between, left_of
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import highest_level, smallest_chip
from holdem_tui.rules.validation.problems import KeyPath, Problem
from holdem_tui.sandbox.situation import Seat, Situation, StagedHand, scripted_move, stack_of
from holdem_tui.text import checked_name, clipped, has_control_characters, suggestion

# TOML's whole numbers.
_SEEDS = range(-(2**63), 2**63)


def entrants_of(situation: Situation, rules: Ruleset) -> int:
    """The size of the field, with those who are already out."""
    if situation.entrants is not None:
        return situation.entrants
    return len(situation.seats) or usual_players(rules)


def situation_problems(situation: Situation, rules: Ruleset) -> Iterator[Problem]:
    entrants = entrants_of(situation, rules)
    counted = ("entrants",) if situation.entrants is not None else ("seats",)
    yield from _refusal(counted, check_players, rules, entrants)
    if entrants < len(situation.seats):
        yield Problem(("entrants",), f"({entrants}) is fewer than the players seated.")
    if situation.seed is not None and situation.seed not in _SEEDS:
        yield Problem(("seed",), "has too many digits: 18 at most, so that a file can hold it.")
    if situation.level > (highest := highest_level(rules, entrants)):
        yield Problem(("level",), f"({situation.level}) is past the last level, {highest}.")
        return
    if has_control_characters(situation.title + situation.about.replace("\n", "")):
        yield Problem(("title",), "and about should be plain text.")
    yield from _seating(situation, rules)
    for index, seat in enumerate(situation.seats):
        yield from _player(("seats", index), seat, situation, rules)
    for index, hand in enumerate(situation.hands):
        yield from _hand(("hands", index), hand, situation, rules)


def _seating(situation: Situation, rules: Ruleset) -> Iterator[Problem]:
    table, button = situation.first_table, situation.button
    if situation.seats and len(table) < 2:
        yield Problem(("seats",), "needs at least two players at table 1.")
        return
    tables = {seat.table for seat in situation.seats}
    if max(tables, default=0) > (1 if rules.is_cash else len(tables)):
        message = "are at one table in a cash game." if rules.is_cash else "leaves a table empty."
        yield Problem(("seats",), message)
    may_be_dead = table and not rules.is_cash and (button or 1) <= rules.table_size
    taken = {"you": situation.you, "lamer": situation.lamer}
    for key, seat in (taken if may_be_dead else taken | {"button": button}).items():
        if seat and seat not in table:
            yield Problem((key,), f"({seat}) is not among the seats.")
    if situation.bounty and situation.bounty.seat not in table:
        yield Problem(("bounty", "seat"), f"({situation.bounty.seat}) is not among the seats.")
    for key in ("bounty", "level_ends_after"):
        if getattr(situation, key) and (rules.is_cash or not table):
            yield Problem((key,), "needs a tournament, and seats.")
    if situation.lamer and not rules.kill.is_played:
        yield Problem(("lamer",), f"needs kill pots, and {rules.name} has none.")
    dead = situation.dead_small_blind
    if dead and not (
        may_be_dead
        and button
        and len(table) > 2
        and rules.button == "dead"
        and dead <= rules.table_size
        and is_between(dead, button, left_of(button, table))
    ):
        message = "should be an empty seat just after the button, where the button can be dead."
        yield Problem(("dead_small_blind",), f"({dead}) {message}")


def _player(loc: KeyPath, seat: Seat, situation: Situation, rules: Ruleset) -> Iterator[Problem]:
    earlier = situation.seats[: int(loc[1])]
    if seat.seat > rules.table_size:
        yield Problem((*loc, "seat"), f"({seat.seat}) is past table_size, {rules.table_size}.")
    elif any((other.table, other.seat) == (seat.table, seat.seat) for other in earlier):
        yield Problem((*loc, "seat"), f"({seat.seat}) is taken twice.")
    if seat.name:
        yield from _refusal((*loc, "name"), checked_name, seat.name)
        if seat.name.strip().casefold() in (other.name.strip().casefold() for other in earlier):
            yield Problem((*loc, "name"), "is another player's too.")
    if seat.plays and seat.plays not in (other.plays for other in earlier):
        yield from _refusal((*loc, "plays"), load_profile, seat.plays)
    try:
        stack, chip = stack_of(seat, rules), smallest_chip(rules, situation.level)
    except HoldemError as error:
        yield Problem((*loc, "stack"), error.message)
        return
    if not stack or stack % chip:
        size, smallest = rules.amount(stack), rules.amount(chip)
        message = f"({size}) cannot be made: the smallest chip is {smallest}."
        yield Problem((*loc, "stack"), message)


def _hand(
    loc: KeyPath, hand: StagedHand, situation: Situation, rules: Ruleset
) -> Iterator[Problem]:
    game = hand.game or rules.games[0]
    if game not in rules.games:
        message = f"({clipped(game)}) is not among the games of {rules.name}."
        yield Problem((*loc, "game"), message + suggestion(game, rules.games))
        return
    if hand.killer and not rules.kill.is_played:
        yield Problem((*loc, "killer"), f"needs kill pots, and {rules.name} has none.")
    named = {"cards": [*hand.cards], "moves": [*hand.moves], "killer": [hand.killer or 0]}
    for key, seats in named.items():
        if strays := [seat for seat in seats if seat and seat not in situation.first_table]:
            yield Problem((*loc, key), f"names seat {strays[0]}, which is not among the seats.")
    cards = (*loc, "cards" if hand.cards else "board")
    yield from _refusal(cards, staged_cards, rules.game(game), hand.cards, hand.board)
    for seat, moves in hand.moves.items():
        for index, move in enumerate(moves[:100]):
            try:
                scripted_move(move, rules)
            except HoldemError as error:
                yield Problem((*loc, "moves", str(seat), index), error.message)


def _refusal(loc: KeyPath, check: Callable[..., object], *arguments: object) -> Iterator[Problem]:
    try:
        check(*arguments)
    except HoldemError as error:
        yield Problem(loc, f"fails. {error.message}")
