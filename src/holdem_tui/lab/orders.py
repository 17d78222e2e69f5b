"""What can be ordered from the director's chair. Each takes a game between hands."""

from collections.abc import Mapping, Sequence
from typing import Literal

from holdem_tui.cash import cashier
from holdem_tui.cash import director as cash_director
from holdem_tui.cash.game import CashGame
from holdem_tui.engine.arrangement import Arrangement
from holdem_tui.engine.deal import staged_cards
from holdem_tui.engine.games import GAMES
from holdem_tui.engine.setup import Slip
from holdem_tui.errors import HoldemError
from holdem_tui.lab.situation_checks import check_level
from holdem_tui.lab.staging import table_of
from holdem_tui.play.checkpoint import Contest
from holdem_tui.play.events import Event
from holdem_tui.rules.schema import Ruleset
from holdem_tui.rules.structure import round_up, smallest_chip
from holdem_tui.text import amount
from holdem_tui.tournament import clock, director
from holdem_tui.tournament.night import Tournament

Events = Sequence[Event]

_ABSENCES = {
    "away": "away",
    "left": "gone home",
    "time-out": "in a time-out",
    "sitting-out": "sitting out",
}


def stacks_in(game: Contest) -> dict[str, int]:
    """Everyone still in the game, by table and seat."""
    if isinstance(game, Tournament):
        return {entry.name: entry.stack for entry in game.state.playing}
    accounts = sorted(game.state.accounts.values(), key=lambda account: account.seat)
    return {account.name: account.stack for account in accounts if account.status != "gone"}


def seats_beside(game: Contest, name: str) -> dict[int, str]:
    """The players at this player's table."""
    if isinstance(game, Tournament):
        return dict(sorted(game.state.tables[table_of(game, name)].seats.items()))
    return {seat: account.name for seat, account in game.state.dealt_in.items()}


def absence_of(game: Contest, name: str) -> str:
    """In words; nothing for a player who is there."""
    if isinstance(game, Tournament):
        return _ABSENCES.get(game.state.entries[name].presence, "")
    return _ABSENCES.get(game.state.accounts[name].status, "")


def chip_in(game: Contest) -> int:
    return smallest_chip(game.rules, game.state.level if isinstance(game, Tournament) else 1)


def change_rules(game: Contest, rules: Ruleset) -> Events:
    if isinstance(game, CashGame):
        return cash_director.change_rules(game, rules)
    events = director.change_rules(game, rules)
    _round_stacks_up(game)
    return events


def set_level(game: Tournament, level: int) -> Events:
    night = game.state
    check_level(game.rules, night.entrants, level)
    night.level, night.level_seconds = level, 0
    night.clock = max(night.clock, clock.clock_at_level(game.rules, level))
    _round_stacks_up(game)
    return [clock.level_started(game.rules, night)]


def set_stack(game: Contest, name: str, stack: int) -> Events:
    if name not in stacks_in(game):
        raise HoldemError(f"{name} is no longer playing.")
    if stack <= 0 or stack % chip_in(game):
        chip = amount(chip_in(game), cash=game.rules.is_cash)
        raise HoldemError(f"A stack is made of whole chips, and the smallest is {chip}.")
    if isinstance(game, Tournament):
        game.state.entries[name].stack = stack
    else:
        # The ledger must still add up to nothing.
        account = game.state.accounts[name]
        account.bought += stack - account.stack
        account.stack = stack
    return []


def stack_deck(
    game: Contest, you: str, called: str, cards: Mapping[int, str], board: str
) -> Events:
    staged_cards(GAMES[called], cards, board)
    if called not in game.rules.games:
        raise HoldemError(f"{GAMES[called].title} is not among the games of {game.rules.name}.")
    plan = coming_plan(game, you)
    plan.game, plan.board = called, board
    plan.cards = {seat: text for seat, text in cards.items() if text}
    return []


def force_slip(game: Contest, you: str, slip: Slip) -> Events:
    coming_plan(game, you).slip = slip
    return []


def set_presence(game: Contest, name: str, now: Literal["away", "left", "back"]) -> Events:
    if isinstance(game, Tournament):
        return director.set_presence(game, name, now)
    change = {"away": cashier.sit_out, "left": cashier.cash_out, "back": cashier.sit_in}[now]
    return change(game.state, name)


def coming_plan(game: Contest, you: str) -> Arrangement:
    """What is arranged for the next hand at this player's table, to be added to."""
    table, plans = table_of(game, you), game.state.arranged
    if all(plan.table != table for plan in plans):
        plans.append(Arrangement(table))
    return next(plan for plan in plans if plan.table == table)


def _round_stacks_up(game: Tournament) -> None:
    """A jump to other chips has no break, and so no race."""
    for entry in game.state.playing:
        entry.stack = round_up(entry.stack, chip_in(game))
