"""Correcting or undoing a past week. Later weeks keep their tallies, and are scored again."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from holdem_tui.errors import HoldemError
from holdem_tui.league.field import Member
from holdem_tui.league.season.earlier import earlier_order, earlier_winner, opening_after
from holdem_tui.league.season.fixtures import next_terms
from holdem_tui.league.season.members import with_newcomers
from holdem_tui.league.season.record import checked_tally, record_night, score, unclaimed_bounty
from holdem_tui.league.season.standings import known_weeks
from holdem_tui.league.season.state import Season
from holdem_tui.league.season.tally import Placing, Tally
from holdem_tui.league.tournament.events import Finish
from holdem_tui.league.tournament.state import Terms

T = TypeVar("T")
_TITLE = "Not changed"


def past_weeks(season: Season) -> range:
    """Those that can be changed: a sheet's own weeks too, but not those behind its totals."""
    return range(known_weeks(season).start, season.week)


def with_night(season: Season, week: int, tally: Tally, newcomers: Iterable[str] = ()) -> Season:
    """The season with this as that week's night, whether it is the next or a past one.

    Raises `HoldemError` as `record_night` does, and for any other week.
    """
    if week == season.week:
        return record_night(season, tally, newcomers)
    _check_is_past(season, week)
    if week >= season.first_week:
        corrected = record_night(season.before(week), tally, newcomers)
    else:
        corrected = with_newcomers(season.before(season.first_week), newcomers)
        tally = checked_tally(corrected, season.rules, tally)
        finishes = score(season.rules, terms_of(season, week), tally).places
        corrected = _with_earlier_week(corrected, week, finishes)
    return _with_later_nights(corrected, season, week)


def without_night(season: Season, week: int) -> Season:
    """As if that week had not been. Each later week moves up by one."""
    _check_is_past(season, week)
    if season.is_over and week <= season.weeks:
        raise HoldemError("The championship has been played. Undo that first.", title=_TITLE)
    if week >= season.first_week:
        undone = season.before(week)
    else:
        undone = _with_earlier_week(season.before(season.first_week), week, None)
    members = (
        replace(one, counted_from=one.counted_from - 1)
        if one.counted_from and one.counted_from > week
        else one
        for one in undone.members
    )
    return _with_later_nights(replace(undone, members=tuple(members)), season, week)


def bounty_warnings(before: Season, after: Season, week: int) -> Iterator[str]:
    """For that week, and for the next if it now has another target: a bounty that nobody took."""
    weeks = [week]
    if (
        week + 1 < after.week
        and terms_of(before, week + 1).target != terms_of(after, week + 1).target
    ):
        weeks.append(week + 1)
    for each in (one for one in weeks if one >= after.first_week):
        terms, tally = terms_of(after, each), tally_for(after, each)
        if warning := unclaimed_bounty(after.rules_for(each), terms, tally):
            yield warning if each == week else f"{after.night_name(each)}: {warning}"


def terms_of(season: Season, week: int) -> Terms:
    """What a past week, or the next, took from the season."""
    if week >= season.first_week:
        return next_terms(season.before(week))
    target = earlier_winner(season.members, week - 1) if week > 1 else None
    return Terms(target=target, week=week)


def tally_for(season: Season, week: int) -> Tally:
    """A past week's tally; or, where none was kept, as much of it as the result shows."""
    if week < season.first_week:
        return Tally(tuple(Placing(member.name) for member in earlier_order(season.members, week)))
    if week in season.tallies:
        return season.tallies[week]
    rules, result, terms = season.rules_for(week), season.nights[week], terms_of(season, week)
    rebuy, add_on = rules.cost_of(rules.rebuys), rules.cost_of(rules.add_on)

    def took_bounty(finish: Finish) -> bool:
        for_heads = (finish.knockouts + (finish.place == 1)) * rules.buy_in.knockout
        is_paid = result.unclaimed_bounty < terms.bounty and finish.bounty > for_heads
        return finish.knockouts > 0 and (is_paid or "bounty" in finish.points_by_source)

    names = [finish.name for finish in result.places]
    hunters = tuple(finish.name for finish in result.places if took_bounty(finish))
    # Who was drawn as the target is lost, but the last player out serves: they won no bounty.
    target = terms.target if terms.target in names else names[-1]
    placings = []
    for finish in result.places:
        bought = finish.paid - rules.buy_in.total
        is_over = not rebuy or bought % rebuy or bought > rules.rebuys.each * rebuy
        has_add_on = bool(rules.add_on.chips and bought and is_over)
        placings.append(
            Placing(
                finish.name,
                hunters if finish.name == target != names[0] else (),
                finish.knockouts,
                (bought - has_add_on * add_on) // rebuy if rebuy else 0,
                has_add_on,
                "high-hand" in finish.points_by_source,
            )
        )
    return Tally(tuple(placings), target if hunters else None)


def _check_is_past(season: Season, week: int) -> None:
    weeks = past_weeks(season)
    if 1 <= week < weeks.start:
        raise HoldemError(f"Week {week} is only part of the sheet's totals.", title=_TITLE)
    if not weeks:
        raise HoldemError("No week has been played or entered yet.", title=_TITLE)
    if week not in weeks:
        raise HoldemError(f"There is no week {week} yet. The last is {weeks[-1]}.", title=_TITLE)


def _with_later_nights(season: Season, old: Season, after: int) -> Season:
    """A night is scored again only if what it took from the season has changed."""
    for week in range(max(after + 1, old.first_week), old.week):
        result, tally = old.nights[week], old.tallies.get(week)
        if (terms := next_terms(season)) != terms_of(old, week):
            tally = tally_for(old, week)
            result = score(season.rules_for(season.week), terms, tally)
        season = season.after(result, tally)
    return season


def _with_earlier_week(season: Season, week: int, finishes: Sequence[Finish] | None) -> Season:
    """A sheet's week with these finishes, or with None taken out. `season` has no results."""
    by_name = {finish.name: finish for finish in finishes or ()}
    old_winner = earlier_winner(season.members, week)
    came = {member.name for member in earlier_order(season.members, week)}
    # Places for one week alone would decide ties unfairly.
    has_places = any(member.weekly_places for member in season.members)

    def spliced(weeks: Sequence[T | None], value: T | None) -> tuple[T | None, ...]:
        padded = [*weeks, *[None] * (week - len(weeks))]
        return (*padded[: week - 1], *([] if finishes is None else [value]), *padded[week:])

    def changed(member: Member) -> Member:
        finish, nights = by_name.get(member.name), member.nights
        points, place = (finish.points, finish.place) if finish else (None, None)
        return replace(
            member,
            weekly_points=spliced(member.weekly_points, points),
            weekly_places=spliced(member.weekly_places, place) if has_places else (),
            nights=None if nights is None else nights + bool(finish) - (member.name in came),
            wins=max(0, member.wins + (place == 1) - (member.name == old_winner)),
        )

    members = tuple(map(changed, season.members))
    new = replace(season, members=members, first_week=season.first_week - (finishes is None))
    entrants = list(season.opening.entrants)
    if not entrants:
        return new
    entrants[week - 1 : week] = [] if finishes is None else [len(finishes)]
    # A figure that was given, in place of the one worked out, moves by as much as that one does.
    was, now = opening_after(season, season.opening.entrants), opening_after(new, entrants)
    opening = replace(
        now,
        fund=max(0, season.opening.fund + now.fund - was.fund),
        bounty=max(0, season.opening.bounty + now.bounty - was.bounty),
        target=season.opening.target if now.target == was.target else now.target,
    )
    return replace(new, opening=opening)
