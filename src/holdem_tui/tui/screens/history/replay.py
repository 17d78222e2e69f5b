"""The hand replayer, and playing a past hand again at the real table."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding

from holdem_tui.errors import HoldemError
from holdem_tui.history.formats.text import gain, hand_text
from holdem_tui.history.frames import Frame, frames, remarks
from holdem_tui.history.logbook import Logbook
from holdem_tui.history.record import HandRecord
from holdem_tui.play.events import Event
from holdem_tui.poker.events import HandEnded
from holdem_tui.poker.setup import Setup
from holdem_tui.rules.schema.fields import MOST_SEATS
from holdem_tui.sandbox.retry import decision_to_retry, retry
from holdem_tui.tui.screens.rulebook.why import WhyScreen
from holdem_tui.tui.screens.table import TableScreen
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.table.felt import Felt
from holdem_tui.tui.table.log import TableLog
from holdem_tui.tui.table.mode import TableMode
from holdem_tui.tui.table.spans import Span, button, draw_ends, pace_spans
from holdem_tui.tui.table.view import TableHeader
from holdem_tui.tui.widgets.canvas import Canvas

_SLIDE = 0.2


class ReplayScreen(Page[None]):
    """`place` indexes `places`, the logbook's hands that up and down move through."""

    HELP = """
Right and left step through the hand; home and end jump to the deal and to the result. Up and \
down go to the hand before and after.

p sits you at the table at your next decision, with the same cards, to play it differently. In \
someone else's hand you take the seat of the player to act. Nothing is scored.

> acts next    (D) button    ## a card that you never saw
"""
    DEFAULT_CSS = """
    ReplayScreen TableLog { height: 27%; }
    ReplayScreen.-wide { layout: horizontal; }
    ReplayScreen.-wide Felt { width: 1fr; }
    ReplayScreen.-wide TableLog { width: 36; height: 1fr; }
    """
    BINDINGS = [
        Binding("right,space,enter", "step(1)", "step", key_display="←→", tooltip="Next step"),
        Binding("left,backspace", "step(-1)", "the step before", show=False),
        Binding("home", "step(-1000000)", "go to the deal", show=False),
        Binding("end", "step(1000000)", "go to the result", show=False),
        Binding("down", "hand(1)", "hand", key_display="↑↓", tooltip="Next hand"),
        Binding("up", "hand(-1)", "the hand before", show=False),
        Binding("p,r", "retry", "play from here", tooltip="Play again from here, unscored"),
        Binding("w", "why", "why", tooltip="Why: the rule behind any line so far"),
        Binding("e", "export", "export", tooltip="Export this hand as text"),
        Binding("u", "units", "chips or big blinds", show=False),
    ]

    def __init__(
        self,
        logbook: Logbook,
        place: int = 0,
        *,
        places: Sequence[int] | None = None,
        at_decision: int = 0,
    ) -> None:
        super().__init__()
        self._logbook, self._places = logbook, places or range(logbook.size)
        self._felt, self._log = Felt(), TableLog([])
        self._frames: list[Frame] = []
        self._record = self._load(place)
        waiting = (n for n, frame in enumerate(self._frames) if frame.decisions == at_decision)
        self._step = max(waiting, default=0)

    def body(self) -> ComposeResult:
        yield self._felt
        yield self._log

    def on_mount(self) -> None:
        self._draw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "hand" or len(self._places) > 1

    def _load(self, place: int) -> HandRecord:
        hand = self._logbook.hand(self._places[place])
        if hand.record is None:
            raise HoldemError(hand.problem, title=f"Hand {hand.label} cannot be played")
        self.place, self._step, self._hand = place, 0, hand
        *self._frames, last = frames(hand.record, self._logbook.viewer)
        self._frames.append(last._replace(lines=(*last.lines, *remarks(hand))))
        self.title = f"Hand {hand.label}: {self._logbook.title}"
        # The felt has ten seats. A larger table is told in the log alone.
        self._felt.display = hand.record.setup.table_size <= MOST_SEATS
        self._log.styles.min_height = None if self._felt.display else "100%"
        return hand.record

    def _draw(self, slide: float = 0.0) -> None:
        shown = self._frames[: self._step + 1]
        self.sub_title = f"step {len(shown)} of {len(self._frames)}"
        if not self._hand.has_stacks:
            self.sub_title = f"stacks made up; {self.sub_title}"
        elif self._hand.problem:
            self.sub_title = f"a problem, at the end; {self.sub_title}"
        self._felt.show(shown[-1].table if self._felt.display else None, slide=slide)
        self._log.lines, self._log.back = [line for frame in shown for line in frame.lines], 0
        self._log.repaint()

    def action_step(self, by: int) -> None:
        step = max(min(self._step + by, len(self._frames) - 1), 0)
        is_next, self._step = step == self._step + 1, step
        self._draw(_SLIDE * is_next)

    def action_hand(self, by: int) -> None:
        """It passes over hands that cannot be played, a screenful at most."""
        end = len(self._places) if by > 0 else -1
        for place in range(self.place + by, end, by)[: self.size.height]:
            if self._logbook.hand(self._places[place]).record:
                self._record = self._load(place)
                self._draw()
                return

    def action_why(self) -> None:
        lines, logbook = self._log.lines, self._logbook
        self.app.push_screen(WhyScreen(lines, logbook.rules, logbook.viewer, at=len(lines) - 1))

    def action_units(self) -> None:
        self._felt.toggle_units()

    def action_retry(self) -> None:
        if not self._felt.display:
            raise HoldemError(f"The table has only {MOST_SEATS} seats.", title="Nothing to replay")
        made = self._frames[self._step].decisions
        decision = decision_to_retry(self._record, self._logbook.viewer, made)
        self.app.push_screen(TableScreen(RetryMode(self._logbook, self._record, decision)))

    def action_export(self) -> None:
        name = f"{self._logbook.title[:35]} hand {self._record.setup.number}"
        self.export("hand", name, ".txt", hand_text(self._record, self._logbook.viewer))


class _RetryHeader(TableHeader):
    def paint(self, canvas: Canvas) -> None:
        title = [Span(" PRACTICE ", "lit"), Span(f" {self.screen.title}", "strong")]
        draw_ends(canvas, self.look, 0, title, [Span("nothing counts", "faint")])
        if table := self.playback.table:
            pace = pace_spans(self.playback.pace)
            draw_ends(canvas, self.look, 1, [Span(_stakes_text(table.setup), "accent")], pace)


class RetryMode(TableMode):
    """The hand in `record`, from its decision with the index `decision`."""

    HEADER = _RetryHeader
    DISABLED_ACTIONS = ("tables", "cashier", "away", "next_tab")
    BINDINGS = [
        Binding("g", "mode('again')", "again", tooltip="Go back to the same decision"),
        Binding("escape", "back", "back", key_display="esc"),
    ]
    shows_notices = False

    def __init__(self, logbook: Logbook, record: HandRecord, decision: int) -> None:
        self._logbook, self._record, self._decision = logbook, record, decision
        session = retry(logbook, record, decision)
        self._seat = record.seat_of(session.person) or 0
        whose = "" if logbook.viewer else f", in the seat of {session.person}"
        super().__init__(session, title=f"Hand {record.setup.number} again{whose}")

    def opened(self) -> None:
        self.view.tabs.display = False

    def help_text(self) -> str:
        return (
            "The cards are the same, and cards that never came are dealt afresh. The opponents "
            "think again, so they may not do what they did. Nothing is saved or scored."
        )

    def should_deal(self) -> bool:
        self.view.show_halt("HAND OVER", button("space", "Try again") + button("escape", "Back"))
        return False

    def event_shown(self, event: Event) -> None:
        if isinstance(event, HandEnded):
            record = self._record
            seat, setup = self._seat, record.setup
            text = f"Your result: {gain(event.stacks[seat] - setup.stacks[seat], setup)}"
            if not record.is_cut_short:
                text += f" this time, and {gain(record.net(seat), setup)} as it was first played"
            self.view.set_caption(f"{text}.")

    def handle_space(self, is_held: bool) -> bool:
        if is_held:
            self.action_again()
        return is_held

    def action_again(self) -> None:
        self.view.set_caption("")
        self.view.playback.lines.clear()
        self.restart(retry(self._logbook, self._record, self._decision))


def _stakes_text(setup: Setup) -> str:
    """`Hold'em, no-limit, blinds 10/20`."""
    blinds = "/".join(map(setup.money, setup.blinds or ()))
    kill = "kill pot" if setup.killer is not None else ""
    words = (setup.variant.title, setup.limits.betting, blinds and f"blinds {blinds}", kill)
    return ", ".join(filter(None, words))
