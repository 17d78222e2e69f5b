"""Entering a knock-out. The director ranks and pays; this asks for what it needs to do so."""

from collections.abc import Callable, Mapping, Sequence
from functools import cmp_to_key, partial
from itertools import groupby

from holdem_tui.desk import seats
from holdem_tui.desk.desk import Desk
from holdem_tui.desk.questions import Question
from holdem_tui.errors import HoldemError
from holdem_tui.league.choices import Throw
from holdem_tui.league.tournament import events as e
from holdem_tui.league.tournament.bounties import pay_bounties
from holdem_tui.league.tournament.knockouts import Bust
from holdem_tui.league.tournament.payouts import finish_of
from holdem_tui.text import listed

# A hand that was dealt before the bell may end this long after it.
_LONGEST_HAND_SECONDS = 3 * 60


def knock_out(desk: Desk, out_by: Mapping[str, Sequence[str]]) -> str:
    """These players lost their chips in one hand, each to these winners, if anyone saw."""
    desk.check_is_on()
    left_before = desk.night.players_left
    for name, by in out_by.items():
        if lost := [one for one in by if one in out_by and one != name]:
            raise HoldemError(f"{lost[0]} is out too, so cannot have won the pot.")
    busts = [Bust(name, tuple(by)) for name, by in out_by.items()]
    foreseen = _bust(desk.copy(), busts)
    out = [event.name for event in foreseen if isinstance(event, e.KnockedOut)]
    for event in foreseen:
        match event:
            case e.KnockedOut(name, by=()) | e.ReEntered(name, by=()) if needs_a_winner(desk, name):
                raise HoldemError(f"Knocking {name} out wins something, so say who did it.")
    ties = (event for event in foreseen if isinstance(event, e.TieBroken))
    chips, hands = _measures(desk, sorted({n for tie in ties for n in (tie.higher, tie.lower)}))
    busts = [
        Bust(name, _from_the_button(desk, bust, foreseen), chips.get(name, 0), hands.get(name, 0))
        for name, bust in zip(out_by, busts, strict=True)
    ]
    desk.tell(_bust(desk, busts, partial(_throw, desk)))
    seats.reseat(desk)
    seats.call_the_bubble(desk, left_before)
    return "; ".join(_label(bust, is_out=bust.name in out) for bust in busts)


def needs_a_winner(desk: Desk, name: str) -> bool:
    """Whether anything is won by knocking this player out."""
    trial = desk.copy()
    other = next(entry.name for entry in trial.night.playing if entry.name != name)
    before = finish_of(trial.rules, trial.night, other)
    list(pay_bounties(trial.rules, trial.night, name, [other]))
    after = finish_of(trial.rules, trial.night, other)
    return (before.bounty, before.points) != (after.bounty, after.points)


def _bust(
    desk: Desk, busts: Sequence[Bust], throw: Callable[[Throw], str] | None = None
) -> list[e.TournamentEvent]:
    """A hand belongs to the level in which it was dealt, which matters to the last rebuys."""
    night = desk.night
    may_be_late = night.level > 1 and night.level_seconds < _LONGEST_HAND_SECONDS
    night.level -= may_be_late
    events = desk.drive(desk.director.bust(busts), throw)
    night.level += may_be_late
    return events


def _measures(desk: Desk, names: Sequence[str]) -> tuple[dict[str, int], dict[str, int]]:
    """Stand-ins for the stacks and the hands of those who went out together: only order counts."""
    chips = _ranks(desk, names, "Who began the hand with more chips?", "They had the same")
    hands: dict[str, int] = {}

    def peers(name: str) -> tuple[int, int]:
        return chips[name], desk.night.seat_of(name)[0]

    for _, level in groupby(sorted(names, key=peers), key=peers):
        hands |= _ranks(desk, list(level), "Who had the better hand?", "Their hands tie")
    return chips, hands


def _ranks(desk: Desk, names: Sequence[str], title: str, tie: str) -> dict[str, int]:
    """From 1 for the least, by comparing two at a time."""

    def compare(one: str, other: str) -> int:
        first, second = sorted((one, other))
        answer = desk.ask(Question(title, "It decides who finishes higher.", (first, second, tie)))
        return (1, -1, 0)[answer] * (1 if one == first else -1)

    key = cmp_to_key(compare)
    levels = groupby(sorted(names, key=key), key=key)
    return {name: rank for rank, (_, level) in enumerate(levels, 1) for name in level}


def _throw(desk: Desk, throw: Throw) -> str:
    """They play it in the room, so the director is given throws that come out the same way."""
    names = tuple(sorted((throw.player, throw.against)))
    text = "Nothing else parts them. They play the best of three."
    winner = names[desk.ask(Question("Who won rock-paper-scissors?", text, names))]
    return "paper" if winner == throw.player else "rock"


def _from_the_button(
    desk: Desk, bust: Bust, foreseen: Sequence[e.TournamentEvent]
) -> tuple[str, ...]:
    """The winners in the order in which they get odd cents, if there are any."""
    won = (one for one in foreseen if isinstance(one, e.BountyWon) and one.target == bust.name)
    if all(len(set(bounty.money.values())) == 1 for bounty in won):
        return bust.by
    night = desk.night
    button, size = desk.find_button(night.seat_of(bust.name)[0]), desk.rules.table_size
    return tuple(sorted(bust.by, key=lambda name: (night.seat_of(name)[1] - button - 1) % size))


def _label(bust: Bust, *, is_out: bool) -> str:
    if not is_out:
        return f"{bust.name} bought in again"
    return f"{bust.name} out" + (f", by {listed(bust.by)}" if bust.by else "")
