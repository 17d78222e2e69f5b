"""Fixed strategies that each try one cheap trick. A sound opponent beats them all."""

from collections.abc import Callable

from holdem_tui import chance
from holdem_tui.ai.mixed_games.ranges import share_against_anything
from holdem_tui.ai.mixed_games.starting_hands import beaten_by, level_of, spread
from holdem_tui.poker.actions import RAISES, Action, Legal
from holdem_tui.poker.equity import heads_up_strength
from holdem_tui.poker.view import View

# The best starting hands, and the share of the pot after that, which `nuts-only` waits for.
NUT_STARTS = 0.03
NUT_SHARE, NUT_SHARE_SPLIT = 0.9, 0.75

# The strengths at which `equity-only` calls and raises, in the first round and later, as
# benchmarks/tune_equity_only.py chose them. Omaha hands run closer together than the others.
BIG_BET = ((0.62, 0.8), (0.7, 0.75))
LIMIT = ((0.7, 0.8), (0.6, 0.65))
FOUR_CARDS = ((0.58, 0.58), (0.5, 0.85))
TRIALS = 400


def _legal(view: View) -> Legal:
    assert view.legal is not None
    return view.legal


def _wager(view: View, pots: float) -> Action:
    """Call, and raise by this much of the pot; or as near to that as the rules allow."""
    legal = _legal(view)
    return legal.raise_near(legal.call + pots * (view.pot + legal.to_call), view.setup.chip)


def _raises(view: View) -> int:
    return sum(act.round == view.round and act.do in RAISES for act in view.actions)


def always_call(view: View, roll: int) -> Action:
    return _legal(view).check_or_call()


def always_shove(view: View, roll: int) -> Action:
    return _wager(view, float("inf"))


def min_raise(view: View, roll: int) -> Action:
    return _wager(view, 0)


def always_bet(view: View, roll: int) -> Action:
    """Opens any hand and bets every street. Against a bet, it goes on only with the better hand."""
    if not _raises(view):
        return _wager(view, 2 / 3)
    return _go_on_if(view, strength_of(view, roll) > 0.6)


def three_bet(view: View, roll: int) -> Action:
    """Re-raises every opening raise, and follows that with a bet; otherwise plays on its cards."""
    mine = [act.round for act in view.actions if act.seat == view.seat and act.do == "raise"]
    if view.round == 1 and _raises(view) == 1:
        return _wager(view, 1)
    if view.round == 2 and mine and not _raises(view):
        return _wager(view, 0.5)
    return equity_only(view, roll)


def nuts_only(view: View, roll: int) -> Action:
    game = view.game
    if view.round == 1:
        is_nuts = beaten_by(spread(game))[level_of(game, view.cards, view.board)] < NUT_STARTS
    else:
        is_nuts = share_against_anything(view, TRIALS, roll) > (
            NUT_SHARE_SPLIT if game.is_split else NUT_SHARE
        )
    return _wager(view, 1) if is_nuts else _legal(view).check_or_fold()


def random_play(view: View, roll: int) -> Action:
    """Picks evenly among folding to a bet, calling, and raising by any legal amount."""
    legal = _legal(view)
    choices = [legal.check_or_call()]
    if legal.to_call:
        choices.append(legal.check_or_fold())
    if legal.min_raise is not None and legal.max_raise is not None:
        room = legal.max_raise - legal.min_raise + view.setup.chip
        total = legal.min_raise + room * chance.uniform(roll, "size")
        choices.append(legal.raise_near(total, view.setup.chip))
    return chance.pick(choices, roll, "kind")


def equity_only(view: View, roll: int) -> Action:
    """The usual offline bot: its equity against random cards, and two thresholds."""
    thresholds = LIMIT if view.setup.limits.largest else BIG_BET
    is_omaha = view.game.board_size and len(view.game.faces) >= 4
    call, bet = (FOUR_CARDS if is_omaha else thresholds)[view.round > 1]
    return by_thresholds(view, strength_of(view, roll), call, bet)


def by_thresholds(view: View, strength: float, call: float, bet: float) -> Action:
    return _wager(view, 0.75) if strength > bet else _go_on_if(view, strength > call)


def strength_of(view: View, roll: int) -> float:
    """Its equity against random cards, on one scale for any number of players."""
    return heads_up_strength(share_against_anything(view, TRIALS, roll), len(view.live) - 1)


def _go_on_if(view: View, is_good: bool) -> Action:
    return _legal(view).check_or_call() if is_good else _legal(view).check_or_fold()


PROBES: dict[str, Callable[[View, int], Action]] = {
    "always-call": always_call,
    "always-shove": always_shove,
    "min-raise": min_raise,
    "always-bet": always_bet,
    "three-bet": three_bet,
    "nuts-only": nuts_only,
    "random": random_play,
    "equity-only": equity_only,
}
