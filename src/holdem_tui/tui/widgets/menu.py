"""Lists to choose from."""

from textual import events
from textual.binding import Binding
from textual.widgets import OptionList


class Options(OptionList):
    """Textual's own list crashes on a click at a line that has gone by the time it is handled."""

    def on_click(self, event: events.Click) -> None:
        if event.style.meta.get("option", 0) >= self.option_count:
            event.prevent_default()


class Menu(Options):
    """Its enter key is named in the footer."""

    BINDINGS = [Binding("enter", "select", "choose")]
