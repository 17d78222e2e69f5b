"""Which questions an event answers."""

from collections.abc import Iterator, Sequence

from holdem_tui.league.tournament import events as t
from holdem_tui.learn.tasks import deal, night, pots
from holdem_tui.learn.tasks.examiner import Examiner
from holdem_tui.learn.tasks.task import Task
from holdem_tui.poker import events as e


def tasks_before(examiner: Examiner, ahead: Sequence[object]) -> Iterator[Task]:
    """For the first of the events `ahead`. The rest are those that are known to follow it."""
    event, table = ahead[0], examiner.table
    match event:
        case t.ColouredUp():
            yield from night.colour_up(event)
        case t.TieBroken():
            yield night.tie_break(examiner, event)
        case t.PlayerMoved():
            yield night.table_move(examiner, event)
    if table is None:
        return
    is_first_card = not examiner.has_seen(e.CardsDealt, e.Misdeal, e.CardExposed)
    if isinstance(event, e.CardsDealt | e.Misdeal | e.CardExposed) and is_first_card:
        yield deal.first_card(examiner, table.setup)
    match event:
        case e.HandStarted(coming):
            is_redrawn = examiner.has_seen(t.SeatsDrawn, t.ButtonDrawn, t.FinalTableFormed)
            is_next = (coming.table, coming.number) == (table.setup.table, table.setup.number + 1)
            if is_next and not is_redrawn:
                yield deal.button(examiner, coming)
        case e.StreetStarted(1):
            if examiner.rules.conduct.dealer == "players":
                yield deal.cut(examiner, table.setup)
            yield from deal.forced_bets(examiner, table.setup, ahead)
        case e.Misdeal() | e.CardExposed():
            yield deal.exposed_card(examiner, event)
        case e.Acted(do="bring_in"):
            yield deal.bring_in(examiner, event)
        case e.BettingOpened() if table.game.is_stud and len(event.order) > 1:
            # Twice a hand is enough. After a bring-in, the next player is too plain to ask for.
            if event.round in (2, 3) or (event.round == 1 and table.setup.killer):
                yield deal.opener(examiner, event)
        case e.RaiseBarred(reason="short-all-in"):
            yield night.reopening(examiner, event)
        case e.SidePotsFormed():
            yield from pots.side_pots(examiner, event)
        case e.Shown() | e.Mucked() if not examiner.has_seen(e.Shown, e.Mucked):
            yield pots.showing(examiner, event)
        case e.PotWon() if event.amount:
            yield from pots.winner(examiner, event)
        case e.HandEnded():
            yield from pots.lamer_and_kill(examiner, ahead)
