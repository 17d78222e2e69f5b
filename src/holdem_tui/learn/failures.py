"""Why a test of the rules failed: the hand as it went, and the rule that made it so."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from holdem_tui.files import read_text
from holdem_tui.history.narration.narrator import narrate
from holdem_tui.learn.reasons.sizes import wager_range
from holdem_tui.learn.why import explain
from holdem_tui.poker.cards import Card, card_text
from holdem_tui.poker.events import Acted, HandStarted
from holdem_tui.poker.rulings import Ruling
from holdem_tui.rules.editing.origins import settings_of
from holdem_tui.rules.loading.toml_text import line_of
from holdem_tui.rules.schema.catalogue import DESCRIPTIVE, SPECS
from holdem_tui.rules.schema.ruleset import Ruleset
from holdem_tui.rules.validation.problems import path_text
from holdem_tui.sandbox.rule_tests import Failure
from holdem_tui.text import printable

_LINES_OF_LOG, _MOST_CHANGES = 12, 5
_TABLES = ("rows", "keyed")


class Account(NamedTuple):
    """`log` is the end of the hand so far, and `why` the rule book's word on it."""

    line: int | None
    key: str
    message: str
    seats: str
    log: tuple[str, ...]
    why: tuple[str, ...]

    @property
    def heading(self) -> str:
        return printable(f"{f'line {self.line}, ' * bool(self.line)}{self.key}. {self.message}")


def account_of(
    failure: Failure, rules: Ruleset, path: Path, card: Callable[[Card], str] = card_text
) -> Account:
    """`path` is the test's file, and `card` spells the cards of the log."""
    setups = [step.setup for step in failure.steps if isinstance(step, HandStarted)]
    seats = [f"{seat} {setup.name(seat)}" for setup in setups for seat in sorted(setup.stacks)]
    log = [line.text(card) for line in narrate(failure.steps, None)]
    return Account(
        line_of(read_text(path), failure.loc),
        path_text(failure.loc),
        failure.message,
        f"Seats: {', '.join(seats)}." if seats else "",
        tuple(log[-_LINES_OF_LOG:]),
        tuple(_why(failure, rules)),
    )


def _why(failure: Failure, rules: Ruleset) -> Iterator[str]:
    rule: object = None
    if (view := failure.view) and view.legal:
        if view.legal.min_raise is not None:
            yield from wager_range(view, None)
        elif view.legal.no_raise:
            yield f"{view.legal.no_raise}."
        rule = view.legal.no_raise_rule or view.setup.limits.rule
    lines = narrate(failure.steps, None)
    # Of the bets, only the forced ones follow from a rule.
    ruled = [n for n, line in enumerate(lines) if line.rule or not isinstance(line.event, Acted)]
    for kind in failure.behind:
        if found := [n for n in ruled if isinstance(lines[n].event, kind)]:
            paragraphs, rule = explain(lines, found[-1], None, rules)
            yield from paragraphs
            break
    # Some events have a ruling and no line in the log.
    silent = (step for step in reversed(failure.steps) if isinstance(step, failure.behind))
    rule = rule or getattr(next(silent, None), "rule", None)
    if not rule and failure.loc[-1] in ("next_button", "next_small_blind", "next_big_blind"):
        rule = Ruling.BUTTON_AND_BLINDS
    settings = [
        one
        for one in settings_of(rules)
        if not one.idle and one.key not in DESCRIPTIVE and SPECS[one.key].kind not in _TABLES
    ]
    if isinstance(rule, Ruling) and rule:
        behind = [f"{one.key} = {one.text}" for one in settings if rule in one.rulings]
        yield f"Rule {rule}{': ' * bool(behind)}{'; '.join(behind)}."
    # A ruleset that was written from nothing has changed everything, which tells nothing.
    changed = [one for one in settings if one.key in rules.changed_settings]
    if len(changed) <= _MOST_CHANGES and (
        rest := [one for one in changed if rule not in one.rulings]
    ):
        yield f"Your changes: {'; '.join(f'{one.key} = {one.text}' for one in rest)}."
