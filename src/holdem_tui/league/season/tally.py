"""What happened on a night, but not what it was worth. Saves keep it, so never rename a field."""

from collections import Counter
from dataclasses import dataclass

from holdem_tui.league.tournament.payouts import fixed_place
from holdem_tui.league.tournament.state import Entry, Night
from holdem_tui.rules.schema.ruleset import Ruleset


@dataclass(frozen=True)
class Placing:
    """One entrant's night."""

    name: str
    # Who knocked them out, if that is known.
    out_by: tuple[str, ...] = ()
    # How many they knocked out. It is needed only if the others' `out_by` tell of fewer.
    knockouts: int = 0
    rebuys: int = 0
    add_on: bool = False
    high_hand: bool = False
    re_entries: int = 0
    # Who knocked them out before each re-entry, where that is known.
    earlier_out_by: tuple[tuple[str, ...], ...] = ()
    # Under `rebuys.fixes_place`, for one who bought in again: the place where they first went out.
    first_out: int | None = None

    @property
    def knocked_out_by(self) -> list[tuple[str, ...]]:
        """Who made each known knock-out of this player, in order."""
        return [by for by in (*self.earlier_out_by, self.out_by) if by]


@dataclass(frozen=True)
class Tally:
    """`placings` runs from the winner down."""

    placings: tuple[Placing, ...]
    # Who carried the bounty. It matters only if they were drawn, with last week's winner away.
    target: str | None = None
    # How many sat at the final table; None for every seat filled.
    final_table: int | None = None

    @property
    def names(self) -> list[str]:
        return [placing.name for placing in self.placings]


def tally_of(rules: Ruleset, night: Night) -> Tally:
    """The tally of a night that a `Director` has run to its end."""
    entries = [*night.playing, *(night.entries[name] for name in reversed(night.out))]
    placings = (
        Placing(
            entry.name,
            _out_by(entry, entries),
            len(entry.knocked_out),
            entry.rebuys,
            add_on=entry.bought > entry.rebuys * rules.cost_of(rules.rebuys),
            high_hand=entry.name in night.high_hand_names,
            re_entries=entry.re_entries,
            earlier_out_by=tuple(entry.earlier_out_by),
            first_out=fixed_place(night, entry.name) if entry.times_back_in else None,
        )
        for entry in entries
    )
    return Tally(tuple(placings), night.target, sum(entry.at_final_table for entry in entries))


def _out_by(loser: Entry, entries: list[Entry]) -> tuple[str, ...]:
    """In the order that gave out the odd cents, which a night saved by the first release lacks."""
    earlier = Counter(name for by in loser.earlier_out_by for name in by)
    names = [one.name for one in entries if one.knocked_out.count(loser.name) > earlier[one.name]]
    return loser.out_by if set(loser.out_by) == set(names) else tuple(names)
