"""Taking an entry back."""

from holdem_tui.desk import timing
from holdem_tui.desk.desk import Desk
from holdem_tui.desk.state import DeskState
from holdem_tui.league.tournament.clock import level_started


def take_back(desk: Desk, label: str, before: DeskState) -> None:
    """Go back to the state before an entry, and run its clock for as long as it has run since."""
    after = desk.state
    # The log has this stretch of the clock already.
    timing.run(Desk(desk.rules, desk.booking, before), after.ran - before.ran)
    before.read_at = after.read_at
    before.is_running = after.is_running and before.night is not None
    desk.state = before
    desk.clear_news()
    if after.night is None:
        return
    desk.say(f"Undone: {label}.")
    if (night := before.night) is None:
        return
    for entry in night.playing:
        old, new = after.night.where(entry.name), night.seat_of(entry.name)
        if old is not None and old != new:
            desk.say(desk.announcer.move_call(entry.name, old, new), "call")
    if night.level != after.night.level and not before.break_left:
        desk.tell([level_started(desk.rules, night)])
