"""The night on the wall clock: catching up with it, pausing it, and moving it by hand."""

from enum import IntEnum

from holdem_tui.desk.desk import Desk
from holdem_tui.errors import HoldemError
from holdem_tui.league.tournament import clock

# The bell rings this long before the end of a level or a break.
WARNING_SECONDS = 60
# A desk that was shut or asleep for longer asks whether play went on. A restart takes less.
LONG_GAP_SECONDS = 10 * 60
# The latest entry stays on show for this long, and the clock's own news goes under it.
_FRESH_SECONDS = 2 * 60


class Bell(IntEnum):
    """The number of rings."""

    NONE = 0
    WARNING = 1
    CHANGE = 3


def seconds_left(desk: Desk) -> int | None:
    """In the break or the level. None once the blinds have stopped rising."""
    return desk.state.break_left or clock.seconds_left_in_level(desk.rules, desk.night)


def elapsed(desk: Desk) -> int:
    """The director's clock, less the part of a break that is still to come."""
    return desk.night.clock - desk.state.break_left


def time_outs(desk: Desk) -> dict[str, int]:
    """The seconds that each has still to serve."""
    ends = ((entry.name, entry.back_at) for entry in desk.night.playing)
    return {name: end - elapsed(desk) for name, end in ends if end is not None}


def long_gap(desk: Desk, now: int) -> int:
    """The seconds for which a running clock has gone unwatched, if that is long; or else 0."""
    gap = now - desk.state.read_at
    return gap if desk.is_on and desk.state.is_running and gap > LONG_GAP_SECONDS else 0


def catch_up(desk: Desk, now: int) -> Bell:
    """If the wall clock has been set back, no time passes."""
    state = desk.state
    bell = run(desk, now - state.read_at) if state.is_running else Bell.NONE
    state.read_at = now
    return bell


def run(desk: Desk, seconds: int) -> Bell:
    """Let time pass, stopping wherever something falls due, so that each is logged when it did."""
    state, bell = desk.state, Bell.NONE
    while seconds > 0 and desk.is_on:
        step = min([seconds, *(max(due, 1) for due in _coming(desk))])
        seconds -= step
        state.ran += step
        state.read_at += step
        bell = max(bell, _pass(desk, step))
    return bell


def pause_or_resume(desk: Desk) -> None:
    """No entry, since the same key takes it back."""
    state = desk.state
    desk.check_is_on()
    state.is_running = not state.is_running
    going = "runs again" if state.ran else "starts"
    desk.say(f"The clock {going}." if state.is_running else "The clock is paused.", "record")


def add_minutes(desk: Desk, minutes: int) -> str:
    """To what is left of the level or the break. Taking off more than is left ends it."""
    desk.check_is_on()
    if (left := seconds_left(desk)) is None:
        raise HoldemError("The blinds rise no further, so this level has no end to move.")
    label = f"A minute {'added to' if minutes > 0 else 'taken off'} {_period(desk)}"
    desk.say(f"{label}.")
    _lengthen(desk, max(60 * minutes, -left))
    return label


def skip_ahead(desk: Desk) -> str:
    """End the level or the break now. A break that is due is still taken."""
    desk.check_is_on()
    if (left := seconds_left(desk)) is None:
        raise HoldemError("This is the last level: the blinds rise no further.")
    label = f"{_period(desk).capitalize()} ended early"
    desk.say(f"{label}.")
    _lengthen(desk, -left)
    return label


def go_back(desk: Desk) -> str:
    """To the start of the level before this one, or before this break."""
    desk.check_is_on()
    night, now = desk.night, elapsed(desk)
    events = desk.director.set_level(max(night.level - 1, 1))
    # Time-outs and late entry go by the time that has really passed.
    night.clock, desk.state.break_left = now, 0
    label = f"Back to the start of level {night.level}"
    desk.say(f"{label}.")
    desk.tell(events)
    return label


def _period(desk: Desk) -> str:
    return "the break" if desk.state.break_left else f"level {desk.night.level}"


def _lengthen(desk: Desk, seconds: int) -> None:
    state, night = desk.state, desk.night
    was_break = bool(state.break_left)
    if was_break:
        state.break_left += seconds
        night.clock += seconds
        for entry in night.standby:
            entry.arrives = min(entry.arrives, night.clock)
    else:
        night.level_seconds -= seconds
    _call_what_is_due(desk, was_break)


def _coming(desk: Desk) -> list[int]:
    """The seconds until each thing that the clock will call."""
    night, due = desk.night, list(time_outs(desk).values())
    if (left := seconds_left(desk)) is not None:
        due.append(left - WARNING_SECONDS if left > WARNING_SECONDS else left)
    if night.is_entry_open and not desk.state.break_left:
        due.append(60 * desk.rules.late_entry.minutes - night.clock)
    return due


def _pass(desk: Desk, seconds: int) -> Bell:
    state = desk.state
    was_break, level, said = bool(state.break_left), desk.night.level, len(desk.notes)
    if was_break:
        state.break_left -= seconds
    else:
        desk.director.pass_time(seconds)
    _call_what_is_due(desk, was_break)
    if len(desk.notes) > said:
        state.news = [note for note in state.news if state.read_at - note.at < _FRESH_SECONDS]
    if (was_break, level) != (bool(state.break_left), desk.night.level):
        return Bell.CHANGE
    is_news = len(desk.notes) > said or seconds_left(desk) == WARNING_SECONDS
    return Bell.WARNING if is_news else Bell.NONE


def _call_what_is_due(desk: Desk, was_break: bool) -> None:
    director, night = desk.director, desk.night
    if not desk.state.break_left:
        if was_break:
            desk.tell([clock.level_started(desk.rules, night)])
        was_open = night.is_entry_open
        desk.tell(desk.drive(director.between_hands()))
        if was_open and not night.is_entry_open:
            desk.say("Late entry is closed.")
    for name, left in time_outs(desk).items():
        if left <= 0 and director.call_back(name):
            desk.say(f"{name} has served the time-out, and is dealt in again.", "call")
