"""How long play may go on with no person deciding anything, and why it would not end."""

from holdem_tui.errors import HoldemError
from holdem_tui.league.tournament.clock import is_capped
from holdem_tui.league.tournament.director import Director
from holdem_tui.poker.hand import Hand
from holdem_tui.rules.structure import blinds_at

# A real night takes a few hundred rounds of hands, and a real hand a few dozen actions.
MOST_ROUNDS = 5_000
MOST_ACTIONS = 5_000

# With more big blinds than this in the average stack, the blinds force nobody to play.
_DEEP_STACK = 50


class Stalled(HoldemError):
    """Play was stopped at a limit."""


def endless_night(director: Director) -> Stalled:
    return Stalled(
        f"The night was stopped at the limit of {MOST_ROUNDS:,} rounds of hands, with "
        f"{director.night.players_left:,} players left. {_why(director)}",
        title="The night does not end",
    )


def endless_hand(hand: Hand) -> Stalled:
    return Stalled(
        f"Hand {hand.setup.number:,} was stopped at the limit of {MOST_ACTIONS:,} actions. "
        "The players keep raising each other, and their stacks are too deep to run out. "
        "Try fewer chips, larger bets or other players.",
        title="The hand does not end",
    )


def _why(director: Director) -> str:
    rules, night = director.rules, director.night
    playing = night.playing
    if any(entry.rebuys and director.can_rebuy(entry) for entry in playing):
        return "Those who lose their chips still buy in again. Try lower numbers under [rebuys]."
    if any(entry.re_entries and director.can_re_enter(entry) for entry in playing):
        return "Those who are knocked out still enter again. Try lower numbers under [re_entry]."
    absent = sum(entry.presence != "here" for entry in playing)
    if 2 * absent > len(playing):
        return (
            f"With {absent:,} of them away or gone home, the blinds only pass round. "
            "Try lower numbers under [absence]."
        )
    average = sum(entry.stack for entry in playing) // len(playing)
    depth = average // blinds_at(rules, night.level).big
    if depth <= _DEEP_STACK:
        return "They pass the blinds round and do not play for their stacks. Try other players."
    deep = f"The average stack is {depth:,} big blinds at level {night.level}"
    if is_capped(rules, night):
        return f"{deep}, where the blinds stop rising. Try fewer chips or higher blinds."
    return f"{deep}. Try fewer chips, higher blinds or shorter levels."
