"""Follows a table's events, to word a question about the next and explain its answer."""

from collections.abc import Iterable, Sequence

from holdem_tui.history.narration.narrator import narrate
from holdem_tui.history.table_state import TableState, start
from holdem_tui.learn.tasks.task import NOBODY, Skill, Task, seat_key, seat_keys
from holdem_tui.learn.why import explain
from holdem_tui.poker.events import HandStarted
from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.schema.ruleset import Ruleset


class Examiner:
    """Ask about an event, and then `take` it. Explanations hold only what `viewer` may see."""

    def __init__(self, rules: Ruleset, viewer: str | None = None) -> None:
        self.rules, self.viewer = rules, viewer
        self.table: TableState | None = None
        # This hand's, and those of the one before, which a dead button's explanation needs.
        self.events: list[object] = []
        self._earlier: list[object] = []

    def take(self, event: object) -> None:
        if isinstance(event, HandStarted):
            self._earlier, self.events = self.events, []
            self.table = start(event.setup, None)
        elif self.table:
            self.table = self.table.after(event)
        self.events.append(event)

    def has_seen(self, *kinds: type) -> bool:
        """Since this hand began."""
        return any(isinstance(event, kinds) for event in self.events)

    def why(self, event: object, ahead: Sequence[object] = (), topic: str | None = None) -> str:
        """For the next event, or for one of those `ahead`, which start with the next."""
        lines = narrate([*self._earlier, *self.events, *(ahead or [event])], self.viewer)
        for index, line in enumerate(lines):
            if line.event is event and topic in (None, line.topic):
                return " ".join(explain(lines, index, self.viewer, self.rules).paragraphs)
        return ""

    def name(self, seat: int) -> str:
        assert self.table
        return self.table.seats[seat].name

    def which_seat(
        self,
        skill: Skill,
        ask: str,
        right: Iterable[int],
        why: str,
        rule: Ruling,
        *,
        among: Iterable[int] | None = None,
        or_nobody: bool = False,
        is_multiple: bool = False,
    ) -> Task:
        """Unless `among` says otherwise, anyone who is dealt in may be picked."""
        assert self.table
        seats = sorted(self.table.setup.stacks if among is None else among)
        options = {seat_key(seat): self.name(seat) for seat in seats}
        options |= {NOBODY: "Nobody"} if or_nobody else {}
        answer = seat_keys(right) or frozenset(NOBODY * or_nobody)
        return Task(skill, ask, answer, why, rule, options, is_multiple)

    def how_much(self, skill: Skill, ask: str, right: int, why: str, rule: Ruling) -> Task:
        return Task(skill, ask, right, why, rule, is_cash=self.rules.is_cash)
