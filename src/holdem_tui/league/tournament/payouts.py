"""A night's purse, and what each player takes from the night. Money is in cents."""

from collections.abc import Callable
from functools import partial

from holdem_tui.league.scoring import place_points, prizes
from holdem_tui.league.tournament.events import Finish, NightEnded, PointSource
from holdem_tui.league.tournament.state import Night
from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.points import Score
from holdem_tui.rules.schema.ruleset import Ruleset


def purse(rules: Ruleset, night: Night) -> int:
    bought = sum(entry.bought for entry in night.entries.values())
    return (night.entrants + night.re_entries) * rules.buy_in.purse + bought + night.terms.fund


def night_prizes(rules: Ruleset, night: Night) -> tuple[int, ...]:
    """The paid places as things stand, the winner's first."""
    return prizes(rules, night.entrants, purse(rules, night), night.re_entries)


def night_points(rules: Ruleset, night: Night) -> Callable[..., Score]:
    """`place_points` for this night as things stand: give it the place, and what follows that."""
    return partial(
        place_points,
        rules,
        night.entrants,
        all_rebuys=sum(entry.times_back_in for entry in night.entries.values()),
        purse=purse(rules, night),
        week=night.terms.week,
    )


def fixed_place(night: Night, name: str) -> int | None:
    """Under `rebuys.fixes_place`, the place at which a player first lost their chips."""
    if name not in night.first_busts:
        return None
    return night.entrants - night.unnamed_out - night.first_busts.index(name)


def finish_of(rules: Ruleset, night: Night, name: str) -> Finish:
    """The result of a player who is out or has won, as it stands."""
    entry = night.entries[name]
    is_out = entry.status == "out"
    place = night.entrants - night.unnamed_out - night.out.index(name) if is_out else 1
    paid = night_prizes(rules, night)
    has_high_hand = night.is_over and name in night.high_hand_names
    scored_as, at_final_table = place, entry.at_final_table
    if rules.rebuys.fixes_place and (fixed := fixed_place(night, name)):
        scored_as, at_final_table = fixed, at_final_table and fixed <= rules.table_size
    score = partial(
        night_points(rules, night), scored_as, at_final_table, rebuys=entry.times_back_in
    )
    knockouts = len(entry.knocked_out)
    points: dict[PointSource, Score] = {
        "place": score(),
        "knockouts": score(knockouts=knockouts) - score(),
        "bounty": entry.bounty_points,
        "high-hand": rules.points.high_hand if has_high_hand else 0,
    }
    return Finish(
        name,
        place,
        prize=paid[place - 1] if place <= len(paid) else 0,
        bounty=entry.bounty_money,
        points=0,
        paid=(1 + entry.re_entries) * rules.buy_in.total + entry.bought,
        knockouts=knockouts,
        rebuys=entry.rebuys,
        re_entries=entry.re_entries,
        scored_as=None if scored_as == place else scored_as,
    ).scoring(points)


def night_result(rules: Ruleset, night: Night) -> NightEnded:
    """The result of a night that is over."""
    names = [entry.name for entry in night.playing] + night.out[::-1]
    money = purse(rules, night)
    rule = Ruling.PAYOUTS if money else Ruling.POINTS_TABLE
    return NightEnded(
        tuple(finish_of(rules, night, name) for name in names),
        money,
        0 if night.bounty_is_claimed else night.terms.bounty,
        Ruling.CHAMPIONSHIP if night.terms.fund else rule,
    )
