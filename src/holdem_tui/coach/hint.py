"""A hint for the decision in hand, drawn only from what the player can see."""

from collections.abc import Iterator
from math import comb
from typing import NamedTuple

from holdem_tui.coach.advice import advise
from holdem_tui.coach.outs import is_probably_best, outs, unseen_cards
from holdem_tui.coach.qualifying import season_facts
from holdem_tui.errors import HoldemError
from holdem_tui.history.narration.words import symbols
from holdem_tui.poker.actions import Action
from holdem_tui.poker.view import View
from holdem_tui.text import amount

_WORTH_A_MENTION = 0.15
_MOST_CARDS_NAMED = 9


class Hint(NamedTuple):
    action: str
    reason: str
    # A label and a sentence for the price, the equity and the outs.
    facts: tuple[tuple[str, str], ...]


def hint(view: View) -> Hint:
    advice = advise(view)
    if advice is None:
        raise HoldemError("The coach speaks only when it is your turn.", title="No hint")
    rivals = (
        "your opponent is" if len(view.live) == 2 else f"your {len(view.live) - 1} opponents are"
    )
    equity = (
        f"About {advice.equity:.0%} of the pot is yours on average, against the hands that "
        f"{rivals} likely to hold."
    )
    facts = [("Pot odds", _price(view)), ("Equity", equity), *_outs_facts(view)]
    facts += season_facts(view, advice)
    action = move_text(advice.best, view)
    others = [option for option in advice.options[1:] if option.chance >= _WORTH_A_MENTION]
    if others:
        action += f" (or {move_text(others[0].action, view)}, {others[0].chance:.0%} of the time)"
    return Hint(action, advice.reason, tuple(facts))


def move_text(action: Action, view: View) -> str:
    """`call 40`, `raise to 120, all-in`."""
    paid = view.bets[view.seat]
    if action.kind in ("fold", "check"):
        return action.kind
    size = action.amount - paid if action.kind == "call" else action.amount
    verb = "raise to" if action.kind == "raise" else action.kind
    is_all_in = action.amount == paid + view.stacks[view.seat]
    return f"{verb} {view.setup.money(size)}{', all-in' * is_all_in}"


def _price(view: View) -> str:
    if not view.legal or not view.legal.to_call:
        return "Checking is free, so there is no reason to fold."
    owed = view.legal.to_call
    most = view.put_in[view.seat] + owed
    within_reach = view.pot - sum(max(paid - most, 0) for paid in view.put_in.values())
    price, prize = (amount(value, cash=view.setup.cash) for value in (owed, within_reach))
    return (
        f"You pay {price} for a chance at {prize}. A call breaks even if you win "
        f"{owed / (within_reach + owed):.0%} of the time."
    )


def _outs_facts(view: View) -> Iterator[tuple[str, str]]:
    found = outs(view)
    if found is None:
        return
    yield "Outs", _outs_summary(view, sum(map(len, found.values())))
    for name, cards in sorted(found.items(), key=lambda item: -len(item[1])):
        named = symbols(sorted(cards, reverse=True)[:_MOST_CARDS_NAMED])
        yield "", f"{len(cards)} for {name}: {named}{' ...' * (len(cards) > _MOST_CARDS_NAMED)}"


def _outs_summary(view: View, total: int) -> str:
    is_ahead = is_probably_best(view)
    if not total:
        if is_ahead:
            return "You probably have the best hand already."
        return "None: no one card would be likely to give you the best hand."
    if view.early_board:
        return "The card that was turned early is one."
    deck = len(unseen_cards(view))
    count = f"{total} of the {deck} cards that you have not seen"
    if is_ahead:
        return f"You probably have the best hand already, and {count} would improve it."
    odds = f"{total / deck:.0%} on the next card"
    if (to_come := len(view.game.streets) - view.round) > 1:
        odds += f", {1 - comb(deck - total, to_come) / comb(deck, to_come):.0%} by the last"
    prize = "win you half the pot or more" if view.game.is_split else "give you the best hand"
    return f"{count} would probably {prize}: {odds}."
