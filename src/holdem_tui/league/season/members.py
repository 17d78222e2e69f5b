"""A season's members: finding them by name, adding one, and changing how one plays."""

import difflib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from holdem_tui.errors import bad_name
from holdem_tui.league.field import STAND_IN, Member
from holdem_tui.league.profile import Profile, Skill, Style, load_profile
from holdem_tui.league.season.state import Season
from holdem_tui.rules.schema.fields import MOST_ENTRANTS
from holdem_tui.text import as_spelt, checked_name, excerpt, listed, name_key

# Nothing is known of a newcomer's habits.
_NEWCOMERS_ATTENDANCE = 0.5


def member_names(season: Season, typed: Sequence[str]) -> list[str]:
    """Each name as the league spells it. Raises `HoldemError` if one is unknown or given twice."""
    known = [member.name for member in season.members]
    found = [name if name in known else as_spelt(name, known) for name in typed]
    if unknown := [name for name, spelt in zip(typed, found, strict=True) if spelt is None]:
        lines = (
            f"Nobody in the league is called {excerpt(name)}.{did_you_mean(name, known)}"
            for name in unknown
        )
        raise bad_name("\n".join(lines))
    names = list(filter(None, found))
    if twice := [name for name, times in Counter(names).items() if times > 1]:
        raise bad_name(f"{listed(twice)} {'is' if len(twice) == 1 else 'are'} given twice.")
    return names


def did_you_mean(typed: str, names: Iterable[str]) -> str:
    """` Did you mean Ada?` when a name begins so or is spelt nearly so, else nothing."""
    key, known = name_key(typed)[:100], {name_key(name): name for name in sorted(names)}
    close = [one for one in known if key and one.startswith(key)][:3]
    close = close or difflib.get_close_matches(key, known, n=1)
    return f" Did you mean {listed([known[one] for one in close], 'or')}?" if close else ""


def with_newcomers(season: Season, names: Iterable[str]) -> Season:
    """Each joins with no points, as a regular. Raises `HoldemError` if a name is taken."""
    members = list(season.members)
    for name in map(checked_name, names):
        if taken := [member.name for member in members if name_key(member.name) == name_key(name)]:
            raise bad_name(f"{taken[0]} is in the league already.")
        if len(members) >= MOST_ENTRANTS:
            raise bad_name(f"A league has at most {MOST_ENTRANTS:,} players.")
        members.append(
            Member(name, load_profile(STAND_IN), _NEWCOMERS_ATTENDANCE, counted_from=season.week)
        )
    return replace(season, members=tuple(members))


def with_member(season: Season, changed: Member) -> Season:
    """In place of the member of that name."""
    members = (changed if member.name == changed.name else member for member in season.members)
    return replace(season, members=tuple(members))


def playing_as(member: Member, skill: Skill, style: Style) -> Member:
    """Their dials stay, and so does their description unless it was the stock one."""
    old = member.profile
    was, stock = (_stock(*way) for way in ((old.skill, old.style), (skill, style)))
    description = stock.description if old.description == was.description else old.description
    changes = {"name": stock.name, "skill": skill, "style": style, "description": description}
    return replace(member, profile=old.model_copy(update=changes | {"probe": None}), plugin="")


def _stock(skill: Skill, style: Style) -> Profile:
    return load_profile(skill if style == "balanced" else f"{skill}-{style}")
