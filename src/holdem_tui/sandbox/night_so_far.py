"""A situation's tournament: its clock, its season, and those who are out or waiting."""

from dataclasses import replace

from holdem_tui.league.season.fixtures import next_terms
from holdem_tui.league.season.record import score
from holdem_tui.league.season.state import Season
from holdem_tui.league.season.tally import Placing, Tally
from holdem_tui.league.tournament.bounties import pay_bounties
from holdem_tui.league.tournament.clock import game_time_for_round
from holdem_tui.league.tournament.start import staged_night
from holdem_tui.league.tournament.state import Entry, Night, Terms
from holdem_tui.poker.positions import Positions
from holdem_tui.rules.loading.load import load_ruleset
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import clock_at_level, minutes_at
from holdem_tui.sandbox.situation import Entered, SeasonSoFar, Seat, Situation, stack_of
from holdem_tui.sandbox.situation_checks import entrants_of, level_of
from holdem_tui.text import checked_name


def night_of(situation: Situation, rules: Ruleset, seed: int, you: str) -> Night:
    """For a situation that has been checked, and whose seats all have names."""
    tables: list[dict[int, tuple[str, int]]] = [{} for _ in {s.table for s in situation.seats}]
    for seat in situation.seats:
        tables[seat.table - 1][seat.seat] = (seat.name, stack_of(seat, rules))
    button = situation.button or min(tables[0])
    night = staged_night(
        rules,
        tables,
        seed,
        buttons=[button],
        level=level_of(situation, rules),
        entrants=entrants_of(situation, rules),
        terms=replace(_terms(situation, rules), always_present=(you,)),
    )
    if dead := situation.dead_small_blind:
        # The hand before had its blinds on these two seats, and its button anywhere else.
        night.tables[1].last = Positions(0, button, dead)
    _set_clock(situation, rules, night)
    for seat in situation.seats:
        _take_seat(seat, night)
    _count_buy_ins_and_knockouts(situation, rules, night)
    is_open = night.clock < 60 * rules.late_entry.minutes
    for waiting in situation.standby:
        name = checked_name(waiting.name)
        night.entries[name] = Entry(
            name,
            "waiting" if is_open or waiting.waved_in else "never-seated",
            arrives=_seconds(waiting.arrives),
            waved_in=waiting.waved_in,
        )
    return night


def _seconds(minutes: float) -> int:
    return round(60 * minutes)


def _terms(situation: Situation, rules: Ruleset) -> Terms:
    terms = _after_weeks(situation.season, rules) if situation.season else Terms()
    if bounty := situation.bounty:
        name = situation.first_table[bounty.seat].name if bounty.seat else bounty.name
        terms = replace(terms, target=checked_name(name), bounty=bounty.dollars)
    return terms


def _after_weeks(weeks: SeasonSoFar, rules: Ruleset) -> Terms:
    """Each week's winner is taken to have knocked out the winner of the week before."""
    season = Season(load_ruleset(weeks.ruleset) if weeks.ruleset else rules, rules, (), seed=0)
    for week, entrants in enumerate(weeks.entrants, 1):
        named = weeks.winners[week - 1 : week]
        winner, last = checked_name(*named or [f"Week {week}'s winner"]), season.last_winner
        placings = [Placing(winner)]
        if last and last != winner:
            placings.append(Placing(last, out_by=(winner,)))
        # No name has a line break in it, so these are nobody's.
        placings += [Placing(f"\n{number}") for number in range(len(placings), entrants)]
        season = season.after(score(season.rules, next_terms(season), Tally(tuple(placings))))
    return replace(next_terms(season), seat_by_rank=False)


def _set_clock(situation: Situation, rules: Ruleset, night: Night) -> None:
    began = clock_at_level(rules, night.level)
    played = None if situation.minutes_played is None else _seconds(situation.minutes_played)
    if situation.minutes_into_level is not None:
        night.level_seconds = _seconds(situation.minutes_into_level)
        night.clock = began + night.level_seconds
    elif hands := situation.level_ends_after:
        at_final_table = len(night.tables) == 1 and rules.final_table.level_minutes
        minutes = at_final_table or minutes_at(rules, night.level)
        night.level_seconds = 60 * minutes - hands * game_time_for_round(rules, night)
    elif played is not None and situation.level == 1:
        night.level_seconds = max(0, played - began)
    night.clock = night.clock if played is None else played


def _take_seat(seat: Seat, night: Night) -> None:
    entry = night.entries[checked_name(seat.name)]
    entry.must_post, entry.was_moved = seat.posts, seat.moved
    if seat.time_out:
        entry.presence, entry.back_at = "time-out", night.clock + _seconds(seat.time_out)
    elif seat.gone_home or seat.away:
        entry.presence = "left" if seat.gone_home else "away"


def _count_buy_ins_and_knockouts(situation: Situation, rules: Ruleset, night: Night) -> None:
    """The bounties are paid again here, so that they follow the rules now in force."""
    for index, out in enumerate(situation.out):
        name, place = checked_name(out.name), len(situation.seats) + len(situation.out) - index
        by = tuple(map(checked_name, out.by))
        night.entries[name] = Entry(
            name, "out", at_final_table=place <= rules.table_size, out_by=by
        )
        night.out.append(name)
        night.unnamed_out -= 1
    night.first_busts = [*map(checked_name, situation.first_busts)] * rules.rebuys.fixes_place
    terms = night.terms
    if terms.target in night.entries and (terms.bounty or rules.points.bounty):
        night.target = terms.target
    players: tuple[Entered, ...] = (*situation.out, *situation.seats)
    for player in players:
        entry = night.entries[checked_name(player.name)]
        entry.rebuys, entry.re_entries = player.rebuys, len(player.re_entries)
        entry.bought = player.rebuys * rules.cost_of(rules.rebuys)
        entry.bought += player.add_on * rules.cost_of(rules.add_on)
        entry.earlier_out_by = [tuple(map(checked_name, by)) for by in player.re_entries if by]
        for by in filter(None, (*entry.earlier_out_by, entry.out_by)):
            list(pay_bounties(rules, night, entry.name, by))
