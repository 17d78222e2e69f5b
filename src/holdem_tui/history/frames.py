"""A hand cut into the steps that the replayer moves through."""

from typing import NamedTuple

from holdem_tui.history.logbook import Logged
from holdem_tui.history.narration.line import Line
from holdem_tui.history.narration.narrator import Narrator
from holdem_tui.history.record import UNKNOWN, HandRecord, is_decision
from holdem_tui.history.table_state import TableState, table_states
from holdem_tui.league.notices import Notice
from holdem_tui.poker.events import (
    BoardDealt,
    CardsDealt,
    Discarded,
    Mucked,
    OtherBoard,
    PotWon,
    RaiseBarred,
    Shown,
)
from holdem_tui.poker.rulings import Ruling


class Frame(NamedTuple):
    """One step of the replayer."""

    table: TableState
    # What has happened since the frame before.
    lines: tuple[Line, ...]
    # How many decisions have been made.
    decisions: int


def frames(record: HandRecord, viewer: str | None) -> list[Frame]:
    """The hand as `viewer` saw it. The first frame has the blinds posted and the cards dealt."""
    events, narrator = record.events, Narrator(viewer)
    drawn = table_states(events, record.seat_of(viewer), see_all=viewer is None)
    cut: list[Frame] = []
    lines: list[Line] = []
    decisions = 0
    for event, following, table in zip(events, (*events[1:], None), drawn, strict=True):
        lines += narrator.lines(event)
        decisions += is_decision(event)
        ends_step = _ends_step(event, following) or table.to_act is not None
        if (ends_step or following is None) and (lines or not cut):
            cut.append(Frame(_face_down_where_unknown(table), tuple(lines), decisions))
            lines = []
        elif ends_step or following is None:
            cut[-1] = cut[-1]._replace(table=_face_down_where_unknown(table))
    return cut


def _ends_step(event: object, following: object) -> bool:
    if isinstance(event, CardsDealt):
        return not isinstance(following, CardsDealt)
    if isinstance(event, Shown):
        return event.rule != Ruling.ALL_INS_TURNED_UP or not isinstance(following, Shown)
    return is_decision(event) or isinstance(
        event, (BoardDealt, Discarded, OtherBoard, Mucked, PotWon, RaiseBarred)
    )


def _face_down_where_unknown(table: TableState) -> TableState:
    seats = {
        number: seat._replace(
            cards=tuple(None if c == UNKNOWN else c for c in seat.cards),
            up=tuple(c for c in seat.up if c != UNKNOWN),
        )
        for number, seat in table.seats.items()
    }
    return table._replace(seats=seats, board=tuple(c for c in table.board if c != UNKNOWN))


def remarks(hand: Logged) -> list[Line]:
    """What is wrong with a hand from a file, and the notes on it, as lines of its log."""
    texts = [f"Problem: {hand.problem}"] * bool(hand.problem)
    texts += [f"Note: {note}" for note in hand.notes]
    return [line for text in texts for line in Narrator(None).lines(Notice(text))]
