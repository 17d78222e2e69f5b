"""The driver. It runs a tournament or a cash game, and stops when a person must decide."""

import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from typing import Any, cast

from holdem_tui.ai.model.interruption import Interrupted, interrupted_by
from holdem_tui.errors import HoldemError, IllegalAction
from holdem_tui.history.record import action_of
from holdem_tui.league.choices import Choice, GameCall, Offer, Throw
from holdem_tui.league.field import Entrant
from holdem_tui.league.notices import Notice, PlayerFault
from holdem_tui.play import stalling
from holdem_tui.play.checkpoint import Checkpoint, Move, Store, game_from, state_of
from holdem_tui.play.contest import Contest
from holdem_tui.play.events import Answer, ClockReading, Event, Question, Thinking, Turn
from holdem_tui.play.opponents import Opponents, take_turn
from holdem_tui.poker.actions import DECISIONS, Action, ActionKind
from holdem_tui.poker.events import Acted, Discarded
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.setup import Setup
from holdem_tui.poker.view import Player
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.text import listed

Operation = Callable[[Any], Iterable[Event]]


class Session:
    """Call `advance`; answer `pending` if there is one; repeat until `is_over`.

    `person` is whose game it is. `people` are the players who are asked to decide: take a name
    out and its profile plays the seat. Use a session from one thread at a time, but for
    `pass_time` and `thinking`, which may come from another.
    """

    def __init__(
        self,
        game: Contest,
        entrants: Sequence[Entrant],
        *,
        person: str | None = None,
        bots: Mapping[str, Player] | None = None,
        store: Store | None = None,
    ) -> None:
        self.game = game
        self.entrants = list(entrants)
        self.person = person
        self.people = set() if person is None else {person}
        self.store = store
        self.pending: Question | None = None
        # The hand being played, or the last one. It holds everyone's cards.
        self.hand: Hand | None = None
        self.stopwatch = 0.0
        self._opponents = Opponents(entrants, game.state.seed, bots or {})
        self._round: Generator[None, None, None] | None = None
        self._operations: deque[Operation] = deque()
        self._outbox: list[Event] = []
        # What has happened since the last checkpoint, and moves of a saved game still to replay.
        self._events: list[Event] = []
        self._moves: list[Move] = []
        self._recorded: deque[Move] = deque()
        self._is_at_checkpoint = self._was_interrupted = False
        self._choice: str | None = None
        # While an opponent decides: the hand, its seat, the outbox, and how much was in that.
        self._thinking: tuple[Setup, int, list[Event], int] | None = None
        # Since a person last decided: the rounds begun, and the actions in this hand.
        self._unattended_rounds = self._unattended_actions = 0

    @classmethod
    def restore(
        cls,
        rules: Ruleset,
        entrants: Sequence[Entrant],
        checkpoint: Checkpoint,
        moves: Sequence[Move] = (),
        *,
        person: str | None = None,
        bots: Mapping[str, Player] | None = None,
        store: Store | None = None,
    ) -> "Session":
        """The first `advance` replays the moves, and returns the whole round's events so far."""
        game = game_from(rules, checkpoint.state)
        session = cls(game, entrants, person=person, bots=bots, store=store)
        session._opponents.recall(checkpoint.memories)
        session.stopwatch = checkpoint.stopwatch
        session._recorded.extend(moves)
        session._is_at_checkpoint = True
        return session

    @property
    def rules(self) -> Ruleset:
        return self.game.rules

    @property
    def is_over(self) -> bool:
        return self.game.state.is_over and self.is_between_rounds

    @property
    def is_between_rounds(self) -> bool:
        return self._round is None and not self._recorded

    @property
    def thinking(self) -> Thinking | None:
        """Whom `advance` is waiting for just now, if anyone."""
        if (waiting := self._thinking) is None:
            return None
        setup, seat, outbox, count = waiting
        return Thinking(setup, seat, outbox[:count])

    def advance(self, stop: threading.Event | None = None) -> list[Event]:
        """Play on until a person must decide or the round of hands ends. Returns what happened.

        A night or a hand that reaches a limit in `stalling` raises `Stalled`. Nothing is
        lost, and calling again plays on for as long again. Setting `stop` makes it return early
        from an opponent's long think, which the next call begins again.
        """
        if self.pending is not None and self.pending.player in self.people:
            self._keep_moves()
            return self._take_outbox()
        self.pending = None
        if self._round is None:
            self._run_operations()
            self._keep_checkpoint()
            if not self.game.state.is_over:
                self._count_round()
                self._round = self._play_round()
        if self._round is not None:
            with interrupted_by(stop):
                self._play_on(self._round)
        if self.is_over:
            self._keep_checkpoint()
        return self._take_outbox()

    def answer(self, answer: Answer) -> None:
        """Answer `pending`. A refused answer raises `IllegalAction` and changes nothing."""
        question = self.pending
        if question is None:
            raise IllegalAction("There is nothing to decide just now.")
        if isinstance(question, Turn):
            assert self.hand is not None
            action = cast(Action, answer)
            self.hand.apply(action)
            self._note(action.kind, action.amount, by_person=True)
        elif isinstance(answer, str) and answer in question.options:
            self._choice = answer
            self._note(answer, by_person=True)
        else:
            raise IllegalAction(f"The choices are {listed(question.options, 'or')}.")
        self.pending = None
        self._unattended_rounds = self._unattended_actions = 0
        self._keep_moves()

    def run(self) -> Iterator[Event]:
        """Play to the end, with every seat played by its profile. It raises as `advance` does."""
        self.people.clear()
        while not self.is_over:
            yield from self.advance()

    def between_hands(self, operation: Operation) -> None:
        """Call `operation(self.game)` now if the round is over, or else before the next begins.

        Its events come with the next `advance`. Run now, it raises its own errors; run later,
        an error becomes a `Notice`.
        """
        if not self.is_between_rounds:
            self._operations.append(operation)
            return
        self._run_operations()
        self._emit(operation(self.game))
        self._is_at_checkpoint = False
        self._keep_checkpoint()

    def add_entrant(self, entrant: Entrant) -> None:
        """Give a player whom the director has added someone to play them."""
        self.entrants.append(entrant)
        self._opponents.seat(entrant)

    def announce(self, text: str) -> None:
        self._outbox.append(Notice(text))

    def pass_time(self, seconds: float) -> None:
        """Real time spent playing, for a tournament whose clock runs on it."""
        self.stopwatch += seconds

    def checkpoint(self) -> Checkpoint:
        """The game as it stands. Only meaningful between rounds."""
        return Checkpoint(state_of(self.game), self._opponents.memories(), int(self.stopwatch))

    def _play_on(self, round_of_hands: Iterator[None]) -> None:
        while self._round is not None and self.pending is None:
            self._stop_endless_hand()
            if next(round_of_hands, "ended") == "ended":
                self._round = None
            elif self._was_interrupted:
                self._was_interrupted = False
                break
        # Saved in one batch: each commit waits for the disk, and none of them is shown yet.
        self._keep_moves()

    def _keep_moves(self) -> None:
        if self.store is not None and not self._recorded:
            self.store.moved(self._moves)

    def _count_round(self) -> None:
        if not self.game.state.has_started:
            return
        if self._unattended_rounds >= stalling.MOST_ROUNDS:
            self._unattended_rounds = 0
            self.game.check_progress()
        self._unattended_rounds += 1

    def _stop_endless_hand(self) -> None:
        if self.hand is not None and self._unattended_actions >= stalling.MOST_ACTIONS:
            self._unattended_actions = 0
            raise stalling.endless_hand(self.hand)

    def _keep_checkpoint(self) -> None:
        if self._is_at_checkpoint:
            return
        if self.store is not None:
            self.store.checkpoint(self.checkpoint(), self._events)
        self._events, self._moves, self._is_at_checkpoint = [], [], True

    def _run_operations(self) -> None:
        while self._operations and not self._recorded:
            self._is_at_checkpoint = False
            try:
                self._emit(self._operations.popleft()(self.game))
            except HoldemError as error:
                self.announce(error.message)

    def _play_round(self) -> Generator[None, None, None]:
        """Pauses after each move, and whenever `pending` is set."""
        self._is_at_checkpoint = False
        flow = self.game.play_round()
        reply: str | int | None = None
        while True:
            try:
                step, reply = flow.send(reply), None
            except StopIteration:
                self._recorded.clear()
                return
            if isinstance(step, Hand):
                yield from self._play_hand(step)
            elif isinstance(step, Throw | Offer | GameCall):
                reply = yield from self._choose(step)
            elif isinstance(step, ClockReading):
                reply = self._read_clock(step)
                yield
            else:
                self._emit([cast(Event, step)])

    def _play_hand(self, hand: Hand) -> Generator[None, None, None]:
        self.hand, told, self._unattended_actions = hand, 0, 0
        while True:
            self._emit(hand.events[told:])
            told = len(hand.events)
            if hand.to_act is None:
                break
            name = hand.setup.names[hand.to_act]
            if hand.to_act in hand.setup.absent:
                hand.act_for_absent()
            elif self._replay_action(hand):
                continue
            elif name in self.people:
                self.pending = Turn(name, hand.view())
                yield
            else:
                self._let_act(hand, hand.to_act)
                yield
        self._emit(self._opponents.observe(hand, self.people))

    def _let_act(self, hand: Hand, seat: int) -> None:
        name, told = hand.setup.names[seat], len(hand.events)
        self._thinking = hand.setup, seat, self._outbox, len(self._outbox)
        is_watched = not self.people.isdisjoint(hand.setup.names.values())
        try:
            problem = take_turn(self._opponents.player(name, is_watched=is_watched), hand)
        except Interrupted:
            self._was_interrupted = True
            return
        finally:
            self._thinking = None
        if problem:
            self._emit([PlayerFault(name, problem)])
        self._note(*action_of(cast(Acted | Discarded, hand.events[told])))
        self._unattended_actions += 1

    def _choose(self, choice: Choice) -> Generator[None, None, str]:
        # A person tops up at the cashier when they please, and is not nagged to.
        if isinstance(choice, Offer) and choice.kind == "top-up" and not self._recorded:
            self._choice = "no" if choice.player in self.people else choice.default
            self._note(self._choice)
        elif (move := self._replayed(choice.options)) is not None:
            self._choice = move.choice
        while self._choice is None:
            if choice.player in self.people:
                self.pending = choice
            else:
                self._choice = self._opponents.choose(choice)
                self._note(self._choice)
            yield
        chosen, self._choice = self._choice, None
        return chosen

    def _read_clock(self, reading: ClockReading) -> int:
        if (move := self._replayed(("clock",))) is not None:
            return move.amount
        # With nobody at the table to time, the night runs on game time.
        seconds = int(self.stopwatch) if self.people else reading.game_time
        self.stopwatch %= 1
        self._note("clock", seconds)
        return seconds

    def _replay_action(self, hand: Hand) -> bool:
        move = self._replayed((*DECISIONS, "discard"))
        if move is None:
            return False
        try:
            hand.apply(Action(cast(ActionKind, move.choice), move.amount))
        except IllegalAction:
            self._moves.pop()
            self._abandon_replay()
            return False
        return True

    def _replayed(self, options: Sequence[str]) -> Move | None:
        if not self._recorded:
            return None
        if self._recorded[0].choice not in options:
            self._abandon_replay()
            return None
        self._moves.append(self._recorded.popleft())
        self.stopwatch = self._moves[-1].stopwatch
        return self._moves[-1]

    def _abandon_replay(self) -> None:
        self._recorded.clear()
        self.announce("The last saved moves do not fit this hand, so it goes on from here.")

    def _note(self, choice: str, amount: int = 0, *, by_person: bool = False) -> None:
        self._moves.append(Move(choice, amount, int(self.stopwatch), by_person))

    def _emit(self, events: Iterable[Event]) -> None:
        events = list(events)
        self._outbox += events
        self._events += events

    def _take_outbox(self) -> list[Event]:
        events, self._outbox = self._outbox, []
        return events
