"""Bounties: on last week's winner, on a drawn target, and on every head."""

from collections.abc import Iterator, Sequence

from holdem_tui import chance
from holdem_tui.league.tournament.events import BountyPosted, BountyWon
from holdem_tui.league.tournament.state import Night
from holdem_tui.poker.pots import divide
from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.points import Score
from holdem_tui.rules.schema.ruleset import Ruleset


def post_bounty(rules: Ruleset, night: Night) -> Iterator[BountyPosted]:
    money, points = night.terms.bounty, rules.points.bounty
    is_here = night.terms.target in night.entries
    if is_here and (money or points):
        night.target = night.terms.target
    elif points and rules.points.draw_target:
        night.target = chance.pick([entry.name for entry in night.playing], night.seed, "target")
    if night.target is not None and wanted(night):
        money = money_on_target(night)
        yield BountyPosted(night.target, money, points, not is_here, _ruling(money))


def money_on_target(night: Night) -> int:
    """Last week's dollars stay on last week's winner: a drawn target is worth points only."""
    is_on = night.target is not None and night.target == night.terms.target
    return night.terms.bounty if is_on and not night.bounty_is_claimed else 0


def wanted(night: Night) -> str | None:
    """The bounty target, until someone knocks them out. Entering again does not renew it."""
    return None if not night.target or _was_knocked_out(night, night.target) else night.target


def pay_bounties(
    rules: Ruleset, night: Night, loser: str, by: Sequence[str]
) -> Iterator[BountyWon]:
    """`by` runs from the left of the button, which is where odd cents go."""
    is_wanted = loser == wanted(night)
    night.repeat_knockouts += _was_knocked_out(night, loser)
    for name in by:
        night.entries[name].knocked_out.append(loser)
    if rules.buy_in.knockout:
        yield _share(night, loser, by, rules.buy_in.knockout, 0, Ruling.NONE)
    if is_wanted:
        money = money_on_target(night)
        night.bounty_is_claimed = bool(money)
        yield _share(night, loser, by, money, rules.points.bounty, _ruling(money))


def pay_winner(rules: Ruleset, night: Night, winner: str) -> Iterator[BountyWon]:
    """The winner takes the bounties that nobody won: their own, and those of anyone evicted."""
    claimed = {loser for entry in night.entries.values() for loser in entry.knocked_out}
    unclaimed = 1 + len(night.out) + night.re_entries - len(claimed) - night.repeat_knockouts
    if rules.buy_in.knockout:
        won = _share(night, winner, [winner], unclaimed * rules.buy_in.knockout, 0, Ruling.NONE)
        yield won._replace(was_unclaimed=True)
    terms = night.terms
    if rules.season.repeat_winner_collects and winner == terms.target == wanted(night):
        money = money_on_target(night)
        night.bounty_is_claimed = bool(money)
        won = _share(night, winner, [winner], money, rules.points.bounty, _ruling(money))
        yield won._replace(was_unclaimed=True)
    if terms.unclaimed_bounty_to_winner and terms.bounty and not night.bounty_is_claimed:
        night.bounty_is_claimed = True
        target = terms.target or winner
        won = _share(night, target, [winner], terms.bounty, 0, Ruling.BOUNTY_ON_WINNER)
        yield won._replace(was_unclaimed=True)


def _was_knocked_out(night: Night, name: str) -> bool:
    return any(name in entry.knocked_out for entry in night.entries.values())


def _ruling(money: int) -> Ruling:
    return Ruling.BOUNTY_ON_WINNER if money else Ruling.BOUNTY_POINTS


def _share(
    night: Night, loser: str, by: Sequence[str], money: int, points: Score, rule: Ruling
) -> BountyWon:
    shares = dict(zip(by, divide(money, len(by), 1), strict=True))
    for name, share in shares.items():
        night.entries[name].bounty_money += share
        night.entries[name].bounty_points += points
    return BountyWon(loser, shares, points, rule)
