"""Who is out, who put them out, and in what order they finish."""

from collections.abc import Generator, Iterator, Sequence
from itertools import count, groupby, pairwise
from typing import Literal, NamedTuple

from holdem_tui import chance
from holdem_tui.league.choices import THROWS, Throw
from holdem_tui.league.tournament.balancing import shortest_table
from holdem_tui.league.tournament.bounties import pay_bounties
from holdem_tui.league.tournament.draw import draw_empty_seat
from holdem_tui.league.tournament.events import (
    BountyWon,
    KnockedOut,
    ReEntered,
    ThrowMade,
    TieBroken,
)
from holdem_tui.league.tournament.payouts import finish_of
from holdem_tui.league.tournament.state import Night
from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.schema.ruleset import Ruleset

_THROWS_TO_WIN = 2


class Bust(NamedTuple):
    """A player who has lost every chip. The last two matter only when several go out together."""

    name: str
    # Who won their last pot, from the left of the button.
    by: tuple[str, ...] = ()
    # The stack that they began the hand with, and the value of the hand that they lost with.
    chips: int = 0
    value: int = 0


Ranked = Generator[Throw | ThrowMade | TieBroken, str, list[Bust]]


def rank_busts(night: Night, busts: Sequence[Bust]) -> Ranked:
    """Best finisher first: by chips, then at one table by hand, then by rock-paper-scissors."""

    def lot(who: int | str) -> int:
        """Among three or more, whoever joins the throwing last has the fewest games to win."""
        return chance.derive(night.seed, "order of throws", night.rounds, who)

    tables = {bust: night.seat_of(bust.name)[0] for bust in busts}
    ranked: list[Bust] = []
    in_order = sorted(busts, key=lambda b: (-b.chips, lot(tables[b]), -b.value, lot(b.name)))
    for _, level in groupby(in_order, key=lambda bust: bust.chips):
        merged: list[Bust] = []
        for _, at_table in groupby(level, key=tables.get):
            by_hand: list[Bust] = []
            for _, tied in groupby(at_table, key=lambda bust: bust.value):
                by_throws: list[Bust] = []
                for bust in tied:
                    by_throws = yield from _merge(night, by_throws, [bust])
                by_hand += by_throws
            merged = yield from _merge(night, merged, by_hand)
        ranked += merged
    for higher, lower in pairwise(ranked):
        by: Literal["chips", "hand", "throws"] = "chips"
        at_one_table = tables[higher] == tables[lower]
        if higher.chips == lower.chips:
            by = "hand" if at_one_table and higher.value != lower.value else "throws"
        rule = Ruling.OUT_IN_ONE_HAND if at_one_table else Ruling.KNOCK_OUT
        yield TieBroken(higher.name, lower.name, by, (higher.chips, lower.chips), rule)
    return ranked


def knock_out(rules: Ruleset, night: Night, bust: Bust) -> Iterator[KnockedOut | BountyWon]:
    """Give up a player's seat, place them, and pay any bounty on them."""
    entry, (table, seat) = night.entries[bust.name], night.seat_of(bust.name)
    entry.status, entry.stack, entry.out_at = "out", 0, night.clock
    del night.tables[table].seats[seat]
    night.out.append(bust.name)
    entry.out_by = bust.by
    fix_place(rules, night, bust.name)
    finish = finish_of(rules, night, bust.name)
    may_change = night.is_entry_open and bool(night.standby)
    yield KnockedOut(
        bust.name, table, finish.place, bust.by, finish.prize, finish.points, may_change
    )
    if bust.by:
        yield from pay_bounties(rules, night, bust.name, bust.by)


def fix_place(rules: Ruleset, night: Night, name: str) -> None:
    """Under `rebuys.fixes_place`, note that a player has lost their chips."""
    if rules.rebuys.fixes_place:
        # The rule may have been brought in after others went out.
        night.first_busts = list(dict.fromkeys([*night.first_busts, *night.out, name]))


def re_enter(rules: Ruleset, night: Night, bust: Bust) -> Iterator[ReEntered | BountyWon]:
    """The knock-out stands, and the player draws a seat at the shortest table."""
    entry, (number, seat) = night.entries[bust.name], night.seat_of(bust.name)
    del night.tables[number].seats[seat]
    table = shortest_table(night)
    seat = draw_empty_seat(rules, night, table)
    table.seats[seat], entry.was_moved = entry.name, True
    yield ReEntered(entry.name, bust.by, rules.buy_in.total, entry.stack, table.number, seat)
    if bust.by:
        entry.earlier_out_by.append(bust.by)
        yield from pay_bounties(rules, night, bust.name, bust.by)


def _merge(night: Night, left: list[Bust], right: list[Bust]) -> Ranked:
    """Merge two ranked lists, keeping each one's order: their leaders throw for each place."""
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
