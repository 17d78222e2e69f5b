"""The table on a season's night, with the standings a key away."""

from collections.abc import Iterable

from textual.binding import Binding

from holdem_tui.history.record import HandRecord
from holdem_tui.league.season.standings import standings
from holdem_tui.saves.archive import Archive
from holdem_tui.saves.save import Save
from holdem_tui.tui.screens.game import GameMode
from holdem_tui.tui.screens.season.board import SeasonBoard
from holdem_tui.tui.shell.dialogs import Choice, ConfirmDialog
from holdem_tui.tui.table.listings import Listing


class SeasonNightMode(GameMode):
    """The night that is in progress in a season's `save`."""

    BINDINGS = [
        # The footer has no room for both.
        Binding("p", "pause", "pause", show=False),
        Binding("s", "mode('standings')", "season", tooltip="The season's standings"),
    ]
    has_table_talk = introduces_games = True

    def __init__(self, save: Save) -> None:
        # The save runs ahead of the screen. The season as it stands now cannot give a result away.
        session, season = save.session, save.season
        assert session is not None and season is not None
        earlier = [hand.record for hand in Archive(save.name).hands(week=season.week, own=True)]
        super().__init__(session, season.night_name(season.week), earlier)
        self._season = season
        # Once a stand-in has the seat, the hands from before that.
        self._own_hands = None if session.people else earlier
        rows = [row for row in standings(season) if row.has_played]
        lines = [(f"{row.rank:2} {row.name}", f"{row.points:,}") for row in rows]
        own = next((row.rank - 1 for row in rows if row.name == season.person), None)
        self._points = [Listing("Season", lines, own)] if rows else []

    def hands_played(self) -> Iterable[HandRecord]:
        return super().hands_played() if self._own_hands is None else self._own_hands

    def opened(self) -> None:
        self.view.extra_listings = self._points

    def menu(self) -> list[Choice[str]]:
        back, *usual = super().menu()
        items = [Choice("mode('standings')", "Standings", "The season so far")]
        if not self.view.playback.game.is_out and not self.runner.is_finishing:
            note = "A regular takes your seat" if self.session.people else "Play out the night"
            items.append(Choice("mode('stand_in')", "Finish at once", note))
        return [back, *items, *usual]

    def action_standings(self) -> None:
        self.host.app.push_screen(SeasonBoard(self._season))

    def action_stand_in(self) -> None:
        if not self.session.people:
            self.action_finish()
            return
        question = "A regular will play your chips for the rest of the night. The result counts."
        self.host.confirm(ConfirmDialog("Have it played for you?", question), self._hand_over)

    def _hand_over(self) -> None:
        self._own_hands = list(self.hands_played())
        self.runner.with_session(lambda session: session.people.clear())
        self.action_finish()
