"""What has been shown so far, and the presenter that says how to show each kind of game."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable
from typing import ClassVar, NamedTuple, get_args

from holdem_tui.history.narration.line import Line, Part
from holdem_tui.history.narration.narrator import Narrator
from holdem_tui.history.record import HandRecord, Recorder
from holdem_tui.history.statistics import Statistics
from holdem_tui.history.table_state import TableState, start, table_states
from holdem_tui.league.cash.events import GameCalled, LamerMoved
from holdem_tui.league.cash.state import Sitting
from holdem_tui.league.choices import Offer
from holdem_tui.league.tournament.events import Presence
from holdem_tui.league.tournament.state import Night
from holdem_tui.play.session import Operation
from holdem_tui.poker.cards import card_text
from holdem_tui.poker.events import HandEnded, HandEvent, HandStarted, Shown
from holdem_tui.poker.rulings import Ruling
from holdem_tui.poker.setup import Setup
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.tui.shell.base import BaseScreen
from holdem_tui.tui.shell.dialogs import Choice
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.table.listings import Listing
from holdem_tui.tui.table.spans import Ends

HAND_EVENTS = get_args(HandEvent)
_MAX_LINES = 1000
_MAX_HANDS = 200


OpenReview = Callable[[], Page[None]]
# Queues an operation for between hands, and tells the person when it will take effect.
Request = Callable[[Operation, str], None]


class Presenter(ABC):
    """All that the table shows differently for a tournament and for a cash game.

    It holds a copy of the game's state, since the session runs ahead on another thread.
    """

    state: Night | Sitting
    # Actions of the table screen that this kind of game does not have.
    DISABLED_ACTIONS: ClassVar[tuple[str, ...]]
    SHOWS_RULESET_NAME: ClassVar[bool] = True
    # Whether the person is eliminated, takes no part (or no more), or has stepped away.
    is_out = is_onlooker = is_away = False
    # How many seats to draw, if the field is too small ever to fill the table.
    seat_limit = 0

    def __init__(self, rules: Ruleset, person: str | None) -> None:
        self.rules, self.person = rules, person

    @abstractmethod
    def header(self, playback: "Playback", width: int) -> list[Ends]:
        """The two lines above the table. The first should fit in `width`."""

    @abstractmethod
    def listings(self, playback: "Playback") -> list[Listing]:
        """The tabs of the side panel."""

    @abstractmethod
    def menu(self) -> list[Choice[str]]:
        """Its own actions in the table's menu."""

    @abstractmethod
    def offer_text(self, offer: Offer) -> str:
        """The question for a rebuy or an add-on."""

    @abstractmethod
    def open_lobby(self, host: BaseScreen[None], playback: "Playback", request: Request) -> None:
        """Open a tournament's lobby, or a cash game's cashier."""

    @abstractmethod
    def results(self, playback: "Playback", title: str, review: OpenReview) -> Page[None]:
        """The screen for a game that is over."""

    def follows(self, table: int, watched: int) -> bool:
        """Whether to show a hand that the person is not in."""
        return True

    def table_name(self, setup: Setup) -> str:
        """Nothing, if there was only ever one table."""
        return ""

    def place(self) -> int:
        """Where the person finished a tournament."""
        return 0

    def elimination(self, playback: "Playback") -> tuple[str, str]:
        """A title and a text for a person who `is_out`."""
        return "", ""


class KillPot(NamedTuple):
    hand: int
    killer: str
    pot: int
    killer_won: bool


class Playback:
    """It follows the person's table, or the one being watched when they have none."""

    def __init__(self, game: Presenter, earlier: Iterable[HandRecord] = ()) -> None:
        self.game = game
        self.pace = "normal"
        # Real time that the game's clock has not yet taken in.
        self.elapsed = 0.0
        self.table: TableState | None = None
        self.lines: deque[Line] = deque(maxlen=_MAX_LINES)
        self.records: deque[HandRecord] = deque(maxlen=_MAX_HANDS)
        self.statistics = Statistics()
        self.kill_pots: deque[KillPot] = deque(maxlen=_MAX_HANDS)
        # The last finished hand at each table.
        self.latest: dict[int, HandRecord] = {}
        self.watched = 1
        self.caller: str | None = None
        self.see_all = False
        # Turn the person's cards up when this hand ends, even if they could be mucked.
        self.will_show = False
        # Whether the person last asked to be away, by the hand in which they asked.
        self._asked_away: dict[int, bool] = {}
        self._narrator, self._recorder = Narrator(game.person), Recorder()
        # Those of the hand on show, so far.
        self.hand_events: list[HandEvent] = []
        # Whether the hand whose events are coming in is one to show.
        self.is_following = False
        for record in earlier:
            if self._own_seat(record.setup) is not None:
                self._keep(record)

    def take(self, event: object) -> bool:
        """Returns whether the event is one to show: those of other tables' hands are not."""
        if isinstance(event, HandStarted):
            self.is_following = self.follows(event.setup)
            self.watched = event.setup.table if self.is_following else self.watched
        record = self._recorder.add(event)
        if record is not None:
            self.latest[record.setup.table] = record
        if isinstance(event, HandEvent):
            if not self.is_following:
                return False
            self._fold_in(event)
        elif isinstance(event, GameCalled):
            self.caller = event.by
        elif isinstance(event, LamerMoved) and self.table and self.table.is_over:
            holders = (n for n, seat in self.table.seats.items() if seat.name == event.holder)
            self.table = self.table._replace(lamer=next(holders, None))
        if record is not None:
            self._keep(record)
        self.lines.extend(self._narrator.lines(event))
        if isinstance(event, HandEnded) and self.will_show:
            self.will_show = False
            self.show_own_cards()
        return True

    def will_show_event(self, event: object) -> bool:
        """What `take` would return."""
        if isinstance(event, HandStarted):
            return self.follows(event.setup)
        return self.is_following or not isinstance(event, HandEvent)

    def pass_over(self, events: Iterable[object]) -> None:
        """Play that is not shown. It moves the person's stack, but is not theirs to review."""
        for record in map(self._recorder.add, events):
            if record is not None and self._own_seat(record.setup) is not None:
                self.statistics.add(record)

    def follows(self, setup: Setup) -> bool:
        """Whether this hand is one to show."""
        return self._own_seat(setup) is not None or self.game.follows(setup.table, self.watched)

    def toggle_away(self, request: Request) -> None:
        """Sit out, or come back. Asking again before it has taken effect takes it back."""
        name = self.game.person
        if name is None or self.game.is_onlooker:
            return
        hand = self.table.setup.number if self.table else 0
        is_back = self._asked_away.get(hand, self.game.is_away)
        self._asked_away = {hand: not is_back}
        presence: Presence = "back" if is_back else "away"
        text = "You are back from the next hand." if is_back else "You sit out from the next hand."
        request(lambda game: game.set_presence(name, presence), text)

    def set_to_act(self, seat: int | None) -> TableState | None:
        """Mark whose turn it is. Returns the new state."""
        self.table = self.table and self.table._replace(to_act=seat)
        return self.table

    def set_see_all(self, see_all: bool) -> None:
        """Turn everyone's cards face up, or back down."""
        self.see_all = see_all
        if self.table:
            seen = table_states(self.hand_events, self.table.viewer, see_all=see_all)[-1]
            self.table = seen._replace(to_act=self.table.to_act)

    def show_own_cards(self) -> None:
        """Turn up a hand that need not have been shown. It has no bearing on play."""
        if not self.table or self.table.viewer is None:
            return
        own = self.table.seats[self.table.viewer]
        if not own.shown and own.dealt_in and not own.folded_in:
            shown = Shown(self.table.viewer, own.known_cards, Ruling.NONE)
            self.table = self.table.after(shown)
            cards = [
                p for c in shown.cards for p in (Part("text", " "), Part("card", card_text(c), c))
            ]
            parts = (Part("you", "You"), Part("text", " show"), *cards, Part("text", "."))
            self.lines.append(Line(parts, "action", shown, Ruling.NONE, self.table.setup))

    def _fold_in(self, event: HandEvent) -> None:
        if isinstance(event, HandStarted):
            seat = self._own_seat(event.setup)
            self.table = start(event.setup, seat, see_all=self.see_all)
            self.hand_events = []
        elif self.table:
            self.table = self.table.after(event)._replace(to_act=None)
        self.hand_events.append(event)
        if isinstance(event, HandEnded) and self.table and self.table.setup.killer:
            setup, awards = self.table.setup, self.table.awards
            killer = self.table.seats[self.table.setup.killer]
            pot = sum(award.won.amount for award in awards)
            self.kill_pots.append(KillPot(setup.number, killer.name, pot, bool(killer.won)))

    def _keep(self, record: HandRecord) -> None:
        self.records.append(record)
        self.statistics.add(record)

    def _own_seat(self, setup: Setup) -> int | None:
        """Whether or not the person is dealt in."""
        names = {**setup.names, **{seat: name for seat, (name, _) in setup.sitting_out.items()}}
        return next((seat for seat, name in names.items() if name == self.game.person), None)
