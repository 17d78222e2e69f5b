"""Choosing which night to direct."""

from collections.abc import Callable
from functools import partial
from textwrap import wrap

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from holdem_tui.saves.catalogue import DESK, list_saves
from holdem_tui.saves.desk import DeskSave
from holdem_tui.saves.desk_nights import direct_night, direct_week, open_desk
from holdem_tui.tui.screens.desk.screen import DeskScreen
from holdem_tui.tui.screens.rulesets import known_rulesets, usual_name
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.widgets.lists import Menu, section_heading

_NOTE_WIDTH = 70
_Line = tuple[str, str, Callable[[], DeskSave]]


class DirectScreen(Page[None]):
    TITLE = "Run a real night"
    HELP = (
        "The desk runs a night of real players and real chips: check-in, the clock, seats, "
        "knock-outs and payouts. A season's week takes its players and its bounty from the season, "
        "and posts the result to it."
    )
    AUTO_FOCUS = "OptionList"
    DEFAULT_CSS = """
    DirectScreen Menu {
        width: 78; height: auto; max-height: 100%; text-wrap: nowrap; text-overflow: ellipsis;
    }
    """

    def __init__(self) -> None:
        super().__init__()
        self._opens: dict[int, Callable[[], DeskSave]] = {}

    def body(self) -> ComposeResult:
        yield Menu()

    def on_screen_resume(self) -> None:
        saves = [s for s in list_saves(check_hands=False) if not s.problem and not s.is_over]

        def saved(kind: str, opener: Callable[[str], DeskSave]) -> list[_Line]:
            return [(s.name, s.progress, partial(opener, s.name)) for s in saves if s.kind == kind]

        usual = usual_name("tournament")
        sections: dict[str, list[_Line]] = {
            "Go on with a night": saved(DESK, open_desk),
            "A season's next week": saved("season", direct_week),
            "A night of its own": [
                (rules.name, rules.description, partial(direct_night, rules))
                for _, rules in sorted(known_rulesets().items(), key=lambda one: one[0] != usual)
                if not rules.is_cash
            ],
        }
        options: list[Option] = []
        self._opens = {}
        for title, lines in sections.items():
            options += section_heading(title, is_first=not options) if lines else []
            for label, note, opener in lines:
                self._opens[len(options)] = opener
                rest = "".join(f"\n     {line}" for line in wrap(note, _NOTE_WIDTH))
                options.append(Option(Content.assemble("   ", (label, "bold"), (rest, "dim"))))
        self.query_one(Menu).set_options(options).highlighted = min(self._opens, default=None)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if opener := self._opens.get(event.option_index):
            self.app.push_screen(DeskScreen(opener()))
