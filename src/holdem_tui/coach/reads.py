"""What the person has seen of the other players, counted as an opponent would count it."""

from collections.abc import Iterable

from holdem_tui.ai.model.tendencies import NORMAL, Notes, Reads, Tendencies
from holdem_tui.ai.opponent import STRATEGIES, strategy_for
from holdem_tui.poker.view import View

# A lean must be this far from sound play to be worth playing against.
_NOTABLE = 0.2
# For a lean down, and for one up.
_FIRST_ROUND = {
    "enters": ("plays few hands", "plays too many hands"),
    "opens": ("seldom raises", "raises too often"),
    "reraises": ("seldom re-raises", "re-raises too often"),
    "shoves": ("seldom goes all-in", "goes all-in too often"),
    "folds_to_open": ("calls too many raises", "folds too often to a raise"),
    "folds_to_reraise": ("calls too many re-raises", "folds too often to a re-raise"),
}
_FOLDING = ("calls too much", "folds too much")
_LATER = {
    "bets": ("bets only with a good hand", "bets too often"),
    "raises": ("raises only with a good hand", "raises too often"),
    "bluffs": ("seldom bluffs", "bluffs too much"),
    "folds_to_bet": _FOLDING,
    "folds_after_checking": _FOLDING,
    "folds_when_invested": _FOLDING,
    "folds_when_raised": ("will not fold to a raise", "gives up when raised"),
}


class Watcher:
    def __init__(self) -> None:
        self._notes = {strategy.name: Notes(NORMAL) for strategy in STRATEGIES}

    def observe(self, view: View) -> None:
        """See a finished hand from the person's seat."""
        strategy = strategy_for(view)
        self._notes[strategy.name].add(view, strategy.observations(view))

    def reads(self, view: View) -> Reads:
        return self._notes[strategy_for(view).name].reads(view)


def notable(view: View, reads: Reads) -> Reads:
    """The reads on players still in this hand that are strong enough to act on."""
    rivals = [seat for seat in view.live if seat in reads and seat != view.seat]
    return {seat: reads[seat] for seat in rivals if habit(view, reads[seat])[0] >= _NOTABLE}


def habit(view: View, leans: Tendencies, among: Iterable[str] = ()) -> tuple[float, str]:
    """The strongest lean, and its words. A notable one `among` these tendencies comes first."""
    habits = {**_LATER, **_FIRST_ROUND}
    wanted = set(among) & set(_FIRST_ROUND if view.round == 1 else _LATER)

    def weight(name: str) -> tuple[bool, float]:
        size = abs(getattr(leans, name))
        return name in wanted and size >= _NOTABLE, size

    name = max(habits, key=weight)
    lean: float = getattr(leans, name)
    return abs(lean), habits[name][lean > 0]
