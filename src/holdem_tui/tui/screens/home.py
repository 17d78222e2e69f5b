"""The first screen. It imports each of the others only when asked for it, so that it opens fast."""

from collections.abc import Iterable
from functools import partial
from pkgutil import resolve_name
from typing import NamedTuple

from textual.app import ComposeResult, SystemCommand
from textual.binding import Binding
from textual.containers import Center
from textual.widgets import OptionList

from holdem_tui.poker.cards import parse_cards
from holdem_tui.saves.catalogue import latest_save
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.widgets.art import HUGE, LARGE, MEDIUM, draw_card, empty_table
from holdem_tui.tui.widgets.canvas import Canvas, CanvasWidget
from holdem_tui.tui.widgets.lists import Menu, menu_line

_NAME = (
    "█ █ ▄▀▄ █   █▀▄ █ █▀▀ █▄ ▄█",
    "█▀█ █ █ █   █ █   █▀  █ ▀ █",
    "▀ ▀  ▀  ▀▀▀ ▀▀    ▀▀▀ ▀   ▀",
)
_PLAIN_NAME = ("", "H O L D ' E M", "")
_MOTTO = "by the house's own rules"


class Banner(CanvasWidget):
    """The game's name and a royal flush, on a table."""

    def paint(self, canvas: Canvas) -> None:
        look, palette, middle = self.look, self.look.palette, canvas.height // 2
        tall_enough = (s for s in (HUGE, LARGE) if s.height + 4 <= canvas.height)
        size = next((s for s in tall_enough if 5 * s.width + 45 <= canvas.width), MEDIUM)
        cards_width = 5 * (size.width + 1) - 1
        left = (canvas.width - len(_NAME[0]) - 3 - cards_width) // 2
        inset = max(left - 12, 0)
        table = canvas.region.shrink((0, inset, 0, inset))
        radius, rail = canvas.height * 0.8, 1 + (size == HUGE)
        canvas.paste(empty_table(look, canvas.region, table, radius, rail))
        centre = left + len(_NAME[0]) // 2
        for y, line in enumerate(_PLAIN_NAME if look.ascii else _NAME, middle - 2):
            canvas.centre(centre, y, line, palette.gold)
        canvas.centre(centre, middle + 1, _MOTTO, palette.on_felt)
        for index, card in enumerate(parse_cards("TsJsQsKsAs")):
            x = left + len(_NAME[0]) + 3 + index * (size.width + 1)
            draw_card(canvas, look, x, middle - size.height // 2, size, card)


class MenuItem(NamedTuple):
    key: str
    label: str
    note: str
    # `module:Class`, under this package. No screen imports home, so none can close a circle.
    screen: str = ""


MENU = (
    MenuItem("t", "Quick tournament", "One league night, from the seat draw to the payouts",
             "new_game:NewTournament"),
    MenuItem("s", "Season", "Week after week of points, then the championship",
             "season.new_season:NewSeasonScreen"),
    MenuItem("d", "Director's desk", "Run a real night: the clock, seats and payouts",
             "desk.start:DirectScreen"),
    MenuItem("g", "Cash game", "Dealer's choice of seven games, with kill pots",
             "new_game:NewCashGame"),
    MenuItem("l", "Learn", "New to poker? Lessons at the table, and a quiz",
             "learn.lessons:LearnScreen"),
    MenuItem("p", "Train", "Drills, practice from the bubble, and your progress",
             "train.menu:TrainScreen"),
    MenuItem("r", "Rules", "Each house's rules, in plain words", "rulebook.book:BookScreen"),
    MenuItem("w", "Workshop", "Change a rule, and play it at once", "workshop:WorkshopScreen"),
    MenuItem("m", "Measure", "Simulate a ruleset, or compare two",
             "measure.experiment:MeasureScreen"),
    MenuItem("h", "History", "Your hands: here, online, last night", "saves:HistoryScreen"),
    MenuItem("v", "Saves", "Resume, rename or delete a game", "saves:SavesScreen"),
    MenuItem("o", "Settings", "Theme, cards, motion, bell and coach", "settings:SettingsScreen"),
)  # fmt: skip


class HomeScreen(Page[None]):
    """The main menu."""

    TITLE = "Home"
    HELP = (
        "Pick a line with the arrows and enter, with the mouse, or by the letter beside it. "
        "Every game is saved as you play, so you can quit at any moment and continue later."
    )
    AUTO_FOCUS = "OptionList"
    DEFAULT_CSS = """
    HomeScreen TitleBar { display: none; }
    HomeScreen Banner { height: 9; margin-bottom: 1; }
    HomeScreen.-tall Banner { height: 15; margin-bottom: 2; }
    HomeScreen Menu { width: 76; max-height: 13; text-wrap: nowrap; text-overflow: ellipsis; }
    """
    BINDINGS = [
        Binding("q", "app.quit", "quit"),
        *(Binding(key, f"choose({key!r})", show=False) for key in ["c", *(m.key for m in MENU)]),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._items: list[MenuItem] = []
        self._latest_save = ""

    def body(self) -> ComposeResult:
        yield Banner()
        yield Center(Menu())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "back"

    def commands(self) -> Iterable[SystemCommand]:
        for key, label, *_ in self._items:
            choose = partial(self.call_later, self.action_choose, key)
            yield SystemCommand(label, f"Key: {key}", choose)

    def on_mount(self) -> None:
        self.on_screen_resume()

    def on_screen_resume(self) -> None:
        items = list(MENU)
        if (save := latest_save()) is not None:
            self._latest_save = save.name
            items.insert(0, MenuItem("c", "Continue", f"{save.title}: {save.progress}"))
        if items != self._items:
            self._items = items
            lines = (menu_line(item.key, item.label, item.note) for item in items)
            self.query_one(Menu).set_options(lines).highlighted = 0

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.action_choose(self._items[event.option_index].key)

    def action_choose(self, key: str) -> None:
        item = next((item for item in self._items if item.key == key), None)
        if item is None or self.app.screen is not self:
            return
        if item.screen:
            self.app.push_screen(resolve_name(f"{__package__}.{item.screen}")())
        else:
            from holdem_tui.tui.screens.resume import screen_of

            self.app.push_screen(screen_of(self._latest_save))
