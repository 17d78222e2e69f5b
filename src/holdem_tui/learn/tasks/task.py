"""A question with one right answer, and the skills that such questions test."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.text import amount, listed

# The keys of the options picked, or an amount.
Answer = frozenset[str] | int
NOBODY = "n"


class Skill(StrEnum):
    """The value is part of a key in the schedule, so it never changes."""

    ORDER_OF_JOBS = "order-of-jobs"
    CUT = "cut"
    FORCED_BETS = "forced-bets"
    FIRST_CARD = "first-card"
    EXPOSED_CARD = "exposed-card"
    OPENER = "opener"
    SMALLEST_RAISE = "smallest-raise"
    REOPENING = "reopening"
    MATCHED_BETS = "matched-bets"
    SIDE_POTS = "side-pots"
    SHOWING = "showing"
    WINNER = "winner"
    ODD_CHIP = "odd-chip"
    LAMER = "lamer"
    KILL = "kill"
    BUTTON = "button"
    COLOUR_UP = "colour-up"
    PLACES = "places"
    TABLE_MOVE = "table-move"


def schedule_key(rules: Ruleset, topic: str) -> str:
    """For a skill or a foul. Each house has its own, since the answers differ."""
    return f"house/{rules.name}/{topic}"


class Task(NamedTuple):
    """With `options`, which are labels by key, the answer is picked. Without, it is typed."""

    skill: Skill
    ask: str
    right: Answer
    why: str
    rule: Ruling = Ruling.NONE
    options: Mapping[str, str] = {}
    # Whether any number of the options may be right.
    is_multiple: bool = False
    is_cash: bool = False

    def worded(self, answer: Answer) -> str:
        if isinstance(answer, int):
            return amount(answer, cash=self.is_cash)
        return listed([label for key, label in self.options.items() if key in answer]) or "Nobody"

    @property
    def correction(self) -> str:
        """What to say to a wrong answer."""
        return f"The answer is: {self.worded(self.right)}. {self.why}"


def seat_key(seat: int) -> str:
    return str(seat % 10)


def seat_keys(seats: Iterable[int]) -> frozenset[str]:
    return frozenset(map(seat_key, seats))


def numbered(labels: Iterable[str]) -> dict[str, str]:
    """Options under the keys 1, 2, 3."""
    return {seat_key(number): label for number, label in enumerate(labels, 1)}


def keys_for(options: Mapping[str, str], *labels: str) -> frozenset[str]:
    return frozenset(key for key, label in options.items() if label in labels)


@dataclass
class Scorecard:
    """How a spell of dealing, or of sorting chips, has gone."""

    steps: int = 0
    # The time spent deciding, and not reading rulings or watching play.
    seconds: float = 0.0
    # What each slip was about, and what would have been right.
    slips: list[str] = field(default_factory=list)
    # For each skill that came up, whether it was right every time.
    skills: dict[Skill, bool] = field(default_factory=dict)

    def mark(self, skill: Skill, seconds: float, slip: str = "") -> None:
        self.steps, self.seconds = self.steps + 1, self.seconds + seconds
        self.slips += [slip] * bool(slip)
        self.skills[skill] = self.skills.get(skill, True) and not slip


def to_schedule(cards: Sequence[Scorecard]) -> dict[Skill, bool]:
    """The last card's skills, less any missed on an earlier one: those stay due."""
    missed = {
        skill for card in cards[:-1] for skill, is_right in card.skills.items() if not is_right
    }
    return {skill: is_right for skill, is_right in cards[-1].skills.items() if skill not in missed}
