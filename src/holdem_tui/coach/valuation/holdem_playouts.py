"""Playing no-limit hold'em out, with some hundreds of deals down each line of betting at once.

Sound play depends on nothing hidden but the actor's own cards, so one look at a turn serves every
deal. Each line is scored as if it were checked down. Then one line goes on to the next cards, and
corrects that score by what the betting there changes, weighted by the lines that it stands for.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from holdem_tui.ai.holdem.starting_hands import holding_index
from holdem_tui.ai.holdem.strategy import RangeStrategy
from holdem_tui.ai.model.interruption import stop_if_interrupted
from holdem_tui.ai.model.tendencies import NO_READS, Reads
from holdem_tui.coach.valuation.deals import deal, replayed, rivals_in, seen_by
from holdem_tui.coach.valuation.figures import Trial
from holdem_tui.coach.valuation.rivals import holdem_play
from holdem_tui.coach.valuation.worth import VALUE, Worth
from holdem_tui.poker.actions import Action
from holdem_tui.poker.cards import DECK, Card
from holdem_tui.poker.equity import Floats, half_shares
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.ranges import BOARD_SIZE
from holdem_tui.poker.rankings.batch import CARD_MASKS, HOLDING_MASKS, high_of_masks, masks
from holdem_tui.poker.rankings.lookup import Ints
from holdem_tui.poker.setup import Staging
from holdem_tui.poker.view import View

_DEALS = 400
# A line is followed for sure if it holds one part in so many of its street's deals, and otherwise
# by chance. The first street's turns are worked out only once, so it can be searched widely.
FIRST_WIDTH, _LATER_WIDTH = 60, 6
# Work is counted in turns worked out. Passing deals through a known one costs this share of that.
_PASSING = 0.13
_ANY_CARDS = Staging(0)

Board = tuple[Card, ...]


class _Betting:
    """The chips after some more actions. No card changes them, so every trial shares these."""

    def __init__(self, start: View, line: tuple[Action, ...], hand: Hand) -> None:
        self._start, self._line, self._hand = start, line, hand if hand.to_act else None
        self.to_act = hand.to_act
        self.view = hand.view(start.seat if self.to_act is None else None)
        self._after: dict[Action, _Betting] = {}
        self._stacks: dict[bytes, Floats] = {}

    def after(self, action: Action) -> "_Betting":
        if action not in self._after:
            # The first action goes on with the hand itself. Any other has it dealt again.
            hand, self._hand = self._hand or self._dealt_again(), None
            hand.apply(action)
            self._after[action] = _Betting(self._start, (*self._line, action), hand)
        return self._after[action]

    def paid_out(self, worth: Worth, ranks: Ints) -> Floats:
        if (key := ranks.tobytes()) not in self._stacks:
            self._stacks[key] = worth.paid_out(self.view.put_in, self.view.live, ranks)
        return self._stacks[key]

    def _dealt_again(self) -> Hand:
        hand = replayed(self._start, _ANY_CARDS)
        for action in self._line:
            hand.apply(action)
        return hand


class _Turn:
    """Some betting on one board, and what the seat to act does there, once that is asked."""

    def __init__(self, betting: _Betting, board: Board) -> None:
        self.betting, self.board = betting, board
        self.play: RangeStrategy | None = None
        self._after: dict[Action, _Turn] = {}

    def after(self, action: Action) -> "_Turn":
        if action not in self._after:
            self._after[action] = _Turn(self.betting.after(action), self.board)
        return self._after[action]


class _Cards:
    """One trial's deals. Each has its own cards to check down with."""

    def __init__(self, view: View, ranges: Mapping[int, Floats], rng: np.random.Generator) -> None:
        rivals = [seat for seat in view.live if seat != view.seat]
        held = [(HOLDING_MASKS, ranges[seat]) for seat in rivals]
        # Enough that a whole board is left, whichever of them the real one takes.
        hands, self._spare = deal(view, held, _DEALS, 2 * BOARD_SIZE, rng)
        self.count = len(self._spare)
        self.hands = dict(zip(rivals, hands, strict=True))
        self.hands[view.seat] = np.full(self.count, holding_index(view.cards))
        self._dealt = np.bitwise_or.reduce(HOLDING_MASKS[hands])
        self._values: dict[Board, dict[int, Ints]] = {}
        self._orders: dict[tuple[Board, tuple[int, ...]], tuple[Ints, Ints]] = {}

    def allow(self, board: Board) -> Floats:
        """1 for each deal that leaves these cards in the deck."""
        return np.where(self._dealt & masks(np.array(board)), 0.0, 1.0)

    def showdowns(self, board: Board, live: tuple[int, ...]) -> tuple[Ints, Ints]:
        """The different orders in which these seats finish, a column each; and each deal's."""
        if (board, live) not in self._orders:
            values = np.array([self._values_on(board)[seat] for seat in live])
            ranks = (values[:, None] >= values).sum(axis=1)
            codes = (len(live) + 1) ** np.arange(len(live)) @ ranks
            _, examples, kinds = np.unique(codes, return_index=True, return_inverse=True)
            self._orders[board, live] = ranks[:, examples], kinds
        return self._orders[board, live]

    def _values_on(self, board: Board) -> dict[int, Ints]:
        if board not in self._values:
            known = CARD_MASKS[list(board)].sum()
            spare = CARD_MASKS[self._spare]
            is_free = spare & known == 0
            is_used = is_free & (is_free.cumsum(axis=1) <= BOARD_SIZE - len(board))
            boards = known | (spare * is_used).sum(axis=1)
            holes = HOLDING_MASKS[np.array(list(self.hands.values()))]
            # A deal that needs one of the board's cards has no weight, and no hand to rank.
            holes = np.where(holes & known, holes[-1], holes)
            self._values[board] = dict(zip(self.hands, high_of_masks(holes | boards), strict=True))
        return self._values[board]


class _Line(NamedTuple):
    turn: _Turn
    # For each deal, its chance of coming this way.
    weights: Floats


class HoldemPlayouts:
    def __init__(
        self,
        view: View,
        worth: Worth,
        actions: Sequence[Action],
        ranges: Mapping[int, Floats],
        reads: Reads = NO_READS,
    ) -> None:
        self.view, self.worth, self.reads = view, worth, reads
        self.work = self.doubt = 0.0
        self._actions, self._ranges = actions, ranges
        self._known = view.board + view.early_board
        self._start = _Turn(_Betting(view, (), replayed(view, _ANY_CARDS)), self._known)
        self._deck = np.setdiff1d(DECK, seen_by(view))
        self._rng = np.random.default_rng(0)
        self._equities: list[float] = []

    @property
    def equity(self) -> float:
        return float(np.mean(self._equities))

    def play_at(self, turn: _Turn) -> RangeStrategy:
        if turn.play is None:
            stop_if_interrupted()
            self.work += 1
            view = turn.betting.view
            turn.play = holdem_play(view._replace(board=turn.board[: len(view.board)]), self.reads)
        return turn.play

    def trial(self) -> Trial:
        view, rng = self.view, self._rng
        stop_if_interrupted()
        self.work += 1
        cards = _Cards(view, self._ranges, rng)
        ranks, kinds = cards.showdowns(self._known, (view.seat, *rivals_in(view)))
        self._equities.append(half_shares(ranks)[0, kinds].mean())
        to_come = rng.permutation(self._deck)[: BOARD_SIZE - len(self._known)]
        board, seed = (*self._known, *to_come.tolist()), rng.integers(1 << 32)
        plays = [_Play(self, cards, board, np.random.default_rng(seed)) for _ in self._actions]
        for play, action in zip(plays, self._actions, strict=True):
            first = _Line(self._start.after(action), np.full(cards.count, 1 / cards.count))
            play.street(first, view.round, FIRST_WIDTH)
        return Trial(*map(np.array, zip(*(play.result() for play in plays), strict=True)))


class _Play:
    """One action, played out on one trial's cards."""

    def __init__(
        self, playouts: HoldemPlayouts, cards: _Cards, board: Board, rng: np.random.Generator
    ) -> None:
        self._playouts, self._cards, self._board, self._rng = playouts, cards, board, rng
        self._view, self._worth = playouts.view, playouts.worth
        self._stacks: list[Floats] = []
        self._scores: list[Floats] = []
        self._luck: list[Floats] = []
        self._takes_it = 0.0

    def result(self) -> tuple[Floats, float, float]:
        worths = self._worth.of(np.concatenate(self._stacks))
        luck = float(np.concatenate(self._luck) @ worths[:, VALUE])
        return np.concatenate(self._scores) @ worths, luck, self._takes_it

    def street(self, line: _Line, number: int, width: int) -> None:
        """Score a line from here to the end of the hand."""
        onward: list[_Line] = []
        self._follow(line, number, line.weights.sum() / width, onward)
        if not onward:
            return
        # Large pots have more to correct, but a small one too can grow to a whole stack.
        stakes = np.array([weights.sum() * turn.betting.view.pot**0.5 for turn, weights in onward])
        chosen = int(stakes.cumsum()[:-1].searchsorted(self._rng.random() * stakes.sum()))
        turn, weights = onward[chosen]
        weights = weights * stakes.sum() / stakes[chosen]
        possible = weights * self._cards.allow(self._shown(number + 1))
        if not possible.any():
            return
        dealt = _Line(_Turn(turn.betting, self._board), possible * weights.sum() / possible.sum())
        self._check_down(_Line(turn, weights), number, score=0, luck=-1)
        self._check_down(dealt, number + 1, score=-1, luck=1)
        self.street(dealt, number + 1, _LATER_WIDTH)

    def _follow(self, line: _Line, number: int, enough: float, onward: list[_Line]) -> None:
        """To the end of a street. Lines that have another to play are put in `onward`."""
        turn, weights = line
        to_act, view = turn.betting.to_act, turn.betting.view
        self._playouts.work += _PASSING
        is_in = self._view.seat in view.live
        # After a fold, only others going out can matter, and most who do are all-in at once.
        is_watched = is_in or (self._worth.is_icm and number == self._view.round)
        if to_act is None or view.round > number or not is_watched:
            self._check_down(line, number)
            if is_in and to_act is not None:
                onward.append(line)
            if view.live == (self._view.seat,) and number == self._view.round:
                self._takes_it += float(weights.sum())
            return
        if (chance := weights.sum() / enough) < 1:
            is_followed = self._rng.random() < chance
            self._check_down(line, number, score=1 - is_followed / chance)
            if not is_followed:
                return
            weights = weights / chance
        actions, chances = self._playouts.play_at(turn)
        for action, taken in zip(actions, chances[:, self._cards.hands[to_act]], strict=True):
            if (going := weights * taken).any():
                self._follow(_Line(turn.after(action), going), number, enough, onward)

    def _check_down(self, line: _Line, number: int, score: float = 1, luck: float = 0) -> None:
        betting = line.turn.betting
        ranks, kinds = self._cards.showdowns(self._shown(number), betting.view.live)
        chances = np.bincount(kinds, line.weights).astype(np.float64, copy=False)
        happens = chances > 0
        self._stacks.append(betting.paid_out(self._worth, ranks[:, happens]))
        self._scores.append(score * chances[happens])
        self._luck.append(luck * chances[happens])

    def _shown(self, number: int) -> Board:
        """The board as it is known in this round."""
        size = sum(street.board for street in self._view.game.streets[:number])
        return self._board[: max(size, len(self._view.board + self._view.early_board))]
