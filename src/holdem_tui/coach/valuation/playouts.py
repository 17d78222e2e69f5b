"""Playing any game out, a deal at a time, with every seat played soundly."""

from collections.abc import Sequence

import numpy as np

from holdem_tui.ai.mixed_games import reading
from holdem_tui.ai.mixed_games.discarding import by_the_book
from holdem_tui.ai.mixed_games.ranges import Range, first_share
from holdem_tui.ai.mixed_games.strategy import Assessment
from holdem_tui.ai.model.interruption import stop_if_interrupted
from holdem_tui.ai.model.tendencies import NO_READS, Reads
from holdem_tui.ai.model.traits import SOUND
from holdem_tui.coach.valuation.deals import as_dealt, deal, replayed, rivals_in, seen_by
from holdem_tui.coach.valuation.figures import Trial
from holdem_tui.coach.valuation.rivals import absent_move
from holdem_tui.coach.valuation.worth import Worth
from holdem_tui.poker.actions import Action, discarding
from holdem_tui.poker.cards import DECK, Card
from holdem_tui.poker.discards import choices_sampled
from holdem_tui.poker.equity import Floats
from holdem_tui.poker.holdings import rows_of
from holdem_tui.poker.rankings.lookup import Ints
from holdem_tui.poker.runouts import dealt_out
from holdem_tui.poker.setup import Staging
from holdem_tui.poker.view import View

# The equity is counted on all of these deals, and the first of them are played out.
_DEALS = 12_000
# Players in a playout imagine fewer deals than they do at the table.
_HASTY = SOUND._replace(trials=150)
# Work is counted in decisions. Dealing a hand again costs this share of one.
_DEALING = 0.4
# Until the last discard, a decision costs at least this many: every range is drawn to its end.
_WITH_DRAWS = 3


def sampled_ranges(view: View, reads: Reads = NO_READS) -> dict[int, Range]:
    """On the seat's turn: what each seat may hold, this one included."""
    assessed = Assessment(view, SOUND, reads)
    return dict(reading.dealt(assessed.reading, assessed.spot).ranges)


class Playouts:
    def __init__(
        self, view: View, worth: Worth, actions: Sequence[Action], reads: Reads = NO_READS
    ) -> None:
        self._view, self._worth, self._actions, self._reads = view, worth, actions, reads
        self._played, self.work = 0, 0.0
        self._with_draws = _WITH_DRAWS + choices_sampled(view.game)
        ranges = sampled_ranges(view, reads)
        if view.game.has_discards:
            self._hands, self._boards, hands = _deals_with_discards(view, ranges)
        else:
            self._hands, self._boards = _deals(view, ranges)
            seats = [seat for seat in (view.seat, *rivals_in(view)) if self._is_whole(seat)]
            hands = [self._hands[seat] for seat in seats]
        self._shares = first_share(view.game, hands, self._boards)
        self.equity = float(self._shares.mean())
        self.doubt = float(self._shares.std() / len(self._shares) ** 0.5)

    def trial(self) -> Trial:
        view, at = self._view, self._played % len(self._shares)
        self._played += 1
        cards: dict[int, tuple[Card | None, ...]] = {}
        for seat, up_cards in view.up_cards.items():
            showing = iter(up_cards)
            cards[seat] = tuple(next(showing, None) if is_up else None for is_up in view.game.faces)
        cards |= {seat: tuple(hands[at].tolist()) for seat, hands in self._hands.items()}
        if view.game.has_discards:
            held = {seat: cards[seat] for seat in view.live}
            cards = {seat: as_dealt(view, seat, held.get(seat, ())) for seat in view.stacks}
        staging = Staging(at, cards, tuple(self._boards[at].tolist()))
        stacks, takes_it = zip(*(self._play(staging, a) for a in self._actions), strict=True)
        luck = np.full(len(stacks), self._shares[at] - self.equity)
        return Trial(self._worth.of(np.array(stacks)), luck, np.array(takes_it, float))

    def _is_whole(self, seat: int) -> bool:
        return bool(self._hands[seat].shape[1] == self._hands[self._view.seat].shape[1])

    def _play(self, staging: Staging, first: Action) -> tuple[Floats, bool]:
        """The stacks at the end, and whether the pot was won in this round."""
        stop_if_interrupted()
        seat, hand = self._view.seat, replayed(self._view, staging)
        self.work += _DEALING
        hand.apply(first)
        # The same rolls for every action, so that the lines part only where they must.
        rolls = np.random.default_rng(staging.seed)
        while hand.to_act is not None:
            view = hand.view()
            if seat not in view.live and not self._worth.is_icm:
                return self._worth.won_by(view.seat, view.put_in), False
            hand.apply(absent_move(view) or self._move(view, staging.seed, rolls.random()))
        view = hand.view(seat)
        return self._worth.row(hand.stacks), view.live == (seat,) and view.round == self._view.round

    def _move(self, view: View, seed: int, roll: float) -> Action:
        if view.legal and view.legal.is_discard:
            self.work += 1
            return discarding(by_the_book(view)[0])
        self.work += self._with_draws if view.game.has_discards_after(view.round - 1) else 1
        hand = Assessment(view, _HASTY, seed=seed, own_leans=self._reads.get(view.seat))
        moves = hand.legal.check_or_fold(), hand.legal.check_or_call(), hand.usual_wager
        return moves[int(hand.chances.cumsum()[:-1].searchsorted(roll, "right"))]


def _deals(view: View, ranges: dict[int, Range]) -> tuple[dict[int, Ints], Ints]:
    """Each live seat's cards to the end of the hand, and the board: a row for each deal."""
    game, board = view.game, view.board + view.early_board
    playing = rivals_in(view)
    rivals = [*playing, *(seat for seat in view.live if seat not in (view.seat, *playing))]
    shared = max(0, game.board_size - len(board))
    each = len(game.faces) + game.board_size - len(view.cards) - len(board) - shared
    hidden = len(view.cards) - len(view.up_cards.get(view.seat, ()))
    left = len(DECK) - len(seen_by(view)) - hidden * len(rivals)
    held = [(ranges[seat].hidden, ranges[seat].weights) for seat in rivals]
    picks, deck = deal(view, held, _DEALS, left, np.random.default_rng(0))
    hands = {view.seat: np.tile(view.cards, (len(deck), 1))}
    hands |= {seat: ranges[seat].cards[row] for seat, row in zip(rivals, picks, strict=True)}
    boards = np.hstack([np.tile(np.array(board, np.intp), (len(deck), 1)), deck[:, :shared]])
    # A full stud table has too few cards for all. The dealer sees to those who are left over.
    for place, seat in enumerate(list(hands)):
        if (end := shared + (place + 1) * each) <= left:
            hands[seat] = np.hstack([hands[seat], deck[:, end - each : end]])
    return hands, boards


def _deals_with_discards(
    view: View, ranges: dict[int, Range]
) -> tuple[dict[int, Ints], Ints, list[Ints]]:
    """Each live seat's cards now, and the board; and how the hands in play may end on it."""
    rivals, rng = [seat for seat in view.live if seat != view.seat], np.random.default_rng(0)
    held = [(ranges[seat].hidden, ranges[seat].weights) for seat in rivals]
    picks, _ = deal(view, held, _DEALS // 2, 0, rng)
    hands = {view.seat: rows_of(view.cards, picks.shape[1])}
    hands |= {seat: ranges[seat].cards[row] for seat, row in zip(rivals, picks, strict=True)}
    seats = list(dict.fromkeys((view.seat, *rivals_in(view), *rivals)))
    now, board = [(view.round, hands[seat]) for seat in seats], view.board + view.early_board
    ends, boards = dealt_out(view.game, now, board, seen_by(view), rng)
    return hands, boards, ends[: 1 + len(rivals_in(view))]
