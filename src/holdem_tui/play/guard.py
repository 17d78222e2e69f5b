"""Letting a bot take its turn, without letting it stop the game."""

from holdem_tui.engine.hand import Hand
from holdem_tui.engine.view import Player
from holdem_tui.errors import IllegalAction

_LONGEST_PROBLEM = 200


def take_turn(player: Player, hand: Hand) -> str | None:
    """Play the bot's move. If it has no legal one, check or fold it and return the problem."""
    try:
        action = player.act(hand.view())
    except (Exception, SystemExit) as error:
        problem = described(error)
    else:
        try:
            hand.apply(action)
        except IllegalAction as refusal:
            problem = f"made an illegal move: {refusal.message}"[:_LONGEST_PROBLEM]
        else:
            return None
    hand.apply(hand.legal.check_or_fold())
    return problem


def described(error: BaseException) -> str:
    return " ".join(f"raised {type(error).__name__}: {error}".split())[:_LONGEST_PROBLEM]
