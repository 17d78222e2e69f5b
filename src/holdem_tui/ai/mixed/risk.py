"""In a tournament, chips lost cost more than chips won are worth."""

from holdem_tui.ai.icm import Duel
from holdem_tui.engine.view import View

# Under this part of a stack, the difference is too small to work out.
SMALL_STAKE = 0.12


def risk_of_calling(view: View, to_call: int) -> float:
    """How many chips won make up for one lost, against the largest wager."""
    prizes, stacks, seat = view.setup.prizes, view.stacks, view.seat
    if prizes is None or seat in prizes.can_rebuy or to_call <= SMALL_STAKE * stacks[seat]:
        return 1
    rival = max((other for other in view.live if other != seat), key=view.bets.__getitem__)
    near = [stacks[at] or view.setup.stacks[at] for at in stacks if at not in (seat, rival)]
    players = len(stacks) + len(prizes.other_stacks)
    ladder = (*(prizes.money if any(prizes.money) else prizes.points), *[0] * players)[:players]
    chips = sum(view.setup.stacks.values()) + sum(prizes.other_stacks)
    duel = Duel(ladder, chips, prizes.other_stacks, near)
    won = sum(min(paid, view.setup.stacks[seat]) for paid in view.put_in.values())
    both = stacks[seat] + stacks[rival] + view.pot
    folds, wins, loses = (
        duel.worth(stack, both - stack)
        for stack in (stacks[seat], stacks[seat] + won, stacks[seat] - to_call)
    )
    if not loses < folds < wins:
        return 1
    return (folds - loses) / to_call * won / (wins - folds)
