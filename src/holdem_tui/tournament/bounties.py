"""Bounties and the high hand (H15, B12)."""

from collections.abc import Iterator, Sequence

from holdem_tui import chance
from holdem_tui.engine.events import Shown
from holdem_tui.engine.games import GAMES
from holdem_tui.engine.hand import Hand
from holdem_tui.engine.pots import divide
from holdem_tui.rules.schema import Ruleset
from holdem_tui.tournament.events import BountyPosted, BountyWon, HighHand
from holdem_tui.tournament.state import Night


def post_bounty(rules: Ruleset, night: Night) -> Iterator[BountyPosted]:
    money, points = night.terms.bounty, rules.points.bounty
    is_here = night.terms.target in night.entries
    if is_here and (money or points):
        night.target = night.terms.target
    elif points and rules.points.draw_target:
        night.target = chance.pick([entry.name for entry in night.playing], night.seed, "target")
    if night.target is not None:
        money = money_on_target(night)
        yield BountyPosted(night.target, money, points, not is_here, "H15" if money else "B12")


def money_on_target(night: Night) -> int:
    """Last week's dollars stay on last week's winner: a drawn target is worth points only."""
    is_on = night.target is not None and night.target == night.terms.target
    return night.terms.bounty if is_on and not night.bounty_is_claimed else 0


def pay_bounties(
    rules: Ruleset, night: Night, loser: str, by: Sequence[str]
) -> Iterator[BountyWon]:
    """`by` runs from the left of the button, which is where odd cents go."""
    for name in by:
        night.entries[name].knocked_out.append(loser)
    if rules.buy_in.knockout:
        yield _share(night, loser, by, rules.buy_in.knockout, 0, "")
    if loser == night.target:
        money = money_on_target(night)
        night.bounty_is_claimed = bool(money)
        yield _share(night, loser, by, money, rules.points.bounty, "H15" if money else "B12")


def pay_winner(rules: Ruleset, night: Night, winner: str) -> Iterator[BountyWon]:
    """The winner takes the bounties that nobody won: their own, and those of anyone evicted."""
    claimed = {loser for entry in night.entries.values() for loser in entry.knocked_out}
    unclaimed = 1 + len(night.out) - len(claimed)
    if rules.buy_in.knockout:
        won = _share(night, winner, [winner], unclaimed * rules.buy_in.knockout, 0, "")
        yield won._replace(was_unclaimed=True)
    terms = night.terms
    if terms.unclaimed_bounty_to_winner and terms.bounty and not night.bounty_is_claimed:
        night.bounty_is_claimed = True
        won = _share(night, terms.target or winner, [winner], terms.bounty, 0, "H15")
        yield won._replace(was_unclaimed=True)


def track_high_hand(rules: Ruleset, night: Night, hand: Hand) -> Iterator[HighHand]:
    if not rules.points.high_hand:
        return
    ranking = GAMES[hand.setup.game].halves[0]
    shown = (event for event in hand.events if isinstance(event, Shown))
    values = {hand.setup.name(s.seat): ranking.value(s.cards, hand.board) for s in shown}
    best = max(values.values(), default=0)
    if not best or best < night.high_hand_value:
        return
    holders = night.high_hand_names if best == night.high_hand_value else []
    holders += [name for name, value in values.items() if value == best and name not in holders]
    night.high_hand_value, night.high_hand_names = best, holders
    yield HighHand(tuple(holders), ranking.describe(best), rules.points.high_hand)


def _share(
    night: Night, loser: str, by: Sequence[str], money: int, points: int, rule: str
) -> BountyWon:
    shares = dict(zip(by, divide(money, len(by), 1), strict=True))
    for name, share in shares.items():
        night.entries[name].bounty_money += share
        night.entries[name].bounty_points += points
    return BountyWon(loser, shares, points, rule)
