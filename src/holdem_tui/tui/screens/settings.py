"""Settings, each of which takes effect and is saved as it changes."""

from collections.abc import Iterator, Sequence
from functools import partial

from rich.console import Group
from rich.table import Column, Table
from rich.text import Text
from textual.app import ComposeResult
from textual.widgets import Static

from holdem_tui import paths
from holdem_tui.poker.cards import parse_cards
from holdem_tui.rules.loading.finding import ruleset_files
from holdem_tui.text import checked_name
from holdem_tui.tui.shell.dialogs import PromptDialog
from holdem_tui.tui.shell.form import FormPage, Row, stepped
from holdem_tui.tui.shell.settings import CHOICES
from holdem_tui.tui.widgets.art import CardRow

_ROWS = {
    "theme": ("Theme", "The colours of the room and the cloth."),
    "cards": (
        "Cards",
        "Four colours make a flush hard to miss. Colour-blind avoids red and green.",
    ),
    "colour": ("Colour", "Off uses only your terminal's own two colours, as NO_COLOR does."),
    "ascii": ("ASCII only", "Draws everything in plain characters, and cards as As Kh."),
    "motion": ("Motion", "Cards are dealt and chips slide across the cloth."),
    "bell": ("Bell", "Rings the terminal's bell when it is your turn."),
    "coach": ("Coach", "Shows what each option is worth, on your turn."),
    "pace": ("Pace", "How fast a game starts. At the table, + and - change it."),
    "table_talk": ("Table talk", "Now and then an opponent says a word after a hand."),
    "deal": ("You deal", "Where the players deal, you do the dealer's jobs on your button."),
    "manners": ("Table manners", "Your word and your chips are separate acts, and fouls count."),
}


class SettingsScreen(FormPage[None]):
    """Each change takes effect, and is saved, at once."""

    TITLE = "Settings"
    HELP = "Up and down pick a setting; left, right or enter change it. Changes are saved at once."
    DEFAULT_CSS = """
    SettingsScreen #note { height: 2; }
    SettingsScreen.-short #note { height: 1; }
    SettingsScreen.-short Form { margin: 0 2; }
    SettingsScreen CardRow { margin: 0 3; width: 33; padding: 0 2; background: $secondary; }
    SettingsScreen.-tall CardRow { margin: 0 3 1 3; width: 63; height: 9; padding: 1 2; }
    SettingsScreen #files { margin: 0 3; color: $text-muted; }
    """

    def below(self) -> ComposeResult:
        yield CardRow([*parse_cards("AsKhQdJc"), None])
        places = Table.grid("", Column(overflow="fold"), padding=(0, 1))
        places.add_row("Settings", Text(str(paths.settings_file())))
        places.add_row("Saves", Text(str(paths.saves())))
        places.add_row("Rulesets", Text(str(paths.user_rulesets())))
        places.add_row("Exports", Text(str(paths.exports())))
        yield Static(Group(places, "Set HOLDEM_HOME to move them."), id="files")

    def rows(self) -> Iterator[Row]:
        settings = self.holdem.settings
        yield Row("Your name", settings.name, "What new games call you.", edit=self._ask_name)
        note = "The rules that games, drills, the quiz and the rule book open with."
        yield Row("Your game", settings.ruleset, note, self._step_ruleset)
        for key, (label, note) in _ROWS.items():
            value = getattr(settings, key)
            shown = value if key in CHOICES else "on" if value else "off"
            yield Row(label, shown, note, partial(self._step, key))

    def _step(self, key: str, by: int) -> None:
        choices: Sequence[object] = CHOICES.get(key, (False, True))
        value = stepped(choices, getattr(self.holdem.settings, key), by)
        self.holdem.change_settings(**{key: value})

    def _step_ruleset(self, by: int) -> None:
        name = stepped(list(ruleset_files()), self.holdem.settings.ruleset, by)
        self.holdem.change_settings(ruleset=name)

    def _ask_name(self) -> None:
        name = self.holdem.settings.name
        dialog = PromptDialog("Your name", "What should the table call you?", checked_name, name)
        self.ask(dialog, lambda name: self.holdem.change_settings(name=name))
