"""`holdem rules test`: finding the files, and printing what became of each."""

import json
import os.path
import shutil
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from holdem_tui.cli.output import warn
from holdem_tui.errors import HoldemError
from holdem_tui.learn.failures import Account, account_of
from holdem_tui.rules.loading.finding import toml_files_in
from holdem_tui.rules.loading.load import load_ruleset
from holdem_tui.sandbox.rule_tests import failures_of
from holdem_tui.sandbox.situation_file import (
    example_files,
    find_situation,
    load_situation,
    situation_files,
)
from holdem_tui.text import printable

_STATUSES = ("passed", "failed", "skipped", "invalid")
_NO_TEST = "It expects nothing. Give one of its [[hands]] turns, or an [hands.expect] table."


class Outcome(NamedTuple):
    file: str
    status: str
    title: str = ""
    reason: str = ""
    failures: Sequence[Account] = ()


def run_tests(
    names: Sequence[str], ruleset: str | None, overrides: Sequence[str], *, as_json: bool
) -> int:
    """Returns the exit status."""
    if ruleset:
        load_ruleset(ruleset, overrides)
    counts: Counter[str] = Counter()
    for name, is_named in _files(names):
        outcome = _run(name, ruleset, overrides, is_named)
        counts[outcome.status] += 1
        if outcome.status == "invalid":
            warn(outcome.reason)
        if as_json:
            failures = [account._asdict() for account in outcome.failures]
            print(json.dumps(outcome._asdict() | {"failures": failures}))
        elif outcome.status != "invalid":
            _print(outcome)
    if not as_json:
        print(", ".join(f"{counts[status]:,} {status}" for status in _STATUSES if counts[status]))
    if not counts.keys() - {"skipped"}:
        raise HoldemError("None of these situations says what must happen.")
    return 2 if counts["invalid"] else 1 if counts["failed"] else 0


def _files(names: Sequence[str]) -> Iterator[tuple[str, bool]]:
    """Each with whether it was asked for by name."""
    if not names:
        paths = (*situation_files().values(), *example_files().values())
        yield from ((str(path), False) for path in paths)
    for name in names:
        if not os.path.isdir(name):  # noqa: PTH112 - Path's test fails on impossible names
            yield name, True
        elif found := toml_files_in(Path(name)):
            yield from ((str(path), False) for path in found.values())
        else:
            raise HoldemError(f"There is no .toml file in {printable(name)}.")


def _run(name: str, ruleset: str | None, overrides: Sequence[str], is_named: bool) -> Outcome:
    try:
        path = find_situation(name)
        situation = load_situation(path)
        rules = load_ruleset(ruleset or situation.ruleset, (*situation.set, *overrides))
    except HoldemError as error:
        return Outcome(name, "invalid", reason=error.message)
    if not situation.is_test:
        reason = printable(f"{path.name}: {_NO_TEST}")
        return Outcome(name, "invalid" if is_named else "skipped", situation.title, reason)
    accounts = [account_of(failure, rules, path) for failure in failures_of(situation, rules)]
    return Outcome(name, "failed" if accounts else "passed", situation.title, failures=accounts)


def _print(outcome: Outcome) -> None:
    def say(text: str, indent: int) -> None:
        width, margin = min(max(shutil.get_terminal_size().columns, 60), 100), " " * indent
        print(textwrap.fill(text, width, initial_indent=margin, subsequent_indent=f"{margin}  "))

    about = "it expects nothing" if outcome.status == "skipped" else outcome.title
    word = {"passed": "ok  ", "failed": "FAIL", "skipped": "skip"}[outcome.status]
    say(printable(f"{word} {Path(outcome.file).name}{': ' * bool(about)}{about}"), 0)
    for account in outcome.failures:
        say(account.heading, 5)
    # The first is explained: the rest often follow from it.
    for account in outcome.failures[:1]:
        for lines, indent in (([account.seats, *account.log], 7), (account.why, 5)):
            if any(lines):
                print()
            for line in filter(None, lines):
                say(line, indent)
        print()
