"""The chips that an entrant sits down with."""

from holdem_tui.league.tournament.state import Entry, Night
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import late_penalty


def penalty_of(rules: Ruleset, night: Night, entry: Entry) -> int:
    """The chips that coming late costs a player who sits down now. Waiting for a seat is free."""
    return late_penalty(rules, night.level, -(-entry.arrives // 60)) if entry.arrives else 0


def first_stack(rules: Ruleset, night: Night, entry: Entry) -> int:
    """For a player who sits down now: with the bonus if on time, or else less the penalty."""
    full = night.terms.stacks.get(entry.name, rules.starting_chips)
    if entry.arrives:
        return full - penalty_of(rules, night, entry)
    return full + rules.late_entry.on_time_bonus
