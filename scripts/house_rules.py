"""Write docs/house-rules.md, and a page for each house, from the rulesets and the rule book."""

import re
from collections.abc import Iterator
from pathlib import Path

from holdem_tui.learn.book import CHAPTERS, BookEntry, rule_book
from holdem_tui.learn.handout import handout
from holdem_tui.rules.loading.load import load_ruleset

DOCS = Path(__file__).resolve().parents[1] / "docs"
HOUSES = ("home-league", "blinds-up", "kill-pot")

INTRODUCTION = """\
# The house rules and our defaults

The game plays three houses. Each has a page with all its rules, its tables and worked examples.
Where a house is silent or unclear we chose a default, marked *(our default)*: at a real table, ask
before you rely on one.

| house | game | rulesets |
|---|---|---|
| [Home league](houses/home-league.md) | A weekly tournament for money | `home-league`, `home-championship` |
| [Blinds Up](houses/blinds-up.md) | A free bar league for points | `blinds-up`, `blinds-up-late` |
| [Kill pot](houses/kill-pot.md) | The 330 PC Club's dealer's-choice cash game | `kill-pot`, `kill-pot-high`, `kill-pot-mixed` |

The same book is in the app, under Learn, where `/` searches it and `s` sets two games side by
side. It can be printed for any ruleset, your own included:

```sh run
holdem rules show home-league
holdem rules show blinds-up --markdown blinds-up.md
```

## Find a rule

An id starts with H for the home league, B for Blinds Up, K for the club or G for poker in general.
A house that is silent on a subject may borrow another's rule as its default.
"""  # noqa: E501
CLOSING = "`python scripts/house_rules.py` writes these pages.\n"


def link(house: str, entry: BookEntry | None) -> str:
    if entry is None:
        return ""
    anchor = re.sub(r"[^\w -]", "", entry.heading.lower()).replace(" ", "-")
    return f"[{entry.id}](houses/{house}.md#{anchor})"


def index(books: dict[str, list[BookEntry]]) -> Iterator[str]:
    by_title = {house: {entry.title: entry for entry in book} for house, book in books.items()}
    yield f"| subject | {' | '.join(load_ruleset(house).name for house in books)} |"
    yield "|---" * (len(books) + 1) + "|"
    for chapter in CHAPTERS:
        rows = {
            topic.title: [link(house, found.get(topic.title)) for house, found in by_title.items()]
            for topic in chapter.topics
        }
        if rows := {title: links for title, links in rows.items() if any(links)}:
            yield f"| **{chapter.title}** |" + " |" * len(books)
            yield from (f"| {' | '.join([title, *links])} |" for title, links in rows.items())


def pages() -> dict[Path, str]:
    rulesets = {house: load_ruleset(house) for house in HOUSES}
    # What has no id is poker in general: the hand rankings and the glossary.
    books = {house: [e for e in rule_book(rules) if e.id] for house, rules in rulesets.items()}
    found = {DOCS / "house-rules.md": "\n".join([INTRODUCTION, *index(books), "", CLOSING])}
    for house, rules in rulesets.items():
        found[DOCS / "houses" / f"{house}.md"] = handout(rules, books[house])
    return found


if __name__ == "__main__":
    for path, text in pages().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
