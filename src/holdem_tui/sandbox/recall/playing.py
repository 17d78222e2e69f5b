"""Playing a hand by its told steps, and filling in the moves that were left out."""

from collections.abc import Sequence
from fractions import Fraction

from holdem_tui.errors import IllegalAction
from holdem_tui.poker.actions import DECISIONS, FOLD, Action
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.view import View
from holdem_tui.sandbox.recall.steps import OPPONENT, Size, Step
from holdem_tui.sandbox.recall.words import refusal

# The sizes of wagers that were forgotten.
_USUAL_BET = Size(of_the_pot=Fraction(2, 3))
_USUAL_RAISE = Size(times_the_bet=Fraction(3))


class Playing:
    """A player who is passed over checks; or else folds, unless the story needs them later."""

    def __init__(self, hand: Hand, you: int) -> None:
        self.hand, self._you = hand, you
        # The latest round that the steps have reached.
        self.round = 1
        self.assumed: list[str] = []
        # The indexes of the decisions that were not told, or not with their size.
        self.guessed: set[int] = set()
        self._decisions = 0
        self._later: Sequence[Step] = ()

    def follow(self, steps: Sequence[Step]) -> None:
        """Raises `HoldemError` at the first step that cannot be, with the hand played up to it."""
        for at, step in enumerate(steps):
            self._later = steps[at:]
            try:
                self._take(step)
            except IllegalAction as error:
                raise refusal(step.text, error.message) from None

    def bring_round_to_you(self) -> None:
        """A telling that stops at an opponent's wager means to ask what you should do about it."""
        view, self._later = self.hand.view(self._you), ()
        faces_wager = view.bets[self._you] < max(view.bets.values()) and self._decisions
        if faces_wager and self._you in view.live and view.stacks[self._you]:
            while self.hand.to_act not in (None, self._you):
                self._pass_over()

    def _take(self, step: Step) -> None:
        hand = self.hand
        if step.move is None:
            while hand.to_act and hand.view().round < step.round:
                self._pass_over()
            if (hand.to_act and hand.view().round > step.round) or step.round < self.round:
                raise IllegalAction("That round is over already.")
            if len(hand.view(self._you).live) == 1:
                raise IllegalAction("The hand was won before that.")
            self.round = step.round
        elif hand.to_act is None:
            raise IllegalAction("The betting is over already.")
        elif step.by_all:
            started = hand.view().round
            spared = {None, step.seat}
            if step.move == "fold":
                spared |= {self._you, *(each.seat for each in self._later)}
            while hand.to_act not in spared and hand.view().round == started:
                self._move(step)
        else:
            self._wait_for(step.seat)
            self._move(step)

    def _wait_for(self, seat: int | None) -> None:
        hand = self.hand
        while seat is not None and hand.to_act != seat:
            if seat == OPPONENT and hand.to_act not in (None, self._you):
                return
            view = hand.view(self._you)
            if seat != OPPONENT and (seat not in view.live or not view.stacks[seat]):
                state = "all-in" if seat in view.live else "out of the hand"
                raise IllegalAction(f"That player is {state} by then.")
            if hand.to_act is None:
                raise IllegalAction("The betting is over by then.")
            self._pass_over()

    def _pass_over(self) -> None:
        view = self.hand.view()
        assert view.legal
        is_named_later = any(step.seat == view.seat for step in self._later)
        goes_on = any(step.round > view.round for step in self._later)
        is_needed = view.seat == self._you or len(view.live) == 2
        stays = is_named_later or (goes_on and is_needed)
        action = view.legal.check_or_call() if stays else view.legal.check_or_fold()
        has_played = any(each.seat == view.seat and each.do in DECISIONS for each in view.actions)
        if action.kind == "call" or (
            action.kind == "fold" and (has_played or view.seat == self._you)
        ):
            street = view.game.streets[view.round - 1].name
            self.assumed.append(f"{street}: {view.setup.name(view.seat)} {action.kind}ed.")
        self._apply(action, is_guess=True)

    def _move(self, step: Step) -> None:
        view = self.hand.view()
        legal, size = view.legal, step.size
        assert legal
        self.round = view.round
        if step.move in ("fold", "check"):
            self._apply(FOLD if step.move == "fold" else Action("check"))
        elif step.move == "call":
            self._apply(legal.check_or_call())
        elif step.move == "all-in":
            self._apply(legal.raise_near(float("inf"), view.chip))
        elif size.amount and not size.amount.in_big_blinds:
            self._apply(Action("raise", size.amount.chips(view.big_blind, cash=view.setup.cash)))
        elif legal.min_raise is None:
            raise IllegalAction(f"{legal.no_raise}: call or fold.")
        else:
            is_guess = size == Size() and legal.min_raise != legal.max_raise
            usual = _USUAL_BET if legal.unopened else _USUAL_RAISE
            action = legal.raise_near(_total(usual if size == Size() else size, view), view.chip)
            if is_guess:
                wager = "bet" if legal.unopened else "raised to"
                name, money = view.setup.name(view.seat), view.setup.money(action.amount)
                self.assumed.append(f"{name} {wager} {money}.")
            self._apply(action, is_guess=is_guess)

    def _apply(self, action: Action, *, is_guess: bool = False) -> None:
        self.hand.apply(action)
        if is_guess:
            self.guessed.add(self._decisions)
        self._decisions += 1


def _total(size: Size, view: View) -> float:
    """A share of the pot is of the pot after calling."""
    assert view.legal
    if size.amount:
        return size.amount.chips(view.big_blind, cash=view.setup.cash)
    if size.of_the_pot:
        return float(view.legal.call + size.of_the_pot * (view.pot + view.legal.to_call))
    return float((size.times_the_bet or 1) * (view.legal.call or view.big_blind))
