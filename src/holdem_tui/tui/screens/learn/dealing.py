"""The drill in which the person deals, and plays no hand."""

from collections.abc import Callable, Sequence

from textual.binding import Binding

from holdem_tui import chance
from holdem_tui.learn.dealing_drill import HANDS, dealing_drill
from holdem_tui.play.events import Event
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.tui.screens.learn.scorecard import ScorecardScreen
from holdem_tui.tui.table.dealer import DealersChair
from holdem_tui.tui.table.mode import TableMode


class DealingMode(TableMode):
    """`finished` is called if every hand is dealt."""

    DISABLED_ACTIONS = ("away", "cashier", "tables", "pause", "coach", "show_cards")
    BINDINGS = [
        Binding("l", "log", "log", tooltip="The whole log"),
        Binding("escape", "back", "leave", key_display="esc"),
    ]
    shows_notices = catches_up = has_table_options = False

    def __init__(
        self, rules: Ruleset, seed: int | None = None, finished: Callable[[], object] = lambda: None
    ) -> None:
        self._seed, self._finished = chance.fresh_seed() if seed is None else seed, finished
        super().__init__(dealing_drill(rules, self._seed), "You deal")

    def opened(self) -> None:
        self.chair = DealersChair(self.view, self.pacer, self._seed, lambda _: True)

    async def before_event(self, ahead: Sequence[Event]) -> None:
        self.chair.is_guided = len(self.chair.cards) == 1 and not self.view.playback.records
        await self.chair.before(ahead)

    def event_shown(self, event: Event) -> None:
        self.chair.shown(event)

    def ends_early(self) -> bool:
        return len(self.view.playback.records) >= HANDS

    def help_text(self) -> str:
        return (
            f"You deal {HANDS} hands for whoever has the button. Play waits at each of the "
            "dealer's jobs: press its key, and answer what it asks. The first hand names each "
            "job for you. Watch the felt: a player may still be to act, or have put out too little."
        )

    def game_over(self) -> None:
        self.chair.finish_hand()
        results = ScorecardScreen(self.title, self.session.rules, self.chair.cards)
        self.host.app.push_screen(results, lambda _: self.host.close())
        self._finished()
