"""What stops play for a moment: the draw, a move, a break and its colour-up, the final table."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from textual.content import Content

from holdem_tui.cards.card import card_symbol
from holdem_tui.cash.events import KillEarned
from holdem_tui.history.narration.line import Line
from holdem_tui.tournament import events as t
from holdem_tui.tui.canvas import fit
from holdem_tui.tui.dialogs import MessageDialog
from holdem_tui.tui.look import Look
from holdem_tui.tui.table.words import blinds_text

_NAME_WIDTH = 14


def banner_for(event: object) -> str:
    """News that stays under the table for the next hand, without stopping play."""
    if isinstance(event, t.LevelStarted) and event.level > 1:
        return f"Level {event.level}: {blinds_text(event.blinds)}"
    if isinstance(event, KillEarned):
        return f"Kill earned: {fit(event.killer, _NAME_WIDTH)}"
    return ""


def notice(
    events: Sequence[object], lines: Sequence[Line], person: str | None, table: int, look: Look
) -> MessageDialog | None:
    """For what came between two hands, and the log's lines about it. `table` is the one on show."""
    title = _title(events, person)
    if title is None:
        return None
    blocks = []
    for event in events:
        if isinstance(event, t.ColouredUp) and event.table != table:
            continue
        if isinstance(event, t.ButtonDrawn) and person not in event.cards and title == "Seat draw":
            continue
        if isinstance(event, t.PlayerMoved) and event.name != person:
            continue
        blocks += [look.with_cards(line.text(card_symbol)) for line in lines if line.event is event]
        if isinstance(event, t.SeatsDrawn):
            blocks += [Content(), *_seats(event, person, look), Content()]
        elif isinstance(event, t.ColouredUp):
            blocks += [Content(), *_stacks(event, person, look), Content()]
    return MessageDialog(title, Content("\n").join(blocks).rstrip("\n"))


def _title(events: Sequence[object], person: str | None) -> str | None:
    kinds = {type(event) for event in events}
    if t.FinalTableFormed in kinds:
        return "Final table"
    if t.BreakTaken in kinds:
        return "Break and colour-up" if t.ColouredUp in kinds else "Break"
    if t.SeatsDrawn in kinds:
        return "Seat draw"
    for event in events:
        if isinstance(event, t.PlayerMoved | t.AlternateSeated) and event.name == person:
            return "A new seat"
    return None


def _name(name: str, person: str | None) -> Content:
    style = "bold $accent" if name == person else ""
    return Content.styled(name, style).truncate(_NAME_WIDTH, ellipsis=True, pad=True)


def _seats(draw: t.SeatsDrawn, person: str | None, look: Look) -> Iterator[Content]:
    """The person's table first, and as many more as fit beside it."""
    tables = sorted(draw.tables.items(), key=lambda table: person not in table[1].values())[:3]
    columns = [
        [Content.styled(f"Table {number}".ljust(_NAME_WIDTH + 7), "bold")]
        + [
            Content.assemble(
                f"{'>' if name == person else ' '}{seat:2} ",
                look.card(draw.cards[name]) + " " if name in draw.cards else "",
                _name(name, person),
            ).truncate(_NAME_WIDTH + 7, pad=True)
            for seat, name in sorted(seats.items())
        ]
        for number, seats in tables
    ]
    for row in zip_longest(*columns, fillvalue=Content(" " * (_NAME_WIDTH + 7))):
        yield Content("").join(row)


def _stacks(change: t.ColouredUp, person: str | None, look: Look) -> Iterator[Content]:
    yield Content.styled(f"{'':{_NAME_WIDTH}}{'before':>9}{'after':>9}", "$text-muted")
    for name, before in change.before.items():
        cards = change.cards.get(name, ())
        prize = " spared" if name in change.spared else " wins a chip" * (name in change.winners)
        yield Content.assemble(
            _name(name, person),
            f"{before:9,}",
            (f"{change.after[name]:9,}  ", "bold"),
            look.cards(sorted(cards, reverse=True)[:6]),
            (prize, "$success"),
        )
