"""Why a line of the log happened, or why an action was refused."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from holdem_tui.engine.actions import Legal
from holdem_tui.engine.events import Acted, BoardDealt, HandStarted, StreetStarted
from holdem_tui.engine.view import View
from holdem_tui.errors import IllegalAction
from holdem_tui.history.narration.line import Line
from holdem_tui.learn.reasons import bets, cards, cash, night, pots, seats
from holdem_tui.learn.reasons.scene import Scene, sentence
from holdem_tui.learn.reasons.sizes import wager_range
from holdem_tui.learn.topics.night import add_on, antes, rebuys
from holdem_tui.learn.topics.prizes import knockout_bounty
from holdem_tui.rules.schema import Ruleset
from holdem_tui.tournament.events import BountyWon, ChipsBought, LevelStarted

REASONS = {
    kind: reason
    for module in (bets, cards, pots, cash, seats, night)
    for kind, reason in module.REASONS.items()
}


class Explanation(NamedTuple):
    paragraphs: tuple[str, ...]
    # Where to read on: a rule's id, or the title of an entry that has none.
    rule: str


def last_ruling(lines: Sequence[Line]) -> int:
    """The line that "why?" most likely asks about: the last ruling or result of the last hand."""
    tones: tuple[str, ...] = ("ruling", "result")
    for index in reversed(range(len(lines))):
        line = lines[index]
        # A new level follows a colour-up or a draw, which is the likelier puzzle.
        is_routine = (
            isinstance(line.event, LevelStarted) and index and lines[index - 1].tone == "ruling"
        )
        if line.tone in tones and not is_routine:
            return index
        if line.topic == "hand":
            tones = ("ruling",)
    return len(lines) - 1


def explain(
    lines: Sequence[Line], index: int, viewer: str | None, rules: Ruleset | None = None
) -> Explanation:
    """It draws only on what `viewer` had seen by then."""
    scene = Scene(lines[: index + 1], viewer, rules)
    event = scene.line.event
    return Explanation(tuple(REASONS[type(event)](scene, event)), _rule_behind(scene))


def _rule_behind(scene: Scene) -> str:
    event = scene.line.event
    if rule := scene.line.rule:
        return rule
    match event:
        case Acted(do="ante"):
            return antes.title
        case Acted(do="bet") if scene.setup.limits.betting == "no-limit":
            return "G5"
        case Acted(do="bet" | "raise"):
            return scene.setup.limits.rule
        case Acted():
            return "G2"
        case HandStarted():
            return "G4"
        case StreetStarted() | BoardDealt():
            return "K14" if scene.game.is_stud else "G1"
        case ChipsBought():
            return (rebuys if event.kind == "rebuy" else add_on).title
        case BountyWon():
            return knockout_bounty.title
    return ""


def explain_refusal(error: IllegalAction, view: View) -> Explanation:
    """The refusal, then what the player may do instead and why. `view` is theirs."""
    legal = view.legal
    if legal is None:
        return Explanation(
            (error.message, "Players act one at a time, and it is not your turn."), "G2"
        )
    staying, raising = [*_staying(view, legal)], [*_raising(view, legal, error.rule)]
    paragraphs = staying + raising if error.rule == "G2" else raising + staying
    rule = error.rule or legal.no_raise_rule or view.setup.limits.rule
    return Explanation((error.message, *paragraphs), rule)


def _staying(view: View, legal: Legal) -> Iterator[str]:
    if legal.to_call:
        yield sentence(
            None,
            "You can check only when you owe nothing. You have {paid} in this round, and a call "
            "takes that to {call}, so staying in costs {owed}.",
            view.setup.cash,
            paid=view.bets[view.seat],
            call=legal.call,
            owed=legal.to_call,
        )


def _raising(view: View, legal: Legal, rule: str) -> Iterator[str]:
    you = view.setup.name(view.seat)
    say = partial(sentence, you, cash=view.setup.cash, call=legal.call, owed=legal.to_call)
    if legal.min_raise is not None:
        if rule == "G11":
            yield say(
                "Chips cannot be cut, so a bet goes in steps of {chip}.", chip=view.setup.chip
            )
        yield from wager_range(view, you)
    elif legal.no_raise_rule == "G7":
        yield say("Nobody else has chips left to answer a raise.")
    elif legal.no_raise_rule == "G5":
        yield say("The {owed} that you have left is no more than a call, so it cannot be a raise.")
    elif legal.no_raise_rule in ("G6", "B4"):
        yield say(
            "You have already acted. Since then an all-in has taken the bet to {call}, which is "
            "less than a full raise, and only a full raise lets you raise again."
        )
    else:
        yield say(
            "This round has had its bet and {cap} raises, so the bet stays at {call}.",
            cap=str(view.setup.limits.cap),
        )
