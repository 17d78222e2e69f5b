"""A season's members: finding them by name, and adding one."""

import difflib
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from holdem_tui.errors import bad_name
from holdem_tui.league.field import STAND_IN, Member
from holdem_tui.league.profile import load_profile
from holdem_tui.league.season.state import Season
from holdem_tui.rules.schema.fields import MOST_ENTRANTS
from holdem_tui.text import checked_name, clipped, listed, name_key, printable

# Nothing is known of a newcomer's habits.
_NEWCOMERS_ATTENDANCE = 0.5


def member_names(season: Season, typed: Sequence[str]) -> list[str]:
    """Each name as the league spells it. Raises `HoldemError` if one is unknown or given twice."""
    known = {name_key(member.name): member.name for member in season.members}
    exact = {member.name for member in season.members}
    if unknown := [name for name in typed if name_key(name) not in known]:
        lines = (
            f"Nobody in the league is called {printable(clipped(name))}.{did_you_mean(name, exact)}"
            for name in unknown
        )
        raise bad_name("\n".join(lines))
    names = [name if name in exact else known[name_key(name)] for name in typed]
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
        members.append(Member(name, load_profile(STAND_IN), _NEWCOMERS_ATTENDANCE))
    return replace(season, members=tuple(members))
