"""The coach's work at a table: advice on the person's turn, and in between, grading their hands."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import takewhile
from threading import Event, Lock
from typing import NamedTuple

from holdem_tui.ai.model.interruption import giving_way
from holdem_tui.coach import words
from holdem_tui.coach.advice import advising, change_for_reads
from holdem_tui.coach.options import Advice, Option
from holdem_tui.coach.progress.marks import record_hand
from holdem_tui.coach.reads import Watcher
from holdem_tui.coach.review import graded, remember
from holdem_tui.errors import HoldemError
from holdem_tui.history.record import HandRecord
from holdem_tui.play.events import Turn
from holdem_tui.poker.actions import RAISES
from holdem_tui.poker.cards import card_symbol, rank_of
from holdem_tui.poker.view import View
from holdem_tui.tui.shell.base import BaseScreen
from holdem_tui.tui.shell.jobs import Job
from holdem_tui.tui.table.coach_panel import OptionRow, Sheet
from holdem_tui.tui.table.schedule import say_not_kept
from holdem_tui.tui.table.view import TableView

# Hands that wait longer than this are left for the review to grade.
_MOST_WAITING = 200


class _Played(NamedTuple):
    record: HandRecord
    seat: int


class Coaching:
    """It does one thing at a time, and the turn in hand comes first.

    Grading gives way to the opponents too: `is_resting` is set while none is thinking.
    """

    def __init__(
        self, host: BaseScreen[None], view: TableView, is_resting: Event, *, grades: bool
    ) -> None:
        self._host, self._view, self._grades = host, view, grades
        self._is_resting = is_resting
        self.advice: Advice | None = None
        # Called with each closer advice.
        self.listener: Callable[[Advice], None] | None = None
        self._turn: Turn | None = None
        self._has_panel = False
        self._advising: Job | None = None
        self._grading: Job | None = None
        self._watcher, self._watching = Watcher(), Lock()
        self._last: HandRecord | None = None
        self._unwatched = deque(self._new_hands(), _MOST_WAITING)
        self._ungraded: deque[_Played] = deque(maxlen=_MOST_WAITING)

    @property
    def is_working(self) -> bool:
        jobs = filter(None, (self._advising, self._grading))
        return any(job.is_running and not job.cancelled.is_set() for job in jobs)

    def follow(self, turn: Turn | None, *, has_panel: bool) -> None:
        """Call it whenever the table changes, with the turn that wants advice, if there is one."""
        hands = self._new_hands()
        self._unwatched += hands
        self._ungraded += hands * self._grades
        is_new = turn is not self._turn
        if is_new:
            self._turn, self.advice = turn, None
            for job in filter(None, (self._advising, turn and self._grading)):
                job.cancel()
            self._advising = turn and self._start(partial(self._advise, turn.view))
        if is_new or has_panel != self._has_panel:
            self._has_panel = has_panel
            self._draw()
        self._grade_next()

    def _draw(self) -> None:
        sheet = None
        if self._turn and self._has_panel:
            sheet = sheet_of(self._turn.view, self.advice) if self.advice else Sheet()
        self._view.show_advice(sheet)

    def _new_hands(self) -> list[_Played]:
        records, person = self._view.playback.records, self._view.playback.game.person
        new = list(takewhile(lambda record: record is not self._last, reversed(records)))[::-1]
        self._last = records[-1] if records else None
        seats = ((record, record.seat_of(person)) for record in new)
        return [_Played(record, seat) for record, seat in seats if seat is not None]

    def _start(self, work: Callable[[Job], None]) -> Job:
        return self._host.start_job(
            work, lambda _: self._grade_next(), progress=self._show, failed=self._failed
        )

    def _advise(self, view: View, job: Job) -> None:
        for advice in advising(view):
            remember(view, advice)
            job.report(advice)
        with self._watching:
            while self._unwatched:
                record, seat = self._unwatched.popleft()
                self._watcher.observe(record.resume(len(record.decisions), seed=0).view(seat))
            reads = self._watcher.reads(view)
        if read := change_for_reads(view, advice, reads):
            job.report(advice._replace(read=read))

    def _show(self, advice: Advice) -> None:
        self.advice = advice
        self._draw()
        if self.listener:
            self.listener(advice)

    def _grade_next(self) -> None:
        if self._ungraded and not self.is_working:
            self._grading = self._start(partial(self._grade, self._ungraded[0]))

    def _grade(self, hand: _Played, job: Job) -> None:
        if hand.seat not in hand.record.setup.absent:
            with giving_way(self._is_resting):
                decisions = list(graded(*hand))
            record_hand(decisions)
        # A job that was cancelled may have a successor on the same hand.
        with suppress(ValueError):
            self._ungraded.remove(hand)

    def _failed(self, error: Exception) -> None:
        if not isinstance(error, HoldemError):
            raise error
        # Said once: the next hand would fail in the same way.
        self._grades = False
        self._ungraded.clear()
        say_not_kept(self._host, error)


def sheet_of(view: View, advice: Advice) -> Sheet:
    headings = list(words.prize_figures(advice.best_option, advice))
    return Sheet(
        advice.method,
        f"±{words.blinds(advice.margin, view)}",
        tuple(_row(view, advice, option) for option in advice.options),
        {"qualify": "to qualify"}.get(headings[0], f"with {headings[0]}") if headings else "",
        words.verdict(view, advice),
        words.why(view, advice),
        advice.read,
        advice.is_final,
    )


def _row(view: View, advice: Advice, option: Option) -> OptionRow:
    action, move = option.action, words.move_text(option.action, view)
    short: str = action.kind
    if action.kind == "discard":
        gone = action.cards[::-1]
        kept = {rank_of(card) for card in view.cards if card not in gone}
        names = (card_symbol(card)[: 1 + (rank_of(card) in kept)] for card in gone)
        short = f"drop {''.join(names)}" if gone else "pat"
    elif action.kind in RAISES:
        short = "all-in" if move.endswith("all-in") else view.setup.money(action.amount)
    return OptionRow(
        move,
        short,
        action == advice.best,
        words.gain(option.chips, view),
        tuple(words.prize_figures(option, advice).values()),
        "" if option.frequency is None else f"{option.frequency:.0%}",
    )
