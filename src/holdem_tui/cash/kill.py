"""Who kills the next pot, and who holds the lamer (K2 to K4, K9, K10). The main pot decides."""

from collections.abc import Sequence

from holdem_tui.cash.events import KillEarned, KillReason, LamerMoved, NoKill
from holdem_tui.cash.state import KillState
from holdem_tui.engine.events import PotWon
from holdem_tui.engine.games import GAMES
from holdem_tui.engine.hand import Hand
from holdem_tui.rules.cash_settings import Kill

Ruling = tuple[KillState, list[KillEarned | NoKill | LamerMoved]]


def after_hand(kill: Kill, before: KillState, hand: Hand) -> Ruling:
    setup = hand.setup
    halves = [won for won in hand.events if isinstance(won, PotWon) and won.pot == 0]
    paid = [[setup.name(seat) for seat in won.shares] for won in halves]
    pot = sum(won.amount for won in halves)
    if GAMES[setup.game].is_split:
        return _after_split_game(kill, before, paid, pot, was_shown_down=bool(halves[0].value))
    return _after_one_winner_game(kill, before, paid[0], pot)


def is_one_win_away(kill: Kill, state: KillState, name: str) -> bool:
    """Whether winning the coming pot outright makes this player the killer, with one winner."""
    wins = state.wins if name == state.lamer else 0
    return name == state.killer or wins + 1 >= kill.wins_in_a_row


def _after_split_game(
    kill: Kill, before: KillState, paid: Sequence[Sequence[str]], pot: int, *, was_shown_down: bool
) -> Ruling:
    both = [name for name in paid[0] if name in paid[1]] if len(paid) == 2 else []
    if len(both) == 1:
        if pot < kill.min_pot:
            return KillState(), [NoKill("small-pot", both[0], pot, "K3")]
        is_again = both[0] == before.killer
        because: KillReason = "won-again" if is_again else "both-halves"
        return KillState(both[0], because), [
            KillEarned(both[0], because, 1, "K4" if is_again else "K3")
        ]
    if both:
        return KillState(), [NoKill("two-share-both", both[0], pot, "K3")]
    if len(paid) == 1 and len(paid[0]) == 1:
        return KillState(), [
            NoKill("no-second-half" if was_shown_down else "no-showdown", paid[0][0], pot, "K3")
        ]
    return KillState(), [NoKill("killer-lost", before.killer, pot, "K4")] if before.killer else []


def _after_one_winner_game(
    kill: Kill, before: KillState, winners: Sequence[str], pot: int
) -> Ruling:
    after, rulings = _decide(kill, before, winners, pot)
    if before.killer is not None and before.killer not in winners:
        rulings.insert(0, NoKill("killer-lost", before.killer, pot, "K4"))
    if after.lamer != before.lamer:
        if after.lamer is not None:
            rulings.insert(0, LamerMoved(after.lamer, before.lamer, "won", "K9"))
        elif len(winners) > 1:
            rulings.append(LamerMoved(None, before.lamer, "tie", "K10"))
        else:
            rulings.append(LamerMoved(None, before.lamer, "lost", "K9"))
    return after, rulings


def _decide(kill: Kill, before: KillState, winners: Sequence[str], pot: int) -> Ruling:
    is_tie = len(winners) > 1
    # A pot that does not count leaves the lamer with a holder who won it, and with nobody else.
    unchanged = KillState(lamer=before.lamer, wins=before.wins)
    kept = unchanged if before.lamer in winners else KillState()
    if is_tie and before.killer not in winners:
        return kept, [NoKill("shared", kept.lamer, pot, "K10")] if kept.lamer else []
    name = before.killer if is_tie and before.killer else winners[0]
    kills = is_one_win_away(kill, before, name)
    if pot < kill.min_pot:
        return kept, [NoKill("small-pot", name, pot, "K2")] if kills else []
    wins = before.wins + 1 if name == before.lamer else 1
    if not kills:
        return KillState(lamer=name, wins=wins), []
    because: KillReason = "wins-in-a-row"
    rule = "K2"
    if name == before.killer:
        because, rule = ("shared-again", "K10") if is_tie else ("won-again", "K4")
    return KillState(name, because, name, wins), [KillEarned(name, because, wins, rule)]
