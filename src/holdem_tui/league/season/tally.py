"""What happened on a night, but not what it was worth. Saves keep it, so never rename a field."""

from dataclasses import dataclass

from holdem_tui.league.tournament.state import Night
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
            tuple(other.name for other in entries if entry.name in other.knocked_out),
            len(entry.knocked_out),
            entry.rebuys,
            add_on=entry.bought > entry.rebuys * rules.cost_of(rules.rebuys),
            high_hand=entry.name in night.high_hand_names,
        )
        for entry in entries
    )
    return Tally(tuple(placings), night.target, sum(entry.at_final_table for entry in entries))
