"""The director's rulings on what a player says and does at the table."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from holdem_tui.league.tournament.events import Penalty
from holdem_tui.poker.actions import FOLD, Action, Legal
from holdem_tui.rules.schema.ruleset import Ruleset

# The chips of a cash game, in cents. Its ruleset gives only the smallest.
_CASH_CHIPS = (25, 100, 500, 2500, 10000)


class Foul(StrEnum):
    """What may need a ruling. Whether it is forbidden depends on the house."""

    STRING_BET = "string-bet"
    # Chips pushed in silence that make neither a call nor a legal raise.
    WRONG_AMOUNT = "wrong-amount"
    ONE_CHIP = "one-chip"
    # Saying one thing and doing another.
    CONTRADICTION = "contradiction"
    TAP = "tap"
    OUT_OF_TURN = "out-of-turn"
    SPLASH = "splash"
    TALK = "talk"
    ADVICE = "advice"
    SHOWING = "showing"
    # Wanting cards back that were thrown in.
    RETRIEVING = "retrieving"
    THROWING = "throwing"
    CURSING = "cursing"
    # An offer to share the prizes or the points.
    DEAL = "deal"
    SIDE_BET = "side-bet"


class Push(NamedTuple):
    """Chips moved forward in one motion."""

    chips: int
    is_one_chip: bool = False


# An `Action` here is one that is spoken.
Act = Action | Push


class Verdict(NamedTuple):
    """`action` is the move that the player is held to, if any."""

    foul: Foul | None
    action: Action | None = None
    penalty: Penalty | None = None


def denominations(rules: Ruleset, smallest: int) -> list[int]:
    """The chips on the table, while `smallest` is the least of them."""
    chips = _CASH_CHIPS if rules.is_cash else rules.chips
    return sorted({smallest, *(chip for chip in chips if chip % smallest == 0)})


def rule_on_turn(acts: Sequence[Act], legal: Legal, chip: int) -> Verdict:
    """What a player's words and chips come to. The first word or push counts, in every house.

    >>> facing_200 = Legal(call=200, min_raise=400, max_raise=2000, to_call=200)
    >>> verdict = rule_on_turn([Push(200), Push(400)], facing_200, chip=25)
    >>> verdict.foul.name, verdict.action
    ('STRING_BET', Action(kind='call', amount=200))
    """
    first, *later = acts
    verdict = _pushed(first, legal, chip) if isinstance(first, Push) else Verdict(None, first)
    assert verdict.action is not None
    words = [act for act in later if isinstance(act, Action)]
    pushes = [act.chips for act in later if isinstance(act, Push)]
    if isinstance(first, Push) and pushes:
        return verdict._replace(foul=Foul.STRING_BET)
    if other := next((word for word in words if word != verdict.action), None):
        goes_higher = other.amount > verdict.action.amount
        return verdict._replace(foul=Foul.STRING_BET if goes_higher else Foul.CONTRADICTION)
    # Once the amount has been said, the chips may come in any number of trips.
    if pushes and sum(pushes) != chips_for(verdict.action, legal):
        return verdict._replace(foul=Foul.CONTRADICTION)
    return verdict


def chips_for(action: Action, legal: Legal) -> int:
    """What a player must push, beyond what they have out already."""
    return 0 if action.kind == "fold" else action.amount - legal.call + legal.to_call


def _pushed(push: Push, legal: Legal, chip: int) -> Verdict:
    call, total = legal.check_or_call(), legal.call - legal.to_call + push.chips
    if total == legal.call:
        return Verdict(None, call)
    if push.is_one_chip and 0 < legal.to_call < push.chips:
        return Verdict(Foul.ONE_CHIP, call)
    if legal.min_raise is None:
        return Verdict(Foul.WRONG_AMOUNT, call)
    # With no bet to call, any chips at all are a bet.
    is_raise = legal.unopened or 2 * (total - legal.call) >= legal.min_raise - legal.call
    action = legal.raise_near(total, chip) if is_raise else call
    return Verdict(None if action.amount == total else Foul.WRONG_AMOUNT, action)


def rule_out_of_turn(early: Action, *, price_has_changed: bool) -> Verdict:
    """Asked once the player's turn has come. With no action, they choose afresh."""
    return Verdict(Foul.OUT_OF_TURN, early if early == FOLD or not price_has_changed else None)


def rule_on(rules: Ruleset, foul: Foul, *, was_warned: bool = False) -> Verdict:
    """For a foul that is not about the size or the timing of a wager.

    `was_warned` is whether this player has had a warning for the same foul.
    """
    conduct = rules.conduct
    match foul:
        case Foul.SHOWING if conduct.shown_hand == "mucked":
            return Verdict(foul, FOLD)
        case Foul.RETRIEVING:
            return Verdict(foul, FOLD)
        case Foul.TALK if conduct.forbidden_talk == "advice":
            return Verdict(foul)
        case Foul.THROWING if conduct.throwing == "time-out" and not rules.is_cash:
            return Verdict(foul, penalty="time-out")
        case Foul.CURSING if was_warned and conduct.second_curse == "removal":
            return Verdict(foul, penalty="eviction")
        case Foul.SIDE_BET if conduct.side_bets == "banned":
            return Verdict(foul, penalty="eviction")
        case Foul.SPLASH | Foul.TALK | Foul.ADVICE | Foul.SHOWING | Foul.THROWING | Foul.CURSING:
            return Verdict(foul, penalty="warning")
    return Verdict(foul)
