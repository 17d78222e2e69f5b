"""A hand as readable text."""

from holdem_tui.history.narration.narrator import narrate
from holdem_tui.history.record import HandRecord
from holdem_tui.poker.setup import Setup
from holdem_tui.text import amount


def hand_text(record: HandRecord, viewer: str | None = None) -> str:
    """Everyone goes by their name, so that it can be passed on. It has only what `viewer` saw."""
    setup = record.setup
    heading, *story = narrate(record.seen_by(viewer).events, None)
    lines = [heading.text(), f"{setup.limits.betting.capitalize()}, table {setup.table}."]
    for seat, stack in sorted(setup.stacks.items()):
        button = " (button)" if seat == setup.button else ""
        lines.append(f"  Seat {seat}: {setup.name(seat)}, {setup.money(stack)}{button}")
    lines += [line.text() if line.tone == "heading" else f"  {line.text()}" for line in story]
    if record.is_cut_short:
        return "\n".join(lines) + "\n"
    lines.append("Result:")
    for seat in sorted(setup.stacks):
        if net := record.net(seat):
            stack_now = setup.money(record.stacks[seat])
            lines.append(f"  {setup.name(seat)}: {gain(net, setup)}, to {stack_now}")
    return "\n".join(lines) + "\n"


def signed(value: int, *, cash: bool) -> str:
    """`+1,200`, `-$3.50`."""
    return ("+" if value > 0 else "") + amount(value, cash=cash)


def gain(value: int, setup: Setup) -> str:
    """As `signed`, in a hand's own currency."""
    return "+" * (value > 0) + setup.money(value)
