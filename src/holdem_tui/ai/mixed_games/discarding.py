"""Choosing a discard: by the book, or by trying the book's best against the others' ranges."""

from typing import NamedTuple

import numpy as np

from holdem_tui.ai.mixed_games import draws, reading
from holdem_tui.ai.mixed_games.biases import STRANGER, biases_seen
from holdem_tui.ai.mixed_games.parameters import DRAWS
from holdem_tui.ai.mixed_games.ranges import Range, first_share, rival_hands
from holdem_tui.ai.model.spot import replay, spot_at
from holdem_tui.ai.model.tendencies import NO_READS, NORMAL, Reads
from holdem_tui.ai.model.traits import Traits
from holdem_tui.poker.cards import Card
from holdem_tui.poker.discards import choices
from holdem_tui.poker.equity import Floats
from holdem_tui.poker.holdings import GAP, filled, known_masks, mask_of, rows_of
from holdem_tui.poker.runouts import dealt_out, played_out, with_gaps
from holdem_tui.poker.view import View

Discard = tuple[Card, ...]


class Tried(NamedTuple):
    discards: list[Discard]
    # For each, the share of the pot in each deal. All meet the same deals.
    shares: Floats

    @property
    def errors(self) -> Floats:
        """For each two, the standard error of the difference in share."""
        apart = self.shares[:, None] - self.shares
        errors: Floats = apart.std(axis=2) / self.shares.shape[1] ** 0.5
        return errors

    @property
    def best(self) -> int:
        """The first, unless another is surely better. So noise makes no odd choice."""
        means = self.shares.mean(axis=1)
        return int((means - DRAWS.sure * self.errors[0]).argmax())


def chosen_discard(view: View, traits: Traits, reads: Reads = NO_READS, seed: int = 0) -> Discard:
    book = by_the_book(view)
    if not traits.reads_hands:
        return book[0]
    tried = try_discards(view, book[: DRAWS.candidates], reads, traits.trials, seed)
    return tried.discards[tried.best]


def by_the_book(view: View) -> list[Discard]:
    """Every legal discard, the best first."""
    hand, board = np.array([view.cards]), np.array([view.board], np.intp)
    book = choices(view.game, view.round, hand, board, np.random.default_rng(view.cards))
    ranked = book.keeps[np.argsort(-book.worths[:, 0], kind="stable")]
    return [tuple(book.hands[0, keep == 0].tolist()) for keep in ranked]


def kept_ranges(view: View, reads: Reads, rng: np.random.Generator) -> dict[int, Range]:
    """On a turn to discard: what each live seat keeps, by the cards it took if it has said."""
    game, seats = view.game, len(view.stacks)
    state = replay(view._replace(round=view.round - 1))
    players = {seat: biases_seen(reads.get(seat, NORMAL), seats) for seat in view.stacks}
    read, spot = reading.read(state, players), spot_at(state, view.seat)
    before = read.at(spot) if spot.round > 1 else reading.dealt(read, spot)
    earlier, kept = len(view.drawn.get(view.seat, ())), {}
    for seat in view.live:
        count = next(iter(view.drawn.get(seat, ())[earlier:]), None)
        player = before.players.get(seat, STRANGER)
        held = before.ranges[seat]
        kept[seat] = draws.after_discards(game, view.round, held, count, view.board, player, rng)
    return kept


def try_discards(view: View, discards: list[Discard], reads: Reads, deals: int, seed: int) -> Tried:
    game, number, rng = view.game, view.round, np.random.default_rng(seed)
    up = [card for cards in view.up_cards.values() for card in cards]
    known = [*view.cards, *view.discards, *view.exposed, *up]
    rivals = [
        (number, with_gaps(game, number, rival_hands(held, mask_of(known), deals, rng)))
        for seat, held in kept_ranges(view, reads, rng).items()
        if seat != view.seat
    ]
    theirs, boards = dealt_out(game, rivals, view.board + view.early_board, known, rng)
    out = np.bitwise_or.reduce([known_masks(cards) for cards in (*theirs, boards)]) | mask_of(known)

    hands = [rows_of([None if c in gone else c for c in view.cards], deals) for gone in discards]
    hands = [with_gaps(game, number, hand) for hand in hands]
    # Every choice takes its new cards from the top of the same deck.
    most = max(int((hand[0] == GAP).sum()) for hand in hands)
    in_play = mask_of([*view.cards, *game.removed]) | known_masks(boards)
    new, _ = filled(np.full((deals, most), GAP), out | in_play, rng, in_play)
    for hand in hands:
        gaps = np.flatnonzero(hand[0] == GAP)
        hand[:, gaps] = new[:, : len(gaps)]
    times = (len(hands), 1)
    ours, _ = played_out(
        game, number, np.vstack(hands), np.tile(boards, times), np.tile(out, len(hands)), rng
    )
    shares = [first_share(game, [hand, *theirs], boards) for hand in np.split(ours, len(hands))]
    return Tried(discards, np.array(shares))
