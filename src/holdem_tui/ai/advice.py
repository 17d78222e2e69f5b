"""What `expert` would do in a seat, and why: the coach's source."""

from typing import NamedTuple

from holdem_tui.ai.policy import holding_index, is_no_limit_holdem, strategy
from holdem_tui.ai.profile import Profile
from holdem_tui.cards.equity import equity
from holdem_tui.engine.actions import Action
from holdem_tui.engine.view import View


class Option(NamedTuple):
    action: Action
    # How often `expert` takes it with these cards.
    chance: float
    # An estimate of what it gains over folding, in the hand's chips or cents.
    value: float


class Advice(NamedTuple):
    # The likeliest first.
    options: tuple[Option, ...]
    # The share of the pot that these cards can expect against the likely holdings of the others.
    equity: float
    # The share that a call needs to break even; 0 when checking is free.
    needed: float
    reason: str

    @property
    def best(self) -> Action:
        return self.options[0].action


def advise(view: View) -> Advice | None:
    """None unless it is this seat's turn in no-limit hold'em."""
    legal = view.legal
    if legal is None or not is_no_limit_holdem(view):
        return None
    plan = strategy(view, Profile(skill="expert"))
    holes = [view.cards] + [()] * (len(view.live) - 1)
    share = equity(view.game.halves, holes, view.board, trials=2000).hands[0].share
    options: dict[Action, Option] = {}
    for action, chance in zip(
        plan.actions, plan.chances[:, holding_index(view.cards)], strict=True
    ):
        paid = max(0, action.amount - view.bets[view.seat])
        value = 0 if action.kind == "fold" else share * (view.pot + 2 * paid - legal.to_call) - paid
        before = options[action].chance if action in options else 0
        options[action] = Option(action, before + float(chance), value)
    needed = legal.to_call / (view.pot + legal.to_call)
    ranked = tuple(sorted(options.values(), key=lambda option: -option.chance))
    return Advice(ranked, share, needed, f"You win about {share:.0%} of the time.")
