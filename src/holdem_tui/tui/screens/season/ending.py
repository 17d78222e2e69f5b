"""The end of a season: its champion and its honours."""

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from holdem_tui.league.season import news
from holdem_tui.league.season.state import Season
from holdem_tui.tui.shell.page import Page

_TROPHY = r"""
   ╭─────────╮
 ╭─┤ ♠ ♥ ♦ ♣ ├─╮
 │ │         │ │
 ╰─┤    ★    ├─╯
   ╰──╮   ╭──╯
      │   │
    ╭─┴───┴─╮
   ╭┴───────┴╮
   ╰─────────╯
""".strip("\n")


class EndingScreen(Page[None]):
    """The champion, the honours, and how the person did."""

    HELP = "The season is over. Its standings, nights, ledger and hands stay in the save."
    DEFAULT_CSS = """
    EndingScreen VerticalScroll { align: center middle; }
    EndingScreen VerticalScroll > * { width: 76; height: auto; }
    EndingScreen #champion {
        text-align: center; text-style: bold; color: $accent; border: double $accent;
    }
    EndingScreen.-tall #champion { padding: 1 0; }
    EndingScreen Horizontal { margin: 1 0; }
    EndingScreen #trophy { width: 20; color: $accent; }
    EndingScreen #honours { width: 1fr; }
    EndingScreen #own { padding: 0 1; }
    """
    BINDINGS = [Binding("enter", "standings", "final standings")]

    def __init__(self, season: Season) -> None:
        super().__init__()
        self._season = season
        self.title = f"{season.rules.name}: the season is over"

    def action_standings(self) -> None:
        self.close()

    def body(self) -> ComposeResult:
        season = self._season
        who = "You are" if season.champion == season.person else f"{season.champion} is"
        grid = Table.grid(padding=(0, 2), expand=True)
        grid.add_column(style=self.look.palette.faint, no_wrap=True)
        grid.add_column(justify="right", no_wrap=True)
        grid.add_column(style="bold", no_wrap=True, ratio=1)
        for title, holder, detail in news.honours(season):
            grid.add_row(*map(Text, (title, detail, holder)))
        with VerticalScroll():
            yield Static(Content(f"★  {who} the champion  ★"), id="champion")
            with Horizontal():
                yield Static(Content(_TROPHY), id="trophy")
                yield Static(grid, id="honours")
            yield Static(Content("\n".join(news.own_story(season))), id="own")
