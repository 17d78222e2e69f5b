"""How the table shows a tournament."""

from holdem_tui.league.choices import Offer
from holdem_tui.league.tournament import clock
from holdem_tui.league.tournament.bounties import money_on_target, wanted
from holdem_tui.league.tournament.director import Director
from holdem_tui.league.tournament.payouts import finish_of, night_points, night_prizes
from holdem_tui.league.tournament.state import Entry, Night
from holdem_tui.poker.cards import card_symbol
from holdem_tui.poker.events import PotWon, Shown
from holdem_tui.poker.setup import Setup
from holdem_tui.rules.formula import names_in
from holdem_tui.rules.points import tidy
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import blinds_at, break_after, last_level, stakes_text
from holdem_tui.text import counted, dollars, listed, money_and_points, ordinal
from holdem_tui.tui.shell.base import BaseScreen
from holdem_tui.tui.shell.dialogs import Choice
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.table.listings import Listing, row_of
from holdem_tui.tui.table.playback import OpenReview, Playback, Presenter, Request
from holdem_tui.tui.table.spans import DIVIDER, Ends, Span, pace_spans, width_of
from holdem_tui.tui.table.words import blinds_text, clock_text
from holdem_tui.tui.widgets.canvas import fit

_LEVELS_AHEAD = 14
_PLACES_LISTED = 10

_BETTING_WORDS = {"no-limit": "No-limit", "pot-limit": "Pot-limit", "fixed-limit": "Limit"}


class TournamentPresenter(Presenter):
    state: Night
    DISABLED_ACTIONS = ("cashier",)

    def __init__(self, rules: Ruleset, person: str | None, night: Night) -> None:
        super().__init__(rules, person)
        self.state, self.seat_limit = night, len(night.entries) + night.unnamed_out
        own = self._own = night.entries.get(person or "")
        self.is_out = own is not None and own.status in ("out", "never-seated")
        self.is_onlooker = own is None or self.is_out
        self.is_away = own is not None and own.status == "playing" and own.presence == "away"

    def header(self, playback: Playback, width: int) -> list[Ends]:
        (left, right), table = self._clock(playback.elapsed, width), playback.table
        if table and len(self.rules.games) > 1:
            game = f"{_BETTING_WORDS[table.setup.limits.betting]} {fit(table.game.title, 20)}  "
            left.insert(0, Span(game, "strong"))
            right = right if width_of(left + right) <= width else []
        return [(left, right), (self._field(), pace_spans(playback.pace))]

    def listings(self, playback: Playback) -> list[Listing]:
        ranked = self._by_stack()
        rows = [(f"{place:2} {entry.name}", f"{entry.stack:,}") for place, entry in ranked]
        field = Listing("Field", rows, row_of(self.person, [entry.name for _, entry in ranked]))
        return [field, self._levels(), self._payouts()]

    def menu(self) -> list[Choice[str]]:
        lobby = Choice("tables", "Tables and clock", "Stacks, levels, payouts")
        away = ("Come back", "") if self.is_away else ("Step away", "Your hands are folded")
        return [lobby] if self.is_onlooker else [lobby, Choice("away", *away)]

    def offer_text(self, offer: Offer) -> str:
        chips, cost = f"{offer.chips:,}", dollars(offer.cost)
        if offer.kind == "rebuy":
            other = "you may re-enter" if self._can_re_enter() else "your night is over"
            return f"You are out of chips. Buy {chips} more for {cost}? If not, {other}."
        if offer.kind == "re-entry":
            return (
                f"You are knocked out. Enter again{f' for {cost}' * bool(offer.cost)}, with "
                f"{chips} chips in a new seat? If not, your night is over."
            )
        return f"Add {chips} chips to your stack for {cost}? This is the only chance."

    def open_lobby(self, host: BaseScreen[None], playback: Playback, request: Request) -> None:
        from holdem_tui.tui.table.lobby import LobbyScreen

        listings = [self._levels(), self._payouts()]
        host.app.push_screen(LobbyScreen(playback, self.state, self._by_stack(), listings))

    def results(self, playback: Playback, title: str, review: OpenReview) -> Page[None]:
        from holdem_tui.tui.table.results import TournamentResults

        return TournamentResults(playback, title, review, self.state)

    def follows(self, table: int, watched: int) -> bool:
        tables = self.state.tables
        if self.state.where(self.person or ""):
            return False
        return table == (watched if watched in tables else min(tables, default=table))

    def table_name(self, setup: Setup) -> str:
        tables = self.state.tables
        if len(tables) <= 1:
            return "Final table" if self.state.entrants > setup.table_size else ""
        is_in_range = max(setup.table, *tables) == len(tables)
        return f"Table {setup.table}" + f" of {len(tables)}" * is_in_range

    def place(self) -> int:
        return finish_of(self.rules, self.state, self.person or "").place

    def elimination(self, playback: Playback) -> tuple[str, str]:
        night = self.state
        if self._own is None or self._own.status != "out":
            return "No seat came free", "Entry closed before you could be seated."
        finish = finish_of(self.rules, night, self._own.name)
        won = [f"{dollars(finish.prize)} in prize money"] * bool(finish.prize)
        won += [f"{dollars(finish.bounty)} in bounties"] * bool(finish.bounty)
        won += [counted(finish.points, "point")] * bool(finish.points)
        lines = [f"You take {listed(won)}."] * bool(won)
        if night.is_entry_open and night.standby:
            lines.append("Others are still to be seated, so your place may change.")
        elif self._points_may_change():
            lines.append("Others may still buy in again, which would change your points.")
        if finish.scored_as:
            lines.append(
                f"For points you are {ordinal(finish.scored_as)}, where you first went out."
            )
        title = f"Knocked out: {ordinal(finish.place)} of {night.entrants}"
        return title, "\n".join(lines + _last_hand(playback)).strip()

    def _can_re_enter(self) -> bool:
        return self._own is not None and Director(self.rules, self.state).can_re_enter(self._own)

    def _points_may_change(self) -> bool:
        director = Director(self.rules, self.state)
        counts_them = names_in(self.rules.points.formula) & {"all_rebuys", "purse"}
        is_open = any(director.can_rebuy(e) or director.can_re_enter(e) for e in self.state.playing)
        return bool(counts_them) and is_open and not self.state.is_over

    def _clock(self, elapsed: float, width: int) -> Ends:
        """If it is wider than `width`, it leaves out a break that is still some levels away."""
        rules, night = self.rules, self.state
        blinds = blinds_text(blinds_at(rules, night.level))
        left = [Span(f"Level {night.level}  "), Span(blinds, "accent")]
        seconds = clock.seconds_left_in_level(rules, night)
        if seconds is None:
            return left, [Span("blinds are capped", "faint")]
        coming = blinds_at(rules, night.level + 1)
        left.append(Span(f"  {clock_text(seconds - elapsed)} left"))
        right = [Span("next ", "faint"), Span(stakes_text(coming))]
        if pause := clock.next_break(rules, night):
            countdown = [Span("  break ", "faint"), Span(clock_text(pause[1] - elapsed))]
            if pause[1] <= seconds or width_of(left + right + countdown) <= width:
                right += countdown
        return left, right

    def _field(self) -> list[Span]:
        night, own = self.state, self._own
        stacks = [entry.stack for entry in night.playing]
        if not stacks:
            return []
        spans = [Span(f"{len(stacks)} of {night.entrants} left")]
        if own and own.status == "playing":
            place = ordinal(1 + sum(stack > own.stack for stack in stacks))
            depth = own.stack // blinds_at(self.rules, night.level).big
            spans += [DIVIDER, Span(f"you {place}, {depth} BB", "strong")]
        spans += [DIVIDER, Span(f"avg {sum(stacks) // len(stacks):,}")]
        if prizes := night_prizes(self.rules, night):
            is_bubble = len(stacks) == len(prizes) + 1 > 2
            paid = Span(f"{len(prizes)} paid, 1st {dollars(prizes[0])}")
            spans += [DIVIDER, Span(f"bubble: {len(prizes)} paid", "accent") if is_bubble else paid]
        return spans

    def _by_stack(self) -> list[tuple[int, Entry]]:
        """Those still in, the largest stack first. Equal stacks share a place."""
        ranked = sorted(self.state.playing, key=lambda entry: -entry.stack)
        places = {entry.stack: place for place, entry in reversed(list(enumerate(ranked, 1)))}
        return [(places[entry.stack], entry) for entry in ranked]

    def _levels(self) -> Listing:
        rules, now, rows = self.rules, self.state.level, []
        cap = last_level(rules, self.state.entrants)
        last = max(min(cap or now + _LEVELS_AHEAD, now + _LEVELS_AHEAD), now)
        for level in range(now, last + 1):
            name = f"Level {level}{', the cap' * (level == cap)}"
            if len(rules.games) > 1 and not rules.rotation.hands:
                name += f", {rules.title_of(rules.games[(level - 1) % len(rules.games)])}"
            rows.append((name, blinds_text(blinds_at(rules, level))))
            if level != cap and (pause := break_after(rules, level)):
                out = ", ".join(f"{chip:,}s" for chip in pause.chips_out)
                rows.append((f"  break, {pause.minutes} min", out and f"{out} out"))
        return Listing("Levels", rows, 0)

    def _payouts(self) -> Listing:
        rules, night, rows = self.rules, self.state, []
        if (target := wanted(night)) and not night.bounty_is_claimed and night.where(target):
            bounty = _prize_text(money_on_target(night), rules.points.bounty)
            rows.append((f"Bounty: {target}", bounty))
        if rules.points.high_hand:
            holders = ", ".join(night.high_hand_names) or "nobody yet"
            rows.append((f"High hand: {holders}", _prize_text(0, rules.points.high_hand)))
        prizes, score = night_prizes(rules, night), night_points(rules, night)
        for place in range(1, min(night.entrants, max(_PLACES_LISTED, len(prizes))) + 1):
            if prize := _prize_text(prizes[place - 1] if place <= len(prizes) else 0, score(place)):
                rows.append((ordinal(place), prize))
        if extra := tidy(score(1, knockouts=1) - score(1)):
            rows.append(("A knock-out", _prize_text(rules.buy_in.knockout, extra)))
        return Listing("Payouts", rows or [("Played for its own sake", "")])


def _prize_text(cents: int, points: float) -> str:
    return ", ".join(money_and_points(cents, points))


def _last_hand(playback: Playback) -> list[str]:
    table = playback.table
    if table is None or table.viewer is None:
        return []
    told = [line for line in playback.lines if line.setup is table.setup]
    board = " ".join(map(card_symbol, table.board))
    ending = [
        line.text(card_symbol)
        for line in told
        if isinstance(line.event, Shown | PotWon) and line.tone != "ruling"
    ]
    own = " ".join(map(card_symbol, table.seats[table.viewer].known_cards))
    return ["", f"Your last hand was {own}{board and ', on ' + board}.", *ending]
