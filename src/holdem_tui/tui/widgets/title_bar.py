"""The top line of a page."""

from textual.content import Content
from textual.widget import Widget


class TitleBar(Widget):
    """Shows the screen's `title` on the left and its `sub_title` on the right, as plain text."""

    DEFAULT_CSS = """
    TitleBar { dock: top; height: 1; padding: 0 1; background: $panel; text-wrap: nowrap; }
    """

    def on_mount(self) -> None:
        for name in ("title", "sub_title"):
            self.watch(self.screen, name, self._changed, init=False)

    def _changed(self) -> None:
        self.refresh()

    def render(self) -> Content:
        left = Content.assemble(("♠ ", "$accent"), (self.screen.title or "", "bold"))
        room = self.size.width - left.cell_length
        right = Content(self.screen.sub_title or "").truncate(max(room - 2, 0), ellipsis=True)
        return Content.assemble(left, " " * (room - right.cell_length), right)
