"""What can be ordered from the director's chair. Each takes a game between hands."""

from collections.abc import Mapping, Sequence

from holdem_tui.errors import HoldemError
from holdem_tui.league.arrangement import Arrangement
from holdem_tui.league.cash import kill
from holdem_tui.league.tournament.events import Penalty, Presence
from holdem_tui.play.cash_game import CashGame
from holdem_tui.play.contest import Contest
from holdem_tui.play.deal import staged_cards
from holdem_tui.play.events import Event
from holdem_tui.play.tournament import Tournament
from holdem_tui.poker.setup import Slip
from holdem_tui.poker.table_rules import can_be_bomb_pot

Events = Sequence[Event]


def set_stack(game: Contest, name: str, stack: int) -> Events:
    """Raises `HoldemError` unless the chips in play can make the stack."""
    if name not in game.stacks():
        raise HoldemError(f"{name} is no longer playing.")
    if stack <= 0 or stack % game.chip:
        chip = game.rules.amount(game.chip)
        raise HoldemError(f"A stack is made of whole chips, and the smallest is {chip}.")
    game.set_stack(name, stack)
    return []


def set_presence(game: Contest, name: str, now: Presence) -> Events:
    return game.set_presence(name, now)


def set_level(game: Tournament, level: int) -> Events:
    return game.director.set_level(level)


def penalise(game: Tournament, name: str, penalty: Penalty) -> Events:
    return game.director.penalise(name, penalty)


def force_kill(game: CashGame, name: str) -> Events:
    return kill.force_kill(game.rules, game.state, name)


def give_lamer(game: CashGame, name: str) -> Events:
    return kill.give_lamer(game.rules, game.state, name)


def stack_deck(
    game: Contest, you: str, called: str, cards: Mapping[int, str], board: str
) -> Events:
    """Arrange the game, the hole cards and the board of the next hand at `you`'s table."""
    staged_cards(game.rules.game(called), cards, board)
    if called not in game.rules.games:
        raise HoldemError(
            f"{game.rules.title_of(called)} is not among the games of {game.rules.name}."
        )
    plan = coming_plan(game, you)
    plan.game, plan.board = called, board
    plan.cards = {seat: text for seat, text in cards.items() if text}
    return []


def force_slip(game: Contest, you: str, slip: Slip) -> Events:
    """Make the dealer expose a card in the next hand at `you`'s table."""
    coming_plan(game, you).slip = slip
    return []


def force_bomb_pot(game: Contest, you: str) -> Events:
    """In the first of the games that can have one, unless another such is arranged."""
    games = [one.name for one in game.rules.games_dealt if can_be_bomb_pot(one)]
    if not games or not game.rules.bomb_pot.every:
        raise HoldemError(f"{game.rules.name} has no bomb pots.")
    plan = coming_plan(game, you)
    if plan.game not in games:
        plan.game, plan.cards, plan.board = games[0], {}, ""
    plan.bomb_pot = True
    return []


def coming_plan(game: Contest, you: str) -> Arrangement:
    """What is arranged for the next hand at this player's table, to be added to."""
    table, plans = game.table_of(you), game.state.arranged
    if all(plan.table != table for plan in plans):
        plans.append(Arrangement(table))
    return next(plan for plan in plans if plan.table == table)
