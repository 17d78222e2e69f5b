"""Tonight in words, for the screen and the command line alike."""

from collections.abc import Callable
from itertools import takewhile
from typing import Any

from holdem_tui.league.season.grids import Cell, Grid, GridRow
from holdem_tui.league.season.news import margin
from holdem_tui.league.season.standings import standings
from holdem_tui.league.season.state import Season
from holdem_tui.league.season.tonight import Prospect, Tonight, steepest_place
from holdem_tui.rules.formula import names_in
from holdem_tui.text import chance_text, listed, ordinal

_EIGHTHS = " ▏▎▍▌▋▊▉"


def position(season: Season, entrants: int) -> str:
    """`You are 17th, 6 below the cut. About 21 will come.`"""
    rows = standings(season)
    own = next(row for row in rows if row.name == season.person)
    cut = margin(own, rows, season.rules.season.qualifiers)
    where = f"You are {ordinal(own.rank)}{cut}." if own.has_played else "You have yet to play."
    return f"{where} About {entrants} will come."


def what_you_need(season: Season, night: Tonight) -> tuple[str, int]:
    """One sentence, and the place that matters: the one that it names, if it names one."""
    size, absent, steepest = night.entrants, night.absent, steepest_place(night)

    def worst(test: Callable[[Prospect], bool]) -> tuple[int, str]:
        place = len(list(takewhile(test, night.places)))
        return place, {1: "A win", size: "Any finish"}.get(place, f"{ordinal(place)} or better")

    if absent.chance == 1:
        return "Your place is clinched, even if you stay home.", steepest
    if not any(one.chance for one in night.places):
        return "A place is out of reach, even with a win.", steepest
    place, finish = worst(lambda one: one.chance == 1)
    if place == size:
        return "Any finish clinches your place.", steepest
    clinches = f" {finish} clinches it." if place else ""
    if not any(row.has_played for row in standings(season)):
        spread = f"{chance_text(night.places[-1].chance)} to {chance_text(night.places[0].chance)}"
        return f"Tonight leaves your chance at anything from {spread}.", steepest
    if absent.above_the_cut >= 0.5:
        return f"You should stay above the cut, even if you stay home.{clinches}", place or steepest
    likely, finish = worst(lambda one: one.above_the_cut >= 0.5)
    if not likely:
        return "Even a win is unlikely to put you above the cut tonight.", steepest
    if likely == place:
        return f"{finish} clinches your place.", place
    is_in = any(row.qualifies for row in standings(season) if row.name == season.person)
    sentence = f"{finish} should {'keep' if is_in else 'put'} you above the cut.{clinches}"
    return sentence, likely if likely < size else steepest


def rivals_to_watch(night: Tonight) -> str:
    """`Watch Dex (+6) and Tommy (-2).`"""
    rivals = [f"{name} ({f'{lead:+,}' if lead else 'level'})" for name, lead in night.rivals]
    watch = "For first place, watch" if night.are_rivals_for_first else "Watch"
    return f"{watch} {listed(rivals)}." if rivals else ""


def points_note(season: Season) -> str:
    """What the points column leaves out."""
    points = season.rules.points
    extras = {
        "knock-outs": "knockouts" in names_in(points.formula),
        "the bounty": points.bounty,
        "the high hand": points.high_hand,
    }
    counted = [what for what, counts in extras.items() if counts]
    return f"Points leave out {listed(counted)}; chances allow for them." if counted else ""


def tonight_grid(night: Tonight, bar_width: int = 0) -> Grid:
    """A row for staying home, and one for each finish."""
    lines, has_first = [], any(one.first >= 0.005 for one in night.places)
    for one in (night.absent, *night.places):
        finish = Cell(ordinal(one.place) if one.place else "stay home")
        chance = Cell(chance_text(one.chance, "clinched", "out of reach"), "strong")
        full, part = divmod(round(8 * bar_width * one.chance), 8)
        bar = [Cell(("█" * full + _EIGHTHS[part]).rstrip(), "faint")] * bool(bar_width)
        first = [Cell(chance_text(one.first), "faint")] * has_first
        lines.append(GridRow([finish, Cell(f"{one.points:,}"), *first, chance, *bar], finish.text))
    headings = ["Finish", "Points", *["To end first"] * has_first, "To qualify"]
    headings += [""] * bool(bar_width)
    return Grid(headings, lines, frozenset({"Finish", ""}))


def tonight_json(season: Season, night: Tonight) -> dict[str, Any]:
    return {
        "week": night.week,
        "absent": night.absent.chance,
        "places": [
            {"place": one.place, "points": one.points, "chance": one.chance} for one in night.places
        ],
        "rivals": [rival._asdict() for rival in night.rivals],
        "summary": what_you_need(season, night)[0],
    }
