"""Playing one random hand in our engine and in PokerKit, side by side."""

import warnings
from collections import Counter

from pokerkit import Automation, BettingStructure, HandHistory

from holdem_tui.history.formats.games import FILE_GAMES
from holdem_tui.history.formats.phh import VARIANTS
from holdem_tui.history.formats.phh.read import written_hand
from holdem_tui.history.record import HandRecord
from holdem_tui.poker.cards import cards_text
from holdem_tui.poker.events import Acted, BoardDealt, CardsDealt, PriceStands
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.setup import Staging
from tests.history.hands import random_action

BY_HAND = (Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING)
AUTOMATIONS = tuple(automation for automation in Automation if automation not in BY_HAND)


class LimitOmahaEight(HandHistory.game_types["FO/8"]):
    """PokerKit 0.7.7 plays this variant at pot limit."""

    betting_structure = BettingStructure.FIXED_LIMIT
    max_completion_betting_or_raising_count = 4


class TheirHistory(HandHistory):
    game_types = HandHistory.game_types | {"FO/8": LimitOmahaEight}


def random_table(code, rng):
    """The fields of a PHH hand, with short stacks and antes in good measure."""
    game, betting = FILE_GAMES[VARIANTS[code].game], VARIANTS[code].betting
    players = rng.randint(2, 6)
    depths = rng.choice([(400,), (400, 400, 150, 60), (400, 100, 40, 15, 6)])
    fields = {
        "variant": code,
        "actions": [],
        "starting_stacks": [rng.randint(d // 3, d) for d in rng.choices(depths, k=players)],
        "ante_trimming_status": True,
        "antes": [rng.choice([0, 2])] * players,
    }
    fields |= {"small_bet": 10, "big_bet": 20} if betting == "fixed-limit" else {"min_bet": 10}
    if game.is_stud:
        return fields | {"bring_in": 3}
    if rng.random() < 0.2:
        fields |= {"ante_trimming_status": False, "antes": [0, 10] + [0] * (players - 2)}
    blinds = [10, 0] if players > 2 and rng.random() < 0.1 else [5, 10]
    return fields | {"blinds_or_straddles": blinds + [0] * (players - 2)}


class Duel:
    """`differences` counts the places where the two part for a known reason. Others fail."""

    def __init__(self, code, rng):
        fields = random_table(code, rng)
        self.rng, self.differences, self.decisions = rng, Counter(), 0
        self.ours = Hand(written_hand(fields).setup, Staging(rng.getrandbits(32)))
        self.theirs = TheirHistory(**fields, automations=AUTOMATIONS).create_state()
        self._told = 0

    def play(self):
        """Returns whether the two could be kept in step to the end."""
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            while self._catch_up():
                if self.ours.to_act is None:
                    self._compare_stacks()
                    return True
                self._decide()
        return False

    def _catch_up(self):
        events, self._told = self.ours.events[self._told :], len(self.ours.events)
        if any(isinstance(event, PriceStands) for event in events):
            return self._part("short forced bet")
        theirs = self.theirs
        for event in events:
            if isinstance(event, (CardsDealt, BoardDealt)):
                self._idle_check()
                if theirs.can_burn_card("??"):
                    theirs.burn_card("??")
            if isinstance(event, CardsDealt):
                theirs.deal_hole(cards_text(event.down + event.up), event.seat - 1)
            elif isinstance(event, BoardDealt):
                theirs.deal_board(cards_text(event.cards))
            elif isinstance(event, Acted) and event.do == "bring_in":
                assert theirs.actor_index == event.seat - 1
                theirs.post_bring_in()
        if self.ours.to_act is None:
            self._idle_check()
        return True

    def _part(self, reason):
        self.differences[reason] += 1
        return False

    def _idle_check(self):
        theirs = self.theirs
        if theirs.actor_index is not None:
            assert theirs.checking_or_calling_amount == 0
            assert (
                sum(
                    bool(s)
                    for s, is_in in zip(theirs.stacks, theirs.statuses, strict=True)
                    if is_in
                )
                == 1
            )
            self._part("check against nobody")
            theirs.check_or_call()

    def _decide(self):
        ours, theirs, legal = self.ours, self.theirs, self.ours.legal
        if legal.is_discard:
            self._idle_check()
            assert theirs.stand_patter_or_discarder_index == ours.to_act - 1
            cards = self.rng.sample(ours.view().cards, self.rng.randint(0, 3))
            theirs.stand_pat_or_discard(cards_text(cards))
            ours.discard(cards)
            self.decisions += 1
            if theirs.can_burn_card("??"):
                theirs.burn_card("??")
            return
        assert theirs.actor_index == ours.to_act - 1
        assert theirs.checking_or_calling_amount == legal.to_call
        assert theirs.stacks == list(ours.stacks.values())
        self.decisions += 1
        least = theirs.min_completion_betting_or_raising_to_amount
        most = theirs.max_completion_betting_or_raising_to_amount
        if (least, most) != (legal.min_raise, legal.max_raise):
            self._part(self._why_raises_differ(least, most))
            legal = legal._replace(min_raise=None, max_raise=None)
        action = random_action(legal, 1, self.rng)
        ours.apply(action)
        if action.kind == "fold":
            theirs.fold()
        elif action.kind in ("check", "call"):
            theirs.check_or_call()
        else:
            theirs.complete_bet_or_raise_to(action.amount)

    def _why_raises_differ(self, least, most):
        view = self.ours.view()
        legal, limits = view.legal, view.setup.limits
        this_round = [acted for acted in view.actions if acted.round == view.round]
        wagers = [acted for acted in this_round if acted.do in ("bet", "raise")]
        before = [this_round[: this_round.index(wager)] for wager in wagers]
        prices = [max((acted.to for acted in earlier), default=0) for earlier in before]
        size = limits.smallest[view.round - 1]
        short = [w.all_in and w.to - price < size for w, price in zip(wagers, prices, strict=True)]
        reach = max(view.bets[s] + view.stacks[s] for s in view.live if s != view.seat)
        if least is None and reach <= legal.call:
            return "raise that nobody can call"
        if legal.no_raise_rule == "G6" and short[0]:
            return "a short first wager reopens"
        is_third_street = view.setup.bring_in and view.round == 1
        if legal.no_raise_rule == "G6" and is_third_street and short[-1]:
            assert legal.to_call >= size - view.setup.bring_in
            return "a completion sets the size of a full raise"
        if limits.cap and least is None and len(wagers) > limits.cap:
            if len(view.live) + sum(acted.do == "fold" for acted in this_round) == 2:
                return "cap heads-up"
            if any(short):
                return "a short all-in counts toward the cap"
        if legal.no_raise_rule == "K16" and view.round == 1 and view.setup.blinds:
            assert len(wagers) == limits.cap
            return "the big blind counts toward the cap"
        if is_third_street and wagers and legal.call < size:
            assert legal.min_raise in (
                None,
                min(size, view.bets[view.seat] + view.stacks[view.seat]),
            )
            return "a short all-in completes the bring-in"
        raise AssertionError(f"PokerKit allows {least} to {most}, and we {legal}")

    def _compare_stacks(self):
        assert not self.theirs.status
        record = HandRecord(tuple(self.ours.events))
        if self.theirs.stacks == list(record.stacks.values()):
            return
        if record.pots[0].halved and not record.pots[-1].halved:
            self._part("a side pot with no low")
        else:
            assert_only_odd_chips_differ(record, dict(enumerate(self.theirs.stacks, 1)))
            self._part("odd chips")


def assert_only_odd_chips_differ(record, stacks):
    shared = [pot for pot in record.pots if len(pot.shares) > 1 or pot.halved]
    slack = record.setup.chip * sum(len(pot.shares) for pot in shared)
    assert round(sum(stacks.values())) == sum(record.stacks.values())
    assert all(abs(stacks[seat] - record.stacks[seat]) <= slack for seat in stacks)
