"""Playing out one moment of a night: each try is scored, and one key deals another.

The training menu's practice and a season's rehearsal differ only in the night that they deal.
"""

from collections.abc import Callable
from typing import Any

from textual.binding import Binding
from textual.content import Content

from holdem_tui.coach.practice import big_blinds_of, score
from holdem_tui.coach.progress.report import Tally
from holdem_tui.exports import table_lines
from holdem_tui.play.session import Session
from holdem_tui.text import counted, ordinal
from holdem_tui.tui.screens.game import GameMode
from holdem_tui.tui.screens.table import TableScreen
from holdem_tui.tui.shell.dialogs import Choice
from holdem_tui.tui.shell.jobs import Job
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.table.spans import button

_HEADINGS = ("Try", "stack", "finish", "decisions", "mistakes", "lost")
_TRIES_LISTED = 5
# It is given a function to call with the number of players left, as it plays down to the moment.
Dealer = Callable[[Callable[[int], object]], Session]


class PracticeMode(GameMode):
    """A night that is already under way. Once it closes, read `wants_another`."""

    BINDINGS = [
        # The footer has no room for these two.
        Binding("p", "pause", "pause", show=False),
        Binding("t", "tables", "tables and clock", show=False),
        Binding("n", "mode('another')", "another", tooltip="The same moment, from another night"),
        Binding("e", "mode('review')", show=False, description="review your decisions so far"),
    ]
    # The night is under way, but the person has played none of it.
    catches_up = False
    wants_another = is_done = False

    def __init__(self, session: Session, title: str, ended: Callable[[], object]) -> None:
        """It calls `ended` when the person is out, or has won."""
        super().__init__(session, title)
        self._ended = ended
        self._big_blinds = big_blinds_of(session)
        self._score: Tally | None = None

    def menu(self) -> list[Choice[str]]:
        return [] if self.is_done else super().menu()

    def ends_early(self) -> bool:
        return self.view.playback.game.is_out

    def heading(self, place: int) -> str:
        return "YOU WIN" if place == 1 else f"OUT IN {ordinal(place)} PLACE"

    def game_over(self) -> None:
        heading = self.heading(self.view.playback.game.place())
        keys = button("n", "Deal another") + button("e", "Review") + button("escape", "Leave")
        self.is_done = True
        self.view.show_halt(heading, keys)
        self._ended()

    def action_another(self) -> None:
        self.wants_another = True
        self.host.close()

    def action_review(self) -> None:
        self.host.app.push_screen(self.review_screen())

    def show_score(self, score: Tally | None) -> None:
        """None while it is being worked out."""
        self._score = score
        if self.host.is_attached:
            self.view.action_bar.banner = f"lost {score.cost:.1f} BB" if score else "scoring..."
            self.view.action_bar.repaint()

    @property
    def verdict(self) -> str:
        if not (score := self._score):
            return "Scoring your last try..."
        decisions, mistakes = counted(score.decisions, "decision"), score.mistakes
        if not mistakes:
            return f"Your last try: no mistake in {decisions}."
        counts = f"{counted(mistakes, 'mistake')} in {decisions}"
        return f"Your last try: {counts}, which cost {score.cost:.1f} BB."

    @property
    def row(self) -> tuple[str, ...]:
        finish = ordinal(self.view.playback.game.place()) if self.is_done else "left"
        figures = ("", "", "scoring...")
        if score := self._score:
            figures = (str(score.decisions), str(score.mistakes), f"{score.cost:.1f} BB")
        # Rounded down, as in the table's header.
        return f"{int(self._big_blinds)} BB", finish, *figures


class Tries:
    """Deals a page's tries, seats the person, and keeps their scores.

    `say` is given a line of news, which is empty when there is none.
    """

    def __init__(
        self,
        page: Page[Any],
        say: Callable[[str], object],
        mode: type[PracticeMode] = PracticeMode,
        pace: str | None = None,
    ) -> None:
        self._page, self._say, self._mode, self._pace = page, say, mode, pace
        self._job: Job | None = None
        self._played: list[PracticeMode] = []

    def with_scores(self, text: str) -> Content:
        """For the dialog that offers another try."""
        rows = [(str(n), *mode.row) for n, mode in enumerate(self._played, 1)][-_TRIES_LISTED:]
        if not rows:
            return Content(text)
        heading, *lines = table_lines([_HEADINGS, *rows], right=range(1, len(_HEADINGS)))
        return Content.assemble(f"{text}\n\n", (heading, "bold"), "\n", "\n".join(lines))

    def deal(self, title: str, dealer: Dealer) -> None:
        self.stop()
        self._say("Drawing for seats...")
        self._job = self._page.start_job(
            lambda job: dealer(job.report),
            lambda session: self._sit_down(session, title, dealer),
            progress=lambda left: self._say(f"Playing down to it: {left} left. Esc stops."),
            failed=self._fail,
        )

    def stop(self) -> bool:
        """Whether a night was being dealt."""
        job, self._job = self._job, None
        if job:
            job.cancel()
        self._say_score()
        return job is not None

    def _say_score(self) -> None:
        if not self._job:
            self._say(self._played[-1].verdict if self._played else "")

    def _fail(self, error: Exception) -> None:
        self.stop()
        raise error

    def _sit_down(self, session: Session, title: str, dealer: Dealer) -> None:
        self.stop()
        if self._page.app.screen is not self._page:
            return
        mode: PracticeMode = self._mode(session, title, lambda: self._score(mode))

        def stood_up(_: None) -> None:
            self._score(mode)
            if mode.wants_another:
                self.deal(title, dealer)

        self._page.app.push_screen(TableScreen(mode, self._pace), stood_up)

    def _score(self, mode: PracticeMode) -> None:
        hands, you = list(mode.hands_played()), mode.session.person or ""
        if mode in self._played or not hands:
            return

        def show(found: Tally | None) -> None:
            mode.show_score(found)
            self._say_score()

        self._played.append(mode)
        show(None)
        self._page.start_job(lambda _: score(hands, you), show)
