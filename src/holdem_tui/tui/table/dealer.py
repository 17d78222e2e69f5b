"""The person as dealer: play waits at each job until they have done it."""

from collections.abc import Callable, Sequence

from holdem_tui.league.notices import Notice
from holdem_tui.learn.dealing import DealerJob, Dealing, Duty, ShortCall, duty_for
from holdem_tui.learn.tasks.task import Scorecard, Skill, to_schedule
from holdem_tui.poker.events import HandStarted, Returned
from holdem_tui.poker.setup import Setup
from holdem_tui.text import counted
from holdem_tui.tui.table.controls import now
from holdem_tui.tui.table.pace import Pacer
from holdem_tui.tui.table.prompt import Prompt
from holdem_tui.tui.table.schedule import keep_answers
from holdem_tui.tui.table.spans import Span
from holdem_tui.tui.table.view import TableView
from holdem_tui.tui.table.words import clock_text

_HEADING = "YOU DEAL"
_JOBS = {job.key: job for job in DealerJob}


class DealersChair:
    """`is_mine` says which hands the person deals. In a guided hand, each job is named for them."""

    def __init__(
        self, view: TableView, pacer: Pacer, seed: int, is_mine: Callable[[Setup], bool]
    ) -> None:
        self._view, self._pacer, self._playback = view, pacer, view.playback
        game = self._playback.game
        self._dealing = Dealing(game.rules, game.person, seed, is_mine)
        # One for each hand that they have dealt.
        self.cards: list[Scorecard] = []
        self.is_guided = False

    async def before(self, ahead: Sequence[object]) -> None:
        """Awaited before each event is shown."""
        was_dealing, short_call = self._dealing.is_dealing, self._dealing.short_call
        if duties := self._dealing.before(ahead):
            self._pacer.is_skipping = False
            self._view.redraw()
            await self._pacer.until_running()
            with self._view.prompts.opened(is_sudden=self._view.controls.price is not None):
                while duties:
                    await self._do(duties, short_call)
            self._view.controls.guard.unsettle(now())
        if isinstance(ahead[0], HandStarted):
            if was_dealing:
                self.finish_hand()
            self.cards += [Scorecard()] * self._dealing.is_dealing

    def shown(self, event: object) -> None:
        """Called once each event is in the playback."""
        short_call, table = self._dealing.short_call, self._playback.table
        if table and short_call and short_call.call is event:
            self._playback.table = table.after(Returned(short_call.call.seat, short_call.missing))

    def finish_hand(self) -> None:
        card = self.cards[-1]
        slips = counted(len(card.slips), "slip") if card.slips else "no slip"
        self._playback.take(
            Notice(f"You dealt that hand in {clock_text(card.seconds)}, with {slips}.")
        )
        keep_answers(self._view.screen, self._playback.game.rules, to_schedule(self.cards))

    async def _do(self, duties: list[Duty], short_call: ShortCall | None) -> None:
        duty = await self._choose(duties) if duties[0].job else duties[0]
        duties.remove(duty)
        for task in duty.tasks:
            await self._view.prompts.examine(_HEADING, task, self.cards[-1])
        if duty.job is DealerJob.SHORT_BET and short_call and (table := self._playback.table):
            self._playback.table = table.after(short_call.call._replace(added=short_call.missing))
            self._view.redraw()

    async def _choose(self, duties: list[Duty]) -> Duty:
        """The duty that the person turns to; or, after the ruling on a slip, the one due."""
        bar, due, began = self._view.prompts, duties[0], now()
        assert due.job
        words = f"Next: {due.job.label}. {due.job.reason}" if self.is_guided else "What comes next?"
        prompt = Prompt(_HEADING, words, {job.key: job.label for job in DealerJob})
        # Space also skips, so it is no slip.
        while (
            done := _JOBS[str(await bar.ask(prompt))]
        ) is DealerJob.WAIT and due.job is not DealerJob.WAIT:
            bar.note = Span("Nobody is to act: the table waits for you.", "bad")
        if chosen := duty_for(done, duties):
            self.cards[-1].mark(Skill.ORDER_OF_JOBS, now() - began)
            bar.note = Span("Right.", "good")
            return chosen
        slip = f'"{done.label.capitalize()}" when "{due.job.label}" was due.'
        self.cards[-1].mark(Skill.ORDER_OF_JOBS, now() - began, slip)
        ruling, turned = self._dealing.ruling_on(done, due)
        if turned and (table := self._playback.table):
            self._playback.table = table._replace(early_board=turned)
            self._view.redraw()
            duties[1:] = [
                duty for duty in duties[1:] if duty.job not in (DealerJob.BURN, DealerJob.TURN)
            ]
        await bar.tell("A SLIP", ruling)
        return due
