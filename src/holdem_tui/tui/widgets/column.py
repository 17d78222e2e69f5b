"""A page's body, kept together in the middle of a large terminal."""

from textual.containers import Vertical


class Column(Vertical):
    """It fills the smallest terminal. Its page needs `align: center middle`."""

    DEFAULT_CSS = "Column { max-width: 100; max-height: 30; }"
