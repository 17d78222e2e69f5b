"""The race in sentences: who leads it, and what the last night changed."""

from collections.abc import Iterator, Sequence

from holdem_tui.league.season.outlook import Outlook
from holdem_tui.league.season.standings import Standing, standings
from holdem_tui.league.season.state import Season
from holdem_tui.rules.points import tidy
from holdem_tui.text import capitalised, chance_text, first_few, ordinal

_MOST_NAMED = 3


def race_for_first(season: Season, chances: Outlook | None) -> str:
    """Who leads, and their chance and the person's of having the most points in the end."""
    rows = [row for row in standings(season) if row.has_played]
    if len(rows) < 2 or season.weeks_played == season.weeks:
        return ""
    leader, gap = rows[0].name, tidy(rows[0].points - rows[1].points)
    is_own = leader == season.person
    who = "You lead" if is_own else f"{leader} leads"
    lead = f"{who} by {gap:,}" if gap else f"{who} on a tie-break"
    if chances is None:
        return f"{lead}."
    if chances.first[leader] == 1:
        return f"{lead}, and cannot be caught."
    odds = f"{lead}. Chance to finish first: {chance_text(chances.first[leader])}"
    if is_own or season.person is None:
        return f"{odds}."
    own = chances.first[season.person]
    return f"{odds}; {f'yours, {chance_text(own)}' if own else 'it is out of your reach'}."


def week_before(season: Season) -> Season | None:
    """The season before its latest night, if that was a weekly one played or entered here."""
    return season.before(season.week - 1) if season.results and not season.is_over else None


def what_changed(season: Season, now: Outlook | None = None, then: Outlook | None = None) -> str:
    """By the latest night. `then` is the outlook of `week_before`."""
    if (before := week_before(season)) is None:
        return ""
    old = {row.name: row for row in standings(before) if row.has_played}
    rows = [row for row in standings(season) if row.has_played]
    chances = (then, now) if then and now and season.weeks_played < season.weeks else None
    told = [_own_change(season, old, rows, chances)]
    if old:
        told += _table_changes(season, old, rows)
    if chances:
        was, is_now = (one.qualify for one in chances)
        safe = [
            r.name for r in rows if is_now[r.name] == 1 > was[r.name] and r.name != season.person
        ]
        if safe and len(rows) > season.rules.season.qualifiers:
            told.append(f"Now sure of a place: {first_few(safe, _MOST_NAMED)}.")
    return " ".join(filter(None, told))


def _own_change(
    season: Season,
    old: dict[str, Standing],
    rows: Sequence[Standing],
    chances: tuple[Outlook, Outlook] | None,
) -> str:
    person, parts = season.person or "", []
    own = next((row for row in rows if row.name == person), None)
    if own and person in old and (was := old[person].rank) != own.rank:
        parts.append(f"you {'rose' if own.rank < was else 'fell'} from {ordinal(was)}")
    if chances and person:
        before, after = (one.qualify[person] for one in chances)
        if 0 < before < 1 and chance_text(before) != chance_text(after):
            parts.append(f"your chance was {chance_text(before)}")
    return f"{capitalised(', and '.join(parts))}." if parts else ""


def _table_changes(season: Season, old: dict[str, Standing], rows: list[Standing]) -> Iterator[str]:
    if (leader := rows[0].name) != next(iter(old)):
        yield "You take the lead." if leader == season.person else f"{leader} takes the lead."
    was_in = {name for name, row in old.items() if row.qualifies}
    moved = [row for row in rows if row.qualifies != (row.name in was_in)]
    up, down = (
        ["you" if row.name == season.person else row.name for row in moved if row.qualifies == way]
        for way in (True, False)
    )
    if up and down:
        above, below = first_few(up, _MOST_NAMED), first_few(down, _MOST_NAMED)
        yield f"Now above the cut: {above}; below it: {below}."
