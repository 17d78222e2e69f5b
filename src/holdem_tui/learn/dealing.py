"""A dealer's duties, in step with a table's events, and the ruling on each slip."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from itertools import takewhile
from typing import NamedTuple

from holdem_tui import chance
from holdem_tui.history.narration.words import symbols
from holdem_tui.history.record import is_decision
from holdem_tui.learn.tasks.asking import tasks_before
from holdem_tui.learn.tasks.examiner import Examiner
from holdem_tui.learn.tasks.task import Skill, Task
from holdem_tui.poker import events as e
from holdem_tui.poker.cards import Card
from holdem_tui.poker.rulings import Ruling
from holdem_tui.poker.setup import Setup
from holdem_tui.rules.schema.ruleset import Ruleset

# How often a round of betting holds a trap: a call that is short, or a player still to act.
_SHORT_CALLS, _SLOW_PLAYERS = 0.2, 0.15


class DealerJob(Enum):
    """Its key, its label, and why it is due when it is."""

    SHUFFLE = "s", "shuffle", "Every hand starts with a shuffle."
    CUT = "c", "cut", "The deck is cut before any card is dealt."
    FORCED_BETS = "f", "blinds", "Call for any blind, ante, kill or bring-in that is owed."
    DEAL = "d", "deal", "Each player is due their own cards."
    WAIT = "space", "wait", "A player has still to act."
    SHORT_BET = "a", "short bet", "Every bet must be matched, and one is not."
    BURN = "b", "burn", "The top card is set aside before each new round's cards."
    TURN = "t", "turn", "After the burn, the shared cards are turned."
    SIDE_POT = "g", "side pot", "A player is all-in for less than the others put in."
    SHOWDOWN = "o", "showdown", "The betting is over, so the hands are shown."
    PUSH = "p", "push pot", "The hand is decided, so the pot goes to its winner."
    BUTTON = "m", "move button", "It moves before the next hand is dealt."

    def __init__(self, key: str, label: str, reason: str) -> None:
        self.key, self.label, self.reason = key, label, reason


_JOB_OF = {
    Skill.CUT: DealerJob.CUT,
    Skill.FORCED_BETS: DealerJob.FORCED_BETS,
    Skill.FIRST_CARD: DealerJob.DEAL,
    Skill.SIDE_POTS: DealerJob.SIDE_POT,
    Skill.SHOWING: DealerJob.SHOWDOWN,
    Skill.WINNER: DealerJob.PUSH,
    Skill.BUTTON: DealerJob.BUTTON,
}
_NOT_THE_DEALERS = (Skill.COLOUR_UP, Skill.PLACES, Skill.TABLE_MOVE)


class Duty(NamedTuple):
    """A job to think of, if any, and then the questions that it raises."""

    job: DealerJob | None
    tasks: tuple[Task, ...] = ()
    # The shared cards that a dealer who did not wait would turn.
    next_board: tuple[Card, ...] = ()


class ShortCall(NamedTuple):
    """A call that lies on the felt with some of its chips missing. The engine has all of it."""

    call: e.Acted
    missing: int


class Dealing:
    """`is_mine` says which hands the person deals. Give `before` every event, in order."""

    def __init__(
        self, rules: Ruleset, person: str | None, seed: int, is_mine: Callable[[Setup], bool]
    ) -> None:
        self._examiner, self._seed, self._is_mine = Examiner(rules, person), seed, is_mine
        self.is_dealing = False
        self.short_call: ShortCall | None = None
        # The last round whose cards the dealer has seen to, and the last that had a trap.
        self._dealt_round = self._trapped_round = 0

    def before(self, ahead: Sequence[object]) -> list[Duty]:
        """The duties that are due before the first of the events `ahead`."""
        event = ahead[0]
        duties = list(self._duties(ahead)) if self.is_dealing else []
        self._examiner.take(event)
        if isinstance(event, e.HandStarted):
            self.is_dealing = self._is_mine(event.setup)
            self._dealt_round, self._trapped_round, self.short_call = 1, 0, None
        return duties

    def ruling_on(self, done: DealerJob, due: Duty) -> tuple[str, tuple[Card, ...]]:
        """For the wrong job: what the house says, and any cards that are now on the board."""
        assert due.job and self._examiner.table
        if done is DealerJob.TURN and due.next_board:
            self._dealt_round = self._examiner.table.round + 1
            return (
                f"You turned {symbols(due.next_board)} before the betting was done. What has been "
                f"turned stays, and the betting is finished. {due.job.reason}"
            ), due.next_board
        return f'The next job is "{due.job.label}". {due.job.reason}', ()

    def _duties(self, ahead: Sequence[object]) -> Iterator[Duty]:
        event, table = ahead[0], self._examiner.table
        assert table
        yield from self._traps(ahead)
        tasks = [t for t in tasks_before(self._examiner, ahead) if t.skill not in _NOT_THE_DEALERS]
        if isinstance(event, e.StreetStarted) and event.round == 1:
            cut = tuple(task for task in tasks if task.skill is Skill.CUT)
            yield from (Duty(DealerJob.SHUFFLE), Duty(DealerJob.CUT, cut))
            if len(tasks) > len(cut):
                yield Duty(DealerJob.FORCED_BETS, tuple(tasks[len(cut) :]))
        elif tasks:
            is_paid = isinstance(event, e.PotWon) and table.awards
            yield Duty(None if is_paid else _JOB_OF.get(tasks[0].skill), tuple(tasks))
        if isinstance(event, e.CardExposed) and event.what == "early-board":
            self._dealt_round = table.round + 1
        yield from self._burn_and_deal(ahead)

    def _burn_and_deal(self, ahead: Sequence[object]) -> Iterator[Duty]:
        """As a round begins; or, where players discard first, once they have."""
        event, table = ahead[0], self._examiner.table
        assert table
        number = event.round if isinstance(event, e.StreetStarted) else table.round
        street = table.game.streets[number - 1]
        cues = (e.CardsDealt, e.BoardDealt) if street.has_discards else e.StreetStarted
        has_cards = street.board or street.down or street.up or street.draw
        if number <= self._dealt_round or not has_cards or not isinstance(event, cues):
            return
        self._dealt_round = number
        # A deck that has run short may have no card to burn.
        if not any(isinstance(coming, e.DeckRanShort) for coming in ahead[1:2]):
            yield Duty(DealerJob.BURN)
        yield Duty(DealerJob.TURN if street.board and not street.draw else DealerJob.DEAL)

    def _traps(self, ahead: Sequence[object]) -> Iterator[Duty]:
        """They are laid only where the round is known to close with no more from the person."""
        event, examiner = ahead[0], self._examiner
        assert examiner.table
        setup = examiner.table.setup
        if self.short_call and not isinstance(event, e.Acted | e.RaiseBarred):
            (call, missing), self.short_call = self.short_call, None
            why = (
                f"{setup.name(call.seat)} has put out {setup.money(call.to - missing)}, and a call "
                f"is {setup.money(call.to)}. The rest goes in before play goes on."
            )
            ask, seat = "Whose bet is short?", [call.seat]
            task = examiner.which_seat(Skill.MATCHED_BETS, ask, seat, why, Ruling.CONDUCT)
            yield Duty(DealerJob.SHORT_BET, (task,), _next_board(ahead))
        if not isinstance(event, e.Acted) or not is_decision(event):
            return
        if event.round == self._trapped_round or setup.name(event.seat) == examiner.viewer:
            return
        rest = list(takewhile(is_decision, ahead[1:]))
        closing = ahead[1 + len(rest) :]
        is_raised = any(getattr(acted, "do", "") == "raise" for acted in rest)
        if is_raised or not closing or not isinstance(closing[0], e.StreetStarted | e.Shown):
            return
        roll = chance.uniform(self._seed, "trap", setup.number, event.round)
        is_whole_call = event.do == "call" and not event.all_in and event.added > setup.chip
        if roll < _SHORT_CALLS and is_whole_call:
            missing = max(event.added // setup.chip // 4, 1) * setup.chip
            self._trapped_round, self.short_call = event.round, ShortCall(event, missing)
        elif roll > 1 - _SLOW_PLAYERS and not rest:
            self._trapped_round = event.round
            yield Duty(DealerJob.WAIT, next_board=_next_board(closing))


def _next_board(ahead: Sequence[object]) -> tuple[Card, ...]:
    match ahead[:2]:
        case [e.StreetStarted(), e.BoardDealt(cards)]:
            return cards
    return ()


def duty_for(done: DealerJob, due: Sequence[Duty]) -> Duty | None:
    """The first; or the forced bets, which may be called for before the shuffle or the cut."""
    allowed = (duty for duty in due if duty is due[0] or duty.job is DealerJob.FORCED_BETS)
    return next((duty for duty in allowed if duty.job is done), None)
