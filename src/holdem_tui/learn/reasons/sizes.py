"""The arithmetic behind a player's minimum and maximum bet or raise."""

from collections.abc import Callable, Iterator
from functools import partial

from holdem_tui.history.narration.voice import People, people
from holdem_tui.history.narration.words import sentence
from holdem_tui.poker.actions import RAISES
from holdem_tui.poker.view import View


def say_about(view: View, viewer: str | None) -> Callable[..., str]:
    """Words a template, in which `who` is the view's own player."""
    setup = view.setup

    def say(template: str, **values: str | int | People) -> str:
        worded = {k: setup.money(v) if isinstance(v, int) else v for k, v in values.items()}
        worded.setdefault("who", people(setup.name(view.seat)))
        return sentence(viewer, template, setup.cash, **worded)

    return say


def wager_range(view: View, viewer: str | None) -> list[str]:
    """A sentence or two for each end, unless there is only one size."""
    has_choice = view.legal is not None and view.legal.min_raise != view.legal.max_raise
    return [smallest_wager(view, viewer), *([_largest_wager(view, viewer)] if has_choice else [])]


def smallest_wager(view: View, viewer: str | None) -> str:
    """For a seat that is to act, and may bet or raise."""
    legal, limits = view.legal, view.setup.limits
    assert legal is not None and legal.min_raise is not None
    bet, least, floor = legal.call, legal.min_raise, limits.smallest[view.round - 1]
    named = "the big blind" if floor == view.setup.big_blind else "the smallest bet"
    say = partial(say_about(view, viewer), bet=bet, least=least, step=least - bet, floor=named)
    if least == view.bets[view.seat] + view.stacks[view.seat]:
        return say("{who} [has|have] just {least} to wager, and all-in is always enough.")
    if limits.betting == "fixed-limit":
        return say("The size is fixed in this round: the bet can go only to {least}.")
    if legal.unopened:
        is_big_blind = floor == view.setup.big_blind and not limits.largest
        return say("A bet here is at least {least}" + (", the big blind." if is_big_blind else "."))
    if limits.raise_rule == "double" and least == 2 * bet:
        return say("A raise at least doubles the bet. The bet is {bet}, and twice that is {least}.")
    for seat, before, after in reversed(list(_increases(view))):
        if after - before == least - bet:
            raised = "{last} raised by {step}, from {before} to {after}"
            last = raised if before else "{last} bet {step}"
            return say(
                f"A raise must go up by as much as the one before it, or the opening bet. {last}. "
                "So the smallest raise is to {bet} + {step} = {least}.",
                last=people(view.setup.name(seat)),
                before=before,
                after=after,
            )
    if least - bet == floor:
        return say("A raise adds at least {floor}, so the smallest is to {bet} + {step} = {least}.")
    return say(
        "The biggest forced bet stands as the opening bet, and a raise adds at least that "
        "again, within the limits: {bet} + {step} = {least}."
    )


def _largest_wager(view: View, viewer: str | None) -> str:
    legal = view.legal
    assert legal is not None and legal.max_raise is not None
    bet, most = legal.call, legal.max_raise
    if most == view.bets[view.seat] + view.stacks[view.seat]:
        template = "The most is {most}: every chip that {who} [has|have]."
    elif view.setup.limits.betting == "pot-limit":
        template = "After a call the pot would hold {step}, so the most is {bet} + {step} = {most}."
    elif legal.unopened:
        template = "The limit in this round is {most}."
    else:
        template = "The limit in this round is {step}, so the most is {bet} + {step} = {most}."
    return say_about(view, viewer)(template, bet=bet, most=most, step=most - bet)


def _increases(view: View) -> Iterator[tuple[int, int, int]]:
    """Who put the bet up this round, from what and to what."""
    forced = [post.amount for post in view.setup.posts if not post.dead]
    bet = max(forced, default=0) if view.round == 1 else 0
    for acted in view.actions:
        if acted.round == view.round and acted.to > bet:
            if acted.do in RAISES:
                yield acted.seat, bet, acted.to
            bet = acted.to
