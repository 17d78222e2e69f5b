"""The table's main loop: advance the session, show its events, and ask the person."""

from typing import TypeVar

from holdem_tui.errors import HoldemError
from holdem_tui.history.table_state import acting_in
from holdem_tui.league import choices
from holdem_tui.learn.tasks.deal import dealer_of
from holdem_tui.play.events import Event, Question, Thinking, Turn
from holdem_tui.play.session import Session
from holdem_tui.poker.actions import Action
from holdem_tui.poker.events import BoardDealt, HandEnded, HandStarted, Shown
from holdem_tui.poker.setup import Setup
from holdem_tui.tui.shell.base import BaseScreen
from holdem_tui.tui.table.between_hands import banner_for, dialog_for, notice
from holdem_tui.tui.table.controls import now
from holdem_tui.tui.table.dealer import DealersChair
from holdem_tui.tui.table.felt import all_in_odds
from holdem_tui.tui.table.introductions import Introductions
from holdem_tui.tui.table.manners import Manners
from holdem_tui.tui.table.mode import TableMode
from holdem_tui.tui.table.pace import Pacer, seconds_for, thinking_seconds
from holdem_tui.tui.table.playback import HAND_EVENTS
from holdem_tui.tui.table.runner import Batch, SessionRunner, presenter_for
from holdem_tui.tui.table.spans import button
from holdem_tui.tui.table.talk import SECONDS_TO_READ, Remark, TableTalk
from holdem_tui.tui.table.view import TableView

T = TypeVar("T")


class GameLoop:
    """Runs as a worker of `host`, the screen over which it opens dialogs."""

    def __init__(
        self,
        host: BaseScreen[None],
        view: TableView,
        runner: SessionRunner,
        pacer: Pacer,
        mode: TableMode,
    ) -> None:
        self._host, self._view, self._mode = host, view, mode
        self._runner, self._pacer = runner, pacer
        self._playback, self._controls = view.playback, view.controls
        # Waiting between hands, because the mode's `should_deal` said no.
        self.is_held = False
        self._talk = TableTalk(runner.session.game.state.seed)
        # Since when nothing has been on show but the wait for the next event.
        self._waiting_since = now()
        self.manners = Manners(host, view, runner, pacer)
        self._introductions = Introductions(host, view)

    def start(self, *, skip: bool) -> None:
        """With `skip`, what comes before the person's next decision is shown without delay."""
        self._pacer.is_skipping = self._is_catching_up = skip
        seed = self._runner.session.game.state.seed
        self._dealer = DealersChair(self._view, self._pacer, seed, self._is_own_deal)
        self.manners.release()
        self._pacer.is_paused = self.is_held = False
        self._host.run_worker(self._run, group="table", exclusive=True)  # type: ignore[arg-type]

    def restart(self, session: Session) -> None:
        """Carry on with another session of the same players, as after an undo."""
        self._runner.reset(session)
        self._playback.game = presenter_for(session)
        self._controls.end_turn()
        self._view.action_bar.halt = None
        self.start(skip=True)

    def stop(self) -> None:
        """End play, and leave the session free for others to use."""
        self._host.workers.cancel_group(self._host, "table")
        self._runner.close()

    async def _open(self, dialog: BaseScreen[T]) -> T | None:
        self._pacer.is_skipping = False
        self._view.redraw()
        await self._pacer.until_running()
        return await self._host.app.push_screen_wait(dialog)

    async def _run(self) -> None:
        runner, was_out = self._runner, False
        asked: Question | None = None
        while True:
            self._waiting_since = now()
            try:
                batch = await runner.advance(self._show_progress, self._show_early)
            except HoldemError as error:
                # Most likely the save could not be written. The next step tries that again.
                self._host.holdem.show_error(error)
                await self._wait_for_space("STOPPED", "Try again")
                continue
            await self._show(batch)
            self._is_catching_up = False
            if batch.is_over or (not batch.pending and self._mode.ends_early()):
                break
            if runner.answer is not None and batch.pending is asked:
                # The person answered while the session was advancing for another reason.
                continue
            asked, runner.answer = batch.pending, None
            if isinstance(asked, Turn):
                await self._ask_turn(asked)
            elif asked:
                await self._ask_choice(asked)
            else:
                if batch.game.is_out and not was_out:
                    was_out = True
                    await self._mode.knocked_out(self._open)
                await self._wait_to_deal()
        self._view.redraw()
        await self._pacer.until_running()
        self._host.call_later(self._mode.game_over)

    def _show_progress(self, batch: Batch) -> None:
        self._playback.pass_over(batch.events)
        self._playback.game = batch.game
        self._view.redraw()

    async def _show_early(self, thinking: Thinking) -> bool:
        """Show the hand up to the turn of an opponent who is still thinking, if it is on show."""
        if not self._playback.follows(thinking.setup):
            return False
        await self._show_events(thinking.events, thinking.seat)
        self._view.redraw()
        return True

    async def _show(self, batch: Batch) -> None:
        playback, events = self._playback, batch.events
        # The state changes as a round ends: showing that early would give away the hand.
        if isinstance(batch.pending, Turn) or not any(isinstance(e, HandEnded) for e in events):
            playback.game = batch.game
        between_hands, result_seconds = await self._show_events(events)
        playback.game = batch.game
        playback.elapsed = self._runner.session.stopwatch
        await self._linger(result_seconds)
        if not batch.is_over:
            await self._announce(between_hands)

    async def _show_events(
        self, events: list[Event], then_to_act: int | None = None
    ) -> tuple[list[Event], float]:
        """Returns the news that is still to announce, and the seconds that a result is due."""
        playback, bar = self._playback, self._view.action_bar
        between_hands: list[Event] = []
        result_seconds = 0.0
        actors = [*map(acting_in, events[1:]), then_to_act]
        for index, (event, to_act) in enumerate(zip(events, actors, strict=False)):
            if isinstance(event, HandStarted) and playback.follows(event.setup):
                await self._announce(between_hands)
                between_hands = []
            if playback.will_show_event(event):
                await self._before(events[index:])
            if not playback.take(event):
                continue
            self._dealer.shown(event)
            if not isinstance(event, HAND_EVENTS):
                between_hands.append(event)
                bar.banner = banner_for(event) or bar.banner
                self._mode.event_shown(event)
            elif isinstance(event, HandEnded):
                # The result stays on show along with whatever follows from it.
                result_seconds = self._show_hand_event(event, to_act)
            else:
                await self._linger(self._show_hand_event(event, to_act))
                self._waiting_since = now()
        return between_hands, result_seconds

    async def _before(self, ahead: list[Event]) -> None:
        await self._mode.before_event(ahead)
        await self._dealer.before(ahead)
        await self._think(ahead[0])
        is_seen = not (self._is_unattended() or self._introductions.is_showing)
        await self.manners.before(ahead[0], may_slip=is_seen)

    def _is_unattended(self) -> bool:
        """Whether what is being shown was played before, or is being played out."""
        return self._is_catching_up or self._runner.is_finishing

    def _is_own_deal(self, setup: Setup) -> bool:
        game, dealer = self._playback.game, dealer_of(setup)
        is_wanted = self._mode.has_table_options and self._host.holdem.settings.deal
        is_own = setup.name(dealer) == game.person and dealer not in setup.absent
        is_self_dealt = game.rules.conduct.dealer == "players"
        return is_wanted and is_own and is_self_dealt and not self._is_unattended()

    async def _think(self, event: Event) -> None:
        """Wait before an opponent's decision. Time that it has really taken counts."""
        playback, session, seat = self._playback, self._runner.session, acting_in(event)
        table = playback.table if playback.is_following and not self._is_hurrying() else None
        if table and seat and table.seats[seat].name not in session.people:
            seconds = thinking_seconds(event, table, playback.pace, session.game.state.seed)
            await self._linger(max(0, seconds - (now() - self._waiting_since)))

    def _show_hand_event(self, event: Event, to_act: int | None) -> float:
        """Returns how many seconds it stays on show."""
        table = self._playback.set_to_act(to_act)
        assert table is not None
        self._controls.follow(table, now())
        if isinstance(event, HandEnded):
            # Skipping stops at the result, unless the person folded.
            own = table.seats.get(table.viewer or 0)
            if not (own and own.folded_in) or table.viewer in table.setup.absent:
                self._pacer.is_skipping = False
            self._view.action_bar.banner = ""
        elif isinstance(event, HandStarted) and event.setup.killer is not None:
            # The header now says what the banner foretold.
            self._view.action_bar.banner = ""
        if isinstance(event, HandStarted) and self._mode.introduces_games:
            self._introductions.hand_began(table)
        self._mode.event_shown(event)
        pace = self._playback.pace
        seconds = 0.0 if self._is_hurrying() else seconds_for(event, table, pace)
        if isinstance(event, Shown | BoardDealt | HandStarted):
            self._view.felt.odds = all_in_odds(table) if seconds else {}
        remark = self._remark() if isinstance(event, HandEnded) else None
        self._view.action_bar.remark = remark
        return max(seconds, SECONDS_TO_READ) if remark else seconds

    def _remark(self) -> Remark | None:
        """What someone says of the hand that has just ended, if there is time to read it."""
        playback, session = self._playback, self._runner.session
        is_wanted = self._mode.has_table_talk and self._host.holdem.settings.table_talk
        if not is_wanted or self._is_hurrying() or playback.pace == "instant":
            return None
        speakers = {
            entrant.name: entrant.profile
            for entrant in session.entrants
            if entrant.name != session.person and not entrant.plugin
        }
        return self._talk.after(playback.records, speakers)

    def _is_hurrying(self) -> bool:
        return self._pacer.is_skipping or self._runner.is_finishing

    async def _linger(self, seconds: float) -> None:
        if seconds or self._pacer.is_stopped:
            self._view.redraw(self._pacer.slide_seconds)
            await self._pacer.until(self._is_hurrying, seconds)
            await self._pacer.until_running()

    async def _announce(self, events: list[Event]) -> None:
        if not events or not self._mode.shows_notices or self._runner.is_finishing:
            return
        if dialog := notice(events, self._playback, self._host.look):
            await self._open(dialog)

    async def _ask_turn(self, turn: Turn) -> None:
        runner = self._runner
        self._pacer.is_skipping = False
        if turn is self._controls.turn:
            self._view.redraw()
        elif (made := await self._begin_turn(turn)) is not None:
            runner.submit(made)
            return
        else:
            self._playback.set_to_act(turn.view.seat)
            self._view.redraw()
            if self._host.holdem.settings.bell:
                self._host.app.bell()
            self._mode.turn_began(turn)
        await self._pacer.until(
            lambda: runner.answer is not None or runner.has_changed or self.manners.is_pushing
        )
        await self.manners.finish_turn(turn)
        if turn.player not in runner.session.people:
            # The seat has been handed to the computer.
            self._controls.end_turn()
            runner.answer = None
        elif isinstance(runner.answer, Action):
            self._view.preview(turn.view, runner.answer, self._pacer.slide_seconds)

    async def _begin_turn(self, turn: Turn) -> Action | None:
        """Returns a move that was made ahead of it, and that stands."""
        await self._mode.before_turn(turn)
        return self.manners.held_to(turn) or self._controls.begin(turn, now())

    async def _ask_choice(self, choice: choices.Choice) -> None:
        self._pacer.is_skipping = False
        while not self._runner.has_changed:
            reply = await self._open(dialog_for(choice, self._playback))
            if reply is not None:
                self._runner.submit(reply if isinstance(reply, str) else "yes" if reply else "no")
                return
            await self._wait_for_space("YOUR CHOICE", "Choose")

    async def _wait_to_deal(self) -> None:
        await self._pacer.until_running()
        if not self._mode.should_deal():
            self.is_held, self._pacer.is_skipping = True, False
            self._view.redraw()
            await self._pacer.until(self._mode.should_deal)
            self.is_held = False

    async def _wait_for_space(self, heading: str, label: str) -> None:
        pacer = self._pacer
        pacer.is_skipping = False
        self._view.show_halt(heading, button("space", label) + button("escape", "Menu", "plain"))
        self._view.redraw()
        await pacer.until(lambda: pacer.is_skipping or self._runner.has_changed)
        self._view.action_bar.halt, pacer.is_skipping = None, False
