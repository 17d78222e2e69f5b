"""Dealing many hands of any game to their end, with every discard made by the book."""

from collections.abc import Iterator, Sequence

import numpy as np

from holdem_tui.chance import derive
from holdem_tui.poker.cards import DECK, Card, check_distinct
from holdem_tui.poker.discards import HASTY, choices
from holdem_tui.poker.equity import BATCH, Equity, equity, tallied
from holdem_tui.poker.games import Game
from holdem_tui.poker.holdings import GAP, filled, known_masks, mask_of, rows_of
from holdem_tui.poker.rankings.lookup import Ints


def with_gaps(game: Game, number: int, hands: Ints) -> Ints:
    """Hands that have gaps for their discards, with gaps instead for round `number`'s cards."""
    street = game.streets[number - 1]
    if street.discard:
        hands = hands[hands != GAP].reshape(len(hands), -1)
    down, up = (np.full((len(hands), count), GAP) for count in (street.down, street.up))
    return np.hstack([down, hands, up] if game.has_discards else [hands, down, up])


def played_out(
    game: Game,
    number: int,
    hands: Ints,
    boards: Ints,
    out: Ints,
    rng: np.random.Generator,
    effort: int = HASTY,
) -> tuple[Ints, Ints]:
    """Hands as held in round `number`, any gaps included, as they end; and the cards then out.

    Each hand has a finished board, or all have one, and `out` masks what it cannot be dealt.
    """
    in_play = known_masks(boards) | mask_of(game.removed)
    hands, out = filled(hands, out | in_play, rng, in_play)
    for later, street in enumerate(game.streets[number:], number + 1):
        if street.has_discards:
            seen = boards[:, : game.shared_in(later - 1)]
            book = choices(game, later, hands, seen, rng, effort)
            hands = book.made(book.worths.argmax(axis=0))
        hands, out = filled(with_gaps(game, later, hands), out, rng, in_play)
    return hands, out


def dealt_out(
    game: Game,
    hands: Sequence[tuple[int, Ints]],
    board: Sequence[Card],
    dead: Sequence[Card],
    rng: np.random.Generator,
    effort: int = HASTY,
) -> tuple[list[Ints], Ints]:
    """The finished hands and boards. Each player has a round, and a row of cards for each deal."""
    removed = mask_of(game.removed)
    out = np.bitwise_or.reduce([known_masks(rows) for _, rows in hands])
    gaps = rows_of([*board, *[None] * (game.board_size - len(board))], len(out))
    boards, out = filled(gaps, out | mask_of(dead) | removed, rng, out | removed)
    finished = []
    for number, rows in hands:
        whole, out = played_out(game, number, rows, boards, out, rng, effort)
        finished.append(whole)
    return finished, boards


def game_equity(
    game: Game,
    holes: Sequence[tuple[int, Sequence[Card | None]]],
    board: Sequence[Card] = (),
    *,
    dead: Sequence[Card] = (),
    trials: int = 10_000,
    exact_up_to: int = 0,
    seed: int = 0,
    effort: int = HASTY,
) -> Equity:
    """`equity` in any game. Each hole is given with the round in which it is held.

    >>> from holdem_tui.poker.cards import parse_cards
    >>> from holdem_tui.poker.games import GAMES
    >>> pat, drawing = parse_cards("Jh9d7c4s3h"), (*parse_cards("7s5h4d2c"), None)
    >>> round(game_equity(GAMES["single-draw"], [(2, pat), (2, drawing)]).hands[0].share, 2)
    0.51
    """
    if not any(game.has_discards_after(number) for number, _ in holes):
        size, dead = len(game.faces), [*game.removed, *dead]
        if game.has_discards:
            # Discards for which there is no room have been shuffled back in.
            dead = dead[: len(DECK) - size * len(holes) - game.board_size]
        return equity(
            game.halves,
            [hole for _, hole in holes],
            board,
            hole_size=size,
            board_size=game.board_size,
            dead=dead,
            trials=trials,
            exact_up_to=exact_up_to,
            seed=seed,
        )
    check_distinct([*board, *dead, *(c for _, hole in holes for c in hole if c is not None)])
    rng = np.random.default_rng(derive(seed, "equity"))

    def batches() -> Iterator[tuple[list[Ints], Ints]]:
        for done in range(0, trials, BATCH):
            count = min(BATCH, trials - done)
            hands = [(number, rows_of(_whole(game, number, hole), count)) for number, hole in holes]
            yield dealt_out(game, hands, board, dead, rng, effort)

    return tallied(game.halves, batches(), is_exact=False)


def _whole(game: Game, number: int, hole: Sequence[Card | None]) -> list[Card | None]:
    return [*hole, *[None] * (sum(game.held[number - 1]) - len(hole))]
