"""The dialogs between hands: choices, the seat draw, breaks and table moves."""

from collections.abc import Sequence
from itertools import starmap, zip_longest
from typing import Any

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from holdem_tui.league import choices
from holdem_tui.league.cash.events import KillEarned
from holdem_tui.league.tournament import events as t
from holdem_tui.poker.cards import card_symbol
from holdem_tui.tui.shell.dialogs import Choice, ChoiceDialog, ConfirmDialog, Dialog, MessageDialog
from holdem_tui.tui.table.playback import Playback
from holdem_tui.tui.table.words import blinds_text
from holdem_tui.tui.widgets.canvas import fit
from holdem_tui.tui.widgets.look import Look, as_rich_text

_NAME_WIDTH = 14


def dialog_for(question: choices.Choice, playback: Playback) -> Dialog[Any]:
    """It gives one of the question's options, or True or False for an offer."""
    game = playback.game
    whose = "" if question.player == game.person else f" ({question.player})"
    if isinstance(question, choices.GameCall):
        games = [
            Choice(one.name, one.title, one.summary)
            for one in map(game.rules.game, question.options)
        ]
        length = "this hand" if question.hands == 1 else f"the next {question.hands} hands"
        current = playback.table.game.name if playback.table else None
        return ChoiceDialog(
            f"Dealer's choice: pick the game for {length}{whose}", games, "", current
        )
    if isinstance(question, choices.Throw):
        score = f"You have won {question.wins} and lost {question.losses}."
        told = [line.text() for line in playback.lines][-1:]
        text = (
            f"You and {question.against} went out together, with nothing to part you. "
            f"Best of three takes the higher place.\n\n{' '.join(told)}\n{score}"
        )
        throws = [Choice(throw, throw.capitalize()) for throw in question.options]
        return ChoiceDialog(f"Rock, paper, scissors{whose}", throws, text)
    return ConfirmDialog(f"{question.kind.capitalize()}{whose}", game.offer_text(question))


def banner_for(event: object) -> str:
    """News that stays under the table for the next hand, without stopping play."""
    if isinstance(event, t.LevelStarted) and event.level > 1:
        return f"Level {event.level}: {blinds_text(event.blinds)}"
    if isinstance(event, KillEarned):
        return f"Next hand is a kill pot: {fit(event.killer, _NAME_WIDTH)}"
    return ""


def notice(events: Sequence[object], playback: Playback, look: Look) -> MessageDialog | None:
    """A dialog about what came between two hands, if it is worth stopping for."""
    person, lines = playback.game.person, playback.lines
    title = _title(events, person)
    if title is None:
        return None
    blocks: list[RenderableType] = []
    for event in events:
        if isinstance(event, t.ColouredUp) and event.table != playback.watched:
            continue
        if isinstance(event, t.ButtonDrawn) and person not in event.cards and title == "Seat draw":
            continue
        if isinstance(event, t.PlayerMoved) and event.name != person:
            continue
        told = (line.text(card_symbol) for line in lines if line.event is event)
        blocks += [as_rich_text(look.with_cards(text)) for text in told]
        if isinstance(event, t.SeatsDrawn):
            blocks += ["", _seats(event, person, look), ""]
        elif isinstance(event, t.ColouredUp):
            blocks += ["", _stacks(event, person, look), ""]
    return MessageDialog(title, Group(*(blocks[:-1] if blocks[-1:] == [""] else blocks)))


def _title(events: Sequence[object], person: str | None) -> str | None:
    kinds = {type(event) for event in events}
    if t.FinalTableFormed in kinds:
        return "Final table"
    if t.BreakTaken in kinds:
        return "Break and colour-up" if t.ColouredUp in kinds else "Break"
    if t.SeatsDrawn in kinds:
        return "Seat draw"
    for event in events:
        if (
            isinstance(event, t.PlayerMoved | t.AlternateSeated | t.ReEntered)
            and event.name == person
        ):
            return "A new seat"
    return None


def _name(name: str, person: str | None, look: Look) -> Text:
    return Text(fit(name, _NAME_WIDTH), f"bold {look.palette.accent}" if name == person else "")


def _seats(draw: t.SeatsDrawn, person: str | None, look: Look) -> Table:
    """The person's table first, and as many more as fit beside it."""

    def line(seat: int, name: str) -> Text:
        card = as_rich_text(look.card(draw.cards[name]) + " ") if name in draw.cards else ""
        mark = ">" if name == person else " "
        return Text.assemble(f"{mark}{seat:2} ", card, _name(name, person, look))

    tables = sorted(draw.tables.items(), key=lambda table: person not in table[1].values())[:3]
    grid = Table.grid(*(Column(width=_NAME_WIDTH + 7, no_wrap=True) for _ in tables))
    grid.add_row(*(f"Table {number}" for number, _ in tables), style="bold")
    for row in zip_longest(*(starmap(line, sorted(seats.items())) for _, seats in tables)):
        grid.add_row(*row)
    return grid


def _stacks(change: t.ColouredUp, person: str | None, look: Look) -> Table:
    figures = (Column(justify="right", min_width=9) for _ in range(2))
    grid = Table.grid(Column(width=_NAME_WIDTH), *figures, "")
    grid.add_row("", "before", "after", style=look.palette.faint)
    for name, before in change.before.items():
        cards = as_rich_text(look.cards(sorted(change.cards.get(name, ()), reverse=True)[:6]))
        prize = " spared" if name in change.spared else " wins a chip" * (name in change.winners)
        race = Text.assemble("  ", cards, (prize, look.palette.good))
        after = Text(f"{change.after[name]:,}", "bold")
        grid.add_row(_name(name, person, look), f"{before:,}", after, race)
    return grid
