"""How often each member comes. For a real league it is counted from the nights, as they pass."""

from collections import Counter
from statistics import fmean

from holdem_tui.league.field import Member
from holdem_tui.league.season.state import Season

# A record is shrunk toward what was expected by this many weeks, so 3 of 3 is not a certainty.
_PRIOR_WEEKS = 2


def nights_before(member: Member) -> int:
    """How many they are known to have played before the first week here."""
    listed = sum(points is not None for points in member.weekly_points)
    return listed if member.nights is None else member.nights


def attendance(season: Season) -> dict[str, float]:
    """From 0 to 1, by name: as it was given, or the share of the nights that they came to."""
    shares = {name: came / held for name, (came, held) in _records(season).items()}
    return {member.name: shares.get(member.name, member.attendance) for member in season.members}


def habits(season: Season) -> dict[str, float]:
    """Each member's chance of coming to a night."""
    records = _records(season)
    usual = fmean([came / held for came, held in records.values()] or [1])
    found = {}
    for member in season.members:
        found[member.name] = member.attendance
        if member.name in records:
            came, held = records[member.name]
            is_from_sheet = (member.counted_from or 0) < season.first_week
            expected = usual if is_from_sheet else member.attendance
            found[member.name] = (came + _PRIOR_WEEKS * expected) / (held + _PRIOR_WEEKS)
    return found


def _records(season: Season) -> dict[str, tuple[int, int]]:
    """For those whose attendance is counted: the nights that they came to, and those held."""
    weekly = (night for week, night in season.nights.items() if week <= season.weeks)
    since = Counter(finish.name for night in weekly for finish in night.places)
    called_off = season.opening.entrants.count(0)
    records = {}
    for member in season.members:
        if member.counted_from is not None:
            came, held = since[member.name], season.weeks_played + 1 - member.counted_from
            if member.counted_from < season.first_week:
                came, held = came + nights_before(member), held - called_off
            if held > 0:
                records[member.name] = (min(came, held), held)
    return records
