"""Starting a season from what a person asks for."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from holdem_tui import chance
from holdem_tui.errors import cannot_start
from holdem_tui.league.field import STAND_IN, Member, build_field, opponent_names
from holdem_tui.league.profile import load_profile
from holdem_tui.league.roster.load import Roster, load_cast
from holdem_tui.league.season.standings import qualifiers, standings
from holdem_tui.league.season.state import Season
from holdem_tui.league.tournament.start import check_field_size
from holdem_tui.rules.loading.championship import championship_rules
from holdem_tui.rules.points import tidy
from holdem_tui.rules.schema.fields import MOST_ENTRANTS
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import has_season
from holdem_tui.text import checked_name, name_key


def new_season(
    rules: Ruleset,
    *,
    seed: int | None = None,
    person: str | None = None,
    players: int | None = None,
    field: Sequence[str] = (),
    roster: Roster | None = None,
    week: int | None = None,
) -> Season:
    """The league is `roster`, or else the cast, and each player has their own attendance rate.

    With `players`, it is that many, counting the person, and they all come every week. `field`
    replaces how they play. `week` is the first to be played.

    >>> from holdem_tui import load_ruleset
    >>> season = new_season(load_ruleset("home-league"), person="Pat", players=9)
    >>> season.night_name(season.week), len(season.members)
    ('Week 1 of 13', 9)
    """
    check_has_season(rules)
    roster = roster or load_cast()
    members = list(roster.members)
    if person is not None:
        members = _with_person(members, checked_name(person))
        person = members[0].name
    if players is not None:
        check_field_size(rules, players)
        members = _exactly(members, players)
    if not 2 <= len(members) <= MOST_ENTRANTS:
        raise cannot_start(
            f"A league has from 2 to {MOST_ENTRANTS:,} players, not {len(members):,}."
        )
    if field:
        first = person is not None
        kinds = build_field(len(members) - first, field)
        members[first:] = [
            replace(member, profile=kind.profile, plugin=kind.plugin)
            for member, kind in zip(members[first:], kinds, strict=True)
        ]
    season = Season(
        rules,
        championship_rules(rules),
        tuple(members),
        chance.fresh_seed() if seed is None else seed,
        person,
        _first_week(rules, roster, week),
    )
    _check_totals(season, roster)
    if season.is_championship_next and len(qualifiers(season)) < 2:
        raise cannot_start("To start at the championship, at least two players need points so far.")
    return season


def check_has_season(rules: Ruleset) -> None:
    if not has_season(rules):
        why = "is a cash game" if rules.is_cash else "has season.weeks = 0"
        raise cannot_start(
            f"{rules.name} {why}, so it has no season. Try home-league or blinds-up."
        )


def _with_person(members: list[Member], name: str) -> list[Member]:
    """The person comes first. If the roster has their name, they take over that row's points."""
    stand_in = load_profile(STAND_IN)
    by_name = {name_key(member.name): member for member in members}
    by_name |= {member.name.casefold(): member for member in members}
    own = by_name.get(name.casefold()) or by_name.get(name_key(name), Member(name, stand_in))
    person = replace(own, name=name, profile=stand_in, attendance=1.0)
    return [person, *(member for member in members if member is not own)]


def _exactly(members: list[Member], players: int) -> list[Member]:
    spare = opponent_names(member.name for member in members)
    usual = load_profile(STAND_IN)
    extras = [Member(name, usual) for name in islice(spare, max(0, players - len(members)))]
    return [replace(member, attendance=1.0) for member in members[:players]] + extras


def _first_week(rules: Ruleset, roster: Roster, asked: int | None) -> int:
    week = roster.week if asked is None else asked
    has_totals = any(member.points for member in roster.members)
    if has_totals and week in (None, 1):
        raise cannot_start(
            "The roster has points so far, but not the week that comes next. "
            "Give the first week to play (2 or later), as in --week 6."
        )
    week = 1 if week is None else week
    scored = max((len(member.weekly_points) for member in roster.members), default=0)
    if week <= scored:
        raise cannot_start(f"The roster has points for week {scored}, so week {week} is played.")
    last = rules.season.weeks
    if not 1 <= week <= last + 1:
        raise cannot_start(
            f"{rules.name} has {last} weeks, so the first to play is from 1 to {last}, "
            f"or {last + 1} for the championship; not {week}."
        )
    return week


def _check_totals(season: Season, roster: Roster) -> None:
    totals = {name_key(name): total for name, total in roster.totals.items()}
    rows = {row.name: row for row in standings(season)} if totals else {}
    for member in season.members:
        weeks = tidy(sum(points or 0 for points in member.weekly_points))
        counted = rows[member.name].points if member.name in rows else 0
        if (total := totals.get(name_key(member.name), weeks)) not in (weeks, counted):
            raise cannot_start(
                f"The roster gives {member.name} {total:,} points, but their weeks add up to "
                f"{weeks:,}. Correct it, or leave out the totals or the weeks."
            )
