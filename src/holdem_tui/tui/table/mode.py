"""What differs between one use of the table and another."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any, ClassVar

from textual.binding import Binding

from holdem_tui.history.record import HandRecord
from holdem_tui.play.events import Event, Turn
from holdem_tui.play.session import Session
from holdem_tui.tui.shell.base import BaseScreen
from holdem_tui.tui.shell.dialogs import Choice
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.table.pace import Pacer
from holdem_tui.tui.table.runner import SessionRunner
from holdem_tui.tui.table.view import TableHeader, TableView

Restart = Callable[[Session], None]
OpenDialog = Callable[[BaseScreen[Any]], Awaitable[Any]]


class TableMode:
    """Given to a `TableScreen`: the session to play, extra keys, and hooks into the game loop.

    `BINDINGS` add to the screen's keys, or replace them. The action `mode('undo')` calls the
    mode's `action_undo`, and is hidden if there is none.
    """

    BINDINGS: ClassVar[list[Binding]] = []
    # Actions of the screen that are turned off.
    DISABLED_ACTIONS: ClassVar[tuple[str, ...]] = ()
    HEADER: ClassVar[type[TableHeader]] = TableHeader
    # Whether the seat draw, breaks and table moves open a dialog.
    shows_notices = True
    # Whether a game that is under way jumps to the person's next decision.
    catches_up = True
    # Whether the coach answers even when the settings have it off.
    is_always_coached = False
    # Whether the person's decisions are graded as they play, and count in their progress.
    is_graded = False
    # Whether opponents may say a word after a hand, if the settings let them.
    has_table_talk = False
    # Whether the settings for dealing and for table manners apply.
    has_table_options = True
    # Whether the first hand of a game that is new to the person says what it is.
    introduces_games = False

    def __init__(
        self, session: Session, title: str = "", earlier_hands: Iterable[HandRecord] = ()
    ) -> None:
        self.session, self.earlier_hands = session, earlier_hands
        self.title = title or session.rules.name

    def attach(
        self,
        host: Page[None],
        view: TableView,
        runner: SessionRunner,
        pacer: Pacer,
        restart: Restart,
    ) -> None:
        """Take the parts that a mode may use."""
        self.host, self.view, self.runner, self.pacer = host, view, runner, pacer
        self.restart = restart

    def opened(self) -> None:
        """Called as the screen opens, before anything is drawn or played."""

    def closed(self) -> None:
        """Called once the screen has closed."""

    async def before_event(self, ahead: Sequence[Event]) -> None:
        """Awaited before the first of these events is shown. The rest are known to follow it."""

    async def before_turn(self, turn: Turn) -> None:
        """Awaited before the person is asked to act."""

    def event_shown(self, event: Event) -> None:
        """Called for each event, once it is in the playback."""

    def turn_began(self, turn: Turn) -> None:
        """Called when the person is asked to act."""

    def ends_early(self) -> bool:
        """Asked after each round. True ends play, though the session could go on."""
        return False

    async def knocked_out(self, open_dialog: OpenDialog) -> None:
        """Awaited once, after the round in which the person is eliminated."""

    def should_deal(self) -> bool:
        """Asked after each round. False holds the table, and it is asked again on `resume`."""
        return True

    def game_over(self) -> None:
        """Called when play has ended and its last event has been shown."""
        self.host.close()

    def handle_space(self, is_held: bool) -> bool:
        """Returns whether the mode used the key. `is_held` is whether `should_deal` said no."""
        return False

    def help_text(self) -> str:
        """Comes before the table's own help."""
        return ""

    def menu(self) -> list[Choice[str]]:
        """The actions that escape offers. With none, it leaves the table."""
        return []
