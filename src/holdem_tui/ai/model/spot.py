"""A decision as the whole table sees it, in any game: no hole card, not even the actor's."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from holdem_tui.ai.model.parameters import SIZING
from holdem_tui.caching import Same
from holdem_tui.poker.actions import DECISIONS, RAISES
from holdem_tui.poker.cards import Card
from holdem_tui.poker.events import Acted
from holdem_tui.poker.games import Game
from holdem_tui.poker.pots import round_up
from holdem_tui.poker.setup import Setup
from holdem_tui.poker.view import View


class Decision(NamedTuple):
    spot: "Spot"
    acted: Acted


@dataclass(eq=False, slots=True)
class PublicState:
    """The open part of a `View`. Seats share each one, so it is a cache key by identity."""

    setup: Setup
    round: int
    board: tuple[Card, ...]
    up_cards: Mapping[int, tuple[Card, ...]]
    pot: int
    stacks: Mapping[int, int]
    bets: Mapping[int, int]
    # Clockwise from the left of the button.
    live: tuple[int, ...]
    actions: tuple[Acted, ...] = ()
    decisions: tuple[Decision, ...] = ()
    # How many cards each seat gave up, each time.
    drawn: Mapping[int, tuple[int, ...]] = field(default_factory=dict)


class Spot:
    """Amounts are totals for the round, cut down to the effective stack."""

    def __init__(self, table: PublicState | View, seat: int) -> None:
        self.table, self.setup, self.seat, self.board = table, table.setup, seat, table.board
        self.game = table.setup.variant
        self.round = number = table.round
        stacks, bets = table.stacks, table.bets
        self.decisions = [a for a in table.actions if a.round == number and a.do in DECISIONS]
        self.raises = [acted for acted in self.decisions if acted.do in RAISES]
        acted_already = {acted.seat for acted in self.decisions}
        self.is_first_turn = seat not in acted_already
        self.wagered = bets[seat]
        self.all_in = all_in = self.wagered + stacks[seat]
        self.rivals: list[int] = []
        self.waiting: list[int] = []
        rivals, deepest, forced = self.rivals, 0, 0
        # Plain loops, since every decision of every player starts here.
        for other in table.live:
            if other != seat:
                rivals.append(other)
                if stacks[other] and other not in acted_already:
                    self.waiting.append(other)
                if bets[other] + stacks[other] > deepest:
                    deepest = bets[other] + stacks[other]
        for post in table.setup.posts:
            if post.amount > forced and not post.dead:
                forced = post.amount
        # The price of coming in, which a kill raises and a short big blind does not lower.
        self.blind = forced or 1
        # The effective stack.
        self.most = min(all_in, deepest)
        self.bet = max(*bets.values(), forced if number == 1 else 0)
        self.to_call = max(0, min(self.bet, self.most) - self.wagered)
        self.pot = table.pot - (excess(bets, all_in) if self.bet > all_in else 0)
        self.may_raise = self.most > self.bet
        # Whom the hand is chiefly against: the last to raise, or else the largest wager or stack.
        self.villain = (
            self.raises[-1].seat
            if self.raises
            else max(rivals, key=(bets if self.to_call else stacks).__getitem__)
        )

    @property
    def is_last_round(self) -> bool:
        return self.round == len(self.game.streets)

    @property
    def jam(self) -> int:
        """All-in; or, with a far larger stack, just enough to put the others all-in."""
        if self.all_in < SIZING.covering * self.most:
            return self.all_in
        return round_up(self.most, self.setup.chip)

    def at_stake_with(self, rival: int) -> int:
        """The effective stack against one rival."""
        return min(self.all_in, self.table.bets[rival] + self.table.stacks[rival])

    def position(self, among: list[int]) -> float:
        """After the flop, from -1 for first of these players to 1 for last."""
        place = self.table.live.index
        mine = place(self.seat)
        return 2 * sum([place(seat) < mine for seat in among]) / len(among) - 1

    def players_after(self, seat: int) -> int:
        """How many were dealt in to act after this seat, before the flop."""
        order = self.setup.clockwise_after(self.setup.opens_after or self.setup.button)
        return len(order) - 1 - order.index(seat)

    def limpers(self) -> int:
        return len([acted for acted in self.decisions if acted.do != "fold"])

    def antes(self) -> float:
        """All of them together, in big blinds."""
        return sum([post.amount for post in self.setup.posts if post.dead]) / self.blind

    def last_aggressor(self) -> int | None:
        """Who made the last raise of the round before this one."""
        for acted in reversed(self.table.actions):
            if acted.round == self.round - 1 and acted.do in RAISES:
                return acted.seat
        return None

    def pot_fraction(self, total: int) -> float:
        """The part of a wager that is a raise, against the pot after a call."""
        raised = min(total, self.most) - self.wagered - self.to_call
        return raised / max(1, self.pot + self.to_call)

    def wager(self, total: float) -> int:
        """A no-limit total that a person would say, or all-in when little would be left behind."""
        if is_committing(self.most - total, self.pot + 2 * total - self.wagered - self.bet):
            return self.jam
        least = self.bet + max(self.setup.limits.smallest[self.round - 1], self.to_call)
        return min(self.jam, max(least, spoken(total, self.setup.chip)))


def excess(bets: Mapping[int, int], all_in: int) -> int:
    """The part of these bets that a player who is all-in for this total cannot win."""
    return sum([bet - all_in for bet in bets.values() if bet > all_in])


def is_committing(left: float, called_pot: float) -> bool:
    """Whether a wager leaves so little behind that it might as well be all-in."""
    return left < SIZING.committed * called_pot


def spoken(total: float, chip: int) -> int:
    """A wager as a round number."""
    step = chip
    for factor in (5, 2, 5, 2, 5, 2):
        if total > SIZING.steps_in_a_wager * step * factor:
            step *= factor
    return int(total / step + 0.5) * step


def replay(view: View) -> PublicState:
    """The hand so far, with each decision's spot. Each step is worked out once for the table."""
    state = at_the_deal(view.setup)
    for acted in view.actions:
        if acted.round != state.round:
            state = _in_round(state, acted.round, view)
        state = _after(state, acted)
    return state if view.round == state.round else _in_round(state, view.round, view)


def at_the_deal(setup: Setup) -> PublicState:
    return _at_the_deal(Same(setup))


@lru_cache(64)
def spot_at(state: PublicState, seat: int) -> Spot:
    return Spot(state, seat)


@lru_cache(16)
def _at_the_deal(deal: Same[Setup]) -> PublicState:
    setup = deal.value
    return PublicState(
        setup, 0, (), {}, 0, setup.stacks, {}, tuple(setup.clockwise_after(setup.button))
    )


def _in_round(state: PublicState, number: int, view: View) -> PublicState:
    shared, up, draws = _dealt_by(view.game, number)
    up_cards = [(seat, cards[:up]) for seat, cards in sorted(view.up_cards.items())]
    drawn = [(seat, counts[:draws]) for seat, counts in sorted(view.drawn.items())] if draws else []
    return _dealt(state, number, view.board[:shared], tuple(up_cards), tuple(drawn))


@lru_cache(256)
def _dealt_by(game: Game, number: int) -> tuple[int | None, int, int]:
    """The shared cards, each player's up cards and the draws that there are by this round."""
    streets = game.streets[:number]
    # In stud the last card may be shared, although no street says so.
    shared = None if number == len(game.streets) else game.shared_in(number)
    return shared, sum(s.up for s in streets), sum(s.has_discards for s in streets)


@lru_cache(64)
def _dealt(
    state: PublicState,
    number: int,
    board: tuple[Card, ...],
    up_cards: tuple[tuple[int, tuple[Card, ...]], ...],
    drawn: tuple[tuple[int, tuple[int, ...]], ...],
) -> PublicState:
    bets = dict.fromkeys(state.stacks, 0)
    return replace(
        state, round=number, board=board, up_cards=dict(up_cards), bets=bets, drawn=dict(drawn)
    )


@lru_cache(512)
def _after(state: PublicState, acted: Acted) -> PublicState:
    seat, stacks, bets, live = acted.seat, state.stacks, state.bets, state.live
    if acted.do == "fold":
        live = tuple([other for other in live if other != seat])
    elif acted.added:
        stacks = {**stacks, seat: stacks[seat] - acted.added}
        bets = {**bets, seat: max(acted.to, bets[seat])}
    decision = [Decision(spot_at(state, seat), acted)] if acted.do in DECISIONS else []
    cards = state.setup, state.round, state.board, state.up_cards
    history = (*state.actions, acted), (*state.decisions, *decision)
    return PublicState(*cards, state.pot + acted.added, stacks, bets, live, *history, state.drawn)
