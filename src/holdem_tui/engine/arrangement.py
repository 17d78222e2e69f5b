"""A stacked deck for a coming hand of a running game."""

from dataclasses import dataclass, field

from holdem_tui import chance
from holdem_tui.cards.card import parse_cards
from holdem_tui.engine.games import Game
from holdem_tui.engine.house import draw_slip
from holdem_tui.engine.setup import Slip, Staging
from holdem_tui.rules.schema import Ruleset


@dataclass
class Arrangement:
    """Cards are text, by seat, as `deal.staged_cards` checks them. `game` is for a cash game."""

    table: int = 1
    cards: dict[int, str] = field(default_factory=dict)
    board: str = ""
    slip: Slip | None = None
    game: str | None = None


def next_staging(
    rules: Ruleset, game: Game, seed: int, table: int, number: int, arranged: list[Arrangement]
) -> Staging:
    """The deck for a table's hand. It uses up that table's first arrangement, if there is one."""
    deck = chance.derive(seed, "deck", table, number)
    slip = draw_slip(rules, game, deck)
    plan = next((plan for plan in arranged if plan.table == table), None)
    if plan is None:
        return Staging(deck, slip=slip)
    arranged.remove(plan)
    cards = {seat: parse_cards(text) for seat, text in plan.cards.items()}
    return Staging(deck, cards, parse_cards(plan.board) if plan.board else (), plan.slip or slip)
