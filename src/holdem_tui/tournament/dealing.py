"""Dealing a round of hands: one at every table, all from the stacks as the round begins."""

from collections.abc import Iterator

from holdem_tui.engine.arrangement import next_staging
from holdem_tui.engine.games import GAMES
from holdem_tui.engine.hand import Hand
from holdem_tui.engine.house import set_up
from holdem_tui.engine.setup import Prizes
from holdem_tui.rules.schema import Ruleset
from holdem_tui.tournament.bounties import money_on_target
from holdem_tui.tournament.events import WaitsForButton
from holdem_tui.tournament.payouts import night_prizes, place_points
from holdem_tui.tournament.rotation import coming_hand
from holdem_tui.tournament.state import Entry, Night, Table


def can_rebuy(rules: Ruleset, night: Night, entry: Entry) -> bool:
    is_allowed = entry.rebuys < rules.rebuys.each and night.level <= rules.rebuys.until_level
    return is_allowed and entry.presence != "left"


def deal_round(rules: Ruleset, night: Night) -> Iterator[WaitsForButton | Hand]:
    """The caller plays each hand before asking for the next, and settles them all afterwards."""
    left, entrants = night.players_left, night.entrants
    money = (night_prizes(rules, night) + (0,) * left)[:left]
    points = tuple(
        place_points(rules, entrants, place, at_final_table=place <= rules.table_size)
        for place in range(1, left + 1)
    )
    stacks = tuple(entry.stack for entry in night.playing)
    before = 0
    for table in night.tables.values():
        elsewhere = stacks[:before] + stacks[before + len(table.seats) :]
        before += len(table.seats)
        # Only at tables for two can a player be left with nobody to play.
        if len(table.seats) > 1:
            yield from _deal(rules, night, table, Prizes(money, points, elsewhere))


def _deal(
    rules: Ruleset, night: Night, table: Table, prizes: Prizes
) -> Iterator[WaitsForButton | Hand]:
    positions, waiting = coming_hand(rules, night, table)
    table.last = positions
    entries = {seat: night.entries[table.seats[seat]] for seat in sorted(table.seats)}
    sitting_out = {seat: (entries[seat].name, entries.pop(seat).stack) for seat in waiting}
    for seat, (name, _) in sitting_out.items():
        rule = "H9" if rules.seating.mover_waits == "between" else "B8"
        yield WaitsForButton(name, table.number, seat, rule)
    game = GAMES[rules.games[0]]
    stacks = {seat: entry.stack for seat, entry in entries.items()}
    newcomers = [seat for seat, entry in entries.items() if entry.must_post]
    for entry in entries.values():
        entry.must_post = entry.was_moved = False
    setup = set_up(rules, game, stacks, positions, level=night.level, newcomers=newcomers)
    others = prizes.other_stacks + tuple(stack for _, stack in sitting_out.values())
    setup = setup._replace(
        names={seat: entry.name for seat, entry in entries.items()},
        table=table.number,
        number=night.rounds,
        clock=night.clock,
        sitting_out=sitting_out,
        absent=tuple(seat for seat, entry in entries.items() if entry.presence != "here"),
        blinded_off=tuple(seat for seat, entry in entries.items() if entry.presence == "left"),
        prizes=_with_bounties(rules, night, entries, prizes._replace(other_stacks=others)),
    )
    yield Hand(
        setup, next_staging(rules, game, night.seed, table.number, night.rounds, night.arranged)
    )


def _with_bounties(
    rules: Ruleset, night: Night, entries: dict[int, Entry], prizes: Prizes
) -> Prizes:
    target = next((seat for seat, entry in entries.items() if entry.name == night.target), None)
    money = dict.fromkeys(entries, rules.buy_in.knockout)
    if target is not None:
        money[target] += money_on_target(night)
    return prizes._replace(
        bounty_money={seat: cents for seat, cents in money.items() if cents},
        bounty_points={target: rules.points.bounty} if target and rules.points.bounty else {},
        target=target,
        can_rebuy=tuple(seat for seat, entry in entries.items() if can_rebuy(rules, night, entry)),
    )
