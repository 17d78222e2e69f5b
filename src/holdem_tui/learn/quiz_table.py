"""A random table for a quiz question, dealt by the real engine."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count, islice
from typing import NamedTuple, TypeVar

from holdem_tui import chance
from holdem_tui.history.narration.narrator import narrate
from holdem_tui.history.narration.words import symbols
from holdem_tui.league.field import opponent_names
from holdem_tui.learn.why import Explanation, explain
from holdem_tui.poker.games import Game
from holdem_tui.poker.hand import Hand
from holdem_tui.poker.positions import Positions, from_button
from holdem_tui.poker.setup import ShowdownRule, Slip, Staging
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.structure import table_rules
from holdem_tui.text import listed

T = TypeVar("T")
_NAMES = dict(enumerate(islice(opponent_names(), 10), 1))
_MOST_OPTIONS = 4
_DEEP = 200
_EARLY_LEVELS = 6


class QuizQuestion(NamedTuple):
    facts: tuple[str, ...]
    ask: str
    options: tuple[str, ...]
    right: str
    why: Explanation
    # Its key in the schedule, if it is to come back when missed.
    key: str = ""


class QuizTable:
    def __init__(self, rules: Ruleset, seed: int) -> None:
        self.rules, self.seed, self._draws = rules, seed, count()
        self.game: Game = self.pick(rules.games_dealt)
        level = self.pick(range(1, min(len(rules.levels), _EARLY_LEVELS) + 1) or [1])
        self._table = table_rules(rules, level)
        self.unit, self.chip = self._table.forced_bet(self.game), self._table.chip

    def pick(self, items: Sequence[T]) -> T:
        return chance.pick(items, self.seed, next(self._draws))

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return chance.shuffled(items, self.seed, next(self._draws))

    def seats(self, *sizes: int) -> list[int]:
        """Seats for one of these numbers of players, or as many as the table has."""
        return list(range(1, min(self.pick(sizes), self.rules.table_size) + 1))

    def maybe_killer(self, seats: Sequence[int]) -> int | None:
        has_kills = self.rules.is_cash and self.rules.kill.is_played
        return self.pick(seats) if has_kills and self.pick((True, False)) else None

    def deal(
        self,
        seats: Sequence[int],
        *,
        killer: int | None = None,
        short: Mapping[int, int] | None = None,
        positions: Positions | None = None,
        slip: Slip | None = None,
        showdown: ShowdownRule = "everyone",
    ) -> Hand:
        """By default everyone shows, so that an explanation can name every hand."""
        stacks = dict.fromkeys(seats, _DEEP * self.unit) | dict(short or {})
        positions = positions or from_button(self.pick(seats), seats)
        setup = self._table.set_up(self.game, stacks, positions, killer=killer)
        names = {seat: _NAMES[seat] for seat in seats}
        staging = Staging(chance.derive(self.seed, next(self._draws)), slip=slip)
        return Hand(setup._replace(names=names, showdown=showdown), staging)

    def money(self, value: int) -> str:
        return self.rules.amount(value)

    def amounts(self, values: Iterable[int]) -> list[str]:
        return [self.money(value) for value in values if value > 0]

    def names(self, hand: Hand) -> list[str]:
        return self.shuffled(list(hand.setup.names.values()))

    def ask(
        self, facts: Iterable[str], ask: str, right: str, others: Sequence[str], why: Explanation
    ) -> QuizQuestion:
        """`others` may repeat the answer. The most tempting come first."""
        options = list(dict.fromkeys([right, *others]))[:_MOST_OPTIONS]
        return QuizQuestion(tuple(facts), ask, tuple(self.shuffled(options)), right, why)

    def describe(self, hand: Hand) -> list[str]:
        """The game, who sits where, and what marks the hand out."""
        setup = hand.setup
        order = listed([setup.name(seat) for seat in setup.stacks])
        facts = [f"{setup.variant.title}. Going to the left, the players are {order}."]
        facts.append(f"{setup.name(setup.button)} has the button.")
        if setup.killer:
            facts[-1] += f" It is a kill pot, and {setup.name(setup.killer)} is the killer."
        return facts

    def up_cards(self, hand: Hand) -> list[str]:
        view = hand.view(min(hand.setup.stacks))
        showing = [f"{hand.setup.name(s)} {symbols(up)}" for s, up in sorted(view.up_cards.items())]
        return [f"Face up: {', '.join(showing)}."] if showing else []

    def why(self, hand: Hand, event: object, after: Sequence[object] = ()) -> Explanation:
        """The table's own explanation of an event of the hand, or of one that came after it."""
        lines = narrate([*hand.events, *after], None)
        index = next(index for index, line in enumerate(lines) if line.event is event)
        return explain(lines, index, None, self.rules)


def call_down(hand: Hand) -> Hand:
    while hand.to_act is not None:
        hand.call()
    return hand
