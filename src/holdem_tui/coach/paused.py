"""A hand stopped at one decision, as the seat to act sees it: what a drill asks, and keeps."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from holdem_tui.errors import IllegalAction
from holdem_tui.history.record import HandRecord
from holdem_tui.poker.cards import Card, suit_of
from holdem_tui.poker.events import HandEnded
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.setup import Staging
from holdem_tui.poker.view import View


@dataclass(frozen=True)
class PausedHand:
    # It is cut short at the decision, and has nobody else's down cards.
    record: HandRecord

    @classmethod
    def of(cls, hand: Hand) -> "PausedHand":
        events = (*hand.events, HandEnded(hand.stacks, is_cut_short=True))
        return cls(HandRecord(events).seen_from(hand.to_act))

    @cached_property
    def view(self) -> View:
        return self.record.resume(len(self.record.decisions), seed=0).view()

    def holding(self, cards: Sequence[Card]) -> "PausedHand | None":
        """With other cards of the seat's own. None if the hand would then have gone otherwise."""
        staging = self.record.staging(seed=0)
        cards_now = {**staging.cards, self.view.seat: tuple(cards)}
        return self._played_again(staging._replace(cards=cards_now))

    def in_suits(self, suits: Mapping[int, int]) -> "PausedHand | None":
        """With each suit turned into another. None as for `holding`: suits decide a bring-in."""

        def turned(cards: tuple[Card | None, ...]) -> tuple[Card | None, ...]:
            return tuple(c if c is None else c - suit_of(c) + suits[suit_of(c)] for c in cards)

        staging = self.record.staging(seed=0)
        cards = {seat: turned(held) for seat, held in staging.cards.items()}
        return self._played_again(staging._replace(cards=cards, board=turned(staging.board)))

    def _played_again(self, staging: Staging) -> "PausedHand | None":
        if self.view.drawn:
            # With other cards, there would have been other discards.
            return None
        hand = Hand(self.record.setup, staging)
        try:
            for turn in self.record.turns:
                hand.apply(self.record.action_in(hand, turn))
        except IllegalAction:
            return None
        if hand.to_act != self.view.seat or hand.view().actions != self.view.actions:
            return None
        return PausedHand.of(hand)
