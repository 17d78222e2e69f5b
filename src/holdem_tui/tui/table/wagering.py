"""A wager made as at a real table, where the word and the chips are separate acts."""

from collections.abc import Callable

from holdem_tui.errors import HoldemError
from holdem_tui.league.conduct import Act, Foul, Push, Verdict, chips_for, rule_on, rule_on_turn
from holdem_tui.learn.incidents import large_chips, spoken
from holdem_tui.poker.actions import Action
from holdem_tui.poker.view import View
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.tui.table.prompt import Prompt, PromptBar, amount_from
from holdem_tui.tui.table.runner import SessionRunner

_HEADING = "YOUR CHIPS"


async def wager_by_hand(
    bar: PromptBar, runner: SessionRunner, rules: Ruleset, view: View
) -> Verdict | None:
    """After the word that is the runner's answer, or in silence. None if nothing was done.

    The first act binds, so it is the runner's answer from then on, even if the person quits.
    """
    legal, said = view.legal, runner.answer
    assert legal is not None
    if isinstance(said, Action):
        return await _after_a_word(bar, rules, view, said)
    if (push := await _silent_push(bar, rules, view)) is None:
        return None
    runner.answer = rule_on_turn([push], legal, view.setup.chip).action
    later = await _after_a_push(bar, rules, view, push)
    return rule_on_turn([push, *later], legal, view.setup.chip)


async def _after_a_word(bar: PromptBar, rules: Ruleset, view: View, said: Action) -> Verdict:
    legal, chip = view.legal, view.setup.chip
    assert legal is not None
    buttons = {"s": "Toss them into the pot"}
    if said.kind == "call" and legal.min_raise is not None:
        buttons["r"] = 'Add "...and raise"'
    words = f"You said {spoken(rules, said)}. Now push your chips forward."
    owed = rules.amount(chips_for(said, legal))
    reply = await bar.ask(Prompt(_HEADING, words, buttons, parse=_chips(view), suggested=owed))
    if reply == "s":
        return rule_on(rules, Foul.SPLASH)
    act = Push(reply) if isinstance(reply, int) else legal.raise_near(0, chip)
    return rule_on_turn([said, act], legal, chip)


async def _silent_push(bar: PromptBar, rules: Ruleset, view: View) -> Push | None:
    assert view.legal is not None
    large, owed = large_chips(rules, view)[:1], view.legal.to_call
    buttons = {"o": f"One {rules.amount(large[0])} chip"} if large else {}
    buttons["escape"] = "Back"
    words = (
        f"You owe {rules.amount(owed) if owed else 'nothing'}. How much do you push, in silence?"
    )
    reply = await bar.ask(Prompt(_HEADING, words, buttons, parse=_chips(view)))
    if reply == "o":
        return Push(large[0], is_one_chip=True)
    return Push(reply) if isinstance(reply, int) else None


async def _after_a_push(bar: PromptBar, rules: Ruleset, view: View, push: Push) -> list[Act]:
    legal = view.legal
    assert legal is not None
    buttons = {"enter": "That is all"}
    buttons |= {">": "Push more"} if push.chips < view.stacks[view.seat] else {}
    buttons |= {"c": 'Say "call"'} if legal.to_call else {}
    buttons |= {"r": 'Say "raise"'} if legal.to_call and legal.min_raise is not None else {}
    words = f"You have pushed {rules.amount(push.chips)}."
    match await bar.ask(Prompt(_HEADING, words, buttons)):
        case "c":
            return [legal.check_or_call()]
        case "r":
            return [legal.raise_near(legal.call - legal.to_call + push.chips, view.setup.chip)]
        case ">":
            more = Prompt(_HEADING, f"{words} How much more?", {"escape": "No more"})
            more.parse = _chips(view, push.chips)
            reply = await bar.ask(more)
            return [Push(reply)] if isinstance(reply, int) else []
    return []


def _chips(view: View, pushed: int = 0) -> Callable[[str], int]:
    setup, most = view.setup, view.stacks[view.seat] - pushed

    def parse(text: str) -> int:
        chips = amount_from(text, is_cash=setup.cash)
        if not 0 < chips <= most or (chips % setup.chip and chips != most):
            raise HoldemError(
                f"Push up to {setup.money(most)}, in steps of {setup.money(setup.chip)}."
            )
        return chips

    return parse
