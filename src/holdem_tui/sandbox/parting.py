"""One hand under two rulesets, with the same cards and the same moves: where the two part."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple

from holdem_tui.history.narration.narrator import Narrator
from holdem_tui.history.record import HandRecord
from holdem_tui.league.choices import GameCall, Offer
from holdem_tui.play.events import Answer, Question, Turn
from holdem_tui.poker.actions import RAISES
from holdem_tui.poker.cards import card_symbol
from holdem_tui.poker.events import Acted, Discarded, HandEnded, HandStarted
from holdem_tui.sandbox.playthrough import Step
from holdem_tui.sandbox.script import CALL, nearest_legal
from holdem_tui.sandbox.situation import ScriptedMove


class Row(NamedTuple):
    """A line of each log. One is empty where the other has no counterpart."""

    before: str
    after: str

    @property
    def differs(self) -> bool:
        return self.before != self.after


class SameMoves:
    """Decides as the players of these hands did, or as nearly as other rules allow."""

    def __init__(self, hands: Sequence[HandRecord], declined: Collection[str]) -> None:
        self._games, self._declined = [hand.setup.game for hand in hands], declined
        self._is_finished = all(isinstance(hand.events[-1], HandEnded) for hand in hands)
        self._straddlers = {
            hand.setup.name(post.seat)
            for hand in hands
            for post in hand.setup.posts
            if post.kind == "straddle"
        }
        # By name, round, and whether it is a discard: an extra turn must not use up a later move.
        self._made: dict[tuple[str, int, bool], list[ScriptedMove]] = defaultdict(list)
        for hand in hands:
            for turn in hand.turns:
                key = hand.setup.name(turn.seat), turn.round, isinstance(turn, Discarded)
                self._made[key].append(_move(turn))

    def __call__(self, question: Question) -> Answer | None:
        if isinstance(question, Turn):
            view = question.view
            made = self._made[
                question.player, view.round, bool(view.legal and view.legal.is_discard)
            ]
            if made or self._is_finished:
                return nearest_legal(made.pop(0) if made else CALL, view)
            return None
        if isinstance(question, GameCall):
            return next(
                (game for game in self._games if game in question.options), question.default
            )
        if isinstance(question, Offer) and question.kind == "straddle":
            return "yes" if question.player in self._straddlers else "no"
        is_declined = isinstance(question, Offer) and question.player in self._declined
        return "no" if is_declined else question.default


def _move(turn: Acted | Discarded) -> ScriptedMove:
    if isinstance(turn, Discarded):
        return ScriptedMove("discard", cards=turn.cards)
    if turn.do in RAISES:
        return ScriptedMove("all-in") if turn.all_in else ScriptedMove("raise", turn.to)
    # Whoever checked is still in at the end, whatever that now costs.
    return ScriptedMove("fold") if turn.do == "fold" else CALL


def rows_of(before: Iterable[Step], after: Iterable[Step], viewer: str | None) -> list[Row]:
    """The two logs, lined up. Stacks and players' choices are told only where they differ."""
    left, right = list(_told(before, viewer)), list(_told(after, viewer))
    rows: list[Row] = []
    for _, a, a_end, b, b_end in SequenceMatcher(None, left, right, autojunk=False).get_opcodes():
        for one, other in zip_longest(left[a:a_end], right[b:b_end], fillvalue=("", False)):
            if one != other or not one[1]:
                rows.append(Row(one[0], other[0]))
    return rows


def _told(steps: Iterable[Step], viewer: str | None) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it is one that the table's own log does not have."""
    narrator = Narrator(viewer)
    for step in steps:
        if isinstance(step, Turn):
            yield _choices(step, viewer), True
        else:
            yield from ((line.text(card_symbol), False) for line in narrator.lines(step))
        if isinstance(step, HandStarted):
            setup = step.setup
            stacks = (f"{setup.name(s)} {setup.money(chips)}" for s, chips in setup.stacks.items())
            yield f"Stacks: {'; '.join(stacks)}.", True


def _choices(turn: Turn, viewer: str | None) -> str:
    view, who = turn.view, "You" if turn.player == viewer else turn.player
    legal, money = view.legal, view.setup.money
    assert legal is not None
    if legal.is_discard:
        return f"{who} may discard {'up to ' * (not legal.min_discard)}{legal.max_discard}."
    stay = f"call {money(legal.to_call)}" if legal.to_call else "check"
    if legal.min_raise is None or legal.max_raise is None:
        return f"{who} may {stay}, and not raise."
    sizes = money(legal.min_raise)
    if legal.max_raise > legal.min_raise:
        is_all_in = legal.max_raise == view.bets[view.seat] + view.stacks[view.seat]
        sizes += " or more" if is_all_in else f"-{money(legal.max_raise)}"
    return f"{who} may {stay}, or {'bet' if legal.unopened else 'raise to'} {sizes}."
