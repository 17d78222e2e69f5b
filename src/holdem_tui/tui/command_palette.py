"""Textual's command palette, made safe for keys that arrive as it closes."""

from contextlib import suppress

from textual.await_complete import AwaitComplete
from textual.command import CommandPalette
from textual.css.query import NoMatches


class SafePalette(CommandPalette):
    def dismiss(self, result: None = None) -> AwaitComplete:
        """A second escape would otherwise close the screen underneath."""
        return super().dismiss(result) if self.app.screen is self else AwaitComplete()

    def _watch__list_visible(self) -> None:
        # The search can outlive the list that it fills.
        with suppress(NoMatches):
            super()._watch__list_visible()
