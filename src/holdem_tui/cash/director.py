"""What whoever runs a cash table can do between hands. Each returns the events that it caused."""

from dataclasses import replace

from holdem_tui.cash.cashier import Events
from holdem_tui.cash.events import KillEarned, LamerMoved
from holdem_tui.cash.game import CashGame
from holdem_tui.cash.state import KillState
from holdem_tui.errors import HoldemError
from holdem_tui.rules.schema import Ruleset


def force_kill(game: CashGame, name: str) -> Events:
    _check_can_kill(game, name)
    game.state.kill = KillState(name, "director", name, game.rules.kill.wins_in_a_row)
    return [KillEarned(name, "director", 0, "K1")]


def give_lamer(game: CashGame, name: str) -> Events:
    """As if they had won the last pot."""
    _check_can_kill(game, name)
    was = game.state.kill.lamer
    game.state.kill = replace(game.state.kill, lamer=name, wins=1)
    return [LamerMoved(name, was, "won", "K9")]


def change_rules(game: CashGame, rules: Ruleset) -> Events:
    """From the next hand."""
    if not rules.is_cash:
        raise HoldemError("A cash game cannot turn into a tournament. Start a new game for that.")
    seats = [account.seat for account in game.state.accounts.values() if account.status != "gone"]
    if max(seats, default=0) > rules.table_size:
        raise HoldemError(f"Seat {max(seats)} is taken, so table_size cannot be less than that.")
    if rules.game_choice != game.rules.game_choice:
        game.state.hands_of_game_left = 0
    if not rules.kill.is_played:
        game.state.kill = KillState()
    game.rules = rules
    return []


def _check_can_kill(game: CashGame, name: str) -> None:
    if not game.rules.kill.is_played:
        raise HoldemError(f"{game.rules.name} has no kill pots: kill.multiplier is 1.")
    if all(account.name != name for account in game.state.dealt_in.values()):
        raise HoldemError(f"{name} is not being dealt in.")
