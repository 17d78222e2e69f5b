"""Three habits of the first round: whether a decision was a chance to show one, and sound play."""

from typing import NamedTuple

from holdem_tui.ai.model.spot import Spot
from holdem_tui.ai.model.tendencies import NO_READS
from holdem_tui.ai.model.traits import SOUND
from holdem_tui.ai.opponent import strategy_for
from holdem_tui.coach.circumstances import position
from holdem_tui.poker.actions import RAISES, Action
from holdem_tui.poker.view import View

THREE_BET, STEAL, FOLD_TO_SHOVE = RATES = ("three-bet", "steal", "fold to shove")
_STEALS_FROM = ("cut-off", "button", "small blind")


class Chance(NamedTuple):
    rate: str
    was_taken: bool
    # How often `expert` takes it, with the same cards.
    sound: float


def chance_in(view: View, made: Action) -> Chance | None:
    if (rate := _rate_at(view)) is None:
        return None
    kinds = {"fold"} if rate == FOLD_TO_SHOVE else RAISES
    choices = strategy_for(view).choices(view, SOUND, NO_READS, 0)
    sound = sum(frequency for action, frequency in choices if action.kind in kinds)
    return Chance(rate, made.kind in kinds, round(sound, 3))


def _rate_at(view: View) -> str | None:
    if view.round > 1 or not view.setup.blinds or view.legal is None or not view.legal.to_call:
        return None
    spot = Spot(view, view.seat)
    if not spot.raises:
        return STEAL if not spot.limpers() and position(view) in _STEALS_FROM else None
    if spot.raises[-1].all_in or spot.bet >= spot.all_in:
        return FOLD_TO_SHOVE
    return THREE_BET if len(spot.raises) == 1 and view.legal.min_raise is not None else None
