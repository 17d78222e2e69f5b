"""The end of a real night: who is paid what, posting it to the season, and the exports."""

from collections.abc import Iterator, Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from holdem_tui.desk import figures, papers
from holdem_tui.errors import HoldemError
from holdem_tui.exports import write_export
from holdem_tui.league.season.export import standings_csv
from holdem_tui.league.season.state import Season
from holdem_tui.saves.desk import DeskSave
from holdem_tui.saves.desk_nights import find_season, post, season_with
from holdem_tui.saves.save import Save
from holdem_tui.text import dollars
from holdem_tui.tui.screens.desk.face import facts_table
from holdem_tui.tui.shell.dialogs import MessageDialog
from holdem_tui.tui.shell.page import Column, Page
from holdem_tui.tui.widgets.canvas import fit
from holdem_tui.tui.widgets.tables import PlainTable

_NAME_WIDTH = 20


class PayoutScreen(Page[None]):
    HELP = (
        "Posting gives the season this night's places, points and money. To put something right, "
        "even after that, go back, undo or enter it, and post again.\n\nThe exports are text for a "
        "group chat, CSV for a spreadsheet, and one web page."
    )
    AUTO_FOCUS = "DataTable"
    DEFAULT_CSS = """
    PayoutScreen Column { max-height: 44; padding: 0 1; }
    PayoutScreen #verdict { padding: 1 1; }
    PayoutScreen PlainTable { height: 1fr; }
    PayoutScreen #money { padding: 1 1 0 1; }
    """
    BINDINGS = [
        Binding("enter", "post", "post to the season", priority=True),
        Binding("e", "export", "export", tooltip="Write text, CSV and a web page"),
        Binding("c", "copy", "copy for a chat", tooltip="Put the text on the clipboard"),
        Binding("p", "post_again", "post again", tooltip="If the week was undone in the season"),
    ]

    def __init__(self, save: DeskSave, season_save: Save | None = None) -> None:
        super().__init__()
        self._save, self._season_save = save, season_save
        self.title = f"Results: {save.desk.title}"

    def body(self) -> ComposeResult:
        sheet, table = papers.results_sheet(self._save.desk), PlainTable(cursor_type="row")

        def cells(texts: Sequence[str]) -> Iterator[Text]:
            for index, text in enumerate(texts):
                yield Text(
                    fit(text, _NAME_WIDTH), justify="left" if index in sheet.words else "right"
                )

        table.add_columns(*cells(sheet.headings))
        for row in sheet.rows:
            table.add_row(*cells(row))
        yield Column(Static(id="verdict"), table, Static(id="money"))

    def on_mount(self) -> None:
        self.look_changed()

    def look_changed(self) -> None:
        desk = self._save.desk
        result, week = desk.director.result(), desk.booking.season
        headline = Content.styled(f"{result.places[0].name} wins.", "bold $accent")
        if week is not None and desk.is_done:
            headline += Content.styled(f" Posted to the season, as {week.title}.", "$success")
        elif week is not None:
            again = "The season has another result" if desk.booking.posted else "Not yet posted"
            headline += Content.styled(f" {again}: enter posts this as {week.title}.", "bold")
        lines = Content("\n").join([headline, *map(Content, papers.remarks(desk))])
        self.query_one("#verdict", Static).update(lines)
        paid = sum(finish.prize + finish.bounty for finish in result.places)
        paid += sum(desk.booking.awards.values())
        facts = [*figures.money_facts(desk), *[("Pay out", dollars(paid))] * bool(paid)]
        self.query_one("#money", Static).update(facts_table(facts, self.look))
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        desk = self._save.desk
        was_posted = desk.is_done and desk.booking.season is not None
        return {"post": not desk.is_done, "post_again": was_posted}.get(action, True)

    def action_post(self) -> None:
        agrees = post(self._save, self._season_save)
        self.look_changed()
        if not agrees:
            text = "The season has changed since the draw, so it pays this night differently."
            self.app.push_screen(MessageDialog("Posted", f"{text} See its Nights tab."))

    def action_post_again(self) -> None:
        self.action_post()
        self.notify("The season has this result.")

    def action_copy(self) -> None:
        season, problem = self._standings()
        self.app.copy_to_clipboard(papers.chat_text(self._save.desk, self._save.log, season))
        self.notify(f"Copied, if this terminal allows it. If not, press e.{problem}", markup=False)

    def action_export(self) -> None:
        desk, log, (season, problem) = self._save.desk, self._save.log, self._standings()
        files = [
            ("results", ".txt", papers.chat_text(desk, log, season)),
            ("results", ".csv", papers.results_csv(desk)),
            *([("standings", ".csv", standings_csv(season))] if season else []),
            ("results", ".html", papers.results_page(desk, log, season)),
        ]
        paths = [write_export(f"{self._save.name} {what}", *file) for what, *file in files]
        names = "\n".join(f"  {path.name}" for path in paths)
        self.app.push_screen(MessageDialog("Exported", f"In {paths[0].parent}\n{names}{problem}"))

    def _standings(self) -> tuple[Season | None, str]:
        """The season with this night in it; or why the exports must do without."""
        desk = self._save.desk
        if desk.booking.season is None:
            return None, ""
        try:
            season = find_season(desk.booking.season)[1]
            return (season if desk.is_done else season_with(desk, season)), ""
        except HoldemError as error:
            return None, f"\n\nThe standings are left out. {error.message}"
