"""A game to experiment with: its rules follow their file, and anything can be taken back.

Nothing of it is saved or counted. Only `situation()` outlives it.
"""

import threading
from collections import deque
from collections.abc import Callable, Collection, Generator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from operator import attrgetter, methodcaller
from pathlib import Path
from typing import NamedTuple

from holdem_tui.errors import HoldemError
from holdem_tui.history.record import HandRecord
from holdem_tui.league.choices import Choice, Offer
from holdem_tui.league.field import Entrant, build_field
from holdem_tui.play.checkpoint import Checkpoint, Move, game_from, state_of
from holdem_tui.play.contest import Contest
from holdem_tui.play.events import Event
from holdem_tui.play.opponents import opponent_for
from holdem_tui.play.session import Operation, Session
from holdem_tui.poker.cards import cards_text
from holdem_tui.poker.events import HandStarted
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.setup import Setup
from holdem_tui.poker.view import Player
from holdem_tui.rules.editing.difference import Change, differences
from holdem_tui.rules.loading.finding import find_ruleset
from holdem_tui.rules.loading.load import with_overrides
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.sandbox import orders
from holdem_tui.sandbox.capture import situation_of
from holdem_tui.sandbox.live_rules import LiveRules
from holdem_tui.sandbox.parting import Row, SameMoves, rows_of
from holdem_tui.sandbox.playthrough import Playthrough, StagedPlaythrough, at_table
from holdem_tui.sandbox.rule_tests import as_test
from holdem_tui.sandbox.script import Scripted
from holdem_tui.sandbox.situation import Situation
from holdem_tui.sandbox.staging import as_far_as, named_seats, stage, stage_killer

_HANDS_KEPT = 100
_BY_CHANCE = ("slip_percent", "absence.away_percent", "absence.leave_percent")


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
    # Whether it is the first, with no order before it.
    is_as_staged: bool = False
    hands: dict[int, Hand] = field(default_factory=dict)
    # Those who said no to a rebuy, or any other offer.
    declined: set[str] = field(default_factory=set)

    @property
    def hand(self) -> Hand | None:
        return self.hands.get(self.table)

    def game(self) -> Contest:
        """A copy, with everyone in the seat in which they were dealt in, and topped up."""
        game = game_from(self.rules, self.start.state)
        if hand := self.hand:
            game.reseat()
            for seat, stack in hand.setup.stacks.items():
                game.set_stack(hand.setup.name(seat), stack)
        return game


class _Hooked(Session):
    before_round: Callable[[], None]
    on_deal: Callable[[Hand], None]
    on_offer: Callable[[Offer, str], None]

    def advance(self, stop: threading.Event | None = None) -> list[Event]:
        if self.is_between_rounds and not self.is_over and self.game.state.has_started:
            self.before_round()
        return super().advance(stop)

    def _play_hand(self, hand: Hand) -> Generator[None, None, None]:
        self.on_deal(hand)
        return super()._play_hand(hand)

    def _choose(self, choice: Choice) -> Generator[None, None, str]:
        chosen = yield from super()._choose(choice)
        if isinstance(choice, Offer):
            self.on_offer(choice, chosen)
        return chosen


class Sandbox:
    """Play `session`. `undo` and `deal_again` replace it with another."""

    def __init__(
        self, situation: Situation, you: str = "You", before: Ruleset | None = None
    ) -> None:
        """`before` are the rules for `side_by_side`. A change at the table sets them too."""
        self.live = LiveRules(find_ruleset(situation.ruleset), situation.set)
        self.start = as_far_as(situation, self.live.rules) if before else situation
        self.before, self._as_given = before, situation
        game, entrants, self.you = stage(self.start, self.live.rules, you)
        self._is_as_staged = True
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
        last.moves, last.hands = last.moves[:kept], {}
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
        return self._captured(self._ordered)

    def as_test(self) -> Situation:
        """The latest hand as it has been played, expecting all that has come of it."""
        last = self._rounds[-1] if self._rounds else None
        if last is None or last.hand is None:
            raise HoldemError("No hand has been dealt at this table yet.", title="Nothing to test")
        record = HandRecord(tuple(last.hand.events))
        # An absent player's hand is folded for them, and is no turn.
        made = [turn for turn in record.turns if turn.seat not in record.setup.absent]
        declines = [seat for seat, name in record.setup.names.items() if name in last.declined]
        situation = self._captured(partial(_with_absences, record.setup))
        # Chance must not bring a slip or an absence that the hand did not have.
        steady = tuple(f"{key}=0" for key in _BY_CHANCE if attrgetter(key)(last.rules))
        situation = situation.model_copy(update={"set": (*situation.set, *steady)})
        return as_test(situation, with_overrides(last.rules, steady), made, declines)

    def side_by_side(self, viewer: str | None) -> list[Row]:
        """The latest hand so far, under `before` and under the rules in force."""
        last = self._rounds[-1] if self._rounds else None
        if last is None or last.hand is None:
            raise HoldemError("The cards have not been dealt yet.", title="Nothing to compare")
        if self.before is None:
            message = "Change a rule with e, and then this shows a hand under the old and the new."
            raise HoldemError(message, title="Nothing to compare")
        records, sides = [HandRecord(tuple(hand.events)) for hand in last.hands.values()], []
        for rules in (self.before, last.rules):
            try:
                playthrough = self._again(last, rules)
            except HoldemError as error:
                message = f"The old rules have no such hand. {error.message}"
                raise HoldemError(message, title="Nothing to compare") from None
            playthrough.play_round(SameMoves(records, last.declined))
            dealt = (s.setup for s in playthrough.steps if isinstance(s, HandStarted))
            table = next((s.table for s in dealt if self.you in s.names.values()), last.table)
            sides.append(list(at_table(playthrough.steps, table)))
        return rows_of(sides[0], sides[1], viewer)

    def _again(self, last: _Round, rules: Ruleset) -> Playthrough:
        if last.is_as_staged:
            # From the situation itself, so that the stacks and the seat draw follow the rules.
            seeded = self._as_given.model_copy(update={"seed": self.session.game.state.seed})
            return StagedPlaythrough(as_far_as(seeded, rules), rules, self.you)
        game = last.game()
        game.change_rules(rules)
        return Playthrough(game, self.session.entrants)

    def _captured(self, change: Callable[[Contest], Contest]) -> Situation:
        last = self._rounds[-1] if self._rounds else None
        game = last.game() if last else self._copy()
        if not game.stacks():
            return self.start
        if last and last.hand:
            plan, record = orders.coming_plan(game, self.you), HandRecord(tuple(last.hand.events))
            plan.cards = {seat: cards_text(cards) for seat, cards in record.dealt.items()}
            plan.board, plan.game = cards_text(record.board), record.setup.game
            if last.rules.is_cash and last.rules.straddle.seat != "nobody":
                plan.straddle = any(post.kind == "straddle" for post in record.setup.posts)
            if last.rules.is_cash and last.rules.bomb_pot.every:
                plan.bomb_pot = record.setup.bomb_pot
        profiles = {entrant.name: entrant.profile.name for entrant in self.session.entrants}
        profiles |= {seat.name: seat.plays for seat in named_seats(self.start, self.you)}
        return situation_of(change(game), self.start, self.you, profiles)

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
        if all(
            not hand.moves and not hand.turns and hand.otherwise == "think"
            for hand in self.start.hands
        ):
            return {}
        players = {entrant.name: opponent_for(entrant, seed) for entrant in entrants}
        return {name: Scripted(self.start, self.live.rules, one) for name, one in players.items()}

    def _hook(self, session: _Hooked) -> None:
        session.store = self
        session.before_round, session.on_deal = self._before_round, self._note_hand
        session.on_offer = self._note_offer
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
        if self._rounds:
            self._rounds[-1].hands[hand.setup.table] = hand

    def _note_offer(self, offer: Offer, chosen: str) -> None:
        if self._rounds and offer.kind not in ("top-up", "straddle"):
            declined = self._rounds[-1].declined
            (declined.add if chosen == "no" else declined.discard)(offer.player)

    def _before_round(self) -> None:
        if self._is_resuming:
            self._is_resuming = False
            return
        session = self.session
        self._reload()
        if any(hand.killer for hand in self.start.hands):
            session.between_hands(partial(stage_killer, self.start))
        waiting, self.orders = self.orders, []
        self._is_as_staged &= not waiting and not self._rounds
        for order in waiting:
            try:
                session.between_hands(order.operation)
            except HoldemError as error:
                session.announce(f"Not done: {order.words}. {error.message}")
        # Whatever the screen has queued, such as a top-up, belongs before the mark.
        session.between_hands(lambda game: ())
        table = session.game.table_of(self.you)
        self._rounds.append(
            _Round(session.rules, session.checkpoint(), table, (), self._is_as_staged)
        )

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
            self.before = session.rules
            session.announce(f"New rules from this hand. {summary(changes)}.")
            session.between_hands(methodcaller("change_rules", self.live.rules))


def _with_absences(setup: Setup, game: Contest) -> Contest:
    """Players come and go as a round begins, which is after its checkpoint."""
    for seat, name in setup.names.items():
        if (seat in setup.absent) != bool(game.absence_of(name)):
            is_gone = seat in setup.blinded_off
            with suppress(HoldemError):  # a time-out ends by itself
                game.set_presence(
                    name, "left" if is_gone else "away" if seat in setup.absent else "back"
                )
    return game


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
    return "; ".join(change.brief for change in changes[:most]) + more
