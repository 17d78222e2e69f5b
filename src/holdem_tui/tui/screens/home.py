"""The first screen. It imports each of the others only when asked for it, so that it opens fast."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple

from textual.app import ComposeResult, SystemCommand
from textual.binding import Binding
from textual.containers import Center
from textual.widgets import OptionList, Static

from holdem_tui.poker.cards import parse_cards
from holdem_tui.saves.catalogue import latest_save, list_saves
from holdem_tui.saves.folder import save_files
from holdem_tui.text import clipped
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
    action: str


class Place(NamedTuple):
    """Something behind a door."""

    label: str
    note: str
    # `module:maker`, under this package. No screen imports home, so none can close a circle.
    screen: str
    arguments: tuple[object, ...] = ()


DOORS = (
    MenuItem("p", "Play", "A tournament, a cash game or a season", "play"),
    MenuItem("t", "Train", "Drills, practice from the bubble, and your progress",
             "open('train.menu:TrainScreen')"),
    MenuItem("g", "League", "Your real league: what you need tonight, and running it", "league"),
    MenuItem("l", "Learn", "Your first night, lessons, a quiz and the rule book",
             "open('learn.lessons:LearnScreen')"),
    MenuItem("w", "Workshop", "Change a rule, play it at once, and measure it",
             "open('workshop:WorkshopScreen')"),
)  # fmt: skip
PLAY = (
    Place("Tournament", "One night, from the seat draw to the payouts", "new_game:NewTournament"),
    Place("Cash game", "Dealer's choice with kill pots, or no-limit", "new_game:NewCashGame"),
    Place("Season", "Weeks of points, then the championship", "season.new_season:NewSeasonScreen"),
)
LEAGUE = (
    Place("Follow your league", "From its spreadsheet: what you need tonight",
          "season.new_season:NewSeasonScreen", (True,)),
    Place("Run a real night", "The director's desk: clock, seats, payouts",
          "desk.start:DirectScreen"),
    Place("Write its rules", "Blinds, payouts and points, from its sheet",
          "new_league:NewLeagueScreen"),
)  # fmt: skip
# Named here, since reading the rulesets would double the time that the first screen takes.
INVITATIONS = {
    "home-league": ("Home league", "A no-limit hold'em tournament, for a $20 buy-in"),
    "blinds-up": ("Blinds Up", "A free hold'em league in a bar, for points"),
    "kill-pot": ("Kill pot", "A dealer's choice cash game, for $0.25 to $1"),
}
_ANSWERS = (
    *(
        MenuItem(str(number), *words, f"invited({name!r})")
        for number, (name, words) in enumerate(INVITATIONS.items(), 1)
    ),
    MenuItem(str(len(INVITATIONS) + 1), "None of these", "Look around, or bring your own league",
             "back"),
)  # fmt: skip
_CONTINUE = "c"
_MOST_SEASONS, _NAME_WIDTH, _PROGRESS_WIDTH = 5, 22, 44


class HomeScreen(Page[None]):
    """Continue, and five doors. On a first visit, one question stands in their place."""

    TITLE = "Home"
    HELP = (
        "Pick a line with the arrows and enter, with the mouse, or by the key beside it. "
        "Every game is saved as you play, so you can quit at any moment and continue later."
    )
    AUTO_FOCUS = "OptionList"
    DEFAULT_CSS = """
    HomeScreen TitleBar { display: none; }
    HomeScreen Banner { height: 11; margin-bottom: 2; }
    HomeScreen.-tall Banner { height: 17; margin-bottom: 3; }
    HomeScreen #question { width: 76; padding: 0 1 1 1; color: $accent; text-style: bold; }
    HomeScreen Menu { width: 76; text-wrap: nowrap; text-overflow: ellipsis; }
    """
    BINDINGS = [
        Binding("h", "open('saves:HistoryScreen')", "hands",
                tooltip="Your hands: from here, from a poker site, or from last night"),
        Binding("v", "open('saves:SavesScreen')", "saves", tooltip="Open, rename or delete a game"),
        Binding("o", "open('settings:SettingsScreen')", "settings"),
        Binding("q", "app.quit", "quit"),
        Binding("escape", "back", "skip", key_display="esc"),
        *(
            Binding(key, f"choose({key!r})", show=False)
            for key in [_CONTINUE, *(item.key for item in (*DOORS, *_ANSWERS))]
        ),
    ]  # fmt: skip

    def __init__(self, has_no_settings: bool = False) -> None:
        super().__init__()
        self._is_asking = has_no_settings
        self._items: list[MenuItem] = []

    def body(self) -> ComposeResult:
        yield Banner()
        yield Center(Static("Which game were you invited to?", id="question"))
        yield Center(Menu())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "back" or self._is_asking

    def commands(self) -> Iterable[SystemCommand]:
        for key, label, *_ in self._items:
            choose = partial(self.call_later, self.action_choose, key)
            yield SystemCommand(label, f"Key: {key}", choose)
        for place in (*PLAY, *LEAGUE):
            yield SystemCommand(place.label, place.note, partial(self.call_later, self._go, place))

    def on_mount(self) -> None:
        self._is_asking = self._is_asking and not save_files()
        self.on_screen_resume()

    def on_screen_resume(self) -> None:
        items = list(_ANSWERS if self._is_asking else DOORS)
        if not self._is_asking and (save := latest_save()):
            action = f"open('resume:screen_of', {save.name!r})"
            note = f"{save.title}: {save.progress}"
            items.insert(0, MenuItem(_CONTINUE, "Continue", note, action))
        if items != self._items:
            self._items = items
            self.query_one("#question").display = self._is_asking
            lines = (menu_line(item.key, item.label, item.note, width=15) for item in items)
            self.query_one(Menu).set_options(lines).highlighted = 0
            self.refresh_bindings()

    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_index < len(self._items):
            await self.action_choose(self._items[event.option_index].key)

    async def action_choose(self, key: str) -> None:
        item = next((item for item in self._items if item.key == key), None)
        if item and self.app.screen is self:
            await self.run_action(item.action)

    def action_open(self, screen: str, *arguments: object) -> None:
        if self.app.screen is self:
            self.ask(resolve_name(f"{__package__}.{screen}")(*arguments), self._came_back)

    def action_play(self) -> None:
        self._offer("Play", PLAY)

    def action_league(self, news: str = "") -> None:
        saves = list_saves(check_hands=False)
        seasons = [
            Place(
                clipped(save.name, _NAME_WIDTH),
                clipped(save.progress, _PROGRESS_WIDTH),
                "resume:screen_of",
                (save.name,),
            )
            for save in saves
            if save.kind == "season" and not save.is_over
        ]
        self._offer("League", [*seasons[:_MOST_SEASONS], *LEAGUE], news)

    def action_invited(self, ruleset: str) -> None:
        places = (
            Place("Play it now", "w explains whatever you see", "new_game:table_for", (ruleset,)),
            Place("Get ready first", "Short lessons, the table's jobs, a crib sheet",
                  "learn.lessons:first_night_of", (ruleset,)),
        )  # fmt: skip
        self._is_asking = False
        self._offer(INVITATIONS[ruleset][0], places)
        self.holdem.change_settings(ruleset=ruleset)

    def action_back(self) -> None:
        """Leave the question unanswered. The settings file is what says that it has been asked."""
        self._is_asking = False
        self.on_screen_resume()
        self.holdem.change_settings()

    def _offer(self, title: str, places: Sequence[Place], text: str = "") -> None:
        from holdem_tui.tui.shell.dialogs import Choice, ChoiceDialog

        choices = [Choice(place, place.label, place.note) for place in places]
        self.ask(ChoiceDialog(title, choices, text), partial(self.call_later, self._go))

    def _go(self, place: Place) -> None:
        self.action_open(place.screen, *place.arguments)

    def _came_back(self, result: object) -> None:
        """A league whose rules have just been written is the one to follow, run or train for."""
        if isinstance(result, Path):
            self.call_later(self.action_league, f"Saved. {result.stem} is now your game.")
            self.holdem.change_settings(ruleset=result.stem)
