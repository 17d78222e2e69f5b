"""A game to experiment with: its rules follow their file, and anything can be taken back.

Nothing of it is saved or counted. Only `situation()` outlives it.
"""

import threading
from collections import deque
from collections.abc import Callable, Collection, Generator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from operator import methodcaller
from pathlib import Path
from typing import NamedTuple

from holdem_tui.errors import HoldemError
from holdem_tui.league.field import Entrant, build_field
from holdem_tui.play.cash_game import CashGame
from holdem_tui.play.checkpoint import Checkpoint, Move, game_from, state_of
from holdem_tui.play.contest import Contest
from holdem_tui.play.events import Event
from holdem_tui.play.opponents import opponent_for
from holdem_tui.play.session import Operation, Session
from holdem_tui.poker.cards import cards_text
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.view import Player
from holdem_tui.rules.editing.difference import Change, differences
from holdem_tui.rules.loading.finding import find_ruleset
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.sandbox import orders
from holdem_tui.sandbox.live_rules import LiveRules
from holdem_tui.sandbox.situation import Situation
from holdem_tui.sandbox.staging import Scripted, named_seats, situation_of, stage

_HANDS_KEPT = 100


class Order(NamedTuple):
    words: str
    operation: Operation


@dataclass
class _Round:
    """A round of hands as it began, and what has happened in it."""

    rules: Ruleset
    start: Checkpoint
    table: int
    moves: Sequence[Move] = ()
    hand: Hand | None = None

    def game(self) -> Contest:
        """A copy, with everyone in the seat in which they were dealt in."""
        game = game_from(self.rules, self.start.state)
        if self.hand:
            game.reseat()
        return game


class _Hooked(Session):
    before_round: Callable[[], None]
    on_deal: Callable[[Hand], None]

    def advance(self, stop: threading.Event | None = None) -> list[Event]:
        if self.is_between_rounds and not self.is_over and self.game.state.has_started:
            self.before_round()
        return super().advance(stop)

    def _play_hand(self, hand: Hand) -> Generator[None, None, None]:
        self.on_deal(hand)
        return super()._play_hand(hand)


class Sandbox:
    """Play `session`. `undo` and `deal_again` replace it with another."""

    def __init__(self, situation: Situation, you: str = "You") -> None:
        self.start = situation
        self.live = LiveRules(find_ruleset(situation.ruleset), situation.set)
        game, entrants, self.you = stage(situation, self.live.rules, you)
        # They wait for the next deal.
        self.orders: list[Order] = []
        self._rounds: deque[_Round] = deque(maxlen=_HANDS_KEPT)
        self._told = ""
        self._is_resuming = False
        self._bots = self._scripted(entrants, game.state.seed)
        self._hook(_Hooked(game, entrants, person=self.you, bots=self._bots))

    def checkpoint(self, checkpoint: Checkpoint, events: Sequence[Event]) -> None:
        """As the session's store. Only the start of a round matters here."""

    def moved(self, moves: Sequence[Move]) -> None:
        if self._rounds:
            self._rounds[-1].moves = moves

    @property
    def has_dealt(self) -> bool:
        return bool(self._rounds)

    @property
    def can_undo(self) -> bool:
        return any(m.by_person for r in tuple(self._rounds) for m in r.moves)

    def coming_changes(self) -> list[Change]:
        """Look at the file. Raises if it is broken, or asks for what this game cannot become."""
        self.live.poll()
        if self.live.error:
            raise HoldemError(self.live.error, title="The old rules stay in force")
        changes = differences(self.session.rules, self.live.rules)
        if changes:
            self._copy().change_rules(self.live.rules)
        return changes

    def follow(self, path: Path) -> None:
        """Take the rules from another file from now on."""
        self.live = LiveRules(path)
        self.start = self.start.model_copy(update={"ruleset": str(path), "set": ()})

    def order(self, words: str, operation: Operation) -> None:
        """For the next deal. It is tried on a copy first, so that a refusal comes at once."""
        list(operation(self.coming_game()))
        self.orders.append(Order(words, operation))

    def coming_game(self) -> Contest:
        """A copy of the game, with the waiting orders carried out."""
        return self._ordered(self._copy())

    def add_alternate(self, name: str) -> None:
        name = name.strip()
        self.order(f"{name} joins", lambda game: game.director.add_alternate(name))
        if all(entrant.name != name for entrant in self.session.entrants):
            self.session.add_entrant(Entrant(name, build_field(1)[0].profile))

    def play_as(self, names: Collection[str]) -> None:
        """Play these players' cards. Their profiles play everyone else's."""
        self.session.people = set(names)

    def cancel_order(self) -> str:
        return self.orders.pop().words

    def undo(self) -> None:
        """Take back the last decision made at the keyboard."""
        if not self.can_undo:
            raise HoldemError("You have made no move to take back.", title="Nothing to undo")
        while not any(move.by_person for move in self._rounds[-1].moves):
            self._rounds.pop()
        last = self._rounds[-1]
        kept = max(index for index, move in enumerate(last.moves) if move.by_person)
        last.moves = last.moves[:kept]
        self._restore(last, last.moves)
        self._is_resuming = not kept

    def deal_again(self) -> None:
        """The latest hand: the same seats and deck, under the file's rules and waiting orders."""
        if not self._rounds:
            raise HoldemError("No hand has been dealt yet.", title="Nothing to deal again")
        last = self._rounds.pop()
        self._restore(last, ())
        self.live.poll()
        called = last.hand and last.hand.setup.game
        if self.live.rules.is_cash and called in self.live.rules.games:
            orders.coming_plan(self.session.game, self.you).game = called

    def situation(self) -> Situation:
        """The latest hand from its deal, with the cards dealt so far; or as now ordered."""
        last = self._rounds[-1] if self._rounds else None
        game = last.game() if last else self._copy()
        if not game.stacks():
            return self.start
        if last and (hand := last.hand):
            plan = orders.coming_plan(game, self.you)
            plan.cards = {seat: cards_text(hand.view(seat).cards) for seat in hand.setup.stacks}
            plan.board, plan.game = cards_text(hand.board), hand.setup.game
        profiles = {entrant.name: entrant.profile.name for entrant in self.session.entrants}
        profiles |= {seat.name: seat.plays for seat in named_seats(self.start, self.you)}
        return situation_of(self._ordered(game), self.start, self.you, profiles)

    def _copy(self) -> Contest:
        # In the middle of a round the game is half-way through its changes.
        if self._rounds and not self.session.is_between_rounds:
            return self._rounds[-1].game()
        return game_from(self.session.rules, state_of(self.session.game))

    def _ordered(self, game: Contest) -> Contest:
        for order in tuple(self.orders):
            with suppress(HoldemError):  # it is reported when its turn comes
                list(order.operation(game))
        return game

    def _scripted(self, entrants: Sequence[Entrant], seed: int) -> dict[str, Player]:
        if all(not hand.moves and hand.otherwise == "think" for hand in self.start.hands):
            return {}
        players = {entrant.name: opponent_for(entrant, seed) for entrant in entrants}
        return {name: Scripted(self.start, self.live.rules, one) for name, one in players.items()}

    def _hook(self, session: _Hooked) -> None:
        session.store = self
        session.before_round, session.on_deal = self._before_round, self._note_hand
        self.session: Session = session

    def _restore(self, last: _Round, moves: Sequence[Move]) -> None:
        old = self.session
        session = _Hooked.restore(
            last.rules, old.entrants, last.start, moves, person=self.you, bots=self._bots
        )
        assert isinstance(session, _Hooked)
        session.people, self._is_resuming = old.people, False
        self._hook(session)

    def _note_hand(self, hand: Hand) -> None:
        if self._rounds and hand.setup.table == self._rounds[-1].table:
            self._rounds[-1].hand = hand

    def _before_round(self) -> None:
        if self._is_resuming:
            self._is_resuming = False
            return
        session = self.session
        self._reload()
        if any(hand.killer for hand in self.start.hands):
            session.between_hands(self._stage_killer)
        waiting, self.orders = self.orders, []
        for order in waiting:
            try:
                session.between_hands(order.operation)
            except HoldemError as error:
                session.announce(f"Not done: {order.words}. {error.message}")
        # Whatever the screen has queued, such as a top-up, belongs before the mark.
        session.between_hands(lambda game: ())
        table = session.game.table_of(self.you)
        self._rounds.append(_Round(session.rules, session.checkpoint(), table))

    def _reload(self) -> None:
        session = self.session
        try:
            changes = self.coming_changes()
        except HoldemError as error:
            if error.message != self._told:
                session.announce(f"The old rules stay in force. {' '.join(error.message.split())}")
            self._told = error.message
            return
        self._told = ""
        if changes:
            session.announce(f"New rules from this hand. {summary(changes)}.")
            session.between_hands(methodcaller("change_rules", self.live.rules))

    def _stage_killer(self, game: CashGame) -> orders.Events:
        sitting, hands = game.state, self.start.hands
        seat = hands[sitting.hands].killer if sitting.hands < len(hands) else None
        killer = sitting.dealt_in.get(seat or 0)
        if killer and game.rules.kill.is_played and sitting.kill.killer != killer.name:
            return orders.force_kill(game, killer.name)
        return ()


def session_of(situation: Situation, you: str = "You") -> Session:
    """A situation as a running game, for a caller with no use for the director's chair.

    >>> session = session_of(Situation(ruleset="home-league", entrants=6, level=3))
    >>> seat_draw = session.advance()
    >>> session.game.progress("You")
    'Level 3, 6 of 6 left'
    """
    return Sandbox(situation, you).session


def summary(changes: Sequence[Change], most: int = 6) -> str:
    """The first few changes, on one line."""
    more = f"; and {len(changes) - most} more" if len(changes) > most else ""
    return "; ".join(map(str, changes[:most])) + more
