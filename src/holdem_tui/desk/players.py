"""Entries about one player: a late arrival, an add-on, a penalty and the high hand."""

from holdem_tui.desk import check_in, seats
from holdem_tui.desk.desk import Desk
from holdem_tui.desk.questions import Question
from holdem_tui.errors import HoldemError
from holdem_tui.league.scoring import least_high_hand
from holdem_tui.league.tournament import events as e
from holdem_tui.text import counted, dollars, listed


def enter_late(desk: Desk, typed: str) -> str:
    """They take a free seat, or join the standby list. Once entry has closed, the desk asks."""
    desk.check_is_on()
    night, state, name = desk.night, desk.state, check_in.admit(desk, typed)
    if name in night.entries and night.entries[name].status != "never-seated":
        again = " To enter again, undo the knock-out." * bool(desk.rules.re_entry.each)
        raise HoldemError(f"{name} has entered already. Give a second {name} an initial.{again}")
    is_waved_in = not night.is_entry_open
    if is_waved_in and state.ran:
        rule = "Entry has closed" if desk.rules.late_entry.minutes else "There is no late entry"
        text = f"{rule} under these rules, but the director's word is final."
        desk.confirm(Question(f"Let {name} in?", text))
    night.entries.pop(name, None)
    events = desk.director.add_alternate(name)
    night.entries[name].waved_in = is_waved_in
    desk.tell(events[1:] if night.where(name) else events)
    if name not in state.came:
        state.came.append(name)
        if cost := desk.dues(name):
            desk.say(f"Collect {dollars(cost)} from {name}.", "call")
    seats.reseat(desk)
    return f"{name} entered late"


def withdraw(desk: Desk, name: str) -> str:
    """From the standby list."""
    night, state = desk.night, desk.state
    if name not in [entry.name for entry in night.standby]:
        raise HoldemError(f"{name} is not on the standby list.")
    refund = desk.dues(name) * (name not in state.owing)
    del night.entries[name]
    check_in.cross_off(desk, name)
    desk.say(f"{name} leaves the standby list." + f" Give back {dollars(refund)}." * bool(refund))
    return f"{name} off the standby list"


def may_add_on(desk: Desk) -> list[str]:
    """Those who were offered it at the break, are still in, and have not bought it."""
    offers = desk.state.add_ons
    return [entry.name for entry in desk.night.playing if not offers.get(entry.name, True)]


def sell_add_ons(desk: Desk, names: list[str]) -> str:
    desk.check_is_on()
    for name in names:
        if name not in may_add_on(desk):
            raise HoldemError(f"{name} cannot buy an add-on now.")
        desk.state.add_ons[name] = True
        desk.tell(desk.drive(desk.director.offer_add_on(name), sold=True))
    return f"Add-on for {listed(names)}"


def penalise(desk: Desk, name: str, penalty: e.Penalty) -> str:
    desk.check_is_on()
    state, left_before = desk.state, desk.night.players_left
    desk.tell(desk.director.penalise(name, penalty))
    if penalty == "warning":
        state.warnings[name] = state.warnings.get(name, 0) + 1
        if state.warnings[name] > 1:
            desk.say(f"That makes {counted(state.warnings[name], 'warning')}.")
    elif penalty == "eviction":
        seats.reseat(desk)
        seats.call_the_bubble(desk, left_before)
    return f"{penalty.capitalize()} for {name}"


def end_time_out(desk: Desk, name: str) -> str:
    """Before its time."""
    desk.night.entries[name].back_at = desk.night.clock
    desk.tell(desk.director.call_back(name))
    return f"Time-out ended for {name}"


def claim_high_hand(desk: Desk, names: list[str], value: int) -> str:
    """It may come after the last knock-out, since the last hand may be the best."""
    night, ranking = desk.night, desk.rules.game().halves[0]
    best = night.high_hand_value
    if value < least_high_hand(desk.rules):
        least = desk.rules.points.least_high_hand.replace("-", " ")
        raise HoldemError(f"The high hand must be at least: {least}.")
    if not (events := desk.director.claim_high_hand(names, value, ranking.describe(value))):
        holders = listed(night.high_hand_names)
        raise HoldemError(f"That does not beat {ranking.describe(best, value)}, by {holders}.")
    desk.tell(events)
    return f"High hand for {listed(names)}"
