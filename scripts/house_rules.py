"""Write docs/house-rules.md from the shipped rulesets and the rule book."""

import re
from pathlib import Path

from holdem_tui.learn.book import Entry, rule_book
from holdem_tui.learn.handout import markdown_table
from holdem_tui.rules.load import load_ruleset

PAGE = Path(__file__).resolve().parents[1] / "docs" / "house-rules.md"

INTRODUCTION = """\
# The house rules and our defaults

The game plays three houses: a home league, the Blinds Up bar league and the 330 PC Club's kill-pot
cash game. Where a house is silent or unclear, we chose a default.
**Each sentence that is a default ends in °.** At a real table, ask before you rely on one.

This page gives each house's own rules in brief. The full book adds the rules of every table, the
blind and payout tables, conduct, hand rankings and a glossary, for any ruleset:

```sh run
holdem rules show home-league
holdem rules show blinds-up --markdown blinds-up.md
```

In the app it is Rules, on the home screen, where `s` sets two games side by side.
`python scripts/house_rules.py` writes this page from the same source.
"""

HOUSES = {
    "home-league": "`home-championship` is its season's last night.",
    "blinds-up": "`blinds-up-late` has shorter levels.",
    "kill-pot": "`kill-pot-high` has higher stakes.",
}


def cell(entry: Entry) -> str:
    """Examples and tables are left to the book."""
    parts = [part for part in entry.parts if part.source != "example"]
    return " ".join(
        re.sub(r"\.(?= |$)", ".°", part.text) if part.source == "default" else part.text
        for part in parts
    )


def table(entries: list[Entry]) -> str:
    in_order = sorted(entries, key=lambda entry: int(entry.id[1:]))
    rows = [(entry.id, entry.title, cell(entry)) for entry in in_order]
    return markdown_table(("Rule", "Subject", "What it says"), rows)


def page() -> str:
    books = {name: rule_book(load_ruleset(name)) for name in HOUSES}
    sections = [INTRODUCTION]
    for name, book in books.items():
        rules = load_ruleset(name)
        own = {rule[0] for rule in rules.house_rules} - {"G"}
        rows = table([e for e in book if e.id[:1] in own and e.title != "Conduct"])
        sections.append(f"## {rules.name}\n\nRuleset `{name}`. {HOUSES[name]}\n\n{rows}\n")
    everywhere = [
        entry
        for entry in books["home-league"]
        if entry.id.startswith("G")
        and all(entry.id not in load_ruleset(name).house_rules for name in HOUSES)
    ]
    sections.append(f"## Defaults that no house prints\n\n{table(everywhere)}\n")
    return "\n".join(sections)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
