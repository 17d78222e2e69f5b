"""Mangle hand files at random: each must get a verdict or a reason, and never a crash or a hang.

python scripts/fuzz_hands.py [FILE...] [--cases N] [--seed S]
"""

import argparse
import random
import re
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from holdem_tui.errors import HoldemError
from holdem_tui.history.formats.phh.write import phh_text
from holdem_tui.history.formats.text import hand_text
from holdem_tui.history.frames import frames
from holdem_tui.history.hand_files import entries_in
from holdem_tui.history.replay import check
from holdem_tui.history.statistics import Statistics
from holdem_tui.poker.events import Adjusted

SLOW_SECONDS = 2
_TOKEN = re.compile(r"\d[\d,.]*|\w+|\S")
_JUNK = [
    *("0", "1", "2", "7", "99", "-1", "0.001", "1e999", "9" * 40, "1,2,3", "٣", "²", "inf", "NaN"),
    *(
        "",
        '"',
        "'" * 3,
        "[",
        "]",
        "{",
        "}",
        ":",
        ",",
        "(",
        "@",
        "\x00",
        "\x1b[2J",
        "\ufeff",
        "null",
    ),
    *("As", "??", "[]", "true", "Ada", "folds", "FIRST", "SECOND", "Omaha", "Razz", "Limit"),
    *("(" * 3000, " " * 3000, '" ' * 3000, "1" * 3000, "[" * 3000),
]


def mangled(text: str, others: Sequence[str], rng: random.Random) -> str:
    """Up to three changes, each to a word or a line."""
    lines = text.split("\n")
    for _ in range(rng.randint(1, 3)):
        at, other, roll = rng.randrange(len(lines)), rng.randrange(len(lines)), rng.random()
        words = list(_TOKEN.finditer(lines[at]))
        if roll < 0.55 and words:
            word = rng.choice(words)
            new = rng.choice(_JUNK if roll < 0.35 else _TOKEN.findall(text))
            lines[at] = lines[at][: word.start()] + new + lines[at][word.end() :]
        elif roll < 0.67:
            lines[at] = ""
        elif roll < 0.77:
            lines[at], lines[other] = lines[other], lines[at]
        elif roll < 0.85:
            lines.insert(at, lines[other])
        elif roll < 0.96:
            lines.insert(at, rng.choice(rng.choice(others).split("\n")))
        else:
            lines[at:] = [lines[at][: rng.randint(0, 40)]]
    return "\n".join(lines)


def statuses(text: str) -> Iterator[str]:
    """Does with each hand all that the app would, and checks that an `ok` one adds up."""
    try:
        entries = list(entries_in(text, "fuzz"))
    except HoldemError:
        yield "not hands"
        return
    for entry in entries:
        verdict = check(entry, "Ada")
        assert (verdict.status == "ok") == (verdict.reason is None)
        assert all(told.isprintable() for told in (verdict.reason or "", *verdict.notes))
        if record := verdict.record:
            assert frames(record, "Ada") and hand_text(record) and phh_text(record)
        if record and verdict.status == "ok":
            changes = sum(event.amount for event in record.events if isinstance(event, Adjusted))
            before = sum(record.setup.stacks.values()) + record.setup.house_money
            assert sum(record.stacks.values()) == before + changes
            assert Statistics([record]).players
        yield verdict.status


def fuzz(texts: Sequence[str], cases: int, seed: int) -> tuple[Counter[str], float]:
    """How many hands got each status, and the most seconds that one case took."""
    counts: Counter[str] = Counter()
    slowest = 0.0
    for case in range(cases):
        rng = random.Random(f"{seed} {case}")
        text, started = mangled(rng.choice(texts), texts, rng), time.process_time()
        try:
            counts.update(statuses(text))
        except Exception as error:
            error.add_note(f"Case {case} of seed {seed}:\n{text[:5000]}")
            raise
        slowest = max(slowest, time.process_time() - started)
    return counts, slowest


def own_samples() -> list[str]:
    """The tests' hands from each site, and the same as PHH."""
    from tests.history.site_hands import SAMPLES

    texts = [sample.text for sample in SAMPLES.values()]
    records = (check(entry).record for text in texts for entry in entries_in(text, "sample"))
    return [*texts, *(phh_text(record) for record in records if record)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="more hands to start from")
    parser.add_argument("--cases", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    sys.path.insert(0, str(Path(__file__).parents[1]))
    texts = own_samples() + [path.read_text(encoding="utf-8") for path in asked.files]
    counts, slowest = fuzz(texts, asked.cases, asked.seed)
    print(", ".join(f"{count:,} {status}" for status, count in counts.most_common()))
    print(f"The slowest case took {slowest:.2f} seconds.")
    return slowest > SLOW_SECONDS


if __name__ == "__main__":
    sys.exit(main())
