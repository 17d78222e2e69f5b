"""What a decision is worth in the chance of qualifying, and in prize money: ICM over each."""

from collections.abc import Callable, Iterator, Sequence

from holdem_tui.ai.model.spot import Spot
from holdem_tui.ai.model.stakes import Outcomes, outcomes
from holdem_tui.coach.options import Advice
from holdem_tui.poker.setup import Prizes
from holdem_tui.poker.view import View
from holdem_tui.text import dollars

# Chances that differ by less than this from first place to last leave nothing to weigh.
_LEAST_SPREAD = 0.005


def season_facts(view: View, advice: Advice) -> Iterator[tuple[str, str]]:
    """A label and a sentence for each of the two, if the seat has a season at stake."""
    prizes = view.setup.prizes
    if prizes is None or not (chances := prizes.qualifying.get(view.seat)):
        return
    if max(chances) - min(chances) < _LEAST_SPREAD:
        yield "Qualify", "Where you finish from here hardly changes your chance."
        return
    if view.seat in (*prizes.can_rebuy, *prizes.can_re_enter):
        yield "Qualify", "You can still buy in again, so this hand cannot end your night."
        return
    yield "Qualify", _priced(view, advice, chances, "{:.1%}".format)
    if any(prizes.money):
        yield "Prizes", _priced(view, advice, prizes.money, lambda cents: dollars(round(cents)))


def worth(view: View, ladder: Sequence[float], total: int) -> Outcomes:
    """On this ladder alone, if the seat and its chief rival put in `total` and bet no more."""
    assert view.setup.prizes is not None
    alone = Prizes((), tuple(ladder), view.setup.prizes.other_stacks)
    spot = Spot(view, view.seat)
    spot.setup = view.setup._replace(prizes=alone)
    return outcomes(spot, view.seat, spot.villain, total)


def _priced(
    view: View, advice: Advice, ladder: Sequence[float], written: Callable[[float], str]
) -> str:
    spot, best = Spot(view, view.seat), advice.best
    if best.kind in ("bet", "raise"):
        folds, steals, wins, loses = map(written, worth(view, ladder, best.amount))
        return (
            f"{folds} if you give up the pot, {steals} if your {best.kind} takes it. "
            f"Called: {wins} if you win, {loses} if you lose."
        )
    ends = worth(view, ladder, spot.bet)
    folds, _, wins, loses = map(written, ends)
    if not spot.to_call:
        return f"{wins} if you win this pot, and {loses} if you lose it."
    told = f"{folds} if you fold. Call: {wins} if you win, {loses} if you lose"
    if ends.wins <= ends.loses:
        return f"{told}."
    needed = (ends.folds - ends.loses) / (ends.wins - ends.loses)
    return f"{told}, so it needs to win {max(0, min(needed, 1)):.0%} of the time."
