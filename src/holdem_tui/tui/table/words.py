"""Short phrases about the game, for the panels round the table."""

from collections.abc import Sequence
from itertools import combinations

from holdem_tui.history.statistics import PlayerStats
from holdem_tui.history.table_state import TableState
from holdem_tui.poker.cards import Card, ace_low_order, rank_of
from holdem_tui.poker.games import Game
from holdem_tui.poker.limits import Limits
from holdem_tui.poker.rankings import Ranking
from holdem_tui.poker.rankings.high import Category, category_of, packed, pips_of
from holdem_tui.poker.table_rules import Blinds
from holdem_tui.rules.structure import stakes_text
from holdem_tui.text import dollars

_MIN_HANDS_FOR_HUD = 5
# The hands that have kickers, and how many cards come before them.
_BEFORE_KICKERS = {
    Category.PAIR: 2,
    Category.TWO_PAIR: 4,
    Category.THREE_OF_A_KIND: 3,
    Category.FOUR_OF_A_KIND: 4,
}


def clock_text(seconds: float) -> str:
    """`12:40`, or `1:32:40`."""
    minutes, second = divmod(max(int(seconds), 0), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def blinds_text(blinds: Blinds) -> str:
    """`100/200 ante 25`."""
    return stakes_text(blinds) + (f" ante {blinds.ante:,}" if blinds.ante else "")


def signed_dollars(cents: float) -> str:
    return "+" * (cents > 0) + dollars(round(cents), always_cents=True)


def as_held(game: Game, cards: Sequence[Card]) -> list[Card]:
    """A draw hand is sorted, as a player would sort it. Any other stays as it was dealt."""
    if not any(street.draw for street in game.streets) or game.is_stud:
        return list(cards)
    is_ace_low = game.rankings[0] in ("ace-to-five", "badugi")
    return sorted(cards, key=ace_low_order if is_ace_low else None, reverse=True)


def made_hand(game: Game, cards: Sequence[Card], board: Sequence[Card]) -> str:
    """What the cards make so far, for each half of the pot."""
    if not cards or (len(cards) > 2 and game.board_size and not game.is_stud and not board):
        return ""
    if len(cards) > len(game.faces) and not game.is_stud:
        # Not all of them can be kept.
        keeps = combinations(cards, len(game.faces))
        cards = max(keeps, key=lambda kept: game.halves[0].value(kept, board))
    if board and not game.is_split and not game.halves[0].is_low:
        return _with_own_kicker(game.halves[0], cards, board)
    return "; ".join(half.describe(half.value(cards, board)) for half in game.halves)


def _with_own_kicker(high: Ranking, cards: Sequence[Card], board: Sequence[Card]) -> str:
    """Everyone has the board's kickers, so only one of the player's own is worth naming."""
    value, best = high.value(cards, board), high.best_cards(cards, board)
    category, shared = category_of(value), set(map(rank_of, board))
    for place in range(_BEFORE_KICKERS.get(category, len(best)), len(best)):
        if rank_of(best[place]) not in shared:
            return high.describe(value, rival=packed(category, pips_of(value)[:place]))
    return high.describe(value)


def limits_text(limits: Limits, *, brief: bool = False) -> str:
    if not limits.largest:
        return limits.betting.replace("-", " ")
    if limits.betting == "fixed-limit":
        return f"{dollars(limits.smallest[0])}/{dollars(limits.largest[-1])} limit"
    least = dollars(limits.smallest[0])
    first, last = (f"{least}-{dollars(limits.largest[index])}" for index in (0, -1))
    return first if first == last else f"{first}, last {'' if brief else 'round '}{last}"


def kill_outlook(table: TableState) -> str:
    """How this hand could make the next one a kill pot."""
    watch = table.setup.kill_watch
    if watch is None or table.awards:
        return ""
    size = f", if this one reaches {dollars(watch.min_pot)}" if watch.min_pot else ""
    if table.game.is_split:
        return f"Win both halves and the next pot is a kill pot{size}."
    close = [n for n in watch.one_win_away if table.seats[n].is_live]
    kill = f"the next pot is a kill{' too' if table.setup.killer else ''}{size}."
    if len(close) > 1:
        return f"Whoever wins this one, {kill}"
    if close == [table.viewer]:
        return f"Win this one and {kill}"
    if close:
        return f"If {table.seats[close[0]].name} wins this one, {kill}"
    return "The winner takes the lamer (L). Winning again while holding it makes a kill."


def hud_text(stats: PlayerStats) -> str:
    """VPIP and PFR, in percent: `24/12 · 140 hands`."""
    if stats.vpip is None or stats.pfr is None or stats.hands < _MIN_HANDS_FOR_HUD:
        return ""
    return f"{100 * stats.vpip:.0f}/{100 * stats.pfr:.0f} · {stats.hands} hands"
