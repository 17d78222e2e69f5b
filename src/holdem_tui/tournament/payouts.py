"""Money and points for each place (H3, H16, H17, B12). Money is in cents."""

from holdem_tui.rules.points import formula_points
from holdem_tui.rules.schema import Ruleset
from holdem_tui.rules.structure import row_for
from holdem_tui.tournament.events import Finish, NightEnded
from holdem_tui.tournament.state import Night


def prizes(rules: Ruleset, entrants: int, purse: int) -> tuple[int, ...]:
    """The paid places, first first. They add up to the purse."""
    if not purse:
        return ()
    payouts = rules.payouts
    row = payouts.table.get(entrants) if payouts.method == "table" else None
    if row and sum(row) == purse and len(row) <= entrants:
        return row
    # Rebuys swell the purse past its row; then the row gives the proportions.
    shares = row if row and sum(row) else row_for(payouts.shares, entrants) or (1,)
    step = payouts.round_to
    lower = [purse * share // sum(shares) // step * step for share in shares[1:entrants]]
    while lower and not lower[-1]:
        lower.pop()
    return (purse - sum(lower), *lower)


def purse(rules: Ruleset, night: Night) -> int:
    bought = sum(entry.bought for entry in night.entries.values())
    return night.entrants * rules.buy_in.purse + bought + night.terms.fund


def night_prizes(rules: Ruleset, night: Night) -> tuple[int, ...]:
    return prizes(rules, night.entrants, purse(rules, night))


def place_points(rules: Ruleset, entrants: int, place: int, *, at_final_table: bool) -> int:
    points = rules.points
    if place <= len(points.places):
        extra = points.places[place - 1]
    else:
        extra = points.consolation if at_final_table else 0
    return formula_points(points.formula, entrants, place) + extra


def finish_of(rules: Ruleset, night: Night, name: str) -> Finish:
    """The result of a player who is out or has won, as it stands."""
    entry = night.entries[name]
    is_out = entry.status == "out"
    place = night.entrants - night.unnamed_out - night.out.index(name) if is_out else 1
    paid = night_prizes(rules, night)
    points = place_points(rules, night.entrants, place, at_final_table=entry.at_final_table)
    if night.is_over and name in night.high_hand_names:
        points += rules.points.high_hand
    return Finish(
        name,
        place,
        paid[place - 1] if place <= len(paid) else 0,
        entry.bounty_money,
        points + entry.bounty_points,
        rules.buy_in.total + entry.bought,
        len(entry.knocked_out),
    )


def night_result(rules: Ruleset, night: Night) -> NightEnded:
    """The result of a night that is over."""
    names = [entry.name for entry in night.playing] + night.out[::-1]
    money = purse(rules, night)
    return NightEnded(
        tuple(finish_of(rules, night, name) for name in names),
        money,
        0 if night.bounty_is_claimed else night.terms.bounty,
        "H17" if night.terms.fund else "H3" if money else "B12",
    )
