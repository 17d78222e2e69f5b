"""A season in sentences: where it stands, what comes next, and who won what."""

from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import NamedTuple

from holdem_tui.league.scoring import place_points, prizes
from holdem_tui.league.season.attendance import attendance
from holdem_tui.league.season.fixtures import next_fixture
from holdem_tui.league.season.grids import how_they_play
from holdem_tui.league.season.ledger import FUNDS, final_standings_prizes, ledger
from holdem_tui.league.season.standings import Standing, own_standing, standings
from holdem_tui.league.season.state import Season
from holdem_tui.league.tournament.events import Finish
from holdem_tui.rules.points import tidy
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.text import chance_text, counted, dollars, first_few, listed, ordinal

_PLACES_HONOURED = 4
_MOST_NAMED = 2


def headline(season: Season) -> str:
    """Which night is next, or who is champion."""
    if season.is_over:
        return f"Champion: {season.champion}"
    return f"{season.night_name(season.week)} is next"


def own_position(season: Season, chances: Mapping[str, float] | None = None) -> str:
    """The person's rank, distance from the cut and, given `chances`, odds of qualifying."""
    rows = standings(season)
    own = next((row for row in rows if row.name == season.person), None)
    if own is None:
        return ""
    seats = season.rules.season.qualifiers
    place = f"{ordinal(own.rank)} of {len(rows)} on {_points(own.points)}"
    if not own.is_eligible and not own.qualifies:
        least = season.rules.season.min_weeks
        return f"You are {place}, but cannot reach the {least} weeks that it takes to qualify."
    if season.weeks_played == season.weeks:
        if not own.has_played:
            return "You played no week, so you did not qualify."
        if own.qualifies:
            return f"You ranked {place}, and qualified."
        gap = tidy([row for row in rows if row.qualifies][-1].points - own.points)
        how = f"by {gap:,}" if gap else "on a tie-break"
        return f"You ranked {place}, and missed the top {seats} {how}."
    if own.has_played:
        position, label = f"You are {place}{margin(own, rows, seats)}.", "Chance to qualify"
    else:
        position = f"The top {seats} after week {season.weeks} play the championship."
        label = "Your chance"
    if not chances:
        return position
    certain = {1.0: "Your place is clinched.", 0.0: "A place is out of reach."}
    chance = chances[own.name]
    return f"{position} {certain.get(chance, f'{label}: {chance_text(chance)}.')}"


def coming_night(season: Season) -> str:
    """The next night's field, first prize and bounty."""
    fixture = next_fixture(season)
    terms, rules, count = fixture.terms, fixture.rules, len(fixture.entrants)
    name = "The championship" if season.is_championship_next else f"Week {season.week}"
    # Who comes to a real league's night is not known. This is only the field dealt here.
    is_real = season.first_week > 1 and not season.is_championship_next
    parts = [f"{name}{', if played here' * is_real}: {count} players"]
    if paid := prizes(rules, count, count * rules.buy_in.purse + terms.fund):
        parts.append(f"{dollars(paid[0])} to the winner")
    elif points := place_points(rules, count, 1, week=season.week):
        parts.append(f"{_points(points)} to the winner")
    if stack := terms.stacks.get(season.person or ""):
        parts.append(f"{stack:,} chips for you")
    worth = [dollars(terms.bounty)] * bool(terms.bounty)
    worth += [_points(rules.points.bounty)] * bool(rules.points.bounty)
    target = "you" if terms.target == season.person else terms.target
    if worth and terms.target in fixture.names:
        parts.append(f"a bounty of {listed(worth)} on {target}")
    elif terms.bounty and season.is_championship_next:
        parts.append(f"plus the {dollars(terms.bounty)} bounty")
    elif terms.bounty:
        whose = f" on {target}" if target else ""
        return f"{', '.join(parts)}. The {dollars(terms.bounty)} bounty{whose} rolls over."
    return f"{', '.join(parts)}."


def night_report(season: Season, week: int) -> str:
    """Who won a night, and what it meant for the person."""
    places = season.nights[week].places
    winner, own = places[0], season.finish(season.person, week)
    night = "the championship" if week > season.weeks else f"week {week}"
    if own == winner:
        return f"You won {night} ({len(places)} played){_winnings(winner)}."
    if own is None:
        return f"{winner.name} won {night} ({len(places)} played){_winnings(winner)}."
    place = f"{ordinal(own.place)} of {len(places)}"
    return f"{winner.name} won {night}. You were {place}{_winnings(own)}."


def funds_in_hand(season: Season) -> str:
    book = ledger(season)
    held = [f"{dollars(book.balance(fund))} {fund}" for fund in FUNDS if book.balance(fund)]
    return f"In hand: {listed(held)}." if held else ""


def buy_in(rules: Ruleset) -> str:
    """How a buy-in is split between the funds."""
    shares = {fund: getattr(rules.buy_in, fund) for fund in FUNDS}
    parts = [f"{dollars(cents)} {fund}" for fund, cents in shares.items() if cents]
    told = [f"Each {dollars(rules.buy_in.total)} buy-in is {listed(parts)}."] * bool(parts)
    if fee := rules.season.fee:
        told.append(f"Each player's {dollars(fee)} season fee goes to the championship.")
    return " ".join(told) or "It is free to play, so there is no money to account for."


def tie_breaks(season: Season) -> dict[str, str]:
    """For each player who is level on points with a neighbour, what breaks the tie."""
    notes = {}
    for higher, lower in pairwise(standings(season)):
        if higher.tie_break:
            ahead = "you are" if higher.name == season.person else f"{higher.name} is"
            behind = "you" if lower.name == season.person else lower.name
            note = f"Tie-break ({higher.tie_break}): {ahead} ahead of {behind}."
            notes[higher.name] = notes[lower.name] = note
    return notes


def night_note(season: Season, week: int) -> str:
    """Which night it is, and what its points include."""
    if week < season.first_week:
        return f"{season.night_name(week)}, from the sheet."
    points = season.rules_for(week).points
    bonuses = {"the bounty": points.bounty, "the high hand": points.high_hand}
    parts = [f"{worth:,} for {what}" for what, worth in bonuses.items() if worth]
    return f"{season.night_name(week)}." + (f" Points include {listed(parts)}." if parts else "")


def about(season: Season, name: str, *, in_brief: bool = False) -> str:
    """How a player plays, and how often they come."""
    member = season.member(name)
    if name == season.person:
        own = next(row for row in standings(season) if row.name == name)
        since = " since the sheet's totals" * (own.attended > own.nights)
        return f"You have played {counted(own.nights, 'week')}{since}."
    comes = attendance(season)[name]
    habits = "" if in_brief else f"{how_they_play(member)}, comes {comes:.0%}. "
    return f"{name}: {habits}{member.profile.description}".strip()


def _winnings(finish: Finish) -> str:
    won = [_points(finish.points)] * bool(finish.points)
    won += [dollars(finish.prize)] * bool(finish.prize)
    won += [f"a {dollars(finish.bounty)} bounty"] * bool(finish.bounty)
    return f", for {listed(won)}" if won else ""


def margin(own: Standing, rows: list[Standing], seats: int) -> str:
    """`, 6 below the cut`; or nothing, if all qualify."""
    rows = [row for row in rows if row.is_eligible or row.qualifies]
    if len(rows) <= seats:
        return ""
    gap = tidy(abs(own.points - rows[seats if own.qualifies else seats - 1].points))
    side = "above" if own.qualifies else "below"
    if gap:
        return f", {gap:,} {side} the cut"
    return f", {'in' if own.qualifies else 'out'} on a tie-break"


def _points(points: float) -> str:
    return counted(points, "point")


def season_progress(season: Season) -> str:
    """How far a season has come between nights, for the list of saves."""
    own = own_standing(season)
    is_placed = own is not None and own.has_played and not season.is_over
    return headline(season) + (f"; you are {ordinal(own.rank)}" if own and is_placed else "")


class Honour(NamedTuple):
    title: str
    holder: str
    detail: str


def honours(season: Season) -> list[Honour]:
    """A finished season's top finishers and record holders."""
    rows = standings(season)
    found = [
        Honour(
            {1: "Champion", 2: "Runner-up"}.get(finish.place, ordinal(finish.place)),
            finish.name,
            dollars(finish.prize + finish.bounty) if finish.prize + finish.bounty else "",
        )
        for finish in season.results[-1].places[:_PLACES_HONOURED]
    ]
    found.append(Honour("Most points", rows[0].name, f"{rows[0].points:,}"))
    for row, cents in zip(rows, final_standings_prizes(season), strict=False):
        found.append(Honour(f"Standings, {ordinal(row.rank)}", row.name, dollars(cents)))
    records: dict[str, tuple[Callable[[Standing], int], Callable[[int], str]]] = {
        "Most wins": (lambda row: row.wins, str),
        "Most knock-outs": (lambda row: row.knockouts, str),
        "Most bounty": (lambda row: row.bounties, dollars),
        "Most profit": (lambda row: row.net, dollars),
    }
    for title, (measure, written) in records.items():
        if (best := max(map(measure, rows))) > 0:
            names = [row.name for row in rows if measure(row) == best]
            found.append(Honour(title, first_few(names, _MOST_NAMED), written(best)))
    return found


def own_story(season: Season) -> list[str]:
    """The person's finished season, in a few sentences."""
    own = own_standing(season)
    if own is None:
        return []
    story = [own_position(season)]
    if own.qualifies:
        story.append(night_report(season, season.weeks + 1))
    if places := own.places.values():
        best = f"won {own.wins}" if own.wins else f"your best was {ordinal(min(places))}"
        story.append(f"You played {own.nights} of {season.weeks} weeks, and {best}.")
    if own.paid or own.net:
        way = "up" if own.net > 0 else "down"
        verdict = f"{way} {dollars(abs(own.net))}" if own.net else "even"
        won = dollars(own.prizes + own.bounties)
        story.append(f"You paid {dollars(own.paid)} and won {won}: {verdict}.")
    return story
