"""The application: settings and themes, the command palette, errors, and how it starts and ends."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from textual import events
from textual.app import App, SystemCommand
from textual.filter import LineFilter, Monochrome
from textual.screen import Screen

from holdem_tui import paths
from holdem_tui.errors import HoldemError
from holdem_tui.tui.shell.base import MIN_HEIGHT, MIN_WIDTH, BaseScreen
from holdem_tui.tui.shell.filters import NO_COLOUR, AsciiFilter, Nearest256, NoColour
from holdem_tui.tui.shell.memory import share_one_heap
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.shell.pauses import shorten_pauses
from holdem_tui.tui.shell.settings import Settings, load_settings, save_settings
from holdem_tui.tui.widgets.key_bar import COMMANDS, QUIT, either, keys_of
from holdem_tui.tui.widgets.look import PALETTES, Look, in_256_colours, textual_theme

Start = Callable[[], Screen[Any]]
# A box that is being taken away never catches up.
_MOST_SECONDS_BEHIND = 2
_ASCII, _NEAREST_256, _NO_COLOUR = AsciiFilter(), Nearest256(), NoColour()


class HoldemApp(App[None]):
    """`start` makes the first screen, and closing that screen quits. The default is home.

    Screens reach it through the `AppServices` protocol.
    """

    TITLE = "holdem"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (116, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (36, "-tall")]
    BINDINGS = [COMMANDS, QUIT]
    CSS = "* { scrollbar-size-vertical: 1; }"

    def __init__(self, start: Start | None = None, settings: Settings | None = None) -> None:
        super().__init__()
        self._start = start
        self.settings, self._problems = (settings, []) if settings else load_settings()
        self._has_no_settings = not (settings or paths.settings_file().exists())
        # Textual counts an empty NO_COLOR as set; the convention does not.
        self._may_colour = not os.environ.get("NO_COLOR")
        self._may_unicode = getattr(sys.__stdout__, "encoding", "utf").lower().startswith("utf")
        self._has_true_colour = True
        for theme in (*map(textual_theme, PALETTES), NO_COLOUR):
            self.register_theme(theme)
        self._apply_settings()

    def on_mount(self) -> None:
        if not self.is_headless:
            # Being told to stop is a way to quit, which saves and puts the terminal back.
            loop, stop = asyncio.get_running_loop(), partial(self.call_later, self.action_quit)
            signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(stop))
            self._has_true_colour = self.console.color_system != "256"
            self._apply_settings()
        if self._start is None:
            from holdem_tui.tui.screens.home import HomeScreen

            self._start = partial(HomeScreen, self._has_no_settings)
        self.push_screen(self._start())
        if self._problems:
            self.show_error(HoldemError("\n".join(self._problems), title="Bad settings"))

    @property
    def is_too_small(self) -> bool:
        return self.size.width < MIN_WIDTH or self.size.height < MIN_HEIGHT

    @property
    def is_closing(self) -> bool:
        return self._exit or not self.is_running

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        before = self.look
        self._apply_settings()
        if self.look != before:
            for screen in self.screen_stack:
                if isinstance(screen, BaseScreen):
                    screen.look_changed()
                for widget in screen.walk_children(with_self=True):
                    widget.refresh()
        save_settings(self.settings)

    def _apply_settings(self) -> None:
        settings = self.settings
        self.look = Look(
            PALETTES[settings.theme] if self._has_true_colour else in_256_colours(settings.theme),
            settings.cards,
            colour=settings.colour and self._may_colour,
            ascii=settings.ascii or not self._may_unicode,
            motion=settings.motion,
            smooth=self._has_true_colour,
        )
        self.theme = settings.theme if self.look.colour else NO_COLOUR.name
        self.animation_level = "full" if settings.motion else "none"

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = [f for f in super().get_line_filters() if not isinstance(f, Monochrome)]
        if not self.look.colour:
            filters.append(_NO_COLOUR)
        elif not self._has_true_colour:
            filters.append(_NEAREST_256)
        return filters + [_ASCII] * self.look.ascii

    def show_error(self, error: HoldemError) -> None:
        from holdem_tui.tui.shell.dialogs import MessageDialog

        top = self.screen
        if not (isinstance(top, MessageDialog) and top.text == error.message):
            self.push_screen(MessageDialog(error.title, error.message))

    async def run_action(self, *arguments: Any, **keywords: Any) -> bool:
        # A key can arrive before a screen has its widgets, or as the app is taking them away.
        if self.is_closing or not (self.screen_stack and self.screen.is_mounted):
            return False
        try:
            return await super().run_action(*arguments, **keywords)
        except HoldemError as error:
            self.show_error(error)
            return True

    def _handle_exception(self, error: Exception) -> None:
        # Timers, workers and the callbacks of dismissed screens all report here.
        cause = getattr(error, "error", error)
        if isinstance(cause, HoldemError) and len(self.screen_stack) > 1:
            self.show_error(cause)
        else:
            super()._handle_exception(error)

    async def _wait_for_typing(self) -> None:
        """A priority binding, such as a dialog's enter, overtakes letters not yet in their box."""
        box, caught_up = self.focused if self.screen_stack else None, asyncio.Event()
        if box and box.check_consume_key("a", "a") and box.call_later(caught_up.set):
            with suppress(TimeoutError):
                await asyncio.wait_for(caught_up.wait(), _MOST_SECONDS_BEHIND)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not (event.is_forwarded or event.is_printable):
            await self._wait_for_typing()
        is_quit = isinstance(event, events.Key) and event.key in QUIT.key.split(",")
        # With no screens, the app is closing, and keys may still be on their way up to it.
        is_deaf = not self.screen_stack or (self.is_too_small and not is_quit)
        if isinstance(event, events.InputEvent) and is_deaf:
            return
        await super().on_event(event)

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        for key in keys_of(screen):
            if key.enabled:
                run = partial(key.node.call_later, self.run_action, key.binding.action, key.node)
                yield SystemCommand(key.meaning, f"Key: {key.label}", run)
        if isinstance(screen, Page):
            yield from screen.commands()
        yield SystemCommand("Settings", "Theme, cards, motion, bell, coach", self.action_settings)
        for name in PALETTES:
            change = partial(self.call_next, self.change_settings, theme=name)
            yield SystemCommand(f"Theme: {name}", "Change the colours", change)
        yield SystemCommand("Save and quit", f"Key: {either(QUIT)}", self.action_quit)

    def action_command_palette(self) -> None:
        from holdem_tui.tui.shell.dialogs import CommandDialog

        if not isinstance(self.screen, CommandDialog):
            dialog = CommandDialog(self.get_system_commands(self.screen))
            self.push_screen(dialog, lambda pick: self.call_next(pick.callback) if pick else None)

    def action_settings(self) -> None:
        from holdem_tui.tui.screens.settings import SettingsScreen

        if not any(isinstance(screen, SettingsScreen) for screen in self.screen_stack):
            self.push_screen(SettingsScreen())

    def action_help_quit(self) -> None:
        """Textual's answer to ctrl+c."""
        self.notify(f"Press {either(QUIT)} to save and quit.")

    def action_quit(self) -> None:  # type: ignore[override]
        try:
            for screen in reversed(self.screen_stack):
                if isinstance(screen, BaseScreen):
                    screen.before_quit()
        except HoldemError as error:
            self.exit(return_code=2, message=error.message)
        else:
            self.exit()


def require_terminal() -> None:
    """Raises `HoldemError` if input or output is redirected."""
    # Textual draws on stderr.
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr)):
        raise HoldemError(
            "The game needs a terminal, and its input or output is not one. "
            "`holdem --help` lists the commands that work without.",
            title="No terminal",
        )


def run_app(start: Start | None = None) -> None:
    """Run the app for a command. Check the command's arguments first, so errors go to stderr."""
    require_terminal()
    shorten_pauses()
    share_one_heap()
    app = HoldemApp(start)
    app.run()
    if app.return_code:
        sys.exit(app.return_code)
