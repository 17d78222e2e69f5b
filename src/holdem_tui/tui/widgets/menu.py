"""A list to choose from, whose enter key is named in the footer."""

from textual.binding import Binding
from textual.widgets import OptionList


class Menu(OptionList):
    BINDINGS = [Binding("enter", "select", "choose")]
