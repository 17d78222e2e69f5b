"""Which questions an event answers."""

from collections.abc import Iterator, Sequence

from holdem_tui.league.tournament import events as t
from holdem_tui.learn.tasks import deal, night, pots
from holdem_tui.learn.tasks.follower import Follower
from holdem_tui.learn.tasks.task import Task
from holdem_tui.poker import events as e


def tasks_before(follower: Follower, ahead: Sequence[object]) -> Iterator[Task]:
    """For the first of the events `ahead`. The rest are those that are known to follow it."""
    event, table = ahead[0], follower.table
    match event:
        case t.ColouredUp():
            yield from night.colour_up(event)
        case t.TieBroken():
            yield night.tie_break(follower, event)
        case t.PlayerMoved():
            yield night.table_move(follower, event)
    if table is None:
        return
    is_first_card = not follower.has_seen(e.CardsDealt, e.Misdeal, e.CardExposed)
    if isinstance(event, e.CardsDealt | e.Misdeal | e.CardExposed) and is_first_card:
        yield deal.first_card(follower, table.setup)
    match event:
        case e.HandStarted(coming):
            is_redrawn = follower.has_seen(t.SeatsDrawn, t.ButtonDrawn, t.FinalTableFormed)
            is_next = (coming.table, coming.number) == (table.setup.table, table.setup.number + 1)
            if is_next and not is_redrawn:
                yield deal.button(follower, coming)
        case e.StreetStarted(1):
            if follower.rules.conduct.dealer == "players":
                yield deal.cut(follower, table.setup)
            yield from deal.forced_bets(follower, table.setup, ahead)
        case e.Misdeal() | e.CardExposed():
            yield deal.exposed_card(follower, event)
        case e.Acted(do="bring_in"):
            yield deal.bring_in(follower, event)
        case e.BettingOpened() if table.game.is_stud and len(event.order) > 1:
            # Twice a hand is enough. After a bring-in, the next player is too plain to ask for.
            if event.round in (2, 3) or (event.round == 1 and table.setup.killer):
                yield deal.opener(follower, event)
        case e.RaiseBarred(reason="short-all-in"):
            yield night.reopening(follower, event)
        case e.SidePotsFormed():
            yield from pots.side_pots(follower, event)
        case e.Shown() | e.Mucked() if not follower.has_seen(e.Shown, e.Mucked):
            yield pots.showing(follower, event)
        case e.PotWon() if event.amount:
            yield from pots.winner(follower, event)
        case e.HandEnded():
            yield from pots.lamer_and_kill(follower, ahead)
