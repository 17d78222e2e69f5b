"""The odds of some hands in a game, from cards and ranges as people type them."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from holdem_tui.errors import HoldemError, bad_cards, bad_range
from holdem_tui.poker.cards import Card, card_text, check_distinct, parse_cards
from holdem_tui.poker.discards import CAREFUL
from holdem_tui.poker.equity import Equity, Floats, Odds, equity
from holdem_tui.poker.games import GAMES, Game, game_named
from holdem_tui.poker.ranges import holding, parse_range, showdown, without_cards
from holdem_tui.poker.rankings import HIGH
from holdem_tui.poker.runouts import game_equity
from holdem_tui.text import counted, excerpt

TRIALS = 200_000
# Where discards must be chosen, which takes longer.
TRIALS_WITH_DISCARDS = 40_000
# Enough for every board of a hold'em or Omaha hand, which takes about a second.
EXACT_UP_TO = 2_000_000
UNKNOWN_HAND = ("random", "any", "?", "")
# Two ranks together, or a range's punctuation. Cards never have either.
_RANGE_SIGNS = re.compile(r"(?<!\w)[2-9tjqka]{2}|[-+:%\[]", re.I)


class Matchup(NamedTuple):
    """Hands to run out against each other. `answer` gives their equities."""

    game: Game
    # None is a card that nobody has seen, such as a stud opponent's down card.
    holes: tuple[tuple[Card | None, ...], ...]
    board: tuple[Card, ...]
    dead: tuple[Card, ...]
    # By the index of a hole, which is then empty.
    ranges: dict[int, Floats]
    # The round in which each hole is held.
    rounds: tuple[int, ...]
    draws: int

    @property
    def has_discards(self) -> bool:
        return any(map(self.game.has_discards_after, self.rounds))

    def answer(self) -> Equity:
        if not self.ranges:
            return game_equity(
                self.game,
                list(zip(self.rounds, self.holes, strict=True)),
                self.board,
                dead=self.dead,
                trials=TRIALS_WITH_DISCARDS if self.has_discards else TRIALS,
                exact_up_to=EXACT_UP_TO,
                effort=CAREFUL,
            )
        if len(self.holes) == 2 and len(self.board) >= 3:
            return self._range_against_range()
        return equity(
            self.game.halves,
            self.holes,
            self.board,
            hole_size=len(self.game.faces),
            board_size=self.game.board_size,
            dead=self.dead,
            ranges=self.ranges,
            trials=TRIALS,
            exact_up_to=EXACT_UP_TO,
        )

    def _range_against_range(self) -> Equity:
        first, second = (
            self.ranges[index] if index in self.ranges else holding(hole)
            for index, hole in enumerate(self.holes)
        )
        wins, ties, deals = showdown(self.board, first, second, self.dead)
        scoops = (wins, max(0.0, 1 - wins - ties))
        hands = (Odds(won + ties / 2, 0.0, won, ties, (won + ties / 2,)) for won in scoops)
        return Equity(tuple(hands), deals, is_exact=True)


def question(
    game_name: str,
    hands: Sequence[str],
    board: str = "",
    dead: str = "",
    *,
    draws: int | None = None,
    games: Mapping[str, Game] = GAMES,
) -> Matchup:
    """One hand alone plays against a random one. `draws` is how many are left; by default, one."""
    game = game_named(game_name, games)
    if len(hands) > game.most_players:
        raise bad_cards(f"One deck deals {game.title} to at most {game.most_players} players.")
    read = [_hole_or_range(game, text) for text in [*hands, *[""] * (2 - len(hands))]]
    holes = [hand if isinstance(hand, tuple) else () for hand in read]
    ranges = {index: hand for index, hand in enumerate(read) if not isinstance(hand, tuple)}
    shared = parse_cards(board)
    if game.shares_last_card and shared and (len(shared) > 1 or len(game.faces) in map(len, holes)):
        raise bad_cards(
            f"{game.title} has no board, but for one card in place of everyone's last. "
            "Give folded up cards with --dead."
        )
    if not game.shares_last_card and len(shared) > game.board_size:
        raise bad_cards(f"The board has {len(shared)} cards; {game.title} deals {game.board_size}.")
    out = parse_cards(dead)
    seen = [card for cards in (*holes, shared, out) for card in cards if card is not None]
    check_distinct(seen)
    if lacking := set(game.removed).intersection(seen):
        raise bad_cards(f"The deck of {game.title} has no {card_text(min(lacking))}.")
    for index, weights in ranges.items():
        if not without_cards(weights, seen).any():
            raise bad_range(f"Every hand in {excerpt(hands[index])} needs a card that is out.")
    rounds = tuple(_round_of(game, hole, draws) for hole in holes)
    return Matchup(game, tuple(holes), shared, out, ranges, rounds, draws or 1)


def _round_of(game: Game, hole: Sequence[Card | None], draws: int | None) -> int:
    """A hand is what is kept. One that is unknown, or too long, has yet to choose."""
    numbers = [number for number, street in enumerate(game.streets, 1) if street.draw]
    if draws is not None and not 1 <= draws <= len(numbers):
        raise HoldemError(f"{game.title} has {counted(len(numbers), 'draw')}, and not {draws}.")
    latest = numbers[-(draws or 1)] if numbers else len(game.streets)
    if not hole:
        return latest - 1 if numbers else 1
    fits = [number for number, held in enumerate(game.held, 1) if sum(held) >= len(hole)]
    return max((number for number in fits if number <= latest), default=fits[0])


def _hole_or_range(game: Game, text: str) -> tuple[Card | None, ...] | Floats:
    """Whatever reads as a hand's cards is that."""
    try:
        return _hole(game, text)
    except HoldemError as as_cards:
        is_range = _RANGE_SIGNS.search(text)
        if game.halves != (HIGH,) or game.most_cards != 2 or game.board_size != 5:
            refusal = bad_range(f"Ranges are for hold'em. Give {game.title} hands as cards.")
        else:
            try:
                return parse_range(text)
            except HoldemError as as_range:
                refusal = as_range
        raise (refusal if is_range else as_cards) from None


def _hole(game: Game, text: str) -> tuple[Card | None, ...]:
    if text.strip().lower() in UNKNOWN_HAND:
        return ()
    first, *rest = text.lower().replace("??", "xx").split("xx")
    cards: list[Card | None] = [*parse_cards(first)]
    for part in rest:
        cards += [None, *parse_cards(part)]
    if len(cards) > game.most_cards:
        fits = [other.name for other in GAMES.values() if other.most_cards == len(cards)]
        fits += [other.name for other in GAMES.values() if other.most_cards > len(cards)]
        raise bad_cards(
            f"{text[:40]} is {len(cards)} cards; {game.title} deals {game.most_cards}."
            + (f" Did you mean --game {fits[0]}?" if fits else "")
        )
    return tuple(cards)
