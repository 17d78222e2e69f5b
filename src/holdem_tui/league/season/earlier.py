"""The weeks before the first one here, as a sheet told them: who won each, and what they left."""

from collections.abc import Sequence

from holdem_tui.league.field import Member
from holdem_tui.league.season.ledger import earlier_players
from holdem_tui.league.season.state import Opening, Season
from holdem_tui.rules.points import Score


def points_in(member: Member, week: int) -> Score | None:
    """None if they were not there."""
    return member.weekly_points[week - 1] if week <= len(member.weekly_points) else None


def place_in(member: Member, week: int) -> int | None:
    return member.weekly_places[week - 1] if week <= len(member.weekly_places) else None


def earlier_order(members: Sequence[Member], week: int) -> list[Member]:
    """Those who played, by their places if the sheet had them, or else by their points."""
    played = [member for member in members if points_in(member, week) is not None]
    unplaced = len(members) + 1_000
    return sorted(played, key=lambda m: (place_in(m, week) or unplaced, -(points_in(m, week) or 0)))


def earlier_winner(members: Sequence[Member], week: int) -> str | None:
    """None if it was a guest, or two had the most points."""
    best = earlier_order(members, week)[:2]
    if best and (place := place_in(best[0], week)):
        return best[0].name if place == 1 else None
    is_clear = len({points_in(member, week) for member in best}) == len(best) > 0
    return best[0].name if is_clear else None


def opening_after(season: Season, entrants: Sequence[int]) -> Opening:
    """The funds after earlier weeks with so many players each.

    A bounty is taken to have been won whenever its target came and was beaten.
    """
    rules, members = season.rules, season.members
    bounty, target = 0, None
    for week, size in enumerate(entrants, 1):
        if not size:
            continue
        came = {member.name for member in earlier_order(members, week)}
        winner = earlier_winner(members, week)
        is_defended = winner == target and not rules.season.repeat_winner_collects
        rolls_over = target is not None and bool(came) and (target not in came or is_defended)
        bounty, target = bounty * rolls_over + size * rules.buy_in.bounty, winner
    fees = len(earlier_players(season)) * rules.season.fee
    return Opening(
        tuple(entrants), sum(entrants) * rules.buy_in.championship + fees, bounty, target
    )
