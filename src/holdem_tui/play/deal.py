"""Dealing a hand: on its own from a ruleset, or as the next of a running game."""

import operator
from collections.abc import Mapping, Sequence

from holdem_tui import chance
from holdem_tui.errors import cannot_start
from holdem_tui.league.arrangement import Arrangement
from holdem_tui.poker.cards import Card, card_text, parse_cards
from holdem_tui.poker.games import Game
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.positions import from_button
from holdem_tui.poker.setup import Setup, Staging
from holdem_tui.poker.table_rules import TableRules
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import HIGHEST_LEVEL, table_rules


def deal(
    rules: Ruleset,
    stacks: Sequence[int] | Mapping[int, int],
    *,
    seed: int | None = None,
    button: int = 1,
    level: int = 1,
    game: str | None = None,
    killer: int | None = None,
    cards: Mapping[int, str] | None = None,
    board: str = "",
) -> Hand:
    """Deal a hand to seats 1, 2, 3... with these stacks: chips, or cents in a cash game.

    `cards` and `board` stage the first cards of a seat or of the board; the shuffle deals the rest.
    Arguments that do not fit the rules raise `HoldemError`.

    >>> from holdem_tui import load_ruleset
    >>> hand = deal(load_ruleset("home-league"), [2000] * 3, cards={1: "AhAd"}, seed=1)
    >>> hand.raise_to(60)
    >>> hand.fold()
    >>> hand.fold()
    >>> hand.stacks
    {1: 2030, 2: 1990, 3: 1980}
    """
    if not isinstance(rules, Ruleset):
        raise cannot_start('The rules come from load_ruleset, as in load_ruleset("home-league").')
    button, level = _whole(button, "The button's seat"), _whole(level, "The level")
    killer = None if killer is None else _whole(killer, "The killer's seat")
    described = rules.game(game)
    seats = _checked_stacks(stacks)
    _check_table(rules, described, seats, button, level, killer)
    table = table_rules(rules, level)
    setup = table.set_up(described, seats, from_button(button, seats), killer=killer)
    seed = chance.fresh_seed() if seed is None else _whole(seed, "The seed")
    held, shared = staged_cards(described, cards or {}, board) if cards or board else ({}, ())
    if strays := held.keys() - seats.keys():
        raise cannot_start(f"Cards are staged for seat {min(strays)}, which is empty.")
    return Hand(setup, Staging(seed, held, shared, table.draw_slip(described, seed)))


def next_hand(setup: Setup, table: TableRules, seed: int, arranged: list[Arrangement]) -> Hand:
    """A hand of the game with this seed. It uses up its table's first arrangement, if any."""
    deck = chance.derive(seed, "deck", setup.table, setup.number)
    slip = table.draw_slip(setup.variant, deck)
    plan = next((plan for plan in arranged if plan.table == setup.table), None)
    if plan is None:
        return Hand(setup, Staging(deck, slip=slip))
    arranged.remove(plan)
    cards = {seat: parse_cards(text) for seat, text in plan.cards.items()}
    return Hand(setup, Staging(deck, cards, parse_cards(plan.board), plan.slip or slip))


def staged_cards(
    game: Game, cards: Mapping[int, str], board: str
) -> tuple[dict[int, tuple[Card, ...]], tuple[Card, ...]]:
    """Each seat's staged cards and the board's, once they are known to fit one deal."""
    if not isinstance(cards, Mapping):
        raise cannot_start('Cards are staged by seat, as in cards={4: "AhKd"}.')
    held = {_whole(seat, "A seat"): _cards(text) for seat, text in cards.items()}
    shared = _cards(board) if board else ()
    for seat, hand in held.items():
        if len(hand) > game.most_dealt:
            raise cannot_start(
                f"Seat {seat} has {len(hand)} cards; {game.title} deals {game.most_dealt}."
            )
    if lacking := set(game.removed).intersection(shared + sum(held.values(), ())):
        raise cannot_start(f"The deck of {game.title} has no {card_text(min(lacking))}.")
    if len(shared) > max(game.board_size, 1):
        raise cannot_start(
            f"The board has {len(shared)} cards; {game.title} deals {game.board_size}."
        )
    every = [card for hand in (*held.values(), shared) for card in hand]
    if twice := [card for card in every if every.count(card) > 1]:
        raise cannot_start(f"{card_text(twice[0])} is staged twice.")
    return held, shared


def _whole(number: int, what: str) -> int:
    try:
        return operator.index(number)
    except TypeError:
        raise cannot_start(f"{what} is a whole number, not {number!r}.") from None


def _cards(text: object) -> tuple[Card, ...]:
    if not isinstance(text, str):
        raise cannot_start(f'Staged cards are text, such as "AhKd", not {text!r}.')
    return parse_cards(text)


def _checked_stacks(stacks: Sequence[int] | Mapping[int, int]) -> dict[int, int]:
    try:
        pairs = stacks.items() if isinstance(stacks, Mapping) else enumerate(stacks, 1)
        seats = {operator.index(seat): operator.index(stack) for seat, stack in pairs}
    except TypeError:
        raise cannot_start(
            "Stacks are a list of whole numbers: chips, or cents for cash."
        ) from None
    if len(seats) < 2:
        raise cannot_start("A hand needs at least two players.")
    if min(seats.values()) <= 0 or min(seats) < 1:
        raise cannot_start("Seats count from 1, and every stack must have chips in it.")
    return seats


def _check_table(
    rules: Ruleset, game: Game, seats: dict[int, int], button: int, level: int, killer: int | None
) -> None:
    if max(seats) > rules.table_size:
        raise cannot_start(
            f"The table has {rules.table_size} seats (table_size), not {max(seats)}."
        )
    if len(seats) > game.most_players:
        raise cannot_start(f"One deck deals {game.title} to at most {game.most_players} players.")
    if not 1 <= button <= max(seats):
        raise cannot_start(f"The button is on a seat from 1 to {max(seats)}, not {button}.")
    if rules.is_cash and level != 1:
        raise cannot_start(f"{rules.name} is a cash game, so it has no levels.")
    levels = len(rules.levels) if rules.after_last_level == "stay" else HIGHEST_LEVEL
    if not 1 <= level <= max(levels, 1):
        raise cannot_start(f"The level is from 1 to {max(levels, 1)}, not {level}.")
    if killer is not None and not rules.kill.is_played:
        raise cannot_start(f"{rules.name} has no kill pots.")
    if killer is not None and killer not in seats:
        raise cannot_start(f"The killer's seat, {killer}, is empty.")
