"""A simulated night: hands are dealt and played, and the director is told how they came out."""

from collections.abc import Iterator

from holdem_tui import chance
from holdem_tui.league.tournament.bounties import money_on_target, wanted
from holdem_tui.league.tournament.clock import game_in_turn, game_time_for_round
from holdem_tui.league.tournament.director import Director, Events
from holdem_tui.league.tournament.events import NightEnded, Presence, TournamentEvent
from holdem_tui.league.tournament.knockouts import Bust
from holdem_tui.league.tournament.payouts import night_points, night_prizes
from holdem_tui.league.tournament.rotation import Lineup
from holdem_tui.league.tournament.state import Entry, Night
from holdem_tui.play import stalling
from holdem_tui.play.contest import Round
from holdem_tui.play.deal import next_hand
from holdem_tui.play.events import ClockReading
from holdem_tui.poker.events import PotWon, Shown
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.setup import Prizes
from holdem_tui.rules.points import tidy
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import smallest_chip, table_rules
from holdem_tui.text import ordinal

_ABSENCES = {"here": "", "away": "away", "left": "gone home", "time-out": "in a time-out"}


class Tournament:
    """A `Contest` that drives a `Director`."""

    def __init__(self, rules: Ruleset, night: Night) -> None:
        self.director = Director(rules, night)
        self.state = night

    @property
    def rules(self) -> Ruleset:
        return self.director.rules

    @property
    def chip(self) -> int:
        return smallest_chip(self.rules, self.state.level)

    def play_round(self) -> Round:
        director, night = self.director, self.state
        if not night.has_started:
            self._make_some_late()
            yield from director.start()
            return
        # An order may have emptied or filled seats since the last round.
        yield from director.reseat()
        if night.is_over:
            return
        yield from self._come_and_go()
        seconds = game_time_for_round(self.rules, night)
        prizes, playing, hands = self._prizes(), night.playing, []
        for lineup in director.move_buttons():
            yield from lineup.waiting
            hands.append(self._deal(lineup, self._as_seen_from(lineup, prizes, playing)))
            yield hands[-1]
            yield from self._claim_high_hand(hands[-1])
        if self.rules.clock.mode == "real-time":
            seconds = yield ClockReading(seconds)
        director.pass_time(seconds)
        for hand in hands:
            director.count_chips({hand.setup.name(s): stack for s, stack in hand.stacks.items()})
        yield from director.bust([bust for hand in hands for bust in _busts_in(hand)])
        yield from director.between_hands()

    def check_progress(self) -> None:
        raise stalling.endless_night(self.director)

    def result(self) -> NightEnded:
        return self.director.result()

    def progress(self, person: str | None) -> str:
        night = self.state
        if not night.has_started:
            return f"{len(night.entries)} players"
        if not night.is_over:
            return f"Level {night.level}, {night.players_left} of {night.entrants} left"
        names = [finish.name for finish in self.result().places]
        if person not in names:
            return f"Won by {names[0]}"
        return f"Finished {ordinal(names.index(person) + 1)} of {len(names)}"

    def stacks(self) -> dict[str, int]:
        return {entry.name: entry.stack for entry in self.state.playing}

    def table_of(self, name: str) -> int:
        return (self.state.where(name) or (min(self.state.tables, default=1),))[0]

    def seats_beside(self, name: str) -> dict[int, str]:
        return dict(sorted(self.state.tables[self.table_of(name)].seats.items()))

    def absence_of(self, name: str) -> str:
        return _ABSENCES[self.state.entries[name].presence]

    def reseat(self) -> None:
        list(self.director.reseat())

    def set_stack(self, name: str, stack: int) -> None:
        self.director.count_chips({name: stack})

    def set_presence(self, name: str, now: Presence) -> Events:
        return self.director.set_presence(name, now)

    def change_rules(self, rules: Ruleset) -> Events:
        return self.director.change_rules(rules)

    def _make_some_late(self) -> None:
        night, late_entry = self.state, self.rules.late_entry
        # Nobody is made late for a field so small that it would close entry by starting.
        fewest = self.rules.table_size + 1 if late_entry.closes_at_final_table else 2
        on_time = len(night.entries)
        for name, entry in night.entries.items() if late_entry.minutes and not night.tables else ():
            is_late = 100 * chance.uniform(night.seed, "late", name) < late_entry.late_percent
            if is_late and on_time > fewest and name not in night.terms.always_present:
                on_time -= 1
                seconds = range(1, 60 * late_entry.minutes)
                entry.arrives = chance.pick(seconds, night.seed, "arrives", name)

    def _come_and_go(self) -> Iterator[TournamentEvent]:
        director, night, absence = self.director, self.state, self.rules.absence
        wander_percent = absence.away_percent + absence.leave_percent
        for entry in night.playing:
            if entry.presence != "here":
                yield from director.call_back(entry.name)
            elif wander_percent and entry.name not in night.terms.always_present:
                roll = 100 * chance.uniform(night.seed, "absence", night.rounds, entry.name)
                if roll < absence.away_percent:
                    back_at = night.clock + 60 * absence.away_minutes
                    yield from director.set_presence(entry.name, "away", back_at)
                elif roll < wander_percent and night.can_go_home(entry):
                    yield from director.set_presence(entry.name, "left")

    def _prizes(self) -> Prizes:
        """For each place that is still open."""
        rules, night, left = self.rules, self.state, self.state.players_left
        score = night_points(rules, night)
        points = tuple(map(score, range(1, left + 1)))
        # Where a knock-out's worth depends on the place, it is taken at the middle one.
        middle = (left + 1) // 2
        knockout = tidy(score(middle, knockouts=1) - points[middle - 1])
        money = (night_prizes(rules, night) + (0,) * left)[:left]
        return Prizes(money, points, (), knockout_points=knockout)

    def _deal(self, lineup: Lineup, prizes: Prizes) -> Hand:
        rules, night, players = self.rules, self.state, lineup.players
        table = table_rules(rules, night.level)
        stacks = {seat: entry.stack for seat, entry in players.items()}
        called = next((plan.game for plan in night.arranged if plan.table == lineup.table), None)
        game = (
            rules.game(called)
            if called in rules.games
            else game_in_turn(rules, night, night.rounds)
        )
        setup = table.set_up(game, stacks, lineup.positions, newcomers=lineup.newcomers)
        setup = setup._replace(
            names={seat: entry.name for seat, entry in players.items()},
            table=lineup.table,
            number=night.rounds,
            clock=night.clock,
            sitting_out={w.seat: (w.name, night.entries[w.name].stack) for w in lineup.waiting},
            absent=tuple(seat for seat, entry in players.items() if entry.presence != "here"),
            blinded_off=tuple(seat for seat, entry in players.items() if entry.presence == "left"),
            prizes=prizes,
        )
        return next_hand(setup, table, night.seed, night.arranged)

    def _as_seen_from(self, lineup: Lineup, prizes: Prizes, playing: list[Entry]) -> Prizes:
        """With the stacks that are not in this hand, and the bounties on those who are."""
        rules, night, players = self.rules, self.state, lineup.players
        here = set(night.tables[lineup.table].seats.values())
        others = [entry for entry in playing if entry.name not in here]
        others += [night.entries[wait.name] for wait in lineup.waiting]
        hunted, director = wanted(night), self.director
        target = next((seat for seat, entry in players.items() if entry.name == hunted), None)
        money = dict.fromkeys(players, rules.buy_in.knockout)
        if target is not None:
            money[target] += money_on_target(night)
        # Buying in again is no safety to one whose place for points it would fix.
        is_fixed = rules.rebuys.fixes_place
        free = {s: e for s, e in players.items() if not is_fixed or e.name in night.first_busts}
        return prizes._replace(
            other_stacks=tuple(entry.stack for entry in others),
            bounty_money={seat: cents for seat, cents in money.items() if cents},
            bounty_points={target: rules.points.bounty} if target and rules.points.bounty else {},
            target=target,
            can_rebuy=tuple(s for s, entry in free.items() if director.can_rebuy(entry)),
            can_re_enter=tuple(s for s, entry in free.items() if director.can_re_enter(entry)),
            qualifying={
                seat: chances[: night.players_left]
                for seat, entry in players.items()
                if (chances := night.terms.qualifying.get(entry.name))
            },
        )

    def _claim_high_hand(self, hand: Hand) -> Events:
        ranking = hand.setup.variant.halves[0]
        # Hands of different rankings cannot be compared, so the first game's counts.
        if not self.rules.points.high_hand or ranking.kind != self.rules.game().halves[0].kind:
            return []
        shown = (event for event in hand.events if isinstance(event, Shown))
        values = {hand.setup.name(s.seat): ranking.value(s.cards, hand.board) for s in shown}
        best = max(values.values(), default=0)
        names = [name for name, value in values.items() if value == best]
        return self.director.claim_high_hand(names, best, ranking.describe(best)) if best else []


def _busts_in(hand: Hand) -> Iterator[Bust]:
    setup = hand.setup
    for seat, stack in hand.stacks.items():
        if stack:
            continue
        pots = [won for won in hand.events if isinstance(won, PotWon) and seat in won.contenders]
        winners = {s for won in pots if won.pot == pots[-1].pot for s in won.shares} - {seat}
        by = tuple(setup.name(s) for s in setup.clockwise_after(setup.button) if s in winners)
        value = setup.variant.halves[0].value(hand.view(seat).cards, hand.board)
        yield Bust(setup.name(seat), by, setup.stacks[seat], value)
