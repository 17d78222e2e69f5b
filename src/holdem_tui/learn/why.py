"""Why a line of the log happened, or why an action was refused."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from holdem_tui.errors import IllegalAction
from holdem_tui.history.narration.line import Line
from holdem_tui.league.tournament.events import BountyWon, ChipsBought, LevelStarted, ReEntered

# Importing these fills REASONS.
from holdem_tui.learn.reasons import bets, cards, cash, night, posts, pots, seats  # noqa: F401
from holdem_tui.learn.reasons.context import REASONS, Context
from holdem_tui.learn.reasons.sizes import say_about, wager_range
from holdem_tui.learn.topics.betting import bomb_pots, straddles
from holdem_tui.learn.topics.night import add_on, antes, re_entry, rebuys, the_game
from holdem_tui.learn.topics.prizes import knockout_bounty
from holdem_tui.learn.topics.topic import Topic
from holdem_tui.poker.actions import Legal
from holdem_tui.poker.events import (
    Acted,
    Adjusted,
    BoardDealt,
    HandStarted,
    OtherBoard,
    StreetStarted,
)
from holdem_tui.poker.rulings import Ruling
from holdem_tui.poker.view import View
from holdem_tui.rules.schema.ruleset import Ruleset


class Explanation(NamedTuple):
    """An answer to "why?", in the numbers of the hand."""

    paragraphs: tuple[str, ...]
    # Where to read on in the rule book: a ruling, or a topic that has none.
    rule: Ruling | Topic


def last_ruling(lines: Sequence[Line]) -> int:
    """The line that "why?" most likely asks about: the last ruling or result of the last hand.

    While a hand is still in its first round, a ruling in the one before is fresh enough too.
    """
    tones: tuple[str, ...] = ("ruling", "result")
    may_look_back = bool(lines) and lines[-1].round <= 1
    for index in reversed(range(len(lines))):
        line = lines[index]
        # A new level follows a colour-up or a draw, which is the likelier puzzle.
        is_routine = (
            isinstance(line.event, LevelStarted) and index and lines[index - 1].tone == "ruling"
        )
        if line.tone in tones and not is_routine:
            return index
        if line.topic == "hand":
            if not may_look_back:
                break
            tones, may_look_back = ("ruling",), False
    return len(lines) - 1


def explain(
    lines: Sequence[Line], index: int, viewer: str | None, rules: Ruleset | None = None
) -> Explanation:
    """Why `lines[index]` happened. It draws only on what `viewer` had seen by then.

    >>> from holdem_tui import deal, load_ruleset
    >>> from holdem_tui.history.narration.narrator import narrate
    >>> lines = narrate(deal(load_ruleset("home-league"), [2000, 2000], seed=1).events, None)
    >>> blind = next(n for n, line in enumerate(lines) if isinstance(line.event, Acted))
    >>> explain(lines, blind, None).rule.name
    'HEADS_UP'
    """
    ctx = Context(lines[: index + 1], viewer, rules)
    event = ctx.line.event
    return Explanation(tuple(REASONS[type(event)](ctx, event)), _rule_behind(ctx))


def _rule_behind(ctx: Context) -> Ruling | Topic:
    event = ctx.line.event
    if rule := ctx.line.rule:
        return rule
    match event:
        # A hand from another table may have what these rules, and so this book, do not.
        case Acted(do="straddle") if ctx.rules and straddles.applies(ctx.rules):
            return straddles
        case Acted(do="ante") | HandStarted() if (
            ctx.setup.bomb_pot and ctx.rules and bomb_pots.applies(ctx.rules)
        ):
            return bomb_pots
        case Acted(do="ante") if ctx.setup.prizes and not ctx.setup.blinds:
            return the_game
        case Acted(do="ante"):
            return antes
        case Acted(do="bet") if ctx.setup.limits.betting == "no-limit":
            return Ruling.BET_SIZE
        case Acted(do="bet" | "raise"):
            return ctx.setup.limits.rule
        case Acted():
            return Ruling.ORDER_OF_PLAY
        case HandStarted():
            return Ruling.BUTTON_AND_BLINDS
        case Adjusted():
            return Ruling.BEST_HAND_WINS
        case StreetStarted() | BoardDealt() | OtherBoard():
            return Ruling.STUD_DEAL if ctx.game.is_stud else Ruling.SHUFFLE_AND_DEAL
        case ChipsBought():
            return rebuys if event.kind == "rebuy" else add_on
        case ReEntered():
            return re_entry
        case BountyWon():
            return knockout_bounty
    return Ruling.NONE


def explain_refusal(error: IllegalAction, view: View) -> Explanation:
    """The error's message, then the arithmetic behind it. `view` is the refused player's."""
    legal = view.legal
    if legal is None:
        because = "Players act one at a time, and it is not your turn."
        return Explanation((error.message, because), Ruling.ORDER_OF_PLAY)
    rule = Ruling(error.rule)
    was_a_check = rule is Ruling.ORDER_OF_PLAY
    paragraphs = _staying(view, legal) if was_a_check else _raising(view, legal, rule)
    rule = rule or legal.no_raise_rule or view.setup.limits.rule
    return Explanation((error.message, *paragraphs), rule)


def _staying(view: View, legal: Legal) -> Iterator[str]:
    if legal.to_call:
        yield say_about(view, None)(
            "You can check only when you owe nothing. You have {paid} in this round, and a call "
            "takes that to {call}, so staying in costs {owed}.",
            paid=view.bets[view.seat],
            call=legal.call,
            owed=legal.to_call,
        )


def _raising(view: View, legal: Legal, rule: Ruling) -> Iterator[str]:
    setup, you = view.setup, view.setup.name(view.seat)
    say = partial(say_about(view, you), call=legal.call, owed=legal.to_call)
    if legal.min_raise is not None:
        if rule == Ruling.WHOLE_CHIPS:
            yield say("Chips cannot be cut, so a bet goes in steps of {chip}.", chip=setup.chip)
        yield from wager_range(view, you)
    elif legal.no_raise_rule == Ruling.UNMATCHED_BET:
        yield say("Nobody else has chips left to answer a raise.")
    elif legal.no_raise_rule == Ruling.BET_SIZE:
        yield say("The {owed} that you have left is no more than a call, so it cannot be a raise.")
    elif legal.no_raise_rule in (Ruling.SHORT_ALL_IN, Ruling.DOUBLE_RAISE):
        yield say(
            "You have already acted. Since then an all-in has taken the bet to {call}, which is "
            "less than a full raise, and only a full raise lets you raise again."
        )
    else:
        yield say(
            "This round has had its bet and {cap} raises, so the bet stays at {call}.",
            cap=str(setup.limits.cap),
        )
