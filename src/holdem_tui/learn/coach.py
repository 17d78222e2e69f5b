"""A hint for the decision in hand, drawn only from what the player can see."""

from collections.abc import Iterator
from typing import NamedTuple

from holdem_tui.ai.advice import advise
from holdem_tui.ai.counsel import Advice
from holdem_tui.cards.card import DECK, Card, rank_of
from holdem_tui.cards.high import Category, category_of
from holdem_tui.cards.rankings import HIGH, RAZZ_LOW, Ranking
from holdem_tui.engine.actions import Action
from holdem_tui.engine.view import View
from holdem_tui.errors import HoldemError
from holdem_tui.history.narration.voice import counted
from holdem_tui.learn.topics.basics import RANKINGS
from holdem_tui.learn.words import symbols, with_article
from holdem_tui.text import amount

_WORTH_A_MENTION = 0.15
_MOST_CARDS_NAMED = 9
# In razz no hand qualifies, so a draw is counted to a low that usually wins: a nine or better.
_GOOD_RAZZ = RAZZ_LOW.value([4 * rank for rank in range(3, 8)], ())


class Hint(NamedTuple):
    action: str
    reason: str
    # A label and a sentence for the price, the equity and the outs.
    facts: tuple[tuple[str, str], ...]


def hint(view: View) -> Hint:
    advice = advise(view)
    if advice is None:
        raise HoldemError("The coach speaks only when it is your turn.", title="No hint")
    rivals = counted(len(view.live) - 1, "opponent")
    equity = (
        f"About {advice.equity:.0%} of the pot is yours on average, against the hands that "
        f"{rivals} would be likely to hold."
    )
    facts = [("Pot odds", _price(view, advice)), ("Equity", equity), *_outs_facts(view)]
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
    return f"{verb} {amount(size, cash=view.setup.cash)}{', all-in' * is_all_in}"


def _price(view: View, advice: Advice) -> str:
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


def unseen_cards(view: View) -> list[Card]:
    others = (card for held in (*view.up_cards.values(), *view.shown.values()) for card in held)
    seen = {*view.cards, *view.board, *view.early_board, *view.exposed, *others}
    return [card for card in DECK if card not in seen]


def outs(view: View) -> dict[str, list[Card]] | None:
    """The unseen cards that would improve the hand if they came next, by what they make.

    None when the next card is too early or too late to count for.
    """
    game = view.game
    if len(view.cards) + len(view.board) < 4 or not 1 < view.round < len(game.streets):
        return None
    found: dict[str, list[Card]] = {}
    for card in view.early_board or unseen_cards(view):
        cards, board = view.cards, (*view.board, card)
        if game.is_stud:
            cards, board = (*view.cards, card), view.board
        made = (_improvement(half, view, cards, board) for half in game.halves)
        if name := next(filter(None, made), ""):
            found.setdefault(name, []).append(card)
    return found


def _improvement(
    half: Ranking, view: View, cards: tuple[Card, ...], board: tuple[Card, ...]
) -> str:
    before, after = half.value(view.cards, view.board), half.value(cards, board)
    if half is RAZZ_LOW:
        is_made = len(view.cards) >= 5 and before >= _GOOD_RAZZ
        return (
            "a low of nine or better"
            if len(cards) >= 5 and after >= _GOOD_RAZZ and not is_made
            else ""
        )
    if half.name != "high":
        return f"a {half.name}" if after and not before else ""
    kind = category_of(after)
    if kind <= max(category_of(before), category_of(HIGH.value(board, ()))):
        return ""
    # A card that only pairs the board gives everyone the same pair.
    is_own = rank_of(board[-1] if not view.game.is_stud else cards[-1]) in map(rank_of, view.cards)
    if kind <= Category.TWO_PAIR and not is_own:
        return ""
    return RANKINGS[-kind][0].lower()


def _outs_facts(view: View) -> Iterator[tuple[str, str]]:
    found = outs(view)
    if found is None:
        return
    total = sum(map(len, found.values()))
    if not total:
        yield "Outs", "No next card gives you a better kind of hand."
        return
    deck = len(view.early_board or unseen_cards(view))
    yield (
        "Outs",
        f"{total} of the {deck} cards that could come next would improve you ({total / deck:.0%}), "
        "though not all would win.",
    )
    for name, cards in sorted(found.items(), key=lambda item: -len(item[1])):
        named = symbols(sorted(cards, reverse=True)[:_MOST_CARDS_NAMED])
        more = " ..." * (len(cards) > _MOST_CARDS_NAMED)
        yield (
            "",
            f"{len(cards)} for {with_article(name)}: {named}{more}",
        )
