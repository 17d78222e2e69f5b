"""Players who step away, come back or go home (B11)."""

from collections.abc import Iterator

from holdem_tui import chance
from holdem_tui.rules.schema import Ruleset
from holdem_tui.tournament.events import PresenceChanged
from holdem_tui.tournament.state import Entry, Night


def can_go_home(night: Night, entry: Entry) -> bool:
    """Someone must stay: hands that only fold could pass the blinds round for ever."""
    return any(other.presence != "left" for other in night.playing if other is not entry)


def come_and_go(rules: Ruleset, night: Night) -> Iterator[PresenceChanged]:
    absence = rules.absence
    for entry in night.playing:
        is_due_back = entry.back_at is not None and night.clock >= entry.back_at
        if is_due_back or (entry.presence == "left" and not can_go_home(night, entry)):
            entry.presence, entry.back_at = "here", None
            yield PresenceChanged(entry.name, "back")
        elif entry.presence == "here" and (absence.away_percent or absence.leave_percent):
            if entry.name in night.terms.always_present:
                continue
            roll = 100 * chance.uniform(night.seed, "absence", night.rounds, entry.name)
            if roll < absence.away_percent:
                entry.presence, entry.back_at = "away", night.clock + 60 * absence.away_minutes
                yield PresenceChanged(entry.name, "away")
            elif roll < absence.away_percent + absence.leave_percent and can_go_home(night, entry):
                entry.presence = "left"
                yield PresenceChanged(entry.name, "left")
