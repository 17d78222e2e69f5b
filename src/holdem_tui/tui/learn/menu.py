"""The look of a list of places to go."""

from textual.content import Content

from holdem_tui.tui.widgets.menu import Options


class LearnMenu(Options):
    DEFAULT_CSS = """
    LearnMenu, LearnMenu:focus {
        width: 78; height: auto; max-height: 100%; border: none; padding: 0;
        background: $background; background-tint: 0%; text-wrap: nowrap; text-overflow: ellipsis;
    }
    """


def menu_line(key: str, label: str, note: str, width: int) -> Content:
    return Content.assemble((f" {key:>2}  ", "dim"), (label.ljust(width), "bold"), (note, "dim"))
