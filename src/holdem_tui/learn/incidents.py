"""Fouls staged in a real hand, each with the director's ruling under the rules in force."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from holdem_tui import chance
from holdem_tui.league.conduct import (
    Act,
    Foul,
    Push,
    Verdict,
    chips_for,
    denominations,
    rule_on,
    rule_on_turn,
    rule_out_of_turn,
)
from holdem_tui.learn.topics.fouls import claim_on, cost_of, fouls_in
from holdem_tui.poker.actions import FOLD, Action, Legal
from holdem_tui.poker.events import Acted
from holdem_tui.poker.view import View
from holdem_tui.rules.schema.ruleset import Ruleset

# What a player tells the director.
NAMES = {
    Foul.STRING_BET: "A string bet",
    Foul.WRONG_AMOUNT: "The wrong amount, in silence",
    Foul.ONE_CHIP: "One large chip, in silence",
    Foul.CONTRADICTION: "Saying one thing, doing another",
    Foul.TAP: "A tap on the table",
    Foul.OUT_OF_TURN: "Acting out of turn",
    Foul.SPLASH: "Splashing the pot",
    Foul.TALK: "Talk about a live hand",
    Foul.ADVICE: "Asking for advice",
    Foul.SHOWING: "Showing a live hand",
    Foul.RETRIEVING: "Taking back a folded hand",
    Foul.THROWING: "Throwing cards or chips",
    Foul.CURSING: "Cursing",
    Foul.DEAL: "Offering a deal",
    Foul.SIDE_BET: "A side bet",
}
_STORIES = {
    Foul.TALK: '{name} says, "Somebody has made that hand, for sure."',
    Foul.ADVICE: '{name} asks a neighbour, "What would you do here?"',
    Foul.SHOWING: "{name} holds their cards up for a neighbour to see.",
    Foul.RETRIEVING: "{name} throws their cards in, and then reaches for them again.",
    Foul.THROWING: "{name} flings a chip across the room.",
    Foul.CURSING: "{name} swears loudly.",
    Foul.DEAL: '{name} says, "Whoever wins, shall we share the prizes?"',
    Foul.SIDE_BET: '{name} says, "Five dollars says that I last longer than you."',
    Foul.SPLASH: "{name} tosses their chips into the middle of the pot.",
}
_DEAD, _AFRESH, _NO_PENALTY = "The hand is dead", "The player chooses afresh", "There is no penalty"
_WARNING, _NO_DEAL = "A warning", "No deal may be made"


class Incident(NamedTuple):
    """`others` are rulings that are tempting, and wrong."""

    story: str
    verdict: Verdict
    ruling: str
    others: tuple[str, ...]


def ruling_text(rules: Ruleset, verdict: Verdict) -> str:
    """`It is a raise to 600`, `A warning`."""
    if verdict.action:
        return _held_to(rules, verdict.action)
    if verdict.penalty:
        return cost_of(rules, verdict).capitalize()
    wordings = {Foul.OUT_OF_TURN: _AFRESH, Foul.DEAL: _NO_DEAL}
    return wordings.get(verdict.foul, _NO_PENALTY) if verdict.foul else _NO_PENALTY


def announcement(rules: Ruleset, verdict: Verdict) -> str:
    """The foul, what follows from it, and the rule."""
    assert verdict.foul
    rule = claim_on(rules, verdict.foul).text
    return f"{NAMES[verdict.foul]}. {ruling_text(rules, verdict)}. The rule: {rule}"


def spoken(rules: Ruleset, action: Action) -> str:
    """`"raise to 600"`, with its quotes."""
    size = {"bet": " {}", "raise": " to {}"}.get(action.kind, "")
    return f'"{action.kind}{size.format(rules.amount(action.amount))}"'


def _held_to(rules: Ruleset, action: Action) -> str:
    if action.kind == "fold":
        return _DEAD
    size = {"bet": " of {}", "raise": " to {}"}.get(action.kind, "")
    return f"It is a {action.kind}{size.format(rules.amount(action.amount))}"


def incidents(
    rules: Ruleset, foul: Foul, view: View, seed: int, *, was_warned: bool = False
) -> Iterator[Incident]:
    """The ways in which the seat to act could commit this foul. There may be none."""
    legal, name = view.legal, view.setup.name(view.seat)
    assert legal is not None
    if foul in _STORIES:
        if foul is not Foul.SPLASH or legal.to_call:
            story = _STORIES[foul].format(name=name)
            story += " They have been warned for it once already." * was_warned
            yield _misconduct(rules, story, rule_on(rules, foul, was_warned=was_warned))
        return
    call, raised = legal.check_or_call(), legal.raise_near(0, view.setup.chip)
    choices = [_held_to(rules, action) for action in (call, raised)]
    for story, verdict in _misplays(rules, foul, view, legal, seed):
        if verdict.foul is foul:
            others = (*choices, _AFRESH, _DEAD, _WARNING)
            yield Incident(f"{name} {story}", verdict, ruling_text(rules, verdict), others)


def _misconduct(rules: Ruleset, story: str, verdict: Verdict) -> Incident:
    harsher = Verdict(verdict.foul, penalty="eviction")
    others = (_WARNING, _NO_PENALTY, _DEAD, ruling_text(rules, harsher))
    if verdict.foul is Foul.DEAL:
        others = (
            "It stands if everyone agrees",
            "It stands if the director agrees",
            _DEAD,
            _WARNING,
        )
    return Incident(story, verdict, ruling_text(rules, verdict), others)


def _misplays(
    rules: Ruleset, foul: Foul, view: View, legal: Legal, seed: int
) -> Iterator[tuple[str, Verdict]]:
    """What the player does, and the ruling."""
    chip, money, call = view.setup.chip, rules.amount, legal.check_or_call()

    def ruled(*acts: Act) -> Verdict:
        return rule_on_turn(acts, legal, chip)

    if foul is Foul.TAP and not legal.to_call:
        yield "taps the table twice, and says nothing.", Verdict(foul, call)
    if foul is Foul.OUT_OF_TURN:
        for early in (FOLD, call):
            said = f"says {spoken(rules, early)} before their turn."
            yield (
                f"{said} The price does not change.",
                rule_out_of_turn(early, price_has_changed=False),
            )
            yield f"{said} Then the bet goes up.", rule_out_of_turn(early, price_has_changed=True)
    if not legal.to_call or legal.min_raise is None:
        return
    raised, owed = legal.raise_near(0, chip), legal.to_call
    more, facing = chips_for(raised, legal) - owed, f"owes {money(owed)}"
    yield (
        f"{facing}, pushes that in silence, and then pushes {money(more)} more.",
        ruled(Push(owed), Push(more)),
    )
    yield f'{facing}, and says "call... and raise".', ruled(call, raised)
    yield f'{facing}, says "call", and pushes {money(owed + more)}.', ruled(call, Push(owed + more))
    yield f"says {spoken(rules, raised)}, and pushes only {money(owed)}.", ruled(raised, Push(owed))
    if shorts := range(owed + chip, owed + more, chip):
        pushed = chance.pick(shorts, seed, "short")
        least = f"The smallest raise takes {money(owed + more)}."
        yield f"{facing}, and pushes {money(pushed)} in silence. {least}", ruled(Push(pushed))
    for large in large_chips(rules, view)[:1]:
        story = f"{facing}, and puts out one {money(large)} chip in silence."
        yield story, ruled(Push(large, is_one_chip=True))


def large_chips(rules: Ruleset, view: View) -> Sequence[int]:
    """The chips in the acting seat's stack that are worth more than a call."""
    owed, stack = view.legal.to_call if view.legal else 0, view.stacks[view.seat]
    return [chip for chip in denominations(rules, view.setup.chip) if owed < chip <= stack]


def slip_behind(
    rules: Ruleset, view: View, acted: Acted, seed: int, *, warnings: Collection[Foul] = ()
) -> Incident | None:
    """A foul whose ruling comes to the move that was really made, so that play is as it was."""
    for foul in chance.shuffled(fouls_in(rules), seed, "foul"):
        was_warned = foul is Foul.CURSING and foul in warnings
        for incident in incidents(rules, foul, view, seed, was_warned=was_warned):
            if held_to := incident.verdict.action:
                is_same = held_to.kind == acted.do and (
                    acted.do == "fold" or held_to.amount == acted.to
                )
            else:
                is_same = foul is not Foul.OUT_OF_TURN and (
                    foul is not Foul.SPLASH or acted.added > 0
                )
            if is_same:
                return incident
    return None
