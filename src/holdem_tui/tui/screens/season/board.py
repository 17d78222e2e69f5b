"""A season on show: standings, the points race, players, nights and the ledger."""

from collections.abc import Callable, Mapping, Sequence

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from holdem_tui.exports import write_export
from holdem_tui.league.season import export, grids, news, race
from holdem_tui.league.season.corrections import past_weeks
from holdem_tui.league.season.outlook import Outlook, outlook
from holdem_tui.league.season.standings import known_weeks, points_race
from holdem_tui.league.season.state import Season
from holdem_tui.tui.screens.season.grid_view import GridView
from holdem_tui.tui.shell.dialogs import MessageDialog
from holdem_tui.tui.shell.jobs import Job
from holdem_tui.tui.shell.page import Page
from holdem_tui.tui.widgets.chart import LineChart, Series

_TABS = ("Standings", "Race", "Players", "Nights", "Ledger")
# From this width on, the race is drawn beside the standings.
_ROOM_FOR_BOTH = 160
_LEADERS = 3


class SeasonBoard(Page[None]):
    HELP = """
In the standings each week has a column of points: * is a win, - a week missed, and a week in \
brackets is dropped. Those above the line would play the championship. Players level on points \
are parted by wins, then seconds and so on, then the latest week's finish, then a card.

Odds is the chance of qualifying, and First of ending with the most points. They come from \
thousands of quick runs of the weeks that are left, in which you play every week, about as well \
as a regular. "In", "out" and "won" are certain, by arithmetic.
"""
    AUTO_FOCUS = "GridView"
    DEFAULT_CSS = """
    SeasonBoard #news { padding: 0 2; height: auto; max-height: 8; }
    SeasonBoard.-tall #news { margin: 1 0; }
    SeasonBoard #view { height: 1fr; }
    SeasonBoard GridView { width: 3fr; }
    SeasonBoard RaceChart { width: 2fr; height: 1fr; margin: 1 2 0 2; }
    SeasonBoard #note {
        height: auto; min-height: 1; padding: 0 2; color: $text-muted; background: $surface;
    }
    """
    BINDINGS = [
        Binding(
            "tab", "step_tab(1)", "view", priority=True, tooltip="The next view, or its number"
        ),
        Binding("shift+tab", "step_tab(-1)", show=False, priority=True),
        *(Binding(str(tab + 1), f"tab({tab})", show=False) for tab in range(len(_TABS))),
        Binding("left", "night(-1)", show=False, priority=True),
        Binding("right", "night(1)", "week", key_display="←→", priority=True),
        Binding("e", "export", "export", tooltip="Export standings, nights and ledger as CSV"),
    ]

    def __init__(self, season: Season, name: str = "") -> None:
        """`name` is the save's, for exported files."""
        super().__init__()
        self.season = season
        self.title = f"{season.rules.name} season"
        self._file_name = name or self.title
        # Now, and before the latest night.
        self._chances: Outlook | None = None
        self._chances_before: Outlook | None = None
        self._simulated: Season | None = None
        self._ties: Mapping[str, str] = {}
        self._tabs = [tab for tab in _TABS if tab != "Ledger" or season.has_money]
        self._tab = "Standings" if season.weeks_played else "Players"
        self._night = season.week - 1

    def body(self) -> ComposeResult:
        yield Static(id="news")
        yield TabBar(self._tabs, self.action_tab)
        yield Horizontal(GridView(), RaceChart(), id="view")
        yield Static(id="note", markup=False)

    def on_mount(self) -> None:
        self.show(self.season)

    def on_resize(self, event: events.Resize) -> None:
        self._draw(keep_place=True)

    def look_changed(self) -> None:
        self._draw(keep_place=True)

    def show(self, season: Season, *, keep_place: bool = False) -> None:
        if season is not self.season:
            self.season, self._night = season, season.week - 1
            self._chances = self._chances_before = None
        self._ties = news.tie_breaks(season)
        self._draw(keep_place=keep_place)
        self.on_screen_resume()

    def on_screen_resume(self) -> None:
        """The odds are worked out once, and not while the table is in front."""
        season, before = self.season, race.week_before(self.season)

        def work(_: Job) -> tuple[Outlook, Outlook | None]:
            return outlook(season), outlook(before) if before else None

        def take(chances: tuple[Outlook, Outlook | None]) -> None:
            if self.season is season:
                self._chances, self._chances_before = chances
                self._draw(keep_place=True)

        if self.app.screen is self and self._simulated is not season:
            self._simulated = season
            self.start_job(work, take)

    def status(self) -> str:
        return f"before {self.season.night_name(self.season.week).lower()}"

    def next_up(self) -> Content:
        """The last line of the news."""
        return Content()

    @property
    def picked_week(self) -> int | None:
        """The past week that the Nights tab is showing."""
        is_shown = self._tab == "Nights" and self._night in past_weeks(self.season)
        return self._night if is_shown else None

    def pick_week(self, week: int) -> None:
        self._tab, self._night = "Nights", week
        self._draw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "tab":
            return parameters[0] in range(len(self._tabs))
        return action != "night" or (self._tab == "Nights" and len(past_weeks(self.season)) > 1)

    def action_tab(self, index: int) -> None:
        self._tab = self._tabs[index]
        self._draw()

    def action_step_tab(self, by: int) -> None:
        self.action_tab((self._tabs.index(self._tab) + by) % len(self._tabs))

    def action_night(self, by: int) -> None:
        if self._night + by in past_weeks(self.season):
            self._night += by
            self._draw()

    def action_export(self) -> None:
        writers = {"standings": export.standings_csv, "nights": export.nights_csv}
        if self.season.has_money:
            writers["ledger"] = export.ledger_csv
        files = [
            write_export(f"{self._file_name} {what}", ".csv", write(self.season))
            for what, write in writers.items()
        ]
        lines = [f"In {files[0].parent}:", "", *(file.name for file in files)]
        self.app.push_screen(MessageDialog("Exported", "\n".join(lines)))

    def on_data_table_row_highlighted(self) -> None:
        self.query_one("#note", Static).update(self.note())

    def _draw(self, *, keep_place: bool = False) -> None:
        season, table, chart = self.season, self.query_one(GridView), self.query_one(RaceChart)
        self.sub_title, chances = self.status(), self._chances
        lines = [
            Content(news.night_report(season, season.week - 1) if season.results else ""),
            Content.styled(news.own_position(season, chances and chances.qualify), "bold"),
            Content(race.what_changed(season, chances, self._chances_before)),
            self.next_up(),
        ]
        self.query_one("#news", Static).update(Content("\n").join(filter(None, lines)))
        self.query_one(TabBar).show(self._tabs.index(self._tab))
        grid = self._grid()
        has_room = self.size.width >= _ROOM_FOR_BOTH and bool(known_weeks(season))
        table.display = grid is not None
        chart.display = grid is None or (self._tab == "Standings" and has_room)
        if chart.display:
            chart.follow(season)
        if grid is not None:
            table.show(grid, season.person, keep_place=keep_place)
            table.focus()
        self.on_data_table_row_highlighted()
        self.refresh_bindings()

    def _grid(self) -> grids.Grid | None:
        season = self.season
        players = grids.records_grid if season.results else grids.cast_grid
        return {
            "Standings": lambda: grids.standings_grid(season, self._chances or Outlook({}, {})),
            "Players": lambda: players(season),
            "Nights": lambda: grids.night_grid(season, self._night),
            "Ledger": lambda: grids.ledger_grid(season),
        }.get(self._tab, lambda: None)()

    def note(self) -> str:
        """The line under the table."""
        season = self.season
        if self._tab == "Race":
            key = "Points so far: you, the leaders, and what the last qualifying place has."
            return race.race_for_first(season, self._chances) or key
        if self._tab == "Ledger":
            key = "+ went into the fund, - came out of it, and ± went in and out that night."
            return key if season.results else news.buy_in(season.rules)
        if self._tab == "Nights":
            is_past = self._night in past_weeks(season)
            return news.night_note(season, self._night) if is_past else "No night is over yet."
        player = self.query_one(GridView).player
        if player is None:
            return ""
        is_cast = self._tab == "Players" and not season.results
        tie = self._ties.get(player) if self._tab == "Standings" else None
        return tie or news.about(season, player, in_brief=is_cast)


class RaceChart(LineChart):
    """The points of the person, the leaders and the cut, week by week."""

    def follow(self, season: Season) -> None:
        weeks = known_weeks(season)
        lines = points_race(season) if weeks else {}
        shown = dict.fromkeys([season.person or "", *list(lines)[:_LEADERS]])
        series = [Series(name, lines[name]) for name in shown if name in lines]
        if len(lines) > (seats := season.rules.season.qualifiers):
            cut = [sorted(totals)[-seats] for totals in zip(*lines.values(), strict=True)]
            series.append(Series("the cut", cut))
        start = "start" if weeks.start == 1 else f"week {weeks.start - 1}"
        self.show(series, (start, f"week {season.weeks_played}"))


class TabBar(Widget):
    DEFAULT_CSS = "TabBar { height: 1; padding: 0 1; text-wrap: nowrap; }"

    def __init__(self, titles: Sequence[str], choose: Callable[[int], object]) -> None:
        super().__init__()
        self._labels = [f" {number} {title} " for number, title in enumerate(titles, 1)]
        self._choose, self._chosen = choose, 0

    def show(self, chosen: int) -> None:
        self._chosen = chosen
        self.refresh()

    def render(self) -> Content:
        return Content("").join(
            Content.styled(
                label, "bold reverse $accent" if index == self._chosen else "$text-muted"
            )
            for index, label in enumerate(self._labels)
        )

    def on_click(self, event: events.Click) -> None:
        x = event.x - self.gutter.left
        for index, label in enumerate(self._labels):
            if 0 <= x < len(label):
                self._choose(index)
            x -= len(label)
