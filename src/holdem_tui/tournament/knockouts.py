"""Who is out, who put them out, and in what order they finish (G12, H12)."""

from collections.abc import Generator, Iterator, Sequence
from itertools import count, groupby, pairwise
from typing import Literal, NamedTuple

from holdem_tui import chance
from holdem_tui.engine.choices import THROWS, Throw
from holdem_tui.engine.events import PotWon
from holdem_tui.engine.games import GAMES
from holdem_tui.engine.hand import Hand
from holdem_tui.rules.schema import Ruleset
from holdem_tui.tournament.bounties import pay_bounties
from holdem_tui.tournament.events import BountyWon, KnockedOut, ThrowMade, TieBroken
from holdem_tui.tournament.payouts import finish_of
from holdem_tui.tournament.state import Night

_THROWS_TO_WIN = 2


class Bust(NamedTuple):
    name: str
    table: int
    seat: int
    # The stack that they began the hand with, and the hand that they lost with.
    chips: int
    value: int
    by: tuple[str, ...]


Ranked = Generator[Throw | ThrowMade | TieBroken, str, list[Bust]]


def busts_in(hand: Hand) -> Iterator[Bust]:
    setup = hand.setup
    for seat, stack in hand.stacks.items():
        if stack:
            continue
        pots = [won for won in hand.events if isinstance(won, PotWon) and seat in won.contenders]
        winners = {s for won in pots if won.pot == pots[-1].pot for s in won.shares} - {seat}
        by = tuple(setup.name(s) for s in setup.clockwise_after(setup.button) if s in winners)
        value = GAMES[setup.game].halves[0].value(hand.view(seat).cards, hand.board)
        yield Bust(setup.name(seat), setup.table, seat, setup.stacks[seat], value, by)


def rank_busts(night: Night, busts: Sequence[Bust]) -> Ranked:
    """Best finisher first: by chips, then at one table by hand, then by rock-paper-scissors."""

    def lot(who: int | str) -> int:
        """Among three or more, whoever joins the throwing last has the fewest games to win."""
        return chance.derive(night.seed, "order of throws", night.rounds, who)

    ranked: list[Bust] = []
    in_order = sorted(busts, key=lambda b: (-b.chips, lot(b.table), -b.value, lot(b.name)))
    for _, level in groupby(in_order, key=lambda bust: bust.chips):
        merged: list[Bust] = []
        for _, at_table in groupby(level, key=lambda bust: bust.table):
            by_hand: list[Bust] = []
            for _, tied in groupby(at_table, key=lambda bust: bust.value):
                by_throws: list[Bust] = []
                for bust in tied:
                    by_throws = yield from _merge(night, by_throws, [bust])
                by_hand += by_throws
            merged = yield from _merge(night, merged, by_hand)
        ranked += merged
    for higher, lower in pairwise(ranked):
        rule = "H12" if higher.table == lower.table else "G12"
        chips = (higher.chips, lower.chips)
        yield TieBroken(higher.name, lower.name, _decided_by(higher, lower), chips, rule)
    return ranked


def knock_out(rules: Ruleset, night: Night, bust: Bust) -> Iterator[KnockedOut | BountyWon]:
    entry = night.entries[bust.name]
    entry.status, entry.stack, entry.out_at = "out", 0, night.clock
    del night.tables[bust.table].seats[bust.seat]
    night.out.append(bust.name)
    finish = finish_of(rules, night, bust.name)
    may_change = night.is_entry_open and bool(night.standby)
    yield KnockedOut(
        bust.name, bust.table, finish.place, bust.by, finish.prize, finish.points, may_change
    )
    if bust.by:
        yield from pay_bounties(rules, night, bust.name, bust.by)


def _decided_by(higher: Bust, lower: Bust) -> Literal["chips", "hand", "throws"]:
    if higher.chips != lower.chips:
        return "chips"
    return "hand" if higher.table == lower.table and higher.value != lower.value else "throws"


def _merge(night: Night, left: list[Bust], right: list[Bust]) -> Ranked:
    """Join two orders without upsetting either: the best of each play for the next place."""
    merged: list[Bust] = []
    while left and right:
        left_wins = yield from _best_of_three(night, left[0].name, right[0].name)
        merged.append((left if left_wins else right).pop(0))
    return merged + left + right


def _best_of_three(night: Night, one: str, other: str) -> Generator[Throw | ThrowMade, str, bool]:
    wins = {one: 0, other: 0}
    turns = count()
    while max(wins.values()) < _THROWS_TO_WIN:
        turn, throws = next(turns), {}
        for name, rival in ((one, other), (other, one)):
            default = chance.pick(THROWS, night.seed, "throw", night.rounds, name, rival, turn)
            throws[name] = yield Throw(name, rival, wins[name], wins[rival], default)
        # Each throw beats the one before it in THROWS.
        winner = (None, one, other)[(THROWS.index(throws[one]) - THROWS.index(throws[other])) % 3]
        if winner is not None:
            wins[winner] += 1
        yield ThrowMade(throws, winner)
    return wins[one] > wins[other]
