"""What pages and dialogs have in common: jobs, errors, and the pause when the terminal is small."""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar, cast

from textual import events
from textual.css.query import NoMatches
from textual.message import Message
from textual.screen import Screen
from textual.widgets import OptionList, Static

from holdem_tui.errors import HoldemError
from holdem_tui.tui.shell.jobs import Job
from holdem_tui.tui.shell.settings import Settings
from holdem_tui.tui.widgets.key_bar import QUIT, either
from holdem_tui.tui.widgets.look import Look

Result = TypeVar("Result")
T = TypeVar("T")
MIN_WIDTH, MIN_HEIGHT = 80, 24


class AppServices(Protocol):
    """What a screen may ask of the app, which it cannot import."""

    settings: Settings
    look: Look

    @property
    def is_too_small(self) -> bool: ...
    @property
    def is_closing(self) -> bool: ...
    def change_settings(self, **changes: Any) -> None: ...
    def show_error(self, error: HoldemError) -> None: ...
    def action_quit(self) -> None: ...


class TooSmall(Static):
    DEFAULT_CSS = """
    TooSmall {
        dock: top; layer: too-small; width: 100vw; height: 100vh;
        background: $background; content-align: center middle; text-align: center;
    }
    """


class BaseScreen(Screen[Result]):
    """A `HoldemError` from any of its handlers or jobs is shown, and the screen stays open."""

    DEFAULT_CSS = "BaseScreen { layers: default too-small; }"
    ALLOW_SELECT = False
    # What a terminal that is too small means for this screen.
    TOO_SMALL = "Paused."

    def __init__(self) -> None:
        super().__init__()
        self._jobs: list[Job] = []
        self._too_small: TooSmall | None = None

    @property
    def holdem(self) -> AppServices:
        return cast(AppServices, self.app)

    @property
    def look(self) -> Look:
        return self.holdem.look

    def start_job(
        self,
        work: Callable[[Job], T],
        done: Callable[[T], object],
        *,
        progress: Callable[[Any], object] | None = None,
        failed: Callable[[Exception], object] | None = None,
    ) -> Job:
        """Run `work` in a thread. It is cancelled when this screen closes."""
        job = Job(self, work, done, progress, failed)
        self._jobs = [*(other for other in self._jobs if other.is_running), job]
        return job

    def ask(self, dialog: Screen[T], then: Callable[[T], object]) -> None:
        """Open `dialog`, and call `then` with its result, unless it is cancelled."""

        def answered(result: T | None) -> None:
            if result is not None:
                then(result)

        self.app.push_screen(dialog, answered)

    def confirm(self, dialog: Screen[bool], then: Callable[[], object]) -> None:
        """Open `dialog`, and call `then` if the answer is yes."""
        self.ask(dialog, lambda agreed: agreed and then())

    def close(self, result: Result | None = None) -> None:
        """Dismiss this screen, once, however many keys are waiting to do so."""
        if self.is_attached and self.app.screen is self:
            if len(self.app.screen_stack) > 2:
                self.dismiss(result)
            else:
                self.holdem.action_quit()

    def look_changed(self) -> None:
        """Called when the theme or the deck changes, for whatever was drawn with the old one."""

    def before_quit(self) -> None:
        """Called on every open screen as the app quits."""

    def on_compose(self) -> None:
        # Textual gives a screen its size classes only after it has drawn it once without them.
        breakpoints = self.app.HORIZONTAL_BREAKPOINTS, self.app.VERTICAL_BREAKPOINTS
        for length, steps in zip(self.app.size, breakpoints, strict=True):
            self.add_class(*[name for least, name in steps or () if least <= length][-1:])

    def on_job_callback(self, message: Job.Callback) -> None:
        if not message.job.cancelled.is_set():
            message.call()

    def on_unmount(self) -> None:
        for job in self._jobs:
            job.cancel()

    def on_resize(self, event: events.Resize) -> None:
        width, height = event.size
        is_small = width < MIN_WIDTH or height < MIN_HEIGHT
        if is_small and self._too_small is None and self.is_attached:
            self._too_small = TooSmall()
            self.mount(self._too_small)
        if self._too_small is not None:
            self._too_small.display = is_small
            self._too_small.update(
                f"{self.TOO_SMALL}\nThe game needs {MIN_WIDTH}x{MIN_HEIGHT}, "
                f"and this terminal is {width}x{height}.\n"
                f"Make it larger, or quit with {either(QUIT)}."
            )

    async def _dispatch_message(self, message: Message) -> None:
        # An enter that is held down chooses many times before its first choice opens anything.
        if isinstance(message, OptionList.OptionSelected) and not self.is_active:
            return
        # Textual closes a screen whose handler raises, and has no public place to prevent that.
        try:
            await super()._dispatch_message(message)
        except HoldemError as error:
            self.holdem.show_error(error)
        except NoMatches:
            # A screen that is closed as it opens is still told to fill in widgets that never came.
            if not (self._pruning or self.holdem.is_closing):
                raise
