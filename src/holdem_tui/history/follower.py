"""Following a file's actions with a live hand, and refusing the first that does not fit.

Nothing is filled in. The engine deals and posts by itself, so the file has to say the same.
"""

from collections import Counter, defaultdict, deque
from typing import NamedTuple

from holdem_tui.errors import IllegalAction
from holdem_tui.history.known_cards import KnownCards
from holdem_tui.history.record import is_decision
from holdem_tui.history.written_hand import WrittenAction, WrittenHand
from holdem_tui.poker import events as e
from holdem_tui.poker.cards import Card
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.rulings import Ruling
from holdem_tui.text import counted


class _Due(NamedTuple):
    """What the engine has done by itself, and the file has yet to say. Seat None is the board."""

    round: int
    street: str
    cards: dict[int | None, int]
    # Where it starts among the hand's events.
    event: int
    bring_in: int | None = None


class Follower:
    def __init__(self, hand: Hand, written: WrittenHand, known: KnownCards) -> None:
        self.hand, self._written, self._labels = hand, written, written.labels
        # What a seat wagered beyond all that anyone could call. We count it as never put in.
        self.uncallable: Counter[int] = Counter()
        self._due: deque[_Due] = deque()
        self._events_read = self._folds = 0
        self._round = 1
        self._gone: dict[int | None, str] = {}
        self._away: set[int | None] = set()
        self._has_extra_check = False
        # The engine's cards for each seat, in the order dealt, and the places of its discards.
        self._dealt: defaultdict[int, list[Card]] = defaultdict(list)
        self._discards = {seat: iter(places) for seat, places in known.discards.items()}
        # A street that starts with discards, whose cards are not due until those are made.
        self._street: e.StreetStarted | None = None
        self._read_events()

    def apply(self, action: WrittenAction) -> None:
        verb, seat = action.verb, action.seat
        if verb == "comment" or (verb == "fold" and self._is_settled()):
            return
        if seat in self._gone and verb != "leave":
            raise IllegalAction(f"{self._labels[seat or 0]} has {self._gone[seat]}.")
        if verb in ("deal", "board"):
            self._deal(action)
        elif verb in ("show", "muck"):
            self._show(action)
        elif verb == "discard":
            self._discard(action)
        elif verb == "bring_in":
            if not self._due or self._due[0].bring_in != seat:
                raise self._out_of_turn(f"{self._labels[seat or 0]} cannot bring it in")
            self._due.popleft()
        elif verb != "leave" and not self._due and seat == self._to_bet:
            self._decide(action)
        elif verb == "leave" or (verb == "fold" and seat in self._written.left):
            self._away.add(seat)
        elif not self._changes_nothing(action):
            raise self._out_of_turn(f"{self._labels[seat or 0]} cannot act")
        while self._away and not self._due and self.hand.to_act in self._away:
            if self._to_bet:
                self._decide(WrittenAction("fold", self.hand.to_act))
            else:
                self.hand.act_for_absent()
                self._read_events()

    @property
    def _to_bet(self) -> int | None:
        hand = self.hand
        return None if hand.to_act is None or hand.legal.is_discard else hand.to_act

    @property
    def reached_showdown(self) -> bool:
        return len(self.hand.setup.stacks) - self._folds > 1

    def awaited(self) -> str:
        """What must happen next; nothing, once the hand is over."""
        if not self._due:
            what = "act" if self._to_bet else "discard"
            return f"{self._labels[self.hand.to_act]} is to {what}" if self.hand.to_act else ""
        if len(self._gone) == len(self.hand.setup.stacks) - 1 and self._written.is_from_site:
            return ""
        due = self._due[0]
        if due.bring_in:
            return f"{self._labels[due.bring_in]} must bring it in"
        seat, count = next(iter(due.cards.items()))
        who = self._labels[seat] if seat else "the board"
        return f"{who} is due {counted(count, 'card')} ({due.street.lower()})"

    def events_so_far(self) -> list[e.HandEvent]:
        """Those that the file has reached, which always include the first deal."""
        later = (due.event for due in self._due if due.round > 1)
        return self.hand.events[: next(later, None)]

    def _is_settled(self) -> bool:
        """After this, a fold in a site's file is a muck, or a fast-fold player moving on."""
        return self._written.is_from_site and self.hand.to_act is None and not self._due

    def _out_of_turn(self, what: str) -> IllegalAction:
        return IllegalAction(f"{what} now: {self.awaited() or 'the hand is over'}.")

    def _deal(self, action: WrittenAction) -> None:
        due = self._due[0].cards if self._due else {}
        if not 0 < len(action.cards) <= due.get(action.seat, 0):
            raise self._out_of_turn("Those cards cannot be dealt")
        self._round = self._due[0].round
        due[action.seat] -= len(action.cards)
        if not due[action.seat]:
            del due[action.seat]
        if not due:
            self._due.popleft()

    def _discard(self, action: WrittenAction) -> None:
        hand, seat = self.hand, action.seat or 0
        if not hand.setup.variant.has_discards:
            raise IllegalAction("There is no drawing in this game.")
        if self._due or self._to_bet or seat != hand.to_act:
            raise self._out_of_turn(f"{self._labels[seat]} cannot discard")
        # Where there are no places, the cards are impossible, and `KnownCards` says why.
        if (places := next(self._discards[seat], None)) is not None:
            self._round = hand.view().round
            hand.discard(self._dealt[seat][place] for place in places)
            self._read_events()

    def _show(self, action: WrittenAction) -> None:
        is_all_in = action.verb == "show" and not self.hand.stacks.get(action.seat or 0)
        if self.hand.to_act is not None and not is_all_in:
            raise self._out_of_turn(f"{self._labels[action.seat or 0]} cannot show or muck")
        if action.verb == "muck" and not self._due:
            self._gone[action.seat] = "mucked"

    def _decide(self, action: WrittenAction) -> None:
        hand, seat = self.hand, action.seat or 0
        if action.verb == "fold":
            hand.fold()
            self._folds += 1
            self._gone[seat] = "folded"
        elif action.verb == "check" and hand.legal.to_call:
            raise IllegalAction(f"It is {hand.setup.money(hand.legal.to_call)} to call.")
        elif action.verb == "raise" or (action.verb == "call" and action.amount):
            self._wager(seat, action)
        else:
            hand.call()
        self._read_events()

    def _wager(self, seat: int, action: WrittenAction) -> None:
        hand, legal = self.hand, self.hand.legal
        paid, money = legal.call - legal.to_call, hand.setup.money
        total = self._written.units.to_engine(action.amount) + paid * action.is_added
        all_in = paid + hand.stacks[seat]
        if action.all_in and total != all_in:
            raise IllegalAction(f"All-in would be {money(all_in)}, and not {money(total)}.")
        is_from_site = self._written.is_from_site
        is_unanswerable = legal.no_raise_rule == Ruling.UNMATCHED_BET
        if is_from_site and is_unanswerable and legal.call < total <= self._most(action, all_in):
            self.uncallable[seat] += total - legal.call
            hand.call()
        elif action.verb == "call" and total != legal.call:
            raise IllegalAction(f"A call is {money(legal.to_call)}, to make {money(legal.call)}.")
        elif action.verb == "call" or (is_from_site and total == legal.call == all_in):
            hand.call()
        else:
            hand.raise_to(self._full_wager(total))

    def _most(self, action: WrittenAction, all_in: int) -> int:
        """With everyone else all-in, a site may allow a raise, or charge a whole big blind."""
        if action.verb == "raise":
            return all_in
        return min(self.hand.setup.big_blind, all_in) if self._round == 1 else 0

    def _full_wager(self, total: int) -> int:
        """A fixed-limit wager may be written as only the part that anyone could call."""
        legal = self.hand.legal
        if self.hand.setup.limits.betting != "fixed-limit" or legal.min_raise is None:
            return total
        view = self.hand.view()
        most = max(view.bets[seat] + view.stacks[seat] for seat in view.live if seat != view.seat)
        return legal.min_raise if legal.call < total == most < legal.min_raise else total

    def _changes_nothing(self, action: WrittenAction) -> bool:
        """Accepts a move by the one player with chips, whom we skip as they owe nothing."""
        seat = action.seat
        if seat is None or self._to_bet is not None:
            return False
        if self._due and self._due[0].round == self._round:
            return False
        acted = [event for event in self.hand.events if isinstance(event, e.Acted)]
        all_in = {event.seat for event in acted if event.all_in}
        this_round = [event for event in acted if event.round == self._round]
        others = self.hand.setup.stacks.keys() - self._gone.keys() - {seat}
        has_decided = any(event.seat == seat and is_decision(event) for event in this_round)
        if not others or not others <= all_in or seat in all_in or has_decided:
            return False
        if self._written.is_from_site:
            return self._moves_alone(seat, action, acted)
        is_first, self._has_extra_check = not self._has_extra_check, True
        return action.verb == "call" and bool(this_round) and is_first

    def _moves_alone(self, seat: int, action: WrittenAction, acted: list[e.Acted]) -> bool:
        if action.verb in ("fold", "check"):
            self._gone |= {seat: "folded"} if action.verb == "fold" else {}
            return True
        own = [event for event in acted if event.seat == seat]
        paid = max((event.to for event in own if event.round == self._round), default=0)
        all_in = paid + self.hand.setup.stacks[seat] - sum(event.added for event in own)
        total = self._written.units.to_engine(action.amount) + paid * action.is_added
        if seat in self.uncallable or not paid <= total <= self._most(action, all_in):
            return False
        self.uncallable[seat] = total - paid
        return True

    def _read_events(self) -> None:
        events = self.hand.events
        for index in range(self._events_read, len(events)):
            event = events[index]
            if isinstance(event, e.Acted):
                if event.do == "bring_in":
                    self._due.append(_Due(1, "", {}, index, event.seat))
            elif isinstance(event, e.StreetStarted):
                self._street = event
                if not self.hand.setup.variant.streets[event.round - 1].has_discards:
                    self._cards_due(index)
            elif isinstance(event, e.CardsDealt):
                due, cards = self._cards_due(index), event.down + event.up
                due[event.seat] = due.get(event.seat, 0) + len(cards)
                self._dealt[event.seat] += cards
            elif isinstance(event, e.BoardDealt):
                self._cards_due(index)[None] = len(event.cards)
        self._events_read = len(events)

    def _cards_due(self, index: int) -> dict[int | None, int]:
        if street := self._street:
            self._due.append(_Due(street.round, street.name, {}, index))
            self._street = None
        return self._due[-1].cards
