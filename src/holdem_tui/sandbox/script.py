"""Moves that are written down: making them, and writing them."""

from collections.abc import Iterable
from math import inf

from holdem_tui.poker.actions import CHECK, DECISIONS, FOLD, RAISES, Action, discarding
from holdem_tui.poker.cards import Card, cards_text
from holdem_tui.poker.events import Acted, Discarded
from holdem_tui.poker.view import Drawer, Player, View
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.sandbox.situation import ScriptedMove, Situation, scripted_move, written

CALL = ScriptedMove("call")


def move_text(made: Acted | Discarded, rules: Ruleset) -> str:
    """As `scripted_move` reads it."""
    if isinstance(made, Discarded):
        return f"discard {cards_text(made.cards)}" if made.cards else "stand pat"
    if made.do not in RAISES:
        return made.do
    return "all-in" if made.all_in else f"{made.do} {written(made.to, rules)}"


def exactly(move: ScriptedMove, view: View) -> Action:
    """Whether or not it is legal."""
    assert view.legal is not None
    if move.kind == "all-in":
        total = view.bets[view.seat] + view.stacks[view.seat]
        return Action("raise" if total > view.legal.call else "call", total)
    if move.kind == "discard":
        return discarding(move.cards)
    return {"fold": FOLD, "check": CHECK, "call": Action("call")}.get(
        move.kind, Action("raise", move.amount)
    )


def nearest_legal(move: ScriptedMove, view: View) -> Action:
    """For a hand that may have left its script."""
    legal = view.legal
    assert legal is not None
    if legal.is_discard:
        wanted = [card for card in view.down_cards if card in move.cards][: legal.max_discard]
        last = [card for card in reversed(view.down_cards) if card not in wanted]
        return discarding([*wanted, *last[: max(0, legal.min_discard - len(wanted))]])
    if move.kind in ("raise", "all-in"):
        return legal.raise_near(move.amount or inf, view.setup.chip)
    if move.kind == "fold":
        return FOLD
    return legal.check_or_call() if move.kind == "call" else legal.check_or_fold()


def move_due(situation: Situation, rules: Ruleset, view: View) -> ScriptedMove | None:
    """None where the script leaves the seat to think. It keeps no state, so undo is safe."""
    setup = view.setup
    if view.legal is None or setup.number > len(situation.hands):
        return None
    hand = situation.hands[setup.number - 1]
    texts = hand.moves_of(view.seat) if setup.table == 1 else ()
    # A script need not give the discards, so they are counted apart from the bets.
    moves = [scripted_move(text, rules) if text else None for text in texts]
    if view.legal.is_discard:
        made = len(view.drawn.get(view.seat, ()))
        moves = [move for move in moves if move and move.kind == "discard"]
    else:
        made = sum(one.seat == view.seat and one.do in DECISIONS for one in view.actions)
        moves = [move for move in moves if not move or move.kind != "discard"]
    if move := next(iter(moves[made:]), None):
        return move
    if hand.otherwise == "think":
        return None
    return CALL if hand.otherwise == "call" and setup.table == 1 else ScriptedMove("check")


class Scripted:
    """An opponent who follows the script, as nearly as the hand allows."""

    def __init__(self, situation: Situation, rules: Ruleset, unscripted: Player) -> None:
        self._situation, self._rules, self._unscripted = situation, rules, unscripted

    def act(self, view: View) -> Action:
        move = move_due(self._situation, self._rules, view)
        return nearest_legal(move, view) if move else self._unscripted.act(view)

    def discard(self, view: View) -> Iterable[Card]:
        move = move_due(self._situation, self._rules, view)
        if move is None and isinstance(self._unscripted, Drawer):
            return self._unscripted.discard(view)
        return nearest_legal(move or CALL, view).cards
