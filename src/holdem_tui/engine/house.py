"""From a ruleset and a table to a hand's `Setup`: the forced bets and limits in force."""

import math
from collections.abc import Collection, Mapping
from typing import get_args

from holdem_tui import chance
from holdem_tui.engine import limits
from holdem_tui.engine.games import Game
from holdem_tui.engine.limits import Limits
from holdem_tui.engine.positions import Positions, left_of
from holdem_tui.engine.setup import Post, Setup, Slip
from holdem_tui.rules.schema import Ruleset
from holdem_tui.rules.structure import Blinds, blinds_at, killed, smallest_chip


def set_up(
    rules: Ruleset,
    game: Game,
    stacks: Mapping[int, int],
    positions: Positions,
    *,
    level: int = 1,
    killer: int | None = None,
    newcomers: Collection[int] = (),
) -> Setup:
    """`newcomers` post a live big blind wherever they sit."""
    blinds = blinds_at(rules, level)
    has_blinds = game.forced_bet == "blinds"
    posts: list[Post] = []
    opens_after = killer
    if has_blinds:
        posts = _blind_posts(rules, stacks, positions, blinds, newcomers)
        opens_after = positions.big_blind
    elif game.forced_bet == "ante":
        posts = _live_antes(rules, stacks, positions.button)
        opens_after = posts[-1].seat
    plain = limits_in_force(rules, game, level)
    if killer is not None:
        rule = {"blinds": "K5", "ante": "K6", "bring-in": "K7"}[game.forced_bet]
        posts = [post for post in posts if post.seat != killer]
        posts.append(Post(killer, "kill", kill_post(rules, game), rule))
    return Setup(
        game.name,
        stacks,
        positions.button,
        plain if killer is None else kill_limits(rules, plain),
        tuple(posts),
        opens_after,
        bring_in=rules.stakes.bring_in if game.forced_bet == "bring-in" else 0,
        ante=rules.stakes.ante if game.forced_bet == "ante" else 0,
        blinds=(blinds.small, blinds.big) if has_blinds else None,
        # A staged stack that the level's chips cannot make shows that smaller ones are in play.
        chip=math.gcd(smallest_chip(rules, level), *stacks.values()),
        cash=rules.is_cash,
        showdown=rules.showdown,
        exposed_card=rules.exposed_card,
        killer=killer,
        killer_acts_last=rules.kill.killer_acts == "last",
        plain_limits=None if killer is None else plain,
        table_size=rules.table_size,
        level=None if rules.is_cash else level,
        small_blind_seat=positions.small_blind if has_blinds else None,
        big_blind_seat=positions.big_blind if has_blinds else None,
    )


def forced_bet(rules: Ruleset, game: Game, level: int = 1) -> int:
    """The big blind, the ante or the bring-in, whichever the game has."""
    if game.forced_bet == "blinds":
        return blinds_at(rules, level).big
    return rules.stakes.ante if game.forced_bet == "ante" else rules.stakes.bring_in


def kill_post(rules: Ruleset, game: Game) -> int:
    return killed(rules, forced_bet(rules, game))


def limits_in_force(rules: Ruleset, game: Game, level: int = 1) -> Limits:
    """The limits of a plain pot."""
    rounds, stakes, cap = len(game.streets), rules.stakes, rules.raises_per_round
    if rules.betting == "spread-limit":
        last = stakes.last_round_max_bet
        return limits.spread_limit(stakes.min_bet, stakes.max_bet, last, rounds, cap)
    if rules.betting == "fixed-limit":
        small = (stakes.small_bet if rules.is_cash else None) or blinds_at(rules, level).big
        big = (stakes.big_bet if rules.is_cash else None) or 2 * small
        return limits.fixed_limit(small, big, rounds, cap)
    structure = limits.no_limit if rules.betting == "no-limit" else limits.pot_limit
    return structure(forced_bet(rules, game, level), rounds, rules.raise_rule)


def kill_limits(rules: Ruleset, plain: Limits) -> Limits:
    return plain._replace(
        smallest=tuple(killed(rules, size) for size in plain.smallest),
        largest=tuple(killed(rules, size) for size in plain.largest),
    )


def draw_slip(rules: Ruleset, game: Game, seed: int) -> Slip | None:
    """The slip that the dealer makes in this hand, if any."""
    if not rules.slip_percent or chance.uniform(seed, "slips") * 100 >= rules.slip_percent:
        return None
    slips: list[Slip] = [s for s in get_args(Slip) if game.board_size or s != "early-board"]
    return chance.pick(slips, seed, "which slip")


def _blind_posts(
    rules: Ruleset,
    stacks: Mapping[int, int],
    positions: Positions,
    blinds: Blinds,
    newcomers: Collection[int],
) -> list[Post]:
    rule = "G3" if len(stacks) == 2 else "G4"
    due = (
        Post(positions.small_blind, "small_blind", blinds.small, rule),
        Post(positions.big_blind, "big_blind", blinds.big, rule),
    )
    posts = [post for post in due if post.seat in stacks and post.seat not in newcomers]
    posts += [Post(seat, "post", blinds.big, "B10") for seat in sorted(newcomers)]
    if not blinds.ante:
        return posts
    if rules.antes.paid_by == "everyone":
        return [Post(seat, "ante", blinds.ante, dead=True) for seat in sorted(stacks)] + posts
    # The blind comes first, so that a short big blind still has a wager to win with.
    return [*posts, Post(positions.big_blind, "ante", blinds.ante, dead=True, for_table=True)]


def _live_antes(rules: Ruleset, stacks: Mapping[int, int], button: int) -> list[Post]:
    wanted = rules.stakes.ante_seats
    posts, seat = [], button
    for _ in range(len(stacks) if wanted == "all" else min(wanted, len(stacks))):
        seat = left_of(seat, stacks)
        posts.append(Post(seat, "ante", rules.stakes.ante, "K6"))
    return posts
