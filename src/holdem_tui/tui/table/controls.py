"""From keys to actions. Only a key that was meant for the price on show can spend chips."""

import math
from typing import Literal, NamedTuple

from textual.message import Message

from holdem_tui.errors import IllegalAction
from holdem_tui.history.table_state import TableState
from holdem_tui.play.events import Turn
from holdem_tui.poker.actions import FOLD, Action, Legal
from holdem_tui.poker.rulings import Ruling
from holdem_tui.tui.table.bet_entry import TYPED, BetEntry
from holdem_tui.tui.table.discard_entry import DiscardEntry

_DIGITS = tuple("0123456789.$")
TURN_KEYS = ("f", "k", "c", "r", "b", "a", *_DIGITS)
_ENTRY_KEYS = ("enter", "backspace", "up", "down", "tab", "shift+tab", "a", *TYPED)
# A click on a size is this, followed by the amount.
SIZE = "size:"
TOO_SOON = "That came too soon to count. Press it again."
_ONLY_ENTER = "Only enter confirms a call for your whole stack."
_NO_CHECK = "You cannot check: there is a bet to call."


def now() -> float:
    """The clock that Textual stamps on keys as they arrive."""
    return Message().time


class Price(NamedTuple):
    """What the viewer faces, while they are in a hand and have chips."""

    hand: int
    round: int
    to_call: int
    is_whole_stack: bool


class Controls:
    """The state of the action keys: the turn, a half-typed bet, or a queued action."""

    def __init__(self) -> None:
        self.turn: Turn | None = None
        self.entry: BetEntry | None = None
        # It lasts for the whole of a turn to discard.
        self.discards: DiscardEntry | None = None
        self.confirming: Literal["fold", "call"] | None = None
        self.price: Price | None = None
        # The key of the action that waits for the turn.
        self.queued = ""
        self.message = ""
        # Why the last key was refused, for as long as its message shows.
        self._refusal: IllegalAction | None = None
        self.guard = KeyGuard()
        # With table manners on, a move is only said, and one made early is out of turn.
        self.has_manners = False

    @property
    def legal(self) -> Legal:
        assert self.turn and self.turn.view.legal
        return self.turn.view.legal

    @property
    def is_busy(self) -> bool:
        """Whether something is half done, for escape to cancel."""
        is_picking = self.discards and self.discards.picked
        return bool(self.entry or self.confirming or self.queued or is_picking)

    @property
    def refusal(self) -> IllegalAction | None:
        is_showing = self.turn and self._refusal and self._refusal.message == self.message
        return self._refusal if is_showing else None

    def follow(self, table: TableState, now: float) -> None:
        """Keep the queue true to the table on show."""
        before, self.price = self.price, _price_in(table)
        if self.price == before:
            return
        self.guard.unsettle(now)
        if not (before and self.price and before[:2] == self.price[:2]):
            self.queued = self.message = ""
        elif self.queued in ("k", "c"):
            self._cancel_queue()

    def begin(self, turn: Turn, now: float) -> Action | None:
        """A queued action that still stands is returned, and the turn is not shown."""
        self.turn, self.entry, self.confirming = turn, None, None
        self.guard.unsettle(now)
        self.discards = DiscardEntry(turn.view, self.legal) if self.legal.is_discard else None
        if self.discards:
            self.queued = ""
        if self.queued == "x":
            return self._done(self.legal.check_or_fold())
        if self.queued and self.price and self.price.to_call == self.legal.to_call:
            return self._done(self.legal.check_or_call())
        if self.queued:
            self._cancel_queue()
        return None

    def wants(self, key: str) -> bool:
        if self.entry:
            return key in _ENTRY_KEYS or key.startswith(SIZE)
        if self.turn:
            return key in TURN_KEYS or key.startswith(SIZE) or key == "enter"
        return self.price is not None and key in ("x", "k", "c")

    def press(self, key: str, now: float) -> Action | None:
        """Call it for every key, with the time at which the key arrived."""
        is_repeat = self.guard.is_repeat(key, now)
        if not self.wants(key):
            return None
        if self.entry and key != "enter":
            self.message = ""
            _edit(self.entry, key)
        elif self.confirming == "call" and key in ("c", "a"):
            self.message = _ONLY_ENTER
        elif self.guard.is_late(now) or (is_repeat and key in ("f", "c", "enter")):
            self.message = TOO_SOON
        elif self.turn:
            self.message = ""
            return self._act(self.turn, key)
        else:
            self._queue(key)
        return None

    def escape(self) -> bool:
        """Step back from whatever is half done. Returns whether there was anything."""
        was_busy = self.is_busy
        self.entry, self.confirming, self.queued, self.message = None, None, "", ""
        if self.discards:
            self.discards.picked.clear()
        return was_busy

    def end_turn(self) -> None:
        """Withdraw the turn, unanswered."""
        self.escape()
        self.turn = self.discards = None

    def _act(self, turn: Turn, key: str) -> Action | None:
        legal, asked, self.confirming = self.legal, self.confirming, None
        if self.discards:
            return self._discard(self.discards, key)
        if key == "enter":
            return self._commit(asked)
        if key == "f" and (legal.to_call or asked == "fold"):
            return self._done(FOLD)
        if key == "f":
            self.confirming = "fold"
        elif key == "k" and legal.to_call:
            self._refuse(IllegalAction(_NO_CHECK, rule=Ruling.ORDER_OF_PLAY))
        elif key in ("c", "a") and legal.to_call == turn.view.stacks[turn.view.seat]:
            self.confirming = "call"
        elif key in ("k", "c"):
            return self._done(legal.check_or_call())
        elif legal.min_raise is None:
            self._refuse(IllegalAction(legal.no_raise, rule=legal.no_raise_rule))
        else:
            self.entry = BetEntry(turn.view, legal)
            if key not in ("r", "b"):
                _edit(self.entry, key)
        return None

    def _discard(self, entry: DiscardEntry, key: str) -> Action | None:
        try:
            if key == "enter":
                return self._done(entry.action())
            entry.press(key)
        except IllegalAction as refusal:
            self._refuse(refusal)
        return None

    def _commit(self, asked: str | None) -> Action | None:
        if self.entry:
            try:
                return self._done(self.entry.action())
            except IllegalAction as refusal:
                self._refuse(refusal)
        elif asked == "call":
            return self._done(self.legal.check_or_call())
        else:
            self.message = "There is nothing to confirm. Choose an action."
        return None

    def _refuse(self, refusal: IllegalAction) -> None:
        self._refusal, self.message = refusal, refusal.message

    def _queue(self, key: str) -> None:
        assert self.price
        self.message = ""
        if key == "k" and self.price.to_call:
            self.message = _NO_CHECK
        elif key == "c" and self.price.is_whole_stack:
            self.message = "A call for your whole stack waits for your turn."
        else:
            key = "k" if key == "c" and not self.price.to_call else key
            self.queued = "" if self.queued == key else key

    def _cancel_queue(self) -> None:
        what = "check" if self.queued == "k" else "call"
        self.queued, self.message = "", f"The price changed, so your queued {what} is cancelled."

    def _done(self, action: Action) -> Action:
        self.escape()
        self.turn = self.price = self.discards = None
        return action


def _edit(entry: BetEntry, key: str) -> None:
    if key.startswith(SIZE):
        entry.put(int(key.removeprefix(SIZE)))
    elif key == "a":
        entry.put(entry.most)
    elif key == "backspace":
        entry.erase()
    elif key in ("up", "down"):
        entry.step(1 if key == "up" else -1)
    elif key in ("tab", "shift+tab"):
        entry.cycle(1 if key == "tab" else -1)
    elif key != "b" or not entry.is_selected:
        entry.type(key)


def _price_in(table: TableState) -> Price | None:
    own = table.seats.get(table.viewer or 0)
    if not (own and own.is_live and own.cards and own.stack) or table.awards or own.shown:
        return None
    draws = sum(street.has_discards for street in table.game.streets[: table.round])
    if table.viewer in table.setup.absent or len(own.drawn) < draws:
        return None
    to_call = min(table.price - own.bet, own.stack)
    return Price(table.setup.number, table.round, to_call, to_call == own.stack)


class KeyGuard:
    """Tells a key that was meant from one that came late, came twice, or is being held down.

    Times are in seconds, on any one clock.
    """

    # After a turn begins or the price changes, nobody has yet read the new question.
    SETTLING = 0.3
    # A held key first repeats after as much as two thirds of a second, and then much faster.
    FIRST_REPEAT = 0.7
    LATER_REPEATS = 0.3

    def __init__(self) -> None:
        self._settled_at = self._repeats_until = self._clicked_at = -math.inf
        self._last_key = ""

    def unsettle(self, now: float) -> None:
        self._settled_at = now + self.SETTLING

    def is_late(self, now: float) -> bool:
        return now < self._settled_at

    def is_repeat(self, key: str, now: float) -> bool:
        """Call it for every key. A key stays a repeat for as long as it keeps coming."""
        is_repeat = key == self._last_key and now < self._repeats_until
        self._last_key = key
        self._repeats_until = now + (self.LATER_REPEATS if is_repeat else self.FIRST_REPEAT)
        return is_repeat

    def is_double_click(self, now: float) -> bool:
        """The second click of two may land on a button that the first brought up."""
        before, self._clicked_at = self._clicked_at, now
        return now < before + self.FIRST_REPEAT
