"""The desk itself: it gives the director its orders, and tells the room what comes back."""

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from copy import deepcopy
from typing import Any

from holdem_tui.desk.announcements import Announcer
from holdem_tui.desk.questions import Declined, Question, Unanswered
from holdem_tui.desk.state import Booking, DeskState, Note, Tone
from holdem_tui.errors import HoldemError
from holdem_tui.league.choices import Offer, Throw
from holdem_tui.league.season.tally import Tally, tally_of
from holdem_tui.league.tournament import events as e
from holdem_tui.league.tournament.director import Director
from holdem_tui.league.tournament.state import Night
from holdem_tui.poker.positions import from_button
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.text import dollars, name_key

Steps = Iterable[e.TournamentEvent | Offer | Throw]


class Desk:
    """It changes `state` in place. `notes` are the lines that it has added to the log.

    >>> from holdem_tui import load_ruleset
    >>> from holdem_tui.desk import check_in, knockouts
    >>> desk = Desk(load_ruleset("home-league"), Booking(seed=1), DeskState())
    >>> check_in.arrive(desk, ["Ada", "Bo"]), check_in.draw_seats(desk)
    ('Ada and Bo checked in', 'Seats drawn')
    >>> knockouts.knock_out(desk, {"Bo": ["Ada"]})
    'Bo out, by Ada'
    >>> desk.notes[-1].text
    'Ada wins the tournament, for $30 and 12 points.'
    """

    def __init__(
        self,
        rules: Ruleset,
        booking: Booking,
        state: DeskState,
        answers: Mapping[Question, int] | None = None,
    ) -> None:
        self.rules, self.booking, self.state = rules, booking, state
        self.notes: list[Note] = []
        self._answers = answers or {}
        tables = state.night.tables.values() if state.night else ()
        self._last_hand = {table.number: dict(table.seats) for table in tables}

    def copy(self, answers: Mapping[Question, int] | None = None) -> "Desk":
        """One to try something on. It keeps this one's answers, unless it is given others."""
        answers = self._answers if answers is None else answers
        return Desk(self.rules, self.booking, deepcopy(self.state), answers)

    @property
    def title(self) -> str:
        season = self.booking.season
        return f"{self.rules.name}, {season.title}" if season else self.rules.name

    @property
    def night(self) -> Night:
        if self.state.night is None:
            raise HoldemError("The seats have not been drawn.")
        return self.state.night

    @property
    def director(self) -> Director:
        return Director(self.rules, self.night)

    @property
    def announcer(self) -> Announcer:
        return Announcer(self.rules, self.night, self.state.table_cards)

    @property
    def is_over(self) -> bool:
        return self.state.night is not None and self.state.night.is_over

    @property
    def is_on(self) -> bool:
        """Whether the seats are drawn, and nobody has won."""
        return self.state.night is not None and not self.state.night.is_over

    @property
    def is_done(self) -> bool:
        """Whether it is over, and its season, if it has one, has the result as it now stands."""
        booking = self.booking
        return self.is_over and (booking.season is None or booking.posted == self.tally())

    def tally(self) -> Tally:
        """What a season is told of a night that is over."""
        return tally_of(self.rules, self.night)

    @property
    def known_names(self) -> list[str]:
        """The roster, then the newcomers."""
        # The roster may have changed since someone checked in, whose spelling stands.
        everyone = (*self.booking.roster, *self.state.newcomers, *self.state.came)
        return list({name_key(name): name for name in everyone}.values())

    @property
    def takes_money(self) -> bool:
        return bool(self.rules.buy_in.total or (self.booking.season and self.rules.season.fee))

    def fee(self, name: str) -> int:
        """The season's, which is due on a player's first night."""
        is_due = self.booking.season is not None and name not in self.booking.fee_paid
        return self.rules.season.fee * is_due

    def dues(self, name: str) -> int:
        """What a player pays at the door."""
        return self.rules.buy_in.total + self.fee(name)

    def check_is_on(self) -> None:
        if self.night.is_over:
            raise HoldemError("The night is over. Undo the last knock-out to go on.")

    def say(self, text: str, tone: Tone = "news") -> None:
        note = Note(self.state.read_at, text, tone)
        self.notes.append(note)
        if tone != "record":
            self.state.news.append(note)

    def clear_news(self) -> None:
        state = self.state
        state.news = [note for note in state.news if state.break_left and note.tone == "colour-up"]

    def table_name(self, number: int) -> str:
        return self.announcer.table_name(number)

    def ask(self, question: Question) -> int:
        """Raises `Unanswered` the first time."""
        if question not in self._answers:
            raise Unanswered(question)
        return self._answers[question]

    def confirm(self, question: Question) -> None:
        """Raises `Declined` if the answer is no."""
        if self.ask(question):
            raise Declined

    def find_button(self, number: int) -> int:
        """Ask where it was in a table's last hand, from which the director works out the next."""
        table, seats = self.night.tables[number], self._last_hand[number]
        if not self.state.ran:
            return table.drawn_button
        options = tuple(seats.get(seat, "(empty)") for seat in range(1, self.rules.table_size + 1))
        title = f"Where is the button at {self.table_name(number)}?"
        button = 1 + self.ask(Question(title, "For the hand just played, or under way.", options))
        table.last = from_button(button, seats)
        return button

    def drive(
        self, steps: Steps, throw: Callable[[Throw], str] | None = None, *, sold: bool = False
    ) -> list[e.TournamentEvent]:
        """Carry out an order of the director's. With `sold`, what it offers has been paid for."""
        events, answer = [], None
        flow: Generator[Any, Any, None] = _as_flow(steps)
        while (step := _next(flow, answer)) is not None:
            answer = None
            if isinstance(step, Offer):
                answer = "yes" if sold or self._is_taken(step) else "no"
            elif isinstance(step, Throw):
                answer = throw(step) if throw else step.default
            else:
                events.append(step)
        return events

    def tell(self, events: Sequence[e.TournamentEvent]) -> None:
        """Keep count of what the director has done, and announce it."""
        state = self.state
        for event in events:
            if isinstance(event, e.BreakTaken):
                state.break_left += 60 * event.minutes
            elif isinstance(event, e.ChipsBought | e.ReEntered | e.AlternateSeated):
                state.chips_in_play += event.chips
        # The level that follows a break is called when the break ends.
        due = [one for one in events if not (state.break_left and isinstance(one, e.LevelStarted))]
        for text, tone in self.announcer.lines(due, self._last_hand):
            self.say(text, tone)

    def _is_taken(self, offer: Offer) -> bool:
        if offer.kind == "add-on":
            # The clock cannot wait for a room full of answers, so each is entered as it comes.
            self.state.add_ons.setdefault(offer.player, False)
            return False
        is_rebuy = offer.kind == "rebuy"
        last = (self.rules.rebuys if is_rebuy else self.rules.re_entry).until_level
        title = f"Does {offer.player} {'rebuy' if is_rebuy else 'enter again'}?"
        price = dollars(offer.cost) if offer.cost else "nothing"
        text = f"{offer.chips:,} chips for {price}, if the hand was dealt by level {last}."
        return not self.ask(Question(title, text))


def _as_flow(steps: Steps) -> Generator[Any, Any, None]:
    yield from steps


def _next(flow: Generator[Any, Any, None], answer: str | None) -> Any:
    try:
        return flow.send(answer)
    except StopIteration:
        return None
