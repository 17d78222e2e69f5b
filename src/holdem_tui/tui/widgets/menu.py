"""Lists to choose from."""

from textual import events
from textual.binding import Binding
from textual.widgets import OptionList


class Options(OptionList):
    """Textual's own list, less two ways in which early or late input crashes it."""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        # Until it has been given room it has no lines to page through.
        return action not in ("page_up", "page_down") or bool(self.scrollable_content_region)

    def on_click(self, event: events.Click) -> None:
        # The line may have gone by the time that its click is handled.
        if event.style.meta.get("option", 0) >= self.option_count:
            event.prevent_default()


class Menu(Options):
    """Its enter key is named in the footer."""

    BINDINGS = [Binding("enter", "select", "choose")]
