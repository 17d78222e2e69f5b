"""The tournament director: one night from the seat draw to the payouts, with no sight of a hand."""

from collections.abc import Generator, Iterator, Mapping, Sequence
from typing import Any, Literal

from holdem_tui.errors import HoldemError
from holdem_tui.league.choices import Offer, Throw
from holdem_tui.league.scoring import least_high_hand
from holdem_tui.league.tournament import balancing, clock
from holdem_tui.league.tournament import events as e
from holdem_tui.league.tournament.bounties import pay_winner, post_bounty
from holdem_tui.league.tournament.colour_up import colour_up
from holdem_tui.league.tournament.draw import draw_button, draw_seats
from holdem_tui.league.tournament.knockouts import Bust, fix_place, knock_out, rank_busts, re_enter
from holdem_tui.league.tournament.payouts import night_result
from holdem_tui.league.tournament.rotation import Lineup, move_button
from holdem_tui.league.tournament.stacks import first_stack
from holdem_tui.league.tournament.state import Entry, Night
from holdem_tui.poker.pots import round_up
from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.schema.fields import MOST_ENTRANTS
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import break_after, clock_at_level, smallest_chip
from holdem_tui.text import checked_names

Events = Sequence[e.TournamentEvent]
# It acts as it is iterated. Send back one of the `options` of each `Offer` and `Throw`.
Flow = Generator[e.TournamentEvent | Offer | Throw, Any, None]


class Director:
    """Tell it how much time has passed and who went out, and it rules on all that follows.

    An order that the rules refuse raises `HoldemError` and changes nothing.

    >>> from holdem_tui import load_ruleset
    >>> from holdem_tui.league.tournament.start import new_night
    >>> rules = load_ruleset("home-league")
    >>> director = Director(rules, new_night(rules, ["Ada", "Bo"], seed=1))
    >>> events = director.start()
    >>> events = [*director.bust([Bust("Bo", by=("Ada",))]), *director.between_hands()]
    >>> [(finish.name, finish.prize, finish.points) for finish in director.result().places]
    [('Ada', 3000, 12), ('Bo', 0, 6)]
    """

    def __init__(self, rules: Ruleset, night: Night) -> None:
        self.rules = rules
        self.night = night

    # The course of the night.

    def start(self) -> Events:
        """Seat those who are on time, post the bounty, and begin the first level."""
        rules, night = self.rules, self.night
        night.has_started = True
        events: list[e.TournamentEvent] = []
        # A staged night is seated already.
        if not night.tables:
            seated = [entry for entry in night.standby if not entry.arrives][: rules.max_entrants]
            for entry in seated:
                entry.status, entry.stack = "playing", first_stack(rules, night, entry)
            names = [entry.name for entry in seated]
            events += draw_seats(rules, night, names, by_rank=night.terms.seat_by_rank)
        night.is_entry_open = night.clock < 60 * rules.late_entry.minutes
        if waiting := tuple(entry.name for entry in night.standby if not entry.arrives):
            events.append(e.StandbyJoined(waiting))
        if len(night.tables) == 1:
            events += self._begin_final_table()
        return [*events, *post_bounty(rules, night), clock.level_started(rules, night)]

    def move_buttons(self) -> list[Lineup]:
        """Begin a round of hands, and say who is dealt in at each table."""
        self.night.rounds += 1
        # Only at tables for two can a player be left with nobody to play.
        tables = (table for table in self.night.tables.values() if len(table.seats) > 1)
        return [move_button(self.rules, self.night, table) for table in tables]

    def pass_time(self, seconds: int) -> None:
        """Run the clock. A level that runs out ends `between_hands`."""
        self.night.clock += seconds
        self.night.level_seconds += seconds

    def count_chips(self, stacks: Mapping[str, int]) -> None:
        """Counts matter only to colour-ups and to the choice of a mover, so none is required."""
        for entry in [self._playing(name) for name in stacks]:
            entry.stack = stacks[entry.name]

    def claim_high_hand(self, names: Sequence[str], value: int, description: str) -> Events:
        """These players showed down hands of this value, where greater is better."""
        night, points = self.night, self.rules.points.high_hand
        least = least_high_hand(self.rules)
        if not points or value < max(least, night.high_hand_value):
            return []
        holders = night.high_hand_names if value == night.high_hand_value else []
        night.high_hand_value, night.high_hand_names = value, [*dict.fromkeys([*holders, *names])]
        return [e.HighHand(tuple(night.high_hand_names), description, points)]

    def bust(self, busts: Sequence[Bust]) -> Flow:
        """These players lost their chips in one round of hands. They buy in again, or are out."""
        rules, night = self.rules, self.night
        entries = {bust.name: self._playing(bust.name) for bust in busts}
        if len(entries) < len(busts) or len(entries) >= night.players_left:
            raise HoldemError("A player goes out once, and someone must be left with the chips.")
        for bust in busts:
            if entries[bust.name] in [self._playing(name) for name in bust.by]:
                raise HoldemError(f"{bust.name} cannot knock themselves out.")
        for entry in entries.values():
            entry.stack = 0
        re_entering = []
        for bust in busts:
            entry = entries[bust.name]
            if self.can_rebuy(entry):
                cost = rules.cost_of(rules.rebuys)
                yield from self._offer(entry, "rebuy", cost, rules.rebuy_chips)
            if not entry.stack and self.can_re_enter(entry):
                offer = Offer(entry.name, "re-entry", rules.buy_in.total, rules.starting_chips)
                if (yield offer) == "yes":
                    entry.stack, entry.re_entries = offer.chips, entry.re_entries + 1
                    re_entering.append(bust)
        # Whoever has a place at stake is ranked: for the money, or for a place that this fixes.
        is_fixed = rules.rebuys.fixes_place
        placed = [
            bust
            for bust in busts
            if not entries[bust.name].stack or (is_fixed and bust.name not in night.first_busts)
        ]
        ranked = yield from rank_busts(night, placed)
        for bust in reversed(ranked):
            if entries[bust.name].stack:
                fix_place(rules, night, bust.name)
            else:
                yield from knock_out(rules, night, bust)
        for bust in re_entering:
            yield from re_enter(rules, night, bust)

    def between_hands(self) -> Flow:
        """Call the levels and breaks that are due, then `reseat`."""
        level = self.night.level
        if self.night.players_left > 1:
            yield from self._keep_time()
        yield from self.reseat(level_is_new=self.night.level > level)

    def reseat(self, *, level_is_new: bool = False) -> Flow:
        """Fill freed seats, then break and balance tables; or, with one player left, pay out."""
        rules, night = self.rules, self.night
        yield from balancing.seat_alternates(rules, night)
        if night.players_left == 1:
            yield from self._end()
            return
        yield from balancing.break_tables(rules, night)
        yield from balancing.balance_tables(rules, night)
        yield from balancing.find_an_opponent(rules, night)
        if len(night.tables) == 1 and not night.is_final_table:
            yield from self._form_final_table(level_is_new)

    def can_rebuy(self, entry: Entry) -> bool:
        """Whether this player would be offered a rebuy on losing their chips now."""
        rebuys = self.rules.rebuys
        is_allowed = entry.rebuys < rebuys.each and self.night.level <= rebuys.until_level
        return is_allowed and entry.presence != "left"

    def offer_add_on(self, name: str) -> Flow:
        """The first break offers it to everyone. This is for one who makes up their mind later."""
        cost, chips = self.rules.cost_of(self.rules.add_on), self.rules.add_on.chips
        yield from self._offer(self._playing(name), "add-on", cost, chips)

    def can_re_enter(self, entry: Entry) -> bool:
        """Whether this player would be offered a new entry on being knocked out now."""
        terms = self.rules.re_entry
        is_allowed = entry.re_entries < terms.each and self.night.level <= terms.until_level
        return is_allowed and entry.presence != "left"

    def result(self) -> e.NightEnded:
        """The places, prizes and points of a night that is over."""
        return night_result(self.rules, self.night)

    # Orders, given between hands.

    def add_alternate(self, name: str) -> Events:
        """They take the first free seat, even if entry has closed."""
        night = self.night
        name = checked_names([*night.entries, name])[-1]
        if len(night.entries) >= MOST_ENTRANTS:
            raise HoldemError(f"A tournament has at most {MOST_ENTRANTS:,} entrants.")
        night.entries[name] = Entry(name, arrives=night.clock, waved_in=True)
        return [e.StandbyJoined((name,)), *balancing.seat_alternates(self.rules, night)]

    def set_presence(self, name: str, now: e.Presence, back_at: int | None = None) -> Events:
        """A player steps away, goes home or comes back. `back_at` is a time on the clock."""
        entry = self._playing(name)
        if entry.presence == "time-out":
            raise HoldemError(f"{name} is serving a time-out.")
        if now == "left" and not self.night.can_go_home(entry):
            raise HoldemError("Everyone else has gone home. Someone must stay to win.")
        entry.presence, entry.back_at = "here" if now == "back" else now, back_at
        return [e.PresenceChanged(name, now)]

    def call_back(self, name: str) -> Events:
        """End a player's absence if its time is up, or if nobody else is left to win."""
        entry, night = self._playing(name), self.night
        is_due = entry.back_at is not None and night.clock >= entry.back_at
        if not (is_due or (entry.presence == "left" and not night.can_go_home(entry))):
            return []
        entry.presence, entry.back_at = "here", None
        return [e.PresenceChanged(name, "back")]

    def penalise(self, name: str, penalty: e.Penalty) -> Events:
        """A time-out posts the blinds and mucks each hand. An eviction takes the lowest place."""
        entry, night = self._playing(name), self.night
        if penalty == "warning":
            return [e.Penalised(name, penalty)]
        if penalty == "time-out":
            minutes = self.rules.absence.time_out_minutes
            entry.presence, entry.back_at = "time-out", night.clock + 60 * minutes
            return [e.Penalised(name, penalty, minutes)]
        if night.players_left < 2:
            raise HoldemError(f"{name} is the last player left.")
        return [e.Penalised(name, penalty), *knock_out(self.rules, night, Bust(name))]

    def set_level(self, level: int) -> Events:
        """Jump to the start of a level, with no break on the way."""
        night = self.night
        clock.check_level(self.rules, night.entrants, level)
        night.level, night.level_seconds = level, 0
        night.clock = max(night.clock, clock_at_level(self.rules, level))
        self._round_stacks_up()
        return [clock.level_started(self.rules, night)]

    def change_rules(self, rules: Ruleset) -> Events:
        """From the next hand. A new table size means a new draw."""
        if rules.is_cash:
            raise HoldemError(
                "A tournament cannot turn into a cash game. Start a new game for that."
            )
        night, is_resized = self.night, rules.table_size != self.rules.table_size
        self.rules = rules
        self._round_stacks_up()
        if not is_resized or not night.tables:
            return []
        events = list(draw_seats(rules, night, [entry.name for entry in night.playing]))
        night.is_final_table = night.is_final_table and len(night.tables) == 1
        return events

    def _playing(self, name: str) -> Entry:
        entry = self.night.entries.get(name)
        if entry is None or entry.status != "playing":
            raise HoldemError(f"{name} is not in the tournament.")
        return entry

    def _round_stacks_up(self) -> None:
        """A jump to other chips has no break, and so no race."""
        for entry in self.night.playing:
            entry.stack = round_up(entry.stack, smallest_chip(self.rules, self.night.level))

    def _offer(self, entry: Entry, kind: Literal["rebuy", "add-on"], cost: int, chips: int) -> Flow:
        if (yield Offer(entry.name, kind, cost, chips)) == "yes":
            entry.stack += chips
            entry.bought += cost
            entry.rebuys += kind == "rebuy"
            yield e.ChipsBought(entry.name, kind, cost, chips)

    def _keep_time(self) -> Flow:
        """The level clock runs on through a hand, so time over is taken from the next level."""
        rules, night = self.rules, self.night
        while (left := clock.seconds_left_in_level(rules, night)) is not None and left <= 0:
            night.level_seconds = -left
            yield from self._next_level()
        if night.clock >= 60 * rules.late_entry.minutes:
            yield from balancing.close_entry(night, "time")

    def _next_level(self, rule: Ruling = Ruling.NONE) -> Flow:
        rules, night = self.rules, self.night
        if pause := break_after(rules, night.level):
            night.clock += 60 * pause.minutes
            by = Ruling.CHIP_RACE if rules.colour_up == "race" else Ruling.ROUND_UP
            yield e.BreakTaken(night.level, pause.minutes, pause.chips_out, by)
            if rules.late_entry.closes_at_break:
                yield from balancing.close_entry(night, "break")
            yield from colour_up(rules, night, pause.chips_out)
            is_first = pause.after_level == min(each.after_level for each in rules.breaks)
            for entry in night.playing if is_first and rules.add_on.chips else []:
                if entry.presence != "left":
                    yield from self.offer_add_on(entry.name)
        night.level += 1
        yield clock.level_started(rules, night, rule)

    def _form_final_table(self, level_is_new: bool) -> Flow:
        rules, night = self.rules, self.night
        (table,) = night.tables.values()
        names = [entry.name for entry in night.playing]
        rule = Ruling.FINAL_TABLE_REDRAW if rules.final_table.redraw else Ruling.FINAL_TABLE
        yield e.FinalTableFormed(table.number, tuple(names), rule)
        yield from self._begin_final_table()
        if rules.final_table.redraw:
            yield from draw_seats(rules, night, names)
        else:
            yield draw_button(night, table, rule)
        if rules.final_table.next_level and not clock.is_capped(rules, night):
            night.level_seconds = 0
            # A level that began this very moment, with no hand played, is the next level.
            if level_is_new:
                yield clock.level_started(rules, night, Ruling.FINAL_TABLE)
            else:
                yield from self._next_level(Ruling.FINAL_TABLE)

    def _begin_final_table(self) -> Iterator[e.TournamentEvent]:
        night = self.night
        night.is_final_table = True
        for entry in night.playing:
            entry.at_final_table = True
        if self.rules.late_entry.closes_at_final_table:
            yield from balancing.close_entry(night, "final-table")

    def _end(self) -> Iterator[e.TournamentEvent]:
        night = self.night
        (winner,) = night.playing
        for entry in night.standby:
            entry.status = "never-seated"
        night.is_over, night.is_entry_open = True, False
        yield from pay_winner(self.rules, night, winner.name)
        yield self.result()
