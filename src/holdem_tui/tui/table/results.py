"""How a game came out: the places, charts of the person's own play, and a CSV file."""

from collections.abc import Iterator, Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.coordinate import Coordinate
from textual.widgets import Static

from holdem_tui.exports import Cell, csv_text, money_cell
from holdem_tui.league.cash.cashier import sitting_result
from holdem_tui.league.cash.state import Account, Sitting, Tally
from holdem_tui.league.tournament.payouts import night_result
from holdem_tui.league.tournament.state import Night
from holdem_tui.text import counted, dollars, listed, money_and_points, ordinal
from holdem_tui.tui.shell.page import Column, Page
from holdem_tui.tui.table.playback import OpenReview, Playback
from holdem_tui.tui.table.words import clock_text, signed_dollars
from holdem_tui.tui.widgets.canvas import fit
from holdem_tui.tui.widgets.chart import Bar, BarChart, LineChart, Series
from holdem_tui.tui.widgets.tables import SafeDataTable

_NAME_WIDTH = 12
_ROWS_ALWAYS_IN_SIGHT = 8


class Results(Page[None]):
    HELP = "The export is a CSV file that any spreadsheet opens."
    AUTO_FOCUS = "DataTable"
    DEFAULT_CSS = """
    Results Column { max-width: 120; max-height: 38; }
    Results #verdict { padding: 1 2; }
    Results DataTable, Results DataTable:focus {
        width: auto; height: auto; max-height: 100%; margin: 0 2; background-tint: 0%;
    }
    Results #charts { width: 1fr; margin-right: 2; }
    Results .label { color: $text-muted; }
    """
    BINDINGS = [
        Binding("enter", "back", "done", priority=True),
        Binding("e", "export", "export CSV"),
        Binding("r", "review", "review your play"),
    ]

    def __init__(self, playback: Playback, title: str, review: OpenReview) -> None:
        super().__init__()
        self.playback, self.rules, self.person = playback, playback.game.rules, playback.game.person
        self.title, self._review = f"Results: {title}", review

    def body(self) -> ComposeResult:
        with Column():
            yield from self.parts()

    def parts(self) -> ComposeResult:
        raise NotImplementedError

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action != "review" or self.person in self.playback.statistics.players

    def action_review(self) -> None:
        self.app.push_screen(self._review())

    def rows(self) -> Iterator[Sequence[Cell]]:
        """For the file, with the headings first."""
        raise NotImplementedError

    def places(self, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> SafeDataTable:
        """Each row is a place, a name and figures. A column with nothing in it is left out."""
        table = SafeDataTable(cursor_type="row")
        used = [i for i in range(2, len(headings)) if any(row[i] for row in rows)]
        table.add_columns(*headings[:2], *(Text(headings[i], justify="right") for i in used))
        for row in rows:
            style = "bold" if row[1] == self.person else ""
            table.add_figures((row[0], fit(row[1], _NAME_WIDTH)), (row[i] for i in used), style)
        own = next((index for index, row in enumerate(rows) if row[1] == self.person), 0)
        # The list opens at the winner, so the cursor goes to the person only if they are in sight.
        table.cursor_coordinate = Coordinate(own if own < _ROWS_ALWAYS_IN_SIGHT else 0, 0)
        return table

    def action_export(self) -> None:
        self.export("table", f"{self.rules.name} results", ".csv", csv_text(self.rows()))


class TournamentResults(Results):
    def __init__(self, playback: Playback, title: str, review: OpenReview, night: Night) -> None:
        super().__init__(playback, title, review)
        self._night = night
        self._result = night_result(self.rules, night)
        self.sub_title = f"{counted(night.rounds, 'hand')} in {clock_text(night.clock)}"

    def parts(self) -> ComposeResult:
        yield Static(Content("\n").join([self._verdict(), *self._extras()]), id="verdict")
        rows = []
        for finish in self._result.places:
            money = [dollars(cents) if cents else "" for cents in (finish.prize, finish.bounty)]
            counts = [str(count or "") for count in (finish.points, finish.knockouts)]
            rows.append((ordinal(finish.place), finish.name, *money, *counts))
        stacks = self.playback.statistics.of(self.person or "").stacks
        with Horizontal():
            yield self.places(("Place", "Player", "Prize", "Bounty", "Points", "KOs"), rows)
            with Vertical(id="charts"):
                yield Static("Your stack", classes="label")
                yield LineChart([Series("Stack", stacks)], ends=("first hand", "last hand"))

    def _extras(self) -> Iterator[str]:
        """Points that no place accounts for."""
        night, points = self._night, self.rules.points
        if hunters := [entry.name for entry in night.entries.values() if entry.bounty_points]:
            yield f"Bounty on {night.target}: {listed(hunters)}, {counted(points.bounty, 'point')}."
        if points.high_hand and night.high_hand_names:
            hand = self.rules.game().halves[0].describe(night.high_hand_value)
            prize = counted(points.high_hand, "point")
            yield f"High hand: {listed(night.high_hand_names)}, {hand}, {prize}."

    def _verdict(self) -> Content:
        places = self._result.places
        own = next((finish for finish in places if finish.name == self.person), None)
        if own is None:
            return Content.styled(f"{places[0].name} wins.", "bold $accent")
        won = money_and_points(own.prize + own.bounty, own.points)
        takings = f" You take {' and '.join(won)}." if won else ""
        if own.place == 1:
            return Content.assemble(("★ You win! ★", "bold $accent"), takings)
        place = f"You finish {ordinal(own.place)} of {len(places)}."
        return Content.assemble((place, "bold $accent"), f"{takings} {places[0].name} wins.")

    def rows(self) -> Iterator[Sequence[Cell]]:
        yield "place", "name", "prize", "bounty", "points", "knockouts", "paid"
        for f in self._result.places:
            prize, bounty, paid = map(money_cell, (f.prize, f.bounty, f.paid))
            yield f.place, f.name, prize, bounty, f.points, f.knockouts, paid


class CashResults(Results):
    DEFAULT_CSS = """
    CashResults BarChart { margin: 0 2; }
    CashResults .label { margin: 0 2; }
    CashResults.-tall .label { margin: 1 2 0 2; }
    CashResults.-tall Horizontal { margin-top: 1; }
    """

    def __init__(
        self, playback: Playback, title: str, review: OpenReview, sitting: Sitting
    ) -> None:
        super().__init__(playback, title, review)
        self._result = sitting_result(sitting)
        self._own = sitting.accounts[self.person or self._result.places[0].name]
        self.sub_title = (
            f"{counted(sitting.hands, 'hand')}, {counted(sitting.kill_pots, 'kill pot')}"
        )

    def parts(self) -> ComposeResult:
        own = self._own
        net = (signed_dollars(own.net), "bold $success" if own.net >= 0 else "bold $error")
        story = f"  In for {dollars(own.bought)}, out with {dollars(own.bought + own.net)}."
        yield Static(Content.assemble(net, story), id="verdict")
        rows = [(str(r.place), r.name, signed_dollars(r.net)) for r in self._result.places]
        with Horizontal():
            yield self.places(("", "Player", "Result"), rows)
            curve = Series("Result", own.curve + [own.net] * bool(own.hands % own.curve_step))
            ends = ("first hand", f"hand {own.hands}")
            yield Vertical(LineChart([curve], ends=ends, format=signed_dollars), id="charts")
        yield Static("By game, and kill pots against plain ones", classes="label")
        yield BarChart(self._bars(own), format=signed_dollars)

    def _bars(self, own: Account) -> list[Bar]:
        tallies: dict[str, Tally] = {
            self.rules.title_of(game): t for game, t in own.by_game.items()
        }
        if self.rules.kill.is_played:
            tallies |= {"All plain pots": own.plain_pots, "All kill pots": own.kill_pots}
        return [Bar(name, t.net, counted(t.hands, "hand")) for name, t in tallies.items()]

    def rows(self) -> Iterator[Sequence[Cell]]:
        yield "place", "name", "result", "bought", "hands"
        for r in self._result.places:
            yield r.place, r.name, money_cell(r.net), money_cell(r.bought), r.hands
